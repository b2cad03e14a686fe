//! From bytes to whole lines of plain characters.

use alloc::string::String;
use alloc::vec::Vec;

use encoding_rs::{DecoderResult, UTF_8};

/// The longest line, in bytes.
pub(super) const LONGEST_LINE: usize = 4 << 20;

/// Stands in for a line that is too long. No other line holds this character.
pub(super) const TOO_LONG: &str = "\0";

/// How many bytes of one chunk can belong to a malformed character that the next chunk brings to light.
const LOOK_BACK: usize = 4;

/// How much is decoded in one call. The library touches all the room that it is given, and a call ends at each
/// malformed character, so more room would make Latin-1 slow.
const PIECE: usize = 4096;

const LINE_ENDS: [char; 2] = ['\n', '\r'];

pub(super) struct Decoder {
    encoding: encoding_rs::Decoder,
    /// The present chunk, after the last few bytes of the one before.
    bytes: Vec<u8>,
    /// The start of a line whose end has not come.
    pending: String,
    /// How much of a line that is too long has been dropped.
    pub(super) dropped: usize,
    is_after_return: bool,
}

impl Decoder {
    pub(super) fn new() -> Self {
        Self {
            encoding: UTF_8.new_decoder(),
            bytes: Vec::new(),
            pending: String::new(),
            dropped: 0,
            is_after_return: false,
        }
    }

    /// Adds to `text` the lines that `chunk` completes, each ending in a line feed.
    pub(super) fn feed(&mut self, chunk: &[u8], text: &mut String) {
        let searched = self.pending.len();
        self.decode(chunk, false);
        self.move_whole_lines(searched, text);
    }

    /// Adds the last line, which may lack its line feed.
    pub(super) fn finish(&mut self, text: &mut String) {
        self.decode(&[], true);
        if self.is_within_line() {
            self.pending.push('\n');
            self.move_whole_lines(0, text);
        }
    }

    pub(super) fn is_within_line(&self) -> bool {
        !self.pending.is_empty()
    }

    /// Adds the characters of `chunk` to the pending line.
    fn decode(&mut self, chunk: &[u8], is_last: bool) {
        self.bytes
            .drain(..self.bytes.len().saturating_sub(LOOK_BACK));
        let mut read = self.bytes.len();
        self.bytes.extend(chunk);

        let start = self.pending.len();
        let mut piece = String::with_capacity(PIECE);
        loop {
            piece.clear();
            let (result, length) = self.encoding.decode_to_string_without_replacement(
                &self.bytes[read..],
                &mut piece,
                is_last,
            );
            read += length;
            self.pending.push_str(&piece);
            match result {
                DecoderResult::InputEmpty => break,
                DecoderResult::OutputFull => {}
                // What is not UTF-8 is Latin-1, in which each byte is the character with its number.
                DecoderResult::Malformed(length, bytes_after) => {
                    let end = read.saturating_sub(bytes_after.into());
                    let malformed = &self.bytes[end.saturating_sub(length.into())..end];
                    self.pending
                        .extend(malformed.iter().map(|&byte| char::from(byte)));
                }
            }
        }

        // A NUL means nothing in text. UTF-16 with no byte-order mark has one beside each plain character.
        if self.pending[start..].contains('\0') {
            let added = self.pending.split_off(start);
            self.pending.extend(added.split('\0'));
        }
    }

    /// The first `searched` bytes of the pending text are known to hold no end of a line.
    fn move_whole_lines(&mut self, searched: usize, text: &mut String) {
        if self.dropped > 0 {
            let Some(end) = self.pending.find(LINE_ENDS) else {
                self.dropped += self.pending.len();
                self.pending.clear();
                return;
            };
            self.dropped = 0;
            self.is_after_return = self.pending[end..].starts_with('\r');
            self.pending.drain(..=end);
        }

        if let Some(end) = self.pending[searched..].rfind(LINE_ENDS) {
            let lines = &self.pending[..=searched + end];
            let is_second_half = self.is_after_return && lines.starts_with('\n');
            push_plain_lines(&lines[usize::from(is_second_half)..], text);
            self.is_after_return = lines.ends_with('\r');
            self.pending.drain(..=searched + end);
        }

        if self.pending.len() > LONGEST_LINE {
            self.dropped = core::mem::take(&mut self.pending).len();
            text.extend([TOO_LONG, "\n"]);
        }
    }
}

