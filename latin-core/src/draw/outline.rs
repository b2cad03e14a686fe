//! The line that runs just inside a set of cells.
//!
//! It is traced clockwise, one side of a cell at a time. What lies ahead decides how the line goes on:
//!
//! ```text
//!     . .          . .          . #         #  a cell of the set
//!     > .          > #          > #         >  the current cell, whose top side is being followed
//!   turn right    go on       turn left
//! ```

use alloc::vec::Vec;

use super::{Lattice, Path, Point, Segment};
use crate::grid::{Cell, CellSet};

/// The way to a neighbouring cell.
#[derive(Clone, Copy, PartialEq, Eq)]
struct Direction {
    across: i8,
    down: i8,
}

const UP: Direction = Direction {
    across: 0,
    down: -1,
};

impl Direction {
    const fn turned_right(self) -> Self {
        Self {
            across: -self.down,
            down: self.across,
        }
    }

    const fn reversed(self) -> Self {
        Self {
            across: -self.across,
            down: -self.down,
        }
    }
}

/// The side of `cell` that faces `outward`.
#[derive(Clone, Copy, PartialEq, Eq)]
struct Side {
    cell: Cell,
    outward: Direction,
}

/// The corners of each loop that runs `inset` inside the edge of `cells`: one for each piece, and for each hole.
///
/// The first loop ends at the top left corner of the first cell.
pub(super) fn loops(lattice: Lattice, cells: CellSet, inset: f32) -> Vec<Vec<Point>> {
    let mut loops = Vec::new();
    // Every loop runs along the top of some cell.
    let mut tops_passed = CellSet::EMPTY;
    for cell in cells {
        if tops_passed.contains(cell) || neighbour(cells, cell, UP).is_some() {
            continue;
        }
        let start = Side { cell, outward: UP };
        let mut corners = Vec::new();
        let mut side = start;
        loop {
            if side.outward == UP {
                tops_passed |= side.cell;
            }
            let next = side.next(cells);
            corners.extend(side.corner_before(next, lattice, inset));
            side = next;
            if side == start {
                break;
            }
        }
        loops.push(corners);
    }
    loops
}

/// Those loops, closed.
pub(crate) fn outline(lattice: Lattice, cells: CellSet, inset: f32) -> Path {
    loops(lattice, cells, inset)
        .into_iter()
        .map(closed)
        .collect()
}

pub(super) fn closed(corners: Vec<Point>) -> Path {
    Path::from_iter([Path::through(corners), Path::from_iter([Segment::Close])])
}

impl Side {
    /// The direction in which the line runs along it.
    const fn onward(self) -> Direction {
        self.outward.turned_right()
    }

    fn next(self, cells: CellSet) -> Self {
        let onward = self.onward();
        let Some(ahead) = neighbour(cells, self.cell, onward) else {
            return Self {
                outward: onward,
                ..self
            };
        };
        match neighbour(cells, ahead, self.outward) {
            Some(cell) => Self {
                cell,
                outward: onward.reversed(),
            },
            None => Self {
                cell: ahead,
                ..self
            },
        }
    }

    /// Where the line turns to run along `next`, if it does.
    fn corner_before(self, next: Self, lattice: Lattice, inset: f32) -> Option<Point> {
        if next.outward == self.outward {
            return None;
        }
        // A side that faces left or right fixes how far across the corner is, and the other side how far down.
        let (vertical, horizontal) = if self.outward.across == 0 {
            (next, self)
        } else {
            (self, next)
        };
        let reach = 0.5 - inset;
        Some((
            lattice.centre(vertical.cell).0 + f32::from(vertical.outward.across) * reach,
            lattice.centre(horizontal.cell).1 + f32::from(horizontal.outward.down) * reach,
        ))
    }
}

/// The cell beside `cell`, if it is one of `cells`.
fn neighbour(cells: CellSet, cell: Cell, Direction { across, down }: Direction) -> Option<Cell> {
    let row = cell.row().checked_add_signed(down.into())?;
    let column = cell.column().checked_add_signed(across.into())?;
    Some(Cell::new(row, column)).filter(|&beside| cells.contains(beside))
}

#[cfg(test)]
mod tests {
    use alloc::string::{String, ToString};

    use super::*;
    use crate::testing::cells;

    fn traced(names: &str) -> String {
        outline(Lattice::new(4, 0.0), cells(names), 0.1).to_string()
    }

    #[test]
    fn a_rectangle_has_four_corners_and_ends_at_its_top_left() {
        assert_eq!(traced("r1c1,r1c2"), "M1.9 0.1L1.9 0.9L0.1 0.9L0.1 0.1Z");
    }

    #[test]
    fn an_inner_corner_keeps_its_distance_too() {
        assert_eq!(
            traced("r1c1,r2c1,r2c2"),
            "M0.9 0.1L0.9 1.1L1.9 1.1L1.9 1.9L0.1 1.9L0.1 0.1Z"
        );
    }

    #[test]
    fn each_piece_and_each_hole_has_a_loop() {
        assert_eq!(traced("r1c1,r2c2,r3c3").matches('Z').count(), 3);
        let ring = traced("r1c1,r1c2,r1c3,r2c1,r2c3,r3c1,r3c2,r3c3");
        assert!(
            ring.ends_with("ZM2.1 2.1L2.1 0.9L0.9 0.9L0.9 2.1Z"),
            "{ring}"
        );
    }
}
