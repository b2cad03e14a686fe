//! From bytes to characters.

use alloc::boxed::Box;
use alloc::string::String;
use alloc::vec::Vec;
use core::panic::{RefUnwindSafe, UnwindSafe};

use encoding_rs::{DecoderResult, UTF_8};

/// How many bytes of one chunk can belong to a malformed character that the next chunk brings to light.
const LOOK_BACK: usize = 4;

/// How much is decoded in one call. The library touches all the room that it is given, and a call ends at each
/// malformed character, so more room would make Latin-1 slow.
const PIECE: usize = 4096;

/// A decoder is used through this trait for the linker's sake. `encoding_rs` brings the tables of every encoding, some
/// 150 KB, and behind a trait object they stay out of a program that reads nothing but strings.
pub(super) trait Decode: Send + Sync + UnwindSafe + RefUnwindSafe {
    /// The characters that `chunk` completes.
    fn decode(&mut self, chunk: &[u8], is_last: bool) -> &str;
}

pub(super) struct Decoder {
    encoding: encoding_rs::Decoder,
    /// The present chunk, after the last few bytes of the one before.
    bytes: Vec<u8>,
    characters: String,
}

impl Decoder {
    pub(super) fn boxed() -> Box<dyn Decode> {
        Box::new(Self {
            encoding: UTF_8.new_decoder(),
            bytes: Vec::new(),
            characters: String::new(),
        })
    }
}

impl Decode for Decoder {
    fn decode(&mut self, chunk: &[u8], is_last: bool) -> &str {
        self.bytes
            .drain(..self.bytes.len().saturating_sub(LOOK_BACK));
        let mut read = self.bytes.len();
        self.bytes.extend(chunk);

        self.characters.clear();
        let mut piece = String::with_capacity(PIECE);
        loop {
            piece.clear();
            let (result, length) = self.encoding.decode_to_string_without_replacement(
                &self.bytes[read..],
                &mut piece,
                is_last,
            );
            read += length;
            self.characters.push_str(&piece);
            match result {
                DecoderResult::InputEmpty => return &self.characters,
                DecoderResult::OutputFull => {}
                // What is not UTF-8 is Latin-1, in which each byte is the character with its number.
                DecoderResult::Malformed(length, bytes_after) => {
                    let end = read.saturating_sub(bytes_after.into());
                    let malformed = &self.bytes[end.saturating_sub(length.into())..end];
                    self.characters
                        .extend(malformed.iter().map(|&byte| char::from(byte)));
                }
            }
        }
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    fn utf16(text: &str, bytes: fn(u16) -> [u8; 2]) -> Vec<u8> {
        text.encode_utf16().flat_map(bytes).collect()
    }

    #[track_caller]
    fn assert_decoded(bytes: &[u8], expected: &str) {
        for chunk_length in [1, 2, 3, 100] {
            let (mut decoder, mut text) = (Decoder::boxed(), String::new());
            for chunk in bytes.chunks(chunk_length) {
                text.push_str(decoder.decode(chunk, false));
            }
            text.push_str(decoder.decode(&[], true));
            assert_eq!(text, expected, "{chunk_length}");
        }
    }

    #[test]
    fn every_encoding_gives_the_same_text_however_it_is_cut() {
        let text = "\u{feff}１·🐸\r\nend";
        for bytes in [
            text.as_bytes().to_vec(),
            utf16(text, u16::to_le_bytes),
            utf16(text, u16::to_be_bytes),
        ] {
            assert_decoded(&bytes, "１·🐸\r\nend");
        }
    }

    #[test]
    fn other_bytes_are_latin_1() {
        assert_decoded(b"1 \xb7 3", "1 · 3");
        assert_decoded(b"\xe9\xb7 caf\xe9", "é· café");
        assert_decoded(b"\xef\xbbx", "ï»x");
    }
}
