//! Everything that a study of difficulty may want to know of one puzzle.

use alloc::string::String;
use alloc::vec::Vec;

use super::Scanning;
use super::pelanek::Player;
use crate::budget::{Halt, Meter};
use crate::grid::with_geometry;
use crate::scale::Level;
use crate::solver::{Grade, SolveError, Solver, Stepper, Toolkit};
use crate::technique::Technique;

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

    /// Pelánek's Dependency: the mean number of cells that a single can fill, over the first 25 steps. More is easier.
    pub const fn dependency(&self) -> f64 {
        self.dependency
    }

    /// Pelánek's Refutation sum: wherever there is no single, the singles that refute the wrong candidates of the
    /// cheapest cell.
    pub const fn refutation_sum(&self) -> f64 {
        self.refutation_sum
    }

    /// The techniques without any one of which the puzzle would be of a harder level. None if it is beyond them all.
    pub fn indispensable(&self) -> &[&'static str] {
        &self.indispensable
    }

    /// Each measure by name. `level` and `hardest` are ranks on the scale, from 0. Later releases may add to them.
    pub fn metrics(&self) -> impl Iterator<Item = (&'static str, f64)> + use<> {
        let grade = &self.grade;
        let counted = [
            ("givens", grade.givens()),
            ("opening_moves", grade.opening_moves()),
            ("steps", grade.counts().map(|(_, count)| count).sum()),
            ("level", self.level_rank),
            ("hardest", self.technique_rank),
        ];
        counted
            .map(|(name, count)| (name, count as f64))
            .into_iter()
            .chain([
                ("score", grade.score()),
                ("dependency", self.dependency),
                ("refutation_sum", self.refutation_sum),
                ("effort", self.effort),
            ])
    }
}

impl Solver<'_> {
    /// The grade, the effort, Pelánek's measures, and the techniques that the puzzle can't do without.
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
        let (scale, rungs) = (self.settings().scale, self.settings().scale.rungs());
        let first_level = &rungs[scale
            .levels()
            .next()
            .map_or(0..0, |level| scale.span(level))];
        let obvious = Toolkit::new(first_level, Technique::is_custom);
        let ((dependency, refutation_sum), indispensable) =
            with_geometry!(self.clues().layout(), |geometry| {
                let mut stepper = self.settings().stepper(geometry, &mut meter)?;
                stepper.rungs = &rungs[if grade.level() == Level::Beyond {
                    0..0
                } else {
                    0..scale.span(grade.level()).end
                }];
                (
                    Player::new(&answer, obvious, &mut meter).measure(&stepper.board)?,
                    indispensable(&stepper, &grade, &mut meter)?,
                )
            });
        Ok(Features {
            scale: scale.name().into(),
            level_rank: grade.level().rank().unwrap_or(scale.levels().count()),
            technique_rank: rungs
                .iter()
                .position(|rung| Some(rung.technique.id()) == grade.hardest())
                .unwrap_or(0),
            grade,
            effort: Scanning::default().effort_on(self, &answer, &mut meter)?,
            dependency,
            refutation_sum,
            indispensable,
        })
    }
}

fn indispensable<const W: usize>(
    start: &Stepper<'_, W>,
    grade: &Grade,
    meter: &mut Meter,
) -> Result<Vec<&'static str>, SolveError> {
    let mut needed = Vec::new();
    for id in start
        .rungs
        .iter()
        .map(|rung| rung.technique.id())
        .filter(|id| grade.count(id) > 0)
    {
        let others: Vec<_> = start
            .rungs
            .iter()
            .filter(|rung| rung.technique.id() != id)
            .cloned()
            .collect();
        let mut stepper = Stepper::new(start.board, &others);
        while stepper.advance(meter, None)?.is_some() {}
        needed.extend((!stepper.is_solved()).then_some(id));
    }
    Ok(needed)
}
