//! The board, held to a plain list of each cell's candidates.

use alloc::vec::Vec;

use rand::RngExt;

use crate::testing::{
    Case, boxed, candidate, cell, cells, full_grid, jigsaw, latin, meter, rng, scale, value,
    values, with_diagonals,
};
use crate::{
    Candidate, Candidates, Cell, CellSet, Clues, Conflict, Ending, Grid, Layout, Scale, SolveError,
    Solver, Technique, ValueSet, View,
};

/// The board is one word wide up to size 8, two up to size 11, and four up to size 16. These sizes are at the edges.
fn layouts_of_every_width() -> [Layout; 8] {
    [
        latin(2),
        jigsaw(),
        boxed(2, 4),
        with_diagonals(&boxed(3, 3)),
        latin(11),
        boxed(3, 4),
        latin(13),
        boxed(4, 4),
    ]
}

/// Asserts that `view` shows `entries` and `marks`, both by cell and by value.
#[track_caller]
fn assert_shows(view: &View<'_>, entries: &Grid, marks: impl Fn(Cell) -> ValueSet) {
    let layout = view.layout();
    let mut open = CellSet::EMPTY;
    for cell in Cell::all(layout.size()) {
        assert_eq!(view.values(cell), marks(cell), "{cell}");
        assert_eq!(view.entry(cell), entries.get(cell), "{cell}");
        assert_eq!(view.is_open(cell), entries.get(cell).is_none(), "{cell}");
        if view.is_open(cell) {
            open |= cell;
        }
    }
    assert_eq!(view.open(), open);
    for value in layout.values() {
        let places: CellSet = open
            .iter()
            .filter(|&cell| marks(cell).contains(value))
            .collect();
        assert_eq!(view.places(value), places, "{value}");
    }
}

#[test]
fn a_new_board_shows_the_same_candidates_by_cell_and_by_value() {
    let scale = scale();
    for layout in layouts_of_every_width() {
        let mut clues = full_grid(&layout, 1);
        let mut rng = rng(2);
        for cell in Cell::all(layout.size()) {
            if rng.random_ratio(2, 3) {
                clues.set(cell, None).unwrap();
            }
        }
        let pad = Solver::new(&clues, &scale).scratchpad().unwrap();
        let plain = Candidates::new(&clues);
        assert_shows(&pad.view(), clues.givens(), |cell| plain.values(cell));
    }
}

#[test]
fn the_two_views_still_agree_after_placements_and_removals() {
    for layout in layouts_of_every_width() {
        let size = layout.size();
        let index = |cell: Cell| cell.index(size).unwrap();
        let empty = Case::new(&layout, "");
        let mut pad = empty.solver().scratchpad().unwrap();
        let mut entries = Grid::new(size).unwrap();
        let mut marks = alloc::vec![layout.values(); size * size];

        let mut rng = rng(3);
        for turn in 0..3 * size * size {
            let cell = Cell::new(rng.random_range(0..size), rng.random_range(0..size));
            let value = value(rng.random_range(1..=size));
            let is_on_offer = entries.get(cell).is_none() && marks[index(cell)].contains(value);
            if rng.random_ratio(1, 4) {
                pad.place(Candidate::new(cell, value));
                if is_on_offer {
                    entries.set(cell, Some(value)).unwrap();
                    marks[index(cell)] = value.into();
                    for peer in layout.peers(cell) {
                        marks[index(peer)] -= value;
                    }
                }
            } else {
                pad.remove(Candidate::new(cell, value));
                if is_on_offer {
                    marks[index(cell)] -= value;
                }
            }
            if turn % (2 * size) == 0 {
                assert_shows(&pad.view(), &entries, |cell| marks[index(cell)]);
            }
        }
    }
}

#[test]
fn a_hidden_single_is_seen_after_an_earlier_look_found_none() {
    for layout in layouts_of_every_width().iter().skip(1) {
        let last = layout.size() - 1;
        let largest = value(layout.size());
        let empty = Case::new(layout, "");
        let mut pad = empty.solver().scratchpad().unwrap();
        for column in 0..last {
            assert_eq!(
                pad.find(&Technique::HIDDEN_SINGLE, &mut meter()),
                Ok(Vec::new())
            );
            pad.remove(Candidate::new(Cell::new(last, column), largest));
        }
        let steps = pad.find(&Technique::HIDDEN_SINGLE, &mut meter()).unwrap();
        assert_eq!(steps.len(), 1);
        assert_eq!(
            steps[0].placements(),
            [Candidate::new(Cell::new(last, last), largest)]
        );
    }
}

