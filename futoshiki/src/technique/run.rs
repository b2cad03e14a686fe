//! Runs of signs: each cell must leave room for those above and below it.

use core::cmp::Reverse;
use core::ops::ControlFlow;

use latin_core::{Cell, Finder, Sink, ValueSet, View};
use smallvec::SmallVec;

use super::limits::{Limits, Run, spread, tight_signs};
use super::way::{Way, candidates};
use super::wording;
use crate::size::LARGEST;

pub(super) struct Runs;

impl Finder for Runs {
    fn find(&self, view: &View<'_>, sink: &mut Sink<'_, '_>) -> ControlFlow<()> {
        let mut tight = tight_signs(view).peekable();
        // A scale can be lent to any layout, and the tables below hold only a Futoshiki's cells.
        if view.layout().size() > LARGEST || tight.peek().is_none() {
            return ControlFlow::Continue(());
        }
        let mut limits = [Limits::new(Way::Down), Limits::new(Way::Up)];
        spread(view, tight, &mut limits);
        if sink.is_sweep() {
            cell_by_cell(view, &limits, sink)
        } else {
            longest_first(view, &limits, sink)
        }
    }
}

/// Reports what each cell loses by itself, so that a trial can drop the cells that it does not need.
fn cell_by_cell(view: &View<'_>, limits: &[Limits; 2], sink: &mut Sink<'_, '_>) -> ControlFlow<()> {
    for limits in limits {
        for cell in limits.narrowed() {
            sink.remove(candidates(cell, limits.lost(cell)), |reason| {
                wording::end_of_run(reason, view, limits.way, &limits.run_to(cell));
            })?;
        }
    }
    ControlFlow::Continue(())
}

/// Reports whole runs, each read from both ends.
fn longest_first(
    view: &View<'_>,
    limits: &[Limits; 2],
    sink: &mut Sink<'_, '_>,
) -> ControlFlow<()> {
    let mut runs = SmallVec::<[Run; 64]>::new();
    for limits in limits {
        runs.extend(limits.narrowed().map(|cell| limits.run_to(cell)));
    }
    for at in 0..runs.len() {
        // Most often only the first is wanted, so they are sorted as they go.
        let longest = (at..runs.len())
            .min_by_key(|&other| Reverse(runs[other].len()))
            .unwrap_or(at);
        runs.swap(at, longest);
        let run = &runs[at];
        if !runs[..at]
            .iter()
            .any(|longer| longer.windows(run.len()).any(|part| part == &run[..]))
        {
            let squeezes = Way::BOTH
                .into_iter()
                .flat_map(|way| squeezes(view, way, run));
            let removals = squeezes.flat_map(|squeeze| candidates(squeeze.cell, squeeze.lost));
            sink.remove(removals, |reason| wording::whole_run(reason, view, run))?;
        }
    }
    ControlFlow::Continue(())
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
        let cell = run[if way == Way::Up {
            index
        } else {
            run.len() - 1 - index
        }];
        let (ruled_out, values) = (*forbidden, view.values(cell));
        let lost = if view.is_open(cell) {
            values & ruled_out
        } else {
            ValueSet::EMPTY
        };
        *forbidden = way.rules_out(values - lost);
        Some(Squeeze {
            cell,
            ruled_out,
            lost,
            left: values - lost,
        })
    })
}
