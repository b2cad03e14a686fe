//! From bytes in any common encoding to whole lines of plain characters.

use alloc::string::String;
use alloc::vec::Vec;

/// The longest line, in bytes.
pub(super) const LONGEST_LINE: usize = 4 << 20;

/// Stands in for a line that is too long. No other line holds this character.
pub(super) const TOO_LONG: &str = "\0";

#[derive(Clone, Copy, Debug)]
enum Encoding {
    /// With Latin-1 for any byte that is not valid.
    Utf8,
    Utf16(fn([u8; 2]) -> u16),
}

#[derive(Debug, Default)]
pub(super) struct Decoder {
    encoding: Option<Encoding>,
    /// Bytes that wait for the encoding to be known, or for the rest of their character.
    raw: Vec<u8>,
    /// The start of a line whose end has not come.
    pending: Vec<u8>,
    /// How much of a line that is too long has been dropped.
    pub(super) dropped: usize,
    is_after_return: bool,
}

impl Decoder {
    /// Adds to `text` the lines that `bytes` complete, each ending in a line feed.
    pub(super) fn feed(&mut self, bytes: &[u8], text: &mut String) {
        if matches!(self.encoding, Some(Encoding::Utf8)) {
            return self.split(bytes, text);
        }
        let mut raw = core::mem::take(&mut self.raw);
        raw.extend(bytes);
        self.encoding = self.encoding.or(match raw[..] {
            [] | [_] => None,
            [0xff, 0xfe, ..] | [1..=0xff, 0, ..] => Some(Encoding::Utf16(u16::from_le_bytes)),
            [0xfe, 0xff, ..] | [0, 1..=0xff, ..] => Some(Encoding::Utf16(u16::from_be_bytes)),
            _ => Some(Encoding::Utf8),
        });
        match self.encoding {
            None => self.raw = raw,
            Some(Encoding::Utf8) => self.split(&raw, text),
            Some(Encoding::Utf16(unit)) => {
                let mut units: Vec<u16> = raw.as_chunks().0.iter().copied().map(unit).collect();
                units.pop_if(|last| (0xd800..0xdc00).contains(last));
                self.raw = raw.split_off(2 * units.len());
                self.split(String::from_utf16_lossy(&units).as_bytes(), text);
            }
        }
    }

    /// Adds the last line, which may lack its line feed.
    pub(super) fn finish(&mut self, text: &mut String) {
        if self.encoding.is_none() {
            self.pending.append(&mut self.raw);
        }
        if !self.pending.is_empty() {
            self.split(b"\n", text);
        }
    }

    fn split(&mut self, mut bytes: &[u8], text: &mut String) {
        let is_end = |byte: &u8| matches!(byte, b'\n' | b'\r');
        if self.dropped > 0 {
            let Some(end) = bytes.iter().position(is_end) else {
                return self.dropped += bytes.len();
            };
            (self.dropped, self.is_after_return) = (0, bytes[end] == b'\r');
            bytes = &bytes[end + 1..];
        }
        if let Some(end) = bytes.iter().rposition(is_end) {
            let mut whole = core::mem::take(&mut self.pending);
            whole.extend(&bytes[..=end]);
            self.normalise(&whole, text);
            whole.clear();
            (self.pending, bytes) = (whole, &bytes[end + 1..]);
        }
        self.pending.extend(bytes);
        if self.pending.len() > LONGEST_LINE {
            self.dropped = core::mem::take(&mut self.pending).len();
            text.extend([TOO_LONG, "\n"]);
        }
    }

    fn normalise(&mut self, lines: &[u8], text: &mut String) {
        // A fold, unlike a search that can stop early, is done many bytes at a time.
        let is_plain = lines.iter().fold(true, |plain, &byte| {
            plain & matches!(byte, b'\t' | b'\n' | b' '..=b'~')
        });
        if is_plain
            && !self.is_after_return
            && let Ok(lines) = core::str::from_utf8(lines)
        {
            return text.push_str(lines);
        }
        for chunk in lines.utf8_chunks() {
            for letter in chunk
                .valid()
                .chars()
                .chain(chunk.invalid().iter().copied().map(char::from))
            {
                if !(self.is_after_return && letter == '\n') {
                    push_plain(letter, text);
                }
                self.is_after_return = letter == '\r';
            }
        }
    }
}

/// Undoes what keyboards, word processors and web pages do to plain characters.
fn push_plain(letter: char, text: &mut String) {
    text.push(match letter {
        '\r' => '\n',
        '\0' => char::REPLACEMENT_CHARACTER,
        '\u{c}' | '\u{a0}' | '\u{2000}'..='\u{200a}' | '\u{202f}' | '\u{3000}' => ' ',
        '\u{2010}'..='\u{2015}' | '\u{2212}' => '-',
        '“' | '”' => '"',
        '！'..='～' => char::from((u32::from(letter) - 0xfee0) as u8),
        '…' => return text.push_str("..."),
        '\u{200b}'..='\u{200f}'
        | '\u{2060}'
        | '\u{20e3}'
        | '\u{fe0e}'
        | '\u{fe0f}'
        | '\u{feff}' => return,
        _ => letter,
    });
}

#[cfg(test)]
mod tests {
    use super::*;

    fn decoded(bytes: &[u8], chunk: usize) -> String {
        let (mut decoder, mut text) = (Decoder::default(), String::new());
        bytes
            .chunks(chunk)
            .for_each(|chunk| decoder.feed(chunk, &mut text));
        decoder.finish(&mut text);
        text
    }

    #[test]
    fn every_encoding_gives_the_same_lines_however_it_is_cut() {
        let text = "\u{feff}１·🐸\r\n\r\n2…\rend";
        let utf16 =
            |bytes: fn(u16) -> [u8; 2]| text.encode_utf16().flat_map(bytes).collect::<Vec<_>>();
        for bytes in [
            text.as_bytes().to_vec(),
            utf16(u16::to_le_bytes),
            utf16(u16::to_be_bytes),
        ] {
            for chunk in [1, 2, 3, 100] {
                assert_eq!(decoded(&bytes, chunk), "1·🐸\n\n2...\nend\n");
            }
        }
    }

    #[test]
    fn other_bytes_are_latin_1() {
        assert_eq!(decoded(b"1 \xb7 3", 2), "1 · 3\n");
    }

    #[test]
    fn a_line_that_is_too_long_leaves_its_neighbours() {
        let bytes = [
            &b"a\r\n"[..],
            &alloc::vec![b'1'; 2 * LONGEST_LINE],
            b"\r\nb",
        ]
        .concat();
        assert_eq!(decoded(&bytes, 1 << 16), "a\n\0\nb\n");
    }
}
