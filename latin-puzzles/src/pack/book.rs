//! A book whose puzzles have been made, and printing it.

use std::fmt;

use latin_core::NameError;
use latin_render_pdf::{Chapter, Pack};

use super::book_plan::{BookPlan, ChapterPlan};
use super::print::{Fonts, PrintError, PrintableMember, printables};
use super::selection::Selection;
use crate::VERSION;

/// A [`BookPlan`] with its puzzles.
///
/// `{}` writes them one a line, under a comment for each chapter. That text can be excluded from the next volume.
#[derive(Clone, Debug)]
pub struct Book {
    plan: BookPlan,
    /// One for each chapter.
    selections: Vec<Selection>,
    /// None if it has no new puzzles.
    seed: Option<u64>,
}

impl Book {
    pub(super) fn new(plan: &BookPlan, selections: Vec<Selection>, seed: Option<u64>) -> Self {
        let plan = plan.clone();
        Self {
            plan,
            selections,
            seed,
        }
    }

    /// The puzzles of each chapter.
    pub fn chapters(&self) -> &[Selection] {
        &self.selections
    }

    /// Prints it, in the caller's `fonts` or else in Noto Sans.
    ///
    /// # Errors
    /// A length can't be read, something does not fit the page, or the font lacks a character.
    pub fn to_pdf(&self, fonts: Option<&Fonts>) -> Result<Vec<u8>, PrintError> {
        Ok(self.pack(&self.printables(), fonts)?.to_pdf()?)
    }

    /// The same pages as SVG documents, for a preview.
    ///
    /// # Errors
    /// As for [`to_pdf`](Self::to_pdf).
    pub fn to_svg(&self, fonts: Option<&Fonts>) -> Result<Vec<String>, PrintError> {
        Ok(self.pack(&self.printables(), fonts)?.to_svg()?)
    }

    /// How many pages it has, which a cover's spine depends on.
    ///
    /// # Errors
    /// As for [`to_pdf`](Self::to_pdf).
    pub fn page_count(&self, fonts: Option<&Fonts>) -> Result<usize, PrintError> {
        Ok(self.pack(&self.printables(), fonts)?.page_count()?)
    }

    /// Those of the [words to replace](super::Pages::word) that it never prints.
    ///
    /// # Errors
    /// As for [`to_pdf`](Self::to_pdf).
    pub fn unused_words(&self, fonts: Option<&Fonts>) -> Result<Vec<String>, PrintError> {
        Ok(self.pack(&self.printables(), fonts)?.unused_words()?)
    }

    fn printables(&self) -> Vec<Vec<PrintableMember<'_>>> {
        self.selections.iter().map(printables).collect()
    }

    fn pack<'p>(
        &'p self,
        puzzles: &'p [Vec<PrintableMember<'_>>],
        fonts: Option<&Fonts>,
    ) -> Result<Pack<'p>, NameError> {
        let plan = &self.plan;
        let mut pack = plan.pages.empty_pack(None, fonts)?;
        if let Some(subtitle) = &plan.subtitle {
            pack = pack.subtitle(subtitle);
        }
        if let Some(author) = &plan.author {
            pack = pack.author(author);
        }
        if let Some(notice) = &plan.copyright {
            pack = pack.copyright(notice);
        }
        for (chapter_plan, puzzles) in plan.chapters.iter().zip(puzzles) {
            pack = pack.chapter(chapter(chapter_plan, puzzles));
        }
        Ok(pack)
    }
}

fn chapter<'a>(plan: &ChapterPlan, puzzles: &'a [PrintableMember<'_>]) -> Chapter<'a> {
    let mut chapter = Chapter::new(&plan.title);
    if let Some(text) = &plan.introduction {
        chapter = chapter.introduction(text);
    }
    if let Some(count) = plan.per_page {
        chapter = chapter.per_page(count);
    }
    if let Some(count) = plan.answers_per_page {
        chapter = chapter.answers_per_page(count);
    }
    for puzzle in puzzles {
        chapter = chapter.puzzle(puzzle.as_printable());
    }
    chapter
}

impl fmt::Display for Book {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        if let Some(seed) = self.seed {
            writeln!(f, "# book · seed {seed} · latin {VERSION}")?;
        }
        for (number, selection) in (1..).zip(&self.selections) {
            writeln!(f, "# chapter {number}")?;
            selection.write_puzzles(f)?;
        }
        Ok(())
    }
}
