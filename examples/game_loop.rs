//! A player who makes one slip and then follows the hints, in a game that is saved and loaded at every turn.

use latin_puzzles::{Cell, Game, Kind, Level, Request, Value};

fn main() -> Result<(), Box<dyn std::error::Error>> {
    let mut request = Request::new(Kind::Sudoku);
    request.size = Some(6);
    request.level = Some(Level::Medium.to_string());
    let mut game = Game::new(request.generator()?.seeded(3).get(0)?.into_puzzle())?;

    let cell = Cell::all(6).find(|&cell| game.entries().get(cell).is_none());
    let cell = cell.ok_or("no empty cell")?;
    let mut values = (1..=6).filter_map(Value::new);
    let slip = values.find(|&value| game.answer().get(cell) != Some(value));
    game.enter(cell, slip.ok_or("no wrong value")?)?;
    println!("Mistakes: {}.", game.mistakes());
    game.undo();

    while !game.is_won() {
        println!("{} {}", game.next_hint()?, game.next_hint()?);
        println!("  {}", game.apply_hint()?);
        game = serde_json::from_str(&serde_json::to_string(&game)?)?;
    }
    println!("{game:#}");
    Ok(())
}
