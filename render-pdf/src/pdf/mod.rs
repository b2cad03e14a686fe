//! The only code that knows printpdf.

mod document;
mod font;
mod forms;

pub(crate) use document::Document;
pub use font::Font;
pub(crate) use font::Fonts;
