//! What shows that a puzzle has a rule, and what becomes of the puzzle then.

use alloc::format;
use alloc::string::String;
use core::cmp::Reverse;

use super::Rule;
use crate::grid::Alphabet;
use crate::read::place::Place;
use crate::read::record::Outcome;
use crate::read::{ParseError, Readable, Record};
use crate::solver::{Puzzle, Verdict};

#[derive(Clone, Debug, PartialEq, Eq)]
pub(in crate::read) struct Evidence {
    pub(in crate::read) rule: Rule,
    /// What was seen, such as `the field "cages"`.
    pub(super) seen: String,
    pub(super) strength: Strength,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub(in crate::read) enum Strength {
    /// Nothing is known but that there is room for a rule, so a proper puzzle needs no note.
    Faint,
    /// The words could mean something else, as "a real killer" does.
    Likely,
    Sure,
}

impl Evidence {
    pub(in crate::read) const fn new(rule: Rule, seen: String, strength: Strength) -> Self {
        Self {
            rule,
            seen,
            strength,
        }
    }

    pub(in crate::read) const fn sure(rule: Rule, seen: String) -> Self {
        Self::new(rule, seen, Strength::Sure)
    }

    pub(in crate::read) fn is_sure(&self) -> bool {
        self.strength == Strength::Sure
    }

    /// Refuses the puzzle at `place` if it lacks a rule that `all` show it to have.
    ///
    /// Where that is in doubt, the puzzle decides. A variant hardly ever has one answer without its rule, so a puzzle
    /// that has one is kept, with a note. So is a puzzle that has one once the kind has added the rule.
    pub(in crate::read) fn judge<P: Readable>(
        all: &[Self],
        outcome: Outcome<P>,
        place: Place,
    ) -> Outcome<P> {
        let record = match (outcome, all.iter().find(|evidence| evidence.is_sure())) {
            (Ok(record), _) => record,
            (Err(fault), Some(evidence))
                if !matches!(evidence.rule, Rule::Boxes(..) | Rule::NoBoxes) =>
            {
                let cause = format!("{}; also, {}", evidence.refusal(), fault.cause());
                let (line, column) = (fault.line(), fault.column());
                return Err(ParseError::new(Place { line, column }, &cause));
            }
            (Err(fault), _) => return Err(fault),
        };

        let lacked = all
            .iter()
            .filter(|evidence| record.puzzle().lacks(evidence.rule));
        let Some(evidence) = lacked.min_by_key(|evidence| Reverse(evidence.strength)) else {
            return Ok(record);
        };
        if evidence.is_sure() || !is_proper(record.puzzle()) {
            return evidence.add_rule(record, all, place);
        }
        if evidence.strength == Strength::Faint {
            return Ok(record);
        }
        Ok(record.with_further_note(&format!(
            "{} suggests {}, but the puzzle has one answer as it stands, and was read so",
            evidence.seen,
            evidence.rule_in_words(),
        )))
    }

    /// `record` with this rule, and with any other that `all` are sure of.
    ///
    /// One answer is what shows that no further rule was missed, since such a rule could not change it.
    fn add_rule<P: Readable>(
        &self,
        mut record: Record<P>,
        all: &[Self],
        place: Place,
    ) -> Outcome<P> {
        for evidence in all.iter().filter(|it| *it == self || it.is_sure()) {
            if record.puzzle().lacks(evidence.rule) {
                let refusal = || ParseError::new(place, &evidence.refusal());
                record = record.try_map(|it| it.with_rule(evidence.rule).ok_or_else(refusal))?;
            }
        }

        let (seen, verb, rule) = (&self.seen, self.verb(), self.rule_in_words());
        if is_proper(record.puzzle()) {
            if record.alphabet() != Alphabet::Standard {
                let note = "a variant's values are shown as 1 to 9 and then A to G";
                record = record
                    .with_alphabet(Alphabet::Standard)
                    .with_further_note(note);
            }
            return Ok(record
                .with_further_note(&format!("{seen} {verb} {rule}, so it was read with them")));
        }
        let cause = format!(
            "{seen} {verb} {rule}, but with them the puzzle does not have exactly one answer; \
             to have it read all the same, write it as sudoku:CELLS,RULES"
        );
        Err(ParseError::new(place, &cause))
    }

    const fn verb(&self) -> &'static str {
        match self.strength {
            Strength::Sure => "shows",
            Strength::Likely | Strength::Faint => "suggests",
        }
    }

    fn refusal(&self) -> String {
        let remedy = match self.rule {
            Rule::Signs => {
                "which can't be read in this form; draw them between the cells, \
                 or list them under the grid as r1c1 > r1c2"
            }
            Rule::NoBoxes => {
                "but no signs were found; draw them between the cells, or name the kind"
            }
            Rule::Boxes(..) => "which is not a shape that this kind of puzzle has at this size",
            Rule::Cages | Rule::Regions => {
                "which can't be read in this form; write a variant as sudoku:CELLS,RULES"
            }
            Rule::Other => "which can't be read; without it this would be another puzzle",
            _ => {
                "a rule that this kind of puzzle can't have; without it this would be another puzzle"
            }
        };
        format!(
            "{} {} {}, {remedy}",
            self.seen,
            self.verb(),
            self.rule_in_words()
        )
    }

    fn rule_in_words(&self) -> String {
        let words = match self.rule {
            Rule::Boxes(rows, columns) => {
                return format!("boxes of {rows} rows by {columns} columns");
            }
            Rule::NoBoxes => "a Futoshiki",
            Rule::Signs => "signs",
            Rule::Cages => "a Killer's cages",
            Rule::Regions => "a Jigsaw's regions",
            Rule::Diagonals => "a Diagonal Sudoku's diagonals",
            Rule::Windows => "a Windoku's windows",
            Rule::Other => "a further rule",
        };
        words.into()
    }
}

fn is_proper(puzzle: &impl Puzzle) -> bool {
    matches!(puzzle.check(), Ok(Verdict::Unique(_)))
}
