//! Writing pages as PDF, and reading fonts. This is the only code that knows printpdf and allsorts.

mod codes;
mod content_stream;
mod document;
mod font;
mod font_file;
mod fonts;
mod forms;
mod outline;

pub(crate) use document::{Document, Metadata};
pub use font::Font;
pub(crate) use fonts::Fonts;
