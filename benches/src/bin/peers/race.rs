//! One row of the table.

use latin_benches::Outcome;

/// The two sides take turns, so that a busy spell hurts both. The round with the median ratio is shown.
const ROUNDS: usize = 5;

/// Each side does its work, checks it, and gives its rate.
pub(crate) fn race(
    work: &str,
    mut ours: impl FnMut() -> Outcome<f64>,
    peer: &str,
    mut theirs: impl FnMut() -> Outcome<f64>,
) -> Outcome<()> {
    let mut rounds = (0..ROUNDS)
        .map(|_| Ok((ours()?, theirs()?)))
        .collect::<Outcome<Vec<_>>>()?;
    rounds.sort_by(|a, b| (a.0 / a.1).total_cmp(&(b.0 / b.1)));
    let (our_rate, their_rate) = rounds[ROUNDS / 2];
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
