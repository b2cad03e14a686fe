//! Drawings that show every cell, with signs between the cells and between the rows.
//!
//! ```text
//! .   . < .   .
//!     v
//! 2   .   .   .
//! ```
//!
//! Cells are counted along their row, so spacing matters only for the signs between two rows.

use alloc::format;
use alloc::vec;
use alloc::vec::Vec;

use latin_core::{Cell, Lines, ParseError, Reading};

use super::certainty::Certainty;
use super::draft::{Draft, Outcome};
use super::line::Line;
use super::listed::SignList;
use super::spaced;
use super::token::{Dash, Meaning, Token};
use crate::puzzle::Futoshiki;
use crate::side::Side;
use crate::size::SMALLEST;

/// The most lines from one row to the next: rules, signs, and an empty line after each.
const WIDEST_GAP: usize = 8;

/// A line with more cells is a whole 4x4 or a row of a 16x16, and is no Futoshiki's row unless the caller says so.
const WIDEST_ROW_IN_DOUBT: usize = 15;

const TITLE: &str = "futoshiki";

pub(super) fn read<'a>(lines: &'a Lines<'a>, certainty: Certainty) -> Option<Reading<Futoshiki>> {
    let Some(start) = Line::new(lines.first(), Dash::Decoration) else {
        return read_titled(lines);
    };

    if certainty == Certainty::InDoubt && start.count_cells() > WIDEST_ROW_IN_DOUBT {
        return None;
    }

    let mut damaged = None;
    if let Some(drawing) = Drawing::find(lines.first(), lines.after(lines.first())) {
        if drawing.starts_with_heading(lines) {
            return None;
        }
        let list = drawing.list_below(lines);
        if certainty == Certainty::Known || drawing.has_telling_sign() || list.is_some() {
            let (last_line, outcome) = drawing.read(lines, list);
            if outcome.is_ok() {
                return Some(lines.through(last_line, outcome));
            }
            let reading = lines.through(last_line, outcome);
            damaged = Some(if drawing.rows().count() >= drawing.size {
                reading.whole()
            } else {
                reading
            });
        }
    }

    // Rows that seem short of cells may have spaces for their empty ones.
    spaced::read(lines, &start).or(damaged)
}

/// Reads a drawing without signs, which only its title tells from another kind of puzzle.
fn read_titled<'a>(lines: &'a Lines<'a>) -> Option<Reading<Futoshiki>> {
    let title = lines.first();
    if !is_title(title) {
        return None;
    }
    let first = lines.after(title).find(|line| !line.trim().is_empty())?;
    let drawing = Drawing::find(first, lines.after(first))?;
    if drawing.has_sign() {
        // It needs no title, and is read when its own first line comes.
        return None;
    }
    let (last_line, outcome) = drawing.read(lines, drawing.list_below(lines));
    Some(lines.through(last_line, outcome))
}

fn is_title(line: &str) -> bool {
    let start = line.trim_start().get(..TITLE.len());
    start.is_some_and(|start| start.eq_ignore_ascii_case(TITLE))
}

struct Drawing<'a> {
    size: usize,
    /// The lines that have cells or signs. The first is a row.
    lines: Vec<Line<'a>>,
}

impl<'a> Drawing<'a> {
    /// The drawing, whole or damaged, whose first row is `first`.
    ///
    /// Dashes are decoration, unless the grid is square only when they are taken for empty cells.
    fn find(first: &'a str, later: impl Iterator<Item = &'a str> + Clone) -> Option<Self> {
        let plain = Self::gather(first, later.clone(), Dash::Decoration);
        if !plain.as_ref().is_some_and(Self::is_square)
            && first.contains('-')
            && let Some(dashed) = Self::gather(first, later, Dash::Blank)
            && dashed.is_square()
        {
            return Some(dashed);
        }
        plain
    }

    /// Takes as many rows as the grid is wide. The first row gives the width, unless the next two outvote it.
    fn gather(first: &'a str, later: impl Iterator<Item = &'a str>, dash: Dash) -> Option<Self> {
        let first_row = Line::new(first, dash)?;
        let mut size = first_row.count_cells();
        // A first row that is one cell short is still reported as a damaged grid.
        if size < SMALLEST - 1 {
            return None;
        }

        let mut widths = vec![size];
        let mut lines = vec![first_row];
        let mut gap = 0;
        for text in later {
            let Some(line) = Line::new(text, dash) else {
                break;
            };
            gap = if line.has_cells() { 0 } else { gap + 1 };
            // Signs right below the last row belong to this drawing, as a fault.
            let is_past_end = widths.len() >= size && (line.has_cells() || line.is_empty());
            if gap > WIDEST_GAP || is_past_end {
                break;
            }

            if line.has_cells() {
                widths.push(line.count_cells());
            }
            if !line.is_empty() {
                lines.push(line);
            }
            if let [_, second, third] = widths[..]
                && second == third
            {
                size = second;
            }
        }

        let mut drawing = Self { size, lines };
        drawing.restore_first_indent();
        if drawing.is_like_grid() || drawing.starts_with_signed_row() {
            Some(drawing)
        } else {
            None
        }
    }

