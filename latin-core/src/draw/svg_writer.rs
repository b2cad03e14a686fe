//! Writing SVG. Figures go through this, and so do the previews of a pack's pages.

use alloc::string::String;
use core::fmt::{self, Display, Formatter, Write};

use super::path::{Path, Point, rounded};

/// Some viewers draw a font size under 1 badly, so such text is written this many times larger and scaled down.
const ENLARGEMENT: f32 = 100.0;

/// The sheet that a document is drawn on.
#[derive(Clone, Copy, Debug)]
pub struct Canvas {
    /// The width, without the margins.
    pub width: f32,
    /// The height, without the margins.
    pub height: f32,
    /// How far the sheet reaches beyond that on each side.
    pub margin: f32,
    /// The pixels in one unit. With none, the document fills whatever holds it.
    pub pixels_a_unit: Option<f32>,
    /// Whether text is placed by its middle, and not by its left end.
    pub centres_text: bool,
    /// The sheet's own paint.
    pub paper: Paint,
}

/// The colour of an element, and its class for a style sheet.
#[derive(Clone, Copy, Debug)]
pub struct Paint {
    /// Red, green and blue.
    pub colour: [u8; 3],
    /// The class, if it has one.
    pub class: Option<&'static str>,
}

/// An SVG document that is being written, from back to front.
#[derive(Debug)]
pub struct SvgWriter {
    document: String,
}

impl SvgWriter {
    /// Starts a document with a blank sheet.
    pub fn new(canvas: Canvas) -> Self {
        let mut writer = Self {
            document: String::new(),
        };
        let corner = rounded(-canvas.margin);
        let width = rounded(canvas.width + 2.0 * canvas.margin);
        let height = rounded(canvas.height + 2.0 * canvas.margin);

        writer.open("svg", None);
        writer.attribute("xmlns", "http://www.w3.org/2000/svg");
        if let Some(pixels) = canvas.pixels_a_unit {
            writer.attribute("width", libm::roundf(width * pixels));
            writer.attribute("height", libm::roundf(height * pixels));
        }
        let view = format_args!("{corner} {corner} {width} {height}");
        writer.attribute("viewBox", view);
        if canvas.centres_text {
            writer.attribute("text-anchor", "middle");
        }
        writer.attribute("font-family", "Noto Sans, Arial, sans-serif");
        writer.attribute("stroke-linecap", "round");
        writer.attribute("stroke-linejoin", "round");
        writer.put(">\n");

        writer.open("rect", canvas.paper.class);
        writer.attribute("x", corner);
        writer.attribute("y", corner);
        writer.attribute("width", width);
        writer.attribute("height", height);
        writer.attribute("fill", Hex(canvas.paper.colour));
        writer.put("/>\n");
        writer
    }

    /// Fills the inside of `path`.
    pub fn fill(&mut self, path: &Path, paint: Paint) {
        self.open("path", paint.class);
        self.attribute("fill", Hex(paint.colour));
        self.attribute("d", path);
        self.put("/>\n");
    }

    /// Draws a line along `path`. With a `dash`, it has dashes and gaps of that length.
    pub fn stroke(&mut self, path: &Path, paint: Paint, width: f32, dash: Option<f32>) {
        self.open("path", paint.class);
        self.attribute("fill", "none");
        self.attribute("stroke", Hex(paint.colour));
        self.attribute("stroke-width", width);
        if let Some(dash) = dash {
            self.attribute("stroke-dasharray", dash);
        }
        self.attribute("d", path);
        self.put("/>\n");
    }

    /// Sets `text` on a baseline through the point. A `weight` is on the scale on which bold is 700.
    pub fn text(
        &mut self,
        text: &str,
        (x, y): Point,
        size: f32,
        weight: Option<u16>,
        paint: Paint,
    ) {
        self.open("text", paint.class);
        self.attribute("fill", Hex(paint.colour));
        let mut scale = 1.0;
        if size < 1.0 {
            scale = ENLARGEMENT;
            self.attribute("transform", "scale(.01)");
        }
        self.attribute("x", rounded(x * scale));
        self.attribute("y", rounded(y * scale));
        self.attribute("font-size", rounded(size * scale));
        if let Some(weight) = weight {
            self.attribute("font-weight", weight);
        }
        self.put(format_args!(">{}</text>\n", Escaped(text)));
    }

    /// The finished document.
    pub fn finish(mut self) -> String {
        self.put("</svg>\n");
        self.document
    }

    fn open(&mut self, element: &str, class: Option<&str>) {
        self.put(format_args!("<{element}"));
        if let Some(class) = class {
            self.attribute("class", class);
        }
    }

    fn attribute(&mut self, name: &str, value: impl Display) {
        self.put(format_args!(" {name}=\"{value}\""));
    }

    fn put(&mut self, markup: impl Display) {
        // Writing to a string can't fail.
        let _ = write!(self.document, "{markup}");
    }
}

/// A colour as in `#ff8000`.
struct Hex([u8; 3]);

impl Display for Hex {
    fn fmt(&self, f: &mut Formatter<'_>) -> fmt::Result {
        let [red, green, blue] = self.0;
        write!(f, "#{red:02x}{green:02x}{blue:02x}")
    }
}

/// Text that can't be taken for markup, and has no character that XML forbids.
struct Escaped<'a>(&'a str);

impl Display for Escaped<'_> {
    fn fmt(&self, f: &mut Formatter<'_>) -> fmt::Result {
        for letter in self.0.chars() {
            match letter {
                '<' | '>' | '&' => write!(f, "&#{};", u32::from(letter))?,
                '\0'..' ' | '\u{fffe}' | '\u{ffff}' => f.write_char(char::REPLACEMENT_CHARACTER)?,
                _ => f.write_char(letter)?,
            }
        }
        Ok(())
    }
}
