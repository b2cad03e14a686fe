//! Why a study can't answer a question.

/// A metric that the study does not have, or a fit that can't be made.
#[derive(Clone, Debug, PartialEq, Eq, thiserror::Error)]
#[error(transparent)]
pub struct StudyError(Fault);

#[derive(Clone, Debug, PartialEq, Eq, thiserror::Error)]
pub(super) enum Fault {
    #[error("there is no metric {0:?}; the metrics are {1}")]
    NoSuchMetric(String, String),
    #[error("several metrics are called {0:?}; write one of {1}")]
    Ambiguous(String, String),
    #[error("the labels have no known order, so there is nothing to fit")]
    Unordered,
    #[error("this fit needs {0} puzzles that have all its metrics")]
    TooFewPuzzles(usize),
    #[error("{0:?} is constant, or follows from the metrics before it; leave it out of the fit")]
    AddsNothing(String),
    #[error("a logarithmic fit needs outcomes above 0, and metrics of 0 or more")]
    NoLogarithm,
}

impl From<Fault> for StudyError {
    fn from(fault: Fault) -> Self {
        Self(fault)
    }
}
