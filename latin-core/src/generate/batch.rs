//! Many puzzles at once: without repeats, and with what was made handed back on failure.

use alloc::collections::BTreeSet;
use alloc::vec::Vec;

use super::fingerprint::Fingerprint;
use super::{GenerateError, Generated};
use crate::grid::{Grid, Relation, Value};
use crate::solver::Puzzle;

type Made<P> = Result<Generated<P>, GenerateError>;

/// A batch that ended early. It reads "made N of M" and the cause.
#[derive(Clone, Debug, PartialEq, thiserror::Error)]
#[error("made {} of {wanted}: {cause}", made.len())]
pub struct Shortfall<P> {
    made: Vec<Generated<P>>,
    wanted: usize,
    cause: GenerateError,
}

impl<P> Shortfall<P> {
    /// What ended the batch.
    pub const fn cause(&self) -> &GenerateError {
        &self.cause
    }

    /// The puzzles that were made.
    pub fn into_made(self) -> Vec<Generated<P>> {
        self.made
    }
}

pub(super) fn take<P>(
    stream: &mut impl Iterator<Item = Made<P>>,
    wanted: usize,
) -> Result<Vec<Generated<P>>, Shortfall<P>> {
    let mut made = Vec::new();
    while made.len() < wanted {
        match stream.next().unwrap_or(Err(GenerateError::Exhausted)) {
            Ok(next) => made.push(next),
            Err(cause) => {
                return Err(Shortfall {
                    made,
                    wanted,
                    cause,
                });
            }
        }
    }
    Ok(made)
}

/// A stream of puzzles without its repeats. When only repeats turn up, it gives [`GenerateError::Exhausted`] and ends.
#[derive(Clone, Debug)]
#[must_use]
pub struct Distinct<I> {
    stream: Option<I>,
    puzzles: Seen,
    answers: Option<Seen>,
}

impl<I> Distinct<I> {
    /// Skips the repeats of `stream`, which may be made on several threads.
    pub fn new(stream: I) -> Self {
        Self {
            stream: Some(stream),
            puzzles: Seen::default(),
            answers: None,
        }
    }

    /// Also skips a puzzle whose answer was used before, for as long as unused answers turn up.
    pub fn fresh_answers(self) -> Self {
        Self {
            answers: Some(self.answers.unwrap_or_default()),
            ..self
        }
    }

    /// Goes on with another stream, and remembers what this one gave.
    pub fn then<J>(self, stream: J) -> Distinct<J> {
        Distinct {
            stream: Some(stream),
            puzzles: Seen {
                misses: 0,
                ..self.puzzles
            },
            answers: self.answers,
        }
    }
}

impl<P: Puzzle, I: Iterator<Item = Made<P>>> Distinct<I> {
    /// The next `count` puzzles.
    ///
    /// # Errors
    /// One could not be made. The error hands back those before it.
    pub fn batch(&mut self, count: usize) -> Result<Vec<Generated<P>>, Shortfall<P>> {
        take(self, count)
    }

    fn admits(&mut self, made: &Generated<P>) -> bool {
        let clues = made.puzzle.clues();
        let puzzle = fingerprint(clues.givens(), clues.relations());
        if !self.puzzles.is_new(puzzle) {
            return false;
        }
        if let Some(answers) = &mut self.answers {
            let answer = fingerprint(&made.answer, &[]);
            if answers.is_exhausted() {
                *answers = Seen::default();
            }
            if !answers.is_new(answer) {
                return false;
            }
            answers.prints.insert(answer);
        }
        self.puzzles.prints.insert(puzzle)
    }
}

impl<P: Puzzle, I: Iterator<Item = Made<P>>> Iterator for Distinct<I> {
    type Item = Made<P>;

    fn next(&mut self) -> Option<Made<P>> {
        loop {
            match self.stream.as_mut()?.next()? {
                Ok(made) if !self.admits(&made) => {}
                new_or_failed => return Some(new_or_failed),
            }
            if self.puzzles.is_exhausted() {
                self.stream = None;
                return Some(Err(GenerateError::Exhausted));
            }
        }
    }
}

#[derive(Clone, Debug, Default)]
struct Seen {
    prints: BTreeSet<Fingerprint>,
    /// The repeats since the last new one.
    misses: usize,
}

impl Seen {
    fn is_new(&mut self, print: Fingerprint) -> bool {
        let is_new = !self.prints.contains(&print);
        self.misses = if is_new { 0 } else { self.misses + 1 };
        is_new
    }

    /// If one more were left and as likely as the rest, it would be missed this often once in e^12 times.
    fn is_exhausted(&self) -> bool {
        self.misses > 12 * self.prints.len() + 50
    }
}

/// A collision would only skip a puzzle.
fn fingerprint(grid: &Grid, relations: &[Relation]) -> Fingerprint {
    let mut print = Fingerprint::EMPTY;
    print.add(
        grid.as_slice()
            .iter()
            .map(|value| value.map_or(0, Value::get) as u8),
    );
    for relation in relations {
        let (a, b) = relation.cells();
        print.add([a.row(), a.column(), b.row(), b.column()].map(|index| index as u8));
    }
    print
}
