//! Other words for steps and hints.

use crate::board::{Board, View};
use crate::grid::CellSet;
use crate::message::{Clause, Sentence};
use crate::step::Step;

/// Words steps and hints for another audience. What a step does, and its proof, stay as they are.
pub trait Narrator: Send + Sync {
    /// The name of the step's technique.
    fn name(&self, step: &Step) -> &'static str;

    /// The same name as a phrase with a key, if it is to be translated. One with arguments stays in English.
    fn name_clause(&self, step: &Step) -> Option<Clause> {
        let _ = step;
        None
    }

    /// The explanation of `step`, which is about to be taken on `before`.
    ///
    /// The moves of a trial are explained first, so the trial's own sentence already has their new words.
    fn explain(&self, step: &Step, before: &View<'_>) -> Sentence;

    /// The first stage of a hint: where to look.
    fn point(&self, step: &Step) -> Sentence;

    /// The second stage of a hint: what to look for.
    fn prompt(&self, step: &Step) -> Sentence;

    /// The hint for a player who has made `mistakes`.
    fn warn(&self, mistakes: CellSet) -> Sentence;
}

/// Puts `step`, which was found on `before`, in the words of `narrator`.
pub(super) fn narrate<const W: usize>(
    narrator: &dyn Narrator,
    step: &mut Step,
    before: &Board<'_, W>,
) {
    narrate_moves(narrator, step, before);
    step.sentence = narrator.explain(step, &View::new(before));
    if let Some(name) = narrator.name_clause(step) {
        step.set_name(&name);
    } else {
        step.name = narrator.name(step).into();
        step.name_key = None;
    }
}

/// Replays the moves of `trial`, if it is one, and puts their new words into its sentence.
fn narrate_moves<const W: usize>(narrator: &dyn Narrator, trial: &mut Step, before: &Board<'_, W>) {
    if trial.moves.is_empty() {
        return;
    }
    let &[assumption] = trial.removals() else {
        return;
    };
    // A trial's sentence is its supposition, its moves, the rule that breaks, and its conclusion.
    let [supposition, .., broken_rule, conclusion] = trial.sentence.clauses() else {
        return;
    };

    let mut board = *before;
    board.place_candidate(assumption);
    let mut sentence = Sentence::from(supposition.clone());
    for forced in &mut trial.moves {
        narrate(narrator, forced, &board);
        sentence.append_indented(&forced.sentence);
        for &removal in forced.removals() {
            board.remove(removal);
        }
        for &placement in forced.placements() {
            board.place_candidate(placement);
        }
    }
    sentence.tell(broken_rule.clone());
    sentence.tell(conclusion.clone());
    trial.sentence = sentence;
}

#[cfg(test)]
mod tests {
    use alloc::format;
    use alloc::string::ToString;

    use super::*;
    use crate::Technique;
    use crate::testing::{Case, jigsaw};

    /// Tells of each placement only whether its cell is still open on the board that it is given.
    struct Terse;

    impl Narrator for Terse {
        fn name(&self, _: &Step) -> &'static str {
            "Move"
        }

        fn explain(&self, step: &Step, before: &View<'_>) -> Sentence {
            let [placement] = step.placements() else {
                return step.sentence().clone();
            };
            let is_open = before.open().contains(placement.cell());
            format!("Open: {is_open}.").as_str().into()
        }

        fn point(&self, _: &Step) -> Sentence {
            Sentence::new()
        }

        fn prompt(&self, _: &Step) -> Sentence {
            Sentence::new()
        }

        fn warn(&self, _: CellSet) -> Sentence {
            Sentence::new()
        }
    }

    #[test]
    fn the_moves_of_a_trial_are_narrated_too() {
        let case = Case::new(&jigsaw(), "r3c3,r5c1=12 r4c1=13");
        let trials = case
            .solver()
            .narrator(&Terse)
            .find(&Technique::TRIAL)
            .unwrap();
        let trial = trials.iter().find(|it| !it.moves().is_empty()).unwrap();

        let words = trial.sentence().to_string();
        assert!(words.starts_with("Suppose"), "{words}");
        assert_eq!(words.matches("Open: true.").count(), trial.moves().len());
        assert!(trial.moves().iter().all(|forced| forced.name() == "Move"));
    }
}
