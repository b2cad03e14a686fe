//! What holds for every kind of puzzle, at every size and level.

mod allocation;
mod sample;
mod steps;
mod text;
