//! A metric against the outcomes, as an SVG scatter plot.

use std::error::Error;
use std::ops::Range;

use latin_puzzles::latin_core::measure::Correlation;
use latin_puzzles::study::{Metric, Outcomes};
use plotters::prelude::{
    ChartBuilder, Circle, Color, IntoDrawingArea, RGBColor, SVGBackend, WHITE,
};

use crate::terminal::sanitise;

/// More points would only hide each other.
const MOST_POINTS: usize = 5000;
const INK: RGBColor = RGBColor(21, 88, 176);
const INK_OPACITY: f64 = 0.4;
const DOT_RADIUS: i32 = 2;
const WIDTH: u32 = 640;
const HEIGHT: u32 = 440;

/// An axis is logarithmic if its largest value is more than this many times its median.
const LONG_TAIL: f64 = 4.0;
/// The share of its range that an axis adds at each end.
const AXIS_PADDING: f64 = 0.04;
/// A linear axis ends here, so that its range stays finite whatever the file holds.
const LARGEST_COORDINATE: f64 = 1e15;

pub(super) fn file_name(metric: &Metric) -> String {
    let scale = metric
        .scale()
        .replace(|letter: char| !letter.is_alphanumeric(), "-");
    format!("{scale}-{}.svg", metric.name())
}

pub(super) fn scatter(
    metric: &Metric,
    outcomes: &Outcomes,
    outcome_name: &str,
) -> Result<String, Box<dyn Error>> {
    let points = metric.points(outcomes);
    let x_axis = Axis::fitting(points.iter().map(|&(x, _)| x).collect());
    let y_axis = Axis::fitting(points.iter().map(|&(_, y)| y).collect());

    let mut svg = String::new();
    let area = SVGBackend::with_string(&mut svg, (WIDTH, HEIGHT)).into_drawing_area();
    area.fill(&WHITE)?;
    let mut chart = ChartBuilder::on(&area)
        .caption(title(metric, &points), ("sans-serif", 20))
        .margin(16)
        .x_label_area_size(44)
        .y_label_area_size(68)
        .build_cartesian_2d(x_axis.range.clone(), y_axis.range.clone())?;
    chart
        .configure_mesh()
        .disable_mesh()
        .label_style(("sans-serif", 15))
        .x_desc(x_axis.title(metric.name()))
        .y_desc(y_axis.title(&sanitise(outcome_name)))
        .x_label_formatter(&|&x| x_axis.tick_label(x))
        .y_label_formatter(&|&y| y_axis.tick_label(y))
        .draw()?;

    let stride = points.len().div_ceil(MOST_POINTS).max(1);
    let dots = points.iter().step_by(stride).map(|&(x, y)| {
        let centre = (x_axis.coordinate(x), y_axis.coordinate(y));
        Circle::new(centre, DOT_RADIUS, INK.mix(INK_OPACITY).filled())
    });
    chart.draw_series(dots)?;
    area.present()?;

    // Both borrow the text.
    drop(chart);
    drop(area);
    Ok(svg)
}

fn title(metric: &Metric, points: &[(f64, f64)]) -> String {
    let spearman = match Correlation::Spearman.of(points) {
        Some(rho) => format!("{rho:.2}"),
        None => "-".into(),
    };
    format!(
        "{}: Spearman {spearman} on {} puzzles",
        sanitise(metric.scale()),
        points.len()
    )
}

struct Axis {
    /// Times often have a long tail, which on a linear axis would push most points into one corner.
    is_logarithmic: bool,
    /// The coordinates that the axis spans.
    range: Range<f64>,
}

impl Axis {
    fn fitting(mut values: Vec<f64>) -> Self {
        values.sort_by(f64::total_cmp);
        let least = values.first().copied().unwrap_or_default();
        let median = values.get(values.len() / 2).copied().unwrap_or_default();
        let most = values.last().copied().unwrap_or_default();

        let mut axis = Self {
            is_logarithmic: least > 0.0 && most > LONG_TAIL * median,
            range: 0.0..1.0,
        };
        let low = axis.coordinate(least);
        let high = axis.coordinate(most);
        let padding = if high > low {
            AXIS_PADDING * (high - low)
        } else {
            1.0
        };
        axis.range = low - padding..high + padding;
        axis
    }

    fn coordinate(&self, value: f64) -> f64 {
        if self.is_logarithmic {
            value.log10()
        } else {
            value.clamp(-LARGEST_COORDINATE, LARGEST_COORDINATE)
        }
    }

    fn tick_label(&self, coordinate: f64) -> String {
        if self.is_logarithmic {
            round_to_digits(10_f64.powf(coordinate), 2).to_string()
        } else {
            round_to_digits(coordinate, 6).to_string()
        }
    }

    fn title(&self, name: &str) -> String {
        if self.is_logarithmic {
            format!("{name} (log scale)")
        } else {
            name.into()
        }
    }
}

/// Rounds to that many significant digits, by way of scientific notation.
fn round_to_digits(value: f64, digits: usize) -> f64 {
    let decimals = digits - 1;
    format!("{value:.decimals$e}").parse().unwrap_or(value)
}
