//! A metric against the outcomes, as an SVG scatter plot.

use std::error::Error;

use latin_puzzles::latin_core::measure::Correlation;
use latin_puzzles::study::{Metric, Outcomes};
use plotters::prelude::{
    ChartBuilder, Circle, Color, IntoDrawingArea, RGBColor, SVGBackend, WHITE,
};

use super::axis::Axis;
use crate::terminal::sanitise;

/// More points would only hide each other.
const MOST_POINTS: usize = 5000;
/// The fractions of their multiples cover a square evenly, with no random numbers. This is the R2 sequence.
const JITTER_STEPS: [f64; 2] = [0.754_877_666, 0.569_840_291];
const INK: RGBColor = RGBColor(21, 88, 176);
const INK_OPACITY: f64 = 0.4;
const DOT_RADIUS: i32 = 2;
const WIDTH: u32 = 640;
const HEIGHT: u32 = 440;
/// The width of the margin that holds the ticks of the outcomes.
const ROOM_FOR_NUMBERS: u32 = 68;
const ROOM_FOR_LABELS: u32 = 110;

pub(super) fn file_name(metric: &Metric) -> String {
    let is_unsafe = |letter: char| !letter.is_alphanumeric() && letter != '_';
    let scale = metric
        .scale()
        .replace(|letter: char| !letter.is_alphanumeric(), "-");
    format!("{scale}-{}.svg", metric.name().replace(is_unsafe, "-"))
}

pub(super) fn scatter(
    metric: &Metric,
    outcomes: &Outcomes,
    outcome_name: &str,
) -> Result<String, Box<dyn Error>> {
    let points = metric.points(outcomes);
    let (xs, ys) = points.iter().copied().unzip();
    let levels = metric
        .rank_names()
        .map(|(rank, name)| (rank, sanitise(name)));
    let labels = outcomes
        .labels()
        .iter()
        .map(|label| sanitise(label))
        .enumerate();
    let x_axis = Axis::of_names(levels).unwrap_or_else(|| Axis::of_numbers(xs));
    let y_axis = Axis::of_names(labels).unwrap_or_else(|| Axis::of_numbers(ys));

    let mut svg = String::new();
    let area = SVGBackend::with_string(&mut svg, (WIDTH, HEIGHT)).into_drawing_area();
    area.fill(&WHITE)?;
    let mut chart = ChartBuilder::on(&area)
        .caption(title(metric, &points), ("sans-serif", 20))
        .margin(16)
        .x_label_area_size(44)
        .y_label_area_size(if outcomes.labels().is_empty() {
            ROOM_FOR_NUMBERS
        } else {
            ROOM_FOR_LABELS
        })
        .build_cartesian_2d(x_axis.clone(), y_axis.clone())?;
    chart
        .configure_mesh()
        .disable_mesh()
        .label_style(("sans-serif", 15))
        .x_desc(x_axis.title(&sanitise(metric.name())))
        .y_desc(y_axis.title(&sanitise(outcome_name)))
        .draw()?;

    let stride = points.len().div_ceil(MOST_POINTS).max(1);
    let dots = points
        .iter()
        .step_by(stride)
        .zip(0_u32..)
        .map(|(&(x, y), index)| {
            let [across, up] = JITTER_STEPS.map(|step| (step * f64::from(index)).fract());
            let centre = (x_axis.place(x, across), y_axis.place(y, up));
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
