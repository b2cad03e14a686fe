//! What the benchmarks and studies share: puzzle lists, disguises for them, and timing.

use std::error::Error;
use std::fs;
use std::path::Path;
use std::time::Instant;

use latin_sudoku::{Cell, Grid, Sudoku, Value};
use rand::rngs::Xoshiro256PlusPlus;
use rand::seq::SliceRandom;
use rand::{RngExt, SeedableRng};

/// Any failure of a study.
pub type Outcome<T> = Result<T, Box<dyn Error>>;

/// Each puzzle of the file `name` in `corpus`, with the rest of its line.
///
/// # Errors
/// The file can't be read, or a line does not start with a Sudoku.
pub fn read_list(corpus: &Path, name: &str) -> Outcome<Vec<(Sudoku, String)>> {
    let path = corpus.join(name);
    let text = fs::read_to_string(&path).map_err(|fault| format!("{}: {fault}", path.display()))?;
    let lines = text
        .lines()
        .filter(|line| !line.is_empty() && !line.starts_with('#'));
    lines
        .map(|line| line.split_once(' ').unwrap_or((line, "")))
        .map(|(puzzle, rest)| Ok((puzzle.parse()?, rest.into())))
        .collect()
}

/// The puzzles of `explainer.txt` with their ratings.
///
/// # Errors
/// As for [`read_list`], or a rating is no number.
pub fn read_rated(corpus: &Path) -> Outcome<Vec<(Sudoku, f64)>> {
    read_list(corpus, "explainer.txt")?
        .into_iter()
        .map(|(puzzle, rating)| Ok((puzzle, rating.parse()?)))
        .collect()
}

/// `count` 9x9 puzzles from the file `name`, each relabelled and permuted at random.
///
/// # Errors
/// As for [`read_list`].
pub fn read_disguised(corpus: &Path, name: &str, count: usize) -> Outcome<Vec<Sudoku>> {
    let (mut list, mut rng) = (
        read_list(corpus, name)?,
        Xoshiro256PlusPlus::seed_from_u64(1),
    );
    list.shuffle(&mut rng);
    list.iter()
        .cycle()
        .take(count)
        .map(|(puzzle, _)| disguise(puzzle, &mut rng))
        .collect()
}

fn disguise(puzzle: &Sudoku, rng: &mut Xoshiro256PlusPlus) -> Outcome<Sudoku> {
    let mut shuffled_lines = || {
        let mut bands = [[0, 1, 2], [3, 4, 5], [6, 7, 8]];
        bands.shuffle(rng);
        bands.iter_mut().for_each(|band| band.shuffle(rng));
        bands.concat()
    };
    let (rows, columns, mut values) = (shuffled_lines(), shuffled_lines(), shuffled_lines());
    values.shuffle(rng);
    let (is_transposed, mut grid) = (rng.random(), Grid::new(9)?);
    for given in puzzle.givens().filled() {
        let (row, column) = (rows[given.cell().row()], columns[given.cell().column()]);
        let cell = if is_transposed {
            Cell::new(column, row)
        } else {
            Cell::new(row, column)
        };
        grid.set(cell, Value::new(values[given.value().index()] + 1))?;
    }
    Ok(Sudoku::from_givens(grid)?)
}

/// What `work` gives, and the seconds that it takes.
pub fn timed<T>(work: impl FnOnce() -> T) -> (T, f64) {
    let start = Instant::now();
    let result = std::hint::black_box(work());
    (result, start.elapsed().as_secs_f64())
}

/// The value that `percent` of `values` are under.
pub fn percentile(values: &mut [f64], percent: usize) -> f64 {
    values.sort_unstable_by(f64::total_cmp);
    values
        .get(values.len() * percent / 100)
        .copied()
        .unwrap_or(f64::NAN)
}

/// The mean of `values`.
pub fn mean(values: impl IntoIterator<Item = f64>) -> f64 {
    let (count, sum) = values
        .into_iter()
        .fold((0.0, 0.0), |(count, sum), value| (count + 1.0, sum + value));
    sum / count
}

/// Prints the head of a Markdown table.
pub fn print_head(columns: &[&str]) {
    println!(
        "\n| {} |\n|{}",
        columns.join(" | "),
        "---|".repeat(columns.len())
    );
}
