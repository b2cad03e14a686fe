//! A metric against the outcome, as an SVG scatter plot.

use std::error::Error;
use std::ops::Range;

use latin_puzzles::latin_core::Correlation;
use latin_puzzles::study::{Column, Target};
use plotters::prelude::{
    ChartBuilder, Circle, Color, IntoDrawingArea, RGBColor, SVGBackend, WHITE,
};

use crate::failure::harmless;

/// More points would only hide each other.
const MOST_POINTS: usize = 5000;
const INK: RGBColor = RGBColor(21, 88, 176);

pub(super) fn file_name(column: &Column) -> String {
    let scale = column
        .scale
        .replace(|letter: char| !letter.is_alphanumeric(), "-");
    format!("{scale}-{}.svg", column.metric)
}

pub(super) fn scatter(
    column: &Column,
    target: &Target,
    outcome_name: &str,
) -> Result<String, Box<dyn Error>> {
    let (pairs, mut svg) = (column.pairs(target), String::new());
    let spearman = Correlation::Spearman
        .of(&pairs)
        .map_or("-".into(), |rho| format!("{rho:.2}"));
    let title = format!(
        "{}: Spearman {spearman} on {} puzzles",
        harmless(&column.scale),
        pairs.len()
    );
    let (x, y) = (
        Axis::of(pairs.iter().map(|pair| pair.0)),
        Axis::of(pairs.iter().map(|pair| pair.1)),
    );
    let area = SVGBackend::with_string(&mut svg, (640, 440)).into_drawing_area();
    area.fill(&WHITE)?;
    let mut chart = ChartBuilder::on(&area)
        .caption(title, ("sans-serif", 20))
        .margin(16)
        .x_label_area_size(44)
        .y_label_area_size(68)
        .build_cartesian_2d(x.span.clone(), y.span.clone())?;
    let mut mesh = chart.configure_mesh();
    mesh.disable_mesh()
        .label_style(("sans-serif", 15))
        .x_desc(x.title(column.metric))
        .y_desc(y.title(&harmless(outcome_name)))
        .x_label_formatter(&|&at| x.label(at))
        .y_label_formatter(&|&at| y.label(at))
        .draw()?;
    let shown = pairs
        .iter()
        .step_by(pairs.len().div_ceil(MOST_POINTS).max(1));
    chart.draw_series(
        shown.map(|pair| Circle::new((x.place(pair.0), y.place(pair.1)), 2, INK.mix(0.4).filled())),
    )?;
    area.present()?;
    drop((chart, area));
    Ok(svg)
}

struct Axis {
    /// Times often have a long tail, which would push most points into one corner.
    is_logarithmic: bool,
    span: Range<f64>,
}

impl Axis {
    fn of(values: impl Iterator<Item = f64>) -> Self {
        let mut sorted: Vec<f64> = values.collect();
        sorted.sort_by(f64::total_cmp);
        let at = |index: usize| sorted.get(index).copied().unwrap_or_default();
        let (least, median, most) = (
            at(0),
            at(sorted.len() / 2),
            at(sorted.len().saturating_sub(1)),
        );
        let axis = Self {
            is_logarithmic: least > 0.0 && most > 4.0 * median,
            span: 0.0..1.0,
        };
        let (low, high) = (axis.place(least), axis.place(most));
        let room = if high > low { 0.04 * (high - low) } else { 1.0 };
        Self {
            span: low - room..high + room,
            ..axis
        }
    }

    fn place(&self, value: f64) -> f64 {
        if self.is_logarithmic {
            value.log10()
        } else {
            value.clamp(-1e15, 1e15)
        }
    }

    fn label(&self, place: f64) -> String {
        let value = if self.is_logarithmic {
            10_f64.powf(place)
        } else {
            place
        };
        // Rounds to a few digits, with no trailing zeros.
        let decimals = if self.is_logarithmic { 1 } else { 5 };
        format!("{value:.decimals$e}")
            .parse()
            .unwrap_or(value)
            .to_string()
    }

    fn title(&self, name: &str) -> String {
        if self.is_logarithmic {
            format!("{name} (log scale)")
        } else {
            name.into()
        }
    }
}
