//! Each shape of chain, and the positions that fall just short of it.

use alloc::vec::Vec;

use crate::Technique;
use crate::testing::{Case, cell, latin, value};

const SKYSCRAPER: &str = "1@c1=r19c1 1@c5=r29c5";
const KITE: &str = "1@r1=r1c28 1@c1=r28c1";
const TURBOT_FISH: &str = "1@b1=r1c1,r2c2 1@c8=r28c8";
const EMPTY_RECTANGLE: &str = "1@b1=r1c23,r23c1 1@c8=r18c8";
const X_CHAIN: &str = "1@r1=r1c15 1@r4=r4c58 1@r8=r8c28";
const XY_CHAIN: &str = "r1c1=12 r1c5=23 r5c5=34 r5c9=14";
const MIXED_CHAIN: &str = "1@r1=r1c15 2@c5=r15c5 r5c9=12";

#[test]
fn a_skyscraper_clears_what_sees_both_of_its_tops() {
    Case::sudoku(SKYSCRAPER).assert_finds(&Technique::SKYSCRAPER, &[(2, "r1c46,r2c23-1")]);
}

#[test]
fn a_skyscraper_stands_on_parallel_lines_whose_feet_line_up() {
    let feet_apart = "1@c1=r19c1 1@c5=r28c5";
    let feet_in_a_box = "1@c1=r19c1 1@c2=r48c2";
    for facts in [feet_apart, feet_in_a_box, KITE, TURBOT_FISH] {
        Case::sudoku(facts).assert_misses(&Technique::SKYSCRAPER);
    }
}

#[test]
fn a_kite_clears_the_cell_that_sees_the_ends_of_both_strings() {
    Case::sudoku(KITE).assert_finds(&Technique::TWO_STRING_KITE, &[(2, "r8c8-1")]);
}

#[test]
fn a_kite_has_a_row_and_a_column_that_meet_in_a_box() {
    let strings_apart = "1@r1=r1c48 1@c1=r28c1";
    for facts in [strings_apart, SKYSCRAPER, TURBOT_FISH] {
        Case::sudoku(facts).assert_misses(&Technique::TWO_STRING_KITE);
    }
}

#[test]
fn a_turbot_fish_may_have_a_box_as_one_of_its_houses() {
    Case::sudoku(TURBOT_FISH).assert_finds(&Technique::TURBOT_FISH, &[(2, "r8c1-1")]);
}

#[test]
fn a_turbot_fish_is_two_houses_with_two_places_each() {
    let three_places = "1@b1=r1c1,r2c2,r3c3 1@c8=r28c8";
    for facts in [three_places, EMPTY_RECTANGLE, X_CHAIN] {
        Case::sudoku(facts).assert_misses(&Technique::TURBOT_FISH);
    }
}

#[test]
fn an_empty_rectangle_turns_a_chain_round_the_corner_of_a_box() {
    Case::sudoku(EMPTY_RECTANGLE).assert_finds(&Technique::EMPTY_RECTANGLE, &[(2, "r8c1-1")]);
}

#[test]
fn an_empty_rectangle_needs_a_box_that_keeps_to_one_row_and_one_column() {
    let stray_place = "1@b1=r1c23,r23c1,r2c2 1@c8=r18c8";
    let three_in_the_line = "1@b1=r1c23,r23c1 1@c8=r178c8";
    for facts in [stray_place, three_in_the_line, SKYSCRAPER] {
        Case::sudoku(facts).assert_misses(&Technique::EMPTY_RECTANGLE);
    }
}

#[test]
fn a_w_wing_clears_the_other_value_from_what_sees_both_cells() {
    let case = Case::sudoku("r1c1,r5c5=12 1@r9=r9c15");
    case.assert_finds(&Technique::W_WING, &[(3, "r1c5,r5c1-2")]);
}

#[test]
fn a_w_wing_is_two_equal_pairs_joined_by_a_house() {
    let unequal_pairs = "r1c1=12 r5c5=13 1@r9=r9c15";
    let three_places = "r1c1,r5c5=12 1@r9=r9c159";
    let xy_wing = "r1c1=12 r1c5=13 r5c1=23";
    let house_in_the_wrong_place = "1@r1=r1c15 r5c5=12 2@r6=r6c49";
    for facts in [
        unequal_pairs,
        three_places,
        xy_wing,
        house_in_the_wrong_place,
    ] {
        Case::sudoku(facts).assert_misses(&Technique::W_WING);
    }
}

