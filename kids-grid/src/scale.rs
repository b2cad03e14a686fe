//! One scale for each level. All have the same two moves, so it is the empty squares that set a grid's level.

use alloc::boxed::Box;
use alloc::string::ToString;

use latin_core::{Scale, Technique};
use once_cell::race::OnceBox;

use crate::level::KidsLevel;

/// The scale on which the plain moves grade as `level`, or as beyond if there is none.
pub(crate) fn of(level: Option<KidsLevel>) -> &'static Scale {
    static SCALES: [OnceBox<Scale>; 6] = [const { OnceBox::new() }; 6];
    SCALES[level.map_or(0, KidsLevel::number)].get_or_init(|| {
        let scale = Scale::builder("kids");
        let scale = match level {
            Some(level) => scale.level(&level.to_string(), Technique::singles()),
            None => scale.beyond(Technique::singles()),
        };
        let weighted = Technique::singles().zip([1.0, 2.0, 3.0]);
        let scale = weighted.fold(scale, |scale, (single, weight)| {
            scale.weight(single.id(), weight)
        });
        Box::new(
            scale
                .monotone()
                .build()
                .expect("the scale lists each move once"),
        )
    })
}
