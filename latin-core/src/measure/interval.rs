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

    /// How much more strongly one measure agrees with the outcomes than another does, whatever the
    /// signs of their correlations. Each point is `[one, other, outcome]`.
    ///
    /// None if either measure has no correlation.
    pub fn difference(self, points: &[[f64; 3]]) -> Option<f64> {
        let one = self.of(&pairs_of(points, 0))?;
        let other = self.of(&pairs_of(points, 1))?;
        Some(one.abs() - other.abs())
    }

    /// A 95% interval for the [`difference`](Self::difference). Both measures get the same resamples,
    /// so it is much narrower than their own intervals suggest.
    pub fn difference_interval(
        self,
        points: &[[f64; 3]],
        resamples: usize,
        seed: u64,
    ) -> Option<RangeInclusive<f64>> {
        // Each measure keeps the sign that it has in the whole sample, or a useless one would gain by every resample.
        let sign_of_one = self.of(&pairs_of(points, 0))?.signum();
        let sign_of_other = self.of(&pairs_of(points, 1))?.signum();
        let mut rng = Xoshiro256PlusPlus::seed_from_u64(seed);
        bootstrap(points, resamples, &mut rng, |resample| {
            sign_of_one * self.or_zero(&pairs_of(resample, 0))
                - sign_of_other * self.or_zero(&pairs_of(resample, 1))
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

/// The measure at `column` of each point, with the point's outcome.
fn pairs_of(points: &[[f64; 3]], column: usize) -> Vec<(f64, f64)> {
    points
        .iter()
        .map(|point| (point[column], point[2]))
        .collect()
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
        let mut points = Vec::new();
        for _ in 0..300 {
            let good = noise();
            points.push([good, -(good + 0.3 * noise()), good + 1.5 * noise()]);
        }

        let good = Spearman.interval(&pairs_of(&points, 0), 200, 1).unwrap();
        let paired = Spearman.difference_interval(&points, 200, 1).unwrap();
        assert!(paired.contains(&Spearman.difference(&points).unwrap()));
        assert!(
            paired.end() - paired.start() < (good.end() - good.start()) / 2.0,
            "{paired:?}"
        );
    }
}
