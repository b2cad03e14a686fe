//! The layout of janko.at, under the word `problem`. It has a symbol for each cell and for each gap.
//!
//! ```text
//! problem
//! 2 . - . - « -
//! V . . . . . A
//! - . - . - . -
//! ```
//!
//! A dash is an empty cell and a dot a gap with no sign. `A` stands for `^`.

use alloc::vec::Vec;

use latin_core::{Cell, Lines, Reading};

use super::draft::{Draft, Outcome};
use super::token::{Dash, Meaning};
use crate::puzzle::Futoshiki;
use crate::side::Side;
use crate::sign::End;
use crate::size::SIZES;

pub(super) fn read(lines: &Lines<'_>) -> Option<Reading<Futoshiki>> {
    if !matches!(lines.first().trim(), "problem" | "[problem]") {
        return None;
    }
    let mut later = lines
        .after(lines.first())
        .map(|line| line.split_whitespace().collect::<Vec<_>>());
    let first = later.next()?;
    let width = first.len();
    let has_gaps = first
        .iter()
        .skip(1)
        .step_by(2)
        .all(|&gap| gap == "." || end_of(gap).is_some());
    if width.is_multiple_of(2) || !SIZES.contains(&width.div_ceil(2)) || !has_gaps {
        return None;
    }

    let mut rows = Vec::from([first]);
    rows.extend(later.take(width - 1).take_while(|row| row.len() == width));
    let has_sign = rows.iter().flatten().any(|symbol| end_of(symbol).is_some());
    let last = rows.last()?.last()?;
    (rows.len() == width && has_sign).then(|| lines.through(last, to_puzzle(lines, &rows)))
}

fn to_puzzle(lines: &Lines<'_>, rows: &[Vec<&str>]) -> Outcome {
    let mut draft = Draft::new(lines, rows.len().div_ceil(2), lines.first())?;
    for (row, symbols) in rows.iter().enumerate() {
        for (column, &symbol) in symbols.iter().enumerate() {
            let cell = Cell::new(row / 2, column / 2);
            match (row % 2, column % 2, end_of(symbol)) {
                _ if matches!(symbol, "." | "-") => {}
                (0, 0, _) => draft.add_given(cell, symbol)?,
                (0, 1, Some(end)) => draft.add_sign(cell, Side::Right, end, symbol)?,
                (1, 0, Some(end)) => draft.add_sign(cell, Side::Below, end, symbol)?,
                _ => {
                    return Err(draft.fault(
                        symbol,
                        format_args!("{symbol:.12?} is no sign between two cells"),
                    ));
                }
            }
        }
    }
    Ok(draft.finish())
}

/// The end of the sign `symbol` that faces the cell on its left or above it.
fn end_of(symbol: &str) -> Option<End> {
    match symbol.parse().ok()? {
        'A' => Some(End::Narrow),
        other => Meaning::of(other, Dash::Blank)?.first_end(),
    }
}

#[cfg(test)]
mod tests {
    use crate::read::testing::{assert_read, assert_refused};

    const PROBLEM: &str = "size 4\nproblem\n2 . - . - . -\nV . . . . . .\n- « - . - . -\n. . . . . . A\n\
                           - . - . - . -\n. . . . . . .\n- . - . - » -";

    #[test]
    fn each_gap_may_have_a_sign() {
        assert_read("4:2D,0,0,0,0,0L,0,0,0,0,0,0U,0,0,0R,0,", &[PROBLEM]);
        assert_refused(&[(&PROBLEM.replace("V . .", "V V ."), "no sign between")]);
    }
}
