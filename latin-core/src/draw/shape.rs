//! The lines, areas and text that a figure is made of.

use alloc::borrow::Cow;

use super::{Path, Point};
use crate::grid::{Alphabet, Value};

/// The font size of a value, in cells.
const VALUE_SIZE: f32 = 0.62;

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

impl Shape {
    /// `value` as text that fills the cell about `centre`.
    pub fn symbol(alphabet: Alphabet, value: Value, centre: Point) -> Self {
        Self::Text(centre, VALUE_SIZE, alphabet.symbol(value).into())
    }

    /// The same shape, moved down and to the right by `distance`.
    pub(super) fn shifted(self, distance: f32) -> Self {
        let origin = (distance, distance);
        match self {
            Self::Stroke(path) => Self::Stroke(path.placed(origin, 1.0)),
            Self::Fill(path) => Self::Fill(path.placed(origin, 1.0)),
            Self::Text((x, y), size, text) => Self::Text((x + distance, y + distance), size, text),
        }
    }
}
