//! What the benchmarks and studies share: puzzle lists, disguises for them, and timing.

use std::error::Error;
use std::fs;
use std::path::Path;
use std::time::Instant;

use latin_sudoku::{Cell, Grid, Level, Sudoku, Value};
use rand::rngs::Xoshiro256PlusPlus;
use rand::seq::SliceRandom;
use rand::{RngExt, SeedableRng};

/// Any failure of a study.
pub type Outcome<T> = Result<T, Box<dyn Error>>;

/// The levels that can be generated, from the easiest up.
pub const LEVELS: [Level; 4] = [Level::Easy, Level::Medium, Level::Hard, Level::Expert];

/// A line of a list of puzzles.
#[derive(Debug)]
pub struct Listed {
    /// The first word.
    pub puzzle: Sudoku,
    /// The rest of the line.
    pub remark: String,
}

/// A puzzle with the rating that a list gives it.
#[derive(Debug)]
pub struct Rated {
    /// The puzzle.
    pub puzzle: Sudoku,
    /// On the scale of Sudoku Explainer.
    pub rating: f64,
}

/// The puzzles of the file `name` in `corpus`.
///
/// # Errors
/// The file can't be read, or a line does not start with a Sudoku.
pub fn read_list(corpus: &Path, name: &str) -> Outcome<Vec<Listed>> {
    let path = corpus.join(name);
    let text = fs::read_to_string(&path).map_err(|fault| format!("{}: {fault}", path.display()))?;
    let mut list = Vec::new();
    for line in text.lines() {
        if line.is_empty() || line.starts_with('#') {
            continue;
        }
        let (puzzle, remark) = line.split_once(' ').unwrap_or((line, ""));
        list.push(Listed {
            puzzle: puzzle.parse()?,
            remark: remark.into(),
        });
    }
    Ok(list)
}

/// The puzzles of `explainer.txt` with their ratings.
///
/// # Errors
/// As for [`read_list`], or a rating is no number.
pub fn read_rated(corpus: &Path) -> Outcome<Vec<Rated>> {
    let mut rated = Vec::new();
    for Listed { puzzle, remark } in read_list(corpus, "explainer.txt")? {
        let rating = remark.parse()?;
        rated.push(Rated { puzzle, rating });
    }
    Ok(rated)
}

/// `count` 9x9 puzzles from the file `name`, each relabelled and permuted at random, so that no solver gains from the
/// order of a list's cells.
///
/// # Errors
/// As for [`read_list`].
pub fn read_disguised(corpus: &Path, name: &str, count: usize) -> Outcome<Vec<Sudoku>> {
    let mut rng = Xoshiro256PlusPlus::seed_from_u64(1);
    let mut list = read_list(corpus, name)?;
    list.shuffle(&mut rng);
    list.iter()
        .cycle()
        .take(count)
        .map(|listed| disguise(&listed.puzzle, &mut rng))
        .collect()
}

fn disguise(puzzle: &Sudoku, rng: &mut Xoshiro256PlusPlus) -> Outcome<Sudoku> {
    let rows = shuffled_lines(rng);
    let columns = shuffled_lines(rng);
    let mut values = shuffled_lines(rng);
    values.shuffle(rng);
    let is_transposed = rng.random();

    let mut grid = Grid::new(9)?;
    for given in puzzle.givens().filled() {
        let row = rows[given.cell().row()];
        let column = columns[given.cell().column()];
        let cell = if is_transposed {
            Cell::new(column, row)
        } else {
            Cell::new(row, column)
        };
        grid.set(cell, Value::new(values[given.value().index()] + 1))?;
    }
    Ok(Sudoku::from_givens(grid)?)
}

/// An order of the nine rows or columns that keeps each band together.
fn shuffled_lines(rng: &mut Xoshiro256PlusPlus) -> Vec<usize> {
    let mut bands = [[0, 1, 2], [3, 4, 5], [6, 7, 8]];
    bands.shuffle(rng);
    for band in &mut bands {
        band.shuffle(rng);
    }
    bands.concat()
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
    let values: Vec<f64> = values.into_iter().collect();
    values.iter().sum::<f64>() / values.len() as f64
}

/// Prints the head of a Markdown table.
pub fn print_head(columns: &[&str]) {
    println!(
        "\n| {} |\n|{}",
        columns.join(" | "),
        "---|".repeat(columns.len())
    );
}
