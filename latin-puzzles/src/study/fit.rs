//! A weighted sum of metrics, fitted to the outcomes and cross-validated.

use rand::SeedableRng;
use rand::rngs::Xoshiro256PlusPlus;
use rand::seq::SliceRandom;

use super::error::{Fault, StudyError};
use super::least_squares::{Example, Line};
use super::metric::{Metric, SEED};
use super::outcomes::Outcomes;
use super::statistic::{Heading, Statistic, Table};

const FOLDS: usize = 5;

/// With fewer puzzles than this for each weight, a fit would mostly follow their noise.
const PUZZLES_PER_WEIGHT: usize = 5;

/// The scale and the name of the metric that holds a fit's predictions.
pub(super) const SCALE: &str = "held-out";
const NAME: &str = "fit";

/// The form of a fit.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub enum Fit {
    /// The outcome is a weighted sum of the metrics.
    Linear,
    /// `ln(outcome)` is a weighted sum of each `ln(1 + metric)`. That suits times, which have a long tail.
    Logarithmic,
}

impl Fit {
    /// The weights that fit all the puzzles, and each puzzle's prediction by weights that were fitted without it.
    pub(super) fn of(
        self,
        metrics: &[&Metric],
        outcomes: &Outcomes,
    ) -> Result<(Vec<Statistic>, Metric), StudyError> {
        let (puzzles, examples) = self.examples(metrics, outcomes)?;
        let needed = PUZZLES_PER_WEIGHT * (metrics.len() + 1);
        if examples.len() < needed {
            return Err(Fault::TooFewPuzzles(needed).into());
        }

        let line = Line::fit(&Vec::from_iter(&examples));
        let mut weights = Vec::new();
        let weight = |scale, name, value| {
            let heading = Heading {
                table: Table::Fit,
                scale,
                puzzles: examples.len(),
            };
            heading.statistic(name, "weight", Some(value))
        };
        for (metric, value) in metrics.iter().zip(line.weights) {
            let value = value.ok_or_else(|| Fault::AddsNothing(metric.name().into()))?;
            weights.push(weight(metric.scale(), metric.name(), value));
        }
        weights.push(weight("", "intercept", line.intercept));

        let mut held_out = Metric::new(SCALE, NAME);
        for (puzzle, prediction) in puzzles.into_iter().zip(cross_validate(&examples)) {
            let outcome = match self {
                Self::Linear => prediction,
                Self::Logarithmic => prediction.exp(),
            };
            held_out.push(puzzle, outcome);
        }
        Ok((weights, held_out))
    }

    /// The puzzles that have all the `metrics`, and an example for each.
    fn examples(
        self,
        metrics: &[&Metric],
        outcomes: &Outcomes,
    ) -> Result<(Vec<usize>, Vec<Example>), StudyError> {
        let (mut puzzles, mut examples) = (Vec::new(), Vec::new());
        let targets = outcomes.numbers().ok_or(Fault::Unordered)?;
        for (puzzle, &target) in targets.iter().enumerate() {
            let inputs: Option<Vec<f64>> = metrics.iter().map(|it| it.value_of(puzzle)).collect();
            let Some(inputs) = inputs else {
                continue;
            };
            let example = Example { inputs, target };
            puzzles.push(puzzle);
            examples.push(match self {
                Self::Linear => example,
                Self::Logarithmic => logarithms(&example)?,
            });
        }
        Ok((puzzles, examples))
    }
}

fn logarithms(example: &Example) -> Result<Example, Fault> {
    if example.target <= 0.0 || example.inputs.iter().any(|&input| input < 0.0) {
        return Err(Fault::NoLogarithm);
    }
    Ok(Example {
        inputs: example.inputs.iter().map(|input| input.ln_1p()).collect(),
        target: example.target.ln(),
    })
}

/// Each example's prediction by the line that fits the other folds.
fn cross_validate(examples: &[Example]) -> Vec<f64> {
    let mut folds: Vec<usize> = (0..examples.len()).map(|index| index % FOLDS).collect();
    folds.shuffle(&mut Xoshiro256PlusPlus::seed_from_u64(SEED));

    let mut lines = Vec::new();
    for held_out in 0..FOLDS {
        let mut training = Vec::new();
        for (example, &fold) in examples.iter().zip(&folds) {
            if fold != held_out {
                training.push(example);
            }
        }
        lines.push(Line::fit(&training));
    }
    let predict = |(example, fold): (&Example, usize)| lines[fold].predict(&example.inputs);
    examples.iter().zip(folds).map(predict).collect()
}

#[cfg(test)]
mod tests {
    use super::*;

    fn metric(name: &str, values: impl Iterator<Item = f64>) -> Metric {
        let mut metric = Metric::new("own", name);
        for (puzzle, value) in values.enumerate() {
            metric.push(puzzle, value);
        }
        metric
    }

    fn outcomes(values: impl Iterator<Item = f64>) -> Outcomes {
        let texts: Vec<String> = values.map(|value| format!("{value:.9}")).collect();
        Outcomes::detect(&texts).unwrap()
    }

    fn counting() -> impl Iterator<Item = f64> {
        (0..20).map(f64::from)
    }

    #[test]
    fn a_puzzle_has_no_say_in_its_own_prediction() {
        let with_outlier = counting().map(|x| if x < 19.0 { 2.0 * x } else { 1000.0 });
        let fit = Fit::Linear.of(&[&metric("x", counting())], &outcomes(with_outlier));
        let (weights, held_out) = fit.unwrap();
        assert!(weights[0].value.unwrap() > 10.0);
        assert!((held_out.value_of(19).unwrap() - 38.0).abs() < 1e-6);
    }

    #[test]
    fn a_logarithmic_fit_finds_a_power() {
        let cubes = outcomes(counting().map(|x| (1.0 + x).powi(3)));
        let (weights, held_out) = Fit::Logarithmic
            .of(&[&metric("x", counting())], &cubes)
            .unwrap();
        assert!((weights[0].value.unwrap() - 3.0).abs() < 1e-6);
        assert!((held_out.value_of(9).unwrap() - 1000.0).abs() < 1e-3);
    }

    #[test]
    fn a_falling_metric_is_strong_but_a_falling_fit_is_not() {
        let (mut falling, mut failed) = (Metric::new("own", "x"), Metric::new(SCALE, NAME));
        for (puzzle, value) in counting().enumerate() {
            falling.push(puzzle, -value);
            failed.push(puzzle, -value);
        }
        let outcomes = outcomes(counting());
        let difference = falling.differences(&failed, &outcomes, 0)[0].value;
        assert_eq!(
            [
                falling.strength(&outcomes),
                failed.strength(&outcomes),
                difference
            ],
            [Some(1.0), Some(-1.0), Some(2.0)]
        );
    }

    #[test]
    fn a_fit_that_would_mislead_is_refused() {
        let (x, twice) = (
            metric("x", counting()),
            metric("twice", counting().map(|x| 2.0 * x)),
        );
        let few = metric("few", counting().take(9));
        for (fit, metrics, cause) in [
            (
                Fit::Linear,
                &[&x, &twice][..],
                "\"twice\" is constant, or follows from",
            ),
            (Fit::Linear, &[&few], "needs 10 puzzles"),
            (Fit::Logarithmic, &[&x], "above 0"),
        ] {
            let error = fit
                .of(metrics, &outcomes(counting()))
                .unwrap_err()
                .to_string();
            assert!(error.contains(cause), "{error}");
        }
    }
}
