//! A page as SVG.

use latin_core::draw::svg_writer::{Canvas, Paint, SvgWriter};

use crate::page::{Colour, Element, Page};
use crate::paper::Paper;

const WHITE: Colour = [255; 3];

/// A page that says how large it is. That is in millimetres, since layout programs disagree on the size of a pixel.
pub(crate) fn of_picture(page: &Page, size: Paper) -> String {
    let (width, height) = (
        size.width().to_millimetres(),
        size.height().to_millimetres(),
    );
    let sized = format!(r#"<svg width="{width:.2}mm" height="{height:.2}mm""#);
    of_page(page, size).replacen("<svg", &sized, 1)
}

/// A page that scales to whatever shows it.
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
