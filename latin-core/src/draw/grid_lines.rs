//! The lines and shading that show a layout's houses, on a grid without lanes.

use alloc::vec;
use alloc::vec::Vec;

use super::{Lattice, Path, Point, Role, Shape};
use crate::grid::{Cell, CellSet, HouseKind, Layout};

/// The shapes of an empty grid, from back to front.
///
/// Boxes get thick edges, and so do regions if there are no boxes. Windows, and regions that lie over boxes, are shaded.
/// So are diagonals, unless there is other shading to mistake them for. Then they are struck through.
pub(super) fn grid_lines(lattice: Lattice, layout: &Layout) -> Vec<(Role, Shape)> {
    let mut outlined = houses_of_kind(layout, HouseKind::Box);
    let mut shaded = houses_of_kind(layout, HouseKind::Window);
    let regions = houses_of_kind(layout, HouseKind::Region);
    if outlined.is_empty() {
        outlined = regions;
    } else {
        shaded.extend(regions);
    }
    let mut struck = houses_of_kind(layout, HouseKind::Diagonal);
    if shaded.is_empty() {
        shaded.append(&mut struck);
    }

    let mut shapes = Vec::new();
    for cells in shaded {
        shapes.push((Role::Shading, Shape::Fill(lattice.squares(cells, 1.0))));
    }
    for cells in struck {
        let line = Path::through(cells.iter().map(|cell| lattice.centre(cell)));
        shapes.push((Role::Diagonal, Shape::Stroke(line)));
    }

    let lines = Lines::new(lattice, &outlined);
    shapes.push((Role::GridLine, Shape::Stroke(Path::from_iter(lines.thin))));
    shapes.push((Role::BoxLine, Shape::Stroke(Path::from_iter(lines.thick))));
    shapes
}

fn houses_of_kind(layout: &Layout, kind: HouseKind) -> Vec<CellSet> {
    layout
        .houses()
        .filter(|house| house.kind() == kind)
        .map(|house| layout.cells(house))
        .collect()
}

/// All the lines of a grid, by their weight.
struct Lines {
    thin: Vec<Path>,
    thick: Vec<Path>,
}

impl Lines {
    /// The border and the edges of the `outlined` houses are thick.
    fn new(lattice: Lattice, outlined: &[CellSet]) -> Self {
        let side = lattice.side();
        let border = Path::square((side / 2.0, side / 2.0), side);
        let mut lines = Self {
            thin: Vec::new(),
            thick: vec![border],
        };

        let size = lattice.size();
        for index in 1..size {
            lines.add(InnerLine::AboveRow(index), size, outlined);
            lines.add(InnerLine::LeftOfColumn(index), size, outlined);
        }
        lines
    }

    /// Adds `line` as one stroke for each stretch that has one weight.
    fn add(&mut self, line: InnerLine, size: usize, outlined: &[CellSet]) {
        let is_thick: Vec<bool> = (0..size)
            .map(|along| line.is_edge_at(along, outlined))
            .collect();

        let mut start = 0;
        for stretch in is_thick.chunk_by(PartialEq::eq) {
            let end = start + stretch.len();
            let stroke = Path::through([line.point(start), line.point(end)]);
            if is_thick[start] {
                self.thick.push(stroke);
            } else {
                self.thin.push(stroke);
            }
            start = end;
        }
    }
}

/// A line across the whole grid, between two rows or two columns.
#[derive(Clone, Copy)]
enum InnerLine {
    AboveRow(usize),
    LeftOfColumn(usize),
}

impl InnerLine {
    /// The point that is `along` cells from the line's start.
    fn point(self, along: usize) -> Point {
        match self {
            Self::AboveRow(row) => (along as f32, row as f32),
            Self::LeftOfColumn(column) => (column as f32, along as f32),
        }
    }

    /// Whether one of `houses` holds the cell on one side of the line and not the cell that faces it.
    fn is_edge_at(self, along: usize, houses: &[CellSet]) -> bool {
        let (before, after) = match self {
            Self::AboveRow(row) => (Cell::new(row - 1, along), Cell::new(row, along)),
            Self::LeftOfColumn(column) => (Cell::new(along, column - 1), Cell::new(along, column)),
        };
        houses
            .iter()
            .any(|house| house.contains(before) != house.contains(after))
    }
}

#[cfg(test)]
mod tests {
    use alloc::string::ToString;

    use super::*;

    fn shapes(layout: &Layout) -> Vec<(Role, Shape)> {
        grid_lines(Lattice::new(layout.size(), 0.0), layout)
    }

    #[test]
    fn a_line_is_thick_only_along_the_edge_of_a_region() {
        // The region is the first two cells of the top row, and the cell under the first.
        let region = [Cell::new(0, 0), Cell::new(0, 1), Cell::new(1, 0)];
        let builder = Layout::builder(3).house(HouseKind::Region, region);

        let shapes = shapes(&builder.build().unwrap());
        let Some((Role::BoxLine, Shape::Stroke(thick))) = shapes.last() else {
            panic!("the thick lines are not in front: {shapes:?}");
        };
        assert_eq!(
            thick.to_string(),
            "M0 0L3 0L3 3L0 3ZM1 1L2 1M1 1L1 2M0 2L1 2M2 0L2 1"
        );
    }

    #[test]
    fn a_region_that_lies_over_boxes_is_shaded() {
        let middle = [(1, 1), (1, 2), (2, 1), (2, 2)].map(|(row, column)| Cell::new(row, column));
        let boxes = Layout::builder(4).boxes(2, 2);
        let layout = boxes.house(HouseKind::Region, middle).build().unwrap();

        let roles: Vec<Role> = shapes(&layout).iter().map(|&(role, _)| role).collect();
        assert_eq!(roles, [Role::Shading, Role::GridLine, Role::BoxLine]);
    }
}
