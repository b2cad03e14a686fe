//! A page as SVG.

use latin_core::draw::svg_writer::{Canvas, Paint, SvgWriter};

use crate::page::{Colour, Element, Page};
use crate::paper::Paper;

const WHITE: Colour = [255; 3];
/// SVG's pixels are 96 to the inch.
const PIXELS_A_POINT: f32 = 96.0 / 72.0;

/// A page that scales to whatever shows it.
pub(crate) fn of_page(page: &Page, paper: Paper) -> String {
    written(page, paper, None)
}

/// A page that says how large it is.
pub(crate) fn of_picture(page: &Page, size: Paper) -> String {
    written(page, size, Some(PIXELS_A_POINT))
}

fn written(page: &Page, paper: Paper, pixels_a_unit: Option<f32>) -> String {
    let mut writer = SvgWriter::new(Canvas {
        width: paper.width().to_points(),
        height: paper.height().to_points(),
        margin: 0.0,
        pixels_a_unit,
        centres_text: false,
        paper: plain(WHITE),
    });
    for element in &page.elements {
        match element {
            Element::Fill { path, colour } => writer.fill(path, plain(*colour)),
            Element::Stroke { path, pen } => {
                writer.stroke(path, plain(pen.colour), pen.width, pen.dash());
            }
            Element::Text { start, style, text } => {
                let weight = Some(style.weight.number());
                writer.text(text, *start, style.size, weight, plain(style.colour));
            }
        }
    }
    writer.finish()
}

const fn plain(colour: Colour) -> Paint {
    Paint {
        colour,
        class: None,
    }
}
