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

    // The slip: the first empty cell gets the value after its right one.
    for right in made.answer().filled() {
        if game.puzzle.givens().get(right.cell()).is_none() {
            let wrong = Value::new(right.value().get() % 6 + 1);
            game.position.set(right.cell(), wrong)?;
            break;
        }
    }

    loop {
        let hint = game.puzzle.hint(&game.position)?;
        let Some(reveal) = hint.reveal() else { break };
        println!("{hint}");
        for step in hint.steps() {
            println!("  {step}");
        }
        game.position.set(reveal.cell(), Some(reveal.value()))?;

        let saved = serde_json::to_string(&game)?;
        game = serde_json::from_str(&saved)?;
    }
    println!("{:#}", game.puzzle.with_entries(game.position.entries()));
    Ok(())
}
