//! The codes by which a PDF's text names the letters of its embedded fonts.
//!
//! printpdf chooses them as it embeds a font, in a way that depends on the sort of font, and has no call that tells
//! them. So it is given a specimen page with every letter on it, and the codes are read back from what it wrote.

use std::collections::{BTreeMap, BTreeSet};

use printpdf::{FontId, Op, PdfFontHandle, Pt, TextItem};

use super::content_stream::font_name;
use crate::page::Weight;

/// The characters that each font has to embed.
pub(super) type UsedLetters = BTreeMap<Weight, BTreeSet<char>>;

pub(super) struct Codes(BTreeMap<(Weight, char), u16>);

impl Codes {
    /// The operators of the specimen page, which show each font's letters as one string.
    pub(super) fn specimen(used: &UsedLetters) -> Vec<Op> {
        let mut ops = vec![Op::StartTextSection];
        for (&weight, letters) in used {
            ops.push(Op::SetFont {
                font: PdfFontHandle::External(FontId(font_name(weight).into())),
                size: Pt(1.0),
            });
            ops.push(Op::ShowText {
                items: vec![TextItem::Text(letters.iter().collect())],
            });
        }
        ops.push(Op::EndTextSection);
        ops
    }

    /// Reads the specimen's `strings`, which have two bytes for each letter. None if they don't.
    pub(super) fn read(used: &UsedLetters, strings: &[&[u8]]) -> Option<Self> {
        let bytes = strings.concat();
        let (codes, _) = bytes.as_chunks();
        let mut letters = Vec::new();
        for (&weight, characters) in used {
            letters.extend(characters.iter().map(|&character| (weight, character)));
        }
        let codes = codes.iter().map(|&code| u16::from_be_bytes(code));
        (codes.len() == letters.len()).then(|| Self(letters.into_iter().zip(codes).collect()))
    }

    /// A letter that was not in the specimen gets the code of the missing glyph.
    pub(super) fn of(&self, weight: Weight, character: char) -> u16 {
        self.0.get(&(weight, character)).copied().unwrap_or(0)
    }
}
