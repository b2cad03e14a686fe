//! What follows from a deadly pattern: one of its extra candidates is true.
//!
//! The cells that have extras are the roof. The field numbers the conclusions:
//!
//! | Type | When | So |
//! |---|---|---|
//! | 1 | The roof is one cell | It takes one of its extras |
//! | 2 | All extras are the same value | A cell that sees the whole roof loses that value |
//! | 3 | The roof lies in one house | The extras act as one cell of a naked subset there |
//! | 4 | Two roof cells are a value's only places in a house | One takes that, the other an extra |

use alloc::vec::Vec;
use core::ops::ControlFlow::Continue;

use crate::board::Board;
use crate::grid::{Bits, Candidate, CellSet, Value, ValueSet, ones};
use crate::message::Clause;
use crate::step::{Part, Reason};
use crate::technique::findings::{Findings, Flow};
use crate::technique::words;

/// The cells in which a swap of values could break a relation or a constraint, so that no pattern is deadly.
pub(super) fn cells_under_further_rules<const W: usize>(board: &Board<'_, W>) -> Bits<W> {
    let mut cells = Bits::EMPTY;
    for relation in board.rules.relations {
        let (first, second) = relation.cells();
        cells |= Bits::of(Bits::<W>::index(first)) | Bits::of(Bits::<W>::index(second));
    }
    for constraint in board.rules.constraints {
        cells |= constraint.cells().into();
    }
    cells
}

/// The candidates of one cell that are not part of the pattern.
#[derive(Clone, Copy)]
pub(super) struct Extra {
    pub(super) cell: usize,
    pub(super) values: ValueSet,
}

/// A deadly pattern, and the extra candidates of which one must be true.
pub(super) struct Deadly<'a, const W: usize> {
    pub(super) board: &'a Board<'a, W>,
    pub(super) cells: Bits<W>,
    /// The values of a rectangle or loop. A grave has none.
    pub(super) pair: Option<ValueSet>,
    pub(super) extras: Vec<Extra>,
}

/// Cells of a house outside the roof, and the values that they and the extras have between them.
#[derive(Clone, Copy)]
struct Subset<const W: usize> {
    house: usize,
    cells: Bits<W>,
    values: ValueSet,
}

