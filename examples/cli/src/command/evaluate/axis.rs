//! An axis of a plot, with round or named ticks.

use std::ops::Range;

use plotters::coord::ranged1d::{KeyPointHint, NoDefaultFormatting, Ranged, ValueFormatter};
use plotters::coord::types::RangedCoordf64;

/// An axis is logarithmic if its largest value is more than this many times its median, and it spans a power of ten.
const LONG_TAIL: f64 = 4.0;
/// The share of its range that an axis adds at each end.
const PADDING: f64 = 0.04;
/// An axis of names adds this much of a step at each end, so that the outer names have room.
const PADDING_FOR_NAMES: f64 = 0.5;
const SPREAD_FOR_NAMES: f64 = 0.5;
/// A linear axis ends here, so that its range stays finite whatever the file holds.
const LARGEST_COORDINATE: f64 = 1e15;
const MOST_TICKS: usize = 10;
/// A round number is one of these times a power of ten.
const ROUND_DIGITS: [f64; 3] = [1.0, 2.0, 5.0];

#[derive(Clone)]
pub(super) struct Axis {
    /// Times often have a long tail, which on a linear axis would push most points into one corner.
    is_logarithmic: bool,
    /// How widely the dots of one name are spread, so that they don't hide each other. It is 0 for numbers.
    spread: f64,
    /// The coordinates that the axis spans.
    range: Range<f64>,
    ticks: Vec<Tick>,
}

#[derive(Clone)]
struct Tick {
    coordinate: f64,
    label: String,
}

impl Axis {
    /// An axis of ranks, with a tick for each of `names`. None if there are no names.
    pub(super) fn of_names(names: impl Iterator<Item = (usize, String)>) -> Option<Self> {
        let tick = |(rank, label)| Tick {
            coordinate: rank as f64,
            label,
        };
        let ticks: Vec<Tick> = names.map(tick).collect();
        let (first, last) = (ticks.first()?.coordinate, ticks.last()?.coordinate);
        Some(Self {
            is_logarithmic: false,
            spread: SPREAD_FOR_NAMES,
            range: first - PADDING_FOR_NAMES..last + PADDING_FOR_NAMES,
            ticks,
        })
    }

    pub(super) fn of_numbers(mut values: Vec<f64>) -> Self {
        values.sort_by(f64::total_cmp);
        let least = values.first().copied().unwrap_or_default();
        let median = values.get(values.len() / 2).copied().unwrap_or_default();
        let most = values.last().copied().unwrap_or_default();

        let has_long_tail = most > LONG_TAIL * median && most > 10.0 * least;
        let mut axis = Self {
            is_logarithmic: least > 0.0 && has_long_tail,
            spread: 0.0,
            range: 0.0..1.0,
            ticks: Vec::new(),
        };
        let (low, high) = (axis.coordinate(least), axis.coordinate(most));
        let padding = if high > low {
            PADDING * (high - low)
        } else {
            1.0
        };
        axis.range = low - padding..high + padding;

        let are_whole = values.iter().all(|value| value.fract() == 0.0);
        for value in axis.round_values() {
            if !are_whole || value.fract() == 0.0 {
                axis.ticks.push(Tick {
                    coordinate: axis.coordinate(value),
                    label: value.to_string(),
                });
            }
        }
        axis
    }

    /// Where a dot goes. On an axis of names, `jitter` from 0 to 1 moves it to one side or the other of its tick.
    pub(super) fn place(&self, value: f64, jitter: f64) -> f64 {
        self.coordinate(value) + self.spread * (jitter - 0.5)
    }

    fn coordinate(&self, value: f64) -> f64 {
        if self.is_logarithmic {
            value.log10()
        } else {
            value.clamp(-LARGEST_COORDINATE, LARGEST_COORDINATE)
        }
    }

    pub(super) fn title(&self, name: &str) -> String {
        if self.is_logarithmic {
            format!("{name} (log scale)")
        } else {
            name.into()
        }
    }

    fn round_values(&self) -> Vec<f64> {
        if self.is_logarithmic {
            round_values_by_power(&self.range)
        } else {
            round_values_by_step(&self.range)
        }
    }
}

/// The multiples within `range` of the smallest round step that leaves few enough of them.
fn round_values_by_step(range: &Range<f64>) -> Vec<f64> {
    let least_step = (range.end - range.start) / MOST_TICKS as f64;
    let power = 10_f64.powf(least_step.log10().floor());
    let mut steps = ROUND_DIGITS.iter().map(|digit| digit * power);
    let step = steps
        .find(|&step| step >= least_step)
        .unwrap_or(10.0 * power);

    let multiples = (range.start / step).ceil() as i64..=(range.end / step).floor() as i64;
    multiples
        .take(MOST_TICKS + 1)
        .map(|multiple| without_rounding_error(multiple as f64 * step))
        .collect()
}

/// Round numbers whose logarithms are within `range`. If those would be too many, only powers of ten.
fn round_values_by_power(range: &Range<f64>) -> Vec<f64> {
    let times_each_power = |digits: &[f64]| {
        let mut values = Vec::new();
        for power in range.start.floor() as i32..=range.end.ceil() as i32 {
            for digit in digits {
                values.push(without_rounding_error(digit * 10_f64.powi(power)));
            }
        }
        values.retain(|value| range.contains(&value.log10()));
        values
    };
    let values = times_each_power(&ROUND_DIGITS);
    if values.len() <= MOST_TICKS {
        return values;
    }
    let powers = times_each_power(&[1.0]);
    let stride = powers.len().div_ceil(MOST_TICKS);
    powers.into_iter().step_by(stride).collect()
}

/// Makes 0.3 of 0.30000000000000004.
fn without_rounding_error(value: f64) -> f64 {
    format!("{value:.9e}").parse().unwrap_or(value)
}

impl Ranged for Axis {
    type FormatOption = NoDefaultFormatting;
    type ValueType = f64;

    fn map(&self, coordinate: &f64, pixels: (i32, i32)) -> i32 {
        RangedCoordf64::from(self.range()).map(coordinate, pixels)
    }

    fn key_points<Hint: KeyPointHint>(&self, _: Hint) -> Vec<f64> {
        self.ticks.iter().map(|tick| tick.coordinate).collect()
    }

    fn range(&self) -> Range<f64> {
        self.range.clone()
    }
}

impl ValueFormatter<f64> for Axis {
    fn format_ext(&self, coordinate: &f64) -> String {
        let tick = self
            .ticks
            .iter()
            .find(|tick| tick.coordinate.eq(coordinate));
        tick.map(|tick| tick.label.clone()).unwrap_or_default()
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn ticks_are_round() {
        for (values, expected) in [
            (vec![73.0, 210.0, 2900.0], "100 200 500 1000 2000"),
            (vec![0.001, 1.0, 1000.0], "0.001 0.01 0.1 1 10 100 1000"),
            (vec![0.0, 1.0, 2.0], "0 1 2"),
            (vec![-0.21, 0.1, 0.42], "-0.2 -0.1 0 0.1 0.2 0.3 0.4"),
        ] {
            let ticks = Axis::of_numbers(values).ticks;
            let labels: Vec<String> = ticks.into_iter().map(|tick| tick.label).collect();
            assert_eq!(labels.join(" "), expected);
        }
    }
}