#[test]
fn a_remote_pair_clears_each_of_its_values_in_a_step_of_its_own() {
    let steps = [(4, "r1c9,r5c1-1"), (4, "r1c9,r5c1-2")];
    Case::sudoku("r1c15,r5c59=12").assert_finds(&Technique::REMOTE_PAIR, &steps);
}

#[test]
fn a_remote_pair_has_at_least_four_cells_with_the_same_pair() {
    for facts in ["r1c15,r5c5=12", XY_CHAIN] {
        Case::sudoku(facts).assert_misses(&Technique::REMOTE_PAIR);
    }
}

#[test]
fn an_x_chain_clears_what_sees_both_ends() {
    Case::sudoku(X_CHAIN).assert_finds(&Technique::X_CHAIN, &[(3, "r23c2,r79c1-1")]);
}

#[test]
fn an_x_chain_keeps_to_one_value_and_to_houses_with_two_places() {
    let three_places = "1@r1=r1c15 1@r4=r4c358 1@r8=r8c28";
    for facts in [three_places, XY_CHAIN, MIXED_CHAIN] {
        Case::sudoku(facts).assert_misses(&Technique::X_CHAIN);
    }
}

#[test]
fn an_xy_chain_clears_the_value_at_both_of_its_ends() {
    Case::sudoku(XY_CHAIN).assert_finds(&Technique::XY_CHAIN, &[(4, "r1c9,r5c1-1")]);
}

#[test]
fn an_xy_chain_keeps_to_cells_with_two_candidates() {
    let three_candidates = "r1c1=12 r1c5=235 r5c5=34 r5c9=14";
    for facts in [three_candidates, X_CHAIN, MIXED_CHAIN] {
        Case::sudoku(facts).assert_misses(&Technique::XY_CHAIN);
    }
}

#[test]
fn an_alternating_chain_mixes_cells_and_houses() {
    Case::sudoku(MIXED_CHAIN).assert_finds(&Technique::AIC, &[(3, "r5c1-1")]);
    Case::sudoku("1@r1=r1c15 2@c5=r159c5 r5c9=12").assert_misses(&Technique::AIC);
}

#[test]
fn the_links_of_a_chain_are_strong_and_weak_in_turn() {
    let steps = Case::sudoku(MIXED_CHAIN).checked_steps(&Technique::AIC);
    let links = steps[0].links();
    let strengths: Vec<bool> = links.iter().map(|link| link.is_strong()).collect();
    assert_eq!(strengths, [true, false, true, false, true]);
    for pair in links.windows(2) {
        assert_eq!(pair[0].to(), pair[1].from());
    }
}

#[test]
fn a_chain_that_closes_a_loop_clears_along_every_weak_link() {
    let case = Case::sudoku("r1c1=12 r1c5=23 r5c5=34 r5c1=14");
    let removals = "r2346789c1-1 r1c2346789-2 r2346789c5-3 r5c2346789-4";
    case.assert_finds(&Technique::AIC, &[(4, removals)]);
}

#[test]
fn a_relation_can_be_a_weak_link() {
    // If r1c1 is not 1 it is 4, and then the relation stops r3c3 from being 2, so that is 1.
    let related = Case::new(&latin(5), "r1c1=14 r3c3=12 r1c1~r3c3");
    let mut after = related.candidates();
    for step in related.checked_steps(&Technique::AIC) {
        after.apply(&step);
    }
    assert!(!after.values(cell("r1c3")).contains(value(1)));
    Case::new(&latin(5), "r1c1=14 r3c3=12").assert_misses(&Technique::AIC);
}

#[test]
fn a_forcing_chain_follows_every_candidate_of_a_cell() {
    let case = Case::sudoku("r1c1=123 r1c5=14 r1c6=24 r2c2=34");
    let steps = [
        (4, "r1c2-4"),
        (4, "r1c3-4"),
        (4, "r2c4-4"),
        (4, "r2c5-4"),
        (4, "r2c6-4"),
    ];
    case.assert_finds(&Technique::FORCING_CHAIN, &steps);
}

#[test]
fn a_forcing_chain_follows_every_place_of_a_value() {
    let case = Case::sudoku("1@r9=r9c145 r1c1,r2c4,r5c5=12");
    case.assert_finds(&Technique::FORCING_CHAIN, &[(4, "r1c5-2")]);
}

#[test]
fn one_option_that_leads_nowhere_spoils_a_forcing_chain() {
    Case::sudoku("r1c1=1235 r1c5=14 r1c6=24 r2c2=34").assert_misses(&Technique::FORCING_CHAIN);
}