impl<const W: usize> Deadly<'_, W> {
    /// Reports each conclusion that removes something.
    pub(super) fn report(&self, findings: &mut Findings<'_>) -> Flow {
        match self.extras[..] {
            // With no way out, the position is wrong already.
            [] => return Continue(()),
            [extra] => return self.type_1(extra, findings),
            _ => {}
        }
        let values = self.extra_values();
        if let Some(value) = values.single() {
            self.type_2(value, findings)?;
        }
        for house in ones(self.board.geometry().common_houses(self.roof())) {
            self.type_4(house, findings)?;
            if values.has_several() {
                let cells = Bits::EMPTY;
                let subset = Subset {
                    house,
                    cells,
                    values,
                };
                self.type_3(subset, self.beside_roof(house), findings)?;
            }
        }
        Continue(())
    }

    fn type_1(&self, extra: Extra, findings: &mut Findings<'_>) -> Flow {
        let cell = Bits::<W>::cell(extra.cell);
        let explain = |reason: &mut Reason<'_>| {
            self.explain_pattern(reason);
            reason.tell(words::type_1(cell, extra.values));
        };
        // By custom a grave places its one extra, where a rectangle removes its pair.
        let is_grave = self.pair.is_none();
        if is_grave && let Some(value) = extra.values.single() {
            return findings.place(Candidate::new(cell, value), explain);
        }
        findings.remove(self.all_but(extra.cell, extra.values), explain)
    }

    fn type_2(&self, value: Value, findings: &mut Findings<'_>) -> Flow {
        let roof = self.roof();
        let targets = self.board.places_seeing(roof, value);
        findings.remove(targets.holding(value), |reason| {
            self.explain_pattern(reason);
            let roof = CellSet::from(roof);
            reason.tell(words::type_2(roof, value));
            reason.conclude(words::sees_all(CellSet::from(targets), roof, value));
        })
    }

    /// Adds `later` cells to `subset` until it is a naked subset, with the extras as its last cell.
    fn type_3(&self, subset: Subset<W>, mut later: Bits<W>, findings: &mut Findings<'_>) -> Flow {
        let board = self.board;
        findings.spend(board.geometry().size)?;
        if subset.values.len() == subset.cells.len() + 1 {
            let removals = subset.values.iter().flat_map(|value| {
                let holders = board.places(value) & (subset.cells | self.roof());
                board.places_seeing(holders, value).holding(value)
            });
            return findings.remove(removals, |reason| self.explain_type_3(subset, reason));
        }

        // A subset of every cell beside the roof would leave none to remove from.
        let most_values = self.beside_roof(subset.house).len();
        while let Some(cell) = later.next() {
            let larger = Subset {
                cells: subset.cells | Bits::of(cell),
                values: subset.values | board.values(cell),
                ..subset
            };
            if larger.values.len() <= most_values {
                self.type_3(larger, later, findings)?;
            }
        }
        Continue(())
    }

    fn explain_type_3(&self, subset: Subset<W>, reason: &mut Reason<'_>) {
        let house = self.board.geometry().name(subset.house);
        let cells = CellSet::from(subset.cells);

        self.explain_pattern(reason);
        reason.rests_on(Part::Counterpart, cells);
        reason.houses(Part::Cover, [house]);
        let (roof, extras) = (CellSet::from(self.roof()), self.extra_values());
        reason.tell(words::type_3(roof, extras, cells, subset.values, house));

        // The subset accounts for what its own house loses. Any other cell has to see all of a value's places.
        for value in subset.values {
            let holders = self.board.places(value) & (subset.cells | self.roof());
            let outside =
                self.board.places_seeing(holders, value) & !self.board.open_in(subset.house);
            if !outside.is_empty() {
                let holders = CellSet::from(holders);
                reason.tell(words::one_holds(holders, value));
                reason.tell(words::sees_all(CellSet::from(outside), holders, value));
            }
        }
    }

    fn type_4(&self, house: usize, findings: &mut Findings<'_>) -> Flow {
        let [first, second] = self.extras[..] else {
            return Continue(());
        };
        let roof = self.roof();
        for value in self.board.all_values() - self.extra_values() {
            let places = self.board.places_in(house, value);
            let is_confined_to_roof = !places.is_empty() && roof.includes(places);
            if !is_confined_to_roof {
                continue;
            }

            let removals = self
                .all_but(first.cell, first.values | value)
                .chain(self.all_but(second.cell, second.values | value));
            findings.remove(removals, |reason| {
                let house = self.board.geometry().name(house);
                self.explain_pattern(reason);
                reason.because((house, value));
                reason.houses(Part::Base, [house]);
                reason.tell(words::places(house, value, CellSet::from(roof)));
                reason.tell(Self::type_4_clause(value, first, second));
            })?;
        }
        Continue(())
    }

    fn type_4_clause(value: Value, first: Extra, second: Extra) -> Clause {
        if first.values == second.values {
            return words::type_4(value, first.values);
        }
        let [first_cell, second_cell] = [first.cell, second.cell].map(Bits::<W>::cell);
        words::type_4_apart(value, first_cell, first.values, second_cell, second.values)
    }

    /// A phrase for each extra value, with the cells in which it is extra.
    fn extras_by_value(&self) -> Vec<Clause> {
        let mut phrases = Vec::new();
        for value in self.extra_values() {
            let holders = self.extras.iter().filter(|it| it.values.contains(value));
            let cells: Bits<W> = holders.map(|extra| extra.cell).collect();
            phrases.push(words::extra(value, CellSet::from(cells)));
        }
        phrases
    }

    fn explain_pattern(&self, reason: &mut Reason<'_>) {
        let cells = CellSet::from(self.cells);
        let roof = CellSet::from(self.roof());

        reason.assume_unique();
        reason.rests_on(Part::Pattern, cells);
        reason.cells(Part::Fin, roof);
        reason.tell(match self.pair {
            Some(pair) => words::deadly(cells, pair),
            None => words::grave(self.extras_by_value()),
        });
    }

    /// The candidates of `cell` other than `kept`.
    fn all_but(&self, cell: usize, kept: ValueSet) -> impl Iterator<Item = Candidate> {
        let candidates = self.board.candidates_of(cell);
        candidates.filter(move |candidate| !kept.contains(candidate.value()))
    }

    fn roof(&self) -> Bits<W> {
        self.extras.iter().map(|extra| extra.cell).collect()
    }

    /// The open cells of `house` that are not in the roof.
    fn beside_roof(&self, house: usize) -> Bits<W> {
        self.board.open_in(house) & !self.roof()
    }

    fn extra_values(&self) -> ValueSet {
        let mut values = ValueSet::EMPTY;
        for extra in &self.extras {
            values |= extra.values;
        }
        values
    }
}
