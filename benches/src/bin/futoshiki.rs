//! The clues and rounds of generated Futoshiki, and the intercalates of three ways to draw a Latin square.

use latin_benches::{Outcome, mean, print_head};
use latin_core::{Budget, Cell, Grade, Grid, Layout, Level};
use latin_futoshiki::{Futoshiki, Generator};
use rand::SeedableRng;
use rand::rngs::Xoshiro256PlusPlus;
use rayon::prelude::*;

const PUZZLES: u64 = 500;
const SQUARES: usize = 20_000;

fn main() -> Outcome<()> {
    print_head(&[
        "Numbers / signs / rounds",
        "Easy",
        "Medium",
        "Hard",
        "Expert",
    ]);
    for size in Futoshiki::sizes() {
        print!("| {size}x{size} |");
        for level in [Level::Easy, Level::Medium, Level::Hard, Level::Expert] {
            let generator = Generator::builder(size, level).build()?;
            let made = (0..PUZZLES)
                .into_par_iter()
                .map(|index| generator.seeded(1).get(index));
            let made: Vec<_> = made.collect::<Result<_, _>>()?;
            let counts: [fn(&Grade) -> usize; 3] = [Grade::givens, Grade::relations, |it| {
                it.rounds().unwrap_or(0)
            }];
            let [numbers, signs, rounds] =
                counts.map(|count| mean(made.iter().map(|it| count(it.grade()) as f64)));
            print!(" {numbers:.1} / {signs:.1} / {rounds:.0} |");
        }
        println!();
    }

    print_head(&["Mean intercalates", "Shifted", "Backtracked", "Uniform"]);
    let (mut rng, mut meter) = (
        Xoshiro256PlusPlus::seed_from_u64(1),
        Budget::unlimited().meter(),
    );
    for size in Futoshiki::sizes() {
        let shifted: Vec<u8> = Cell::all(size)
            .map(|cell| ((cell.row() + cell.column()) % size + 1) as u8)
            .collect();
        let (layout, mut backtracked, mut uniform) =
            (Layout::builder(size).build()?, Vec::new(), Vec::new());
        for _ in 0..SQUARES {
            backtracked.push(intercalates(&layout.random_grid(&mut rng, &mut meter)?));
            uniform.push(intercalates(&Grid::random_latin_square(size, &mut rng)?));
        }
        let shifted = intercalates(&Grid::from_numbers(&shifted)?);
        println!(
            "| {size}x{size} | {shifted} | {:.2} | {:.2} |",
            mean(backtracked),
            mean(uniform)
        );
    }
    Ok(())
}

/// The rectangles whose corners hold two values crosswise.
fn intercalates(square: &Grid) -> f64 {
    let pairs = || (0..square.size()).flat_map(|high| (0..high).map(move |low| (low, high)));
    let at = |row, column| square.get(Cell::new(row, column));
    let rectangles = pairs().flat_map(|rows| pairs().map(move |columns| (rows, columns)));
    let is_crosswise = |&((top, bottom), (left, right)): &_| {
        at(top, left) == at(bottom, right) && at(top, right) == at(bottom, left)
    };
    rectangles.filter(is_crosswise).count() as f64
}
