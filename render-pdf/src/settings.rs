//! All that a pack says about how it is printed. The methods of `Pack` that set these say what each one means.

use std::collections::BTreeMap;

use crate::length::Length;
use crate::paper::Paper;
use crate::pdf::Fonts;
use crate::style::Style;
use crate::wording::Replacement;

#[derive(Clone)]
pub(crate) struct Settings {
    pub(crate) title: Option<String>,
    pub(crate) footer: String,
    pub(crate) paper: Paper,
    pub(crate) margin: Length,
    /// Only a book has one.
    pub(crate) gutter: Option<Length>,
    pub(crate) per_page: Option<usize>,
    pub(crate) answers_per_page: Option<usize>,
    pub(crate) contents: Contents,
    pub(crate) style: Style,
    /// The caller's replacements, by the word in lower case.
    pub(crate) words: BTreeMap<String, Replacement>,
    pub(crate) fonts: Option<Fonts>,
    pub(crate) has_bookmarks: bool,
    pub(crate) has_metadata: bool,
}

/// What is printed besides the puzzles.
#[derive(Clone, Copy, Debug)]
#[expect(
    clippy::struct_excessive_bools,
    reason = "each part is switched on by itself"
)]
pub(crate) struct Contents {
    pub(crate) rules: bool,
    pub(crate) name_and_date: bool,
    pub(crate) hints: bool,
    pub(crate) answers: bool,
    pub(crate) walkthroughs: bool,
}

impl Default for Settings {
    fn default() -> Self {
        Self {
            title: None,
            footer: String::new(),
            paper: Paper::A4,
            margin: Length::inches(0.5),
            gutter: None,
            per_page: None,
            answers_per_page: None,
            contents: Contents {
                rules: false,
                name_and_date: false,
                hints: false,
                answers: true,
                walkthroughs: false,
            },
            style: Style::default(),
            words: BTreeMap::new(),
            fonts: None,
            has_bookmarks: true,
            has_metadata: true,
        }
    }
}
