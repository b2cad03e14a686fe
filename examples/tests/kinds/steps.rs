//! Steps are proved, and grades and hints agree with them.

use std::collections::BTreeMap;

use latin_core::{
    Budget, Candidate, Candidates, Ending, Grid, Level, Position, Proof, Step, Value,
};
use proptest::prelude::*;
use serde_json::json;

use crate::sample::{any_puzzle, config};

fn prove_in_turn(mut candidates: Candidates, steps: &[Step], answer: &Grid) -> Candidates {
    let is_true = |candidate: &Candidate| answer.get(candidate.cell()) == Some(candidate.value());
    for step in steps {
        let expected = if step.assumes_unique() {
            Proof::AssumesUnique
        } else {
            Proof::Proved
        };
        assert_eq!(
            candidates.prove(step, &Budget::default()),
            expected,
            "{step:#}"
        );
        assert!(
            step.placements().iter().all(is_true) && !step.removals().iter().any(is_true),
            "{step:#}"
        );
        candidates.apply(step);
    }
    candidates
}

fn with_field(step: &Step, field: &str, value: serde_json::Value) -> Step {
    let mut stored = serde_json::to_value(step).unwrap();
    stored[field] = value;
    serde_json::from_value(stored).unwrap()
}

proptest! {
    #![proptest_config(config(200))]

    #[test]
    fn every_step_is_proved_and_together_they_fill_the_grid(puzzle in any_puzzle()) {
        let answer = puzzle.solve().unwrap();
        for solver in [puzzle.solver(), puzzle.solver().assume_unique()] {
            for walkthrough in [solver.steps().unwrap().into(), solver.walkthrough().unwrap()] {
                prop_assert_eq!(walkthrough.ending(), Ending::Solved);
                let end = prove_in_turn(solver.candidates(), walkthrough.steps(), &answer);
                prop_assert_eq!(end.entries(), &answer);
            }
        }
    }

    #[test]
    fn a_corrupted_step_is_not_proved(puzzle in any_puzzle()) {
        let (answer, mut candidates) = (puzzle.solve().unwrap(), puzzle.solver().candidates());
        for step in puzzle.steps().unwrap() {
            let truth = answer.filled().find(|truth| candidates.entries().get(truth.cell()).is_none()).unwrap();
            let untruth = Candidate::new(truth.cell(), Value::new(truth.value().get() % answer.size() + 1).unwrap());
            let mut corruptions = vec![("remove", json!([truth])), ("place", json!([untruth]))];
            // A cage's sum can rule a candidate out with no premise at all.
            if puzzle.clues().constraints().is_empty() || !step.placements().is_empty() {
                corruptions.push(("because", json!([])));
            }
            for (field, value) in corruptions {
                let corrupted = with_field(&step, field, value);
                prop_assert_eq!(candidates.prove(&corrupted, &Budget::default()), Proof::NotProved, "{} of {}", field, step);
            }
            candidates.apply(&step);
        }
    }

    #[test]
    fn the_grade_is_the_steps_folded(puzzle in any_puzzle()) {
        let (grade, mut counts) = (puzzle.grade().unwrap(), BTreeMap::new());
        let steps: Vec<Step> = puzzle.steps().unwrap().collect();
        for step in &steps {
            *counts.entry(step.technique()).or_insert(0) += 1;
        }
        prop_assert_eq!(grade.counts().collect::<BTreeMap<_, _>>(), counts);
        let is_within_levels = puzzle.solver().levels_only().walkthrough().unwrap().ending() == Ending::Solved;
        prop_assert_eq!(grade.level() != Level::Beyond, is_within_levels);
    }

    #[test]
    fn hints_alone_lead_to_the_answer(puzzle in any_puzzle()) {
        let answer = puzzle.solve().unwrap();
        let mut position = Position::from(puzzle.clues().givens().clone());
        while let (hint, true) = (puzzle.hint(&position).unwrap(), position.entries() != &answer) {
            let start = puzzle.solver().starting_from(&position).unwrap().candidates();
            prove_in_turn(start, hint.steps(), &answer);
            let filled = hint.reveal().unwrap();
            prop_assert_eq!(hint.steps().last().unwrap().placements(), [filled]);
            position.set(filled.cell(), Some(filled.value())).unwrap();
        }
    }

    #[test]
    fn a_wrong_entry_is_named_before_any_step(puzzle in any_puzzle()) {
        let (answer, givens) = (puzzle.solve().unwrap(), puzzle.clues().givens());
        let truth = answer.filled().find(|truth| givens.get(truth.cell()).is_none()).unwrap();
        let mut position = Position::from(givens.clone());
        position.set(truth.cell(), Value::new(truth.value().get() % answer.size() + 1)).unwrap();
        let hint = puzzle.hint(&position).unwrap();
        prop_assert!(hint.mistakes().iter().eq([truth.cell()]) && hint.steps().is_empty());
    }
}
