//! What holds for every kind of puzzle, at every size and level.

mod allocation;
mod effort;
mod fixtures;
mod pinned;
mod sample;
mod steps;
mod text;
