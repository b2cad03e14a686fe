//! Page sizes.

use std::str::FromStr;

use latin_core::NameError;

use crate::length::Length;

/// The size of a page. [`str::parse`] reads `a3`, `a4`, `a5`, `letter`, `legal`, and sizes such as `6x9in`.
#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Paper {
    width: Length,
    height: Length,
}

impl Paper {
    /// 210 by 297 mm.
    pub const A4: Self = Self::new(Length::millimetres(210.0), Length::millimetres(297.0));
    /// 148 by 210 mm.
    pub const A5: Self = Self::new(Length::millimetres(148.0), Length::millimetres(210.0));
    /// 8.5 by 11 inches.
    pub const LETTER: Self = Self::new(Length::inches(8.5), Length::inches(11.0));

    /// A page of any size.
    pub const fn new(width: Length, height: Length) -> Self {
        Self { width, height }
    }

    /// The width.
    pub const fn width(self) -> Length {
        self.width
    }

    /// The height.
    pub const fn height(self) -> Length {
        self.height
    }
}

impl FromStr for Paper {
    type Err = NameError;

    fn from_str(text: &str) -> Result<Self, NameError> {
        let size = match text.to_ascii_lowercase().as_str() {
            "a4" => return Ok(Self::A4),
            "a5" => return Ok(Self::A5),
            "letter" => return Ok(Self::LETTER),
            "a3" => "297x420mm",
            "legal" => "8.5x14in",
            _ => text,
        };
        match Length::parse_each(size).as_deref() {
            Some(&[width, height]) => Ok(Self::new(width, height)),
            _ => Err(NameError::new(
                text,
                "a paper: a3, a4, a5, letter, legal, or a size such as 6x9in or 148x210mm",
            )),
        }
    }
}
