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
        let name = text.trim().to_ascii_lowercase();
        // Print dialogues say "US Letter" and "DIN A4".
        let country = name.strip_prefix("us").or(name.strip_prefix("din"));
        let name = country.unwrap_or(&name).trim_start_matches([' ', '-', '_']);
        let size = match name {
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

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn a_paper_is_read_as_people_write_its_name() {
        for name in ["letter", "Letter ", "US Letter", "us-letter", "USLetter"] {
            assert_eq!(name.parse(), Ok(Paper::LETTER), "{name}");
        }
        assert_eq!("DIN A4".parse(), Ok(Paper::A4));
        assert_eq!(" US Legal".parse::<Paper>(), "8.5 x 14 in".parse());
        assert!("us".parse::<Paper>().is_err());
    }
}
