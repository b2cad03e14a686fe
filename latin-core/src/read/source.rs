//! Where the text comes from, and whether more of it is at hand.

use alloc::boxed::Box;
use alloc::string::String;
#[cfg(feature = "std")]
use std::io::{BufRead, BufReader, ErrorKind, Read};

use super::decoder::{Decode, Decoder};
use super::splitter::{LONGEST_LINE, Splitter};
use crate::backports::prefix;

/// More than a pipe holds, so that only a file fills it.
const CHUNK: usize = 1 << 17;

/// A chunk is decoded and split in slices of this size, so that the copies on the way stay in the cache.
const SLICE: usize = 1 << 13;

/// How much of a line that is too long is passed over in the hope of a next one.
const LONGEST_SKIP: usize = 64 * LONGEST_LINE;

/// What is known of the text after the lines that have been decoded.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(super) enum Supply {
    /// It can be had at once.
    Flowing,
    /// The writer may be waiting for an answer before it sends any.
    Paused,
    /// There is none.
    Ended,
}

enum Input<'a> {
    Text(&'a str),
    Bytes(&'a [u8], Box<dyn Decode>),
    #[cfg(feature = "std")]
    Stream(BufReader<Box<dyn Read + Send + Sync + 'a>>, Box<dyn Decode>),
}

pub(super) struct Source<'a> {
    input: Input<'a>,
    splitter: Splitter,
    pub(super) supply: Supply,
    /// Why the stream ended early.
    pub(super) failure: Option<String>,
}

impl<'a> Source<'a> {
    pub(super) fn of_text(text: &'a str) -> Self {
        Self::new(Input::Text(text))
    }

    pub(super) fn of_bytes(bytes: &'a [u8]) -> Self {
        Self::new(Input::Bytes(bytes, Decoder::boxed()))
    }

    #[cfg(feature = "std")]
    pub(super) fn of_stream(stream: Box<dyn Read + Send + Sync + 'a>) -> Self {
        let buffered = BufReader::with_capacity(CHUNK, stream);
        Self::new(Input::Stream(buffered, Decoder::boxed()))
    }

    fn new(input: Input<'a>) -> Self {
        Self {
            input,
            splitter: Splitter::default(),
            supply: Supply::Flowing,
            failure: None,
        }
    }

    /// Adds at least one whole line to `text`, unless the supply ends first.
    pub(super) fn add_lines(&mut self, text: &mut String) {
        let before = text.len();
        while text.len() == before && self.supply != Supply::Ended {
            self.supply = self.add_chunk(text);
            if self.splitter.dropped > LONGEST_SKIP {
                self.supply = Supply::Ended;
            }
            if self.supply == Supply::Ended {
                self.splitter.finish(text);
            } else if self.splitter.is_within_line() {
                // Nobody waits for an answer in the middle of a line.
                self.supply = Supply::Flowing;
            }
        }
    }

    fn add_chunk(&mut self, text: &mut String) -> Supply {
        let flowing_unless = |is_last| {
            if is_last {
                Supply::Ended
            } else {
                Supply::Flowing
            }
        };
        let splitter = &mut self.splitter;
        match &mut self.input {
            Input::Text(rest) => {
                let chunk;
                (chunk, *rest) = rest.split_at(prefix(rest, CHUNK).len());
                splitter.feed(chunk, text);
                flowing_unless(rest.is_empty())
            }
            Input::Bytes(rest, decoder) => {
                let chunk;
                (chunk, *rest) = rest.split_at(rest.len().min(CHUNK));
                feed_bytes(chunk, rest.is_empty(), decoder.as_mut(), splitter, text);
                flowing_unless(rest.is_empty())
            }
            #[cfg(feature = "std")]
            Input::Stream(stream, decoder) => {
                let chunk = match stream.fill_buf() {
                    Ok(chunk) => chunk,
                    Err(fault) if fault.kind() == ErrorKind::Interrupted => return Supply::Flowing,
                    Err(fault) => {
                        self.failure = Some(alloc::format!("reading failed: {fault}"));
                        &[]
                    }
                };
                let length = chunk.len();
                feed_bytes(chunk, length == 0, decoder.as_mut(), splitter, text);
                stream.consume(length);
                match length {
                    0 => Supply::Ended,
                    CHUNK => Supply::Flowing,
                    _ => Supply::Paused,
                }
            }
        }
    }
}

/// Adds to `text` the lines that `chunk` completes.
fn feed_bytes(
    chunk: &[u8],
    is_last: bool,
    decoder: &mut dyn Decode,
    splitter: &mut Splitter,
    text: &mut String,
) {
    for slice in chunk.chunks(SLICE) {
        splitter.feed(decoder.decode(slice, false), text);
    }
    if is_last {
        splitter.feed(decoder.decode(&[], true), text);
    }
}

#[cfg(test)]
mod tests {
    use alloc::vec::Vec;

    use super::*;

    fn all_lines(mut source: Source<'_>) -> String {
        let mut text = String::new();
        while source.supply != Supply::Ended {
            source.add_lines(&mut text);
        }
        text
    }

    #[test]
    fn a_chunk_may_end_within_a_character() {
        let text = "1".repeat(CHUNK - 1) + "🐸\né\n";
        assert_eq!(all_lines(Source::of_text(&text)), text);
        assert_eq!(all_lines(Source::of_bytes(text.as_bytes())), text);
    }

    #[test]
    fn plain_utf16_needs_no_mark() {
        for order in [u16::to_le_bytes, u16::to_be_bytes] {
            let bytes: Vec<u8> = "1·3\r\n4\r\n".encode_utf16().flat_map(order).collect();
            assert_eq!(all_lines(Source::of_bytes(&bytes)), "1·3\n4\n");
        }
    }
}
