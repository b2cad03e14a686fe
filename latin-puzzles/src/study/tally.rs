//! The levels and techniques of the puzzles that were graded on one scale.

use std::cmp::Reverse;
use std::collections::BTreeMap;

use latin_core::{Features, Level};

use super::outcomes::Outcomes;
use super::statistic::{Heading, Statistic, Table};

#[derive(Clone, Debug, Default)]
pub(super) struct Tally {
    /// By the puzzle's number in the study.
    levels: BTreeMap<usize, Level>,
    /// By the technique's id.
    usage: BTreeMap<String, Usage>,
}

/// In how many puzzles a technique turns up, and how many of those can't do without it.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, PartialOrd, Ord)]
struct Usage {
    used: usize,
    indispensable: usize,
}

impl Tally {
    pub(super) fn add(&mut self, puzzle: usize, features: &Features) {
        self.levels.insert(puzzle, features.grade().level());
        for (id, _) in features.grade().counts() {
            let usage = self.usage.entry(id.into()).or_default();
            usage.used += 1;
            if features.indispensable().contains(&id) {
                usage.indispensable += 1;
            }
        }
    }

    /// A row for each label, and a column for each level that occurs.
    pub(super) fn confusion_table(&self, scale: &str, outcomes: &Outcomes) -> Vec<Statistic> {
        let labels = outcomes.labels();
        let mut columns: BTreeMap<Level, Vec<usize>> = BTreeMap::new();
        for (&puzzle, &level) in &self.levels {
            if let Some(rank) = outcomes.rank_of(puzzle) {
                let counts = columns
                    .entry(level)
                    .or_insert_with(|| vec![0; labels.len()]);
                counts[rank] += 1;
            }
        }

        let heading = self.heading(Table::Confusion, scale);
        let mut statistics = Vec::new();
        for (rank, label) in labels.iter().enumerate() {
            for (level, counts) in &columns {
                statistics.push(heading.count(label, level.name(), counts[rank]));
            }
        }
        statistics
    }

    /// A row for each technique, with the most used one first.
    pub(super) fn technique_table(&self, scale: &str) -> Vec<Statistic> {
        let mut rows: Vec<(&String, &Usage)> = self.usage.iter().collect();
        rows.sort_by_key(|&(_, usage)| Reverse(usage));

        let heading = self.heading(Table::Technique, scale);
        let mut statistics = Vec::new();
        for (id, usage) in rows {
            statistics.push(heading.count(id, "used", usage.used));
            statistics.push(heading.count(id, "indispensable", usage.indispensable));
        }
        statistics
    }

    fn heading<'a>(&self, table: Table, scale: &'a str) -> Heading<'a> {
        Heading {
            table,
            scale,
            puzzles: self.levels.len(),
        }
    }
}
