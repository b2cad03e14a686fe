//! Figures as SVG.

use alloc::string::{String, ToString};
use core::fmt::{self, Formatter, Write};

use super::path::rounded;
use super::{Figure, Role, Shape};

/// Room for the strokes on a figure's edge.
const MARGIN: f32 = 0.1;
const PIXELS_A_CELL: f32 = 56.0;
/// Half the height of a capital in common sans-serif fonts.
const HALF_CAPITAL: f32 = 0.357;

impl Figure {
    /// The figure as an SVG document. Each shape has its role's [name](Role::name) as its class.
    pub fn to_svg(&self) -> String {
        fmt::from_fn(|f| self.write_svg(f)).to_string()
    }

    fn write_svg(&self, f: &mut Formatter<'_>) -> fmt::Result {
        let [width, height] =
            [self.width(), self.height()].map(|side| rounded(side + 2.0 * MARGIN));
        let [across, down] = [width, height].map(|side| libm::roundf(side * PIXELS_A_CELL));
        write!(
            f,
            r#"<svg xmlns="http://www.w3.org/2000/svg" width="{across}" height="{down}" "#
        )?;
        write!(
            f,
            r#"viewBox="-{MARGIN} -{MARGIN} {width} {height}" text-anchor="middle" "#
        )?;
        writeln!(
            f,
            r#"font-family="Noto Sans, Arial, sans-serif" stroke-linecap="round" stroke-linejoin="round">"#
        )?;
        writeln!(
            f,
            r#"<rect class="paper" x="-{MARGIN}" y="-{MARGIN}" width="{width}" height="{height}" fill="white"/>"#
        )?;
        self.shapes()
            .try_for_each(|(role, shape)| write_shape(role, shape, f))?;
        f.write_str("</svg>\n")
    }
}

fn write_shape(role: Role, shape: &Shape, f: &mut Formatter<'_>) -> fmt::Result {
    let (class, ink) = (role.name(), role.ink());
    let colour = fmt::from_fn(|f| {
        write!(
            f,
            "#{:02x}{:02x}{:02x}",
            ink.colour[0], ink.colour[1], ink.colour[2]
        )
    });
    match shape {
        Shape::Fill(path) => writeln!(f, r#"<path class="{class}" fill="{colour}" d="{path}"/>"#),
        Shape::Stroke(path) => {
            let dashes = if ink.is_dashed {
                r#" stroke-dasharray="0.07""#
            } else {
                ""
            };
            let stroke = format_args!(r#"stroke="{colour}" stroke-width="{}"{dashes}"#, ink.width);
            writeln!(
                f,
                r#"<path class="{class}" fill="none" {stroke} d="{path}"/>"#
            )
        }
        // Some viewers draw a font size under 1 badly, so the text is large and then scaled down.
        Shape::Text((x, y), size, text) => {
            let weight = if ink.is_bold {
                r#" font-weight="600""#
            } else {
                ""
            };
            let (x, y, size) = (
                rounded(x * 100.0),
                rounded((y + size * HALF_CAPITAL) * 100.0),
                rounded(size * 100.0),
            );
            write!(
                f,
                r#"<text class="{class}" fill="{colour}" transform="scale(.01)" "#
            )?;
            write!(f, r#"x="{x}" y="{y}" font-size="{size}"{weight}>"#)?;
            text.chars().try_for_each(|letter| match letter {
                '<' | '>' | '&' => write!(f, "&#{};", u32::from(letter)),
                '\0'..' ' | '\u{fffe}' | '\u{ffff}' => f.write_char(char::REPLACEMENT_CHARACTER),
                _ => f.write_char(letter),
            })?;
            f.write_str("</text>\n")
        }
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn text_stays_text() {
        let mut figure = Figure::new(1.0, 1.0);
        figure.add(
            Role::Given,
            Shape::Text((0.5, 0.5), 0.5, "<script>&\u{1b}".into()),
        );
        assert!(
            figure
                .to_svg()
                .contains(">&#60;script&#62;&#38;\u{fffd}</text>")
        );
    }
}
