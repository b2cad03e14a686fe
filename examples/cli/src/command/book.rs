//! `latin book`.

use std::ops::RangeInclusive;
use std::path::PathBuf;

use clap::Args;
use latin_puzzles::pack::{BookError, BookPlan};
use latin_puzzles::render_pdf::{Length, Paper};

use crate::failure::Failure;
use crate::flags::{BudgetFlag, LanguageFlag, checked_text};
use crate::printing::{self, BookFile, Destination, ParallelHooks, print_failure};
use crate::seed;
use crate::terminal::tell;

/// The pages that Amazon's KDP binds as a paperback in black ink on white paper.
const KDP_PAGES: RangeInclusive<usize> = 24..=828;

#[derive(Args, Debug)]
pub(crate) struct BookCommand {
    /// The book's title, pages and chapters. Its keys are named as the flags of pack
    #[arg(value_name = "FILE.toml")]
    file: PathBuf,

    #[command(flatten)]
    destination: Destination,

    /// Leave out the puzzles of these files too, such as earlier volumes
    #[arg(long, value_name = "FILE", num_args = 1..)]
    exclude: Vec<PathBuf>,

    /// In place of the file's subtitle, such as "Volume 2"
    #[arg(long, value_name = "TEXT")]
    subtitle: Option<String>,

    /// In place of the file's seed [default: a fresh one, which is reported]
    #[arg(long, value_name = "N")]
    seed: Option<u64>,

    /// In place of the file's paper: a4, a5, letter, or a size such as 8.5x11in
    #[arg(long, value_parser = checked_text::<Paper>)]
    paper: Option<String>,

    /// In place of the file's margin, such as 0.4in
    #[arg(long, value_name = "LENGTH", value_parser = checked_text::<Length>)]
    margin: Option<String>,

    /// An edition with larger cells and no text under 18 points, and as many grids on a page as suit that
    #[arg(long)]
    large_print: bool,

    #[command(flatten)]
    language: LanguageFlag,

    #[command(flatten)]
    budget: BudgetFlag,
}

impl BookCommand {
    pub(super) fn run(self) -> Result<(), Failure> {
        let file = BookFile::read(&self.file, &self.exclude, |plan| self.apply_to(plan))?;
        self.destination.check(&file.inputs)?;
        let (plan, fonts) = (&file.plan, file.fonts.as_ref());

        let wanted = plan.new_puzzle_count().map_err(Failure::usage)?;
        let seed = match wanted {
            0 => 0,
            _ => seed::given_or_fresh(self.seed.or(file.seed))?,
        };
        let book = plan.make_with_hooks(seed, &mut ParallelHooks::new(wanted));
        let book = book.map_err(making_failure)?;

        let pdf = book.to_pdf(fonts).map_err(print_failure)?;
        printing::warn_of_unused_words(&book.unused_words(fonts).map_err(print_failure)?);
        let pages = book.page_count(fonts).map_err(print_failure)?;
        self.destination.save(&pdf, &book)?;
        tell_length(pages);
        Ok(())
    }

    fn apply_to(&self, plan: &mut BookPlan) {
        plan.budget = self.budget.for_generating();
        if self.large_print && !plan.pages.large_print {
            // The file's numbers were chosen for smaller print.
            plan.pages.large_print = true;
            (plan.pages.per_page, plan.pages.answers_per_page) = (None, None);
            for chapter in &mut plan.chapters {
                (chapter.per_page, chapter.answers_per_page) = (None, None);
            }
        }
        if let Some(subtitle) = &self.subtitle {
            plan.subtitle = Some(subtitle.clone());
        }
        if let Some(paper) = &self.paper {
            plan.pages.paper = Some(paper.clone());
        }
        if let Some(margin) = &self.margin {
            plan.pages.margin = Some(margin.clone());
        }
        if let Some(catalogue) = self.language.catalogue() {
            plan.pages.language = Some(catalogue.clone());
        }
    }
}

fn making_failure(error: BookError) -> Failure {
    match error {
        BookError::Shortfall { chapter, cause, .. } => {
            let failure = Failure::shortfall(cause.made, cause.wanted, &cause.cause);
            Failure::Work(format!("chapter {}: {failure}", chapter + 1))
        }
        other => Failure::usage(other),
    }
}

/// A cover's spine depends on the number of pages.
fn tell_length(pages: usize) {
    if KDP_PAGES.contains(&pages) {
        tell(format_args!("note: the book has {pages} pages"));
    } else {
        let (least, most) = KDP_PAGES.into_inner();
        tell(format_args!(
            "note: the book has {pages} pages, and Amazon's KDP binds {least} to {most}"
        ));
    }
}
