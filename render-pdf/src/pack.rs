//! The crate's entry point: choose the puzzles and the settings, then print.

use std::fmt;

use latin_core::Printable;
use latin_core::message::Language;

use crate::chapter::Chapter;
use crate::compose::{Matter, compose};
use crate::error::PackError;
use crate::length::Length;
use crate::lesson::LessonPages;
use crate::page::Page;
use crate::paper::Paper;
use crate::pdf::{Document, Font, Fonts, Metadata};
use crate::settings::Settings;
use crate::svg;
use crate::typesetter::Typesetter;
use crate::wording::{Replacement, Wording};

/// Puzzles to print, and how. The pages are the rules, the puzzles, the hints, the answers and the walkthroughs.
///
/// The default is A4 with margins of half an inch, answers at the end, and as many a page as suit each puzzle. With
/// [chapters](Self::chapter) it is a book instead, and with a [lesson](Self::lesson) it is that.
#[derive(Clone)]
#[must_use]
pub struct Pack<'a> {
    matter: Matter<'a>,
    settings: Settings,
    language: Option<&'a dyn Language>,
}

impl<'a> Pack<'a> {
    /// The most pages that a pack can have, since it is put together in memory.
    #[doc(hidden)]
    pub const MOST_PAGES: usize = 25_000;

    /// An empty pack.
    pub fn new() -> Self {
        Self {
            matter: Matter::default(),
            settings: Settings::default(),
            language: None,
        }
    }

