//! A game's hints: one step at a time, each in three stages.
//!
//! A hint starts from what the player is known to know. That is their entries, the removals that earlier hints showed,
//! and the marks of the cells that were fully marked. Other marks may be half done, so they say nothing.

use latin_core::{
    Budget, Candidate, Candidates, Cell, CellSet, Figure, GridError, Hint, Position, Printable,
    Puzzle, Role, Step,
};

use super::help::{CurrentHint, StepStage};
use super::{Game, GameError, HintStage, StagedHint};
use crate::{AnyPuzzle, OwnedSteps};

/// # Hints
impl Game {
    /// Gives away a little more than the last call did.
    ///
    /// Mistakes come first. Without any, it says where to look, then what to look for, and then the step. A step that
    /// removes candidates is remembered, so the next call goes on to the one after it. A step that fills a cell is
    /// repeated until the cell is filled.
    ///
    /// The player's own marks are not relied on. Those of [`fill_candidates`](Self::fill_candidates) are, as the player
    /// thins them out. Rubbing the right value out of those is a mistake, which is named once the entries are right.
    ///
    /// # Errors
    /// The default budget ran out before the entries were checked.
    pub fn next_hint(&mut self) -> Result<StagedHint, GameError> {
        self.next_hint_within(&Budget::default())
    }

    /// As [`next_hint`](Self::next_hint), with a limit on the work or a way to cancel it.
    ///
    /// # Errors
    /// The work was cancelled, or the budget ran out before the entries were checked.
    pub fn next_hint_within(&mut self, budget: &Budget) -> Result<StagedHint, GameError> {
        let known = self.known_position();
        let mut current = match self.current_hint() {
            Some(current) if current.is_news_in(&known) => current.clone(),
            _ => {
                let hint = self.solver_hint(&known, budget)?;
                match CurrentHint::of(&hint, self.entries()) {
                    Some(current) => current,
                    None => return Ok(without_steps(&hint)),
                }
            }
        };
        let stage = current.advance();
        let shown = self.show(&current, stage);
        self.help.remember(current);
        Ok(shown)
    }

    /// The stage of a step that was shown last, until the player fills a cell or rubs out what the step removes.
    ///
    /// Draw it again after loading a game. A hint that is no step, such as one that names mistakes, is not kept.
    pub fn shown_hint(&self) -> Option<StagedHint> {
        let current = self.current_hint()?;
        let stage = current.stage?;
        (!self.has_rubbed_out(&current.step)).then(|| self.show(current, stage))
    }

    /// The game's [`figure`](Self::figure) with `hint` drawn on it: the mistakes, the cells to look at, or the step.
    ///
    /// A single is drawn on the player's own marks. Any other step needs every candidate, so those are shown instead.
    pub fn figure_with(&self, hint: &StagedHint) -> Figure {
        if hint.stage == HintStage::Mistakes {
            return self.figure().with_faults(hint.cells);
        }
        if let Some(step) = &hint.step
            && let Ok(before) = self.candidates_before(step)
        {
            let is_single = step.removals().is_empty() && step.premises().len() == 1;
            if is_single {
                return self.figure().with_highlights(step, &before);
            }
            let unmarked = self
                .puzzle
                .in_alphabet(self.alphabet)
                .figure(Some(self.entries()));
            return unmarked.with_step(step, &before);
        }
        self.figure().with_ground(Role::Pattern, hint.cells)
    }

    /// Carries out the hint as one move, however much of it has been shown, and returns its last stage.
    ///
    /// It puts the mistakes right, or fills the step's cell, or rubs out the marks that the step removes. A cell whose marks
    /// may be half done first gets all its candidates, so that the removal can be seen.
    ///
    /// # Errors
    /// As for [`next_hint`](Self::next_hint).
    pub fn apply_hint(&mut self) -> Result<StagedHint, GameError> {
        self.apply_hint_within(&Budget::default())
    }

    /// As [`apply_hint`](Self::apply_hint), with a limit on the work or a way to cancel it.
    ///
    /// # Errors
    /// As for [`next_hint_within`](Self::next_hint_within).
    pub fn apply_hint_within(&mut self, budget: &Budget) -> Result<StagedHint, GameError> {
        let mut hint = match self.shown_hint() {
            Some(shown) => shown,
            None => self.next_hint_within(budget)?,
        };
        while matches!(hint.stage, HintStage::Place | HintStage::Technique) {
            hint = self.next_hint_within(budget)?;
        }

        self.make_move(|game| match (&hint.step, hint.stage) {
            (Some(step), _) => game.carry_out(step),
            (None, HintStage::Mistakes) => game.put_right(hint.cells),
            (None, _) => game.reveal(hint.cells),
        })?;
        if hint.step.is_some() {
            self.help.current = None;
        }
        Ok(hint)
    }

    /// The rest of the solve, from what a hint would start from. The steps own all they need, so the game can go on.
    ///
    /// # Errors
    /// The entries clash. After any other mistake the steps end in a contradiction.
    pub fn steps(&self) -> Result<OwnedSteps, GameError> {
        let (puzzle, known) = (self.puzzle.clone(), self.known_position());
        Ok(OwnedSteps::from_position(puzzle, known, self.alphabet)?)
    }

