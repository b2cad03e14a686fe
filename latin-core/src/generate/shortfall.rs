//! Taking a batch from a stream of puzzles, with what was made handed back on failure.

use alloc::vec::Vec;

use super::error::GenerateError;
use super::generated::Generated;

/// A batch that ended early. It reads "made N of M" and the cause.
#[derive(Clone, Debug, PartialEq, thiserror::Error)]
#[error("made {} of {wanted}: {cause}", made.len())]
pub struct Shortfall<P> {
    made: Vec<Generated<P>>,
    wanted: usize,
    cause: GenerateError,
}

impl<P> Shortfall<P> {
    /// What ended the batch.
    pub const fn cause(&self) -> &GenerateError {
        &self.cause
    }

    /// The puzzles that were made.
    pub fn into_made(self) -> Vec<Generated<P>> {
        self.made
    }
}

/// The next `wanted` puzzles of `stream`. A stream that ends too soon counts as exhausted.
pub(super) fn take_batch<P>(
    stream: &mut impl Iterator<Item = Result<Generated<P>, GenerateError>>,
    wanted: usize,
) -> Result<Vec<Generated<P>>, Shortfall<P>> {
    let mut made = Vec::new();
    while made.len() < wanted {
        match stream.next().unwrap_or(Err(GenerateError::Exhausted)) {
            Ok(next) => made.push(next),
            Err(cause) => {
                return Err(Shortfall {
                    made,
                    wanted,
                    cause,
                });
            }
        }
    }
    Ok(made)
}
