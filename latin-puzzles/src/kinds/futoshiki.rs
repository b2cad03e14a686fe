//! Futoshiki as one of the kinds.

use std::sync::Arc;

use latin_core::{Level, Scale, Technique};
use latin_futoshiki::{Futoshiki, Generator};

use super::DynGenerator;
use super::descriptor::{Descriptor, PackDefaults, level_names};
use super::settings::{Refusal, Setting, Settings};
use super::variety::Variety;

const DEFAULT_SIZE: usize = 5;

pub(super) const DESCRIPTOR: Descriptor = Descriptor {
    name: "futoshiki",
    sizes: || Futoshiki::sizes().collect(),
    levels: || level_names(Futoshiki::scale()),
    scales: || vec![Futoshiki::scale()],
    blank: |size| Ok(Futoshiki::new(size)?.into()),
    settings: &[
        Setting::Technique,
        Setting::Scale,
        Setting::MaxTrial,
        Setting::Pen,
        Setting::MinSigns,
    ],
    pack: PackDefaults {
        puzzles_per_level: 4,
        puzzles_per_sheet: 2,
        is_worksheet: false,
    },
};

pub(super) fn generator(settings: &Settings<'_>) -> Result<Arc<dyn DynGenerator>, Refusal> {
    let size = settings.size()?.unwrap_or(DEFAULT_SIZE);
    let level = settings.level_on(Futoshiki::scale())?;

    let builder = match settings.technique {
        Some(id) => Generator::for_technique(size, id),
        None => Generator::builder(size, level),
    };
    let mut builder = builder.symmetry(settings.symmetry);
    if let Some(count) = settings.clues {
        builder = builder.clues(count);
    }
    if let Some(cells) = settings.pattern()? {
        builder = builder.pattern(cells);
    }
    if let Some(scale) = settings.scale {
        builder = builder.scale(scale);
    }
    if let Some(cells) = settings.max_trial {
        builder = builder.max_trial(cells);
    }
    if let Some(count) = min_signs(settings, level) {
        builder = builder.min_signs(count);
    }
    if is_for_pen(settings, level) {
        builder = builder.pen();
    }
    Ok(Arc::new(builder.build()?))
}

impl Variety for Futoshiki {
    fn scale(&self) -> &'static Scale {
        Self::scale()
    }
}

/// A pack's Easy puzzles are for learning the signs, so they get several, unless their numbers were chosen.
fn min_signs(settings: &Settings<'_>, level: Level) -> Option<usize> {
    const SEVERAL: usize = 3;

    if settings.min_signs.is_some() {
        return settings.min_signs;
    }
    let is_easy = match settings.technique {
        Some(id) => id == "sign-neighbour",
        None => level == Level::Easy,
    };
    let is_usual =
        settings.clues.is_none() && settings.pattern.is_none() && settings.scale.is_none();
    (settings.is_for_paper && is_easy && is_usual).then_some(SEVERAL)
}

/// Unless the settings say otherwise, a pack's Expert puzzles on the standard scale are made for a pen.
fn is_for_pen(settings: &Settings<'_>, level: Level) -> bool {
    if let Some(pen) = settings.pen {
        return pen;
    }
    let is_expert = match settings.technique {
        Some(id) => id == Technique::TRIAL.id(),
        None => level == Level::Expert,
    };
    settings.is_for_paper && is_expert && settings.scale.is_none()
}
