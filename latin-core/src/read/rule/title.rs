//! What the prose above says of the puzzles below it.

use alloc::format;
use alloc::vec::Vec;

use super::mention::{Weight, mentions_in};
use super::region_map::rule_of_map;
use super::statement::{has_cells_and_rules, rule_stated_in, rule_under_label};
use super::{Evidence, Listing, Rule, Strength};
use crate::read::record::Outcome;
use crate::read::{Lines, Readable};

/// A title such as "Killer Sudoku" holds for each puzzle up to the next prose. After that it is in doubt, since that
/// prose may be a puzzle's number or the title of another part. It ends at a puzzle that is read without its help.
#[derive(Clone, Debug, Default)]
pub(in crate::read) struct Title {
    /// The rules that one line names, with the surest first.
    evidence: Vec<Evidence>,
    has_puzzles_below: bool,
    /// A map of regions that came before its givens. It holds for one puzzle.
    map: Option<Evidence>,
}

impl Title {
    #[inline]
    pub(in crate::read) const fn is_empty(&self) -> bool {
        self.evidence.is_empty() && self.map.is_none()
    }

    pub(in crate::read) fn add(&mut self, prose: &str) {
        let prose = match prose.as_bytes() {
            // In an `.sdk` file, the letter after `#` only says which field follows.
            [b'#', b'A'..=b'Z', b'A'..=b'Z', b'a'..=b'z', ..] => &prose[2..],
            _ => prose,
        };
        if self.has_puzzles_below && prose.contains(char::is_alphanumeric) {
            for evidence in &mut self.evidence {
                evidence.strength = Strength::Likely;
            }
        }

        let stated = || {
            Some(Evidence {
                rule: rule_stated_in(prose).or_else(|| rule_under_label(prose))?,
                seen: format!("the line {:.40?}", prose.trim()),
                strength: Strength::Likely,
            })
        };
        let mut found = mentions_in(prose, Weight::Remark);
        if found.is_empty() {
            found.extend(stated());
        }
        let is_sure = |all: &[Evidence]| all.iter().any(Evidence::is_sure);
        if !found.is_empty() && (is_sure(&found) || !is_sure(&self.evidence)) {
            self.evidence = found;
            self.has_puzzles_below = false;
        }
    }

    /// Whether the full grid of `puzzle`, on `line`, is really a map of regions for the puzzle after it.
    pub(in crate::read) fn add_map<P: Readable>(&mut self, puzzle: &P, line: usize) -> bool {
        let givens = puzzle.clues().givens();
        let is_map = rule_of_map(givens.as_slice(), givens.size()) == Some(Rule::Regions)
            && puzzle.lacks(Rule::Regions);
        if is_map {
            self.map = Some(Evidence::sure(
                Rule::Regions,
                format!("the text from line {line}"),
            ));
        }
        is_map
    }

    /// What holds for the next puzzle.
    fn for_next_puzzle(&mut self) -> Vec<Evidence> {
        self.has_puzzles_below = true;
        self.map
            .take()
            .into_iter()
            .chain(self.evidence.clone())
            .collect()
    }

    /// What holds for the puzzles of the next JSON value, row or link. They are judged later, so a title that is in
    /// doubt ends here.
    pub(in crate::read) fn for_records(&mut self) -> Vec<Evidence> {
        let all = self.for_next_puzzle();
        self.evidence.retain(Evidence::is_sure);
        all
    }

    /// Holds the `outcome` that starts on the first of `lines` against this title, the `remarks` on its own lines and
    /// the `listing` after it.
    pub(in crate::read) fn judge<P: Readable>(
        &mut self,
        outcome: Outcome<P>,
        lines: &Lines<'_>,
        remarks: &str,
        listing: Option<Listing>,
    ) -> Outcome<P> {
        // Such a form can hold the rules, so its own fault is all that is wrong.
        if outcome.is_err() && has_cells_and_rules(remarks) {
            return outcome;
        }
        let mut all: Vec<Evidence> = listing
            .map(|listing| listing.evidence)
            .into_iter()
            .collect();
        all.extend(mentions_in(remarks, Weight::Remark));
        if !remarks.contains('\n')
            && let Some(rule) = rule_stated_in(remarks)
        {
            all.push(Evidence::sure(rule, "the rest of the line".into()));
        }
        all.extend(self.for_next_puzzle());

        let lacks_rule = |outcome: &Outcome<P>| {
            let lacks_one = |puzzle: &P| self.evidence.iter().any(|it| puzzle.lacks(it.rule));
            outcome
                .as_ref()
                .is_ok_and(|record| lacks_one(record.puzzle()))
        };
        let lacked_rule = lacks_rule(&outcome);
        let outcome = Evidence::judge(&all, outcome, lines.place(lines.first()));
        let has_gained_rule = lacked_rule && !lacks_rule(&outcome);
        if outcome.is_ok() && !has_gained_rule {
            self.evidence.clear();
        }
        outcome
    }
}

#[cfg(test)]
mod tests {
    use crate::read::testing::assert_items;

    #[test]
    fn a_title_holds_for_the_puzzles_below_it() {
        assert_items(&[
            ("#DSudoku X\n$P", "!Diagonal"),
            ("lt = [((1,3),(2,3))]\n$I", "!signs"),
            (
                "What a killer\n{\"puzzle\": \"$P\"}\n{\"puzzle\": \"$O\"}",
                "$P? | $O",
            ),
            ("Killer Sudoku\n$P\n$O", "!Killer | !Killer"),
            (
                "Killer Sudoku\nNo. 1\n$I\nNo. 2\n$I\nClassic\n$P\n$I",
                "!shows | !suggests | $P? | $I",
            ),
            ("# Windoku\n{\"puzzle\": \"$P\"}", "!Windoku"),
            ("1112312233423444\n$P\n$O", "!map | !Jigsaw | $O"),
            ("What a killer\n$P", "$P?"),
            ("What a killer\n$I", "!suggests"),
        ]);
    }
}
