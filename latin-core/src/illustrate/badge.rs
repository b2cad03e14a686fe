//! The shapes that tell a step's parts apart where there is no colour.

use crate::draw::{self, Lattice, Path};
use crate::grid::CellSet;

/// How far an outline keeps inside its cells, to stay clear of the grid's lines. Like the next, it is in cells.
const INSET: f32 = 0.065;
/// The short side of a triangle in a cell's corner, which is all the room that pencil marks leave.
const CORNER: f32 = 0.17;

/// A square just inside each of `cells`.
pub(super) fn frames(lattice: Lattice, cells: CellSet) -> Path {
    lattice.squares(cells, 1.0 - 2.0 * INSET)
}

/// A triangle in each corner of each of `cells`, to be filled.
pub(super) fn corners(lattice: Lattice, cells: CellSet) -> Path {
    let inner = 0.5 - CORNER;
    let triangle = |(x, y): (f32, f32)| {
        Path::through([
            (x * 0.5, y * 0.5),
            (x * inner, y * 0.5),
            (x * 0.5, y * inner),
        ])
    };
    let directions = [(1.0, 1.0), (1.0, -1.0), (-1.0, 1.0), (-1.0, -1.0)];
    let all_four: Path = directions.into_iter().map(triangle).collect();
    let in_cell = |cell| all_four.clone().placed(lattice.centre(cell), 1.0);
    cells.iter().map(in_cell).collect()
}

/// A line just inside a house.
pub(super) fn outline(lattice: Lattice, house: CellSet) -> Path {
    draw::outline(lattice, house, INSET)
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::draw::Segment;
    use crate::grid::Cell;

    #[test]
    fn a_row_has_one_outline_and_a_diagonal_one_for_each_cell() {
        let outlines = |cell_at: fn(usize) -> Cell| {
            let path = outline(Lattice::new(4, 0.0), (0..4).map(cell_at).collect());
            path.segments()
                .iter()
                .filter(|it| **it == Segment::Close)
                .count()
        };
        assert_eq!(outlines(|at| Cell::new(1, at)), 1);
        assert_eq!(outlines(|at| Cell::new(at, at)), 4);
        assert_eq!(outlines(|at| Cell::new(at, 3 - at)), 4);
    }
}
