//! The carver and the streams of puzzles.

use alloc::collections::BTreeSet;
use alloc::vec::Vec;

use rand_core::Rng;

use crate::testing::{
    boxed, carved, full_grid, jigsaw, latin, meter, rng, scale, three_levels,
    with_consecutive_neighbours, with_diagonals,
};
use crate::{
    Budget, Carver, Cell, Clues, Generate, GenerateError, Generated, Grade, Halt, Layout, Level,
    Meter, Puzzle, Scale, Solver, Symmetry,
};

fn carver(level: Level) -> Carver {
    Carver::for_level(&scale(), level).unwrap()
}

/// The same scale twice, since the carver goes a faster way when it is promised that clues never
/// hinder.
fn scales() -> [Scale; 2] {
    [scale(), three_levels().monotone().build().unwrap()]
}

/// None unless `clues` have one answer.
fn level_of(clues: &Clues) -> Option<Level> {
    let grade = Solver::new(clues, &scale()).grade().ok()?;
    Some(grade.level())
}

/// Asserts that `made` has one answer, is of exactly `level`, and has no clue that the level could
/// do without.
#[track_caller]
fn assert_exact_and_minimal(made: &Generated<Clues>, level: Level) {
    let (puzzle, scale) = (made.puzzle(), scale());
    let solver = Solver::new(puzzle, &scale);
    assert_eq!(solver.solve().as_ref(), Ok(made.answer()));
    assert_eq!(solver.grade().as_ref(), Ok(made.grade()));
    assert_eq!((made.level(), made.grade().level()), (level, level));

    let is_too_hard = |fewer: &Clues| level_of(fewer).is_none_or(|found| found > level);
    for given in puzzle.givens().filled() {
        let mut fewer = puzzle.clone();
        fewer.set(given.cell(), None).unwrap();
        assert!(is_too_hard(&fewer), "{given:?} is spare in {puzzle:?}");
    }
    for relation in puzzle.relations() {
        let (first, second) = relation.cells();
        let mut fewer = puzzle.clone();
        fewer.unrelate(first, second);
        assert!(is_too_hard(&fewer), "{relation:?} is spare in {puzzle:?}");
    }
}

#[track_caller]
fn assert_carves(layout: &Layout, levels: &[Level]) {
    for scale in scales() {
        for &level in levels {
            let carver = Carver::for_level(&scale, level).unwrap();
            assert_exact_and_minimal(&carved(&carver, |seed| full_grid(layout, seed)), level);
        }
    }
}

#[test]
fn puzzles_with_diagonals_are_of_their_level_and_have_no_spare_clue() {
    let layout = with_diagonals(&boxed(2, 3));
    assert_carves(&layout, &[Level::Easy, Level::Medium, Level::Hard]);
}

#[test]
fn puzzles_with_regions_are_of_their_level_and_have_no_spare_clue() {
    assert_carves(&jigsaw(), &[Level::Easy, Level::Medium, Level::Hard]);
}

#[test]
fn puzzles_on_a_wider_board_are_of_their_level_and_have_no_spare_clue() {
    assert_carves(&boxed(3, 3), &[Level::Easy]);
}

#[test]
fn relations_stand_in_for_givens_where_trials_can_use_them() {
    let layout = latin(5);
    let full = |seed| with_consecutive_neighbours(full_grid(&layout, seed));
    for scale in scales() {
        let hard = carved(&Carver::for_level(&scale, Level::Hard).unwrap(), full);
        assert_exact_and_minimal(&hard, Level::Hard);
        assert!(!hard.puzzle().relations().is_empty());

        let easy = carved(&Carver::for_level(&scale, Level::Easy).unwrap(), full);
        assert_exact_and_minimal(&easy, Level::Easy);
        assert_eq!(easy.puzzle().relations(), []);
    }
}

