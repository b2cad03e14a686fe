//! Help for a player, in stages.

use alloc::vec::Vec;
use core::fmt;

use super::next_steps::next_steps;
use super::settings::Settings;
use super::start::Start;
use super::{SolveError, words};
use crate::budget::{Halt, Meter};
use crate::grid::{Candidate, CellSet, Grid, Layout, Position};
use crate::message::{Clause, Language, Sentence};
use crate::step::{Part, Premise, Step};

/// With more houses than this, a hint points at the pattern's cells instead.
const MOST_HOUSES: usize = 4;

/// With more cells than this, as a grave has, a hint points at those that stand out from the pattern.
const MOST_CELLS: usize = 6;

/// What a player needs next: their mistakes if they have any, else the steps up to the next filled cell.
///
/// Give it away in stages: [`place`](Self::place), [`technique`](Self::technique), [`steps`](Self::steps), and
/// last [`reveal`](Self::reveal). The hint for a full and right grid has none of them.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Hint {
    pub(crate) mistakes: CellSet,
    /// What is said in place of the stages: the mistakes, or why there are no steps.
    pub(crate) remark: Sentence,
    pub(crate) stages: Option<Stages>,
    pub(crate) steps: Vec<Step>,
    pub(crate) reveal: Option<Candidate>,
    pub(crate) is_cut_short: bool,
}

/// The two things that are said of the first step before it is shown.
#[derive(Clone, Debug, PartialEq, Eq)]
pub(crate) struct Stages {
    pub(crate) place: Sentence,
    /// The cells that `place` speaks of.
    pub(crate) area: CellSet,
    pub(crate) technique: Sentence,
}

impl Hint {
    /// The hint that leads through `steps`.
    pub(super) fn of_steps(settings: &Settings<'_>, steps: Vec<Step>) -> Self {
        let placements = steps.last().map_or(&[][..], Step::placements);
        Self {
            stages: steps.first().map(|first| stages(settings, first)),
            reveal: placements.first().copied(),
            steps,
            ..Self::default()
        }
    }

    /// The cells with a wrong entry, or with trusted marks that lack the right value.
    pub const fn mistakes(&self) -> CellSet {
        self.mistakes
    }

    /// Where to look for the first step.
    pub fn place(&self) -> Option<&Sentence> {
        self.stages.as_ref().map(|stages| &stages.place)
    }

    /// The cells that [`place`](Self::place) speaks of, to highlight. It is empty if there are no steps.
    pub fn area(&self) -> CellSet {
        self.stages
            .as_ref()
            .map_or(CellSet::EMPTY, |stages| stages.area)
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

    /// What to tell the player first: the mistakes, or else the first two stages. It does not say what goes where.
    pub fn sentence(&self) -> Sentence {
        let Some(Stages {
            place, technique, ..
        }) = &self.stages
        else {
            return self.remark.clone();
        };
        let clauses = place.clauses().iter().chain(technique.clauses());
        let sentence: Sentence = clauses.cloned().collect();
        sentence.in_alphabet(place.alphabet)
    }

    /// The hint with all its words in `language`.
    #[must_use]
    pub fn in_language(&self, language: &dyn Language) -> Self {
        let stages = self.stages.as_ref().map(|stages| Stages {
            place: stages.place.in_language(language),
            area: stages.area,
            technique: stages.technique.in_language(language),
        });
        Self {
            remark: self.remark.in_language(language),
            stages,
            steps: self
                .steps
                .iter()
                .map(|it| it.in_language(language))
                .collect(),
            ..*self
        }
    }
}

impl Default for Hint {
    /// The hint for a full and right grid.
    fn default() -> Self {
        Self {
            mistakes: CellSet::EMPTY,
            remark: words::full_and_right().into(),
            stages: None,
            steps: Vec::new(),
            reveal: None,
            is_cut_short: false,
        }
    }
}

impl fmt::Display for Hint {
    /// Its [`sentence`](Self::sentence), on one line.
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        write!(f, "{}", self.sentence())
    }
}

/// The hint for the position of `settings`.
pub(super) fn hint(settings: &Settings<'_>, meter: &mut Meter) -> Result<Hint, SolveError> {
    let answer = intended_answer(settings.start, meter)?;
    let mistakes = mistakes_against(settings.start, &answer);
    if !mistakes.is_empty() {
        return Ok(Hint {
            mistakes,
            remark: warning(settings, mistakes),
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
    if steps.is_empty() {
        let reveal = truth_with_fewest_candidates(settings.start, &answer);
        let remark = match reveal {
            _ if is_cut_short => words::hint_cut_short(),
            Some(_) => words::no_technique(),
            None => words::full_and_right(),
        };
        return Ok(Hint {
            remark: remark.into(),
            reveal,
            is_cut_short,
            ..Hint::default()
        });
    }
    Ok(Hint::of_steps(settings, steps))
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
pub(super) fn intended_answer(start: Start<'_>, meter: &mut Meter) -> Result<Grid, SolveError> {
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

pub(super) fn mistakes_against(start: Start<'_>, answer: &Grid) -> CellSet {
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
    match settings.narrator {
        Some(narrator) => narrator.warn(mistakes),
        None => words::mistakes(mistakes).into(),
    }
}

fn stages(settings: &Settings<'_>, step: &Step) -> Stages {
    let (place, area) = where_to_look(step, settings.start.clues.layout());
    let mut stages = match settings.narrator {
        Some(narrator) => Stages {
            place: narrator.point(step),
            area,
            technique: narrator.prompt(step),
        },
        None => Stages {
            place: place.into(),
            area,
            technique: what_to_look_for(settings, step),
        },
    };
    stages.place.alphabet = settings.alphabet;
    stages.technique.alphabet = settings.alphabet;
    stages
}

/// The words that point at `step`, and the cells that they point at.
fn where_to_look(step: &Step, layout: &Layout) -> (Clause, CellSet) {
    // A step that rests on cells alone, such as a naked pair, has no base. It is found in its cover.
    // One that adds up houses is found in those.
    let is_cell = |premise: &Premise| matches!(premise, Premise::Cell(_));
    let part = if step.premises().iter().all(is_cell) && step.subtraction.is_none() {
        Part::Cover
    } else {
        Part::Base
    };
    let houses: Vec<_> = step.houses(part).collect();
    let [pivots, pattern, fins] = [Part::Pivot, Part::Pattern, Part::Fin].map(|it| step.cells(it));

    if !pivots.is_empty() {
        (words::start_from(pivots), pivots)
    } else if (1..=MOST_HOUSES).contains(&houses.len()) {
        let area = houses
            .iter()
            .flat_map(|&house| layout.cells(house))
            .collect();
        (words::look_at_houses(houses), area)
    } else if pattern.len() > MOST_CELLS && !fins.is_empty() {
        (words::look_at_cells(fins), fins)
    } else {
        (words::look_at_cells(pattern), pattern)
    }
}

fn what_to_look_for(settings: &Settings<'_>, step: &Step) -> Sentence {
    match settings.scale.technique(step.technique()) {
        Ok(technique) => technique.prompt(step).into(),
        Err(_) => step.name_clause().into(),
    }
}
