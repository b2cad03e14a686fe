//! Points and outlines.

use alloc::vec;
use alloc::vec::Vec;
use core::fmt;

use crate::backports::display_with;

/// A place in a figure: across, then down from the top left, in cells.
pub type Point = (f32, f32);

/// One piece of a [`Path`].
#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Segment {
    /// Starts an outline here.
    Move(Point),
    /// A straight line to here.
    Line(Point),
    /// A cubic Bézier curve: two control points, then the end.
    Curve(Point, Point, Point),
    /// A straight line back to the outline's start.
    Close,
}

/// Outlines, to be stroked or filled by the non-zero rule. It is shown as SVG path data.
#[derive(Clone, Debug, Default, PartialEq)]
pub struct Path(Vec<Segment>);

impl Path {
    /// Straight lines through `points`.
    pub fn through(points: impl IntoIterator<Item = Point>) -> Self {
        let mut segments = Vec::new();
        for point in points {
            if segments.is_empty() {
                segments.push(Segment::Move(point));
            } else {
                segments.push(Segment::Line(point));
            }
        }
        Self(segments)
    }

    /// The square with this centre and side.
    pub fn square(centre: Point, side: f32) -> Self {
        let corners = [(-0.5, -0.5), (0.5, -0.5), (0.5, 0.5), (-0.5, 0.5)];
        let mut path = Self::through(corners).placed(centre, side);
        path.0.push(Segment::Close);
        path
    }

    /// The circle with this centre and diameter.
    pub fn circle(centre: Point, diameter: f32) -> Self {
        /// How far along its tangents a quarter of the unit circle has its control points: 4(√2 − 1)/3.
        const PULL: f32 = 0.552_284_8;

        let mut segments = vec![Segment::Move((1.0, 0.0))];
        for (x, y) in [(1.0, 0.0), (0.0, 1.0), (-1.0, 0.0), (0.0, -1.0)] {
            // This quarter runs from (x, y) to (-y, x). The tangent at each end is parallel to the other's radius.
            let first = (x - y * PULL, y + x * PULL);
            let second = (-y + x * PULL, x + y * PULL);
            segments.push(Segment::Curve(first, second, (-y, x)));
        }
        segments.push(Segment::Close);
        Self(segments).placed(centre, diameter / 2.0)
    }

    /// The path enlarged `scale` times, with its origin moved to `origin`.
    #[must_use]
    pub fn placed(mut self, origin: Point, scale: f32) -> Self {
        let moved = |(x, y): Point| (origin.0 + x * scale, origin.1 + y * scale);
        for segment in &mut self.0 {
            *segment = match *segment {
                Segment::Move(to) => Segment::Move(moved(to)),
                Segment::Line(to) => Segment::Line(moved(to)),
                Segment::Curve(first, second, to) => {
                    Segment::Curve(moved(first), moved(second), moved(to))
                }
                Segment::Close => Segment::Close,
            };
        }
        self
    }

    /// The segments in order.
    pub fn segments(&self) -> &[Segment] {
        &self.0
    }
}

impl FromIterator<Segment> for Path {
    fn from_iter<I: IntoIterator<Item = Segment>>(segments: I) -> Self {
        Self(segments.into_iter().collect())
    }
}

impl FromIterator<Self> for Path {
    fn from_iter<I: IntoIterator<Item = Self>>(paths: I) -> Self {
        paths.into_iter().flat_map(|path| path.0).collect()
    }
}

impl fmt::Display for Path {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        for &segment in &self.0 {
            match segment {
                Segment::Move(to) => write!(f, "M{}", pair(to))?,
                Segment::Line(to) => write!(f, "L{}", pair(to))?,
                Segment::Curve(first, second, to) => {
                    write!(f, "C{} {} {}", pair(first), pair(second), pair(to))?;
                }
                Segment::Close => f.write_str("Z")?,
            }
        }
        Ok(())
    }
}

/// A point as path data has it.
fn pair((x, y): Point) -> impl fmt::Display {
    display_with(move |f| write!(f, "{} {}", rounded(x), rounded(y)))
}

/// A length to three decimal places, so that it is written in few digits.
pub(super) fn rounded(length: f32) -> f32 {
    // Adding zero turns a negative zero, which would be written as `-0`, into a plain one.
    libm::roundf(length * 1000.0) / 1000.0 + 0.0
}
