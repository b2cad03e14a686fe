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
    pub(crate) imprint: Imprint,
    pub(crate) footer: String,
    pub(crate) paper: Paper,
    pub(crate) margin: Length,
    /// Only what is to be bound has one.
    pub(crate) gutter: Option<Length>,
    pub(crate) per_page: Option<usize>,
    pub(crate) answers_per_page: Option<usize>,
    pub(crate) sheets: Option<usize>,
    pub(crate) has_chapters: bool,
    pub(crate) contents: Contents,
    /// The caller's choice. The style has what comes of it.
    pub(crate) black: Option<bool>,
    pub(crate) style: Style,
    /// The caller's replacements, by the word in lower case.
    pub(crate) words: BTreeMap<String, Replacement>,
    pub(crate) fonts: Option<Fonts>,
    pub(crate) has_bookmarks: bool,
    pub(crate) has_metadata: bool,
}

/// What a book's first two pages say besides its title. Any of it may be empty.
#[derive(Clone, Default)]
pub(crate) struct Imprint {
    pub(crate) subtitle: String,
    pub(crate) author: String,
    pub(crate) copyright: String,
}

/// What is printed besides the puzzles.
#[derive(Clone, Copy, Debug)]
#[expect(
    clippy::struct_excessive_bools,
    reason = "each part is switched on by itself"
)]
pub(crate) struct Contents {
    /// The caller's choice. Without one, only a book has rules.
    pub(crate) rules: Option<bool>,
    pub(crate) tiles: bool,
    pub(crate) name_and_date: bool,
    pub(crate) hints: bool,
    pub(crate) answers: bool,
    pub(crate) walkthroughs: bool,
}

impl Default for Settings {
    fn default() -> Self {
        Self {
            title: None,
            imprint: Imprint::default(),
            footer: String::new(),
            paper: Paper::A4,
            margin: Length::inches(0.5),
            gutter: None,
            per_page: None,
            answers_per_page: None,
            sheets: None,
            has_chapters: false,
            black: None,
            contents: Contents {
                rules: None,
                tiles: false,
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

impl Settings {
    /// The settings as they apply. A book has other defaults than loose sheets.
    pub(crate) fn applied(&self) -> Self {
        let mut applied = self.clone();
        applied.style.is_black = self.black.unwrap_or(self.has_chapters);
        applied.style.is_book |= self.has_chapters;
        applied
    }

    /// Whether it asks for something that only loose sheets can have.
    pub(crate) const fn is_for_sheets(&self) -> bool {
        self.sheets.is_some() || self.contents.tiles || self.contents.walkthroughs
    }
}
