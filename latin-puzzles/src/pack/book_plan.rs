//! What a book is to hold, and making its puzzles.

use latin_core::{Budget, GenerateError, Generated};

use super::book::Book;
use super::exclusions::Exclusions;
use super::hooks::{NoHooks, PackHooks};
use super::maker::{PackMaker, PackShortfall};
use super::pages::Pages;
use super::plan::{PackPlan, PlanError};
use super::print::{Fonts, PrintError};
use super::selection::{MOST_PUZZLES, Selection};
use crate::any_generator::AnyGenerator;
use crate::kinds::AnyPuzzle;

/// All that decides a book, but for the seed.
///
/// ```
/// use latin_puzzles::Kind;
/// use latin_puzzles::pack::{BookPlan, ChapterPlan, PackPlan};
///
/// let mut plan = BookPlan::new("Evening Grids");
/// plan.chapters.push(ChapterPlan::new("Warming up", PackPlan::new(Kind::Sudoku)));
/// plan.check_layout(None)?;
/// let pdf = plan.make(42)?.to_pdf(None)?;
/// assert!(pdf.starts_with(b"%PDF"));
/// # Ok::<(), Box<dyn std::error::Error>>(())
/// ```
#[derive(Clone, Debug)]
#[non_exhaustive]
pub struct BookPlan {
    /// How the pages look, and the title.
    pub pages: Pages,
    /// It stands under the title.
    pub subtitle: Option<String>,
    /// The author or the publisher, for the title page.
    pub author: Option<String>,
    /// The text of the copyright page.
    pub copyright: Option<String>,
    /// The chapters in their order.
    pub chapters: Vec<ChapterPlan>,
    /// The puzzles that no new one may repeat.
    pub exclusions: Exclusions,
    /// The work allowed for each new puzzle.
    pub budget: Budget,
}

/// One chapter of a [`BookPlan`].
#[derive(Clone, Debug)]
#[non_exhaustive]
pub struct ChapterPlan {
    /// Its name in the contents and the running heads.
    pub title: String,
    /// Text for the page that opens it.
    pub introduction: Option<String>,
    /// Puzzles on a page, in place of the book's number.
    pub per_page: Option<usize>,
    /// Answers on a page, likewise.
    pub answers_per_page: Option<usize>,
    /// Where its puzzles come from.
    pub puzzles: ChapterPuzzles,
}

/// Where a chapter's puzzles come from.
#[derive(Clone, Debug)]
#[non_exhaustive]
pub enum ChapterPuzzles {
    /// They are made to this plan, whose own pages are not used.
    New(Box<PackPlan>),
    /// They are the user's own.
    Own(Selection),
}

impl From<PackPlan> for ChapterPuzzles {
    fn from(plan: PackPlan) -> Self {
        Self::New(Box::new(plan))
    }
}

impl From<Selection> for ChapterPuzzles {
    fn from(selection: Selection) -> Self {
        Self::Own(selection)
    }
}

/// Why a book can't be made. Chapters are counted from 0, and in the messages from 1.
#[derive(Debug, thiserror::Error)]
#[non_exhaustive]
#[expect(missing_docs, reason = "each field is its own description")]
pub enum BookError {
    /// A chapter asks for puzzles that can't be.
    #[error("chapter {}: {cause}", chapter + 1)]
    #[non_exhaustive]
    Plan { chapter: usize, cause: PlanError },
    /// A chapter's puzzles could not all be made.
    #[error("chapter {}: {cause}", chapter + 1)]
    #[non_exhaustive]
    Shortfall {
        chapter: usize,
        cause: PackShortfall,
    },
    /// There are no chapters, or they have too many puzzles between them.
    #[error("a book needs a chapter, and can hold up to {MOST_PUZZLES} puzzles")]
    Count,
    /// The pages can't be laid out.
    #[error(transparent)]
    Print(#[from] PrintError),
}

impl ChapterPlan {
    /// A chapter that is laid out as the rest of its book. Its `puzzles` are a [`PackPlan`] or a [`Selection`].
    pub fn new(title: impl Into<String>, puzzles: impl Into<ChapterPuzzles>) -> Self {
        Self {
            title: title.into(),
            introduction: None,
            per_page: None,
            answers_per_page: None,
            puzzles: puzzles.into(),
        }
    }
}

impl BookPlan {
    /// A book of 6 by 9 inches in black and grey, with each kind's rules, and with no chapters yet.
    pub fn new(title: impl Into<String>) -> Self {
        Self {
            pages: Pages {
                title: Some(title.into()),
                paper: Some("6x9in".into()),
                rules: true,
                black: true,
                ..Pages::default()
            },
            subtitle: None,
            author: None,
            copyright: None,
            chapters: Vec::new(),
            exclusions: Exclusions::new(),
            budget: Budget::for_generating(),
        }
    }

