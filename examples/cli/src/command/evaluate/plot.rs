//! A metric against the outcome, as an SVG scatter plot.

use std::error::Error;
use std::ops::Range;

use latin_core::Correlation;
use plotters::prelude::{ChartBuilder, Circle, Color, IntoDrawingArea, RGBColor, SVGBackend, WHITE};

use super::study::Column;
use crate::failure::harmless;

/// More points would only hide each other.
const MOST_POINTS: usize = 5000;
const INK: RGBColor = RGBColor(21, 88, 176);

pub(super) fn file_name(column: &Column) -> String {
    let scale = column.scale.replace(|letter: char| !letter.is_alphanumeric(), "-");
    format!("{scale}-{}.svg", column.metric)
}

pub(super) fn scatter(
    column: &Column,
    outcomes: &[f64],
    outcome_name: &str,
) -> Result<String, Box<dyn Error>> {
    let (pairs, mut svg) = (column.pairs(outcomes), String::new());
    let spearman = Correlation::Spearman.of(&pairs).map_or("-".into(), |rho| format!("{rho:.2}"));
    let title = format!("{}: Spearman {spearman} on {} puzzles", harmless(&column.scale), pairs.len());
    let area = SVGBackend::with_string(&mut svg, (640, 440)).into_drawing_area();
    area.fill(&WHITE)?;
    let mut chart = ChartBuilder::on(&area)
        .caption(title, ("sans-serif", 20))
        .margin(16)
        .x_label_area_size(44)
        .y_label_area_size(68)
        .build_cartesian_2d(span(pairs.iter().map(|pair| pair.0)), span(pairs.iter().map(|pair| pair.1)))?;
    let mut mesh = chart.configure_mesh();
    mesh.disable_mesh()
        .label_style(("sans-serif", 15))
        .x_desc(column.metric)
        .y_desc(harmless(outcome_name))
        .draw()?;
    let shown = pairs.iter().step_by(pairs.len().div_ceil(MOST_POINTS).max(1));
    chart.draw_series(shown.map(|&point| Circle::new(point, 2, INK.mix(0.4).filled())))?;
    area.present()?;
    drop((chart, area));
    Ok(svg)
}

/// The range of `values`, with a little room at each end.
fn span(values: impl Iterator<Item = f64>) -> Range<f64> {
    let drawable = values.map(|value| value.clamp(-1e15, 1e15));
    let (low, high) = drawable.fold((f64::MAX, f64::MIN), |(low, high), it| (low.min(it), high.max(it)));
    let room = if high > low { 0.04 * (high - low) } else { 1.0 };
    low - room..high + room
}
