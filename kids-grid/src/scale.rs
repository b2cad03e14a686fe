//! One scale for each level. All have the same two moves, so it is the empty squares that set a grid's level.

use alloc::boxed::Box;
use alloc::string::ToString;

use latin_core::{Scale, Technique};
use once_cell::race::OnceBox;

use crate::level::KidsLevel;

/// What a full house, a naked single and a hidden single add to a grid's score.
const WEIGHTS: [f64; 3] = [1.0, 2.0, 3.0];

/// The scale on which the plain moves grade as `level`, or as beyond if there is none.
pub(crate) fn of(level: Option<KidsLevel>) -> &'static Scale {
    /// The scale for no level, and then one for each level.
    static SCALES: [OnceBox<Scale>; 6] = [const { OnceBox::new() }; 6];
    SCALES[level.map_or(0, KidsLevel::number)].get_or_init(|| Box::new(build(level)))
}

fn build(level: Option<KidsLevel>) -> Scale {
    let mut scale = Scale::builder("kids").monotone();
    scale = match level {
        Some(level) => scale.level(&level.to_string(), Technique::singles()),
        None => scale.beyond(Technique::singles()),
    };
    for (single, weight) in Technique::singles().zip(WEIGHTS) {
        scale = scale.weight(single.id(), weight);
    }
    scale.build().expect("the scale lists each move once")
}
