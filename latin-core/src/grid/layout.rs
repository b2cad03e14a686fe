//! A grid's size and houses.
//!
//! [`Layout::random_grid`] is in `generate/fill.rs`, because it needs the solver's board.

use alloc::sync::Arc;
use alloc::vec::Vec;
use core::fmt;

use super::geometry::MAX_HOUSES;
use super::{AnyGeometry, Cell, CellSet, GridError, House, HouseKind, MAX_SIZE, ValueSet};

/// A size, and the houses that each hold every value once: the rows, the columns, and any others.
///
/// Building one fills tables, so build it once. Clones share them.
///
/// ```
/// use latin_core::{Cell, HouseKind, Layout};
///
/// let diagonal_sudoku = Layout::builder(9)
///     .boxes(3, 3)
///     .house(HouseKind::Diagonal, (0..9).map(|i| Cell::new(i, i)))
///     .house(HouseKind::Diagonal, (0..9).map(|i| Cell::new(i, 8 - i)))
///     .build()?;
/// assert_eq!(diagonal_sudoku.houses_of(Cell::new(4, 4)).count(), 5);
/// # Ok::<(), latin_core::GridError>(())
/// ```
#[derive(Clone)]
pub struct Layout(Arc<Tables>);

#[derive(Clone)]
struct Tables {
    size: usize,
    houses: Vec<(House, CellSet)>,
    /// Each cell's peers, row by row.
    peers: Vec<CellSet>,
    geometry: AnyGeometry,
}

impl Layout {
    /// Starts with the rows and columns of a grid of `size` rows.
    pub fn builder(size: usize) -> LayoutBuilder {
        let mut builder = LayoutBuilder {
            size,
            houses: Vec::new(),
            fault: GridError::check_size(size).err(),
        };
        // A size that is too large is already a fault, and must not make these loops long.
        let lines = size.min(MAX_SIZE);
        for row in 0..lines {
            let cells = (0..lines).map(|column| Cell::new(row, column));
            builder = builder.house(HouseKind::Row, cells);
        }
        for column in 0..lines {
            let cells = (0..lines).map(|row| Cell::new(row, column));
            builder = builder.house(HouseKind::Column, cells);
        }
        builder
    }

    /// The number of rows, of columns and of values.
    #[inline]
    pub fn size(&self) -> usize {
        self.0.size
    }

    /// The values that fill the grid.
    #[inline]
    pub fn values(&self) -> ValueSet {
        ValueSet::up_to(self.size())
    }

    /// Every house: rows, then columns, then the others as they were added.
    pub fn houses(&self) -> impl Iterator<Item = House> + Clone {
        self.0.houses.iter().map(|&(house, _)| house)
    }

    /// The houses that `cell` is in.
    pub fn houses_of(&self, cell: Cell) -> impl Iterator<Item = House> + Clone {
        self.0
            .houses
            .iter()
            .filter(move |(_, cells)| cells.contains(cell))
            .map(|&(house, _)| house)
    }

    /// The cells of `house`; none if the layout has no such house.
    pub fn cells(&self, house: House) -> CellSet {
        let houses = &self.0.houses;
        // Rows, columns and boxes most often come in the order of their kinds, which saves a
        // search.
        let usual_place = house.kind() as usize * self.size() + house.index();
        if let Some(&(name, cells)) = houses.get(usual_place)
            && name == house
        {
            return cells;
        }
        match houses.iter().find(|(name, _)| *name == house) {
            Some(&(_, cells)) => cells,
            None => CellSet::EMPTY,
        }
    }

    /// The other cells of `cell`'s houses, which can't hold the same value as it.
    #[inline]
    pub fn peers(&self, cell: Cell) -> CellSet {
        match cell.index(self.size()) {
            Some(index) => self.0.peers[index],
            None => CellSet::EMPTY,
        }
    }

    /// The same houses, where the cells of each of `groups` are each other's peers too. They must be on the grid.
    pub(super) fn with_peers(&self, groups: impl Iterator<Item = CellSet>) -> Self {
        let mut tables = Tables::clone(&self.0);
        for group in groups {
            for cell in group {
                tables.peers[cell.row() * tables.size + cell.column()] |= group - cell;
            }
            tables.geometry.add_peers(group);
        }
        Self(Arc::new(tables))
    }

    #[inline]
    pub(crate) fn geometry(&self) -> &AnyGeometry {
        &self.0.geometry
    }
}

impl PartialEq for Layout {
    fn eq(&self, other: &Self) -> bool {
        Arc::ptr_eq(&self.0, &other.0) || self.0.houses == other.0.houses
    }
}

