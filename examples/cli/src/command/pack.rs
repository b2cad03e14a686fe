//! `latin pack`.

use std::path::{Path, PathBuf};

use clap::Args;
use latin_puzzles::Kind;
use latin_puzzles::pack::{PackPlan, PrintError, Selection, SelectionError};
use latin_puzzles::render_pdf::PackError;

use super::stream;
use crate::failure::{Failure, tell};
use crate::flags::Packing;
use crate::input::Input;
use crate::progress;
use crate::save::{check_apart, check_folder, is_same_file, save};

const FOR_NEW_PUZZLES: [&str; 11] = [
    "level",
    "size",
    "count",
    "start",
    "symmetry",
    "technique",
    "scale",
    "max_trial",
    "pen",
    "theme",
    "budget",
];

#[derive(Args, Debug)]
pub(crate) struct Pack {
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
    packing: Packing,
}

impl Pack {
    pub(super) fn run(self) -> Result<(), Failure> {
        self.check_paths()?;
        let plan = self.packing.plan(self.kind.unwrap_or(Kind::Futoshiki));
        let selection = if self.from.is_empty() {
            self.make(&plan)?
        } else {
            let mut own = self.read()?;
            if plan.by_effort {
                own.sort_by_effort();
            }
            own
        };

        let fonts = self.packing.paging.fonts().map_err(Failure::Usage)?;
        let pdf = plan
            .pages
            .to_pdf(&selection, fonts.as_ref())
            .map_err(|fault| match fault {
                PrintError::Pack(PackError::Puzzle { .. } | PackError::Write(_)) => {
                    Failure::work(fault)
                }
                _ => Failure::usage(fault),
            })?;
        if let Some(path) = &self.save {
            save(path, selection.to_string().as_bytes())?;
        }
        save(&self.output, &pdf)
    }

    fn check_paths(&self) -> Result<(), Failure> {
        for path in [&self.output].into_iter().chain(&self.save) {
            check_folder(path)?;
            for input in &self.from {
                check_apart(path, input)?;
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

    fn make(&self, plan: &PackPlan) -> Result<Selection, Failure> {
        let making = &self.packing.making;
        let maker = plan.maker().map_err(Failure::usage)?;
        let maker = maker.with_budget(&making.limit.for_generating());
        let seed = stream::seed(making.seed)?;
        let bar = progress::bar(Some(maker.count() as u64));
        let selection = maker.make_with(
            seed,
            |generator, indices| stream::puzzles(generator, seed, indices),
            |done| bar.set_position(done as u64),
        );
        selection.map_err(|short| Failure::shortfall(short.made, short.wanted, &short.cause))
    }

    /// The user's puzzles without repeats. One bad puzzle stops the pack, after all of them are reported.
    fn read(&self) -> Result<Selection, Failure> {
        let mut selection = Selection::new();
        let mut has_failed = false;
        for item in Input::new(self.from.clone(), self.kind.or(self.read_as)) {
            let record = match &item.record {
                Ok(record) => record,
                Err(fault) => {
                    tell(format_args!("error: {}", item.locate(fault)));
                    has_failed = true;
                    continue;
                }
            };
            if let Some(note) = record.note() {
                tell(format_args!("note: {}", item.locate(note)));
            }
            match selection.add(record) {
                Ok(true) => {}
                Ok(false) => {
                    tell(format_args!(
                        "note: {}",
                        item.locate("this repeats a puzzle, and is left out")
                    ));
                }
                Err(fault @ SelectionError::Full) => return Err(Failure::work(fault)),
                Err(fault) => {
                    tell(format_args!("error: {}", item.locate(fault)));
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

fn has_other_extension(path: &Path) -> bool {
    path.extension()
        .is_some_and(|extension| !extension.eq_ignore_ascii_case("pdf"))
}
