//! What the cells of a grid mean: blanks, givens, entries and pencil marks.

use alloc::format;
use alloc::string::String;

use latin_core::backports::prefix;
use latin_core::{Alphabet, Cell, GridError, Lines, ParseError, Position, Record, Value, ValueSet};

use super::alphabet;
use super::blank::{is_blank, is_blank_or_zero};
use super::found::Outcome;
use super::style::characters;
use crate::puzzle::Sudoku;

/// What `.sdx` files and HoDoKu write before a value that the player entered.
const ENTRY_MARKS: [char; 3] = ['u', 'U', '+'];

/// What forums write beside the pencil marks of the cells in a pattern.
pub(super) const HIGHLIGHTS: [char; 6] = ['*', '#', '@', '^', '%', '&'];

/// How many bytes of a faulty cell an error shows.
const LONGEST_SHOWN: usize = 20;

/// The size of the Sudoku that has `count` cells.
pub(super) fn size_of(count: usize) -> Option<usize> {
    Sudoku::sizes().find(|size| size * size == count)
}

/// Whether 16 cells are more likely a whole 4x4 than one row of a 16x16.
pub(super) fn is_like_4x4(cells: &[&str]) -> bool {
    /// With fewer, a 4x4 has several answers.
    const FEWEST_GIVENS: usize = 4;
    let mut givens = cells.iter().filter(|cell| !is_blank_or_zero(cell));
    cells.len() == 16
        && givens.clone().count() >= FEWEST_GIVENS
        && givens.all(|cell| matches!(*cell, "1" | "2" | "3" | "4"))
}

/// A puzzle and a position with nothing in them.
pub(super) fn empty(lines: &Lines<'_>, size: usize) -> Result<(Sudoku, Position), ParseError> {
    let fault = |fault: GridError| lines.fault(lines.first(), fault);
    Ok((
        Sudoku::new(size).map_err(fault)?,
        Position::new(size).map_err(fault)?,
    ))
}

/// Reads `cells`, which were cut from `text`, or says how many there should be.
pub(super) fn read_any_size(lines: &Lines<'_>, text: &str, cells: &[&str]) -> Outcome {
    let count = cells.len();
    if let Some(size) = size_of(count) {
        return read(lines, cells, size);
    }

    let holds_every_number = |&size: &usize| {
        cells.iter().all(|cell| {
            let is_number = cell.starts_with(char::is_numeric);
            !is_number || cell.parse().is_ok_and(|number: usize| number <= size)
        })
    };
    let size = Sudoku::sizes()
        .filter(holds_every_number)
        // Most puzzles are 9x9, so that size counts as twice as near.
        .min_by_key(|&size| count.abs_diff(size * size) * if size == 9 { 1 } else { 2 })
        .unwrap_or(9);
    let wanted = size * size;

    let remedy = if count > wanted {
        "put each puzzle on a line of its own, with a space before any remark"
    } else if wanted - count >= size {
        "was the line wrapped, or were its empty cells lost?"
    } else if cells.contains(&"0") && cells.first() != Some(&"0") {
        "were leading zeros lost?"
    } else {
        "write . or 0 for each empty cell"
    };
    let article = if size == 8 { "an" } else { "a" };
    let cause =
        format!("there are {count} cells, but {article} {size}x{size} needs {wanted}; {remedy}");
    Err(lines.fault(text, cause))
}

/// Reads the `size * size` `cells`.
pub(super) fn read(lines: &Lines<'_>, cells: &[&str], size: usize) -> Outcome {
    if counts_from_zero(cells, size) {
        let cause = format!(
            "this grid seems to count from 0 to {}; add 1 to each value",
            size - 1
        );
        return Err(lines.fault(lines.first(), cause));
    }
    read_as(lines, cells, &Symbols::of(cells, size))
}

/// Whether 0 is a value of a small grid: something else marks its empty cells, no row has 0 twice, and its largest value is missing.
fn counts_from_zero(cells: &[&str], size: usize) -> bool {
    let count = |cells: &[&str], wanted: &str| cells.iter().filter(|cell| **cell == wanted).count();
    let blanks = cells.iter().filter(|cell| is_blank(cell)).count();
    size <= 9
        && blanks > size
        && count(cells, "0") > 1
        && cells.chunks(size).all(|row| count(row, "0") <= 1)
        && !cells.iter().any(|cell| cell.parse() == Ok(size))
}

