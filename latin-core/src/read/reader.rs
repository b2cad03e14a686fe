//! Streaming many puzzles from one text.

use alloc::format;
use alloc::string::String;
use core::fmt;
use core::marker::PhantomData;

use super::decode::{Decoder, LONGEST_LINE, TOO_LONG};
use super::envelope::Envelope;
use super::lines::moved;
use super::{Lines, ParseError, Readable, Record};
use crate::grid::Grid;

const CHUNK: usize = 1 << 16;

/// How much of a line that is too long is passed over in the hope of a next one.
const LONGEST_SKIP: usize = 64 * LONGEST_LINE;

enum Source<'a> {
    Bytes(&'a [u8]),
    #[cfg(feature = "std")]
    Stream(std::io::BufReader<alloc::boxed::Box<dyn std::io::Read + Send + Sync + 'a>>),
    Ended,
}

/// The puzzles of a text, one at a time and in constant memory.
///
/// Titles and prose are passed over. A damaged puzzle gives an error, and the rest still follow. A text with no
/// puzzle at all gives one error. A line can be 4 MiB long.
#[must_use]
pub struct Reader<'a, P> {
    source: Source<'a>,
    decoder: Decoder,
    /// Whole lines, of which `start` bytes are done with.
    text: String,
    start: usize,
    /// Where the line at `start` ends, once that is known.
    line_end: Option<usize>,
    origin: (usize, usize),
    envelope: Envelope,
    /// The givens of the last puzzle, by which its printed answer is known.
    last: Option<Grid>,
    /// What to say at the end of the text.
    parting: Option<String>,
    has_spoken: bool,
    kind: PhantomData<fn() -> P>,
}

impl<'a, P: Readable> Reader<'a, P> {
    /// Reads `text`: UTF-8, UTF-16 or Latin-1.
    pub fn new(text: &'a (impl AsRef<[u8]> + ?Sized)) -> Self {
        Self::of(Source::Bytes(text.as_ref()))
    }

    /// Reads a file, standard input or the like, which need not be buffered.
    #[cfg(feature = "std")]
    pub fn streaming(stream: impl std::io::Read + Send + Sync + 'a) -> Self {
        Self::of(Source::Stream(std::io::BufReader::with_capacity(
            CHUNK,
            alloc::boxed::Box::new(stream),
        )))
    }

    /// The text's one puzzle.
    ///
    /// # Errors
    /// It is damaged, or there is none or a second.
    pub fn only(mut self) -> Result<Record<P>, ParseError> {
        let first = self
            .next()
            .unwrap_or_else(|| Err(ParseError::new(1, 1, "no puzzle is left")))?;
        match self.next().transpose()? {
            Some(second) => Err(ParseError::new(
                second.line,
                1,
                "a second puzzle starts here; give just one",
            )),
            None => Ok(first),
        }
    }

    fn of(source: Source<'a>) -> Self {
        Self {
            source,
            decoder: Decoder::default(),
            text: String::new(),
            start: 0,
            line_end: None,
            origin: (1, 1),
            envelope: Envelope::default(),
            last: None,
            parting: None,
            has_spoken: false,
            kind: PhantomData,
        }
    }

    /// Decodes at least one more line. False if there is none, or no room for it.
    fn fill(&mut self) -> bool {
        if self.text.len() - self.start > 2 * LONGEST_LINE || matches!(self.source, Source::Ended) {
            return false;
        }
        self.text.drain(..self.start);
        (self.start, self.line_end) = (0, None);
        let before = self.text.len();
        while self.text.len() == before && !matches!(self.source, Source::Ended) {
            if self.decode_chunk() == 0 || self.decoder.dropped > LONGEST_SKIP {
                self.decoder.finish(&mut self.text);
                self.source = Source::Ended;
            }
        }
        true
    }

