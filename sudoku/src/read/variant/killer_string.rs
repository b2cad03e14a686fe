//! The two strings in which Killers are passed round: JSudoku's and SudokuWiki's.

use alloc::format;
use alloc::vec::Vec;

use latin_core::{Cell, Lines, Reading, Record};

use super::{Outcome, add_cages, pieces};
use crate::variant::{VariantBuilder, VariantSudoku};

/// JSudoku's number for a cell is its cage's sum times this, plus a number for the cage.
const CAGE_NUMBERS: usize = 256;

/// SudokuWiki's Killers are all 9x9.
const WIKI_SIZE: usize = 9;
const WIKI_CELLS: usize = WIKI_SIZE * WIKI_SIZE;

/// Reads `3x3::k:`, or `3x3:d:k:` for one with diagonals, and then a number and a colon for each cell.
pub(super) fn read_jsudoku(lines: &Lines<'_>, start: &str) -> Option<Reading<VariantSudoku>> {
    let line = lines.first();
    let (head, _) = start.split_once(":k:")?;
    let (before, options) = head.rsplit_once(':')?;
    let shape = before
        .rsplit(|it: char| !it.is_ascii_alphanumeric())
        .next()?;
    let (rows, columns) = shape.split_once('x')?;
    let (rows, columns): (u8, u8) = (rows.parse().ok()?, columns.parse().ok()?);

    let body = &line[head.len() + ":k:".len()..];
    let body = body
        .split(|it: char| !it.is_ascii_digit() && it != ':')
        .next()?;
    let size = usize::from(rows) * usize::from(columns);
    let houses = VariantSudoku::builder(size).boxes(rows.into(), columns.into());
    let outcome = match options {
        "" => jsudoku_record(lines, houses, body),
        "d" => jsudoku_record(lines, houses.diagonals(), body),
        _ => Err(lines.fault(
            options,
            format!("JSudoku's option {options:.20?} is not known"),
        )),
    };
    Some(lines.through(line, outcome))
}

fn jsudoku_record(lines: &Lines<'_>, houses: VariantBuilder, body: &str) -> Outcome {
    let mut puzzle = houses
        .build()
        .map_err(|fault| lines.fault(lines.first(), fault))?;
    let area = puzzle.size() * puzzle.size();
    let numbers = body
        .split_terminator(':')
        .map_while(|number| number.parse().ok());
    let numbers: Vec<usize> = numbers.collect();
    if numbers.len() != area {
        let found = numbers.len();
        let cause = format!(
            "this string of JSudoku has {found} numbers, but needs one for each of {area} cells"
        );
        return Err(lines.fault(body, cause));
    }

    // Every cell of a cage has the same number, so only the first is left with the sum.
    let sum_at = |(at, &number): (usize, &usize)| {
        Some(number / CAGE_NUMBERS).filter(|&sum| sum > 0 && !numbers[..at].contains(&number))
    };
    let sums: Vec<Option<usize>> = numbers.iter().enumerate().map(sum_at).collect();
    add_cages(&mut puzzle, &numbers, &sums, lines, body)?;
    Ok(Record::new(puzzle))
}

/// Reads a digit for each cell's colour, a comma, and two digits for each cell's sum. Neighbours of one colour are a cage.
///
/// In an address of SudokuWiki, this is what follows `bd=`.
pub(super) fn read_sudoku_wiki(lines: &Lines<'_>) -> Option<Reading<VariantSudoku>> {
    let text = lines.first().trim();
    let (colours, sums) = text.split_at_checked(WIKI_CELLS)?;
    let sums = sums.strip_prefix(',')?;
    let is_digits = |text: &str| text.bytes().all(|byte| byte.is_ascii_digit());
    if sums.len() != 2 * WIKI_CELLS || !is_digits(colours) || !is_digits(sums) {
        return None;
    }
    Some(lines.through(lines.first(), wiki_record(lines, colours, sums)))
}

fn wiki_record(lines: &Lines<'_>, colours: &str, text: &str) -> Outcome {
    let colour = |cell: Cell| colours.as_bytes()[cell.row() * WIKI_SIZE + cell.column()];
    let cages = pieces(WIKI_SIZE, |one, other| colour(one) == colour(other));
    let sum_at = |at: usize| text[2 * at..][..2].parse().ok().filter(|&sum| sum > 0);
    let sums: Vec<Option<usize>> = (0..WIKI_CELLS).map(sum_at).collect();

    let empty = VariantSudoku::builder(WIKI_SIZE).build();
    let mut puzzle = empty.map_err(|fault| lines.fault(colours, fault))?;
    add_cages(&mut puzzle, &cages, &sums, lines, text)?;
    Ok(Record::new(puzzle))
}
