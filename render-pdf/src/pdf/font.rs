//! Fonts: measuring, and cutting down to the characters that are used.

use std::collections::BTreeSet;
use std::error::Error;
use std::fmt;
use std::panic::{AssertUnwindSafe, catch_unwind};
use std::sync::{Arc, OnceLock};

use allsorts::binary::read::ReadScope;
use allsorts::error::ParseError;
use allsorts::font_data::{DynamicFontTableProvider, FontData};
use allsorts::subset::{CmapTarget, SubsetProfile, subset};
use allsorts::tables::variable_fonts::fvar::FvarTable;
use allsorts::tables::{Fixed, FontTableProvider, MaxpTable};
use allsorts::{tag, variations};
use printpdf::ParsedFont;

use crate::error::PackError;

/// Weights on the scale that all variable fonts share.
const REGULAR: i32 = 400;
const BOLD: i32 = 700;

/// A TrueType or OpenType font. A pack embeds only the characters that it uses, where the font allows that.
///
/// A variable font is set at regular weight as a pack's first font, and at bold weight as its second.
#[derive(Clone)]
pub struct Font {
    face: Arc<ParsedFont>,
    /// The file of a variable font, from which another weight can be taken.
    variable: Option<Arc<[u8]>>,
    embedding: Embedding,
}

/// What a font's maker allows a document to hold of it.
#[derive(Clone, Copy, PartialEq, Eq)]
enum Embedding {
    Subset,
    OnlyWhole,
    Forbidden,
}

impl Embedding {
    /// Reads the field `fsType` of the `OS/2` table. A font without that table sets no limit.
    fn of(tables: &impl FontTableProvider) -> Result<Self, Box<dyn Error>> {
        const RESTRICTED: u16 = 0x0002;
        const PRINT_OR_EDIT: u16 = 0x000c;
        const NO_SUBSETTING: u16 = 0x0100;
        const BITMAPS_ONLY: u16 = 0x0200;

        let Some(table) = tables.table_data(tag::OS_2)? else {
            return Ok(Self::Subset);
        };
        let flags = ReadScope::new(&table)
            .offset(8)
            .ctxt()
            .read_u16be()
            .map_err(ParseError::from)?;
        // Older fonts may set several permissions, of which the most generous holds.
        let is_restricted = flags & RESTRICTED != 0 && flags & PRINT_OR_EDIT == 0;
        Ok(if is_restricted || flags & BITMAPS_ONLY != 0 {
            Self::Forbidden
        } else if flags & NO_SUBSETTING != 0 {
            Self::OnlyWhole
        } else {
            Self::Subset
        })
    }
}

impl Font {
    /// Reads a font file, or the first font of a collection.
    ///
    /// # Errors
    /// The bytes are no font, or the font forbids embedding.
    pub fn new(file: &[u8]) -> Result<Self, PackError> {
        let embedding = with_tables(file, Embedding::of).map_err(|_| unreadable())?;
        if embedding == Embedding::Forbidden {
            return Err(PackError::FontNotEmbeddable);
        }
        if with_tables(file, |tables| Ok(tables.has_table(tag::FVAR)))? {
            let face = Arc::new(instance(file, REGULAR)?);
            return Ok(Self {
                face,
                variable: Some(file.into()),
                embedding,
            });
        }
        Ok(Self {
            face: Arc::new(parse(file)?),
            variable: None,
            embedding,
        })
    }

    /// The bold weight of a variable font. Any other font stays as it is.
    fn to_bold(&self) -> Result<Self, PackError> {
        let Some(file) = &self.variable else {
            return Ok(self.clone());
        };
        Ok(Self {
            face: Arc::new(instance(file, BOLD)?),
            ..self.clone()
        })
    }

    /// The width of `letter` as a share of the font size; none if the font lacks it.
    pub(crate) fn advance(&self, letter: char) -> Option<f32> {
        Some(
            f32::from(self.face.get_glyph_width(self.glyph(letter)?)?)
                / f32::from(self.face.units_per_em),
        )
    }

    fn glyph(&self, letter: char) -> Option<u16> {
        self.face
            .lookup_glyph_index(letter.into())
            .filter(|&glyph| glyph != 0 && !letter.is_control())
    }

    /// The font with `letters` alone, if it may be cut. Without its layout feature, printpdf would embed it whole.
    pub(super) fn to_embed(&self, letters: &BTreeSet<char>) -> Result<ParsedFont, PackError> {
        let cut = with_tables(&self.face.original_bytes, |tables| {
            let glyphs: BTreeSet<u16> = match self.embedding {
                Embedding::OnlyWhole => (0..glyph_count(tables)?).collect(),
                _ => letters
                    .iter()
                    .filter_map(|&letter| self.glyph(letter))
                    .chain([0])
                    .collect(),
            };
            Ok(subset(
                tables,
                &Vec::from_iter(glyphs),
                &SubsetProfile::Pdf,
                CmapTarget::Unicode,
            )?)
        });
        parse(&cut?)
    }
}

fn glyph_count(tables: &impl FontTableProvider) -> Result<u16, Box<dyn Error>> {
    Ok(ReadScope::new(&tables.read_table_data(tag::MAXP)?)
        .read::<MaxpTable>()?
        .num_glyphs)
}

