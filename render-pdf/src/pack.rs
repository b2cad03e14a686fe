//! The settings of a pack. `to_pdf` and `to_svg`, which act on them, are in `output`.

use std::collections::BTreeMap;
use std::fmt;

use latin_core::Printable;

use crate::length::Length;
use crate::paper::Paper;
use crate::pdf::{Font, Fonts};
use crate::style::Style;

/// Puzzles to print, and how. The pages are the rules, the puzzles, the hints, the answers and the walkthroughs.
///
/// The default is A4 with margins of half an inch, answers at the end, and as many a page as suit each puzzle.
#[derive(Clone)]
#[must_use]
pub struct Pack<'a> {
    pub(crate) puzzles: Vec<&'a dyn Printable>,
    pub(crate) title: Option<String>,
    pub(crate) footer: String,
    pub(crate) paper: Paper,
    pub(crate) margin: Length,
    pub(crate) gutter: Option<Length>,
    pub(crate) per_page: Option<usize>,
    pub(crate) answers_per_page: Option<usize>,
    pub(crate) contents: Contents,
    pub(crate) style: Style,
    pub(crate) words: BTreeMap<String, String>,
    pub(crate) fonts: Option<Fonts>,
    pub(crate) has_bookmarks: bool,
    pub(crate) has_metadata: bool,
}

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

impl<'a> Pack<'a> {
    /// An empty pack.
    pub fn new() -> Self {
        Self {
            puzzles: Vec::new(),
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

    /// Adds puzzles. Call it again to add those of another kind.
    pub fn puzzles<P: Printable + 'a>(self, puzzles: impl IntoIterator<Item = &'a P>) -> Self {
        puzzles
            .into_iter()
            .fold(self, |pack, puzzle| pack.puzzle(puzzle))
    }

    /// Adds one puzzle.
    pub fn puzzle(mut self, puzzle: &'a dyn Printable) -> Self {
        self.puzzles.push(puzzle);
        self
    }

    /// Heads every page. A long title shrinks and wraps. The default is the name of the kind of puzzle.
    pub fn title(self, title: impl Into<String>) -> Self {
        Self {
            title: Some(title.into()),
            ..self
        }
    }

    /// Stands beside every page number. Give the settings and seed, so that a lost key can be printed again.
    pub fn footer(self, footer: impl Into<String>) -> Self {
        Self {
            footer: footer.into(),
            ..self
        }
    }

    /// Sets the size of the pages.
    pub fn paper(self, paper: Paper) -> Self {
        Self { paper, ..self }
    }

    /// Sets all four margins.
    pub fn margin(self, margin: Length) -> Self {
        Self { margin, ..self }
    }

    /// Lays the pages out for binding, with `gutter` added to each inner margin and the page numbers outside.
    ///
    /// No line is then under 0.75 pt, even when saving ink. No pack has text under 7 pt.
    pub fn book(self, gutter: Length) -> Self {
        Self {
            gutter: Some(gutter),
            style: Style {
                is_book: true,
                ..self.style
            },
            ..self
        }
    }

    /// Puts 1, 2, 4, 6 or 8 puzzles on a page.
    pub fn per_page(self, count: usize) -> Self {
        Self {
            per_page: Some(count),
            ..self
        }
    }

    /// Puts 1, 2, 4, 6 or 8 answers on a page.
    pub fn answers_per_page(self, count: usize) -> Self {
        Self {
            answers_per_page: Some(count),
            ..self
        }
    }

    /// Whether the answers follow the puzzles.
    pub fn answers(self, answers: bool) -> Self {
        Self {
            contents: Contents {
                answers,
                ..self.contents
            },
            ..self
        }
    }

    /// Whether a page of rules and tips comes first.
    pub fn rules(self, rules: bool) -> Self {
        Self {
            contents: Contents {
                rules,
                ..self.contents
            },
            ..self
        }
    }

    /// Whether each puzzle's first hint is listed before the answers.
    pub fn hints(self, hints: bool) -> Self {
        Self {
            contents: Contents {
                hints,
                ..self.contents
            },
            ..self
        }
    }

    /// Whether each puzzle's whole solve comes last, in pictures and words.
    pub fn walkthroughs(self, walkthroughs: bool) -> Self {
        Self {
            contents: Contents {
                walkthroughs,
                ..self.contents
            },
            ..self
        }
    }

    /// Whether each page of puzzles has lines for a name and a date.
    pub fn name_and_date(self, name_and_date: bool) -> Self {
        Self {
            contents: Contents {
                name_and_date,
                ..self.contents
            },
            ..self
        }
    }

    /// Whether the grids are as large as they can be, and no text is under 18 pt.
    pub fn large_print(self, is_large: bool) -> Self {
        Self {
            style: Style {
                is_large,
                ..self.style
            },
            ..self
        }
    }

    /// Whether the lines of the grids are thinned. Signs keep their weight.
    pub fn ink_saving(self, saves_ink: bool) -> Self {
        Self {
            style: Style {
                saves_ink,
                ..self.style
            },
            ..self
        }
    }

    /// Whether a viewer lists the parts of the pack. Some printers refuse a file that has bookmarks.
    pub fn bookmarks(self, has_bookmarks: bool) -> Self {
        Self {
            has_bookmarks,
            ..self
        }
    }

    /// Whether the file carries its title and the name of this library.
    pub fn metadata(self, has_metadata: bool) -> Self {
        Self {
            has_metadata,
            ..self
        }
    }

    /// Replaces Noto Sans, which covers Latin, Greek and Cyrillic. Text is set from left to right, unshaped.
    pub fn fonts(self, regular: Font, bold: Font) -> Self {
        Self {
            fonts: Some(Fonts { regular, bold }),
            ..self
        }
    }

    /// Prints `replacement` wherever the pack would print just `word`, in any letter case.
    ///
    /// The fixed words are `Name`, `Date`, `Puzzles`, `Answers`, `Hints`, `How to play`, `Tips` and `Step by step`.
    /// The name of a kind or of a level, a whole rule and a whole tip can be replaced too.
    pub fn word(mut self, word: impl Into<String>, replacement: impl Into<String>) -> Self {
        self.words
            .insert(word.into().to_lowercase(), replacement.into());
        self
    }
}

impl Default for Pack<'_> {
    fn default() -> Self {
        Self::new()
    }
}

impl fmt::Debug for Pack<'_> {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        let mut fields = f.debug_struct("Pack");
        fields
            .field("title", &self.title)
            .field("puzzles", &self.puzzles.len())
            .field("paper", &self.paper);
        fields
            .field("contents", &self.contents)
            .field("style", &self.style)
            .finish_non_exhaustive()
    }
}