    fn decode_chunk(&mut self) -> usize {
        match &mut self.source {
            Source::Bytes(bytes) => {
                let chunk = bytes
                    .split_off(..bytes.len().min(CHUNK))
                    .unwrap_or_default();
                self.decoder.feed(chunk, &mut self.text);
                chunk.len()
            }
            #[cfg(feature = "std")]
            Source::Stream(stream) => loop {
                use std::io::{BufRead, ErrorKind};
                match stream.fill_buf() {
                    Ok(chunk) => {
                        let length = chunk.len();
                        self.decoder.feed(chunk, &mut self.text);
                        stream.consume(length);
                        break length;
                    }
                    Err(fault) if fault.kind() == ErrorKind::Interrupted => {}
                    Err(fault) => {
                        self.parting = Some(format!("reading failed: {fault}"));
                        break 0;
                    }
                }
            },
            Source::Ended => 0,
        }
    }

    /// Moves on by `length` bytes, and past a line feed that comes next.
    #[inline]
    fn pass(&mut self, length: usize, line_end: usize) {
        let mut end = self.text.ceil_char_boundary(self.start + length);
        if end == line_end {
            (self.start, self.line_end, self.origin) = (end + 1, None, (self.origin.0 + 1, 1));
            return;
        }
        end += usize::from(self.text[end..].starts_with('\n'));
        self.origin = moved(self.origin, &self.text[self.start..end]);
        (self.start, self.line_end) = (end, Some(line_end).filter(|&line_end| end < line_end));
    }

    /// Whether `puzzle` is just the answer of the last one. A bare line of cells always counts as a puzzle.
    #[inline]
    fn is_printed_answer(&mut self, puzzle: &P, length: usize, starts_line: bool) -> bool {
        let givens = puzzle.clues().givens();
        if givens.as_slice().contains(&None) {
            self.last = Some(givens.clone());
            return false;
        }
        let is_bare = starts_line && length <= givens.as_slice().len() + "k1:".len() && {
            !self.text.as_bytes()[self.start..]
                .iter()
                .take(length)
                .any(|&byte| byte == b'\n')
        };
        let solves =
            |last: Grid| last.size() == givens.size() && last.differences(givens).is_empty();
        self.last.take().is_some_and(solves) && !is_bare
    }

    fn next_in_text(&mut self) -> Option<Result<Record<P>, ParseError>> {
        loop {
            let ahead = &self.text[self.start..];
            let Some(line_end) = self
                .line_end
                .or_else(|| Some(self.start + ahead.find('\n')?))
            else {
                if self.fill() {
                    continue;
                }
                return None;
            };
            let lines = Lines::new(ahead, line_end - self.start, self.origin);
            let (line, starts_line, mut envelope) =
                (lines.first(), self.origin.1 == 1, self.envelope);
            let reading = if line == TOO_LONG {
                let cause = format!(
                    "the line is over {} MiB long; put each puzzle on its own",
                    LONGEST_LINE >> 20
                );
                Some(lines.through(line, Err(lines.fault(line, cause))))
            } else {
                envelope.read::<P>(&lines, starts_line)
            };
            if lines.ran_dry.get() && self.fill() {
                continue;
            }
            self.envelope = envelope;
            let Some(mut reading) = reading else {
                self.pass(line_end - self.start, line_end);
                continue;
            };
            let mut is_wanted = true;
            if let Ok(record) = &mut reading.result {
                record.line = self.origin.0;
                is_wanted = !self.is_printed_answer(record.puzzle(), reading.length, starts_line);
            }
            // Even a reading of nothing must move the reader on.
            self.pass(
                if reading.length == 0 {
                    line_end - self.start
                } else {
                    reading.length
                },
                line_end,
            );
            if is_wanted {
                return Some(reading.result);
            }
        }
    }
}

impl<P: Readable> Iterator for Reader<'_, P> {
    type Item = Result<Record<P>, ParseError>;

    fn next(&mut self) -> Option<Self::Item> {
        let next = self.next_in_text().or_else(|| match self.parting.take() {
            Some(cause) => Some(Err(ParseError::new(self.origin.0, 1, &cause))),
            None if self.has_spoken => None,
            None => Some(Err(ParseError::new(
                1,
                1,
                "no puzzle was found; give one on a line, or as a grid",
            ))),
        });
        self.has_spoken = true;
        next
    }
}

impl<P> fmt::Debug for Reader<'_, P> {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.debug_struct("Reader")
            .field("line", &self.origin.0)
            .finish_non_exhaustive()
    }
}
