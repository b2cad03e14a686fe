//! A part of a book.

use std::fmt;

use latin_core::Printable;

/// Puzzles under a title of their own. A [`Pack`](crate::Pack) that has chapters is laid out as a book.
#[derive(Clone)]
#[must_use]
pub struct Chapter<'a> {
    pub(crate) title: String,
    pub(crate) introduction: String,
    pub(crate) puzzles: Vec<&'a dyn Printable>,
    pub(crate) per_page: Option<usize>,
    pub(crate) answers_per_page: Option<usize>,
}

impl<'a> Chapter<'a> {
    /// A chapter with no puzzles yet.
    pub fn new(title: impl Into<String>) -> Self {
        Self {
            title: title.into(),
            introduction: String::new(),
            puzzles: Vec::new(),
            per_page: None,
            answers_per_page: None,
        }
    }

    /// Stands on the chapter's first page. A blank line starts a new paragraph.
    pub fn introduction(mut self, text: impl Into<String>) -> Self {
        self.introduction = text.into();
        self
    }

    /// Adds puzzles. Call it again to add those of another kind.
    pub fn puzzles<P: Printable + 'a>(self, puzzles: impl IntoIterator<Item = &'a P>) -> Self {
        let mut chapter = self;
        for puzzle in puzzles {
            chapter = chapter.puzzle(puzzle);
        }
        chapter
    }

    /// Adds one puzzle.
    pub fn puzzle(mut self, puzzle: &'a dyn Printable) -> Self {
        self.puzzles.push(puzzle);
        self
    }

    /// Puts this many of its puzzles on a page, whatever the rest of the book has.
    pub const fn per_page(mut self, count: usize) -> Self {
        self.per_page = Some(count);
        self
    }

    /// Puts at most this many of its answers on a page, whatever the rest of the book has.
    pub const fn answers_per_page(mut self, count: usize) -> Self {
        self.answers_per_page = Some(count);
        self
    }
}

impl fmt::Debug for Chapter<'_> {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.debug_struct("Chapter")
            .field("title", &self.title)
            .field("puzzles", &self.puzzles.len())
            .finish_non_exhaustive()
    }
}
