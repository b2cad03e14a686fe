//! A solve that writes out its steps.

use alloc::boxed::Box;
use alloc::vec::Vec;

use super::narrator::narrate;
use super::settings::Settings;
use super::{Ending, Narrator, SolveError, Stepper};
use crate::budget::Meter;
use crate::grid::with_geometry;
use crate::scale::Rung;
use crate::step::Step;
use crate::technique::Stop;

/// A solve that gives one step at a time, in the words that the settings ask for.
///
/// It borrows a meter for each step, so that several solves can share one budget.
pub(super) struct ExplainedSolve<'a> {
    stepper: Box<dyn AnyStepper<'a> + Send + Sync + 'a>,
    settings: Settings<'a>,
    /// Whether the scale's techniques beyond the levels are waiting for the others to get stuck.
    holds_back_beyond: bool,
    /// Where the finders put a step. It is kept only for its room.
    found: Vec<Step>,
    ending: Option<Ending>,
}

impl<'a> ExplainedSolve<'a> {
    /// The solve that `settings` describe.
    pub(super) fn start(settings: &Settings<'a>, meter: &mut Meter) -> Result<Self, SolveError> {
        with_geometry!(settings.start.clues.solving_layout(), |geometry| {
            let mut stepper = settings.stepper(geometry, meter)?;
            let level_rungs = settings.level_rungs();
            let holds_back_beyond = stepper.rungs.len() > level_rungs.len();
            stepper.rungs = level_rungs;
            Ok(Self {
                holds_back_beyond,
                ..Self::new(stepper, settings)
            })
        })
    }

    /// The solve that `stepper` makes. Only the wording is taken from `settings`.
    pub(super) fn new<const W: usize>(stepper: Stepper<'a, W>, settings: &Settings<'a>) -> Self {
        Self {
            stepper: Box::new(stepper),
            settings: settings.clone(),
            holds_back_beyond: false,
            found: Vec::new(),
            ending: None,
        }
    }

    /// The next step, or none once the solve has [ended](Self::ending).
    pub(super) fn next(&mut self, meter: &mut Meter) -> Option<Step> {
        if self.ending.is_some() {
            return None;
        }
        let ending = match self.find_step(meter) {
            Ok(Some(mut step)) => {
                step.set_alphabet(self.settings.alphabet);
                return Some(step);
            }
            Ok(None) if self.stepper.is_solved() => Ending::Solved,
            Ok(None) => Ending::Stuck,
            Err(Stop::Conflict(conflict)) => Ending::Contradiction(conflict),
            Err(Stop::Halt(halt)) => Ending::Halted(halt),
        };
        self.ending = Some(ending);
        None
    }

    pub(super) const fn ending(&self) -> Option<Ending> {
        self.ending
    }

    fn find_step(&mut self, meter: &mut Meter) -> Result<Option<Step>, Stop> {
        self.stepper
            .explain_next(self.settings.narrator, meter, &mut self.found)?;
        let is_stuck = self.found.is_empty() && !self.stepper.is_solved();
        if is_stuck && self.holds_back_beyond {
            self.holds_back_beyond = false;
            // With several answers, the deepest techniques would search long and in vain.
            if self.settings.start.count(2, &mut [], meter)? < 2 {
                self.stepper.use_rungs(self.settings.scale.rungs());
                return self.find_step(meter);
            }
        }
        Ok(self.found.pop())
    }
}

/// A [`Stepper`] of any width.
trait AnyStepper<'a> {
    fn use_rungs(&mut self, rungs: &'a [Rung]);

    fn is_solved(&self) -> bool;

    /// Takes the easiest step, if there is one, and adds it to `found`.
    fn explain_next(
        &mut self,
        narrator: Option<&dyn Narrator>,
        meter: &mut Meter,
        found: &mut Vec<Step>,
    ) -> Result<(), Stop>;
}

impl<'a, const W: usize> AnyStepper<'a> for Stepper<'a, W> {
    fn use_rungs(&mut self, rungs: &'a [Rung]) {
        self.rungs = rungs;
    }

    fn is_solved(&self) -> bool {
        Stepper::is_solved(self)
    }

    fn explain_next(
        &mut self,
        narrator: Option<&dyn Narrator>,
        meter: &mut Meter,
        found: &mut Vec<Step>,
    ) -> Result<(), Stop> {
        // A reader should hear of a broken rule at once, and not after some further singles.
        self.board.check_cells()?;
        if let Some(narrator) = narrator {
            let before = self.board;
            self.advance(meter, Some(found))?;
            if let Some(step) = found.last_mut() {
                narrate(narrator, step, &before);
            }
        } else {
            self.advance(meter, Some(found))?;
        }
        Ok(())
    }
}
