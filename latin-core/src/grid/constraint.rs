//! Rules over any number of cells.

use alloc::string::String;
use core::fmt::Debug;
use core::hash::{Hash, Hasher};
use core::panic::RefUnwindSafe;

use smallvec::SmallVec;

use super::{Cell, CellSet, MAX_SIZE, Value, ValueSet};

/// A rule over some cells, such as a cage with a sum. [`Clues::set_constraints`](super::Clues::set_constraints) adds
/// it to a puzzle.
///
/// Search, trials, hints, clue removal and proofs all respect it. Only a [`Finder`](crate::extend::Finder) can make a
/// step of it, so a kind of puzzle brings a technique along with its rule.
///
/// Where a method has a slice, that has one item for each of the cells, in reading order.
///
/// ```
/// use std::sync::Arc;
///
/// use latin_core::extend::Constraint;
/// use latin_core::{Cell, CellSet, Clues, Grid, Layout, Scale, Solver, Technique, Value};
///
/// /// Values that rise in reading order.
/// #[derive(Debug)]
/// struct Rising(CellSet);
///
/// impl Constraint for Rising {
///     fn cells(&self) -> CellSet {
///         self.0
///     }
///
///     fn label(&self) -> String {
///         "<".into()
///     }
///
///     fn allows(&self, entries: &[Option<Value>]) -> bool {
///         entries.iter().flatten().is_sorted_by(|a, b| a < b)
///     }
/// }
///
/// let top_row = Rising((0..3).map(|column| Cell::new(0, column)).collect());
/// let mut clues = Clues::new(Layout::builder(3).build()?, Grid::new(3)?)?;
/// clues.set_constraints(vec![Arc::new(top_row)])?;
///
/// let scale = Scale::builder("singles").level("easy", Technique::singles()).build()?;
/// assert_eq!(Solver::new(&clues, &scale).count_solutions(100)?, 2);
/// # Ok::<(), Box<dyn std::error::Error>>(())
/// ```
pub trait Constraint: Debug + Send + Sync + RefUnwindSafe {
    /// The cells. They must be the same on every call.
    fn cells(&self) -> CellSet;

    /// The clue as it is printed, such as `12` or `6×`. Constraints with the same cells and label are equal.
    fn label(&self) -> String;

    /// Whether the rule can still be met once the cells hold `entries`.
    ///
    /// This is the rule's definition, and all that a proof takes on trust. It must be exact when every cell is filled.
    /// Before that it may be too hopeful, but a further entry must never turn a no into a yes.
    fn allows(&self, entries: &[Option<Value>]) -> bool;

    /// Removes `candidates` that are in no way of meeting the rule. It need not find them all.
    ///
    /// Search calls it at every node, and never with an empty set. The default holds each candidate against the cells that have just one.
    fn narrow(&self, candidates: &mut [ValueSet]) {
        let mut entries: Entries = candidates.iter().map(|values| values.single()).collect();
        for (at, values) in candidates.iter_mut().enumerate() {
            let entry = entries[at];
            for value in *values {
                entries[at] = Some(value);
                if !self.allows(&entries) {
                    *values -= value;
                }
            }
            entries[at] = entry;
        }
    }

    /// Whether the cells must also hold different values.
    ///
    /// They then see each other as the cells of a house do, and [`allows`](Self::allows) need not look for repeats.
    fn is_all_different(&self) -> bool {
        false
    }

    /// What the values add up to, if the rule says so. A step may then [subtract](crate::extend::Reason::subtract) it.
    fn sum(&self) -> Option<usize> {
        None
    }
}

/// The entries of one constraint's cells.
type Entries = SmallVec<[Option<Value>; MAX_SIZE]>;

impl dyn Constraint {
    /// Whether it [allows](Constraint::allows) its cells to hold what `entry_of` gives.
    pub(crate) fn allows_from(&self, entry_of: impl Fn(Cell) -> Option<Value>) -> bool {
        self.allows(&self.cells().iter().map(entry_of).collect::<Entries>())
    }

    /// Whether it does not, or has a repeat that it forbids.
    pub(crate) fn is_broken_by(&self, entry_of: impl Fn(Cell) -> Option<Value>) -> bool {
        let entries: Entries = self.cells().iter().map(entry_of).collect();
        let values = entries.iter().flatten().copied();
        let has_repeat = values.clone().collect::<ValueSet>().len() < values.count();
        (has_repeat && self.is_all_different()) || !self.allows(&entries)
    }
}

impl PartialEq for dyn Constraint {
    fn eq(&self, other: &Self) -> bool {
        self.cells() == other.cells() && self.label() == other.label()
    }
}

impl Eq for dyn Constraint {}

impl Hash for dyn Constraint {
    fn hash<H: Hasher>(&self, state: &mut H) {
        (self.cells(), self.label()).hash(state);
    }
}

#[cfg(test)]
mod tests {
    use alloc::vec::Vec;

    use crate::testing::{
        caged, candidate, cell, cells, full_grid, latin, meter, rng, scale, value,
    };
    use crate::{Budget, Carver, Clues, Grid, GridError, Level, Proof, Solver, Verdict};

