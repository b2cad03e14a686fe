//! Reading the user's puzzles, to print them or to leave them out.

use std::path::PathBuf;

use latin_puzzles::pack::{Exclusions, Selection, SelectionError};
use latin_puzzles::{AnyPuzzle, Kind, Record};

use crate::failure::Failure;
use crate::input::{Input, Item};
use crate::terminal::tell;

/// How the user's puzzles are to be read.
pub(crate) struct OwnPuzzles<'a> {
    pub(crate) files: &'a [PathBuf],
    pub(crate) kind: Option<Kind>,
    pub(crate) skips_equivalents: bool,
    pub(crate) exclusions: &'a Exclusions,
}

impl OwnPuzzles<'_> {
    /// The puzzles without repeats. One bad puzzle stops the work, after all of them are reported.
    pub(crate) fn read(&self) -> Result<Selection, Failure> {
        let mut selection = Selection::new();
        if self.skips_equivalents {
            selection = selection.skip_equivalents();
        }
        let (mut repeats, mut excluded) = (Tally::default(), Tally::default());
        let mut has_failed = false;
        for item in Input::new(self.files.to_vec(), self.kind) {
            let Some(record) = record_of(&item) else {
                has_failed = true;
                continue;
            };
            if self.is_excluded(record.puzzle()) {
                excluded.add(&item);
                continue;
            }
            match selection.add_record(record) {
                Ok(true) => {}
                Ok(false) => repeats.add(&item),
                Err(error @ SelectionError::Full) => return Err(Failure::work(error)),
                Err(error) => {
                    tell(format_args!("error: {}", item.locate(error)));
                    has_failed = true;
                }
            }
        }

        if has_failed {
            return Err(nothing_printed());
        }
        self.sum_up(&repeats, &excluded, selection.repeated_answers());
        if selection.puzzles().next().is_none() && excluded.count > 0 {
            let names: Vec<_> = self.files.iter().map(|it| it.to_string_lossy()).collect();
            return Err(Failure::work(format!(
                "nothing was printed, since every puzzle in {} has been used already; give new ones",
                names.join(" and ")
            )));
        }
        Ok(selection)
    }

    /// The user chose these puzzles, so an equivalent one is left out only on request.
    fn is_excluded(&self, puzzle: &AnyPuzzle) -> bool {
        self.exclusions.contains(puzzle)
            || (self.skips_equivalents && self.exclusions.contains_equivalent(puzzle))
    }

    /// Tells in one note of all that was left out, and of the answers that repeat.
    fn sum_up(&self, repeats: &Tally, excluded: &Tally, repeated_answers: usize) {
        let why = if self.skips_equivalents {
            "as equivalent to an earlier one"
        } else {
            "for repeating an earlier one"
        };
        let mut parts = Vec::new();
        parts.extend(repeats.left_out(why));
        parts.extend(excluded.left_out("as excluded, or as already in the book"));
        if repeated_answers > 0 {
            let puzzles = puzzles_are(repeated_answers);
            parts.push(format!(
                "{puzzles} printed with the same answer as an earlier one"
            ));
        }
        if !parts.is_empty() {
            tell(format_args!("note: {}", parts.join("; ")));
        }
    }
}

/// The puzzles of these files. One that can't be read stops the work, since it might then be printed again.
pub(crate) fn read_exclusions(files: &[PathBuf]) -> Result<Exclusions, Failure> {
    let mut exclusions = Exclusions::new();
    // With no files, the input would be standard input.
    if files.is_empty() {
        return Ok(exclusions);
    }
    let mut has_failed = false;
    for item in Input::new(files.to_vec(), None) {
        match record_of(&item) {
            Some(record) => exclusions.add(record.puzzle()),
            None => has_failed = true,
        }
    }
    if has_failed {
        return Err(nothing_printed());
    }
    Ok(exclusions)
}

/// The item's puzzle, if it could be read. The user is told of any fault or note.
pub(crate) fn record_of(item: &Item) -> Option<&Record<AnyPuzzle>> {
    match &item.record {
        Ok(record) => {
            if let Some(note) = record.note() {
                tell(format_args!("note: {}", item.locate(note)));
            }
            Some(record)
        }
        Err(error) => {
            tell(format_args!("error: {}", item.locate(error)));
            None
        }
    }
}

fn nothing_printed() -> Failure {
    Failure::work("nothing was printed; mend or remove the bad puzzles")
}

fn puzzles_are(count: usize) -> String {
    match count {
        1 => "1 puzzle is".to_owned(),
        _ => format!("{count} puzzles are"),
    }
}

/// The puzzles that were left out for one reason.
#[derive(Default)]
struct Tally {
    count: usize,
    /// Where the first of them is.
    first: Option<String>,
}

impl Tally {
    fn add(&mut self, item: &Item) {
        self.count += 1;
        self.first
            .get_or_insert_with(|| item.locate("the first that is left out"));
    }

    fn left_out(&self, why: &str) -> Option<String> {
        let first = self.first.as_ref()?;
        Some(format!(
            "{} left out {why} ({first})",
            puzzles_are(self.count)
        ))
    }
}
