//! Lays out puzzles of any kind as a printable pack or book, in PDF.
//!
//! A [`Pack`] takes anything that is [`Printable`], and knows no puzzle by name.
//!
//! ```
//! use latin_render_pdf::{Pack, Paper};
//! use latin_sudoku::{Generator, Level};
//!
//! let six = Generator::builder(9, Level::Hard).build()?.seeded(42).distinct().batch(6)?;
//! let pdf: Vec<u8> = Pack::new().title("Friday club").paper(Paper::A4).puzzles(&six).to_pdf()?;
//! assert!(pdf.starts_with(b"%PDF"));
//! # Ok::<(), Box<dyn std::error::Error>>(())
//! ```
//!
//! With [`Chapter`]s the pack is a book, and it can also print [`LessonPages`] or a single [`Picture`]. The same puzzles and
//! settings give the same bytes.
//!
//! # Features
//! - `png`: pictures as PNG.

// `compose` lays a pack out as `Page`s, with the `Typesetter` and in the sizes that `Style` gives. `pdf`, `svg` and `png`
// then write those pages, and decide nothing about what goes where.
mod chapter;
mod compose;
mod error;
mod length;
mod lesson;
mod pack;
mod page;
mod paper;
mod pdf;
mod picture;
#[cfg(feature = "png")]
mod png;
mod rect;
mod settings;
mod style;
mod svg;
mod typesetter;
mod wording;
mod words;
mod wrap;

pub use chapter::Chapter;
pub use error::{PackError, PackPart};
pub use latin_core::{self, Printable};
pub use length::Length;
pub use lesson::LessonPages;
pub use pack::Pack;
pub use paper::Paper;
pub use pdf::Font;
pub use picture::Picture;

/// The messages of this crate, for a catalogue.
#[doc(hidden)]
pub const MESSAGES: &[latin_core::message::Message] = words::MESSAGES;
