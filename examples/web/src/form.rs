//! The fields of the Print view's form. They have the names of the flags of `latin pack`.

use std::error::Error;
use std::str::FromStr;

use latin_puzzles::Kind;
use latin_puzzles::pack::{PackPlan, Preset};

use crate::Fallible;

pub(crate) struct Form {
    pub(crate) plan: PackPlan,
    pub(crate) seed: u64,
    /// The user's own puzzles, in place of new ones.
    pub(crate) own_puzzles: Option<String>,
}

impl Form {
    /// Reads a list in JSON of the name and the text of each field that is filled in, and of each box that is ticked.
    pub(crate) fn read(fields: &str) -> Fallible<Self> {
        let fields: Vec<(String, String)> = serde_json::from_str(fields)?;
        let mut form = Self {
            plan: PackPlan::new(Kind::Sudoku),
            seed: 0,
            own_puzzles: None,
        };
        for (name, text) in fields {
            form.set(&name, text)?;
        }
        Ok(form)
    }

    fn set(&mut self, name: &str, text: String) -> Fallible<()> {
        let PackPlan { request, pages, .. } = &mut self.plan;
        match name {
            "kind" => request.kind = text.parse()?,
            "variant" => request.variant.push(text.parse()?),
            "clues" => request.clues = Some(number(&text)?),
            "size" => request.size = Some(number(&text)?),
            "technique" => request.technique = Some(text),
            "symmetry" => request.symmetry = text.parse()?,
            "max-trial" => request.max_trial = Some(number(&text)?),
            "theme" => request.theme = Some(text),

            "title" => pages.title = Some(text),
            "paper" => pages.paper = Some(text),
            "margin" => pages.margin = Some(text),
            "gutter" => pages.gutter = Some(text),
            "per-page" => pages.per_page = Some(number(&text)?),
            "answers-per-page" => pages.answers_per_page = Some(number(&text)?),
            "sheets" => pages.sheets = Some(number(&text)?),
            "footer" => pages.footer = Some(text),
            "language" => pages.language = Some(text.parse()?),
            "word" => pages.word = replacements(&text)?.into_iter().collect(),
            "no-answers" => pages.no_answers = true,
            "hints" => pages.hints = true,
            "walkthroughs" => pages.walkthroughs = true,
            "rules" => pages.rules = true,
            "name-date" => pages.name_date = true,
            "large-print" => pages.large_print = true,
            "ink-saving" => pages.ink_saving = true,
            "black" => pages.black = true,
            "tiles" => pages.tiles = true,
            "no-footer" => pages.no_footer = true,
            "book" => pages.book = true,
            "no-bookmarks" => pages.no_bookmarks = true,
            "no-metadata" => pages.no_metadata = true,

            "level" => self.plan.levels.push(text),
            "count" => self.plan.count = Some(number(&text)?),
            "start" => self.plan.start = number(&text)?,
            "by-effort" => self.plan.by_effort = true,
            "skip-equivalents" => self.plan.skip_equivalents = true,
            "seed" => self.seed = number(&text)?,
            "from" => self.own_puzzles = Some(text),
            _ => return Err(format!("the form has no field {name:?}").into()),
        }
        Ok(())
    }
}

/// What `preset` puts in the fields that presets set. An empty text clears its field.
pub(crate) fn preset_fields(preset: Preset, kind: Kind) -> Vec<(&'static str, String)> {
    let plan = preset.plan_for(kind);
    let number = |number: Option<usize>| number.map(|it| it.to_string()).unwrap_or_default();
    let switch = |is_on: bool| String::from(if is_on { "on" } else { "" });
    let mut fields = vec![
        ("size", number(plan.request.size)),
        ("technique", String::new()),
        ("count", number(plan.count)),
        ("per-page", number(plan.pages.per_page)),
        ("rules", switch(plan.pages.rules)),
        ("name-date", switch(plan.pages.name_date)),
        ("large-print", switch(plan.pages.large_print)),
        ("ink-saving", switch(plan.pages.ink_saving)),
    ];
    fields.extend(plan.levels.into_iter().map(|level| ("level", level)));
    fields
}

fn number<T: FromStr<Err: Error>>(text: &str) -> Result<T, String> {
    text.trim()
        .parse()
        .map_err(|error| format!("{text:?} can't be used as a whole number: {error}"))
}

/// Reads lines such as `Answers=Solutions`.
fn replacements(text: &str) -> Result<Vec<(String, String)>, &'static str> {
    let mut pairs = Vec::new();
    for line in text.lines().filter(|line| !line.trim().is_empty()) {
        let (word, replacement) = line
            .split_once('=')
            .ok_or("give both words, as in Answers=Solutions")?;
        pairs.push((word.into(), replacement.into()));
    }
    Ok(pairs)
}
