//! The placements that the Explainer expects to be seen without pencil marks.

use core::ops::Range;

use super::marks::{BOX, COLUMN, Marks, ROW, members, seats};
use super::set::ones;

const THIRDS: [u16; 3] = [0o007, 0o070, 0o700];

fn groups_of(way: usize) -> Range<usize> {
    81 * way..81 * (way + 1)
}

/// Hidden singles in boxes.
pub(super) fn in_boxes(marks: &Marks, found: &mut dyn FnMut(usize)) {
    let lone = groups_of(BOX).filter(|&group| marks.0[group].is_power_of_two());
    lone.flat_map(|group| marks.members(group)).for_each(found);
}

pub(super) fn pointing(marks: &Marks, found: &mut dyn FnMut(usize)) {
    after_intersections(marks, BOX, (COLUMN, [0o111, 0o222, 0o444]), found);
    after_intersections(marks, BOX, (ROW, THIRDS), found);
}

pub(super) fn claiming(marks: &Marks, found: &mut dyn FnMut(usize)) {
    [COLUMN, ROW]
        .into_iter()
        .for_each(|line| after_intersections(marks, line, (BOX, THIRDS), found));
}

/// A house keeps a value to one crossing house, which leaves a parallel house one place for it.
///
/// Crossing houses cut a base into `parts`, and cut its parallel houses in the same way.
fn after_intersections(
    marks: &Marks,
    base: usize,
    (cover, parts): (usize, [u16; 3]),
    found: &mut dyn FnMut(usize),
) {
    // The groups are sifted without a branch first, since which of them pass can't be predicted.
    let (mut confined, mut count) = ([0; 81], 0);
    for group in groups_of(base) {
        confined[count % 81] = group as u16;
        count += usize::from(
            parts
                .iter()
                .filter(|&&part| marks.0[group] & part != 0)
                .count()
                == 1,
        );
    }
    for group in confined[..count].iter().copied().map(usize::from) {
        let met = parts.iter().fold(0, |met, &part| {
            if marks.0[group] & part == 0 {
                met
            } else {
                part
            }
        });
        let crossing = marks
            .members(group)
            .take(1)
            .flat_map(|mark| marks.members(seats(mark)[cover].group()));
        for parallel in crossing.map(|mark| seats(mark)[base].group()) {
            if (marks.0[parallel] & !met).is_power_of_two() {
                members(parallel, marks.0[parallel] & !met).for_each(&mut *found);
            }
        }
    }
}

pub(super) fn hidden_pair(marks: &Marks, found: &mut dyn FnMut(usize)) {
    after_subsets::<2>(marks, found);
}

pub(super) fn hidden_triple(marks: &Marks, found: &mut dyn FnMut(usize)) {
    after_subsets::<3>(marks, found);
}

/// A hidden subset takes cells from another value of its house, and leaves that value one place.
fn after_subsets<const SIZE: usize>(marks: &Marks, found: &mut dyn FnMut(usize)) {
    let (houses, _) = marks.0.as_chunks::<9>();
    for (house, places) in houses.iter().enumerate().skip(9) {
        let is_small =
            |cells: u16| (0..SIZE).fold(cells, |cells, _| cells & cells.wrapping_sub(1)) == 0;
        let small = (0..9).fold(0_u16, |small, at| {
            small | u16::from((places[at] != 0) & is_small(places[at])) << at
        });
        if small.count_ones() < SIZE as u32 {
            continue;
        }
        each_subset(places, &is_small, small, 0, SIZE, &mut |cells| {
            for (value, &places) in places.iter().enumerate() {
                if places & cells != 0 && (places & !cells).is_power_of_two() {
                    members(9 * house + value, places & !cells).for_each(&mut *found);
                }
            }
        });
    }
}

/// Adds the places of `missing` more of `values` to `cells`, in each way that keeps them small.
fn each_subset(
    places: &[u16; 9],
    is_small: &impl Fn(u16) -> bool,
    values: u16,
    cells: u16,
    missing: usize,
    found: &mut dyn FnMut(u16),
) {
    for value in ones(values).filter(|&value| is_small(cells | places[value])) {
        let (later, cells) = (values >> (value + 1) << (value + 1), cells | places[value]);
        match missing - 1 {
            0 => found(cells),
            missing => each_subset(places, is_small, later, cells, missing, found),
        }
    }
}
