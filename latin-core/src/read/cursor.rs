//! Moving through the text, and remembering what earlier lines mean for later ones.

use alloc::boxed::Box;
use alloc::collections::VecDeque;
use alloc::string::String;
use core::ops::Range;

use super::data::{Batch, Table, json};
use super::entry::PlacedEntry;
use super::finding::{Context, Finding, is_bare};
use super::last_puzzle::LastPuzzle;
use super::lines::Shortage;
use super::place::Place;
use super::record::Outcome;
use super::rule::{Listing, Title};
use super::source::Supply;
use super::{Lines, Readable, Reading, Record, bare_list};
use crate::backports::{ceil_char_boundary, prefix};

pub(super) enum Item<P> {
    /// A puzzle or a fault in plain text.
    Read(Outcome<P>),
    /// One in a field of JSON, a table or a link.
    Entry(PlacedEntry),
}

/// A place in a text of whole lines. It does not own the text, which may grow between calls.
#[derive(Clone, Debug)]
pub(super) struct Cursor {
    offset: usize,
    /// Where the line at `offset` ends, once that is known.
    line_end: Option<usize>,
    place: Place,
    /// The text of the last [`Item::Read`].
    pub(super) last_read: Range<usize>,
    /// How many fields the text is inside of.
    depth: usize,
    /// The rest of the puzzles of the data that was passed last.
    entries: VecDeque<PlacedEntry>,
    table: Option<Box<Table>>,
    json_allowance: json::Allowance,
    /// What to tell of the next puzzle.
    note: Option<String>,
    title: Title,
    last_puzzle: LastPuzzle,
}

impl Default for Cursor {
    fn default() -> Self {
        Self::at_depth(0)
    }
}

impl Cursor {
    pub(super) fn at_depth(depth: usize) -> Self {
        Self {
            offset: 0,
            line_end: None,
            place: Place::START,
            last_read: 0..0,
            depth,
            entries: VecDeque::new(),
            table: None,
            json_allowance: json::Allowance::default(),
            note: None,
            title: Title::default(),
            last_puzzle: LastPuzzle::default(),
        }
    }

    pub(super) const fn offset(&self) -> usize {
        self.offset
    }

    pub(super) const fn line(&self) -> usize {
        self.place.line
    }

    /// Takes what has been passed out of `text`.
    pub(super) fn drop_passed(&mut self, text: &mut String) {
        text.drain(..self.offset);
        (self.offset, self.line_end) = (0, None);
    }

    /// The next puzzle, if it is one of a [list of bare lines](bare_list).
    #[inline]
    pub(super) fn next_in_bare_list<P: Readable>(&mut self, text: &str) -> Option<Record<P>> {
        let is_anything_pending = self.line_end.is_some()
            || !self.entries.is_empty()
            || self.note.is_some()
            || !self.title.is_empty()
            || self.last_puzzle.has_label();
        if is_anything_pending {
            return None;
        }
        let givens = bare_list::first_of_several(&text[self.offset..])?;
        let mut record = Record::new(P::of_bare_nine_by_nine(givens)?);
        record.line = self.line();

        self.json_allowance.earn(bare_list::LINE_LENGTH);
        self.offset += bare_list::LINE_LENGTH;
        self.place = Place::start_of_line(self.line() + 1);
        Some(record)
    }

    /// The next item of `text`. None if it has no more, or none that is certain yet.
    #[inline]
    pub(super) fn next<P: Readable>(&mut self, text: &str, supply: Supply) -> Option<Item<P>> {
        // A title or a border could still turn out to start a puzzle. During a pause it is passed on trial, and it
        // stays passed only if a certain puzzle comes after it.
        let mut before_trial = None;
        loop {
            if let Some(entry) = self.entries.pop_front() {
                return Some(Item::Entry(entry));
            }
            let Some(lines) = self.lines(text) else {
                break;
            };
            let finding = Finding::<P>::at(&lines, self.context());

            if supply == Supply::Paused && !finding.is_certain(&lines) {
                let is_prose = matches!(finding, Finding::Prose | Finding::Header(_));
                if !is_prose || lines.shortage.get() == Shortage::Certain {
                    break;
                }
                before_trial.get_or_insert_with(|| self.clone());
            }
            let listing = finding.listing(&lines, self.table.is_some());
            if supply == Supply::Flowing && lines.shortage.get() != Shortage::None {
                break;
            }

            match finding {
                Finding::Prose => {
                    let late_rule = self.last_puzzle.late_rule(&lines);
                    self.pass_prose(&lines, lines.first());
                    if let Some(fault) = late_rule {
                        return Some(Item::Read(Err(fault)));
                    }
                }
                Finding::Header(table) => {
                    self.table = Some(table);
                    self.pass(&lines, lines.first().len());
                }
                Finding::Data(batch) => self.take_data(&lines, batch, listing.as_ref()),
                Finding::Unparsed(failure) => self.enter_json(&lines, failure),
                Finding::Puzzle(reading) => {
                    if let Some(outcome) = self.take_puzzle(&lines, reading, listing) {
                        return Some(Item::Read(outcome));
                    }
                }
            }
        }
        if let Some(earlier) = before_trial {
            *self = earlier;
        }
        None
    }

