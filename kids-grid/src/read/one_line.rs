//! The one-line form, such as `k1:12343412214343.1`, which a theme may follow.

use alloc::format;
use alloc::string::ToString;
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
    let next_word = words.clone().next().unwrap_or_default();
    let named_theme = next_word.parse().ok();
    let mut outcome = to_puzzle(lines, form, named_theme);
    if named_theme.is_none() && is_like_theme(next_word) {
        let note = format!("{next_word:.20?} is no theme, so the level's own was used");
        outcome = outcome.map(|record| record.with_note(note));
    }

    // What follows is a remark, unless it is another grid.
    let last = if words.any(is_form) { form } else { line };
    Some(lines.through(last, outcome))
}

/// Whether `word` starts as the name of a theme does, and so is more likely a slip than a remark.
fn is_like_theme(word: &str) -> bool {
    word.get(..3).is_some_and(|start| {
        Theme::all().any(|theme| theme.to_string().starts_with(&start.to_lowercase()))
    })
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

#[cfg(test)]
mod tests {
    use latin_core::Reader;

    use super::*;

    #[test]
    fn a_mistyped_theme_gets_a_note_and_a_remark_does_not() {
        for (word, has_note) in [("shaps", true), ("shapes", false), ("easy", false)] {
            let text = format!("k2:12.4.41221.34.21 {word}");
            let record = Reader::<KidsGrid>::new(&text).only().unwrap();
            assert_eq!(record.note().is_some(), has_note, "{word}");
        }
    }
}
