//! The rule of 45 where several cells are left: their sum or difference narrows their candidates.
//!
//! A hidden cage is two to four innies, or as many outies. Unlike the cells of a true cage, they may repeat a value where
//! they don't see each other. An innie-outie difference has up to three cells, with some on each side of the border.

use core::iter;
use core::ops::ControlFlow;

use latin_core::extend::{Finder, Sink, View};
use latin_core::{Cell, CellSet, Clause, Part, Step, Value, ValueSet};
use smallvec::SmallVec;

use super::area::Area;
use super::overhang::{Cages, MOST_CELLS, Overhang};
use super::{candidates, words};

/// With more cells, a difference is hard to follow and seldom removes anything.
const MOST_CELLS_IN_DIFFERENCE: usize = 3;

/// The work of narrowing the cells of one overhang.
const WORK: usize = 100;

pub(super) struct HiddenCage;

pub(super) struct Difference;

impl Finder for HiddenCage {
    fn find(&self, view: &View<'_>, sink: &mut Sink<'_, '_>) -> ControlFlow<()> {
        find(view, sink, MOST_CELLS, |overhang| !overhang.is_mixed())
    }

    fn prompt(&self, step: &Step) -> Option<Clause> {
        let cells = step.cells(Part::Pattern) | step.cells(Part::Counterpart);
        Some(words::prompt_hidden_cage(cells))
    }
}

impl Finder for Difference {
    fn find(&self, view: &View<'_>, sink: &mut Sink<'_, '_>) -> ControlFlow<()> {
        find(view, sink, MOST_CELLS_IN_DIFFERENCE, |overhang| {
            overhang.is_mixed()
        })
    }

    fn prompt(&self, step: &Step) -> Option<Clause> {
        let (innies, outies) = (step.cells(Part::Pattern), step.cells(Part::Counterpart));
        Some(words::prompt_difference(innies, outies))
    }
}

/// Narrows each overhang that has from two to `most_cells` cells and `is_wanted`.
fn find(
    view: &View<'_>,
    sink: &mut Sink<'_, '_>,
    most_cells: usize,
    is_wanted: fn(&Overhang<'_>) -> bool,
) -> ControlFlow<()> {
    let cages = Cages::of(view);
    Area::each(view.layout(), |area| {
        sink.spend(cages.work())?;
        let Some(border) = cages.border(area, most_cells) else {
            return ControlFlow::Continue(());
        };
        for overhang in border.overhangs().filter(is_wanted) {
            if (2..=most_cells).contains(&overhang.cells().len()) {
                sink.spend(WORK)?;
                narrow(&overhang, view, sink)?;
            }
        }
        ControlFlow::Continue(())
    })
}

fn narrow(overhang: &Overhang<'_>, view: &View<'_>, sink: &mut Sink<'_, '_>) -> ControlFlow<()> {
    let cells = overhang.cells();
    let supported = Sum::of(overhang, view).supported();
    let loss = |(cell, kept): (Cell, ValueSet)| (cell, view.values(cell) - kept);
    let losses = iter::zip(cells, supported).map(loss);
    let losses = losses.filter(|(_, lost)| !lost.is_empty());

    let removals = losses
        .clone()
        .flat_map(|(cell, lost)| candidates(cell, lost));
    sink.remove(removals, |reason| {
        overhang.explain(reason);
        overhang.tell_result(reason);
        if supported[0].is_empty() {
            reason.tell(words::cannot(cells));
        } else if overhang.is_mixed() {
            for (cell, lost) in losses {
                reason.tell(words::others_differ(cell, lost, cells - cell));
            }
        } else {
            words::tell_losses(cells, losses, reason);
        }
    })
}

/// A few cells whose values, each with its sign, come to a total.
struct Sum {
    terms: SmallVec<[Term; MOST_CELLS]>,
    total: isize,
}

#[derive(Clone, Copy)]
struct Term {
    cell: Cell,
    peers: CellSet,
    candidates: ValueSet,
    /// 1 for an innie, and -1 for an outie.
    sign: isize,
}

/// The values of a sum's first cells.
type Chosen = SmallVec<[Value; MOST_CELLS]>;

impl Sum {
    fn of(overhang: &Overhang<'_>, view: &View<'_>) -> Self {
        let term = |cell| Term {
            cell,
            peers: view.layout().peers(cell),
            candidates: view.values(cell),
            sign: if overhang.innies.contains(cell) {
                1
            } else {
                -1
            },
        };
        Self {
            terms: overhang.cells().iter().map(term).collect(),
            total: overhang.difference(),
        }
    }

    /// For each cell, the values that it has in some way of making the total.
    ///
    /// Most candidates have one. So it looks for just one way for each candidate that no earlier way has used.
    fn supported(mut self) -> [ValueSet; MOST_CELLS] {
        let mut supported = [ValueSet::EMPTY; MOST_CELLS];
        for at in 0..self.terms.len() {
            let candidates = self.terms[at].candidates;
            for value in candidates - supported[at] {
                self.terms[at].candidates = value.into();
                let mut chosen = Chosen::new();
                if self.can_complete(&mut chosen, self.total) {
                    iter::zip(&mut supported, chosen).for_each(|(values, used)| *values |= used);
                }
            }
            self.terms[at].candidates = supported[at];
        }
        supported
    }

    /// Whether the cells after those `chosen` can make `rest`. If so, their values are added to it.
    fn can_complete(&self, chosen: &mut Chosen, rest: isize) -> bool {
        let Some(term) = self.terms.get(chosen.len()) else {
            return rest == 0;
        };
        let mut values = term.candidates;
        for (earlier, &value) in iter::zip(&self.terms, chosen.iter()) {
            if term.peers.contains(earlier.cell) {
                values -= value;
            }
        }
        let is_last = chosen.len() + 1 == self.terms.len();
        if is_last {
            let needed = usize::try_from(rest * term.sign).ok().and_then(Value::new);
            values &= needed.map_or(ValueSet::EMPTY, ValueSet::from);
        }

        for value in values {
            chosen.push(value);
            if self.can_complete(chosen, rest - term.sign * value.get().cast_signed()) {
                return true;
            }
            chosen.pop();
        }
        false
    }
}
