//! Solving: by search for the answer, and by techniques for steps, hints and grades.
//!
//! `solver` has the public verbs. Each hands its `settings` to the file that is named for its
//! result, and those files share `start`, `stepper` and `explained_solve`.

mod ending;
mod error;
mod explained_solve;
mod grade;
mod hint;
mod level;
mod narrator;
mod next_steps;
mod practice;
mod puzzle;
mod scratchpad;
mod settings;
mod solver;
mod start;
mod stepper;
mod steps;
mod sticking_point;
mod tally;
mod trial_planner;
mod verbs;
mod verdict;
mod verify;
mod walkthrough;
pub(crate) mod words;

pub use ending::Ending;
pub use error::SolveError;
pub use grade::Grade;
pub use hint::Hint;
#[cfg(feature = "serde")]
pub(crate) use hint::Stages;
pub use narrator::Narrator;
pub use practice::Practice;
pub use puzzle::Puzzle;
pub use scratchpad::Scratchpad;
pub use solver::Solver;
pub(crate) use start::Start;
pub(crate) use stepper::Stepper;
pub use steps::Steps;
pub use verdict::Verdict;
pub use verify::MoveVerdict;
pub use walkthrough::Walkthrough;

#[cfg(test)]
mod tests;
