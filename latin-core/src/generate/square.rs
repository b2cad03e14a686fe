//! Uniformly random Latin squares, by the walk of Jacobson and Matthews (1996).
//!
//! A square is a cube of rows, columns and values, with a 1 where that cell holds that value, so
//! that every line sums to 1. A move picks a sub-cube, and adds and subtracts 1 in turn at its
//! corners. Each line meets two corners or none, so its sum stays 1.
//!
//! ```text
//!     near's value      far's value
//!     near  +1  -1        -1  +1          `near` holds 0. On each line through it the move takes
//!           -1  +1        +1  -1  far     away a 1, and those three places make up `far`.
//! ```
//!
//! If `far` held 1, the result is a Latin square again. If it held 0, it now holds -1, and the
//! square is improper. The next move must then take that point as `near`. Each line through it has
//! two 1s, and a coin picks one of them.
//!
//! These moves connect all squares, and in the long run the walk visits every proper one equally
//! often.

use core::array;

use rand::RngExt;
use rand::seq::SliceRandom;
use rand_core::Rng;

use crate::grid::{Cell, Grid, GridError, MAX_SIZE, Value};

/// A point of the cube: row, column and value.
type Point = [usize; AXES];

const AXES: usize = 3;
const VALUE_AXIS: usize = 2;

/// How many proper squares the walk visits, for each cell of the grid, before it stops.
const SQUARES_PER_CELL: usize = 2;

/// For each axis, and each line along it, the entries that are not 0, as bits.
///
/// Signs are not stored: there is at most one -1, and the walk knows where it is.
struct Cube([[[u16; MAX_SIZE]; MAX_SIZE]; AXES]);

impl Grid {
    /// A Latin square of `size` rows, from a random walk that favours none in the long run.
    ///
    /// # Errors
    /// The size is not 2 to 16.
    pub fn random_latin_square<R: Rng + ?Sized>(
        size: usize,
        rng: &mut R,
    ) -> Result<Self, GridError> {
        let mut grid = Self::new(size)?;
        let mut cube = Cube::shuffled_cyclic(size, rng);

        // Counting proper squares keeps the walk uniform. Stopping at the first one after a fixed
        // number of moves would favour those that long improper stretches lead to.
        for _ in 0..SQUARES_PER_CELL * size * size {
            cube.go_to_next_proper_square(size, rng);
        }

        for (entry, cell) in grid.as_mut_slice().iter_mut().zip(Cell::all(size)) {
            let value = cube.first_entry(VALUE_AXIS, [cell.row(), cell.column(), 0]);
            *entry = Some(Value::at(value));
        }
        Ok(grid)
    }
}

impl Cube {
    /// The square (row + column) mod size, with its rows, columns and values shuffled.
    fn shuffled_cyclic<R: Rng + ?Sized>(size: usize, rng: &mut R) -> Self {
        let in_order: [usize; MAX_SIZE] = array::from_fn(|at| at);
        let mut permutations = [in_order; AXES];
        for permutation in &mut permutations {
            permutation[..size].shuffle(rng);
        }
        let [rows, columns, values] = permutations;

        let mut cube = Self([[[0; MAX_SIZE]; MAX_SIZE]; AXES]);
        for cell in Cell::all(size) {
            let (row, column) = (cell.row(), cell.column());
            let point = [rows[row], columns[column], values[(row + column) % size]];
            for axis in 0..AXES {
                *cube.line(axis, point) |= 1 << point[axis];
            }
        }
        cube
    }

    /// Makes one move from a proper square, and goes on until the square is proper again.
    fn go_to_next_proper_square<R: Rng + ?Sized>(&mut self, size: usize, rng: &mut R) {
        // The first move starts at a point that holds 0: any cell, and any value but the one that
        // it has.
        let mut near =
            [size, size, size - 1].map(|bound| rng.random_range(0..bound as u32) as usize);
        if near[VALUE_AXIS] >= self.first_entry(VALUE_AXIS, near) {
            near[VALUE_AXIS] += 1;
        }
        let mut far = array::from_fn(|axis| self.first_entry(axis, near));

        loop {
            let will_be_proper = *self.line(VALUE_AXIS, far) & (1 << far[VALUE_AXIS]) != 0;
            self.flip(near, far);
            if will_be_proper {
                return;
            }

            near = far;
            let coins = rng.next_u32();
            far = array::from_fn(|axis| {
                let both_ones = *self.line(axis, near) & !(1 << near[axis]);
                // This clears the lower bit if the coin is 1. A branch here would be mispredicted
                // half the time.
                let coin = ((coins >> axis) & 1) as u16;
                (both_ones & (both_ones - coin)).trailing_zeros() as usize
            });
        }
    }

    /// Makes the move. Each corner goes from 0 to 1 or -1, or back, so each of its bits flips.
    #[inline]
    fn flip(&mut self, near: Point, far: Point) {
        for axis in 0..AXES {
            // Four lines along this axis meet the sub-cube, each in the same two places.
            let corners = (1 << near[axis]) | (1 << far[axis]);
            let [across, down] = other_axes(axis);
            for at_across in [near[across], far[across]] {
                for at_down in [near[down], far[down]] {
                    self.0[axis][at_across % MAX_SIZE][at_down % MAX_SIZE] ^= corners;
                }
            }
        }
    }

    /// Where the first entry lies on the line through `point`. In a proper square it is the only
    /// one.
    #[inline]
    fn first_entry(&mut self, axis: usize, point: Point) -> usize {
        self.line(axis, point).trailing_zeros() as usize
    }

    /// The line along `axis` through `point`. The remainders only spare the bounds checks.
    #[inline]
    fn line(&mut self, axis: usize, point: Point) -> &mut u16 {
        let [across, down] = other_axes(axis);
        &mut self.0[axis][point[across] % MAX_SIZE][point[down] % MAX_SIZE]
    }
}

/// The two axes whose coordinates name a line along `axis`.
#[inline]
const fn other_axes(axis: usize) -> [usize; 2] {
    [(axis + 1) % AXES, (axis + 2) % AXES]
}
