//! A short search for a second answer, which proves that a clue is needed.
//!
//! The first answer keeps the clue, so any filling of the board that breaks the clue is a second.

use super::clue::DraftClue;
use crate::board::Board;
use crate::budget::{Halt, Meter};
use crate::grid::{Bits, Candidate, Grid, Relation};
use crate::scale::Toolkit;

/// A search that gives up after some guesses, so finding nothing proves nothing.
pub(super) struct SecondAnswer<'a> {
    first_answer: &'a Grid,
    /// What is run after each guess.
    toolkit: &'a Toolkit,
    meter: &'a mut Meter,
    guesses_left: usize,
}

impl<'a> SecondAnswer<'a> {
    pub(super) fn new(
        first_answer: &'a Grid,
        toolkit: &'a Toolkit,
        meter: &'a mut Meter,
        guesses: usize,
    ) -> Self {
        Self {
            first_answer,
            toolkit,
            meter,
            guesses_left: guesses,
        }
    }

    /// A way to fill `board` that breaks `clue`, if the search finds one.
    pub(super) fn find<'b, const W: usize>(
        mut self,
        board: &Board<'b, W>,
        clue: DraftClue,
    ) -> Result<Option<Board<'b, W>>, Halt> {
        match clue {
            DraftClue::Given(given) => self.fill_without(board, given),
            DraftClue::Relation(relation) => self.fill_against(board, relation),
        }
    }

    /// Tries to fill `board` with another value in the cell of `given`.
    fn fill_without<'b, const W: usize>(
        &mut self,
        board: &Board<'b, W>,
        given: Candidate,
    ) -> Result<Option<Board<'b, W>>, Halt> {
        if !board.is_open(given) {
            return Ok(None);
        }
        let mut without = *board;
        without.remove(given);
        self.fill(without)
    }

    /// Tries each value of the relation's first cell, with the second kept to values that break it.
    fn fill_against<'b, const W: usize>(
        &mut self,
        board: &Board<'b, W>,
        relation: Relation,
    ) -> Result<Option<Board<'b, W>>, Halt> {
        let (first, second) = relation.cells();
        for value in board.values(Bits::<W>::index(first)) {
            let mut broken = *board;
            broken.place_candidate(Candidate::new(first, value));
            for other in board.all_values() {
                if relation.allows(value, other) {
                    broken.remove(Candidate::new(second, other));
                }
            }

            // A filled cell loses no value, so what is left there may still keep the relation.
            let left = broken.values(Bits::<W>::index(second));
            let can_break = left.iter().any(|other| !relation.allows(value, other));
            if can_break && let Some(filled) = self.fill(broken)? {
                return Ok(Some(filled));
            }
        }
        Ok(None)
    }

    /// Tries to fill `board` by backtracking.
    fn fill<'b, const W: usize>(
        &mut self,
        mut board: Board<'b, W>,
    ) -> Result<Option<Board<'b, W>>, Halt> {
        while self.guesses_left > 0 {
            self.guesses_left -= 1;
            if !self.toolkit.settles(&mut board, self.meter)? {
                break;
            }
            let Some(index) = board.most_constrained_cell() else {
                return Ok(board.check_entries().is_ok().then_some(board));
            };

            // A second answer most often differs in few cells, so the first's value is the best
            // guess.
            let cell = Bits::<W>::cell(index);
            let values = board.values(index);
            let guess = match self.first_answer.get(cell) {
                Some(value) if values.contains(value) => Some(value),
                _ => values.first(),
            };
            let Some(value) = guess else {
                break;
            };

            let mut guessed = board;
            guessed.place(index, value);
            if let Some(filled) = self.fill(guessed)? {
                return Ok(Some(filled));
            }
            board.remove(Candidate::new(cell, value));
        }
        Ok(None)
    }
}
