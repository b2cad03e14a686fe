//! Whole programs on a file of puzzles, with their reading and writing.

use std::fs::{self, File};
use std::path::{Path, PathBuf};
use std::process::{Command, Stdio};

use clap::Args;
use latin_benches::{Outcome, read_disguised, timed};
use tempfile::TempDir;

use crate::program::{self, one_to_a_line};
use crate::race::{race, rate};

#[derive(Args)]
pub(crate) struct Programs {
    /// The latin command
    #[arg(long, default_value = "target/release/latin")]
    latin: PathBuf,

    /// A program around tdoku. It reads puzzles, and prints each with its number of solutions up to 2
    #[arg(long)]
    tdoku: Option<PathBuf>,

    /// The Schoku program
    #[arg(long)]
    schoku: Option<PathBuf>,
}

/// A file of puzzles, in a folder that is removed with it.
struct List {
    folder: TempDir,
    count: usize,
}

impl Programs {
    pub(crate) fn compare(&self, corpus: &Path) -> Outcome<()> {
        for (name, count) in [
            ("easy", 400_000),
            ("17clue", 300_000),
            ("top1465", 50_000),
            ("hardest", 10_000),
        ] {
            let list = List::new(corpus, name, count)?;
            let (unique, _) = program::run(&mut self.latin("check", &list), "")?;
            rate(count, unique.matches("unique").count(), 1.0)?;

            let work = format!("`latin check`, `{name}`");
            let ours = || list.rate_of(&mut self.latin("check", &list));
            #[cfg(feature = "sudoku-crate")]
            race(&work, ours, "`sudoku` crate", || {
                list.rate_of(&mut crate::sudoku_crate::program("check")?)
            })?;
            if let Some(schoku) = &self.schoku {
                let answers = list.folder.path().join("answers");
                race(&work, ours, "Schoku", || {
                    list.rate_of(
                        Command::new(schoku)
                            .args(["-t1", "-rm"])
                            .arg(list.path())
                            .arg(&answers),
                    )
                })?;
            }
            if let Some(tdoku) = &self.tdoku {
                race(&work, ours, "tdoku", || {
                    list.rate_of(&mut Command::new(tdoku))
                })?;
            }
        }

        #[cfg(feature = "sudoku-crate")]
        {
            let list = List::new(corpus, "moderate", 40_000)?;
            race(
                "`latin grade`, `moderate`",
                || list.rate_of(&mut self.latin("grade", &list)),
                "`sudoku` crate",
                || list.rate_of(&mut crate::sudoku_crate::program("grade")?),
            )?;
        }
        Ok(())
    }

    fn latin(&self, verb: &str, list: &List) -> Command {
        let mut command = Command::new(&self.latin);
        command
            .args([verb, "--threads=1", "--format=line"])
            .arg(list.path());
        command
    }
}

impl List {
    fn new(corpus: &Path, name: &str, count: usize) -> Outcome<Self> {
        let puzzles = read_disguised(corpus, &format!("{name}.txt"), count)?;
        let list = Self {
            folder: TempDir::new()?,
            count,
        };
        fs::write(list.path(), one_to_a_line(&puzzles))?;
        Ok(list)
    }

    fn path(&self) -> PathBuf {
        self.folder.path().join("puzzles")
    }

    /// The puzzles a second of `command`, which also gets the list as its standard input.
    fn rate_of(&self, command: &mut Command) -> Outcome<f64> {
        command
            .stdin(File::open(self.path())?)
            .stdout(Stdio::null());
        let (status, seconds) = timed(|| command.status());
        if !status?.success() {
            return Err(format!("{} failed", command.get_program().display()).into());
        }
        Ok(self.count as f64 / seconds)
    }
}
