//! Seeded random puzzles.

use latin_core::{Cell, Generated, Level, Puzzle};
use latin_futoshiki::Futoshiki;
use latin_kids_grid::{KidsGrid, KidsLevel};
use latin_puzzles::{AnyGenerator, AnyPuzzle, Request};
use latin_sudoku::Variant::{Diagonal, Jigsaw, Killer, TallBoxes, Windoku};
use latin_sudoku::{Sudoku, Variant, VariantSudoku};
use proptest::prelude::*;
use proptest::sample::select;
use proptest::test_runner::RngSeed;

const LEVELS: &[Level] = &[Level::Easy, Level::Medium, Level::Hard, Level::Expert];

pub(crate) fn config(cases: u32) -> ProptestConfig {
    ProptestConfig {
        cases,
        rng_seed: RngSeed::Fixed(1),
        failure_persistence: None,
        ..ProptestConfig::default()
    }
}

pub(crate) fn sudoku() -> impl Strategy<Value = Generated<Sudoku>> {
    let graded = (select(&[6, 8, 9, 10][..]), select(LEVELS));
    let settings = prop_oneof![3 => graded, 1 => (select(&[4, 12, 16][..]), Just(Level::Easy))];
    (settings, any::<u64>()).prop_map(|((size, level), seed)| {
        latin_sudoku::Generator::builder(size, level)
            .build()
            .unwrap()
            .seeded(seed)
            .get(0)
            .unwrap()
    })
}

/// Each variant, alone and in mixtures, with a size.
const VARIANTS: &[(&[Variant], usize)] = &[
    (&[Killer], 6),
    (&[Killer], 9),
    (&[Killer, Diagonal], 6),
    (&[Killer, Windoku], 9),
    (&[Killer, Jigsaw], 7),
    (&[Jigsaw], 5),
    (&[Jigsaw], 9),
    (&[Jigsaw, Diagonal], 7),
    (&[Diagonal], 9),
    (&[Windoku], 9),
    (&[TallBoxes], 8),
];

pub(crate) fn variant() -> impl Strategy<Value = Generated<VariantSudoku>> {
    (select(VARIANTS), select(LEVELS), any::<u64>()).prop_map(|((variants, size), level, seed)| {
        latin_sudoku::Generator::builder(size, level)
            .build_variant(variants.iter().copied())
            .unwrap()
            .seeded(seed)
            .get(0)
            .unwrap()
    })
}

/// A small variant with no spare given or cage. It is often beyond the levels, and a Killer has cells in no cage.
fn minimal_variant() -> impl Strategy<Value = VariantSudoku> {
    let is_small = |made: &Generated<VariantSudoku>| made.puzzle().size() <= 7;
    variant()
        .prop_filter("too large", is_small)
        .prop_map(|made| {
            let mut puzzle = made.into_puzzle();
            for cell in Cell::all(puzzle.size()) {
                let mut with_less = puzzle.clone();
                with_less.set(cell, None).unwrap();
                with_less.remove_cage(cell);
                if with_less.solve().is_ok() {
                    puzzle = with_less;
                }
            }
            puzzle
        })
}

pub(crate) fn futoshiki() -> impl Strategy<Value = Generated<Futoshiki>> {
    (4..=7usize, select(LEVELS), any::<u64>()).prop_map(|(size, level, seed)| {
        latin_futoshiki::Generator::builder(size, level)
            .build()
            .unwrap()
            .seeded(seed)
            .get(0)
            .unwrap()
    })
}

pub(crate) fn kids() -> impl Strategy<Value = Generated<KidsGrid>> {
    (select(KidsLevel::all().collect::<Vec<_>>()), any::<u64>()).prop_map(|(level, seed)| {
        latin_kids_grid::Generator::builder(level)
            .build()
            .unwrap()
            .seeded(seed)
            .get(0)
            .unwrap()
    })
}

/// A 9x9 Sudoku with no spare clue, which one time in three is beyond the levels.
fn minimal_sudoku() -> impl Strategy<Value = Sudoku> {
    any::<u64>().prop_map(|seed| {
        let generator = latin_sudoku::Generator::builder(9, Level::Easy)
            .build()
            .unwrap();
        let mut puzzle = generator.seeded(seed).get(0).unwrap().into_puzzle();
        for given in puzzle.givens().clone().filled() {
            puzzle.set(given.cell(), None).unwrap();
            if puzzle.solve().is_err() {
                puzzle.set(given.cell(), Some(given.value())).unwrap();
            }
        }
        puzzle
    })
}

pub(crate) trait Sample: Puzzle + std::fmt::Debug {}

impl<P: Puzzle + std::fmt::Debug> Sample for P {}

pub(crate) fn any_puzzle() -> impl Strategy<Value = Box<dyn Sample>> {
    fn boxed(puzzle: impl Sample + 'static) -> Box<dyn Sample> {
        Box::new(puzzle)
    }
    prop_oneof![
        2 => sudoku().prop_map(|made| boxed(made.into_puzzle())),
        3 => minimal_sudoku().prop_map(boxed),
        4 => variant().prop_map(|made| boxed(made.into_puzzle())),
        1 => minimal_variant().prop_map(boxed),
        2 => futoshiki().prop_map(|made| boxed(made.into_puzzle())),
        1 => kids().prop_map(|made| boxed(made.into_puzzle())),
    ]
}

pub(crate) fn any_generated() -> impl Strategy<Value = Generated<AnyPuzzle>> {
    prop_oneof![
        2 => sudoku().prop_map(|made| made.map(Into::into)),
        3 => variant().prop_map(|made| made.map(Into::into)),
        2 => futoshiki().prop_map(|made| made.map(Into::into)),
        1 => kids().prop_map(|made| made.map(Into::into)),
    ]
}

/// The generator of a request that is written as JSON.
pub(crate) fn generator(request: serde_json::Value) -> AnyGenerator {
    let request: Request = serde_json::from_value(request).unwrap();
    request.generator().unwrap()
}
