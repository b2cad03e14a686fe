//! Signs that are listed below the grid, as `r1c3 > r2c3` or `(1, 3) > (2, 3)`: the row and then the column.

use alloc::vec::Vec;

use latin_core::{Cell, Lines, ParseError, Verdict};

use super::draft::Outcome;
use crate::puzzle::Futoshiki;
use crate::sign::{End, Sign};

/// Lines with no number in them may come before the list, or part two halves of it.
const MOST_LINES_BETWEEN: usize = 10;

/// No line of a list is longer.
const LONGEST_LINE: usize = 4000;

pub(super) struct SignList<'a> {
    statements: Vec<Statement<'a>>,
    pub(super) last_line: &'a str,
}

impl<'a> SignList<'a> {
    /// The list that follows `last_row`.
    pub(super) fn after(lines: &Lines<'a>, last_row: &'a str) -> Option<Self> {
        let mut list = Self {
            statements: Vec::new(),
            last_line: last_row,
        };
        let mut lines_between = 0;
        for line in lines
            .after(last_row)
            .take_while(|line| line.len() <= LONGEST_LINE)
        {
            if !line.contains(char::is_numeric) {
                lines_between += 1;
                if lines_between > MOST_LINES_BETWEEN {
                    break;
                }
                continue;
            }
            match Statement::all_in(line) {
                Some(statements) if !statements.is_empty() => list.statements.extend(statements),
                // A list with a line that is not understood is left to be refused whole.
                _ if line.contains(" than ")
                    || (lines_between == 0 && line.contains(['<', '>'])) =>
                {
                    return None;
                }
                _ => break,
            }
            (list.last_line, lines_between) = (line, 0);
        }
        (!list.statements.is_empty()).then_some(list)
    }

    /// Adds the signs to the puzzle of `outcome`.
    pub(super) fn add_to(&self, lines: &Lines<'_>, outcome: Outcome) -> Outcome {
        let record = outcome?;
        let puzzle = record.puzzle();
        let numbers = || {
            self.statements
                .iter()
                .flat_map(|statement| statement.cells)
                .flatten()
        };
        let is_in_notation = self
            .statements
            .iter()
            .any(|statement| statement.text.starts_with(['r', 'R']));

        if numbers().any(|number| number == 0) {
            let signed = self.counted_from(0, lines, puzzle)?;
            return Ok(record.map(|_| signed));
        }
        if is_in_notation || numbers().any(|number| number >= puzzle.size()) {
            let signed = self.counted_from(1, lines, puzzle)?;
            return Ok(record.map(|_| signed));
        }

        // No cell is in the first or last line, so the puzzle has to tell.
        let proper = |first| {
            let signed = self.counted_from(first, lines, puzzle).ok()?;
            matches!(signed.check(), Ok(Verdict::Unique(_))).then_some(signed)
        };
        match (proper(0), proper(1)) {
            (Some(signed), None) => Ok(record.map(|_| signed).with_note("the signs' rows and columns were counted from 0, since only that gives one answer")),
            (None, Some(signed)) => Ok(record.map(|_| signed).with_note("the signs' rows and columns were counted from 1, since only that gives one answer")),
            _ => Err(lines.fault(self.statements[0].text, "these signs could count rows and columns from 0 or from 1; write them as r1c1 > r1c2")),
        }
    }

    fn counted_from(
        &self,
        first: usize,
        lines: &Lines<'_>,
        puzzle: &Futoshiki,
    ) -> Result<Futoshiki, ParseError> {
        let mut puzzle = puzzle.clone();
        for statement in &self.statements {
            let [cell, other] = statement
                .cells
                .map(|[row, column]| Cell::new(row - first, column - first));
            let sign = Sign::with_end(cell, statement.first_end, other);
            if puzzle.sign_between(cell, other) == Some(sign.reversed()) {
                let cause =
                    format_args!("{other} and {cell} are each marked larger than the other");
                return Err(lines.fault(statement.text, cause));
            }
            puzzle
                .set_sign(sign)
                .map_err(|fault| lines.fault(statement.text, fault))?;
        }
        Ok(puzzle)
    }
}

