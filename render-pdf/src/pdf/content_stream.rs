//! The operators that draw one page.

use latin_core::{Path, Point};
use printpdf::{
    Color, FontId, Greyscale, LineCapStyle, LineDashPattern, LineJoinStyle, Op, PdfFontHandle, Pt,
    Rgb, TextItem, TextMatrix, XObjectTransform,
};

use super::forms::{FormUse, Forms, Paint, rounded};
use crate::page::{BLACK, Colour, Pen, TextStyle, Weight};

/// The length of a dash, and of the gap after it, as a multiple of the line's width.
const DASH_LENGTH: f32 = 3.0;

/// Collects a page's operators. It keeps track of the graphics state, and leaves out those that would not change it.
pub(super) struct ContentStream<'a> {
    ops: Vec<Op>,
    forms: &'a mut Forms,
    page_height: f32,
    fill_colour: Colour,
    pen: Option<Pen>,
    is_in_text: bool,
    /// The font that was last chosen in the open text section.
    font: Option<SizedFont>,
}

#[derive(Clone, Copy, PartialEq)]
struct SizedFont {
    weight: Weight,
    size: f32,
}

impl<'a> ContentStream<'a> {
    pub(super) fn new(page_height: f32, forms: &'a mut Forms) -> Self {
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
            forms,
            page_height,
            fill_colour: BLACK,
            pen: None,
            is_in_text: false,
            font: None,
        }
    }

    pub(super) fn text(&mut self, start: Point, style: TextStyle, text: String) {
        self.begin_text();
        self.set_fill_colour(style.colour);
        self.set_font(SizedFont {
            weight: style.weight,
            size: style.size,
        });

        let (x, y) = self.in_pdf_space(start);
        self.ops.push(Op::SetTextMatrix {
            matrix: TextMatrix::Translate(x, y),
        });
        self.ops.push(Op::ShowText {
            items: vec![TextItem::Text(text)],
        });
    }

    pub(super) fn fill(&mut self, path: &Path, colour: Colour) {
        if let Some(form) = self.forms.find_or_add(path, Paint::Fill) {
            self.end_text();
            self.set_fill_colour(colour);
            self.draw(form);
        }
    }

    pub(super) fn stroke(&mut self, path: &Path, pen: Pen) {
        if let Some(form) = self.forms.find_or_add(path, Paint::Stroke) {
            self.end_text();
            self.set_pen(pen);
            self.draw(form);
        }
    }

    pub(super) fn finish(mut self) -> Vec<Op> {
        self.end_text();
        // Every page's operators are held until the file is written.
        self.ops.shrink_to_fit();
        self.ops
    }

    fn draw(&mut self, FormUse { id, origin }: FormUse) {
        let (x, y) = self.in_pdf_space(origin);
        let transform = XObjectTransform {
            translate_x: Some(x),
            translate_y: Some(y),
            ..Default::default()
        };
        self.ops.push(Op::UseXobject { id, transform });
    }

    /// PDF measures up from the bottom of the page, where a `Page` measures down from the top.
    fn in_pdf_space(&self, (x, y): Point) -> (Pt, Pt) {
        (Pt(rounded(x)), Pt(rounded(self.page_height - y)))
    }

    fn begin_text(&mut self) {
        if !self.is_in_text {
            self.is_in_text = true;
            self.ops.push(Op::StartTextSection);
        }
    }

    fn end_text(&mut self) {
        if self.is_in_text {
            self.is_in_text = false;
            self.font = None;
            self.ops.push(Op::EndTextSection);
        }
    }

    fn set_font(&mut self, font: SizedFont) {
        if self.font == Some(font) {
            return;
        }
        self.font = Some(font);

        // The size is rounded up, so that it never falls under the least that is promised.
        let size = (font.size * 100.0).ceil() / 100.0;
        self.ops.push(Op::SetFont {
            font: PdfFontHandle::External(font_id(font.weight)),
            size: Pt(size),
        });
    }

    fn set_fill_colour(&mut self, colour: Colour) {
        if self.fill_colour == colour {
            return;
        }
        self.fill_colour = colour;

        let col = pdf_colour(colour);
        self.ops.push(Op::SetFillColor { col });
    }

    fn set_pen(&mut self, pen: Pen) {
        if self.pen == Some(pen) {
            return;
        }
        self.pen = Some(pen);

        let pattern = if pen.is_dashed {
            vec![rounded(DASH_LENGTH * pen.width)]
        } else {
            Vec::new()
        };
        self.ops.push(Op::SetOutlineColor {
            col: pdf_colour(pen.colour),
        });
        self.ops.push(Op::SetOutlineThickness {
            pt: Pt(rounded(pen.width)),
        });
        self.ops.push(Op::SetLineDashPattern {
            dash: LineDashPattern {
                offset: 0.0,
                pattern: pattern.into(),
            },
        });
    }
}

/// The id of a font, which printpdf also writes as its name. In PDF, six capitals and a plus mark a subset.
pub(super) fn font_id(weight: Weight) -> FontId {
    let name = match weight {
        Weight::Regular => "LATINR+Regular",
        Weight::Bold => "LATINB+Bold",
    };
    FontId(name.into())
}

/// A grey is written as a grey and not as three equal colours, so that a press prints it with black ink alone.
fn pdf_colour([red, green, blue]: Colour) -> Color {
    let share = |channel: u8| rounded(f32::from(channel) / 255.0);
    if red == green && green == blue {
        Color::Greyscale(Greyscale::new(share(red), None))
    } else {
        Color::Rgb(Rgb::new(share(red), share(green), share(blue), None))
    }
}
