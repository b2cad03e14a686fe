//! The seam through which code outside the core adds a technique.

use core::fmt;
use core::ops::ControlFlow;

use super::Findings;
use crate::board::{Board, View};
use crate::grid::Candidate;
use crate::step::Reason;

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
