//! Telling the short chains that have names by their parts, so that a reader learns to spot them.
//!
//! ```text
//!     skyscraper, kite, turbot fish     end ==== near ---- near ==== end
//!     empty rectangle                   far ==== near ---- first arm ==== second arm
//!     W-Wing                            wing ---- bridge ==== bridge ---- wing
//!
//!     ====  the only two places of a value in a house        ----  cells that see each other
//! ```

use alloc::vec;
use alloc::vec::Vec;

use super::kind::ChainKind;
use super::strong_link::StrongLink;
use crate::grid::{Bits, CellSet, Geometry, ValueSet, ones};
use crate::message::Clause;
use crate::technique::words;

/// The explanation of a chain of this `kind` that takes its value from `targets`.
///
/// None if the kind has no named parts, one cell would be two of them, or a relation or a cage stands in for a house that they would share.
pub(super) fn by_its_parts<const W: usize>(
    geometry: &Geometry<W>,
    kind: ChainKind,
    links: &[StrongLink<W>],
    targets: CellSet,
) -> Option<Vec<Clause>> {
    let (start, end) = (links.first()?.from, links.last()?.to);
    let see_each_other = |cells: Bits<W>| geometry.common_houses(cells) != 0;
    let are_joined = |pair: &[StrongLink<W>]| see_each_other(pair[0].to.cells | pair[1].from.cells);
    let see_both_ends = CellSet::from(geometry.common_peers(start.cells | end.cells));
    let is_plain = links.windows(2).all(are_joined) && (targets - see_both_ends).is_empty();
    let cells_of = |link: &StrongLink<W>| link.from.cells | link.to.cells;
    let has_shared_part =
        matches!(links, [first, second] if !(cells_of(first) & cells_of(second)).is_empty());
    if !is_plain || has_shared_part || start == end {
        return None;
    }

    let ends = start.cell_set() | end.cell_set();
    let sees_both = || words::sees_all(targets, ends, start.value);
    match (kind, links) {
        (ChainKind::EmptyRectangle, &[first, second]) => {
            let mut clauses = empty_rectangle(geometry, first, second)?;
            clauses.push(words::either_way(targets, start.value));
            Some(clauses)
        }
        (ChainKind::WWing, &[wing, bridge, _]) => {
            let pair = ValueSet::from(wing.from.value) | wing.to.value;
            let house = geometry.name(bridge.house?);
            let places = bridge.from.cell_set() | bridge.to.cell_set();
            let link = bridge.from.value;
            let parts = words::w_wing(ends, pair, house, link, places, start.value);
            Some(vec![parts, sees_both()])
        }
        (_, &[first, second]) => {
            let parts = two_pairs(geometry, kind, first, second)?;
            let (first, second) = (places(geometry, first)?, places(geometry, second)?);
            Some(vec![first, second, parts, sees_both()])
        }
        _ => None,
    }
}

/// Names the near and the far ends of two links in the words of their `kind`.
fn two_pairs<const W: usize>(
    geometry: &Geometry<W>,
    kind: ChainKind,
    first: StrongLink<W>,
    second: StrongLink<W>,
) -> Option<Clause> {
    let near = first.to.cells | second.from.cells;
    let far = first.from.cell_set() | second.to.cell_set();
    let value = first.from.value;

    // Lines are numbered before boxes. A skyscraper stands on a line, and a kite is tied in a box.
    let shared = ones(geometry.common_houses(near)).map(|house| geometry.name(house));
    let (line, last) = (shared.clone().next()?, shared.last()?);
    let near = CellSet::from(near);
    match kind {
        ChainKind::Skyscraper => Some(words::skyscraper(near, line, far, value)),
        ChainKind::TwoStringKite => Some(words::kite(near, last, far, value)),
        ChainKind::TurbotFish => Some(words::turbot_fish(near, line, far, value)),
        _ => None,
    }
}

fn empty_rectangle<const W: usize>(
    geometry: &Geometry<W>,
    first: StrongLink<W>,
    second: StrongLink<W>,
) -> Option<Vec<Clause>> {
    let starts_in_line = geometry.lines & (1 << first.house?) != 0;
    let (line, arms) = if starts_in_line {
        (first, second)
    } else {
        (second.reversed(), first.reversed())
    };
    let value = line.from.value;
    let house = geometry.name(arms.house?);
    Some(vec![
        words::arms(house, value, arms.from.cell_set(), arms.to.cell_set()),
        places(geometry, line)?,
        words::empty_rectangle(line.to.cell_set(), line.from.cell_set(), value),
    ])
}

/// Says where a link in a house has its value.
fn places<const W: usize>(geometry: &Geometry<W>, link: StrongLink<W>) -> Option<Clause> {
    let cells = link.from.cell_set() | link.to.cell_set();
    Some(words::places(
        geometry.name(link.house?),
        link.from.value,
        cells,
    ))
}
