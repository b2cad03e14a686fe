//! A trial's settings, and following one assumption by them.
//!
//! There are two ways to follow it. Propagation is fast, and says only whether a rule breaks. Rounds
//! are slower, but say how soon, and can write out their moves.

use alloc::sync::Arc;
use alloc::vec::Vec;

use crate::board::{Board, Conflict};
use crate::budget::{Halt, Meter};
use crate::grid::Candidate;
use crate::step::Step;
use crate::technique::{BuiltIn, Find, Propagator, round};

/// What a trial may follow besides singles, and how many cells it may fill.
///
/// A list is `None` only in the constant, which can't allocate.
#[derive(Clone)]
pub(in crate::technique) struct Trial<T> {
    pub(in crate::technique) others: Option<Arc<[T]>>,
    /// Those of the others that no other covers, which are enough for propagation.
    pub(in crate::technique) uncovered: Option<Arc<[T]>>,
    pub(in crate::technique) longest: Option<usize>,
    /// Whether one of the others does, which makes the whole trial rest on it.
    pub(in crate::technique) assumes_unique: bool,
}

/// A broken rule, and the number of rounds that it took to get there.
pub(super) struct Contradiction {
    pub(super) conflict: Conflict,
    pub(super) rounds: usize,
}

impl<T: Find> Trial<T> {
    pub(in crate::technique) const OF_SINGLES: Self = Self {
        others: None,
        uncovered: None,
        longest: None,
        assumes_unique: false,
    };

    /// Propagates on `board` until nothing helps. False if a rule breaks.
    #[inline]
    pub(super) fn settles<const W: usize>(
        &self,
        board: &mut Board<'_, W>,
        meter: &mut Meter,
    ) -> Result<bool, Halt> {
        let propagator = Propagator {
            built_in: BuiltIn::Singles,
            others: self.uncovered.as_deref().unwrap_or_default(),
            stuck_for: None,
        };
        propagator.settles(board, meter)
    }

    /// The board that `assumption` settles to, unless it breaks a rule.
    #[inline]
    pub(super) fn assume<'a, const W: usize>(
        &self,
        board: &Board<'a, W>,
        assumption: Candidate,
        meter: &mut Meter,
    ) -> Result<Option<Board<'a, W>>, Halt> {
        // The first look for hidden singles may go over every value of every open cell.
        meter.spend(board.open().len() * board.geometry().size)?;
        let mut board = *board;
        board.place_candidate(assumption);
        if self.settles(&mut board, meter)? {
            Ok(Some(board))
        } else {
            Ok(None)
        }
    }

    /// Works on `board` round by round until a rule breaks, for at most `most_rounds`.
    ///
    /// The moves are added to `log`.
    pub(super) fn follow<const W: usize>(
        &self,
        board: &mut Board<'_, W>,
        most_rounds: usize,
        meter: &mut Meter,
        mut log: Option<&mut Vec<Step>>,
    ) -> Result<Option<Contradiction>, Halt> {
        let others = self.others.as_deref().unwrap_or_default();
        let mut rounds = 0;
        loop {
            if let Err(conflict) = board.check() {
                return Ok(Some(Contradiction { conflict, rounds }));
            }
            if rounds == most_rounds || !round(board, others, meter, log.as_deref_mut())? {
                return Ok(None);
            }
            rounds += 1;
        }
    }
}
