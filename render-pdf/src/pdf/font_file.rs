//! What is read from a font file or made of it. A damaged file gives an error, and never a panic.

use std::error::Error;
use std::panic::{AssertUnwindSafe, catch_unwind};

use allsorts::binary::read::ReadScope;
use allsorts::cff::CFF;
use allsorts::cff::outline::CFFOutlines;
use allsorts::error::ParseError;
use allsorts::font_data::{DynamicFontTableProvider, FontData};
use allsorts::outline::OutlineBuilder;
use allsorts::subset::{CmapTarget, SubsetProfile, subset};
use allsorts::tables::glyf::{GlyfVisitorContext, LocaGlyf};
use allsorts::tables::loca::LocaTable;
use allsorts::tables::variable_fonts::fvar::FvarTable;
use allsorts::tables::{Fixed, FontTableProvider, HeadTable, MaxpTable};
use allsorts::{tag, variations};
use latin_core::Path;
use printpdf::ParsedFont;

use super::outline::Outline;
use crate::error::PackError;
use crate::page::Weight;

/// Where the field `fsType`, which holds the permissions to embed, is in the `OS/2` table.
pub(super) const FS_TYPE_OFFSET: usize = 8;

/// What a font's maker allows a document to hold of it.
#[derive(Clone, Copy, PartialEq, Eq)]
pub(super) enum Embedding {
    Subset,
    OnlyWhole,
    Forbidden,
}

impl Embedding {
    fn from_fs_type(flags: u16) -> Self {
        const RESTRICTED: u16 = 0x0002;
        const PRINT_OR_EDIT: u16 = 0x000c;
        const NO_SUBSETTING: u16 = 0x0100;
        const BITMAPS_ONLY: u16 = 0x0200;

        let has = |flag: u16| flags & flag != 0;
        // Older fonts may set several permissions, of which the most generous holds.
        let is_restricted = has(RESTRICTED) && !has(PRINT_OR_EDIT);
        if is_restricted || has(BITMAPS_ONLY) {
            Self::Forbidden
        } else if has(NO_SUBSETTING) {
            Self::OnlyWhole
        } else {
            Self::Subset
        }
    }
}

/// The bytes of a TrueType or OpenType file. Of a collection, only the first font is used.
#[derive(Clone, Copy)]
pub(super) struct FontFile<'a>(pub(super) &'a [u8]);

impl<'a> FontFile<'a> {
    pub(super) fn parse(self) -> Result<ParsedFont, PackError> {
        match without_panic(|| ParsedFont::from_bytes(self.0, 0, &mut Vec::new()))? {
            // Widths are divided by this.
            Some(font) if font.units_per_em > 0 => Ok(font),
            _ => Err(unreadable()),
        }
    }

    /// A font without an `OS/2` table sets no limit.
    pub(super) fn embedding(self) -> Result<Embedding, PackError> {
        let embedding = self.with_tables(|tables| {
            let Some(table) = tables.table_data(tag::OS_2)? else {
                return Ok(Embedding::Subset);
            };
            let mut field = ReadScope::new(&table).offset(FS_TYPE_OFFSET).ctxt();
            let flags = field.read_u16be().map_err(ParseError::from)?;
            Ok(Embedding::from_fs_type(flags))
        });
        embedding.map_err(|_| unreadable())
    }

    pub(super) fn is_variable(self) -> Result<bool, PackError> {
        self.with_tables(|tables| Ok(tables.has_table(tag::FVAR)))
    }

    pub(super) fn glyph_count(self) -> Result<u16, PackError> {
        self.with_tables(|tables| {
            let table = tables.read_table_data(tag::MAXP)?;
            Ok(ReadScope::new(&table).read::<MaxpTable>()?.num_glyphs)
        })
    }

    /// The outline of `glyph`, in the font's own units.
    pub(super) fn outline(self, glyph: u16) -> Result<Path, PackError> {
        let glyph_count = self.glyph_count()?;
        self.with_tables(|tables| {
            let mut outline = Outline::default();
            if let Some(table) = tables.table_data(tag::CFF)? {
                let table = &ReadScope::new(&table).read::<CFF<'_>>()?;
                CFFOutlines { table }.visit(glyph, None, &mut outline)?;
            } else {
                let head =
                    ReadScope::new(&tables.read_table_data(tag::HEAD)?).read::<HeadTable>()?;
                let offsets = tables.read_table_data(tag::LOCA)?;
                let offsets = ReadScope::new(&offsets)
                    .read_dep::<LocaTable<'_>>((glyph_count, head.index_to_loc_format))?;
                let outlines = tables.read_table_data(tag::GLYF)?;
                let mut glyphs = LocaGlyf::loaded((&offsets).into(), outlines.into());
                GlyfVisitorContext::new(&mut glyphs, None).visit(glyph, None, &mut outline)?;
            }
            Ok(outline.into_path())
        })
    }

    /// The font with only these `glyphs`, which are in order and start with glyph 0.
    pub(super) fn subset(self, glyphs: &[u16]) -> Result<ParsedFont, PackError> {
        let file = self.with_tables(|tables| {
            Ok(subset(
                tables,
                glyphs,
                &SubsetProfile::Pdf,
                CmapTarget::Unicode,
            )?)
        })?;
        FontFile(&file).parse()
    }

    /// A variable font, fixed as near to `weight` as it goes. Its own default may be as light as a hairline.
    pub(super) fn at_weight(self, weight: Weight) -> Result<ParsedFont, PackError> {
        let file = self.with_tables(|tables| {
            let axes = tables.read_table_data(tag::FVAR)?;
            let mut coordinates = Vec::new();
            for axis in ReadScope::new(&axes).read::<FvarTable<'_>>()?.axes() {
                let wanted = if axis.axis_tag == tag::WGHT {
                    Fixed::from(i32::from(weight.number()))
                } else {
                    axis.default_value
                };
                coordinates.push(wanted.max(axis.min_value).min(axis.max_value));
            }
            let (file, _) = variations::instance(tables, &coordinates)?;
            Ok(file)
        });
        let font = file.and_then(|file| FontFile(&file).parse());
        font.map_err(|_| PackError::VariableFont)
    }

    fn with_tables<T>(
        self,
        read: impl FnOnce(&DynamicFontTableProvider<'a>) -> Result<T, Box<dyn Error>>,
    ) -> Result<T, PackError> {
        let outcome = without_panic(|| {
            let fonts = ReadScope::new(self.0).read::<FontData<'_>>()?;
            read(&fonts.table_provider(0)?)
        })?;
        outcome.map_err(|fault| PackError::Font(fault.to_string()))
    }
}

/// Turns a panic into an error. In a build that checks for overflow, allsorts panics on some damaged outlines.
fn without_panic<T>(read: impl FnOnce() -> T) -> Result<T, PackError> {
    catch_unwind(AssertUnwindSafe(read)).map_err(|_| unreadable())
}

fn unreadable() -> PackError {
    PackError::Font("its tables can't be read".into())
}
