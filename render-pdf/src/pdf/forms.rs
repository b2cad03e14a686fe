//! Paths as forms, so that a grid's lines or a picture are stored once however often they are drawn.

use std::collections::BTreeMap;
use std::fmt::Write;

use latin_core::{Path, Point, Segment};
use printpdf::{DictItem, ExternalStream, ExternalXObject, XObject, XObjectId};

/// A form's box only clips it, so one that holds any page will do.
const REACH: i64 = 14_400;

/// The number of each form, by its operators.
#[derive(Default)]
pub(super) struct Forms(BTreeMap<String, usize>);

impl Forms {
    /// The form that draws `path` in the current colour and pen, and the point of the page that is its origin.
    pub(super) fn of(&mut self, path: &Path, is_stroked: bool) -> Option<(XObjectId, Point)> {
        let &Segment::Move(origin) = path.segments().first()? else { return None };
        let mut operators = String::new();
        for segment in path.segments() {
            let (points, operator): (&[Point], char) = match *segment {
                Segment::Move(to) => (&[to], 'm'),
                Segment::Line(to) => (&[to], 'l'),
                Segment::Curve(first, second, to) => (&[first, second, to], 'c'),
                Segment::Close => (&[], 'h'),
            };
            for (x, y) in points {
                write!(operators, "{} {} ", rounded(x - origin.0), rounded(origin.1 - y)).ok()?;
            }
            operators.extend([operator, '\n']);
        }
        operators.push(if is_stroked { 'S' } else { 'f' });
        let next = self.0.len();
        Some((id(*self.0.entry(operators).or_insert(next)), origin))
    }

    /// They are written out by hand, because printpdf's own forms lack the box that viewers require.
    pub(super) fn into_objects(self) -> impl Iterator<Item = (XObjectId, XObject)> {
        self.0.into_iter().map(|(operators, number)| {
            let dict = BTreeMap::from([
                ("Type".into(), DictItem::Name("XObject".into())),
                ("Subtype".into(), DictItem::Name("Form".into())),
                ("BBox".into(), DictItem::Array([-REACH, -REACH, REACH, REACH].map(DictItem::Int).into())),
            ]);
            let stream = ExternalStream { dict, content: operators.into(), compress: true };
            (id(number), XObject::External(ExternalXObject { stream, width: None, height: None, dpi: None }))
        })
    }
}

fn id(number: usize) -> XObjectId {
    XObjectId(format!("P{number}"))
}

/// A hundredth of a point is finer than any printer, and is written in few digits.
pub(super) fn rounded(length: f32) -> f32 {
    (length * 100.0).round() / 100.0 + 0.0
}