    /// Lines the first row up with the next two. Its indent is often lost to a label, or when the text is trimmed.
    fn restore_first_indent(&mut self) {
        let indents: Vec<usize> = self.rows().filter_map(Line::indent).take(3).collect();
        if let [first, second, third] = indents[..]
            && second == third
        {
            for token in &mut self.lines[0].tokens {
                token.column = (token.column + second).saturating_sub(first);
            }
        }
    }

    /// Whether the first line is a date or the like: it is spaced unlike the rows, which make a grid without it.
    fn starts_with_heading(&self, lines: &Lines<'a>) -> bool {
        let rows: Vec<&Line<'a>> = self.rows().take(3).collect();
        let &[first, second, third] = &rows[..] else {
            return false;
        };
        let columns = |row: &Line<'_>| row.cells().map(|cell| cell.column).collect::<Vec<_>>();
        let is_spaced_apart =
            columns(first) != columns(second) && columns(second) == columns(third);
        is_spaced_apart
            && !first.has_sign()
            && Self::find(second.text, lines.after(second.text))
                .is_some_and(|rest| rest.is_square() && !rest.has_row_below(lines))
    }

    /// Whether another row follows. If so, this drawing may have borrowed its last row from the next one.
    fn has_row_below(&self, lines: &Lines<'a>) -> bool {
        let is_row = |text| {
            Line::new(text, Dash::Decoration).is_some_and(|line| line.count_cells() == self.size)
        };
        lines.after(self.last_line()).take(2).any(is_row)
    }

    fn first_row(&self) -> &Line<'a> {
        &self.lines[0]
    }

    fn rows(&self) -> impl Iterator<Item = &Line<'a>> {
        self.lines.iter().filter(|line| line.has_cells())
    }

    fn last_line(&self) -> &'a str {
        self.lines.last().map_or("", |line| line.text)
    }

    /// Whether several rows have the right width, and the first is at most one slip away from being one of them.
    fn is_like_grid(&self) -> bool {
        let full_rows = self.rows().filter(|row| row.count_cells() == self.size);
        let first_row = self.first_row();
        full_rows.count() > 1
            && first_row.count_cells().abs_diff(self.size) <= 1
            && first_row.count_strays() <= 1
    }

    fn starts_with_signed_row(&self) -> bool {
        self.size >= SMALLEST && self.first_row().is_signed_row()
    }

    fn is_square(&self) -> bool {
        self.rows().count() == self.size && self.rows().all(|row| row.count_cells() == self.size)
    }

    fn has_sign(&self) -> bool {
        self.lines.iter().any(Line::has_sign)
    }

    /// Whether the signs show that this is a Futoshiki. Carets under a Sudoku's row only point at its cells, and an
    /// arrow at the end of one points at the row.
    fn has_telling_sign(&self) -> bool {
        let mut signs = self.lines.iter().flat_map(Line::signs_but_arrow);
        let givens = self
            .rows()
            .flat_map(Line::cells)
            .filter(|cell| !cell.is_blank());
        let could_be_sudoku =
            !self.size.is_multiple_of(5) && self.size != 7 && givens.count() >= self.size;
        if could_be_sudoku && self.has_touching_rows() {
            return signs.any(|sign| sign.text != "^");
        }
        self.has_sign()
    }

    /// Whether a row comes straight after another, with no line for signs between them.
    fn has_touching_rows(&self) -> bool {
        let touch = |upper: &str, lower: &str| {
            upper.as_ptr().addr() + upper.len() + 1 == lower.as_ptr().addr()
        };
        self.rows()
            .zip(self.rows().skip(1))
            .any(|(upper, lower)| touch(upper.text, lower.text))
    }

    /// The list of signs below a grid that has none drawn.
    fn list_below(&self, lines: &Lines<'a>) -> Option<SignList<'a>> {
        (self.is_square() && !self.has_sign()).then(|| SignList::after(lines, self.last_line()))?
    }

    /// The last line of the drawing and its `list`, and their puzzle.
    fn read(&self, lines: &'a Lines<'a>, list: Option<SignList<'a>>) -> (&'a str, Outcome) {
        let outcome = self.to_puzzle(lines);
        match list {
            Some(list) => (list.last_line, list.add_to(lines, outcome)),
            None => (self.last_line(), outcome),
        }
    }

    /// Whether there are several lines of signs, and all start in the first column.
    ///
    /// Mail and chat programs drop the spaces at the start of a line, which moves its signs to other cells.
    fn may_have_lost_indents(&self) -> bool {
        let mut sign_lines = self.lines.iter().filter(|line| !line.has_cells());
        sign_lines.clone().count() > 1
            && sign_lines.all(|line| line.tokens.first().is_some_and(|sign| sign.column == 0))
    }

    fn to_puzzle(&self, lines: &'a Lines<'a>) -> Outcome {
        let size = self.size;
        let mut draft = Draft::new(lines, size, self.first_row().text)?;

        let mut rows = 0;
        let mut last_row = self.first_row();
        for line in &self.lines {
            if !line.has_cells() {
                add_signs_below(&mut draft, rows - 1, last_row, line)?;
                continue;
            }
            rows += 1;
            last_row = line;

            let count = line.count_cells();
            if count != size {
                let cause = format_args!(
                    "row {rows} has {count} cells, not {size}; mark empty ones with a dot"
                );
                return Err(draft.fault(line.text, cause));
            }
            add_row(&mut draft, rows - 1, line)?;
        }
        if rows < size {
            let cause = format_args!("the grid ends after row {rows} of {size}");
            return Err(draft.fault(last_row.text, cause));
        }

        let mut record = draft.finish();
        if self.may_have_lost_indents() {
            record = record.with_note(
                "every line of signs starts in the first column; if spaces were lost there, this is another puzzle",
            );
        }
        Ok(record)
    }
}

