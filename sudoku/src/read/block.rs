//! A grid drawn over several lines: finding its rows among titles, rules and labels.

use alloc::vec::Vec;

use latin_core::{Lines, Position, Record};

use super::Found;
use super::rows::{LONGEST_ROW, Row, are_4x4_puzzles, assemble, likeliest_size};
use super::split::{Style, is_separator, letters};
use super::symbols::{
    has_blank_and_value, has_one_blank_mark, is_blank, is_blank_mark, is_blank_or_zero,
};
use super::word::has_long_word;
use crate::puzzle::{Sudoku, box_shape};

/// Enough lines for two of the largest grids with their rules.
const LONGEST_RUN: usize = 80;

/// A line that may be a row.
#[derive(Clone, Copy)]
struct Line<'a> {
    whole: &'a str,
    /// Without any quoting at its start, or comment at its end.
    text: &'a str,
    /// Whether a blank line or a rule comes before it.
    is_after_gap: bool,
}

/// Cells at the side of a grid that are not part of it.
#[derive(Clone, Copy, PartialEq, Eq)]
enum Margin {
    None,
    Labels,
    EmptyFirst,
    EmptyLast,
}

/// A run of lines, read in one style.
#[derive(Default)]
struct Rows<'a> {
    lines: Vec<Line<'a>>,
    rows: Vec<Row<'a>>,
}

pub(super) fn read(lines: &Lines<'_>) -> Option<Found> {
    let run = run(lines, lines.first());
    if let Some((record, last)) = grid(lines, &run) {
        let (record, last) = with_progress(lines, record, last);
        return Some(Found::Whole(lines.through(last, Ok(record))));
    }
    let (first, rest) = run.split_first()?;
    let cells = Style::Letters.split(first.text);
    let is_like_row = |size: usize| cells.len() == size && has_blank_and_value(&cells);
    if grid(lines, rest).is_some_and(|(record, _)| !is_like_row(record.puzzle().size())) {
        return None;
    }
    damaged(lines, &run)
}

/// The lines from `first` on that may be rows, up to the next prose.
fn run<'a>(lines: &Lines<'a>, first: &'a str) -> Vec<Line<'a>> {
    let (mut run, mut is_after_gap) = (Vec::new(), false);
    for whole in lines
        .from(first)
        .take(LONGEST_RUN)
        .take_while(|line| line.len() <= LONGEST_ROW)
    {
        let text = unquoted(whole.split('#').next().unwrap_or(whole));
        let is_mark = |letter: char| is_separator(letter) || is_blank_mark(letter);
        let is_gap = text.trim().is_empty() && text.matches('\t').count() < 3
            || !text.contains(char::is_alphanumeric) && !text.chars().all(is_mark);
        if !is_gap && (is_like_cells(text) || is_next_row_of_sheet(&run, text)) {
            run.push(Line {
                whole,
                text,
                is_after_gap,
            });
        } else if !is_gap || run.is_empty() {
            break;
        }
        is_after_gap = is_gap;
    }
    run
}

