//! A grade is stored field by field. On the way back, numbers that no solve can give are refused.

use alloc::borrow::Cow;
use alloc::vec::Vec;

use serde::{Deserialize, Serialize};

use super::macros::stored_as;
use crate::grid::MAX_SIZE;
use crate::scale::Level;
use crate::solver::Grade;

const MOST_CELLS: usize = MAX_SIZE * MAX_SIZE;

/// Two cells have at most one relation.
const MOST_RELATIONS: usize = MOST_CELLS * (MOST_CELLS - 1) / 2;

/// Each step fills a cell or removes a candidate.
const MOST_STEPS: usize = MOST_CELLS * (MAX_SIZE + 1);

/// The entry that ends the counts of a grade that is not complete. It can't be taken for a
/// technique's, since none is ever listed with no steps.
///
/// A field of its own would make stored grades unreadable in formats that know fields only by their
/// order.
const OUT_OF_BUDGET: (Cow<'static, str>, usize) = (Cow::Borrowed("out-of-budget"), 0);

#[derive(Serialize, Deserialize)]
#[serde(rename = "Grade")]
struct StoredGrade {
    level: Level,
    counts: Vec<(Cow<'static, str>, usize)>,
    score: f64,
    givens: usize,
    relations: usize,
    opening_moves: usize,
    longest_trial: usize,
    rounds: Option<usize>,
}

stored_as!(Grade, StoredGrade, StoredGrade::of, StoredGrade::into_grade);

impl StoredGrade {
    fn of(grade: &Grade) -> Self {
        let mut counts = grade.counts.clone();
        if !grade.is_complete {
            counts.push(OUT_OF_BUDGET);
        }
        Self {
            level: grade.level,
            counts,
            score: grade.score,
            givens: grade.givens,
            relations: grade.relations,
            opening_moves: grade.opening_moves,
            longest_trial: grade.longest_trial,
            rounds: grade.rounds,
        }
    }

    fn into_grade(mut self) -> Result<Grade, &'static str> {
        let is_complete = self.counts.pop_if(|last| *last == OUT_OF_BUDGET).is_none();
        self.check_steps()?;
        self.check_clues()?;
        Ok(Grade {
            level: self.level,
            counts: self.counts,
            score: self.score,
            givens: self.givens,
            relations: self.relations,
            opening_moves: self.opening_moves,
            longest_trial: self.longest_trial,
            rounds: self.rounds,
            is_complete,
        })
    }

    fn check_steps(&self) -> Result<(), &'static str> {
        let mut steps: usize = 0;
        for (at, (id, count)) in self.counts.iter().enumerate() {
            steps = steps.saturating_add(*count);
            if steps > MOST_STEPS {
                return Err("a grade counts more steps than any grid can take");
            }
            if *count == 0 {
                return Err("a grade lists a technique with no steps");
            }
            if self.counts[..at].iter().any(|(earlier, _)| earlier == id) {
                return Err("a grade lists a technique twice");
            }
        }
        if self.score.is_nan() || self.score < 0.0 {
            return Err("a grade's score must be a number from 0 up");
        }
        if steps == 0 && (self.score > 0.0 || self.longest_trial > 0) {
            return Err("a grade has a score or a trial, but no steps");
        }
        Ok(())
    }

    fn check_clues(&self) -> Result<(), &'static str> {
        if self.givens.saturating_add(self.opening_moves) > MOST_CELLS {
            return Err("a grade has more givens and opening moves than any grid has cells");
        }
        if self.relations > MOST_RELATIONS {
            return Err("a grade has more relations than any grid has pairs of cells");
        }
        Ok(())
    }
}

#[cfg(test)]
mod tests {
    use alloc::string::ToString;

    use serde_json::{Value, json};

    use super::*;

    fn valid_grade() -> Value {
        json!({"level": "beyond", "counts": [["naked-single", 9]], "score": 9.0, "givens": 7, "relations": 0,
            "opening_moves": 1, "longest_trial": 0, "rounds": null})
    }

    #[test]
    fn a_grade_that_no_solve_can_give_is_refused() {
        for (field, value, cause) in [
            ("counts", json!([["aic", 1], ["aic", 2]]), "twice"),
            ("counts", json!([["aic", 0]]), "no steps"),
            (
                "counts",
                json!([["aic", u64::MAX], ["trial", 1]]),
                "more steps",
            ),
            ("counts", json!([]), "but no steps"),
            ("score", json!(-1.0), "from 0 up"),
            ("givens", json!(256), "has cells"),
            ("relations", json!(40_000), "pairs of cells"),
        ] {
            let mut stored = valid_grade();
            stored[field] = value;
            let fault = serde_json::from_value::<Grade>(stored)
                .unwrap_err()
                .to_string();
            assert!(fault.contains(cause), "{field}: {fault}");
        }
    }

    #[test]
    fn a_grade_that_was_cut_short_stays_so() {
        let whole: Grade = serde_json::from_value(valid_grade()).unwrap();
        assert!(whole.is_complete());

        let cut_short = Grade {
            is_complete: false,
            ..whole
        };
        let stored = serde_json::to_value(&cut_short).unwrap();
        assert_eq!(
            stored["counts"],
            json!([["naked-single", 9], ["out-of-budget", 0]])
        );
        assert_eq!(serde_json::from_value::<Grade>(stored).unwrap(), cut_short);
    }
}
