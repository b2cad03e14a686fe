//! Sudoku through its public API.

mod generator;
mod limits;
mod reading;
mod techniques;
