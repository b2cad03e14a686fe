//! From pages to the bytes of a PDF.

use std::io;

use printpdf::{
    FontId, PageAnnotId, PageAnnotation, PdfDocument, PdfFont, PdfPage, PdfSaveOptions, Pt, Rect,
};

use super::codes::{Codes, UsedLetters};
use super::content_stream::{Content, ContentStream, font_name};
use super::fonts::Fonts;
use super::forms::{Forms, rounded};
use crate::error::PackError;
use crate::page::{Element, Page};
use crate::paper::Paper;

const PRODUCER: &str = concat!(env!("CARGO_PKG_NAME"), " ", env!("CARGO_PKG_VERSION"));

/// How a font file with PostScript outlines starts.
const POSTSCRIPT_FONT_TAG: &[u8] = b"OTTO";

/// A PDF that is being put together.
///
/// The ids that printpdf makes up differ from one save to the next. So that the same pages give the same bytes, fonts,
/// forms and bookmarks are put straight into its maps, under ids of our own. Its pages stay empty until it has
/// written the file's structure, and then get their `contents`.
pub(crate) struct Document {
    pdf: PdfDocument,
    page_width: f32,
    page_height: f32,
    has_bookmarks: bool,
    forms: Forms,
    contents: Vec<Content>,
    used_letters: UsedLetters,
}

/// What a file says of itself.
#[derive(Clone, Copy)]
pub(crate) struct Metadata<'a> {
    pub(crate) title: &'a str,
    /// It may be empty.
    pub(crate) author: &'a str,
}

impl Document {
    pub(crate) fn new(paper: Paper, has_bookmarks: bool) -> Self {
        Self {
            pdf: PdfDocument::new(""),
            page_width: rounded(paper.width().to_points()),
            page_height: rounded(paper.height().to_points()),
            has_bookmarks,
            forms: Forms::default(),
            contents: Vec::new(),
            used_letters: UsedLetters::new(),
        }
    }

    pub(crate) fn add(&mut self, page: Page) {
        let mut stream = ContentStream::new(self.page_height, &mut self.forms);
        for element in page.elements {
            match element {
                Element::Text { start, style, text } => {
                    let letters = self.used_letters.entry(style.weight).or_default();
                    letters.extend(text.chars());
                    stream.text(start, style, &text);
                }
                Element::Fill { path, colour } => stream.fill(&path, colour),
                Element::Stroke { path, pen } => stream.stroke(&path, pen),
            }
        }

        self.contents.push(stream.finish());

        let whole_page = Rect::from_wh(Pt(self.page_width), Pt(self.page_height));
        self.pdf.pages.push(PdfPage {
            media_box: whole_page.clone(),
            trim_box: whole_page.clone(),
            crop_box: whole_page,
            ops: Vec::new(),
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

    pub(crate) fn finish(
        mut self,
        fonts: &Fonts,
        metadata: Option<Metadata<'_>>,
    ) -> Result<Vec<u8>, PackError> {
        let resources = &mut self.pdf.resources;
        let forms = std::mem::take(&mut self.forms);
        resources.xobjects.map.extend(forms.into_objects());

        let mut version = None;
        for (&weight, letters) in &self.used_letters {
            let font = fonts.of_weight(weight).to_embed(letters)?;
            if font.original_bytes.starts_with(POSTSCRIPT_FONT_TAG) {
                // Earlier versions of PDF can't embed such a font in its OpenType wrapper.
                version = Some("1.6");
            }
            resources
                .fonts
                .map
                .insert(FontId(font_name(weight).into()), PdfFont::new(font));
        }
        if let Some(first) = self.pdf.pages.first_mut() {
            first.ops = Codes::specimen(&self.used_letters);
        }
        save(self, metadata, version).map_err(PackError::Write)
    }
}

/// The bytes of `document`, without what printpdf adds that is unwanted or wrong. A `version` replaces printpdf's own.
fn save(
    document: Document,
    metadata: Option<Metadata<'_>>,
    version: Option<&str>,
) -> io::Result<Vec<u8>> {
    let mut pdf = document.pdf;
    if let Some(Metadata { title, author }) = metadata {
        pdf.metadata.info.document_title = title.into();
        pdf.metadata.info.author = author.into();
        pdf.metadata.info.producer = PRODUCER.into();
    }

    let options = PdfSaveOptions {
        optimize: false,
        subset_fonts: false,
        ..PdfSaveOptions::default()
    };
    let mut file = pdf.to_lopdf_document(&options, &mut Vec::new());
    drop(pdf);

    let pages: Vec<_> = file.page_iter().collect();
    let first_page = *pages.first().ok_or(io::ErrorKind::InvalidInput)?;
    let specimen = file
        .get_and_decode_page_content(first_page)
        .map_err(io::Error::other)?;
    let operands = specimen.operations.iter().flat_map(|it| &it.operands);
    let strings: Vec<&[u8]> = operands.filter_map(|it| it.as_str().ok()).collect();
    let codes = Codes::read(&document.used_letters, &strings)
        .ok_or_else(|| io::Error::other("a font was not embedded"))?;

    for (page, content) in pages.into_iter().zip(document.contents) {
        let id = *file
            .get_page_contents(page)
            .first()
            .ok_or(io::ErrorKind::NotFound)?;
        let stream = file
            .get_object_mut(id)
            .and_then(|it| it.as_stream_mut())
            .map_err(io::Error::other)?;
        stream.set_plain_content(content.into_bytes(&codes));
        stream.compress().map_err(io::Error::other)?;
        stream.content.shrink_to_fit();
    }

    if let Some(version) = version {
        file.version = version.into();
    }

    // This differs from one save to the next.
    file.trailer.remove(b"ID");

    if metadata.is_none() {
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
        let has_author = metadata.is_some_and(|it| !it.author.is_empty());
        entries.retain(|key, _| match &key[..] {
            b"Title" | b"Producer" => true,
            b"Author" => has_author,
            _ => false,
        });
    }

    // printpdf writes this as a string where it must be a name.
    if let Ok(catalogue) = file.catalog_mut() {
        catalogue.remove(b"PageMode");
    }

    file.compress();
    let mut bytes = Vec::new();
    file.save_to(&mut bytes)?;
    Ok(bytes)
}
