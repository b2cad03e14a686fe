//! A whole solve, step by step.

use latin_core::{Ending, Halt, Position, Sentence, SolveError, Solver, Step, Walkthrough};
use serde::ser::SerializeStruct;
use serde::{Serialize, Serializer};

use super::words;

/// What `latin steps` adds to a puzzle.
#[derive(Clone, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub struct Explained {
    /// The steps in order.
    pub steps: Vec<Step>,
    /// The state before each step, once [`with_states`](Self::with_states) has found them. Each is serialised as more
    /// fields of its step.
    pub states: Vec<State>,
    /// How the solve ended. It is serialised only as `solved`, which tells whether the steps fill the grid.
    pub ending: Ending,
}

/// Where a solve stood before one of its steps.
#[derive(Clone, Debug, PartialEq, Eq, Serialize)]
#[non_exhaustive]
pub struct State {
    /// The filled cells, and each empty cell's candidates. It is serialised as `entries` and `marks`.
    #[serde(flatten)]
    pub position: Position,
    /// How many instances of the step's technique [`Solver::find`] lists there. None if they could not be counted.
    pub available: Option<usize>,
}

impl Explained {
    /// Adds the state before each step. `solver` is the one that found the steps.
    ///
    /// # Errors
    /// The work was cancelled.
    pub fn with_states(mut self, solver: &Solver<'_>) -> Result<Self, SolveError> {
        let mut candidates = solver.candidates();
        self.states.clear();
        for step in &self.steps {
            let position = candidates.to_position();
            let from_here = solver.clone().starting_from(&position)?.trust_marks();
            let available = match instances(&from_here, step) {
                Ok(count) => count,
                Err(cancelled @ SolveError::Halted(Halt::Cancelled)) => return Err(cancelled),
                // The budget ran out, or a puzzle with no answer has broken a rule that the solve has yet to notice.
                Err(_) => None,
            };
            self.states.push(State {
                position,
                available,
            });
            candidates.apply(step);
        }
        Ok(self)
    }

    /// How the solve ended, as a sentence for people.
    pub fn outcome(&self) -> Sentence {
        words::outcome(self.ending.clause()).into()
    }
}

/// The number of instances of the technique of `step`. None if the solver's scale lacks it.
fn instances(solver: &Solver<'_>, step: &Step) -> Result<Option<usize>, SolveError> {
    let Ok(technique) = solver.scale_in_use().technique(step.technique()) else {
        return Ok(None);
    };
    Ok(Some(solver.find(&technique)?.len()))
}

impl From<Walkthrough> for Explained {
    fn from(walkthrough: Walkthrough) -> Self {
        Self {
            steps: walkthrough.steps().into(),
            states: Vec::new(),
            ending: walkthrough.ending(),
        }
    }
}

#[derive(Serialize)]
struct StepWithState<'a> {
    #[serde(flatten)]
    step: &'a Step,
    #[serde(flatten)]
    state: Option<&'a State>,
}

impl Serialize for Explained {
    fn serialize<S: Serializer>(&self, serializer: S) -> Result<S::Ok, S::Error> {
        let mut states = self.states.iter();
        let mut steps = Vec::new();
        for step in &self.steps {
            let state = states.next();
            steps.push(StepWithState { step, state });
        }

        let mut record = serializer.serialize_struct("Explained", 2)?;
        record.serialize_field("steps", &steps)?;
        record.serialize_field("solved", &(self.ending == Ending::Solved))?;
        record.end()
    }
}
