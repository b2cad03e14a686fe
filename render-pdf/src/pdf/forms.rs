//! Paths as forms, so that a grid's lines or a picture are stored once however often they are drawn.

use std::collections::BTreeMap;
use std::fmt::Write;

use latin_core::{Path, Point, Segment};
use printpdf::{DictItem, ExternalStream, ExternalXObject, XObject, XObjectId};

/// A form's box only clips it, so one that holds any page will do.
const REACH: i64 = 14_400;

/// Paths this close, in points, are one form. Moving a path shifts its points by rounding, so equality won't do.
const TOLERANCE: f32 = 0.01;

/// How many of the latest forms with the same operators are compared, so that time stays in line with pages.
const LOOK_BACK: usize = 64;

#[derive(Default)]
pub(super) struct Forms {
    /// The points and the number of each form, by its operators alone.
    known: BTreeMap<String, Vec<(Vec<Point>, usize)>>,
    contents: Vec<String>,
}

impl Forms {
    /// The form that draws `path` in the current colour and pen, and the point of the page that is its origin.
    pub(super) fn of(&mut self, path: &Path, is_stroked: bool) -> Option<(XObjectId, Point)> {
        let &Segment::Move(origin) = path.segments().first()? else {
            return None;
        };
        let (mut operators, mut points) = (String::new(), Vec::new());
        for segment in path.segments() {
            let (operands, operator): (&[Point], char) = match *segment {
                Segment::Move(to) => (&[to], 'm'),
                Segment::Line(to) => (&[to], 'l'),
                Segment::Curve(first, second, to) => (&[first, second, to], 'c'),
                Segment::Close => (&[], 'h'),
            };
            points.extend(operands.iter().map(|(x, y)| (x - origin.0, origin.1 - y)));
            operators.push(operator);
        }
        operators.push(if is_stroked { 'S' } else { 'f' });

        let is_near =
            |(a, b): (&Point, &Point)| (a.0 - b.0).abs().max((a.1 - b.1).abs()) < TOLERANCE;
        let mut latest = self
            .known
            .get(&operators)
            .into_iter()
            .flatten()
            .rev()
            .take(LOOK_BACK);
        if let Some(&(_, number)) = latest.find(|(known, _)| known.iter().zip(&points).all(is_near))
        {
            return Some((id(number), origin));
        }
        let number = self.contents.len();
        self.contents.push(content(&operators, &points)?);
        self.known
            .entry(operators)
            .or_default()
            .push((points, number));
        Some((id(number), origin))
    }

    /// They are written out by hand, because printpdf's own forms lack the box that viewers require.
    pub(super) fn into_objects(self) -> impl Iterator<Item = (XObjectId, XObject)> {
        self.contents
            .into_iter()
            .enumerate()
            .map(|(number, content)| {
                let dict = BTreeMap::from([
                    ("Type".into(), DictItem::Name("XObject".into())),
                    ("Subtype".into(), DictItem::Name("Form".into())),
                    (
                        "BBox".into(),
                        DictItem::Array([-REACH, -REACH, REACH, REACH].map(DictItem::Int).into()),
                    ),
                ]);
                let stream = ExternalStream {
                    dict,
                    content: content.into(),
                    compress: true,
                };
                (
                    id(number),
                    XObject::External(ExternalXObject {
                        stream,
                        width: None,
                        height: None,
                        dpi: None,
                    }),
                )
            })
    }
}

fn content(operators: &str, points: &[Point]) -> Option<String> {
    let (mut content, mut points) = (String::new(), points.iter());
    for operator in operators.chars() {
        let count = match operator {
            'm' | 'l' => 1,
            'c' => 3,
            _ => 0,
        };
        for &(x, y) in points.by_ref().take(count) {
            write!(content, "{} {} ", rounded(x), rounded(y)).ok()?;
        }
        content.extend([operator, '\n']);
    }
    Some(content)
}

fn id(number: usize) -> XObjectId {
    XObjectId(format!("P{number}"))
}

/// A hundredth of a point is finer than any printer, and is written in few digits.
pub(super) fn rounded(length: f32) -> f32 {
    (length * 100.0).round() / 100.0 + 0.0
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn a_path_is_stored_once_wherever_it_stands() {
        let mut forms = Forms::default();
        for step in 0..500_u16 {
            forms.of(&Path::circle((f32::from(step) * 1.37, 700.1), 3.005), false);
        }
        forms.of(&Path::circle((0.0, 0.0), 3.1), false);
        assert_eq!(forms.into_objects().count(), 2);
    }
}
