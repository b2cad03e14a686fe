//! The call that Denis Berthier's FutoRules takes: `(solve 4 "givens" "signs in rows" "signs in columns")`.

use alloc::vec::Vec;

use latin_core::{Cell, Lines, Reading};

use super::draft::{Draft, Outcome};
use crate::puzzle::Futoshiki;

/// A call may give each row a line of its own, in each of its three strings.
const MOST_LINES: usize = 40;

pub(super) fn read(lines: &Lines<'_>) -> Option<Reading<Futoshiki>> {
    let call = lines
        .first()
        .trim_start()
        .strip_prefix("(solve")?
        .trim_start();
    let (size, rest) = call.split_at(
        call.find(|letter: char| !letter.is_ascii_digit())
            .unwrap_or(call.len()),
    );
    let number = size.parse().ok()?;
    let mut strings: Vec<Vec<&str>> = Vec::new();
    let (mut is_quoted, mut last) = (false, rest);
    for line in lines.from(rest).take(MOST_LINES) {
        last = line;
        for mark in line.matches(|letter: char| !letter.is_whitespace()) {
            match (mark, strings.last_mut()) {
                ("\"", _) => {
                    is_quoted = !is_quoted;
                    strings.extend(is_quoted.then(Vec::new));
                }
                (_, Some(string)) if is_quoted => string.push(mark),
                _ => {}
            }
        }
        if line.contains(')') || strings.len() >= 3 && !is_quoted {
            break;
        }
    }
    Some(lines.through(last, to_puzzle(lines, (number, size), &strings)))
}

fn to_puzzle(lines: &Lines<'_>, (size, at): (usize, &str), strings: &[Vec<&str>]) -> Outcome {
    let mut draft = Draft::new(lines, size, at)?;
    let [givens, across, down] = strings else {
        return Err(lines.fault(
            at,
            "the call needs three strings: givens, signs in rows and signs in columns",
        ));
    };
    let gaps = size * (size - 1);
    for (string, wanted) in [(givens, size * size), (across, gaps), (down, gaps)] {
        if string.len() != wanted {
            let cause = format_args!("this string has {} characters, not {wanted}", string.len());
            return Err(lines.fault(string.first().unwrap_or(&at), cause));
        }
    }
    for (cell, &mark) in Cell::all(size)
        .zip(givens)
        .filter(|&(_, &mark)| mark != ".")
    {
        draft.give(cell, mark)?;
    }
    for (marks, side) in [(across, (0, 1)), (down, (1, 0))] {
        for (index, &mark) in marks.iter().enumerate() {
            let (line, along) = (index / (size - 1), index % (size - 1));
            let cell = if side == (0, 1) {
                Cell::new(line, along)
            } else {
                Cell::new(along, line)
            };
            match mark {
                "<" | ">" => draft.sign(cell, side, mark == ">", mark)?,
                "-" | "." => {}
                _ => {
                    return Err(
                        draft.fault(mark, format_args!("{mark:?} is no sign; use <, > or -"))
                    );
                }
            }
        }
    }
    Ok(draft.finish())
}
