//! A layout's tables, in the width that the solver works in.
//!
//! Here a cell is its index in a [`Bits`], and a house is its number. `W` is the number of words in
//! a set of cells. The solver is compiled once for each width, and `with_geometry!` picks among
//! them.

use alloc::boxed::Box;
use alloc::vec::Vec;

use fearless_simd::Level as InstructionSet;

use super::meetings::{box_meetings, line_meetings};
use super::{Bits, Cell, CellSet, House, MAX_SIZE, PerCell};
use crate::lanes::best_instruction_set;

/// A set of houses, one bit for each number.
pub(crate) type HouseMask = u64;

pub(super) const MAX_HOUSES: usize = HouseMask::BITS as usize;

/// Two houses that share more than one cell, such as a box and a row.
///
/// A value that the base keeps to the shared cells can't be anywhere else in the cover. Each two
/// such houses make two crossings, one with each as the base.
#[derive(Clone, Debug)]
pub(crate) struct Crossing {
    pub(crate) base: usize,
    pub(crate) cover: usize,
    unshared: [[u8; 2]; MAX_SIZE],
    unshared_count: usize,
}

impl Crossing {
    /// The cells that are in just one of the houses, as pairs of the base's and the cover's.
    ///
    /// The houses have equally many, so one loop can visit both. The pairing means nothing more.
    #[inline]
    pub(crate) fn unshared(&self) -> &[[u8; 2]] {
        &self.unshared[..self.unshared_count]
    }
}

/// Which cells share houses. Houses are numbered rows first, then columns, then all others.
#[derive(Clone, Debug)]
pub(crate) struct Geometry<const W: usize> {
    pub(crate) size: usize,
    /// Every cell of the grid.
    pub(crate) cells: Bits<W>,
    /// Every house.
    pub(crate) houses: HouseMask,
    /// The rows and columns.
    pub(crate) lines: HouseMask,
    /// The other cells of a cell's houses, and of any all-different constraints on it.
    pub(crate) peers: PerCell<Bits<W>, W>,
    pub(crate) houses_of: PerCell<HouseMask, W>,
    /// The crossings whose base is a row or column.
    pub(crate) crossings_of_lines: Vec<Crossing>,
    /// The crossings whose base is any other house.
    pub(crate) crossings_of_others: Vec<Crossing>,
    /// Whether it is 9x9 with boxes of 3x3, and has no other houses or peers. Vector code can then place its singles.
    pub(crate) is_nine_by_nine: bool,
    /// What vector code runs on. It never changes a result.
    pub(crate) instruction_set: InstructionSet,
    names: Vec<House>,
    /// Each house's cells, as a set and as a list.
    house_cells: [Bits<W>; MAX_HOUSES],
    members: [[u8; MAX_SIZE]; MAX_HOUSES],
}

impl<const W: usize> Geometry<W> {
    fn new(size: usize, houses: &[(House, CellSet)]) -> Box<Self> {
        let mut geometry = Box::new(Self {
            size,
            cells: Cell::all(size).map(Bits::<W>::index).collect(),
            houses: HouseMask::MAX >> (MAX_HOUSES - houses.len()),
            lines: (1 << (2 * size)) - 1,
            peers: PerCell::filled(Bits::EMPTY),
            houses_of: PerCell::filled(0),
            crossings_of_lines: Vec::new(),
            crossings_of_others: Vec::new(),
            is_nine_by_nine: is_nine_by_nine(size, houses),
            instruction_set: best_instruction_set(),
            names: houses.iter().map(|&(name, _)| name).collect(),
            house_cells: [Bits::EMPTY; MAX_HOUSES],
            members: [[0; MAX_SIZE]; MAX_HOUSES],
        });
        for (house, (_, cells)) in houses.iter().enumerate() {
            geometry.add_house(house, Bits::from(*cells));
        }
        for base in 0..houses.len() {
            for cover in 0..houses.len() {
                geometry.add_crossing_if_any(base, cover);
            }
        }
        geometry
    }

    fn add_house(&mut self, house: usize, cells: Bits<W>) {
        self.house_cells[house] = cells;
        for (member, cell) in cells.enumerate() {
            self.members[house][member] = cell as u8;
            self.houses_of[cell] |= 1 << house;
        }
        self.add_peers(cells);
    }

    fn add_peers(&mut self, cells: Bits<W>) {
        for cell in cells {
            self.peers[cell] |= cells & !Bits::of(cell);
        }
    }

    fn add_crossing_if_any(&mut self, base: usize, cover: usize) {
        let shared = self.house(base) & self.house(cover);
        let only_base = self.house(base) & !shared;
        let only_cover = self.house(cover) & !shared;
        if shared.len() < 2 || only_base.is_empty() {
            return;
        }

        let mut unshared = [[0; 2]; MAX_SIZE];
        for (at, (of_base, of_cover)) in only_base.zip(only_cover).enumerate() {
            unshared[at] = [of_base as u8, of_cover as u8];
        }
        let crossing = Crossing {
            base,
            cover,
            unshared,
            unshared_count: only_base.len(),
        };

        let is_base_a_line = base < 2 * self.size;
        if is_base_a_line {
            self.crossings_of_lines.push(crossing);
        } else {
            self.crossings_of_others.push(crossing);
        }
    }

