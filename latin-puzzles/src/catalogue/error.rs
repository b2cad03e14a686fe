//! Why a catalogue can't be loaded.

/// A catalogue that can't be loaded.
#[derive(Clone, Debug, PartialEq, Eq, thiserror::Error)]
#[non_exhaustive]
pub enum CatalogueError {
    /// No catalogue is shipped under this code.
    #[error("there is no language {0:.40?}; the languages are en, de, es and fr")]
    NotShipped(String),
    /// The text is not a Fluent file.
    #[error("line {line}: {cause}")]
    #[non_exhaustive]
    Syntax {
        /// The line of the first mistake, counted from 1.
        line: usize,
        /// What is wrong there.
        cause: String,
    },
    /// The text does not say which language it is in.
    #[error("the catalogue must give the tag of its language, in a line such as \"language = de\"")]
    NoLanguage,
}
