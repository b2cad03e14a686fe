//! Telling the alphabet of a grid from its cells.

use latin_core::{Alphabet, Value};

use super::blank::is_blank;

/// Up to this size the digits are enough, so only letters alone make another alphabet.
const LARGEST_IN_DIGITS: usize = 9;

pub(super) fn of_cells(cells: &[&str], size: usize) -> Alphabet {
    let written = Written { cells, size };
    if written.is_in_letters() {
        Alphabet::Letters
    } else if size <= LARGEST_IN_DIGITS {
        Alphabet::Standard
    } else if written.is_in_numbers() {
        Alphabet::Numbers
    } else if written.counts_from_zero() {
        Alphabet::Hexadecimal
    } else {
        Alphabet::Standard
    }
}

/// Whether a grid that was read as 1-9 A-G could as well be in 0-9 A-F.
pub(super) fn is_in_doubt(cells: &[&str], size: usize, alphabet: Alphabet) -> bool {
    let has_telling_symbol = || cells.iter().any(|cell| cell.contains(['0', 'g', 'G']));
    let is_empty = || cells.iter().all(|cell| is_blank(cell));
    size == 16 && alphabet == Alphabet::Standard && !has_telling_symbol() && !is_empty()
}

/// The value that `symbol` stands for, which may be too large for the grid.
pub(super) fn value(alphabet: Alphabet, symbol: &str) -> Option<Value> {
    if alphabet == Alphabet::Numbers {
        // A plus sign marks an entry, though `parse` would take it for part of the number.
        if symbol.starts_with('+') {
            return None;
        }
        return Value::new(symbol.parse().ok()?);
    }
    let digit = symbol.parse::<char>().ok()?.to_digit(36)? as usize;
    match alphabet {
        Alphabet::Hexadecimal => Value::new(digit + 1),
        Alphabet::Letters => Value::new(digit.checked_sub(9)?),
        _ => Value::new(digit),
    }
}

struct Written<'a> {
    cells: &'a [&'a str],
    size: usize,
}

impl Written<'_> {
    fn symbols(&self) -> impl Iterator<Item = &str> {
        self.cells.iter().copied().filter(|cell| !is_blank(cell))
    }

    fn has(&self, test: fn(char) -> bool) -> bool {
        self.symbols().any(|symbol| symbol.contains(test))
    }

    fn is_in_letters(&self) -> bool {
        if self.has(|it| matches!(it, '1'..='9')) {
            return false;
        }
        let has_letter_past_g = self.has(|it| matches!(it, 'h'..='p' | 'H'..='P'));
        let has_only_letters = self.has(char::is_alphabetic) && !self.has(|it| it == '0');
        has_letter_past_g || (self.size <= LARGEST_IN_DIGITS && has_only_letters)
    }

    /// Longer runs of digits are pencil marks.
    fn is_in_numbers(&self) -> bool {
        let longest = self.symbols().map(str::len).max();
        longest == Some(2) && !self.has(char::is_alphabetic)
    }

    /// Whether 0 is a value, and not the mark of an empty cell.
    fn counts_from_zero(&self) -> bool {
        let largest = Value::new(self.size);
        let has_largest_of_standard = self
            .symbols()
            .any(|symbol| value(Alphabet::Standard, symbol) == largest);
        let has_other_blank = self.cells.iter().any(|cell| is_blank(cell));
        let repeats_zero = self
            .cells
            .chunks(self.size)
            .any(|row| row.iter().filter(|&&cell| cell == "0").count() > 1);

        self.has(|it| it == '0') && !has_largest_of_standard && (has_other_blank || !repeats_zero)
    }
}

#[cfg(test)]
mod tests {
    use alloc::vec::Vec;

    use super::*;

    #[test]
    fn the_symbols_show_the_alphabet() {
        for (size, row, alphabet) in [
            (4, "1 . 3 .", Alphabet::Standard),
            (4, "A . C .", Alphabet::Letters),
            (4, "A 0 C 0", Alphabet::Standard),
            (16, "1 . A G", Alphabet::Standard),
            (16, "0 0 A 1", Alphabet::Standard),
            (16, "0 . A G", Alphabet::Standard),
            (16, "0 . A F", Alphabet::Hexadecimal),
            (16, "0 1 A F", Alphabet::Hexadecimal),
            (16, "A . C P", Alphabet::Letters),
            (16, "1 0 12 16", Alphabet::Numbers),
            (16, "1 129 12 16", Alphabet::Standard),
        ] {
            let cells: Vec<&str> = row.split(' ').collect();
            assert_eq!(of_cells(&cells, size), alphabet, "{row}");
        }
    }
}
