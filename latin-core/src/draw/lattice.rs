//! Where a grid's cells are in a figure, and the drawing of its lines and values.

use super::{Figure, Path, Point, Role, Shape};
use crate::grid::{Alphabet, Cell, Clues, Grid, HouseKind, Layout, Value};

/// The font size of a value.
const VALUE_SIZE: f32 = 0.62;

/// Rows of unit cells, with or without lanes between them.
#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Lattice {
    size: usize,
    lane: f32,
}

impl Lattice {
    /// The number of rows.
    pub const fn size(self) -> usize {
        self.size
    }

    /// The centre of `cell`.
    pub fn centre(self, cell: Cell) -> Point {
        let along = |index: usize| index as f32 * (1.0 + self.lane) + 0.5;
        (along(cell.column()), along(cell.row()))
    }

    pub(super) fn side(self) -> f32 {
        self.size as f32 * (1.0 + self.lane) - self.lane
    }
}

impl Figure {
    /// The grid of `clues`, with its givens and any further `entries` as digits. Relations are for the caller to add.
    ///
    /// With a `lane` wider than 0, each cell is a square of its own.
    pub fn of_grid(clues: &Clues, entries: Option<&Grid>, lane: f32) -> Self {
        Self::of_grid_with(clues, entries, lane, |value, centre| {
            Shape::symbol(Alphabet::Standard, value, centre)
        })
    }

    /// As [`of_grid`](Self::of_grid), where `symbol` draws a value about a centre.
    pub fn of_grid_with(
        clues: &Clues,
        entries: Option<&Grid>,
        lane: f32,
        symbol: impl Fn(Value, Point) -> Shape,
    ) -> Self {
        let lattice = Lattice {
            size: clues.size(),
            lane: lane.max(0.0),
        };
        let mut figure = Self::from(lattice);
        if lane > 0.0 {
            let squares =
                Cell::all(lattice.size).map(|cell| Path::square(lattice.centre(cell), 1.0));
            figure.add(Role::GridLine, Shape::Stroke(squares.collect()));
        } else {
            figure.add_lines(lattice, clues.layout());
        }
        for cell in Cell::all(lattice.size) {
            let entered = entries
                .and_then(|entries| entries.get(cell))
                .map(|value| (Role::Answer, value));
            if let Some((role, value)) = clues
                .givens()
                .get(cell)
                .map(|value| (Role::Given, value))
                .or(entered)
            {
                figure.add(role, symbol(value, lattice.centre(cell)));
            }
        }
        figure
    }

    /// Draws boxes and regions by their edges, and any other house by shading it.
    fn add_lines(&mut self, lattice: Lattice, layout: &Layout) {
        let (size, side) = (lattice.size, lattice.side());
        let of_kind = |kind| {
            layout
                .houses()
                .filter(move |house| house.kind() == kind)
                .map(|it| layout.cells(it))
        };
        let outlined = if of_kind(HouseKind::Box).next().is_some() {
            HouseKind::Box
        } else {
            HouseKind::Region
        };
        let shaded = [HouseKind::Diagonal, HouseKind::Region]
            .into_iter()
            .filter(|&kind| kind != outlined);
        for cells in shaded.flat_map(of_kind) {
            let squares = cells
                .iter()
                .map(|cell| Path::square(lattice.centre(cell), 1.0));
            self.add(Role::House, Shape::Fill(squares.collect()));
        }
        let mut blocks = alloc::vec![0_u64; size * size];
        for (number, cells) in of_kind(outlined).enumerate() {
            cells
                .iter()
                .filter_map(|cell| cell.index(size))
                .for_each(|index| blocks[index] |= 1 << number);
        }
        let mut thin = alloc::vec::Vec::new();
        let mut thick = alloc::vec![Path::square((side / 2.0, side / 2.0), side)];
        for (line, is_upright) in (1..size).flat_map(|line| [(line, false), (line, true)]) {
            let turned = |along: usize, across: usize| {
                if is_upright {
                    (across, along)
                } else {
                    (along, across)
                }
            };
            let block = |(x, y): (usize, usize)| blocks[y * size + x];
            let edges: alloc::vec::Vec<bool> = (0..size)
                .map(|along| block(turned(along, line - 1)) != block(turned(along, line)))
                .collect();
            let mut start = 0;
            for run in edges.chunk_by(PartialEq::eq) {
                let ends = [start, start + run.len()].map(|along| turned(along, line));
                let paths = if run[0] { &mut thick } else { &mut thin };
                paths.push(Path::through(ends.map(|(x, y)| (x as f32, y as f32))));
                start += run.len();
            }
        }
        self.add(Role::GridLine, Shape::Stroke(thin.into_iter().collect()));
        self.add(Role::BoxLine, Shape::Stroke(thick.into_iter().collect()));
    }
}

impl Shape {
    /// `value` as text that fills the cell about `centre`.
    pub fn symbol(alphabet: Alphabet, value: Value, centre: Point) -> Self {
        Self::Text(centre, VALUE_SIZE, alphabet.symbol(value).into())
    }
}
