//! From pages to the bytes of a PDF.

use std::collections::{BTreeMap, BTreeSet};

use printpdf::{
    PageAnnotId, PageAnnotation, PdfDocument, PdfFont, PdfPage, PdfSaveOptions, Pt, Rect,
};

use super::content_stream::{ContentStream, font_id};
use super::fonts::Fonts;
use super::forms::{Forms, rounded};
use crate::error::PackError;
use crate::page::{Element, Page, Weight};
use crate::paper::Paper;

const PRODUCER: &str = concat!(env!("CARGO_PKG_NAME"), " ", env!("CARGO_PKG_VERSION"));

/// How a font file with PostScript outlines starts.
const POSTSCRIPT_FONT_TAG: &[u8] = b"OTTO";

/// A PDF that is being put together.
///
/// The ids that printpdf makes up differ from one save to the next. So that the same pages give the same bytes, fonts,
/// forms and bookmarks are put straight into its maps, under ids of our own.
pub(crate) struct Document {
    pdf: PdfDocument,
    page_width: f32,
    page_height: f32,
    has_bookmarks: bool,
    forms: Forms,
    /// The characters that each font has to embed.
    used_letters: BTreeMap<Weight, BTreeSet<char>>,
}

impl Document {
    pub(crate) fn new(paper: Paper, has_bookmarks: bool) -> Self {
        Self {
            pdf: PdfDocument::new(""),
            page_width: rounded(paper.width().to_points()),
            page_height: rounded(paper.height().to_points()),
            has_bookmarks,
            forms: Forms::default(),
            used_letters: BTreeMap::new(),
        }
    }

    pub(crate) fn add(&mut self, page: Page) {
        let mut stream = ContentStream::new(self.page_height, &mut self.forms);
        for element in page.elements {
            match element {
                Element::Text { start, style, text } => {
                    let letters = self.used_letters.entry(style.weight).or_default();
                    letters.extend(text.chars());
                    stream.text(start, style, text);
                }
                Element::Fill { path, colour } => stream.fill(&path, colour),
                Element::Stroke { path, pen } => stream.stroke(&path, pen),
            }
        }

        let whole_page = Rect::from_wh(Pt(self.page_width), Pt(self.page_height));
        self.pdf.pages.push(PdfPage {
            media_box: whole_page.clone(),
            trim_box: whole_page.clone(),
            crop_box: whole_page,
            ops: stream.finish(),
        });

        if self.has_bookmarks
            && let Some(name) = page.bookmark
        {
            self.bookmark_last_page(name);
        }
    }

    fn bookmark_last_page(&mut self, name: String) {
        // printpdf counts pages from 1.
        let page = self.pdf.pages.len();
        let bookmarks = &mut self.pdf.bookmarks.map;
        bookmarks.insert(PageAnnotId(page.to_string()), PageAnnotation { name, page });
    }

    /// Without a `title`, the file has no metadata.
    pub(crate) fn finish(
        mut self,
        fonts: &Fonts,
        title: Option<&str>,
    ) -> Result<Vec<u8>, PackError> {
        let resources = &mut self.pdf.resources;
        resources.xobjects.map.extend(self.forms.into_objects());

        let mut version = None;
        for (&weight, letters) in &self.used_letters {
            if letters.is_empty() {
                continue;
            }
            let font = fonts.of_weight(weight).to_embed(letters)?;
            if font.original_bytes.starts_with(POSTSCRIPT_FONT_TAG) {
                // Earlier versions of PDF can't embed such a font in its OpenType wrapper.
                version = Some("1.6");
            }
            resources
                .fonts
                .map
                .insert(font_id(weight), PdfFont::new(font));
        }

        save(self.pdf, title, version)
    }
}

/// The bytes of `pdf`, without what printpdf adds that is unwanted or wrong. A `version` replaces printpdf's own.
fn save(
    mut pdf: PdfDocument,
    title: Option<&str>,
    version: Option<&str>,
) -> Result<Vec<u8>, PackError> {
    pdf.metadata.info.document_title = title.unwrap_or_default().into();
    pdf.metadata.info.producer = PRODUCER.into();

    let options = PdfSaveOptions {
        optimize: false,
        subset_fonts: false,
        ..PdfSaveOptions::default()
    };
    let mut file = pdf.to_lopdf_document(&options, &mut Vec::new());
    if let Some(version) = version {
        file.version = version.into();
    }

    // This differs from one save to the next.
    file.trailer.remove(b"ID");

    if title.is_none() {
        file.trailer.remove(b"Info");
        file.prune_objects();
        // Pruning leaves the trailer's count of objects wrong, until they are numbered afresh.
        file.renumber_objects();
    } else if let Ok(reference) = file.trailer.get(b"Info")
        && let Ok(id) = reference.as_reference()
        && let Ok(info) = file.get_dictionary_mut(id)
    {
        // The other entries would date the file to 1970, and make viewers take it for PDF/X.
        let entries = info.as_hashmap_mut();
        entries.retain(|key, _| matches!(&key[..], b"Title" | b"Producer"));
    }

    // printpdf writes this as a string where it must be a name.
    if let Ok(catalogue) = file.catalog_mut() {
        catalogue.remove(b"PageMode");
    }

    file.compress();
    let mut bytes = Vec::new();
    file.save_to(&mut bytes).map_err(PackError::Write)?;
    Ok(bytes)
}
