//! The givens that would each make a puzzle's answer unique.

use alloc::collections::{BTreeMap, BTreeSet};
use alloc::vec::Vec;

use crate::grid::{Candidate, Cell, Grid};
use crate::solver::{SolveError, Solver, Start, Verdict};

impl Solver<'_> {
    /// Each given that, if it alone were added, would leave exactly one of the puzzle's several answers.
    ///
    /// There are none if the answer is unique already, or if one more given is not enough. The position is ignored.
    ///
    /// # Errors
    /// The clues clash or have no answer, or the work was cut short.
    pub fn completing_givens(&self) -> Result<Vec<Candidate>, SolveError> {
        let start = self.settings().start.of_givens();
        let meter = &mut self.meter();
        let verdict = start.verdict(meter)?;
        if !matches!(verdict, Verdict::Multiple(_)) {
            return verdict.into_answer().map(|_| Vec::new());
        }

        let candidates = start.candidates();
        let mut seen = SeenAnswers::default();
        let mut completing = Vec::new();
        for cell in Cell::all(start.clues.size()) {
            for value in candidates.values(cell) {
                let given = Candidate::new(cell, value);
                if seen.count_with(given) > 1 {
                    continue;
                }
                let mut clues = start.clues.clone();
                clues.set(cell, Some(value))?;
                let with_given = Start {
                    clues: &clues,
                    ..start
                };
                let mut answers = [None, None];
                if with_given.count(2, &mut answers, meter)? == 1 {
                    completing.push(given);
                }
                for answer in answers.into_iter().flatten() {
                    seen.add(answer);
                }
            }
        }
        Ok(completing)
    }
}

/// The answers that the searches have come across. A given that is in two of them needs no search of its own.
#[derive(Default)]
struct SeenAnswers {
    answers: BTreeSet<Grid>,
    counts: BTreeMap<Candidate, usize>,
}

impl SeenAnswers {
    fn add(&mut self, answer: Grid) {
        if !self.answers.contains(&answer) {
            for entry in answer.filled() {
                *self.counts.entry(entry).or_default() += 1;
            }
            self.answers.insert(answer);
        }
    }

    fn count_with(&self, entry: Candidate) -> usize {
        self.counts.get(&entry).copied().unwrap_or(0)
    }
}
