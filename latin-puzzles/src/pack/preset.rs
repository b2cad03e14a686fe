//! Packs for six occasions.

use std::str::FromStr;

use super::pages::Pages;
use super::plan::PackPlan;
use crate::kinds::Kind;

/// A plan for an occasion, such as `lesson` or `care-home`. [`str::parse`] finds one by its name.
#[derive(Clone, Copy, Debug)]
pub struct Preset {
    name: &'static str,
    purpose: &'static str,
    futoshiki_size: usize,
    sudoku_size: usize,
    levels: &'static [&'static str],
    /// Children's grids have levels of their own, which decide their size.
    kids_levels: &'static [&'static str],
    count: usize,
    per_page: usize,
    /// Sets what else its pages have.
    adjust_pages: fn(&mut Pages),
}

const PRESETS: [Preset; 6] = [
    Preset {
        name: "first",
        purpose: "A first try, with the rules",
        futoshiki_size: 4,
        sudoku_size: 6,
        levels: &["easy"],
        kids_levels: &["1"],
        count: 2,
        per_page: 2,
        adjust_pages: |pages| pages.rules = true,
    },
    Preset {
        name: "lesson",
        purpose: "A class's worksheet, with lines for a name and a date",
        futoshiki_size: 5,
        sudoku_size: 6,
        levels: &["easy", "medium"],
        kids_levels: &["2", "3"],
        count: 4,
        per_page: 2,
        adjust_pages: |pages| pages.name_date = true,
    },
    Preset {
        name: "care-home",
        purpose: "Gentle puzzles in large print, one to a page",
        futoshiki_size: 4,
        sudoku_size: 9,
        levels: &["easy"],
        kids_levels: &["4"],
        count: 4,
        per_page: 1,
        adjust_pages: |pages| pages.large_print = true,
    },
    Preset {
        name: "evening",
        purpose: "Two hard puzzles on one page",
        futoshiki_size: 6,
        sudoku_size: 9,
        levels: &["hard"],
        kids_levels: &["4"],
        count: 2,
        per_page: 2,
        adjust_pages: |_| {},
    },
    Preset {
        name: "club",
        purpose: "Expert puzzles with room for notes, in little ink",
        futoshiki_size: 7,
        sudoku_size: 9,
        levels: &["expert"],
        kids_levels: &["5"],
        count: 2,
        per_page: 1,
        adjust_pages: |pages| pages.ink_saving = true,
    },
    Preset {
        name: "substitute",
        purpose: "A lesson that explains itself, for a stand-in teacher",
        futoshiki_size: 5,
        sudoku_size: 9,
        levels: &["medium"],
        kids_levels: &["3"],
        count: 6,
        per_page: 2,
        adjust_pages: |pages| pages.rules = true,
    },
];

impl Preset {
    /// Every preset. Later releases may add to them.
    pub fn all() -> impl Iterator<Item = Self> {
        PRESETS.into_iter()
    }

    /// The name, such as `care-home`.
    pub const fn name(self) -> &'static str {
        self.name
    }

    /// What it is for, in a line of English.
    pub const fn purpose(self) -> &'static str {
        self.purpose
    }

    /// Its plan for Futoshiki, which the caller may go on to change.
    pub fn plan(self) -> PackPlan {
        self.plan_for(Kind::Futoshiki)
    }

    /// Its plan for `kind`, at the size that suits the occasion.
    pub fn plan_for(self, kind: Kind) -> PackPlan {
        let (size, levels) = match kind {
            Kind::Sudoku => (Some(self.sudoku_size), self.levels),
            Kind::Futoshiki => (Some(self.futoshiki_size), self.levels),
            Kind::Kids => (None, self.kids_levels),
        };
        let mut plan = PackPlan::new(kind);
        plan.request.size = size;
        plan.levels = levels.iter().map(|&level| level.into()).collect();
        plan.count = Some(self.count);
        plan.pages.per_page = Some(self.per_page);
        (self.adjust_pages)(&mut plan.pages);
        plan
    }
}

/// Text that names no preset. The message lists them.
#[derive(Clone, Debug, PartialEq, Eq, thiserror::Error)]
#[error("there is no preset {text:.40?}; the presets are {}", PRESETS.map(Preset::name).join(", "))]
pub struct PresetError {
    text: String,
}

impl FromStr for Preset {
    type Err = PresetError;

    fn from_str(text: &str) -> Result<Self, PresetError> {
        let found = Self::all().find(|preset| preset.name.eq_ignore_ascii_case(text));
        found.ok_or_else(|| PresetError { text: text.into() })
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn every_preset_is_found_by_name_and_makes_its_count() {
        for preset in Preset::all() {
            let plan = preset.name().parse::<Preset>().unwrap().plan();
            let selection = plan.maker().unwrap().make(1).unwrap();
            assert_eq!(Some(selection.puzzles().count()), plan.count);
        }
    }
}
