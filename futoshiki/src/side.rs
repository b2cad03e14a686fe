//! The four sides of a cell, on each of which a sign can stand.

use latin_core::Cell;

#[derive(Clone, Copy, PartialEq, Eq)]
pub(crate) enum Side {
    Above,
    Right,
    Below,
    Left,
}

impl Side {
    /// The sides in the order in which a game ID lists them.
    pub(crate) const ALL: [Self; 4] = [Self::Above, Self::Right, Self::Below, Self::Left];

    /// The side that a game ID means by `letter`, in either case.
    pub(crate) fn from_letter(letter: char) -> Option<Self> {
        Self::ALL
            .into_iter()
            .find(|side| side.letter().eq_ignore_ascii_case(&letter))
    }

    /// The letter that a game ID gives this side.
    pub(crate) const fn letter(self) -> char {
        match self {
            Self::Above => 'U',
            Self::Right => 'R',
            Self::Below => 'D',
            Self::Left => 'L',
        }
    }

    /// The cell on this side of `cell`, if it is on a grid of `size` rows.
    pub(crate) fn neighbour(self, cell: Cell, size: usize) -> Option<Cell> {
        let (row, column) = match self {
            Self::Above => (cell.row().checked_sub(1)?, cell.column()),
            Self::Right => (cell.row(), cell.column() + 1),
            Self::Below => (cell.row() + 1, cell.column()),
            Self::Left => (cell.row(), cell.column().checked_sub(1)?),
        };
        if row < size && column < size {
            Some(Cell::new(row, column))
        } else {
            None
        }
    }
}

/// Every two cells that share a side in a grid of `size` rows, each pair in reading order.
pub(crate) fn neighbouring_pairs(size: usize) -> impl Iterator<Item = (Cell, Cell)> {
    Cell::all(size).flat_map(move |cell| {
        let later = [Side::Right, Side::Below].into_iter();
        later.filter_map(move |side| Some((cell, side.neighbour(cell, size)?)))
    })
}