/// Whether `text` has the fields of a row that `run` still lacks, so that a word in one of them is a bad cell.
fn is_next_row_of_sheet(run: &[Line<'_>], text: &str) -> bool {
    ['\t', ',', ';'].into_iter().any(|separator| {
        let size = text.split(separator).count();
        (1..size).contains(&run.len())
            && box_shape(size).is_some()
            && run
                .iter()
                .all(|row| row.text.split(separator).count() == size)
            && run.iter().any(|row| row.text.contains(char::is_numeric))
            && text
                .split(separator)
                .any(|field| field.trim().parse::<u8>().is_ok())
    })
}

/// `line` without the marks that a mail program puts before what it quotes.
fn unquoted(line: &str) -> &str {
    if line.starts_with('>') {
        line.trim_start_matches(['>', ' '])
    } else {
        line
    }
}

/// Whether `text` is more like cells than like words.
fn is_like_cells(text: &str) -> bool {
    let (mut cells, mut others, mut seen) = (0, 0, 0_u64);
    for letter in text
        .chars()
        .filter(|&letter| !is_separator(letter) && !matches!(letter, 'u' | '+'))
    {
        if letter.is_ascii_digit() || is_blank_mark(letter) {
            cells += 1;
        } else {
            others += 1;
            seen |= 1 << letter.to_digit(36).unwrap_or(36);
        }
    }
    let (up_to_g, up_to_p) = (seen >> 17 == 0, seen >> 26 == 0);
    let hardly_repeats = others <= seen.count_ones() + 1;
    !has_long_word(text)
        && (3 * others <= cells
            || cells + others >= 9
                && (up_to_g && (2 * cells >= others || text.contains('|'))
                    || up_to_p && hardly_repeats))
}

/// The whole grid that `run` starts with, and its last line.
fn grid<'a>(lines: &Lines<'a>, run: &[Line<'a>]) -> Option<(Record<Sudoku>, &'a str)> {
    let first = run.first()?;
    let margins = [
        Margin::None,
        Margin::Labels,
        Margin::EmptyLast,
        Margin::EmptyFirst,
    ];
    for style in Style::ALL {
        let count = style.split(first.text).len();
        for (margin, keeps_bare) in margins
            .into_iter()
            .flat_map(|margin| [(margin, true), (margin, false)])
        {
            let size = count.saturating_sub((margin != Margin::None).into());
            let Some(found) =
                box_shape(size).and_then(|_| Rows::new(run, style, (margin, size), keeps_bare))
            else {
                continue;
            };
            if found.ends_after(size)
                && !are_4x4_puzzles(&found.rows)
                && let Ok(mut record) = assemble(lines, &found.rows[..size], size)
            {
                let could_slide = found.lines.get(size).is_some_and(|next| !next.is_after_gap)
                    && is_bare(&found.rows[0].1)
                    && is_bare(&found.rows[size].1);
                if could_slide {
                    record = record.with_note(
                        "there are empty rows at both ends; this line was taken as the first row",
                    );
                }
                return Some((record, found.lines[size - 1].whole));
            }
        }
    }
    None
}

/// What is wrong with `run`, unless it is too slight to have been meant as a grid.
fn damaged(lines: &Lines<'_>, run: &[Line<'_>]) -> Option<Found> {
    let reading = |style: Style| {
        let lengths = run
            .iter()
            .map(|line| style.split(line.text))
            .filter(|cells| !is_bare(cells));
        let (size, fit) = likeliest_size(&lengths.map(|cells| cells.len()).collect::<Vec<_>>());
        // Any line can be cut into letters, so that style is the one to fall back on.
        ((fit, style == Style::Letters), style, size)
    };
    let (_, style, size) = Style::ALL
        .into_iter()
        .map(reading)
        .max_by_key(|&(fit, ..)| fit)?;
    let found = Rows::new(run, style, (Margin::None, size), true)?;
    let starts_anew = |at: &usize| found.lines.get(*at).is_none_or(|line| line.is_after_gap);
    let whole_bands = |at: &usize| *at == found.lines.len() || *at > size / 2;
    let end = (1..=size.min(found.lines.len()))
        .rev()
        .filter(whole_bands)
        .find(starts_anew);
    let rows = &found.rows[..end.or((size..2 * size).find(starts_anew)).unwrap_or(size)];
    let is_meant = match rows {
        [(_, cells)] => is_like_lone_row(cells),
        _ => {
            rows.iter()
                .filter(|(_, cells)| !is_bare(cells))
                .map(|(_, cells)| cells.len())
                .sum::<usize>()
                >= 12
        }
    };
    let fault = assemble(lines, rows, size)
        .err()
        .filter(|_| is_meant && !are_4x4_puzzles(&found.rows))?;
    Some(Found::Damaged(
        lines.through(found.lines[rows.len() - 1].whole, Err(fault)),
    ))
}

/// Whether a line by itself is a row of a grid rather than a date or a number.
fn is_like_lone_row(cells: &[&str]) -> bool {
    let mut values: Vec<_> = cells
        .iter()
        .filter(|cell| !is_blank_or_zero(cell))
        .collect();
    values.sort_unstable();
    cells.len() == 9 && has_one_blank_mark(cells) && values.is_sorted_by(|a, b| a < b)
}

/// Whether a line has no symbol, so that it may be an empty row or just decoration.
fn is_bare(cells: &[&str]) -> bool {
    cells
        .iter()
        .all(|cell| is_blank(cell) || letters(cell).all(is_blank))
}

