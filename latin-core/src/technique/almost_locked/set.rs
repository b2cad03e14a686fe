//! One almost locked set, and the search for all of them.

use alloc::vec;
use alloc::vec::Vec;
use core::ops::ControlFlow::{self, Continue};

use crate::board::Board;
use crate::grid::{Bits, Candidate, CellSet, MAX_SIZE, Value, ValueSet, ones};
use crate::step::{Part, Reason};
use crate::technique::findings::Findings;
use crate::technique::words;

/// Every set of a 9x9 grid fits. On larger grids, larger sets are too many to search or to follow.
const MAX_CELLS: usize = 8;

/// Cells of one house with one value to spare.
pub(super) struct Set<const W: usize> {
    cells: Bits<W>,
    /// The number of cells.
    pub(super) size: usize,
    pub(super) values: ValueSet,
    /// For each of the values, the cells outside the set that lose it if the set holds it.
    losers: [Bits<W>; MAX_SIZE],
}

/// Some cells of a house, on the way to being a set.
struct Partial<const W: usize> {
    cells: Bits<W>,
    values: ValueSet,
    /// The house's open cells that come after all of `cells`.
    later: Bits<W>,
}

impl<const W: usize> Set<W> {
    /// Every set on the board, smallest first.
    pub(super) fn all(
        board: &Board<'_, W>,
        findings: &mut Findings<'_>,
    ) -> ControlFlow<(), Vec<Self>> {
        let geometry = board.geometry();
        let mut sets = Vec::new();
        for house in ones(geometry.houses) {
            let open = board.open_in(house);
            // All the open cells of a house are locked, and not almost locked.
            let most_cells = MAX_CELLS.min(open.len().saturating_sub(1));
            // A set that lies in two houses is listed for the first.
            let is_first_house = |cells| ones(geometry.common_houses(cells)).next() == Some(house);

            let mut waiting = vec![Partial {
                cells: Bits::EMPTY,
                values: ValueSet::EMPTY,
                later: open,
            }];
            while let Some(partial) = waiting.pop() {
                findings.spend(geometry.size)?;
                let mut later = partial.later;
                while let Some(cell) = later.next() {
                    let cells = partial.cells | Bits::of(cell);
                    let values = partial.values | board.values(cell);
                    if values.len() == cells.len() + 1 && is_first_house(cells) {
                        sets.push(Self::new(board, cells, values));
                    }
                    let can_grow = cells.len() < most_cells && values.len() <= most_cells + 1;
                    if can_grow {
                        waiting.push(Partial {
                            cells,
                            values,
                            later,
                        });
                    }
                }
            }
        }
        sets.sort_by_key(|set| set.size);
        Continue(sets)
    }

    fn new(board: &Board<'_, W>, cells: Bits<W>, values: ValueSet) -> Self {
        let mut losers = [Bits::EMPTY; MAX_SIZE];
        for value in values {
            losers[value.index()] = board.places_seeing(board.places(value) & cells, value);
        }
        Self {
            cells,
            size: cells.len(),
            values,
            losers,
        }
    }

    /// The shared values that at most one of the two sets can hold.
    pub(super) fn restricted_commons(&self, other: &Self, board: &Board<'_, W>) -> ValueSet {
        let mut commons = ValueSet::EMPTY;
        for value in self.values & other.values {
            if self.losers[value.index()].includes(other.cells & board.places(value)) {
                commons |= value;
            }
        }
        commons
    }

    /// The candidates that are false if this set holds all of `values`.
    pub(super) fn excluded_by_holding(&self, values: ValueSet) -> impl Iterator<Item = Candidate> {
        let of_value = |value: Value| self.losers[value.index()].holding(value);
        values.iter().flat_map(of_value)
    }

    /// The candidates, other than of `except`, that are false whichever set holds their value.
    pub(super) fn excluded_by_either(
        &self,
        other: &Self,
        except: ValueSet,
    ) -> impl Iterator<Item = Candidate> {
        let shared = (self.values & other.values) - except;
        shared.iter().flat_map(|value| {
            let losers = self.losers[value.index()] & other.losers[value.index()];
            losers.holding(value)
        })
    }

    /// Brings the set into an explanation, under the letter `name`.
    pub(super) fn introduce(&self, name: &'static str, part: Part, reason: &mut Reason<'_>) {
        let cells = CellSet::from(self.cells);
        reason.rests_on(part, cells);
        reason.tell(match self.size {
            1 => words::set_of_one(name, cells, self.values),
            _ => words::set(name, cells, self.values),
        });
    }

    /// The cells of the set that can hold `value`.
    pub(super) fn places(&self, board: &Board<'_, W>, value: Value) -> Bits<W> {
        self.cells & board.places(value)
    }
}

/// Says that `value` is in one of `holders`, and which cells lose it by that. It says nothing if none does.
pub(super) fn conclude_held<const W: usize>(
    board: &Board<'_, W>,
    value: Value,
    holders: Bits<W>,
    reason: &mut Reason<'_>,
) {
    let targets = CellSet::from(board.places_seeing(holders, value));
    if !targets.is_empty() {
        let holders = CellSet::from(holders);
        reason.tell(words::one_holds(holders, value));
        reason.conclude(words::sees_all(targets, holders, value));
    }
}