#[test]
fn the_givens_follow_the_symmetry() {
    let layout = boxed(2, 3);
    let assert_symmetric = |symmetry, image: fn(Cell) -> Cell| {
        let carver = carver(Level::Easy).symmetry(symmetry);
        let made = carved(&carver, |seed| full_grid(&layout, seed));
        let givens = made.puzzle().givens();
        assert!(givens.count_filled() < 18, "{symmetry}");
        for given in givens.filled() {
            assert!(givens.get(image(given.cell())).is_some(), "{symmetry}");
        }
    };
    assert_symmetric(Symmetry::Rotational, |cell| {
        Cell::new(5 - cell.row(), 5 - cell.column())
    });
    assert_symmetric(Symmetry::Mirror, |cell| {
        Cell::new(cell.row(), 5 - cell.column())
    });
    assert_symmetric(Symmetry::Diagonal, |cell| {
        Cell::new(cell.column(), cell.row())
    });
}

#[test]
fn the_carver_keeps_as_many_givens_as_asked_unless_the_puzzle_is_then_too_easy() {
    let layout = with_diagonals(&boxed(2, 3));
    let full = |seed| full_grid(&layout, seed);
    let easy = carved(&carver(Level::Easy).keep(30), full);
    assert_eq!(easy.grade().givens(), 30);

    let medium = carved(&carver(Level::Medium).keep(30), full);
    assert_eq!(level_of(medium.puzzle()), Some(Level::Medium));
    assert!(medium.grade().givens() < 30);
}

#[test]
fn a_technique_can_be_asked_for_as_the_hardest() {
    let (scale, layout) = (scale(), with_diagonals(&boxed(2, 3)));
    let carver = Carver::for_technique(&scale, "claiming").unwrap();
    assert_eq!(carver.level(), Level::Medium);
    let made = carved(&carver, |seed| full_grid(&layout, seed));
    let grade = Solver::new(made.puzzle(), &scale).grade().unwrap();
    assert_eq!(grade.hardest(), Some("claiming"));
}

#[test]
fn trials_keep_to_their_limits() {
    let layout = with_diagonals(&latin(6));
    let largest = |carver: Carver, measure: fn(&Grade) -> usize| {
        let mut largest = None;
        for seed in 0..6 {
            let full = full_grid(&layout, seed);
            if let Some(made) = carver.carve(&full, &mut rng(seed), &mut meter()).unwrap() {
                largest = largest.max(Some(measure(made.grade())));
            }
        }
        largest
    };
    let trials = |grade: &Grade| grade.count("trial");
    assert!(largest(carver(Level::Hard), trials) > Some(1));
    assert_eq!(
        largest(carver(Level::Hard).max_trial_count(1), trials),
        Some(1)
    );

    let length = Grade::longest_trial;
    assert!(largest(carver(Level::Hard), length) > Some(2));
    let longest = largest(carver(Level::Hard).max_trial(2), length);
    assert_eq!(longest, Some(2));
}

#[test]
fn what_is_not_on_the_scale_is_refused() {
    let scale = scale();
    assert!(matches!(
        Carver::for_level(&scale, Level::Expert),
        Err(GenerateError::Scale(_))
    ));
    assert!(matches!(
        Carver::for_technique(&scale, "x-wnig"),
        Err(GenerateError::Scale(_))
    ));
    assert!(matches!(
        Carver::for_technique(&scale, "x-wing"),
        Err(GenerateError::Impossible(_))
    ));
}

#[test]
fn only_a_full_grid_that_keeps_the_rules_is_carved() {
    let carve = |layout, givens: &str| {
        let full = Clues::new(layout, givens.parse().unwrap()).unwrap();
        carver(Level::Easy)
            .carve(&full, &mut rng(1), &mut meter())
            .unwrap()
    };
    assert!(carve(latin(3), "123 231 312").is_some());
    assert_eq!(carve(latin(3), "123 231 31."), None);
    assert_eq!(carve(with_diagonals(&latin(3)), "123 231 312"), None);
}

#[test]
fn a_puzzle_that_is_too_easy_is_not_passed_off_as_harder() {
    for scale in scales() {
        let carver = Carver::for_level(&scale, Level::Medium).unwrap();
        assert_eq!(
            carver.carve(&full_grid(&latin(3), 1), &mut rng(1), &mut meter()),
            Ok(None)
        );
    }
}

