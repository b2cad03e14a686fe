//! What the page's menus offer. `page/engine.js` declares the same shapes.

use latin_puzzles::Kind;
use latin_puzzles::kids_grid::{KidsLevel, Theme};
use latin_puzzles::latin_core::Technique;
use latin_puzzles::pack::Preset;
use serde_json::{Map, Value, json};

pub(crate) fn all() -> Value {
    let mut kinds = Map::new();
    for kind in Kind::all() {
        kinds.insert(kind.name().into(), menus(kind));
    }
    let presets: Vec<Value> = Preset::all().map(preset).collect();
    let lessons: Vec<Value> = KidsLevel::all().map(lesson).collect();
    json!({"kinds": kinds, "presets": presets, "lessons": lessons})
}

/// The options of each menu of the Print view. A menu with none is hidden.
fn menus(kind: Kind) -> Value {
    let levels = kind.levels();
    // A child's level sets the size.
    if kind == Kind::Kids {
        let themes: Vec<String> = Theme::all().map(|theme| theme.to_string()).collect();
        return json!({"size": [], "level": levels, "technique": [], "theme": themes});
    }
    let sizes: Vec<String> = kind.sizes().iter().map(usize::to_string).collect();
    json!({"size": sizes, "level": levels, "technique": possible_hardest_steps(kind), "theme": []})
}

/// The ids of the techniques that can be the hardest step of a puzzle within the levels.
fn possible_hardest_steps(kind: Kind) -> Vec<&'static str> {
    let levels = kind.levels();
    let mut techniques = Vec::new();
    for technique in kind.techniques() {
        // Every Futoshiki needs a sign, so no single can be its hardest step.
        let is_single = Technique::singles().any(|single| single.id() == technique.id);
        let is_too_easy = is_single && kind == Kind::Futoshiki;
        if levels.contains(&technique.level) && !is_too_easy {
            techniques.push(technique.id);
        }
    }
    techniques
}

fn lesson(level: KidsLevel) -> Value {
    json!({"level": level.number(), "name": level.name(), "guidance": level.guidance()})
}

/// A preset as the fields of the form that it fills in.
fn preset(preset: Preset) -> Value {
    let plan = preset.plan();
    let mut fields = vec![("kind", plan.request.kind.to_string())];
    let numbers = [
        ("size", plan.request.size),
        ("count", plan.count),
        ("per-page", plan.pages.per_page),
    ];
    for (name, number) in numbers {
        if let Some(number) = number {
            fields.push((name, number.to_string()));
        }
    }
    for level in plan.levels {
        fields.push(("level", level));
    }
    let switches = [
        ("rules", plan.pages.rules),
        ("name-date", plan.pages.name_date),
        ("large-print", plan.pages.large_print),
        ("ink-saving", plan.pages.ink_saving),
    ];
    for (name, is_on) in switches {
        if is_on {
            fields.push((name, "on".into()));
        }
    }
    json!({"name": preset.name(), "flags": fields})
}