    /// The entries, and as marks the values that the player can't be taken to have ruled out.
    ///
    /// Hints and [`steps`](Self::steps) start from here. Pass it to a solver's `starting_from`, with `trust_marks`.
    pub fn known_position(&self) -> Position {
        // A wrong entry may have cleared right marks, and those come back when it goes.
        let trusts_marks = self.mistakes().is_empty();
        let (lost, all) = (self.lost_answers(), self.puzzle.clues().layout().values());
        let mut known = Position::from(self.entries().clone());
        for cell in self.grid.empty_cells() {
            let ruled_out = self.help.ruled_out(self.entries(), cell);
            let values = match self.answer.get(cell) {
                // Its own list may be empty, which the solver would take for no list at all.
                Some(right) if trusts_marks && lost.contains(cell) => all - right,
                _ if trusts_marks && self.grid.fully_marked.contains(cell) => {
                    self.position().marks(cell) - ruled_out
                }
                _ => all - ruled_out,
            };
            // The cell and the values are the grid's own, so this can't fail.
            let _ = known.set_marks(cell, values);
        }
        known
    }
}

impl Game {
    fn current_hint(&self) -> Option<&CurrentHint> {
        let current = self.help.current.as_ref()?;
        let applies = current.entries == *self.entries() && self.lost_answers().is_empty();
        applies.then_some(current)
    }

    /// The empty cells whose full list of marks no longer has the right value.
    fn lost_answers(&self) -> CellSet {
        let has_lost_answer = |&cell: &Cell| {
            let marks = self.position().marks(cell);
            self.grid.fully_marked.contains(cell)
                && self.answer.get(cell).is_some_and(|it| !marks.contains(it))
        };
        self.grid.empty_cells().filter(has_lost_answer).collect()
    }

    /// Whether `step` only removes marks, and the player can be seen to have removed them all.
    fn has_rubbed_out(&self, step: &Step) -> bool {
        let is_rubbed_out = |removal: &Candidate| {
            let cell = removal.cell();
            self.grid.fully_marked.contains(cell)
                && !self.position().marks(cell).contains(removal.value())
        };
        step.placements().is_empty() && step.removals().iter().all(is_rubbed_out)
    }

    fn show(&self, hint: &CurrentHint, stage: StepStage) -> StagedHint {
        let mut shown = match stage {
            StepStage::Place => StagedHint::new(HintStage::Place, hint.place.clone(), hint.area),
            StepStage::Technique => {
                StagedHint::new(HintStage::Technique, hint.technique.clone(), hint.area)
            }
            StepStage::Step => StagedHint::of_step(&hint.step),
        };
        // A Sudoku's alphabet can change while a hint is under way.
        if let AnyPuzzle::Sudoku(_) = self.puzzle {
            shown.sentence = shown.sentence.in_alphabet(self.alphabet);
            shown.step = shown.step.map(|step| step.in_alphabet(self.alphabet));
        }
        shown
    }

    fn solver_hint(&self, known: &Position, budget: &Budget) -> Result<Hint, GameError> {
        let solver = self.puzzle.in_alphabet(self.alphabet).solver();
        let solver = solver.budget(budget.clone()).starting_from(known)?;
        Ok(solver.trust_marks().hint()?)
    }

    /// What `step` starts from. Its own removals count as known once it has been shown, so they are put back.
    fn candidates_before(&self, step: &Step) -> Result<Candidates, GridError> {
        let mut known = self.known_position();
        for removal in step.removals() {
            known.set_marks(
                removal.cell(),
                known.marks(removal.cell()) | removal.value(),
            )?;
        }
        Ok(self
            .puzzle
            .solver()
            .starting_from(&known)?
            .trust_marks()
            .candidates())
    }

    fn carry_out(&mut self, step: &Step) -> Result<(), GameError> {
        for removal in step.removals() {
            let cell = removal.cell();
            if !self.grid.fully_marked.contains(cell) {
                self.mark_fully(cell)?;
            }
            self.edit(cell, |state| state.marks -= removal.value())?;
        }
        for &placement in step.placements() {
            self.place(placement)?;
        }
        Ok(())
    }

    /// Erases wrong entries, and renews wrong marks. Giving back only the lost mark would give the answer away.
    fn put_right(&mut self, mistakes: CellSet) -> Result<(), GameError> {
        for cell in mistakes {
            match self.entries().get(cell) {
                Some(_) => self.remove_entry(cell)?,
                None => self.mark_fully(cell)?,
            }
        }
        Ok(())
    }

    fn reveal(&mut self, cells: CellSet) -> Result<(), GameError> {
        for cell in cells {
            if let Some(value) = self.answer.get(cell) {
                self.place(Candidate::new(cell, value))?;
            }
        }
        Ok(())
    }
}

/// What to show of a hint that has no steps.
fn without_steps(hint: &Hint) -> StagedHint {
    let (stage, cells) = match hint.reveal() {
        _ if !hint.mistakes().is_empty() => (HintStage::Mistakes, hint.mistakes()),
        Some(truth) => (HintStage::Reveal, truth.cell().into()),
        None => (HintStage::Won, CellSet::EMPTY),
    };
    StagedHint::new(stage, hint.sentence(), cells)
}
