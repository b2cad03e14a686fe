//! From characters, in pieces of any length, to whole lines of plain ones.

use alloc::string::String;

/// The longest line, in bytes.
pub(super) const LONGEST_LINE: usize = 4 << 20;

/// Stands in for a line that is too long. No other line holds this character.
pub(super) const TOO_LONG: &str = "\0";

const LINE_ENDS: [char; 2] = ['\n', '\r'];

#[derive(Default)]
pub(super) struct Splitter {
    /// The start of a line whose end has not come.
    pending: String,
    /// How much of a line that is too long has been dropped.
    pub(super) dropped: usize,
    is_after_return: bool,
}

impl Splitter {
    /// Adds to `text` the lines that `piece` completes, each ending in a line feed.
    pub(super) fn feed(&mut self, piece: &str, text: &mut String) {
        let searched = self.pending.len();
        // A NUL means nothing in text. UTF-16 with no byte-order mark has one beside each plain character.
        // The least byte is found many bytes at a time, so that other text is spared the slower search.
        if piece.bytes().fold(u8::MAX, u8::min) == 0 {
            self.pending.extend(piece.split('\0'));
        } else {
            self.pending.push_str(piece);
        }
        self.move_whole_lines(searched, text);
    }

    /// Adds the last line, which may lack its line feed.
    pub(super) fn finish(&mut self, text: &mut String) {
        if self.is_within_line() {
            self.feed("\n", text);
        }
    }

    pub(super) fn is_within_line(&self) -> bool {
        !self.pending.is_empty()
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

    fn split<'a>(pieces: impl IntoIterator<Item = &'a str>) -> String {
        let (mut splitter, mut text) = (Splitter::default(), String::new());
        for piece in pieces {
            splitter.feed(piece, &mut text);
        }
        splitter.finish(&mut text);
        text
    }

    #[test]
    fn lines_are_the_same_however_the_text_is_cut() {
        let text = "\u{feff}１·🐸\r\n\r\0\n2…\rend";
        let expected = "1·🐸\n\n2...\nend\n";
        assert_eq!(split([text]), expected);
        assert_eq!(split(text.split_inclusive(|_| true)), expected);
    }

    #[test]
    fn curly_quotes_stay_inside_plain_ones() {
        assert_eq!(split(["“a”\n\"“a”\""]), "\"a\"\n\"“a”\"\n");
    }

    #[test]
    fn a_line_that_is_too_long_leaves_its_neighbours() {
        let long = "1".repeat(LONGEST_LINE);
        assert_eq!(split(["a\r\n", &long, &long, &long, "\r\nb"]), "a\n\0\nb\n");
    }
}
