//! Criterion benchmarks on generated puzzles, so that they need no outside data.

mod seam;

use std::time::Duration;

use criterion::{BenchmarkId, Criterion, Throughput};
use latin_render_pdf::Pack;
use latin_sudoku::{Generated, Generator, Level, Sudoku};

const LEVELS: [Level; 4] = [Level::Easy, Level::Medium, Level::Hard, Level::Expert];

fn batch(size: usize, level: Level, count: usize) -> Vec<Generated<Sudoku>> {
    Generator::builder(size, level)
        .build()
        .unwrap()
        .seeded(1)
        .batch(count)
        .unwrap()
}

fn solving(criterion: &mut Criterion) {
    type Verb = fn(&Sudoku) -> bool;
    let verbs: [(&str, Verb); 4] = [
        ("search", |puzzle| puzzle.count_solutions(2) == Ok(1)),
        ("grading", |puzzle| puzzle.grade().is_ok()),
        ("steps", |puzzle| puzzle.steps().unwrap().count() > 0),
        ("effort", |puzzle| puzzle.effort().is_ok()),
    ];
    for (size, count) in [(9, 200), (16, 10)] {
        let batches = LEVELS.map(|level| (level, batch(size, level, count)));
        for (name, verb) in verbs {
            let mut group = criterion.benchmark_group(format!("{name}/{size}"));
            group.throughput(Throughput::Elements(count as u64));
            for (level, made) in &batches {
                group.bench_function(level.name(), |timer| {
                    timer.iter(|| made.iter().all(|it| verb(it.puzzle())));
                });
            }
        }
    }
}

fn generation(criterion: &mut Criterion) {
    let mut group = criterion.benchmark_group("generation");
    for level in LEVELS {
        let sudoku = Generator::builder(9, level).build().unwrap();
        let futoshiki = latin_futoshiki::Generator::builder(6, level)
            .build()
            .unwrap();
        let (mut sudoku, mut futoshiki) = (sudoku.seeded(1), futoshiki.seeded(1));
        group.bench_function(BenchmarkId::new("sudoku/9", level), |timer| {
            timer.iter(|| sudoku.next());
        });
        group.bench_function(BenchmarkId::new("futoshiki/6", level), |timer| {
            timer.iter(|| futoshiki.next());
        });
    }
}

fn printing(criterion: &mut Criterion) {
    let (mut group, made) = (
        criterion.benchmark_group("pages"),
        batch(9, Level::Easy, 1000),
    );
    group.sample_size(10);
    for pages in [100, 1000] {
        let pack = Pack::new()
            .per_page(1)
            .answers(false)
            .puzzles(&made[..pages]);
        group.throughput(Throughput::Elements(pages as u64));
        group.bench_function(pages.to_string(), |timer| {
            timer.iter(|| pack.to_pdf().unwrap());
        });
    }
}

fn main() {
    let criterion = Criterion::default().warm_up_time(Duration::from_secs(1));
    let mut criterion = criterion
        .measurement_time(Duration::from_secs(3))
        .configure_from_args();
    for benchmark in [solving, generation, printing, seam::benchmark] {
        benchmark(&mut criterion);
    }
    criterion.final_summary();
}
