//! Cells, houses, values, their sets, grids and positions.

use alloc::collections::BTreeMap;
use alloc::format;
use alloc::string::{String, ToString};
use alloc::vec::Vec;
use core::convert::Infallible;
use core::fmt::Display;

use serde::{Deserialize, Serialize};

use super::macros::stored_as;
use crate::grid::{
    Cell, CellSet, Grid, GridError, House, MAX_SIZE, Position, Symmetry, Value, ValueSet,
};

stored_as!(Cell, String, short_name, |text| text.parse());
stored_as!(House, String, short_name, |text| text.parse());
stored_as!(Grid, String, ToString::to_string, |text| text.parse());
stored_as!(Symmetry, String, ToString::to_string, |text| text.parse());
stored_as!(Value, u8, |value| value.get() as u8, read_value);
stored_as!(ValueSet, Vec<Value>, |set| set.iter().collect(), |values| {
    Ok::<_, Infallible>(values.into_iter().collect())
});
stored_as!(CellSet, Vec<Cell>, |set| set.iter().collect(), read_cells);
stored_as!(
    Position,
    StoredPosition,
    StoredPosition::of,
    StoredPosition::into_position
);

/// The name for programs, such as `r4c7` or `b5`.
fn short_name(named: &impl Display) -> String {
    format!("{named:#}")
}

fn read_value(number: u8) -> Result<Value, &'static str> {
    Value::new(number.into()).ok_or("a value runs from 1 to 16")
}

/// A set would silently leave out a cell that is off the largest grid, so that is refused.
fn read_cells(cells: Vec<Cell>) -> Result<CellSet, GridError> {
    let mut set = CellSet::EMPTY;
    for cell in cells {
        if cell.index(MAX_SIZE).is_none() {
            return Err(GridError::OffGrid(cell));
        }
        set |= cell;
    }
    Ok(set)
}

#[derive(Serialize, Deserialize)]
struct StoredPosition {
    entries: Grid,
    /// Only the cells that have marks.
    #[serde(default)]
    marks: BTreeMap<Cell, ValueSet>,
}

impl StoredPosition {
    fn of(position: &Position) -> Self {
        Self {
            entries: position.entries().clone(),
            marks: position.marked().collect(),
        }
    }

    fn into_position(self) -> Result<Position, GridError> {
        let mut position = Position::from(self.entries);
        for (cell, marks) in self.marks {
            position.set_marks(cell, marks)?;
        }
        Ok(position)
    }
}
