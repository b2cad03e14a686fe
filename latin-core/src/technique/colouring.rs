//! Simple colouring.

use alloc::vec::Vec;
use core::ops::ControlFlow::Continue;

use super::findings::{Findings, Flow};
use crate::board::Board;
use crate::grid::{Bits, CellSet, House, Value, ones};
use crate::step::{Part, Reason};

/// Places of one value, joined by houses that have just two. All of one colour are true, and none of the other.
struct Cluster<const W: usize> {
    value: Value,
    colours: [Bits<W>; 2],
    houses: Vec<House>,
}

pub(super) fn find<const W: usize>(board: &Board<'_, W>, findings: &mut Findings<'_>) -> Flow {
    findings.spend(8 * board.geometry().area())?;
    for value in board.all_values() {
        let mut uncoloured = board.places(value);
        while let Some(start) = uncoloured.first() {
            let cluster = Cluster::grow(board, value, start);
            uncoloured &= !(cluster.colours[0] | cluster.colours[1]);
            if cluster.houses.len() > 1 {
                cluster.report(board, findings)?;
            }
        }
    }
    Continue(())
}

impl<const W: usize> Cluster<W> {
    fn grow(board: &Board<'_, W>, value: Value, start: usize) -> Self {
        let geometry = board.geometry();
        let mut cluster = Self {
            value,
            colours: [Bits::of(start), Bits::EMPTY],
            houses: Vec::new(),
        };
        let mut waiting = Bits::<W>::of(start);
        while let Some(cell) = waiting.next() {
            let opposite = usize::from(cluster.colours[0].has(cell));
            for house in ones(geometry.houses_of[cell]) {
                let other = board.places(value) & geometry.house(house) & !Bits::of(cell);
                if other.len() == 1 && !(cluster.colours[0] | cluster.colours[1]).includes(other) {
                    cluster.colours[opposite] |= other;
                    cluster.houses.push(geometry.name(house));
                    waiting |= other;
                }
            }
        }
        cluster
    }

    fn report(&self, board: &Board<'_, W>, findings: &mut Findings<'_>) -> Flow {
        let peers = &board.geometry().peers;
        let seen = self
            .colours
            .map(|colour| colour.fold(Bits::EMPTY, |seen, cell| seen | peers[cell]));
        for colour in self.colours {
            let clash = colour.into_iter().find_map(|cell| {
                Some(Bits::<W>::of(cell) | Bits::of((peers[cell] & colour).first()?))
            });
            if let Some(clash) = clash {
                return findings.remove(colour.holding(self.value), |reason| {
                    self.explain(reason);
                    let words =
                        "{0} have the same colour and see each other, so that colour is the false one.";
                    reason.say(words).with(CellSet::from(clash));
                });
            }
        }
        findings.remove(
            (board.places(self.value) & seen[0] & seen[1]).holding(self.value),
            |reason| {
                self.explain(reason);
                reason
                    .say("A cell that sees both colours can't be {0}.")
                    .with(self.value);
            },
        )
    }

    fn explain(&self, reason: &mut Reason<'_>) {
        let mut houses = self.houses.clone();
        houses.sort_unstable();
        for &house in &houses {
            reason.because((house, self.value));
        }
        let [first, second] = self.colours.map(CellSet::from);
        reason
            .cells(Part::Pattern, first)
            .cells(Part::Counterpart, second)
            .houses(Part::Base, houses.clone());
        let words = "{0} has two places in each of {1}. Give the two opposite colours: {2} {2:gets|get} one, \
            {3} the other. Every cell of one colour is {0}, and none of the other.";
        reason
            .say(words)
            .with(self.value)
            .with(houses)
            .with(first)
            .with(second);
    }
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
