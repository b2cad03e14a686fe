//! A setter's verbs.

use alloc::vec::Vec;

use latin_core::{Clue, Clues, Editable, Group, Transform, TransformError, setter_verbs};

use crate::level::{BOX_COLUMNS, BOX_ROWS, KidsLevel};
use crate::puzzle::KidsGrid;

/// # Setting
///
/// Equivalent grids differ by relabelling, by swapping rows or columns, and by transposing. At level 5 the boxes must be
/// kept, as in a Sudoku. The level's label and the theme stay as they are.
impl KidsGrid {
    setter_verbs!();
}

impl Editable for KidsGrid {
    fn with_fewer(&self, clues: &[Clue]) -> Self {
        Self {
            clues: self.clues.without(clues),
            ..*self
        }
    }

    fn group(&self) -> Group {
        match self.level {
            KidsLevel::BoxedGrid => Group::of_boxes(BOX_ROWS, BOX_COLUMNS),
            _ => Group::of_square(self.size()),
        }
    }

    fn moved(&self, transform: &Transform) -> Result<Self, TransformError> {
        Ok(Self {
            clues: Clues::new(self.level.layout(), transform.grid(self.givens())?)?,
            ..*self
        })
    }
}
