//! From pages of marks to the bytes of a PDF.

use std::collections::BTreeSet;

use latin_core::{Path, Point};
use printpdf::{
    Color, FontId, Greyscale, LineCapStyle, LineDashPattern, LineJoinStyle, Op, PageAnnotId,
    PageAnnotation, PdfDocument, PdfFont, PdfFontHandle, PdfPage, PdfSaveOptions, Pt, Rect, Rgb,
    TextItem, TextMatrix, XObjectTransform,
};

use super::font::Fonts;
use super::forms::{Forms, rounded};
use crate::error::PackError;
use crate::page::{BLACK, Colour, Mark, Page, Pen, Type};
use crate::paper::Paper;

const PRODUCER: &str = concat!(env!("CARGO_PKG_NAME"), " ", env!("CARGO_PKG_VERSION"));

/// Every id is chosen here, since those that printpdf draws differ from one save to the next.
pub(crate) struct Document {
    pdf: PdfDocument,
    size: (f32, f32),
    has_bookmarks: bool,
    forms: Forms,
    /// The characters that are used in the regular and the bold font.
    letters: [BTreeSet<char>; 2],
}

impl Document {
    pub(crate) fn new(paper: Paper, has_bookmarks: bool) -> Self {
        let size = (
            rounded(paper.width().to_points()),
            rounded(paper.height().to_points()),
        );
        Self {
            pdf: PdfDocument::new(""),
            size,
            has_bookmarks,
            forms: Forms::default(),
            letters: Default::default(),
        }
    }

    pub(crate) fn add(&mut self, page: Page) {
        let mut stream = Stream::new(self.size.1);
        for mark in page.marks {
            match mark {
                Mark::Text(at, setting, text) => {
                    self.letters[usize::from(setting.is_bold)].extend(text.chars());
                    stream.text(at, setting, text);
                }
                Mark::Path(path, colour, pen) => stream.path(&mut self.forms, &path, colour, pen),
            }
        }
        let area = Rect::from_wh(Pt(self.size.0), Pt(self.size.1));
        let (media_box, trim_box) = (area.clone(), area.clone());
        self.pdf.pages.push(PdfPage {
            media_box,
            trim_box,
            crop_box: area,
            ops: stream.finish(),
        });
        if let Some(name) = page.bookmark.filter(|_| self.has_bookmarks) {
            let page = self.pdf.pages.len();
            self.pdf
                .bookmarks
                .map
                .insert(PageAnnotId(page.to_string()), PageAnnotation { name, page });
        }
    }

    /// Without a `title`, the file has no metadata.
    pub(crate) fn finish(
        mut self,
        fonts: &Fonts,
        title: Option<&str>,
    ) -> Result<Vec<u8>, PackError> {
        let mut has_open_type = false;
        for (is_bold, letters) in [false, true]
            .into_iter()
            .zip(&self.letters)
            .filter(|(_, it)| !it.is_empty())
        {
            let font = fonts.of_weight(is_bold).to_embed(letters)?;
            has_open_type |= font.original_bytes.starts_with(b"OTTO");
            self.pdf
                .resources
                .fonts
                .map
                .insert(font_id(is_bold), PdfFont::new(font));
        }
        self.pdf
            .resources
            .xobjects
            .map
            .extend(self.forms.into_objects());
        self.pdf.metadata.info.document_title = title.unwrap_or_default().into();
        self.pdf.metadata.info.producer = PRODUCER.into();

        let options = PdfSaveOptions {
            optimize: false,
            subset_fonts: false,
            ..PdfSaveOptions::default()
        };
        let mut file = self.pdf.to_lopdf_document(&options, &mut Vec::new());
        file.trailer.remove(b"ID");
        if has_open_type {
            // Earlier versions can't embed a font with PostScript outlines in its OpenType wrapper.
            file.version = "1.6".into();
        }
        if title.is_none() {
            file.trailer.remove(b"Info");
            file.prune_objects();
            // The trailer's count of objects must be one more than the highest number.
            file.renumber_objects();
        }
        // The rest would date the file to 1970, and make viewers take it for PDF/X.
        #[expect(
            clippy::redundant_closure_for_method_calls,
            reason = "printpdf does not export the type"
        )]
        let info = file
            .trailer
            .get(b"Info")
            .and_then(|info| info.as_reference());
        if let Ok(info) = info.and_then(|info| file.get_dictionary_mut(info)) {
            info.as_hashmap_mut()
                .retain(|key, _| matches!(&key[..], b"Title" | b"Producer"));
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
}

