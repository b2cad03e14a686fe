//! A whole solve as pictures with captions.

use alloc::vec::Vec;
use core::slice;

use super::words;
use crate::budget::Budget;
use crate::draw::{Figure, Panel, Printable, Role};
use crate::grid::{Candidate, CellSet};
use crate::message::Sentence;
use crate::solver::{Ending, Solver};
use crate::step::{Candidates, Part, Proof, Step};

/// A step that takes more work than this to prove is nothing that a reader sees at a glance.
const WORK_TO_PROVE: u64 = 100_000;

/// The kind of panel that shows a step.
#[derive(Clone, Copy, PartialEq, Eq)]
enum PanelKind {
    /// It fills a cell that has one value left, by its candidates or by its cage. It shares a picture with others.
    Single,
    /// It pencils in a cage, by the cage's rule and the filled cells alone. It shares a picture too.
    CageMarks,
    /// It has a picture of its own.
    Alone,
}

impl PanelKind {
    fn of(step: &Step, candidates: &Candidates) -> Self {
        if step.subtraction.is_some() {
            return Self::Alone;
        }
        let changed: CellSet = step.changes().map(Candidate::cell).collect();
        let pattern = step.cells(Part::Pattern);
        let mut constraints = candidates.clues().constraints().iter();
        let is_within_cage = step.houses_with_parts().next().is_none()
            && step.moves().is_empty()
            && (changed - pattern).is_empty()
            && constraints.any(|cage| (pattern - cage.cells()).is_empty());

        let has_one_premise = step.premises().len() == 1;
        let fills_rest_of_cage = is_within_cage && pattern == changed;

        if step.removals().is_empty() && (has_one_premise || fills_rest_of_cage) {
            Self::Single
        } else if is_within_cage && !needs_marks(slice::from_ref(step), candidates) {
            Self::CageMarks
        } else {
            Self::Alone
        }
    }

    /// More steps than this are hard to follow in one picture.
    const fn most_steps(self) -> usize {
        match self {
            Self::Single => 6,
            Self::CageMarks => 3,
            Self::Alone => 1,
        }
    }
}

impl Solver<'_> {
    /// The walkthrough, drawn on the figure of `puzzle`. There are no panels if the clues clash.
    ///
    /// A removal gets a panel with pencil marks. A few singles in a row share one, and so do a few
    /// steps that only pencil in cages.
    /// If the solve is not finished, a last panel says why.
    pub fn panels(&self, puzzle: &dyn Printable) -> Vec<Panel> {
        let Ok(walkthrough) = self.walkthrough() else {
            return Vec::new();
        };
        let mut steps = walkthrough.steps();

        let mut candidates = self.candidates();
        let mut panels = Vec::new();
        while let Some(first) = steps.first() {
            let kind = PanelKind::of(first, &candidates);
            let is_alike = |step: &&Step| PanelKind::of(step, &candidates) == kind;
            let length = steps
                .iter()
                .take(kind.most_steps())
                .take_while(is_alike)
                .count();
            let (group, later) = steps.split_at(length);
            panels.push(match kind {
                PanelKind::Single => singles_panel(puzzle, group, &mut candidates),
                PanelKind::CageMarks => cage_marks_panel(puzzle, group, &mut candidates),
                PanelKind::Alone => step_panel(puzzle, first, &mut candidates),
            });
            steps = later;
        }

        if walkthrough.ending() != Ending::Solved {
            let caption = Sentence::from(words::ends_here(walkthrough.ending().clause()));
            let caption = caption.in_alphabet(self.settings().alphabet);
            let figure = puzzle.figure(Some(candidates.entries()));
            panels.push(Panel::of_sentences(figure.with_labels(), [caption]));
        }
        panels
    }
}

/// Shows `step` on the pencil marks that it starts from, and applies it to `candidates`.
fn step_panel(puzzle: &dyn Printable, step: &Step, candidates: &mut Candidates) -> Panel {
    let figure = puzzle
        .figure(Some(candidates.entries()))
        .with_step(step, candidates);
    candidates.apply(step);
    panel(figure, slice::from_ref(step))
}

/// Applies `steps` to `candidates`, and shows the pencil marks that they leave, with their cages shaded.
fn cage_marks_panel(puzzle: &dyn Printable, steps: &[Step], candidates: &mut Candidates) -> Panel {
    let mut cages = CellSet::EMPTY;
    for step in steps {
        candidates.apply(step);
        cages |= step.cells(Part::Pattern);
    }
    let figure = puzzle.figure(Some(candidates.entries()));
    let figure = figure.with_marks(&candidates.to_position());
    panel(figure.with_ground(Role::Pattern, cages), steps)
}

/// Shows `singles` with their cells shaded, and applies them to `candidates`.
///
/// They are shown filled in, unless one of them rests on an earlier removal. Then they are shown among the pencil
/// marks from which they start.
fn singles_panel(puzzle: &dyn Printable, singles: &[Step], candidates: &mut Candidates) -> Panel {
    let before = candidates.clone();
    for single in singles {
        candidates.apply(single);
    }

    let placements: Vec<Candidate> = singles.iter().flat_map(Step::placements).copied().collect();
    let figure = if needs_marks(singles, &before) {
        let figure = puzzle.figure(Some(before.entries()));
        figure.with_placements(&placements, &before)
    } else {
        puzzle.figure(Some(candidates.entries()))
    };
    let filled = placements.iter().map(|it| it.cell()).collect();
    panel(figure.with_ground(Role::Pattern, filled), singles)
}

/// Whether one of `steps` can't be seen from the filled cells alone.
fn needs_marks(steps: &[Step], before: &Candidates) -> bool {
    let mut unmarked = Candidates::new(before.clues());
    for entry in before.entries().filled() {
        unmarked.place(entry);
    }
    for step in steps {
        if unmarked.prove(step, &Budget::new(WORK_TO_PROVE)) != Proof::Proved {
            return true;
        }
        unmarked.apply(step);
    }
    false
}

/// The figure gets labels if the steps name rows or columns by number, which a child's steps don't.
fn panel(mut figure: Figure, steps: &[Step]) -> Panel {
    if steps.iter().any(|step| step.sentence().names_places()) {
        figure = figure.with_labels();
    }
    Panel::of_sentences(figure, steps.iter().map(Step::caption))
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::Technique;
    use crate::testing::Case;

    fn single_needs_marks(facts: &str) -> bool {
        let case = Case::sudoku(facts);
        let singles = case.checked_steps(&Technique::NAKED_SINGLE);
        needs_marks(&singles, &case.candidates())
    }

    #[test]
    fn a_single_needs_marks_only_if_it_rests_on_a_removal() {
        let seven_givens = "r1c2:2 r1c3:3 r1c4:4 r1c5:5 r5c1:6 r6c1:7 r7c1:8";
        assert!(single_needs_marks(&alloc::format!("{seven_givens} r1c1=1")));
        assert!(!single_needs_marks(&alloc::format!(
            "{seven_givens} r8c1:9"
        )));
    }
}
