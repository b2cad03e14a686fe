//! A pack's finished pages, as PDF or as SVG.

use std::fmt;

use crate::compose::compose;
use crate::error::PackError;
use crate::pack::Pack;
use crate::pdf::{Document, Fonts};
use crate::svg;

impl Pack<'_> {
    /// Lays out the pages.
    ///
    /// # Errors
    /// The pack is empty, a puzzle does not have one answer, something does not fit, or the font lacks a character.
    pub fn to_pdf(&self) -> Result<Vec<u8>, PackError> {
        let fonts = Fonts::chosen(self.fonts.as_ref())?;
        let mut document = Document::new(self.paper, self.has_bookmarks);
        let title = compose(self, &fonts, &mut |page| document.add(page))?;
        document.finish(&fonts, self.has_metadata.then_some(&title))
    }

    /// The same pages as SVG documents, for a preview. They name Noto Sans, but embed no font.
    ///
    /// # Errors
    /// As for [`to_pdf`](Self::to_pdf).
    pub fn to_svg(&self) -> Result<Vec<String>, PackError> {
        let (fonts, mut pages) = (Fonts::chosen(self.fonts.as_ref())?, Vec::new());
        compose(self, &fonts, &mut |page| {
            pages.push(fmt::from_fn(|f| svg::write(&page, self.paper, f)).to_string());
        })?;
        Ok(pages)
    }
}
