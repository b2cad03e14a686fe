//! Choosing a variant's houses.

use alloc::borrow::Cow;
use alloc::vec::Vec;

use latin_core::{Cell, CellSet, Clues, Grid, GridError, HouseKind, Layout};

use super::{VariantError, VariantSudoku};
use crate::puzzle::{box_shape, layout};

/// The only size with windows.
const WINDOKU_SIZE: usize = 9;

/// Chooses the houses of a [`VariantSudoku`]. Its givens and cages are added to the puzzle itself.
#[derive(Clone, Debug)]
#[must_use]
pub struct VariantBuilder {
    size: usize,
    /// None for the usual boxes.
    tiling: Option<Tiling>,
    has_diagonals: bool,
    has_windows: bool,
}

/// The houses that divide the grid among them, besides its rows and its columns.
#[derive(Clone, Debug)]
enum Tiling {
    /// Their rows and columns.
    Boxes(usize, usize),
    /// The number of each cell's region. Regions are numbered from 0 as they first appear.
    Regions(Vec<usize>),
}

impl VariantBuilder {
    pub(super) const fn new(size: usize) -> Self {
        Self {
            size,
            tiling: None,
            has_diagonals: false,
            has_windows: false,
        }
    }

    /// Has boxes of `rows` by `columns` cells, in place of the usual ones or of regions.
    pub fn boxes(self, rows: usize, columns: usize) -> Self {
        Self {
            tiling: Some(Tiling::Boxes(rows, columns)),
            ..self
        }
    }

    /// Has regions in place of boxes. `map` has a label for each cell in reading order, such as the characters of
    /// `"aaab abbb cccd cddd"` without the spaces.
    pub fn regions<L: PartialEq>(self, map: impl IntoIterator<Item = L>) -> Self {
        /// No grid has more regions. Any beyond these count as one, which is then at fault like the others.
        const MOST_REGIONS: usize = 256;

        let mut labels = Vec::new();
        let mut numbers = Vec::new();
        for label in map {
            let known = labels.iter().position(|known| *known == label);
            numbers.push(known.unwrap_or(labels.len()));
            if known.is_none() && labels.len() < MOST_REGIONS {
                labels.push(label);
            }
        }
        Self {
            tiling: Some(Tiling::Regions(numbers)),
            ..self
        }
    }

    /// Makes both long diagonals houses.
    pub fn diagonals(self) -> Self {
        Self {
            has_diagonals: true,
            ..self
        }
    }

    /// Makes Windoku's four shaded boxes houses.
    pub fn windows(self) -> Self {
        Self {
            has_windows: true,
            ..self
        }
    }

    /// The puzzle with these houses, and no given or cage.
    ///
    /// # Errors
    /// The size is not 4 to 16, the boxes or a region don't fit it, or it has no windows.
    pub fn build(self) -> Result<VariantSudoku, VariantError> {
        let clues = Clues::new(self.layout()?, Grid::new(self.size)?)?;
        Ok(VariantSudoku::of(clues))
    }

    /// A classic layout is shared with every other puzzle that has it.
    fn layout(&self) -> Result<Cow<'static, Layout>, VariantError> {
        let size = self.size;
        if !(4..=16).contains(&size) {
            return Err(GridError::size(size, "4 to 16").into());
        }
        if self.has_windows && size != WINDOKU_SIZE {
            return Err(VariantError::WindokuSize(size));
        }

        let mut builder = Layout::builder(size);
        if let Some(Tiling::Regions(map)) = &self.tiling {
            for region in regions(map, size)? {
                builder = builder.house(HouseKind::Region, region);
            }
        } else {
            let (rows, columns) = self.box_shape()?;
            if rows <= columns && !self.has_diagonals && !self.has_windows {
                return Ok(layout(size)?.into());
            }
            builder = builder.boxes(rows, columns);
        }

        if self.has_diagonals {
            let falling = (0..size).map(|row| Cell::new(row, row));
            let rising = (0..size).map(|row| Cell::new(row, size - 1 - row));
            builder = builder.house(HouseKind::Diagonal, falling);
            builder = builder.house(HouseKind::Diagonal, rising);
        }
        if self.has_windows {
            for window in windows() {
                builder = builder.house(HouseKind::Window, window);
            }
        }
        Ok(builder.build()?.into())
    }

    /// The rows and columns of a box: the usual ones, either way round.
    fn box_shape(&self) -> Result<(usize, usize), VariantError> {
        let usual = box_shape(self.size).ok_or(VariantError::NoBoxes(self.size))?;
        match self.tiling {
            Some(Tiling::Boxes(rows, columns)) if (columns, rows) == usual => Ok((rows, columns)),
            Some(Tiling::Boxes(rows, columns)) if (rows, columns) != usual => {
                Err(VariantError::Boxes {
                    rows,
                    columns,
                    size: self.size,
                })
            }
            _ => Ok(usual),
        }
    }
}

/// The cells of each region of `map`.
fn regions(map: &[usize], size: usize) -> Result<Vec<CellSet>, VariantError> {
    if map.len() != size * size {
        return Err(VariantError::MapSize {
            expected: size * size,
            found: map.len(),
        });
    }
    let mut regions: Vec<CellSet> = Vec::new();
    for (cell, &number) in Cell::all(size).zip(map) {
        match regions.get_mut(number) {
            Some(region) => *region |= cell,
            None => regions.push(cell.into()),
        }
    }
    for region in &regions {
        if let Some(start) = region.first()
            && region.len() != size
        {
            return Err(VariantError::RegionSize {
                start,
                expected: size,
                found: region.len(),
            });
        }
    }
    Ok(regions)
}

/// Windoku's windows, in reading order.
pub(crate) fn windows() -> [CellSet; 4] {
    let window = |(top, left): (usize, usize)| {
        let in_window = |cell: Cell| Cell::new(top + cell.row(), left + cell.column());
        Cell::all(3).map(in_window).collect()
    };
    [(1, 1), (1, 5), (5, 1), (5, 5)].map(window)
}
