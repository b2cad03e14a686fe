//! Telling how an assumption failed.

use alloc::vec::Vec;

use smallvec::{SmallVec, smallvec};

use crate::board::{Board, Conflict};
use crate::grid::{Bits, Candidate, Relation};
use crate::step::{Clause, Dependencies, Part, Premise, Reason, Step};

/// An assumption, the moves that follow from it, and the rule that they break.
pub(super) struct Refutation {
    pub(super) assumption: Candidate,
    moves: Vec<Step>,
    conflict: Conflict,
    /// The words of the relation that is broken, if one is.
    relation_words: &'static str,
}

impl Refutation {
    /// The refutation of `assumption` on `start`, with only those `moves` that the conflict rests on.
    pub(super) fn trimmed<const W: usize>(
        start: &Board<'_, W>,
        assumption: Candidate,
        mut moves: Vec<Step>,
        conflict: Conflict,
    ) -> Self {
        let mut assumed = *start;
        assumed.place_candidate(assumption);
        let values_of = |cell| assumed.values(Bits::<W>::index(cell));
        let mut dependencies = Dependencies::new(start.rules.layout, values_of);
        for forced in &moves {
            dependencies.record(forced);
        }

        // The conflict is recorded as one more step, which is the only goal.
        let goal = moves.len();
        dependencies.record(&Step {
            premises: premises_of(conflict),
            ..Step::default()
        });
        dependencies.drop_unneeded(&mut moves, &[goal]);

        Self {
            assumption,
            moves,
            conflict,
            relation_words: words_of_broken(start.rules.relations, conflict),
        }
    }

    /// The number of cells that the moves fill.
    pub(super) fn length(&self) -> usize {
        let filled = |forced: &Step| forced.placements().len() + forced.trial_length();
        self.moves.iter().map(filled).sum()
    }

    /// The number of lines that the moves take to tell.
    pub(super) fn lines(&self) -> usize {
        let lines = |forced: &Step| forced.sentence().clause_count();
        self.moves.iter().map(lines).sum()
    }

    pub(super) fn explain(self, reason: &mut Reason<'_>) {
        let (cell, value) = (self.assumption.cell(), self.assumption.value());
        reason.cells(Part::Pivot, [cell]);
        reason.say("Suppose {0} is {1}.").with(cell).with(value);
        reason.add_moves(self.moves);
        explain_conflict(self.conflict, self.relation_words, reason).indent();
        reason.say("So {0} is not {1}.").with(cell).with(value);
    }
}

/// Adds the broken rule to a step. Returns its clause, for the caller to indent.
fn explain_conflict<'r>(
    conflict: Conflict,
    relation_words: &'static str,
    reason: &'r mut Reason<'_>,
) -> &'r mut Clause {
    for premise in premises_of(conflict) {
        reason.because(premise);
    }
    match conflict {
        Conflict::NoValue(cell) => {
            reason.cells(Part::Counterpart, [cell]);
            reason.say("Now nothing fits {0}.").with(cell)
        }
        Conflict::NoPlace(house, value) => {
            reason.houses(Part::Cover, [house]);
            reason
                .say("Now {0} has no place for {1}.")
                .with(house)
                .with(value)
        }
        Conflict::Broken(first, second) => {
            reason.cells(Part::Counterpart, [first, second]);
            let words = "Now {0} is not {1} {2}, as it must be.";
            reason
                .say(words)
                .with(first)
                .with(relation_words)
                .with(second)
        }
    }
}

/// The premises that can't be met once `conflict` has come about.
fn premises_of(conflict: Conflict) -> SmallVec<[Premise; 4]> {
    match conflict {
        Conflict::NoValue(cell) => smallvec![Premise::Cell(cell)],
        Conflict::NoPlace(house, value) => smallvec![Premise::Place(house, value)],
        Conflict::Broken(first, second) => smallvec![Premise::Cell(first), Premise::Cell(second)],
    }
}

fn words_of_broken(relations: &[Relation], conflict: Conflict) -> &'static str {
    if let Conflict::Broken(first, second) = conflict {
        for relation in relations {
            if relation.cells() == (first, second) {
                return relation.words();
            }
        }
    }
    ""
}