/// As [`read`], for a form whose cells are always decimal numbers.
pub(super) fn read_numbers(lines: &Lines<'_>, cells: &[&str], size: usize) -> Outcome {
    let symbols = Symbols {
        alphabet: Alphabet::Numbers,
        size,
        has_pencil_marks: false,
    };
    // The numbers are the form's, not the user's.
    Ok(read_as(lines, cells, &symbols)?.with_alphabet(Alphabet::Standard))
}

fn read_as(lines: &Lines<'_>, cells: &[&str], symbols: &Symbols) -> Outcome {
    let size = symbols.size;
    let (mut puzzle, mut position) = empty(lines, size)?;
    let mut is_started = false;

    for (cell, &text) in Cell::all(size).zip(cells) {
        let Some(content) = symbols.content(text) else {
            return Err(lines.fault(text, symbols.complaint(cell, text)));
        };
        is_started |= matches!(content, Content::Entry(_) | Content::Marks(_));
        let written = match content {
            Content::Empty => continue,
            Content::Given(value) => puzzle.set(cell, Some(value)),
            Content::Entry(value) => position.set(cell, Some(value)),
            Content::Marks(marks) => position.set_marks(cell, marks),
        };
        written.map_err(|fault| lines.fault(lines.first(), fault))?;
    }

    let mut record = Record::new(puzzle).with_alphabet(symbols.alphabet);
    if alphabet::is_in_doubt(cells, size, symbols.alphabet) {
        record = record.with_note(
            "neither 0 nor G appears, so the symbols could be 0-9 A-F; they were read as 1-9 A-G",
        );
    }
    if is_started {
        record = record.with_position(position);
    }
    Ok(record)
}

#[derive(Clone, Copy)]
enum Content {
    Empty,
    Given(Value),
    Entry(Value),
    Marks(ValueSet),
}

/// How one grid writes its cells.
struct Symbols {
    alphabet: Alphabet,
    size: usize,
    has_pencil_marks: bool,
}

impl Symbols {
    fn of(cells: &[&str], size: usize) -> Self {
        let mut symbols = Self {
            alphabet: alphabet::of_cells(cells, size),
            size,
            has_pencil_marks: false,
        };
        // Among many empty cells, two digits together are a slip rather than pencil marks.
        let empty = cells.iter().filter(|cell| symbols.is_empty(cell)).count();
        let long = cells
            .iter()
            .filter(|cell| cell.len() > 1 && !symbols.is_empty(cell))
            .count();
        symbols.has_pencil_marks = long > empty;
        symbols
    }

    fn is_empty(&self, text: &str) -> bool {
        is_blank(text) || (text == "0" && self.alphabet != Alphabet::Hexadecimal)
    }

    fn content(&self, text: &str) -> Option<Content> {
        if self.is_empty(text) {
            return Some(Content::Empty);
        }
        let text = match text.trim_matches(HIGHLIGHTS) {
            plain if self.has_pencil_marks && !plain.is_empty() => plain,
            _ => text,
        };
        if let Some(given) = self.value(text) {
            return Some(Content::Given(given));
        }
        if let Some(symbol) = text.strip_prefix(ENTRY_MARKS)
            && let Some(entry) = self.value(symbol)
        {
            return Some(Content::Entry(entry));
        }
        self.marks(text).map(Content::Marks)
    }

    fn value(&self, symbol: &str) -> Option<Value> {
        alphabet::value(self.alphabet, symbol).filter(|value| value.get() <= self.size)
    }

    fn marks(&self, text: &str) -> Option<ValueSet> {
        let mut marks = ValueSet::EMPTY;
        for symbol in characters(text) {
            marks |= self.value(symbol)?;
        }
        let has_no_repeat = marks.len() == text.len();
        (self.has_pencil_marks && has_no_repeat).then_some(marks)
    }

    fn complaint(&self, cell: Cell, text: &str) -> String {
        let symbol = |number| Value::new(number).map_or("", |value| self.alphabet.symbol(value));
        let (first, last) = (symbol(1), symbol(self.size));
        let remedy = match text {
            "O" | "o" => "was a zero meant?",
            "I" | "l" => "was a 1 meant?",
            _ => "write . for an empty cell",
        };
        let shown = prefix(text, LONGEST_SHOWN);
        format!("{cell} holds {shown:?}, but the values run from {first} to {last}; {remedy}")
    }
}
