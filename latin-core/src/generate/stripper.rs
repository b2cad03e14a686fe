//! Removing clues one at a time, without solving from scratch each time.
//!
//! A clue is spare if the level's techniques lead from the other clues back to it. The solve can
//! then go on as it did with the clue, so the puzzle is still finished, and its answer still unique.
//!
//! Each test needs a board with every kept clue but one. Clues are tested in order, by divide and
//! conquer: what the second half gives is worked out once for all the tests of the first, and then
//! what is kept of the first once for all those of the second.
//!
//! ```text
//!   test A B C D      on a board with none of them
//!     add C D           test A B:   add B, test A;   add A if it was kept, test B
//!     add kept A B      test C D:   add D, test C;   add C if it was kept, test D
//! ```
//!
//! So each of `n` clues is placed about log `n` times, and not `n` times. A clue that the board
//! already implies is dropped at once. Under a symmetry the unit is an orbit: a clue and its image.
//!
//! One pass is enough where a further clue never hurts. Where it can, as under limits on trials,
//! `stepwise_pass` then tests each clue by a whole solve until none is dropped.

use alloc::vec::Vec;

use bitvec::vec::BitVec;
use rand::seq::SliceRandom;
use rand_core::Rng;

use super::Carver;
use super::clue::{Clue, Orbit, is_implied};
use super::second_answer::SecondAnswer;
use crate::board::{Board, Rules};
use crate::budget::{Halt, Meter};
use crate::grid::{Candidate, Cell, Clues, Relation};
use crate::solver::{Stepper, Toolkit};
use crate::technique::{Focus, Stop};

pub(super) struct Stripper<'a, const W: usize> {
    carver: &'a Carver,
    full: &'a Clues,
    rules: Rules<'a, W>,
    rng: &'a mut dyn Rng,
    meter: &'a mut Meter,
    /// The givens row by row, then the relations.
    clues: Vec<Clue>,
    kept: BitVec,
    /// The clues without which there are several answers. That stays so as others are dropped.
    needed_for_uniqueness: BitVec,
    givens_kept: usize,
    /// The relations of the board being worked on.
    in_force: Vec<Relation>,
    /// What trials removed in the last whole sweep that passed a test, in order. Most of it serves the next test too.
    refuted: Vec<Candidate>,
    /// Whether the easier techniques are known to fail.
    is_hard_enough: bool,
}

impl<'a, const W: usize> Stripper<'a, W> {
    /// None unless `full` is a full grid that keeps the rules.
    pub(super) fn new(
        carver: &'a Carver,
        full: &'a Clues,
        rules: Rules<'a, W>,
        rng: &'a mut dyn Rng,
        meter: &'a mut Meter,
    ) -> Option<Self> {
        let board = Board::new(rules, full.givens())?;
        if !board.is_full() || board.check_relations().is_err() {
            return None;
        }
        let givens = rules.geometry.area();
        let mut clues = Vec::with_capacity(givens + full.relations().len());
        for given in full.givens().filled() {
            clues.push(Clue::Given(given));
        }
        clues.extend(full.relations().iter().copied().map(Clue::Relation));
        Some(Self {
            carver,
            full,
            rules: Rules {
                relations: &[],
                ..rules
            },
            rng,
            meter,
            kept: BitVec::repeat(true, clues.len()),
            needed_for_uniqueness: BitVec::new(),
            clues,
            givens_kept: givens,
            in_force: Vec::with_capacity(full.relations().len()),
            refuted: Vec::new(),
            is_hard_enough: carver.target.start == 0,
        })
    }

    /// The puzzle that is left, unless it is too easy.
    pub(super) fn strip(mut self) -> Result<Option<Clues>, Halt> {
        let (area, all) = (self.rules.geometry.area(), self.clues.len());
        let (givens, relations) = (self.orbits(0..area), self.orbits(area..all));
        self.pass(&givens, &relations)?;
        self.pass(&relations, &givens)?;
        if !self.carver.is_monotone() {
            // Whole solves are dear, and seldom find more to drop than a whole toolkit did.
            if self.carver.has_whole_toolkit() && !self.is_hard_enough()? {
                return Ok(None);
            }
            self.needed_for_uniqueness.resize(all, false);
            while self.stepwise_pass(&givens)? | self.stepwise_pass(&relations)? {}
        }
        Ok(self.is_hard_enough()?.then(|| self.puzzle()))
    }

