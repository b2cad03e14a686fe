//! The Explainer's rating, beside skfr.

use std::path::Path;
use std::process::Command;
use std::{env, fs, process};

use latin_benches::{Outcome, read_rated, timed};

use crate::program;
use crate::race::{race, rate};

pub(crate) fn compare(corpus: &Path, skfr: &Path) -> Outcome<()> {
    let (rated, skfr) = (read_rated(corpus)?, fs::canonicalize(skfr)?);
    let folder = env::temp_dir().join(format!("latin-peers-{}", process::id()));
    fs::create_dir(&folder)?;
    for (name, band, stride) in [
        ("up to 4.5", 0.0..=4.5, 1),
        ("from 5.0 to 8.9", 5.0..=8.9, 4),
    ] {
        let in_band = rated
            .iter()
            .filter(|(_, rating)| band.contains(rating))
            .step_by(stride);
        let puzzles: Vec<_> = in_band.map(|(puzzle, _)| puzzle).collect();
        fs::write(
            folder.join("list.txt"),
            puzzles
                .iter()
                .map(|it| format!("{it}\n"))
                .collect::<Vec<_>>()
                .concat(),
        )?;
        let ours = || {
            rate(
                puzzles.len(),
                timed(|| {
                    puzzles
                        .iter()
                        .filter(|it| it.explainer_rating().is_ok())
                        .count()
                }),
            )
        };
        let theirs = || {
            let mut command = Command::new(&skfr);
            command
                .arg("--input=list")
                .env("OMP_NUM_THREADS", "1")
                .current_dir(&folder);
            let (_, seconds) = program::run(&mut command, "")?;
            rate(
                puzzles.len(),
                (
                    fs::read_to_string(folder.join("list_rat.txt"))?
                        .lines()
                        .count(),
                    seconds,
                ),
            )
        };
        race(&format!("Explainer rating {name}"), ours, "skfr", theirs)?;
    }
    Ok(fs::remove_dir_all(folder)?)
}
