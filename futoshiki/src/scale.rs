//! The standard scale. It is published, so it never gains a technique.

use alloc::boxed::Box;

use latin_core::{Scale, Technique as T};
use once_cell::race::OnceBox;

use crate::technique::{sign_neighbour, sign_run};

pub(crate) fn standard() -> &'static Scale {
    static SCALE: OnceBox<Scale> = OnceBox::new();
    SCALE.get_or_init(|| Box::new(build()))
}

fn build() -> Scale {
    let (neighbour, run) = (sign_neighbour(), sign_run());
    let signs = [neighbour.clone(), run.clone()];
    Scale::builder("futoshiki")
        .level("easy", T::singles().chain([neighbour]))
        .level("medium", [run])
        .level(
            "hard",
            [
                T::NAKED_PAIR,
                T::HIDDEN_PAIR,
                T::NAKED_TRIPLE,
                T::HIDDEN_TRIPLE,
            ],
        )
        .level("expert", [T::trial(signs.clone(), None)])
        .beyond([
            T::NAKED_QUAD,
            T::HIDDEN_QUAD,
            T::X_WING,
            T::SWORDFISH,
            T::JELLYFISH,
            T::XYZ_WING,
        ])
        .beyond([
            T::ALS_XZ,
            T::ALS_XY_WING,
            T::AIC,
            T::FORCING_CHAIN,
            T::nested_trial(signs),
        ])
        .count_rounds()
        .monotone()
        .build()
        .expect("the standard scale lists each technique once")
}
