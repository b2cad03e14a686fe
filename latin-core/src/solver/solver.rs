//! The solver's settings, and the position that it starts from.

use alloc::borrow::Cow;
use core::fmt;

use super::{Narrator, Run, SolveError};
use crate::board::{Board, Rules};
use crate::budget::{Budget, Meter};
use crate::grid::{
    Alphabet, Candidate, Cell, Clues, Geometry, Grid, GridError, Position, ValueSet,
};
use crate::scale::Scale;
use crate::search::Search;
use crate::step::Candidates;

/// The longer form of a puzzle's verbs: choose a scale, a budget or a position, then ask.
///
/// ```
/// use latin_core::{Budget, Clues, Layout, Level, Scale, Solver, Technique};
///
/// let clues = Clues::new(Layout::builder(4).boxes(2, 2).build()?, "..3.4.2..41....2".parse()?)?;
/// let scale = Scale::builder("singles").level("easy", Technique::singles()).build()?;
/// let solver = Solver::new(&clues, &scale).budget(Budget::new(1_000_000));
/// assert_eq!(solver.grade()?.level(), Level::Easy);
/// assert!(clues.is_solved_by(&solver.solve()?));
/// # Ok::<(), Box<dyn std::error::Error>>(())
/// ```
#[derive(Clone)]
#[must_use]
pub struct Solver<'a> {
    pub(super) clues: &'a Clues,
    pub(super) scale: &'a Scale,
    pub(super) budget: Budget,
    pub(super) position: Option<&'a Position>,
    pub(super) trusts_marks: bool,
    pub(super) search: Option<&'a dyn Search>,
    pub(super) narrator: Option<&'a dyn Narrator>,
    pub(crate) alphabet: Alphabet,
    pub(super) stops_at_levels: bool,
    assumes_unique: bool,
}

impl<'a> Solver<'a> {
    /// A solver for `clues` that ranks techniques by `scale`.
    #[inline]
    pub fn new(clues: &'a Clues, scale: &'a Scale) -> Self {
        Self {
            clues,
            scale,
            budget: Budget::default(),
            position: None,
            trusts_marks: false,
            search: None,
            narrator: None,
            alphabet: Alphabet::Standard,
            stops_at_levels: false,
            assumes_unique: false,
        }
    }

    /// Ranks techniques by another scale.
    pub fn scale(self, scale: &'a Scale) -> Self {
        Self { scale, ..self }
    }

    /// Limits the work of each call, or lets it be cancelled.
    pub fn budget(self, budget: Budget) -> Self {
        Self { budget, ..self }
    }

    /// Starts from a player's entries. Their marks count only after [`trust_marks`](Self::trust_marks).
    ///
    /// A given always stands. An entry that differs from it is a [mistake](Self::mistakes), and a clash for the
    /// verbs that solve on from the position.
    ///
    /// # Errors
    /// The position is of another size.
    pub fn starting_from(self, position: &'a Position) -> Result<Self, GridError> {
        GridError::check_same_size(self.clues.size(), position.size())?;
        Ok(Self {
            position: Some(position),
            ..self
        })
    }

    /// Takes a cell that has pencil marks to have no other candidate.
    ///
    /// Where the givens leave several answers, hints then take the marks as further clues.
    pub fn trust_marks(self) -> Self {
        Self {
            trusts_marks: true,
            ..self
        }
    }

    /// Stops at the techniques of the scale's levels, which is much faster for a puzzle beyond them.
    pub fn levels_only(self) -> Self {
        Self {
            stops_at_levels: true,
            ..self
        }
    }

    /// Also tries the scale's techniques that rest on the answer being unique, once search has proved that it is.
    pub fn assume_unique(self) -> Self {
        Self {
            assumes_unique: true,
            ..self
        }
    }

    /// Searches with `search`, which must be made for this layout.
    #[inline]
    pub fn search_with(self, search: &'a dyn Search) -> Self {
        Self {
            search: Some(search),
            ..self
        }
    }

    /// Words steps and hints as `narrator` does.
    pub fn narrator(self, narrator: &'a dyn Narrator) -> Self {
        Self {
            narrator: Some(narrator),
            ..self
        }
    }

    /// Writes the values in steps and hints as `alphabet` does, such as the one that a puzzle was read in.
    pub fn alphabet(self, alphabet: Alphabet) -> Self {
        Self { alphabet, ..self }
    }

    /// The puzzle.
    pub const fn clues(&self) -> &'a Clues {
        self.clues
    }

    /// The candidates that the first step starts from.
    pub fn candidates(&self) -> Candidates {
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

    pub(crate) const fn ranking(&self) -> &'a Scale {
        self.scale
    }

    pub(crate) fn meter(&self) -> Meter {
        self.budget.meter()
    }

    /// The same settings, from the givens alone.
    pub(super) fn afresh(&self) -> Self {
        Self {
            position: None,
            ..self.clone()
        }
    }

    /// The values that trusted marks rule out.
    pub(super) fn unmarked(&self) -> impl Iterator<Item = (Cell, ValueSet)> {
        let marked = self
            .position
            .filter(|_| self.trusts_marks)
            .into_iter()
            .flat_map(Position::marked);
        marked.map(|(cell, marks)| (cell, self.clues.layout().values() - marks))
    }

    /// The givens with the player's entries.
    pub(super) fn entries(&self) -> Result<Cow<'a, Grid>, SolveError> {
        let givens = self.clues.givens();
        let Some(position) = self.position else {
            return Ok(Cow::Borrowed(givens));
        };
        let overwritten = givens.differences(position.entries());
        if !overwritten.is_empty() {
            return Err(SolveError::Clash(overwritten));
        }
        let mut entries = givens.clone();
        for (entry, written) in entries
            .as_mut_slice()
            .iter_mut()
            .zip(position.entries().as_slice())
        {
            *entry = entry.or(*written);
        }
        Ok(Cow::Owned(entries))
    }

    #[inline]
    pub(super) fn board<const W: usize>(
        &self,
        geometry: &'a Geometry<W>,
    ) -> Result<Board<'a, W>, SolveError> {
        let entries = self.entries()?;
        let board = Board::new(Rules::of(self.clues, geometry), &entries);
        let Some(mut board) = board.filter(|board| board.check_relations().is_ok()) else {
            return Err(SolveError::Clash(self.clues.clashes(&entries)));
        };
        for (cell, unmarked) in self.unmarked() {
            unmarked
                .iter()
                .for_each(|value| board.remove(Candidate::new(cell, value)));
        }
        Ok(board)
    }

    /// A solve at its start, with uniqueness proved if a technique may rest on it.
    #[inline]
    pub(crate) fn run<const W: usize>(
        &self,
        geometry: &'a Geometry<W>,
        meter: &mut Meter,
    ) -> Result<Run<'a, W>, SolveError> {
        let end = if self.stops_at_levels {
            self.scale.levels_end()
        } else {
            self.scale.rungs().len()
        };
        let rungs = &self.scale.rungs()[..end];
        let run = Run::new(self.board(geometry)?, rungs, self.assumes_unique);
        if rungs
            .iter()
            .any(|rung| rung.technique.assumes_unique() && run.tries(rung))
        {
            self.afresh().solve_on(meter)?;
        }
        Ok(run)
    }
}

impl fmt::Debug for Solver<'_> {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.debug_struct("Solver")
            .field("clues", self.clues)
            .field("scale", &self.scale.name())
            .finish_non_exhaustive()
    }
}
