//! Futoshiki packs for six occasions.

use std::str::FromStr;

#[derive(Clone, Copy, Debug)]
#[expect(
    clippy::struct_excessive_bools,
    reason = "each is an option of the pack"
)]
pub(crate) struct Preset {
    pub(crate) name: &'static str,
    pub(crate) size: usize,
    pub(crate) levels: &'static [&'static str],
    pub(crate) count: usize,
    pub(crate) per_page: usize,
    pub(crate) rules: bool,
    pub(crate) name_and_date: bool,
    pub(crate) large_print: bool,
    pub(crate) ink_saving: bool,
}

impl Preset {
    pub(crate) const ALL: [Self; 6] = [
        Self {
            rules: true,
            ..Self::plain("first", 4, &["easy"], 2)
        },
        Self {
            name_and_date: true,
            ..Self::plain("lesson", 5, &["easy", "medium"], 4)
        },
        Self {
            large_print: true,
            per_page: 1,
            ..Self::plain("care-home", 4, &["easy"], 4)
        },
        Self::plain("evening", 6, &["hard"], 2),
        Self {
            ink_saving: true,
            per_page: 1,
            ..Self::plain("club", 7, &["expert"], 2)
        },
        Self {
            rules: true,
            ..Self::plain("substitute", 5, &["medium"], 6)
        },
    ];

    const fn plain(
        name: &'static str,
        size: usize,
        levels: &'static [&'static str],
        count: usize,
    ) -> Self {
        let (rules, name_and_date, large_print, ink_saving) = (false, false, false, false);
        Self {
            name,
            size,
            levels,
            count,
            per_page: 2,
            rules,
            name_and_date,
            large_print,
            ink_saving,
        }
    }
}

impl FromStr for Preset {
    type Err = String;

    fn from_str(text: &str) -> Result<Self, String> {
        let found = Self::ALL
            .into_iter()
            .find(|preset| preset.name.eq_ignore_ascii_case(text));
        found.ok_or_else(|| {
            format!(
                "the presets are {}",
                Self::ALL.map(|preset| preset.name).join(", ")
            )
        })
    }
}
