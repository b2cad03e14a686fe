//! Limits on work, and cancellation.

use alloc::sync::Arc;
use core::fmt;

/// Work done between two looks at the cancellation test: well under a millisecond.
const POLL_INTERVAL: u64 = 50_000;

type CancelTest = Arc<dyn Fn() -> bool + Send + Sync>;

/// How much work one call may do, and a way to stop it early.
///
/// A unit of work is about one look at one cell. Work is counted, not timed, so whether a budget
/// suffices is the same on every machine. The default lasts a few seconds.
///
/// ```
/// use std::time::{Duration, Instant};
/// use latin_core::Budget;
///
/// let deadline = Instant::now() + Duration::from_secs(25);
/// let budget = Budget::unlimited().cancel_when(move || Instant::now() > deadline);
/// ```
#[derive(Clone)]
#[must_use]
pub struct Budget {
    work: u64,
    cancelled: Option<CancelTest>,
}

impl Budget {
    /// A budget of `work` units.
    pub const fn new(work: u64) -> Self {
        Self {
            work,
            cancelled: None,
        }
    }

    /// A budget that never runs out.
    pub const fn unlimited() -> Self {
        Self::new(u64::MAX)
    }

    /// What a generator allows for each puzzle by default: some tens of seconds.
    pub const fn for_generating() -> Self {
        Self::new(20_000_000_000)
    }

    /// Stops the work soon after `cancelled` first returns true.
    pub fn cancel_when(self, cancelled: impl Fn() -> bool + Send + Sync + 'static) -> Self {
        Self {
            cancelled: Some(Arc::new(cancelled)),
            ..self
        }
    }

    /// Starts counting work against this budget.
    pub fn meter(&self) -> Meter {
        Meter {
            // The very first work polls, so a call that is already cancelled does none.
            until_poll: 0,
            reserve: self.work,
            cancelled: self.cancelled.clone(),
            halt: None,
        }
    }
}

impl Default for Budget {
    fn default() -> Self {
        Self::new(2_000_000_000)
    }
}

impl fmt::Debug for Budget {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.debug_struct("Budget")
            .field("work", &self.work)
            .finish_non_exhaustive()
    }
}

/// What is left of a [`Budget`] while work is under way. Once it has refused work, it refuses all
/// further work.
pub struct Meter {
    /// The units that may be spent before the next look at the cancellation test. Keeping them
    /// apart lets `spend` cover both the limit and cancellation with one subtraction.
    until_poll: u64,
    /// The rest of the units.
    reserve: u64,
    cancelled: Option<CancelTest>,
    /// Why work was first refused.
    halt: Option<Halt>,
}

impl Meter {
    /// Counts `work` units.
    ///
    /// # Errors
    /// The budget has run out, or the work was cancelled.
    #[inline]
    pub fn spend(&mut self, work: usize) -> Result<(), Halt> {
        match self.until_poll.checked_sub(work as u64) {
            Some(left) => self.until_poll = left,
            None => self.poll(work as u64)?,
        }
        Ok(())
    }

    /// The units not yet spent.
    pub fn remaining(&self) -> u64 {
        self.reserve + self.until_poll
    }

    /// Whether the caller has a way to stop the work early.
    pub(crate) const fn can_be_cancelled(&self) -> bool {
        self.cancelled.is_some()
    }

    /// Looks at the cancellation test, spends `work`, and sets the next interval aside.
    #[cold]
    fn poll(&mut self, work: u64) -> Result<(), Halt> {
        if let Some(halt) = self.halt {
            return Err(halt);
        }
        if self.cancelled.as_ref().is_some_and(|cancelled| cancelled()) {
            return self.stop(Halt::Cancelled);
        }
        let Some(left) = self.remaining().checked_sub(work) else {
            return self.stop(Halt::OutOfBudget);
        };
        self.until_poll = left.min(POLL_INTERVAL);
        self.reserve = left - self.until_poll;
        Ok(())
    }

    /// Drains the meter, so that a smaller piece of work can't slip through after a larger one was
    /// refused.
    const fn stop(&mut self, halt: Halt) -> Result<(), Halt> {
        self.until_poll = 0;
        self.reserve = 0;
        self.halt = Some(halt);
        Err(halt)
    }
}

impl fmt::Debug for Meter {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.debug_struct("Meter")
            .field("remaining", &self.remaining())
            .finish_non_exhaustive()
    }
}

/// Why work stopped before it was done.
#[derive(Clone, Copy, Debug, PartialEq, Eq, thiserror::Error)]
#[non_exhaustive]
pub enum Halt {
    /// The [`Budget`] ran out.
    #[error("out of budget")]
    OutOfBudget,
    /// The test given to [`Budget::cancel_when`] returned true.
    #[error("cancelled")]
    Cancelled,
    /// [`Layout::random_grid`](crate::Layout::random_grid) found that no grid keeps the layout's
    /// rules.
    #[error("no grid can hold each value once in every house of this layout")]
    Unfillable,
}

#[cfg(test)]
mod tests {
    use core::sync::atomic::{AtomicBool, Ordering};

    use super::*;

    #[test]
    fn a_budget_covers_exactly_its_work() {
        let mut meter = Budget::new(3 * POLL_INTERVAL + 7).meter();
        let mut spent = 0;
        while meter.spend(1).is_ok() {
            spent += 1;
        }
        assert_eq!(spent, 3 * POLL_INTERVAL + 7);
        assert_eq!(meter.spend(1), Err(Halt::OutOfBudget));
    }

    #[test]
    fn cancelling_is_noticed_within_one_interval() {
        let flag = Arc::new(AtomicBool::new(false));
        let seen = Arc::clone(&flag);
        let mut meter = Budget::unlimited()
            .cancel_when(move || seen.load(Ordering::Relaxed))
            .meter();
        assert_eq!(meter.spend(1), Ok(()));
        flag.store(true, Ordering::Relaxed);
        assert_eq!(
            meter.spend(POLL_INTERVAL as usize + 1),
            Err(Halt::Cancelled)
        );
        flag.store(false, Ordering::Relaxed);
        assert_eq!(meter.spend(1), Err(Halt::Cancelled));
    }

    #[test]
    fn a_refusal_drains_the_meter() {
        let mut meter = Budget::new(100).meter();
        assert_eq!(meter.spend(101), Err(Halt::OutOfBudget));
        assert_eq!(meter.remaining(), 0);
        assert_eq!(meter.spend(1), Err(Halt::OutOfBudget));
    }
}
