use alloc::string::{String, ToString};
use alloc::vec;
use alloc::vec::Vec;

use rand::RngExt;

use super::permutation::Permutation;
use super::*;
use crate::grid::{Cell, Grid, Layout, Position};
use crate::testing::{boxed, cell, full_grid, latin, rng, values};

/// Every permutation that keeps blocks of `length`, by trying them all.
fn permutations(size: usize, length: usize) -> Vec<Permutation> {
    let mut lists: Vec<Vec<usize>> = vec![vec![]];
    for at in 0..size {
        let mut longer = Vec::new();
        for list in &lists {
            for next in (0..size).filter(|next| !list.contains(next)) {
                if at % length == 0 || list[at - 1] / length == next / length {
                    longer.push([list.as_slice(), &[next]].concat());
                }
            }
        }
        lists = longer;
    }
    let permutation = |list: &Vec<usize>| Permutation::from_fn(size, |at| list[at]);
    lists.iter().map(permutation).collect()
}

fn least_by_trying_all(grid: &Grid, (height, width): (usize, usize)) -> Grid {
    let size = grid.size();
    let mut least = grid.clone();
    for transposes in [false, height == width] {
        for rows in permutations(size, height) {
            for columns in permutations(size, width) {
                let moves = Transform {
                    transposes,
                    rows,
                    columns,
                    ..Transform::unchanged(size)
                };
                least = least.min(moves.relabelled_to_least(grid).grid(grid).unwrap());
            }
        }
    }
    least
}

fn least(grid: &Grid, box_shape: (usize, usize)) -> Grid {
    let transform = minlex::least(grid, box_shape).unwrap();
    transform.grid(grid).unwrap()
}

/// A grid that keeps about `tenths` of its cells.
fn partly_filled(layout: &Layout, tenths: u64, seed: u64) -> Grid {
    let mut grid = full_grid(layout, seed).givens().clone();
    let mut rng = rng(seed);
    for cell in Cell::all(layout.size()) {
        if rng.random_range(0..10) >= tenths {
            grid.set(cell, None).unwrap();
        }
    }
    grid
}

#[test]
fn minlex_is_the_least_of_all_arrangements() {
    for (layout, shape, seeds) in [
        (boxed(2, 2), (2, 2), 20),
        (latin(4), (4, 4), 8),
        (latin(5), (5, 5), 1),
        (boxed(2, 3), (2, 3), 3),
        (boxed(3, 2), (3, 2), 3),
    ] {
        for tenths in 0..=10 {
            for seed in 0..seeds {
                let grid = partly_filled(&layout, tenths, 100 * seed + tenths);
                assert_eq!(
                    least(&grid, shape),
                    least_by_trying_all(&grid, shape),
                    "{grid}"
                );
            }
        }
    }
}

#[test]
fn equivalent_large_grids_have_one_minlex_form() {
    for (height, width) in [(3, 3), (2, 4)] {
        let group = Group::of_boxes(height, width);
        for seed in 0..110 {
            let grid = partly_filled(&boxed(height, width), seed % 11, seed);
            let disguised = group.draw(seed).grid(&grid).unwrap();
            let transform = minlex::least(&disguised, (height, width)).unwrap();
            assert_eq!(group.check(&transform), Ok(()));
            let canonical = transform.grid(&disguised).unwrap();
            assert_eq!(canonical, least(&grid, (height, width)), "{grid}");
            assert!(canonical <= grid.min(disguised));
        }
    }
}

#[test]
fn the_first_of_the_published_17_clue_puzzles_in_minlex_order_comes_back() {
    let published: Grid =
        ".................1.....2.3......3.2...1.4......5....6..3......4.7..8...962...7..."
            .parse()
            .unwrap();
    let disguised = Group::of_boxes(3, 3).draw(5).grid(&published).unwrap();
    assert_eq!(least(&disguised, (3, 3)), published);
}

#[test]
fn a_grid_with_no_canonical_form_is_told_why() {
    let fault = |grid: Grid, shape| minlex::least(&grid, shape).unwrap_err().to_string();
    assert!(fault(Grid::blank(16), (4, 4)).ends_with("canonical forms go up to 9x9"));
    assert!(fault("1... .... 1... ....".parse().unwrap(), (2, 2)).ends_with("R1C1, R3C1"));
}

