//! Telling a new puzzle from text that only goes with the last one: its answer, a player's progress, or a rule.

use alloc::vec::Vec;

use super::record::Outcome;
use super::role::{Role, words_of};
use super::rule::rule_stated_in;
use super::{Lines, ParseError, Readable, Rule};
use crate::backports::ceil_char_boundary;
use crate::grid::{Clues, Grid};

/// Only this much of the text beside a grid is searched for its label.
const LONGEST_LABEL: usize = 40;

/// What is remembered of the last puzzle, and of the text since.
#[derive(Clone, Debug, Default)]
pub(super) struct LastPuzzle {
    /// The last puzzle, if it had empty cells and its answer has not come.
    last: Option<Clues>,
    /// What the last words before the cursor call the next grid.
    label: Option<Role>,
    /// Whether a heading such as "Solutions" has come after the last puzzle.
    is_among_answers: bool,
    /// Whether the last puzzle was given out without signs.
    lacked_signs: bool,
    /// Whether a puzzle was given out. If it has cages, it has none from below its own text.
    may_lack_cage: bool,
}

impl LastPuzzle {
    /// Whether the last grid had empty cells.
    #[inline]
    pub(super) const fn has_puzzle(&self) -> bool {
        self.last.is_some()
    }

    #[inline]
    pub(super) const fn has_label(&self) -> bool {
        self.label.is_some()
    }

    /// Notes the words, such as `Answer:` or `current =`, that `text` ends with.
    pub(super) fn add_label(&mut self, text: &str) {
        let end = &text[ceil_char_boundary(text, text.len().saturating_sub(LONGEST_LABEL))..];
        let last_words = end.rsplit(|it: char| it.is_numeric() || it == ',').next();
        if let Some(words) = last_words.filter(|words| words.contains(char::is_alphabetic)) {
            let role = Role::of(words);
            let is_plural = || matches!(&words_of(words)[..], [word] if word.ends_with('s'));
            self.is_among_answers |= role == Role::Answer && self.has_puzzle() && is_plural();
            self.label = Some(role);
        }
    }

    /// The label of the grid that has these `remarks` on its lines. Any words after it label the next.
    #[inline]
    pub(super) fn take_label(&mut self, remarks: &str) -> Option<Role> {
        if remarks.is_empty() {
            return self.label.take();
        }
        self.add_label(remarks.split(char::is_numeric).next().unwrap_or_default());
        let label = self.label.take();
        self.add_label(remarks.rsplit('\n').next().unwrap_or_default());
        label
    }

    /// Takes in `outcome`, which was read from `text`. True if it only goes with an earlier puzzle.
    #[inline]
    pub(super) fn absorbs<P: Readable>(
        &mut self,
        outcome: &Outcome<P>,
        text: &str,
        label: Option<Role>,
    ) -> bool {
        let Ok(record) = outcome else {
            // A 7x7 Futoshiki's answer, say, is no puzzle of any kind.
            return self
                .last
                .take()
                .is_some_and(|last| spells_answer(text, &last));
        };
        let clues = record.puzzle().clues();
        let goes_with_last = |last: &Clues| goes_with(last, clues.givens(), label, text);
        if !clues.givens().as_slice().contains(&None) {
            return self.last.take().as_ref().is_some_and(goes_with_last) || self.is_among_answers;
        }
        if label.is_some() && self.last.as_ref().is_some_and(goes_with_last) {
            return true;
        }
        self.last = Some(clues.clone());
        self.is_among_answers = false;
        false
    }

    /// Starts afresh after JSON, a row or a link, whose last puzzle had these `clues`.
    pub(super) fn after_record(&mut self, clues: Option<Clues>) {
        *self = Self {
            last: clues.filter(|clues| clues.givens().as_slice().contains(&None)),
            ..Self::default()
        };
    }

    /// Notes what the `puzzle` that is given out lacks, in case a later line states it.
    #[inline]
    pub(super) fn watch_for_rules<P: Readable>(&mut self, puzzle: Option<&P>) {
        self.lacked_signs = puzzle.is_some_and(|puzzle| puzzle.lacks(Rule::Signs));
        self.may_lack_cage = puzzle.is_some();
    }

    /// The fault of a first line that states a rule too far below its puzzle, or too late, to have held it back.
    pub(super) fn late_rule(&mut self, lines: &Lines<'_>) -> Option<ParseError> {
        let cause = match rule_stated_in(lines.first())? {
            Rule::Signs if self.lacked_signs => {
                "this line has a sign, but the puzzle above was read without it"
            }
            Rule::Cages if self.may_lack_cage => {
                "this line has a cage, but the puzzle above was read without it"
            }
            _ => return None,
        };
        (self.lacked_signs, self.may_lack_cage) = (false, false);
        Some(lines.fault(lines.first(), cause))
    }
}

fn goes_with(puzzle: &Clues, grid: &Grid, label: Option<Role>, text: &str) -> bool {
    let givens = puzzle.givens();
    let is_on_one_line = !text.contains('\n');
    if matches!(label, Some(Role::Answer | Role::Progress)) {
        return extends(grid, givens) && grid != givens;
    }
    // A list of lines may hold a wrong answer on purpose, to have it checked.
    let has_rules = !puzzle.relations().is_empty() || !puzzle.constraints().is_empty();
    let has_clues = givens.count_filled() > 0 || has_rules;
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
            ("{\"puzzle\": \"$P\"}\n$A", "$P"),
            (
                "$P\n$O\nSolutions\n$A\n1234341221434321\n$I\n$A",
                "$P | $O | $I | $A",
            ),
            ("$P\n$A\n$A", "$P | $A"),
            ("$O\n$A", "$O | $A"),
            ("$P\n4321213412433421", "$P | 4321213412433421"),
            ("$P\n$U", "$P | $U"),
            ("start: $P\ncurrent: $U\nanswer: $A", "$P"),
        ]);
    }

    #[test]
    fn a_rule_that_comes_too_late_is_a_fault() {
        assert_items(&[("$P\n$A\nCages:\n7: r1c1 r1c2\n3: r1c3 r1c4", "$P | !line 4")]);
    }
}
