//! A game in progress, for any kind of puzzle.
//!
//! `game` has the player's moves, which `history` can take back. `hints` gives steps away in stages, and `help`
//! remembers them. `stored` is the saved form.

mod edits;
mod error;
mod game;
mod help;
mod hints;
mod history;
mod marks;
mod player_grid;
mod staged_hint;
mod stored;
#[cfg(test)]
mod tests;

pub use error::GameError;
pub use game::Game;
pub use staged_hint::{HintStage, StagedHint};
