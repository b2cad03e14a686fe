//! What the seam costs: the same solve, with the naked single from inside the core and from outside.

use std::ops::ControlFlow;

use criterion::Criterion;
use latin_core::extend::{Finder, Sink, View};
use latin_core::{Candidate, Level, Scale, Technique};
use latin_sudoku::Sudoku;

struct NakedSingle;

impl Finder for NakedSingle {
    fn find(&self, view: &View<'_>, sink: &mut Sink<'_, '_>) -> ControlFlow<()> {
        for cell in view.open() {
            if let Some(value) = view.values(cell).single() {
                sink.place(Candidate::new(cell, value), |reason| {
                    reason.because(cell);
                })?;
            }
        }
        ControlFlow::Continue(())
    }
}

pub(crate) fn benchmark(criterion: &mut Criterion) {
    let batch = crate::batch(9, Level::Easy, 200);
    let mut group = criterion.benchmark_group("seam");
    let outside = Technique::new(
        "outside",
        "Naked single",
        "A cell has one candidate left",
        NakedSingle,
    );
    for (name, single) in [("inside", Technique::NAKED_SINGLE), ("outside", outside)] {
        let scale = Scale::builder(name)
            .level("easy", [single, Technique::HIDDEN_SINGLE])
            .build()
            .unwrap();
        let is_graded = |puzzle: &Sudoku| puzzle.solver().scale(&scale).grade().is_ok();
        group.bench_function(name, |timer| {
            timer.iter(|| batch.iter().all(|made| is_graded(made.puzzle())));
        });
    }
}
