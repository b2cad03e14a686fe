//! Lengths on paper.

use std::str::FromStr;

use latin_core::NameError;

/// Each unit that is read, and the number of points in it.
const UNITS: [(&str, f32); 4] = [
    ("mm", 72.0 / 25.4),
    ("cm", 72.0 / 2.54),
    ("in", 72.0),
    ("pt", 1.0),
];

/// A length on paper. [`str::parse`] reads `12mm`, `1.5cm`, `0.5in` and `36pt`.
#[derive(Clone, Copy, Debug, Default, PartialEq, PartialOrd)]
pub struct Length(f32);

impl Length {
    /// The greatest width or height that PDF allows a page.
    pub(crate) const LARGEST_PAGE: Self = Self::inches(200.0);

    /// A length in points, of which an inch has 72.
    pub const fn points(points: f32) -> Self {
        Self(points)
    }

    /// A length in millimetres.
    pub const fn millimetres(millimetres: f32) -> Self {
        Self(millimetres * 72.0 / 25.4)
    }

    /// A length in inches.
    pub const fn inches(inches: f32) -> Self {
        Self(inches * 72.0)
    }

    /// The length in points.
    pub const fn to_points(self) -> f32 {
        self.0
    }

    /// The length in millimetres.
    pub const fn to_millimetres(self) -> f32 {
        self.0 * 25.4 / 72.0
    }

    pub(crate) fn is_valid(self) -> bool {
        self.0.is_finite() && self.0 >= 0.0
    }

    /// The lengths in `text`, such as `6x9in`: numbers with an `x` between them, and then one unit.
    pub(crate) fn parse_each(text: &str) -> Option<Vec<Self>> {
        let text = text.trim().to_ascii_lowercase();
        let (unit, points_in_unit) = UNITS.into_iter().find(|(unit, _)| text.ends_with(unit))?;

        let mut lengths = Vec::new();
        for number in text.strip_suffix(unit)?.split(['x', '×']) {
            let number: f32 = number.trim().parse().ok()?;
            let length = Self::points(number * points_in_unit);
            if !length.is_valid() {
                return None;
            }
            lengths.push(length);
        }
        Some(lengths)
    }
}

impl FromStr for Length {
    type Err = NameError;

    fn from_str(text: &str) -> Result<Self, NameError> {
        match Self::parse_each(text).as_deref() {
            Some(&[length]) => Ok(length),
            _ => Err(NameError::new(
                text,
                "a length, such as 12mm, 0.5in or 36pt",
            )),
        }
    }
}
