//! Correlation: how well one column of numbers, such as a measure, predicts another, such as times.
//!
//! - **Pearson's r** is the covariance of the columns over the product of their standard
//!   deviations. It tells how near the points lie to a straight line.
//! - **Spearman's rho** is Pearson's r of the ranks, so it asks only that the columns rise
//!   together.
//! - **Kendall's tau-b** looks at every two points. It counts those that both columns put in the
//!   same order, less those that they put in opposite orders, and scales that to allow for ties.

use alloc::vec;
use alloc::vec::Vec;
use core::cmp::Ordering;

/// A measure of agreement, from -1 to 1.
///
/// ```
/// use latin_core::measure::Correlation;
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
        let (xs, ys): (Vec<f64>, Vec<f64>) = pairs.iter().copied().unzip();
        if !is_usable(&xs) || !is_usable(&ys) {
            return None;
        }
        let correlation = match self {
            Self::Spearman => pearson(&ranks(&xs), &ranks(&ys)),
            Self::Kendall => kendall(pairs.to_vec()),
            Self::Pearson => pearson(&xs, &ys),
        };
        // Huge numbers can overflow on the way, and rounding can carry the result just past 1.
        if correlation.is_finite() {
            Some(correlation.clamp(-1.0, 1.0))
        } else {
            None
        }
    }
}

/// Whether the numbers are finite, and not all the same.
fn is_usable(column: &[f64]) -> bool {
    let varies = column.windows(2).any(|two| !is_tie(&two[0], &two[1]));
    varies && column.iter().all(|number| number.is_finite())
}

/// Ties are exact: numbers that differ at all have an order.
fn is_tie<T: PartialEq>(a: &T, b: &T) -> bool {
    a == b
}

fn pearson(xs: &[f64], ys: &[f64]) -> f64 {
    co_deviation(xs, ys) / libm::sqrt(co_deviation(xs, xs) * co_deviation(ys, ys))
}

/// The covariance times the number of points, a factor that cancels in a correlation.
fn co_deviation(xs: &[f64], ys: &[f64]) -> f64 {
    let (mean_x, mean_y) = (mean(xs), mean(ys));
    let points = xs.iter().zip(ys);
    points.map(|(x, y)| (x - mean_x) * (y - mean_y)).sum()
}

fn mean(column: &[f64]) -> f64 {
    column.iter().sum::<f64>() / column.len() as f64
}

/// Each number's place in the sorted column, where ties share the middle of their places.
///
/// These are half less than ranks counted from 1, which makes no difference to a correlation.
fn ranks(column: &[f64]) -> Vec<f64> {
    let mut order: Vec<usize> = (0..column.len()).collect();
    order.sort_unstable_by(|&a, &b| column[a].total_cmp(&column[b]));

    let mut ranks = vec![0.0; column.len()];
    let mut below = 0;
    for tied in order.chunk_by(|&a, &b| is_tie(&column[a], &column[b])) {
        for &at in tied {
            ranks[at] = below as f64 + tied.len() as f64 / 2.0;
        }
        below += tied.len();
    }
    ranks
}

/// Kendall's tau-b by Knight's method, which sorts instead of comparing every pair of points.
///
/// Once the points are sorted by x, and by y among equal x, a pair is discordant exactly if its ys
/// are out of order. A merge sort of the ys counts those.
fn kendall(mut points: Vec<(f64, f64)>) -> f64 {
    points.sort_unstable_by(|a, b| a.partial_cmp(b).unwrap_or(Ordering::Equal));
    let mut ys: Vec<f64> = points.iter().map(|&(_, y)| y).collect();
    let discordant = sort_counting_inversions(&mut ys, &mut Vec::new()) as f64;

    let all = pairs_among(points.len());
    let tied_in_x = tied_pairs(&points, |(a, _), (b, _)| is_tie(a, b));
    let tied_in_y = tied_pairs(&ys, is_tie);
    let tied_in_both = tied_pairs(&points, is_tie);

    // Each pair with no tie is concordant or discordant.
    let untied = all - tied_in_x - tied_in_y + tied_in_both;
    (untied - 2.0 * discordant) / libm::sqrt((all - tied_in_x) * (all - tied_in_y))
}

/// The number of ways to pick two of `count` things, where there is at least one.
fn pairs_among(count: usize) -> f64 {
    count as f64 * (count - 1) as f64 / 2.0
}

/// The number of pairs that are tied, in a list that has its ties side by side.
fn tied_pairs<T>(sorted: &[T], is_tie: impl Fn(&T, &T) -> bool) -> f64 {
    let groups = sorted.chunk_by(is_tie);
    groups.map(|tied| pairs_among(tied.len())).sum()
}

/// Merge sorts `column`, and gives the number of pairs that were out of order.
fn sort_counting_inversions(column: &mut [f64], buffer: &mut Vec<f64>) -> u64 {
    let middle = column.len() / 2;
    if middle == 0 {
        return 0;
    }
    let (left, right) = column.split_at_mut(middle);
    let mut inversions = sort_counting_inversions(left, buffer);
    inversions += sort_counting_inversions(right, buffer);

    // Only the left half is moved out of the way. The merge never overtakes what it has still to
    // read of the right half, and whatever is left of that at the end is already in place.
    buffer.clear();
    buffer.extend_from_slice(left);
    let mut next_right = middle;
    let mut merged = 0;
    for (taken, &from_left) in buffer.iter().enumerate() {
        while next_right < column.len() && column[next_right] < from_left {
            // This number passes all that remain of the left half.
            inversions += (middle - taken) as u64;
            column[merged] = column[next_right];
            merged += 1;
            next_right += 1;
        }
        column[merged] = from_left;
        merged += 1;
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
            let interval = correlation.interval(&pairs, 200, 1).unwrap();
            assert!(interval.contains(&found), "{correlation:?} {interval:?}");
        }
    }

    #[test]
    fn a_column_that_is_constant_or_not_finite_has_no_correlation() {
        for pairs in [
            &[][..],
            &[(1.0, 2.0)],
            &[(0.1, 2.0), (0.1, 3.0), (0.1, 5.0)],
            &[(1.0, 2.0), (f64::NAN, 3.0)],
        ] {
            for correlation in [Spearman, Kendall, Pearson] {
                assert_eq!(correlation.of(pairs), None);
                assert_eq!(correlation.interval(pairs, 10, 1), None);
            }
        }
    }
}
