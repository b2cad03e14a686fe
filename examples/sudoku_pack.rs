//! Prints six hard Sudoku with their answers to `sudoku.pdf`.

use latin_render_pdf::{Pack, Paper};
use latin_sudoku::{Generator, Level, Symmetry};

fn main() -> Result<(), Box<dyn std::error::Error>> {
    let generator = Generator::builder(9, Level::Hard)
        .symmetry(Symmetry::Rotational)
        .build()?;
    let puzzles = generator.seeded(42).distinct().batch(6)?;

    let pack = Pack::new()
        .title("Friday club")
        .paper(Paper::A4)
        .per_page(2)
        .footer("Hard, seed 42");
    std::fs::write("sudoku.pdf", pack.puzzles(&puzzles).to_pdf()?)?;
    Ok(())
}
