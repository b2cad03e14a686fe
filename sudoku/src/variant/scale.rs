//! The scales of Jigsaw and Killer. They are published, so they never gain a technique.

use alloc::boxed::Box;

use latin_core::{Scale, Technique as T};
use once_cell::race::OnceBox;

use super::technique::{
    cage_candidates, cage_combination, cage_conflict, cage_locked, hidden_cage,
    innie_outie_difference, law_of_leftovers, rule_of_45, rule_of_45_wide,
};
use crate::scale::{ASSUMING_UNIQUE, EXPERT, HARD, MEDIUM, PATTERNS_BEYOND};

/// The classic scale, with the law of leftovers first beyond its levels.
pub(super) fn jigsaw() -> &'static Scale {
    static SCALE: OnceBox<Scale> = OnceBox::new();
    SCALE.get_or_init(|| {
        let scale = Scale::builder("jigsaw")
            .level("easy", T::singles())
            .level("medium", MEDIUM)
            .level("hard", HARD)
            .level("expert", EXPERT)
            .beyond([law_of_leftovers()])
            .on_request(ASSUMING_UNIQUE)
            .beyond(PATTERNS_BEYOND)
            .beyond([T::TRIAL, T::NESTED_TRIAL])
            .monotone();
        Box::new(scale.build().expect("each technique is listed once"))
    })
}

/// The classic levels, each with two techniques for cages.
///
/// It does not promise to be monotone. When a cell is filled, a hidden cage can fall into parts that tell less apart
/// than they did together.
pub(super) fn killer() -> &'static Scale {
    static SCALE: OnceBox<Scale> = OnceBox::new();
    SCALE.get_or_init(|| {
        let easy = [cage_combination(), rule_of_45()];
        let medium = [cage_candidates(), rule_of_45_wide()];
        let hard = [cage_locked(), hidden_cage()];
        let expert = [cage_conflict(), innie_outie_difference()];
        let in_trials = [cage_candidates(), rule_of_45()];
        let in_nested_trials = [
            cage_candidates(),
            rule_of_45(),
            cage_locked(),
            hidden_cage(),
        ];

        let scale = Scale::builder("killer")
            .level("easy", T::singles().chain(easy))
            .level("medium", MEDIUM.into_iter().chain(medium))
            .level("hard", HARD.into_iter().chain(hard))
            .level("expert", EXPERT.into_iter().chain(expert))
            .beyond([law_of_leftovers()])
            .on_request(ASSUMING_UNIQUE)
            .beyond(PATTERNS_BEYOND)
            .beyond([T::trial(in_trials, None), T::nested_trial(in_nested_trials)]);
        Box::new(scale.build().expect("each technique is listed once"))
    })
}
