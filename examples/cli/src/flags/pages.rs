//! The flags that shape a pack's pages.

use std::str::FromStr;

use clap::Args;
use latin_puzzles::pack::Pages;
use latin_puzzles::render_pdf::{Length, Paper};

use super::fonts::FontFlags;
use super::language::LanguageFlag;

#[derive(Args, Debug)]
#[command(next_help_heading = "Pages")]
#[expect(clippy::struct_excessive_bools, reason = "each is a flag")]
pub(crate) struct PageFlags {
    /// The heading of each page
    #[arg(long, value_name = "TEXT")]
    title: Option<String>,

    /// a4, a5, letter, or a size such as 6x9in or 148x210mm
    #[arg(long, default_value = "a4", value_parser = checked_text::<Paper>)]
    paper: String,

    /// Puzzles on a page: 1, 2, 4, 6, 8, 9 or 12 [default: what suits the kind]
    #[arg(long, value_name = "N")]
    per_page: Option<usize>,

    /// Answers on a page: 1, 2, 4, 6, 8, 9 or 12 [default: what suits the kind]
    #[arg(long, value_name = "N", conflicts_with = "no_answers")]
    answers_per_page: Option<usize>,

    /// Leave out the answers
    #[arg(long)]
    no_answers: bool,

    /// Add a hint for each puzzle, at the step where a reader gets stuck, before the answers
    #[arg(long)]
    hints: bool,

    /// End with each whole solve, in pictures and words
    #[arg(long)]
    walkthroughs: bool,

    /// Start with a page of rules and tips
    #[arg(long, num_args = 0..=1, require_equals = true, default_missing_value = "true", value_name = "BOOL")]
    rules: Option<bool>,

    /// Add lines for a name and a date
    #[arg(long, num_args = 0..=1, require_equals = true, default_missing_value = "true", value_name = "BOOL")]
    name_date: Option<bool>,

    /// Larger cells, and no text under 18 points
    #[arg(long, num_args = 0..=1, require_equals = true, default_missing_value = "true", value_name = "BOOL")]
    large_print: Option<bool>,

    /// Thinner outlines
    #[arg(long, num_args = 0..=1, require_equals = true, default_missing_value = "true", value_name = "BOOL")]
    ink_saving: Option<bool>,

    /// No colour, and no grey text
    #[arg(long)]
    black: bool,

    /// The foot of each page [default: the settings, the seed and the version]
    #[arg(long, value_name = "TEXT", conflicts_with = "no_footer")]
    footer: Option<String>,

    /// Leave out the footer, but for the page's number
    #[arg(long)]
    no_footer: bool,

    /// A class set: this many different sheets of equal difficulty, with --count puzzles on each
    #[arg(long, value_name = "N")]
    sheets: Option<usize>,

    /// For kids: follow each page with the tiles that fill it, to cut out
    #[arg(long)]
    tiles: bool,

    /// The margin, such as 15mm [default: 0.5in]
    #[arg(long, value_name = "LENGTH", value_parser = checked_text::<Length>)]
    margin: Option<String>,

    /// Lay out for binding: mirrored margins, and the line weights and text sizes that printers require
    #[arg(long)]
    book: bool,

    /// What a book adds to its inner margin; implies --book [default: 0.25in]
    #[arg(long, value_name = "LENGTH", value_parser = checked_text::<Length>)]
    gutter: Option<String>,

    /// Leave out the bookmarks
    #[arg(long)]
    no_bookmarks: bool,

    /// Leave out the document's title and producer
    #[arg(long)]
    no_metadata: bool,

    #[command(flatten)]
    pub(crate) fonts: FontFlags,

    #[command(flatten)]
    language: LanguageFlag,

    /// Replace a word, as in Answers=Solutions: Name, Date, Puzzles, Answers, Hints, How to play, Tips, Step by step,
    /// or the name of a kind or level. Can be repeated
    #[arg(long, value_name = "WORD=TEXT", value_parser = read_replacement)]
    word: Vec<(String, String)>,
}

fn read_replacement(text: &str) -> Result<(String, String), &'static str> {
    let (word, replacement) = text
        .split_once('=')
        .ok_or("give both words, as in Answers=Solutions")?;
    Ok((word.into(), replacement.into()))
}

/// Checks that `text` is a `T`, so that a typing error is reported before any puzzle is made.
pub(crate) fn checked_text<T: FromStr>(text: &str) -> Result<String, T::Err> {
    text.parse::<T>()?;
    Ok(text.into())
}

impl PageFlags {
    /// Writes the flags into `pages`. What a preset can set stays as it is, unless its flag was given.
    pub(super) fn apply_to(&self, pages: &mut Pages) {
        pages.per_page = self.per_page.or(pages.per_page);
        pages.rules = self.rules.unwrap_or(pages.rules);
        pages.name_date = self.name_date.unwrap_or(pages.name_date);
        pages.large_print = self.large_print.unwrap_or(pages.large_print);
        pages.ink_saving = self.ink_saving.unwrap_or(pages.ink_saving);

        pages.title.clone_from(&self.title);
        pages.paper = Some(self.paper.clone());
        pages.margin.clone_from(&self.margin);
        pages.answers_per_page = self.answers_per_page;
        pages.no_answers = self.no_answers;
        pages.hints = self.hints;
        pages.walkthroughs = self.walkthroughs;
        pages.black = self.black;
        pages.footer.clone_from(&self.footer);
        pages.no_footer = self.no_footer;
        pages.sheets = self.sheets;
        pages.tiles = self.tiles;
        pages.book = self.book;
        pages.gutter.clone_from(&self.gutter);
        pages.no_bookmarks = self.no_bookmarks;
        pages.no_metadata = self.no_metadata;
        pages.language = self.language.catalogue().cloned();
        pages.word = self.word.iter().cloned().collect();
    }
}
