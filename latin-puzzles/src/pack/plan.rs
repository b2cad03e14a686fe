//! What a pack of new puzzles is to hold.

use latin_core::{Budget, Symmetry};
use serde::{Deserialize, Serialize};

use super::exclusions::Exclusions;
use super::maker::PackMaker;
use super::pages::Pages;
use super::selection::MOST_PUZZLES;
use crate::any_generator::AnyGenerator;
use crate::kinds::Kind;
use crate::request::{Request, RequestError};

/// All that decides a pack of new puzzles, but for the seed.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
#[serde(deny_unknown_fields, rename_all = "kebab-case")]
#[non_exhaustive]
pub struct PackPlan {
    /// What the puzzles are like.
    pub request: Request,
    /// Levels that share the count, in this order. If there are any, they replace the request's.
    #[serde(default)]
    pub levels: Vec<String>,
    /// How many puzzles there are. The usual number is four a level, or six children's grids.
    ///
    /// In a [class set](Pages::sheets) it is the number on each sheet, and the usual one fits a page.
    pub count: Option<usize>,
    /// The number of the seed's first puzzle to take.
    #[serde(default)]
    pub start: u64,
    /// Orders the puzzles of each level by the effort that they take, least first.
    #[serde(default)]
    pub by_effort: bool,
    /// Leaves out a puzzle that is equivalent to an earlier one, as well as one that repeats it.
    #[serde(default)]
    pub skip_equivalents: bool,
    /// How the pages look.
    #[serde(default)]
    pub pages: Pages,
}

/// A plan that can't be carried out.
#[derive(Clone, Debug, PartialEq, Eq, thiserror::Error)]
#[non_exhaustive]
pub enum PlanError {
    /// Its puzzles can't be made.
    #[error(transparent)]
    Request(#[from] RequestError),
    /// The count is out of range.
    #[error("this pack can hold {least} to {most} puzzles; change the count")]
    #[non_exhaustive]
    Count {
        /// The smallest count, which gives each level one puzzle.
        least: usize,
        /// The largest count.
        most: usize,
    },
    /// The number of sheets is out of range.
    #[error("this class set can have 1 to {most} sheets; change their number")]
    #[non_exhaustive]
    Sheets {
        /// The most that a pack can hold.
        most: usize,
    },
}

impl PackPlan {
    /// The usual pack of `kind`.
    pub fn new(kind: Kind) -> Self {
        Self {
            request: Request::new(kind),
            levels: Vec::new(),
            count: None,
            start: 0,
            by_effort: false,
            skip_equivalents: false,
            pages: Pages::default(),
        }
    }

    /// Checks what the plan asks for, and readies its generators. Its pages are checked when they are printed.
    ///
    /// # Errors
    /// The request can't be met at one of the levels, or the count is out of range.
    pub fn maker(&self) -> Result<PackMaker, PlanError> {
        let defaults = &self.request.kind.descriptor().pack;
        let generators = self.generators()?;

        let levels = generators.len();
        let count = self.count.unwrap_or_else(|| self.usual_count(levels));
        if !(levels..=MOST_PUZZLES).contains(&count) {
            return Err(PlanError::Count {
                least: levels,
                most: MOST_PUZZLES,
            });
        }
        let most = MOST_PUZZLES / count;
        if self
            .pages
            .sheets
            .is_some_and(|it| !(1..=most).contains(&it))
        {
            return Err(PlanError::Sheets { most });
        }
        Ok(PackMaker {
            generators,
            budget: Budget::for_generating(),
            count,
            sheets: self.pages.sheets,
            exclusions: Exclusions::new(),
            start: self.start,
            sorts_by_score: defaults.is_worksheet,
            sorts_by_effort: self.by_effort,
            skips_equivalents: self.skip_equivalents,
            settings: self.settings_in_words(count),
        })
    }

    fn usual_count(&self, levels: usize) -> usize {
        let defaults = &self.request.kind.descriptor().pack;
        if self.pages.sheets.is_none() {
            return levels * defaults.puzzles_per_level;
        }
        let on_a_sheet = match self.pages.per_page {
            Some(count) => count,
            // About a third as many grids fit in large print.
            None if self.pages.large_print => defaults.puzzles_per_sheet.div_ceil(3),
            None => defaults.puzzles_per_sheet,
        };
        on_a_sheet.max(levels)
    }

