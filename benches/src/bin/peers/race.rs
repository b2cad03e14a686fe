//! One row of the table.

use latin_benches::{Outcome, timed};

/// The two sides take turns, so that a busy spell hurts both. The round with the median ratio is shown.
const ROUNDS: usize = 3;

/// Each side's puzzles a second.
struct Round {
    ours: f64,
    theirs: f64,
}

impl Round {
    fn ratio(&self) -> f64 {
        self.ours / self.theirs
    }
}

/// Each side does its work, checks it, and gives its rate.
pub(crate) fn race(
    work: &str,
    mut ours: impl FnMut() -> Outcome<f64>,
    peer: &str,
    mut theirs: impl FnMut() -> Outcome<f64>,
) -> Outcome<()> {
    let mut rounds = Vec::new();
    for _ in 0..ROUNDS {
        rounds.push(Round {
            ours: ours()?,
            theirs: theirs()?,
        });
    }
    rounds.sort_by(|one, other| one.ratio().total_cmp(&other.ratio()));
    let median = &rounds[ROUNDS / 2];
    println!(
        "| {work} | {} | {peer} | {} | {:.2} |",
        rounded(median.ours),
        rounded(median.theirs),
        median.ratio()
    );
    Ok(())
}

fn rounded(rate: f64) -> String {
    if rate < 10.0 {
        format!("{rate:.2}")
    } else if rate < 100.0 {
        format!("{rate:.1}")
    } else {
        format!("{rate:.0}")
    }
}

/// The rate of `wanted` results in `seconds`, provided that all were `right`.
pub(crate) fn rate(wanted: usize, right: usize, seconds: f64) -> Outcome<f64> {
    if right == wanted {
        Ok(wanted as f64 / seconds)
    } else {
        Err(format!("only {right} of {wanted} were right").into())
    }
}

/// The rate at which `work` gets through `items`. It must answer true for each.
pub(crate) fn rate_over<T>(items: &[T], work: impl Fn(&T) -> bool) -> Outcome<f64> {
    let (right, seconds) = timed(|| items.iter().filter(|item| work(item)).count());
    rate(items.len(), right, seconds)
}
