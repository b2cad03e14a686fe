//! Sudoku through its public API.

mod explainer;
mod generator;
mod limits;
mod reading;
mod techniques;
