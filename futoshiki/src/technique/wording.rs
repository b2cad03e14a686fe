//! The words and premises of a run of signs.

use alloc::vec::Vec;

use latin_core::{Cell, Part, Reason, Term, ValueSet, View};

use super::run::{Squeeze, squeezes};
use super::way::Way;

/// Explains all that `run` removes.
pub(super) fn whole_run(reason: &mut Reason<'_>, view: &View<'_>, run: &[Cell]) {
    reason.cells(Part::Pattern, run.iter().copied());
    match *run {
        [smaller, larger] => reason
            .say("{0} is smaller than {1}.")
            .with(smaller)
            .with(larger),
        [first, ref rest @ .., last] => {
            let clause = reason.say("A run of {0} cells rises from {1}, through {2} to {3}.");
            clause
                .with(run.len())
                .with(first)
                .with(rest.iter().copied().collect::<Term>())
                .with(last)
        }
        _ => return,
    };
    for way in Way::BOTH {
        let squeezes: Vec<Squeeze> = squeezes(view, way, run).collect();
        for stretch in squeezes.chunk_by(|_, next| !next.lost.is_empty()) {
            if let [start, middle @ .., end] = stretch {
                rest_on(reason, view, way, start, middle);
                bounds(reason, view, way, (start, middle, end));
            }
        }
    }
}

/// Explains only what the last cell in direction `way` loses.
pub(super) fn end_of_run(reason: &mut Reason<'_>, view: &View<'_>, way: Way, run: &[Cell]) {
    let squeezes: Vec<Squeeze> = squeezes(view, way, run).collect();
    if let [start, middle @ .., end] = &squeezes[..] {
        reason.cells(Part::Pattern, run.iter().copied());
        rest_on(reason, view, way, start, middle);
        loss(reason, way, (start, middle, end));
    }
}

/// The cell that sets a limit, those that pass it on, and the last one that it narrows.
type Stretch<'a> = (&'a Squeeze, &'a [Squeeze], &'a Squeeze);

/// Makes premises of the cells that carry the limit, and tells of missing values that push it further.
fn rest_on(
    reason: &mut Reason<'_>,
    view: &View<'_>,
    way: Way,
    start: &Squeeze,
    middle: &[Squeeze],
) {
    let all = view.layout().values();
    let passed = |squeeze: &Squeeze| all & (way.rules_out(squeeze.left) - squeeze.left);
    reason.within(start.cell, all - passed(start));
    for squeeze in middle {
        let gap = passed(squeeze) - squeeze.ruled_out;
        reason.within(squeeze.cell, all - gap);
        if !gap.is_empty() {
            reason
                .say("{0} cannot be {1:or}.")
                .with(squeeze.cell)
                .with(gap);
        }
    }
}

fn bounds(
    reason: &mut Reason<'_>,
    view: &View<'_>,
    way: Way,
    stretch @ (start, middle, end): Stretch<'_>,
) {
    let (Some(first), Some(last)) = (
        way.limit(start.left),
        way.limit(view.layout().values() - end.ruled_out),
    ) else {
        return loss(reason, way, stretch);
    };
    let limits: ValueSet = middle
        .iter()
        .filter_map(|squeeze| way.limit(squeeze.left))
        .chain([last])
        .collect();
    // A set of values reads upwards, so the cells must too.
    let mut cells: Vec<Cell> = middle
        .iter()
        .chain([end])
        .map(|squeeze| squeeze.cell)
        .collect();
    if way == Way::Down {
        cells.reverse();
    }
    let words = if middle.is_empty() {
        "{0} is {1} {2}, so {3} is {1} {4}."
    } else {
        "{0} is {1} {2}, so {3} are {1} {4}, in that order."
    };
    reason
        .say(words)
        .with(start.cell)
        .with(way.at())
        .with(first)
        .with(Term::from_iter(cells))
        .with(limits);
}

fn loss(reason: &mut Reason<'_>, way: Way, (start, middle, end): Stretch<'_>) {
    let words = if middle.is_empty() {
        "{0} is {1} than {2}, which is {3} {4}, so it is not {5:or}."
    } else {
        "By way of {6}, {0} is {1} than {2}, which is {3} {4}, so it is not {5:or}."
    };
    let limit: ValueSet = way.limit(start.left).into_iter().collect();
    let clause = reason
        .say(words)
        .with(end.cell)
        .with(way.comparative())
        .with(start.cell)
        .with(way.at());
    clause
        .with(limit)
        .with(end.lost)
        .with(middle.iter().map(|squeeze| squeeze.cell).collect::<Term>());
}
