//! What the menus for new puzzles offer. A choice is offered if the library's generator accepts it.

use latin_puzzles::kids_grid::{KidsLevel, Theme};
use latin_puzzles::latin_core::{Clause, Scale};
use latin_puzzles::{Kind, Level, Request, Variant};
use serde::{Deserialize, Serialize};

use crate::Fallible;
use crate::translator::Translator;

/// What the user has chosen so far.
#[derive(Deserialize)]
pub(crate) struct Choice {
    kind: Kind,
    variants: Vec<Variant>,
    size: Option<usize>,
}

#[derive(Default, Serialize)]
pub(crate) struct Menus {
    /// The variants that are chosen, or could be as well.
    variants: Vec<Variant>,
    sizes: Vec<usize>,
    /// The nearest of those to the size that was chosen. The levels and techniques are for this size.
    size: Option<usize>,
    levels: Vec<Entry>,
    techniques: Vec<Entry>,
    themes: Vec<ThemeEntry>,
}

#[derive(Serialize)]
struct ThemeEntry {
    id: String,
    /// The levels that it has enough symbols for.
    levels: Vec<String>,
}

#[derive(Serialize)]
struct Entry {
    id: String,
    name: String,
    description: String,
}

impl Entry {
    fn new(
        id: String,
        name: Clause,
        description: Vec<Clause>,
        translator: &Translator,
    ) -> Fallible<Self> {
        let mut phrases = Vec::new();
        for clause in description {
            phrases.push(translator.say(&clause.into())?);
        }
        Ok(Self {
            id,
            name: translator.say(&name.into())?,
            description: phrases.join(", "),
        })
    }
}

impl Choice {
    pub(crate) fn menus(self, translator: &Translator) -> Fallible<Menus> {
        if self.kind == Kind::Kids {
            return for_children(translator);
        }
        let mut request = Request::new(self.kind);
        let mut menus = Menus::default();
        for variant in self.variants {
            if can_take(&request, variant) {
                request.variant.push(variant);
            }
        }
        menus
            .variants
            .extend(Variant::all().filter(|&it| can_take(&request, it)));

        let wanted = self.size.unwrap_or(usual_size(self.kind));
        menus.sizes = possible_sizes(&request);
        menus.size = menus
            .sizes
            .iter()
            .copied()
            .min_by_key(|size| size.abs_diff(wanted));
        request.size = menus.size;

        let scale = scale_of(&request)?;
        for level in scale.levels().chain([Level::Beyond]) {
            if has_level(&request, level.name()) {
                let techniques = scale
                    .techniques()
                    .filter(|&(_, needed_at)| needed_at == level);
                let names = techniques.map(|(it, _)| it.name_clause()).collect();
                menus.levels.push(Entry::new(
                    level.to_string(),
                    level.clause(),
                    names,
                    translator,
                )?);
            }
        }
        for (technique, _) in scale.techniques() {
            request.technique = Some(technique.id().into());
            if !technique.assumes_unique() && request.generator().is_ok() {
                let (name, summary) = (technique.name_clause(), technique.summary_clause());
                menus.techniques.push(Entry::new(
                    technique.id().into(),
                    name,
                    vec![summary],
                    translator,
                )?);
            }
        }
        Ok(menus)
    }
}

/// A child's level sets the size.
fn for_children(translator: &Translator) -> Fallible<Menus> {
    let mut menus = Menus::default();
    for level in KidsLevel::all() {
        let (title, guidance) = (level.title_clause(), level.guidance_clause());
        menus.levels.push(Entry::new(
            level.to_string(),
            title,
            vec![guidance],
            translator,
        )?);
    }
    for theme in Theme::all() {
        let mut request = Request::new(Kind::Kids);
        request.theme = Some(theme.to_string());
        let mut levels = Kind::Kids.levels();
        levels.retain(|level| has_level(&request, level));
        let id = theme.to_string();
        menus.themes.push(ThemeEntry { id, levels });
    }
    Ok(menus)
}

const fn usual_size(kind: Kind) -> usize {
    match kind {
        Kind::Futoshiki => 5,
        _ => 9,
    }
}

fn scale_of(request: &Request) -> Fallible<&'static Scale> {
    Ok(match request.kind {
        Kind::Sudoku => Variant::scale_for(request.variant.iter().copied()),
        kind => kind.blank(usual_size(kind))?.scale(),
    })
}

fn can_take(request: &Request, variant: Variant) -> bool {
    let mut request = request.clone();
    if !request.variant.contains(&variant) {
        request.variant.push(variant);
    }
    !possible_sizes(&request).is_empty()
}

/// The sizes at which `request` can be met at some level.
fn possible_sizes(request: &Request) -> Vec<usize> {
    let mut request = request.clone();
    let (mut sizes, levels) = (request.kind.sizes(), request.kind.levels());
    sizes.retain(|&size| {
        request.size = Some(size);
        levels.iter().any(|level| has_level(&request, level))
    });
    sizes
}

fn has_level(request: &Request, level: &str) -> bool {
    let mut request = request.clone();
    request.level = Some(level.into());
    request.generator().is_ok()
}
