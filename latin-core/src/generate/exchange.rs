//! Making a puzzle that came out too easy harder, by exchanging a given for a few others.
//!
//! Few random puzzles need the techniques of a hard level, but an easy puzzle is often near one that does. With a given
//! lifted off, the easier techniques get stuck, and now and then a technique of the target can go on from there. That
//! step is worth keeping, even if the puzzle now has several answers. So other givens of the same answer are added, each
//! only if the easier techniques still fall short of what the target's have found:
//!
//! ```text
//!                               the easier techniques      the level's techniques
//!   the easy puzzle             finish                     finish
//!   with a given lifted off     are stuck                  get further, and are stuck
//!   with a few others added     are stuck                  finish
//! ```
//!
//! The last row is a puzzle of the level. Looking at one position costs a small part of what a new puzzle does, and an
//! easy puzzle has a few positions for each of its givens.

use alloc::vec::Vec;

use super::clue::{DraftClue, Orbit};
use super::draft::Draft;
use super::second_answer::SecondAnswer;
use crate::board::{Board, Rules};
use crate::budget::{Halt, Meter};
use crate::grid::{Bits, Candidate};
use crate::technique::Reached;

/// With a smaller share of its cells open, a position seldom leads to a puzzle.
const FEWEST_OPEN_IN_PERCENT: usize = 35;

/// Exchanges one kept orbit of `givens` for others, so that just the level's techniques finish. False if none will do.
///
/// The draft must have been found too easy, it must have no relations, and its settings must be monotone.
/// Some of its givens may be spare afterwards.
pub(super) fn make_harder<const W: usize>(
    draft: &mut Draft<'_, W>,
    givens: &[Orbit],
    meter: &mut Meter,
) -> Result<bool, Halt> {
    let (kept, mut dropped): (Vec<Orbit>, Vec<Orbit>) =
        givens.iter().partition(|&&orbit| draft.is_kept(orbit));
    for &lifted in &kept {
        draft.discard(lifted);
        if let Some(near_miss) = NearMiss::find(draft, lifted, &dropped, meter)?
            && let Some(added) = near_miss.complete(&dropped, meter)?
        {
            for orbit in added {
                draft.restore(orbit);
            }
            return Ok(true);
        }
        draft.restore(lifted);

        // The next turn starts with other orbits, which brings up other positions.
        let share = dropped.len() / kept.len();
        dropped.rotate_left(share);
    }
    Ok(false)
}

/// Givens from which the level's techniques get further than the easier ones.
struct NearMiss<'d, 'a, const W: usize> {
    /// It keeps the easy puzzle's givens, less those that were `lifted`.
    draft: &'d Draft<'a, W>,
    lifted: Orbit,
    added: Vec<Orbit>,
    /// Where the easier techniques are stuck.
    by_easier: Board<'a, W>,
    /// At least some of what the level's techniques find besides.
    by_level: Board<'a, W>,
}

impl<'d, 'a, const W: usize> NearMiss<'d, 'a, W> {
    /// The first near miss that comes up as the `dropped` orbits are added to the draft one by one.
    fn find(
        draft: &'d Draft<'a, W>,
        lifted: Orbit,
        dropped: &[Orbit],
        meter: &mut Meter,
    ) -> Result<Option<Self>, Halt> {
        let settings = draft.settings;
        let Some(mut board) = settings
            .easier
            .board(Rules::of(draft.full, draft.geometry), &draft.givens())
        else {
            return Ok(None);
        };
        let fewest_open = draft.geometry.area() * FEWEST_OPEN_IN_PERCENT / 100;
        let mut untried = dropped.iter().copied();
        let mut added = Vec::new();
        loop {
            if let Some(by_level) = further_by_level(draft, &mut board, meter)? {
                return Ok(Some(Self {
                    draft,
                    lifted,
                    added,
                    by_easier: board,
                    by_level,
                }));
            }
            let Some(orbit) = untried.find(|&orbit| !draft.is_implied(orbit, &board)) else {
                return Ok(None);
            };
            place(draft, orbit, &mut board);
            added.push(orbit);
            settings
                .cheap
                .propagate(&mut board, draft.focus(), meter, Board::is_full)?;
            if board.open().len() <= fewest_open {
                return Ok(None);
            }
        }
    }

    /// The orbits to add, from among the `dropped` ones, so that the level's techniques finish and the easier ones still don't.
    fn complete(
        mut self,
        dropped: &[Orbit],
        meter: &mut Meter,
    ) -> Result<Option<Vec<Orbit>>, Halt> {
        let mut untried = Vec::from(dropped);

        // A second answer needs a given that tells it from the first, and there are few of those. So they are tried
        // first, and if none will do, the near miss is given up. More givens would seldom stop the easier techniques
        // from catching up.
        while let Some(second) = self.second_answer(meter)? {
            let draft = self.draft;
            let tells_apart = |orbit: &mut Orbit| differs(draft, *orbit, &second);
            if !self.add_one_of(untried.extract_if(.., tells_apart), meter)? {
                return Ok(None);
            }
        }

        // There is one answer, but it may take harder techniques than the level's.
        let mut untried = untried.into_iter();
        let toolkit = &self.draft.settings.toolkit;
        while !toolkit.propagate(
            &mut self.by_level,
            self.draft.focus(),
            meter,
            Board::is_full,
        )? {
            if !self.add_one_of(&mut untried, meter)? {
                return Ok(None);
            }
        }
        Ok(Some(self.added))
    }

