//! The operators that draw one page.
//!
//! They are written straight out as text. printpdf's own list of operators takes some twenty times the memory, and
//! every page has to be kept until the file is written.

use std::fmt::{Display, Write};

use latin_core::{Path, Point};

use super::codes::Codes;
use super::forms::{Drawing, Forms, Paint, rounded};
use crate::page::{BLACK, Colour, Pen, TextStyle, Weight};

/// Collects a page's operators. It keeps track of the graphics state, and leaves out those that would not change it.
pub(super) struct ContentStream<'a> {
    content: Content,
    forms: &'a mut Forms,
    page_height: f32,
    fill_colour: Colour,
    pen: Option<Pen>,
    is_in_text: bool,
    /// The font that was last chosen in the open text section.
    font: Option<SizedFont>,
}

/// A page's operators, without their letters. A letter's code is not known until its font has been cut down.
pub(super) struct Content {
    operators: String,
    letters: Vec<Letter>,
}

struct Letter {
    /// Where in the operators its code goes.
    offset: u32,
    weight: Weight,
    character: char,
}

#[derive(Clone, Copy, PartialEq)]
struct SizedFont {
    weight: Weight,
    size: f32,
}

impl<'a> ContentStream<'a> {
    pub(super) fn new(page_height: f32, forms: &'a mut Forms) -> Self {
        let content = Content {
            // Lines have round ends and corners.
            operators: "1 J 1 j\n".into(),
            letters: Vec::new(),
        };
        Self {
            content,
            forms,
            page_height,
            fill_colour: BLACK,
            pen: None,
            is_in_text: false,
            font: None,
        }
    }

    pub(super) fn text(&mut self, start: Point, style: TextStyle, text: &str) {
        self.begin_text();
        self.set_fill_colour(style.colour);
        self.set_font(SizedFont {
            weight: style.weight,
            size: style.size,
        });

        let (x, y) = self.in_pdf_space(start);
        self.put(format_args!("1 0 0 1 {x} {y} Tm <"));
        let offset = self.content.operators.len() as u32;
        self.content
            .letters
            .extend(text.chars().map(|character| Letter {
                offset,
                weight: style.weight,
                character,
            }));
        self.put(">Tj\n");
    }

    pub(super) fn fill(&mut self, path: &Path, colour: Colour) {
        if let Some((origin, drawing)) = self.forms.drawing_of(path, Paint::Fill) {
            self.end_text();
            self.set_fill_colour(colour);
            self.draw(origin, &drawing);
        }
    }

    pub(super) fn stroke(&mut self, path: &Path, pen: Pen) {
        if let Some((origin, drawing)) = self.forms.drawing_of(path, Paint::Stroke) {
            self.end_text();
            self.set_pen(pen);
            self.draw(origin, &drawing);
        }
    }

    pub(super) fn finish(mut self) -> Content {
        self.end_text();
        self.content.operators.shrink_to_fit();
        self.content.letters.shrink_to_fit();
        self.content
    }

    fn draw(&mut self, origin: Point, drawing: &Drawing) {
        let (x, y) = self.in_pdf_space(origin);
        self.put(format_args!("q 1 0 0 1 {x} {y} cm {drawing}Q\n"));
    }

    /// PDF measures up from the bottom of the page, where a `Page` measures down from the top.
    fn in_pdf_space(&self, (x, y): Point) -> Point {
        (rounded(x), rounded(self.page_height - y))
    }

    fn begin_text(&mut self) {
        if !self.is_in_text {
            self.is_in_text = true;
            self.put("BT\n");
        }
    }

    fn end_text(&mut self) {
        if self.is_in_text {
            self.is_in_text = false;
            self.font = None;
            self.put("ET\n");
        }
    }

    fn set_font(&mut self, font: SizedFont) {
        if self.font == Some(font) {
            return;
        }
        self.font = Some(font);

        // The size is rounded up, so that it never falls under the least that is promised.
        let size = (font.size * 100.0).ceil() / 100.0;
        self.put(format_args!("/{} {size} Tf\n", font_name(font.weight)));
    }

    fn set_fill_colour(&mut self, colour: Colour) {
        if self.fill_colour != colour {
            self.fill_colour = colour;
            self.put_colour(colour, "g", "rg");
        }
    }

    fn set_pen(&mut self, pen: Pen) {
        if self.pen == Some(pen) {
            return;
        }
        self.pen = Some(pen);

        self.put_colour(pen.colour, "G", "RG");
        self.put(format_args!("{} w ", rounded(pen.width)));
        match pen.dash() {
            Some(length) => self.put(format_args!("[{}] 0 d\n", rounded(length))),
            None => self.put("[] 0 d\n"),
        }
    }

    /// A grey is written as a grey and not as three equal colours, so that a press prints it with black ink alone.
    fn put_colour(&mut self, colour: Colour, grey_operator: &str, colour_operator: &str) {
        let [red, green, blue] = colour.map(|channel| rounded(f32::from(channel) / 255.0));
        if colour == [colour[0]; 3] {
            self.put(format_args!("{red} {grey_operator}\n"));
        } else {
            self.put(format_args!("{red} {green} {blue} {colour_operator}\n"));
        }
    }

    fn put(&mut self, text: impl Display) {
        // Writing to a string can't fail.
        let _ = write!(self.content.operators, "{text}");
    }
}

impl Content {
    /// The operators, with the code of each letter in its place.
    pub(super) fn into_bytes(self, codes: &Codes) -> Vec<u8> {
        let mut whole = String::new();
        let mut copied = 0;
        for letter in self.letters {
            let offset = letter.offset as usize;
            whole.push_str(&self.operators[copied..offset]);
            copied = offset;
            let _ = write!(whole, "{:04X}", codes.of(letter.weight, letter.character));
        }
        whole.push_str(&self.operators[copied..]);
        whole.into_bytes()
    }
}

/// What the file calls a font. In PDF, six capitals and a plus mark a subset.
pub(super) const fn font_name(weight: Weight) -> &'static str {
    match weight {
        Weight::Regular => "LATINR+Regular",
        Weight::Bold => "LATINB+Bold",
    }
}
