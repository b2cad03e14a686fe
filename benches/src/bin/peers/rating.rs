//! The Explainer's rating, beside skfr.

use std::path::Path;
use std::process::Command;
use std::{env, fs, process};

use latin_benches::{Outcome, read_rated};
use latin_sudoku::Sudoku;

use crate::program::{self, one_to_a_line};
use crate::race::{race, rate, rate_over};

pub(crate) fn compare(corpus: &Path, skfr: &Path) -> Outcome<()> {
    let rated = read_rated(corpus)?;
    let skfr = fs::canonicalize(skfr)?;
    let folder = env::temp_dir().join(format!("latin-peers-{}", process::id()));
    fs::create_dir(&folder)?;

    for (name, band, stride) in [
        ("up to 4.5", 0.0..=4.5, 1),
        ("from 5.0 to 8.9", 5.0..=8.9, 4),
    ] {
        let in_band = rated.iter().filter(|it| band.contains(&it.rating));
        let puzzles: Vec<Sudoku> = in_band
            .step_by(stride)
            .map(|it| it.puzzle.clone())
            .collect();
        let ours = || rate_over(&puzzles, |puzzle| puzzle.explainer_rating().is_ok());
        let theirs = || rate_with(&skfr, &folder, &puzzles);
        race(&format!("Explainer rating {name}"), ours, "skfr", theirs)?;
    }
    Ok(fs::remove_dir_all(folder)?)
}

/// skfr reads `NAME.txt` from its working folder, and writes a line for each puzzle to `NAME_rat.txt`.
fn rate_with(skfr: &Path, folder: &Path, puzzles: &[Sudoku]) -> Outcome<f64> {
    fs::write(folder.join("list.txt"), one_to_a_line(puzzles))?;
    let mut command = Command::new(skfr);
    command
        .arg("--input=list")
        .env("OMP_NUM_THREADS", "1")
        .current_dir(folder);
    let (_, seconds) = program::run(&mut command, "")?;
    let ratings = fs::read_to_string(folder.join("list_rat.txt"))?;
    rate(puzzles.len(), ratings.lines().count(), seconds)
}
