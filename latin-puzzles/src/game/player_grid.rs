//! What the player has written, cell by cell.

use latin_core::{Cell, CellSet, GridError, Position, Value, ValueSet};
use serde::{Deserialize, Serialize};

/// The grid as the player sees it.
#[derive(Clone, Debug, PartialEq, Eq)]
pub(super) struct PlayerGrid {
    /// Its entries include the givens.
    pub(super) position: Position,
    /// The cells whose marks began as a full list of candidates. Only there does a missing mark mean anything.
    pub(super) fully_marked: CellSet,
}

/// All that is written in one cell. A saved game's history is made of these, so the fields' names are a promise.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub(super) struct CellState {
    pub(super) cell: Cell,
    pub(super) entry: Option<Value>,
    pub(super) marks: ValueSet,
    pub(super) fully_marked: bool,
}

impl PlayerGrid {
    pub(super) fn read(&self, cell: Cell) -> CellState {
        CellState {
            cell,
            entry: self.position.entries().get(cell),
            marks: self.position.marks(cell),
            fully_marked: self.fully_marked.contains(cell),
        }
    }

    /// Replaces what is in a cell, or else changes nothing.
    pub(super) fn write(&mut self, state: CellState) -> Result<(), GridError> {
        let cell = state.cell;
        let mut position = self.position.clone();
        position.set(cell, state.entry)?;
        position.set_marks(cell, state.marks)?;
        self.position = position;

        if state.fully_marked {
            self.fully_marked |= cell;
        } else {
            self.fully_marked -= cell;
        }
        Ok(())
    }

    pub(super) fn empty_cells(&self) -> impl Iterator<Item = Cell> {
        let entries = self.position.entries();
        Cell::all(entries.size()).filter(|&cell| entries.get(cell).is_none())
    }
}
