//! Carving a puzzle that must have exactly the [`Givens`] that were asked for.
//!
//! A puzzle with relations simply starts with those givens, and keeps the relations that it needs besides. Any other
//! has only its givens to work with:
//!
//! - For a count, it is carved as usual, down to that count. If it had to go lower to be hard enough, givens that don't
//!   make it easier are put back. If it could not get as low, the rest are taken anyway, and a `walk` mends the damage.
//! - For a pattern, the walk starts from the values that the full grid has there.

use alloc::vec::Vec;

use rand_core::Rng;

use super::carver::{Carver, drop_spare_clues};
use super::clue::Orbit;
use super::draft::Draft;
use super::generated::Generated;
use super::givens::Givens;
use super::walk::Walk;
use crate::budget::{Halt, Meter};
use crate::grid::{CellSet, Clues};

type Outcome = Result<Option<Generated<Clues>>, Halt>;

/// Tries once to make a puzzle with `givens` of `draft`, which still has every clue.
pub(super) fn carve<const W: usize>(
    carver: &Carver,
    mut draft: Draft<'_, W>,
    givens: Givens,
    rng: &mut dyn Rng,
    meter: &mut Meter,
) -> Outcome {
    let mut orbits = draft.shuffled_givens(rng);
    let relations = draft.shuffled_relations(rng);
    let has_relations = !relations.is_empty();

    if let (Givens::Count(count), false) = (givens, has_relations) {
        let is_hard_enough = drop_spare_clues(&mut draft, &orbits, &[], meter)?;
        if draft.givens_kept() <= count {
            if !is_hard_enough {
                return Ok(None);
            }
            return fill_up(carver, draft, &orbits, count, meter);
        }
        // The givens that were kept come first, so that the walk starts from those.
        let (kept, dropped): (Vec<_>, Vec<_>) =
            orbits.iter().partition(|&&orbit| draft.is_kept(orbit));
        orbits = [kept, dropped].concat();
    }

    let cells = match givens {
        Givens::Pattern(cells) => cells,
        Givens::Count(count) => first_cells(&draft, &orbits, count),
    };
    draft.fix_givens(cells);
    if draft.givens_kept() != givens.count() {
        return Ok(None);
    }
    if !has_relations {
        return Walk::new(carver, &draft, givens).run(rng, meter);
    }

    let is_proper = carver.finishes(&draft.puzzle(), meter)?;
    if is_proper && drop_spare_clues(&mut draft, &orbits, &relations, meter)? {
        carver.finish(draft.puzzle(), draft.full.givens().clone(), meter)
    } else {
        Ok(None)
    }
}

/// Puts givens back until there are `count`, passing over those with which the easier techniques would finish.
fn fill_up<const W: usize>(
    carver: &Carver,
    mut draft: Draft<'_, W>,
    orbits: &[Orbit],
    count: usize,
    meter: &mut Meter,
) -> Outcome {
    for &orbit in orbits {
        if !draft.is_kept(orbit) && draft.givens_kept() + orbit.len() <= count {
            draft.restore(orbit);
            if carver.is_too_easy(&draft.puzzle(), meter)? {
                draft.discard(orbit);
            }
        }
    }
    if draft.givens_kept() == count {
        carver.accept(&draft.puzzle(), meter)
    } else {
        Ok(None)
    }
}

/// The cells of the first `orbits` that have room among `count`. They are fewer if a pair is left over for one place.
fn first_cells<const W: usize>(draft: &Draft<'_, W>, orbits: &[Orbit], count: usize) -> CellSet {
    let mut cells = CellSet::EMPTY;
    for &orbit in orbits {
        if cells.len() + orbit.len() <= count {
            cells |= draft.given_cells(orbit);
        }
    }
    cells
}
