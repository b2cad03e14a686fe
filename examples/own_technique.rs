//! Adds the WXYZ-Wing from outside the crates, then generates, grades and explains with it.

use std::ops::ControlFlow;

use latin_core::extend::{Finder, Sink, View};
use latin_core::{Budget, Candidate, Cell, CellSet, Part, Scale, Technique, Value, ValueSet};
use latin_sudoku::{Generator, Level, Sudoku};

latin_core::messages! {
    wing(cells, others, holders, value) = "step-wxyz-wing":
        "{cells} can use each of {others} only once, so {holders-or} is {value}.";
}

/// Four cells hold four values. If three of the values can each be used only once, the fourth must be used.
struct WxyzWing;

impl Finder for WxyzWing {
    fn find(&self, view: &View<'_>, sink: &mut Sink<'_, '_>) -> ControlFlow<()> {
        let open: Vec<Cell> = view.open().iter().collect();
        extend(view, sink, &open, CellSet::EMPTY, ValueSet::EMPTY)
    }
}

/// Tries each way to bring `cells` up to four from `rest`.
fn extend(
    view: &View<'_>,
    sink: &mut Sink<'_, '_>,
    rest: &[Cell],
    cells: CellSet,
    values: ValueSet,
) -> ControlFlow<()> {
    if cells.len() == 4 {
        return report(view, sink, cells, values);
    }
    sink.spend(rest.len())?;
    for (at, &cell) in rest.iter().enumerate() {
        let values = values | view.values(cell);
        if values.len() <= 4 {
            extend(view, sink, &rest[at + 1..], cells | cell, values)?;
        }
    }
    ControlFlow::Continue(())
}

fn report(
    view: &View<'_>,
    sink: &mut Sink<'_, '_>,
    cells: CellSet,
    values: ValueSet,
) -> ControlFlow<()> {
    let holders = |value: Value| view.places(value) & cells;
    let sees_all =
        |cell: Cell, others: CellSet| (others - view.layout().peers(cell) - cell).is_empty();

    // A value can be used twice only in two cells that don't see each other.
    let mut can_repeat = ValueSet::EMPTY;
    for value in values {
        let holders = holders(value);
        if !holders.iter().all(|cell| sees_all(cell, holders)) {
            can_repeat |= value;
        }
    }
    let Some(needed) = can_repeat.single() else {
        return ControlFlow::Continue(());
    };

    let targets = (view.places(needed) - cells)
        .iter()
        .filter(|&cell| sees_all(cell, holders(needed)));
    sink.remove(targets.map(|cell| Candidate::new(cell, needed)), |reason| {
        for cell in cells {
            reason.because(cell);
        }
        reason.cells(Part::Pattern, cells);
        reason.tell(wing(cells, values - needed, holders(needed), needed));
    })
}

fn main() -> Result<(), Box<dyn std::error::Error>> {
    let wing = Technique::new(
        "wxyz-wing",
        "WXYZ-Wing",
        "Four cells hold four values",
        WxyzWing,
    );
    let standard = Sudoku::scale()
        .techniques()
        .filter(|&(_, level)| level <= Level::Expert);
    let scale = Scale::builder("wings")
        .level("standard", standard.map(|(technique, _)| technique.clone()))
        .level("winged", [wing])
        .build()?;

    let generator = Generator::builder(9, scale.level("winged")?)
        .scale(&scale)
        .build()?;
    let puzzle = generator.seeded(1).get(0)?.into_puzzle();
    let solver = puzzle.solver().scale(&scale);
    println!(
        "{puzzle} is {} on our scale and {} on the standard one.",
        solver.grade()?.level(),
        puzzle.grade()?.level()
    );

    let mut candidates = solver.candidates();
    for step in solver.steps()? {
        if step.technique() == "wxyz-wing" {
            println!("{step} ({:?})", candidates.prove(&step, &Budget::default()));
        }
        candidates.apply(&step);
    }

    println!("\nTo translate it, add this to a catalogue:");
    for message in MESSAGES {
        print!("{}", message.in_fluent());
    }
    Ok(())
}
