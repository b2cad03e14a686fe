//! Streaming many puzzles from one text.

use alloc::string::String;
use core::fmt;
use core::marker::PhantomData;

use super::cursor::{Cursor, Item};
use super::place::Place;
use super::record::Outcome;
use super::source::{Source, Supply};
use super::splitter::LONGEST_LINE;
use super::{ParseError, Readable, Record};

/// The most text that is kept ahead of the cursor. Past it, a puzzle is read as if the text ended there.
const LONGEST_LOOK_AHEAD: usize = 2 * LONGEST_LINE;

const NO_PUZZLE: &str = "no puzzle was found; give one on a line, or as a grid";

/// The puzzles of a text, one at a time and in constant memory.
///
/// Titles and prose are passed over, and so is an answer that follows its puzzle. A damaged puzzle gives an error, and
/// the rest still follow. A text with no puzzle at all gives one error. A line can be 4 MiB long.
#[must_use]
pub struct Reader<'a, P> {
    source: Source<'a>,
    /// The whole lines that have been decoded, from somewhere before the cursor.
    text: String,
    cursor: Cursor,
    has_given_item: bool,
    kind: PhantomData<fn() -> P>,
}

impl<'a, P: Readable> Reader<'a, P> {
    /// Reads `text`: UTF-8, UTF-16 or Latin-1.
    pub fn new(text: &'a (impl AsRef<[u8]> + ?Sized)) -> Self {
        Self::of(Source::of_bytes(text.as_ref()))
    }

    /// Reads a string. A program that makes its readers only in this way is smaller, since it needs no decoder.
    pub fn of_text(text: &'a str) -> Self {
        Self::of(Source::of_text(text))
    }

    /// Reads a file, standard input or the like, which need not be buffered.
    ///
    /// When the stream has no more bytes at hand, a puzzle is given as soon as it is certain. One on a line or in a
    /// record is certain at the end of that line, and a grid after its bottom border or a blank line.
    #[cfg(feature = "std")]
    pub fn streaming(stream: impl std::io::Read + Send + Sync + 'a) -> Self {
        Self::of(Source::of_stream(alloc::boxed::Box::new(stream)))
    }

    /// The text's one puzzle.
    ///
    /// # Errors
    /// It is damaged, or there is none or a second.
    pub fn only(mut self) -> Result<Record<P>, ParseError> {
        let Some(first) = self.next().transpose()? else {
            return Err(ParseError::new(Place::START, "no puzzle is left"));
        };
        match self.next().transpose()? {
            Some(second) => Err(ParseError::new(
                Place::start_of_line(second.line),
                "a second puzzle starts here; give just one",
            )),
            None => Ok(first),
        }
    }

    fn of(source: Source<'a>) -> Self {
        Self {
            source,
            text: String::new(),
            cursor: Cursor::default(),
            has_given_item: false,
            kind: PhantomData,
        }
    }

    fn next_in_text(&mut self) -> Option<Outcome<P>> {
        loop {
            let is_full = self.text.len() - self.cursor.offset() > LONGEST_LOOK_AHEAD;
            let supply = if is_full {
                Supply::Ended
            } else {
                self.source.supply
            };
            match self.cursor.next::<P>(&self.text, supply) {
                Some(Item::Read(outcome)) => return Some(outcome),
                Some(Item::Entry(entry)) => return Some(entry.read()),
                None if self.source.supply == Supply::Ended => return None,
                None => {
                    self.cursor.drop_passed(&mut self.text);
                    self.source.add_lines(&mut self.text);
                }
            }
        }
    }

    /// What is left to say at the end of the text.
    fn last_error(&mut self) -> Option<ParseError> {
        if let Some(cause) = self.source.failure.take() {
            return Some(ParseError::new(
                Place::start_of_line(self.cursor.line()),
                &cause,
            ));
        }
        (!self.has_given_item).then(|| ParseError::new(Place::START, NO_PUZZLE))
    }
}

impl<P: Readable> Iterator for Reader<'_, P> {
    type Item = Result<Record<P>, ParseError>;

    #[inline]
    fn next(&mut self) -> Option<Self::Item> {
        // The list's last line is still to come, and sees to the rest of the state.
        if let Some(record) = self.cursor.next_in_bare_list(&self.text) {
            return Some(Ok(record));
        }
        let next = self.next_in_text().or_else(|| self.last_error().map(Err));
        self.has_given_item = true;
        next
    }
}

impl<P> fmt::Debug for Reader<'_, P> {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.debug_struct("Reader")
            .field("line", &self.cursor.line())
            .finish_non_exhaustive()
    }
}

#[cfg(all(test, feature = "std"))]
mod tests {
    use std::io::{self, Read};

    use super::*;
    use crate::read::testing::{Small, expand};

    /// Gives a line at a time. A read past the end would wait for ever, so here it fails.
    struct Typist<'a>(&'a str);

    impl Read for Typist<'_> {
        fn read(&mut self, buffer: &mut [u8]) -> io::Result<usize> {
            let line = self
                .0
                .split_inclusive('\n')
                .next()
                .ok_or(io::ErrorKind::TimedOut)?;
            self.0 = &self.0[line.len()..];
            line.as_bytes().read(buffer)
        }
    }

    #[test]
    fn a_puzzle_is_given_without_a_further_read() {
        for text in [
            "$P\n",
            "{\n\"puzzle\":\n\n\"$P\"\n}\n",
            "id,puzzle\n\"a\n\nb\",$P\n",
        ] {
            let text = expand(text);
            let mut reader = Reader::<Small>::streaming(Typist(&text));
            assert!(reader.next().unwrap().is_ok(), "{text}");
            assert_eq!(reader.source.supply, Supply::Paused, "{text}");
            assert!(
                reader
                    .next()
                    .unwrap()
                    .unwrap_err()
                    .cause()
                    .starts_with("reading failed")
            );
        }
    }
}
