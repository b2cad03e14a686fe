//! Futoshiki packs for six occasions.

use std::str::FromStr;

use super::pages::Pages;
use super::plan::PackPlan;
use crate::kinds::Kind;

/// A plan for an occasion, such as `lesson` or `care-home`. [`str::parse`] finds one by its name.
#[derive(Clone, Copy, Debug)]
pub struct Preset {
    name: &'static str,
    size: usize,
    levels: &'static [&'static str],
    count: usize,
    per_page: usize,
    /// Sets what else its pages have.
    adjust_pages: fn(&mut Pages),
}

const PRESETS: [Preset; 6] = [
    Preset {
        name: "first",
        size: 4,
        levels: &["easy"],
        count: 2,
        per_page: 2,
        adjust_pages: |pages| pages.rules = true,
    },
    Preset {
        name: "lesson",
        size: 5,
        levels: &["easy", "medium"],
        count: 4,
        per_page: 2,
        adjust_pages: |pages| pages.name_date = true,
    },
    Preset {
        name: "care-home",
        size: 4,
        levels: &["easy"],
        count: 4,
        per_page: 1,
        adjust_pages: |pages| pages.large_print = true,
    },
    Preset {
        name: "evening",
        size: 6,
        levels: &["hard"],
        count: 2,
        per_page: 2,
        adjust_pages: |_| {},
    },
    Preset {
        name: "club",
        size: 7,
        levels: &["expert"],
        count: 2,
        per_page: 1,
        adjust_pages: |pages| pages.ink_saving = true,
    },
    Preset {
        name: "substitute",
        size: 5,
        levels: &["medium"],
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

    /// The plan, which the caller may go on to change.
    pub fn plan(self) -> PackPlan {
        let mut plan = PackPlan::new(Kind::Futoshiki);
        plan.request.size = Some(self.size);
        plan.levels = self.levels.iter().map(|&level| level.into()).collect();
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
