//! New regions for a Jigsaw, by a random walk over the ways to divide the grid.
//!
//! The walk starts with the rows as regions. In a move, two neighbouring regions trade one cell each, provided that both
//! stay connected. Left to itself that gives long, ragged snakes. So a move that lengthens the walls is taken only now and
//! then, as in the Metropolis algorithm, and the regions settle into plump shapes with a few knobs.

use alloc::vec::Vec;

use latin_core::rand_core::Rng;
use rand::RngExt;

/// The work that is counted for one map.
pub(super) const WORK: usize = 100_000;

/// The moves that are tried for each cell of the grid, between two looks at the result.
const MOVES_PER_CELL: usize = 30;

/// A move is taken once in this many times for each two pieces of wall that it adds.
const ODDS_AGAINST_MORE_WALL: u32 = 3;

/// A set of cells, with a bit for each. A row is followed by a spare bit, so that a shift by one never joins two rows.
type Cells = u128;
const STRIDE: usize = 10;

/// The number of each cell's region, in reading order. The size is at most 9.
pub(super) fn random_map(size: usize, rng: &mut dyn Rng) -> Vec<usize> {
    let row: Cells = (1 << size) - 1;
    let mut regions: Vec<Cells> = (0..size).map(|index| row << (index * STRIDE)).collect();
    while !looks_good(&regions) {
        for _ in 0..MOVES_PER_CELL * size * size {
            try_trade(&mut regions, rng);
        }
    }

    let cells = (0..size * size).map(|index| 1 << (index / size * STRIDE + index % size));
    let region_of = |cell: Cells| regions.iter().position(|region| region & cell != 0);
    cells.filter_map(region_of).collect()
}

fn try_trade(regions: &mut [Cells], rng: &mut dyn Rng) {
    let count = regions.len() as u32;
    let [first, second] = [(); 2].map(|()| rng.random_range(0..count) as usize);
    let (one, other) = (regions[first], regions[second]);
    if first == second || around(one) & other == 0 {
        return;
    }

    let given = any_of(one & around(other), rng);
    let taken = any_of(other & around(one & !given), rng);
    let (new_one, new_other) = (one ^ given ^ taken, other ^ given ^ taken);
    if taken == 0 || !is_connected(new_one) || !is_connected(new_other) {
        return;
    }

    // The grid has a fixed number of gaps between cells, so each joint that is lost is a piece of wall more.
    let lost_joints =
        (joints(one) + joints(other)).saturating_sub(joints(new_one) + joints(new_other));
    if rng.random_ratio(1, ODDS_AGAINST_MORE_WALL.pow(lost_joints)) {
        (regions[first], regions[second]) = (new_one, new_other);
    }
}

/// Whether no region is a whole line or stretches far, and most are no rectangles.
fn looks_good(regions: &[Cells]) -> bool {
    let size = regions.len();
    let longest = (2 * size + 1).div_ceil(3).min(size - 1);
    let mut rectangles = 0;
    for &region in regions {
        let rows = (0..size).map(|row| (region >> (row * STRIDE)) & ((1 << STRIDE) - 1));
        let height = rows.clone().filter(|&row| row != 0).count();
        let width = rows.fold(0, |all, row| all | row).count_ones() as usize;
        if height.max(width) > longest {
            return false;
        }
        rectangles += usize::from(height * width == size);
    }
    rectangles <= size / 4
}

/// `cells` and those that share a side with one of them. Some may be off the grid.
const fn around(cells: Cells) -> Cells {
    cells | cells << 1 | cells >> 1 | cells << STRIDE | cells >> STRIDE
}

/// The pairs of `cells` that share a side.
const fn joints(cells: Cells) -> u32 {
    (cells & cells << 1).count_ones() + (cells & cells << STRIDE).count_ones()
}

const fn is_connected(cells: Cells) -> bool {
    let mut reached = lowest(cells);
    while around(reached) & cells != reached {
        reached = around(reached) & cells;
    }
    reached == cells
}

const fn lowest(cells: Cells) -> Cells {
    cells & cells.wrapping_neg()
}

/// One of `cells` at random, or none if there are none.
fn any_of(mut cells: Cells, rng: &mut dyn Rng) -> Cells {
    for _ in 0..rng.random_range(0..cells.count_ones().max(1)) {
        cells ^= lowest(cells);
    }
    lowest(cells)
}
