//! A new kind of puzzle with no change to any crate: generated, explained, graded and printed to `diagonal.pdf`.

use std::error::Error;

use latin_core::draw::{Figure, Printable};
use latin_core::extend::{Carver, Meter};
use latin_core::rand_core::Rng;
use latin_core::{
    Budget, Cell, Clues, Generate, Generated, Grid, Halt, HouseKind, Layout, Level, Puzzle, Solver,
};
use latin_render_pdf::Pack;
use latin_sudoku::Sudoku;

struct Diagonal(Clues);

impl Puzzle for Diagonal {
    fn solver(&self) -> Solver<'_> {
        Solver::new(&self.0, Sudoku::scale())
    }
}

impl Printable for Diagonal {
    fn name(&self) -> String {
        "Diagonal Sudoku".into()
    }

    fn figure(&self, entries: Option<&Grid>) -> Figure {
        Figure::of_grid(&self.0, entries, 0.0)
    }

    fn key(&self) -> Result<Figure, Box<dyn Error + Send + Sync>> {
        Ok(self.figure(Some(&self.solve()?)))
    }
}

struct Generator {
    layout: Layout,
    carver: Carver,
    budget: Budget,
}

impl Generate for Generator {
    type Puzzle = Diagonal;

    fn budget(&self) -> &Budget {
        &self.budget
    }

    fn attempt(
        &self,
        rng: &mut dyn Rng,
        meter: &mut Meter,
    ) -> Result<Option<Generated<Diagonal>>, Halt> {
        // The settings go into the random numbers, so that one seed gives other answers at another level.
        let rng = &mut self.carver.salted(rng);
        let answer = self.layout.random_grid(rng, meter)?;
        let Ok(full) = Clues::new(self.layout.clone(), answer) else {
            return Ok(None);
        };
        let carved = self.carver.carve(&full, rng, meter)?;
        Ok(carved.map(|made| made.map(Diagonal)))
    }
}

fn main() -> Result<(), Box<dyn Error>> {
    let falling = (0..9).map(|row| Cell::new(row, row));
    let rising = (0..9).map(|row| Cell::new(row, 8 - row));
    let layout = Layout::builder(9)
        .boxes(3, 3)
        .house(HouseKind::Diagonal, falling)
        .house(HouseKind::Diagonal, rising)
        .build()?;
    let carver = Carver::for_level(Sudoku::scale(), Level::Hard)?.setting("diagonal");
    let generator = Generator {
        layout,
        carver,
        budget: Budget::for_generating(),
    };
    let puzzles: Vec<_> = generator.seeded(1).take(4).collect::<Result<_, _>>()?;

    let first = puzzles[0].puzzle();
    for step in first.walkthrough()?.steps() {
        println!("{step}");
    }
    println!("That one is {}.", first.grade()?.level());

    let pack = Pack::new().title("Diagonal Sudoku").puzzles(&puzzles);
    std::fs::write("diagonal.pdf", pack.to_pdf()?)?;
    Ok(())
}
