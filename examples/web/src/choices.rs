//! What the page's menus offer.

use latin_core::{Scale, Technique};
use latin_futoshiki::Futoshiki;
use latin_kids_grid::{KidsLevel, Theme};
use latin_sudoku::Sudoku;
use serde_json::{Value, json};

use crate::shared::Preset;

pub(crate) fn all() -> Value {
    let lessons = KidsLevel::all()
        .map(|it| json!({"level": it.number(), "name": it.name(), "guidance": it.guidance()}));
    json!({
        "kinds": {
            "sudoku": graded(Sudoku::sizes(), Sudoku::scale(), 0),
            // Every Futoshiki needs a sign, so no single can be its hardest step.
            "futoshiki": graded(Futoshiki::sizes(), Futoshiki::scale(), Technique::singles().count()),
            "kids": {"size": [], "level": names(KidsLevel::all()), "technique": [], "theme": names(Theme::all())},
        },
        "presets": Preset::ALL.map(preset),
        "lessons": lessons.collect::<Vec<_>>(),
    })
}

fn names(items: impl Iterator<Item: ToString>) -> Vec<String> {
    items.map(|item| item.to_string()).collect()
}

/// The menus of a kind that has levels. The first `too_easy` techniques of its scale are not on offer.
fn graded(sizes: impl Iterator<Item = usize>, scale: &Scale, too_easy: usize) -> Value {
    let techniques = scale
        .techniques()
        .skip(too_easy)
        .filter(|(_, level)| level.rank().is_some())
        .map(|(it, _)| it.id());
    json!({"size": names(sizes), "level": names(scale.levels()), "technique": names(techniques), "theme": []})
}

/// A preset as the flags that it stands for.
fn preset(preset: Preset) -> Value {
    let switches = [
        ("rules", preset.rules),
        ("name-date", preset.name_and_date),
        ("large-print", preset.large_print),
        ("ink-saving", preset.ink_saving),
    ];
    let mut flags = vec![
        ("kind", "futoshiki".to_owned()),
        ("size", preset.size.to_string()),
    ];
    flags.extend([
        ("count", preset.count.to_string()),
        ("per-page", preset.per_page.to_string()),
    ]);
    flags.extend(preset.levels.iter().map(|&level| ("level", level.into())));
    flags.extend(
        switches
            .into_iter()
            .filter(|&(_, is_on)| is_on)
            .map(|(flag, _)| (flag, "on".into())),
    );
    json!({"name": preset.name, "flags": flags})
}
