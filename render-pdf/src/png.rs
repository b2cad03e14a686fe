//! A page with no text as a greyscale PNG.

use std::io;

use ::png::{ColorType, Encoder, PixelDimensions, Unit};
use latin_core::{Path, Segment};
use tiny_skia::{
    Color, FillRule, LineCap, LineJoin, Paint, PathBuilder, Pixmap, Stroke, StrokeDash, Transform,
};

use crate::error::PackError;
use crate::page::{Colour, Element, Page, Pen};
use crate::paper::Paper;

const MOST_PIXELS_A_SIDE: u32 = 10_000;
const POINTS_AN_INCH: f32 = 72.0;
const INCHES_A_METRE: f32 = 1000.0 / 25.4;

pub(crate) fn of_page(page: &Page, size: Paper, dpi: u32) -> Result<Vec<u8>, PackError> {
    let scale = dpi as f32 / POINTS_AN_INCH;
    let [width, height] = [size.width(), size.height()].map(|side| whole(side.to_points() * scale));
    if width.max(height) > MOST_PIXELS_A_SIDE {
        return Err(PackError::Resolution { dpi });
    }
    let mut pixmap = Pixmap::new(width, height).ok_or(PackError::Resolution { dpi })?;

    pixmap.fill(Color::WHITE);
    let to_pixels = Transform::from_scale(scale, scale);
    for element in &page.elements {
        match element {
            Element::Fill { path, colour } => {
                if let Some(path) = converted(path) {
                    pixmap.fill_path(&path, &paint(*colour), FillRule::Winding, to_pixels, None);
                }
            }
            Element::Stroke { path, pen } => {
                if let Some(path) = converted(path) {
                    pixmap.stroke_path(&path, &paint(pen.colour), &stroke(*pen), to_pixels, None);
                }
            }
            Element::Text { .. } => debug_assert!(false, "text is outlined first"),
        }
    }
    encoded(&pixmap, dpi).map_err(|fault| PackError::Write(io::Error::other(fault)))
}

fn encoded(pixmap: &Pixmap, dpi: u32) -> Result<Vec<u8>, ::png::EncodingError> {
    // Puzzles and keys are drawn in black and greys, so any one channel has it all.
    let shades: Vec<u8> = pixmap.pixels().iter().map(|pixel| pixel.green()).collect();
    let pixels_a_metre = whole(dpi as f32 * INCHES_A_METRE);

    let mut file = Vec::new();
    let mut encoder = Encoder::new(&mut file, pixmap.width(), pixmap.height());
    encoder.set_color(ColorType::Grayscale);
    encoder.set_pixel_dims(Some(PixelDimensions {
        xppu: pixels_a_metre,
        yppu: pixels_a_metre,
        unit: Unit::Meter,
    }));
    let mut writer = encoder.write_header()?;
    writer.write_image_data(&shades)?;
    writer.finish()?;
    Ok(file)
}

#[expect(clippy::cast_sign_loss, reason = "sizes are not negative")]
fn whole(number: f32) -> u32 {
    number.round() as u32
}

/// None if the path draws nothing, as that of a space does.
fn converted(path: &Path) -> Option<tiny_skia::Path> {
    let mut builder = PathBuilder::new();
    for &segment in path.segments() {
        match segment {
            Segment::Move((x, y)) => builder.move_to(x, y),
            Segment::Line((x, y)) => builder.line_to(x, y),
            Segment::Curve(a, b, to) => builder.cubic_to(a.0, a.1, b.0, b.1, to.0, to.1),
            Segment::Close => builder.close(),
        }
    }
    builder.finish()
}

fn paint([red, green, blue]: Colour) -> Paint<'static> {
    let mut paint = Paint::default();
    paint.set_color_rgba8(red, green, blue, u8::MAX);
    paint
}

fn stroke(pen: Pen) -> Stroke {
    Stroke {
        width: pen.width,
        line_cap: LineCap::Round,
        line_join: LineJoin::Round,
        dash: pen
            .dash()
            .and_then(|length| StrokeDash::new(vec![length; 2], 0.0)),
        ..Stroke::default()
    }
}
