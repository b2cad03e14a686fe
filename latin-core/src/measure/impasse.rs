//! What it costs to go on from an impasse: a position that has no single.
//!
//! Whatever technique a person uses, it shows that some candidates lead to a contradiction. The
//! sooner they do, the easier that is to see. So each wrong candidate is assumed in turn, and its
//! *refutation* is the number of cells that singles fill before a rule breaks. A cell's *price* is
//! the sum of its wrong candidates' refutations. This much is Pelánek's idea. His own measure, in
//! `pelanek`, draws the singles at random, which is too noisy to keep equivalent puzzles close.
//!
//! Any cell would get the player going again, so the chances add up: the player finds a way on at
//! the rate `sum of 1 / price`, and the impasse costs the inverse of that rate. Like the search for
//! a single, it also grows with the number of empty cells. A cell with many candidates has a high
//! price and adds little to the rate, so only those with few are priced.

use alloc::vec::Vec;

use super::singles::{Singles, USUAL_EMPTY};
use crate::board::Board;
use crate::budget::{Halt, Meter};
use crate::grid::{Bits, Candidate, Grid};
use crate::scale::Toolkit;
use crate::technique::Stop;

/// Fills the cheapest cells of `board` from `answer`, and gives the cost of the impasse.
///
/// All cells that tie are filled, since a choice among them would depend on their order.
pub(super) fn overcome<const W: usize>(
    board: &mut Board<'_, W>,
    answer: &Grid,
    obvious: &Toolkit,
    meter: &mut Meter,
) -> Result<f64, Halt> {
    let mut rate = 0.0;
    let mut lowest_price = usize::MAX;
    let mut cheapest: Vec<Candidate> = Vec::new();
    let promising = promising_cells(board);
    for truth in answer.filled() {
        if !promising.has(Bits::<W>::index(truth.cell())) || !board.is_open(truth) {
            continue;
        }
        let price = price(board, truth, obvious, meter)?;
        rate += 1.0 / price as f64;
        if price < lowest_price {
            lowest_price = price;
            cheapest.clear();
        }
        if price == lowest_price {
            cheapest.push(truth);
        }
    }

    let empty_cells = board.open().len() as f64;
    for truth in cheapest {
        board.place_candidate(truth);
    }
    Ok(empty_cells / USUAL_EMPTY / rate)
}

/// The open cells with the fewest candidates, or with one more.
fn promising_cells<const W: usize>(board: &Board<'_, W>) -> Bits<W> {
    let Some(cell) = board.most_constrained_cell() else {
        return Bits::EMPTY;
    };
    let fewest = board.values(cell).len();
    board.cells_with(fewest) | board.cells_with(fewest + 1)
}

/// The sum of the refutations of the other candidates in the cell of `truth`.
fn price<const W: usize>(
    board: &Board<'_, W>,
    truth: Candidate,
    obvious: &Toolkit,
    meter: &mut Meter,
) -> Result<usize, Halt> {
    let cell = Bits::<W>::index(truth.cell());
    let mut price = 0;
    for wrong in board.values(cell) - truth.value() {
        let mut assumed = *board;
        assumed.place(cell, wrong);
        price += 1 + cells_to_contradiction(assumed, obvious, meter)?;
    }
    Ok(price)
}

/// How many cells the singles fill before a rule breaks. If they run out first, all open cells count.
///
/// The singles are played in whole rounds, and a round that clashes counts as one cell, so that the
/// number does not depend on their order.
fn cells_to_contradiction<const W: usize>(
    mut board: Board<'_, W>,
    obvious: &Toolkit,
    meter: &mut Meter,
) -> Result<usize, Halt> {
    let open_at_start = board.open().len();
    loop {
        let filled = open_at_start - board.open().len();
        let singles = match Singles::with_help(&mut board, obvious, meter) {
            Ok(singles) => singles,
            Err(Stop::Conflict(_)) => return Ok(filled),
            Err(Stop::Halt(halt)) => return Err(halt),
        };
        if singles.is_empty() {
            return Ok(open_at_start);
        }
        if !singles.play_all(&mut board) {
            return Ok(filled + 1);
        }
    }
}
