//! A saved game. The form is a promise, and whatever is read back is checked.
//!
//! The answer is not saved, so a saved game gives nothing away. It is found again on loading.

use latin_core::{Alphabet, Budget, CellSet, Position};
use serde::de::Error;
use serde::{Deserialize, Deserializer, Serialize, Serializer};

use super::help::Help;
use super::history::{History, Move};
use super::{Game, GameError};
use crate::kinds::AnyPuzzle;

const VERSION: u32 = 1;

#[derive(Serialize, Deserialize)]
#[serde(rename = "Game")]
struct StoredGame {
    /// It is written first, so a later form that is read in that order is refused by its number.
    #[serde(deserialize_with = "known_version")]
    version: u32,
    puzzle: AnyPuzzle,
    alphabet: Alphabet,
    clears_marks: bool,
    position: Position,
    fully_marked: CellSet,
    undo: Vec<Move>,
    redo: Vec<Move>,
    hints: Help,
}

fn known_version<'de, D: Deserializer<'de>>(deserializer: D) -> Result<u32, D::Error> {
    let version = u32::deserialize(deserializer)?;
    if version != VERSION {
        return Err(D::Error::custom(format!(
            "this game was saved in version {version} of the form, and this release reads version {VERSION}"
        )));
    }
    Ok(version)
}

impl Serialize for Game {
    fn serialize<S: Serializer>(&self, serializer: S) -> Result<S::Ok, S::Error> {
        let game = self.clone();
        let stored = StoredGame {
            version: VERSION,
            puzzle: game.puzzle,
            alphabet: game.alphabet,
            clears_marks: game.clears_marks,
            position: game.grid.position,
            fully_marked: game.grid.fully_marked,
            undo: game.history.undo,
            redo: game.history.redo,
            hints: game.help,
        };
        stored.serialize(serializer)
    }
}

impl<'de> Deserialize<'de> for Game {
    fn deserialize<D: Deserializer<'de>>(deserializer: D) -> Result<Self, D::Error> {
        let damaged = |cause: &dyn std::fmt::Display| {
            D::Error::custom(format!("the saved game is damaged: {cause}"))
        };
        let stored = StoredGame::deserialize(deserializer)?;
        let game = stored.into_game().map_err(|fault| damaged(&fault))?;
        if !game.help.agrees_with(&game.answer) {
            return Err(damaged(&"its hints do not agree with the puzzle's answer"));
        }
        Ok(game)
    }
}

impl StoredGame {
    fn into_game(self) -> Result<Game, GameError> {
        // A game that could be started must open again, even if this release's search takes more work.
        let mut game = Game::new_within(self.puzzle, &Budget::for_generating())?;

        // Writing the history out checks that it fits the grid and leaves the givens alone.
        for &state in self.undo.iter().chain(&self.redo).flatten() {
            game.edit(state.cell, |old| *old = state)?;
        }
        if let Some(opening) = self.hints.opening() {
            game.check_fits(opening)?;
        }
        game.check_fits(&self.position)?;
        game.copy_from(&self.position)?;
        for cell in self.fully_marked {
            game.edit(cell, |state| state.fully_marked = true)?;
        }

        Ok(Game {
            alphabet: self.alphabet,
            clears_marks: self.clears_marks,
            history: History {
                undo: self.undo,
                redo: self.redo,
            },
            help: self.hints,
            ..game
        })
    }
}