#[test]
fn each_change_does_what_it_says() {
    let grid: Grid = "12.. 3... .... ....".parse().unwrap();
    let start = Transform::identity(4).unwrap();
    for (transform, expected) in [
        (start.transpose(), "13.. 2... .... ...."),
        (start.rotate(), "..31 ...2 .... ...."),
        (start.reflect_top_bottom(), ".... .... 3... 12.."),
        (start.reflect_left_right(), "..21 ...3 .... ...."),
        (start.swap_rows(0, 1).unwrap(), "3... 12.. .... ...."),
        (start.swap_columns(0, 1).unwrap(), "21.. .3.. .... ...."),
        (start.swap_bands(0, 1, 2).unwrap(), ".... .... 12.. 3..."),
        (start.swap_stacks(1, 0, 2).unwrap(), "..12 ..3. .... ...."),
        (start.relabel(&[2, 3, 4, 1]).unwrap(), "23.. 4... .... ...."),
        (start.reverse_values(), "43.. 2... .... ...."),
        (
            start.swap_rows(0, 1).unwrap().transpose(),
            "31.. .2.. .... ....",
        ),
    ] {
        assert_eq!(transform.grid(&grid).unwrap(), expected.parse().unwrap());
    }
}

#[test]
fn transforms_compose_and_invert() {
    let group = Group::of_boxes(3, 3);
    let mut position = Position::from(partly_filled(&boxed(3, 3), 5, 1));
    position.set_marks(cell("r2c7"), values("138")).unwrap();
    for seed in 0..20 {
        let (first, second) = (group.draw(seed), group.draw(seed + 100));
        let in_turn = second
            .position(&first.position(&position).unwrap())
            .unwrap();
        let both = first.then(&second).unwrap();
        assert_eq!(both.position(&position).unwrap(), in_turn);
        assert_eq!(both.inverse().position(&in_turn).unwrap(), position);
    }
}

#[test]
fn a_transform_that_can_not_be_is_refused() {
    let start = Transform::identity(4).unwrap();
    let fault =
        |made: Result<Transform, TransformError>| -> String { made.unwrap_err().to_string() };
    assert_eq!(
        fault(start.swap_rows(0, 4)),
        "the grid has no such row to swap"
    );
    assert_eq!(
        fault(start.swap_bands(0, 1, 0)),
        "the grid has no such band to swap"
    );
    assert_eq!(
        fault(start.swap_stacks(0, usize::MAX, 2)),
        "the grid has no such stack to swap"
    );
    for labels in [
        &[1, 2, 3][..],
        &[1, 2, 3, 3],
        &[0, 1, 2, 3],
        &[1, 2, 3, 4, 4],
    ] {
        assert_eq!(start.relabel(labels), Err(TransformError::NotEachValueOnce));
    }
    assert!(fault(Transform::identity(17)).starts_with("size 17"));
    assert!(start.grid(&Grid::blank(5)).is_err());
}

#[test]
fn a_group_refuses_what_would_break_its_rules() {
    let start = Transform::identity(6).unwrap();
    let boxes = Group::of_boxes(2, 3);
    let within_band = start.swap_rows(0, 1).unwrap();
    let relabelled = start.relabel(&[2, 1, 3, 4, 5, 6]).unwrap();
    for (group, transform, expected) in [
        (boxes, within_band, Ok(())),
        (
            boxes,
            start.swap_rows(1, 2).unwrap(),
            Err(TransformError::BreaksBoxes),
        ),
        (boxes, start.rotate(), Err(TransformError::BreaksBoxes)),
        (
            Group::of_square(6),
            start.swap_rows(1, 2).unwrap().rotate(),
            Ok(()),
        ),
        (
            boxes.keeping_neighbours(),
            within_band,
            Err(TransformError::SwapsLines),
        ),
        (boxes.keeping_neighbours(), relabelled, Ok(())),
        (
            boxes.keeping_neighbours_and_order(),
            relabelled,
            Err(TransformError::Relabels),
        ),
        (
            boxes.keeping_neighbours_and_order(),
            start.reverse_values(),
            Ok(()),
        ),
    ] {
        assert_eq!(group.check(&transform), expected);
    }
}

#[test]
fn seeds_draw_every_transform_of_a_small_group_but_the_identity() {
    let group = Group::of_square(4).keeping_neighbours_and_order();
    let mut drawn = Vec::new();
    for seed in 0..200 {
        let transform = group.draw(seed);
        assert_eq!(group.check(&transform), Ok(()));
        if !drawn.contains(&transform) {
            drawn.push(transform);
        }
    }
    assert_eq!(drawn.len(), 15);
}
