//! The ways in which a line can be cut into cells.

use alloc::vec::Vec;

use super::number;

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
    Characters,
    /// As `Characters`, where `*` is a bar and no blank.
    Starred,
    /// A fixed number of characters for a cell, so that a space is a cell: `| 5   3 |`.
    Pitch(usize),
}

impl Style {
    /// In the order in which they are tried.
    pub(super) const ALL: [Self; 10] = [
        Self::Fields('\t'),
        Self::Fields(','),
        Self::Fields(';'),
        Self::Bars,
        Self::Words,
        Self::Characters,
        Self::Starred,
        Self::Pitch(2),
        Self::Pitch(3),
        Self::Pitch(1),
    ];

    /// The cells of `line`; none if it is not in this style.
    pub(super) fn split(self, line: &str) -> Vec<&str> {
        match self {
            Self::Fields(separator) if line.contains(separator) => {
                line.split(separator).map(bare_field).collect()
            }
            Self::Fields(_) => Vec::new(),
            Self::Bars => between_bars(line).map(bare_field).collect(),
            Self::Words => words(line)
                .filter(|&word| word != "+" && word != "=")
                .map(number::whole)
                .collect(),
            Self::Characters => words(line)
                .flat_map(characters)
                .filter(|&character| character != "+" && character != "=")
                .collect(),
            Self::Starred => words(line)
                .flat_map(characters)
                .filter(|&character| character != "+" && character != "*")
                .collect(),
            Self::Pitch(pitch) => split_at_pitch(line, pitch),
        }
    }
}

/// Each character, as a slice.
pub(super) fn characters(text: &str) -> impl Iterator<Item = &str> + Clone {
    text.split_inclusive(|_| true)
}

/// A field without its quotes, Markdown's stars for bold, or the fraction of a floating-point number.
pub(super) fn bare_field(field: &str) -> &str {
    let unquoted = field.trim_matches([' ', '\t', '"', '\'']);
    let bold = unquoted
        .strip_prefix("**")
        .and_then(|rest| rest.strip_suffix("**"));
    number::whole(
        bold.filter(|inside| inside.parse::<u8>().is_ok())
            .unwrap_or(unquoted),
    )
}

pub(super) const fn is_separator(character: char) -> bool {
    character.is_whitespace()
        || is_bar(character)
        || matches!(character, ',' | ';' | ':' | '/' | '"' | '\'')
}

pub(super) const fn is_bar(character: char) -> bool {
    matches!(
        character,
        '|' | '!' | '¦' | '‖' | '│' | '┃' | '║' | '┆' | '┊' | '╎' | '[' | ']'
    )
}

pub(super) fn words(line: &str) -> impl Iterator<Item = &str> {
    line.split(is_separator).filter(|word| !word.is_empty())
}

/// The stretches between the bars of a line that starts and ends with one. A double bar counts once.
fn between_bars(line: &str) -> impl Iterator<Item = &str> {
    let after_first = line.trim().strip_prefix(is_bar);
    let inside = after_first.and_then(|rest| rest.strip_suffix(is_bar));
    inside
        .unwrap_or_default()
        .split(is_bar)
        .filter(|stretch| !stretch.is_empty())
}

/// Each cell is the middle of `pitch` characters, and the others must be spaces.
fn split_at_pitch(line: &str, pitch: usize) -> Vec<&str> {
    // At a pitch of two a space comes before each cell, so one more follows the last.
    let trailing_spaces = usize::from(pitch == 2);
    let mut cells = Vec::new();
    for stretch in between_bars(line) {
        if stretch.chars().count() % pitch != trailing_spaces {
            return Vec::new();
        }
        for (column, character) in characters(stretch).enumerate() {
            if column % pitch == pitch / 2 {
                cells.push(character.trim());
            } else if character != " " {
                return Vec::new();
            }
        }
    }
    cells
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn each_style_finds_its_cells() {
        for (style, line, cells) in [
            (Style::Fields(','), "5,,\"3\",2.0", "5//3/2"),
            (Style::Fields(';'), "5,,3", ""),
            (Style::Bars, "| 5 |   || 3 |", "5//3"),
            (Style::Bars, "5 |   | 3", ""),
            (Style::Words, "5 . + 12 | 3", "5/./12/3"),
            (Style::Characters, "5.|*3", "5/./*/3"),
            (Style::Starred, "5.|*3", "5/./3"),
            (Style::Pitch(1), "|5 |3 |", "5//3/"),
            (Style::Pitch(2), "| 5   | 3 2 |", "5//3/2"),
            (Style::Pitch(2), "|5    | 3 2 |", ""),
            (Style::Pitch(3), "| 5    | 3  2 |", "5//3/2"),
        ] {
            assert_eq!(style.split(line).join("/"), cells, "{style:?} {line}");
        }
    }
}
