//! A book file's text, and finding the line that a fault is due to.

use std::fmt::Display;
use std::path::{Path, PathBuf};

use latin_puzzles::OwnScale;
use latin_puzzles::pack::PrintError;
use latin_puzzles::render_pdf::{PackError, PackPart};
use serde::Deserialize;
use toml::Spanned;
use toml::de::{DeTable, DeValue, Deserializer};

use super::advice::in_plain_words;
use super::keys::{BookKeys, ChapterKeys};
use crate::failure::Failure;
use crate::flags::{line_at, on_one_line};

pub(super) struct Source<'a> {
    path: &'a Path,
    text: &'a str,
    document: Spanned<DeTable<'a>>,
}

impl<'a> Source<'a> {
    pub(super) fn parse(path: &'a Path, text: &'a str) -> Result<(Self, BookKeys), Failure> {
        let locate = |error: toml::de::Error| {
            let offset = error.span().map_or(0, |span| span.start);
            let line = text
                .lines()
                .nth(line_at(offset, text) - 1)
                .unwrap_or_default();
            let message = in_plain_words(&on_one_line(&error, text), line);
            Failure::Usage(format!("{}: {message}", path.display()))
        };
        let document = DeTable::parse(text).map_err(locate)?;
        let keys = BookKeys::deserialize(Deserializer::from(document.clone())).map_err(locate)?;
        Ok((
            Self {
                path,
                text,
                document,
            },
            keys,
        ))
    }

    /// A file that the book names is looked for from the book's own folder.
    pub(super) fn beside(&self, file: impl AsRef<Path>) -> PathBuf {
        self.path.parent().unwrap_or(self.path).join(file)
    }

    /// A fault at the first of `keys` that the `chapter` or the book has, or else where the chapter starts.
    pub(super) fn fault(
        &self,
        chapter: Option<usize>,
        keys: &[&str],
        cause: impl Display,
    ) -> Failure {
        let value = keys.iter().find_map(|key| self.value_of(chapter, key));
        let place = value.or_else(|| self.chapter_value(chapter?));
        self.fault_at(place.map(|it| it.span().start), cause)
    }

    /// The keys of a chapter, in the order in which they are written.
    pub(super) fn keys_of(&self, chapter: usize) -> Vec<String> {
        let Some(table) = self.chapter(chapter) else {
            return Vec::new();
        };
        let mut keys: Vec<_> = table.get_ref().keys().collect();
        keys.sort_by_key(|key| key.span().start);
        keys.iter().map(|key| key.get_ref().to_string()).collect()
    }

    /// A fault in what a chapter asks for. It is put down to the last key without which the request could be met.
    pub(super) fn request_fault(
        &self,
        chapter: usize,
        scale: Option<&OwnScale>,
        cause: impl Display,
    ) -> Failure {
        let is_sound_without = |key: &str| {
            let mut table = self.chapter(chapter)?;
            table.get_mut().remove(key);
            let keys = ChapterKeys::deserialize(Deserializer::from(table)).ok()?;
            let mut plan = keys.plan(keys.kind?);
            plan.request.scale = keys.scale.and(scale.cloned());
            Some(plan.maker().is_ok())
        };
        let keys = self.keys_of(chapter);
        let mut keys = keys.iter().map(String::as_str);
        let culprit = keys.rfind(|key| is_sound_without(key) == Some(true));
        self.fault(Some(chapter), culprit.as_slice(), cause)
    }

    /// A fault in the layout, which shows in `chapter` if it shows in one by itself.
    pub(super) fn layout_fault(&self, chapter: Option<usize>, error: &PrintError) -> Failure {
        let PrintError::Pack(error) = error else {
            return self.fault_at(None, error);
        };
        let keys: &[&str] = match error {
            PackError::MissingCharacter(character) => {
                return self.fault_at(self.find_outside_comments(*character), error);
            }
            PackError::PerPage(count) if self.asks_for_answers(chapter, *count) => {
                &["answers-per-page"]
            }
            PackError::PerPage(_) => &["per-page"],
            PackError::TooSmall {
                part: PackPart::Answers,
                ..
            } => &["answers-per-page", "large-print", "paper"],
            PackError::TooSmall { .. } => &["per-page", "large-print", "paper"],
            PackError::Page => &["margin", "gutter", "paper"],
            PackError::NoRoom(PackPart::Title) => &["title"],
            PackError::NoRoom(PackPart::Copyright) => &["copyright"],
            PackError::NoRoom(PackPart::Footer) => &["footer"],
            PackError::Empty => &["from"],
            _ => &[],
        };
        match chapter {
            Some(index) => self.fault(
                chapter,
                keys,
                format_args!("in chapter {}, {error}", index + 1),
            ),
            None => self.fault(chapter, keys, error),
        }
    }

    fn find_outside_comments(&self, character: char) -> Option<usize> {
        let mut offsets = self.text.match_indices(character).map(|(offset, _)| offset);
        offsets.find(|&offset| {
            let line_so_far = self.text[..offset].rsplit('\n').next().unwrap_or_default();
            !line_so_far.trim_start().starts_with('#')
        })
    }

    fn asks_for_answers(&self, chapter: Option<usize>, count: usize) -> bool {
        let value = self.value_of(chapter, "answers-per-page");
        let number = value.and_then(|value| value.get_ref().as_integer());
        number.is_some_and(|it| it.as_str() == count.to_string())
    }

    fn fault_at(&self, offset: Option<usize>, cause: impl Display) -> Failure {
        let path = self.path.display();
        Failure::Usage(match offset {
            Some(offset) => format!("{path}: line {}: {cause}", line_at(offset, self.text)),
            None => format!("{path}: {cause}"),
        })
    }

    /// The value of `key` in the `chapter`, or else in the book.
    fn value_of(&self, chapter: Option<usize>, key: &str) -> Option<&Spanned<DeValue<'a>>> {
        if let Some(index) = chapter
            && let Some(chapter) = self.chapter_value(index)
            && let Some(value) = chapter.get_ref().get(key)
        {
            return Some(value);
        }
        self.document.get_ref().get(key)
    }

    fn chapter_value(&self, index: usize) -> Option<&Spanned<DeValue<'a>>> {
        let chapters = self.document.get_ref().get("chapter")?;
        chapters.get_ref().as_array()?.get(index)
    }

    /// A copy of a chapter's table.
    fn chapter(&self, index: usize) -> Option<Spanned<DeTable<'a>>> {
        let chapter = self.chapter_value(index)?;
        Some(Spanned::new(
            chapter.span(),
            chapter.get_ref().as_table()?.clone(),
        ))
    }
}
