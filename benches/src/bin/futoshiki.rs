//! The clues and rounds of generated Futoshiki, and the intercalates of three ways to draw a Latin square.

use latin_benches::{LEVELS, Outcome, mean, print_head};
use latin_core::{Budget, Cell, Grade, Grid, Layout};
use latin_futoshiki::{Futoshiki, Generator};
use rand::SeedableRng;
use rand::rngs::Xoshiro256PlusPlus;
use rayon::prelude::*;

const PUZZLES: u64 = 500;
const SQUARES: usize = 20_000;

fn main() -> Outcome<()> {
    print_clues()?;
    print_intercalates()
}

fn print_clues() -> Outcome<()> {
    print_head(&[
        "Numbers / signs / rounds",
        "Easy",
        "Medium",
        "Hard",
        "Expert",
    ]);
    for size in Futoshiki::sizes() {
        print!("| {size}x{size} |");
        for level in LEVELS {
            let generator = Generator::builder(size, level).build()?;
            let batch: Vec<_> = (0..PUZZLES)
                .into_par_iter()
                .map(|index| generator.seeded(1).get(index))
                .collect::<Result<_, _>>()?;

            let mean_of =
                |count: fn(&Grade) -> usize| mean(batch.iter().map(|it| count(it.grade()) as f64));
            let numbers = mean_of(Grade::givens);
            let signs = mean_of(Grade::relations);
            let rounds = mean_of(|grade| grade.rounds().unwrap_or(0));
            print!(" {numbers:.1} / {signs:.1} / {rounds:.0} |");
        }
        println!();
    }
    Ok(())
}

fn print_intercalates() -> Outcome<()> {
    print_head(&["Mean intercalates", "Shifted", "Backtracked", "Uniform"]);
    let mut rng = Xoshiro256PlusPlus::seed_from_u64(1);
    let mut meter = Budget::unlimited().meter();
    for size in Futoshiki::sizes() {
        let layout = Layout::builder(size).build()?;
        let mut backtracked = Vec::new();
        let mut uniform = Vec::new();
        for _ in 0..SQUARES {
            backtracked.push(intercalates(&layout.random_grid(&mut rng, &mut meter)?));
            uniform.push(intercalates(&Grid::random_latin_square(size, &mut rng)?));
        }
        println!(
            "| {size}x{size} | {} | {:.2} | {:.2} |",
            intercalates(&shifted_square(size)?),
            mean(backtracked),
            mean(uniform)
        );
    }
    Ok(())
}

/// The square in which each row is the one above it, moved along by a cell.
fn shifted_square(size: usize) -> Outcome<Grid> {
    let number = |cell: Cell| ((cell.row() + cell.column()) % size + 1) as u8;
    let numbers: Vec<u8> = Cell::all(size).map(number).collect();
    Ok(Grid::from_numbers(&numbers)?)
}

/// The rectangles whose corners hold two values crosswise.
fn intercalates(square: &Grid) -> f64 {
    let pairs = || (0..square.size()).flat_map(|high| (0..high).map(move |low| (low, high)));
    let at = |row, column| square.get(Cell::new(row, column));
    let mut count = 0.0;
    for (top, bottom) in pairs() {
        for (left, right) in pairs() {
            if at(top, left) == at(bottom, right) && at(top, right) == at(bottom, left) {
                count += 1.0;
            }
        }
    }
    count
}
