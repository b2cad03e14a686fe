//! Clue removal by halves: testing each clue in turn, without solving from scratch each time.
//!
//! # What is tested
//! A clue is spare if the level's techniques lead from the other kept clues back to it. A solve can
//! then go on as it did with the clue, so it still finishes, provided that knowing more never stops a
//! technique from working. The techniques are sound, so finishing also proves that the answer is still
//! unique. Setters call this digging, and the split below is the "leave one out" divide and conquer.
//!
//! # Why by halves
//! A test needs a board that holds every kept clue but the one tested. To build each such board
//! afresh would place each of `n` clues `n` times, although two boards in a row differ by only two
//! clues. A board can't take a clue back, but it is cheap to copy. So the list is split in two:
//!
//! 1. The late half is added to a copy of the board, and the early half is tested on that copy.
//! 2. What is kept of the early half is added to the board itself, and the late half is tested
//!    there.
//!
//! Each half is split in the same way, down to single clues. The clues are still decided one at a
//! time and in order, but each is placed only about log `n` times.
//!
//! # An example
//! Four givens of a 3x3 Latin square are left, and the techniques are the singles.
//!
//! ```text
//!   1 2 .      A B .
//!   . 3 1      . C D
//!   . . .      . . .
//!
//!   on the board    to test    what happens
//!   nothing         A B C D    split
//!     C D           A B        split
//!       B C D       A          singles fill A's cell, so A is dropped
//!       C D         B          they don't fill B's cell, so B is kept
//!     B             C D        split; A was dropped, so only B was added
//!       B D         C          singles fill C's cell, so C is dropped
//!       B           D          they don't fill D's cell, so D is kept
//! ```
//!
//! # Details
//! The cheap techniques are the singles and those that a kind of puzzle adds. They run whenever
//! clues are added, so the tests share their work too. Often they reach the next clue to be tested
//! before the rest of its list is on the board. It is then dropped at once, with no split. The
//! costly techniques run only once a list is down to one clue.
//!
//! Under a symmetry, what is tested is an orbit: a clue together with its image.

use super::clue::Orbit;
use super::deducer::Deducer;
use super::draft::Draft;
use crate::board::Board;
use crate::budget::{Halt, Meter};

/// Tests each of `givens` and then each of `relations` once, and drops those that are spare.
pub(super) fn drop_spare<const W: usize>(
    draft: &mut Draft<'_, W>,
    givens: &[Orbit],
    relations: &[Orbit],
    meter: &mut Meter,
) -> Result<(), Halt> {
    let mut halving = Halving::new(draft, meter);
    halving.test_list(givens, relations)?;
    halving.test_list(relations, givens)
}

/// Drops just those of `givens` that the cheap techniques can do without. The draft has no relations.
pub(super) fn drop_by_cheap_techniques<const W: usize>(
    draft: &mut Draft<'_, W>,
    givens: &[Orbit],
    meter: &mut Meter,
) -> Result<(), Halt> {
    let mut halving = Halving::new(draft, meter);
    halving.uses_costly_techniques = false;
    halving.test_list(givens, &[])
}

struct Halving<'a, 'full, const W: usize> {
    /// Knows which clues are kept.
    draft: &'a mut Draft<'full, W>,
    /// Adds clues to boards, and runs the techniques on them.
    deducer: Deducer<'full, W>,
    uses_costly_techniques: bool,
    meter: &'a mut Meter,
}

impl<'a, 'full, const W: usize> Halving<'a, 'full, W> {
    fn new(draft: &'a mut Draft<'full, W>, meter: &'a mut Meter) -> Self {
        Self {
            deducer: Deducer::new(draft),
            uses_costly_techniques: true,
            draft,
            meter,
        }
    }

    /// Drops each of `tested` that is spare. `others` are all the orbits that are not in that list.
    fn test_list(&mut self, tested: &[Orbit], others: &[Orbit]) -> Result<(), Halt> {
        if tested.is_empty() {
            return Ok(());
        }
        let mut board = self.deducer.start_afresh(self.draft, self.meter)?;
        self.add_kept(&mut board, others)?;
        self.test(&mut board, tested)
    }

    /// Drops each of `untested` that is spare. `board` holds every kept clue but those, and what
    /// follows from them. It is used up.
    fn test(&mut self, board: &mut Board<'full, W>, mut untested: &[Orbit]) -> Result<(), Halt> {
        while let &[next, ref rest @ ..] = untested {
            // A list has only givens, or only relations, so none of the rest may go either.
            if self.draft.must_keep_remaining_givens() && self.draft.is_of_givens(next) {
                break;
            }

            if self.draft.is_implied(next, board) && self.draft.may_discard(next, self.meter)? {
                self.draft.discard(next);
                untested = rest;
            } else if rest.is_empty() {
                return self.test_alone(board, next);
            } else {
                let (early, late) = untested.split_at(untested.len() / 2);

                // The deducer, and not the board, lists the relations, so a copy's have to be taken back.
                let relation_count = self.deducer.relation_count();
                let mut with_late = *board;
                self.add_kept(&mut with_late, late)?;
                self.test(&mut with_late, early)?;
                self.deducer.truncate_relations(relation_count);

                self.add_kept(board, early)?;
                untested = late;
            }
        }
        Ok(())
    }

    /// Drops `orbit` if the costly techniques lead to it. `board` holds every other kept clue.
    #[inline]
    fn test_alone(&mut self, board: &mut Board<'full, W>, orbit: Orbit) -> Result<(), Halt> {
        if !self.uses_costly_techniques || !self.draft.may_discard(orbit, self.meter)? {
            return Ok(());
        }
        let Self {
            draft,
            deducer,
            meter,
            ..
        } = self;
        if deducer.leads_to(draft, board, orbit, meter)? {
            draft.discard(orbit);
        }
        Ok(())
    }

    /// Puts what is kept of `orbits` on `board`, and runs the cheap techniques.
    #[inline]
    fn add_kept(&mut self, board: &mut Board<'full, W>, orbits: &[Orbit]) -> Result<(), Halt> {
        self.deducer.add_kept(self.draft, board, orbits, self.meter)
    }
}

#[cfg(test)]
mod tests {
    use alloc::string::{String, ToString};

    use super::*;
    use crate::generate::settings::Settings;
    use crate::grid::{Clues, with_geometry};
    use crate::scale::Level;
    use crate::testing::{latin, meter, scale};

    /// What is left of four givens of the example's square, when they are tested in this order.
    fn left_of(cells: [usize; 4]) -> String {
        let scale = scale();
        let settings = Settings::new(&scale, scale.span(Level::Easy));
        let full = Clues::new(latin(3), "123 231 312".parse().unwrap()).unwrap();
        let alone = |clue| Orbit { clue, image: clue };

        with_geometry!(full.solving_layout(), |geometry| {
            let mut draft = Draft::new(&settings, &full, geometry).unwrap();
            for other in (0..9).filter(|cell| !cells.contains(cell)) {
                draft.discard(alone(other));
            }
            drop_spare(&mut draft, &cells.map(alone), &[], &mut meter()).unwrap();
            draft.puzzle().givens().to_string()
        })
    }

    #[test]
    fn the_example_keeps_b_and_d() {
        assert_eq!(left_of([0, 1, 4, 5]), ".2...1...");
    }

    #[test]
    fn the_order_of_the_tests_decides_what_is_kept() {
        assert_eq!(left_of([5, 1, 4, 0]), "1...3....");
    }
}
