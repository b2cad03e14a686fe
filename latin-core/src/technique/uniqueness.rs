//! Unique rectangles, unique loops and the bivalue universal grave.
//!
//! Each finds a deadly pattern: candidates that, on their own, could be filled in two ways or none. A puzzle
//! with one answer must escape it by one of the pattern's extra candidates, and the four types of conclusion
//! that follow are the same for all three.

use alloc::vec::Vec;
use core::ops::ControlFlow::Continue;
use core::ops::RangeInclusive;

use super::findings::{Findings, Flow};
use crate::board::Board;
use crate::grid::{Bits, Candidate, CellSet, HouseMask, Value, ValueSet, ones};
use crate::step::{Part, Reason};

const LONGEST_LOOP: usize = 14;

pub(super) fn rectangle<const W: usize>(board: &Board<'_, W>, findings: &mut Findings<'_>) -> Flow {
    loops(board, &(4..=4), findings)
}

pub(super) fn long_loop<const W: usize>(board: &Board<'_, W>, findings: &mut Findings<'_>) -> Flow {
    loops(board, &(6..=LONGEST_LOOP), findings)
}

fn loops<const W: usize>(
    board: &Board<'_, W>,
    lengths: &RangeInclusive<usize>,
    findings: &mut Findings<'_>,
) -> Flow {
    let mut free = board.open() & !related(board);
    for start in board.cells_with(2) & free {
        let pair = board.values(start);
        let [a, b] = [pair.first(), pair.last()]
            .map(|value| value.map_or(Bits::EMPTY, |value| board.places(value)));
        // Only a rectangle may have lost one of the pair from a corner: longer loops would be too many.
        let cells = free & if *lengths.end() == 4 { a | b } else { a & b };
        let search = Loop {
            board,
            pair,
            start,
            cells,
            lengths,
        };
        search.extend(
            start,
            Bits::of(start),
            [board.geometry().houses_of[start], 0],
            findings,
        )?;
        // Every loop through this cell has now been seen.
        free &= !Bits::of(start);
    }
    Continue(())
}

/// The cells in which a swap of values could break a relation.
fn related<const W: usize>(board: &Board<'_, W>) -> Bits<W> {
    let ends = board
        .rules
        .relations
        .iter()
        .flat_map(|relation| <[_; 2]>::from(relation.cells()));
    ends.map(Bits::<W>::index).collect()
}

/// A search for loops that go along a row and a column in turn.
struct Loop<'a, const W: usize> {
    board: &'a Board<'a, W>,
    pair: ValueSet,
    start: usize,
    cells: Bits<W>,
    lengths: &'a RangeInclusive<usize>,
}

impl<const W: usize> Loop<'_, W> {
    /// Whether the pair can still fill `path`. If not, the corners of a rectangle escape for some plainer reason.
    fn can_hold_pair(&self, path: Bits<W>) -> bool {
        let peers = self.board.geometry().peers[self.start];
        let (beside, opposite) = (path & peers, path & !peers);
        let fit = |cells: Bits<W>, values: ValueSet| {
            values
                .iter()
                .all(|it| self.board.places(it).includes(cells))
        };
        self.pair
            .iter()
            .any(|value| fit(opposite, value.into()) && fit(beside, self.pair - value))
    }

    /// `houses` holds those of the path's even cells and those of its odd ones. A swap must keep them the same.
    fn extend(
        &self,
        last: usize,
        path: Bits<W>,
        houses: [HouseMask; 2],
        findings: &mut Findings<'_>,
    ) -> Flow {
        let geometry = self.board.geometry();
        findings.spend(geometry.size)?;
        let extras = path
            .map(|cell| (cell, self.board.values(cell) - self.pair))
            .filter(|(_, extra)| !extra.is_empty());
        let all_extras = extras
            .clone()
            .fold(ValueSet::EMPTY, |all, (_, extra)| all | extra);
        if extras.clone().count() > 2 && all_extras.has_several() {
            return Continue(());
        }
        let (length, at) = (path.len(), Bits::<W>::cell(last));
        if length % 2 == 0 && at.column() == Bits::<W>::cell(self.start).column() {
            if houses[0] != houses[1]
                || !self.lengths.contains(&length)
                || !self.can_hold_pair(path)
            {
                return Continue(());
            }
            let deadly = Deadly {
                board: self.board,
                cells: path,
                pair: Some(self.pair),
                extras: extras.collect(),
            };
            return deadly.escape(findings);
        }
        let line = if length % 2 == 1 {
            at.row()
        } else {
            geometry.size + at.column()
        };
        for next in
            (self.cells & geometry.house(line) & !path).filter(|_| length < *self.lengths.end())
        {
            let mut houses = houses;
            if houses[length % 2] & geometry.houses_of[next] == 0 {
                houses[length % 2] |= geometry.houses_of[next];
                self.extend(next, path | Bits::of(next), houses, findings)?;
            }
        }
        Continue(())
    }
}

