//! Each instruction set that this machine has, against the core's general search.

use alloc::boxed::Box;
use alloc::vec;

use latin_core::{Budget, Carver, Cell, Clues, Solver, Value};
use rand::rngs::Xoshiro256PlusPlus;
use rand::{RngExt, SeedableRng};

use super::*;
use crate::Sudoku;
use crate::puzzle::layout;

struct At(Level);

impl Search for At {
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

fn paths() -> impl Iterator<Item = &'static At> {
    let best = Level::try_detect().unwrap_or(Level::baseline());
    let mut levels = vec![Level::fallback(), Level::baseline()];
    #[cfg(target_arch = "x86_64")]
    levels.extend(
        best.as_sse4_2()
            .map(Level::Sse4_2)
            .into_iter()
            .chain(best.as_avx2().map(Level::Avx2)),
    );
    levels.push(best);
    levels
        .into_iter()
        .map(|level| &*Box::leak(Box::new(At(level))))
}

fn full(rng: &mut Xoshiro256PlusPlus) -> Clues {
    let layout = layout(9).unwrap();
    Clues::new(
        layout,
        layout
            .random_grid(rng, &mut Budget::default().meter())
            .unwrap(),
    )
    .unwrap()
}

#[test]
fn every_path_counts_as_the_general_search_does() {
    let (mut rng, mut seen) = (Xoshiro256PlusPlus::seed_from_u64(1), [0; 3]);
    for round in 0..300 {
        let mut clues = full(&mut rng);
        Cell::all(9)
            .filter(|_| rng.random_ratio(55, 100))
            .for_each(|cell| clues.set(cell, None).unwrap());
        if round % 3 == 0 {
            clues
                .set(
                    Cell::new(round % 9, round / 9 % 9),
                    Value::new(rng.random_range(1..=9)),
                )
                .unwrap();
        }
        let general = Solver::new(&clues, Sudoku::scale());
        let expected = general.count_solutions(50).unwrap();
        seen[expected.min(2) as usize] += 1;
        for path in paths() {
            let vector = general.clone().search_with(path);
            assert_eq!(
                (vector.count_solutions(50), vector.solve().ok()),
                (Ok(expected), general.solve().ok())
            );
        }
    }
    assert!(seen.iter().all(|&count| count > 20), "{seen:?}");
}

#[test]
fn neither_a_puzzle_nor_its_cost_depends_on_the_path() {
    let plain = Carver::for_level(Sudoku::scale(), latin_core::Level::Medium).unwrap();
    for seed in 0..30 {
        let carve = |carver: &Carver| {
            let (mut rng, mut meter) = (
                Xoshiro256PlusPlus::seed_from_u64(seed),
                Budget::default().meter(),
            );
            (
                carver.carve(&full(&mut rng), &mut rng, &mut meter).unwrap(),
                meter.remaining(),
            )
        };
        let usual = carve(&plain.clone().search_with(&NineByNine));
        assert_eq!(carve(&plain).0, usual.0);
        paths().for_each(|path| assert_eq!(carve(&plain.clone().search_with(path)), usual));
    }
}
