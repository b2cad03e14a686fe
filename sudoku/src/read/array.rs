//! A grid in brackets, as source code and programs write it: one list of cells, a list for each row, a list of rows as
//! strings, or rows between semicolons. Comments and the names of types are passed over.

use alloc::vec::Vec;
use alloc::{format, vec};

use latin_core::Lines;

use super::blank::is_blank;
use super::cells::{self, size_of};
use super::found::{Found, Outcome};
use super::list::List;
use super::row::{Row, are_4x4_puzzles, assemble, likeliest_size};
use super::style::characters;

const SMALLEST: usize = 4;
const LARGEST: usize = 16;

/// Lists with fewer items than this in all were not meant as a grid.
const FEWEST_CELLS: usize = 12;

/// Reads the lists that start with the opening bracket at the front of `opened`.
pub(super) fn read<'a>(lines: &Lines<'a>, opened: &'a str) -> Option<Found> {
    let first = List::read(lines, opened)?;
    let found = |after: &str, outcome| Some(Found::Certain(lines.through(&after[..0], outcome)));

    let items = &first.row.cells;
    if first.parts.len() > 1 && items.len() >= FEWEST_CELLS {
        return found(first.after, read_rows(lines, &first.parts));
    }
    if items.len() > LARGEST {
        return found(first.after, read_flat(lines, &first.row));
    }
    if items.len() >= SMALLEST && items.iter().all(|item| is_like_row_string(item)) {
        return found(first.after, read_row_strings(lines, &first.row)?);
    }

    let mut rows = vec![first.row.clone()];
    let mut after = first.after;
    while rows.len() <= LARGEST
        && let Some(next) = List::next(lines, after)
    {
        rows.push(next.row);
        after = next.after;
    }

    if items.len() == SMALLEST * SMALLEST && (rows.len() == 1 || are_4x4_puzzles(&rows)) {
        return found(first.after, read_flat(lines, &first.row));
    }
    let count: usize = rows.iter().map(|row| row.cells.len()).sum();
    if items.len() < 2 || count < FEWEST_CELLS {
        return None;
    }
    let reading = lines.through(&after[..0], read_rows(lines, &rows));
    Some(Found::Certain(if rows.len() >= items.len() {
        reading.whole()
    } else {
        reading
    }))
}

fn is_like_row_string(item: &str) -> bool {
    item.chars().count() >= SMALLEST && !is_blank(item)
}

fn read_flat(lines: &Lines<'_>, list: &Row<'_>) -> Outcome {
    let count = list.cells.len();
    let Some(size) = size_of(count) else {
        let cause = format!("this list has {count} cells, but a 9x9 needs 81");
        return Err(lines.fault(list.text, cause));
    };
    cells::read(lines, &list.cells, size)
}

/// None if each string is a puzzle of its own.
fn read_row_strings(lines: &Lines<'_>, list: &Row<'_>) -> Option<Outcome> {
    if size_of(list.cells.len()).is_some() {
        return Some(read_flat(lines, list));
    }
    let to_row = |&text| Row {
        text,
        cells: characters(text).collect(),
    };
    let rows: Vec<Row<'_>> = list.cells.iter().map(to_row).collect();
    (!are_4x4_puzzles(&rows)).then(|| read_rows(lines, &rows))
}

fn read_rows(lines: &Lines<'_>, rows: &[Row<'_>]) -> Outcome {
    let lengths: Vec<usize> = rows.iter().map(|row| row.cells.len()).collect();
    assemble(lines, rows, likeliest_size(&lengths))
}

#[cfg(test)]
mod tests {
    use alloc::string::String;

    use super::*;
    use crate::read::testing::{NINE, assert_read, assert_refused, rows};

    fn listed(before: &str, after: &str) -> String {
        rows("0", |_, cells| {
            format!("{before}{}{after}", cells.join(", "))
        })
    }

    #[test]
    fn arrays_of_many_languages_are_read() {
        assert_read(
            NINE,
            &[
                &format!("int g[9][9] = {{\n{}\n}};", listed("  {", "}, // row [3]")),
                &format!("grid = [\n{}\n]", listed("    [", "],  # 2 left")),
                &format!(
                    "int[] g = {{ /* givens */\n{}\n}};",
                    listed("", ", // (row)")
                ),
                &format!(
                    "new int[][] {{\n{}\n}}",
                    listed("/* a */ new int[] {", "},")
                ),
                &format!("{{\n{}\n}}", listed("/* two\n lines */ {", "},")),
                &format!("[\n{}\n]", listed("[", "], -- row")),
                &format!("vec![\n{}\n]", listed("vec![", "],")),
                &format!("listOf(\n{}\n)", listed("listOf(", "),")),
                &format!("M = [{}\n];", listed("", "; % row")),
                &rows("0", |row, cells| {
                    format!("grid[{row}] = [{}]", cells.join(","))
                }),
                &rows("0", |row, cells| {
                    format!("Row {}: [{}]", row + 1, cells.join(", "))
                }),
            ],
        );
    }

    #[test]
    fn what_numpy_prints_is_read() {
        let printed = rows("0", |_, cells| format!(" [{}.]", cells.join(". ")));
        let shown = rows("nan", |_, cells| format!("       [{}],", cells.join(", ")));
        assert_read(
            NINE,
            &[
                &format!("[{}]", printed.trim()),
                &format!("array([{}])", shown.trim()),
            ],
        );
    }

    #[test]
    fn a_grid_that_counts_from_zero_is_refused() {
        let grid = "[[null,null,1,0],[1,null,null,3],[0,null,null,2],[2,3,null,null]]";
        assert_refused(&[(grid, "from 0 to 3")]);
    }

    #[test]
    fn a_row_between_semicolons_does_not_borrow_from_the_next() {
        let moved = listed("", ";").replacen(", 0;\n", ";\n0, ", 1);
        assert_refused(&[(&format!("[{moved}]"), "8 cells")]);
    }
}
