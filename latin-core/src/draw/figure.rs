//! A drawing in abstract units.

use alloc::borrow::Cow;
use alloc::vec::Vec;

use super::{Lattice, Path, Point, Role};
use crate::grid::Alphabet;

/// Something to draw.
#[derive(Clone, Debug, PartialEq)]
pub enum Shape {
    /// A line along a path, with round ends and corners.
    Stroke(Path),
    /// The inside of a path.
    Fill(Path),
    /// Text, given its centre and its font size. The centre is half way up a capital letter.
    Text(Point, f32, Cow<'static, str>),
}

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
