//! Exhaustive search for 9x9, in vector instructions.
//!
//! The grid is nine vectors. Each holds one position of every box, and each lane a cell's values as bits:
//!
//! ```text
//!   one box         the lanes of each vector, by box
//!   0 1 2           0 1 2 0
//!   3 4 5           3 4 5 3      The fourth row and column of lanes copy the first,
//!   6 7 8           6 7 8 6      so that no lane ever needs masking.
//!                   0 1 2 0
//! ```
//!
//! Cells of one box meet by plain operations between vectors, and boxes meet by turning the lanes. So one pass applies
//! every rule to every cell and value, without a branch. Each instruction set runs this same code.
//!
//! The search is depth first. `rules` propagates singles and locked candidates to a fixpoint, which loses no answer.
//! `branch` then splits the board in two that share no answer, and one of them waits on a stack.

#![expect(
    clippy::inline_always,
    reason = "a function gets the chosen instruction set only by being inlined"
)]
#![expect(
    clippy::many_single_char_names,
    reason = "a to i are the nine positions of a box"
)]

mod branch;
mod lanes;
mod rules;
#[cfg(test)]
mod tests;

use alloc::vec::Vec;

use fearless_simd::{Level, Simd, dispatch};
use latin_core::{Grid, Halt, Meter, Search};

use lanes::Board;

/// The work of one guess, in the units of the general search.
const WORK: usize = 150;

/// The dedicated search for `size`, if there is one.
#[inline]
pub(crate) fn for_size(size: usize) -> Option<&'static dyn Search> {
    (size == 9).then_some(&NineByNine)
}

struct NineByNine;

impl Search for NineByNine {
    fn count(
        &self,
        givens: &Grid,
        limit: u64,
        answers: &mut [Option<Grid>],
        meter: &mut Meter,
    ) -> Result<u64, Halt> {
        let level = Level::try_detect().unwrap_or(Level::baseline());
        dispatch!(level, simd => count(simd, givens, limit, answers, meter))
    }
}

#[inline(always)]
fn count<S: Simd>(
    simd: S,
    givens: &Grid,
    limit: u64,
    answers: &mut [Option<Grid>],
    meter: &mut Meter,
) -> Result<u64, Halt> {
    let Ok(givens) = givens.as_slice().try_into() else {
        return Ok(0);
    };
    let (mut board, mut others, mut found) = (Board::new(simd, givens), Vec::new(), 0);
    while found < limit {
        meter.spend(WORK)?;
        if rules::settle(&mut board) {
            if let Some(choice) = branch::choose(&board) {
                others.reserve(if others.capacity() == 0 { 16 } else { 1 });
                others.push(choice.split(&mut board));
                continue;
            }
            if let Some(answer) = answers.get_mut(found as usize) {
                *answer = board.to_grid();
            }
            found += 1;
        }
        let Some(other) = others.pop() else { break };
        board = other;
    }
    Ok(found)
}
