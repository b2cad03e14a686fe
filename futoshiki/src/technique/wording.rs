//! The words and premises of a run of signs.

use alloc::vec::Vec;

use latin_core::{Cell, Part, Reason, Term, ValueSet, View};

use super::direction::Direction;
use super::run::{Narrowing, narrowings};

/// Explains all that `run` removes.
pub(super) fn explain_whole(reason: &mut Reason<'_>, view: &View<'_>, run: &[Cell]) {
    reason.cells(Part::Pattern, run.iter().copied());
    match *run {
        [] | [_] => return,
        [smaller, larger] => {
            reason
                .say("{0} is smaller than {1}.")
                .with(smaller)
                .with(larger);
        }
        [first, ref middle @ .., last] => {
            reason
                .say("A run of {0} cells rises from {1}, through {2} to {3}.")
                .with(run.len())
                .with(first)
                .with(middle.iter().copied().collect::<Term>())
                .with(last);
        }
    }

    for direction in Direction::BOTH {
        let cells: Vec<Narrowing> = narrowings(view, direction, run).collect();
        // A cell that loses nothing owes its bound to no cell before it, so a new stretch starts there.
        for cells in cells.chunk_by(|_, next| !next.lost.is_empty()) {
            if let Some(stretch) = Stretch::new(direction, cells) {
                stretch.add_premises(reason, view);
                stretch.say_bounds(reason, view);
            }
        }
    }
}

/// Explains only what the last cell of `run` in `direction` loses.
pub(super) fn explain_end(
    reason: &mut Reason<'_>,
    view: &View<'_>,
    direction: Direction,
    run: &[Cell],
) {
    let cells: Vec<Narrowing> = narrowings(view, direction, run).collect();
    if let Some(stretch) = Stretch::new(direction, &cells) {
        reason.cells(Part::Pattern, run.iter().copied());
        stretch.add_premises(reason, view);
        stretch.say_loss(reason);
    }
}

/// The part of a run along which one bound travels.
struct Stretch<'a> {
    direction: Direction,
    /// The cell that sets the bound.
    start: &'a Narrowing,
    /// The cells that pass it on.
    middle: &'a [Narrowing],
    /// The last cell that it narrows.
    end: &'a Narrowing,
}

impl<'a> Stretch<'a> {
    /// None if there are fewer than two cells.
    fn new(direction: Direction, cells: &'a [Narrowing]) -> Option<Self> {
        let [start, middle @ .., end] = cells else {
            return None;
        };
        Some(Self {
            direction,
            start,
            middle,
            end,
        })
    }

    /// Makes premises of the cells that carry the bound, and tells of missing values that push it further.
    ///
    /// Each premise allows its cell every value but those whose absence the argument needs. That way the step does not
    /// seem to depend on earlier removals that have nothing to do with it.
    fn add_premises(&self, reason: &mut Reason<'_>, view: &View<'_>) {
        let all = view.layout().values();
        // Going up, these are the values below the least that the cell keeps; going down, those above the greatest.
        let beyond_bound = |narrowing: &Narrowing| {
            all & (self.direction.rules_out(narrowing.kept) - narrowing.kept)
        };

        reason.within(self.start.cell, all - beyond_bound(self.start));
        for narrowing in self.middle {
            let missing = beyond_bound(narrowing) - narrowing.ruled_out;
            reason.within(narrowing.cell, all - missing);
            if !missing.is_empty() {
                reason
                    .say("{0} cannot be {1:or}.")
                    .with(narrowing.cell)
                    .with(missing);
            }
        }
    }

    /// Gives each cell's bound. Where the signs leave the last cell no value at all, it gives the loss instead.
    fn say_bounds(&self, reason: &mut Reason<'_>, view: &View<'_>) {
        let direction = self.direction;
        let start_bound = direction.bound(self.start.kept);
        let end_bound = direction.bound(view.layout().values() - self.end.ruled_out);
        let (Some(start_bound), Some(end_bound)) = (start_bound, end_bound) else {
            self.say_loss(reason);
            return;
        };

        let mut cells = Vec::with_capacity(self.middle.len() + 1);
        let mut bounds = ValueSet::EMPTY;
        for narrowing in self.middle {
            cells.push(narrowing.cell);
            if let Some(bound) = direction.bound(narrowing.kept) {
                bounds |= bound;
            }
        }
        cells.push(self.end.cell);
        bounds |= end_bound;
        // A set of values reads upwards, so the cells must too.
        if direction == Direction::Down {
            cells.reverse();
        }

        let words = if self.middle.is_empty() {
            "{0} is {1} {2}, so {3} is {1} {4}."
        } else {
            "{0} is {1} {2}, so {3} are {1} {4}, in that order."
        };
        reason
            .say(words)
            .with(self.start.cell)
            .with(direction.at_least_or_most())
            .with(start_bound)
            .with(Term::from_iter(cells))
            .with(bounds);
    }

    /// Says what the last cell loses, and to which cell's bound.
    fn say_loss(&self, reason: &mut Reason<'_>) {
        let words = if self.middle.is_empty() {
            "{0} is {1} than {2}, which is {3} {4}, so it is not {5:or}."
        } else {
            "By way of {6}, {0} is {1} than {2}, which is {3} {4}, so it is not {5:or}."
        };
        let bound: ValueSet = self.direction.bound(self.start.kept).into_iter().collect();
        let middle: Term = self.middle.iter().map(|narrowing| narrowing.cell).collect();
        reason
            .say(words)
            .with(self.end.cell)
            .with(self.direction.comparative())
            .with(self.start.cell)
            .with(self.direction.at_least_or_most())
            .with(bound)
            .with(self.end.lost)
            .with(middle);
    }
}
