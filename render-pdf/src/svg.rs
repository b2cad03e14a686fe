//! A page as SVG, for a preview.

use latin_core::draw::svg_writer::{Canvas, Paint, SvgWriter};

use crate::page::{Colour, Element, Page};
use crate::paper::Paper;

const WHITE: Colour = [255; 3];
/// The length of a dash, in points.
const DASH: f32 = 2.0;

pub(crate) fn of_page(page: &Page, paper: Paper) -> String {
    let mut writer = SvgWriter::new(Canvas {
        width: paper.width().to_points(),
        height: paper.height().to_points(),
        margin: 0.0,
        pixels_a_unit: None,
        centres_text: false,
        paper: plain(WHITE),
    });
    for element in &page.elements {
        match element {
            Element::Fill { path, colour } => writer.fill(path, plain(*colour)),
            Element::Stroke { path, pen } => {
                let dash = pen.is_dashed.then_some(DASH);
                writer.stroke(path, plain(pen.colour), pen.width, dash);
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
