//! Transforms and canonical forms, for every kind.

use std::collections::HashSet;
use std::fmt::Write;

use latin_core::{Cell, Puzzle};
use latin_puzzles::{AnyPuzzle, GenerateError, Transform, TransformError};
use proptest::prelude::*;
use serde_json::json;

use crate::sample::{any_generated, config, generator};

proptest! {
    #![proptest_config(config(96))]

    #[test]
    fn an_equivalent_puzzle_has_the_same_level_and_canonical_form(made in any_generated(), seed: u64) {
        let puzzle = made.puzzle();
        let transform = puzzle.seeded_transform(seed);
        let shuffled = puzzle.shuffled(seed);
        prop_assert_eq!(&shuffled.to_string().parse::<AnyPuzzle>().unwrap(), &shuffled);
        prop_assert_eq!(shuffled.solve().unwrap(), transform.grid(made.answer()).unwrap());
        prop_assert_eq!(shuffled.grade().unwrap().level(), made.level());
        prop_assert_eq!(&shuffled.transformed(&transform.inverse()).unwrap(), puzzle);

        prop_assert_eq!(shuffled.canonical(), puzzle.canonical());
        match puzzle.canonical() {
            Ok(canonical) => prop_assert!(canonical.to_string() <= shuffled.to_string().min(puzzle.to_string())),
            Err(fault) => prop_assert!(fault == TransformError::TooLarge(puzzle.size()) && puzzle.size() > 9),
        }
    }
}

/// Each line has a puzzle, its canonical form, and what the seeds 1 and 2 make of it. No line may ever change.
#[test]
fn canonical_forms_and_seeded_transforms_are_those_that_were_promised() {
    let promised = include_str!("../fixtures/equivalents.txt");
    let mut found = String::new();
    for line in promised.lines() {
        let puzzle: AnyPuzzle = line.split('\t').next().unwrap().parse().unwrap();
        let canonical = puzzle
            .canonical()
            .map_or("none".into(), |it| it.to_string());
        let (first, second) = (puzzle.shuffled(1), puzzle.shuffled(2));
        writeln!(found, "{puzzle}\t{canonical}\t{first}\t{second}").unwrap();
    }
    assert_eq!(found, promised);
}

#[test]
fn full_grids_fall_into_their_known_numbers_of_classes() {
    for (blank, classes) in [
        ("................", 2),
        ("k1:................", 2),
        ("k4:12345....................", 2),
    ] {
        let blank: AnyPuzzle = blank.parse().unwrap();
        let full = blank
            .solutions()
            .map(|grid| blank.with_entries(&grid.unwrap()));
        let canonical: HashSet<_> = full.map(|it| it.canonical().unwrap()).collect();
        assert_eq!(canonical.len(), classes, "{blank}");
    }
}

#[test]
fn a_transform_that_breaks_a_kinds_rules_is_refused() {
    let start = Transform::identity(4).unwrap();
    let (across_bands, relabelled) = (
        start.swap_rows(1, 2).unwrap(),
        start.relabel(&[2, 1, 3, 4]).unwrap(),
    );
    let fault = |text: &str, transform| {
        text.parse::<AnyPuzzle>()
            .unwrap()
            .transformed(transform)
            .err()
    };
    let futoshiki = "4:0,0,0,3,0,0,0D,0,0R,0U,0,0,1,0R,0,0,";
    let killer = "sudoku:................,r1c1+r1c2=3";
    assert_eq!(
        fault("..212..41..334..", &across_bands),
        Some(TransformError::BreaksBoxes)
    );
    assert_eq!(fault("k1:12343412214343.1", &across_bands), None);
    for puzzle in [futoshiki, killer] {
        assert_eq!(
            fault(puzzle, &across_bands),
            Some(TransformError::SwapsLines)
        );
        assert_eq!(fault(puzzle, &relabelled), Some(TransformError::Relabels));
    }
    assert_eq!(start.cell(Cell::new(9, 9)), Cell::new(9, 9));
}

#[test]
fn a_stream_can_skip_equivalents_until_none_is_left() {
    let generator = generator(json!({"kind": "kids", "level": "1"}));
    let shortfall = generator
        .seeded(1)
        .distinct()
        .skip_equivalents()
        .batch(10)
        .unwrap_err();
    assert_eq!(shortfall.cause(), &GenerateError::Exhausted);
    // There are two classes of 4x4 square, and in each any cell can be taken to any other.
    let made = shortfall.into_made();
    assert_eq!(made.len(), 2);
    assert_ne!(
        made[0].puzzle().canonical_clues(),
        made[1].puzzle().canonical_clues()
    );
}
