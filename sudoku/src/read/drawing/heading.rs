//! A first line that looks like a row, and is not one.

use latin_core::{Lines, Puzzle};

use super::grid::{self, DrawnGrid};
use super::line::Line;
use crate::read::blank::has_blank_and_value;
use crate::read::number::whole;
use crate::read::style::{Style, words};

/// Whether the grid starts on the second line of `run`. `from_first` is the grid that starts on the first, if any.
pub(super) fn starts_with_heading(
    lines: &Lines<'_>,
    run: &[Line<'_>],
    from_first: Option<&DrawnGrid<'_>>,
) -> bool {
    let [first, rest @ ..] = run else {
        return false;
    };
    let is_rule = |line: &Line<'_>| {
        (line.text.contains("--") || line.text.contains(":-"))
            && !line.text.contains(char::is_alphanumeric)
    };
    let has_rule_below = rest.first().is_some_and(is_rule);
    let is_empty_header = has_rule_below && !first.text.contains(char::is_alphanumeric);
    let is_like_header = is_empty_header || counts_columns(first.text);
    if from_first.is_some() && !is_like_header {
        return false;
    }
    // The rule under a table's header would pass for a row of blanks.
    let below = if is_like_header && has_rule_below {
        &rest[1..]
    } else {
        rest
    };
    let Some(from_second) = grid::find(lines, below) else {
        // The rows below are damaged, but with the header they must not pass for a larger grid.
        return counts_columns(first.text)
            && first.text.contains(['|', ','])
            && from_first.is_some_and(has_clash);
    };
    if is_like_header {
        // A real first row can be empty too, or count, as in an answer. A grid that is read from the wrong line all but
        // surely has a clash.
        return from_first
            .is_none_or(|grid| has_clash(grid) || !(is_full(grid) || has_clash(&from_second)));
    }
    // It is a date, a number or the like, unless it is like a row that the grid has too many.
    let cells = Style::Characters.split(first.text);
    !(cells.len() == from_second.record.puzzle().size() && has_blank_and_value(&cells))
}

fn is_full(grid: &DrawnGrid<'_>) -> bool {
    !grid.record.puzzle().givens().as_slice().contains(&None)
}

fn has_clash(grid: &DrawnGrid<'_>) -> bool {
    let clues = grid.record.puzzle().clues();
    !clues.clashes(clues.givens()).is_empty()
}

/// Whether `text` counts from 0, 1 or A, as in `1 2 3 | 4 5 6` or `,c0,c1,c2,c3`.
pub(in crate::read) fn counts_columns(text: &str) -> bool {
    const FEWEST_COLUMNS: usize = 4;
    let number = |label: &str| match label.as_bytes() {
        &[letter @ (b'A'..=b'P' | b'a'..=b'p')] => {
            Some(usize::from(letter.to_ascii_uppercase() - b'A'))
        }
        _ => label.trim_start_matches(char::is_alphabetic).parse().ok(),
    };
    let counts_from = |first: usize| {
        words(text)
            .zip(first..)
            .all(|(label, wanted)| number(whole(label.trim_matches('*'))) == Some(wanted))
    };
    words(text).count() >= FEWEST_COLUMNS && (counts_from(0) || counts_from(1))
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::read::testing::assert_guess;

    #[test]
    fn a_header_counts_from_zero_one_or_a() {
        assert_guess(
            counts_columns,
            &[
                "1 2 3 | 4 5 6",
                ",0,1,2,3",
                ",0.0,1.0,2.0,3.0",
                "| C1 | C2 | C3 | C4 |",
                "A B C D",
            ],
            &["1 2 3", "1 2 4 3", "2 3 4 5", "1234"],
        );
    }
}
