//! Other words for steps and hints.

use crate::board::View;
use crate::grid::CellSet;
use crate::step::{Sentence, Step};

/// Words steps and hints for another audience. What a step does, and its proof, stay as they are.
pub trait Narrator: Send + Sync {
    /// The name of the step's technique.
    fn name(&self, step: &Step) -> &'static str;

    /// The explanation of `step`, which is about to be taken on `before`.
    fn explain(&self, step: &Step, before: &View<'_>) -> Sentence;

    /// The first stage of a hint: where to look.
    fn point(&self, step: &Step) -> Sentence;

    /// The second stage of a hint: what to look for.
    fn prompt(&self, step: &Step) -> Sentence;

    /// The hint for a player who has made `mistakes`.
    fn warn(&self, mistakes: CellSet) -> Sentence;
}

/// Puts `step`, which was found on `before`, in the words of `narrator`.
pub(super) fn narrate(narrator: &dyn Narrator, step: &mut Step, before: &View<'_>) {
    step.sentence = narrator.explain(step, before);
    step.name = narrator.name(step).into();
}
