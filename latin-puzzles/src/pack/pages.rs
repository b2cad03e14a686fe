//! How a pack's pages look.

use std::collections::BTreeMap;

use serde::{Deserialize, Serialize};

use crate::catalogue::Catalogue;

/// The settings of a pack's pages. With serde its fields have the names of the command's flags.
///
/// Lengths are text such as `15mm` or `0.5in`.
#[derive(Clone, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
#[serde(default, deny_unknown_fields, rename_all = "kebab-case")]
#[non_exhaustive]
#[expect(
    clippy::struct_excessive_bools,
    reason = "each is switched on by itself"
)]
pub struct Pages {
    /// The heading of each page. The usual one is the name of the kind.
    pub title: Option<String>,
    /// `a4`, which is the usual one, `a5`, `letter`, or a size such as `6x9in`.
    pub paper: Option<String>,
    /// All four margins. The usual one is half an inch.
    pub margin: Option<String>,
    /// Puzzles on a page: 1, 2, 4, 6, 8, 9 or 12. The usual number suits the kind and size.
    pub per_page: Option<usize>,
    /// Answers on a page, likewise.
    pub answers_per_page: Option<usize>,
    /// Leaves out the answers.
    pub no_answers: bool,
    /// Adds a hint for each puzzle, at the step where a reader gets stuck, before the answers.
    pub hints: bool,
    /// Ends with each whole solve, in pictures and words.
    pub walkthroughs: bool,
    /// Starts with a page of rules and tips.
    pub rules: bool,
    /// Adds lines for a name and a date.
    pub name_date: bool,
    /// Widens the cells, and sets no text under 18 points.
    pub large_print: bool,
    /// Thins the outlines.
    pub ink_saving: bool,
    /// Uses no colour and no grey text.
    pub black: bool,
    /// What stands at the foot of each page. The usual footer gives the settings, the seed and the version.
    pub footer: Option<String>,
    /// Leaves out the footer, but for the page's number.
    pub no_footer: bool,
    /// Makes a class set of this many equal sheets, each with its own puzzles.
    pub sheets: Option<usize>,
    /// Follows each page of children's grids with the tiles that fill them, to cut out.
    pub tiles: bool,
    /// Lays the pages out for binding, with a gutter of a quarter of an inch.
    pub book: bool,
    /// Another gutter. It implies `book`.
    pub gutter: Option<String>,
    /// Leaves out the bookmarks.
    pub no_bookmarks: bool,
    /// Leaves out the document's title and producer.
    pub no_metadata: bool,
    /// The language of the pages. The usual one is English.
    pub language: Option<Catalogue>,
    /// For each word to replace, such as `Answers`, what to print in its place.
    pub word: BTreeMap<String, String>,
}
