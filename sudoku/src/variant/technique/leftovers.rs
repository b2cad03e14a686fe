//! The law of leftovers: some neighbouring lines and as many regions hold the same values.
//!
//! ```text
//!     A A A A B B       The top two rows nearly match the regions A and B.
//!     A A B B B c       c is in the rows, but in neither region: an innie.
//!     . . b . . .       b is in region B, but outside the rows: an outie.
//! ```
//!
//! Take the common cells off both, and the innies hold just the values that the outies do. So a value that one group
//! can't hold leaves the other, and a value that is placed in one group needs a place in the other.
//!
//! The proof is that of a fish: with the contrary supposed, one side's houses would all need their value inside one house
//! fewer of the other side. Blocks go up to half the grid, since a larger one at the edge is the rest of a smaller one.

use core::cmp::Reverse;
use core::ops::ControlFlow;

use latin_core::extend::{Finder, Reason, Sink, View};
use latin_core::{Candidate, CellSet, Clause, House, HouseKind, Layout, Part, Step, Term, Value};
use smallvec::SmallVec;

use super::area::Area;
use super::words;

/// With more cells on each side, the two groups are hard to compare, and seldom differ in their candidates.
const MOST_LEFTOVERS: usize = 5;

type Houses = SmallVec<[House; 16]>;

pub(super) struct Leftovers;

/// A block of lines, and the regions that cover most of it.
struct Match {
    lines: Side,
    regions: Side,
}

struct Side {
    houses: Houses,
    /// Their cells that are in none of the other side's houses.
    leftovers: CellSet,
}

impl Finder for Leftovers {
    fn find(&self, view: &View<'_>, sink: &mut Sink<'_, '_>) -> ControlFlow<()> {
        let layout = view.layout();
        Area::each_block(layout, 1..=layout.size() / 2, |block| {
            sink.spend(layout.size() * layout.size())?;
            let Some(matched) = Match::of(block, layout) else {
                return ControlFlow::Continue(());
            };
            for value in layout.values() {
                matched.pass_on(value, &matched.lines, &matched.regions, view, sink)?;
                matched.pass_on(value, &matched.regions, &matched.lines, view, sink)?;
            }
            ControlFlow::Continue(())
        })
    }

    fn prompt(&self, step: &Step) -> Option<Clause> {
        let change = step.removals().iter().chain(step.placements()).next()?;
        Some(words::prompt_leftovers(change.value()))
    }
}

impl Match {
    fn of(block: Area, layout: &Layout) -> Option<Self> {
        let is_region = |house: &House| house.kind() == HouseKind::Region;
        let mut regions: Houses = layout.houses().filter(is_region).collect();
        regions.sort_by_key(|&region| Reverse((layout.cells(region) & block.cells).len()));
        regions.truncate(block.house_count);
        regions.sort_unstable();

        let in_regions: CellSet = regions.iter().flat_map(|&it| layout.cells(it)).collect();
        let (innies, outies) = (block.cells - in_regions, in_regions - block.cells);
        // The two are equally many unless regions are lacking, or overlap in a layout of the caller's own.
        let is_usable = innies.len() == outies.len() && innies.len() <= MOST_LEFTOVERS;
        is_usable.then(|| Self {
            lines: Side {
                houses: block.houses().collect(),
                leftovers: innies,
            },
            regions: Side {
                houses: regions,
                leftovers: outies,
            },
        })
    }

    /// Reports what the leftovers of `from` tell those of `to` about `value`.
    fn pass_on(
        &self,
        value: Value,
        from: &Side,
        to: &Side,
        view: &View<'_>,
        sink: &mut Sink<'_, '_>,
    ) -> ControlFlow<()> {
        let holders = |side: &Side| -> CellSet {
            let cells = side.leftovers.iter();
            cells
                .filter(|&cell| view.values(cell).contains(value))
                .collect()
        };
        let (sources, targets) = (holders(from), holders(to));

        if sources.is_empty() {
            let removals = targets.iter().map(|cell| Candidate::new(cell, value));
            return sink.remove(removals, |reason| {
                self.explain(from, value, reason);
                reason.conclude(words::leftover_missing(
                    value,
                    from.leftovers,
                    targets & view.open(),
                ));
            });
        }
        if let (Some(filled), Some(cell)) = ((sources - view.open()).first(), targets.first())
            && targets.len() == 1
        {
            sink.place(Candidate::new(cell, value), |reason| {
                self.explain(to, value, reason);
                reason.tell(words::leftover_placed(filled, value, cell));
            })?;
        }
        ControlFlow::Continue(())
    }

    /// Rests on `value` having a place in each house of `base`.
    fn explain(&self, base: &Side, value: Value, reason: &mut Reason<'_>) {
        for &house in &base.houses {
            reason.because((house, value));
        }
        let Self { lines, regions } = self;
        reason.houses(Part::Base, lines.houses.iter().copied());
        reason.houses(Part::Cover, regions.houses.iter().copied());
        reason.cells(Part::Pattern, lines.leftovers);
        reason.cells(Part::Counterpart, regions.leftovers);

        let names = |side: &Side| side.houses.iter().copied().collect::<Term>();
        let (innies, outies) = (lines.leftovers, regions.leftovers);
        reason.tell(words::leftovers(
            names(lines),
            names(regions),
            innies,
            outies,
        ));
    }
}
