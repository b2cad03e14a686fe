//! The keys of a book file. They are named as the flags of `pack`, and they are a promise.

use std::collections::BTreeMap;
use std::fmt::Display;
use std::path::PathBuf;
use std::str::FromStr;

use latin_puzzles::pack::{BookPlan, PackPlan};
use latin_puzzles::render_pdf::{Length, Paper};
use latin_puzzles::{Kind, Symmetry, Variant};
use serde::de::Error;
use serde::{Deserialize, Deserializer};
use toml::Value;

use crate::flags::checked_text;

#[derive(Debug, Default, Deserialize)]
#[serde(default, deny_unknown_fields, rename_all = "kebab-case")]
#[expect(clippy::struct_excessive_bools, reason = "each is a key")]
pub(super) struct BookKeys {
    pub(super) title: Option<String>,
    subtitle: Option<String>,
    author: Option<String>,
    copyright: Option<String>,
    pub(super) seed: Option<u64>,
    #[serde(deserialize_with = "one_or_many")]
    pub(super) exclude: Vec<PathBuf>,
    #[serde(deserialize_with = "text_of::<Paper, _>")]
    paper: Option<String>,
    #[serde(deserialize_with = "text_of::<Length, _>")]
    margin: Option<String>,
    #[serde(deserialize_with = "text_of::<Length, _>")]
    gutter: Option<String>,
    per_page: Option<usize>,
    answers_per_page: Option<usize>,
    no_answers: bool,
    hints: bool,
    rules: Option<bool>,
    large_print: bool,
    ink_saving: bool,
    black: Option<bool>,
    footer: Option<String>,
    no_bookmarks: bool,
    no_metadata: bool,
    pub(super) font: Option<PathBuf>,
    pub(super) bold_font: Option<PathBuf>,
    pub(super) language: Option<String>,
    word: BTreeMap<String, String>,
    pub(super) chapter: Vec<ChapterKeys>,
}

#[derive(Debug, Default, Deserialize)]
#[serde(default, deny_unknown_fields, rename_all = "kebab-case")]
pub(super) struct ChapterKeys {
    pub(super) title: Option<String>,
    pub(super) introduction: Option<String>,
    pub(super) per_page: Option<usize>,
    pub(super) answers_per_page: Option<usize>,
    #[serde(deserialize_with = "one_or_many")]
    pub(super) from: Vec<PathBuf>,
    pub(super) kind: Option<Kind>,
    pub(super) by_effort: bool,
    pub(super) skip_equivalents: bool,
    #[serde(deserialize_with = "list")]
    variant: Vec<Variant>,
    size: Option<usize>,
    #[serde(deserialize_with = "list")]
    level: Vec<String>,
    count: Option<usize>,
    start: u64,
    technique: Option<String>,
    clues: Option<usize>,
    pattern: Option<String>,
    symmetry: Symmetry,
    pub(super) scale: Option<PathBuf>,
    max_trial: Option<usize>,
    pen: Option<bool>,
    min_signs: Option<usize>,
    theme: Option<String>,
}

impl BookKeys {
    /// The plan as far as it depends on no other file and on no chapter.
    pub(super) fn plan(&self, title: &str) -> BookPlan {
        let mut plan = BookPlan::new(title);
        plan.subtitle.clone_from(&self.subtitle);
        plan.author.clone_from(&self.author);
        plan.copyright.clone_from(&self.copyright);

        let pages = &mut plan.pages;
        pages.paper = self.paper.clone().or(pages.paper.take());
        pages.rules = self.rules.unwrap_or(pages.rules);
        pages.black = self.black.unwrap_or(pages.black);
        pages.margin.clone_from(&self.margin);
        pages.gutter.clone_from(&self.gutter);
        pages.per_page = self.per_page;
        pages.answers_per_page = self.answers_per_page;
        pages.no_answers = self.no_answers;
        pages.hints = self.hints;
        pages.large_print = self.large_print;
        pages.ink_saving = self.ink_saving;
        pages.footer.clone_from(&self.footer);
        pages.no_bookmarks = self.no_bookmarks;
        pages.no_metadata = self.no_metadata;
        pages.word.clone_from(&self.word);
        plan
    }
}

impl ChapterKeys {
    /// The only keys that a chapter of the user's own puzzles may have.
    pub(super) const FOR_OWN_PUZZLES: [&str; 8] = [
        "title",
        "introduction",
        "per-page",
        "answers-per-page",
        "from",
        "kind",
        "by-effort",
        "skip-equivalents",
    ];

    /// The plan of its new puzzles, but for the scale, which is in another file.
    pub(super) fn plan(&self, kind: Kind) -> PackPlan {
        let mut plan = PackPlan::new(kind);
        plan.levels.clone_from(&self.level);
        plan.count = self.count;
        plan.start = self.start;
        plan.by_effort = self.by_effort;
        plan.skip_equivalents = self.skip_equivalents;

        let request = &mut plan.request;
        request.variant.clone_from(&self.variant);
        request.size = self.size;
        request.technique.clone_from(&self.technique);
        request.clues = self.clues;
        request.pattern.clone_from(&self.pattern);
        request.symmetry = self.symmetry;
        request.max_trial = self.max_trial;
        request.pen = self.pen;
        request.min_signs = self.min_signs;
        request.theme.clone_from(&self.theme);
        plan
    }
}

/// Text that must be a `T`. It is checked here, where the parser can tell its line.
fn text_of<'de, T: FromStr<Err: Display>, D: Deserializer<'de>>(
    deserializer: D,
) -> Result<Option<String>, D::Error> {
    let text = String::deserialize(deserializer)?;
    checked_text::<T>(&text).map(Some).map_err(D::Error::custom)
}

/// An array, or its only item by itself.
fn one_or_many<'de, T: From<String>, D: Deserializer<'de>>(
    deserializer: D,
) -> Result<Vec<T>, D::Error> {
    let items = match Value::deserialize(deserializer)? {
        Value::Array(items) => items,
        only => vec![only],
    };
    let read = |item| match item {
        Value::String(text) => Ok(text.into()),
        Value::Integer(number) => Ok(number.to_string().into()),
        other => Err(D::Error::custom(format!(
            "this is a {}; write text in quotes, or a list of such",
            other.type_str()
        ))),
    };
    items.into_iter().map(read).collect()
}

/// The same, or names with commas between them, as a flag takes.
fn list<'de, T: FromStr<Err: Display>, D: Deserializer<'de>>(
    deserializer: D,
) -> Result<Vec<T>, D::Error> {
    let items: Vec<String> = one_or_many(deserializer)?;
    let names = items.iter().flat_map(|item| item.split(','));
    names
        .map(|name| name.trim().parse().map_err(D::Error::custom))
        .collect()
}