/// The variable font in `file` at the nearest weight that it has. Its own default may be as light as a hairline.
fn instance(file: &[u8], weight: i32) -> Result<ParsedFont, PackError> {
    let fixed = with_tables(file, |tables| {
        let axes = tables.read_table_data(tag::FVAR)?;
        let mut coordinates = Vec::new();
        for axis in ReadScope::new(&axes).read::<FvarTable<'_>>()?.axes() {
            let wanted = if axis.axis_tag == tag::WGHT {
                Fixed::from(weight)
            } else {
                axis.default_value
            };
            coordinates.push(wanted.max(axis.min_value).min(axis.max_value));
        }
        let (fixed, _) = variations::instance(tables, &coordinates)?;
        Ok(fixed)
    });
    fixed
        .and_then(|fixed| parse(&fixed))
        .map_err(|_| PackError::VariableFont)
}

/// Runs `read` on the tables of the first font in `file`.
fn with_tables<'a, T>(
    file: &'a [u8],
    read: impl FnOnce(&DynamicFontTableProvider<'a>) -> Result<T, Box<dyn Error>>,
) -> Result<T, PackError> {
    let outcome = guarded(|| {
        read(
            &ReadScope::new(file)
                .read::<FontData<'_>>()?
                .table_provider(0)?,
        )
    })?;
    outcome.map_err(|fault| PackError::Font(fault.to_string()))
}

fn parse(file: &[u8]) -> Result<ParsedFont, PackError> {
    let font = guarded(|| ParsedFont::from_bytes(file, 0, &mut Vec::new()))?;
    font.filter(|font| font.units_per_em > 0)
        .ok_or_else(unreadable)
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
        f.debug_struct("Font")
            .field("name", &self.face.font_name)
            .finish_non_exhaustive()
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

    /// The pack's own fonts if it has any, and else Noto Sans.
    pub(crate) fn chosen(own: Option<&Self>) -> Result<Self, PackError> {
        match own {
            Some(own) => Ok(Self {
                regular: own.regular.clone(),
                bold: own.bold.to_bold()?,
            }),
            None => Self::built_in(),
        }
    }

    pub(crate) const fn of_weight(&self, is_bold: bool) -> &Font {
        if is_bold { &self.bold } else { &self.regular }
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    fn table_start(file: &[u8], table: [u8; 4]) -> usize {
        let entry = file.windows(4).position(|tag| tag == table).unwrap();
        u32::from_be_bytes(file[entry + 8..][..4].try_into().unwrap()) as usize
    }

    /// Cuts down a font whose first outline is one contour, with `words` after its bounding box.
    fn cut_with_outline(words: &[u16]) -> Result<ParsedFont, PackError> {
        let mut file = include_bytes!("../../fonts/NotoSans-Regular.ttf").to_vec();
        let [glyph, offsets] = [*b"glyf", *b"loca"].map(|table| table_start(&file, table));
        // An outline is parsed, not just copied, only if it seems to run past the end of its table.
        file[offsets + 2..][..2].fill(0xff);
        let bytes: Vec<u8> = words.iter().flat_map(|word| word.to_be_bytes()).collect();
        file[glyph..][..2].copy_from_slice(&[0, 1]);
        file[glyph + 10..][..bytes.len()].copy_from_slice(&bytes);
        Font::new(&file)?.to_embed(&['1'].into())
    }

    fn with_embedding_flags(flags: u16) -> Result<Font, PackError> {
        let mut file = include_bytes!("../../fonts/NotoSans-Regular.ttf").to_vec();
        let at = table_start(&file, *b"OS/2") + 8;
        file[at..][..2].copy_from_slice(&flags.to_be_bytes());
        Font::new(&file)
    }

    #[test]
    fn a_font_is_embedded_only_as_its_maker_allows() {
        for forbidden in [0x0002, 0x0200, 0x0208] {
            assert!(matches!(
                with_embedding_flags(forbidden),
                Err(PackError::FontNotEmbeddable)
            ));
        }
        let glyphs = |font: &ParsedFont| with_tables(&font.original_bytes, glyph_count).unwrap();
        let embedded = |flags| {
            glyphs(
                &with_embedding_flags(flags)
                    .unwrap()
                    .to_embed(&['1'].into())
                    .unwrap(),
            )
        };
        for allowed in [0, 0x0004, 0x0008, 0x0006] {
            assert_eq!(embedded(allowed), 2);
        }
        assert_eq!(
            embedded(0x0100),
            glyphs(&Fonts::built_in().unwrap().regular.face)
        );
    }

    #[test]
    fn a_variable_font_is_set_at_regular_and_bold_weight() {
        // This font has one character, whose width in thousandths is the weight. Its default weight is 100.
        let font = Font::new(include_bytes!("../../tests/variable.ttf")).unwrap();
        let fonts = Fonts::chosen(Some(&Fonts {
            regular: font.clone(),
            bold: font,
        }))
        .unwrap();
        assert_eq!(fonts.regular.advance('1'), Some(0.4));
        assert_eq!(fonts.bold.advance('1'), Some(0.7));
    }

    #[test]
    fn an_outline_with_too_many_points_is_no_panic() {
        assert!(matches!(
            cut_with_outline(&[u16::MAX]),
            Ok(_) | Err(PackError::Font(_))
        ));
    }

    #[test]
    fn an_outline_that_overflows_is_an_error() {
        // Two points and no instructions. Each point is as far to the right of the last as can be.
        let cut = cut_with_outline(&[1, 0, 0x0101, 0x7fff, 0x7fff, 0, 0]);
        assert!(matches!(cut, Err(PackError::Font(_))));
    }
}
