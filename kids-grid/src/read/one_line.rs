//! The one-line form, such as `k1:12343412214343.1`, which a theme may follow.

use alloc::vec::Vec;

use latin_core::{Lines, Reading};

use super::square::{Outcome, Square, assemble, theme_of};
use crate::level::KidsLevel;
use crate::puzzle::KidsGrid;
use crate::theme::Theme;

/// What may stand round the form in a list or a table.
const SEPARATORS: [char; 7] = [' ', '\t', ',', ';', '"', '[', ']'];

/// How many words of a line are looked at. The limit keeps a long line of other puzzles quick to pass over.
const MOST_WORDS: usize = 16;

pub(super) fn read(lines: &Lines<'_>) -> Option<Reading<KidsGrid>> {
    let line = lines.first();
    let mut words = line
        .split(SEPARATORS)
        .filter(|word| !word.is_empty())
        .take(MOST_WORDS);
    let form = words.find(|word| is_form(word))?;
    let named_theme = words.clone().next().and_then(|word| word.parse().ok());

    // What follows is a remark, unless it is another grid.
    let last = if words.any(is_form) { form } else { line };
    Some(lines.through(last, to_puzzle(lines, form, named_theme)))
}

fn is_form(word: &str) -> bool {
    matches!(word.as_bytes(), [b'k' | b'K', b'0'..=b'9', b':', _, ..])
}

fn to_puzzle(lines: &Lines<'_>, form: &str, named_theme: Option<Theme>) -> Outcome {
    // The first three bytes are `k`, a digit and a colon.
    let (digit, symbols) = (&form[1..2], &form[3..]);
    let level: KidsLevel = digit.parse().map_err(|fault| lines.fault(form, fault))?;

    let squares: Vec<Square<'_>> = Square::for_each_character(symbols).collect();
    let count = squares.len();
    let wanted = level.size().pow(2);
    if count != wanted {
        let cause = format_args!("level {level} has {wanted} squares, but this has {count}");
        return Err(lines.fault(form, cause));
    }

    // This form writes digits whatever the theme, so they don't show it.
    let shown_theme = theme_of(&squares).filter(|&theme| theme != Theme::Numbers);
    let theme = named_theme.or(shown_theme).unwrap_or(level.theme());
    assemble(lines, level, theme, &squares)
}
