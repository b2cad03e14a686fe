//! The standard scale. It is published, so it never gains a technique.

use alloc::boxed::Box;

use latin_core::{Scale, Technique as T};
use once_cell::race::OnceBox;

pub(crate) const MEDIUM: [T; 4] = [T::POINTING, T::CLAIMING, T::NAKED_PAIR, T::HIDDEN_PAIR];

pub(crate) const HARD: [T; 4] = [T::NAKED_TRIPLE, T::HIDDEN_TRIPLE, T::X_WING, T::XY_WING];

pub(crate) const EXPERT: [T; 5] = [
    T::NAKED_QUAD,
    T::HIDDEN_QUAD,
    T::SWORDFISH,
    T::JELLYFISH,
    T::XYZ_WING,
];

pub(crate) const ASSUMING_UNIQUE: [T; 3] = [T::UNIQUE_RECTANGLE, T::UNIQUE_LOOP, T::BUG];

/// What comes between Expert and the trials.
pub(crate) const PATTERNS_BEYOND: [T; 16] = [
    T::SKYSCRAPER,
    T::TWO_STRING_KITE,
    T::TURBOT_FISH,
    T::EMPTY_RECTANGLE,
    T::W_WING,
    T::FINNED_X_WING,
    T::FINNED_SWORDFISH,
    T::FINNED_JELLYFISH,
    T::REMOTE_PAIR,
    T::SIMPLE_COLOURING,
    T::X_CHAIN,
    T::XY_CHAIN,
    T::AIC,
    T::ALS_XZ,
    T::ALS_XY_WING,
    T::FORCING_CHAIN,
];

/// The scale, built once.
#[inline]
pub(crate) fn standard() -> &'static Scale {
    static SCALE: OnceBox<Scale> = OnceBox::new();
    SCALE.get_or_init(|| Box::new(build()))
}

fn build() -> Scale {
    Scale::builder("sudoku")
        .level("easy", T::singles())
        .level("medium", MEDIUM)
        .level("hard", HARD)
        .level("expert", EXPERT)
        .on_request(ASSUMING_UNIQUE)
        .beyond(PATTERNS_BEYOND)
        .beyond([T::TRIAL, T::NESTED_TRIAL])
        .monotone()
        .build()
        .expect("the standard scale lists each technique once")
}
