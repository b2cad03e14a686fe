//! Grading: the solve, counted instead of explained.

use alloc::borrow::Cow;
use alloc::vec::Vec;

use super::settings::Settings;
use super::tally::Tally;
use super::{SolveError, Stepper};
use crate::board::Board;
use crate::budget::{Halt, Meter};
use crate::grid::{Bits, Clues, with_geometry};
use crate::scale::Level;
use crate::technique::{Find, Findings, Focus, Technique, Want};

/// A puzzle's level, and what its solve took.
///
/// The level is the same for every relabelling and reflection of a puzzle. The counts may differ, since they
/// depend on which of several equal steps is taken.
#[derive(Clone, Debug, PartialEq)]
pub struct Grade {
    pub(crate) level: Level,
    pub(crate) counts: Vec<(Cow<'static, str>, usize)>,
    pub(crate) score: f64,
    pub(crate) givens: usize,
    pub(crate) relations: usize,
    pub(crate) opening_moves: usize,
    pub(crate) longest_trial: usize,
    pub(crate) rounds: Option<usize>,
    pub(crate) is_complete: bool,
}

impl Grade {
    /// The grade of `clues` when their level is known, but no step could be counted.
    pub(crate) fn uncounted(level: Level, clues: &Clues) -> Self {
        Self {
            level,
            counts: Vec::new(),
            score: 0.0,
            givens: clues.givens().count_filled(),
            relations: clues.relations().len(),
            opening_moves: 0,
            longest_trial: 0,
            rounds: None,
            is_complete: false,
        }
    }

    /// False if the budget ran out after the level was known.
    ///
    /// The level is then right, but the counts, the hardest technique and the score cover only the start of the solve.
    pub const fn is_complete(&self) -> bool {
        self.is_complete
    }

    /// The hardest level on the path of easiest steps.
    pub const fn level(&self) -> Level {
        self.level
    }

    /// The id of the hardest technique used; none if no step was taken.
    pub fn hardest(&self) -> Option<&str> {
        self.counts.last().map(|(id, _)| id.as_ref())
    }

    /// Each technique that was used, easiest first, with its number of steps.
    ///
    /// For a puzzle beyond the levels they cover the solve as far as the scale's techniques go, if the grade
    /// [is complete](Self::is_complete).
    pub fn counts(&self) -> impl Iterator<Item = (&str, usize)> {
        self.counts.iter().map(|(id, count)| (id.as_ref(), *count))
    }

    /// The number of steps of technique `id`.
    pub fn count(&self, id: &str) -> usize {
        for (used, count) in self.counts() {
            if used == id {
                return count;
            }
        }
        0
    }

    /// The sum of the [weights](crate::ScaleBuilder::weight) of the steps that are [counted](Self::counts).
    pub const fn score(&self) -> f64 {
        self.score
    }

    /// The number of givens.
    pub const fn givens(&self) -> usize {
        self.givens
    }

    /// The number of relations, such as signs.
    pub const fn relations(&self) -> usize {
        self.relations
    }

    /// The number of cells that a single can fill at the start.
    pub const fn opening_moves(&self) -> usize {
        self.opening_moves
    }

    /// The most cells that one trial fills before a rule breaks.
    pub const fn longest_trial(&self) -> usize {
        self.longest_trial
    }

    /// The number of rounds, if the scale [counts them](crate::ScaleBuilder::count_rounds).
    ///
    /// A round is one sweep of the cheapest productive technique, with the singles as one. A trial, or a step
    /// that ranks after it, is a round by itself.
    pub const fn rounds(&self) -> Option<usize> {
        self.rounds
    }
}

/// Grades the puzzle of `settings`.
pub(super) fn grade(settings: &Settings<'_>, meter: &mut Meter) -> Result<Grade, SolveError> {
    with_geometry!(settings.start.clues.solving_layout(), |geometry| {
        let mut stepper = settings.stepper(geometry, meter)?;
        count_steps(settings, &mut stepper, meter)
    })
}

fn count_steps<const W: usize>(
    settings: &Settings<'_>,
    stepper: &mut Stepper<'_, W>,
    meter: &mut Meter,
) -> Result<Grade, SolveError> {
    let rungs = stepper.rungs;
    let opening_moves = opening_moves(&mut stepper.board, meter)?;
    let mut tally = Tally::new(stepper, settings.scale);

    // The levels' techniques are sound, so if they fill the grid, it has one answer.
    stepper.rungs = &rungs[..settings.scale.levels_end()];
    tally.follow(stepper, meter)?;

    // If not, search must show that. The level is then known, and the rest only adds to the counts.
    let is_beyond = !stepper.is_solved();
    let mut is_complete = true;
    if is_beyond {
        settings.start.answer(meter)?;
        stepper.rungs = rungs;
        match tally.follow(stepper, meter) {
            Ok(()) => {}
            Err(SolveError::Halted(Halt::OutOfBudget)) => is_complete = false,
            Err(fault) => return Err(fault),
        }
    }

    // A grid that was full from the start is of the easiest level.
    let mut hardest_level = rungs.first().map_or(Level::Beyond, |rung| rung.level);
    let mut counts = Vec::with_capacity(tally.techniques_used());
    let mut score = 0.0;
    for (rung, &count) in rungs.iter().zip(&tally.counts) {
        if count > 0 {
            hardest_level = rung.level;
            counts.push((rung.technique.id().into(), count));
            score += rung.weight * count as f64;
        }
    }

    let clues = settings.start.clues;
    Ok(Grade {
        level: if is_beyond {
            Level::Beyond
        } else {
            hardest_level
        },
        counts,
        score,
        givens: clues.givens().count_filled(),
        relations: clues.relations().len(),
        opening_moves,
        longest_trial: tally.longest_trial,
        rounds: tally.rounds(),
        is_complete,
    })
}

/// The number of cells that a single can fill.
fn opening_moves<const W: usize>(
    board: &mut Board<'_, W>,
    meter: &mut Meter,
) -> Result<usize, Halt> {
    let mut findings = Findings::new(Want::Sweep, Focus::default(), meter, None);
    Technique::NAKED_SINGLE.find(board, &mut findings)?;
    Technique::HIDDEN_SINGLE.find(board, &mut findings)?;

    let mut cells = Bits::<W>::EMPTY;
    for placement in findings.placements() {
        cells |= Bits::of(Bits::<W>::index(placement.cell()));
    }
    Ok(cells.len())
}
