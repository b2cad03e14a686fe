//! One row of the table.

use latin_benches::Outcome;

/// The two sides take turns, so that a busy spell hurts both, and each keeps its best.
const ROUNDS: usize = 3;

/// Each side does its work, checks it, and gives its rate.
pub(crate) fn race(
    work: &str,
    mut ours: impl FnMut() -> Outcome<f64>,
    peer: &str,
    mut theirs: impl FnMut() -> Outcome<f64>,
) -> Outcome<()> {
    let (mut our_rate, mut their_rate) = (0.0_f64, 0.0_f64);
    for _ in 0..ROUNDS {
        our_rate = our_rate.max(ours()?);
        their_rate = their_rate.max(theirs()?);
    }
    let shown = |rate: f64| format!("{rate:.*}", usize::from(rate < 100.0));
    println!(
        "| {work} | {} | {peer} | {} | {:.2} |",
        shown(our_rate),
        shown(their_rate),
        our_rate / their_rate
    );
    Ok(())
}

/// The rate of `wanted` results in `seconds`, provided that all were right.
pub(crate) fn rate(wanted: usize, (right, seconds): (usize, f64)) -> Outcome<f64> {
    if right == wanted {
        Ok(wanted as f64 / seconds)
    } else {
        Err(format!("only {right} of {wanted} were right").into())
    }
}
