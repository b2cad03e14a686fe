//! Aligned pair and triple exclusion.
//!
//! Take two or three *base* cells, and list the ways to fill them. A way is ruled out if it repeats
//! a value in two cells that see each other, or if it uses up all the values of an *excluder*: a
//! cell that sees every base cell. A candidate that is in none of the remaining ways is false.
//!
//! This mirrors `AlignedPairExclusion.getHints` and `AlignedExclusion.getHints` in the original.

use core::array;

use once_cell::race::OnceBox;

use super::bit_set::BitSet;
use super::matrix::{CELLS, Matrix, are_weakly_linked};
use super::tenths::Tenths;
use crate::bits::ones;

/// The most base cells.
const MAX_BASE: usize = 3;

/// The number of cells that a cell sees.
const PEER_COUNT: usize = 20;

type Cells = BitSet<{ CELLS.div_ceil(64) }>;

/// Some values for each base cell, as bits.
type BaseValues = [u16; MAX_BASE];

/// Aligned exclusion, by its number of base cells.
#[derive(Clone, Copy)]
pub(super) enum Aligned {
    Pair,
    Triple,
}

impl Aligned {
    pub(super) const fn rating(self) -> Tenths {
        match self {
            Self::Pair => 62,
            Self::Triple => 75,
        }
    }

    /// The number of base cells.
    pub(super) const fn size(self) -> usize {
        match self {
            Self::Pair => 2,
            Self::Triple => 3,
        }
    }

    /// Reports each candidate that the rule removes, perhaps more than once.
    pub(super) fn find(self, matrix: &Matrix, remove: &mut dyn FnMut(usize)) {
        let size = self.size();
        let small = (0..CELLS)
            .filter(|&cell| (2..=size).contains(&(matrix.bits(cell).count_ones() as usize)))
            .collect();
        let finder = ExclusionFinder {
            matrix,
            peers: peers(),
            small,
            size,
        };
        finder.choose_base([0; MAX_BASE], 0, small, remove);
    }
}

/// The cells that each cell sees.
fn peers() -> &'static [Cells; CELLS] {
    static PEERS: OnceBox<[Cells; CELLS]> = OnceBox::new();
    PEERS.get_or_init(|| {
        // Two cells see each other if they can't both hold the first value.
        let peers_of = |cell: usize| {
            (0..CELLS)
                .filter(|other| are_weakly_linked(9 * cell, 9 * other))
                .collect()
        };
        array::from_fn(peers_of).into()
    })
}

struct ExclusionFinder<'a> {
    matrix: &'a Matrix,
    peers: &'static [Cells; CELLS],
    /// The cells with so few values that the base could use them all. Only these can exclude.
    small: Cells,
    /// The number of base cells.
    size: usize,
}

impl ExclusionFinder<'_> {
    /// Extends the first `count` cells of `base` by later cells, in every way.
    ///
    /// `excluders` are the small cells that see all of them. The Explainer asks for at least two.
    fn choose_base(
        &self,
        mut base: [usize; MAX_BASE],
        count: usize,
        excluders: Cells,
        remove: &mut dyn FnMut(usize),
    ) {
        if count == self.size {
            self.exclude(&base[..count], excluders, remove);
            return;
        }

        let first = if count == 0 { 0 } else { base[count - 1] + 1 };
        for cell in first..CELLS {
            if self.matrix.bits(cell) == 0 {
                continue;
            }
            let mut excluders = excluders;
            excluders &= &self.peers[cell];
            if excluders.has_several() {
                base[count] = cell;
                self.choose_base(base, count + 1, excluders, remove);
            }
        }
    }

    /// Removes the candidates of `base` that no way of filling it has.
    fn exclude(&self, base: &[usize], excluders: Cells, remove: &mut dyn FnMut(usize)) {
        let mut in_base = 0;
        for &cell in base {
            in_base |= self.matrix.bits(cell);
        }

        // An excluder is at risk only if the base has all its values. To spare a branch, each one's
        // values are written down, and only those at risk are counted.
        let mut at_risk = [0; PEER_COUNT];
        let mut count = 0;
        for excluder in excluders.iter() {
            let values = self.matrix.bits(excluder);
            at_risk[count] = values;
            count += usize::from(values & !in_base == 0);
        }
        if count == 0 || !self.is_tried_by_explainer(base) {
            return;
        }

        let mut possible = [0; MAX_BASE];
        self.fill(base, &at_risk[..count], [0; MAX_BASE], 0, &mut possible);
        for (&cell, possible) in base.iter().zip(possible) {
            for value in ones(self.matrix.bits(cell) & !possible) {
                remove(9 * cell + value);
            }
        }
    }

    /// The Explainer tries every pair, but a triple only if one cell is small and sees another.
    fn is_tried_by_explainer(&self, base: &[usize]) -> bool {
        base.len() == 2
            || base.iter().any(|&cell| {
                self.small.contains(cell)
                    && base.iter().any(|&other| self.peers[cell].contains(other))
            })
    }

    /// Fills the base from its cell `next` on, and adds each way that is allowed to `possible`.
    ///
    /// `chosen` has one value for each earlier cell, and `at_risk` the values of each excluder.
    fn fill(
        &self,
        base: &[usize],
        at_risk: &[u16],
        mut chosen: BaseValues,
        next: usize,
        possible: &mut BaseValues,
    ) {
        let cell = base[next];
        let mut allowed = self.matrix.bits(cell);
        for earlier in 0..next {
            if self.peers[cell].contains(base[earlier]) {
                allowed &= !chosen[earlier];
            }
        }

        // The cell may not take the last value of an excluder.
        let used = chosen[0] | chosen[1] | chosen[2];
        for values in at_risk {
            let left = values & !used;
            if left.is_power_of_two() {
                allowed &= !left;
            }
        }

        if next + 1 < base.len() {
            for value in ones(allowed) {
                chosen[next] = 1 << value;
                self.fill(base, at_risk, chosen, next + 1, possible);
            }
        } else if allowed != 0 {
            // Each allowed value of the last cell completes a way, so they are added together.
            chosen[next] = allowed;
            for (possible, chosen) in possible.iter_mut().zip(chosen) {
                *possible |= chosen;
            }
        }
    }
}
