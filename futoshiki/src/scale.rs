//! The standard scale. It is published, so it never gains a technique.

use alloc::boxed::Box;

use latin_core::{Scale, Technique};
use once_cell::race::OnceBox;

use crate::technique::{sign_neighbour, sign_run};

pub(crate) fn standard() -> &'static Scale {
    static SCALE: OnceBox<Scale> = OnceBox::new();
    SCALE.get_or_init(|| Box::new(build()))
}

fn build() -> Scale {
    let subsets = [
        Technique::NAKED_PAIR,
        Technique::HIDDEN_PAIR,
        Technique::NAKED_TRIPLE,
        Technique::HIDDEN_TRIPLE,
    ];
    let larger_patterns = [
        Technique::NAKED_QUAD,
        Technique::HIDDEN_QUAD,
        Technique::X_WING,
        Technique::SWORDFISH,
        Technique::JELLYFISH,
        Technique::XYZ_WING,
    ];
    // A trial follows its assumption by singles and by these.
    let signs = [sign_neighbour(), sign_run()];
    let [neighbour, run] = signs.clone();

    Scale::builder("futoshiki")
        .level("easy", Technique::singles().chain([neighbour]))
        .level("medium", [run])
        .level("hard", subsets)
        .level("expert", [Technique::trial(signs.clone(), None)])
        .beyond(larger_patterns)
        .beyond([
            Technique::ALS_XZ,
            Technique::ALS_XY_WING,
            Technique::AIC,
            Technique::FORCING_CHAIN,
            Technique::nested_trial(signs),
        ])
        .count_rounds()
        .monotone()
        .build()
        .expect("the standard scale lists each technique once")
}