#[test]
fn every_setting_changes_the_random_numbers() {
    let carvers = [
        carver(Level::Easy),
        carver(Level::Hard),
        carver(Level::Hard).symmetry(Symmetry::Mirror),
        carver(Level::Hard).keep(20),
        carver(Level::Hard).max_trial_count(3),
        carver(Level::Hard).max_trial(3),
        carver(Level::Hard).setting(9),
    ];
    let first_number = |carver: &Carver| carver.salted(&mut rng(1)).next_u64();
    let numbers: BTreeSet<u64> = carvers.iter().map(first_number).collect();
    assert_eq!(numbers.len(), carvers.len());
    assert!(numbers.contains(&first_number(&carver(Level::Hard))));
}

/// The least that a kind of puzzle needs in order to be streamed.
#[derive(Debug)]
struct Square {
    clues: Clues,
    scale: Scale,
}

impl Puzzle for Square {
    fn solver(&self) -> Solver<'_> {
        Solver::new(&self.clues, &self.scale)
    }
}

/// A generator of easy Latin squares.
struct Squares {
    layout: Layout,
    budget: Budget,
}

impl Squares {
    fn of_size(size: usize) -> Self {
        Self {
            layout: latin(size),
            budget: Budget::default(),
        }
    }
}

impl Generate for Squares {
    type Puzzle = Square;

    fn budget(&self) -> &Budget {
        &self.budget
    }

    fn attempt(
        &self,
        rng: &mut dyn Rng,
        meter: &mut Meter,
    ) -> Result<Option<Generated<Square>>, Halt> {
        let answer = self.layout.random_grid(rng, meter)?;
        let full = Clues::new(self.layout.clone(), answer).unwrap();
        let Some(made) = carver(Level::Easy).carve(&full, rng, meter)? else {
            return Ok(None);
        };
        let scale = scale();
        Ok(Some(made.map(|clues| Square { clues, scale })))
    }
}

#[test]
fn a_puzzle_of_a_stream_depends_on_its_seed_and_number_alone() {
    let squares = Squares::of_size(5);
    let batch = squares.seeded(7).batch(4).unwrap();
    for (index, made) in (0..).zip(&batch) {
        assert_eq!((made.seed(), made.index()), (Some(7), Some(index)));
        let alone = squares.seeded(7).get(index).unwrap();
        assert_eq!(alone.puzzle().clues, made.puzzle().clues);
    }
    let resumed = squares.seeded(7).starting_at(1).nth(2).unwrap().unwrap();
    assert_eq!(resumed.puzzle().clues, batch[3].puzzle().clues);

    let neighbour = squares.seeded(8).get(0).unwrap();
    for made in &batch {
        assert_ne!(made.puzzle().clues, neighbour.puzzle().clues);
    }
}

#[test]
fn a_distinct_stream_hands_back_every_puzzle_that_there_is_and_then_ends() {
    // A 2x2 puzzle is one given, of either value, in any of the four cells.
    let squares = Squares::of_size(2);
    let mut stream = squares.seeded(1).distinct();
    let shortfall = stream.batch(9).unwrap_err();
    assert_eq!(shortfall.cause(), &GenerateError::Exhausted);
    let made = shortfall.into_made();
    let different: BTreeSet<_> = made
        .iter()
        .map(|made| made.puzzle().clues.givens())
        .collect();
    assert_eq!((made.len(), different.len()), (8, 8));
    assert!(stream.next().is_none());
}

#[test]
fn fresh_answers_are_all_used_before_one_comes_again() {
    // There are 12 Latin squares of size 3.
    let squares = Squares::of_size(3);
    let mut stream = squares.seeded(1).distinct().fresh_answers();
    let batch = stream.batch(13).unwrap();
    let answers: Vec<_> = batch.iter().map(Generated::answer).collect();
    assert_eq!(BTreeSet::from_iter(&answers[..12]).len(), 12);
}

#[test]
fn a_batch_says_that_the_budget_ran_out() {
    let squares = Squares {
        layout: latin(5),
        budget: Budget::new(100),
    };
    let shortfall = squares.seeded(1).batch(2).unwrap_err();
    assert_eq!(shortfall.cause(), &GenerateError::Halted(Halt::OutOfBudget));
    assert!(shortfall.into_made().is_empty());
}
