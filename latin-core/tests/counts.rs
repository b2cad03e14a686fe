//! Counts that are known exactly.

use latin_core::rand_core::{Rng, SeedableRng};
use latin_core::{Cell, Clues, Grid, Layout, LayoutBuilder, Scale, Solver, Technique};
use rand::rngs::Xoshiro256PlusPlus;

/// The number of ways to fill an empty grid.
fn count_grids(layout: LayoutBuilder) -> u64 {
    let layout = layout.build().unwrap();
    let clues = Clues::new(layout.clone(), Grid::new(layout.size()).unwrap()).unwrap();
    let scale = Scale::builder("singles")
        .level("easy", Technique::singles())
        .build()
        .unwrap();
    Solver::new(&clues, &scale)
        .count_solutions(u64::MAX)
        .unwrap()
}

#[test]
fn search_finds_every_grid() {
    assert_eq!(count_grids(Layout::builder(4)), 576);
    assert_eq!(count_grids(Layout::builder(5)), 161_280);
    assert_eq!(count_grids(Layout::builder(4).boxes(2, 2)), 288);
}

/// The number of 2x2 Latin squares within `square`.
fn intercalates(square: &Grid) -> usize {
    let size = square.size();
    let at = |row, column| square.get(Cell::new(row, column));
    let mut count = 0;
    for corner in Cell::all(size) {
        let (top, left) = (corner.row(), corner.column());
        for bottom in top + 1..size {
            for right in left + 1..size {
                if at(top, left) == at(bottom, right) && at(top, right) == at(bottom, left) {
                    count += 1;
                }
            }
        }
    }
    count
}

/// At sizes 4 and 5, most squares have 4 intercalates, and all the others have `rare_count`.
///
/// Asserts that those others are drawn at their `share`, to within three standard deviations.
#[track_caller]
fn assert_draws_rare_squares(size: usize, rare_count: usize, share: f64, rng: &mut impl Rng) {
    const DRAWS: u32 = 20_000;
    let mut rare = 0;
    for _ in 0..DRAWS {
        let count = intercalates(&Grid::random_latin_square(size, rng).unwrap());
        if count != 4 {
            assert_eq!(count, rare_count);
            rare += 1;
        }
    }

    let drawn = f64::from(rare) / f64::from(DRAWS);
    let deviation = f64::sqrt(share * (1.0 - share) / f64::from(DRAWS));
    assert!(
        (drawn - share).abs() < 3.0 * deviation,
        "size {size}: {drawn} instead of {share}"
    );
}

#[test]
fn random_squares_have_the_intercalates_of_all_squares() {
    let mut rng = Xoshiro256PlusPlus::seed_from_u64(1);
    assert_draws_rare_squares(4, 12, 144.0 / 576.0, &mut rng);
    assert_draws_rare_squares(5, 0, 17_280.0 / 161_280.0, &mut rng);
}
