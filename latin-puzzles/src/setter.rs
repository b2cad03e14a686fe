//! A setter's verbs for a puzzle of any kind.

use latin_core::{Clue, Editable, Group, Transform, TransformError, setter_verbs};

use crate::kinds::{self, AnyPuzzle};

/// # Setting
///
/// Each kind's own type says which transforms keep its rules.
impl AnyPuzzle {
    setter_verbs!();
}

impl Editable for AnyPuzzle {
    fn with_fewer(&self, clues: &[Clue]) -> Self {
        kinds::with_fewer(self, clues)
    }

    fn group(&self) -> Group {
        kinds::group(self)
    }

    fn moved(&self, transform: &Transform) -> Result<Self, TransformError> {
        kinds::moved(self, transform)
    }
}
