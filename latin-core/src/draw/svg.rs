//! Figures as SVG.

use alloc::string::String;

use super::svg_writer::{Canvas, Paint, SvgWriter};
use super::{Figure, Palette, Role, Shape};

/// Room for the strokes on a figure's edge. Like the length of a dash, it is in cells.
const MARGIN: f32 = 0.1;
const DASH: f32 = 0.07;
const PIXELS_A_CELL: f32 = 56.0;
/// Half the height of a capital in common sans-serif fonts.
const HALF_CAPITAL: f32 = 0.357;
const SEMIBOLD: u16 = 600;

impl Figure {
    /// The figure as an SVG document. Each shape has its role's [name](Role::name) as its class.
    pub fn to_svg(&self) -> String {
        self.to_svg_with(&Palette::light())
    }

    /// The same in the colours of `palette`.
    pub fn to_svg_with(&self, palette: &Palette) -> String {
        let mut writer = SvgWriter::new(Canvas {
            width: self.width(),
            height: self.height(),
            margin: MARGIN,
            pixels_a_unit: Some(PIXELS_A_CELL),
            centres_text: true,
            paper: Paint {
                colour: palette.paper(),
                class: Some("paper"),
            },
        });
        for (role, shape) in self.shapes() {
            write_shape(role, shape, palette, &mut writer);
        }
        writer.finish()
    }
}

fn write_shape(role: Role, shape: &Shape, palette: &Palette, writer: &mut SvgWriter) {
    let ink = role.ink();
    let paint = Paint {
        colour: palette.colour(role),
        class: Some(role.name()),
    };
    match shape {
        Shape::Fill(path) => writer.fill(path, paint),
        Shape::Stroke(path) => writer.stroke(path, paint, ink.width, ink.is_dashed.then_some(DASH)),
        Shape::Text((x, y), size, text) => {
            let on_baseline = (*x, y + size * HALF_CAPITAL);
            let weight = ink.is_bold.then_some(SEMIBOLD);
            writer.text(text, on_baseline, *size, weight, paint);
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
