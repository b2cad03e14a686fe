//! The features of a puzzle: the numbers from which a study of difficulty tries to predict its
//! time.
//!
//! Most are counts from the grade. Effort is worked out in `effort`, and Dependency and
//! Refutation sum in `pelanek`. The indispensable techniques are found here, by leaving one out at
//! a time: the puzzle is solved again by its own level and those below, once without each technique
//! that its grade used. If that solve gets stuck, the technique is indispensable.

use alloc::string::String;
use alloc::vec::Vec;

use super::effort::{Costs, EffortModel};
use super::pelanek::Pelanek;
use super::singles::obvious_techniques;
use crate::board::Board;
use crate::budget::{Halt, Meter};
use crate::grid::with_geometry;
use crate::scale::{Level, Rung, Scale};
use crate::solver::{Grade, SolveError, Solver, Stepper};

/// A puzzle's grade and measures of difficulty on one scale.
///
/// ```
/// use latin_core::{Clues, Layout, Scale, Solver, Technique};
///
/// let clues = Clues::new(Layout::builder(4).boxes(2, 2).build()?, "..3.4.2..41....2".parse()?)?;
/// let scale = Scale::builder("singles").level("easy", Technique::singles()).build()?;
/// let features = Solver::new(&clues, &scale).features()?;
/// for (name, value) in features.metrics() {
///     println!("{},{},{name},{value}", features.scale(), features.version());
/// }
/// # Ok::<(), Box<dyn std::error::Error>>(())
/// ```
#[derive(Clone, Debug, PartialEq)]
pub struct Features {
    scale: String,
    grade: Grade,
    level_rank: usize,
    technique_rank: usize,
    effort: f64,
    costs: Costs,
    dependency: f64,
    refutation_sum: f64,
    indispensable: Vec<&'static str>,
}

impl Features {
    /// The name of the scale.
    pub fn scale(&self) -> &str {
        &self.scale
    }

    /// The version of this crate. Another may measure a puzzle differently.
    pub const fn version(&self) -> &'static str {
        env!("CARGO_PKG_VERSION")
    }

    /// The grade.
    pub const fn grade(&self) -> &Grade {
        &self.grade
    }

    /// What [`Solver::effort`] gives.
    pub const fn effort(&self) -> f64 {
        self.effort
    }

    /// Pelánek's Dependency: the mean number of cells that a single can fill, over the first 25
    /// steps. More is easier.
    pub const fn dependency(&self) -> f64 {
        self.dependency
    }

    /// Pelánek's Refutation sum: wherever there is no single, the singles that refute the wrong
    /// candidates of the cheapest cell.
    pub const fn refutation_sum(&self) -> f64 {
        self.refutation_sum
    }

    /// The techniques without any one of which the puzzle would be of a harder level. None if it is
    /// beyond them all.
    pub fn indispensable(&self) -> &[&'static str] {
        &self.indispensable
    }

    /// The names of the [metrics](Self::metrics), in their order.
    #[doc(hidden)]
    pub const METRICS: [&str; 11] = [
        "givens",
        "opening_moves",
        "steps",
        "level",
        "hardest",
        "score",
        "dependency",
        "refutation_sum",
        "search_cost",
        "impasse_cost",
        "effort",
    ];

    /// Each measure by name. `level` and `hardest` are ranks on the scale, from 0, and `search_cost`
    /// and `impasse_cost` are the two parts of the effort. Later releases may add to them.
    pub fn metrics(&self) -> impl Iterator<Item = (&'static str, f64)> + use<> {
        let grade = &self.grade;
        let steps: usize = grade.counts().map(|(_, count)| count).sum();
        let values = [
            grade.givens() as f64,
            grade.opening_moves() as f64,
            steps as f64,
            self.level_rank as f64,
            self.technique_rank as f64,
            grade.score(),
            self.dependency,
            self.refutation_sum,
            self.costs.search,
            self.costs.impasse,
            self.effort,
        ];
        Self::METRICS.into_iter().zip(values)
    }
}

impl Solver<'_> {
    /// The grade, the effort, Pelánek's measures, and the techniques that the puzzle can't do
    /// without.
    ///
    /// # Errors
    /// The puzzle does not have one answer, or the work was cut short.
    pub fn features(&self) -> Result<Features, SolveError> {
        let mut meter = self.meter();
        let answer = self.solve_on(&mut meter)?;
        let grade = self.grade_on(&mut meter)?;
        if !grade.is_complete() {
            return Err(Halt::OutOfBudget.into());
        }

        let scale = self.settings().scale;
        let obvious = obvious_techniques(scale);
        let (pelanek, indispensable) = with_geometry!(self.clues().solving_layout(), |geometry| {
            let start = self.settings().stepper(geometry, &mut meter)?.board;
            let pelanek = Pelanek::measure(&start, &answer, &obvious, &mut meter)?;
            (pelanek, indispensable(&start, scale, &grade, &mut meter)?)
        });
        let costs = EffortModel::FITTED.costs_at_level(self, &answer, grade.level(), &mut meter)?;

        let is_hardest = |rung: &Rung| grade.hardest() == Some(rung.technique.id());
        Ok(Features {
            scale: scale.name().into(),
            level_rank: grade.level().rank().unwrap_or(scale.levels().count()),
            technique_rank: scale.rungs().iter().position(is_hardest).unwrap_or(0),
            grade,
            effort: EffortModel::FITTED.effort(costs),
            costs,
            dependency: pelanek.dependency,
            refutation_sum: pelanek.refutation_sum,
            indispensable,
        })
    }
}

/// The techniques without any one of which the levels up to `grade`'s can't finish from `start`.
fn indispensable<const W: usize>(
    start: &Board<'_, W>,
    scale: &Scale,
    grade: &Grade,
    meter: &mut Meter,
) -> Result<Vec<&'static str>, SolveError> {
    if grade.level() == Level::Beyond {
        return Ok(Vec::new());
    }
    let rungs = &scale.rungs()[..scale.span(grade.level()).end];

    let mut needed = Vec::new();
    for (rank, rung) in rungs.iter().enumerate() {
        let id = rung.technique.id();
        // The grade's own solve shows that the puzzle can do without a technique that it never
        // used.
        if grade.count(id) == 0 {
            continue;
        }
        let mut others = rungs.to_vec();
        others.remove(rank);
        let mut stepper = Stepper::new(*start, &others);
        while stepper.advance(meter, None)?.is_some() {}
        if !stepper.is_solved() {
            needed.push(id);
        }
    }
    Ok(needed)
}
