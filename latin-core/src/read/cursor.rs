//! Moving through the text, and remembering what earlier lines mean for later ones.

use alloc::boxed::Box;
use alloc::collections::VecDeque;
use alloc::string::String;
use core::ops::Range;

use super::data::{Batch, Table, json};
use super::entry::PlacedEntry;
use super::finding::{Context, Finding, is_bare};
use super::lines::{Shortage, moved};
use super::record::{Outcome, Place};
use super::rule::{Listing, Title};
use super::sequel::Sequel;
use super::source::Supply;
use super::{Lines, Readable, Reading};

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
    sequel: Sequel,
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
            place: (1, 1),
            last_read: 0..0,
            depth,
            entries: VecDeque::new(),
            table: None,
            json_allowance: json::Allowance::default(),
            note: None,
            title: Title::default(),
            sequel: Sequel::default(),
        }
    }

    pub(super) const fn offset(&self) -> usize {
        self.offset
    }

    pub(super) const fn line(&self) -> usize {
        self.place.0
    }

    /// Takes what has been passed out of `text`.
    pub(super) fn drop_passed(&mut self, text: &mut String) {
        text.drain(..self.offset);
        (self.offset, self.line_end) = (0, None);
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
            let listing = match &finding {
                Finding::Puzzle(reading) => Listing::after(&lines, reading),
                _ => None,
            };
            if supply == Supply::Flowing && lines.shortage.get() != Shortage::None {
                break;
            }

            match finding {
                Finding::Prose => self.pass_prose(&lines, lines.first()),
                Finding::Header(table) => {
                    self.table = Some(table);
                    self.pass(&lines, lines.first().len());
                }
                Finding::Data(batch) => self.take_data(&lines, batch),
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
        Some(Lines::new(ahead, line_end - self.offset, self.place))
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
        self.sequel.add_label(prose);
        self.pass(lines, prose.len());
    }

    fn take_data(&mut self, lines: &Lines<'_>, batch: Batch) {
        let text = lines.text();
        let (mut offset, mut place) = (0, self.place);
        for mut entry in batch.entries {
            // Each place is counted from the one before, since a line can have thousands.
            let next = text.floor_char_boundary(entry.offset).max(offset);
            (offset, place) = (next, moved(place, &text[offset..next]));
            entry.add_evidence(self.title.for_next_puzzle());
            self.entries.push_back(PlacedEntry { entry, place });
        }
        self.sequel = Sequel::default();
        self.pass(lines, batch.length);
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
            length => lines.text().ceil_char_boundary(length),
        };
        let taken = &lines.text()[..length];
        let remarks = if is_bare(taken) { "" } else { taken };
        let line = self.line();
        self.last_read = self.offset..self.offset + length;
        self.pass(
            lines,
            listing.as_ref().map_or(length, |listing| listing.end),
        );

        let mut outcome = reading.result;
        if self.sequel.is_about_last_puzzle(&outcome, taken, remarks) {
            return None;
        }
        if let Ok(record) = &outcome
            && !self.sequel.has_puzzle()
            && self.title.add_map(record.puzzle(), line)
        {
            return Some(Err(
                lines.fault(taken, "this is a map of regions, not a puzzle")
            ));
        }
        if !remarks.is_empty() || listing.is_some() || !self.title.is_empty() {
            outcome = self.title.judge(outcome, lines, remarks, listing);
        }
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
            (self.line_end, self.place) = (None, (self.line() + 1, 1));
            return;
        }
        let text = lines.text();
        let length = length + usize::from(text[length..].starts_with('\n'));
        self.place = moved(self.place, &text[..length]);
        self.line_end = (length < line_length).then_some(self.offset + line_length);
        self.offset += length;
    }
}
