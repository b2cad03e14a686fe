//! What holds for every kind of puzzle, at every size and level.

mod allocation;
mod budgets;
mod drawings;
mod effort;
mod equivalence;
mod fixtures;
mod forms;
mod games;
mod languages;
mod lessons;
mod pinned;
mod positions;
mod sample;
mod seeds;
mod setting;
mod steps;
mod symbols;
mod text;
mod verify;
mod wording;
