//! What a generator promises.

use latin_sudoku::{
    Budget, Cell, GenerateError, Generated, Generator, Grid, Halt, Level, Sudoku, Symmetry, Value,
};

type Move = fn(usize, usize) -> Cell;

const LEVELS: [Level; 4] = [Level::Easy, Level::Medium, Level::Hard, Level::Expert];

fn batch(size: usize, level: Level, count: usize) -> Vec<Generated<Sudoku>> {
    Generator::builder(size, level)
        .build()
        .unwrap()
        .seeded(1)
        .batch(count)
        .unwrap()
}

#[test]
fn every_size_reaches_every_level_exactly() {
    for size in Sudoku::sizes() {
        for level in LEVELS.into_iter().take(if size == 4 { 1 } else { 4 }) {
            for made in batch(size, level, if size < 10 { 5 } else { 1 }) {
                assert_eq!(
                    made.puzzle().grade().unwrap().level(),
                    level,
                    "{}",
                    made.puzzle()
                );
                assert_eq!(made.puzzle().solve().as_ref(), Ok(made.answer()));
            }
        }
    }
}

#[test]
fn easier_levels_keep_clues_and_harder_ones_none_to_spare() {
    assert!(
        batch(9, Level::Easy, 50)
            .iter()
            .all(|made| made.grade().givens() >= 37)
    );
    let medium: usize = batch(9, Level::Medium, 50)
        .iter()
        .map(|made| made.grade().givens())
        .sum();
    assert!((25 * 50..=30 * 50).contains(&medium), "{medium}");

    for level in [Level::Hard, Level::Expert] {
        for puzzle in batch(9, level, 10).into_iter().map(Generated::into_puzzle) {
            for given in puzzle.givens().filled() {
                let mut fewer = puzzle.clone();
                fewer.set(given.cell(), None).unwrap();
                assert!(
                    fewer
                        .solver()
                        .levels_only()
                        .grade()
                        .map_or(true, |grade| grade.level() > level),
                    "{fewer}"
                );
            }
        }
    }
}

#[test]
fn clues_keep_their_symmetry() {
    let images: [(Symmetry, Move); 3] = [
        (Symmetry::Rotational, |row, column| {
            Cell::new(8 - row, 8 - column)
        }),
        (Symmetry::Mirror, |row, column| Cell::new(row, 8 - column)),
        (Symmetry::Diagonal, |row, column| Cell::new(column, row)),
    ];
    for ((symmetry, image), level) in images
        .into_iter()
        .flat_map(|image| LEVELS.map(|level| (image, level)))
    {
        let made = Generator::builder(9, level)
            .symmetry(symmetry)
            .build()
            .unwrap()
            .seeded(2)
            .get(0)
            .unwrap();
        let givens = made.puzzle().givens();
        assert!(givens.filled().all(|given| {
            givens
                .get(image(given.cell().row(), given.cell().column()))
                .is_some()
        }));
        assert_eq!(made.puzzle().grade().unwrap().level(), level);
    }
}

#[test]
fn the_level_survives_relabelling_reflection_and_band_swaps() {
    let moves: [Move; 3] = [
        |row, column| Cell::new(column, row),
        |row, column| Cell::new(row, 8 - column),
        |row, column| Cell::new((row + 3) % 9, column),
    ];
    for made in LEVELS.into_iter().flat_map(|level| batch(9, level, 10)) {
        for (shift, moved) in moves.into_iter().enumerate() {
            let mut givens = Grid::new(9).unwrap();
            for given in made.puzzle().givens().filled() {
                let value = Value::new((2 * given.value().get() + shift) % 9 + 1);
                givens
                    .set(moved(given.cell().row(), given.cell().column()), value)
                    .unwrap();
            }
            assert_eq!(
                Sudoku::from_givens(givens)
                    .unwrap()
                    .grade()
                    .unwrap()
                    .level(),
                made.grade().level()
            );
        }
    }
}

#[test]
fn a_puzzle_depends_on_its_seed_and_index_alone() {
    let generator = Generator::builder(9, Level::Medium).build().unwrap();
    let stream = generator.seeded(5).batch(4).unwrap();
    assert_eq!(
        generator.seeded(5).starting_at(2).batch(2).unwrap(),
        stream[2..]
    );
    assert_ne!(
        generator.seeded(6).get(0).unwrap().answer(),
        stream[1].answer()
    );
}

#[test]
fn a_technique_can_be_ordered() {
    for id in ["claiming", "x-wing", "swordfish", "skyscraper"] {
        let made = Generator::builder(9, Level::Easy)
            .technique(id)
            .build()
            .unwrap()
            .seeded(1)
            .get(0)
            .unwrap();
        assert_eq!(made.puzzle().grade().unwrap().hardest(), Some(id));
    }
}

#[test]
fn what_cannot_be_made_is_refused_with_the_reason() {
    let fault = |size, level| {
        Generator::builder(size, level)
            .build()
            .unwrap_err()
            .to_string()
    };
    assert!(fault(4, Level::Medium).contains("easy only"));
    assert!(fault(7, Level::Easy).contains("4, 6, 8, 9, 10, 12 and 16"));
}

#[test]
fn work_can_be_limited_and_cancelled() {
    let cancelled = Budget::unlimited().cancel_when(|| true);
    for (budget, halt) in [
        (Budget::new(100), Halt::OutOfBudget),
        (cancelled, Halt::Cancelled),
    ] {
        let generator = Generator::builder(16, Level::Expert)
            .budget(budget)
            .build()
            .unwrap();
        let shortfall = generator.seeded(1).batch(3).unwrap_err();
        assert_eq!(shortfall.cause(), &GenerateError::Halted(halt));
        assert!(shortfall.to_string().starts_with("made 0 of 3"));
    }
}
