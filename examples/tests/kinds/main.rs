//! What holds for every kind of puzzle, at every size and level.

mod allocation;
mod budgets;
mod drawings;
mod effort;
mod fixtures;
mod forms;
mod languages;
mod lessons;
mod pinned;
mod positions;
mod sample;
mod seeds;
mod steps;
mod symbols;
mod text;
mod wording;
