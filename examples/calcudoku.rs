//! A new kind of puzzle with no change to any crate: generated, explained, graded and printed to `calcudoku.pdf`.
//!
//! A Calcudoku is a Latin square that is divided into cages. Each has a clue such as `12×`: its values make 12 when they
//! are multiplied. A value may repeat in a cage, though never in a row or a column.

use std::error::Error;
use std::ops::ControlFlow;
use std::sync::{Arc, LazyLock};

use latin_core::draw::{Figure, Printable};
use latin_core::extend::{Carver, Constraint, Finder, Meter, Sink, View};
use latin_core::rand_core::Rng;
use latin_core::{
    Budget, Candidate, Cell, CellSet, Clues, Generate, Generated, Grid, Halt, Layout, Level, Part,
    Puzzle, Scale, Solver, Technique, Value,
};
use latin_render_pdf::Pack;
use rand::RngExt;
use rand::seq::IteratorRandom;

const SIZE: usize = 6;

/// What `values` make under the operation `sign`. A difference or a quotient takes two, and starts with the larger.
fn result(sign: char, values: &[usize]) -> Option<usize> {
    match (sign, values) {
        ('+', _) => Some(values.iter().sum()),
        ('×', _) => Some(values.iter().product()),
        ('-', &[a, b]) => Some(a.abs_diff(b)),
        ('÷', &[a, b]) if a.max(b) % a.min(b) == 0 => Some(a.max(b) / a.min(b)),
        _ => None,
    }
}

/// The rule. It is all that search, trials and the proof checker need.
#[derive(Debug)]
struct Cage {
    cells: CellSet,
    sign: char,
    target: usize,
}

impl Constraint for Cage {
    fn cells(&self) -> CellSet {
        self.cells
    }

    fn label(&self) -> String {
        match self.cells.len() {
            1 => self.target.to_string(),
            _ => format!("{}{}", self.target, self.sign),
        }
    }

    fn allows(&self, entries: &[Option<Value>]) -> bool {
        let values: Vec<usize> = entries.iter().flatten().map(|value| value.get()).collect();
        values.len() < entries.len() || result(self.sign, &values) == Some(self.target)
    }
}

latin_core::messages! {
    no_filling(cells, clue) = "step-cage-arithmetic": "Only some candidates of {cells} can meet the clue {clue}.";
}

/// The technique: a candidate goes if no way of filling its cage has it.
struct CageArithmetic;

impl Finder for CageArithmetic {
    fn find(&self, view: &View<'_>, sink: &mut Sink<'_, '_>) -> ControlFlow<()> {
        for cage in view.constraints() {
            let mut fillings = fillings(cage.cells(), view);
            sink.spend(fillings.len())?;
            fillings.retain(|filling| {
                let entries: Vec<_> = filling.iter().map(|it| Some(it.value())).collect();
                cage.allows(&entries)
            });

            let is_unused = |it: &Candidate| !fillings.iter().any(|filling| filling.contains(it));
            let all = cage.cells().iter().flat_map(|cell| candidates(cell, view));
            sink.remove(all.filter(is_unused), |reason| {
                for cell in cage.cells() {
                    reason.because(cell);
                }
                reason.cells(Part::Pattern, cage.cells());
                reason.tell(no_filling(cage.cells(), cage.label()));
            })?;
        }
        ControlFlow::Continue(())
    }
}

fn candidates(cell: Cell, view: &View<'_>) -> impl Iterator<Item = Candidate> + Clone + use<> {
    let values = view.values(cell).iter();
    values.map(move |value| Candidate::new(cell, value))
}

/// Each choice of one candidate for each of `cells` that repeats no value in a row or a column.
fn fillings(cells: CellSet, view: &View<'_>) -> Vec<Vec<Candidate>> {
    let mut fillings = vec![Vec::new()];
    for cell in cells {
        let peers = view.layout().peers(cell);
        let mut longer = Vec::new();
        for start in &fillings {
            for next in candidates(cell, view) {
                let clashes =
                    |it: &Candidate| it.value() == next.value() && peers.contains(it.cell());
                if !start.iter().any(clashes) {
                    longer.push([start, &[next][..]].concat());
                }
            }
        }
        fillings = longer;
    }
    fillings
}

