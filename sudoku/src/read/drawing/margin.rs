//! Cells at the side of a drawing that are not part of the grid.

#[derive(Clone, Copy, PartialEq, Eq)]
pub(super) enum Margin {
    None,
    /// Each row starts with its number or letter.
    Labels,
    /// Each row ends with a separator.
    EmptyLast,
    /// Each row starts with a separator.
    EmptyFirst,
}

impl Margin {
    /// In the order in which they are tried.
    pub(super) const ALL: [Self; 4] = [Self::None, Self::Labels, Self::EmptyLast, Self::EmptyFirst];

    /// In cells.
    pub(super) fn width(self) -> usize {
        usize::from(self != Self::None)
    }

    /// The `cells` of the row with this index, without the margin; all of them if they lack it.
    pub(super) fn strip<'c, 'a>(self, cells: &'c [&'a str], row: usize) -> &'c [&'a str] {
        match (self, cells) {
            (Self::Labels, [label, inside @ ..]) if is_label(label, row) => inside,
            (Self::EmptyFirst, ["", inside @ ..]) | (Self::EmptyLast, [inside @ .., ""]) => inside,
            _ => cells,
        }
    }
}

fn is_label(label: &str, row: usize) -> bool {
    let number = label
        .trim_start_matches(['r', 'R'])
        .trim_end_matches(['.', ')']);
    number.parse() == Ok(row + 1) || is_letter_of_row(label, row)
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
