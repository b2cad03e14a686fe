//! The flags that shape a pack's pages.

use std::fs;
use std::path::{Path, PathBuf};

use clap::Args;
use latin_render_pdf::{Font, Length, Pack, Paper};

use crate::shared::Preset;

/// Larger than any font, and small enough that a wrong file is refused at once.
const LARGEST_FONT: u64 = 256 << 20;

#[derive(Args, Debug)]
#[command(next_help_heading = "Pages")]
#[expect(clippy::struct_excessive_bools, reason = "each is a flag")]
pub(super) struct Paging {
    /// The heading of each page
    #[arg(long, value_name = "TEXT")]
    title: Option<String>,

    /// a4, a5, letter, or a size such as 6x9in or 148x210mm
    #[arg(long, default_value = "a4")]
    paper: Paper,

    /// Puzzles on a page: 1, 2, 4, 6 or 8 [default: what suits the kind]
    #[arg(long, value_name = "N")]
    per_page: Option<usize>,

    /// Answers on a page: 1, 2, 4, 6 or 8 [default: what suits the kind]
    #[arg(long, value_name = "N", conflicts_with = "no_answers")]
    answers_per_page: Option<usize>,

    /// Leave out the answers
    #[arg(long)]
    no_answers: bool,

    /// Add a first hint for each puzzle, before the answers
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

    /// The margin, such as 15mm [default: 0.5in]
    #[arg(long, value_name = "LENGTH")]
    margin: Option<Length>,

    /// Lay out for binding: mirrored margins, and the line weights and text sizes that printers require
    #[arg(long)]
    book: bool,

    /// What a book adds to its inner margin; implies --book [default: 0.25in]
    #[arg(long, value_name = "LENGTH")]
    gutter: Option<Length>,

    /// Leave out the bookmarks
    #[arg(long)]
    no_bookmarks: bool,

    /// Leave out the document's title and producer
    #[arg(long)]
    no_metadata: bool,

    /// A TrueType or OpenType file to set the text in
    #[arg(long, value_name = "FILE")]
    font: Option<PathBuf>,

    /// Another for headings and givens [default: the same]
    #[arg(long, value_name = "FILE", requires = "font")]
    bold_font: Option<PathBuf>,

    /// Replace a word, as in Answers=Solutions: Name, Date, Puzzles, Answers, Hints, How to play, Tips, Step by step,
    /// or the name of a kind or level. Can be repeated
    #[arg(long, value_name = "WORD=TEXT", value_parser = replacement)]
    word: Vec<(String, String)>,
}

fn replacement(text: &str) -> Result<(String, String), &'static str> {
    let (word, replacement) = text
        .split_once('=')
        .ok_or("give both words, as in Answers=Solutions")?;
    Ok((word.into(), replacement.into()))
}

impl Paging {
    /// Whether the pages are full sheets in ordinary print, with the number of grids left open.
    pub(super) fn is_usual(&self) -> bool {
        [Paper::A4, Paper::LETTER].contains(&self.paper)
            && self.per_page.or(self.answers_per_page).is_none()
            && self.large_print != Some(true)
    }

    /// A pack with no puzzles yet. The flags override `preset`.
    pub(super) fn pack<'a>(&self, preset: Option<Preset>) -> Result<Pack<'a>, String> {
        let is_on =
            |flag: Option<bool>, of: fn(Preset) -> bool| flag.unwrap_or(preset.is_some_and(of));
        let mut pack = Pack::new()
            .paper(self.paper)
            .answers(!self.no_answers)
            .hints(self.hints)
            .walkthroughs(self.walkthroughs)
            .rules(is_on(self.rules, |preset| preset.rules))
            .name_and_date(is_on(self.name_date, |preset| preset.name_and_date))
            .large_print(is_on(self.large_print, |preset| preset.large_print))
            .ink_saving(is_on(self.ink_saving, |preset| preset.ink_saving))
            .bookmarks(!self.no_bookmarks)
            .metadata(!self.no_metadata);
        pack = self.title.iter().fold(pack, Pack::title);
        pack = self
            .per_page
            .or(preset.map(|preset| preset.per_page))
            .into_iter()
            .fold(pack, Pack::per_page);
        pack = self
            .answers_per_page
            .into_iter()
            .fold(pack, Pack::answers_per_page);
        pack = self.margin.into_iter().fold(pack, Pack::margin);
        pack = self
            .gutter
            .or(self.book.then(|| Length::inches(0.25)))
            .into_iter()
            .fold(pack, Pack::book);
        pack = self.word.iter().fold(pack, |pack, (word, replacement)| {
            pack.word(word, replacement)
        });
        match &self.font {
            Some(regular) => Ok(pack.fonts(
                font(regular)?,
                font(self.bold_font.as_ref().unwrap_or(regular))?,
            )),
            None => Ok(pack),
        }
    }
}

fn font(path: &Path) -> Result<Font, String> {
    let fault = |cause: &dyn std::fmt::Display| format!("{}: {cause}", path.display());
    let facts = fs::metadata(path).map_err(|cause| fault(&cause))?;
    if !facts.is_file() || facts.len() > LARGEST_FONT {
        return Err(fault(&"this is no font file"));
    }
    Font::new(&fs::read(path).map_err(|cause| fault(&cause))?).map_err(|cause| fault(&cause))
}
