//! Reading puzzles and grids.

use latin_puzzles::{AnyPuzzle, Grid, Kind, ParseError, Value};
use pyo3::prelude::*;

use crate::failure::Failure;
use crate::json;
use crate::record::Record;
use crate::watch::Watch;

type Reading = Result<latin_puzzles::Record<AnyPuzzle>, ParseError>;

/// A record, and what the reader remarked on it. If it could not be read, there is only the exception.
#[derive(IntoPyObject)]
pub(crate) enum Item {
    Read(Record, Option<String>),
    Unreadable(PyErr),
}

impl From<Reading> for Item {
    fn from(reading: Reading) -> Self {
        match reading {
            Ok(record) => {
                let line = record.line();
                let note = record.note().map(|note| format!("line {line}: {note}"));
                Self::Read(Record(record), note)
            }
            Err(error) => Self::Unreadable(Failure::from(error).into()),
        }
    }
}

/// Every puzzle in the bytes of a file.
#[pyfunction]
pub(crate) fn read(py: Python<'_>, bytes: &[u8], kind: Option<&str>) -> PyResult<Vec<Item>> {
    let kind = read_kind(kind)?;
    Watch::over(py, |watch| {
        let readings = AnyPuzzle::read_all(bytes, kind).take_while(|_| !watch.is_interrupted());
        Ok::<_, Failure>(readings.map(Item::from).collect())
    })
}

/// The one puzzle in `text`.
#[pyfunction]
pub(crate) fn parse(text: &str, kind: Option<&str>) -> Result<Item, Failure> {
    Ok(AnyPuzzle::read_one(text, read_kind(kind)?).into())
}

fn read_kind(name: Option<&str>) -> Result<Option<Kind>, Failure> {
    match name {
        Some(name) => Ok(Some(name.parse().map_err(Failure::refused)?)),
        None => Ok(None),
    }
}

/// The bare cells of a grid whose `numbers` are given row by row, with 0 for an empty cell.
#[pyfunction]
pub(crate) fn cells_of_numbers(numbers: &str) -> Result<String, Failure> {
    let numbers: Vec<u8> = json::read(numbers)?;
    let grid = Grid::from_numbers(&numbers).map_err(Failure::refused)?;
    Ok(grid.to_string())
}

/// The reverse, as rows.
#[pyfunction]
pub(crate) fn numbers_of_cells(cells: &str) -> Result<Vec<Vec<usize>>, Failure> {
    let grid: Grid = cells.parse().map_err(Failure::refused)?;
    let mut rows = Vec::new();
    for row in grid.as_slice().chunks(grid.size()) {
        let numbers = row.iter().map(|cell| cell.map_or(0, Value::get));
        rows.push(numbers.collect());
    }
    Ok(rows)
}
