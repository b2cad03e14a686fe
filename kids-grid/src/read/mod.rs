//! Finding a child's grid in text: the one-line form, or rows of digits, letters, names or emoji.

mod block;
mod one_line;
mod square;

use core::str::FromStr;

use latin_core::read::Rule;
use latin_core::{Lines, ParseError, Puzzle, Readable, Reader, Reading};

use self::block::Block;
use crate::level::KidsLevel;
use crate::puzzle::KidsGrid;

/// The squares of the largest grid.
const MOST_SQUARES: usize = 36;

impl Readable for KidsGrid {
    fn read(lines: &Lines<'_>) -> Option<Reading<Self>> {
        if let Some(reading) = read_with_level(lines) {
            return Some(reading);
        }
        let block = Block::gather(lines, lines.first())?;
        Some(block.read(lines, None))
    }

    fn recognise(lines: &Lines<'_>) -> Option<Reading<Self>> {
        if starts_like_sudoku_line(lines.first()) {
            return None;
        }
        if let Some(reading) = read_with_level(lines) {
            return Some(reading);
        }
        let block = Block::gather(lines, lines.first())?;
        block.is_plainly_childs().then(|| block.read(lines, None))
    }

    fn lacks(&self, rule: Rule) -> bool {
        let has_boxes = self.clues().layout().houses().count() > 2 * self.size();
        !(has_boxes && rule == Rule::Boxes(2, 3))
    }
}

impl FromStr for KidsGrid {
    type Err = ParseError;

    /// Reads the one puzzle in `text`.
    fn from_str(text: &str) -> Result<Self, ParseError> {
        Ok(Reader::of_text(text).only()?.into_puzzle())
    }
}

/// Whether `line` starts with more digits and dots than any child's grid has squares.
///
/// Lines of Sudoku come by the million, so this turns them away before they are cut up.
fn starts_like_sudoku_line(line: &str) -> bool {
    let Some(start) = line.as_bytes().get(..=MOST_SQUARES) else {
        return false;
    };
    // A fold, unlike a search that can stop early, is done many bytes at a time.
    start
        .iter()
        .fold(true, |all, byte| all & matches!(byte, b'.' | b'0'..=b'9'))
}

/// Reads the forms that name their level, and so can't be another kind of puzzle.
fn read_with_level<'a>(lines: &'a Lines<'a>) -> Option<Reading<KidsGrid>> {
    if let Some(reading) = one_line::read(lines) {
        return Some(reading);
    }
    let title = lines.first();
    let level = level_of_title(title)?;
    let first_row = lines.after(title).find(|line| !line.trim().is_empty())?;
    let block = Block::gather(lines, first_row)?;
    Some(block.read(lines, Some(level)))
}

/// The level of a line such as `Level 2: Animal rows`.
fn level_of_title(line: &str) -> Option<KidsLevel> {
    const START: &str = "level";
    let title = line.trim_start_matches([' ', '"']);
    if !title.get(..START.len())?.eq_ignore_ascii_case(START) {
        return None;
    }
    let title = title.to_lowercase();
    KidsLevel::all().find(|level| title.contains(&level.name().to_lowercase()))
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn a_title_starts_with_the_word_level_and_has_the_levels_name() {
        for (line, level) in [
            ("Level 2: Animal rows", Some(KidsLevel::AnimalRows)),
            (" \"LEVEL 5 - boxed grid\",,", Some(KidsLevel::BoxedGrid)),
            ("Level 2", None),
            ("Animal rows", None),
        ] {
            assert_eq!(level_of_title(line), level, "{line}");
        }
    }
}
