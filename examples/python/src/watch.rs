//! Work without the GIL that Ctrl-C can stop.
//!
//! Python runs its signal handlers only on its main thread, and only while that holds the GIL. So the calling thread
//! takes the GIL for a moment now and then. If a handler raises, every thread's budget is cancelled.

use std::sync::{Arc, Mutex, OnceLock};
use std::thread::{self, ThreadId};
use std::time::{Duration, Instant};

use latin_puzzles::Budget;
use pyo3::{PyErr, PyResult, Python};

/// Soon enough for a person, and seldom enough that waiting for the GIL costs little.
pub(crate) const INTERVAL: Duration = Duration::from_millis(50);

/// Looks out for Ctrl-C during one call.
#[derive(Clone)]
pub(crate) struct Watch(Arc<State>);

struct State {
    caller: ThreadId,
    last_look: Mutex<Instant>,
    raised: OnceLock<PyErr>,
}

impl Watch {
    /// Does `work` without the GIL. If a signal's handler raises meanwhile, that is the result.
    pub(crate) fn over<T: Send, E: Send + Into<PyErr>>(
        py: Python<'_>,
        work: impl FnOnce(&Self) -> Result<T, E> + Send,
    ) -> PyResult<T> {
        let watch = Self(Arc::new(State {
            caller: thread::current().id(),
            last_look: Mutex::new(Instant::now()),
            raised: OnceLock::new(),
        }));
        let result = py.detach(|| work(&watch));
        match watch.0.raised.get() {
            Some(raised) => Err(raised.clone_ref(py)),
            None => result.map_err(Into::into),
        }
    }

    /// `budget`, which Ctrl-C now cancels.
    pub(crate) fn guard(&self, budget: Budget) -> Budget {
        let watch = self.clone();
        budget.cancel_when(move || watch.is_interrupted())
    }

    /// Whether a signal's handler has raised. On the calling thread, the handlers get their turn first.
    #[expect(
        clippy::redundant_closure_for_method_calls,
        reason = "the method's path would fix its lifetime"
    )]
    pub(crate) fn is_interrupted(&self) -> bool {
        let state = &self.0;
        if state.raised.get().is_none()
            && thread::current().id() == state.caller
            && self.is_time_to_look()
            && let Err(raised) = Python::attach(|py| py.check_signals())
        {
            state.raised.get_or_init(|| raised);
        }
        state.raised.get().is_some()
    }

    fn is_time_to_look(&self) -> bool {
        let Ok(mut last_look) = self.0.last_look.lock() else {
            return true;
        };
        let is_time = last_look.elapsed() >= INTERVAL;
        if is_time {
            *last_look = Instant::now();
        }
        is_time
    }
}
