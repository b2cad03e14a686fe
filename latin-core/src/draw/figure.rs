//! A drawing in abstract units.
//!
//! The methods that add pencil marks and steps to a figure are in `illustrate/overlays.rs`.

use alloc::vec::Vec;

use super::grid_lines::grid_lines;
use super::{Lattice, Point, Role, Shape};
use crate::grid::{Alphabet, Cell, Clues, Grid, Value};

/// Shapes with roles, from back to front. The unit is the side of a cell.
#[derive(Clone, Debug, PartialEq)]
pub struct Figure {
    width: f32,
    height: f32,
    lattice: Option<Lattice>,
    pub(crate) marks_alphabet: Alphabet,
    shapes: Vec<(Role, Shape)>,
}

impl Figure {
    /// A blank figure. Strokes on its edge reach beyond it by half their width.
    pub const fn new(width: f32, height: f32) -> Self {
        Self {
            width,
            height,
            lattice: None,
            marks_alphabet: Alphabet::Standard,
            shapes: Vec::new(),
        }
    }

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
        let lattice = Lattice::new(clues.size(), lane);
        let mut figure = Self::from(lattice);

        if lane > 0.0 {
            let squares = lattice.squares(Cell::all(clues.size()), 1.0);
            figure.add(Role::GridLine, Shape::Stroke(squares));
        } else {
            figure.shapes.extend(grid_lines(lattice, clues.layout()));
        }

        for cell in Cell::all(clues.size()) {
            let centre = lattice.centre(cell);
            if let Some(given) = clues.givens().get(cell) {
                figure.add(Role::Given, symbol(given, centre));
            } else if let Some(entries) = entries
                && let Some(entry) = entries.get(cell)
            {
                figure.add(Role::Answer, symbol(entry, centre));
            }
        }
        figure
    }

    /// The width.
    pub const fn width(&self) -> f32 {
        self.width
    }

    /// The height.
    pub const fn height(&self) -> f32 {
        self.height
    }

    /// Where the cells are, if the figure shows a grid.
    pub const fn lattice(&self) -> Option<Lattice> {
        self.lattice
    }

    /// The shapes, from back to front.
    pub fn shapes(&self) -> impl Iterator<Item = (Role, &Shape)> {
        self.shapes.iter().map(|(role, shape)| (*role, shape))
    }

    /// Adds a shape in front of the others.
    pub fn add(&mut self, role: Role, shape: Shape) {
        self.shapes.push((role, shape));
    }

    /// Adds a shape behind the others.
    pub fn add_behind(&mut self, role: Role, shape: Shape) {
        self.shapes.insert(0, (role, shape));
    }
}

impl From<Lattice> for Figure {
    /// A blank figure that just holds the cells.
    fn from(lattice: Lattice) -> Self {
        Self {
            lattice: Some(lattice),
            ..Self::new(lattice.side(), lattice.side())
        }
    }
}
