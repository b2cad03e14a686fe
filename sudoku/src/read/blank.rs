//! The ways to write an empty cell.

/// What programs print for an empty cell, beside a single mark.
const BLANK_WORDS: [&str; 14] = [
    "..",
    "--",
    "__",
    "00",
    "-1",
    "null",
    "NULL",
    "None",
    "nil",
    "undefined",
    "NA",
    "<NA>",
    "NaN",
    "nan",
];

/// Whether `character` marks an empty cell in every alphabet. Zero is a value in one.
pub(super) const fn is_blank_mark(character: char) -> bool {
    matches!(
        character,
        '.' | '-' | '_' | '*' | '?' | 'x' | 'X' | '·' | '•' | '∙' | '⋅' | '・' | '□' | '×'
    )
}

pub(super) fn is_blank_word(word: &str) -> bool {
    BLANK_WORDS.contains(&word)
}

/// Whether `cell` is empty in every alphabet.
pub(super) fn is_blank(cell: &str) -> bool {
    let mut characters = cell.chars();
    match (characters.next(), characters.next()) {
        (None, _) => true,
        (Some(only), None) => is_blank_mark(only),
        _ => is_blank_word(cell),
    }
}

pub(super) fn is_blank_or_zero(cell: &str) -> bool {
    cell == "0" || is_blank(cell)
}

/// Whether there is no symbol among `cells`, so that they may be an empty row or just decoration.
pub(super) fn is_bare(cells: &[&str]) -> bool {
    cells
        .iter()
        .all(|cell| is_blank(cell) || cell.chars().all(is_blank_mark))
}

pub(super) fn has_blank_and_value(cells: &[&str]) -> bool {
    let blanks = cells.iter().filter(|cell| is_blank_or_zero(cell)).count();
    0 < blanks && blanks < cells.len()
}

/// Whether there are values and blanks, and every blank is written alike. Dates and numbers seldom pass.
pub(super) fn has_values_and_like_blanks(cells: &[&str]) -> bool {
    let mut blanks = cells.iter().filter(|cell| is_blank_or_zero(cell));
    let Some(first) = blanks.next() else {
        return false;
    };
    has_blank_and_value(cells) && blanks.all(|blank| blank == first)
}
