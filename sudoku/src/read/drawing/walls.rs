//! Holding the boxes that a drawing shows against those that a Sudoku of its size has.
//!
//! A wall is whatever parts two cells more strongly than the thinnest gap does: a bar among spaces, a double bar among
//! single ones, or a space among cells that touch.

use alloc::vec::Vec;

use latin_core::{Lines, ParseError};

use super::grid::DrawnGrid;
use crate::puzzle::box_shape;
use crate::read::row::Row;
use crate::read::style::is_bar;

/// One bit for each gap between two columns or rows, at the number of those before it.
type Walls = u32;

/// The rows and columns of a box, if the grid is drawn with tall ones. Regions that are no boxes are refused.
pub(super) fn tall_boxes(
    lines: &Lines<'_>,
    grid: &DrawnGrid<'_>,
) -> Result<Option<(usize, usize)>, ParseError> {
    let size = grid.rows.len();
    let Some((height, width)) = box_shape(size) else {
        return Ok(None);
    };
    let every = |step: usize| {
        (step..size)
            .step_by(step)
            .fold(0, |walls: Walls, gap| walls | 1 << gap)
    };

    let barred = walls_in_rows(&grid.rows, weight_of_bars);
    let is_usual = |walls: &&Walls| **walls == every(width) || **walls == 0;
    let are_alike = barred.iter().all(|walls| *walls == barred[0]);
    // A bar or two out of place is a slip of whoever typed the grid.
    if !are_alike && 2 * barred.iter().filter(is_usual).count() < size {
        let cause = "the bars of this grid don't line up as boxes; write a Jigsaw or a Killer as sudoku:CELLS,RULES";
        return Err(lines.fault(lines.first(), cause));
    }

    let mut upright = barred[size / 2];
    if upright == 0
        && grid
            .rows
            .iter()
            .flat_map(|row| &row.cells)
            .all(|cell| cell.len() == 1)
    {
        upright = walls_in_rows(&grid.rows, str::len)[size / 2];
    }
    let is_tall = match upright {
        0 => grid.rows_after_gap == every(width),
        _ => upright == every(height),
    };
    Ok((is_tall && height != width).then_some((width, height)))
}

/// The gaps of each row that weigh more than the lightest gap of the grid.
fn walls_in_rows(rows: &[Row<'_>], weigh: fn(&str) -> usize) -> Vec<Walls> {
    let weights = |row: &Row<'_>| -> Vec<usize> { gaps(row).map(weigh).collect() };
    let weights: Vec<Vec<usize>> = rows.iter().map(weights).collect();
    let lightest = weights.iter().flatten().copied().min().unwrap_or_default();

    let mut all = Vec::new();
    for row in weights {
        let heavier = (1..).zip(row).filter(|&(_, weight)| weight > lightest);
        all.push(heavier.fold(0, |walls: Walls, (gap, _)| walls | 1 << gap));
    }
    all
}

fn weight_of_bars(gap: &str) -> usize {
    let weight = |bar| {
        if matches!(bar, '‖' | '┃' | '║') {
            2
        } else {
            1
        }
    };
    gap.chars()
        .filter(|&it| is_bar(it) && !matches!(it, '[' | ']'))
        .map(weight)
        .sum()
}

/// The text between each two cells of `row`. It is empty beside a cell that is not a slice of the row's text.
fn gaps<'a>(row: &Row<'a>) -> impl Iterator<Item = &'a str> {
    let offset = |cell: &str| cell.as_ptr().addr().wrapping_sub(row.text.as_ptr().addr());
    let between = move |pair: &[&str]| {
        row.text
            .get(offset(pair[0]).checked_add(pair[0].len())?..offset(pair[1]))
    };
    row.cells
        .windows(2)
        .map(move |pair| between(pair).unwrap_or_default())
}
