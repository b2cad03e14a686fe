//! Where a solve starts, and how many answers can be reached from there.

use alloc::borrow::Cow;

use super::{SolveError, Verdict};
use crate::board::{Board, Rules};
use crate::budget::{Halt, Meter};
use crate::grid::{Candidate, Cell, CellSet, Clues, Geometry, Grid, Position, ValueSet};
use crate::search::{self, Search};
use crate::step::Candidates;

/// A puzzle, with whatever a player has written in it.
#[derive(Clone, Copy)]
pub(crate) struct Start<'a> {
    pub(crate) clues: &'a Clues,
    pub(crate) position: Option<&'a Position>,
    pub(crate) trusts_marks: bool,
    /// A search that is faster than the general one, but knows nothing of pencil marks.
    pub(crate) search: Option<&'a dyn Search>,
}

impl<'a> Start<'a> {
    /// The same puzzle, without what the player has written.
    pub(crate) const fn of_givens(self) -> Self {
        Self {
            position: None,
            ..self
        }
    }

    /// Every cell's candidates. Where an entry differs from a given, the given stands.
    pub(crate) fn candidates(&self) -> Candidates {
        let mut candidates = Candidates::new(self.clues);
        if let Some(position) = self.position {
            for entry in position.entries().filled() {
                candidates.place(entry);
            }
        }
        for (cell, unmarked) in self.unmarked() {
            if candidates.entries().get(cell).is_none() {
                candidates.remove(cell, unmarked);
            }
        }
        candidates
    }

    /// The same candidates as a board, unless the clues or entries clash.
    #[inline]
    pub(super) fn board<const W: usize>(
        &self,
        geometry: &'a Geometry<W>,
    ) -> Result<Board<'a, W>, SolveError> {
        let entries = self.entries().map_err(SolveError::Clash)?;
        let mut board = match Board::new(Rules::of(self.clues, geometry), &entries) {
            Some(board) if board.check_entries().is_ok() => board,
            _ => return Err(self.fault_in(&entries)),
        };
        for (cell, unmarked) in self.unmarked() {
            for value in unmarked {
                board.remove(Candidate::new(cell, value));
            }
        }
        Ok(board)
    }

    /// What is wrong with `entries`, which break a rule. A constraint that nothing can meet does so with no clash.
    fn fault_in(&self, entries: &Grid) -> SolveError {
        let clashes = self.clues.clashes(entries);
        if clashes.is_empty() {
            SolveError::NoSolution
        } else {
            SolveError::Clash(clashes)
        }
    }

    /// Each cell that has trusted marks, with the values that they rule out.
    pub(crate) fn unmarked(&self) -> impl Iterator<Item = (Cell, ValueSet)> {
        let all_values = self.clues.layout().values();
        let trusted = if self.trusts_marks {
            self.position
        } else {
            None
        };
        let marked = trusted.into_iter().flat_map(Position::marked);
        marked.map(move |(cell, marks)| (cell, all_values - marks))
    }

    /// The givens with the player's entries, or else the cells in which an entry differs from a given.
    fn entries(&self) -> Result<Cow<'a, Grid>, CellSet> {
        let givens = self.clues.givens();
        let Some(position) = self.position else {
            return Ok(Cow::Borrowed(givens));
        };
        let overwritten = givens.differences(position.entries());
        if !overwritten.is_empty() {
            return Err(overwritten);
        }

        let mut entries = givens.clone();
        let written = position.entries().as_slice();
        for (entry, &written) in entries.as_mut_slice().iter_mut().zip(written) {
            *entry = entry.or(written);
        }
        Ok(Cow::Owned(entries))
    }

    /// The one answer, by exhaustive search.
    #[inline]
    pub(crate) fn answer(&self, meter: &mut Meter) -> Result<Grid, SolveError> {
        self.verdict(meter)?.into_answer()
    }

    pub(crate) fn verdict(&self, meter: &mut Meter) -> Result<Verdict, Halt> {
        let mut answers = [None, None];
        self.count(2, &mut answers, meter)?;
        match answers {
            [Some(first), Some(second)] => Ok(Verdict::Multiple(first.differences(&second))),
            [Some(answer), None] => Ok(Verdict::Unique(answer)),
            [None, _] => Ok(self.why_no_answer()),
        }
    }

    fn why_no_answer(&self) -> Verdict {
        let clashes = match self.entries() {
            Ok(entries) => self.clues.clashes(&entries),
            Err(overwritten) => overwritten,
        };
        if clashes.is_empty() {
            Verdict::NoSolution
        } else {
            Verdict::Clash(clashes)
        }
    }

    /// The number of answers, or `limit` if there are more. The first of them are put in `answers`.
    #[inline]
    pub(crate) fn count(
        &self,
        limit: u64,
        answers: &mut [Option<Grid>],
        meter: &mut Meter,
    ) -> Result<u64, Halt> {
        if let (Some(search), None) = (self.search, self.position) {
            return search.count(self.clues.givens(), limit, answers, meter);
        }
        // An entry over a given is a clash, which the candidates don't show since they keep the given.
        let Ok(entries) = self.entries() else {
            return Ok(0);
        };
        if let Some(search) = self.search
            && self.unmarked().next().is_none()
        {
            return search.count(&entries, limit, answers, meter);
        }
        let candidates = self.candidates();
        let values_of = |cell| candidates.values(cell);
        search::count(self.clues, values_of, limit, answers, meter)
    }
}
