//! A font: measuring its characters, and cutting it down to those that are used.

use std::collections::BTreeSet;
use std::fmt;
use std::sync::Arc;

use latin_core::Path;
use printpdf::ParsedFont;

use super::font_file::{Embedding, FontFile};
use crate::error::PackError;
use crate::page::Weight;

/// The glyph that stands for a character that a font lacks. Every font has it, and every subset must.
const MISSING_GLYPH: u16 = 0;

/// A TrueType or OpenType font. A pack embeds only the characters that it uses, where the font allows that.
///
/// A variable font is set at regular weight as a pack's first font, and at bold weight as its second.
#[derive(Clone)]
pub struct Font {
    face: Arc<ParsedFont>,
    /// The file of a variable font, from which another weight can be taken.
    variable_file: Option<Arc<[u8]>>,
    embedding: Embedding,
    /// The [advances](Self::advance) of the ASCII characters. Nearly all that a pack measures is one of those.
    ascii_advances: Arc<[Option<f32>]>,
}

impl Font {
    /// Reads a font file, or the first font of a collection.
    ///
    /// # Errors
    /// The bytes are no font, or the font forbids embedding.
    pub fn new(file: &[u8]) -> Result<Self, PackError> {
        let font_file = FontFile(file);
        let embedding = font_file.embedding()?;
        if embedding == Embedding::Forbidden {
            return Err(PackError::FontNotEmbeddable);
        }

        if font_file.is_variable()? {
            Ok(Self::of_face(
                font_file.at_weight(Weight::Regular)?,
                Some(file.into()),
                embedding,
            ))
        } else {
            Ok(Self::of_face(font_file.parse()?, None, embedding))
        }
    }

    fn of_face(face: ParsedFont, variable_file: Option<Arc<[u8]>>, embedding: Embedding) -> Self {
        let mut font = Self {
            face: Arc::new(face),
            variable_file,
            embedding,
            ascii_advances: Arc::default(),
        };
        font.ascii_advances = ('\0'..='\x7f').map(|letter| font.advance(letter)).collect();
        font
    }

    /// The bold weight of a variable font. Any other font stays as it is.
    pub(super) fn to_bold(&self) -> Result<Self, PackError> {
        let Some(file) = &self.variable_file else {
            return Ok(self.clone());
        };
        let face = FontFile(file).at_weight(Weight::Bold)?;
        Ok(Self::of_face(face, Some(Arc::clone(file)), self.embedding))
    }

    /// The width of `letter` as a share of the font size, if the font has it.
    pub(crate) fn advance(&self, letter: char) -> Option<f32> {
        if let Some(&advance) = self.ascii_advances.get(letter as usize) {
            return advance;
        }
        let units = self.face.get_glyph_width(self.glyph(letter)?)?;
        Some(f32::from(units) / f32::from(self.face.units_per_em))
    }

    /// The outline of `letter` at a font size of 1, with the start of its baseline at the origin.
    pub(crate) fn outline(&self, letter: char) -> Result<Path, PackError> {
        let glyph = self
            .glyph(letter)
            .ok_or(PackError::MissingCharacter(letter))?;
        let outline = FontFile(&self.face.original_bytes).outline(glyph)?;
        Ok(outline.placed((0.0, 0.0), 1.0 / f32::from(self.face.units_per_em)))
    }

    /// A control character counts as missing, even if the font maps it to a glyph.
    fn glyph(&self, letter: char) -> Option<u16> {
        if letter.is_control() {
            return None;
        }
        let glyph = self.face.lookup_glyph_index(letter.into())?;
        (glyph != MISSING_GLYPH).then_some(glyph)
    }

    /// The font with `letters` alone, or with all its glyphs if it may not be cut.
    ///
    /// The cutting is done here because printpdf does none without its feature `text_layout`.
    pub(super) fn to_embed(&self, letters: &BTreeSet<char>) -> Result<ParsedFont, PackError> {
        let file = FontFile(&self.face.original_bytes);

        let mut glyphs = BTreeSet::new();
        if self.embedding == Embedding::OnlyWhole {
            glyphs.extend(0..file.glyph_count()?);
        } else {
            glyphs.insert(MISSING_GLYPH);
            glyphs.extend(letters.iter().filter_map(|&letter| self.glyph(letter)));
        }
        file.subset(&Vec::from_iter(glyphs))
    }
}

