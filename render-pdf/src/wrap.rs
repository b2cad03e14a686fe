//! Breaking text into lines. textwrap chooses the breaks, from widths that are measured here.

use std::ops::Range;

use textwrap::core::Fragment;
use textwrap::wrap_algorithms::wrap_first_fit;

/// A part of the text that stays on one line: a word, a piece of one, or a letter.
#[derive(Debug)]
struct Span {
    bytes: Range<usize>,
    width: f64,
    /// The width of the space after it, which does not count at the end of a line.
    space_width: f64,
}

impl Span {
    const fn new(bytes: Range<usize>, width: f64) -> Self {
        Self {
            bytes,
            width,
            space_width: 0.0,
        }
    }
}

impl Fragment for Span {
    fn width(&self) -> f64 {
        self.width
    }

    fn whitespace_width(&self) -> f64 {
        self.space_width
    }

    /// No hyphen is added where a line breaks.
    fn penalty_width(&self) -> f64 {
        0.0
    }
}

/// Breaks `text` at spaces, and within a word that is too long by itself. Every line has at least one letter.
///
/// `text` has one space between words, and none at its ends. `measure` gives the width of any part of it.
pub(crate) fn wrap<E>(
    text: &str,
    line_width: f32,
    measure: impl Fn(&str) -> Result<f32, E>,
) -> Result<Vec<&str>, E> {
    if text.is_empty() {
        return Ok(Vec::new());
    }
    let line_width = f64::from(line_width);

    let mut spans = Vec::new();
    let mut start = 0;
    for word in text.split(' ') {
        let end = start + word.len();
        let width = f64::from(measure(word)?);
        if width > line_width && !word.is_empty() {
            spans.extend(break_word(word, start, line_width, &measure)?);
        } else {
            spans.push(Span::new(start..end, width));
        }

        if end < text.len()
            && let Some(last) = spans.last_mut()
        {
            last.space_width = f64::from(measure(" ")?);
        }
        start = end + 1;
    }

    let lines = wrap_first_fit(&spans, &[line_width]);
    Ok(lines.iter().map(|line| &text[bytes_of(line)]).collect())
}

/// Cuts `word`, which is at `start` in the text, into pieces that each fill a line, and a remainder.
fn break_word<E>(
    word: &str,
    start: usize,
    line_width: f64,
    measure: impl Fn(&str) -> Result<f32, E>,
) -> Result<Vec<Span>, E> {
    let mut letters = Vec::new();
    for (offset, letter) in word.char_indices() {
        let end = offset + letter.len_utf8();
        let width = f64::from(measure(&word[offset..end])?);
        letters.push(Span::new(start + offset..start + end, width));
    }

    let lines = wrap_first_fit(&letters, &[line_width]);
    let mut pieces = Vec::new();
    for (index, line) in lines.iter().enumerate() {
        let is_remainder = index + 1 == lines.len();
        let width = if is_remainder {
            line.iter().map(|letter| letter.width).sum()
        } else {
            // This keeps the piece on a line of its own, even if a narrow word would fit before it.
            f64::INFINITY
        };
        pieces.push(Span::new(bytes_of(line), width));
    }
    Ok(pieces)
}

/// From the start of a line's first span to the end of its last. Given any spans, textwrap puts one on every line.
fn bytes_of(line: &[Span]) -> Range<usize> {
    line[0].bytes.start..line[line.len() - 1].bytes.end
}

#[cfg(test)]
mod tests {
    use super::*;

    /// Wraps in a font where `W` is three wide, `?` is missing, and all else is one wide.
    fn lines(text: &str, line_width: f32) -> Result<Vec<&str>, char> {
        let letter_width = |letter| match letter {
            '?' => Err(letter),
            'W' => Ok(3.0),
            _ => Ok(1.0),
        };
        wrap(text, line_width, |part| {
            part.chars().map(letter_width).sum()
        })
    }

    #[test]
    fn a_line_takes_every_word_that_fits_without_its_last_space() {
        assert_eq!(lines("ab cd ef g", 5.0), Ok(vec!["ab cd", "ef g"]));
        assert_eq!(lines("ab cW ef", 5.0), Ok(vec!["ab", "cW", "ef"]));
    }

    #[test]
    fn a_long_word_is_cut_and_its_remainder_shares_a_line() {
        assert_eq!(lines("αβγδεζ η", 4.0), Ok(vec!["αβγδ", "εζ η"]));
    }

    #[test]
    fn a_long_word_starts_a_new_line() {
        assert_eq!(lines("i WW", 5.0), Ok(vec!["i", "W", "W"]));
    }

    #[test]
    fn a_line_that_is_too_narrow_for_any_letter_takes_one() {
        assert_eq!(lines("ab c", -1.0), Ok(vec!["a", "b", "c"]));
    }

    #[test]
    fn no_text_is_no_lines() {
        assert_eq!(lines("", 5.0), Ok(vec![]));
    }

    #[test]
    fn a_letter_that_cannot_be_measured_is_an_error() {
        assert_eq!(lines("ab c?", 5.0), Err('?'));
    }
}
