//! `latin pack`.

use std::path::{Path, PathBuf};

use clap::Args;
use indicatif::ProgressBar;
use latin_puzzles::pack::{PackHooks, PackPlan, PrintError, Selection, SelectionError};
use latin_puzzles::render_pdf::PackError;
use latin_puzzles::{AnyGenerator, Kind};

use crate::failure::Failure;
use crate::flags::PlanFlags;
use crate::input::Input;
use crate::progress;
use crate::save::{check_folder, check_not_input, is_same_file, save};
use crate::seed::{self, NewPuzzle};
use crate::terminal::tell;

/// The flags that make no sense with `--from`, by the names of their fields.
const FOR_NEW_PUZZLES: [&str; 14] = [
    "variant",
    "level",
    "size",
    "count",
    "start",
    "symmetry",
    "technique",
    "clues",
    "pattern",
    "scale",
    "max_trial",
    "pen",
    "theme",
    "budget",
];

#[derive(Args, Debug)]
pub(crate) struct PackCommand {
    /// sudoku, futoshiki or kids
    #[arg(required_unless_present_any = ["from", "preset", "read_as"])]
    kind: Option<Kind>,

    /// The PDF to write, or - for standard output
    #[arg(short, long, value_name = "FILE")]
    output: PathBuf,

    /// Print these puzzles instead of new ones
    #[arg(long, value_name = "INPUT", num_args = 1.., conflicts_with_all = FOR_NEW_PUZZLES)]
    from: Vec<PathBuf>,

    /// With --from: read every puzzle as this kind
    #[arg(
        long = "kind",
        value_name = "KIND",
        requires = "from",
        conflicts_with = "kind"
    )]
    read_as: Option<Kind>,

    /// Also save the puzzles as text, for --from
    #[arg(long, value_name = "FILE")]
    save: Option<PathBuf>,

    #[command(flatten)]
    plan: PlanFlags,
}

impl PackCommand {
    pub(super) fn run(self) -> Result<(), Failure> {
        self.check_paths()?;
        let fonts = self.plan.pages.fonts().map_err(Failure::Usage)?;

        // With no kind there is either a preset, which is always of Futoshiki, or `--from`, which needs none.
        let kind = self.kind.or(self.read_as).unwrap_or(Kind::Futoshiki);
        let plan = self.plan.for_kind(kind);
        let selection = if self.from.is_empty() {
            self.generate(&plan)?
        } else {
            let mut own = self.read_own()?;
            if plan.by_effort {
                own.sort_by_effort();
            }
            own
        };

        let pdf = plan
            .pages
            .to_pdf(&selection, fonts.as_ref())
            .map_err(print_failure)?;
        let unused_words = plan.pages.unused_words(&selection, fonts.as_ref());
        for word in unused_words.map_err(print_failure)? {
            tell(format_args!(
                "warning: this pack never prints {word:?}, so --word did not replace it"
            ));
        }
        if let Some(path) = &self.save {
            save(path, selection.to_string().as_bytes())?;
        }
        save(&self.output, &pdf)
    }

    fn check_paths(&self) -> Result<(), Failure> {
        for path in [&self.output].into_iter().chain(&self.save) {
            check_folder(path)?;
            for input in &self.from {
                check_not_input(path, input)?;
            }
        }

        if let Some(saved) = &self.save
            && is_same_file(saved, &self.output)
        {
            return Err(Failure::usage("--save and --output name the same file"));
        }
        if has_other_extension(&self.output) {
            tell(format_args!(
                "note: {} will hold a PDF, whatever its name says",
                self.output.display()
            ));
        }
        Ok(())
    }

    fn generate(&self, plan: &PackPlan) -> Result<Selection, Failure> {
        let flags = &self.plan.request;
        let maker = plan.maker().map_err(Failure::usage)?;
        let maker = maker.with_budget(flags.budget.for_generating());
        let seed = seed::given_or_fresh(flags.seed)?;

        let mut hooks = ParallelHooks {
            bar: progress::bar(Some(maker.count() as u64)),
        };
        maker
            .make_with_hooks(seed, &mut hooks)
            .map_err(|shortfall| {
                Failure::shortfall(shortfall.made, shortfall.wanted, &shortfall.cause)
            })
    }

    /// The user's puzzles without repeats. One bad puzzle stops the pack, after all of them are reported.
    fn read_own(&self) -> Result<Selection, Failure> {
        let mut selection = Selection::new();
        let mut repeat = "this repeats a puzzle, and is left out";
        if self.plan.request.skip_equivalents {
            selection = selection.skip_equivalents();
            repeat = "this is equivalent to an earlier puzzle, and is left out";
        }
        let mut has_failed = false;
        for item in Input::new(self.from.clone(), self.kind.or(self.read_as)) {
            let record = match &item.record {
                Ok(record) => record,
                Err(error) => {
                    tell(format_args!("error: {}", item.locate(error)));
                    has_failed = true;
                    continue;
                }
            };
            if let Some(note) = record.note() {
                tell(format_args!("note: {}", item.locate(note)));
            }

            match selection.add(record) {
                Ok(true) => {}
                Ok(false) => tell(format_args!("note: {}", item.locate(repeat))),
                Err(error @ SelectionError::Full) => return Err(Failure::work(error)),
                Err(error) => {
                    tell(format_args!("error: {}", item.locate(error)));
                    has_failed = true;
                }
            }
        }

        if has_failed {
            return Err(Failure::work(
                "nothing was printed; mend or remove the bad puzzles",
            ));
        }
        Ok(selection)
    }
}

/// Makes a pack's puzzles on all threads, and moves the progress bar.
struct ParallelHooks {
    bar: ProgressBar,
}

impl PackHooks for ParallelHooks {
    fn progress(&mut self, made: usize, _wanted: usize) {
        self.bar.set_position(made as u64);
    }

    fn stream(
        &mut self,
        generator: AnyGenerator,
        seed: u64,
        start: u64,
    ) -> Box<dyn Iterator<Item = NewPuzzle>> {
        Box::new(seed::puzzles(generator, seed, start..=u64::MAX))
    }
}

/// Every error in printing is the call's fault, but for a bad puzzle or a failure to write.
fn print_failure(error: PrintError) -> Failure {
    match error {
        PrintError::Pack(PackError::Puzzle { .. } | PackError::Write(_)) => Failure::work(error),
        _ => Failure::usage(error),
    }
}

fn has_other_extension(path: &Path) -> bool {
    path.extension()
        .is_some_and(|extension| !extension.eq_ignore_ascii_case("pdf"))
}