pub(super) fn grave<const W: usize>(board: &Board<'_, W>, findings: &mut Findings<'_>) -> Flow {
    let geometry = board.geometry();
    findings.spend(4 * geometry.area())?;
    let crowded = |cell: usize, value: Value| {
        ones(geometry.houses_of[cell])
            .all(|house| (board.places(value) & geometry.house(house)).len() > 2)
    };
    let mut rest = *board;
    let mut extras = Vec::new();
    for cell in board.open() & !board.cells_with(2) {
        let extra: ValueSet = board
            .values(cell)
            .iter()
            .filter(|&value| crowded(cell, value))
            .collect();
        if (board.values(cell) - extra).len() != 2 {
            return Continue(());
        }
        extra
            .iter()
            .for_each(|value| rest.remove(Candidate::new(Bits::<W>::cell(cell), value)));
        extras.push((cell, extra));
    }
    let paired = |value| {
        ones(board.wanting(value))
            .all(|house| (rest.places(value) & geometry.house(house)).len() == 2)
    };
    if !board.all_values().iter().all(paired) || !(related(board) & board.open()).is_empty() {
        return Continue(());
    }
    Deadly {
        board,
        cells: board.open(),
        pair: None,
        extras,
    }
    .escape(findings)
}

/// A deadly pattern, and the extra candidates of which one must be true.
struct Deadly<'a, const W: usize> {
    board: &'a Board<'a, W>,
    cells: Bits<W>,
    /// The values of a rectangle or loop.
    pair: Option<ValueSet>,
    extras: Vec<(usize, ValueSet)>,
}

