//! Children's grids through their public API, against a solver that shares nothing with the crate.

use latin_kids_grid::{
    Candidate, Cell, Generator, Grid, Judgement, KidsGrid, KidsLevel, Theme, Value,
};

/// Counts the answers by trying every symbol in the first empty square.
fn answers(squares: &mut [usize], size: usize, has_boxes: bool) -> usize {
    let Some(at) = squares.iter().position(|&symbol| symbol == 0) else {
        return 1;
    };
    let box_of = |at: usize| (at / size / 2, at % size / 3);
    let sees = |other: usize| {
        other / size == at / size
            || other % size == at % size
            || has_boxes && box_of(other) == box_of(at)
    };
    let mut count = 0;
    for symbol in 1..=size {
        if !(0..squares.len()).any(|other| sees(other) && squares[other] == symbol) {
            squares[at] = symbol;
            count += answers(squares, size, has_boxes);
            squares[at] = 0;
        }
    }
    count
}

fn squares(grid: &Grid) -> Vec<usize> {
    Cell::all(grid.size())
        .map(|cell| grid.get(cell).map_or(0, Value::get))
        .collect()
}

fn grids(level: KidsLevel, count: usize) -> impl Iterator<Item = KidsGrid> {
    let batch = Generator::builder(level)
        .build()
        .unwrap()
        .seeded(1)
        .batch(count)
        .unwrap();
    batch
        .into_iter()
        .map(latin_kids_grid::Generated::into_puzzle)
}

#[test]
fn every_grid_has_one_answer_and_the_empty_squares_of_its_level() {
    let table = [
        (4, 1..=1),
        (4, 5..=7),
        (4, 9..=10),
        (5, 14..=16),
        (6, 22..=24),
    ];
    for (level, (size, empty)) in KidsLevel::all().zip(table) {
        for grid in grids(level, 500) {
            let mut squares = squares(grid.givens());
            assert!(
                empty.contains(&squares.iter().filter(|&&symbol| symbol == 0).count()),
                "{grid}"
            );
            assert_eq!(
                (grid.size(), answers(&mut squares, size, size == 6)),
                (size, 1),
                "{grid}"
            );
            assert_eq!(KidsLevel::of(&grid.grade().unwrap()), Some(level));
        }
    }
}

#[test]
fn only_the_last_level_has_boxes() {
    let needs_boxes = |grid: &KidsGrid| answers(&mut squares(grid.givens()), 6, false) > 1;
    assert!(grids(KidsLevel::BoxedGrid, 50).filter(needs_boxes).count() > 25);

    let boxed: KidsGrid = format!("k5:{}", ".".repeat(36)).parse().unwrap();
    assert!(!boxed.accepts(&"123456 234561 345612 456123 561234 612345".parse().unwrap()));
    assert!(boxed.accepts(&"123456 456123 231564 564231 312645 645312".parse().unwrap()));
    let plain: KidsGrid = format!("k3:{}", ".".repeat(16)).parse().unwrap();
    assert!(plain.accepts(&"1234 2341 3412 4123".parse().unwrap()));
}

#[test]
fn steps_speak_to_a_child() {
    for grid in KidsLevel::all().flat_map(|level| grids(level, 20)) {
        for step in grid.steps().unwrap().map(|step| step.to_string()) {
            let names_a_cell = step
                .as_bytes()
                .windows(2)
                .any(|pair| pair[0] == b'R' && pair[1].is_ascii_digit());
            assert!(
                !names_a_cell && !step.contains("candidate") && step.contains(" goes "),
                "{step}"
            );
        }
    }
}

#[test]
fn a_try_is_judged_with_the_square_that_it_clashes_with() {
    let grid: KidsGrid = "k2:12.4.41221.34.21".parse().unwrap();
    let judge = |value| {
        grid.judge(
            grid.givens(),
            Candidate::new(Cell::new(0, 2), Value::new(value).unwrap()),
        )
    };
    assert_eq!(judge(3), Ok(Judgement::Right));
    assert!(format!("{:?}", judge(4)).contains("R1C4"), "{:?}", judge(4));
}

#[test]
fn a_grid_may_fit_no_level() {
    let grid: KidsGrid = "k2:..343412214343.1".parse().unwrap();
    let grade = grid.grade().unwrap();
    assert_eq!(
        (
            KidsLevel::of(&grade),
            grade.counts().map(|(_, count)| count).sum()
        ),
        (None, 3)
    );
}

#[test]
fn pictures_are_for_the_small_grids() {
    let themed = |level, theme| Generator::builder(level).theme(theme).build().is_ok();
    for level in KidsLevel::all() {
        assert!(themed(level, Theme::Letters) && themed(level, Theme::Numbers));
        assert_eq!(themed(level, Theme::Animals), level.size() == 4);
    }
}
