//! Drawings that show every cell, with signs between the cells and between the rows.

use alloc::vec::Vec;

use latin_core::{Cell, Lines, ParseError, Reading};

use super::draft::{Draft, Outcome};
use super::marks::{Dash, Line, Meaning};
use super::{Kind, spaced};
use crate::puzzle::Futoshiki;
use crate::size::SIZES;

/// The most lines from one row to the next: rules, signs, and an empty line after each.
const WIDEST_GAP: usize = 8;

pub(super) fn read<'a>(lines: &'a Lines<'a>, kind: Kind) -> Option<Reading<Futoshiki>> {
    let first = lines.first();
    let Some(start) = Line::new(first, Dash::Decoration) else {
        return titled(lines);
    };
    let drawing =
        Drawing::best(lines, first).filter(|drawing| kind == Kind::Known || drawing.has_sign());
    let reading = drawing.map(|drawing| (drawing.last(), drawing.to_puzzle(lines)));
    let (last, outcome) = match reading {
        Some((_, Ok(_))) => reading,
        damaged => spaced::read(lines, &start).or(damaged),
    }?;
    Some(lines.through(last, outcome))
}

/// A drawing without signs, which only its title tells from another kind of puzzle.
fn titled<'a>(lines: &'a Lines<'a>) -> Option<Reading<Futoshiki>> {
    let title = lines.first().trim_start();
    title
        .get(.."futoshiki".len())
        .filter(|word| word.eq_ignore_ascii_case("futoshiki"))?;
    let first = lines.after(title).find(|line| !line.trim().is_empty())?;
    let drawing = Drawing::best(lines, first).filter(|drawing| !drawing.has_sign())?;
    Some(lines.through(drawing.last(), drawing.to_puzzle(lines)))
}

struct Drawing<'a> {
    size: usize,
    /// The lines that have marks, from the first row on.
    lines: Vec<Line<'a>>,
}

impl<'a> Drawing<'a> {
    fn best(lines: &Lines<'a>, first: &'a str) -> Option<Self> {
        let plain = Self::gather(lines, first, Dash::Decoration);
        if plain.as_ref().is_some_and(Self::is_square) || !first.contains('-') {
            return plain;
        }
        Self::gather(lines, first, Dash::Blank)
            .filter(Self::is_square)
            .or(plain)
    }

    /// Takes as many rows from `first` on as most of the first three have cells.
    fn gather(lines: &Lines<'a>, first: &'a str, dash: Dash) -> Option<Self> {
        let start =
            Line::new(first, dash).filter(|line| line.cells().count() >= SIZES.start() - 1)?;
        let mut widths = alloc::vec![start.cells().count()];
        let (mut drawing, mut gap) = (
            Self {
                size: widths[0],
                lines: alloc::vec![start],
            },
            0,
        );
        for line in lines.after(first).map_while(|line| Line::new(line, dash)) {
            gap = if line.has_cells() { 0 } else { gap + 1 };
            // Signs right below the last row belong to this drawing, as a fault.
            let is_full = widths.len() >= drawing.size;
            if gap > WIDEST_GAP || is_full && (line.has_cells() || line.marks.is_empty()) {
                break;
            }
            widths.extend(line.has_cells().then(|| line.cells().count()));
            drawing
                .lines
                .extend((!line.marks.is_empty()).then_some(line));
            if let [_, second, third] = widths[..]
                && second == third
            {
                drawing.size = second;
            }
        }
        let is_grid = widths
            .iter()
            .filter(|&&width| width == drawing.size)
            .count()
            > 1
            && widths[0].abs_diff(drawing.size) <= 1
            && drawing.lines[0]
                .cells()
                .filter(|mark| mark.is_stray())
                .count()
                <= 1;
        (is_grid || drawing.size >= *SIZES.start() && drawing.lines[0].is_signed_row())
            .then_some(drawing)
    }

    fn rows(&self) -> impl Iterator<Item = &Line<'a>> {
        self.lines.iter().filter(|line| line.has_cells())
    }

    fn is_square(&self) -> bool {
        self.rows().count() == self.size && self.rows().all(|row| row.cells().count() == self.size)
    }

    fn has_sign(&self) -> bool {
        self.lines.iter().any(Line::has_sign)
    }

    fn last(&self) -> &'a str {
        self.lines.last().map_or("", |line| line.text)
    }

    fn to_puzzle(&self, lines: &'a Lines<'a>) -> Outcome {
        let size = self.size;
        let mut draft = Draft::new(lines, size, self.lines[0].text)?;
        let (mut rows, mut above) = (0, &self.lines[0]);
        for line in &self.lines {
            if !line.has_cells() {
                signs_below(&mut draft, rows - 1, above, line)?;
                continue;
            }
            (rows, above) = (rows + 1, line);
            let count = line.cells().count();
            if count != size {
                let cause = format_args!(
                    "row {rows} has {count} cells, not {size}; mark empty ones with a dot"
                );
                return Err(draft.fault(line.text, cause));
            }
            row(&mut draft, rows - 1, line)?;
        }
        if rows < size {
            return Err(draft.fault(
                above.text,
                format_args!("the grid ends after row {rows} of {size}"),
            ));
        }
        let record = draft.finish();
        let note = "every line of signs starts in the first column; if spaces were lost there, this is another puzzle";
        Ok(if self.may_have_lost_indents() {
            record.with_note(note)
        } else {
            record
        })
    }

    /// Mail and chat programs drop the spaces at the start of a line, which moves its signs to other cells.
    fn may_have_lost_indents(&self) -> bool {
        let mut between = self.lines.iter().filter(|line| !line.has_cells());
        between.clone().count() > 1
            && between.all(|line| line.marks.first().is_some_and(|it| it.column == 0))
    }
}

fn row(draft: &mut Draft<'_>, row: usize, line: &Line<'_>) -> Result<(), ParseError> {
    let mut cells = 0;
    for mark in &line.marks {
        match mark.meaning {
            Meaning::Sign {
                is_first_larger, ..
            } if cells == 0 => {
                draft.sign(Cell::new(row, 0), (0, -1), is_first_larger, mark.text)?;
            }
            Meaning::Sign { .. } => draft.sign_beside(Cell::new(row, cells - 1), mark)?,
            Meaning::Filled => draft.give(Cell::new(row, cells), mark.text)?,
            Meaning::Blank => {}
        }
        cells += usize::from(!mark.is_sign());
    }
    Ok(())
}

fn signs_below(
    draft: &mut Draft<'_>,
    row: usize,
    above: &Line<'_>,
    line: &Line<'_>,
) -> Result<(), ParseError> {
    for mark in &line.marks {
        let mut distances: Vec<(usize, usize)> = above
            .cells()
            .map(|cell| cell.column.abs_diff(mark.column))
            .zip(0..)
            .collect();
        distances.sort_unstable();
        match (mark.meaning, &distances[..]) {
            (
                Meaning::Sign {
                    is_first_larger, ..
                },
                &[(nearest, column), (next, _), ..],
            ) if nearest <= 1 && nearest < next => {
                draft.sign(Cell::new(row, column), (1, 0), is_first_larger, mark.text)?;
            }
            _ => {
                let cause = format_args!(
                    "this sign is under no cell of row {}; line it up with one",
                    row + 1
                );
                return Err(draft.fault(mark.text, cause));
            }
        }
    }
    Ok(())
}
