//! A whole solve as pictures with captions.

use alloc::vec::Vec;

use super::words;
use crate::draw::{Figure, Panel, Printable, Role};
use crate::message::Sentence;
use crate::solver::{Ending, Solver};
use crate::step::{Candidates, Step};

/// More placements than this are hard to follow in one picture.
const MOST_SINGLES: usize = 6;

impl Solver<'_> {
    /// The walkthrough, drawn on the figure of `puzzle`. There are no panels if the clues clash.
    ///
    /// A removal gets a panel with pencil marks. A few singles in a row share one, which shows them filled in.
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

/// Applies `singles` to `candidates`, and shows the grid after them with their cells shaded.
fn singles_panel(puzzle: &dyn Printable, singles: &[Step], candidates: &mut Candidates) -> Panel {
    for single in singles {
        candidates.apply(single);
    }

    let placements = singles.iter().flat_map(Step::placements);
    let filled = placements.map(|placement| placement.cell()).collect();
    let figure = puzzle
        .figure(Some(candidates.entries()))
        .with_ground(Role::Pattern, filled);
    panel(figure, singles)
}

/// The figure gets labels if the steps name rows or columns by number, which a child's steps don't.
fn panel(mut figure: Figure, steps: &[Step]) -> Panel {
    if steps.iter().any(|step| step.sentence().names_places()) {
        figure = figure.with_labels();
    }
    Panel::of_sentences(figure, steps.iter().map(Step::caption))
}
