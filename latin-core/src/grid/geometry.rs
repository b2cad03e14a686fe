//! A layout's tables, in the width that the solver works in.

use alloc::boxed::Box;
use alloc::vec::Vec;

use super::{Bits, Cell, CellSet, House, MAX_SIZE, PerCell};

/// A set of houses, one bit for each number.
pub(crate) type HouseMask = u64;

pub(super) const MAX_HOUSES: usize = HouseMask::BITS as usize;

/// Two houses that share more than one cell.
#[derive(Debug)]
pub(crate) struct Crossing {
    pub(crate) base: usize,
    pub(crate) cover: usize,
    unshared: [[u8; 2]; MAX_SIZE],
    length: usize,
}

impl Crossing {
    /// The cells that are in just one of the houses, as pairs of one from each.
    #[inline]
    pub(crate) fn unshared(&self) -> &[[u8; 2]] {
        &self.unshared[..self.length]
    }
}

/// Which cells share houses. Houses are numbered rows first, then columns, then all others.
#[derive(Debug)]
pub(crate) struct Geometry<const W: usize> {
    pub(crate) size: usize,
    pub(crate) cells: Bits<W>,
    pub(crate) houses: HouseMask,
    /// The rows and columns.
    pub(crate) lines: HouseMask,
    /// The other cells of a cell's houses.
    pub(crate) peers: PerCell<Bits<W>, W>,
    pub(crate) houses_of: PerCell<HouseMask, W>,
    /// The crossings whose base is a row or column, and all the others.
    pub(crate) crossings_of_lines: Vec<Crossing>,
    pub(crate) crossings_of_others: Vec<Crossing>,
    names: Vec<House>,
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
            names: houses.iter().map(|&(name, _)| name).collect(),
            house_cells: [Bits::EMPTY; MAX_HOUSES],
            members: [[0; MAX_SIZE]; MAX_HOUSES],
        });
        for (house, (_, cells)) in houses.iter().enumerate() {
            let cells: Bits<W> = cells.iter().map(Bits::<W>::index).collect();
            geometry.house_cells[house] = cells;
            for (member, cell) in cells.enumerate() {
                geometry.members[house][member] = cell as u8;
                geometry.houses_of[cell] |= 1 << house;
                geometry.peers[cell] |= cells & !Bits::of(cell);
            }
        }
        let pairs =
            (0..houses.len()).flat_map(|base| (0..houses.len()).map(move |cover| (base, cover)));
        let crossings = pairs.filter_map(|(base, cover)| geometry.crossing(base, cover));
        (geometry.crossings_of_lines, geometry.crossings_of_others) =
            crossings.partition(|it| it.base < 2 * size);
        geometry
    }

    fn crossing(&self, base: usize, cover: usize) -> Option<Crossing> {
        let (a, b) = (self.house(base), self.house(cover));
        let mut crossing = Crossing {
            base,
            cover,
            unshared: [[0; 2]; MAX_SIZE],
            length: (a & !b).len(),
        };
        for (pair, (of_base, of_cover)) in crossing.unshared.iter_mut().zip((a & !b).zip(b & !a)) {
            *pair = [of_base as u8, of_cover as u8];
        }
        (a != b && (a & b).len() > 1).then_some(crossing)
    }

    /// The number of cells, which is also the work of one pass over the grid.
    #[inline]
    pub(crate) fn area(&self) -> usize {
        self.size * self.size
    }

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
        let add = |[once, twice]: [HouseMask; 2], houses| [once | houses, twice | once & houses];
        if self.houses != self.lines {
            return cells.map(|cell| self.houses_of[cell]).fold([0; 2], add);
        }
        // Without boxes the candidates are dense, and whole rows are quicker.
        let (mut rows, mut columns) = ([0; 2], [0; 2]);
        for row in 0..Bits::<W>::STRIDE {
            let along = HouseMask::from(cells.row(row));
            rows[0] |= HouseMask::from(along != 0) << row;
            rows[1] |= HouseMask::from(along & along.wrapping_sub(1) != 0) << row;
            columns = add(columns, along);
        }
        [
            rows[0] | columns[0] << self.size,
            rows[1] | columns[1] << self.size,
        ]
    }

    /// The cells that see every one of `cells`.
    #[inline]
    pub(crate) fn common_peers(&self, cells: Bits<W>) -> Bits<W> {
        cells.fold(self.cells, |common, cell| common & self.peers[cell])
    }

    /// The houses that hold every one of `cells`.
    #[inline]
    pub(crate) fn common_houses(&self, cells: Bits<W>) -> HouseMask {
        cells.fold(self.houses, |common, cell| common & self.houses_of[cell])
    }

    pub(crate) fn name(&self, house: usize) -> House {
        self.names[house]
    }
}

/// A [`Geometry`] in the narrowest width that fits.
#[derive(Debug)]
pub(crate) enum AnyGeometry {
    Narrow(Box<Geometry<1>>),
    Middle(Box<Geometry<2>>),
    Wide(Box<Geometry<4>>),
}

impl AnyGeometry {
    pub(super) fn new(size: usize, houses: &[(House, CellSet)]) -> Self {
        if size <= Bits::<1>::STRIDE {
            Self::Narrow(Geometry::new(size, houses))
        } else if size <= Bits::<2>::STRIDE {
            Self::Middle(Geometry::new(size, houses))
        } else {
            Self::Wide(Geometry::new(size, houses))
        }
    }
}

/// Evaluates an expression with a layout's `&Geometry<W>`, compiled once for each width.
macro_rules! with_geometry {
    ($layout:expr, |$geometry:ident| $body:expr) => {
        match $layout.geometry() {
            $crate::grid::AnyGeometry::Narrow($geometry) => $body,
            $crate::grid::AnyGeometry::Middle($geometry) => $body,
            $crate::grid::AnyGeometry::Wide($geometry) => $body,
        }
    };
}
pub(crate) use with_geometry;
