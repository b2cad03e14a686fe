//! What one form makes of a text.

use latin_core::{ParseError, Reading, Record};

use crate::puzzle::Sudoku;
use crate::variant::VariantSudoku;

pub(super) type Outcome = Result<Record<Sudoku>, ParseError>;

pub(super) enum Found {
    /// A puzzle, or a fault that no other form could explain away.
    Certain(Reading<Sudoku>),
    /// A fault that is reported only if no other form is certain of the text.
    Damaged(Reading<Sudoku>),
    /// As `Certain`, in a form that can hold a variant. The puzzle may be classic all the same.
    Variant(Reading<VariantSudoku>),
}