    /// Three cages that leave a 4x4 Latin square few answers. The last one's cells share no house.
    const CAGES: [(&str, usize); 3] = [("r1c12", 3), ("r234c1", 9), ("r2c2,r3c3,r4c4", 8)];

    fn count(clues: &Clues) -> u64 {
        Solver::new(clues, &scale()).count_solutions(1000).unwrap()
    }

    /// Every 4x4 Latin square, from every choice of its rows.
    fn squares() -> Vec<Grid> {
        let digits = |number: u32| [0, 2, 4, 6].map(|shift| (number >> shift) as u8 % 4 + 1);
        let is_row = |row: &[u8; 4]| (1..=4).all(|digit| row.contains(&digit));
        let rows: Vec<[u8; 4]> = (0..256).map(digits).filter(is_row).collect();
        let mut squares = Vec::from([Vec::new()]);
        for _ in 0..4 {
            let longer = |top: Vec<u8>| {
                let fits = |row: &&[u8; 4]| top.iter().zip(row.iter().cycle()).all(|(a, b)| a != b);
                let rows = rows.iter().filter(fits);
                rows.map(|row| [&top[..], row].concat()).collect::<Vec<_>>()
            };
            squares = squares.into_iter().flat_map(longer).collect();
        }
        squares
            .iter()
            .map(|it| Grid::from_numbers(it).unwrap())
            .collect()
    }

    #[test]
    fn search_counts_just_the_squares_that_meet_them() {
        let squares = squares();
        assert_eq!(squares.len(), 576);
        for length in 1..=CAGES.len() {
            let clues = caged(&latin(4), &CAGES[..length]);
            let meet_them = squares.iter().filter(|it| clues.clashes(it).is_empty());
            assert_eq!(count(&clues), meet_them.count() as u64);
            assert!((1..576).contains(&count(&clues)));
        }
    }

    #[test]
    fn an_entry_clashes_with_the_other_entries_or_else_with_itself() {
        let clues = caged(&latin(4), &CAGES);
        let mut grid = Grid::new(4).unwrap();
        assert_eq!(
            clues.clashes_with(&grid, candidate("r1c1", 4)),
            cells("r1c1")
        );
        grid.set(cell("r2c2"), Some(value(3))).unwrap();
        assert_eq!(
            clues.clashes_with(&grid, candidate("r4c4", 3)),
            cells("r2c2")
        );
        assert!(clues.clashes_with(&grid, candidate("r4c4", 1)).is_empty());
    }

    #[test]
    fn givens_that_break_one_are_a_clash() {
        let mut clues = caged(&latin(4), &CAGES);
        clues.set(cell("r1c1"), Some(value(1))).unwrap();
        clues.set(cell("r1c2"), Some(value(3))).unwrap();
        let verdict = Solver::new(&clues, &scale()).check().unwrap();
        assert_eq!(verdict, Verdict::Clash(cells("r1c12")));
    }

    #[test]
    fn one_that_is_off_the_grid_is_refused_and_the_old_ones_stay() {
        let mut clues = caged(&latin(4), &CAGES);
        let too_large = caged(&latin(5), &[("r5c12", 3)]).constraints().to_vec();
        assert_eq!(
            clues.set_constraints(too_large),
            Err(GridError::OffGrid(cell("r5c1")))
        );
        assert_eq!(clues, caged(&latin(4), &CAGES));
    }

    #[test]
    fn carving_keeps_them_and_every_step_of_the_result_is_proved() {
        let (layout, scale) = (latin(6), scale());
        let carver = Carver::for_level(&scale, Level::Hard).unwrap();
        let mut relying_on_cages = 0;
        for seed in 0..30 {
            let answer = full_grid(&layout, seed).givens().clone();
            let sum = |names| {
                cells(names)
                    .iter()
                    .map(|it| answer.get(it).unwrap().get())
                    .sum()
            };
            let cages = ["r1c12", "r2c34", "r34c1", "r5c456", "r6c12"].map(|it| (it, sum(it)));
            let full = caged(&layout, &cages).with_entries(&answer);
            let Some(made) = carver.carve(&full, &mut rng(seed), &mut meter()).unwrap() else {
                continue;
            };

            for carver in [carver.clone(), carver.clone().max_trial_count(1000)] {
                let accepted = carver.accept(made.puzzle(), &mut meter()).unwrap();
                assert_eq!(accepted.unwrap().answer(), &answer);
            }
            let without_trials = carver.clone().max_trial_count(0);
            assert_eq!(
                without_trials.finishes(made.puzzle(), &mut meter()),
                Ok(false)
            );

            let solver = Solver::new(made.puzzle(), &scale);
            assert_eq!(made.puzzle().constraints(), full.constraints());
            assert_eq!(solver.solve().unwrap(), answer);
            let mut candidates = solver.candidates();
            for step in solver.steps().unwrap() {
                assert_eq!(
                    candidates.prove(&step, &Budget::default()),
                    Proof::Proved,
                    "{step}"
                );
                candidates.apply(&step);
            }
            assert_eq!(candidates.entries(), &answer);
            let without = Clues::new(layout.clone(), made.puzzle().givens().clone()).unwrap();
            relying_on_cages += usize::from(count(&without) > 1);
        }
        assert!(relying_on_cages > 5, "{relying_on_cages}");
    }
}
