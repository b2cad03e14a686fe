//! Simple colouring.
//!
//! Where a house has two places for a value, one is true and the other false, so they get opposite
//! colours. That spreads from house to house, and then all the cells of one colour hold the value
//! and none of the other. Two conclusions follow:
//!
//! - A colour wrap: if two cells of one colour see each other, that colour is the false one.
//! - A colour trap: a cell that sees both colours can't hold the value.

use alloc::vec::Vec;
use core::ops::ControlFlow::Continue;

use super::findings::{Findings, Flow};
use super::words;
use crate::board::Board;
use crate::grid::{Bits, CellSet, Geometry, House, Value, ones};
use crate::step::{Part, Reason};

/// Places of one value, joined by houses that have just two.
struct Cluster<const W: usize> {
    value: Value,
    colours: [Bits<W>; 2],
    /// The houses through which the colours spread.
    houses: Vec<House>,
}

pub(super) fn find<const W: usize>(board: &Board<'_, W>, findings: &mut Findings<'_>) -> Flow {
    findings.spend(8 * board.geometry().area())?;
    for value in board.all_values() {
        let mut uncoloured = board.places(value);
        while let Some(start) = uncoloured.first() {
            let cluster = Cluster::grow(board, value, start);
            uncoloured &= !cluster.cells();
            // What one house alone shows is pointing or claiming.
            if cluster.houses.len() > 1 {
                cluster.report(board, findings)?;
            }
        }
    }
    Continue(())
}

impl<const W: usize> Cluster<W> {
    /// Colours every place of `value` that `start` is joined to.
    fn grow(board: &Board<'_, W>, value: Value, start: usize) -> Self {
        let geometry = board.geometry();
        let mut cluster = Self {
            value,
            colours: [Bits::of(start), Bits::EMPTY],
            houses: Vec::new(),
        };
        let mut waiting = Bits::<W>::of(start);
        while let Some(cell) = waiting.next() {
            let opposite_colour = usize::from(cluster.colours[0].has(cell));
            for house in ones(geometry.houses_of[cell]) {
                let other_places = board.places_in(house, value) & !Bits::of(cell);
                if other_places.len() == 1 && !cluster.cells().includes(other_places) {
                    cluster.colours[opposite_colour] |= other_places;
                    cluster.houses.push(geometry.name(house));
                    waiting |= other_places;
                }
            }
        }
        cluster
    }

    fn cells(&self) -> Bits<W> {
        self.colours[0] | self.colours[1]
    }

    fn report(&self, board: &Board<'_, W>, findings: &mut Findings<'_>) -> Flow {
        let geometry = board.geometry();
        for colour in self.colours {
            if let Some(pair) = pair_of_peers(geometry, colour) {
                return findings.remove(colour.holding(self.value), |reason| {
                    self.explain_colours(reason);
                    reason.tell(words::colour_wrap(CellSet::from(pair)));
                });
            }
        }

        let [sees_first, sees_second] = self.colours.map(|colour| peers_of_any(geometry, colour));
        let trapped = board.places(self.value) & sees_first & sees_second;
        findings.remove(trapped.holding(self.value), |reason| {
            self.explain_colours(reason);
            reason.conclude(words::colour_trap(CellSet::from(trapped), self.value));
        })
    }

    fn explain_colours(&self, reason: &mut Reason<'_>) {
        let mut houses = self.houses.clone();
        houses.sort_unstable();
        let [first, second] = self.colours.map(CellSet::from);

        for &house in &houses {
            reason.because((house, self.value));
        }
        reason.cells(Part::Pattern, first);
        reason.cells(Part::Counterpart, second);
        reason.houses(Part::Base, houses.iter().copied());
        reason.tell(words::colours(houses, self.value, first, second));
    }
}

/// The first two of `cells` that see each other.
fn pair_of_peers<const W: usize>(geometry: &Geometry<W>, cells: Bits<W>) -> Option<Bits<W>> {
    for cell in cells {
        if let Some(peer) = (geometry.peers[cell] & cells).first() {
            return Some(Bits::of(cell) | Bits::of(peer));
        }
    }
    None
}

/// The cells that see at least one of `cells`.
fn peers_of_any<const W: usize>(geometry: &Geometry<W>, cells: Bits<W>) -> Bits<W> {
    let mut peers = Bits::EMPTY;
    for cell in cells {
        peers |= geometry.peers[cell];
    }
    peers
}

#[cfg(test)]
mod tests {
    use crate::Technique;
    use crate::testing::Case;

    #[test]
    fn a_cell_that_sees_both_colours_loses_the_value() {
        let case = Case::sudoku("1@r1=r1c15 1@c5=r15c5 1@r5=r5c25");
        case.assert_finds(&Technique::SIMPLE_COLOURING, &[(3, "r46c1,r23c2-1")]);
    }

    #[test]
    fn a_colour_that_sees_itself_is_false() {
        let case = Case::sudoku("1@r1=r1c15 1@c5=r15c5 1@r5=r5c25 1@c2=r25c2");
        case.assert_finds(&Technique::SIMPLE_COLOURING, &[(4, "r1c1,r5c5,r2c2-1")]);
    }

    #[test]
    fn a_house_with_three_places_passes_on_no_colour() {
        let case = Case::sudoku("1@r1=r1c15 1@c5=r159c5 1@r5=r5c25");
        case.assert_misses(&Technique::SIMPLE_COLOURING);
    }

    #[test]
    fn one_house_alone_is_not_coloured() {
        Case::sudoku("1@r1=r1c12").assert_misses(&Technique::SIMPLE_COLOURING);
    }
}
