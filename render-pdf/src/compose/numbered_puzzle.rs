//! A puzzle with its number in a pack.

use latin_core::draw::Topic;
use latin_core::{Clause, Figure, Printable, Role, Sentence};

use super::extent::Extent;
use crate::error::PackError;
use crate::settings::Settings;
use crate::style::Purpose;
use crate::typesetter::Typesetter;
use crate::wording::normalised;
use crate::words;

/// With more keys than this on a page, they show their values alone.
const MOST_FULL_KEYS: usize = 8;

/// A puzzle, and what is needed of it to plan the pages. Its figures are not kept, but drawn again when printed.
#[expect(clippy::struct_excessive_bools, reason = "each is a separate fact")]
pub(super) struct NumberedPuzzle<'a> {
    pub(super) printable: &'a dyn Printable,
    pub(super) number: usize,
    /// In a class set, the number of its sheet.
    pub(super) sheet: Option<usize>,
    /// The name of its kind, if its caption is to give that.
    pub(super) kind: Option<String>,
    pub(super) size: Option<String>,
    pub(super) level: Option<String>,
    /// Whether its sheet shows a key of its symbols.
    pub(super) has_legend: bool,
    /// Whether it gives those symbols one by one, so that they can be named and cut out.
    pub(super) has_symbols: bool,
    pub(super) is_shaded: bool,
    /// How many puzzles, and how many keys, the caller wants on its pages.
    per_page: Option<usize>,
    answers_per_page: Option<usize>,
    has_compact_key: bool,
    puzzle_extent: Extent,
    key_extent: Extent,
}

impl<'a> NumberedPuzzle<'a> {
    /// Fails unless the puzzle has one answer.
    pub(super) fn new(
        printable: &'a dyn Printable,
        number: usize,
        settings: &Settings,
        setter: &Typesetter<'_>,
    ) -> Result<Self, PackError> {
        let is_dense = settings
            .answers_per_page
            .is_some_and(|count| count > MOST_FULL_KEYS);
        let has_compact_key = settings.has_chapters || is_dense;
        let key = key(printable, number, has_compact_key)?;
        let figure = printable.figure(None);

        let size = key.lattice().map(|grid| format!("{0}×{0}", grid.size()));
        let level = printable.sentence(Topic::Level);
        Ok(Self {
            printable,
            number,
            sheet: None,
            kind: None,
            size: size.map(|text| setter.wording.replaceable(Clause::from(text))),
            level: level.map(|level| setter.wording.replaceable(level)),
            has_legend: printable.legend().is_some(),
            has_symbols: !printable.legend_entries().is_empty(),
            is_shaded: figure.shapes().any(|(role, _)| role == Role::Shading),
            per_page: settings.per_page,
            answers_per_page: settings.answers_per_page,
            has_compact_key,
            puzzle_extent: Extent::of(&figure),
            key_extent: Extent::of(&key),
        })
    }

    /// Has its caption name its kind.
    pub(super) fn name_kind(&mut self, setter: &Typesetter<'_>) {
        self.kind = Some(setter.wording.replaceable(kind_of(self.printable)));
    }

    /// The parts of its caption: its kind, its size and its level, where it has them.
    pub(super) fn labels(&self) -> Vec<&str> {
        let labels = [&self.kind, &self.size, &self.level];
        labels.into_iter().flatten().map(String::as_str).collect()
    }

    /// How many grids the caller wants on the page that it has for this `purpose`.
    pub(super) const fn asked_per_page(&self, purpose: Purpose) -> Option<usize> {
        match purpose {
            Purpose::Puzzle => self.per_page,
            Purpose::Key => self.answers_per_page,
        }
    }

    pub(super) const fn extent(&self, purpose: Purpose) -> Extent {
        match purpose {
            Purpose::Puzzle => self.puzzle_extent,
            Purpose::Key => self.key_extent,
        }
    }

    pub(super) fn figure(&self, purpose: Purpose) -> Result<Figure, PackError> {
        match purpose {
            Purpose::Puzzle => Ok(self.printable.figure(None)),
            Purpose::Key => key(self.printable, self.number, self.has_compact_key),
        }
    }
}

/// What a puzzle's kind is called.
pub(super) fn kind_of(printable: &dyn Printable) -> Sentence {
    let name = printable.sentence(Topic::Name);
    name.unwrap_or_else(|| Clause::from(printable.name()).into())
}

/// Whether `puzzles` are of more than one kind.
pub(super) fn is_mixed(puzzles: &[&dyn Printable]) -> bool {
    let mut names = puzzles.iter().map(|puzzle| puzzle.name());
    let first = names.next();
    names.any(|name| Some(name) != first)
}

/// The caller's title, or else one that says what `puzzles` are. Fails if there are none.
pub(super) fn title_for(
    puzzles: &[&dyn Printable],
    settings: &Settings,
    setter: &Typesetter<'_>,
) -> Result<String, PackError> {
    let first = *puzzles.first().ok_or(PackError::Empty)?;
    Ok(match &settings.title {
        Some(title) => normalised(title),
        None if is_mixed(puzzles) => setter.wording.replaceable(words::puzzles()),
        None => setter.wording.replaceable(kind_of(first)),
    })
}

fn key(printable: &dyn Printable, number: usize, is_compact: bool) -> Result<Figure, PackError> {
    let key = if is_compact {
        printable.compact_key()
    } else {
        printable.key()
    };
    key.map_err(|cause| PackError::Puzzle { number, cause })
}
