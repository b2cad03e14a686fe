//! Settings for new puzzles of any kind, and the generator that they lead to.

use latin_core::rand_core::Rng;
use latin_core::{
    Budget, Generate, GenerateError, Generated, Halt, Level, Meter, NameError, Scale, Symmetry,
    Technique,
};
use latin_futoshiki::Futoshiki;
use latin_kids_grid::{KidsLevel, Theme};
use latin_sudoku::Sudoku;

use super::{AnyPuzzle, Kind};

/// What to make. A setting that is left out takes the kind's usual value.
#[derive(Clone, Debug)]
pub(crate) struct Order {
    pub(crate) kind: Kind,
    pub(crate) size: Option<usize>,
    pub(crate) level: Option<String>,
    pub(crate) technique: Option<String>,
    pub(crate) symmetry: Symmetry,
    pub(crate) max_trial: Option<usize>,
    pub(crate) is_for_pen: bool,
    pub(crate) theme: Option<Theme>,
    pub(crate) scale: Option<Scale>,
    pub(crate) budget: Budget,
}

#[derive(Debug, thiserror::Error)]
pub(crate) enum OrderError {
    #[error("{1} puzzles have no {0} to choose")]
    Foreign(&'static str, Kind),
    #[error("{0} belongs to the level {1}; leave out the level or the technique")]
    OtherLevel(String, Level),
    #[error("level {0} is {1}x{1}; leave out the size")]
    OtherSize(KidsLevel, usize),
    #[error("children's grids are 4x4, 5x5 or 6x6, not {0}x{0}")]
    KidsSize(usize),
    #[error(transparent)]
    Name(#[from] NameError),
    #[error(transparent)]
    Generate(#[from] GenerateError),
}

#[derive(Debug)]
pub(crate) enum AnyGenerator {
    Sudoku(latin_sudoku::Generator),
    Futoshiki(latin_futoshiki::Generator),
    Kids(latin_kids_grid::Generator),
}

/// The builders of Sudoku and Futoshiki have these settings in common, but no trait.
macro_rules! graded_builder {
    ($order:ident, $generator:ty, $usual_size:literal, $standard:expr) => {{
        let level = $order.level_on($order.scale.as_ref().unwrap_or($standard))?;
        let mut builder = <$generator>::builder($order.size.unwrap_or($usual_size), level);
        if let Some(id) = &$order.technique {
            builder = builder.technique(id);
        }
        if let Some(scale) = &$order.scale {
            builder = builder.scale(scale);
        }
        builder
            .symmetry($order.symmetry)
            .budget($order.budget.clone())
    }};
}

impl Order {
    pub(crate) fn generator(&self) -> Result<AnyGenerator, OrderError> {
        self.refuse_foreign_settings()?;
        Ok(match self.kind {
            Kind::Sudoku => AnyGenerator::Sudoku(
                graded_builder!(self, latin_sudoku::Generator, 9, Sudoku::scale()).build()?,
            ),
            Kind::Futoshiki => {
                let mut builder =
                    graded_builder!(self, latin_futoshiki::Generator, 5, Futoshiki::scale());
                if let Some(moves) = self.max_trial {
                    builder = builder.max_trial(moves);
                }
                if self.is_for_pen {
                    builder = builder.for_pen();
                }
                AnyGenerator::Futoshiki(builder.build()?)
            }
            Kind::Kids => {
                let level = self.kids_level()?;
                let builder = latin_kids_grid::Generator::builder(level)
                    .theme(self.theme.unwrap_or(level.theme()));
                AnyGenerator::Kids(
                    builder
                        .symmetry(self.symmetry)
                        .budget(self.budget.clone())
                        .build()?,
                )
            }
        })
    }

    /// Whether it asks for Expert Futoshiki of the standard scale, the only puzzles that a pen makes a difference to.
    pub(crate) fn is_for_expert_futoshiki(&self) -> bool {
        let is_expert = match (&self.technique, &self.level) {
            (Some(id), _) => id == Technique::TRIAL.id(),
            (None, Some(level)) => level.parse() == Ok(Level::Expert),
            (None, None) => false,
        };
        self.kind == Kind::Futoshiki && self.scale.is_none() && is_expert
    }

    fn refuse_foreign_settings(&self) -> Result<(), OrderError> {
        let is_kids = self.kind == Kind::Kids;
        let settings = [
            ("theme", self.theme.is_some() && !is_kids),
            (
                "trial length",
                self.max_trial.is_some() && self.kind != Kind::Futoshiki,
            ),
            (
                "limit on trials",
                self.is_for_pen && self.kind != Kind::Futoshiki,
            ),
            ("technique", self.technique.is_some() && is_kids),
            ("scale", self.scale.is_some() && is_kids),
        ];
        let foreign = settings.into_iter().find(|&(_, is_foreign)| is_foreign);
        foreign.map_or(Ok(()), |(setting, _)| {
            Err(OrderError::Foreign(setting, self.kind))
        })
    }

    fn level_on(&self, scale: &Scale) -> Result<Level, OrderError> {
        let Some(name) = &self.level else {
            return Ok(scale.levels().next().unwrap_or(Level::Easy));
        };
        let level = scale.level(name).map_err(GenerateError::from)?;
        match scale
            .techniques()
            .find(|(technique, _)| Some(technique.id()) == self.technique.as_deref())
        {
            Some((technique, implied)) if implied != level => {
                Err(OrderError::OtherLevel(technique.id().into(), implied))
            }
            _ => Ok(level),
        }
    }

    fn kids_level(&self) -> Result<KidsLevel, OrderError> {
        let has_size = |level: &KidsLevel| self.size.is_none_or(|size| size == level.size());
        match self.level.as_deref().map(str::parse).transpose()? {
            Some(level) if has_size(&level) => Ok(level),
            Some(level) => Err(OrderError::OtherSize(level, level.size())),
            None => KidsLevel::all()
                .find(has_size)
                .ok_or(OrderError::KidsSize(self.size.unwrap_or_default())),
        }
    }
}

impl Generate for AnyGenerator {
    type Puzzle = AnyPuzzle;

    fn budget(&self) -> &Budget {
        match self {
            Self::Sudoku(generator) => generator.budget(),
            Self::Futoshiki(generator) => generator.budget(),
            Self::Kids(generator) => generator.budget(),
        }
    }

    fn attempt(
        &self,
        rng: &mut dyn Rng,
        meter: &mut Meter,
    ) -> Result<Option<Generated<AnyPuzzle>>, Halt> {
        Ok(match self {
            Self::Sudoku(it) => it
                .attempt(rng, meter)?
                .map(|made| made.map(AnyPuzzle::sudoku)),
            Self::Futoshiki(it) => it
                .attempt(rng, meter)?
                .map(|made| made.map(AnyPuzzle::Futoshiki)),
            Self::Kids(it) => it
                .attempt(rng, meter)?
                .map(|made| made.map(AnyPuzzle::Kids)),
        })
    }
}
