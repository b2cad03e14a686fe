//! Solving: by search for the answer, and by techniques for steps, hints and grades.

mod grade;
mod hint;
mod narrator;
mod next_steps;
mod puzzle;
mod run;
mod scratchpad;
mod solver;
mod steps;
mod trial_plan;
mod verdict;
mod walkthrough;

pub use grade::Grade;
pub use hint::Hint;
pub use narrator::Narrator;
pub use puzzle::Puzzle;
pub(crate) use run::{Run, Toolkit};
pub use scratchpad::Scratchpad;
pub use solver::Solver;
pub use steps::{Ending, Steps};
pub use verdict::{SolveError, Verdict};
pub use walkthrough::Walkthrough;

#[cfg(test)]
mod tests;