    /// One generator for each level.
    fn generators(&self) -> Result<Vec<AnyGenerator>, RequestError> {
        if self.levels.is_empty() {
            return Ok(vec![self.request.generator_for_paper()?]);
        }
        let mut request = self.request.clone();
        let mut generators = Vec::new();
        for level in &self.levels {
            request.level = Some(level.clone());
            generators.push(request.generator_for_paper()?);
        }
        Ok(generators)
    }

    /// The settings that decide the puzzles, as the command's flags name them.
    fn settings_in_words(&self, count: usize) -> Vec<String> {
        let request = &self.request;
        let mut settings = vec![request.kind.to_string()];
        if !request.variant.is_empty() {
            let names: Vec<&str> = request.variant.iter().map(|it| it.name()).collect();
            settings.push(format!("variant {}", names.join(",")));
        }
        if let Some(size) = request.size {
            settings.push(format!("size {size}"));
        }
        if !self.levels.is_empty() {
            settings.push(format!("level {}", self.levels.join(",")));
        } else if let Some(level) = &request.level {
            settings.push(format!("level {level}"));
        }
        if self.start > 0 {
            settings.push(format!("start {}", self.start));
        }
        if request.symmetry != Symmetry::None {
            settings.push(format!("symmetry {}", request.symmetry));
        }
        if let Some(id) = &request.technique {
            settings.push(format!("technique {id}"));
        }
        if let Some(count) = request.clues {
            settings.push(format!("clues {count}"));
        }
        if let Some(pattern) = &request.pattern {
            let on_one_line: String = pattern.split_whitespace().collect();
            settings.push(format!("pattern {on_one_line}"));
        }
        if let Some(scale) = request.own_scale() {
            settings.push(format!("scale {}", scale.name()));
        }
        if let Some(cells) = request.max_trial {
            settings.push(format!("max-trial {cells}"));
        }
        match request.pen {
            Some(false) => settings.push("pen=false".into()),
            // On the standard scale a pack is for a pen without being told.
            Some(true) if request.own_scale().is_some() => settings.push("pen".into()),
            _ => {}
        }
        if let Some(count) = request.min_signs {
            settings.push(format!("min-signs {count}"));
        }
        if let Some(theme) = &request.theme {
            settings.push(format!("theme {theme}"));
        }
        if self.by_effort {
            settings.push("by-effort".into());
        }
        if self.skip_equivalents {
            settings.push("skip-equivalents".into());
        }
        if let Some(sheets) = self.pages.sheets {
            settings.push(format!("sheets {sheets}"));
        }
        settings.push(format!("count {count}"));
        settings
    }
}

#[cfg(test)]
mod tests {
    use latin_core::Level;
    use serde_json::json;

    use super::*;

    fn plan(fields: serde_json::Value) -> PackPlan {
        serde_json::from_value(fields).unwrap()
    }

    #[test]
    fn the_earlier_levels_get_what_is_left_over() {
        let fields =
            json!({"request": {"kind": "sudoku"}, "levels": ["easy", "medium"], "count": 3});
        let selection = plan(fields).maker().unwrap().make(1).unwrap();
        let levels: Vec<Level> = selection
            .puzzles()
            .map(|puzzle| puzzle.grade().unwrap().level())
            .collect();
        assert_eq!(levels, [Level::Easy, Level::Easy, Level::Medium]);
        let text = selection.to_string();
        assert!(
            text.starts_with("# sudoku · level easy,medium · count 3 · seed 1 · latin "),
            "{text}"
        );
    }

    #[test]
    fn each_level_needs_a_puzzle() {
        let fields =
            json!({"request": {"kind": "sudoku"}, "levels": ["easy", "medium"], "count": 1});
        let error = plan(fields).maker().unwrap_err();
        assert!(
            matches!(error, PlanError::Count { least: 2, .. }),
            "{error}"
        );
    }

    #[test]
    fn expert_futoshiki_are_for_a_pen() {
        let fields = json!({"request": {"kind": "futoshiki", "size": 6, "level": "expert"}});
        for puzzle in plan(fields).maker().unwrap().make(1).unwrap().puzzles() {
            let grade = puzzle.grade().unwrap();
            assert!((1..=10).contains(&grade.count("trial")) && grade.longest_trial() <= 4);
        }
    }
}
