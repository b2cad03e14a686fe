//! The clues that a setter could take away or add.

use latin_core::{Budget, Candidate, Clue, SolveError, Verdict};
use latin_futoshiki::Sign;
use serde::Serialize;

use crate::kinds::AnyPuzzle;

/// What `latin check --suggest` adds to a puzzle.
///
/// A given is written as `r1c2=3`, a sign as `r1c1<r1c2`, and a cage as `r1c1+r1c2=3`, with values as numbers.
#[derive(Clone, Debug, Default, PartialEq, Eq, Serialize)]
#[non_exhaustive]
pub struct Suggested {
    /// If the answer is unique, each clue without which it still is.
    #[serde(skip_serializing_if = "Option::is_none")]
    pub redundant: Option<Vec<String>>,
    /// If there are several answers, each given or sign that would leave just one.
    #[serde(skip_serializing_if = "Option::is_none")]
    pub completing: Option<Vec<String>>,
}

impl Suggested {
    /// Looks for the clues that suit the puzzle. One with no answer gets neither list.
    ///
    /// The verdict, the givens and the signs are separate searches, and each may use the whole budget.
    ///
    /// # Errors
    /// The work was cut short.
    pub fn of(puzzle: &AnyPuzzle, budget: &Budget) -> Result<Self, SolveError> {
        let solver = puzzle.solver().budget(budget.clone());
        let mut suggested = Self::default();
        match solver.check()? {
            Verdict::Unique(_) => {
                let clues = solver.redundant_clues()?.into_iter();
                suggested.redundant = Some(clues.filter_map(|it| written(it, puzzle)).collect());
            }
            Verdict::Multiple(_) => {
                let givens = solver.completing_givens()?.into_iter();
                let mut completing: Vec<String> = givens.map(written_given).collect();
                if let AnyPuzzle::Futoshiki(futoshiki) = puzzle {
                    let signs = futoshiki.completing_signs(budget)?.into_iter();
                    completing.extend(signs.map(written_sign));
                }
                suggested.completing = Some(completing);
            }
            Verdict::NoSolution | Verdict::Clash(_) => {}
        }
        Ok(suggested)
    }
}

/// `clue` in the notation of the record. Every clue of the known kinds has one.
fn written(clue: Clue, puzzle: &AnyPuzzle) -> Option<String> {
    match (clue, puzzle) {
        (Clue::Given(given), _) => Some(written_given(given)),
        (Clue::Relation(relation), _) => Sign::from_relation(relation).map(written_sign),
        (Clue::Constraint(cells), AnyPuzzle::Variant(killer)) => {
            let cage = killer.cages().find(|cage| cage.cells() == cells)?;
            Some(cage.to_string())
        }
        _ => None,
    }
}

fn written_given(given: Candidate) -> String {
    format!("{:#}={}", given.cell(), given.value().get())
}

fn written_sign(sign: Sign) -> String {
    format!("{:#}<{:#}", sign.smaller(), sign.larger())
}
