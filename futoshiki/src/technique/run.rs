//! Runs of signs: each cell must leave room for those above and below it.

use core::iter::successors;
use core::ops::ControlFlow;

use latin_core::{Cell, CellSet, Finder, Sink, ValueSet, View};
use smallvec::SmallVec;

use super::way::{Way, candidates};
use super::wording;
use crate::puzzle::LARGEST;
use crate::sign::signs;

/// Cells joined by signs, from the smallest up.
pub(super) type Run = SmallVec<[Cell; LARGEST]>;

pub(super) struct Runs;

impl Finder for Runs {
    fn find(&self, view: &View<'_>, sink: &mut Sink<'_, '_>) -> ControlFlow<()> {
        // A scale can be lent to any layout, and the tables below hold only a Futoshiki's cells.
        if view.layout().size() > LARGEST {
            return ControlFlow::Continue(());
        }
        if sink.is_sweep() { cell_by_cell(view, sink) } else { longest_first(view, sink) }
    }
}

/// Reports what each cell loses by itself, so that a trial can drop the cells that it does not need.
fn cell_by_cell(view: &View<'_>, sink: &mut Sink<'_, '_>) -> ControlFlow<()> {
    for limits in Way::BOTH.into_iter().filter_map(|way| Limits::spread(view, way)) {
        for cell in limits.narrowed {
            sink.remove(candidates(cell, limits.lost[slot(cell)]), |reason| {
                wording::end_of_run(reason, view, limits.way, &limits.run_to(cell));
            })?;
        }
    }
    ControlFlow::Continue(())
}

/// Reports whole runs, each read from both ends.
fn longest_first(view: &View<'_>, sink: &mut Sink<'_, '_>) -> ControlFlow<()> {
    let mut runs = SmallVec::<[Run; 64]>::new();
    for limits in Way::BOTH.into_iter().filter_map(|way| Limits::spread(view, way)) {
        runs.extend(limits.narrowed.iter().map(|cell| limits.run_to(cell)));
    }
    runs.sort_unstable_by(|a, b| (b.len(), a).cmp(&(a.len(), b)));
    for (index, run) in runs.iter().enumerate() {
        if !runs[..index].iter().any(|longer| longer.windows(run.len()).any(|part| part == &run[..])) {
            let squeezes = Way::BOTH.into_iter().flat_map(|way| squeezes(view, way, run));
            let removals = squeezes.flat_map(|squeeze| candidates(squeeze.cell, squeeze.lost));
            sink.remove(removals, |reason| wording::whole_run(reason, view, run))?;
        }
    }
    ControlFlow::Continue(())
}

/// What every cell loses once limits have spread along all the signs in one direction.
struct Limits {
    way: Way,
    narrowed: CellSet,
    lost: [ValueSet; LARGEST * LARGEST],
    /// The neighbour that set each narrowed cell's limit.
    source: [Option<Cell>; LARGEST * LARGEST],
}

impl Limits {
    /// None if no cell loses anything.
    fn spread(view: &View<'_>, way: Way) -> Option<Self> {
        let (lost, source) = ([ValueSet::EMPTY; _], [None; _]);
        let mut limits = Self { way, narrowed: CellSet::EMPTY, lost, source };
        while limits.cross_each_sign(view) {}
        (!limits.narrowed.is_empty()).then_some(limits)
    }

    /// Returns whether any cell lost anything.
    fn cross_each_sign(&mut self, view: &View<'_>) -> bool {
        let mut has_changed = false;
        for (from, to) in signs(view.relations()).map(|sign| self.way.ends(sign)) {
            let left = |cell| view.values(cell) - self.lost[slot(cell)];
            let lost = left(to) & self.way.rules_out(left(from));
            if !lost.is_empty() && view.is_open(to) {
                self.lost[slot(to)] |= lost;
                self.source[slot(to)] = Some(from);
                self.narrowed |= to;
                has_changed = true;
            }
        }
        has_changed
    }

    /// The run along which the limit reached `end`.
    fn run_to(&self, end: Cell) -> Run {
        let back = successors(Some(end), |&cell| self.source[slot(cell)]);
        let mut run: Run = back.take(LARGEST + 1).collect();
        if self.way == Way::Up {
            run.reverse();
        }
        run
    }
}

#[inline]
fn slot(cell: Cell) -> usize {
    cell.row() * LARGEST + cell.column()
}

/// What reading a run in one direction does to one of its cells.
#[derive(Clone, Copy)]
pub(super) struct Squeeze {
    pub(super) cell: Cell,
    /// What the cells before it forbid.
    pub(super) ruled_out: ValueSet,
    pub(super) lost: ValueSet,
    pub(super) left: ValueSet,
}

/// The cells of `run` in the order in which `way` reads them.
pub(super) fn squeezes(view: &View<'_>, way: Way, run: &[Cell]) -> impl Iterator<Item = Squeeze> {
    (0..run.len()).scan(ValueSet::EMPTY, move |forbidden, index| {
        let cell = run[if way == Way::Up { index } else { run.len() - 1 - index }];
        let (ruled_out, values) = (*forbidden, view.values(cell));
        let lost = if view.is_open(cell) { values & ruled_out } else { ValueSet::EMPTY };
        *forbidden = way.rules_out(values - lost);
        Some(Squeeze { cell, ruled_out, lost, left: values - lost })
    })
}
