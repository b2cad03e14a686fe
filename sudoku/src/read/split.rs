//! The ways in which a line can be cut into cells.

use alloc::vec::Vec;

use super::symbols::is_blank;

/// What stands between the cells of a row.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(super) enum Style {
    /// This separator, so that an empty field is a cell: `5,,3`.
    Fields(char),
    /// A bar each side of every cell: `| 5 |   | 3 |`.
    Bars,
    /// Spaces, and bars anywhere: `5 . 3 | 12`.
    Words,
    /// Nothing: `5.3|..7`.
    Letters,
    /// As `Letters`, where `*` is a bar and no blank.
    Starred,
    /// A fixed number of characters for a cell, so that a space is a cell: `| 5   3 |`.
    Spaced(usize),
}

impl Style {
    pub(super) const ALL: [Self; 10] = [
        Self::Fields('\t'),
        Self::Fields(','),
        Self::Fields(';'),
        Self::Bars,
        Self::Words,
        Self::Letters,
        Self::Starred,
        Self::Spaced(2),
        Self::Spaced(3),
        Self::Spaced(1),
    ];

    /// The cells of `line`; none if it is not in this style.
    pub(super) fn split(self, line: &str) -> Vec<&str> {
        let words = || line.split(is_separator).filter(|word| !word.is_empty());
        let boxes = || {
            let inside = line
                .trim()
                .strip_prefix(is_bar)
                .and_then(|rest| rest.strip_suffix(is_bar));
            inside
                .unwrap_or_default()
                .split(is_bar)
                .filter(|between| !between.is_empty())
        };
        match self {
            Self::Fields(separator) if line.contains(separator) => {
                line.split(separator).map(field).collect()
            }
            Self::Fields(_) => Vec::new(),
            Self::Bars => boxes().map(str::trim).collect(),
            Self::Words => words().filter(|word| *word != "+").collect(),
            Self::Letters => words()
                .flat_map(letters)
                .filter(|letter| *letter != "+")
                .collect(),
            Self::Starred => words()
                .flat_map(letters)
                .filter(|letter| !matches!(*letter, "+" | "*"))
                .collect(),
            Self::Spaced(pitch) => {
                let cells: Option<Vec<Vec<&str>>> =
                    boxes().map(|cells| spaced(cells, pitch)).collect();
                cells.unwrap_or_default().concat()
            }
        }
    }
}

/// Each character, as a slice.
pub(super) fn letters(text: &str) -> impl Iterator<Item = &str> + Clone {
    text.split_inclusive(|_| true)
}

/// A field without its quotes, and without the `.0` that a column of floating-point numbers gets.
pub(super) fn field(text: &str) -> &str {
    let bare = text.trim_matches([' ', '\t', '"', '\'']);
    bare.strip_suffix(".0")
        .filter(|whole| !is_blank(whole))
        .unwrap_or(bare)
}

fn spaced(cells: &str, pitch: usize) -> Option<Vec<&str>> {
    let is_cell = |at: usize| at % pitch == pitch / 2;
    let is_aligned = cells.chars().count() % pitch == usize::from(pitch == 2)
        && letters(cells)
            .enumerate()
            .all(|(at, letter)| is_cell(at) || letter == " ");
    is_aligned.then(|| {
        letters(cells)
            .skip(pitch / 2)
            .step_by(pitch)
            .map(str::trim)
            .collect()
    })
}

pub(super) const fn is_bar(letter: char) -> bool {
    matches!(
        letter,
        '|' | '!' | '¦' | '‖' | '│' | '┃' | '║' | '┆' | '┊' | '╎' | '[' | ']'
    )
}

pub(super) const fn is_separator(letter: char) -> bool {
    letter.is_whitespace() || is_bar(letter) || matches!(letter, ',' | ';' | ':' | '/' | '"' | '\'')
}
