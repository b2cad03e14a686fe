//! The judge of moves agrees with the solver's own steps and hints.

use latin_puzzles::latin_core::Proof;
use latin_puzzles::report::{Explained, Verified};
use latin_puzzles::{AnyPuzzle, Budget, Level, MoveVerdict, Position, Proposal, Step};
use proptest::prelude::*;
use serde_json::{Value, json};

use crate::sample::{any_generated, config, generator};

fn level_of(puzzle: &AnyPuzzle, step: &Step) -> Level {
    let mut techniques = puzzle.scale().techniques();
    techniques
        .find(|(it, _)| it.id() == step.technique())
        .unwrap()
        .1
}

fn judge(record: Value) -> Verified {
    let proposal: Proposal = serde_json::from_value(record).unwrap();
    Verified::of(&proposal, proposal.puzzle().scale(), &Budget::default()).unwrap()
}

proptest! {
    #![proptest_config(config(30))]

    #[test]
    fn each_step_with_its_state_is_a_record_that_is_deduced_and_proved(made in any_generated()) {
        let puzzle = made.puzzle();
        let explained = Explained::from(puzzle.walkthrough().unwrap()).with_states(&puzzle.solver()).unwrap();
        let stored = serde_json::to_value(&explained).unwrap();

        for (step, record) in explained.steps.iter().zip(stored["steps"].as_array().unwrap()) {
            prop_assert!(record["available"].as_u64() >= Some(1), "{} {}", puzzle, step);
            let mut record = record.clone();
            record["puzzle"] = json!(puzzle);
            let verified = judge(record);
            prop_assert_eq!((verified.proof, verified.new), (Some(Proof::Proved), true));
            let is_deduced = matches!(verified.verdict, MoveVerdict::Deduced(level) if level <= level_of(puzzle, step));
            prop_assert!(is_deduced, "{} {} {:?}", puzzle, step, verified);
        }
    }

    #[test]
    fn the_cell_that_a_hint_fills_is_deduced_at_the_level_of_its_hardest_step(made in any_generated()) {
        let puzzle = made.puzzle();
        let mut position = Position::from(puzzle.givens().clone());
        while position.entries() != made.answer() {
            let hint = puzzle.hint(&position).unwrap();
            let filled = hint.reveal().unwrap();
            let hardest = hint.steps().iter().map(|step| level_of(puzzle, step)).max().unwrap();

            let verdict = puzzle.solver().starting_from(&position).unwrap().verify(&[filled], &[]).unwrap();
            if hardest != Level::Beyond {
                prop_assert_eq!(verdict, MoveVerdict::Deduced(hardest), "{} {}", puzzle, position.entries());
            }
            position.set(filled.cell(), Some(filled.value())).unwrap();
        }
    }
}

#[test]
fn where_the_levels_are_stuck_every_true_placement_is_a_guess() {
    let made = generator(json!({"kind": "sudoku", "level": "beyond"}))
        .seeded(1)
        .get(0)
        .unwrap();
    let solver = made.puzzle().solver().levels_only();
    let mut stuck = solver.candidates();
    for step in solver.steps().unwrap() {
        stuck.apply(&step);
    }

    let position = stuck.to_position();
    let solver = solver.starting_from(&position).unwrap().trust_marks();
    for truth in made.answer().filled() {
        let expected = match stuck.entries().get(truth.cell()) {
            Some(_) => MoveVerdict::Deduced(Level::Easy),
            None => MoveVerdict::Guessed,
        };
        assert_eq!(solver.verify(&[truth], &[]), Ok(expected));
    }
}

#[test]
fn a_true_move_with_a_wrong_reason_is_deduced_but_not_proved() {
    let proof_by = |because: Value| {
        let place = json!([{"cell": "r1c1", "value": 4}]);
        let verified =
            judge(json!({"puzzle": "..212..41..334..", "place": place, "because": because}));
        assert_eq!(verified.verdict, MoveVerdict::Deduced(Level::Easy));
        verified.proof
    };
    assert_eq!(proof_by(json!([{"cell": "r1c1"}])), Some(Proof::Proved));
    assert_eq!(
        proof_by(json!([{"house": "r4", "value": 1}])),
        Some(Proof::NotProved)
    );
    assert_eq!(proof_by(json!(null)), None);
}