    /// A second answer, if a short search finds one. It must break the lifted orbit, since there was just one with that.
    fn second_answer(&self, meter: &mut Meter) -> Result<Option<Board<'a, W>>, Halt> {
        let draft = self.draft;
        for number in self.lifted.members() {
            let search = SecondAnswer::new(
                draft.full.givens(),
                &draft.settings.cheap,
                meter,
                draft.geometry.area(),
            );
            if let Some(second) = search.find(&self.by_level, draft.clue(number))? {
                return Ok(Some(second));
            }
        }
        Ok(None)
    }

    /// Adds the first of `orbits` that is new, and with which the easier techniques don't catch up.
    fn add_one_of(
        &mut self,
        orbits: impl Iterator<Item = Orbit>,
        meter: &mut Meter,
    ) -> Result<bool, Halt> {
        let draft = self.draft;
        for orbit in orbits {
            if draft.is_implied(orbit, &self.by_level) {
                continue;
            }
            let mut with_orbit = self.by_easier;
            place(draft, orbit, &mut with_orbit);
            let has_caught_up = |board: &Board<'a, W>| board.knows_all_of(&self.by_level);
            if !draft.settings.easier.propagate(
                &mut with_orbit,
                draft.focus(),
                meter,
                has_caught_up,
            )? {
                self.by_easier = with_orbit;
                place(draft, orbit, &mut self.by_level);
                self.added.push(orbit);
                return Ok(true);
            }
        }
        Ok(false)
    }
}

/// Where the level's techniques lead from `board`, if that is further than the easier ones, which are run on it.
fn further_by_level<'a, const W: usize>(
    draft: &Draft<'a, W>,
    board: &mut Board<'a, W>,
    meter: &mut Meter,
) -> Result<Option<Board<'a, W>>, Halt> {
    let (easier, toolkit) = (&draft.settings.easier, &draft.settings.toolkit);
    // Most boards have no pattern of the target at all, which is sooner seen than where the easier techniques end.
    if !toolkit.may_add_to(easier, board, draft.focus(), meter)? {
        return Ok(None);
    }
    if easier.fill_after(None, board, draft.focus(), meter)? != Reached::Fixpoint {
        return Ok(None);
    }
    let mut further = *board;
    toolkit.fill_after(Some(easier), &mut further, draft.focus(), meter)?;
    if board.knows_all_of(&further) {
        return Ok(None);
    }
    Ok(Some(further))
}

/// The one or two givens of `orbit`.
fn givens_of<const W: usize>(
    draft: &Draft<'_, W>,
    orbit: Orbit,
) -> impl Iterator<Item = Candidate> {
    orbit
        .members()
        .filter_map(|number| match draft.clue(number) {
            DraftClue::Given(given) => Some(given),
            DraftClue::Relation(_) => None,
        })
}

fn place<const W: usize>(draft: &Draft<'_, W>, orbit: Orbit, board: &mut Board<'_, W>) {
    for given in givens_of(draft, orbit) {
        board.place_candidate(given);
    }
}

/// Whether the full board `second` has another value than `orbit` gives it.
fn differs<const W: usize>(draft: &Draft<'_, W>, orbit: Orbit, second: &Board<'_, W>) -> bool {
    givens_of(draft, orbit).any(|given| {
        !second
            .values(Bits::<W>::index(given.cell()))
            .contains(given.value())
    })
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::generate::halving;
    use crate::generate::settings::Settings;
    use crate::grid::{Symmetry, with_geometry};
    use crate::testing::{boxed, full_grid, meter, rng, three_levels};
    use crate::{Level, Solver};

    #[test]
    fn a_puzzle_that_was_too_easy_gets_the_level_or_stays_as_it_was() {
        let scale = three_levels().monotone().build().unwrap();
        for symmetry in [Symmetry::None, Symmetry::Rotational] {
            let mut settings = Settings::new(&scale, scale.span(Level::Medium));
            settings.symmetry = symmetry;
            let mut made_harder = 0;
            for seed in 0..60 {
                let full = full_grid(&boxed(2, 4), seed);
                with_geometry!(full.solving_layout(), |geometry| {
                    let mut draft = Draft::new(&settings, &full, geometry).unwrap();
                    let orbits = draft.shuffled_givens(&mut rng(seed));
                    halving::drop_spare(&mut draft, &orbits, &[], &mut meter()).unwrap();
                    let before = draft.puzzle();
                    if draft.is_hard_enough(&mut meter()).unwrap() {
                        continue;
                    }

                    let is_harder = make_harder(&mut draft, &orbits, &mut meter()).unwrap();
                    let after = draft.puzzle();
                    if is_harder {
                        made_harder += 1;
                        assert_eq!(
                            Solver::new(&after, &scale).grade().unwrap().level(),
                            Level::Medium
                        );
                    } else {
                        assert_eq!(after, before);
                    }
                });
            }
            assert!(made_harder > 10, "{made_harder}");
        }
    }
}
