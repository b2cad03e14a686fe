//! The canonical form of a 9x9, beside a uniqueness check of the same puzzles.

use criterion::{BenchmarkId, Criterion, Throughput};
use latin_benches::LEVELS;

use crate::batch;

const COUNT: usize = 200;

pub(crate) fn benchmark(criterion: &mut Criterion) {
    let mut group = criterion.benchmark_group("canonical");
    group.throughput(Throughput::Elements(COUNT as u64));
    for level in LEVELS {
        let batch = batch(9, level, COUNT);
        group.bench_function(BenchmarkId::new("check", level), |timer| {
            timer.iter(|| batch.iter().all(|made| made.puzzle().check().is_ok()));
        });
        group.bench_function(BenchmarkId::new("form", level), |timer| {
            timer.iter(|| batch.iter().all(|made| made.puzzle().canonical().is_ok()));
        });
    }
}
