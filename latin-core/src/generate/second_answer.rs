//! A short search for a second answer, which proves that a clue is needed.
//!
//! The first answer keeps the clue, so any filling of the board that breaks the clue is a second.

use super::clue::DraftClue;
use crate::board::Board;
use crate::budget::{Halt, Meter};
use crate::grid::{Bits, Candidate, Grid, Relation};
use crate::solver::Toolkit;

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

    /// Whether the search finds a way to fill `board` that breaks `clue`.
    pub(super) fn finds<const W: usize>(
        mut self,
        board: &Board<'_, W>,
        clue: DraftClue,
    ) -> Result<bool, Halt> {
        match clue {
            DraftClue::Given(given) => self.fills_without(board, given),
            DraftClue::Relation(relation) => self.fills_against(board, relation),
        }
    }

    /// Tries to fill `board` with another value in the cell of `given`.
    fn fills_without<const W: usize>(
        &mut self,
        board: &Board<'_, W>,
        given: Candidate,
    ) -> Result<bool, Halt> {
        if !board.is_open(given) {
            return Ok(false);
        }
        let mut without = *board;
        without.remove(given);
        self.fills(without)
    }

    /// Tries each value of the relation's first cell, with the second kept to values that break it.
    fn fills_against<const W: usize>(
        &mut self,
        board: &Board<'_, W>,
        relation: Relation,
    ) -> Result<bool, Halt> {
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
            if can_break && self.fills(broken)? {
                return Ok(true);
            }
        }
        Ok(false)
    }

    /// Tries to fill `board` by backtracking.
    fn fills<const W: usize>(&mut self, mut board: Board<'_, W>) -> Result<bool, Halt> {
        while self.guesses_left > 0 {
            self.guesses_left -= 1;
            if !self.toolkit.settles(&mut board, self.meter)? {
                break;
            }
            let Some(index) = board.most_constrained_cell() else {
                return Ok(board.check_entries().is_ok());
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
            if self.fills(guessed)? {
                return Ok(true);
            }
            board.remove(Candidate::new(cell, value));
        }
        Ok(false)
    }
}