    /// The orbits of some of the clues, in a random order.
    fn orbits(&mut self, numbers: core::ops::Range<usize>) -> Vec<Orbit> {
        let size = self.full.size();
        let image = |cell: Cell| self.carver.symmetry.image(cell, size);
        let image_of = |number: usize| match self.clues[number] {
            Clue::Given(given) => image(given.cell()).index(size),
            Clue::Relation(relation) => {
                let (a, b) = relation.cells();
                if (image(a), image(b)) == (a, b) {
                    return None;
                }
                Some(size * size + self.full.relation_between(image(a), image(b)).ok()?)
            }
        };
        let mut orbits = Vec::with_capacity(numbers.len());
        let pairs = numbers.map(|number| Orbit(number, image_of(number).unwrap_or(number)));
        orbits.extend(pairs.filter(|orbit| orbit.0 <= orbit.1));
        orbits.shuffle(self.rng);
        orbits
    }

    /// Drops each of `tested` that is spare, given what is kept of `others`.
    fn pass(&mut self, tested: &[Orbit], others: &[Orbit]) -> Result<(), Halt> {
        if tested.is_empty() {
            return Ok(());
        }
        self.in_force.clear();
        let mut board = Board::empty(self.rules);
        self.add(&mut board, others)?;
        self.drop_spare(&mut board, tested)
    }

    /// `board` holds every clue that is kept, but for `orbits`.
    fn drop_spare(&mut self, board: &mut Board<'a, W>, mut orbits: &[Orbit]) -> Result<(), Halt> {
        while let [first, rest @ ..] = orbits {
            let are_givens = first.0 < self.rules.geometry.area();
            let is_at_floor = self.is_hard_enough && self.givens_kept <= self.carver.floor;
            if are_givens && is_at_floor {
                break;
            }
            if is_implied(&self.clues, board, *first) && self.may_drop(*first)? {
                self.set_kept(*first, false);
                orbits = rest;
            } else if rest.is_empty() {
                let is_spare = self.may_drop(*first)? && self.leads_to(board, *first)?;
                self.set_kept(*first, !is_spare);
                break;
            } else {
                let (early, late) = orbits.split_at(orbits.len() / 2);
                let (mut with_late, in_force) = (*board, self.in_force.len());
                self.add(&mut with_late, late)?;
                self.drop_spare(&mut with_late, early)?;
                self.in_force.truncate(in_force);
                self.add(board, early)?;
                orbits = late;
            }
        }
        Ok(())
    }

    /// Puts what is kept of `orbits` on `board`, with its cheap consequences.
    fn add(&mut self, board: &mut Board<'a, W>, orbits: &[Orbit]) -> Result<(), Halt> {
        let before = (board.open(), self.in_force.len());
        for orbit in orbits.iter().filter(|orbit| self.kept[orbit.0]) {
            for number in orbit.members() {
                match self.clues[number] {
                    Clue::Given(given) => board.place_candidate(given),
                    Clue::Relation(relation) => self.in_force.push(relation),
                }
            }
        }
        if before != (board.open(), self.in_force.len()) {
            self.propagate(&self.carver.cheap, board, None)?;
        }
        Ok(())
    }

    /// Whether the level's techniques lead from `board` to `orbit`, where the cheap ones have not.
    fn leads_to(&mut self, board: &mut Board<'a, W>, orbit: Orbit) -> Result<bool, Halt> {
        if self.carver.toolkit.len() == self.carver.cheap.len() {
            return Ok(false);
        }
        if let Some(search) = self.carver.search
            && search.count(&board.to_grid(), 2, &mut [], self.meter)? > 1
        {
            return Ok(false);
        }
        if self.carver.toolkit.has_trials() {
            return self.leads_by_trials(board, orbit);
        }
        self.propagate(&self.carver.toolkit, board, Some(orbit))
    }

    /// A sweep of all trials is dear, so cheaper tests come first: a second answer fails it, and a replay passes it.
    fn leads_by_trials(&mut self, board: &Board<'a, W>, orbit: Orbit) -> Result<bool, Halt> {
        let (carver, answer, mut refuted) = (self.carver, self.full.givens(), Vec::new());
        let mut board = board.with_rules(Rules {
            relations: &self.in_force,
            ..self.rules
        });
        let done = |board: &Board<'_, W>| is_implied(&self.clues, board, orbit);
        let (clue, area) = (self.clues[orbit.0], self.rules.geometry.area());
        if SecondAnswer::new(answer, &carver.cheap, self.meter, area / 2).turns_up(&board, clue)? {
            return Ok(false);
        }
        let mut focus = Focus {
            answer: Some(answer),
            only: Some(&self.refuted),
        };
        if carver.up_to_trial.propagate_noting(
            &mut board,
            focus,
            self.meter,
            Some(&mut refuted),
            done,
        )? {
            return Ok(true);
        }
        if SecondAnswer::new(answer, &carver.cheap, self.meter, 8 * area).turns_up(&board, clue)? {
            return Ok(false);
        }
        focus.only = None;
        let is_implied = carver.toolkit.propagate_noting(
            &mut board,
            focus,
            self.meter,
            Some(&mut refuted),
            done,
        )?;
        if is_implied {
            self.refuted = refuted;
        }
        Ok(is_implied)
    }

