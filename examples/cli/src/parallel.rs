//! Work spread over all threads, with the results in the order of the input.

use std::sync::Mutex;
use std::sync::mpsc::{Receiver, sync_channel};
use std::time::{Duration, Instant};

/// Long enough that handing out a chunk costs nothing, and short enough that output flows.
const CHUNK_TIME: Duration = Duration::from_millis(2);
const LARGEST_CHUNK: usize = 1024;
/// How many chunks a thread can run ahead of a slow one, which bounds the memory.
const BACKLOG: usize = 24;

/// Applies `work` to chunks from `take`, which gives up to as many items as it is asked for, and none at the end.
///
/// The threads stop soon after the iterator is dropped.
pub(crate) fn in_order<T, U: Send + 'static>(
    take: impl FnMut(usize) -> Vec<T> + Send + 'static,
    work: impl Fn(Vec<T>) -> U + Send + Sync + 'static,
) -> impl Iterator<Item = U> {
    let (queue, promises) = sync_channel::<Receiver<U>>(BACKLOG * rayon::current_num_threads());
    let source = Mutex::new((take, queue));
    // A chunk takes its place in the queue under the same lock that hands it out.
    let claim = move |size| {
        let (take, queue) = &mut *source.lock().ok()?;
        let chunk = Some(take(size)).filter(|chunk| !chunk.is_empty())?;
        let (fulfil, promise) = sync_channel(1);
        queue.send(promise).ok()?;
        Some((chunk, fulfil))
    };
    rayon::spawn_broadcast(move |_| {
        let mut size = 1;
        while let Some((chunk, fulfil)) = claim(size) {
            let start = Instant::now();
            if fulfil.send(work(chunk)).is_err() {
                break;
            }
            size = if start.elapsed() < CHUNK_TIME {
                2 * size
            } else {
                size / 2
            }
            .clamp(1, LARGEST_CHUNK);
        }
    });
    promises
        .into_iter()
        .map_while(|promise| promise.recv().ok())
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn results_keep_their_order() {
        let mut numbers = 0..50_000;
        let doubled = in_order(
            move |size| numbers.by_ref().take(size).collect(),
            |chunk| {
                chunk
                    .into_iter()
                    .map(|number| 2 * number)
                    .collect::<Vec<u32>>()
            },
        );
        assert!(doubled.flatten().eq((0..50_000).map(|number| 2 * number)));
    }
}
