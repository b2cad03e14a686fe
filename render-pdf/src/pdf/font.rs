//! Fonts: measuring, and cutting down to the characters that are used.

use std::collections::BTreeSet;
use std::error::Error;
use std::fmt;
use std::panic::{AssertUnwindSafe, catch_unwind};
use std::sync::{Arc, OnceLock};

use allsorts::binary::read::ReadScope;
use allsorts::font_data::FontData;
use allsorts::subset::{CmapTarget, SubsetProfile, subset};
use printpdf::ParsedFont;

use crate::error::PackError;

/// A TrueType or OpenType font. A pack embeds only the characters that it uses.
#[derive(Clone)]
pub struct Font(Arc<ParsedFont>);

impl Font {
    /// Reads a font file, or the first font of a collection.
    ///
    /// # Errors
    /// The bytes are no font.
    pub fn new(file: &[u8]) -> Result<Self, PackError> {
        parse(file).map(|font| Self(Arc::new(font)))
    }

    /// The width of `letter` as a share of the font size; none if the font lacks it.
    pub(crate) fn advance(&self, letter: char) -> Option<f32> {
        Some(f32::from(self.0.get_glyph_width(self.glyph(letter)?)?) / f32::from(self.0.units_per_em))
    }

    fn glyph(&self, letter: char) -> Option<u16> {
        self.0.lookup_glyph_index(letter.into()).filter(|&glyph| glyph != 0 && !letter.is_control())
    }

    /// The font with `letters` alone. Without its layout feature, printpdf would embed it whole.
    pub(super) fn cut_to(&self, letters: &BTreeSet<char>) -> Result<ParsedFont, PackError> {
        let glyphs: BTreeSet<u16> =
            letters.iter().filter_map(|&letter| self.glyph(letter)).chain([0]).collect();
        let cut = || -> Result<Vec<u8>, Box<dyn Error>> {
            let tables = ReadScope::new(&self.0.original_bytes).read::<FontData<'_>>()?.table_provider(0)?;
            Ok(subset(&tables, &Vec::from_iter(glyphs), &SubsetProfile::Pdf, CmapTarget::Unicode)?)
        };
        parse(&guarded(cut)?.map_err(|fault| PackError::Font(fault.to_string()))?)
    }
}

fn parse(file: &[u8]) -> Result<ParsedFont, PackError> {
    let font = guarded(|| ParsedFont::from_bytes(file, 0, &mut Vec::new()))?;
    font.filter(|font| font.units_per_em > 0).ok_or_else(unreadable)
}

/// Where overflow is checked, allsorts panics on some damaged outlines.
fn guarded<T>(read: impl FnOnce() -> T) -> Result<T, PackError> {
    catch_unwind(AssertUnwindSafe(read)).map_err(|_| unreadable())
}

fn unreadable() -> PackError {
    PackError::Font("its tables can't be read".into())
}

impl fmt::Debug for Font {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.debug_struct("Font").field("name", &self.0.font_name).finish_non_exhaustive()
    }
}

#[derive(Clone, Debug)]
pub(crate) struct Fonts {
    pub(crate) regular: Font,
    pub(crate) bold: Font,
}

impl Fonts {
    pub(crate) fn built_in() -> Result<Self, PackError> {
        static FONTS: OnceLock<Fonts> = OnceLock::new();
        if let Some(fonts) = FONTS.get() {
            return Ok(fonts.clone());
        }
        let regular = Font::new(include_bytes!("../../fonts/NotoSans-Regular.ttf"))?;
        let bold = Font::new(include_bytes!("../../fonts/NotoSans-Bold.ttf"))?;
        Ok(FONTS.get_or_init(|| Self { regular, bold }).clone())
    }

    pub(crate) const fn of_weight(&self, is_bold: bool) -> &Font {
        if is_bold { &self.bold } else { &self.regular }
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    /// Cuts down a font whose first outline is one contour, with `words` after its bounding box.
    fn cut_with_outline(words: &[u16]) -> Result<ParsedFont, PackError> {
        let mut file = include_bytes!("../../fonts/NotoSans-Regular.ttf").to_vec();
        let [glyph, offsets] = [b"glyf", b"loca"].map(|table| {
            let entry = file.windows(4).position(|tag| tag == table).unwrap();
            u32::from_be_bytes(file[entry + 8..][..4].try_into().unwrap()) as usize
        });
        // An outline is parsed, not just copied, only if it seems to run past the end of its table.
        file[offsets + 2..][..2].fill(0xff);
        let bytes: Vec<u8> = words.iter().flat_map(|word| word.to_be_bytes()).collect();
        file[glyph..][..2].copy_from_slice(&[0, 1]);
        file[glyph + 10..][..bytes.len()].copy_from_slice(&bytes);
        Font::new(&file)?.cut_to(&['1'].into())
    }

    #[test]
    fn an_outline_with_too_many_points_is_no_panic() {
        assert!(matches!(cut_with_outline(&[u16::MAX]), Ok(_) | Err(PackError::Font(_))));
    }

    #[test]
    fn an_outline_that_overflows_is_an_error() {
        // Two points and no instructions. Each point is as far to the right of the last as can be.
        let cut = cut_with_outline(&[1, 0, 0x0101, 0x7fff, 0x7fff, 0, 0]);
        assert!(matches!(cut, Err(PackError::Font(_))));
    }
}
