//! A puzzle's solutions, one at a time.
//!
//! A search can't be paused, but it can be asked for its first few answers. If it finds fewer than it was asked for,
//! those are all. If not, the puzzle is split into parts, one for each value of a cell, and each part is searched in
//! turn. The parts share no solution, and each knows which of its own have been handed out, so none comes twice.

use alloc::collections::BTreeSet;
use alloc::vec;
use alloc::vec::Vec;
use core::fmt;
use core::iter::FusedIterator;

use crate::budget::{Halt, Meter};
use crate::grid::{Cell, Grid, Position};
use crate::solver::{Solver, Start};

/// How many new solutions one search is asked for.
const BATCH: usize = 16;

/// The solutions of a puzzle, which are found a few at a time as they are asked for.
///
/// They all share one budget. If that runs out, the last item is an error.
#[must_use]
pub struct Solutions<'a> {
    start: Start<'a>,
    meter: Meter,
    /// Found, and not yet handed out.
    ready: Vec<Grid>,
    unsearched: Vec<Part>,
    /// What ended the search, to be handed out after the last solution.
    halt: Option<Halt>,
}

/// The solutions that agree with some entries.
struct Part {
    position: Position,
    /// Those of them that were found before it was split off.
    known: BTreeSet<Grid>,
}

impl<'a> Solver<'a> {
    /// Every solution, in no promised order. A puzzle whose clues clash has none.
    pub fn solutions(&self) -> Solutions<'a> {
        let start = self.settings().start;
        let position = match start.position {
            Some(position) => position.clone(),
            None => Grid::blank(start.clues.size()).into(),
        };
        Solutions {
            start,
            meter: self.meter(),
            ready: Vec::new(),
            unsearched: vec![Part {
                position,
                known: BTreeSet::new(),
            }],
            halt: None,
        }
    }
}

impl Solutions<'_> {
    fn search(&mut self, mut part: Part) -> Result<(), Halt> {
        let start = Start {
            position: Some(&part.position),
            ..self.start
        };
        let mut answers = vec![None; part.known.len() + BATCH];
        let limit = answers.len() as u64;
        let found = start.count(limit, &mut answers, &mut self.meter);

        // What was found before a halt is still handed out.
        for answer in answers.into_iter().flatten() {
            if part.known.insert(answer.clone()) {
                self.ready.push(answer);
            }
        }
        if found? == limit {
            self.split(&part);
        }
        Ok(())
    }

    /// Splits at the cell that divides the known solutions most evenly, which keeps each part's list of them short.
    fn split(&mut self, part: &Part) {
        let values = self.start.clues.layout().values();
        let known_with = |cell, value| {
            let known = part.known.iter();
            known.filter(move |answer| answer.get(cell) == Some(value))
        };
        let largest_share =
            |&cell: &Cell| values.iter().map(|it| known_with(cell, it).count()).max();

        // The known solutions differ somewhere, so this cell is one that the part leaves empty.
        let Some(cell) = Cell::all(self.start.clues.size()).min_by_key(largest_share) else {
            return;
        };
        for value in values {
            // The search takes an entry on trust, so it has to be held against the player's marks here.
            let mut unmarked = self.start.unmarked();
            let is_ruled_out = unmarked.any(|(at, values)| at == cell && values.contains(value));
            let mut position = part.position.clone();
            if !is_ruled_out && position.set(cell, Some(value)).is_ok() {
                let known = known_with(cell, value).cloned().collect();
                self.unsearched.push(Part { position, known });
            }
        }
    }
}

impl Iterator for Solutions<'_> {
    type Item = Result<Grid, Halt>;

    fn next(&mut self) -> Option<Self::Item> {
        while self.ready.is_empty() {
            let Some(part) = self.unsearched.pop() else {
                return self.halt.take().map(Err);
            };
            if let Err(halt) = self.search(part) {
                self.unsearched.clear();
                self.halt = Some(halt);
            }
        }
        self.ready.pop().map(Ok)
    }
}

impl FusedIterator for Solutions<'_> {}

impl fmt::Debug for Solutions<'_> {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.debug_struct("Solutions").finish_non_exhaustive()
    }
}
