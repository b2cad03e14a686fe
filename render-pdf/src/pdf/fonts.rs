//! The two fonts of a pack.

use std::sync::OnceLock;

use super::font::Font;
use crate::error::PackError;
use crate::page::Weight;

#[derive(Clone, Debug)]
pub(crate) struct Fonts {
    pub(crate) regular: Font,
    pub(crate) bold: Font,
}

impl Fonts {
    /// Noto Sans, which is parsed on first use and then shared.
    pub(crate) fn built_in() -> Result<Self, PackError> {
        static FONTS: OnceLock<Fonts> = OnceLock::new();

        if let Some(fonts) = FONTS.get() {
            return Ok(fonts.clone());
        }
        let regular = Font::new(include_bytes!("../../fonts/NotoSans-Regular.ttf"))?;
        let bold = Font::new(include_bytes!("../../fonts/NotoSans-Bold.ttf"))?;
        Ok(FONTS.get_or_init(|| Self { regular, bold }).clone())
    }

    /// The fonts to print with: the pack's `own` if it has any, and else Noto Sans.
    pub(crate) fn chosen(own: Option<&Self>) -> Result<Self, PackError> {
        match own {
            Some(own) => Ok(Self {
                regular: own.regular.clone(),
                bold: own.bold.to_bold()?,
            }),
            None => Self::built_in(),
        }
    }

    pub(crate) const fn of_weight(&self, weight: Weight) -> &Font {
        match weight {
            Weight::Regular => &self.regular,
            Weight::Bold => &self.bold,
        }
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn a_variable_font_is_set_at_regular_and_bold_weight() {
        // This font has one character, whose width in thousandths is the weight. Its default weight is 100.
        let font = Font::new(include_bytes!("../../tests/variable.ttf")).unwrap();
        let own = Fonts {
            regular: font.clone(),
            bold: font,
        };

        let fonts = Fonts::chosen(Some(&own)).unwrap();
        assert_eq!(fonts.regular.advance('1'), Some(0.4));
        assert_eq!(fonts.bold.advance('1'), Some(0.7));
    }
}
