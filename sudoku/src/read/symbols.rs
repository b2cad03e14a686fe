//! What the cells of a grid mean: blanks, givens, entries and marks, in which alphabet.

use alloc::format;
use alloc::string::String;

use latin_core::{Alphabet, Cell, GridError, Lines, ParseError, Position, Record, Value, ValueSet};

use crate::puzzle::Sudoku;

pub(super) type Outcome = Result<Record<Sudoku>, ParseError>;

/// Whether `letter` marks an empty cell in every alphabet. Zero is a value in one.
pub(super) const fn is_blank_mark(letter: char) -> bool {
    matches!(
        letter,
        '.' | '-' | '_' | '*' | '?' | 'x' | 'X' | '·' | '•' | '∙' | '⋅' | '・' | '□' | '×'
    )
}

/// Whether `cell` is empty in every alphabet.
pub(super) fn is_blank(cell: &str) -> bool {
    let mut letters = cell.chars();
    letters.next().is_none_or(is_blank_mark) && letters.next().is_none()
        || matches!(
            cell,
            ".." | "--" | "__" | "00" | "-1" | "null" | "None" | "nil" | "NA" | "NaN" | "nan"
        )
}

pub(super) fn is_blank_or_zero(cell: &str) -> bool {
    cell == "0" || is_blank(cell)
}

/// The size of the Sudoku that has `count` cells.
pub(super) fn size_of(count: usize) -> Option<usize> {
    Sudoku::sizes().find(|size| size * size == count)
}

/// Reads the `size * size` `cells`.
pub(super) fn interpret(lines: &Lines<'_>, cells: &[&str], size: usize) -> Outcome {
    let alphabet = alphabet(cells, size);
    let value = |symbol: &str| value(alphabet, symbol).filter(|value| value.get() <= size);
    let is_empty = |cell: &str| is_blank(cell) || cell == "0" && alphabet != Alphabet::Hexadecimal;
    // Among many blanks, two digits together are a slip rather than pencil marks.
    let has_marks = cells.iter().filter(|cell| is_empty(cell)).count()
        < cells
            .iter()
            .filter(|cell| cell.len() > 1 && !is_empty(cell))
            .count();
    let fault = |error: GridError| lines.fault(lines.first(), error);
    let mut puzzle = Sudoku::new(size).map_err(fault)?;
    let (mut position, mut is_started) = (Position::new(size).map_err(fault)?, false);
    for (cell, &text) in Cell::all(size)
        .zip(cells)
        .filter(|(_, text)| !is_empty(text))
    {
        let marks = || {
            let each = text
                .split_inclusive(|_| true)
                .map(value)
                .collect::<Option<ValueSet>>();
            each.filter(|marks| has_marks && marks.len() == text.len())
        };
        let written = if let Some(given) = value(text) {
            puzzle.set(cell, Some(given))
        } else if let Some(entry) = text.strip_prefix(['u', 'U', '+']).and_then(value) {
            is_started = true;
            position.set(cell, Some(entry))
        } else if let Some(marks) = marks() {
            is_started = true;
            position.set_marks(cell, marks)
        } else {
            return Err(lines.fault(text, complaint(cell, text, alphabet, size)));
        };
        written.map_err(fault)?;
    }
    let mut record = Record::new(puzzle).with_alphabet(alphabet);
    let shows_alphabet = cells.iter().any(|cell| cell.contains(['0', 'g', 'G']))
        || cells.iter().all(|it| is_blank(it));
    if size == 16 && alphabet == Alphabet::Standard && !shows_alphabet {
        record = record.with_note(
            "neither 0 nor G appears, so the symbols could be 0-9 A-F; they were read as 1-9 A-G",
        );
    }
    Ok(if is_started {
        record.with_position(position)
    } else {
        record
    })
}

fn alphabet(cells: &[&str], size: usize) -> Alphabet {
    let symbols = || cells.iter().filter(|cell| !is_blank(cell));
    let has = |test: fn(char) -> bool| symbols().any(|cell| cell.contains(test));
    let has_zero_twice = || {
        cells
            .chunks(size)
            .any(|row| row.iter().filter(|cell| **cell == "0").count() > 1)
    };
    if !has(|it| matches!(it, '1'..='9')) && has(|it| matches!(it, 'h'..='p' | 'H'..='P'))
        || size <= 9 && !has(|it| it.is_ascii_digit()) && has(char::is_alphabetic)
    {
        Alphabet::Letters
    } else if size <= 9 {
        Alphabet::Standard
    } else if symbols().any(|cell| cell.len() == 2)
        && symbols().all(|cell| cell.len() <= 2)
        && !has(char::is_alphabetic)
    {
        Alphabet::Numbers
    } else if has(|it| it == '0')
        && !symbols().any(|cell| value(Alphabet::Standard, cell) == Value::new(size))
        && (cells.iter().any(|cell| is_blank(cell)) || !has_zero_twice())
    {
        Alphabet::Hexadecimal
    } else {
        Alphabet::Standard
    }
}

fn value(alphabet: Alphabet, symbol: &str) -> Option<Value> {
    let digit = || symbol.parse::<char>().ok()?.to_digit(36);
    let number = match alphabet {
        Alphabet::Numbers if symbol.starts_with('+') => return None,
        Alphabet::Numbers => symbol.parse().ok()?,
        Alphabet::Hexadecimal => digit()? + 1,
        Alphabet::Letters => digit()?.checked_sub(9)?,
        _ => digit()?,
    };
    Value::new(number as usize)
}

fn complaint(cell: Cell, text: &str, alphabet: Alphabet, size: usize) -> String {
    let [first, last] =
        [1, size].map(|number| Value::new(number).map_or("", |value| alphabet.symbol(value)));
    let remedy = match text {
        "O" | "o" => "; was a zero meant?",
        "I" | "l" => "; was a 1 meant?",
        _ => "; write . for an empty cell",
    };
    let shown = &text[..text.floor_char_boundary(20)];
    format!("{cell} holds {shown:?}, but the values run from {first} to {last}{remedy}")
}

/// Whether 16 cells are more likely a whole 4x4 than one row of a 16x16.
pub(super) fn is_like_4x4(cells: &[&str]) -> bool {
    let givens = cells.iter().filter(|cell| !is_blank_or_zero(cell));
    cells.len() == 16 && givens.clone().count() >= 4 && { givens }
        .all(|cell| matches!(*cell, "1" | "2" | "3" | "4"))
}

pub(super) fn has_one_blank_mark(cells: &[&str]) -> bool {
    let mut blanks = cells.iter().filter(|cell| is_blank_or_zero(cell));
    has_blank_and_value(cells)
        && blanks
            .next()
            .is_some_and(|first| blanks.all(|blank| blank == first))
}

pub(super) fn has_blank_and_value(cells: &[&str]) -> bool {
    cells.iter().any(|cell| is_blank_or_zero(cell))
        && !cells.iter().all(|cell| is_blank_or_zero(cell))
}