/// Adds whole `lines` to `text`, each ending in a line feed.
pub(super) fn push_plain_lines(lines: &str, text: &mut String) {
    if is_plain(lines) {
        return text.push_str(lines);
    }
    for line in lines.lines().flat_map(split_at_returns) {
        if is_plain(line) {
            text.push_str(line);
        } else {
            let has_plain_quotes = line.contains('"');
            for character in line.chars() {
                push_plain(character, has_plain_quotes, text);
            }
        }
        text.push('\n');
    }
}

/// The lines of text that ends them with bare carriage returns.
fn split_at_returns(text: &str) -> impl Iterator<Item = &str> {
    text.strip_suffix('\r').unwrap_or(text).split('\r')
}

fn is_plain(text: &str) -> bool {
    // A fold, unlike a search that can stop early, is done many bytes at a time.
    text.bytes().fold(true, |is_plain, byte| {
        is_plain & matches!(byte, b'\t' | b'\n' | b' '..=b'~')
    })
}

/// Undoes what keyboards, word processors and web pages do to plain characters.
fn push_plain(character: char, has_plain_quotes: bool, text: &mut String) {
    text.push(match character {
        // Beside plain quotes these are part of a string, and plain ones would end it.
        '“' | '”' | '＂' | '＼' if has_plain_quotes => character,
        '“' | '”' => '"',
        '\u{c}' | '\u{a0}' | '\u{2000}'..='\u{200a}' | '\u{202f}' | '\u{3000}' => ' ',
        '\u{2010}'..='\u{2015}' | '\u{2212}' => '-',
        '！'..='～' => char::from((u32::from(character) - 0xfee0) as u8),
        '…' => return text.push_str("..."),
        '\0'
        | '\u{200b}'..='\u{200f}'
        | '\u{2060}'
        | '\u{20e3}'
        | '\u{fe0e}'
        | '\u{fe0f}'
        | '\u{feff}' => return,
        _ => character,
    });
}

#[cfg(test)]
mod tests {
    use super::*;

    fn decoded(bytes: &[u8], chunk_length: usize) -> String {
        let (mut decoder, mut text) = (Decoder::new(), String::new());
        for chunk in bytes.chunks(chunk_length) {
            decoder.feed(chunk, &mut text);
        }
        decoder.finish(&mut text);
        text
    }

    fn utf16(text: &str, bytes: fn(u16) -> [u8; 2]) -> Vec<u8> {
        text.encode_utf16().flat_map(bytes).collect()
    }

    #[track_caller]
    fn assert_decoded(bytes: &[u8], expected: &str) {
        for chunk_length in [1, 2, 3, 100] {
            assert_eq!(decoded(bytes, chunk_length), expected, "{chunk_length}");
        }
    }

    #[test]
    fn every_encoding_gives_the_same_lines_however_it_is_cut() {
        let text = "\u{feff}１·🐸\r\n\r\n2…\rend";
        for bytes in [
            text.as_bytes().to_vec(),
            utf16(text, u16::to_le_bytes),
            utf16(text, u16::to_be_bytes),
        ] {
            assert_decoded(&bytes, "1·🐸\n\n2...\nend\n");
        }
    }

    #[test]
    fn plain_utf16_needs_no_mark() {
        assert_decoded(&utf16("1·3\r\n4\r\n", u16::to_le_bytes), "1·3\n4\n");
        assert_decoded(&utf16("1·3\r\n4\r\n", u16::to_be_bytes), "1·3\n4\n");
    }

    #[test]
    fn other_bytes_are_latin_1() {
        assert_decoded(b"1 \xb7 3", "1 · 3\n");
        assert_decoded(b"\xe9\xb7 caf\xe9", "é· café\n");
        assert_decoded(b"\xef\xbbx", "ï»x\n");
    }

    #[test]
    fn curly_quotes_stay_inside_plain_ones() {
        assert_decoded("“a”\n\"“a”\"".as_bytes(), "\"a\"\n\"“a”\"\n");
    }

    #[test]
    fn a_line_that_is_too_long_leaves_its_neighbours() {
        let long = alloc::vec![b'1'; 2 * LONGEST_LINE];
        let bytes = [&b"a\r\n"[..], &long, b"\r\nb"].concat();
        assert_eq!(decoded(&bytes, 1 << 16), "a\n\0\nb\n");
    }
}