impl fmt::Debug for Font {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.debug_struct("Font")
            .field("name", &self.face.font_name)
            .finish_non_exhaustive()
    }
}

#[cfg(test)]
mod tests {
    use super::super::font_file::FS_TYPE_OFFSET;
    use super::*;

    const NOTO_SANS: &[u8] = include_bytes!("../../fonts/NotoSans-Regular.ttf");

    /// Where a table of Noto Sans starts. Its entry in the directory has its tag, a checksum, and then this offset.
    fn table_start(tag: [u8; 4]) -> usize {
        let entry = NOTO_SANS.windows(4).position(|bytes| bytes == tag).unwrap();
        let offset = NOTO_SANS[entry + 8..][..4].try_into().unwrap();
        u32::from_be_bytes(offset) as usize
    }

    fn overwrite(file: &mut [u8], start: usize, words: &[u16]) {
        let bytes: Vec<u8> = words.iter().flat_map(|word| word.to_be_bytes()).collect();
        file[start..][..bytes.len()].copy_from_slice(&bytes);
    }

    /// Cuts down a font whose first outline is one contour, with `words` after its bounding box.
    fn cut_with_outline(words: &[u16]) -> Result<ParsedFont, PackError> {
        let mut file = NOTO_SANS.to_vec();

        // An outline is parsed, not just copied, only if it seems to run past the end of its table.
        let end_of_first_outline = table_start(*b"loca") + 2;
        overwrite(&mut file, end_of_first_outline, &[u16::MAX]);

        // An outline has two bytes for its number of contours, and eight for its bounding box.
        let outline = table_start(*b"glyf");
        overwrite(&mut file, outline, &[1]);
        overwrite(&mut file, outline + 10, words);
        Font::new(&file)?.to_embed(&['1'].into())
    }

    fn with_embedding_flags(flags: u16) -> Result<Font, PackError> {
        let mut file = NOTO_SANS.to_vec();
        overwrite(&mut file, table_start(*b"OS/2") + FS_TYPE_OFFSET, &[flags]);
        Font::new(&file)
    }

    /// How many glyphs are embedded to print one character.
    fn embedded_glyphs(flags: u16) -> u16 {
        let font = with_embedding_flags(flags).unwrap();
        let embedded = font.to_embed(&['1'].into()).unwrap();
        FontFile(&embedded.original_bytes).glyph_count().unwrap()
    }

    #[test]
    fn a_font_that_is_restricted_or_allows_only_bitmaps_is_refused() {
        for flags in [0x0002, 0x0200, 0x0208] {
            let font = with_embedding_flags(flags);
            assert!(matches!(font, Err(PackError::FontNotEmbeddable)));
        }
    }

    #[test]
    fn a_font_is_cut_down_unless_it_forbids_subsetting() {
        for flags in [0, 0x0004, 0x0008, 0x0006] {
            assert_eq!(embedded_glyphs(flags), 2);
        }
        let all_glyphs = FontFile(NOTO_SANS).glyph_count().unwrap();
        assert_eq!(embedded_glyphs(0x0100), all_glyphs);
    }

    #[test]
    fn an_outline_with_too_many_points_is_no_panic() {
        let cut = cut_with_outline(&[u16::MAX]);
        assert!(matches!(cut, Ok(_) | Err(PackError::Font(_))));
    }

    #[test]
    fn an_outline_that_overflows_is_an_error() {
        // Two points and no instructions. Each point is as far to the right of the last as can be.
        let cut = cut_with_outline(&[1, 0, 0x0101, 0x7fff, 0x7fff, 0, 0]);
        assert!(matches!(cut, Err(PackError::Font(_))));
    }
}
