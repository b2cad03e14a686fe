//! Dealing puzzles to the sheets of a class, so that no child has more to do than another.
//!
//! A sheet's load is its empty cells, which a child can count, and its effort, which a child feels. More puzzles are made
//! than are needed, the most typical are kept, and those are dealt in rounds with the heaviest to the lightest sheet.

use std::cmp::Ordering;

use latin_core::Generated;

use crate::kinds::AnyPuzzle;

/// How many puzzles are made for each one that is kept.
pub(super) const MADE_FOR_EACH_KEPT: usize = 3;

/// Blanks count for more than effort in choosing, since children compare them.
const WEIGHT_OF_BLANKS: f64 = 2.0;

#[derive(Clone, Copy, Debug, Default)]
struct Load {
    blanks: f64,
    effort: f64,
}

impl Load {
    #[expect(clippy::cast_precision_loss, reason = "a grid has few cells")]
    fn of(puzzle: &AnyPuzzle) -> Self {
        let givens = puzzle.givens();
        Self {
            blanks: (givens.size().pow(2) - givens.filled().count()) as f64,
            effort: puzzle.effort().unwrap_or_default(),
        }
    }

    fn compare(&self, other: &Self) -> Ordering {
        let by_blanks = self.blanks.total_cmp(&other.blanks);
        by_blanks.then(self.effort.total_cmp(&other.effort))
    }
}

struct Card {
    made: Generated<AnyPuzzle>,
    load: Load,
}

/// One child's sheet.
#[derive(Clone, Debug, Default)]
pub(super) struct Sheet {
    pub(super) puzzles: Vec<Generated<AnyPuzzle>>,
    load: Load,
}

/// Adds `share` puzzles of `pool` to each of the `sheets`. The pool must have that many.
pub(super) fn deal(pool: Vec<Generated<AnyPuzzle>>, share: usize, sheets: &mut [Sheet]) {
    let weigh = |made: Generated<AnyPuzzle>| Card {
        load: Load::of(made.puzzle()),
        made,
    };
    let mut cards: Vec<Card> = pool.into_iter().map(weigh).collect();
    keep_most_typical(&mut cards, share * sheets.len());
    cards.sort_by(|a, b| a.load.compare(&b.load));

    let mut lightest_cards_first = cards.into_iter();
    for _ in 0..share {
        let mut heaviest_sheets_first: Vec<&mut Sheet> = sheets.iter_mut().collect();
        heaviest_sheets_first.sort_by(|a, b| b.load.compare(&a.load));
        for (sheet, card) in heaviest_sheets_first
            .into_iter()
            .zip(&mut lightest_cards_first)
        {
            sheet.load.blanks += card.load.blanks;
            sheet.load.effort += card.load.effort;
            sheet.puzzles.push(card.made);
        }
    }
}

fn keep_most_typical(cards: &mut Vec<Card>, count: usize) {
    let blanks = Spread::of(cards.iter().map(|card| card.load.blanks).collect());
    let effort = Spread::of(cards.iter().map(|card| card.load.effort).collect());
    let oddness = |card: &Card| {
        WEIGHT_OF_BLANKS * blanks.oddness(card.load.blanks) + effort.oddness(card.load.effort)
    };
    cards.sort_by(|a, b| oddness(a).total_cmp(&oddness(b)));
    cards.truncate(count);
}

/// Where some numbers lie, so that blanks and effort can be weighed against each other.
struct Spread {
    median: f64,
    /// The sum of their distances from the median.
    deviation: f64,
}

impl Spread {
    fn of(mut numbers: Vec<f64>) -> Self {
        numbers.sort_by(f64::total_cmp);
        let median = numbers.get(numbers.len() / 2).copied().unwrap_or_default();
        let deviation = numbers.iter().map(|it| (it - median).abs()).sum();
        Self { median, deviation }
    }

    /// The share of the deviation that is due to `number`.
    fn oddness(&self, number: f64) -> f64 {
        if self.deviation > 0.0 {
            (number - self.median).abs() / self.deviation
        } else {
            0.0
        }
    }
}
