//! Strong links: two nodes of which at least one is true.

use super::node::BoardNode;
use crate::board::Board;
use crate::grid::{Bits, Geometry, HouseMask, Value, ones};
use crate::step::{Link, Part, Reason};

/// "If not `from`, then `to`."
#[derive(Clone, Copy)]
pub(super) struct StrongLink<const W: usize> {
    pub(super) from: BoardNode<W>,
    pub(super) to: BoardNode<W>,
    /// The house that has no other place for the value, or none for a cell with two candidates.
    pub(super) house: Option<usize>,
}

impl<const W: usize> StrongLink<W> {
    /// Calls `found` with each strong link of `board`, in one of its two directions.
    pub(super) fn each(board: &Board<'_, W>, mut found: impl FnMut(Self)) {
        for cell in board.cells_with(2) {
            let values = board.values(cell);
            if let (Some(low), Some(high)) = (values.first(), values.last()) {
                found(Self {
                    from: BoardNode::new(Bits::of(cell), low),
                    to: BoardNode::new(Bits::of(cell), high),
                    house: None,
                });
            }
        }
        for value in board.all_values() {
            for house in ones(board.houses_lacking(value)) {
                Self::each_in_house(board, house, value, &mut found);
            }
        }
    }

    /// Calls `found` with each way of splitting the places of `value` in `house` into two nodes.
    fn each_in_house(
        board: &Board<'_, W>,
        house: usize,
        value: Value,
        found: &mut impl FnMut(Self),
    ) {
        let geometry = board.geometry();
        let places = board.places_in(house, value);
        let split_off = |part: Bits<W>| Self {
            from: BoardNode::new(part, value),
            to: BoardNode::new(places & !part, value),
            house: Some(house),
        };

        let Some(first) = places.first() else {
            return;
        };
        if places.len() == 2 {
            found(split_off(Bits::of(first)));
            return;
        }

        // More places split in two if another house holds some of them, and a third holds the rest.
        // Each part can then take part in a weak link, within that other house.
        let crossing = houses_with_only_some(geometry, places);
        let mut last_part = Bits::EMPTY;
        for other in ones(crossing) {
            let part = places & geometry.house(other);
            let rest = places & !part;
            let rest_shares_a_house = geometry.common_houses(rest) & crossing != 0;
            let was_found_from_other_side = rest == last_part;
            if part.len() > 1 && rest_shares_a_house && !was_found_from_other_side {
                found(split_off(part));
                last_part = part;
            }
        }
    }

    pub(super) const fn reversed(self) -> Self {
        Self {
            from: self.to,
            to: self.from,
            house: self.house,
        }
    }

    /// Gives a step the link's premise and parts, after the weak link that leads to it from `previous`.
    pub(super) fn add_to(
        &self,
        previous: Option<BoardNode<W>>,
        geometry: &Geometry<W>,
        reason: &mut Reason<'_>,
    ) {
        let Self { from, to, house } = *self;
        if let Some(previous) = previous {
            reason.link(Link::weak(previous.into(), from.into()));
        }
        reason.link(Link::strong(from.into(), to.into()));
        reason.cells(Part::Pattern, (from.cells | to.cells).cells());

        if let Some(house) = house {
            let house = geometry.name(house);
            reason.because((house, from.value));
            reason.houses(Part::Base, [house]);
        } else {
            reason.because(Bits::<W>::cell(from.first_cell));
        }
    }
}

/// The houses that hold some of `cells`, but not all.
fn houses_with_only_some<const W: usize>(geometry: &Geometry<W>, cells: Bits<W>) -> HouseMask {
    let mut with_any = 0;
    for cell in cells {
        with_any |= geometry.houses_of[cell];
    }
    with_any & !geometry.common_houses(cells)
}
