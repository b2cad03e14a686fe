//! The words and premises of a run of signs.

use alloc::vec::Vec;

use latin_core::{Cell, Clause, Part, Reason, Term, Value, ValueSet, View};

use super::direction::Direction;
use super::run::{Narrowing, narrowings};
use crate::words;

/// Explains all that `run` removes.
pub(super) fn explain_whole(reason: &mut Reason<'_>, view: &View<'_>, run: &[Cell]) {
    reason.cells(Part::Pattern, run.iter().copied());
    let is_one_sign = run.len() == 2;
    if is_one_sign {
        reason.rename(&words::one_sign());
    }
    reason.tell(words::run(in_order(run)));

    for direction in Direction::BOTH {
        let cells: Vec<Narrowing> = narrowings(view, direction, run).collect();
        // A cell that loses nothing owes its bound to no cell before it, so a new stretch starts there.
        for cells in cells.chunk_by(|_, next| !next.lost.is_empty()) {
            let Some(stretch) = Stretch::new(view, direction, cells) else {
                continue;
            };
            stretch.add_premises(reason);
            if is_one_sign {
                stretch.tell_loss_briefly(reason);
            } else if stretch.leaves_no_value() {
                stretch.tell_loss(reason);
            } else {
                stretch.tell_bounds(reason);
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
    if let Some(stretch) = Stretch::new(view, direction, &cells) {
        reason.cells(Part::Pattern, run.iter().copied());
        stretch.add_premises(reason);
        stretch.tell_loss(reason);
    }
}

fn in_order(cells: &[Cell]) -> Term {
    cells.iter().copied().collect()
}

/// The part of a run along which one bound travels.
struct Stretch<'a> {
    view: &'a View<'a>,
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
    fn new(view: &'a View<'a>, direction: Direction, cells: &'a [Narrowing]) -> Option<Self> {
        let [start, middle @ .., end] = cells else {
            return None;
        };
        Some(Self {
            view,
            direction,
            start,
            middle,
            end,
        })
    }

    /// Makes premises of the cells that carry the bound.
    ///
    /// Each premise allows its cell every value but those whose absence the argument needs. That way the step does not
    /// seem to depend on earlier removals that have nothing to do with it.
    fn add_premises(&self, reason: &mut Reason<'_>) {
        let all = self.view.layout().values();
        reason.within(self.start.cell, all - self.beyond_bound(self.start));
        for narrowing in self.middle {
            reason.within(narrowing.cell, all - self.gap(narrowing));
        }
    }

    /// Going up, the values below the least that a cell keeps; going down, those above the greatest.
    fn beyond_bound(&self, narrowing: &Narrowing) -> ValueSet {
        self.view.layout().values() & (self.direction.rules_out(narrowing.kept) - narrowing.kept)
    }

    /// The values that the signs would allow a cell, but whose absence pushes its bound further.
    fn gap(&self, narrowing: &Narrowing) -> ValueSet {
        self.beyond_bound(narrowing) - narrowing.ruled_out
    }

    /// The bound that the cell before it puts on a cell, unless that rules out every value.
    fn limit(&self, narrowing: &Narrowing) -> Option<Value> {
        let allowed = self.view.layout().values() - narrowing.ruled_out;
        self.direction.bound(allowed)
    }

    /// Whether the signs leave some cell no value, as they can in a wrong position. It then has no bound to tell.
    fn leaves_no_value(&self) -> bool {
        let is_emptied = |narrowing: &Narrowing| narrowing.kept.is_empty();
        is_emptied(self.start)
            || self.middle.iter().any(is_emptied)
            || self.limit(self.end).is_none()
    }

    /// Gives each cell's bound, with a new sentence after each cell that has a gap.
    fn tell_bounds(&self, reason: &mut Reason<'_>) {
        let mut source = self.source_at_start();
        let mut bounded = Vec::new();
        for narrowing in self.middle {
            bounded.push(narrowing);
            if !self.gap(narrowing).is_empty() {
                reason.conclude(self.bounds_from(source, &bounded));
                bounded.clear();
                source = self.source_at_gap(narrowing);
            }
        }
        bounded.push(self.end);
        reason.conclude(self.bounds_from(source, &bounded));
    }

    fn source_at_start(&self) -> Clause {
        let message = match self.direction {
            _ if !self.view.is_open(self.start.cell) => words::source_filled,
            Direction::Down => words::source_at_most,
            Direction::Up => words::source_at_least,
        };
        message(self.start.cell, self.bound(self.start))
    }

    /// For a cell that has just lost some candidates to the one before it, and had lost the next ones already.
    fn source_at_gap(&self, narrowing: &Narrowing) -> Clause {
        let message = match self.direction {
            Direction::Down => words::source_largest,
            Direction::Up => words::source_smallest,
        };
        message(narrowing.cell, self.bound(narrowing))
    }

    fn bounds_from(&self, source: Clause, bounded: &[&Narrowing]) -> Clause {
        let limits: Term = bounded.iter().filter_map(|it| self.limit(it)).collect();
        match (self.direction, bounded) {
            (Direction::Down, [only]) => words::one_down(source, only.cell, limits),
            (Direction::Up, [only]) => words::one_up(source, only.cell, limits),
            (Direction::Down, _) => words::down(source, bounded.len(), limits),
            (Direction::Up, _) => words::up(source, bounded.len(), limits),
        }
    }

    /// Says what the last cell loses, once the sign has been shown.
    fn tell_loss_briefly(&self, reason: &mut Reason<'_>) {
        let source = self.source_at_start();
        reason.conclude(words::loses(source, self.end.cell, self.end.lost));
    }

    /// Says what the last cell loses, and to which cell's bound.
    fn tell_loss(&self, reason: &mut Reason<'_>) {
        for narrowing in self.middle {
            let gap = self.gap(narrowing);
            if !gap.is_empty() {
                reason.tell(words::lacks(narrowing.cell, gap));
            }
        }

        let (start, end) = (self.start, self.end);
        let cells = [start].into_iter().chain(self.middle).chain([end]);
        let cells = cells.map(|narrowing| narrowing.cell);
        let run: Term = match self.direction {
            Direction::Up => cells.collect(),
            Direction::Down => cells.rev().collect(),
        };
        let message = match self.direction {
            _ if !self.view.is_open(start.cell) => words::beside_filled,
            Direction::Up => words::above_bound,
            Direction::Down => words::below_bound,
        };
        reason.conclude(message(
            run,
            start.cell,
            self.bound(start),
            end.cell,
            end.lost,
        ));
    }

    fn bound(&self, narrowing: &Narrowing) -> Term {
        self.direction.bound(narrowing.kept).into_iter().collect()
    }
}
