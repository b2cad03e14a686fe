//! Other languages, from catalogues in the syntax of Project Fluent.

mod catalogue;
mod check;
mod english;
mod error;
mod parse;
mod phrasing;
mod stored;
mod uses;

pub use catalogue::Catalogue;
pub use check::CatalogueFault;
pub use error::CatalogueError;

/// The code and the text of each catalogue that comes with the crate, but for the English.
const SHIPPED: [(&str, &str); 3] = [
    ("de", include_str!("../../languages/de.ftl")),
    ("es", include_str!("../../languages/es.ftl")),
    ("fr", include_str!("../../languages/fr.ftl")),
];