struct Statement<'a> {
    /// The line from where the statement starts.
    text: &'a str,
    /// The row and column of each cell, as they are written.
    cells: [[usize; 2]; 2],
    first_end: End,
}

impl<'a> Statement<'a> {
    /// A statement for each sign on `line`. None if any sign does not stand between two cells.
    fn all_in(line: &'a str) -> Option<Vec<Self>> {
        let mut statements = Vec::new();
        for (offset, sign) in line.match_indices(['<', '>']) {
            let before = line[..offset].trim_end();
            let start = before.rfind(['(', '[', 'r', 'R'])?;
            let (first, rest) = split_cell(&before[start..])?;
            let (second, _) = split_cell(without_word_cell(&line[offset + 1..]))?;
            if !rest.is_empty() {
                return None;
            }
            statements.push(Self {
                text: &line[start..],
                cells: [first, second],
                first_end: if sign == "<" { End::Narrow } else { End::Wide },
            });
        }
        Some(statements)
    }
}

fn without_word_cell(text: &str) -> &str {
    let text = text.trim_start();
    text.strip_prefix("Cell ")
        .or_else(|| text.strip_prefix("cell "))
        .unwrap_or(text)
}

/// The row and column of the cell that `text` starts with, and the rest of the text.
fn split_cell(text: &str) -> Option<([usize; 2], &str)> {
    if let Some(inside) = text.strip_prefix(['(', '[']) {
        let (row, rest) = split_digit(inside.trim_start())?;
        let (column, rest) = split_digit(rest.trim_start().strip_prefix(',')?.trim_start())?;
        return Some(([row, column], rest.trim_start().strip_prefix([')', ']'])?));
    }
    let (row, rest) = split_digit(text.strip_prefix(['r', 'R'])?)?;
    let (column, rest) = split_digit(rest.strip_prefix(['c', 'C'])?)?;
    (!rest.starts_with(char::is_numeric)).then_some(([row, column], rest))
}

fn split_digit(text: &str) -> Option<(usize, &str)> {
    let (digit, rest) = text.split_at_checked(1)?;
    Some((digit.parse().ok()?, rest))
}

#[cfg(test)]
mod tests {
    use alloc::format;

    use crate::read::testing::{assert_read, assert_refused};

    const GRID: &str = "2 0 0 0\n0 0 0 0\n0 0 0 0\n0 0 0 0";

    #[test]
    fn signs_are_counted_from_0_or_from_1() {
        assert_read(
            "4:2D,0,0,0,0,0L,0,0,0,0,0,0U,0,0,0R,0,",
            &[
                &format!(
                    "{GRID}\nSigns:\n(1,1) > (2,1)\n(2,1) < (2,2)\n(3,4) > (2,4)\n(4,3) > (4,4)"
                ),
                &format!(
                    "{GRID}\n\n[0, 0] > [1, 0]; [1, 0] < [1, 1]\n\nMore:\n[2, 3] > [1, 3]; [3, 2] > [3, 3]"
                ),
                &format!("{GRID}\n- r1c1 > r2c1 < r2c2\n- R3C4>R2C4, R4C3>R4C4."),
            ],
        );
    }

    #[test]
    fn a_list_that_is_not_understood_is_refused_with_its_grid() {
        assert_refused(&[
            (
                &format!("{GRID}\n(1,1) > (2,1)\n(2,2) < (2,3)"),
                "from 0 or from 1",
            ),
            (&format!("{GRID}\nr1c1 > r3c3"), "R3C3"),
            (
                &format!("{GRID}\nr1c1 > r2c1\nr2c2 is less than r2c3"),
                "signs",
            ),
            (&format!("{GRID}\nr1c1 > r2c1\nA2 > A3"), "signs"),
            (&format!("{GRID}\n1 1 2 1\n2 2 2 1"), "signs"),
        ]);
    }
}
