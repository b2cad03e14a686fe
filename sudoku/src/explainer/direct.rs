//! The placements that the Explainer expects to be seen without pencil marks.
//!
//! A technique is *direct* if its removals at once leave a hidden single. The Explainer rates that
//! below the plain technique, places the single, and does not make the removals.
//!
//! In the original, these are the boxes of `HiddenSingle`, `Locking.lookForFollowingHiddenSingles`,
//! and the `DirectHiddenSetHint` that `HiddenSet.createHiddenSetHint` makes.

use super::matrix::{BOX, COLUMN, GROUPS_IN_FAMILY, Matrix, ROW, groups_of, members, memberships};
use super::tenths::Tenths;
use crate::bits::ones;

/// A rule that places a value.
#[derive(Clone, Copy)]
pub(super) enum Direct {
    HiddenSingleInBox,
    Pointing,
    Claiming,
    HiddenPair,
    HiddenTriple,
}

impl Direct {
    pub(super) const fn rating(self) -> Tenths {
        match self {
            Self::HiddenSingleInBox => 12,
            Self::Pointing => 17,
            Self::Claiming => 19,
            Self::HiddenPair => 20,
            Self::HiddenTriple => 25,
        }
    }

    /// The rating of the plain technique. Once a solve is that hard, the plain technique and a
    /// hidden single make the same placement without raising it, and are quicker to find.
    pub(super) const fn plain_rating(self) -> Tenths {
        match self {
            Self::HiddenSingleInBox => 15,
            Self::Pointing => 26,
            Self::Claiming => 28,
            Self::HiddenPair => 34,
            Self::HiddenTriple => 40,
        }
    }

    /// Reports each candidate that the rule places, perhaps more than once.
    pub(super) fn find(self, matrix: &Matrix, place: &mut dyn FnMut(usize)) {
        match self {
            Self::HiddenSingleInBox => {
                for group in groups_of(BOX) {
                    place_if_single(group, matrix.bits(group), place);
                }
            }
            Self::Pointing => {
                after_locked_candidates(matrix, BOX, COLUMN, place);
                after_locked_candidates(matrix, BOX, ROW, place);
            }
            Self::Claiming => {
                after_locked_candidates(matrix, COLUMN, BOX, place);
                after_locked_candidates(matrix, ROW, BOX, place);
            }
            Self::HiddenPair => after_hidden_subsets::<2>(matrix, place),
            Self::HiddenTriple => after_hidden_subsets::<3>(matrix, place),
        }
    }
}

/// Places the member of `group` that `left` names, if it names just one.
#[inline]
fn place_if_single(group: usize, left: u16, place: &mut dyn FnMut(usize)) {
    if left.is_power_of_two() {
        for candidate in members(group, left) {
            place(candidate);
        }
    }
}

/// The bits of a line's places in each box, which are also those of a box's places in each row.
const THIRDS: [u16; 3] = [0b000_000_111, 0b000_111_000, 0b111_000_000];

/// The bits of a box's places in each column.
const BOX_COLUMNS: [u16; 3] = [0b001_001_001, 0b010_010_010, 0b100_100_100];

/// Finds the singles that pointing or claiming leaves. `base` and `cover` are families of houses.
///
/// Cover houses cut a base house into three segments. If a value is locked in one segment, it
/// leaves the rest of that cover house, which lies in two more houses of the base's family. The
/// cover has the same bits in those as in the base, so one mask says what each of them loses.
fn after_locked_candidates(
    matrix: &Matrix,
    base: usize,
    cover: usize,
    place: &mut dyn FnMut(usize),
) {
    let segments = if cover == COLUMN { BOX_COLUMNS } else { THIRDS };

    // Which groups are locked can't be predicted, so they are first listed without a branch: each
    // is written down, and only a locked one is counted. The remainder spares a bounds check.
    let mut locked = [0; GROUPS_IN_FAMILY];
    let mut count = 0;
    for group in groups_of(base) {
        let places = matrix.bits(group);
        let occupied = segments.iter().filter(|&&segment| places & segment != 0);
        locked[count % GROUPS_IN_FAMILY] = group as u16;
        count += usize::from(occupied.count() == 1);
    }

    for &group in &locked[..count] {
        let group = usize::from(group);
        let mut locked_segment = 0;
        for segment in segments {
            if matrix.bits(group) & segment != 0 {
                locked_segment = segment;
            }
        }

        let Some(member) = matrix.members(group).next() else {
            continue;
        };
        for in_cover in matrix.members(memberships(member)[cover].group()) {
            let parallel = memberships(in_cover)[base].group();
            place_if_single(parallel, matrix.bits(parallel) & !locked_segment, place);
        }
    }
}

/// Finds the singles that hidden subsets of `SIZE` values leave in their own house.
///
/// A subset takes its cells from the other values of the house, and may leave one of them one place.
fn after_hidden_subsets<const SIZE: usize>(matrix: &Matrix, place: &mut dyn FnMut(usize)) {
    for (first_group, places) in matrix.houses() {
        // The values that could be in a subset, gathered without a branch.
        let mut eligible = 0_u16;
        for (value, &cells) in places.iter().enumerate() {
            eligible |= u16::from((cells != 0) & has_at_most::<SIZE>(cells)) << value;
        }
        if eligible.count_ones() < SIZE as u32 {
            continue;
        }

        each_hidden_subset::<SIZE>(places, eligible, 0, SIZE, &mut |subset| {
            for (value, &cells) in places.iter().enumerate() {
                if cells & subset != 0 {
                    place_if_single(first_group + value, cells & !subset, place);
                }
            }
        });
    }
}

/// Adds the places of `missing` more of `values` to `cells`, and reports each union that has at
/// most `SIZE` cells.
fn each_hidden_subset<const SIZE: usize>(
    places: &[u16; 9],
    values: u16,
    cells: u16,
    missing: usize,
    found: &mut dyn FnMut(u16),
) {
    for value in ones(values) {
        let cells = cells | places[value];
        if !has_at_most::<SIZE>(cells) {
            continue;
        }
        if missing == 1 {
            found(cells);
        } else {
            let later_values = values & (u16::MAX << (value + 1));
            each_hidden_subset::<SIZE>(places, later_values, cells, missing - 1, found);
        }
    }
}

/// Whether at most `COUNT` bits are set. It clears the lowest that often, since not every target
/// has an instruction that counts bits.
#[inline]
fn has_at_most<const COUNT: usize>(mut bits: u16) -> bool {
    for _ in 0..COUNT {
        bits &= bits.wrapping_sub(1);
    }
    bits == 0
}