impl<'a> Rows<'a> {
    /// None if the first line is no row. A bare line is one only if `keeps_bare` and other rows use its blank.
    fn new(
        run: &[Line<'a>],
        style: Style,
        (margin, size): (Margin, usize),
        keeps_bare: bool,
    ) -> Option<Self> {
        let split: Vec<Vec<&str>> = run.iter().map(|line| style.split(line.text)).collect();
        let mut blanks: Vec<&str> = split
            .iter()
            .filter(|cells| !is_bare(cells))
            .flatten()
            .copied()
            .filter(|cell| is_blank_or_zero(cell))
            .collect();
        if blanks.is_empty() {
            blanks.push(".");
        }
        let (mut found, mut is_after_gap) = (Self::default(), false);
        for (line, cells) in run.iter().zip(&split) {
            let inside = margin.inside(cells, found.rows.len() % size);
            let is_empty_row =
                inside.len() == size && inside.iter().all(|cell| blanks.contains(cell));
            if line
                .text
                .contains(|letter: char| letter.is_alphanumeric() && !is_blank_mark(letter))
                || keeps_bare && is_empty_row
            {
                found.lines.push(Line {
                    is_after_gap: line.is_after_gap || is_after_gap,
                    ..*line
                });
                found.rows.push((line.text, inside.to_vec()));
                is_after_gap = false;
            } else if found.rows.is_empty() {
                return None;
            } else {
                is_after_gap = true;
            }
        }
        Some(found)
    }

    /// Whether a grid can end after `size` rows without having borrowed one, or leaving one over.
    fn ends_after(&self, size: usize) -> bool {
        let Some(rest) = self.rows.get(size..) else {
            return false;
        };
        let is_row = |(_, cells): &&Row<'_>| !is_bare(cells) && cells.len().abs_diff(size) <= 1;
        let joined = self.lines[size..]
            .iter()
            .take_while(|line| !line.is_after_gap)
            .count();
        !rest[..joined].iter().any(|row| is_row(&row))
            || joined + 1 >= size && self.lines[1..size].iter().all(|line| !line.is_after_gap)
    }
}

impl Margin {
    /// The cells of row number `row` without this margin; all of them if they lack it.
    fn inside<'c, 'a>(self, cells: &'c [&'a str], row: usize) -> &'c [&'a str] {
        let is_label = |label: &str| {
            let letter = label
                .parse::<char>()
                .ok()
                .and_then(|letter| letter.to_digit(36)?.checked_sub(10));
            // Some skip the letter I.
            label
                .trim_start_matches(['r', 'R'])
                .trim_end_matches(['.', ')'])
                .parse()
                == Ok(row + 1)
                || letter.is_some_and(|letter| {
                    letter as usize == row || row >= 8 && letter as usize == row + 1
                })
        };
        match (self, cells) {
            (Self::Labels, [label, inside @ ..]) if is_label(label) => inside,
            (Self::EmptyFirst, ["", inside @ ..]) | (Self::EmptyLast, [inside @ .., ""]) => inside,
            _ => cells,
        }
    }
}

/// Adds the player's progress, which some programs write after the givens: under `[State]`, or as a grid of pencil
/// marks, perhaps after a grid of entries.
fn with_progress<'a>(
    lines: &Lines<'a>,
    record: Record<Sudoku>,
    last: &'a str,
) -> (Record<Sudoku>, &'a str) {
    let givens = record.puzzle().givens();
    let later_stage = |after: &'a str| {
        let first = lines.after(after).find(|line| {
            line.contains(char::is_alphanumeric) || line.contains("..") || line.contains(". .")
        })?;
        let is_state = first.trim().eq_ignore_ascii_case("[state]");
        let (next, last) = grid(
            lines,
            &run(
                lines,
                if is_state {
                    lines.after(first).next()?
                } else {
                    first
                },
            ),
        )?;
        let shown = next.puzzle().givens();
        let keeps_givens = shown.size() == givens.size()
            && givens
                .filled()
                .all(|it| shown.get(it.cell()) == Some(it.value()));
        keeps_givens.then(|| (is_state || next.position().is_some(), next, last))
    };
    let stage = Some(last)
        .filter(|_| record.position().is_none())
        .and_then(later_stage);
    let stage = stage.and_then(|stage| {
        if stage.0 {
            Some(stage)
        } else {
            later_stage(stage.2)
        }
    });
    let Some((true, next, last)) = stage else {
        return (record, last);
    };
    let mut position = next
        .position()
        .cloned()
        .unwrap_or_else(|| Position::from(next.puzzle().givens().clone()));
    for entry in next.puzzle().givens().filled() {
        let _ = position.set(entry.cell(), Some(entry.value()));
    }
    (record.with_position(position), last)
}