impl Eq for Layout {}

impl fmt::Debug for Layout {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.debug_struct("Layout")
            .field("size", &self.size())
            .field("houses", &self.0.houses.len())
            .finish()
    }
}

/// Adds houses to a [`Layout`].
#[derive(Clone, Debug)]
#[must_use]
pub struct LayoutBuilder {
    size: usize,
    houses: Vec<(House, CellSet)>,
    /// The first thing that was wrong, for `build` to report.
    fault: Option<GridError>,
}

impl LayoutBuilder {
    /// Tiles the grid with boxes of `rows` by `columns` cells.
    pub fn boxes(mut self, rows: usize, columns: usize) -> Self {
        if self.fault.is_some() || rows.checked_mul(columns) != Some(self.size) {
            self.fault.get_or_insert(GridError::Boxes(rows, columns));
            return self;
        }
        // The grid is `rows` boxes wide, since each is `columns` cells wide.
        let boxes_across = rows;
        let box_of = |cell: Cell| cell.row() / rows * boxes_across + cell.column() / columns;
        for index in 0..self.size {
            let cells = Cell::all(self.size).filter(|&cell| box_of(cell) == index);
            self = self.house(HouseKind::Box, cells);
        }
        self
    }

    /// Adds a house of any shape. It takes the next number among those of its kind.
    pub fn house(mut self, kind: HouseKind, cells: impl IntoIterator<Item = Cell>) -> Self {
        let of_kind = self.houses.iter().filter(|(other, _)| other.kind() == kind);
        let house = House::new(kind, of_kind.count());

        let mut members = CellSet::EMPTY;
        for cell in cells {
            if cell.index(self.size).is_none() {
                self.fault.get_or_insert(GridError::OffGrid(cell));
            }
            members |= cell;
        }
        if members.len() != self.size {
            self.fault.get_or_insert(GridError::HouseSize(house));
        }
        self.houses.push((house, members));
        self
    }

    /// Finishes the layout.
    ///
    /// # Errors
    /// The size is not 2 to 16, a house does not have one cell for each value, or there are over 64
    /// houses.
    pub fn build(self) -> Result<Layout, GridError> {
        let Self {
            size,
            houses,
            fault,
        } = self;
        if let Some(fault) = fault {
            return Err(fault);
        }
        if houses.len() > MAX_HOUSES {
            return Err(GridError::TooManyHouses(MAX_HOUSES));
        }

        let peers = Cell::all(size)
            .map(|cell| peers_of(cell, &houses))
            .collect();
        let geometry = AnyGeometry::new(size, &houses);
        Ok(Layout(Arc::new(Tables {
            size,
            houses,
            peers,
            geometry,
        })))
    }
}

fn peers_of(cell: Cell, houses: &[(House, CellSet)]) -> CellSet {
    let mut peers = CellSet::EMPTY;
    for &(_, cells) in houses {
        if cells.contains(cell) {
            peers |= cells;
        }
    }
    peers - cell
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn boxes_are_numbered_in_reading_order() {
        let layout = Layout::builder(6).boxes(2, 3).build().unwrap();
        let cells = layout.cells(House::new(HouseKind::Box, 3));
        assert_eq!(cells.first(), Some(Cell::new(2, 3)));
        assert_eq!(cells.iter().last(), Some(Cell::new(3, 5)));
        assert_eq!(layout.peers(Cell::new(0, 0)).len(), 12);
    }

    #[test]
    fn faults_are_named() {
        let fault = |builder: LayoutBuilder| builder.build().unwrap_err();
        assert!(matches!(
            fault(Layout::builder(usize::MAX).boxes(1, usize::MAX)),
            GridError::Size { .. }
        ));
        assert_eq!(
            fault(Layout::builder(6).boxes(2, 2)),
            GridError::Boxes(2, 2)
        );
        let short = Layout::builder(4).house(HouseKind::Region, [Cell::new(0, 0); 4]);
        assert_eq!(
            fault(short),
            GridError::HouseSize(House::new(HouseKind::Region, 0))
        );
        let outside = Layout::builder(4).house(HouseKind::Region, (1..5).map(|i| Cell::new(i, i)));
        assert_eq!(fault(outside), GridError::OffGrid(Cell::new(4, 4)));
        let crowded = Layout::builder(16).boxes(4, 4).boxes(2, 8).boxes(8, 2);
        assert_eq!(fault(crowded), GridError::TooManyHouses(64));
    }
}
