//! The puzzles of a source that may make its reader wait, such as standard input.
//!
//! A program that sends puzzles and waits for their results must get them all. So a thread reads the source, and hands
//! over the puzzles that it has before each read.

use std::io::{self, Read};
use std::sync::mpsc::{Receiver, SyncSender, sync_channel};
use std::sync::{Arc, Mutex};
use std::{mem, thread, vec};

use latin_puzzles::{AnyPuzzle, Kind, ParseError, Record};

type Outcome = Result<Record<AnyPuzzle>, ParseError>;

/// One read can end a long JSON value, and bring many puzzles at once.
const LARGEST_BATCH: usize = 256;

pub(crate) struct Pipe {
    batches: Receiver<Vec<Outcome>>,
    at_hand: vec::IntoIter<Outcome>,
}

impl Pipe {
    /// The thread ends with the source, or soon after the pipe is dropped.
    pub(crate) fn new(source: impl Read + Send + Sync + 'static, kind: Option<Kind>) -> Self {
        let (sender, batches) = sync_channel(1);
        let outbox = Arc::new(Outbox {
            batch: Mutex::default(),
            sender,
        });
        thread::spawn(move || -> io::Result<()> {
            let source = SendBeforeRead {
                source,
                outbox: Arc::clone(&outbox),
            };
            for outcome in AnyPuzzle::read_all(source, kind) {
                outbox.add(outcome)?;
            }
            outbox.send()
        });
        Self {
            batches,
            at_hand: Vec::new().into_iter(),
        }
    }

    /// Whether the next item may be slow to come.
    pub(crate) fn may_wait(&self) -> bool {
        self.at_hand.len() == 0
    }
}

impl Iterator for Pipe {
    type Item = Outcome;

    fn next(&mut self) -> Option<Outcome> {
        if self.may_wait() {
            self.at_hand = self.batches.recv().ok()?.into_iter();
        }
        self.at_hand.next()
    }
}

struct Outbox {
    batch: Mutex<Vec<Outcome>>,
    sender: SyncSender<Vec<Outcome>>,
}

impl Outbox {
    fn add(&self, outcome: Outcome) -> io::Result<()> {
        let mut batch = self.batch.lock().map_err(closed)?;
        batch.push(outcome);
        if batch.len() < LARGEST_BATCH {
            return Ok(());
        }
        drop(batch);
        self.send()
    }

    /// Hands over the batch, unless it is empty.
    fn send(&self) -> io::Result<()> {
        let batch = mem::take(&mut *self.batch.lock().map_err(closed)?);
        if batch.is_empty() {
            return Ok(());
        }
        self.sender.send(batch).map_err(closed)
    }
}

fn closed<E>(_: E) -> io::Error {
    io::ErrorKind::BrokenPipe.into()
}

struct SendBeforeRead<R> {
    source: R,
    outbox: Arc<Outbox>,
}

impl<R: Read> Read for SendBeforeRead<R> {
    fn read(&mut self, buffer: &mut [u8]) -> io::Result<usize> {
        self.outbox.send()?;
        self.source.read(buffer)
    }
}
