//! A sign beside a filled cell.

use core::ops::ControlFlow;

use latin_core::{Finder, Part, Sink, View};

use super::way::{Way, candidates};
use crate::sign::signs;

pub(super) struct Neighbours;

impl Finder for Neighbours {
    fn find(&self, view: &View<'_>, sink: &mut Sink<'_, '_>) -> ControlFlow<()> {
        let is_sweep = sink.is_sweep();
        for sign in signs(view.relations()) {
            let way = match (view.is_open(sign.smaller()), view.is_open(sign.larger())) {
                (false, true) => Way::Up,
                (true, false) => Way::Down,
                _ => continue,
            };
            let (filled, open) = way.ends(sign);
            let lost = view.values(open) & way.rules_out(view.values(filled));
            if lost.is_empty() {
                continue;
            }
            sink.remove(candidates(open, lost), |reason| {
                let words = if is_sweep {
                    "{0} is {1} than the {2} in {3}, so it is not {4:or}."
                } else {
                    "{0} is {1} than the {2} in {3}."
                };
                reason
                    .because(filled)
                    .cells(Part::Pivot, [filled])
                    .cells(Part::Pattern, [open]);
                let clause = reason.say(words).with(open).with(way.comparative());
                clause.with(view.values(filled)).with(filled).with(lost);
            })?;
        }
        ControlFlow::Continue(())
    }
}
