//! The solver: its settings, and then its verbs.
//!
//! More verbs stand with what they return: `practice` in `practice.rs`, `verify` in `verify.rs`,
//! a setter's in `setter`, `effort` in
//! `measure/effort.rs`, `features` in `measure/features.rs`, and `panels` in `illustrate/panels.rs`.

use alloc::vec::Vec;
use core::fmt;

use super::settings::Settings;
use super::start::Start;
use super::{
    Grade, Hint, Narrator, Scratchpad, SolveError, Steps, Verdict, Walkthrough, grade, hint, level,
    next_steps, walkthrough,
};
use crate::budget::{Budget, Halt, Meter};
use crate::grid::{Alphabet, CellSet, Clues, Grid, GridError, Position};
use crate::scale::{Level, Scale};
use crate::search::Search;
use crate::step::{Candidates, Step};
use crate::technique::Technique;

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
    settings: Settings<'a>,
}

/// # Settings
impl<'a> Solver<'a> {
    /// A solver for `clues` that ranks techniques by `scale`.
    #[inline]
    pub fn new(clues: &'a Clues, scale: &'a Scale) -> Self {
        let start = Start {
            clues,
            position: None,
            trusts_marks: false,
            search: None,
        };
        let settings = Settings {
            start,
            scale,
            budget: Budget::default(),
            alphabet: Alphabet::Standard,
            narrator: None,
            stops_at_levels: false,
            assumes_unique: false,
        };
        Self { settings }
    }

    /// Ranks techniques by another scale.
    pub fn scale(mut self, scale: &'a Scale) -> Self {
        self.settings.scale = scale;
        self
    }

    /// Limits the work of each call, or lets it be cancelled.
    pub fn budget(mut self, budget: Budget) -> Self {
        self.settings.budget = budget;
        self
    }

    /// Starts from a player's entries. Their marks count only after [`trust_marks`](Self::trust_marks).
    ///
    /// A given always stands. An entry that differs from it is a [mistake](Self::mistakes), and a
    /// clash for the verbs that solve on from the position.
    ///
    /// # Errors
    /// The position is of another size.
    pub fn starting_from(mut self, position: &'a Position) -> Result<Self, GridError> {
        GridError::check_same_size(self.clues().size(), position.size())?;
        self.settings.start.position = Some(position);
        Ok(self)
    }

    /// Takes a cell that has pencil marks to have no other candidate.
    ///
    /// Where the givens leave several answers, hints then take the marks as further clues.
    pub fn trust_marks(mut self) -> Self {
        self.settings.start.trusts_marks = true;
        self
    }

    /// Stops at the techniques of the scale's levels, which is much faster for a puzzle beyond them.
    pub fn levels_only(mut self) -> Self {
        self.settings.stops_at_levels = true;
        self
    }

    /// Also tries the scale's techniques that rest on the answer being unique, once search has
    /// proved that it is.
    pub fn assume_unique(mut self) -> Self {
        self.settings.assumes_unique = true;
        self
    }

    /// Searches with `search`, which must be made for this layout and these rules.
    #[inline]
    pub fn search_with(mut self, search: &'a dyn Search) -> Self {
        self.settings.start.search = Some(search);
        self
    }

    /// Words steps and hints as `narrator` does.
    pub fn narrator(mut self, narrator: &'a dyn Narrator) -> Self {
        self.settings.narrator = Some(narrator);
        self
    }

    /// Writes the values in steps and hints as `alphabet` does, such as the one that a puzzle was
    /// read in.
    pub fn alphabet(mut self, alphabet: Alphabet) -> Self {
        self.settings.alphabet = alphabet;
        self
    }

    /// The puzzle.
    pub const fn clues(&self) -> &'a Clues {
        self.settings.start.clues
    }

    /// The scale by which it ranks techniques.
    #[doc(hidden)]
    pub const fn scale_in_use(&self) -> &'a Scale {
        self.settings.scale
    }

    /// The candidates that the first step starts from.
    pub fn candidates(&self) -> Candidates {
        self.settings.start.candidates()
    }

    #[inline]
    pub(crate) const fn settings(&self) -> &Settings<'a> {
        &self.settings
    }

    /// A fresh meter for one call.
    #[inline]
    pub(crate) fn meter(&self) -> Meter {
        self.settings.budget.meter()
    }
}

/// # Answers, by exhaustive search
impl Solver<'_> {
    /// Tells whether there is one answer, several or none.
    ///
    /// # Errors
    /// The work was cut short.
    pub fn check(&self) -> Result<Verdict, Halt> {
        self.settings.start.verdict(&mut self.meter())
    }

    /// The one answer.
    ///
    /// # Errors
    /// The clues clash, there is no answer or there are several, or the work was cut short.
    pub fn solve(&self) -> Result<Grid, SolveError> {
        self.solve_on(&mut self.meter())
    }

    /// As [`solve`](Self::solve), as a part of the work that `meter` counts.
    #[inline]
    pub(crate) fn solve_on(&self, meter: &mut Meter) -> Result<Grid, SolveError> {
        self.settings.start.answer(meter)
    }

    /// The number of answers, or `limit` if there are more.
    ///
    /// # Errors
    /// The work was cut short.
    #[inline]
    pub fn count_solutions(&self, limit: u64) -> Result<u64, Halt> {
        self.count_solutions_on(limit, &mut self.meter())
    }

    /// As [`count_solutions`](Self::count_solutions), as a part of the work that `meter` counts.
    #[doc(hidden)]
    #[inline]
    pub fn count_solutions_on(&self, limit: u64, meter: &mut Meter) -> Result<u64, Halt> {
        self.settings.start.count(limit, &mut [], meter)
    }
}