/// Six capitals and a plus mark a font as a subset.
fn font_id(is_bold: bool) -> FontId {
    FontId(
        if is_bold {
            "LATINB+Bold"
        } else {
            "LATINR+Regular"
        }
        .into(),
    )
}

fn ink([red, green, blue]: Colour) -> Color {
    let [red_share, green_share, blue_share] =
        [red, green, blue].map(|it| rounded(f32::from(it) / 255.0));
    // A press prints grey with black ink alone.
    if red == green && green == blue {
        Color::Greyscale(Greyscale::new(red_share, None))
    } else {
        Color::Rgb(Rgb::new(red_share, green_share, blue_share, None))
    }
}

/// The operators of one page, without those that would change nothing.
struct Stream {
    ops: Vec<Op>,
    height: f32,
    fill: Colour,
    stroke: Option<(Colour, Pen)>,
    font: Option<(bool, f32)>,
    is_in_text: bool,
}

impl Stream {
    fn new(height: f32) -> Self {
        let ops = vec![
            Op::SetLineCapStyle {
                cap: LineCapStyle::Round,
            },
            Op::SetLineJoinStyle {
                join: LineJoinStyle::Round,
            },
        ];
        Self {
            ops,
            height,
            fill: BLACK,
            stroke: None,
            font: None,
            is_in_text: false,
        }
    }

    fn text(
        &mut self,
        at: Point,
        Type {
            size,
            is_bold,
            colour,
        }: Type,
        text: String,
    ) {
        self.set_in_text(true);
        self.set_fill(colour);
        if self.font.replace((is_bold, size)) != self.font {
            // Rounded up, so that a size never falls under its promised least.
            let size = Pt((size * 100.0).ceil() / 100.0);
            self.ops.push(Op::SetFont {
                font: PdfFontHandle::External(font_id(is_bold)),
                size,
            });
        }
        let (x, y) = self.flipped(at);
        self.ops.push(Op::SetTextMatrix {
            matrix: TextMatrix::Translate(x, y),
        });
        self.ops.push(Op::ShowText {
            items: vec![TextItem::Text(text)],
        });
    }

    fn path(&mut self, forms: &mut Forms, path: &Path, colour: Colour, pen: Option<Pen>) {
        let Some((id, origin)) = forms.of(path, pen.is_some()) else {
            return;
        };
        self.set_in_text(false);
        match pen {
            Some(pen) => self.set_stroke(colour, pen),
            None => self.set_fill(colour),
        }
        let (x, y) = self.flipped(origin);
        let transform = XObjectTransform {
            translate_x: Some(x),
            translate_y: Some(y),
            ..Default::default()
        };
        self.ops.push(Op::UseXobject { id, transform });
    }

    fn finish(mut self) -> Vec<Op> {
        self.set_in_text(false);
        self.ops.shrink_to_fit();
        self.ops
    }

    fn flipped(&self, (x, y): Point) -> (Pt, Pt) {
        (Pt(rounded(x)), Pt(rounded(self.height - y)))
    }

    fn set_in_text(&mut self, is_in_text: bool) {
        if std::mem::replace(&mut self.is_in_text, is_in_text) != is_in_text {
            self.ops.push(if is_in_text {
                Op::StartTextSection
            } else {
                Op::EndTextSection
            });
            self.font = None;
        }
    }

    fn set_fill(&mut self, colour: Colour) {
        if std::mem::replace(&mut self.fill, colour) != colour {
            self.ops.push(Op::SetFillColor { col: ink(colour) });
        }
    }

    fn set_stroke(&mut self, colour: Colour, pen: Pen) {
        if self.stroke.replace((colour, pen)) != self.stroke {
            let dashes = pen.is_dashed.then_some(rounded(3.0 * pen.width));
            self.ops.extend([
                Op::SetOutlineColor { col: ink(colour) },
                Op::SetOutlineThickness {
                    pt: Pt(rounded(pen.width)),
                },
                Op::SetLineDashPattern {
                    dash: LineDashPattern {
                        offset: 0.0,
                        pattern: dashes.into_iter().collect(),
                    },
                },
            ]);
        }
    }
}
