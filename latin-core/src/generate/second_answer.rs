//! A short search for a second answer, which proves that a clue is needed.

use super::clue::Clue;
use crate::board::Board;
use crate::budget::{Halt, Meter};
use crate::grid::{Bits, Candidate, Grid};
use crate::solver::Toolkit;

/// A search that gives up after some guesses, so finding nothing proves nothing.
pub(super) struct SecondAnswer<'a> {
    answer: &'a Grid,
    toolkit: &'a Toolkit,
    meter: &'a mut Meter,
    guesses: usize,
}

impl<'a> SecondAnswer<'a> {
    pub(super) fn new(
        answer: &'a Grid,
        toolkit: &'a Toolkit,
        meter: &'a mut Meter,
        guesses: usize,
    ) -> Self {
        Self {
            answer,
            toolkit,
            meter,
            guesses,
        }
    }

    /// Whether a way to fill `board` that breaks `clue` turns up.
    pub(super) fn turns_up<const W: usize>(
        mut self,
        board: &Board<'_, W>,
        clue: Clue,
    ) -> Result<bool, Halt> {
        let relation = match clue {
            Clue::Relation(relation) => relation,
            Clue::Given(given) => {
                let mut without = *board;
                without.remove(given);
                return Ok(board.is_open(given) && self.fills(without)?);
            }
        };
        let (first, second) = relation.cells();
        for value in board.values(Bits::<W>::index(first)) {
            let mut broken = *board;
            broken.place_candidate(Candidate::new(first, value));
            for other in board.all_values() {
                if relation.allows(value, other) {
                    broken.remove(Candidate::new(second, other));
                }
            }
            let can_break = broken
                .values(Bits::<W>::index(second))
                .iter()
                .any(|it| !relation.allows(value, it));
            if can_break && self.fills(broken)? {
                return Ok(true);
            }
        }
        Ok(false)
    }

    /// Guesses the first answer's values where it can, since a second answer most often differs in few cells.
    fn fills<const W: usize>(&mut self, mut board: Board<'_, W>) -> Result<bool, Halt> {
        while self.guesses > 0 {
            self.guesses -= 1;
            if !self.toolkit.settles(&mut board, self.meter)? {
                break;
            }
            let Some(cell) = board.most_constrained_cell() else {
                return Ok(board.check_relations().is_ok());
            };
            let (values, at) = (board.values(cell), Bits::<W>::cell(cell));
            let Some(value) = self
                .answer
                .get(at)
                .filter(|&it| values.contains(it))
                .or(values.first())
            else {
                break;
            };
            let mut guessed = board;
            guessed.place(cell, value);
            if self.fills(guessed)? {
                return Ok(true);
            }
            board.remove(Candidate::new(at, value));
        }
        Ok(false)
    }
}
