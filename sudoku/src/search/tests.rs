//! Each instruction set that this machine has, against the core's general search.

use alloc::boxed::Box;
use alloc::vec;

use fearless_simd::Level as InstructionSet;
use latin_core::{Budget, Carver, Cell, Clues, Level, Solver, Value};
use rand::rngs::Xoshiro256PlusPlus;
use rand::{RngExt, SeedableRng};

use super::*;
use crate::Sudoku;
use crate::puzzle::layout;

/// The vector search, held to one instruction set.
struct HeldTo(InstructionSet);

impl Search for HeldTo {
    fn count(
        &self,
        givens: &Grid,
        limit: u64,
        answers: &mut [Option<Grid>],
        meter: &mut Meter,
    ) -> Result<u64, Halt> {
        dispatch!(self.0, simd => count(simd, givens, limit, answers, meter))
    }
}

/// A search for each instruction set. They are leaked, since a carver takes only a static one.
fn vector_searches() -> &'static [HeldTo] {
    let best = best_instruction_set();
    let mut sets = vec![InstructionSet::fallback(), InstructionSet::baseline()];
    #[cfg(target_arch = "x86_64")]
    {
        sets.extend(best.as_sse4_2().map(InstructionSet::Sse4_2));
        sets.extend(best.as_avx2().map(InstructionSet::Avx2));
    }
    sets.push(best);
    Box::leak(sets.into_iter().map(HeldTo).collect())
}

fn full_grid(rng: &mut Xoshiro256PlusPlus) -> Clues {
    let layout = layout(9).unwrap();
    let mut meter = Budget::default().meter();
    Clues::new(layout, layout.random_grid(rng, &mut meter).unwrap()).unwrap()
}

/// A full grid with over half its cells emptied. In every third round one cell is then overwritten,
/// which most often leaves no answer.
fn random_clues(rng: &mut Xoshiro256PlusPlus, round: usize) -> Clues {
    let mut clues = full_grid(rng);
    for cell in Cell::all(9) {
        if rng.random_ratio(55, 100) {
            clues.set(cell, None).unwrap();
        }
    }
    if round.is_multiple_of(3) {
        let cell = Cell::new(round % 9, round / 9 % 9);
        let value = Value::new(rng.random_range(1..=9));
        clues.set(cell, value).unwrap();
    }
    clues
}

#[test]
fn every_instruction_set_counts_as_the_general_search_does() {
    const LIMIT: u64 = 50;
    let searches = vector_searches();
    let mut rng = Xoshiro256PlusPlus::seed_from_u64(1);

    // How many grids had no answer, one, and several.
    let mut tally = [0; 3];
    for round in 0..300 {
        let clues = random_clues(&mut rng, round);
        let general = Solver::new(&clues, Sudoku::scale());
        let expected = general.count_solutions(LIMIT).unwrap();
        tally[expected.min(2) as usize] += 1;

        for search in searches {
            let vector = general.clone().search_with(search);
            assert_eq!(vector.count_solutions(LIMIT), Ok(expected));
            assert_eq!(vector.solve().ok(), general.solve().ok());
        }
    }
    assert!(tally.iter().all(|&count| count > 20), "{tally:?}");
}

#[test]
fn neither_a_puzzle_nor_its_cost_depends_on_the_instruction_set() {
    let searches = vector_searches();
    let general = Carver::for_level(Sudoku::scale(), Level::Medium).unwrap();
    for seed in 0..30 {
        let carve = |carver: &Carver| {
            let mut rng = Xoshiro256PlusPlus::seed_from_u64(seed);
            let mut meter = Budget::default().meter();
            let made = carver.carve(&full_grid(&mut rng), &mut rng, &mut meter);
            (made.unwrap(), meter.remaining())
        };

        // The general search makes the same puzzle, but charges other work for it.
        let (expected, expected_work_left) = carve(&general.clone().search_with(&NineByNine));
        let (by_general, _) = carve(&general);
        assert_eq!(by_general, expected);

        for search in searches {
            let (made, work_left) = carve(&general.clone().search_with(search));
            assert_eq!(made, expected);
            assert_eq!(work_left, expected_work_left);
        }
    }
}
