//! Following one assumption, and telling how it failed.

use alloc::sync::Arc;
use alloc::vec::Vec;

use crate::board::{Board, Conflict};
use crate::budget::{Halt, Meter};
use crate::grid::{Bits, Candidate};
use crate::step::{Dependencies, Part, Premise, Reason, Step};
use crate::technique::{Technique, round, settle, uncovered};

/// What a trial may follow besides singles, and how many cells it may fill.
#[derive(Clone)]
pub(in crate::technique) struct Trial {
    others: Option<Arc<[Technique]>>,
    /// Those of them that are worth running when only the outcome matters.
    in_bulk: Option<Arc<[Technique]>>,
    pub(in crate::technique) longest: Option<usize>,
    /// Whether one of the others does, which makes the whole trial rest on it.
    pub(in crate::technique) assumes_unique: bool,
}

impl Trial {
    pub(in crate::technique) const OF_SINGLES: Self = Self {
        others: None,
        in_bulk: None,
        longest: None,
        assumes_unique: false,
    };

    pub(in crate::technique) fn new(
        others: impl IntoIterator<Item = Technique>,
        longest: Option<usize>,
    ) -> Self {
        let others: Arc<[Technique]> = others
            .into_iter()
            .filter(|other| !other.is_single())
            .collect();
        let assumes_unique = others.iter().any(Technique::assumes_unique);
        Self {
            in_bulk: Some(uncovered(others.iter()).collect()),
            others: Some(others),
            longest,
            assumes_unique,
        }
    }

    fn others(&self) -> &[Technique] {
        self.others.as_deref().unwrap_or_default()
    }

    /// Follows the rules to their end as fast as possible. False if one breaks.
    #[inline]
    pub(super) fn settle<const W: usize>(
        &self,
        board: &mut Board<'_, W>,
        meter: &mut Meter,
    ) -> Result<bool, Halt> {
        settle(
            board,
            (true, self.in_bulk.as_deref().unwrap_or_default()),
            meter,
        )
    }

    /// The board that `assumption` settles to, unless it breaks a rule.
    #[inline]
    pub(super) fn assume<'a, const W: usize>(
        &self,
        board: &Board<'a, W>,
        assumption: Candidate,
        meter: &mut Meter,
    ) -> Result<Option<Board<'a, W>>, Halt> {
        // The first look for hidden singles may go over every value of every open cell.
        meter.spend(board.open().len() * board.geometry().size)?;
        let mut board = *board;
        board.place_candidate(assumption);
        Ok(self.settle(&mut board, meter)?.then_some(board))
    }

    /// Follows the rules round by round, for at most `limit`. Returns the first conflict and the rounds it took.
    pub(super) fn follow<const W: usize>(
        &self,
        board: &mut Board<'_, W>,
        limit: usize,
        meter: &mut Meter,
        mut log: Option<&mut Vec<Step>>,
    ) -> Result<Option<(Conflict, usize)>, Halt> {
        for rounds in 0..=limit {
            if let Err(conflict) = board.check() {
                return Ok(Some((conflict, rounds)));
            }
            if rounds == limit || !round(board, self.others(), meter, log.as_deref_mut())? {
                break;
            }
        }
        Ok(None)
    }
}

/// An assumption, the moves that follow from it, and the rule that they break.
pub(super) struct Refutation {
    pub(super) assumption: Candidate,
    moves: Vec<Step>,
    conflict: Conflict,
    /// The words of the relation that is broken, if one is.
    broken: &'static str,
}

impl Refutation {
    /// Keeps only those of `moves` that the conflict rests on.
    pub(super) fn trimmed<const W: usize>(
        start: &Board<'_, W>,
        assumption: Candidate,
        mut moves: Vec<Step>,
        conflict: Conflict,
    ) -> Self {
        let mut assumed = *start;
        assumed.place_candidate(assumption);
        let mut dependencies = Dependencies::new(start.rules.layout, |cell| {
            assumed.values(Bits::<W>::index(cell))
        });
        moves.iter().for_each(|step| dependencies.record(step));
        dependencies.record(&Step {
            premises: premises_of(conflict).collect(),
            ..Step::default()
        });
        let mut needed = dependencies.needed(|step| step == moves.len()).into_iter();
        moves.retain(|_| needed.next() == Some(true));
        let is_broken = |cells| matches!(conflict, Conflict::Broken(a, b) if (a, b) == cells);
        let broken = start
            .rules
            .relations
            .iter()
            .find(|relation| is_broken(relation.cells()));
        Self {
            assumption,
            moves,
            conflict,
            broken: broken.map_or("", |relation| relation.words()),
        }
    }

    /// The number of cells that the moves fill.
    pub(super) fn length(&self) -> usize {
        self.moves
            .iter()
            .map(|step| step.placements().len() + step.trial_length())
            .sum()
    }

    /// The number of lines that the moves take to tell.
    pub(super) fn lines(&self) -> usize {
        self.moves
            .iter()
            .map(|step| step.sentence().clause_count())
            .sum()
    }

    pub(super) fn explain(self, reason: &mut Reason<'_>) {
        let (cell, value) = (self.assumption.cell(), self.assumption.value());
        reason
            .cells(Part::Pivot, [cell])
            .say("Suppose {0} is {1}.")
            .with(cell)
            .with(value);
        for step in &self.moves {
            for &premise in step.premises() {
                reason.because(premise);
            }
            reason.cells(
                Part::Pattern,
                step.placements().iter().map(|placement| placement.cell()),
            );
            reason.0.sentence.append(step.sentence(), 1);
        }
        for premise in premises_of(self.conflict) {
            reason.because(premise);
        }
        let clause = match self.conflict {
            Conflict::NoValue(cell) => reason
                .cells(Part::Counterpart, [cell])
                .say("Now nothing fits {0}.")
                .with(cell),
            Conflict::NoPlace(house, value) => reason
                .houses(Part::Cover, [house])
                .say("Now {0} has no place for {1}.")
                .with(house)
                .with(value),
            Conflict::Broken(a, b) => {
                let clause = reason
                    .cells(Part::Counterpart, [a, b])
                    .say("Now {0} is not {1} {2}, as it must be.");
                clause.with(a).with(self.broken).with(b)
            }
        };
        clause.indent();
        reason.say("So {0} is not {1}.").with(cell).with(value);
        reason.0.assumes_unique = self.moves.iter().any(Step::assumes_unique);
        reason.0.moves = self.moves;
    }
}

fn premises_of(conflict: Conflict) -> impl Iterator<Item = Premise> {
    let (first, second) = match conflict {
        Conflict::NoValue(cell) => (cell.into(), None),
        Conflict::NoPlace(house, value) => ((house, value).into(), None),
        Conflict::Broken(a, b) => (a.into(), Some(b.into())),
    };
    core::iter::once(first).chain(second)
}
