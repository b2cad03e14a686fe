//! Help for a player, in stages.

use alloc::string::String;
use alloc::vec::Vec;
use core::fmt;

use super::{SolveError, Solver};
use crate::budget::{Halt, Meter};
use crate::grid::{Candidate, CellSet, Grid, Position};
use crate::step::{Part, Sentence, Step};

/// What a player needs next: their mistakes if they have any, else the steps up to the next filled cell.
///
/// Give it away in stages: [`place`](Self::place), [`technique`](Self::technique), [`steps`](Self::steps), and
/// last [`reveal`](Self::reveal). The hint for a full and right grid has none of them.
#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub struct Hint {
    mistakes: CellSet,
    /// What points out the mistakes.
    warning: Sentence,
    stages: Option<(Sentence, Sentence)>,
    steps: Vec<Step>,
    reveal: Option<Candidate>,
    is_cut_short: bool,
}

impl Hint {
    /// The cells with a wrong entry, or with trusted marks that lack the right value.
    pub const fn mistakes(&self) -> CellSet {
        self.mistakes
    }

    /// Where to look for the first step.
    pub fn place(&self) -> Option<&Sentence> {
        self.stages.as_ref().map(|(place, _)| place)
    }

    /// What to look for there.
    pub fn technique(&self) -> Option<&Sentence> {
        self.stages.as_ref().map(|(_, technique)| technique)
    }

    /// The steps that the next placement needs, and then that placement. None if no technique fills a cell.
    pub fn steps(&self) -> &[Step] {
        &self.steps
    }

    /// One cell of the answer: the first mistake, the cell that the steps fill, or one with the fewest candidates.
    pub const fn reveal(&self) -> Option<Candidate> {
        self.reveal
    }

    /// False if the budget ran out before the steps filled a cell. The hint then has only [`reveal`](Self::reveal).
    pub const fn is_complete(&self) -> bool {
        !self.is_cut_short
    }
}

impl fmt::Display for Hint {
    /// What to tell the player first: the mistakes, or else the first two stages. It gives no value away.
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        match (&self.stages, self.reveal) {
            _ if !self.mistakes.is_empty() => write!(f, "{}", self.warning),
            (Some((place, technique)), _) => write!(f, "{place} {technique}"),
            _ if self.is_cut_short => {
                f.write_str("The budget ran out before a technique filled a cell.")
            }
            (None, Some(_)) => f.write_str("No technique fills a cell here."),
            (None, None) => f.write_str("The grid is full and right."),
        }
    }
}

impl Solver<'_> {
    /// The cells with a wrong entry, or with trusted marks that lack the right value.
    ///
    /// # Errors
    /// The puzzle itself does not have one answer, or the work was cut short.
    pub fn mistakes(&self) -> Result<CellSet, SolveError> {
        Ok(self.mistakes_against(&self.intended_answer(&mut self.meter())?))
    }

    /// Mistakes first; else the [steps that the next placement needs](Self::next_steps).
    ///
    /// # Errors
    /// The puzzle itself does not have one answer, or the search for it was cut short or the work cancelled.
    pub fn hint(&self) -> Result<Hint, SolveError> {
        let mut meter = self.meter();
        let answer = self.intended_answer(&mut meter)?;
        let mistakes = self.mistakes_against(&answer);
        if !mistakes.is_empty() {
            let reveal = answer
                .filled()
                .find(|truth| mistakes.contains(truth.cell()));
            return Ok(Hint {
                mistakes,
                warning: self.warning(mistakes),
                reveal,
                ..Hint::default()
            });
        }
        let (steps, is_cut_short) = match self.next_steps_on(&mut meter) {
            Ok(steps) => (steps, false),
            Err(SolveError::Halted(Halt::OutOfBudget)) => (Vec::new(), true),
            Err(fault) => return Err(fault),
        };
        if let (Some(first), Some(last)) = (steps.first(), steps.last()) {
            let (mut place, mut technique) = self.stages(first);
            place.alphabet = self.alphabet;
            technique.alphabet = self.alphabet;
            let (stages, reveal) = (Some((place, technique)), last.placements().first().copied());
            return Ok(Hint {
                stages,
                steps,
                reveal,
                ..Hint::default()
            });
        }
        let start = self.candidates();
        let open = answer
            .filled()
            .filter(|truth| start.entries().get(truth.cell()).is_none());
        let reveal = open.min_by_key(|truth| start.values(truth.cell()).len());
        Ok(Hint {
            reveal,
            is_cut_short,
            ..Hint::default()
        })
    }

    /// The answer that the player's work is judged against.
    ///
    /// It is that of the givens. Where they leave several, trusted marks are clues too, and last the entries: a
    /// position that was copied from a pencil-mark grid may hold the whole puzzle.
    fn intended_answer(&self, meter: &mut Meter) -> Result<Grid, SolveError> {
        let of_givens = self.afresh().solve_on(meter);
        let position = match (&of_givens, self.position) {
            (Err(SolveError::Multiple(_)), Some(position)) if self.trusts_marks => position,
            _ => return of_givens,
        };
        let marks_alone =
            Position::with_marks(Grid::blank(position.size()), |cell| position.marks(cell));
        match self.clone().starting_from(&marks_alone)?.solve_on(meter) {
            Err(SolveError::Multiple(_) | SolveError::NoSolution) => self.solve_on(meter),
            of_marks => of_marks,
        }
    }

    fn mistakes_against(&self, answer: &Grid) -> CellSet {
        let Some(entries) = self.position.map(Position::entries) else {
            return CellSet::EMPTY;
        };
        let is_open = |cell| {
            entries
                .get(cell)
                .or(self.clues.givens().get(cell))
                .is_none()
        };
        let lost = self.unmarked().filter(|&(cell, unmarked)| {
            is_open(cell)
                && answer
                    .get(cell)
                    .is_some_and(|value| unmarked.contains(value))
        });
        entries.differences(answer) | lost.map(|(cell, _)| cell).collect::<CellSet>()
    }

    fn warning(&self, mistakes: CellSet) -> Sentence {
        if let Some(narrator) = self.narrator {
            return narrator.warn(mistakes);
        }
        let mut warning = Sentence::new();
        warning
            .say("There {0:is a mistake|are mistakes} in {0}.")
            .with(mistakes);
        warning
    }

    fn stages(&self, step: &Step) -> (Sentence, Sentence) {
        if let Some(narrator) = self.narrator {
            return (narrator.point(step), narrator.prompt(step));
        }
        let (mut place, mut technique) = (Sentence::new(), Sentence::new());
        let is_in_cells = step
            .premises()
            .iter()
            .all(|premise| matches!(premise, crate::step::Premise::Cell(_)));
        let houses: Vec<_> = step
            .houses(if is_in_cells { Part::Cover } else { Part::Base })
            .collect();
        let pivots = step.cells(Part::Pivot);
        match houses.len() {
            1..=4 if pivots.is_empty() => place.say("Look at {0}.").with(houses),
            _ if pivots.is_empty() => place.say("Look at {0}.").with(step.cells(Part::Pattern)),
            _ => place.say("Start from {0}.").with(pivots),
        };
        let summary = self
            .scale
            .technique(step.technique())
            .map_or("", |technique| technique.summary());
        technique
            .say("{0}. {1}.")
            .with(String::from(step.name()))
            .with(summary);
        (place, technique)
    }
}
