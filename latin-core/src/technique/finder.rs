//! The seam through which code outside the core adds a technique.

use core::fmt;
use core::ops::ControlFlow;

use super::Findings;
use crate::board::{Board, View};
use crate::grid::Candidate;
use crate::message::Clause;
use crate::step::{Reason, Step};

/// Looks for the instances of one technique. [`Technique::new`](super::Technique::new) gives it a name.
///
/// The one search serves grading, explaining and listing, and runs inside trials too.
///
/// ```
/// use std::ops::ControlFlow;
/// use latin_core::{Candidate, Finder, Sink, Technique, View};
///
/// struct OnlyChoice;
///
/// impl Finder for OnlyChoice {
///     fn find(&self, view: &View<'_>, sink: &mut Sink<'_, '_>) -> ControlFlow<()> {
///         for cell in view.open() {
///             if let Some(value) = view.values(cell).single() {
///                 sink.place(Candidate::new(cell, value), |reason| {
///                     reason.because(cell).say("Only {0} fits {1}.").with(value).with(cell);
///                 })?;
///             }
///         }
///         ControlFlow::Continue(())
///     }
/// }
///
/// let technique = Technique::new("only-choice", "Only choice", "A cell that one value fits", OnlyChoice);
/// ```
pub trait Finder: Send + Sync {
    /// Reports each instance in `view` to `sink`, until the sink breaks.
    fn find(&self, view: &View<'_>, sink: &mut Sink<'_, '_>) -> ControlFlow<()>;

    /// The second stage of a hint: what to look for to find `step`. With none, the technique's summary is given.
    fn prompt(&self, step: &Step) -> Option<Clause> {
        let _ = step;
        None
    }
}

/// Takes a [`Finder`]'s findings. It calls `explain` only when a step is wanted.
pub struct Sink<'s, 'f> {
    view: &'s View<'s>,
    findings: &'s mut Findings<'f>,
}

impl Sink<'_, '_> {
    /// Reports that `placement` must be true. It counts only if it is an open cell's candidate.
    #[inline]
    pub fn place(
        &mut self,
        placement: Candidate,
        explain: impl FnOnce(&mut Reason<'_>),
    ) -> ControlFlow<()> {
        self.still_wanted()?;
        if self.view.offers(placement) {
            self.findings.place(placement, explain)
        } else {
            ControlFlow::Continue(())
        }
    }

    /// Reports that `removals` must be false. Only candidates of open cells count; with none, nothing was found.
    #[inline]
    pub fn remove(
        &mut self,
        removals: impl IntoIterator<Item = Candidate>,
        explain: impl FnOnce(&mut Reason<'_>),
    ) -> ControlFlow<()> {
        self.still_wanted()?;
        let view = self.view;
        let open = removals.into_iter().filter(|&removal| view.offers(removal));
        self.findings.remove(open, explain)
    }

    /// Counts work against the budget. One look at each cell is counted already.
    #[inline]
    pub fn spend(&mut self, work: usize) -> ControlFlow<()> {
        self.findings.spend(work)
    }

    /// Whether the findings are moves to be applied together, as in a trial.
    ///
    /// They should then be small, since a trial keeps only those that it needs, and their words stand without a
    /// list of removals.
    #[inline]
    pub fn is_sweep(&self) -> bool {
        self.findings.is_sweep()
    }

    /// Keeps out the findings of a finder that goes on after it was told to stop.
    #[inline]
    fn still_wanted(&self) -> ControlFlow<()> {
        if self.findings.is_closed() {
            ControlFlow::Break(())
        } else {
            ControlFlow::Continue(())
        }
    }
}

impl fmt::Debug for Sink<'_, '_> {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.debug_struct("Sink").finish_non_exhaustive()
    }
}

/// Runs `finder` on `board`.
#[inline]
pub(super) fn find<const W: usize>(
    finder: &dyn Finder,
    board: &Board<'_, W>,
    findings: &mut Findings<'_>,
) -> ControlFlow<()> {
    findings.spend(board.geometry().area())?;
    let view = View::new(board);
    let mut sink = Sink {
        view: &view,
        findings,
    };
    finder.find(&view, &mut sink)
}

#[cfg(test)]
mod tests {
    use alloc::string::ToString;

    use super::*;
    use crate::testing::{Case, candidate, meter, values};
    use crate::{Scale, Technique};

    /// Reports two removals, though it is told to stop. The value is 2 in a sweep, and otherwise 1.
    struct Heedless;

    impl Finder for Heedless {
        fn find(&self, _: &View<'_>, sink: &mut Sink<'_, '_>) -> ControlFlow<()> {
            let number = if sink.is_sweep() { 2 } else { 1 };
            for cell in ["r1c1", "r1c2"] {
                let _ = sink.remove([candidate(cell, number)], |reason| {
                    reason.say("Trust me.");
                });
            }
            ControlFlow::Continue(())
        }
    }

    fn heedless() -> Technique {
        Technique::new("heedless", "Heedless", "A test", Heedless)
    }

    #[test]
    fn a_solve_takes_one_finding_at_a_time_and_a_list_takes_all() {
        let case = Case::sudoku("");
        let scale = Scale::builder("test")
            .level("easy", [heedless()])
            .build()
            .unwrap();
        let mut steps = case.solver().scale(&scale).steps().unwrap();
        assert_eq!(steps.next().unwrap().removals(), [candidate("r1c1", 1)]);
        assert_eq!(steps.next().unwrap().removals(), [candidate("r1c2", 1)]);
        assert_eq!(case.solver().find(&heedless()).unwrap().len(), 2);
    }

    #[test]
    fn a_step_lists_its_removals() {
        let steps = Case::sudoku("").solver().find(&heedless()).unwrap();
        assert_eq!(
            steps[0].to_string(),
            "Heedless: Trust me. Remove 1 from R1C1."
        );
    }

    #[test]
    fn a_finder_is_told_of_a_sweep() {
        let case = Case::sudoku("");
        let mut pad = case.solver().scratchpad().unwrap();
        assert!(pad.sweep(&heedless(), &mut meter()).unwrap());
        assert_eq!(
            pad.view().values(candidate("r1c2", 2).cell()),
            values("13456789")
        );
    }
}
