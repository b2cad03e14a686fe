//! A drawing in abstract units.
//!
//! `Figure::of_cages` is in `cage.rs`. The methods that add pencil marks and steps to a figure are in
//! `illustrate/overlays.rs`.

use alloc::string::ToString;
use alloc::vec::Vec;

use super::grid_lines::grid_lines;
use super::{Lattice, Point, Role, Shape};
use crate::grid::{Alphabet, Cell, Clues, Grid, Value};

/// The room that labels take beside a grid, and their font size, in cells.
const LABEL_BORDER: f32 = 0.55;
const LABEL_SIZE: f32 = 0.32;

/// Shapes with roles, from back to front. The unit is the side of a cell.
#[derive(Clone, Debug, PartialEq)]
pub struct Figure {
    width: f32,
    height: f32,
    lattice: Option<Lattice>,
    pub(crate) marks_alphabet: Alphabet,
    /// Whether cells may have a clue in their corner, which pencil marks must keep clear of.
    pub(crate) has_cages: bool,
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
            has_cages: false,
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

    /// Numbers the rows down the left and the columns along the top, so that a reader can find R6C9.
    ///
    /// The figure grows, and its [`lattice`](Self::lattice) moves to make room. One with no grid stays as it is.
    #[must_use]
    pub fn with_labels(self) -> Self {
        let bare = self.without_labels();
        let Some(lattice) = bare.lattice.map(|it| it.shifted(LABEL_BORDER)) else {
            return bare;
        };
        let mut figure = bare.with_border(LABEL_BORDER);
        for index in 0..lattice.size() {
            let (x, y) = lattice.centre(Cell::new(index, index));
            for centre in [(x, LABEL_BORDER / 2.0), (LABEL_BORDER / 2.0, y)] {
                let number = (index + 1).to_string();
                figure.add(Role::Label, Shape::Text(centre, LABEL_SIZE, number.into()));
            }
        }
        figure
    }

    /// Takes away any [labels](Self::with_labels), and the room that they had.
    #[must_use]
    #[doc(hidden)]
    pub fn without_labels(mut self) -> Self {
        let count = self.shapes.len();
        self.shapes.retain(|(role, _)| *role != Role::Label);
        if self.shapes.len() == count {
            return self;
        }
        self.with_border(-LABEL_BORDER)
    }

    /// Adds this much room at the left and at the top.
    fn with_border(self, border: f32) -> Self {
        let shapes = self.shapes.into_iter();
        let shapes = shapes.map(|(role, shape)| (role, shape.shifted(border)));
        Self {
            width: self.width + border,
            height: self.height + border,
            lattice: self.lattice.map(|it| it.shifted(border)),
            marks_alphabet: self.marks_alphabet,
            has_cages: self.has_cages,
            shapes: shapes.collect(),
        }
    }

    /// Adds a shape in front of the others.
    pub fn add(&mut self, role: Role, shape: Shape) {
        self.shapes.push((role, shape));
    }

    /// Adds a shape behind the others.
    pub fn add_behind(&mut self, role: Role, shape: Shape) {
        self.shapes.insert(0, (role, shape));
    }

    /// Adds a shape behind all others but the grid's own shading, which would hide it.
    pub(crate) fn add_on_shading(&mut self, role: Role, shape: Shape) {
        let shading = self.shapes.iter().take_while(|it| it.0 == Role::Shading);
        self.shapes.insert(shading.count(), (role, shape));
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

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn labels_are_added_once_and_can_be_taken_away() {
        let bare = Figure::from(Lattice::new(4, 0.0));
        let labelled = bare.clone().with_labels().with_labels();
        assert_eq!(labelled.shapes().count(), bare.shapes().count() + 8);
        assert!((labelled.width() - bare.width() - LABEL_BORDER).abs() < 1e-5);

        let again = labelled.without_labels();
        assert_eq!(again.shapes().count(), bare.shapes().count());
        assert!((again.width() - bare.width()).abs() < 1e-5);
    }
}
