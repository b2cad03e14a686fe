//! The engine.
#![no_std]
extern crate alloc;
#[cfg(feature = "std")]
extern crate std;
mod board;
mod budget;
mod grid;
mod step;
mod technique;
pub use board::*;
pub use budget::*;
pub use grid::*;
pub use step::*;
pub use technique::*;
mod scale;
mod search;
mod solver;
pub use scale::*;
pub use search::*;
pub use solver::*;
