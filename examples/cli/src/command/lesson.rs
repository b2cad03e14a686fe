//! `latin lesson`.

use std::path::PathBuf;

use clap::{Args, value_parser};
use latin_puzzles::pack::{Exclusions, Lesson, LessonError, PackPlan, Pages, Selection};
use latin_puzzles::render_pdf::{Length, Paper};
use latin_puzzles::{Kind, Variant};

use crate::failure::Failure;
use crate::flags::{BudgetFlag, FontFlags, LanguageFlag, checked_text};
use crate::printing::{self, Destination, OwnPuzzles, print_failure};

/// How many puzzles are made for each position, so that those with a single instance of the technique can be chosen.
const MADE_FOR_EACH_USED: usize = 3;

#[derive(Args, Debug)]
#[expect(clippy::struct_excessive_bools, reason = "each is a flag")]
pub(crate) struct LessonCommand {
    /// sudoku or futoshiki [default: the first that has the technique]
    kind: Option<Kind>,

    /// The technique to teach, as `latin techniques` lists it
    #[arg(long, value_name = "ID")]
    technique: String,

    #[command(flatten)]
    destination: Destination,

    /// How many exercises follow the worked position
    #[arg(long, value_name = "N", default_value_t = 4, value_parser = value_parser!(u16).range(1..=1000))]
    count: u16,

    /// Take the positions from these puzzles instead of new ones
    #[arg(long, value_name = "INPUT", num_args = 1.., conflicts_with_all = ["variant", "size", "seed", "budget"])]
    from: Vec<PathBuf>,

    /// For sudoku: its variants, as for pack [default: the one that brings the technique, if any]
    #[arg(long, value_delimiter = ',')]
    variant: Vec<Variant>,

    /// The number of rows [default: 9 for sudoku, 5 for futoshiki]
    #[arg(long, value_name = "N")]
    size: Option<usize>,

    /// The same seed and settings give the same lesson [default: a fresh one, which is reported]
    #[arg(long, value_name = "N")]
    seed: Option<u64>,

    #[command(flatten)]
    budget: BudgetFlag,

    /// The heading of each page [default: the technique's name]
    #[arg(long, value_name = "TEXT", help_heading = "Pages")]
    title: Option<String>,

    /// a3, a4, a5, letter, or a size such as 6x9in
    #[arg(long, default_value = "a4", value_parser = checked_text::<Paper>, help_heading = "Pages")]
    paper: String,

    /// The margin, such as 15mm [default: 0.5in]
    #[arg(long, value_name = "LENGTH", value_parser = checked_text::<Length>, help_heading = "Pages")]
    margin: Option<String>,

    /// Exercises on a page [default: 2, if their pencil marks fit]
    #[arg(long, value_name = "N", help_heading = "Pages")]
    per_page: Option<usize>,

    /// Leave out the answers
    #[arg(long, help_heading = "Pages")]
    no_answers: bool,

    /// Add lines for a name and a date
    #[arg(long, help_heading = "Pages")]
    name_date: bool,

    /// Larger cells, and no text under 18 points. With pencil marks, a 9x9 then needs --paper a3
    #[arg(long, help_heading = "Pages")]
    large_print: bool,

    /// No colour, and no grey text
    #[arg(long, help_heading = "Pages")]
    black: bool,

    /// The foot of each page
    #[arg(long, value_name = "TEXT", help_heading = "Pages")]
    footer: Option<String>,

    #[command(flatten, next_help_heading = "Pages")]
    fonts: FontFlags,

    #[command(flatten)]
    language: LanguageFlag,
}

impl LessonCommand {
    pub(super) fn run(self) -> Result<(), Failure> {
        self.destination.check(&self.from)?;
        let fonts = self.fonts.read()?;
        let puzzles = if self.from.is_empty() {
            self.generate()?
        } else {
            self.read_own()?
        };

        let lesson = match Lesson::new(&self.technique, &puzzles, self.count.into()) {
            Ok(lesson) => lesson,
            Err(error @ LessonError::Technique(_)) => return Err(Failure::usage(error)),
            Err(error) => return Err(Failure::work(error)),
        };
        let pdf = lesson.to_pdf(&self.pages(), fonts.as_ref());
        self.destination
            .save(&pdf.map_err(print_failure)?, lesson.puzzles())
    }

    fn generate(&self) -> Result<Selection, Failure> {
        let kinds = Kind::all().filter(|&kind| self.kind.is_none_or(|asked| asked == kind));
        let listed = kinds
            .flat_map(Kind::techniques)
            .find(|it| it.id == self.technique);

        // If no kind has the technique, the request says so and lists those that there are.
        let kind = self.kind.or(listed.as_ref().map(|it| it.kind));
        let mut plan = PackPlan::new(kind.unwrap_or(Kind::Sudoku));
        plan.request.variant.clone_from(&self.variant);
        if self.variant.is_empty()
            && let Some(variant) = listed.and_then(|it| it.variant)
        {
            plan.request.variant.push(variant);
        }
        plan.request.size = self.size;
        plan.request.technique = Some(self.technique.clone());
        plan.count = Some(MADE_FOR_EACH_USED * (usize::from(self.count) + 1));

        let maker = plan.maker().map_err(Failure::usage)?;
        printing::make_pack(&maker.with_budget(self.budget.for_generating()), self.seed)
    }

    fn read_own(&self) -> Result<Selection, Failure> {
        let own = OwnPuzzles {
            files: &self.from,
            kind: self.kind,
            skips_equivalents: false,
            exclusions: &Exclusions::new(),
        };
        own.read()
    }

    fn pages(&self) -> Pages {
        let mut pages = Pages::default();
        pages.title.clone_from(&self.title);
        pages.paper = Some(self.paper.clone());
        pages.margin.clone_from(&self.margin);
        pages.per_page = self.per_page;
        pages.no_answers = self.no_answers;
        pages.name_date = self.name_date;
        pages.large_print = self.large_print;
        pages.black = self.black;
        pages.footer.clone_from(&self.footer);
        pages.language = self.language.catalogue().cloned();
        pages
    }
}
