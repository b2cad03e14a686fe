//! Each deadly pattern, each type of conclusion, and the positions that are not deadly.

use alloc::format;
use alloc::string::ToString;

use crate::testing::{Case, boxed, cells, latin, with_diagonals};
use crate::{Part, SolveError, Technique};

const RECTANGLE: &Technique = &Technique::UNIQUE_RECTANGLE;

/// A 4x4 grid in which every cell has two candidates, and every value two places in each line.
const GRAVE: &str = "r1c1,r2c4,r3c3,r4c2=12 r1c2,r2c1,r3c4,r4c3=23 \
r1c3,r2c2,r3c1,r4c4=34 r1c4,r2c3,r3c2,r4c1=14";

fn grave_with(facts: &str) -> Case {
    Case::new(&latin(4), &format!("{GRAVE} {facts}"))
}

#[test]
fn in_type_1_the_only_corner_with_extras_loses_the_pair() {
    let case = Case::sudoku("r12c1,r1c4=12 r2c4=1234");
    case.assert_finds(RECTANGLE, &[(4, "r2c4-12")]);
    case.assert_misses(&Technique::UNIQUE_LOOP);

    let step = &case.checked_steps(RECTANGLE)[0];
    assert_eq!(step.cells(Part::Pattern), cells("r12c14"));
    assert_eq!(step.cells(Part::Fin), cells("r2c4"));
}

#[test]
fn a_corner_may_have_lost_one_of_the_pair() {
    Case::sudoku("r12c1,r1c4=12 r2c4=134").assert_finds(RECTANGLE, &[(4, "r2c4-1")]);
}

#[test]
fn corners_that_the_pair_can_no_longer_fill_are_not_deadly() {
    Case::sudoku("r12c1=12 r12c4=13").assert_misses(RECTANGLE);
}

#[test]
fn nothing_follows_from_corners_with_no_way_out() {
    Case::sudoku("r12c14=12 1@c4=r12c4").assert_misses(RECTANGLE);
}

#[test]
fn in_type_2_the_one_extra_value_leaves_what_sees_all_its_corners() {
    let case = Case::sudoku("r12c1=12 r12c4=123");
    case.assert_finds(RECTANGLE, &[(4, "r3456789c4,r123c56-3")]);
    Case::sudoku("r12c1=12 r1c4=123 r2c4=124").assert_misses(RECTANGLE);
}

#[test]
fn type_2_allows_three_corners_with_the_extra_value() {
    let case = Case::sudoku("r1c1=12 r2c1,r12c4=123");
    case.assert_finds(RECTANGLE, &[(4, "r2c56-3")]);
}

#[test]
fn in_type_3_the_extras_join_a_naked_subset() {
    let pair = Case::sudoku("r12c1=12 r1c4=123 r2c4=124 r5c4=34");
    pair.assert_finds(RECTANGLE, &[(5, "r346789c4-34")]);
    let triple = Case::sudoku("r12c1=12 r1c4=123 r2c4=124 r5c4=35 r9c4=45");
    triple.assert_finds(RECTANGLE, &[(6, "r34678c4-345")]);
    Case::sudoku("r12c1=12 r1c4=123 r2c4=124 r5c4=35").assert_misses(RECTANGLE);
}

#[test]
fn type_3_says_why_a_cell_outside_its_house_loses_a_value() {
    let case = Case::sudoku("r12c1=12 r1c4=123 r2c4=124 r5c4=35 r6c4=45");
    let words = case.checked_steps(RECTANGLE)[0].to_string();
    assert!(
        words.contains("So R5C4 or R6C4 is 5. R4C5, R4C6,"),
        "{words}"
    );
}

#[test]
fn a_grave_names_each_extra_with_its_own_cell() {
    let steps = grave_with("r1c1=123 r1c2=234").checked_steps(&Technique::BUG);
    let words = steps[0].sentence().to_string();
    assert!(
        words.starts_with("Without 3 in R1C1 and 4 in R1C2, every"),
        "{words}"
    );
}

#[test]
fn in_type_4_one_of_the_pair_is_confined_to_the_corners_so_they_lose_the_other() {
    let case = Case::sudoku("r12c1=12 r1c4=123 r2c4=124 1@c4=r12c4");
    case.assert_finds(RECTANGLE, &[(5, "r12c4-2")]);
    Case::sudoku("r12c1=12 r1c4=123 r2c4=124 1@c4=r125c4").assert_misses(RECTANGLE);
}

#[test]
fn a_rectangle_is_not_deadly_if_a_swap_would_change_a_house() {
    let spread_out = "r15c1,r1c4=12 r5c4=1234";
    Case::sudoku(spread_out).assert_misses(RECTANGLE);
    Case::new(&latin(9), spread_out).assert_finds(RECTANGLE, &[(4, "r5c4-12")]);

    let diagonals = with_diagonals(&boxed(3, 3));
    Case::new(&diagonals, "r12c1,r1c4=12 r2c4=1234").assert_misses(RECTANGLE);
}

#[test]
fn a_pattern_is_not_deadly_if_a_swap_could_break_a_relation() {
    Case::sudoku("r12c1,r1c4=12 r2c4=1234 r2c4~r2c5").assert_misses(RECTANGLE);
    grave_with("r1c1=123 r4c3~r4c4").assert_misses(&Technique::BUG);
}

#[test]
fn a_unique_loop_has_two_cells_in_each_of_its_houses() {
    let case = Case::sudoku("r13c1,r12c4,r2c7=12 r3c7=123");
    case.assert_finds(&Technique::UNIQUE_LOOP, &[(6, "r3c7-12")]);
    Case::sudoku("r15c1,r12c4,r2c7=12 r5c7=123").assert_misses(&Technique::UNIQUE_LOOP);
}

#[test]
fn every_cell_of_a_unique_loop_has_both_of_the_pair() {
    Case::sudoku("r13c1,r12c4,r2c7=12 r3c7=13").assert_misses(&Technique::UNIQUE_LOOP);
}

#[test]
fn the_only_extra_candidate_of_a_grave_is_placed() {
    grave_with("r1c1=123").assert_finds(&Technique::BUG, &[(16, "r1c1=3")]);
}

#[test]
fn two_extras_of_one_value_in_a_grave_clear_what_sees_both() {
    grave_with("r1c1,r2c4=123").assert_finds(&Technique::BUG, &[(16, "r2c1-3")]);
}

#[test]
fn a_grave_needs_two_places_for_every_value_in_every_house() {
    grave_with("r1c1=123 r4c4=13").assert_misses(&Technique::BUG);
    grave_with("r1c1=123 r1c2=24").assert_misses(&Technique::BUG);
}

#[test]
fn deadly_patterns_are_refused_in_a_puzzle_with_several_answers() {
    let case = Case::new(&latin(4), "r12c1,r1c4=12");
    for technique in [RECTANGLE, &Technique::UNIQUE_LOOP, &Technique::BUG] {
        let found = case.solver().find(technique);
        assert!(
            matches!(found, Err(SolveError::Multiple(_))),
            "{technique:?}"
        );
    }
}
