//! Times Latin beside its peers, on one core and in one run, and prints the ratios as Markdown.

mod commands;
mod generation;
mod killers;
mod program;
mod race;
mod rating;
#[cfg(feature = "sudoku-crate")]
mod sudoku_crate;

use std::path::PathBuf;

use clap::{Parser, ValueEnum};
use latin_benches::{Outcome, print_head};

#[derive(Clone, Copy, PartialEq, Eq, ValueEnum)]
enum Part {
    Commands,
    Grading,
    Sudoku,
    Variants,
    Killers,
    Futoshiki,
    Rating,
}

/// Times Latin beside qqwing, sgt-solo and sgt-unequal from the PATH, and beside the peers that are named
#[derive(Parser)]
struct Call {
    /// The folder of easy.txt, 17clue.txt, top1465.txt, hardest.txt, moderate.txt, killer-hardest.txt and
    /// explainer.txt
    corpus: PathBuf,

    #[command(flatten)]
    programs: commands::Programs,

    /// A program around the Interactive Sudoku Solver. It reads Killers in Latin's one-line form, prints each one's
    /// number of solutions up to 2, and last the seconds that it spent solving
    #[arg(long)]
    iss: Option<PathBuf>,

    /// The skfr program
    #[arg(long)]
    skfr: Option<PathBuf>,

    /// Run only these parts
    #[arg(long, value_delimiter = ',')]
    only: Vec<Part>,
}

fn main() -> Outcome<()> {
    #[cfg(feature = "sudoku-crate")]
    if let Ok(verb) = std::env::var(sudoku_crate::VERB) {
        return sudoku_crate::run_as_program(&verb);
    }

    let call = Call::parse();
    print_head(&["Work", "Latin, a second", "Peer", "Peer, a second", "Ratio"]);
    for part in Part::value_variants() {
        if !call.only.is_empty() && !call.only.contains(part) {
            continue;
        }
        match part {
            Part::Commands => call.programs.compare(&call.corpus)?,
            #[cfg(feature = "sudoku-crate")]
            Part::Grading => sudoku_crate::compare_grading(&call.corpus)?,
            #[cfg(not(feature = "sudoku-crate"))]
            Part::Grading => eprintln!("Grading is left out: it needs --features sudoku-crate."),
            Part::Sudoku => generation::compare_sudoku()?,
            Part::Variants => generation::compare_variants()?,
            Part::Killers => match &call.iss {
                Some(iss) => killers::compare(&call.corpus, iss)?,
                None => eprintln!("The hardest Killers are left out: they need --iss."),
            },
            Part::Futoshiki => generation::compare_futoshiki()?,
            Part::Rating => match &call.skfr {
                Some(skfr) => rating::compare(&call.corpus, skfr)?,
                None => eprintln!("Rating is left out: it needs --skfr."),
            },
        }
    }
    Ok(())
}