/// Adds the cells of a row, and the signs between them.
fn add_row(draft: &mut Draft<'_>, row: usize, line: &Line<'_>) -> Result<(), ParseError> {
    let mut cells_passed = 0;
    for token in &line.tokens {
        match token.meaning {
            Meaning::Blank => cells_passed += 1,
            Meaning::Digit | Meaning::Stray => {
                draft.add_given(Cell::new(row, cells_passed), token.text)?;
                cells_passed += 1;
            }
            // The draft refuses this sign, as one that points off the grid.
            Meaning::SidewaysSign(end) | Meaning::UprightSign(end) if cells_passed == 0 => {
                draft.add_sign(Cell::new(row, 0), Side::Left, end, token.text)?;
            }
            Meaning::SidewaysSign(_) | Meaning::UprightSign(_) => {
                draft.add_sign_to_right(Cell::new(row, cells_passed - 1), token)?;
            }
        }
    }
    Ok(())
}

/// Adds the line of `signs` below the `cells` of a row. Here `<` may stand for `^`, and `>` for `v`.
fn add_signs_below(
    draft: &mut Draft<'_>,
    row: usize,
    cells: &Line<'_>,
    signs: &Line<'_>,
) -> Result<(), ParseError> {
    for sign in &signs.tokens {
        let (Some(end), Some(column)) = (sign.meaning.first_end(), cell_above(sign, cells)) else {
            let cause = format!(
                "this sign is under no cell of row {}; line it up with one",
                row + 1
            );
            return Err(draft.fault(sign.text, cause));
        };
        draft.add_sign(Cell::new(row, column), Side::Below, end, sign.text)?;
    }
    Ok(())
}

/// Which cell of `row` a sign stands under. It may be one column off, if that leaves it nearer to one cell than to
/// any other.
fn cell_above(sign: &Token<'_>, row: &Line<'_>) -> Option<usize> {
    let distances = || row.cells().map(|cell| cell.column.abs_diff(sign.column));
    let least = distances().min()?;
    let is_tied = distances().filter(|&distance| distance == least).count() > 1;
    if least > 1 || is_tied {
        return None;
    }
    distances().position(|distance| distance == least)
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::read::testing::assert_guess;

    fn drawing(text: &str) -> Option<Drawing<'_>> {
        let mut lines = text.lines();
        Drawing::find(lines.next()?, lines)
    }

    #[test]
    fn a_title_starts_with_the_puzzles_name() {
        assert_guess(
            is_title,
            &["Futoshiki", "  FUTOSHIKI no. 3"],
            &["A Futoshiki", "Futo", ""],
        );
    }

    #[test]
    fn a_drawing_has_two_rows_of_one_width_or_starts_with_a_signed_row() {
        assert_guess(
            |text| drawing(text).is_some(),
            &[
                "....\n....",
                "...\n....\n....",
                ". o . .\n. . . .",
                ". < . . .",
            ],
            &[
                "....",
                "....\n.....",
                "......\n....\n....",
                "a . b .\n. . . .",
                ". < . .",
            ],
        );
    }

    #[test]
    fn dashes_are_cells_only_if_that_makes_the_grid_square() {
        assert_guess(
            |text| drawing(text).is_some_and(|drawing| drawing.is_square()),
            &["-1--\n----\n--2-\n----", ".-.-.-.\n....\n....\n...."],
            &["-1--\n----\n--2-"],
        );
    }

    #[test]
    fn indents_may_be_lost_if_several_lines_of_signs_have_none() {
        assert_guess(
            |text| drawing(text).unwrap().may_have_lost_indents(),
            &["....\nv\n....\n^ v\n...."],
            &["....\nv\n....\n....", "....\nv\n....\n ^\n...."],
        );
    }

    #[test]
    fn a_sign_belongs_to_the_one_cell_that_is_nearest() {
        for (row, sign, cell) in [
            (".   .   .", "    v", Some(1)),
            (".   .   .", "       v", Some(2)),
            (".   .   .", "  v", None),
            (". . .", " v", None),
            (". . .", "      v", None),
            (".,.,.", ",,v", Some(2)),
        ] {
            let cells = Line::new(row, Dash::Decoration).unwrap();
            let signs = Line::new(sign, Dash::Decoration).unwrap();
            assert_eq!(
                cell_above(&signs.tokens[0], &cells),
                cell,
                "\n{row}\n{sign}"
            );
        }
    }
}
