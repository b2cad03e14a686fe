//! Building a variant, and what is refused.

use alloc::string::{String, ToString};
use alloc::vec::Vec;

use latin_core::{Cell, Value};

use super::{Variant, VariantSudoku};
use crate::Sudoku;

fn cells(names: &str) -> Vec<Cell> {
    names
        .split_whitespace()
        .map(|it| it.parse().unwrap())
        .collect()
}

fn with_one_cage() -> VariantSudoku {
    let mut puzzle = VariantSudoku::builder(4).build().unwrap();
    puzzle.add_cage(cells("r1c1 r1c2"), 3).unwrap();
    puzzle
}

#[test]
fn a_faulty_cage_is_named_and_changes_nothing() {
    let faults = [
        (
            "r1c2 r1c3",
            5,
            "the cage r1c2+r1c3=5 overlaps the cage r1c1+r1c2=3",
        ),
        (
            "r2c1 r2c2",
            2,
            "the cage r2c1+r2c2=2 can't be made: its values add up to at least 3 and at most 7",
        ),
        (
            "r2c1 r2c2",
            8,
            "the cage r2c1+r2c2=8 can't be made: its values add up to at least 3 and at most 7",
        ),
        ("r2c1 r2c1", 3, "a cage names R2C1 twice"),
        ("", 0, "a cage must have a cell"),
        (
            "r2c1 r2c2 r2c3 r2c4 r3c1",
            11,
            "the cage r2c1+r2c2+r2c3+r2c4+r3c1=11 has more cells than there are different values",
        ),
    ];
    let mut puzzle = with_one_cage();
    for (names, sum, message) in faults {
        let fault = puzzle.add_cage(cells(names), sum).unwrap_err();
        assert_eq!(fault.to_string(), message);
    }
    assert!(puzzle.add_cage(cells("r5c1"), 1).is_err());
    assert_eq!(puzzle, with_one_cage());
}

#[test]
fn faulty_houses_are_named() {
    let builder = VariantSudoku::builder;
    let faults = [
        (builder(5), "a 5x5 grid has no boxes, so it needs regions"),
        (builder(6).windows(), "a Windoku is 9x9, not 6x6"),
        (
            builder(6).boxes(1, 6),
            "a 6x6 Sudoku has no boxes of 1 rows by 6 columns",
        ),
        (
            builder(4).regions("aabb".chars()),
            "the map of regions has 4 cells, but the grid has 16",
        ),
        (
            builder(4).regions("aabbaabbcccdccdd".chars()),
            "the region that starts at R3C1 has 5 cells, but needs 4",
        ),
    ];
    for (builder, message) in faults {
        assert_eq!(builder.build().unwrap_err().to_string(), message);
    }
}

#[test]
fn cages_are_equal_in_whatever_order_they_were_added() {
    let mut other_way = VariantSudoku::builder(4).build().unwrap();
    other_way.add_cage(cells("r4c4 r3c4"), 7).unwrap();
    other_way.add_cage(cells("r1c2 r1c1"), 3).unwrap();
    let mut puzzle = with_one_cage();
    puzzle.add_cage(cells("r3c4 r4c4"), 7).unwrap();
    assert_eq!(puzzle, other_way);

    assert_eq!(puzzle.remove_cage(Cell::new(3, 3)).unwrap().sum(), 7);
    assert_eq!(puzzle.remove_cage(Cell::new(3, 3)), None);
    assert_eq!(puzzle, with_one_cage());
}

#[test]
fn one_with_no_further_rule_is_a_classic_sudoku() {
    let mut puzzle = with_one_cage().into_classic().unwrap_err();
    puzzle.remove_cage(Cell::new(0, 0));
    puzzle.set(Cell::new(0, 0), Value::new(2)).unwrap();
    assert_eq!(puzzle.variants().count(), 0);
    assert_eq!(puzzle.to_string(), "2...............");

    let classic: Sudoku = "2...............".parse().unwrap();
    assert_eq!(VariantSudoku::from(classic.clone()), puzzle);
    assert_eq!(puzzle.into_classic(), Ok(classic));
}

#[test]
fn each_rule_leaves_the_known_number_of_4x4_grids() {
    let count =
        |builder: super::VariantBuilder| builder.build().unwrap().count_solutions(1000).unwrap();
    let builder = || VariantSudoku::builder(4);
    assert_eq!(count(builder()), 288);
    assert_eq!(count(builder().diagonals()), 48);
    // Regions that are the rows leave every Latin square.
    assert_eq!(count(builder().regions("aaaabbbbccccdddd".chars())), 576);
    // Two of the twelve ways to start the top row make 3.
    assert_eq!(with_one_cage().count_solutions(1000), Ok(48));
}

#[test]
fn a_variant_is_read_by_its_name() {
    for variant in Variant::all() {
        assert_eq!(variant.to_string().parse(), Ok(variant));
    }
    let fault: String = "thermo".parse::<Variant>().unwrap_err().to_string();
    assert!(
        fault.contains("thermo") && fault.contains("killer"),
        "{fault}"
    );
}
