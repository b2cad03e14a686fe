//! How well one column of numbers predicts another.

use alloc::vec;
use alloc::vec::Vec;
use core::ops::RangeInclusive;

use rand::RngExt;
use rand::rngs::Xoshiro256PlusPlus;
use rand_core::SeedableRng;

/// A measure of agreement, from -1 to 1.
///
/// ```
/// use latin_core::Correlation;
///
/// let pairs = [(1.0, 10.0), (2.0, 20.0), (3.0, 90.0)];
/// assert_eq!(Correlation::Spearman.of(&pairs), Some(1.0));
/// ```
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
#[non_exhaustive]
pub enum Correlation {
    /// Pearson's, of the ranks. Ties share their mean rank.
    Spearman,
    /// Kendall's tau-b, which allows for ties.
    Kendall,
    /// Pearson's.
    Pearson,
}

impl Correlation {
    /// The name, such as `spearman`.
    pub const fn name(self) -> &'static str {
        match self {
            Self::Spearman => "spearman",
            Self::Kendall => "kendall",
            Self::Pearson => "pearson",
        }
    }

    /// The correlation of `pairs`. None if a column is constant, or a number is not finite.
    pub fn of(self, pairs: &[(f64, f64)]) -> Option<f64> {
        let (x, y): (Vec<f64>, Vec<f64>) = pairs.iter().copied().unzip();
        let is_usable = |column: &[f64]| {
            column.iter().all(|it| it.is_finite()) && column.chunk_by(is_tie).nth(1).is_some()
        };
        if !(is_usable(&x) && is_usable(&y)) {
            return None;
        }
        let correlation = match self {
            Self::Spearman => pearson(&ranks(&x), &ranks(&y)),
            Self::Kendall => kendall(pairs.to_vec()),
            Self::Pearson => pearson(&x, &y),
        };
        correlation
            .is_finite()
            .then(|| correlation.clamp(-1.0, 1.0))
    }

    /// A 95% interval by the percentile bootstrap. Resamples that have no correlation are left out.
    pub fn interval(
        self,
        pairs: &[(f64, f64)],
        resamples: usize,
        seed: u64,
    ) -> Option<RangeInclusive<f64>> {
        let mut rng = Xoshiro256PlusPlus::seed_from_u64(seed);
        let mut resample = || -> Vec<_> {
            pairs
                .iter()
                .map(|_| pairs[rng.random_range(0..pairs.len())])
                .collect()
        };
        let mut found: Vec<f64> = (0..resamples)
            .filter_map(|_| self.of(&resample()))
            .collect();
        found.sort_unstable_by(f64::total_cmp);
        let tail = found.len() / 40;
        Some(*found.get(tail)?..=found[found.len() - 1 - tail])
    }
}

fn is_tie<T: PartialEq>(a: &T, b: &T) -> bool {
    a == b
}

fn pearson(x: &[f64], y: &[f64]) -> f64 {
    let mean = |column: &[f64]| column.iter().sum::<f64>() / column.len() as f64;
    let spread = |a: &[f64], b: &[f64]| {
        let (mean_a, mean_b) = (mean(a), mean(b));
        a.iter()
            .zip(b)
            .map(|(a, b)| (a - mean_a) * (b - mean_b))
            .sum::<f64>()
    };
    spread(x, y) / libm::sqrt(spread(x, x) * spread(y, y))
}

fn ranks(column: &[f64]) -> Vec<f64> {
    let mut order: Vec<usize> = (0..column.len()).collect();
    order.sort_unstable_by(|&a, &b| column[a].total_cmp(&column[b]));
    let (mut ranks, mut below) = (vec![0.0; column.len()], 0);
    for tied in order.chunk_by(|&a, &b| is_tie(&column[a], &column[b])) {
        tied.iter()
            .for_each(|&at| ranks[at] = below as f64 + tied.len() as f64 / 2.0);
        below += tied.len();
    }
    ranks
}

/// Knight's method: once sorted by the first column, the discordant pairs are the inversions of the second.
fn kendall(mut pairs: Vec<(f64, f64)>) -> f64 {
    fn pairs_within<'a, T: 'a>(runs: impl Iterator<Item = &'a [T]>) -> f64 {
        runs.map(|run| run.len() as f64 * (run.len() - 1) as f64 / 2.0)
            .sum()
    }
    pairs.sort_unstable_by(|a, b| a.partial_cmp(b).unwrap_or(core::cmp::Ordering::Equal));
    let mut y: Vec<f64> = pairs.iter().map(|&(_, y)| y).collect();
    let discordant = sort_counting_inversions(&mut y, &mut Vec::new()) as f64;
    let all = pairs_within([&pairs[..]].into_iter());
    let tied_x = pairs_within(pairs.chunk_by(|a, b| is_tie(&a.0, &b.0)));
    let (tied_y, tied_both) = (
        pairs_within(y.chunk_by(is_tie)),
        pairs_within(pairs.chunk_by(is_tie)),
    );
    (all - tied_x - tied_y + tied_both - 2.0 * discordant)
        / libm::sqrt((all - tied_x) * (all - tied_y))
}

fn sort_counting_inversions(column: &mut [f64], spare: &mut Vec<f64>) -> u64 {
    let middle = column.len() / 2;
    if middle == 0 {
        return 0;
    }
    let (low, high) = column.split_at_mut(middle);
    let mut inversions =
        sort_counting_inversions(low, spare) + sort_counting_inversions(high, spare);
    spare.clear();
    spare.extend_from_slice(low);
    let (mut taken, mut next_high) = (0, middle);
    while let Some(&next_low) = spare.get(taken) {
        let at = taken + next_high - middle;
        if column.get(next_high).is_some_and(|&high| high < next_low) {
            column[at] = column[next_high];
            next_high += 1;
            inversions += (middle - taken) as u64;
        } else {
            column[at] = next_low;
            taken += 1;
        }
    }
    inversions
}

#[cfg(test)]
mod tests {
    use super::Correlation::{Kendall, Pearson, Spearman};

    /// The expected figures are `SciPy`'s.
    #[test]
    fn ties_are_allowed_for() {
        let pairs = [(12.0, 1.0), (2.0, 4.0), (1.0, 7.0), (12.0, 1.0), (2.0, 0.0)];
        for (correlation, expected) in [
            (Kendall, -0.471_404_5),
            (Spearman, -0.540_738_1),
            (Pearson, -0.556_640_0),
        ] {
            let found = correlation.of(&pairs).unwrap();
            assert!((found - expected).abs() < 1e-6, "{correlation:?} {found}");
            assert!(
                correlation
                    .interval(&pairs, 200, 1)
                    .unwrap()
                    .contains(&found)
            );
        }
    }

    #[test]
    fn a_constant_column_has_no_correlation() {
        for pairs in [
            &[][..],
            &[(1.0, 2.0)],
            &[(0.1, 2.0), (0.1, 3.0), (0.1, 5.0)],
            &[(1.0, 2.0), (f64::NAN, 3.0)],
        ] {
            assert_eq!(
                [Spearman, Kendall, Pearson].map(|it| it.of(pairs)),
                [None; 3]
            );
            assert_eq!(Pearson.interval(pairs, 10, 1), None);
        }
    }
}
