//! Counts that are known exactly.

use latin_core::rand_core::SeedableRng;
use latin_core::{Cell, Clues, Grid, Layout, LayoutBuilder, Scale, Solver, Technique};
use rand::rngs::Xoshiro256PlusPlus;

fn grids(layout: LayoutBuilder) -> u64 {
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
    assert_eq!(grids(Layout::builder(4)), 576);
    assert_eq!(grids(Layout::builder(5)), 161_280);
    assert_eq!(grids(Layout::builder(4).boxes(2, 2)), 288);
}

/// The 2x2 Latin squares within `square`.
fn intercalates(square: &Grid) -> usize {
    let at = |row, column| square.get(Cell::new(row, column));
    let corners =
        Cell::all(square.size()).flat_map(|a| Cell::all(square.size()).map(move |b| (a, b)));
    corners
        .filter(|(a, b)| a.row() < b.row() && a.column() < b.column())
        .filter(|&(a, b)| {
            square.get(a) == square.get(b) && at(a.row(), b.column()) == at(b.row(), a.column())
        })
        .count()
}

#[test]
fn random_squares_have_the_intercalates_of_all_squares() {
    const DRAWS: usize = 20_000;
    let mut rng = Xoshiro256PlusPlus::seed_from_u64(1);
    for (size, other, share) in [(4, 12, 144.0 / 576.0), (5, 0, 17_280.0 / 161_280.0)] {
        let counts =
            (0..DRAWS).map(|_| intercalates(&Grid::random_latin_square(size, &mut rng).unwrap()));
        let others: Vec<usize> = counts.filter(|&count| count != 4).collect();
        assert!(others.iter().all(|&count| count == other));
        let deviation = f64::sqrt(share * (1.0 - share) / DRAWS as f64);
        let drawn = others.len() as f64 / DRAWS as f64;
        assert!(
            (drawn - share).abs() < 3.0 * deviation,
            "size {size}: {drawn} instead of {share}"
        );
    }
}
