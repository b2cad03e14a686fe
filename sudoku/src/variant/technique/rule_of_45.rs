//! The rule of 45: an area with one innie or one outie, whose value is then known.
//!
//! It is named for the sum of a house in a 9x9, and keeps that name at other sizes.

use core::ops::ControlFlow;

use latin_core::extend::{Finder, Sink, View};
use latin_core::{Candidate, Cell, Clause, Step, Value};

use super::area::Area;
use super::overhang::{Cages, Overhang};
use super::{candidates, words};

pub(super) enum RuleOf45 {
    InHouses,
    /// In blocks of several rows or columns.
    InBlocks,
}

impl Finder for RuleOf45 {
    fn find(&self, view: &View<'_>, sink: &mut Sink<'_, '_>) -> ControlFlow<()> {
        let cages = Cages::of(view);
        let visit = |area| {
            sink.spend(cages.work())?;
            // Each cage that crosses the border makes an innie or an outie, so only one may.
            let Some(border) = cages.border(area, 1) else {
                return ControlFlow::Continue(());
            };
            for overhang in border.overhangs() {
                let mut cells = overhang.cells().iter();
                if let (Some(cell), None) = (cells.next(), cells.next()) {
                    report(&overhang, cell, view, sink)?;
                }
            }
            ControlFlow::Continue(())
        };

        let layout = view.layout();
        match self {
            Self::InHouses => Area::each_house(layout, visit),
            Self::InBlocks => Area::each_block(layout, 2..=layout.size(), visit),
        }
    }

    fn prompt(&self, _: &Step) -> Option<Clause> {
        Some(words::prompt_rule_of_45())
    }
}

/// Fills `cell`, which is all of `overhang`. If the value is not one of its candidates, it loses them all instead.
fn report(
    overhang: &Overhang<'_>,
    cell: Cell,
    view: &View<'_>,
    sink: &mut Sink<'_, '_>,
) -> ControlFlow<()> {
    let is_innie = overhang.outies.is_empty();
    let number = overhang.difference() * if is_innie { 1 } else { -1 };
    let value = usize::try_from(number).ok().and_then(Value::new);

    let Some(value) = value.filter(|&value| view.values(cell).contains(value)) else {
        return sink.remove(candidates(cell, view.values(cell)), |reason| {
            overhang.explain(reason);
            overhang.tell_result(reason);
            reason.tell(words::cannot(cell));
        });
    };
    sink.place(Candidate::new(cell, value), |reason| {
        // The value follows from the sums, whatever the cell's candidates are.
        reason.within(cell, view.layout().values());
        overhang.explain(reason);
        reason.tell(if is_innie {
            words::innie(cell, value)
        } else {
            words::outie(cell, value)
        });
    })
}
