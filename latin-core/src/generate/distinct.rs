//! Skipping the repeats in a stream of puzzles, and telling when there is nothing else left.

use alloc::collections::BTreeSet;
use alloc::vec::Vec;

use super::error::GenerateError;
use super::fingerprint::Fingerprint;
use super::generated::Generated;
use super::shortfall::{Shortfall, take_batch};
use crate::grid::{Cell, Clues, Grid, HouseKind, Value};
use crate::solver::Puzzle;

/// How many repeats in a row are put up with for each thing that has been seen.
///
/// If `n` have been seen and one more is as likely as each of them, then `12 * n` draws all miss it
/// about once in e^12 times.
const REPEATS_PER_SEEN: usize = 12;

/// How many are put up with besides. The estimate above is too hopeful while `n` is small.
const EXTRA_REPEATS: usize = 50;

type Made<P> = Result<Generated<P>, GenerateError>;

/// A stream of puzzles without its repeats. When only repeats turn up, it gives
/// [`GenerateError::Exhausted`] and ends.
#[derive(Clone, Debug)]
#[must_use]
pub struct Distinct<I> {
    /// None once it is exhausted.
    stream: Option<I>,
    puzzles: Seen,
    /// Whether a puzzle is known by its canonical form.
    skips_equivalents: bool,
    /// The canonical forms of excluded puzzles. They are forgotten once nothing else turns up.
    avoided: Seen,
    /// None unless answers are to be fresh too.
    answers: Option<Seen>,
}

impl<I> Distinct<I> {
    /// Skips the repeats of `stream`, which may be made on several threads.
    pub fn new(stream: I) -> Self {
        Self {
            stream: Some(stream),
            puzzles: Seen::default(),
            skips_equivalents: false,
            avoided: Seen::default(),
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

    /// Also skips a puzzle that is an earlier one turned, reflected, relabelled or with its lines swapped.
    ///
    /// A Sudoku above 9x9 has no canonical form to tell that by, but also no real chance of meeting an equivalent.
    pub fn skip_equivalents(self) -> Self {
        Self {
            skips_equivalents: true,
            ..self
        }
    }

    /// Never gives `puzzle`, and gives none of its equivalents for as long as other puzzles turn up.
    ///
    /// With [`fresh_answers`](Self::fresh_answers), its `answer` counts as used. Make that choice and
    /// [`skip_equivalents`](Self::skip_equivalents) first.
    pub fn exclude<P: Puzzle>(&mut self, puzzle: &P, answer: Option<&Grid>) {
        let canonical = puzzle.canonical_clues().as_ref().map(fingerprint_of_clues);
        self.puzzles
            .fingerprints
            .insert(self.known_as(puzzle, canonical));
        self.avoided.fingerprints.extend(canonical);
        if let Some(answers) = &mut self.answers {
            answers.fingerprints.extend(answer.map(fingerprint_of_grid));
        }
    }

    /// What tells `puzzle` from those that are not its repeats.
    fn known_as(&self, puzzle: &impl Puzzle, canonical: Option<Fingerprint>) -> Fingerprint {
        match canonical {
            Some(canonical) if self.skips_equivalents => canonical,
            _ => fingerprint_of_clues(puzzle.clues()),
        }
    }

    /// Goes on with another stream, and remembers what this one gave.
    pub fn then<J>(self, stream: J) -> Distinct<J> {
        Distinct {
            stream: Some(stream),
            puzzles: Seen {
                repeats: 0,
                ..self.puzzles
            },
            skips_equivalents: self.skips_equivalents,
            avoided: self.avoided,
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
        take_batch(self, count)
    }

    /// Whether `made` is to be handed out. If so, it is remembered.
    fn admits(&mut self, made: &Generated<P>) -> bool {
        let mut canonical = None;
        if self.skips_equivalents || !self.avoided.fingerprints.is_empty() {
            canonical = made
                .puzzle
                .canonical_clues()
                .as_ref()
                .map(fingerprint_of_clues);
        }
        let puzzle = self.known_as(&made.puzzle, canonical);
        if self.puzzles.counts_as_repeat(puzzle) {
            return false;
        }

        if self.avoided.is_exhausted() {
            self.avoided = Seen::default();
        }
        if canonical.is_some_and(|it| self.avoided.counts_as_repeat(it)) {
            return false;
        }

        if let Some(answers) = &mut self.answers {
            // Once every answer has been used, each may be used once more.
            if answers.is_exhausted() {
                *answers = Seen::default();
            }
            let answer = fingerprint_of_grid(&made.answer);
            if answers.counts_as_repeat(answer) {
                return false;
            }
            answers.fingerprints.insert(answer);
        }

        self.puzzles.fingerprints.insert(puzzle);
        true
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

/// The puzzles, or the answers, that have been handed out.
#[derive(Clone, Debug, Default)]
struct Seen {
    fingerprints: BTreeSet<Fingerprint>,
    /// The repeats since the last new one.
    repeats: usize,
}

impl Seen {
    /// Whether `fingerprint` has been seen. A repeat is counted, and anything else ends the count.
    fn counts_as_repeat(&mut self, fingerprint: Fingerprint) -> bool {
        let is_repeat = self.fingerprints.contains(&fingerprint);
        self.repeats = if is_repeat { self.repeats + 1 } else { 0 };
        is_repeat
    }

    /// Whether so many repeats came in a row that nothing new is likely to be left.
    fn is_exhausted(&self) -> bool {
        self.repeats > REPEATS_PER_SEEN * self.fingerprints.len() + EXTRA_REPEATS
    }
}

/// Stands for a grid. If two collide, a puzzle is merely skipped.
fn fingerprint_of_grid(grid: &Grid) -> Fingerprint {
    let mut fingerprint = Fingerprint::EMPTY;
    let entries = grid.as_slice().iter();
    fingerprint.add(entries.map(|entry| entry.map_or(0, Value::get) as u8));
    fingerprint
}

/// Stands for all that can differ between the puzzles of one generator.
fn fingerprint_of_clues(clues: &Clues) -> Fingerprint {
    let bytes_of = |cell: Cell| [cell.row() as u8, cell.column() as u8];
    let mut fingerprint = fingerprint_of_grid(clues.givens());
    for relation in clues.relations() {
        let (first, second) = relation.cells();
        fingerprint.add([first, second].into_iter().flat_map(bytes_of));
    }
    for constraint in clues.constraints() {
        fingerprint.add(constraint.cells().iter().flat_map(bytes_of));
        fingerprint.add_word(&constraint.label());
    }
    let layout = clues.layout();
    for region in layout.houses().filter(|it| it.kind() == HouseKind::Region) {
        fingerprint.add(layout.cells(region).iter().flat_map(bytes_of));
    }
    fingerprint
}
