//! Forms that are known but not read, each refused by its name: IDs of Simon Tatham's Keen and Towers and seeds, which
//! start as an ID of Unequal does, and a whole grid with its signs in one word.

use core::ops::RangeInclusive;

use latin_core::backports::prefix;
use latin_core::{Lines, Reading};

use crate::puzzle::Futoshiki;

/// How far into a line an ID may start.
const LATEST_START: usize = 120;

/// The games write a seed with 15 digits. A much shorter number after `#` counts something.
const SHORTEST_SEED: usize = 6;

/// Towers has a clue or a gap for each line of sight, so its smallest grid has 12.
const FEWEST_SLASHES: usize = 11;

pub(super) fn refuse(lines: &Lines<'_>) -> Option<Reading<Futoshiki>> {
    let line = lines.first();
    if is_signed_word(line.trim()) {
        let cause = "this line has signs among its cells, in an order that can't be told; draw the grid row by row";
        return Some(lines.through(line, Err(lines.fault(line, cause))));
    }
    let start = prefix(line, LATEST_START);
    for (mark, _) in start.match_indices([':', '#']) {
        let settings = line[..mark]
            .rsplit(|it: char| !it.is_ascii_alphanumeric())
            .next()?;
        let body = line[mark + 1..].split([' ', '\t', '"']).next()?;
        let cause = if !is_size_and_letters(settings) {
            continue;
        } else if line[mark..].starts_with('#') && is_seed(body) {
            "this is a random seed of one of Simon Tatham's games, not a puzzle; copy its game ID, which has a colon"
        } else if is_keen(body) {
            "this ID is for Simon Tatham's Keen, whose cages can't be read"
        } else if is_towers(body) {
            "this ID is for Simon Tatham's Towers, whose clues can't be read"
        } else {
            continue;
        };
        return Some(lines.through(line, Err(lines.fault(settings, cause))));
    }
    None
}

/// Whether `word` has cells and gaps, as `3-0<0-1---->` does, and more of them than any row.
fn is_signed_word(word: &str) -> bool {
    const LENGTHS: RangeInclusive<usize> = 28..=300;
    LENGTHS.contains(&word.len())
        && word.trim_matches(['<', '>']).contains(['<', '>'])
        && word.contains(|it: char| it.is_ascii_digit())
        && word
            .bytes()
            .all(|byte| byte.is_ascii_digit() || b".-_<>^v".contains(&byte))
}

/// Such as `5` or `6de`. Solo's settings have an `x` or a `j` straight after the number.
fn is_size_and_letters(settings: &str) -> bool {
    let letters = settings.trim_start_matches(|it: char| it.is_ascii_digit());
    let digits = settings.len() - letters.len();
    (1..=2).contains(&digits)
        && letters.bytes().all(|byte| byte.is_ascii_lowercase())
        && !letters.starts_with('j')
}

fn is_seed(body: &str) -> bool {
    // Any longer, it could be a numbered Sudoku.
    (SHORTEST_SEED..16).contains(&body.len()) && body.bytes().all(|byte| byte.is_ascii_digit())
}

/// The walls of the cages, a comma, and an operation with its result for each cage: `_a_3b,s2m12`.
fn is_keen(body: &str) -> bool {
    let Some((walls, clues)) = body.split_once(',') else {
        return false;
    };
    walls.starts_with(|it: char| it == '_' || it.is_ascii_lowercase())
        && matches!(
            clues.as_bytes(),
            [b'a' | b'm' | b's' | b'd', b'0'..=b'9', _, ..]
        )
}

/// The clues round the edge, between slashes: `2///4/1/…`.
fn is_towers(body: &str) -> bool {
    let clues = body.split(',').next().unwrap_or_default();
    clues.matches('/').count() >= FEWEST_SLASHES && clues.split('/').all(|clue| clue.len() <= 1)
}

#[cfg(test)]
mod tests {
    use crate::read::testing::assert_refused;

    #[test]
    fn each_is_refused_by_name() {
        assert_refused(&[
            ("5de#528491037465120", "random seed"),
            ("4:__a_b_3a_a3_a,s2d2m12a5s1a7", "Keen"),
            ("4:2///4/1//2///3//1/2///,c2l", "Towers"),
            (
                "3-0<0-1--->0-0-0-0----0-0-0-0----0-0-0-0",
                "signs among its cells",
            ),
            ("Puzzle 12#3", "no puzzle"),
        ]);
    }
}
