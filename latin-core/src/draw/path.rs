//! Points and outlines.

use alloc::vec::Vec;
use core::fmt;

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
        let segment = |(at, point)| {
            if at == 0 {
                Segment::Move(point)
            } else {
                Segment::Line(point)
            }
        };
        points.into_iter().enumerate().map(segment).collect()
    }

    /// The square with this centre and side.
    pub fn square((x, y): Point, side: f32) -> Self {
        let corners = [(-0.5, -0.5), (0.5, -0.5), (0.5, 0.5), (-0.5, 0.5)];
        let mut path = Self::through(corners).placed((x, y), side);
        path.0.push(Segment::Close);
        path
    }

    /// The circle with this centre and diameter.
    pub fn circle(centre: Point, diameter: f32) -> Self {
        /// How far along its tangents a quarter circle has its control points.
        const PULL: f32 = 0.552_284_8;
        let quarter = |(x, y): Point| {
            Segment::Curve(
                (x - y * PULL, y + x * PULL),
                (-y + x * PULL, x + y * PULL),
                (-y, x),
            )
        };
        let quarters = [(1.0, 0.0), (0.0, 1.0), (-1.0, 0.0), (0.0, -1.0)].map(quarter);
        let segments = [Segment::Move((1.0, 0.0))]
            .into_iter()
            .chain(quarters)
            .chain([Segment::Close]);
        segments.collect::<Self>().placed(centre, diameter / 2.0)
    }

    /// The path enlarged `scale` times, with its origin moved to `origin`.
    #[must_use]
    pub fn placed(mut self, origin: Point, scale: f32) -> Self {
        let moved = |(x, y): Point| (origin.0 + x * scale, origin.1 + y * scale);
        for segment in &mut self.0 {
            *segment = match *segment {
                Segment::Move(to) => Segment::Move(moved(to)),
                Segment::Line(to) => Segment::Line(moved(to)),
                Segment::Curve(a, b, to) => Segment::Curve(moved(a), moved(b), moved(to)),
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
        let pair = |(x, y): Point| fmt::from_fn(move |f| write!(f, "{} {}", short(x), short(y)));
        self.0.iter().try_for_each(|segment| match *segment {
            Segment::Move(to) => write!(f, "M{}", pair(to)),
            Segment::Line(to) => write!(f, "L{}", pair(to)),
            Segment::Curve(a, b, to) => write!(f, "C{} {} {}", pair(a), pair(b), pair(to)),
            Segment::Close => f.write_str("Z"),
        })
    }
}

/// A length to a thousandth of a cell, which is written in few digits.
pub(super) fn short(length: f32) -> f32 {
    libm::roundf(length * 1000.0) / 1000.0 + 0.0
}
