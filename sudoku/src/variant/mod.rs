//! Sudoku with other or further rules: Killer, Jigsaw, Diagonal, Windoku and tall boxes.
//!
//! All but Killer are only other houses, which the core solves as it does any. Killer's cages are the core's
//! constraints, and bring techniques and a search of their own.
//!
//! | Files | Their job |
//! |---|---|
//! | `puzzle`, `builder`, `cage`, `variant`, `error` | The puzzle and its parts |
//! | `technique`, `scale` | Solving as a person does |
//! | `combinations`, `fillings` | The arithmetic of one cage |
//! | `search` | Exhaustive search for a Killer |
//! | `generator` | New regions, cages and puzzles |
//! | `write`, `drawing`, `f_puzzles`, `figure`, `words` | Text and pictures. Reading is in the crate's `read` |

mod builder;
mod cage;
mod combinations;
mod drawing;
mod error;
#[cfg(feature = "std")]
mod f_puzzles;
mod figure;
mod fillings;
mod generator;
mod puzzle;
mod scale;
mod search;
mod setter;
mod technique;
#[cfg(test)]
mod tests;
mod variant;
mod words;
mod write;

pub use builder::VariantBuilder;
#[cfg(feature = "std")]
pub(crate) use builder::windows;
pub use cage::Cage;
pub use error::VariantError;
pub use generator::VariantGenerator;
pub use puzzle::VariantSudoku;
pub use variant::Variant;

pub(crate) const MESSAGES: [&[latin_core::message::Message]; 2] =
    [words::MESSAGES, technique::MESSAGES];