/// # Solving by techniques
impl<'a> Solver<'a> {
    /// The level that the [grade](Self::grade) has. It counts no steps, which makes it several times as fast.
    ///
    /// # Errors
    /// The puzzle does not have one answer, or the work was cut short.
    pub fn level(&self) -> Result<Level, SolveError> {
        self.level_on(&mut self.meter())
    }

    /// As [`level`](Self::level), as a part of the work that `meter` counts.
    pub(crate) fn level_on(&self, meter: &mut Meter) -> Result<Level, SolveError> {
        level::level(&self.settings, meter)
    }

    /// The level, the hardest technique and a count of each. It builds no step.
    ///
    /// If the budget runs out on a puzzle that is known to be beyond the levels, the grade is not
    /// [complete](Grade::is_complete).
    ///
    /// # Errors
    /// The puzzle does not have one answer, or the work was cut short before the level was known.
    pub fn grade(&self) -> Result<Grade, SolveError> {
        self.grade_on(&mut self.meter())
    }

    /// As [`grade`](Self::grade), as a part of the work that `meter` counts.
    pub(crate) fn grade_on(&self, meter: &mut Meter) -> Result<Grade, SolveError> {
        grade::grade(&self.settings, meter)
    }

    /// Every step of the solve. A puzzle with no answer ends in a contradiction, and one with several
    /// is stuck where the levels' techniques end.
    ///
    /// # Errors
    /// The clues clash, or a technique needs a unique answer and there is none.
    pub fn steps(&self) -> Result<Steps<'a>, SolveError> {
        Steps::new(&self.settings)
    }

    /// The solve without the removals that it turned out not to need.
    ///
    /// # Errors
    /// As for [`steps`](Self::steps).
    pub fn walkthrough(&self) -> Result<Walkthrough, SolveError> {
        self.walkthrough_on(&mut self.meter())
    }

    /// As [`walkthrough`](Self::walkthrough), as a part of the work that `meter` counts.
    #[doc(hidden)]
    pub fn walkthrough_on(&self, meter: &mut Meter) -> Result<Walkthrough, SolveError> {
        walkthrough::walkthrough(&self.settings, meter)
    }

    /// Every instance of `technique` in the starting position.
    ///
    /// Of chains, sets and trials it lists the shortest for each candidate that they can remove.
    ///
    /// # Errors
    /// The clues clash or leave a cell or value no room, the technique needs a unique answer and
    /// there is none, or the work was cut short.
    pub fn find(&self, technique: &Technique) -> Result<Vec<Step>, SolveError> {
        self.scratchpad()?.find(technique, &mut self.meter())
    }

    /// The starting position, for a solve that the caller steers.
    ///
    /// # Errors
    /// The clues clash.
    pub fn scratchpad(&self) -> Result<Scratchpad<'a>, SolveError> {
        Scratchpad::new(&self.settings)
    }
}

/// # Help for a player
impl Solver<'_> {
    /// The cells with a wrong entry, or with trusted marks that lack the right value.
    ///
    /// # Errors
    /// The puzzle itself does not have one answer, or the work was cut short.
    pub fn mistakes(&self) -> Result<CellSet, SolveError> {
        hint::mistakes(self.settings.start, &mut self.meter())
    }

    /// Mistakes first; else the [steps that the next placement needs](Self::next_steps).
    ///
    /// # Errors
    /// The puzzle itself does not have one answer, or the search for it was cut short or the work
    /// cancelled.
    pub fn hint(&self) -> Result<Hint, SolveError> {
        hint::hint(&self.settings, &mut self.meter())
    }

    /// The steps of a hint, without the search for mistakes. None if no technique fills a cell.
    ///
    /// They are the easiest steps, less those that the placement does not need. Where trials are
    /// needed, those are chosen that reach a placement in the fewest moves, as far as a short search
    /// within the budget can tell.
    ///
    /// # Errors
    /// As for [`steps`](Self::steps), or the work was cut short.
    pub fn next_steps(&self) -> Result<Vec<Step>, SolveError> {
        self.next_steps_on(&mut self.meter())
    }

    /// As [`next_steps`](Self::next_steps), as a part of the work that `meter` counts.
    #[doc(hidden)]
    pub fn next_steps_on(&self, meter: &mut Meter) -> Result<Vec<Step>, SolveError> {
        next_steps::next_steps(&self.settings, meter)
    }
}

impl fmt::Debug for Solver<'_> {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.debug_struct("Solver")
            .field("clues", self.clues())
            .field("scale", &self.settings.scale.name())
            .finish_non_exhaustive()
    }
}
