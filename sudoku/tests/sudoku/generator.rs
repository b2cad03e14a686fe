//! What a generator promises.

use latin_sudoku::{
    Budget, Cell, GenerateError, Generated, Generator, GeneratorBuilder, Grid, Halt, Level, Sudoku,
    Symmetry, Value,
};

/// Where a symmetry of the 9x9 grid takes each cell.
type CellMap = fn(Cell) -> Cell;

const LEVELS: [Level; 4] = [Level::Easy, Level::Medium, Level::Hard, Level::Expert];

fn batch(size: usize, level: Level, count: usize) -> Vec<Generated<Sudoku>> {
    Generator::builder(size, level)
        .build()
        .unwrap()
        .seeded(1)
        .batch(count)
        .unwrap()
}

fn first_puzzle(settings: GeneratorBuilder, seed: u64) -> Generated<Sudoku> {
    settings.build().unwrap().seeded(seed).get(0).unwrap()
}

fn level_of(puzzle: &Sudoku) -> Level {
    puzzle.grade().unwrap().level()
}

fn half_turn(cell: Cell) -> Cell {
    Cell::new(8 - cell.row(), 8 - cell.column())
}

fn mirror(cell: Cell) -> Cell {
    Cell::new(cell.row(), 8 - cell.column())
}

fn transpose(cell: Cell) -> Cell {
    Cell::new(cell.column(), cell.row())
}

fn next_band(cell: Cell) -> Cell {
    Cell::new((cell.row() + 3) % 9, cell.column())
}

#[test]
fn every_size_reaches_every_level_exactly() {
    for size in Sudoku::sizes() {
        let levels: &[Level] = if size == 4 { &[Level::Easy] } else { &LEVELS };
        let count = if size < 10 { 5 } else { 1 };
        for &level in levels {
            for made in batch(size, level, count) {
                let puzzle = made.puzzle();
                assert_eq!(level_of(puzzle), level, "{puzzle}");
                assert_eq!(puzzle.solve().as_ref(), Ok(made.answer()));
            }
        }
    }
}

#[test]
fn easier_levels_keep_clues() {
    const COUNT: usize = 50;
    for made in batch(9, Level::Easy, COUNT) {
        assert!(made.grade().givens() >= 37, "{}", made.puzzle());
    }

    // A Medium puzzle loses more clues while it is too easy, so only the mean is bounded.
    let medium = batch(9, Level::Medium, COUNT);
    let total: usize = medium.iter().map(|made| made.grade().givens()).sum();
    assert!((25 * COUNT..=30 * COUNT).contains(&total), "{total}");
}

#[test]
fn harder_levels_have_no_spare_clue() {
    for level in [Level::Hard, Level::Expert] {
        for made in batch(9, level, 10) {
            for given in made.puzzle().givens().filled() {
                let mut fewer = made.puzzle().clone();
                fewer.set(given.cell(), None).unwrap();

                let grade = fewer.solver().levels_only().grade();
                let is_spare = grade.is_ok_and(|grade| grade.level() <= level);
                assert!(!is_spare, "{fewer}");
            }
        }
    }
}

#[test]
fn clues_keep_their_symmetry() {
    let symmetries: [(Symmetry, CellMap); 3] = [
        (Symmetry::Rotational, half_turn),
        (Symmetry::Mirror, mirror),
        (Symmetry::Diagonal, transpose),
    ];
    for (symmetry, image) in symmetries {
        for level in LEVELS {
            let made = first_puzzle(Generator::builder(9, level).symmetry(symmetry), 2);
            let puzzle = made.puzzle();
            assert_eq!(level_of(puzzle), level);
            for given in puzzle.givens().filled() {
                let opposite = puzzle.givens().get(image(given.cell()));
                assert!(opposite.is_some(), "{puzzle}");
            }
        }
    }
}

/// The puzzle with its cells moved to their images, and its values relabelled.
fn disguised(puzzle: &Sudoku, image: CellMap, shift: usize) -> Sudoku {
    let mut givens = Grid::new(9).unwrap();
    for given in puzzle.givens().filled() {
        // Doubling permutes the values, since 2 and 9 have no common factor.
        let value = Value::new((2 * given.value().get() + shift) % 9 + 1);
        givens.set(image(given.cell()), value).unwrap();
    }
    Sudoku::from_givens(givens).unwrap()
}

#[test]
fn the_level_survives_relabelling_reflection_and_band_swaps() {
    let images: [CellMap; 3] = [transpose, mirror, next_band];
    for level in LEVELS {
        for made in batch(9, level, 10) {
            for (shift, image) in images.into_iter().enumerate() {
                let puzzle = disguised(made.puzzle(), image, shift);
                assert_eq!(level_of(&puzzle), made.grade().level(), "{puzzle}");
            }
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
        let made = first_puzzle(Generator::for_technique(9, id), 1);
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

#[test]
#[expect(deprecated, reason = "programs that use it must keep working")]
fn a_technique_can_still_replace_the_level() {
    let replaced = Generator::builder(9, Level::Easy).technique("naked-pair");
    assert_eq!(
        first_puzzle(replaced, 1),
        first_puzzle(Generator::for_technique(9, "naked-pair"), 1)
    );
}

#[test]
fn the_puzzles_of_a_batch_are_unrelated_and_end_in_several_techniques() {
    use std::collections::{HashMap, HashSet};

    for (level, techniques) in [(Level::Medium, 4), (Level::Hard, 4), (Level::Expert, 3)] {
        let batch = Generator::builder(9, level)
            .build()
            .unwrap()
            .seeded(1)
            .batch(200)
            .unwrap();
        let mut answers = HashSet::new();
        let mut hardest: HashMap<&str, usize> = HashMap::new();
        for made in &batch {
            answers.insert(
                made.puzzle()
                    .with_entries(made.answer())
                    .canonical()
                    .unwrap(),
            );
            *hardest.entry(made.grade().hardest().unwrap()).or_default() += 1;
        }
        assert_eq!(answers.len(), batch.len());
        assert!(hardest.len() >= techniques, "{hardest:?}");
        assert!(hardest.values().all(|&count| count < 180), "{hardest:?}");
    }
}
