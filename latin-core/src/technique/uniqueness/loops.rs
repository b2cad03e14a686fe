//! Unique rectangles and unique loops.
//!
//! Take a loop of cells that hold the values a and b in turn. If each house that it meets has one
//! of each, then swapping them gives a second answer. A rectangle is the loop of four cells.
//!
//! ```text
//!     a . . | b . .          b . . | a . .
//!     b . . | a . .    or    a . . | b . .
//! ```
//!
//! The search starts at each cell whose only candidates are a pair, and goes along a row and a
//! column in turn until it is back in the column of its start.

use core::ops::ControlFlow::Continue;
use core::ops::RangeInclusive;

use super::deadly::{Deadly, Extra, cells_under_further_rules};
use crate::board::Board;
use crate::grid::{Bits, HouseMask, ValueSet};
use crate::technique::findings::{Findings, Flow};

const RECTANGLE: RangeInclusive<usize> = 4..=4;
const LONG_LOOP: RangeInclusive<usize> = 6..=14;

pub(in crate::technique) fn rectangle<const W: usize>(
    board: &Board<'_, W>,
    findings: &mut Findings<'_>,
) -> Flow {
    find(board, &RECTANGLE, findings)
}

pub(in crate::technique) fn long_loop<const W: usize>(
    board: &Board<'_, W>,
    findings: &mut Findings<'_>,
) -> Flow {
    find(board, &LONG_LOOP, findings)
}

fn find<const W: usize>(
    board: &Board<'_, W>,
    lengths: &RangeInclusive<usize>,
    findings: &mut Findings<'_>,
) -> Flow {
    let mut usable = board.open() & !cells_under_further_rules(board);
    for start in board.cells_with(2) & usable {
        let pair = board.values(start);
        let (Some(low), Some(high)) = (pair.first(), pair.last()) else {
            continue;
        };
        // Only a rectangle may have lost one of the pair from a corner. Longer loops of that kind
        // would be too many to search.
        let with_the_pair = if *lengths == RECTANGLE {
            board.places(low) | board.places(high)
        } else {
            board.places(low) & board.places(high)
        };

        let search = LoopSearch {
            board,
            pair,
            start,
            usable: usable & with_the_pair,
            lengths,
        };
        let trail = Trail {
            cells: Bits::of(start),
            last: start,
            houses: [board.geometry().houses_of[start], 0],
        };
        search.extend(trail, findings)?;
        // Every loop through this cell has now been seen.
        usable &= !Bits::of(start);
    }
    Continue(())
}

/// A depth-first search for the loops through one cell.
struct LoopSearch<'a, const W: usize> {
    board: &'a Board<'a, W>,
    pair: ValueSet,
    start: usize,
    usable: Bits<W>,
    lengths: &'a RangeInclusive<usize>,
}

/// The part of a loop that has been found so far.
#[derive(Clone, Copy)]
struct Trail<const W: usize> {
    cells: Bits<W>,
    last: usize,
    /// The houses of the first, third and so on cells, and those of the cells between them. A swap
    /// keeps the rules if in the end these are the same.
    houses: [HouseMask; 2],
}

impl<const W: usize> LoopSearch<'_, W> {
    fn extend(&self, trail: Trail<W>, findings: &mut Findings<'_>) -> Flow {
        let geometry = self.board.geometry();
        findings.spend(geometry.size)?;
        if self.has_too_many_extras(trail.cells) {
            return Continue(());
        }

        let length = trail.cells.len();
        let last = Bits::<W>::cell(trail.last);
        let goes_along_a_row = length % 2 == 1;
        if !goes_along_a_row && last.column() == Bits::<W>::cell(self.start).column() {
            return self.close(trail, findings);
        }
        if length == *self.lengths.end() {
            return Continue(());
        }

        // Houses are numbered rows first, then columns.
        let line = if goes_along_a_row {
            last.row()
        } else {
            geometry.size + last.column()
        };
        let side = length % 2;
        for next in self.usable & geometry.house(line) & !trail.cells {
            // The cells of one side would hold the same value, so no two may share a house.
            if trail.houses[side] & geometry.houses_of[next] != 0 {
                continue;
            }
            let mut longer = trail;
            longer.cells |= Bits::of(next);
            longer.last = next;
            longer.houses[side] |= geometry.houses_of[next];
            self.extend(longer, findings)?;
        }
        Continue(())
    }

    /// Reports what follows from a whole loop, if it is deadly.
    fn close(&self, trail: Trail<W>, findings: &mut Findings<'_>) -> Flow {
        let swap_keeps_the_rules = trail.houses[0] == trail.houses[1];
        let is_deadly = swap_keeps_the_rules
            && self.lengths.contains(&trail.cells.len())
            && self.can_hold_pair(trail.cells);
        if !is_deadly {
            return Continue(());
        }
        let deadly = Deadly {
            board: self.board,
            cells: trail.cells,
            pair: Some(self.pair),
            extras: self.extras(trail.cells).collect(),
        };
        deadly.report(findings)
    }

    fn extras(&self, cells: Bits<W>) -> impl Iterator<Item = Extra> {
        let extra = |cell| Extra {
            cell,
            values: self.board.values(cell) - self.pair,
        };
        cells.map(extra).filter(|extra| !extra.values.is_empty())
    }

    /// No conclusion is drawn from more than two cells with extras, unless all have the same one.
    fn has_too_many_extras(&self, cells: Bits<W>) -> bool {
        let mut count = 0;
        let mut values = ValueSet::EMPTY;
        for extra in self.extras(cells) {
            count += 1;
            values |= extra.values;
        }
        count > 2 && values.has_several()
    }

    /// Whether the pair can still fill `cells` one way round.
    ///
    /// If not, the corners of a rectangle escape for some plainer reason. Each cell of a longer loop
    /// has both values, so that always passes.
    fn can_hold_pair(&self, cells: Bits<W>) -> bool {
        let beside_start = cells & self.board.geometry().peers[self.start];
        let on_its_diagonal = cells & !beside_start;
        for value in self.pair {
            for other in self.pair - value {
                if self.board.places(value).includes(on_its_diagonal)
                    && self.board.places(other).includes(beside_start)
                {
                    return true;
                }
            }
        }
        false
    }
}
