//! Telling a new puzzle from a grid that only goes with the last one: its answer, or a player's progress.

use alloc::vec::Vec;

use super::Readable;
use super::record::Outcome;
use super::role::Role;
use crate::grid::{Clues, Grid};

/// Only this much of the text beside a grid is searched for its label.
const LONGEST_LABEL: usize = 40;

#[derive(Clone, Debug, Default)]
pub(super) struct Sequel {
    /// The last puzzle that had empty cells.
    last: Option<Clues>,
    /// What the last words before the cursor call the next grid.
    label: Option<Role>,
}

impl Sequel {
    /// Whether the last grid had empty cells.
    #[inline]
    pub(super) const fn has_puzzle(&self) -> bool {
        self.last.is_some()
    }

    /// Notes the words, such as `Answer:` or `current =`, that `text` ends with.
    pub(super) fn add_label(&mut self, text: &str) {
        let end = &text[text.ceil_char_boundary(text.len().saturating_sub(LONGEST_LABEL))..];
        let last_words = end.rsplit(|it: char| it.is_numeric() || it == ',').next();
        if let Some(words) = last_words.filter(|words| words.contains(char::is_alphabetic)) {
            self.label = Some(Role::of(words));
        }
    }

    /// Whether to pass over `outcome`, which was read from `text`. `remarks` is that text, unless it is bare cells.
    #[inline]
    pub(super) fn is_about_last_puzzle<P: Readable>(
        &mut self,
        outcome: &Outcome<P>,
        text: &str,
        remarks: &str,
    ) -> bool {
        if !remarks.is_empty() {
            self.add_label(remarks.split(char::is_numeric).next().unwrap_or_default());
        }
        let label = self.label.take();
        if !remarks.is_empty() {
            self.add_label(remarks.rsplit('\n').next().unwrap_or_default());
        }

        let Ok(record) = outcome else {
            // A 7x7 Futoshiki's answer, say, is no puzzle of any kind.
            let is_answer = self
                .last
                .as_ref()
                .is_some_and(|last| spells_answer(text, last));
            if !is_answer {
                self.last = None;
            }
            return is_answer;
        };
        let clues = record.puzzle().clues();
        let is_full = !clues.givens().as_slice().contains(&None);
        if (is_full || label.is_some())
            && let Some(last) = &self.last
            && goes_with(last, clues.givens(), label, text)
        {
            if is_full {
                self.last = None;
            }
            return true;
        }
        self.last = (!is_full).then(|| clues.clone());
        false
    }
}

fn goes_with(puzzle: &Clues, grid: &Grid, label: Option<Role>, text: &str) -> bool {
    let givens = puzzle.givens();
    let is_on_one_line = !text.contains('\n');
    if matches!(label, Some(Role::Answer | Role::Progress)) {
        return extends(grid, givens) && grid != givens;
    }
    // A list of lines may hold a wrong answer on purpose, to have it checked.
    let has_clues = givens.count_filled() > 0 || !puzzle.relations().is_empty();
    if is_on_one_line {
        return has_clues && puzzle.is_solved_by(grid);
    }
    extends(grid, givens) && !grid.as_slice().contains(&None)
}

/// Whether `grid` has every value of `base`.
pub(super) fn extends(grid: &Grid, base: &Grid) -> bool {
    grid.size() == base.size()
        && base
            .filled()
            .all(|given| grid.get(given.cell()) == Some(given.value()))
}

/// Whether the digits of `text` are the answer to `puzzle`.
fn spells_answer(text: &str, puzzle: &Clues) -> bool {
    let digits = text.bytes().filter(u8::is_ascii_digit);
    let numbers: Vec<u8> = digits.map(|digit| digit - b'0').collect();
    Grid::from_numbers(&numbers).is_ok_and(|grid| puzzle.is_solved_by(&grid))
}

#[cfg(test)]
mod tests {
    use crate::read::testing::assert_items;

    #[test]
    fn an_answer_or_labelled_progress_is_no_puzzle() {
        assert_items(&[
            ("$P\n$A\n$A", "$P | $A"),
            ("$O\n$A", "$O | $A"),
            ("$P\n4321213412433421", "$P | 4321213412433421"),
            ("$P\n$U", "$P | $U"),
            ("start: $P\ncurrent: $U\nanswer: $A", "$P"),
        ]);
    }
}
