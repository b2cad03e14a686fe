//! A player who makes one slip and then follows the hints, in a game that is saved and loaded at every turn.

use latin_puzzles::{Cell, Game, Request, Value};

fn main() -> Result<(), Box<dyn std::error::Error>> {
    let request: Request =
        serde_json::from_str(r#"{"kind": "sudoku", "size": 6, "level": "medium"}"#)?;
    let mut game = Game::new(request.generator()?.seeded(3).get(0)?.into_puzzle())?;

    let empty = Cell::all(6).find(|&cell| game.entries().get(cell).is_none());
    game.enter(
        empty.ok_or("no empty cell")?,
        Value::new(1).ok_or("no such value")?,
    )?;
    println!(
        "Clashes: {}. Mistakes: {}.",
        game.clashes(),
        game.mistakes()
    );
    game.undo();

    while !game.is_won() {
        println!("{} {}", game.next_hint()?, game.next_hint()?);
        println!("  {}", game.apply_hint()?);
        game = serde_json::from_str(&serde_json::to_string(&game)?)?;
    }
    println!("{:#}", game.puzzle().with_entries(game.entries()));
    Ok(())
}
