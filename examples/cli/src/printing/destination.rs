//! Where a PDF and its puzzles are saved.

use std::fmt::Display;
use std::path::{Path, PathBuf};

use clap::Args;

use crate::failure::Failure;
use crate::save::{check_folder, check_not_input, is_same_file, save};
use crate::terminal::tell;

#[derive(Args, Debug)]
pub(crate) struct Destination {
    /// The PDF to write, or - for standard output
    #[arg(short, long, value_name = "FILE")]
    output: PathBuf,

    /// Also save the puzzles as text, for --from or --exclude
    #[arg(long, value_name = "FILE")]
    save: Option<PathBuf>,
}

impl Destination {
    /// Fails now if saving would fail or would replace one of the `inputs`, so that no long wait is wasted.
    pub(crate) fn check(&self, inputs: &[PathBuf]) -> Result<(), Failure> {
        for path in [&self.output].into_iter().chain(&self.save) {
            check_folder(path)?;
            for input in inputs {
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

    pub(crate) fn save(&self, pdf: &[u8], puzzles: &impl Display) -> Result<(), Failure> {
        if let Some(path) = &self.save {
            save(path, puzzles.to_string().as_bytes())?;
        }
        save(&self.output, pdf)
    }
}

fn has_other_extension(path: &Path) -> bool {
    path.extension()
        .is_some_and(|extension| !extension.eq_ignore_ascii_case("pdf"))
}
