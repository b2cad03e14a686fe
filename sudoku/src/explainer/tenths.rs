//! Ratings as integers, and the bonus that a chain gets for its length.
//!
//! This mirrors `ChainingHint.getLengthDifficulty` in the original. The bonus grows with the
//! logarithm of the number of nodes in the proof:
//!
//! ```text
//! nodes   up to 6   7-8   9-10   11-14   15-18   19-26   27-34   ...
//! bonus      0      0.1   0.2     0.3     0.4     0.5     0.6
//! ```

/// A rating in tenths: 7.2 is 72.
pub(super) type Tenths = u16;

/// A proof's length leaves out this many of its nodes.
const UNCOUNTED_NODES: usize = 2;

/// A proof gets a tenth for each of these that its length exceeds.
const LENGTH_THRESHOLDS: [usize; 23] = [
    4, 6, 8, 12, 16, 24, 32, 48, 64, 96, 128, 192, 256, 384, 512, 768, 1024, 1536, 2048, 3072,
    4096, 6144, 8192,
];

/// What a proof of `nodes` adds to the base rating of its rule.
#[inline]
pub(super) fn length_bonus(nodes: usize) -> Tenths {
    let exceeded = LENGTH_THRESHOLDS
        .iter()
        .take_while(|&&threshold| nodes > threshold + UNCOUNTED_NODES);
    exceeded.count() as Tenths
}

/// The most nodes that a proof can have without getting more than `bonus`.
#[inline]
pub(super) fn most_nodes_for(bonus: Tenths) -> usize {
    match LENGTH_THRESHOLDS.get(usize::from(bonus)) {
        Some(threshold) => threshold + UNCOUNTED_NODES,
        None => usize::MAX,
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn the_bonus_rises_just_past_each_threshold() {
        for (bonus, nodes) in (0..).zip([6, 8, 10, 14, 18, 26, 34]) {
            assert_eq!(most_nodes_for(bonus), nodes);
            assert_eq!(length_bonus(nodes), bonus);
            assert_eq!(length_bonus(nodes + 1), bonus + 1);
        }
    }
}
