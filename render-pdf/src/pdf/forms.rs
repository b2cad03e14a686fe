//! Paths as form objects, so that a grid's lines or a picture are stored once however often they are drawn.
//!
//! A path becomes a form when it is seen for the second time. Many, such as a Killer's cages, never are.

use std::collections::{BTreeMap, VecDeque};
use std::fmt;

use latin_core::{Path, Point, Segment};
use printpdf::{DictItem, ExternalStream, ExternalXObject, XObject, XObjectId};

/// How far a form's bounding box reaches from its origin. The box only clips, so one that holds any page will do.
const REACH: i64 = 14_400;

/// Paths this close, in points, are one form. Moving a path shifts its points by rounding, so equality won't do.
const TOLERANCE: f32 = 0.01;

/// How many of the latest forms with the same operators a path is compared with, and how many of the latest paths that
/// are no forms yet. Without a limit, the time for a book could grow as the square of its length.
const LOOK_BACK: usize = 64;

/// The operators of PDF that build and paint a path.
const MOVE: char = 'm';
const LINE: char = 'l';
const CURVE: char = 'c';
const CLOSE: char = 'h';
const STROKE: char = 'S';
const FILL: char = 'f';

#[derive(Clone, Copy)]
pub(super) enum Paint {
    Fill,
    Stroke,
}

/// The operators that draw a path from its start. `{}` writes them.
pub(super) enum Drawing {
    /// Those that use the form with this number.
    Form(usize),
    InPlace(String),
}

impl fmt::Display for Drawing {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        match self {
            Self::Form(number) => write!(f, "/{} Do ", form_id(*number).0),
            Self::InPlace(operators) => f.write_str(operators),
        }
    }
}

/// All the forms of a document. A form has no colour or pen of its own, and is drawn in the current ones.
#[derive(Default)]
pub(super) struct Forms {
    /// A form's number is its index.
    by_number: Vec<Form>,
    numbers_by_operators: BTreeMap<String, Vec<usize>>,
    /// The latest paths that have been seen just once, newest first.
    seen_once: VecDeque<Form>,
}

impl Forms {
    /// Where `path` starts, and how to draw it from there. None if it does not start with a move, as when it is empty.
    pub(super) fn drawing_of(&mut self, path: &Path, paint: Paint) -> Option<(Point, Drawing)> {
        let Some(&Segment::Move(origin)) = path.segments().first() else {
            return None;
        };

        let form = Form::new(path, origin, paint);
        if let Some(number) = self.find(&form) {
            return Some((origin, Drawing::Form(number)));
        }
        let is_same = |seen: &Form| seen.operators == form.operators && seen.is_near(&form);
        if self.seen_once.iter().any(is_same) {
            return Some((origin, Drawing::Form(self.add(form))));
        }

        let in_place = Drawing::InPlace(form.to_string());
        self.seen_once.truncate(LOOK_BACK);
        self.seen_once.push_front(form);
        Some((origin, in_place))
    }

    fn find(&self, form: &Form) -> Option<usize> {
        let numbers = self.numbers_by_operators.get(&form.operators)?;
        let mut latest = numbers.iter().copied().rev().take(LOOK_BACK);
        latest.find(|&number| self.by_number[number].is_near(form))
    }

    fn add(&mut self, form: Form) -> usize {
        let number = self.by_number.len();
        let alike = self.numbers_by_operators.entry(form.operators.clone());
        alike.or_default().push(number);
        self.by_number.push(form);
        number
    }

    pub(super) fn into_objects(self) -> impl Iterator<Item = (XObjectId, XObject)> {
        let numbered = self.by_number.into_iter().enumerate();
        numbered.map(|(number, form)| (form_id(number), form.to_object()))
    }
}

/// A path apart from its place on a page.
struct Form {
    /// One for each segment, and a last one that paints them.
    operators: String,
    /// The operands of them all, measured across and up from the start of the path.
    points: Vec<Point>,
}

impl Form {
    fn new(path: &Path, origin: Point, paint: Paint) -> Self {
        let mut operators = String::new();
        let mut points = Vec::new();
        for &segment in path.segments() {
            let (operator, operands): (char, &[Point]) = match segment {
                Segment::Move(to) => (MOVE, &[to]),
                Segment::Line(to) => (LINE, &[to]),
                Segment::Curve(first, second, to) => (CURVE, &[first, second, to]),
                Segment::Close => (CLOSE, &[]),
            };
            operators.push(operator);
            for (x, y) in operands {
                points.push((x - origin.0, origin.1 - y));
            }
        }
        operators.push(match paint {
            Paint::Fill => FILL,
            Paint::Stroke => STROKE,
        });
        Self { operators, points }
    }

    /// Whether `other`, which has the same operators, would print alike.
    fn is_near(&self, other: &Self) -> bool {
        let mut pairs = self.points.iter().zip(&other.points);
        pairs.all(|(a, b)| (a.0 - b.0).abs().max((a.1 - b.1).abs()) < TOLERANCE)
    }

    /// The object is written out by hand, because printpdf's own forms lack the bounding box that viewers require.
    fn to_object(&self) -> XObject {
        let bounding_box = [-REACH, -REACH, REACH, REACH].map(DictItem::Int);
        let stream = ExternalStream {
            dict: BTreeMap::from([
                ("Type".into(), DictItem::Name("XObject".into())),
                ("Subtype".into(), DictItem::Name("Form".into())),
                ("BBox".into(), DictItem::Array(bounding_box.into())),
            ]),
            content: self.to_string().into(),
            compress: true,
        };
        XObject::External(ExternalXObject {
            stream,
            width: None,
            height: None,
            dpi: None,
        })
    }
}

impl fmt::Display for Form {
    /// Writes the form's content: each operator on a line, after its operands.
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        let mut points = self.points.iter();
        for operator in self.operators.chars() {
            let operand_count = match operator {
                MOVE | LINE => 1,
                CURVE => 3,
                _ => 0,
            };
            for &(x, y) in points.by_ref().take(operand_count) {
                write!(f, "{} {} ", rounded(x), rounded(y))?;
            }
            writeln!(f, "{operator}")?;
        }
        Ok(())
    }
}

fn form_id(number: usize) -> XObjectId {
    XObjectId(format!("P{number}"))
}

/// A number to two decimal places. A hundredth of a point is finer than any printer, and is written in few digits.
pub(super) fn rounded(number: f32) -> f32 {
    // Adding zero turns a negative zero, which would be written as `-0`, into a plain one.
    (number * 100.0).round() / 100.0 + 0.0
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn a_path_that_repeats_is_stored_once_wherever_it_stands() {
        let mut forms = Forms::default();
        for index in 0..500_u16 {
            let centre = (f32::from(index) * 1.37, 700.1);
            forms.drawing_of(&Path::circle(centre, 3.005), Paint::Fill);
        }
        forms.drawing_of(&Path::circle((0.0, 0.0), 3.1), Paint::Fill);
        assert_eq!(forms.into_objects().count(), 1);
    }
}
