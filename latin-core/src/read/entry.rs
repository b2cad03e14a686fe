//! A puzzle that has been found in a field, and waits for its turn.
//!
//! It is kept as text and read again, so that a [`Reader`](super::Reader) holds no puzzle and is `Send` whatever its
//! kind is.

use alloc::boxed::Box;
use alloc::format;
use alloc::string::String;
use alloc::vec::Vec;

use super::cursor::{Cursor, Item};
use super::place::Place;
use super::record::Outcome;
use super::rule::Evidence;
use super::source::Supply;
use super::splitter::push_plain_lines;
use super::{Lines, ParseError, Readable, Record, plain};
use crate::grid::{Alphabet, Clues, Grid, Position};

#[derive(Clone, Debug)]
pub(super) struct Entry {
    /// Where its field stands in the text.
    pub(super) offset: usize,
    /// The puzzle, or the cause of a fault.
    pub(super) content: Result<Box<FoundPuzzle>, String>,
    /// What the fields round it say of rules.
    evidence: Vec<Evidence>,
}

/// A puzzle's text, and what the other fields of its record add to it.
#[derive(Clone, Debug)]
pub(super) struct FoundPuzzle {
    pub(super) text: String,
    pub(super) clues: Clues,
    pub(super) position: Option<Position>,
    pub(super) alphabet: Alphabet,
    pub(super) note: Option<String>,
}

impl Entry {
    pub(super) const fn fault(offset: usize, cause: String) -> Self {
        Self {
            offset,
            content: Err(cause),
            evidence: Vec::new(),
        }
    }

    /// The puzzles and faults in `text`, which is in any form, and stands at `offset` inside `depth` fields.
    pub(super) fn all_in<P: Readable>(text: &str, offset: usize, depth: usize) -> Vec<Self> {
        let mut lines = String::with_capacity(text.len() + 1);
        push_plain_lines(text, &mut lines);
        if !lines.ends_with('\n') {
            lines.push('\n');
        }

        let mut cursor = Cursor::at_depth(depth);
        let mut entries = Vec::new();
        while let Some(item) = cursor.next::<P>(&lines, Supply::Ended) {
            entries.push(match item {
                Item::Entry(placed) => Self {
                    offset,
                    ..placed.entry
                },
                Item::Read(Ok(record)) => Self {
                    offset,
                    content: Ok(FoundPuzzle::of(&record, &lines[cursor.last_read.clone()])),
                    evidence: Vec::new(),
                },
                Item::Read(Err(fault)) if fault.line() == 1 => {
                    Self::fault(offset + fault.column() - 1, fault.cause().into())
                }
                Item::Read(Err(fault)) => {
                    let cause =
                        format!("in line {} of this field, {}", fault.line(), fault.cause());
                    Self::fault(offset, cause)
                }
            });
        }
        entries
    }

    pub(super) fn found(&self) -> Option<&FoundPuzzle> {
        self.content.as_deref().ok()
    }

    pub(super) fn add_evidence<'a>(&mut self, evidence: impl IntoIterator<Item = &'a Evidence>) {
        self.evidence.extend(evidence.into_iter().cloned());
    }
}

impl FoundPuzzle {
    pub(super) fn givens(&self) -> &Grid {
        self.clues.givens()
    }

    pub(super) fn has_relations(&self) -> bool {
        !self.clues.relations().is_empty()
    }

    fn of<P: Readable>(record: &Record<P>, text: &str) -> Box<Self> {
        Box::new(Self {
            text: format!("{text}\n"),
            clues: record.puzzle().clues().clone(),
            position: record.position().cloned(),
            alphabet: record.alphabet(),
            note: record.note().map(String::from),
        })
    }

    fn read<P: Readable>(self, place: Place) -> Outcome<P> {
        let Some(reading) = plain::read::<P>(&Lines::of(&self.text, place)) else {
            return Err(ParseError::new(place, "this field holds no puzzle"));
        };
        let mut record = reading.result?.with_alphabet(self.alphabet);
        record.line = place.line;
        if let Some(position) = self.position {
            record = record.with_position(position);
        }
        if let Some(note) = self.note {
            record = record.with_note(note);
        }
        Ok(record)
    }
}

#[derive(Clone, Debug)]
pub(super) struct PlacedEntry {
    pub(super) entry: Entry,
    pub(super) place: Place,
}

impl PlacedEntry {
    pub(super) fn read<P: Readable>(self) -> Outcome<P> {
        let outcome = match self.entry.content {
            Ok(found) => found.read(self.place),
            Err(cause) => Err(ParseError::new(self.place, &cause)),
        };
        Evidence::judge(&self.entry.evidence, outcome, self.place)
    }
}
