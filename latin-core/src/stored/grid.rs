//! Cells, values, grids, positions and levels.

use alloc::collections::BTreeMap;
use alloc::format;
use alloc::string::{String, ToString};
use alloc::vec::Vec;
use core::convert::Infallible;

use serde::{Deserialize, Serialize};

use super::stored_as;
use crate::grid::{
    Cell, CellSet, Grid, GridError, House, MAX_SIZE, Position, Symmetry, Value, ValueSet,
};
use crate::scale::Level;

stored_as!(Cell, String, |cell| format!("{cell:#}"), |text| text
    .parse());
stored_as!(House, String, |house| format!("{house:#}"), |text| text
    .parse());
stored_as!(Grid, String, ToString::to_string, |text| text.parse());
stored_as!(Symmetry, String, ToString::to_string, |text| text.parse());
stored_as!(Value, u8, |value| value.get() as u8, |number| {
    Value::new(number.into()).ok_or("a value runs from 1 to 16")
});
stored_as!(ValueSet, Vec<Value>, |set| set.iter().collect(), |values| {
    Ok::<_, Infallible>(values.into_iter().collect())
});
stored_as!(CellSet, Vec<Cell>, |set| set.iter().collect(), |cells| {
    let kept = |cell: Cell| {
        cell.index(MAX_SIZE)
            .map(|_| cell)
            .ok_or(GridError::OffGrid(cell))
    };
    cells.into_iter().map(kept).collect::<Result<_, _>>()
});

stored_as!(
    Level,
    String,
    |level| match (level, level.rank()) {
        (Level::Custom(_), Some(rank)) => format!("{rank}:{level}"),
        _ => level.to_string(),
    },
    |text| {
        let custom = text
            .split_once(':')
            .and_then(|(rank, name)| Level::at(rank.parse().ok()?, name));
        custom.map_or_else(|| text.parse(), Ok)
    }
);

#[derive(Serialize, Deserialize)]
struct StoredPosition {
    entries: Grid,
    #[serde(default)]
    marks: BTreeMap<Cell, ValueSet>,
}

stored_as!(
    Position,
    StoredPosition,
    |position| StoredPosition {
        entries: position.entries().clone(),
        marks: position.marked().collect()
    },
    |StoredPosition { entries, marks }| {
        let mut position = Position::from(entries);
        marks
            .into_iter()
            .try_for_each(|(cell, marks)| position.set_marks(cell, marks))
            .map(|()| position)
    }
);