impl<const W: usize> Deadly<'_, W> {
    fn escape(&self, findings: &mut Findings<'_>) -> Flow {
        let (board, geometry) = (self.board, self.board.geometry());
        let (roof, values) = (self.roof(), self.extra_values());
        if let [(cell, extra)] = self.extras[..] {
            let at = Bits::<W>::cell(cell);
            let conclude = |reason: &mut Reason<'_>| {
                self.explain(reason)
                    .say("So {0} is {1:or} (type 1).")
                    .with(at)
                    .with(extra);
            };
            return match extra.single().filter(|_| self.pair.is_none()) {
                Some(value) => findings.place(Candidate::new(at, value), conclude),
                None => findings.remove(
                    (board.values(cell) - extra)
                        .iter()
                        .map(|value| Candidate::new(at, value)),
                    conclude,
                ),
            };
        }
        if let Some(value) = values.single() {
            findings.remove(
                (board.places(value) & geometry.common_peers(roof)).holding(value),
                |reason| {
                    let words =
                        "So {0:or} is {1}, and a cell that sees them all can't be (type 2).";
                    self.explain(reason)
                        .say(words)
                        .with(CellSet::from(roof))
                        .with(value);
                },
            )?;
        }
        for house in ones(geometry.common_houses(roof)).filter(|_| !roof.is_empty()) {
            self.confined_value(house, findings)?;
            if values.has_several() {
                self.subset(
                    house,
                    board.open() & geometry.house(house) & !roof,
                    Bits::EMPTY,
                    values,
                    findings,
                )?;
            }
        }
        Continue(())
    }

    /// Type 4: of two cells with extras, one must take a certain other value, so the other takes an extra.
    fn confined_value(&self, house: usize, findings: &mut Findings<'_>) -> Flow {
        let (board, roof) = (self.board, self.roof());
        if self.extras.len() != 2 {
            return Continue(());
        }
        for value in board.all_values() - self.extra_values() {
            let places = board.places(value) & board.geometry().house(house);
            if places.is_empty() || !roof.includes(places) {
                continue;
            }
            let removals = self.extras.iter().flat_map(|&(cell, extra)| {
                (board.values(cell) - extra - value)
                    .iter()
                    .map(move |lost| Candidate::new(Bits::<W>::cell(cell), lost))
            });
            findings.remove(removals, |reason| {
                let house = board.geometry().name(house);
                let words =
                    "In {0}, {1} can only go in {2:or}, so the other of them must escape (type 4).";
                self.explain(reason)
                    .because((house, value))
                    .houses(Part::Base, [house]);
                reason
                    .say(words)
                    .with(house)
                    .with(value)
                    .with(CellSet::from(roof));
            })?;
        }
        Continue(())
    }

    /// Type 3: the extras act as one cell, which with `chosen` cells of the house uses up `values`.
    fn subset(
        &self,
        house: usize,
        mut rest: Bits<W>,
        chosen: Bits<W>,
        values: ValueSet,
        findings: &mut Findings<'_>,
    ) -> Flow {
        let board = self.board;
        let others = board.open() & board.geometry().house(house) & !self.roof() & !chosen;
        findings.spend(board.geometry().size)?;
        if values.len() == chosen.len() + 1 {
            let removals = values.iter().flat_map(|value| {
                let holders = board.places(value) & (chosen | self.roof());
                (board.places(value) & board.geometry().common_peers(holders)).holding(value)
            });
            return findings.remove(removals, |reason| {
                let words = "So {0:or} is {1:or}. With {2}, that uses up {3} in {4}, and no cell that sees all \
                    the places of one of them can take it (type 3).";
                let house = board.geometry().name(house);
                self.explain(reason).rests_on(Part::Counterpart, chosen.cells()).houses(Part::Cover, [house]);
                let clause = reason.say(words).with(CellSet::from(self.roof())).with(self.extra_values());
                clause.with(CellSet::from(chosen)).with(values).with(house);
            });
        }
        while let Some(cell) = rest.next() {
            let values = values | board.values(cell);
            if values.len() <= (chosen | others).len() {
                self.subset(house, rest, chosen | Bits::of(cell), values, findings)?;
            }
        }
        Continue(())
    }

    fn explain<'r, 's>(&self, reason: &'r mut Reason<'s>) -> &'r mut Reason<'s> {
        reason.0.assumes_unique = true;
        reason
            .rests_on(Part::Pattern, self.cells.cells())
            .cells(Part::Fin, self.roof().cells());
        if let Some(pair) = self.pair {
            let words =
                "If {0} held only {1}, the two could swap, and the puzzle would have two answers.";
            reason.say(words).with(CellSet::from(self.cells)).with(pair);
        } else {
            let words = "But for {0} in {1}, every empty cell would have two candidates and every value two \
                places in each house. Such a grid has two answers or none.";
            reason
                .say(words)
                .with(self.extra_values())
                .with(CellSet::from(self.roof()));
        }
        reason
    }

    fn roof(&self) -> Bits<W> {
        self.extras.iter().map(|&(cell, _)| cell).collect()
    }

    fn extra_values(&self) -> ValueSet {
        self.extras
            .iter()
            .fold(ValueSet::EMPTY, |all, &(_, extra)| all | extra)
    }
}

#[cfg(test)]
mod tests {
    use alloc::format;

    use crate::testing::{Case, boxed, cells, latin, with_diagonals};
    use crate::{Part, SolveError, Technique};

    const RECTANGLE: &Technique = &Technique::UNIQUE_RECTANGLE;

    /// A 4x4 grid in which every cell has two candidates, and every value two places in each line.
    const GRAVE: &str = "r1c1,r2c4,r3c3,r4c2=12 r1c2,r2c1,r3c4,r4c3=23 \
    r1c3,r2c2,r3c1,r4c4=34 r1c4,r2c3,r3c2,r4c1=14";

    fn grave_with(facts: &str) -> Case {
        Case::new(&latin(4), &format!("{GRAVE} {facts}"))
    }

    #[test]
    fn in_type_1_the_only_corner_with_extras_loses_the_pair() {
        let case = Case::sudoku("r12c1,r1c4=12 r2c4=1234");
        case.assert_finds(RECTANGLE, &[(4, "r2c4-12")]);
        case.assert_misses(&Technique::UNIQUE_LOOP);

        let step = &case.checked_steps(RECTANGLE)[0];
        assert_eq!(step.cells(Part::Pattern), cells("r12c14"));
        assert_eq!(step.cells(Part::Fin), cells("r2c4"));
    }

    #[test]
    fn a_corner_may_have_lost_one_of_the_pair() {
        Case::sudoku("r12c1,r1c4=12 r2c4=134").assert_finds(RECTANGLE, &[(4, "r2c4-1")]);
    }

    #[test]
    fn corners_that_the_pair_can_no_longer_fill_are_not_deadly() {
        Case::sudoku("r12c1=12 r12c4=13").assert_misses(RECTANGLE);
    }

