//! A glyph's outline as a path.

use allsorts::outline::OutlineSink;
use allsorts::pathfinder_geometry::line_segment::LineSegment2F;
use allsorts::pathfinder_geometry::vector::Vector2F;
use latin_core::{Path, Point, Segment};

/// Collects an outline in the font's own units, with heights measured down as on a page.
#[derive(Default)]
pub(super) struct Outline {
    segments: Vec<Segment>,
    pen: Vector2F,
}

impl Outline {
    pub(super) fn into_path(self) -> Path {
        self.segments.into_iter().collect()
    }

    fn add(&mut self, segment: Segment, end: Vector2F) {
        self.segments.push(segment);
        self.pen = end;
    }
}

fn flipped(point: Vector2F) -> Point {
    (point.x(), -point.y())
}

impl OutlineSink for Outline {
    fn move_to(&mut self, to: Vector2F) {
        self.add(Segment::Move(flipped(to)), to);
    }

    fn line_to(&mut self, to: Vector2F) {
        self.add(Segment::Line(flipped(to)), to);
    }

    /// The same curve as a cubic has its control points two thirds of the way from each end to this one.
    fn quadratic_curve_to(&mut self, control: Vector2F, to: Vector2F) {
        let [first, second] = [self.pen, to].map(|end| end.lerp(control, 2.0 / 3.0));
        self.cubic_curve_to(LineSegment2F::new(first, second), to);
    }

    fn cubic_curve_to(&mut self, controls: LineSegment2F, to: Vector2F) {
        let (first, second) = (flipped(controls.from()), flipped(controls.to()));
        self.add(Segment::Curve(first, second, flipped(to)), to);
    }

    fn close(&mut self) {
        self.segments.push(Segment::Close);
    }
}
