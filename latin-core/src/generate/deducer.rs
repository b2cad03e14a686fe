//! Running a carver's techniques on the boards that `halving` builds, to see if they reach a clue.

use alloc::vec::Vec;

use super::clue::{DraftClue, Orbit};
use super::draft::Draft;
use super::second_answer::SecondAnswer;
use crate::board::{Board, Rules};
use crate::budget::{Halt, Meter};
use crate::grid::{Candidate, Relation};
use crate::scale::Toolkit;
use crate::technique::Focus;

/// The first search for a second answer may make one guess for this many cells of the grid.
const CELLS_PER_GUESS_AT_FIRST: usize = 2;

/// The second search, which stands before the costliest test, may make this many for each cell.
const GUESSES_PER_CELL_AT_LAST: usize = 3;

/// The later trials of a solve rest on the earlier, so there is little hope for them once this many have failed.
const MOST_MISSES_IN_REPLAY: usize = 20;

pub(super) struct Deducer<'a, const W: usize> {
    /// The rules without any relation, which is what the boards are stored under.
    bare_rules: Rules<'a, W>,
    /// The relations of the board being worked on. A board can only borrow its relations, and this
    /// list keeps changing, so the two are joined just while techniques run.
    relations: Vec<Relation>,
    /// What trials removed, in order, in the last test that it took a whole sweep to pass. The next
    /// test's board is much the same, so most of these can be refuted there too.
    last_refuted: Vec<Candidate>,
}

impl<'a, const W: usize> Deducer<'a, W> {
    pub(super) fn new(draft: &Draft<'a, W>) -> Self {
        Self {
            bare_rules: Rules {
                relations: &[],
                ..Rules::of(draft.full, draft.geometry)
            },
            relations: Vec::with_capacity(draft.full.relations().len()),
            last_refuted: Vec::new(),
        }
    }

