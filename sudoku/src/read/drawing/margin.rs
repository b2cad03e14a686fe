//! Cells at the side of a drawing that are not part of the grid.

#[derive(Clone, Copy, PartialEq, Eq)]
pub(super) enum Margin {
    None,
    /// Each row starts with its number or letter.
    Labels,
    /// Each row starts with its index, from 0.
    Indices,
    /// Each row ends with a separator.
    EmptyLast,
    /// Each row starts with a separator.
    EmptyFirst,
}

impl Margin {
    /// In the order in which they are tried.
    pub(super) const ALL: [Self; 5] = [
        Self::None,
        Self::Labels,
        Self::Indices,
        Self::EmptyLast,
        Self::EmptyFirst,
    ];

    /// In cells.
    pub(super) fn width(self) -> usize {
        usize::from(self != Self::None)
    }

    /// The `cells` of the row with this index, without the margin; all of them if they lack it.
    pub(super) fn strip<'c, 'a>(self, cells: &'c [&'a str], row: usize) -> &'c [&'a str] {
        match (self, cells) {
            (Self::Labels, [label, inside @ ..]) if is_label(label, row) => inside,
            (Self::Indices, [index, inside @ ..]) if number_of(index) == Some(row) => inside,
            (Self::EmptyFirst, ["", inside @ ..]) | (Self::EmptyLast, [inside @ .., ""]) => inside,
            _ => cells,
        }
    }
}

fn is_label(label: &str, row: usize) -> bool {
    number_of(label) == Some(row + 1) || is_letter_of_row(label, row)
}

fn number_of(label: &str) -> Option<usize> {
    let digits = without_word_for_row(label.trim_matches('*')).trim_start_matches(['r', 'R']);
    digits.trim_end_matches(['.', ')']).parse().ok()
}

/// `text` from the number in a label such as `Row 1` that it starts with, after any bar.
pub(super) fn without_word_for_row(text: &str) -> &str {
    const WORDS: [&str; 7] = ["r", "row", "line", "zeile", "ligne", "fila", "riga"];
    let label = text.trim_start_matches([' ', '\t', '|', '"']);
    let after_word = label.trim_start_matches(char::is_alphabetic);
    let word = &label[..label.len() - after_word.len()];
    let number = after_word.trim_start_matches([' ', '_']);
    let is_label = WORDS.iter().any(|known| known.eq_ignore_ascii_case(word))
        && (number.starts_with(char::is_numeric) || number.get(1..2) == Some(":"));
    if is_label { number } else { text }
}

/// Some skip the letter I, so from there on the next letter counts too.
fn is_letter_of_row(label: &str, row: usize) -> bool {
    const ROW_I: usize = 8;
    let &[letter @ (b'A'..=b'Z' | b'a'..=b'z')] = label.as_bytes() else {
        return false;
    };
    let index = usize::from(letter.to_ascii_uppercase() - b'A');
    index == row || (row >= ROW_I && index == row + 1)
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::read::testing::assert_guess;

    #[test]
    fn a_label_is_the_rows_own_number_or_letter() {
        assert_guess(
            |label| is_label(label, 8),
            &["9", "r9", "R9", "9.", "9)", "I", "j"],
            &["8", "H", "K", "c9", ""],
        );
    }
}
