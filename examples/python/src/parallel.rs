//! Work spread over all cores, with the results in the order of the input.

use std::sync::atomic::{AtomicUsize, Ordering};
use std::sync::mpsc::{RecvTimeoutError, channel};

use latin_puzzles::Halt;
use rayon::prelude::*;
use rayon::{ThreadPool, ThreadPoolBuilder};

use crate::failure::Failure;
use crate::watch::{self, Watch};

const MOST_THREADS: usize = 1024;

/// A few puzzles take far longer than the rest, so no thread may keep a long run of them to itself.
const LONGEST_RUN: usize = 8;

/// What becomes of the later items when one fails.
#[derive(Clone, Copy, PartialEq, Eq)]
pub(crate) enum OnFailure {
    Stop,
    GoOn,
}

/// The threads of one call. Rayon's global pool would not do, since its threads are lost when Python forks.
pub(crate) struct Workers<'a> {
    pool: ThreadPool,
    watch: &'a Watch,
}

impl<'a> Workers<'a> {
    /// As many `threads`, or else one for each core.
    pub(crate) fn new(threads: Option<usize>, watch: &'a Watch) -> Result<Self, Failure> {
        let mut builder = ThreadPoolBuilder::new();
        if let Some(count) = threads {
            if !(1..=MOST_THREADS).contains(&count) {
                return Err(Failure::Refused(format!(
                    "`threads` must be from 1 to {MOST_THREADS}, not {count}"
                )));
            }
            builder = builder.num_threads(count);
        }
        let pool = builder.build().map_err(Failure::refused)?;
        Ok(Self { pool, watch })
    }

    pub(crate) fn count(&self) -> usize {
        self.pool.current_num_threads()
    }

    /// Applies `work` to each of `items`. Those that are given up fail with [`Halt::Cancelled`].
    ///
    /// Only items after a failure are given up for it, so the first failure is the same on any number of threads.
    pub(crate) fn map<T: Sync, R: Send, E: Send + From<Halt>>(
        &self,
        items: &[T],
        on_failure: OnFailure,
        work: impl Fn(&T) -> Result<R, E> + Sync,
    ) -> Vec<Result<R, E>> {
        let first_failure = AtomicUsize::new(usize::MAX);
        let work_unless_given_up = |(index, item)| {
            if index > first_failure.load(Ordering::Relaxed) || self.watch.is_interrupted() {
                return Err(Halt::Cancelled.into());
            }
            let result = work(item);
            if result.is_err() && on_failure == OnFailure::Stop {
                first_failure.fetch_min(index, Ordering::Relaxed);
            }
            result
        };

        let mut results = Vec::new();
        self.while_watching(|| {
            let numbered = items.par_iter().enumerate().with_max_len(LONGEST_RUN);
            numbered
                .map(work_unless_given_up)
                .collect_into_vec(&mut results);
        });
        results
    }

    /// Runs `job` in the pool, while the calling thread looks out for Ctrl-C.
    fn while_watching(&self, job: impl FnOnce() + Send) {
        // Nothing is sent. The channel closes when the job ends, even by a panic.
        let (running, ended) = channel::<()>();
        self.pool.in_place_scope(|scope| {
            scope.spawn(move |_| {
                job();
                drop(running);
            });
            while ended.recv_timeout(watch::INTERVAL) == Err(RecvTimeoutError::Timeout) {
                self.watch.is_interrupted();
            }
        });
    }
}
