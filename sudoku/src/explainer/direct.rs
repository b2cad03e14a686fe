//! The placements that the Explainer expects to be seen without pencil marks.

use core::ops::Range;

use super::marks::{BOX, COLUMN, Marks, ROW, members, seats};
use super::set::only;

fn groups_of(way: usize) -> Range<usize> {
    81 * way..81 * (way + 1)
}

/// Hidden singles in boxes.
pub(super) fn in_boxes(marks: &Marks, found: &mut dyn FnMut(usize)) {
    let lone = groups_of(BOX).filter(|&group| marks.0[group].is_power_of_two());
    lone.flat_map(|group| marks.members(group)).for_each(found);
}

pub(super) fn pointing(marks: &Marks, found: &mut dyn FnMut(usize)) {
    [COLUMN, ROW].into_iter().for_each(|line| after_intersection(marks, BOX, line, found));
}

pub(super) fn claiming(marks: &Marks, found: &mut dyn FnMut(usize)) {
    [COLUMN, ROW].into_iter().for_each(|line| after_intersection(marks, line, BOX, found));
}

/// A house keeps a value to one crossing house, which leaves a parallel house one place for it.
fn after_intersection(marks: &Marks, base: usize, cover: usize, found: &mut dyn FnMut(usize)) {
    let group_in = |way: usize, mark| seats(mark)[way].group();
    for group in groups_of(base) {
        let mut covers = marks.members(group).map(|mark| group_in(cover, mark));
        let Some(crossing) = covers.next().filter(|&first| covers.all(|other| other == first)) else {
            continue;
        };
        for parallel in
            marks.members(crossing).map(|mark| group_in(base, mark)).filter(|&other| other != group)
        {
            let mut left = marks.members(parallel).filter(|&mark| group_in(cover, mark) != crossing);
            if let (Some(mark), None) = (left.next(), left.next()) {
                found(mark);
            }
        }
    }
}

pub(super) fn hidden_pair(marks: &Marks, found: &mut dyn FnMut(usize)) {
    (9..36).for_each(|house| after_subset(marks, 9 * house..9 * house + 9, 0, (2, 2), found));
}

pub(super) fn hidden_triple(marks: &Marks, found: &mut dyn FnMut(usize)) {
    (9..36).for_each(|house| after_subset(marks, 9 * house..9 * house + 9, 0, (3, 3), found));
}

/// Adds `missing` of a house's groups from `rest` to make a hidden subset that leaves another value one place.
fn after_subset(
    marks: &Marks,
    rest: Range<usize>,
    cells: u16,
    (size, missing): (u32, u32),
    found: &mut dyn FnMut(usize),
) {
    if missing == 0 {
        for group in rest.end - 9..rest.end {
            if marks.0[group] & cells != 0 && only(marks.0[group] & !cells).is_some() {
                members(group, marks.0[group] & !cells).for_each(&mut *found);
            }
        }
        return;
    }
    for group in rest.clone() {
        let cells = cells | marks.0[group];
        if marks.0[group] != 0 && cells.count_ones() <= size {
            after_subset(marks, group + 1..rest.end, cells, (size, missing - 1), found);
        }
    }
}
