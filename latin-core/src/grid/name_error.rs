//! Why a name could not be read.

use alloc::string::String;

/// Text that names no cell, house, level or the like.
#[derive(Clone, Debug, PartialEq, Eq, thiserror::Error)]
#[error("{found:?} is not {expected}")]
pub struct NameError {
    found: String,
    expected: &'static str,
}

impl NameError {
    /// Says that `found` is not `expected`, such as `"a cell like r4c7"`.
    pub fn new(found: &str, expected: &'static str) -> Self {
        Self {
            found: found.into(),
            expected,
        }
    }
}
