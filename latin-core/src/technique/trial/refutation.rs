//! Telling how an assumption failed.

use alloc::vec::Vec;

use smallvec::{SmallVec, smallvec};

use crate::board::{Board, Conflict};
use crate::grid::{Bits, Candidate, Cell, ValueSet};
use crate::message::Clause;
use crate::step::{Dependencies, Part, Premise, Reason, Step};
use crate::technique::words;

/// An assumption, the moves that follow from it, and the rule that they break.
pub(super) struct Refutation {
    pub(super) assumption: Candidate,
    moves: Vec<Step>,
    conflict: Conflict,
    /// What tells of the conflict.
    last_move: Clause,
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

        let last_move = tell_conflict(&assumed, &moves, conflict);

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
            last_move,
        }
    }

    /// The number of cells that the moves fill.
    pub(super) fn length(&self) -> usize {
        let filled = |forced: &Step| forced.placements().len() + forced.trial_length();
        self.moves.iter().map(filled).sum()
    }

    /// The number of lines that the moves take to tell.
    pub(super) fn lines(&self) -> usize {
        let lines = |forced: &Step| forced.sentence().clauses().len();
        self.moves.iter().map(lines).sum()
    }

    pub(super) fn explain(self, reason: &mut Reason<'_>) {
        let (cell, value) = (self.assumption.cell(), self.assumption.value());
        reason.cells(Part::Pivot, [cell]);
        reason.tell(words::suppose(cell, value));
        reason.add_moves(self.moves);

        for premise in premises_of(self.conflict) {
            reason.because(premise);
        }
        match self.conflict {
            Conflict::NoValue(cell) => reason.cells(Part::Counterpart, [cell]),
            Conflict::NoPlace(house, _) => reason.houses(Part::Cover, [house]),
            Conflict::Broken(first, second) => reason.cells(Part::Counterpart, [first, second]),
        };
        reason.tell(self.last_move).indent();
        reason.conclude(words::refuted(cell, value));
    }
}

/// Says which rule is broken once `moves` have been made on the board `assumed`.
fn tell_conflict<const W: usize>(
    assumed: &Board<'_, W>,
    moves: &[Step],
    conflict: Conflict,
) -> Clause {
    let (first, second) = match conflict {
        Conflict::NoValue(cell) => return words::nothing_fits(cell),
        Conflict::NoPlace(house, value) => return words::no_place(house, value),
        Conflict::Broken(first, second) => (first, second),
    };

    let value_of = |cell: Cell| {
        let mut placements = moves.iter().flat_map(Step::placements);
        match placements.find(|placement| placement.cell() == cell) {
            Some(placement) => ValueSet::from(placement.value()),
            None => assumed.values(Bits::<W>::index(cell)),
        }
    };
    let mut relations = assumed.rules.relations.iter();
    let broken = relations.find(|relation| relation.cells() == (first, second));
    let comparison: Vec<Clause> = Vec::from_iter(broken.copied().map(words::comparison));
    words::broken(first, value_of(first), second, value_of(second), comparison)
}

/// The premises that can't be met once `conflict` has come about.
fn premises_of(conflict: Conflict) -> SmallVec<[Premise; 4]> {
    match conflict {
        Conflict::NoValue(cell) => smallvec![Premise::Cell(cell)],
        Conflict::NoPlace(house, value) => smallvec![Premise::Place(house, value)],
        Conflict::Broken(first, second) => smallvec![Premise::Cell(first), Premise::Cell(second)],
    }
}
