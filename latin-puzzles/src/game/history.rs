//! Undo and redo.

use latin_core::Cell;

use super::player_grid::{CellState, PlayerGrid};

/// What the cells that one move changed hold on its other side: before it if it has been made, and after it if not.
pub(super) type Move = Vec<CellState>;

/// The moves that can be undone and redone, with the next of each last. Every state in them fits the grid.
#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub(super) struct History {
    pub(super) undo: Vec<Move>,
    pub(super) redo: Vec<Move>,
}

impl History {
    /// Records the move from `before` to `after`. If nothing changed, there was no move.
    pub(super) fn record(&mut self, before: &PlayerGrid, after: &PlayerGrid) {
        let cells = Cell::all(before.position.size());
        let changed = cells.filter(|&cell| before.read(cell) != after.read(cell));
        let made: Move = changed.map(|cell| before.read(cell)).collect();
        if !made.is_empty() {
            self.undo.push(made);
            self.redo.clear();
        }
    }

    pub(super) fn undo(&mut self, grid: &mut PlayerGrid) -> bool {
        cross(&mut self.undo, &mut self.redo, grid)
    }

    pub(super) fn redo(&mut self, grid: &mut PlayerGrid) -> bool {
        cross(&mut self.redo, &mut self.undo, grid)
    }
}

/// Takes `grid` to the other side of the last move of `from`, and puts the way back on `to`. False if there is none.
fn cross(from: &mut Vec<Move>, to: &mut Vec<Move>, grid: &mut PlayerGrid) -> bool {
    let Some(other_side) = from.pop() else {
        return false;
    };
    to.push(other_side.iter().map(|it| grid.read(it.cell)).collect());
    for state in other_side {
        grid.write(state).expect("the history fits the grid");
    }
    true
}
