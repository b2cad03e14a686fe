//! The call that Denis Berthier's FutoRules takes: `(solve 4 "givens" "signs in rows" "signs in columns")`.
//!
//! The givens and the signs in rows are listed row by row, and the signs in columns column by column.

use alloc::vec::Vec;

use latin_core::{Cell, Lines, ParseError, Reading};

use super::draft::{Draft, Outcome};
use crate::puzzle::Futoshiki;
use crate::side::Side;
use crate::sign::End;

/// A call may give each row a line of its own, in each of its three strings.
const MOST_LINES: usize = 40;

const STRINGS: usize = 3;

pub(super) fn read(lines: &Lines<'_>) -> Option<Reading<Futoshiki>> {
    let call = Call::find(lines)?;
    Some(lines.through(call.last_line, call.to_puzzle(lines)))
}

struct Call<'a> {
    size: usize,
    size_text: &'a str,
    /// The characters of each quoted string, without white space.
    strings: Vec<Vec<&'a str>>,
    last_line: &'a str,
}

impl<'a> Call<'a> {
    fn find(lines: &Lines<'a>) -> Option<Self> {
        let arguments = lines
            .first()
            .trim_start()
            .strip_prefix("(solve")?
            .trim_start();
        let after_size = arguments.trim_start_matches(|it: char| it.is_ascii_digit());
        let size_text = &arguments[..arguments.len() - after_size.len()];
        let mut call = Self {
            size: size_text.parse().ok()?,
            size_text,
            strings: Vec::new(),
            last_line: after_size,
        };

        let mut is_quoted = false;
        for line in lines.from(after_size).take(MOST_LINES) {
            call.last_line = line;
            for character in line.matches(|it: char| !it.is_whitespace()) {
                if character == "\"" {
                    is_quoted = !is_quoted;
                    if is_quoted {
                        call.strings.push(Vec::new());
                    }
                } else if is_quoted && let Some(string) = call.strings.last_mut() {
                    string.push(character);
                }
            }

            let has_every_string = call.strings.len() >= STRINGS && !is_quoted;
            if has_every_string || line.contains(')') {
                break;
            }
        }
        Some(call)
    }

    fn to_puzzle(&self, lines: &Lines<'_>) -> Outcome {
        let size = self.size;
        let mut draft = Draft::new(lines, size, self.size_text)?;
        let [givens, in_rows, in_columns] = &self.strings[..] else {
            let cause = "the call needs three strings: givens, signs in rows and signs in columns";
            return Err(lines.fault(self.size_text, cause));
        };

        let gaps_in_line = size - 1;
        self.check_length(lines, givens, size * size)?;
        self.check_length(lines, in_rows, size * gaps_in_line)?;
        self.check_length(lines, in_columns, size * gaps_in_line)?;

        for (cell, &given) in Cell::all(size).zip(givens) {
            if given != "." {
                draft.add_given(cell, given)?;
            }
        }
        for (row, gaps) in in_rows.chunks(gaps_in_line).enumerate() {
            for (column, gap) in gaps.iter().enumerate() {
                add_gap(&mut draft, Cell::new(row, column), Side::Right, gap)?;
            }
        }
        for (column, gaps) in in_columns.chunks(gaps_in_line).enumerate() {
            for (row, gap) in gaps.iter().enumerate() {
                add_gap(&mut draft, Cell::new(row, column), Side::Below, gap)?;
            }
        }
        Ok(draft.finish())
    }

    fn check_length(
        &self,
        lines: &Lines<'_>,
        string: &[&str],
        wanted: usize,
    ) -> Result<(), ParseError> {
        if string.len() == wanted {
            return Ok(());
        }
        let cause = format_args!("this string has {} characters, not {wanted}", string.len());
        Err(lines.fault(string.first().unwrap_or(&self.size_text), cause))
    }
}

/// Adds the sign, if there is one, that `gap` puts on that `side` of `cell`.
fn add_gap(draft: &mut Draft<'_>, cell: Cell, side: Side, gap: &str) -> Result<(), ParseError> {
    match gap {
        "<" => draft.add_sign(cell, side, End::Narrow, gap),
        ">" => draft.add_sign(cell, side, End::Wide, gap),
        "-" | "." => Ok(()),
        _ => Err(draft.fault(gap, format_args!("{gap:?} is no sign; use <, > or -"))),
    }
}