    #[inline]
    fn lines<'a>(&mut self, text: &'a str) -> Option<Lines<'a>> {
        let ahead = &text[self.offset..];
        let line_end = match self.line_end {
            Some(end) => end,
            None => self.offset + ahead.find('\n')?,
        };
        let mut lines = Lines::new(ahead, line_end - self.offset, self.place);
        lines.is_first_bare = is_bare(lines.first());
        Some(lines)
    }

    #[inline]
    fn context(&mut self) -> Context<'_> {
        Context {
            table: self.table.as_deref_mut(),
            may_parse_json: self.json_allowance.is_left(),
            depth: self.depth,
        }
    }

    fn pass_prose(&mut self, lines: &Lines<'_>, prose: &str) {
        self.title.add(prose);
        self.last_puzzle.add_label(prose);
        self.pass(lines, prose.len());
    }

    fn take_data(&mut self, lines: &Lines<'_>, batch: Batch, listing: Option<&Listing>) {
        self.pass(lines, listing.map_or(batch.length, |listing| listing.end));
        let Some(last) = batch.entries.last() else {
            return;
        };
        self.last_puzzle
            .after_record(last.found().map(|found| found.clues.clone()));

        let text = lines.text();
        let from_title = self.title.for_records();
        let (mut offset, mut place) = (0, lines.place(lines.first()));
        for mut entry in batch.entries {
            // Each place is counted from the one before, since a line can have thousands.
            let next = prefix(text, entry.offset).len().max(offset);
            (offset, place) = (next, place.after(&text[offset..next]));
            entry.add_evidence(
                from_title
                    .iter()
                    .chain(listing.map(|listing| &listing.evidence)),
            );
            if let Ok(found) = &mut entry.content {
                found.note = self.note.take().or(found.note.take());
            }
            self.entries.push_back(PlacedEntry { entry, place });
        }
    }

    fn enter_json(&mut self, lines: &Lines<'_>, failure: json::Failure) {
        self.json_allowance.spend(failure.bytes_parsed);
        self.note = self.note.take().or(failure.note);
        self.pass_prose(lines, &lines.text()[..failure.opening_length]);
    }

    /// None if the reading is only the answer to the puzzle before it, or the like.
    #[inline]
    fn take_puzzle<P: Readable>(
        &mut self,
        lines: &Lines<'_>,
        reading: Reading<P>,
        listing: Option<Listing>,
    ) -> Option<Outcome<P>> {
        // Even a reading of nothing must move the cursor on.
        let length = match reading.length {
            0 => lines.first().len(),
            length => ceil_char_boundary(lines.text(), length),
        };
        let taken = &lines.text()[..length];
        let is_within_bare_line = lines.is_first_bare && length <= lines.first().len();
        let remarks = if is_within_bare_line || is_bare(taken) {
            ""
        } else {
            taken
        };
        let line = self.line();
        self.last_read = self.offset..self.offset + length;

        let mut outcome = reading.result;
        let label = self.last_puzzle.take_label(remarks);
        if self.last_puzzle.absorbs(&outcome, taken, label) {
            self.pass(lines, length);
            return None;
        }
        self.pass(
            lines,
            listing.as_ref().map_or(length, |listing| listing.end),
        );
        if let Ok(record) = &outcome
            && !self.last_puzzle.has_puzzle()
            && self.title.add_map(record.puzzle(), line)
        {
            return Some(Err(
                lines.fault(taken, "this is a map of regions, not a puzzle")
            ));
        }
        if !remarks.is_empty() || listing.is_some() || !self.title.is_empty() {
            outcome = self.title.judge(outcome, lines, remarks, listing);
        }
        self.last_puzzle
            .watch_for_rules(outcome.as_ref().ok().map(Record::puzzle));
        if let Ok(record) = &mut outcome {
            record.line = line;
        }
        match self.note.take() {
            Some(note) => Some(outcome.map(|record| record.with_further_note(&note))),
            None => Some(outcome),
        }
    }

    /// Moves on by `length` bytes, and past a line feed that comes next.
    #[inline]
    fn pass(&mut self, lines: &Lines<'_>, length: usize) {
        self.json_allowance.earn(length);
        let line_length = lines.first().len();
        if length == line_length {
            self.offset += length + 1;
            (self.line_end, self.place) = (None, Place::start_of_line(self.line() + 1));
            return;
        }
        let text = lines.text();
        let length = length + usize::from(text[length..].starts_with('\n'));
        self.place = self.place.after(&text[..length]);
        self.line_end = (length < line_length).then_some(self.offset + line_length);
        self.offset += length;
    }
}
