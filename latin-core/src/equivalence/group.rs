//! The transforms that keep the rules of a kind of puzzle.

use alloc::string::String;
use alloc::vec::Vec;

use rand::rngs::Xoshiro256PlusPlus;
use rand_core::{Rng, SeedableRng};

use super::permutation::Permutation;
use super::{Transform, TransformError, minlex};
use crate::grid::{Grid, GridError};

/// A set of transforms that give equivalent puzzles. The size must be one that a grid can have.
#[doc(hidden)]
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[must_use]
pub struct Group {
    size: usize,
    /// The rows and columns of a box. A grid with no boxes counts as one box.
    box_shape: (usize, usize),
    moves: Moves,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
enum Moves {
    /// Lines move in any way that keeps the boxes, and values are relabelled in any way.
    AnyLines,
    /// The grid is only turned and reflected, and values are relabelled in any way.
    Reflections,
    /// The grid is only turned and reflected, and values are at most reversed.
    ReflectionsAndReversal,
}

impl Group {
    /// Every transform of a Latin square.
    pub const fn of_square(size: usize) -> Self {
        Self {
            size,
            box_shape: (size, size),
            moves: Moves::AnyLines,
        }
    }

    /// Every transform that keeps boxes of `height` rows by `width` columns.
    pub const fn of_boxes(height: usize, width: usize) -> Self {
        Self {
            size: height * width,
            box_shape: (height, width),
            moves: Moves::AnyLines,
        }
    }

    /// Only those of them that keep neighbouring cells together.
    pub const fn keeping_neighbours(self) -> Self {
        Self {
            moves: Moves::Reflections,
            ..self
        }
    }

    /// Only those of them that keep neighbouring cells together, and neighbouring values too.
    pub const fn keeping_neighbours_and_order(self) -> Self {
        Self {
            moves: Moves::ReflectionsAndReversal,
            ..self
        }
    }

    /// Fails unless `transform` is in the group.
    ///
    /// # Errors
    /// What it does that none in the group does.
    pub fn check(&self, transform: &Transform) -> Result<(), TransformError> {
        let (size, (height, width)) = (self.size, self.box_shape);
        GridError::check_same_size(size, transform.size)?;

        let Transform { rows, columns, .. } = transform;
        let only_reflects =
            rows.is_identity_or_reversal(size) && columns.is_identity_or_reversal(size);
        if self.moves != Moves::AnyLines && !only_reflects {
            return Err(TransformError::SwapsLines);
        }
        let keeps_boxes = rows.keeps_blocks(size, height)
            && columns.keeps_blocks(size, width)
            && (self.can_transpose() || !transform.transposes);
        if !keeps_boxes {
            return Err(TransformError::BreaksBoxes);
        }
        if self.moves == Moves::ReflectionsAndReversal
            && !transform.values.is_identity_or_reversal(size)
        {
            return Err(TransformError::Relabels);
        }
        Ok(())
    }

    /// The transform of `seed`, which is any of the group's but the identity.
    ///
    /// It is promised never to change. The generator is a published algorithm, and a test pins the results.
    pub fn draw(&self, seed: u64) -> Transform {
        let mut rng = Xoshiro256PlusPlus::seed_from_u64(seed);
        loop {
            let drawn = self.draw_from(&mut rng);
            if drawn != Transform::unchanged(self.size) {
                return drawn;
            }
        }
    }

    fn draw_from(&self, rng: &mut Xoshiro256PlusPlus) -> Transform {
        let (size, (height, width)) = (self.size, self.box_shape);
        let toss = |rng: &mut Xoshiro256PlusPlus| rng.next_u64() % 2 == 1;
        let permutation = |is_free: bool, block: usize, rng: &mut Xoshiro256PlusPlus| {
            if is_free {
                Permutation::random(size, block, rng)
            } else if toss(rng) {
                Permutation::reversal(size)
            } else {
                Permutation::identity()
            }
        };
        Transform {
            size,
            transposes: self.can_transpose() && toss(rng),
            rows: permutation(self.moves == Moves::AnyLines, height, rng),
            columns: permutation(self.moves == Moves::AnyLines, width, rng),
            values: permutation(self.moves != Moves::ReflectionsAndReversal, size, rng),
        }
    }

    /// A transform after which a puzzle with these `givens` has the least one-line form, which `line_after` gives.
    ///
    /// Where values can be relabelled in any way, the line must start with the givens, and say nothing else of values.
    pub(crate) fn least(
        &self,
        givens: &Grid,
        line_after: impl Fn(&Transform) -> Result<String, TransformError>,
    ) -> Result<Transform, TransformError> {
        let mut contenders = Vec::new();
        match self.moves {
            Moves::AnyLines => return minlex::least(givens, self.box_shape),
            Moves::Reflections => {
                contenders.extend(self.reflections().map(|it| it.relabelled_to_least(givens)));
            }
            Moves::ReflectionsAndReversal => {
                contenders.extend(self.reflections().flat_map(|it| [it, it.reverse_values()]));
            }
        }

        let mut least = contenders[0];
        let mut least_line = line_after(&least)?;
        for contender in &contenders[1..] {
            let line = line_after(contender)?;
            if line < least_line {
                (least, least_line) = (*contender, line);
            }
        }
        Ok(least)
    }

    /// The eight ways to turn and reflect a square, or the four that keep boxes which are not square.
    fn reflections(&self) -> impl Iterator<Item = Transform> {
        let upright = Transform::unchanged(self.size);
        let transposed = self.can_transpose().then(|| upright.transpose());
        let starts = [upright].into_iter().chain(transposed);
        starts
            .flat_map(|it| [it, it.reflect_top_bottom()])
            .flat_map(|it| [it, it.reflect_left_right()])
    }

    const fn can_transpose(&self) -> bool {
        self.box_shape.0 == self.box_shape.1
    }
}
