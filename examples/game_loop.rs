//! A player who makes one slip and then asks for a hint at every turn, in a game that is saved after each.

use latin_sudoku::{Generator, Level, Position, Sudoku, Value};
use serde::{Deserialize, Serialize};

#[derive(Serialize, Deserialize)]
struct Game {
    puzzle: Sudoku,
    position: Position,
}

fn main() -> Result<(), Box<dyn std::error::Error>> {
    let made = Generator::builder(6, Level::Medium)
        .build()?
        .seeded(3)
        .get(0)?;
    let mut game = Game {
        puzzle: made.puzzle().clone(),
        position: Position::new(6)?,
    };

    if let Some(right) = made
        .answer()
        .filled()
        .find(|it| game.puzzle.givens().get(it.cell()).is_none())
    {
        game.position
            .set(right.cell(), Value::new(right.value().get() % 6 + 1))?;
    }

    loop {
        let hint = game.puzzle.hint(&game.position)?;
        let Some(reveal) = hint.reveal() else { break };
        println!("{hint}");
        hint.steps().iter().for_each(|step| println!("  {step}"));
        game.position.set(reveal.cell(), Some(reveal.value()))?;

        let saved = serde_json::to_string(&game)?;
        game = serde_json::from_str(&saved)?;
    }
    println!("{:#}", game.puzzle.with_entries(game.position.entries()));
    Ok(())
}
