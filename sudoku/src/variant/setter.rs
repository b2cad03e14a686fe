//! A setter's verbs for a variant.

use alloc::vec::Vec;

use latin_core::{Cell, Clue, Editable, Group, Puzzle, Transform, TransformError, setter_verbs};

use super::{Cage, Variant, VariantSudoku};

/// # Setting
///
/// A cage is a clue, and the houses are not. Equivalent puzzles differ by turning, reflecting and relabelling, but a
/// Killer's values can only be reversed. Lines can be swapped only if boxes are the puzzle's sole further rule.
impl VariantSudoku {
    setter_verbs!();

    /// An empty puzzle with this one's houses after `transform`. Only regions move, since the group keeps the others.
    fn moved_houses(&self, transform: &Transform) -> Result<Self, TransformError> {
        let mut builder = self.to_builder();
        if self.has(Variant::Jigsaw) {
            let back = transform.inverse();
            let map = Cell::all(self.size()).map(|cell| self.region_of(back.cell(cell)));
            builder = builder.regions(map);
        }
        builder.build().map_err(|_| TransformError::BreaksBoxes)
    }

    fn moved_cage(&self, cage: Cage, transform: &Transform) -> Cage {
        // Reversal turns each value v into size + 1 - v.
        let sum = if transform.reverses_values() {
            cage.cells.len() * (self.size() + 1) - cage.sum
        } else {
            cage.sum
        };
        let cells = transform.cells(cage.cells);
        Cage { cells, sum }
    }
}

impl Editable for VariantSudoku {
    fn with_fewer(&self, clues: &[Clue]) -> Self {
        Self::of(self.clues().without(clues))
    }

    fn group(&self) -> Group {
        let group = match self.box_shape() {
            Some((height, width)) => Group::of_boxes(height, width),
            None => Group::of_square(self.size()),
        };
        if self.has(Variant::Killer) {
            group.keeping_neighbours_and_order()
        } else if self.variants().all(|variant| variant == Variant::TallBoxes) {
            group
        } else {
            group.keeping_neighbours()
        }
    }

    fn moved(&self, transform: &Transform) -> Result<Self, TransformError> {
        let givens = transform.grid(self.givens())?;
        let mut moved = self.moved_houses(transform)?.with_entries(&givens);
        moved.set_cages(
            self.cages()
                .map(|it| self.moved_cage(it, transform))
                .collect(),
        );
        Ok(moved)
    }
}
