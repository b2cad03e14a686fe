//! Help for a player, in stages.

use alloc::string::String;
use alloc::vec::Vec;
use core::fmt;

use super::SolveError;
use super::next_steps::next_steps;
use super::settings::Settings;
use super::start::Start;
use crate::budget::{Halt, Meter};
use crate::grid::{Candidate, CellSet, Grid, Position};
use crate::step::{Part, Premise, Sentence, Step};

/// With more houses than this, a hint points at the pattern's cells instead.
const MOST_HOUSES: usize = 4;

/// What a player needs next: their mistakes if they have any, else the steps up to the next filled cell.
///
/// Give it away in stages: [`place`](Self::place), [`technique`](Self::technique), [`steps`](Self::steps), and
/// last [`reveal`](Self::reveal). The hint for a full and right grid has none of them.
#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub struct Hint {
    mistakes: CellSet,
    /// What points out the mistakes.
    warning: Sentence,
    stages: Option<Stages>,
    steps: Vec<Step>,
    reveal: Option<Candidate>,
    is_cut_short: bool,
}

/// The two things that are said of the first step before it is shown.
#[derive(Clone, Debug, PartialEq, Eq)]
struct Stages {
    place: Sentence,
    technique: Sentence,
}

impl Hint {
    /// The cells with a wrong entry, or with trusted marks that lack the right value.
    pub const fn mistakes(&self) -> CellSet {
        self.mistakes
    }

    /// Where to look for the first step.
    pub fn place(&self) -> Option<&Sentence> {
        self.stages.as_ref().map(|stages| &stages.place)
    }

    /// What to look for there.
    pub fn technique(&self) -> Option<&Sentence> {
        self.stages.as_ref().map(|stages| &stages.technique)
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
        if !self.mistakes.is_empty() {
            write!(f, "{}", self.warning)
        } else if let Some(stages) = &self.stages {
            write!(f, "{} {}", stages.place, stages.technique)
        } else if self.is_cut_short {
            f.write_str("The budget ran out before a technique filled a cell.")
        } else if self.reveal.is_some() {
            f.write_str("No technique fills a cell here.")
        } else {
            f.write_str("The grid is full and right.")
        }
    }
}

/// The hint for the position of `settings`.
pub(super) fn hint(settings: &Settings<'_>, meter: &mut Meter) -> Result<Hint, SolveError> {
    let answer = intended_answer(settings.start, meter)?;
    let mistakes = mistakes_against(settings.start, &answer);
    if !mistakes.is_empty() {
        return Ok(Hint {
            mistakes,
            warning: warning(settings, mistakes),
            reveal: answer
                .filled()
                .find(|truth| mistakes.contains(truth.cell())),
            ..Hint::default()
        });
    }

    let (steps, is_cut_short) = match next_steps(settings, meter) {
        Ok(steps) => (steps, false),
        Err(SolveError::Halted(Halt::OutOfBudget)) => (Vec::new(), true),
        Err(fault) => return Err(fault),
    };
    let (Some(first), Some(last)) = (steps.first(), steps.last()) else {
        return Ok(Hint {
            reveal: truth_with_fewest_candidates(settings.start, &answer),
            is_cut_short,
            ..Hint::default()
        });
    };
    Ok(Hint {
        stages: Some(stages(settings, first)),
        reveal: last.placements().first().copied(),
        steps,
        ..Hint::default()
    })
}

/// The cells with a wrong entry, or with trusted marks that lack the right value.
pub(super) fn mistakes(start: Start<'_>, meter: &mut Meter) -> Result<CellSet, SolveError> {
    let answer = intended_answer(start, meter)?;
    Ok(mistakes_against(start, &answer))
}

/// The answer that the player's work is judged against.
///
/// It is that of the givens. Where they leave several, trusted marks are clues too, and last the
/// entries: a position that was copied from a pencil-mark grid may hold the whole puzzle.
fn intended_answer(start: Start<'_>, meter: &mut Meter) -> Result<Grid, SolveError> {
    let of_givens = start.of_givens().answer(meter);
    let position = match (&of_givens, start.position) {
        (Err(SolveError::Multiple(_)), Some(position)) if start.trusts_marks => position,
        _ => return of_givens,
    };

    let no_entries = Grid::blank(position.size());
    let marks_alone = Position::with_marks(no_entries, |cell| position.marks(cell));
    let from_marks = Start {
        position: Some(&marks_alone),
        ..start
    };
    match from_marks.answer(meter) {
        Err(SolveError::Multiple(_) | SolveError::NoSolution) => start.answer(meter),
        of_marks => of_marks,
    }
}

fn mistakes_against(start: Start<'_>, answer: &Grid) -> CellSet {
    let Some(position) = start.position else {
        return CellSet::EMPTY;
    };
    let entries = position.entries();
    let mut mistakes = entries.differences(answer);
    for (cell, unmarked) in start.unmarked() {
        let is_empty = entries.get(cell).is_none() && start.clues.givens().get(cell).is_none();
        let lacks_the_answer = answer
            .get(cell)
            .is_some_and(|value| unmarked.contains(value));
        if is_empty && lacks_the_answer {
            mistakes |= cell;
        }
    }
    mistakes
}

/// The answer in the first of the empty cells that have the fewest candidates.
fn truth_with_fewest_candidates(start: Start<'_>, answer: &Grid) -> Option<Candidate> {
    let candidates = start.candidates();
    answer
        .filled()
        .filter(|truth| candidates.entries().get(truth.cell()).is_none())
        .min_by_key(|truth| candidates.values(truth.cell()).len())
}

fn warning(settings: &Settings<'_>, mistakes: CellSet) -> Sentence {
    if let Some(narrator) = settings.narrator {
        return narrator.warn(mistakes);
    }
    let mut warning = Sentence::new();
    warning
        .say("There {0:is a mistake|are mistakes} in {0}.")
        .with(mistakes);
    warning
}

fn stages(settings: &Settings<'_>, step: &Step) -> Stages {
    let mut stages = match settings.narrator {
        Some(narrator) => Stages {
            place: narrator.point(step),
            technique: narrator.prompt(step),
        },
        None => Stages {
            place: where_to_look(step),
            technique: what_to_look_for(settings, step),
        },
    };
    stages.place.alphabet = settings.alphabet;
    stages.technique.alphabet = settings.alphabet;
    stages
}

fn where_to_look(step: &Step) -> Sentence {
    // A step that rests on cells alone, such as a naked pair, has no base. It is found in its cover.
    let is_cell = |premise: &Premise| matches!(premise, Premise::Cell(_));
    let part = if step.premises().iter().all(is_cell) {
        Part::Cover
    } else {
        Part::Base
    };
    let houses: Vec<_> = step.houses(part).collect();
    let pivots = step.cells(Part::Pivot);

    let mut sentence = Sentence::new();
    if !pivots.is_empty() {
        sentence.say("Start from {0}.").with(pivots);
    } else if (1..=MOST_HOUSES).contains(&houses.len()) {
        sentence.say("Look at {0}.").with(houses);
    } else {
        sentence.say("Look at {0}.").with(step.cells(Part::Pattern));
    }
    sentence
}

fn what_to_look_for(settings: &Settings<'_>, step: &Step) -> Sentence {
    let summary = match settings.scale.technique(step.technique()) {
        Ok(technique) => technique.summary(),
        Err(_) => "",
    };
    let mut sentence = Sentence::new();
    sentence
        .say("{0}. {1}.")
        .with(String::from(step.name()))
        .with(summary);
    sentence
}
