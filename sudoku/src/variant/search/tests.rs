//! The search for Killers, held against the core's general search.

use alloc::vec::Vec;

use latin_core::{Budget, Cell, Halt, Level, Puzzle, Solver, Value};
use rand::rngs::Xoshiro256PlusPlus;
use rand::{RngExt, SeedableRng};

use crate::Generator;
use crate::variant::Variant::{self, Diagonal, Jigsaw, Killer, Windoku};
use crate::variant::VariantSudoku;

const LIMIT: u64 = 40;

/// `puzzle` with a few random changes, after which it may have any number of answers.
fn damaged(mut puzzle: VariantSudoku, rng: &mut Xoshiro256PlusPlus) -> VariantSudoku {
    let size = puzzle.size();
    for _ in 0..rng.random_range(0..=2 * size) {
        let cell = Cell::new(rng.random_range(0..size), rng.random_range(0..size));
        let Some(cage) = puzzle.remove_cage(cell) else {
            continue;
        };
        match rng.random_range(0..20) {
            // A sum that is too large is refused, and the cage is then just gone.
            0 => drop(puzzle.add_cage(cage.cells(), cage.sum() + 1)),
            1 => puzzle
                .set(cell, Value::new(rng.random_range(1..=size)))
                .unwrap(),
            _ => {}
        }
    }
    puzzle
}

#[test]
fn it_counts_what_the_general_search_counts() {
    let shapes: [(&[Variant], usize); 6] = [
        (&[Killer], 4),
        (&[Killer], 6),
        (&[Killer], 9),
        (&[Killer, Jigsaw], 7),
        (&[Killer, Diagonal], 6),
        (&[Killer, Windoku], 9),
    ];
    let mut rng = Xoshiro256PlusPlus::seed_from_u64(1);
    let mut counts = Vec::new();
    for (variants, size) in shapes {
        let builder = Generator::builder(size, Level::Easy);
        let generator = builder.build_variant(variants.iter().copied()).unwrap();
        for made in generator.seeded(1).take(30) {
            let puzzle = damaged(made.unwrap().into_puzzle(), &mut rng);
            let general = Solver::new(puzzle.clues(), puzzle.scale());
            let count = puzzle.count_solutions(LIMIT).unwrap();
            assert_eq!(Ok(count), general.count_solutions(LIMIT), "{puzzle}");
            if count == 1 {
                assert_eq!(puzzle.solve(), general.solve(), "{puzzle}");
            }
            counts.push(count.min(2));
        }
    }
    for kind in 0..=2 {
        assert!(
            counts.iter().filter(|&&it| it == kind).count() > 15,
            "{counts:?}"
        );
    }
}

#[test]
fn as_many_cages_as_cells_are_searched() {
    let generator = Generator::builder(9, Level::Easy).build_variant([Diagonal, Windoku]);
    let made = generator.unwrap().seeded(1).get(0).unwrap();
    let mut puzzle = VariantSudoku::builder(9)
        .diagonals()
        .windows()
        .build()
        .unwrap();
    for entry in made.answer().filled() {
        puzzle
            .add_cage([entry.cell()], entry.value().get())
            .unwrap();
    }
    assert_eq!(puzzle.solve().as_ref(), Ok(made.answer()));
}

#[test]
fn it_stops_when_the_budget_runs_out() {
    let mut puzzle = VariantSudoku::builder(9).build().unwrap();
    puzzle.add_cage([Cell::new(0, 0)], 1).unwrap();
    let solver = puzzle.solver().budget(Budget::new(1_000_000));
    assert_eq!(solver.count_solutions(u64::MAX), Err(Halt::OutOfBudget));
}
