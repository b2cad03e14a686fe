//! What the user can do at the table.

use latin_puzzles::{Cell, Value};
use serde::Deserialize;

use super::opening::Opening;

/// An action that belongs to the other stage does nothing. The page may have sent it before the stage changed.
#[derive(Deserialize)]
#[serde(rename_all = "kebab-case")]
pub(super) enum Action {
    Open(Opening),
    Show,
    /// Fills or empties a cell: as a clue while setting, and as an entry while solving.
    Write(Cell, Option<Value>),
    Undo,
    Redo,
    Check,

    // These are for setting.
    /// Makes the first cell smaller than the second, or takes that sign away if it is there.
    ToggleSign(Cell, Cell),
    /// Goes from no sign between the cells to one, then to the other, and then to none again.
    CycleSign(Cell, Cell),
    Start,

    // These are for solving.
    /// A child's entry, which stays only if it is right.
    Try(Cell, Value),
    Pencil(Cell, Value),
    FillCandidates,
    Hint,
    ApplyHint,
    /// Shows the step with this index in the rest of the solve. The game stays as it is.
    Step(usize),
    Reveal(Cell),
    Solve,
    Restart,
    EditClues,
}