    /// Works on `board` until it implies `goal` or is full, and then returns true, or until nothing helps.
    fn propagate(
        &mut self,
        toolkit: &Toolkit,
        board: &mut Board<'a, W>,
        goal: Option<Orbit>,
    ) -> Result<bool, Halt> {
        let focus = Focus {
            answer: Some(self.full.givens()),
            only: None,
        };
        let done = |board: &Board<'_, W>| match goal {
            Some(orbit) => is_implied(&self.clues, board, orbit),
            None => board.is_full(),
        };
        if self.in_force.is_empty() {
            return toolkit.propagate(board, focus, self.meter, done);
        }
        let mut related = board.with_rules(Rules {
            relations: &self.in_force,
            ..self.rules
        });
        let is_done = toolkit.propagate(&mut related, focus, self.meter, done);
        *board = related.with_rules(self.rules);
        is_done
    }

    fn is_unique(&mut self) -> Result<bool, Halt> {
        Ok(self
            .carver
            .solver(&self.puzzle())
            .count_solutions_on(2, self.meter)?
            == 1)
    }

    /// Tests each kept orbit by a whole solve, easiest step first. True if one was dropped.
    fn stepwise_pass(&mut self, orbits: &[Orbit]) -> Result<bool, Halt> {
        let mut has_dropped = false;
        for &orbit in orbits {
            if self.kept[orbit.0] && !self.needed_for_uniqueness[orbit.0] && self.may_drop(orbit)? {
                self.set_kept(orbit, false);
                let is_unique = self.is_unique()?;
                self.needed_for_uniqueness.set(orbit.0, !is_unique);
                let is_spare = is_unique && self.solves_stepwise()?;
                self.set_kept(orbit, !is_spare);
                has_dropped |= is_spare;
            }
        }
        Ok(has_dropped)
    }

    /// Whether the solve that a grade counts finishes the kept clues, within any limits on its trials.
    fn solves_stepwise(&mut self) -> Result<bool, Halt> {
        let (puzzle, carver) = (self.puzzle(), self.carver);
        let Some(board) = Board::new(Rules::of(&puzzle, self.rules.geometry), puzzle.givens())
        else {
            return Ok(false);
        };
        let mut stepper = Stepper::new(board, carver.rungs());
        stepper.tries_on_request = carver.is_requested();
        stepper.focus.answer = Some(self.full.givens());
        let mut trials = 0;
        loop {
            match stepper.advance(self.meter, None) {
                Ok(Some(taken)) => {
                    trials += usize::from(stepper.rungs[taken.rank].technique.is_trial());
                    if let Some(limits) = carver.trial_limits
                        && (trials > limits.count || taken.trial_length > limits.length)
                    {
                        return Ok(false);
                    }
                }
                Ok(None) => return Ok(stepper.is_solved()),
                Err(Stop::Conflict(_)) => return Ok(false),
                Err(Stop::Halt(halt)) => return Err(halt),
            }
        }
    }

    /// Givens stay once they are down to the carver's `floor`, unless the puzzle is still too easy.
    #[inline]
    fn may_drop(&mut self, orbit: Orbit) -> Result<bool, Halt> {
        let is_given = matches!(self.clues[orbit.0], Clue::Given(_));
        Ok(!is_given
            || self.givens_kept >= self.carver.floor + orbit.len()
            || !self.is_hard_enough()?)
    }

    fn is_hard_enough(&mut self) -> Result<bool, Halt> {
        if !self.is_hard_enough {
            let puzzle = self.puzzle();
            let Some(mut board) =
                Board::new(Rules::of(&puzzle, self.rules.geometry), puzzle.givens())
            else {
                return Ok(false);
            };
            let focus = Focus {
                answer: Some(self.full.givens()),
                only: None,
            };
            self.is_hard_enough =
                !self
                    .carver
                    .easier
                    .propagate(&mut board, focus, self.meter, Board::is_full)?;
        }
        Ok(self.is_hard_enough)
    }

    #[inline]
    fn set_kept(&mut self, orbit: Orbit, kept: bool) {
        for number in orbit.members() {
            if self.kept.replace(number, kept) != kept
                && matches!(self.clues[number], Clue::Given(_))
            {
                self.givens_kept = if kept {
                    self.givens_kept + 1
                } else {
                    self.givens_kept - 1
                };
            }
        }
    }

    fn puzzle(&self) -> Clues {
        let (mut givens, mut relations) = (crate::grid::Grid::blank(self.full.size()), Vec::new());
        for number in self.kept.iter_ones() {
            match self.clues[number] {
                Clue::Given(given) => givens.as_mut_slice()[number] = Some(given.value()),
                Clue::Relation(relation) => relations.push(relation),
            }
        }
        self.full.with(givens, relations)
    }
}
