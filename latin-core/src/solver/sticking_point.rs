//! The hint that a book prints: not for the first step, but for the one at which a reader gets stuck.

use alloc::vec;

use super::{Hint, Solver, words};
use crate::message::Sentence;
use crate::step::Step;

impl Solver<'_> {
    /// Where to look, and for what, at the first step of the solve's hardest level.
    ///
    /// None if the easiest level's techniques finish the puzzle, or if its clues clash.
    #[doc(hidden)]
    pub fn sticking_point(&self) -> Option<Sentence> {
        let settings = self.settings();
        let level_of = |step: &Step| {
            let mut techniques = settings.scale.techniques();
            Some(techniques.find(|(it, _)| it.id() == step.technique())?.1)
        };
        let walkthrough = self.walkthrough().ok()?;
        let steps = walkthrough.steps();
        let hardest = steps.iter().map(level_of).max()?;
        if hardest == settings.scale.levels().next() {
            return None;
        }

        let at = steps.iter().position(|step| level_of(step) == hardest)?;
        let filled: usize = steps[..at].iter().map(|it| it.placements().len()).sum();
        let hint = Hint::of_steps(settings, vec![steps[at].clone()]).sentence();
        if filled == 0 {
            return Some(hint);
        }
        let clauses = hint.clauses().iter().cloned();
        let sentence: Sentence = [words::stuck_after(filled)]
            .into_iter()
            .chain(clauses)
            .collect();
        Some(sentence.in_alphabet(settings.alphabet))
    }
}
