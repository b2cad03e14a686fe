//! Dealing puzzles to the sheets of a class, so that no child has more to do than another.
//!
//! A sheet's difficulty is its empty cells, which a child can count, and its effort, which a child feels. More puzzles
//! are made than are needed. In each round every sheet takes the one that brings it nearest to the difficulty of a
//! sheet of median puzzles, so a sheet that got a hard puzzle makes up for it with an easy one.

use std::ops::Add;

use latin_core::Generated;

use crate::kinds::AnyPuzzle;

/// How many puzzles are made for each one that is kept.
const MADE_FOR_EACH_KEPT: usize = 3;

/// How many are made besides, so that a small class has a choice too.
const SPARE: usize = 100;

/// Missing the effort by this share of it is as bad as missing the empty cells by one. Effort rises in a
/// straight line with people's time, so a sheet's efforts can be added up.
const EFFORT_LIKE_ONE_BLANK: f64 = 0.1;

/// How many puzzles to choose the `needed` ones from.
pub(super) const fn pool_size(needed: usize) -> usize {
    MADE_FOR_EACH_KEPT * needed + SPARE
}

#[derive(Clone, Copy, Debug, Default)]
struct Difficulty {
    blanks: f64,
    effort: f64,
}

impl Difficulty {
    #[expect(clippy::cast_precision_loss, reason = "a grid has few cells")]
    fn of(puzzle: &AnyPuzzle) -> Self {
        let givens = puzzle.givens();
        Self {
            blanks: (givens.size().pow(2) - givens.filled().count()) as f64,
            effort: puzzle.effort().unwrap_or_default(),
        }
    }

    fn median(difficulties: &[Self]) -> Self {
        let median_of = |part: fn(&Self) -> f64| {
            let mut numbers: Vec<f64> = difficulties.iter().map(part).collect();
            numbers.sort_by(f64::total_cmp);
            numbers.get(numbers.len() / 2).copied().unwrap_or_default()
        };
        Self {
            blanks: median_of(|difficulty| difficulty.blanks),
            effort: median_of(|difficulty| difficulty.effort),
        }
    }

    fn squared_distance(self, target: Self) -> f64 {
        let blanks = self.blanks - target.blanks;
        let effort = (self.effort / target.effort - 1.0) / EFFORT_LIKE_ONE_BLANK;
        blanks * blanks + effort * effort
    }
}

impl Add for Difficulty {
    type Output = Self;

    fn add(self, other: Self) -> Self {
        Self {
            blanks: self.blanks + other.blanks,
            effort: self.effort + other.effort,
        }
    }
}

/// One child's sheet.
#[derive(Clone, Debug, Default)]
pub(super) struct Sheet {
    pub(super) puzzles: Vec<Generated<AnyPuzzle>>,
    difficulty: Difficulty,
    /// The difficulty that it would have if each of its puzzles were the median of its level.
    target: Difficulty,
}

/// Adds `share` puzzles of `pool` to each of the `sheets`. The pool must have that many.
pub(super) fn deal(mut pool: Vec<Generated<AnyPuzzle>>, share: usize, sheets: &mut [Sheet]) {
    let mut difficulties: Vec<Difficulty> = pool
        .iter()
        .map(|made| Difficulty::of(made.puzzle()))
        .collect();
    let median = Difficulty::median(&difficulties);
    for _ in 0..share {
        // The best fits go first, so the sheets that are furthest off choose first.
        let mut furthest_first: Vec<&mut Sheet> = sheets.iter_mut().collect();
        let miss = |sheet: &Sheet| sheet.difficulty.squared_distance(sheet.target);
        furthest_first.sort_by(|a, b| miss(b).total_cmp(&miss(a)));

        for sheet in furthest_first {
            sheet.target = sheet.target + median;
            let misses = difficulties
                .iter()
                .map(|&difficulty| (sheet.difficulty + difficulty).squared_distance(sheet.target));
            if let Some((best, _)) = misses.enumerate().min_by(|(_, a), (_, b)| a.total_cmp(b)) {
                sheet.difficulty = sheet.difficulty + difficulties.swap_remove(best);
                sheet.puzzles.push(pool.swap_remove(best));
            }
        }
    }
}