    /// Adds puzzles. Call it again to add those of another kind.
    pub fn puzzles<P: Printable + 'a>(mut self, puzzles: impl IntoIterator<Item = &'a P>) -> Self {
        for puzzle in puzzles {
            self.matter.puzzles.push(puzzle);
        }
        self
    }

    /// Adds one puzzle.
    pub fn puzzle(mut self, puzzle: &'a dyn Printable) -> Self {
        self.matter.puzzles.push(puzzle);
        self
    }

    /// Adds a chapter, which makes the pack a book. All its puzzles must then be in chapters.
    ///
    /// A book has title and copyright pages, contents, small running heads, and an even number of pages. Each chapter
    /// opens on a right-hand page, with the rules of any new kind. Puzzles and their keys point to each other. Unless you
    /// say otherwise it is [black](Self::black), and its [gutter](Self::book) grows with its pages as Amazon's KDP asks.
    pub fn chapter(mut self, chapter: Chapter<'a>) -> Self {
        self.matter.chapters.push(chapter);
        self.settings.has_chapters = true;
        self
    }

    /// Prints `lesson`. The pack must then have no puzzles and no chapters.
    pub fn lesson(mut self, lesson: &'a LessonPages) -> Self {
        self.matter.lesson = Some(lesson);
        self
    }

    /// Stands under the title on a book's first page.
    pub fn subtitle(mut self, subtitle: impl Into<String>) -> Self {
        self.settings.imprint.subtitle = subtitle.into();
        self
    }

    /// Stands on a book's first two pages, and in the file's metadata.
    pub fn author(mut self, author: impl Into<String>) -> Self {
        self.settings.imprint.author = author.into();
        self
    }

    /// Stands on a book's second page, with its line breaks.
    pub fn copyright(mut self, notice: impl Into<String>) -> Self {
        self.settings.imprint.copyright = notice.into();
        self
    }

    /// Shares the puzzles out, in their order, among `count` equal sheets for a class.
    ///
    /// Each sheet starts a page, numbers its puzzles from 1, and has a number that its answers share.
    pub fn sheets(mut self, count: usize) -> Self {
        self.settings.sheets = Some(count);
        self
    }

    /// Whether each page of children's grids is followed by the tiles that fill them, to cut out.
    pub fn tiles(mut self, tiles: bool) -> Self {
        self.settings.contents.tiles = tiles;
        self
    }

    /// Whether there is no colour and no grey text. Shading is then a grey of at least 10%.
    pub fn black(mut self, is_black: bool) -> Self {
        self.settings.black = Some(is_black);
        self
    }

    /// Heads every page. A long title shrinks and wraps. The default is the name of the kind of puzzle.
    pub fn title(mut self, title: impl Into<String>) -> Self {
        self.settings.title = Some(title.into());
        self
    }

    /// Stands beside every page number. Give the settings and seed, so that a lost key can be printed again.
    pub fn footer(mut self, footer: impl Into<String>) -> Self {
        self.settings.footer = footer.into();
        self
    }

    /// Sets the size of the pages.
    pub fn paper(mut self, paper: Paper) -> Self {
        self.settings.paper = paper;
        self
    }

    /// Sets all four margins.
    pub fn margin(mut self, margin: Length) -> Self {
        self.settings.margin = margin;
        self
    }

    /// Lays the pages out for binding, with `gutter` added to each inner margin and the page numbers outside.
    ///
    /// No line is then under 0.75 pt, even when saving ink. No pack has text under 7 pt.
    pub fn book(mut self, gutter: Length) -> Self {
        self.settings.gutter = Some(gutter);
        self.settings.style.is_book = true;
        self
    }

    /// Puts 1, 2, 4, 6, 8, 9 or 12 puzzles on a page.
    pub fn per_page(mut self, count: usize) -> Self {
        self.settings.per_page = Some(count);
        self
    }

    /// Puts 1, 2, 4, 6, 8, 9 or 12 answers on a page. Above 8, and in a book, they leave out signs and cages.
    pub fn answers_per_page(mut self, count: usize) -> Self {
        self.settings.answers_per_page = Some(count);
        self
    }

    /// Whether the answers follow the puzzles.
    pub fn answers(mut self, answers: bool) -> Self {
        self.settings.contents.answers = answers;
        self
    }

    /// Whether rules and tips come first. A book has them, where each kind first appears, unless this is false.
    pub fn rules(mut self, rules: bool) -> Self {
        self.settings.contents.rules = Some(rules);
        self
    }

    /// Whether a hint for each puzzle is listed before the answers. It is for the step where a reader gets stuck.
    pub fn hints(mut self, hints: bool) -> Self {
        self.settings.contents.hints = hints;
        self
    }

    /// Whether each puzzle's whole solve comes last, in pictures and words.
    pub fn walkthroughs(mut self, walkthroughs: bool) -> Self {
        self.settings.contents.walkthroughs = walkthroughs;
        self
    }

    /// Whether each page of puzzles has lines for a name and a date.
    pub fn name_and_date(mut self, name_and_date: bool) -> Self {
        self.settings.contents.name_and_date = name_and_date;
        self
    }

    /// Whether the grids are as large as they can be, and no text is under 18 pt.
    pub fn large_print(mut self, is_large: bool) -> Self {
        self.settings.style.is_large = is_large;
        self
    }

    /// Whether the lines of the grids are thinned. Signs keep their weight.
    pub fn ink_saving(mut self, saves_ink: bool) -> Self {
        self.settings.style.saves_ink = saves_ink;
        self
    }

    /// Whether a viewer lists the parts of the pack. Some printers refuse a file that has bookmarks.
    pub fn bookmarks(mut self, has_bookmarks: bool) -> Self {
        self.settings.has_bookmarks = has_bookmarks;
        self
    }

    /// Whether the file carries its title and the name of this library.
    pub fn metadata(mut self, has_metadata: bool) -> Self {
        self.settings.has_metadata = has_metadata;
        self
    }

    /// Replaces Noto Sans, which covers Latin, Greek and Cyrillic. Text is set from left to right, unshaped.
    pub fn fonts(mut self, regular: Font, bold: Font) -> Self {
        self.settings.fonts = Some(Fonts { regular, bold });
        self
    }

    /// Prints the headings, rules, hints and steps in `language`. The title and the footer stay as they are given.
    pub fn language(mut self, language: &'a dyn Language) -> Self {
        self.language = Some(language);
        self
    }

    /// Prints `replacement` wherever the pack would print just `word`, in any letter case.
    ///
    /// The fixed words are `Name`, `Date`, `Puzzles`, `Answers`, `Hints`, `How to play`, `Tips` and `Step by step`.
    /// The name of a kind or of a level, a whole rule and a whole tip can be replaced too. In another language,
    /// `word` may be the English or its translation.
    pub fn word(mut self, word: impl Into<String>, replacement: impl Into<String>) -> Self {
        let (word, text) = (word.into(), replacement.into());
        let key = word.to_lowercase();
        self.settings.words.insert(key, Replacement { word, text });
        self
    }
}

