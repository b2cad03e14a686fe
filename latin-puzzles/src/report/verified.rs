//! The verdict on a proposed move.

use latin_core::{Budget, Candidate, MoveVerdict, Proof, Scale, SolveError};
use serde::ser::SerializeMap;
use serde::{Serialize, Serializer};

use crate::proposal::Proposal;

/// What `latin verify` adds to a record.
///
/// ```
/// use latin_puzzles::report::Verified;
/// use latin_puzzles::{Budget, Level, MoveVerdict, Proposal};
///
/// let record = r#"{"puzzle": "..212..41..334..", "place": [{"cell": "r1c1", "value": 4}]}"#;
/// let proposal: Proposal = serde_json::from_str(record)?;
/// let verified = Verified::of(&proposal, proposal.puzzle().scale(), &Budget::default())?;
/// assert_eq!(verified.verdict, MoveVerdict::Deduced(Level::Easy));
/// # Ok::<(), Box<dyn std::error::Error>>(())
/// ```
#[derive(Clone, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub struct Verified {
    /// Whether the move is wrong, deduced or guessed. It is serialised as `verdict`, and `level` if there is one.
    pub verdict: MoveVerdict,
    /// False if the position shows the whole move already, as it does a given.
    pub new: bool,
    /// What the proof checker makes of the move's premises, if it came with any.
    pub proof: Option<Proof>,
}

impl Verified {
    /// Judges `proposal` by the levels of `scale`.
    ///
    /// # Errors
    /// As for [`Solver::verify`](latin_core::Solver::verify).
    pub fn of(proposal: &Proposal, scale: &Scale, budget: &Budget) -> Result<Self, SolveError> {
        let solver = proposal.puzzle().solver().scale(scale);
        let solver = solver.starting_from(&proposal.position)?.trust_marks();
        let solver = solver.budget(budget.clone());
        let verdict = solver.verify(&proposal.placements, &proposal.removals)?;

        let candidates = solver.candidates();
        let proof = match &proposal.step {
            None => None,
            // The checker takes a step's word that it rests on a unique answer, but no false move follows from that.
            Some(_) if verdict == MoveVerdict::Wrong => Some(Proof::NotProved),
            Some(step) => Some(candidates.prove(step, budget)),
        };
        if let Some(Proof::Halted(halt)) = proof {
            return Err(halt.into());
        }

        let is_entered = |it: &Candidate| candidates.entries().get(it.cell()) == Some(it.value());
        let is_gone = |it: &Candidate| !candidates.values(it.cell()).contains(it.value());
        let is_shown =
            proposal.placements.iter().all(is_entered) && proposal.removals.iter().all(is_gone);
        Ok(Self {
            verdict,
            new: !is_shown,
            proof,
        })
    }

    /// The name of the level at which the move is deduced, if it is.
    #[doc(hidden)]
    pub fn level_name(&self) -> Option<&str> {
        match &self.verdict {
            MoveVerdict::Deduced(level) => Some(level.name()),
            _ => None,
        }
    }

    /// `proved`, `not-proved` or `assumes-unique`, if the move came with premises.
    #[doc(hidden)]
    pub const fn proof_name(&self) -> Option<&'static str> {
        match self.proof {
            Some(Proof::Proved) => Some("proved"),
            Some(Proof::AssumesUnique) => Some("assumes-unique"),
            Some(_) => Some("not-proved"),
            None => None,
        }
    }
}

impl Serialize for Verified {
    fn serialize<S: Serializer>(&self, serializer: S) -> Result<S::Ok, S::Error> {
        let mut map = serializer.serialize_map(None)?;
        map.serialize_entry("verdict", self.verdict.name())?;
        if let Some(level) = self.level_name() {
            map.serialize_entry("level", level)?;
        }
        map.serialize_entry("new", &self.new)?;
        if let Some(proof) = self.proof_name() {
            map.serialize_entry("proof", proof)?;
        }
        map.end()
    }
}
