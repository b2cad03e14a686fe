//! A whole solve as pictures with captions.

use alloc::vec::Vec;

use super::words;
use crate::draw::{Figure, Panel, Printable, Role};
use crate::grid::Candidate;
use crate::message::Sentence;
use crate::solver::{Ending, Solver};
use crate::step::{Candidates, Step};

/// More placements than this are hard to follow in one picture.
const MOST_SINGLES: usize = 6;

impl Solver<'_> {
    /// The walkthrough, drawn on the figure of `puzzle`. There are no panels if the clues clash.
    ///
    /// A removal gets a panel with pencil marks. A few singles in a row share one.
    /// If the solve is not finished, a last panel says why.
    pub fn panels(&self, puzzle: &dyn Printable) -> Vec<Panel> {
        let Ok(walkthrough) = self.walkthrough() else {
            return Vec::new();
        };
        let steps = walkthrough.steps();

        let mut candidates = self.candidates();
        let mut panels = Vec::new();
        for group in steps.chunk_by(|a, b| is_single(a) && is_single(b)) {
            if let [step] = group
                && !is_single(step)
            {
                panels.push(step_panel(puzzle, step, &mut candidates));
            } else {
                for singles in group.chunks(MOST_SINGLES) {
                    panels.push(singles_panel(puzzle, singles, &mut candidates));
                }
            }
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

fn is_single(step: &Step) -> bool {
    step.removals().is_empty() && step.premises().len() == 1
}

/// Shows `step` on the pencil marks that it starts from, and applies it to `candidates`.
fn step_panel(puzzle: &dyn Printable, step: &Step, candidates: &mut Candidates) -> Panel {
    let figure = puzzle
        .figure(Some(candidates.entries()))
        .with_step(step, candidates);
    candidates.apply(step);
    panel(figure, core::slice::from_ref(step))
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

/// Whether one of `singles` can't be seen from the filled cells alone.
fn needs_marks(singles: &[Step], before: &Candidates) -> bool {
    let mut unmarked = Candidates::new(before.clues());
    for entry in before.entries().filled() {
        unmarked.place(entry);
    }
    for single in singles {
        if unmarked.options(single.premises()[0]).len() > 1 {
            return true;
        }
        unmarked.apply(single);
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
