//! Work spread over all threads, with the results in the order of the input.
//!
//! Rayon's own iterators either lose the order or hold every result until the end, and the input may be endless.
//! So each thread takes a chunk of the input, and at the same time queues a channel for that chunk's result. The
//! reader waits on those channels in the order of the queue.

use std::iter;
use std::sync::Mutex;
use std::sync::mpsc::{Receiver, SyncSender, sync_channel};
use std::time::{Duration, Instant};

/// Long enough that handing out a chunk costs next to nothing, and short enough that output flows.
const CHUNK_TIME: Duration = Duration::from_millis(2);
/// A larger chunk of puzzles would not stay in the processor's cache.
const LARGEST_CHUNK: usize = 512;
/// How many chunks for each thread can wait behind a slow one, which bounds the memory.
const BACKLOG: usize = 24;

/// Applies `work` to each of `items`.
///
/// The threads stop soon after the iterator is dropped.
pub(crate) fn map<I, U, F>(mut items: I, work: F) -> impl Iterator<Item = U>
where
    I: Iterator + Send + 'static,
    U: Send + 'static,
    F: Fn(I::Item) -> U + Send + Sync + 'static,
{
    let take = move |size| items.by_ref().take(size).collect();
    let work_on_chunk =
        move |chunk: Vec<I::Item>| -> Vec<U> { chunk.into_iter().map(&work).collect() };
    map_chunks(take, work_on_chunk).flatten()
}

/// Applies `work` to chunks from `take`, which gives up to as many items as it is asked for, and none at the end.
///
/// The threads stop soon after the iterator is dropped.
pub(crate) fn map_chunks<T: 'static, U: Send + 'static>(
    take: impl FnMut(usize) -> Vec<T> + Send + 'static,
    work: impl Fn(Vec<T>) -> U + Send + Sync + 'static,
) -> Box<dyn Iterator<Item = U>> {
    if rayon::current_num_threads() == 1 {
        Box::new(on_this_thread(take, work))
    } else {
        Box::new(on_all_threads(take, work))
    }
}

/// With one worker, handing the chunks from thread to thread would gain nothing.
fn on_this_thread<T, U>(
    mut take: impl FnMut(usize) -> Vec<T>,
    work: impl Fn(Vec<T>) -> U,
) -> impl Iterator<Item = U> {
    let mut size = 1;
    iter::from_fn(move || {
        let chunk = take(size);
        if chunk.is_empty() {
            return None;
        }
        let start = Instant::now();
        let result = work(chunk);
        size = next_size(size, start.elapsed());
        Some(result)
    })
}

fn on_all_threads<T, U: Send + 'static>(
    take: impl FnMut(usize) -> Vec<T> + Send + 'static,
    work: impl Fn(Vec<T>) -> U + Send + Sync + 'static,
) -> impl Iterator<Item = U> {
    let (queue, pending_results) = sync_channel(BACKLOG * rayon::current_num_threads());
    let source = Mutex::new(Source { take, queue });

    rayon::spawn_broadcast(move |_| {
        let mut size = 1;
        while let Some(job) = next_job(&source, size) {
            let start = Instant::now();
            if job.result.send(work(job.chunk)).is_err() {
                break;
            }
            size = next_size(size, start.elapsed());
        }
    });
    pending_results
        .into_iter()
        .map_while(|result: Receiver<U>| result.recv().ok())
}

/// The input and the queue share one lock, so that results are queued in the order in which chunks are taken.
struct Source<F, U> {
    take: F,
    queue: SyncSender<Receiver<U>>,
}

/// A chunk, and where to send its result.
struct Job<T, U> {
    chunk: Vec<T>,
    result: SyncSender<U>,
}

/// The next chunk, unless the input has ended, the reader has gone or another thread has panicked.
fn next_job<T, U>(
    source: &Mutex<Source<impl FnMut(usize) -> Vec<T>, U>>,
    size: usize,
) -> Option<Job<T, U>> {
    let mut source = source.lock().ok()?;
    let chunk = (source.take)(size);
    if chunk.is_empty() {
        return None;
    }
    let (result, receiver) = sync_channel(1);
    source.queue.send(receiver).ok()?;
    Some(Job { chunk, result })
}

/// Doubles or halves the size of a chunk, so that one takes about [`CHUNK_TIME`].
fn next_size(size: usize, time_taken: Duration) -> usize {
    let size = if time_taken < CHUNK_TIME {
        2 * size
    } else {
        size / 2
    };
    size.clamp(1, LARGEST_CHUNK)
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn results_keep_their_order() {
        let doubled = map(0..50_000_u32, |number| 2 * number);
        assert!(doubled.eq((0..50_000).map(|number| 2 * number)));
    }
}