    /// How many new puzzles it takes.
    ///
    /// # Errors
    /// A chapter asks for puzzles that can't be, or there are none or too many.
    #[doc(hidden)]
    pub fn new_puzzle_count(&self) -> Result<usize, BookError> {
        let mut new = 0;
        let mut own = 0;
        for (index, chapter) in self.chapters.iter().enumerate() {
            match &chapter.puzzles {
                ChapterPuzzles::New(plan) => new += self.maker(index, plan)?.count(),
                ChapterPuzzles::Own(selection) => own += selection.puzzles().count(),
            }
        }
        if self.chapters.is_empty() || new + own > MOST_PUZZLES {
            return Err(BookError::Count);
        }
        Ok(new)
    }

    /// Checks the chapters and their layout at once, before the long work of making the puzzles.
    ///
    /// # Errors
    /// A chapter asks for puzzles that can't be, there are none or too many, or as for [`Book::to_pdf`].
    pub fn check_layout(&self, fonts: Option<&Fonts>) -> Result<(), BookError> {
        self.new_puzzle_count()?;
        let mut selections = Vec::new();
        for chapter in &self.chapters {
            let selection = match &chapter.puzzles {
                ChapterPuzzles::New(plan) => without_pages(plan).stand_ins(),
                ChapterPuzzles::Own(selection) => Some(selection.clone()),
            };
            // Without stand-ins, the layout can only be checked by printing.
            let Some(selection) = selection else {
                return Ok(());
            };
            selections.push(selection);
        }
        Book::new(self, selections, None).page_count(fonts)?;
        Ok(())
    }

    /// Makes the new puzzles of `seed` on this thread.
    ///
    /// None repeats another of the book, nor while others turn up is it equivalent to one of another chapter.
    ///
    /// # Errors
    /// A chapter asks for puzzles that can't be, there are none or too many, or as for [`PackMaker::make`].
    pub fn make(&self, seed: u64) -> Result<Book, BookError> {
        self.make_with_hooks(seed, &mut NoHooks)
    }

    /// As [`make`](Self::make), for a caller with threads or a progress bar.
    ///
    /// # Errors
    /// As for [`make`](Self::make).
    pub fn make_with_hooks(&self, seed: u64, hooks: &mut dyn PackHooks) -> Result<Book, BookError> {
        let mut hooks = WholeBook {
            hooks,
            made_before: 0,
            wanted: self.new_puzzle_count()?,
        };
        let mut exclusions = self.exclusions.clone();
        for chapter in &self.chapters {
            if let ChapterPuzzles::Own(selection) = &chapter.puzzles {
                exclusions.extend(selection.puzzles());
            }
        }

        let mut selections = Vec::new();
        for (index, chapter) in self.chapters.iter().enumerate() {
            let plan = match &chapter.puzzles {
                ChapterPuzzles::New(plan) => plan,
                ChapterPuzzles::Own(selection) => {
                    selections.push(selection.clone());
                    continue;
                }
            };
            let maker = self.maker(index, plan)?.excluding(exclusions.clone());
            let chapter_seed = self.seed_of_chapter(seed, index, plan);
            let made = maker.make_with_hooks(chapter_seed, &mut hooks);
            let made = made.map_err(|cause| BookError::Shortfall {
                chapter: index,
                cause,
            })?;
            hooks.made_before += maker.count();
            exclusions.extend(made.puzzles());
            selections.push(made);
        }
        let has_new_puzzles = hooks.wanted > 0;
        Ok(Book::new(self, selections, has_new_puzzles.then_some(seed)))
    }

    fn maker(&self, chapter: usize, plan: &PackPlan) -> Result<PackMaker, BookError> {
        match without_pages(plan).maker() {
            Ok(maker) => Ok(maker.with_budget(self.budget.clone())),
            Err(cause) => Err(BookError::Plan { chapter, cause }),
        }
    }

    /// Chapters that ask for the same puzzles get seeds far apart. Adding any other chapter changes no seed.
    fn seed_of_chapter(&self, seed: u64, index: usize, plan: &PackPlan) -> u64 {
        let is_alike = |earlier: &&ChapterPlan| match &earlier.puzzles {
            ChapterPuzzles::New(other) => {
                other.request == plan.request && other.levels == plan.levels
            }
            ChapterPuzzles::Own(_) => false,
        };
        let alike = self.chapters[..index].iter().filter(is_alike).count();
        seed.wrapping_add((alike as u64) << 32)
    }
}

/// A chapter is never a class set, whatever its plan's pages say.
fn without_pages(plan: &PackPlan) -> PackPlan {
    PackPlan {
        pages: Pages::default(),
        ..plan.clone()
    }
}

/// Reports a chapter's progress as that of the whole book.
struct WholeBook<'a> {
    hooks: &'a mut dyn PackHooks,
    made_before: usize,
    wanted: usize,
}

impl PackHooks for WholeBook<'_> {
    fn progress(&mut self, made: usize, _: usize) {
        self.hooks.progress(self.made_before + made, self.wanted);
    }

    fn stream(
        &mut self,
        generator: AnyGenerator,
        seed: u64,
        start: u64,
    ) -> Box<dyn Iterator<Item = Result<Generated<AnyPuzzle>, GenerateError>>> {
        self.hooks.stream(generator, seed, start)
    }
}
