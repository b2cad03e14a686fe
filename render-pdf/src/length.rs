//! Lengths on paper.

use std::str::FromStr;

use latin_core::NameError;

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

    pub(crate) fn is_sound(self) -> bool {
        self.0.is_finite() && self.0 >= 0.0
    }

    /// The lengths in `text`, such as `6x9in`: numbers with an `x` between them, and then one unit.
    pub(crate) fn parse_each(text: &str) -> Option<Vec<Self>> {
        let text = text.trim().to_ascii_lowercase();
        let (numbers, scale) = UNITS
            .iter()
            .find_map(|&(unit, scale)| Some((text.strip_suffix(unit)?, scale)))?;
        let length = |number: &str| {
            Some(Self(number.trim().parse::<f32>().ok()? * scale)).filter(|it| it.is_sound())
        };
        numbers.split(['x', '×']).map(length).collect()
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
