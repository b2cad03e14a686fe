//! A kind of puzzle for the reader's tests, and tables of cases.

use alloc::format;
use alloc::string::{String, ToString};
use alloc::vec::Vec;

use super::{Lines, Readable, Reader, Reading, Record, Rule};
use crate::{Clues, Grid, Layout, Puzzle, Scale, Solver, Technique};

pub(super) const PUZZLE: &str = "..212..41..334..";
pub(super) const UNDER_WAY: &str = "4.212..41..334..";
pub(super) const ANSWER: &str = "4321213412433412";
pub(super) const OTHER: &str = "1..4.4....4.4..2";
/// It has several answers.
pub(super) const IMPROPER: &str = "1..............2";

/// A 4x4 with boxes, written as one word of 16 cells or as four lines of four.
#[derive(Debug)]
pub(super) struct Small {
    clues: Clues,
    scale: Scale,
}

impl Puzzle for Small {
    fn solver(&self) -> Solver<'_> {
        Solver::new(&self.clues, &self.scale)
    }
}

impl Readable for Small {
    fn read(lines: &Lines<'_>) -> Option<Reading<Self>> {
        let is_cell = |it: char| it.is_ascii_digit() || it == '.';
        let cells_of = |line: &str| line.matches(is_cell).collect::<String>();
        let first = lines.first();

        let (cells, last) = match first.split(|it| !is_cell(it)).find(|word| word.len() > 10) {
            Some(word) => (word.into(), word),
            None if cells_of(first).len() == 4 && !first.contains(char::is_alphabetic) => {
                let rows: Vec<&str> = lines.from(first).take(4).collect();
                (
                    rows.iter().map(|row| cells_of(row)).collect::<String>(),
                    *rows.last()?,
                )
            }
            None => return None,
        };
        let layout = Layout::builder(4).boxes(2, 2).build().unwrap();
        let scale = Scale::builder("singles")
            .level("easy", Technique::singles())
            .build()
            .unwrap();
        let outcome = match cells
            .parse::<Grid>()
            .and_then(|givens| Clues::new(layout, givens))
        {
            Ok(clues) => Ok(Record::new(Self { clues, scale })),
            Err(fault) => Err(lines.fault(last, fault)),
        };
        Some(lines.through(last, outcome))
    }

    fn lacks(&self, rule: Rule) -> bool {
        rule != Rule::Boxes(2, 2)
    }
}

/// `text` with the grids above in place of `$P`, `$U`, `$A`, `$O` and `$I`.
pub(super) fn expand(text: &str) -> String {
    let grids = [
        ("$P", PUZZLE),
        ("$U", UNDER_WAY),
        ("$A", ANSWER),
        ("$O", OTHER),
        ("$I", IMPROPER),
    ];
    grids
        .iter()
        .fold(text.into(), |text, (name, grid)| text.replace(name, grid))
}

/// Asserts what each text holds. An item is its givens, then `+` and any entries, then `*` and the number of marked
/// cells if there are any, and then `?` for a note. A fault is `!` and words from its cause. ` | ` parts the items.
#[track_caller]
pub(super) fn assert_items(cases: &[(&str, &str)]) {
    for (text, expected) in cases {
        let (text, expected) = (expand(text), expand(expected));
        let found: Vec<String> = Reader::<Small>::new(&text)
            .map(|item| item.map_or_else(|fault| format!("!{fault}"), |record| describe(&record)))
            .collect();
        let agrees = |(found, expected): (&String, &str)| match expected.strip_prefix('!') {
            Some(words) => found.starts_with('!') && found.contains(words),
            None => found == expected,
        };
        let items = expected.split(" | ");
        assert!(
            found.len() == items.clone().count() && found.iter().zip(items).all(agrees),
            "\n{text}\ngave {found:?}\nnot {expected}"
        );
    }
}

fn describe(record: &Record<Small>) -> String {
    let mut parts = Vec::from([record.puzzle().clues.givens().to_string()]);
    if let Some(position) = record.position() {
        let (entries, marked) = (position.entries(), position.marked().count());
        parts.extend((entries.count_filled() > 0).then(|| format!("+{entries}")));
        parts.extend((marked > 0).then(|| format!("*{marked}")));
    }
    parts.extend(record.note().map(|_| "?".into()));
    parts.concat()
}
