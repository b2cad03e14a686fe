//! Trials, flat and nested, under each kind of rule.

use alloc::string::ToString;

use crate::testing::{Case, boxed, candidate, cells, jigsaw, latin, with_diagonals};
use crate::{Part, Step, Technique};

const XY_WING: &str = "r1c1=12 r1c5=13 r5c1=23";

/// A naked triple in which no cell has just two candidates, so that no single follows from taking a value away.
const WIDE_TRIPLE: &str = "r1c123=124";

/// The steps that remove the values of [`WIDE_TRIPLE`] from the rest of its row, on a 6x6 grid.
const AROUND_THE_TRIPLE: [(usize, &str); 9] = [
    (3, "r1c4-1"),
    (3, "r1c4-2"),
    (3, "r1c4-4"),
    (3, "r1c5-1"),
    (3, "r1c5-2"),
    (3, "r1c5-4"),
    (3, "r1c6-1"),
    (3, "r1c6-2"),
    (3, "r1c6-4"),
];

#[test]
fn a_trial_removes_a_candidate_whose_singles_break_a_rule() {
    Case::new(&boxed(2, 3), XY_WING).assert_finds(&Technique::TRIAL, &[(3, "r5c5-3")]);
    Case::new(&boxed(2, 3), "r1c1=124 r1c5=13 r5c1=23").assert_misses(&Technique::TRIAL);
}

#[test]
fn a_trial_keeps_only_the_moves_that_its_conflict_rests_on() {
    let case = Case::new(&latin(6), "r1c1=12 r1c5=13 r5c1=23 r5c6=36");
    let steps = case.checked_steps(&Technique::TRIAL);
    assert_eq!(steps.len(), 1);
    assert_eq!(steps[0].trial_length(), 2);
    assert_eq!(steps[0].cells(Part::Pivot), cells("r5c5"));
    assert_eq!(steps[0].cells(Part::Pattern), cells("r1c5,r5c1"));
    assert_eq!(steps[0].cells(Part::Counterpart), cells("r1c1"));
}

#[test]
fn a_limited_trial_fills_no_more_cells_than_its_limit() {
    let case = Case::new(&latin(6), XY_WING);
    case.assert_finds(&Technique::trial([], Some(2)), &[(3, "r5c5-3")]);
    case.assert_misses(&Technique::trial([], Some(1)));
}

#[test]
fn a_trial_follows_diagonals() {
    let facts = "1@r1=r1c15";
    let steps = [(1, "r5c5-1"), (1, "r5c1-1"), (1, "r3c3-1")];
    Case::new(&with_diagonals(&latin(5)), facts).assert_finds(&Technique::TRIAL, &steps);
    Case::new(&latin(5), facts).assert_misses(&Technique::TRIAL);
}

#[test]
fn a_trial_follows_regions() {
    let facts = "r3c3,r5c1=12 r4c1=13";
    let steps = Case::new(&jigsaw(), facts).checked_steps(&Technique::TRIAL);
    let removes_the_one = |step: &Step| step.removals() == [candidate("r4c1", 1)];
    assert!(steps.iter().any(removes_the_one));
    Case::new(&latin(5), facts).assert_misses(&Technique::TRIAL);
}

#[test]
fn a_trial_ends_when_a_relation_breaks() {
    let case = Case::new(&latin(6), "r1c1:2 r3c3=34 r1c1*r3c3");
    let steps = case.checked_steps(&Technique::TRIAL);
    let words = steps[0].to_string();
    assert!(words.contains("but R1C1 must be half of R3C3"), "{words}");
    assert_eq!(steps[0].removals(), [candidate("r3c3", 3)]);
    Case::new(&latin(6), "r1c1:2 r3c3=34").assert_misses(&Technique::TRIAL);
}

#[test]
fn a_trial_can_follow_more_than_singles() {
    let case = Case::new(&latin(6), WIDE_TRIPLE);
    case.assert_misses(&Technique::TRIAL);
    case.assert_finds(
        &Technique::trial([Technique::NAKED_PAIR], None),
        &AROUND_THE_TRIPLE,
    );
}

#[test]
fn a_nested_trial_refutes_what_a_flat_one_cannot() {
    let case = Case::new(&latin(6), WIDE_TRIPLE);
    case.assert_finds(&Technique::NESTED_TRIAL, &AROUND_THE_TRIPLE);
    for step in case.checked_steps(&Technique::NESTED_TRIAL) {
        assert_eq!(step.moves()[0].technique(), "trial");
    }
}

#[test]
fn a_nested_trial_can_follow_more_than_singles() {
    let with_pairs = Technique::nested_trial([Technique::NAKED_PAIR]);
    let steps = Case::new(&latin(6), WIDE_TRIPLE).checked_steps(&with_pairs);
    assert_eq!(steps[0].moves()[0].technique(), "naked-pair");
}

#[test]
fn a_nested_trial_spares_every_candidate_that_is_in_an_answer() {
    Case::new(&latin(4), "r1c1=12 r1c2=123").assert_misses(&Technique::NESTED_TRIAL);
}
