//! A setter's verbs for a classic Sudoku.

use alloc::vec::Vec;

use latin_core::{Clue, Editable, Group, Transform, TransformError, setter_verbs};

use crate::puzzle::{Sudoku, box_shape};

/// # Setting
///
/// Equivalent puzzles differ by relabelling, by swapping bands, stacks or the lines within one, and, where the boxes are
/// square, by transposing.
impl Sudoku {
    setter_verbs!();
}

impl Editable for Sudoku {
    fn with_fewer(&self, clues: &[Clue]) -> Self {
        Self(self.0.without(clues))
    }

    fn group(&self) -> Group {
        let (height, width) = box_shape(self.size()).expect("every Sudoku has boxes");
        Group::of_boxes(height, width)
    }

    fn moved(&self, transform: &Transform) -> Result<Self, TransformError> {
        Ok(Self::from_givens(transform.grid(self.givens())?)?)
    }
}
