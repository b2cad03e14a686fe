//! `latin pack`.

use std::collections::HashSet;
use std::path::{Path, PathBuf};

use clap::Args;
use latin_core::{Generated, Printable, Puzzle};
use latin_render_pdf::PackError;

use super::stream;
use crate::failure::{Failure, tell};
use crate::flags::{MOST_PUZZLES, Packing, VERSION};
use crate::input::Input;
use crate::progress;
use crate::save::{check_apart, check_folder, save};
use crate::shared::{AnyPuzzle, Kind};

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
    pub(super) fn run(mut self) -> Result<(), Failure> {
        for path in [&self.output].into_iter().chain(&self.save) {
            check_folder(path)?;
            self.from
                .iter()
                .try_for_each(|input| check_apart(path, input))?;
        }
        if self.save.as_ref() == Some(&self.output) {
            return Err(Failure::usage("--save and --output name the same file"));
        }
        if has_other_extension(&self.output) {
            tell(format_args!(
                "note: {} will hold a PDF, whatever its name says",
                self.output.display()
            ));
        }
        if !self.from.is_empty() {
            let mut puzzles = self.read()?;
            self.packing.sort(&mut puzzles, |puzzle| puzzle);
            return self.print(&puzzles, |puzzle| puzzle, VERSION);
        }
        let seed = self.packing.making.seed;
        let plan = self.packing.plan(self.kind.unwrap_or(Kind::Futoshiki))?;
        let (seed, bar) = (stream::seed(seed)?, progress::bar(Some(plan.count as u64)));
        let (puzzles, footer) = plan.make(
            seed,
            |making, generator| Box::new(stream::puzzles(making, generator, seed, usize::MAX)),
            |made| bar.set_position(made as u64),
        )?;
        bar.finish_and_clear();
        self.print(&puzzles, Generated::puzzle, &footer)
    }

    /// The user's puzzles without repeats. One bad puzzle stops the pack, after all of them are reported.
    fn read(&self) -> Result<Vec<AnyPuzzle>, Failure> {
        let (mut puzzles, mut seen, mut faults) = (Vec::new(), HashSet::new(), 0);
        for item in Input::new(self.from.clone(), self.kind.or(self.read_as)) {
            let proper = item
                .record
                .as_ref()
                .map_err(ToString::to_string)
                .and_then(|record| {
                    record
                        .note()
                        .iter()
                        .for_each(|note| tell(format_args!("note: {}", item.locate(note))));
                    record
                        .puzzle()
                        .solve()
                        .map(|_| record.puzzle())
                        .map_err(|fault| fault.to_string())
                });
            match proper {
                Ok(puzzle) if seen.insert(puzzle.to_string()) => puzzles.push(puzzle.clone()),
                Ok(_) => {
                    tell(format_args!(
                        "note: {}",
                        item.locate("this repeats a puzzle, and is left out")
                    ));
                }
                Err(fault) => {
                    tell(format_args!("error: {}", item.locate(fault)));
                    faults += 1;
                }
            }
            if puzzles.len() > MOST_PUZZLES {
                return Err(Failure::Work(format!(
                    "a pack can hold {MOST_PUZZLES} puzzles; split the input"
                )));
            }
        }
        if faults > 0 {
            Err(Failure::work(
                "nothing was printed; mend or remove the bad puzzles",
            ))
        } else {
            Ok(puzzles)
        }
    }

    fn print<P: Printable>(
        &self,
        items: &[P],
        puzzle: fn(&P) -> &AnyPuzzle,
        footer: &str,
    ) -> Result<(), Failure> {
        let pdf = self
            .packing
            .lay_out(items, puzzle, footer)?
            .to_pdf()
            .map_err(|fault| match fault {
                PackError::Puzzle { .. } | PackError::Write(_) => Failure::work(fault),
                _ => Failure::usage(fault),
            })?;
        if let Some(path) = &self.save {
            save(
                path,
                AnyPuzzle::list(items.iter().map(puzzle), footer).as_bytes(),
            )?;
        }
        save(&self.output, &pdf)
    }
}

fn has_other_extension(path: &Path) -> bool {
    path.extension()
        .is_some_and(|extension| !extension.eq_ignore_ascii_case("pdf"))
}