    /// Forgets the relations that were added, and gives a board with nothing but what the constraints tell.
    #[inline]
    pub(super) fn start_afresh(
        &mut self,
        draft: &Draft<'a, W>,
        meter: &mut Meter,
    ) -> Result<Board<'a, W>, Halt> {
        self.relations.clear();
        let mut board = Board::empty(self.bare_rules);
        if !self.bare_rules.constraints.is_empty() {
            self.propagate(draft, &draft.settings.cheap, &mut board, None, meter)?;
        }
        Ok(board)
    }

    #[inline]
    pub(super) const fn relation_count(&self) -> usize {
        self.relations.len()
    }

    /// Forgets all but the first `count` relations that were added.
    #[inline]
    pub(super) fn truncate_relations(&mut self, count: usize) {
        self.relations.truncate(count);
    }

    /// Puts what is kept of `orbits` on `board`, and runs the cheap techniques if any of it is new.
    pub(super) fn add_kept(
        &mut self,
        draft: &Draft<'a, W>,
        board: &mut Board<'a, W>,
        orbits: &[Orbit],
        meter: &mut Meter,
    ) -> Result<(), Halt> {
        let open_before = board.open();
        let relations_before = self.relations.len();
        for &orbit in orbits {
            if !draft.is_kept(orbit) {
                continue;
            }
            for number in orbit.members() {
                match draft.clue(number) {
                    DraftClue::Given(given) => board.place_candidate(given),
                    DraftClue::Relation(relation) => self.relations.push(relation),
                }
            }
        }

        if board.open() != open_before || self.relations.len() != relations_before {
            self.propagate(draft, &draft.settings.cheap, board, None, meter)?;
        }
        Ok(())
    }

    /// Whether the level's techniques lead from `board` to `orbit`, where the cheap ones have not.
    pub(super) fn leads_to(
        &mut self,
        draft: &Draft<'a, W>,
        board: &mut Board<'a, W>,
        orbit: Orbit,
        meter: &mut Meter,
    ) -> Result<bool, Halt> {
        let settings = draft.settings;
        let has_only_cheap_techniques = settings.toolkit.len() == settings.cheap.len();
        if has_only_cheap_techniques {
            return Ok(false);
        }

        // With the orbit there is one answer. So a second answer breaks the orbit, and no sound
        // technique can lead to it.
        if let Some(search) = settings.search
            && search.count(&board.to_grid(), 2, &mut [], meter)? > 1
        {
            return Ok(false);
        }

        if settings.toolkit.has_trials() {
            self.leads_by_trials(draft, board, orbit, meter)
        } else {
            self.propagate(draft, &settings.toolkit, board, Some(orbit), meter)
        }
    }

    /// As [`leads_to`](Self::leads_to), for a toolkit with trials.
    ///
    /// A sweep that tries every candidate is costly, so three cheaper tests get the chance to
    /// settle the question first.
    fn leads_by_trials(
        &mut self,
        draft: &Draft<'a, W>,
        board: &Board<'a, W>,
        orbit: Orbit,
        meter: &mut Meter,
    ) -> Result<bool, Halt> {
        let settings = draft.settings;
        let area = draft.geometry.area();
        let mut board = board.with_rules(self.rules());
        let mut refuted = Vec::new();
        let is_reached = |board: &Board<'_, W>| draft.is_implied(orbit, board);
        let finds_second_answer = |board: &Board<'_, W>, guesses: usize, meter: &mut Meter| {
            let search = SecondAnswer::new(draft.full.givens(), &settings.cheap, meter, guesses);
            Ok::<_, Halt>(search.find(board, draft.clue(orbit.clue))?.is_some())
        };

        // 1. A short search for a second answer, which would show that the orbit is needed.
        if finds_second_answer(&board, area / CELLS_PER_GUESS_AT_FIRST, meter)? {
            return Ok(false);
        }

        // 2. Only the trials that worked last time, which may show that it is spare.
        let replay = Focus {
            only: Some(&self.last_refuted),
            most_misses: Some(MOST_MISSES_IN_REPLAY),
            ..draft.focus()
        };
        let toolkit = &settings.up_to_trial;
        if toolkit.propagate_noting(&mut board, replay, meter, Some(&mut refuted), is_reached)? {
            return Ok(true);
        }

        // 3. A longer search, among the candidates that those trials left.
        if finds_second_answer(&board, area * GUESSES_PER_CELL_AT_LAST, meter)? {
            return Ok(false);
        }

        // 4. Every technique, with trials of every candidate.
        let sweep = draft.focus();
        let toolkit = &settings.toolkit;
        if toolkit.propagate_noting(&mut board, sweep, meter, Some(&mut refuted), is_reached)? {
            self.last_refuted = refuted;
            return Ok(true);
        }
        Ok(false)
    }

    /// Works on `board` until it implies `goal`, or without a goal until it is full.
    ///
    /// False if the techniques get stuck before that.
    fn propagate(
        &self,
        draft: &Draft<'a, W>,
        toolkit: &Toolkit,
        board: &mut Board<'a, W>,
        goal: Option<Orbit>,
        meter: &mut Meter,
    ) -> Result<bool, Halt> {
        let is_reached = |board: &Board<'_, W>| match goal {
            Some(orbit) => draft.is_implied(orbit, board),
            None => board.is_full(),
        };
        // With no relation to join to it, the board need not be copied.
        if self.relations.is_empty() {
            return toolkit.propagate(board, draft.focus(), meter, is_reached);
        }

        let mut with_relations = board.with_rules(self.rules());
        let outcome = toolkit.propagate(&mut with_relations, draft.focus(), meter, is_reached);
        *board = with_relations.with_rules(self.bare_rules);
        outcome
    }

    /// The rules with the relations that were added.
    #[inline]
    fn rules(&self) -> Rules<'_, W> {
        Rules {
            relations: &self.relations,
            ..self.bare_rules
        }
    }
}
