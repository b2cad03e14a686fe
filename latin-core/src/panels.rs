//! A whole solve as pictures with captions.

use alloc::format;
use alloc::string::ToString;
use alloc::vec::Vec;

use crate::draw::{Panel, Printable, Role};
use crate::solver::{Ending, Solver};
use crate::step::Step;

/// More placements than this are hard to follow in one picture.
const MOST_SINGLES: usize = 6;

impl Solver<'_> {
    /// The walkthrough, drawn on the figure of `puzzle`. None if the clues clash.
    ///
    /// A removal gets a panel with pencil marks. A few singles in a row share one, which shows them filled in.
    /// If the solve is not finished, a last panel says why.
    pub fn panels(&self, puzzle: &dyn Printable) -> Vec<Panel> {
        let Ok(walkthrough) = self.walkthrough() else {
            return Vec::new();
        };
        let is_single = |step: &Step| step.removals().is_empty() && step.premises().len() == 1;
        let runs = walkthrough
            .steps()
            .chunk_by(|a, b| is_single(a) && is_single(b));
        let mut candidates = self.candidates();
        let panel = |steps: &[Step]| {
            let before = candidates.clone();
            steps.iter().for_each(|step| candidates.apply(step));
            let figure = match steps {
                [step] if !is_single(step) => puzzle
                    .figure(Some(before.entries()))
                    .with_step(step, &before),
                _ => {
                    let filled = steps
                        .iter()
                        .flat_map(Step::placements)
                        .map(|placement| placement.cell());
                    puzzle
                        .figure(Some(candidates.entries()))
                        .with_ground(Role::Pattern, filled.collect())
                }
            };
            Panel::new(figure, steps.iter().map(ToString::to_string))
        };
        let mut panels: Vec<Panel> = runs
            .flat_map(|run| run.chunks(MOST_SINGLES))
            .map(panel)
            .collect();
        if walkthrough.ending() != Ending::Solved {
            let caption = format!(
                "The solve ends here: {}.",
                walkthrough.ending().in_alphabet(self.settings().alphabet)
            );
            panels.push(Panel::new(
                puzzle.figure(Some(candidates.entries())),
                [caption],
            ));
        }
        panels
    }
}
