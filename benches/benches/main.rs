//! Criterion benchmarks on generated puzzles, so that they need no outside data.

mod canonical;
mod seam;

use std::time::Duration;

use criterion::{BenchmarkId, Criterion, Throughput};
use latin_benches::LEVELS;
use latin_puzzles::Kind;
use latin_puzzles::pack::{BookPlan, ChapterPlan, ChapterPuzzles, PackPlan};
use latin_render_pdf::Pack;
use latin_sudoku::{Generated, Generator, Level, Sudoku};

/// Something to time on one puzzle. It says whether it succeeded, so that its work can't be optimised away.
type Verb = fn(&Sudoku) -> bool;

const VERBS: [(&str, Verb); 5] = [
    ("search", |puzzle| puzzle.count_solutions(2) == Ok(1)),
    ("level", |puzzle| puzzle.solver().level().is_ok()),
    ("grading", |puzzle| puzzle.grade().is_ok()),
    ("steps", |puzzle| puzzle.steps().unwrap().count() > 0),
    ("effort", |puzzle| puzzle.effort().is_ok()),
];

fn batch(size: usize, level: Level, count: usize) -> Vec<Generated<Sudoku>> {
    let generator = Generator::builder(size, level).build().unwrap();
    generator.seeded(1).batch(count).unwrap()
}

fn solving(criterion: &mut Criterion) {
    for (size, count) in [(9, 200), (16, 10)] {
        let batches = LEVELS.map(|level| (level, batch(size, level, count)));
        for (name, verb) in VERBS {
            let mut group = criterion.benchmark_group(format!("{name}/{size}"));
            group.throughput(Throughput::Elements(count as u64));
            for (level, batch) in &batches {
                group.bench_function(level.name(), |timer| {
                    timer.iter(|| batch.iter().all(|made| verb(made.puzzle())));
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
        let mut sudoku = sudoku.seeded(1);
        let mut futoshiki = futoshiki.seeded(1);
        group.bench_function(BenchmarkId::new("sudoku/9", level), |timer| {
            timer.iter(|| sudoku.next());
        });
        group.bench_function(BenchmarkId::new("futoshiki/6", level), |timer| {
            timer.iter(|| futoshiki.next());
        });
    }
}

fn printing(criterion: &mut Criterion) {
    let made = batch(9, Level::Easy, 1000);
    let mut group = criterion.benchmark_group("pages");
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

/// A book of about 300 pages, a quarter at each level. Making its puzzles and printing them are timed apart.
fn book(criterion: &mut Criterion) {
    let mut plan = BookPlan::new("Benchmark");
    plan.pages.per_page = Some(1);
    for level in LEVELS {
        let mut chapter = PackPlan::new(Kind::Sudoku);
        chapter.levels = vec![level.to_string()];
        chapter.count = Some(67);
        let puzzles = ChapterPuzzles::from(chapter);
        plan.chapters.push(ChapterPlan::new(level.name(), puzzles));
    }
    let made = plan.make(1).unwrap();

    let mut group = criterion.benchmark_group("book");
    group.sample_size(10);
    group.bench_function("make", |timer| timer.iter(|| plan.make(1).unwrap()));
    group.bench_function("print", |timer| timer.iter(|| made.to_pdf(None).unwrap()));
}

fn main() {
    let mut criterion = Criterion::default()
        .warm_up_time(Duration::from_secs(1))
        .measurement_time(Duration::from_secs(3))
        .configure_from_args();
    for benchmark in [
        solving,
        generation,
        printing,
        book,
        seam::benchmark,
        canonical::benchmark,
    ] {
        benchmark(&mut criterion);
    }
    criterion.final_summary();
}