impl Pack<'_> {
    /// Lays out the pages.
    ///
    /// # Errors
    /// The pack is empty, a puzzle does not have one answer, something does not fit, or the font lacks a character.
    pub fn to_pdf(&self) -> Result<Vec<u8>, PackError> {
        let settings = &self.settings;
        let fonts = Fonts::chosen(settings.fonts.as_ref())?;

        let mut document = Document::new(settings.paper, settings.has_bookmarks);
        let mut add_page = |page| document.add(page);
        let title = self.lay_out(&fonts, &mut add_page)?.title;
        let metadata = Metadata {
            title: &title,
            author: &settings.imprint.author,
        };
        document.finish(&fonts, settings.has_metadata.then_some(metadata))
    }

    /// The same pages as SVG documents, for a preview. They name Noto Sans, but embed no font.
    ///
    /// # Errors
    /// As for [`to_pdf`](Self::to_pdf).
    pub fn to_svg(&self) -> Result<Vec<String>, PackError> {
        let settings = &self.settings;
        let fonts = Fonts::chosen(settings.fonts.as_ref())?;

        let mut pages = Vec::new();
        let mut add_page = |page| pages.push(svg::of_page(&page, settings.paper));
        self.lay_out(&fonts, &mut add_page)?;
        Ok(pages)
    }

    /// How many pages there are.
    ///
    /// # Errors
    /// As for [`to_pdf`](Self::to_pdf), since it lays out the pages to find out.
    pub fn page_count(&self) -> Result<usize, PackError> {
        let fonts = Fonts::chosen(self.settings.fonts.as_ref())?;
        let mut count = 0;
        self.lay_out(&fonts, &mut |_| count += 1)?;
        Ok(count)
    }

    /// Those of the caller's [words](Self::word) that the pack never prints, such as misspelt ones.
    ///
    /// # Errors
    /// As for [`to_pdf`](Self::to_pdf), since it lays out the pages to find out.
    pub fn unused_words(&self) -> Result<Vec<String>, PackError> {
        if self.settings.words.is_empty() {
            return Ok(Vec::new());
        }
        let fonts = Fonts::chosen(self.settings.fonts.as_ref())?;
        Ok(self.lay_out(&fonts, &mut drop)?.unused_words)
    }

    pub(crate) fn applied_settings(&self) -> Settings {
        self.settings.applied()
    }

    /// Passes each page to `deliver`.
    pub(crate) fn lay_out(
        &self,
        fonts: &Fonts,
        deliver: &mut dyn FnMut(Page),
    ) -> Result<LaidOut, PackError> {
        let settings = self.applied_settings();
        let wording = Wording::new(self.language, &settings.words);
        let setter = Typesetter {
            fonts,
            style: settings.style,
            wording: &wording,
        };
        let title = compose(&self.matter, &settings, setter, deliver)?;
        Ok(LaidOut {
            title,
            unused_words: wording.unused(),
        })
    }
}

/// What is known of a pack once all its pages have been laid out.
pub(crate) struct LaidOut {
    title: String,
    unused_words: Vec<String>,
}

impl Default for Pack<'_> {
    fn default() -> Self {
        Self::new()
    }
}

impl fmt::Debug for Pack<'_> {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.debug_struct("Pack")
            .field("title", &self.settings.title)
            .field("puzzles", &self.matter.puzzles.len())
            .field("chapters", &self.matter.chapters)
            .field("paper", &self.settings.paper)
            .field("contents", &self.settings.contents)
            .field("style", &self.settings.style)
            .finish_non_exhaustive()
    }
}
