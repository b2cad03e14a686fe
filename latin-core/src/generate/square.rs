//! Uniformly random Latin squares, by the walk of Jacobson and Matthews (1996).
//!
//! A square is a cube of rows, columns and values whose every line sums to 1. A move adds and subtracts 1 in turn
//! at the corners of a sub-cube, which may leave one entry at -1: an improper square, which the next move starts from.

use core::array;

use rand::RngExt;
use rand::seq::SliceRandom;
use rand_core::Rng;

use crate::grid::{Cell, Grid, GridError, MAX_SIZE, Value};

/// A point of the cube: row, column and value.
type Point = [usize; 3];

/// For each axis, and each line along it, the entries that are not 0.
struct Cube([[[u16; MAX_SIZE]; MAX_SIZE]; 3]);

impl Grid {
    /// A Latin square of `size` rows, each as likely as any other.
    ///
    /// # Errors
    /// The size is not 2 to 16.
    pub fn random_latin_square<R: Rng + ?Sized>(
        size: usize,
        rng: &mut R,
    ) -> Result<Self, GridError> {
        let mut grid = Self::new(size)?;
        let mut cube = Cube::shifted(size, rng);
        // Counting proper squares keeps the walk uniform. Stopping at the first one after a fixed number of
        // moves would favour those that long improper stretches lead to.
        for _ in 0..2 * size * size {
            cube.go_to_next_proper_square(size, rng);
        }
        for (entry, cell) in grid.as_mut_slice().iter_mut().zip(Cell::all(size)) {
            *entry = Some(Value::at(
                cube.line(2, [cell.row(), cell.column(), 0])
                    .trailing_zeros() as usize,
            ));
        }
        Ok(grid)
    }
}

impl Cube {
    /// The square (row + column) mod size, with its rows, columns and values shuffled.
    fn shifted<R: Rng + ?Sized>(size: usize, rng: &mut R) -> Self {
        let mut names = [array::from_fn::<_, MAX_SIZE, _>(|at| at); 3];
        for names in &mut names {
            names[..size].shuffle(rng);
        }
        let mut cube = Self([[[0; MAX_SIZE]; MAX_SIZE]; 3]);
        for cell in Cell::all(size) {
            let (row, column) = (cell.row(), cell.column());
            let point = [
                names[0][row],
                names[1][column],
                names[2][(row + column) % size],
            ];
            (0..3).for_each(|axis| *cube.line(axis, point) ^= 1 << point[axis]);
        }
        cube
    }

    fn go_to_next_proper_square<R: Rng + ?Sized>(&mut self, size: usize, rng: &mut R) {
        let mut near =
            [size, size, size - 1].map(|bound| rng.random_range(0..bound as u32) as usize);
        near[2] += usize::from(near[2] >= self.line(2, near).trailing_zeros() as usize);
        let mut far = array::from_fn(|axis| self.line(axis, near).trailing_zeros() as usize);
        loop {
            let is_proper = *self.line(2, far) >> far[2] & 1 == 1;
            self.flip(near, far);
            if is_proper {
                return;
            }
            let coins = rng.next_u32();
            near = far;
            far = array::from_fn(|axis| {
                let two = *self.line(axis, near) & !(1 << near[axis]);
                (two & (two - (coins >> axis & 1) as u16)).trailing_zeros() as usize
            });
        }
    }

    /// Changes all eight corners, since 1 and -1 look alike here.
    #[inline]
    fn flip(&mut self, near: Point, far: Point) {
        for axis in 0..3 {
            let (a, b) = ((axis + 1) % 3, (axis + 2) % 3);
            for (x, y) in [
                (near[a], near[b]),
                (near[a], far[b]),
                (far[a], near[b]),
                (far[a], far[b]),
            ] {
                self.0[axis][x % MAX_SIZE][y % MAX_SIZE] ^= 1 << near[axis] | 1 << far[axis];
            }
        }
    }

    #[inline]
    fn line(&mut self, axis: usize, point: Point) -> &mut u16 {
        &mut self.0[axis][point[(axis + 1) % 3] % MAX_SIZE][point[(axis + 2) % 3] % MAX_SIZE]
    }
}