    #[test]
    fn in_type_2_the_one_extra_value_leaves_what_sees_all_its_corners() {
        let case = Case::sudoku("r12c1=12 r12c4=123");
        case.assert_finds(RECTANGLE, &[(4, "r3456789c4,r123c56-3")]);
        Case::sudoku("r12c1=12 r1c4=123 r2c4=124").assert_misses(RECTANGLE);
    }

    #[test]
    fn type_2_allows_three_corners_with_the_extra_value() {
        let case = Case::sudoku("r1c1=12 r2c1,r12c4=123");
        case.assert_finds(RECTANGLE, &[(4, "r2c56-3")]);
    }

    #[test]
    fn in_type_3_the_extras_join_a_naked_subset() {
        let pair = Case::sudoku("r12c1=12 r1c4=123 r2c4=124 r5c4=34");
        pair.assert_finds(RECTANGLE, &[(5, "r346789c4-34")]);
        let triple = Case::sudoku("r12c1=12 r1c4=123 r2c4=124 r5c4=35 r9c4=45");
        triple.assert_finds(RECTANGLE, &[(6, "r34678c4-345")]);
        Case::sudoku("r12c1=12 r1c4=123 r2c4=124 r5c4=35").assert_misses(RECTANGLE);
    }

    #[test]
    fn in_type_4_one_of_the_pair_is_confined_to_the_corners_so_they_lose_the_other() {
        let case = Case::sudoku("r12c1=12 r1c4=123 r2c4=124 1@c4=r12c4");
        case.assert_finds(RECTANGLE, &[(5, "r12c4-2")]);
        Case::sudoku("r12c1=12 r1c4=123 r2c4=124 1@c4=r125c4").assert_misses(RECTANGLE);
    }

    #[test]
    fn a_rectangle_is_not_deadly_if_a_swap_would_change_a_house() {
        let spread_out = "r15c1,r1c4=12 r5c4=1234";
        Case::sudoku(spread_out).assert_misses(RECTANGLE);
        Case::new(&latin(9), spread_out).assert_finds(RECTANGLE, &[(4, "r5c4-12")]);

        let diagonals = with_diagonals(&boxed(3, 3));
        Case::new(&diagonals, "r12c1,r1c4=12 r2c4=1234").assert_misses(RECTANGLE);
    }

    #[test]
    fn a_pattern_is_not_deadly_if_a_swap_could_break_a_relation() {
        Case::sudoku("r12c1,r1c4=12 r2c4=1234 r2c4~r2c5").assert_misses(RECTANGLE);
        grave_with("r1c1=123 r4c3~r4c4").assert_misses(&Technique::BUG);
    }

    #[test]
    fn a_unique_loop_has_two_cells_in_each_of_its_houses() {
        let case = Case::sudoku("r13c1,r12c4,r2c7=12 r3c7=123");
        case.assert_finds(&Technique::UNIQUE_LOOP, &[(6, "r3c7-12")]);
        Case::sudoku("r15c1,r12c4,r2c7=12 r5c7=123").assert_misses(&Technique::UNIQUE_LOOP);
    }

    #[test]
    fn every_cell_of_a_unique_loop_has_both_of_the_pair() {
        Case::sudoku("r13c1,r12c4,r2c7=12 r3c7=13").assert_misses(&Technique::UNIQUE_LOOP);
    }

    #[test]
    fn the_only_extra_candidate_of_a_grave_is_placed() {
        grave_with("r1c1=123").assert_finds(&Technique::BUG, &[(16, "r1c1=3")]);
    }

    #[test]
    fn two_extras_of_one_value_in_a_grave_clear_what_sees_both() {
        grave_with("r1c1,r2c4=123").assert_finds(&Technique::BUG, &[(16, "r2c1-3")]);
    }

    #[test]
    fn a_grave_needs_two_places_for_every_value_in_every_house() {
        grave_with("r1c1=123 r4c4=13").assert_misses(&Technique::BUG);
        grave_with("r1c1=123 r1c2=24").assert_misses(&Technique::BUG);
    }

    #[test]
    fn deadly_patterns_are_refused_in_a_puzzle_with_several_answers() {
        let case = Case::new(&latin(4), "r12c1,r1c4=12");
        for technique in [RECTANGLE, &Technique::UNIQUE_LOOP, &Technique::BUG] {
            let found = case.solver().find(technique);
            assert!(
                matches!(found, Err(SolveError::Multiple(_))),
                "{technique:?}"
            );
        }
    }
}
