//! Exhaustive search for 9x9, in vector instructions.
//!
//! It is backtracking with constraint propagation, depth first:
//!
//! 1. [`propagate`] removes the candidates that singles and locked candidates rule out, until
//!    nothing changes. That loses no answer. If a rule breaks, the board has none.
//! 2. If a cell still has a choice, [`branch`] picks one and splits the board in two: on one the
//!    cell has its lowest value, and on the other the rest. Every answer is on exactly one of them.
//!    The search goes on with the first, and the second waits on a stack.
//! 3. A board on which no rule breaks and no cell has a choice is an answer.
//!
//! So each answer is counted once. The speed comes from the layout, which the core's `lanes` draws: all 81
//! cells fit in nine vectors, and one pass applies every rule to every cell and value without a
//! jump.
//!
//! The instruction set is chosen at run time. Each runs this same code, so neither the results nor
//! the work that is charged depend on it.

#![expect(
    clippy::inline_always,
    reason = "a function gets the chosen instruction set only by being inlined"
)]
#![expect(
    clippy::many_single_char_names,
    reason = "a to i are the nine positions of a box"
)]

mod board;
mod branch;
mod propagate;
#[cfg(test)]
mod tests;

use alloc::vec::Vec;

use fearless_simd::{Simd, dispatch};
use latin_core::lanes::best_instruction_set;
use latin_core::{Grid, Halt, Meter, Search};

use board::Board;

/// The work of propagating one board, in the units of the general search.
const WORK_PER_BOARD: usize = 150;

/// The number of waiting boards that the stack has room for at first.
const FIRST_CAPACITY: usize = 16;

/// The dedicated search for `size`, if there is one.
#[inline]
pub(crate) fn for_size(size: usize) -> Option<&'static dyn Search> {
    if size == 9 { Some(&NineByNine) } else { None }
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
        dispatch!(best_instruction_set(), simd => count(simd, givens, limit, answers, meter))
    }
}

/// [`Search::count`] in one instruction set.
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
    let mut board = Board::new(simd, givens);
    let mut waiting = Vec::new();
    let mut found = 0;

    while found < limit {
        meter.spend(WORK_PER_BOARD)?;
        if propagate::to_fixpoint(&mut board) {
            if let Some(choice) = branch::choose(&board) {
                // A puzzle that needs no guess allocates no stack.
                if waiting.capacity() == 0 {
                    waiting.reserve(FIRST_CAPACITY);
                }
                waiting.push(choice.split(&mut board));
                continue;
            }
            if let Some(answer) = answers.get_mut(found as usize) {
                *answer = board.to_grid();
            }
            found += 1;
        }

        // This board is an answer or a dead end, so the search backtracks.
        let Some(next) = waiting.pop() else { break };
        board = next;
    }
    Ok(found)
}
