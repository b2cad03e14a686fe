//! How far a correlation, or the difference of two, could be from what a sample shows.
//!
//! An interval comes from the percentile bootstrap: the points are drawn again with replacement
//! many times, and the middle 95% of those samples' correlations is kept.
//!
//! The bootstrap is too sure of a measure that is nearly constant. Its correlation rests on a few
//! points, and no resample can give those points other outcomes. So an interval leaves out zero only
//! if a permutation test agrees: with the outcomes shuffled, a correlation as strong must be rare.

use alloc::vec::Vec;
use core::ops::RangeInclusive;

use rand::RngExt;
use rand::rngs::Xoshiro256PlusPlus;
use rand::seq::SliceRandom;
use rand_core::SeedableRng;

use super::Correlation;

/// What a 95% interval leaves out, and what counts as rare, is one case in this many.
const ONE_IN: usize = 20;

impl Correlation {
    /// A 95% interval by the percentile bootstrap, which is widened to zero if a permutation test
    /// can't tell the correlation from chance. None if there is no correlation or no resample.
    pub fn interval(
        self,
        pairs: &[(f64, f64)],
        resamples: usize,
        seed: u64,
    ) -> Option<RangeInclusive<f64>> {
        let observed = self.of(pairs)?;
        let mut rng = Xoshiro256PlusPlus::seed_from_u64(seed);
        let interval = bootstrap(pairs, resamples, &mut rng, |resample| {
            self.or_zero(resample)
        })?;
        if self.could_be_chance(observed, pairs, resamples, &mut rng) {
            return Some(interval.start().min(0.0)..=interval.end().max(0.0));
        }
        Some(interval)
    }

    /// A 95% interval for the correlation of the pairs of `one` less that of the pairs of `other`, which are about
    /// the same things in the same order. Both get the same resamples, so it is much narrower than their own
    /// intervals suggest.
    #[doc(hidden)]
    pub fn difference_interval(
        self,
        one: &[(f64, f64)],
        other: &[(f64, f64)],
        resamples: usize,
        seed: u64,
    ) -> Option<RangeInclusive<f64>> {
        let both: Vec<_> = one.iter().copied().zip(other.iter().copied()).collect();
        let mut rng = Xoshiro256PlusPlus::seed_from_u64(seed);
        bootstrap(&both, resamples, &mut rng, |resample| {
            let (one, other): (Vec<_>, Vec<_>) = resample.iter().copied().unzip();
            self.or_zero(&one) - self.or_zero(&other)
        })
    }

    /// A measure that is constant in a resample predicts nothing there.
    fn or_zero(self, pairs: &[(f64, f64)]) -> f64 {
        self.of(pairs).unwrap_or(0.0)
    }

    /// Whether shuffled outcomes often give a correlation as strong as the `observed` one.
    fn could_be_chance(
        self,
        observed: f64,
        pairs: &[(f64, f64)],
        shuffles: usize,
        rng: &mut Xoshiro256PlusPlus,
    ) -> bool {
        // Over all shuffles of n points, a correlation has mean 0 and a variance of at most
        // 1 / (n - 1). So by Chebyshev's inequality, one that is this strong needs no test.
        if observed * observed * (pairs.len() - 1) as f64 > ONE_IN as f64 {
            return false;
        }

        let mut outcomes: Vec<f64> = pairs.iter().map(|&(_, outcome)| outcome).collect();
        let mut shuffled = pairs.to_vec();
        let mut as_strong = 0;
        for _ in 0..shuffles {
            outcomes.shuffle(rng);
            for (pair, &outcome) in shuffled.iter_mut().zip(&outcomes) {
                pair.1 = outcome;
            }
            if self.or_zero(&shuffled).abs() >= observed.abs() {
                as_strong += 1;
            }
        }
        as_strong * ONE_IN >= shuffles
    }
}

/// The middle 95% of the values of `statistic` over that many resamples of `points`.
fn bootstrap<T: Copy>(
    points: &[T],
    resamples: usize,
    rng: &mut Xoshiro256PlusPlus,
    statistic: impl Fn(&[T]) -> f64,
) -> Option<RangeInclusive<f64>> {
    let mut resample = points.to_vec();
    let mut found = Vec::new();
    for _ in 0..resamples {
        resample.fill_with(|| points[rng.random_range(0..points.len())]);
        found.push(statistic(&resample));
    }

    found.sort_unstable_by(f64::total_cmp);
    let tail = found.len() / (2 * ONE_IN);
    let middle = &found[tail..found.len() - tail];
    Some(*middle.first()?..=*middle.last()?)
}

#[cfg(test)]
mod tests {
    use super::Correlation::{Kendall, Pearson, Spearman};
    use super::*;

    /// The outcomes 0 to 199, and a measure that is 1 for just the `marked` ones.
    fn nearly_constant(marked: &[u8]) -> Vec<(f64, f64)> {
        let point = |outcome| (f64::from(marked.contains(&outcome)), f64::from(outcome));
        (0..200).map(point).collect()
    }

    #[test]
    fn a_few_points_that_could_be_chance_do_not_rule_out_zero() {
        for marked in [&[150][..], &[170, 140], &[120, 125, 130, 135, 140, 145]] {
            for correlation in [Spearman, Kendall, Pearson] {
                let interval = correlation
                    .interval(&nearly_constant(marked), 200, 1)
                    .unwrap();
                assert!(
                    interval.contains(&0.0),
                    "{marked:?} {correlation:?} {interval:?}"
                );
            }
        }
    }

    #[test]
    fn a_few_points_that_are_all_extreme_do() {
        let pairs = nearly_constant(&[194, 195, 196, 197, 198, 199]);
        assert!(*Spearman.interval(&pairs, 200, 1).unwrap().start() > 0.0);
    }

    #[test]
    fn a_paired_interval_is_narrower_than_the_measures_own() {
        let mut rng = Xoshiro256PlusPlus::seed_from_u64(1);
        let mut noise = || rng.random::<f64>();
        let (mut better, mut worse) = (Vec::new(), Vec::new());
        for _ in 0..300 {
            let measure = noise();
            let outcome = measure + 1.5 * noise();
            better.push((measure, outcome));
            worse.push((measure + 0.3 * noise(), outcome));
        }

        let good = Spearman.interval(&better, 200, 1).unwrap();
        let paired = Spearman
            .difference_interval(&better, &worse, 200, 1)
            .unwrap();
        assert!(paired.contains(&(Spearman.of(&better).unwrap() - Spearman.of(&worse).unwrap())));
        assert!(
            paired.end() - paired.start() < (good.end() - good.start()) / 2.0,
            "{paired:?}"
        );
    }
}