#[test]
fn a_placement_can_leave_another_value_of_its_cell_one_place() {
    let case = Case::sudoku("1@r1=r1c15");
    let mut pad = case.solver().scratchpad().unwrap();
    assert_eq!(
        pad.sweep(&Technique::HIDDEN_SINGLE, &mut meter()),
        Ok(false)
    );
    pad.place(candidate("r1c1", 2));
    assert_eq!(pad.sweep(&Technique::HIDDEN_SINGLE, &mut meter()), Ok(true));
    assert_eq!(pad.view().entry(cell("r1c5")), Some(value(1)));
}

#[test]
fn a_view_has_nothing_off_the_grid() {
    let case = Case::new(&latin(4), "");
    let pad = case.solver().scratchpad().unwrap();
    let view = pad.view();
    for outside in [
        Cell::new(0, 4),
        Cell::new(4, 0),
        Cell::new(0, 8),
        Cell::new(15, 15),
    ] {
        assert_eq!(view.values(outside), ValueSet::EMPTY);
        assert_eq!(view.entry(outside), None);
        assert!(!view.is_open(outside));
    }
    assert_eq!(view.places(value(5)), CellSet::EMPTY);
}

#[test]
fn a_view_shows_places_by_house_and_the_relations() {
    let case = Case::new(&jigsaw(), "r1c1:1 r3c3=23 r1c2~r1c3");
    let pad = case.solver().scratchpad().unwrap();
    let view = pad.view();
    assert_eq!(
        view.places_in("g3".parse().unwrap(), value(1)),
        cells("r3c2")
    );
    assert_eq!(view.values(cell("r2c2")), values("2345"));
    assert_eq!(view.relations(), case.clues.relations());
}

#[test]
fn givens_that_break_a_rule_make_no_board() {
    for (layout, facts, clashing) in [
        (latin(5), "r1c1:1 r1c5:1 r2c2:1", "r1c15"),
        (with_diagonals(&latin(5)), "r1c1:1 r5c5:1", "r1c1,r5c5"),
        (jigsaw(), "r3c3:1 r5c1:1", "r3c3,r5c1"),
        (latin(5), "r1c1:2 r2c2:1 r1c1*r2c2", "r1c1,r2c2"),
    ] {
        let case = Case::new(&layout, facts);
        let fault = case.solver().scratchpad().err();
        assert_eq!(fault, Some(SolveError::Clash(cells(clashing))), "{facts}");
    }
}

/// How a solve by naked singles alone ends.
fn ending(case: &Case) -> Option<Ending> {
    let scale = Scale::builder("naked").level("easy", [Technique::NAKED_SINGLE]);
    let scale = scale.build().unwrap();
    let mut steps = case.solver().scale(&scale).steps().unwrap();
    while steps.next().is_some() {}
    steps.ending()
}

#[test]
fn each_kind_of_conflict_is_named() {
    let row = "r2".parse().unwrap();
    for (facts, conflict) in [
        ("r1c1:1 r1c2=1", Conflict::NoValue(cell("r1c2"))),
        ("r2c12345=1245", Conflict::NoPlace(row, value(3))),
        (
            "r1c1:1 r2c2=3 r1c1~r2c2",
            Conflict::Broken(cell("r1c1"), cell("r2c2")),
        ),
    ] {
        let case = Case::new(&latin(5), facts);
        assert_eq!(
            ending(&case),
            Some(Ending::Contradiction(conflict)),
            "{facts}"
        );
    }
}

#[test]
fn a_relation_is_not_broken_while_one_of_its_cells_is_open() {
    let case = Case::new(&latin(5), "r1c1:4 r2c2=13 r1c1~r2c2");
    assert_eq!(ending(&case), Some(Ending::Stuck));
}

#[test]
fn a_board_of_givens_alone_is_full() {
    let scale = scale();
    for layout in layouts_of_every_width() {
        let mut clues: Clues = full_grid(&layout, 4);
        assert!(Solver::new(&clues, &scale).scratchpad().unwrap().is_full());
        let last = layout.size() - 1;
        clues.set(Cell::new(last, last), None).unwrap();
        assert!(!Solver::new(&clues, &scale).scratchpad().unwrap().is_full());
    }
}
