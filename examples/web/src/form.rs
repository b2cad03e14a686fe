//! The fields of the Print view's form. They have the names of the flags of `latin pack`.

use std::error::Error;
use std::str::FromStr;

use latin_puzzles::Kind;
use latin_puzzles::pack::PackPlan;

use crate::Fallible;

pub(crate) struct Form {
    pub(crate) plan: PackPlan,
    pub(crate) seed: Option<u64>,
    /// The user's own puzzles, in place of new ones.
    pub(crate) own_puzzles: Option<String>,
}

impl Form {
    /// Reads the name and the text of each field that is filled in, and of each box that is ticked.
    pub(crate) fn read(fields: Vec<(String, String)>) -> Fallible<Self> {
        let mut form = Self {
            plan: PackPlan::new(Kind::Sudoku),
            seed: None,
            own_puzzles: None,
        };
        for (name, text) in fields {
            form.set(&name, text)
                .map_err(|error| format!("{name}: {error}"))?;
        }
        Ok(form)
    }

    fn set(&mut self, name: &str, text: String) -> Fallible<()> {
        let PackPlan { request, pages, .. } = &mut self.plan;
        match name {
            "kind" => request.kind = text.parse()?,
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
            "word" => pages.word = replacements(&text)?,
            "no-answers" => pages.no_answers = true,
            "hints" => pages.hints = true,
            "walkthroughs" => pages.walkthroughs = true,
            "rules" => pages.rules = true,
            "name-date" => pages.name_date = true,
            "large-print" => pages.large_print = true,
            "ink-saving" => pages.ink_saving = true,
            "book" => pages.book = true,
            "no-bookmarks" => pages.no_bookmarks = true,
            "no-metadata" => pages.no_metadata = true,

            "level" => self.plan.levels.push(text),
            "count" => self.plan.count = Some(number(&text)?),
            "start" => self.plan.start = number(&text)?,
            "by-effort" => self.plan.by_effort = true,
            "seed" => self.seed = Some(number(&text)?),
            "from" => self.own_puzzles = Some(text),
            _ => return Err("the form has no such field".into()),
        }
        Ok(())
    }
}

fn number<T: FromStr<Err: Error>>(text: &str) -> Result<T, String> {
    text.trim()
        .parse()
        .map_err(|error| format!("{text:?} must be a whole number from 0 up ({error})"))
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
