//! Making puzzles.

use std::process::Command;

use latin_benches::{Outcome, timed};
use latin_core::Level::{Easy, Expert, Hard, Medium};
use latin_core::{Generate, Level, Puzzle};
use latin_sudoku::Variant;

use crate::program;
use crate::race::{race, rate};

/// About how long each side works in one round.
const SECONDS: f64 = 1.0;

pub(crate) fn compare_sudoku() -> Outcome<()> {
    for (level, theirs) in [
        (Easy, "easy"),
        (Medium, "intermediate"),
        (Hard, "intermediate"),
        (Expert, "intermediate"),
    ] {
        let generator = latin_sudoku::Generator::builder(9, level).build()?;
        let peer = || peer_rate("qqwing", &["--difficulty", theirs, "--one-line"], 100);
        race(
            &format!("Generating 9x9 {level:#}"),
            || our_rate(&generator, level),
            &format!("qqwing {theirs}"),
            peer,
        )?;
    }
    let solo = [
        ("Basic", "db", 100),
        ("Intermediate", "di", 40),
        ("Advanced", "da", 12),
        ("Extreme", "de", 8),
    ];
    for (level, (name, code, count)) in [Easy, Medium, Hard, Expert].into_iter().zip(solo) {
        let generator = latin_sudoku::Generator::builder(16, level).build()?;
        let peer = || peer_rate("sgt-solo", &[&format!("4x4{code}#1")], count);
        race(
            &format!("Generating 16x16 {level:#}"),
            || our_rate(&generator, level),
            &format!("Solo {name}"),
            peer,
        )?;
    }
    Ok(())
}

pub(crate) fn compare_variants() -> Outcome<()> {
    for (variant, level, settings, count) in [
        (Variant::Killer, Medium, "3x3kdb", 150),
        (Variant::Killer, Hard, "3x3kdi", 60),
        (Variant::Jigsaw, Medium, "9jdi", 60),
        (Variant::Diagonal, Medium, "3x3xdi", 200),
    ] {
        let generator = latin_sudoku::Generator::builder(9, level).build_variant([variant])?;
        let peer = || peer_rate("sgt-solo", &[&format!("{settings}#1")], count);
        race(
            &format!("Generating {level:#} `{variant}`"),
            || our_rate(&generator, level),
            &format!("Solo `{settings}`"),
            peer,
        )?;
    }
    Ok(())
}

pub(crate) fn compare_futoshiki() -> Outcome<()> {
    let unequal = [
        (Medium, "Easy", "de", [5000, 800, 150]),
        (Hard, "Tricky", "dk", [500, 200, 30]),
        (Expert, "Extreme", "dx", [500, 100, 25]),
    ];
    for (level, name, code, counts) in unequal {
        for (size, count) in [5, 7, 9].into_iter().zip(counts) {
            let generator = latin_futoshiki::Generator::builder(size, level).build()?;
            let peer = || peer_rate("sgt-unequal", &[&format!("{size}{code}#1")], count);
            let work = format!("Futoshiki {size}x{size} {level:#}");
            race(
                &work,
                || our_rate(&generator, level),
                &format!("Unequal {name}"),
                peer,
            )?;
        }
    }
    Ok(())
}

fn our_rate(generator: &impl Generate<Puzzle: Puzzle>, level: Level) -> Outcome<f64> {
    let mut stream = generator.seeded(1);
    let mut made = Vec::new();
    let mut seconds = 0.0;
    while seconds < SECONDS {
        let (batch, taken) = timed(|| stream.by_ref().take(10).collect::<Result<Vec<_>, _>>());
        made.extend(batch?);
        seconds += taken;
    }
    let is_right = |puzzle: &dyn Puzzle| {
        let grade = puzzle.solver().levels_only().grade();
        grade.is_ok_and(|grade| grade.level() == level)
    };
    let right = made.iter().filter(|it| is_right(it.puzzle())).count();
    rate(made.len(), right, seconds)
}

fn peer_rate(name: &str, settings: &[&str], count: usize) -> Outcome<f64> {
    let mut command = Command::new(name);
    command
        .args(["--generate", &count.to_string()])
        .args(settings);
    let (output, seconds) = program::run(&mut command, "")?;
    rate(count, output.lines().count(), seconds)
}
