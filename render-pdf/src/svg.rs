//! A page as SVG, for a preview.

use std::fmt::{self, Formatter, Write};

use crate::page::{Colour, Element, Page};
use crate::paper::Paper;

pub(crate) fn write(page: &Page, paper: Paper, f: &mut Formatter<'_>) -> fmt::Result {
    let (width, height) = (paper.width().to_points(), paper.height().to_points());
    write!(
        f,
        r#"<svg xmlns="http://www.w3.org/2000/svg" viewBox="0 0 {width} {height}" "#
    )?;
    writeln!(
        f,
        r#"font-family="Noto Sans, Arial, sans-serif" stroke-linecap="round" stroke-linejoin="round">"#
    )?;
    writeln!(
        f,
        r#"<rect width="{width}" height="{height}" fill="white"/>"#
    )?;
    page.elements
        .iter()
        .try_for_each(|mark| write_mark(mark, f))?;
    f.write_str("</svg>\n")
}

fn write_mark(mark: &Element, f: &mut Formatter<'_>) -> fmt::Result {
    let hex = |[red, green, blue]: Colour| format!("#{red:02x}{green:02x}{blue:02x}");
    match mark {
        Element::Fill { path, colour } => {
            writeln!(f, r#"<path fill="{}" d="{path}"/>"#, hex(*colour))
        }
        Element::Stroke { path, pen } => {
            let dashes = if pen.is_dashed {
                r#" stroke-dasharray="2""#
            } else {
                ""
            };
            writeln!(
                f,
                r#"<path fill="none" stroke="{}" stroke-width="{}"{dashes} d="{path}"/>"#,
                hex(pen.colour),
                pen.width
            )
        }
        Element::Text {
            start: (x, y),
            style: setting,
            text,
        } => {
            let (size, weight, fill) = (setting.size, setting.weight.number(), hex(setting.colour));
            write!(
                f,
                r#"<text x="{x:.2}" y="{y:.2}" font-size="{size:.2}" font-weight="{weight}" fill="{fill}">"#
            )?;
            text.chars().try_for_each(|letter| match letter {
                '<' | '>' | '&' => write!(f, "&#{};", u32::from(letter)),
                _ => f.write_char(letter),
            })?;
            f.write_str("</text>\n")
        }
    }
}