    /// The number of cells, which is also the work of one pass over the grid.
    #[inline]
    pub(crate) fn area(&self) -> usize {
        self.size * self.size
    }

    /// The cells of `house`. The remainder only spares a bounds check.
    #[inline]
    pub(crate) fn house(&self, house: usize) -> Bits<W> {
        self.house_cells[house % MAX_HOUSES]
    }

    /// The cells of `house` in reading order.
    #[inline]
    pub(crate) fn members(&self, house: usize) -> &[u8] {
        &self.members[house % MAX_HOUSES][..self.size]
    }

    /// The houses that hold at least one of `cells`, and those that hold at least two.
    #[inline]
    pub(crate) fn meetings(&self, cells: Bits<W>) -> [HouseMask; 2] {
        if self.houses == self.lines {
            return line_meetings(cells, self.size);
        }
        if W == 2 && self.is_nine_by_nine {
            let ([lines_once, lines_twice], [boxes_once, boxes_twice]) =
                (line_meetings(cells, 9), box_meetings(cells));
            return [
                lines_once | (boxes_once << 18),
                lines_twice | (boxes_twice << 18),
            ];
        }
        let (mut once, mut twice) = (0, 0);
        cells.for_each(|cell| {
            let houses = self.houses_of[cell];
            twice |= once & houses;
            once |= houses;
        });
        [once, twice]
    }

    /// The cells that see every one of `cells`.
    #[inline]
    pub(crate) fn common_peers(&self, cells: Bits<W>) -> Bits<W> {
        let mut common = self.cells;
        for cell in cells {
            common &= self.peers[cell];
        }
        common
    }

    /// The houses that hold every one of `cells`.
    #[inline]
    pub(crate) fn common_houses(&self, cells: Bits<W>) -> HouseMask {
        let mut common = self.houses;
        for cell in cells {
            common &= self.houses_of[cell];
        }
        common
    }

    /// What callers know `house` as.
    pub(crate) fn name(&self, house: usize) -> House {
        self.names[house]
    }
}

/// Whether `houses` are the lines of a 9x9 grid, and then its boxes of 3x3 in order.
fn is_nine_by_nine(size: usize, houses: &[(House, CellSet)]) -> bool {
    let box_of = |cell: Cell| 3 * (cell.row() / 3) + cell.column() / 3;
    let is_in_its_box = |cell: Cell| houses[2 * size + box_of(cell)].1.contains(cell);
    size == 9 && houses.len() == 3 * size && Cell::all(size).all(is_in_its_box)
}

/// A [`Geometry`] in the narrowest width that fits.
///
/// Each width is a copy of the solver's code. A browser has to download them, so WebAssembly does without the first.
#[derive(Clone, Debug)]
pub(crate) enum AnyGeometry {
    #[cfg(not(target_family = "wasm"))]
    Narrow(Box<Geometry<1>>),
    Middle(Box<Geometry<2>>),
    Wide(Box<Geometry<4>>),
}

impl AnyGeometry {
    pub(super) fn new(size: usize, houses: &[(House, CellSet)]) -> Self {
        #[cfg(not(target_family = "wasm"))]
        if size <= Bits::<1>::STRIDE {
            return Self::Narrow(Geometry::new(size, houses));
        }
        if size <= Bits::<2>::STRIDE {
            Self::Middle(Geometry::new(size, houses))
        } else {
            Self::Wide(Geometry::new(size, houses))
        }
    }

    /// Makes `cells`, which are on the grid, each other's peers.
    pub(super) fn add_peers(&mut self, cells: CellSet) {
        match self {
            #[cfg(not(target_family = "wasm"))]
            Self::Narrow(geometry) => geometry.add_peers(cells.into()),
            Self::Middle(geometry) => {
                geometry.add_peers(cells.into());
                geometry.is_nine_by_nine = false;
            }
            Self::Wide(geometry) => geometry.add_peers(cells.into()),
        }
    }
}

/// Evaluates an expression with a layout's `&Geometry<W>`, compiled once for each width.
macro_rules! with_geometry {
    ($layout:expr, |$geometry:ident| $body:expr) => {
        match $layout.geometry() {
            #[cfg(not(target_family = "wasm"))]
            $crate::grid::AnyGeometry::Narrow($geometry) => $body,
            $crate::grid::AnyGeometry::Middle($geometry) => $body,
            $crate::grid::AnyGeometry::Wide($geometry) => $body,
        }
    };
}
pub(crate) use with_geometry;
