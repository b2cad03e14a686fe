//! Telling how an assumption failed.

use alloc::vec::Vec;

use smallvec::{SmallVec, smallvec};

use crate::board::{Board, Conflict};
use crate::grid::{Bits, Candidate, Cell, CellSet, Constraint};
use crate::message::Clause;
use crate::step::{Dependencies, Part, Premise, Reason, Step};
use crate::technique::words;

/// An assumption, the moves that follow from it, and the rule that they break.
pub(super) struct Refutation {
    pub(super) assumption: Candidate,
    moves: Vec<Step>,
    broken: BrokenRule,
}

/// The end of a refutation.
struct BrokenRule {
    /// What can't all be met once the moves are made.
    premises: SmallVec<[Premise; 4]>,
    words: Clause,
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

        let broken = BrokenRule::new(assumed, &moves, conflict);

        // The conflict is recorded as one more step, which is the only goal.
        let goal = moves.len();
        dependencies.record(&Step {
            premises: broken.premises.clone(),
            ..Step::default()
        });
        dependencies.drop_unneeded(&mut moves, &[goal]);

        Self {
            assumption,
            moves,
            broken,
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

        for premise in self.broken.premises {
            reason.because(premise);
            match premise {
                Premise::Cell(cell) => reason.cells(Part::Counterpart, [cell]),
                Premise::Place(house, _) => reason.houses(Part::Cover, [house]),
            };
        }
        reason.tell(self.broken.words).indent();
        reason.conclude(words::refuted(cell, value));
    }
}

impl BrokenRule {
    /// The rule of `conflict`, which comes about when `moves` are made on `board`.
    fn new<const W: usize>(board: Board<'_, W>, moves: &[Step], conflict: Conflict) -> Self {
        match conflict {
            Conflict::NoValue(cell) => Self {
                premises: smallvec![Premise::Cell(cell)],
                words: words::nothing_fits(cell),
            },
            Conflict::NoPlace(house, value) => Self {
                premises: smallvec![Premise::Place(house, value)],
                words: words::no_place(house, value),
            },
            Conflict::Broken(first, second) => {
                Self::of_relation(&with_placements(board, moves), first, second)
            }
            Conflict::Unmet(cell) => Self::of_constraint(&with_placements(board, moves), cell),
        }
    }

    fn of_relation<const W: usize>(board: &Board<'_, W>, first: Cell, second: Cell) -> Self {
        let value_of = |cell| board.values(Bits::<W>::index(cell));
        let mut relations = board.rules.relations.iter();
        let broken = relations.find(|relation| relation.cells() == (first, second));
        let comparison = Vec::from_iter(broken.copied().map(words::comparison));
        Self {
            premises: smallvec![Premise::Cell(first), Premise::Cell(second)],
            words: words::broken(first, value_of(first), second, value_of(second), comparison),
        }
    }

    /// The constraint that `board` breaks starts in `first_cell`. It is broken by its filled cells alone.
    fn of_constraint<const W: usize>(board: &Board<'_, W>, first_cell: Cell) -> Self {
        let constraint = board.broken_constraint();
        let cells = constraint.map_or(first_cell.into(), Constraint::cells);
        let filled = cells - CellSet::from(board.open());
        let words = match constraint.and_then(Constraint::sum) {
            Some(sum) => words::sum_unmet(cells, sum),
            None => words::unmet(cells, constraint.map(Constraint::label).unwrap_or_default()),
        };
        Self {
            premises: filled.iter().map(Premise::Cell).collect(),
            words,
        }
    }
}

/// `board` with the cells that `moves` fill.
fn with_placements<'a, const W: usize>(mut board: Board<'a, W>, moves: &[Step]) -> Board<'a, W> {
    for &placement in moves.iter().flat_map(Step::placements) {
        board.place_candidate(placement);
    }
    board
}
