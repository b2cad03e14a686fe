//! The median and the 99th percentile of the time to make one puzzle.

use latin_benches::{LEVELS, Outcome, percentile, print_head, timed};
use latin_core::{Generate, Level};
use latin_sudoku::{Cell, CellSet, Variant};

/// A pattern of 29 givens.
const HEART: &str =
    "..x...x...x.x.x.x.x...x...xx.xx.xx.xx..x.x..x.x..x..x...xx.xx.....x.x.......x....";

fn milliseconds(generator: &impl Generate, count: u64) -> Outcome<String> {
    let mut times = Vec::new();
    for index in 0..count {
        let (made, seconds) = timed(|| generator.seeded(1).get(index));
        made?;
        times.push(1000.0 * seconds);
    }
    Ok(format!(
        "{:.2} / {:.2}",
        percentile(&mut times, 50),
        percentile(&mut times, 99)
    ))
}

fn print_row(name: &str, cell: impl Fn(Level) -> Outcome<String>) -> Outcome<()> {
    print!("| {name} |");
    for level in LEVELS {
        print!(" {} |", cell(level)?);
    }
    println!();
    Ok(())
}

fn main() -> Outcome<()> {
    print_head(&[
        "Median / 99th percentile, ms",
        "Easy",
        "Medium",
        "Hard",
        "Expert",
    ]);
    for (size, count) in [(6, 500), (9, 1000), (16, 200)] {
        print_row(&format!("Sudoku {size}x{size}"), |level| {
            let generator = latin_sudoku::Generator::builder(size, level).build()?;
            milliseconds(&generator, count)
        })?;
    }
    for (size, count) in [(5, 1000), (7, 1000), (9, 200)] {
        print_row(&format!("Futoshiki {size}x{size}"), |level| {
            let generator = latin_futoshiki::Generator::builder(size, level).build()?;
            milliseconds(&generator, count)
        })?;
    }
    for variant in [
        Variant::Killer,
        Variant::Jigsaw,
        Variant::Diagonal,
        Variant::Windoku,
    ] {
        print_row(&format!("9x9 `{variant}`"), |level| {
            let builder = latin_sudoku::Generator::builder(9, level);
            milliseconds(&builder.build_variant([variant])?, 200)
        })?;
    }
    let in_heart = Cell::all(9).zip(HEART.chars()).filter(|&(_, it)| it == 'x');
    let heart: CellSet = in_heart.map(|(cell, _)| cell).collect();
    print_row("9x9 with 22 givens", |level| {
        milliseconds(
            &latin_sudoku::Generator::builder(9, level)
                .clues(22)
                .build()?,
            100,
        )
    })?;
    print_row("9x9 on a heart of 29", |level| {
        milliseconds(
            &latin_sudoku::Generator::builder(9, level)
                .pattern(heart)
                .build()?,
            100,
        )
    })?;
    print_head(&["Expert Futoshiki for a pen", "Median / 99th percentile, ms"]);
    for (size, count) in [(5, 500), (7, 200), (9, 100)] {
        let generator = latin_futoshiki::Generator::builder(size, Level::Expert)
            .pen()
            .build()?;
        println!("| {size}x{size} | {} |", milliseconds(&generator, count)?);
    }
    Ok(())
}
