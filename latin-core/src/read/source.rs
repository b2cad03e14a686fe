//! Where the text comes from, and whether more of it is at hand.

use alloc::string::String;

use super::decode::{Decoder, LONGEST_LINE};

/// More than a pipe holds, so that only a file fills it.
const CHUNK: usize = 1 << 17;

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

enum Bytes<'a> {
    Slice(&'a [u8]),
    #[cfg(feature = "std")]
    Stream(std::io::BufReader<alloc::boxed::Box<dyn std::io::Read + Send + Sync + 'a>>),
}

pub(super) struct Source<'a> {
    bytes: Bytes<'a>,
    decoder: Decoder,
    pub(super) supply: Supply,
    /// Why the stream ended early.
    pub(super) failure: Option<String>,
}

impl<'a> Source<'a> {
    pub(super) fn of_slice(bytes: &'a [u8]) -> Self {
        Self::new(Bytes::Slice(bytes))
    }

    #[cfg(feature = "std")]
    pub(super) fn of_stream(stream: impl std::io::Read + Send + Sync + 'a) -> Self {
        Self::new(Bytes::Stream(std::io::BufReader::with_capacity(
            CHUNK,
            alloc::boxed::Box::new(stream),
        )))
    }

    fn new(bytes: Bytes<'a>) -> Self {
        Self {
            bytes,
            decoder: Decoder::new(),
            supply: Supply::Flowing,
            failure: None,
        }
    }

    /// Adds at least one whole line to `text`, unless the supply ends first.
    pub(super) fn add_lines(&mut self, text: &mut String) {
        let before = text.len();
        while text.len() == before && self.supply != Supply::Ended {
            self.supply = self.decode_chunk(text);
            if self.decoder.dropped > LONGEST_SKIP {
                self.supply = Supply::Ended;
            }
            if self.supply == Supply::Ended {
                self.decoder.finish(text);
            } else if self.decoder.is_within_line() {
                // Nobody waits for an answer in the middle of a line.
                self.supply = Supply::Flowing;
            }
        }
    }

    fn decode_chunk(&mut self, text: &mut String) -> Supply {
        match &mut self.bytes {
            Bytes::Slice(bytes) => {
                let (chunk, rest) = bytes.split_at(bytes.len().min(CHUNK));
                self.decoder.feed(chunk, text);
                *bytes = rest;
                if rest.is_empty() {
                    Supply::Ended
                } else {
                    Supply::Flowing
                }
            }
            #[cfg(feature = "std")]
            Bytes::Stream(stream) => {
                use std::io::{BufRead, ErrorKind};
                let length = match stream.fill_buf() {
                    Ok(chunk) => {
                        self.decoder.feed(chunk, text);
                        chunk.len()
                    }
                    Err(fault) if fault.kind() == ErrorKind::Interrupted => return Supply::Flowing,
                    Err(fault) => {
                        self.failure = Some(alloc::format!("reading failed: {fault}"));
                        0
                    }
                };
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