static SCALE: LazyLock<Scale> = LazyLock::new(|| {
    let summary = "No way of filling a cage has a candidate";
    let arithmetic = Technique::new(
        "cage-arithmetic",
        "Cage arithmetic",
        summary,
        CageArithmetic,
    );
    Scale::builder("calcudoku")
        .level("easy", Technique::singles().chain([arithmetic.clone()]))
        .level("medium", [Technique::NAKED_PAIR, Technique::HIDDEN_PAIR])
        .level("hard", [Technique::trial([arithmetic], None)])
        .build()
        .expect("each technique is listed once")
});

struct Calcudoku(Clues);

impl Puzzle for Calcudoku {
    fn solver(&self) -> Solver<'_> {
        Solver::new(&self.0, &SCALE)
    }
}

impl Printable for Calcudoku {
    fn name(&self) -> String {
        "Calcudoku".into()
    }

    fn figure(&self, entries: Option<&Grid>) -> Figure {
        Figure::of_cages(&self.0, entries)
    }

    fn key(&self) -> Result<Figure, Box<dyn Error + Send + Sync>> {
        Ok(self.figure(Some(&self.solve()?)))
    }
}

struct Generator {
    empty: Clues,
    carver: Carver,
    budget: Budget,
}

impl Generate for Generator {
    type Puzzle = Calcudoku;

    fn budget(&self) -> &Budget {
        &self.budget
    }

    /// Lays cages over a full grid at random. The carver turns the puzzle down unless it is of exactly the level.
    fn attempt(
        &self,
        rng: &mut dyn Rng,
        meter: &mut Meter,
    ) -> Result<Option<Generated<Calcudoku>>, Halt> {
        // The settings go into the random numbers, so that one seed gives other answers at another level.
        let rng = &mut self.carver.salted(rng);
        let answer = self.empty.layout().random_grid(rng, meter)?;
        let mut free: CellSet = Cell::all(SIZE).collect();
        let mut cages: Vec<Arc<dyn Constraint>> = Vec::new();
        while let Some(cage) = next_cage(free, &answer, rng) {
            free -= cage.cells;
            cages.push(Arc::new(cage));
        }

        let mut clues = self.empty.clone();
        clues
            .set_constraints(cages)
            .expect("the cages are on the grid");
        let made = self.carver.accept(&clues, meter)?;
        Ok(made.map(|made| made.map(Calcudoku)))
    }
}

/// Grows a cage from the first of the `free` cells, and gives it a clue that `answer` meets.
fn next_cage(free: CellSet, answer: &Grid, rng: &mut impl Rng) -> Option<Cage> {
    let mut cells = CellSet::from(free.first()?);
    for _ in 1..rng.random_range(2..=3) {
        let distance =
            |a: Cell, b: Cell| a.row().abs_diff(b.row()) + a.column().abs_diff(b.column());
        let touches = |&cell: &Cell| cells.iter().any(|member| distance(cell, member) == 1);
        if let Some(neighbour) = (free - cells).iter().filter(touches).choose(rng) {
            cells |= neighbour;
        }
    }

    let entries = cells.iter().filter_map(|cell| answer.get(cell));
    let values: Vec<usize> = entries.map(Value::get).collect();
    let clue = |sign| Some((sign, result(sign, &values)?));
    let (sign, target) = "+-×÷".chars().filter_map(clue).choose(rng)?;
    Some(Cage {
        cells,
        sign,
        target,
    })
}

fn main() -> Result<(), Box<dyn Error>> {
    let generator = Generator {
        empty: Clues::new(Layout::builder(SIZE).build()?, Grid::new(SIZE)?)?,
        carver: Carver::for_level(&SCALE, Level::Medium)?,
        budget: Budget::for_generating(),
    };
    let puzzles: Vec<_> = generator.seeded(1).take(4).collect::<Result<_, _>>()?;

    let first = puzzles[0].puzzle();
    let mut candidates = first.solver().candidates();
    for step in first.walkthrough()?.steps() {
        println!("{step} ({:?})", candidates.prove(step, &Budget::default()));
        candidates.apply(step);
    }
    println!("That one is {}.", first.grade()?.level());

    let pack = Pack::new().title("Calcudoku").puzzles(&puzzles);
    std::fs::write("calcudoku.pdf", pack.to_pdf()?)?;
    Ok(())
}
