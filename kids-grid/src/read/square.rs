//! The squares on a line of text, and the grid that they make.

use alloc::vec::Vec;
use core::ops::RangeInclusive;

use latin_core::{Cell, Grid, Lines, ParseError, Record, Value, ValueSet};

use crate::level::KidsLevel;
use crate::puzzle::KidsGrid;
use crate::theme::Theme;

pub(super) type Outcome = Result<Record<KidsGrid>, ParseError>;

const EMPTY_MARKS: &str = ".0_-?*xX·□⬜◻❓❔";
const FIELD_ENDS: [char; 3] = ['\t', ',', ';'];
const DECORATION: [char; 7] = [' ', '|', '"', '\'', '[', ']', '│'];

/// More than the squares of the largest grid, so that a line of them is taken whole.
const LONGEST_LINE: usize = 400;

const SIZES: RangeInclusive<usize> = 4..=6;

const PICTURES_IN_A_THEME: usize = 4;

#[derive(Clone, Copy)]
pub(super) struct Square<'a> {
    pub(super) text: &'a str,
    content: Content,
}

#[derive(Clone, Copy, PartialEq, Eq)]
enum Content {
    Empty,
    Symbol(Theme, Value),
    Unknown,
}

impl<'a> Square<'a> {
    fn new(text: &'a str) -> Self {
        Self {
            text,
            content: Content::of(text),
        }
    }

    pub(super) fn for_each_character(text: &'a str) -> impl Iterator<Item = Self> {
        text.split_inclusive(|_| true).map(Self::new)
    }

    pub(super) fn theme(&self) -> Option<Theme> {
        match self.content {
            Content::Symbol(theme, _) => Some(theme),
            Content::Empty | Content::Unknown => None,
        }
    }

    pub(super) fn is_empty(&self) -> bool {
        self.content == Content::Empty
    }

    fn is_unknown(&self) -> bool {
        self.content == Content::Unknown
    }
}

impl Content {
    fn of(text: &str) -> Self {
        if text.is_empty() {
            return Self::Empty;
        }
        match text.parse::<char>() {
            Ok(mark) if EMPTY_MARKS.contains(mark) => Self::Empty,
            Ok(digit @ '1'..='9') => Self::nth_after(Theme::Numbers, '1', digit),
            Ok(letter @ ('A'..='F' | 'a'..='f')) => {
                Self::nth_after(Theme::Letters, 'A', letter.to_ascii_uppercase())
            }
            _ => Self::of_picture(text),
        }
    }

    /// The value of `symbol` in a theme whose symbols run on from `first`.
    fn nth_after(theme: Theme, first: char, symbol: char) -> Self {
        match Value::new(symbol as usize - first as usize + 1) {
            Some(value) => Self::Symbol(theme, value),
            None => Self::Unknown,
        }
    }

    fn of_picture(text: &str) -> Self {
        for theme in Theme::all() {
            for value in ValueSet::up_to(PICTURES_IN_A_THEME) {
                let picture = theme.picture(value);
                if picture.is_some_and(|picture| picture.is_spelled(text)) {
                    return Self::Symbol(theme, value);
                }
            }
        }
        Self::Unknown
    }
}

/// The theme of the first symbol.
pub(super) fn theme_of(squares: &[Square<'_>]) -> Option<Theme> {
    squares.iter().find_map(Square::theme)
}

/// The squares of `line`: empty if it is blank or a rule, and none if it is prose.
pub(super) fn squares_of_line(line: &str) -> Option<Vec<Square<'_>>> {
    if line.len() > LONGEST_LINE {
        return None;
    }
    if is_rule(line) {
        return Some(Vec::new());
    }

    let fields: Vec<&str> = line
        .split(FIELD_ENDS)
        .map(|field| field.trim_matches(DECORATION))
        .collect();
    // In a row of a spreadsheet, an empty field is an empty square.
    let is_table_row =
        SIZES.contains(&fields.len()) && !fields.iter().any(|field| field.contains(' '));

    let mut squares = Vec::new();
    for word in fields.iter().flat_map(|field| field.split(DECORATION)) {
        if word.is_empty() && !is_table_row {
            continue;
        }
        let whole = Square::new(word);
        if whole.is_unknown() && !is_like_name(word) {
            squares.extend(Square::for_each_character(word));
        } else {
            squares.push(whole);
        }
    }

    // One stray among a row's worth of squares is a slip, which the error will name.
    let unknown = squares.iter().filter(|square| square.is_unknown()).count();
    let has_one_slip = unknown == 1 && squares.len() >= *SIZES.start();
    (unknown == 0 || has_one_slip).then_some(squares)
}

/// Whether `line` is blank or only draws a border. Dashes with spaces between them are empty squares.
fn is_rule(line: &str) -> bool {
    let is_border = |it| matches!(it, '-' | '=' | '+' | '|' | ':' | ' ' | '─'..='╿');
    line.chars().all(is_border) && !line.trim_start().starts_with("- ")
}

/// Whether `word` has a small letter other than `x`, which stands for an empty square.
fn is_like_name(word: &str) -> bool {
    word.contains(|it: char| it.is_ascii_lowercase() && it != 'x')
}

/// The grid of `level` that holds `squares`, to be shown in `theme`.
pub(super) fn assemble(
    lines: &Lines<'_>,
    level: KidsLevel,
    theme: Theme,
    squares: &[Square<'_>],
) -> Outcome {
    let start = lines.first();
    let written_theme = theme_of(squares);
    let mut givens = Grid::new(level.size()).map_err(|fault| lines.fault(start, fault))?;

    for (cell, &Square { text, content }) in Cell::all(level.size()).zip(squares) {
        let complaint = match content {
            Content::Empty => continue,
            Content::Unknown => {
                "is no symbol; use digits, letters, or the pictures' names or emoji"
            }
            Content::Symbol(theme, _) if Some(theme) != written_theme => {
                "is not of the same set as the symbols before it"
            }
            Content::Symbol(_, value) => match givens.set(cell, Some(value)) {
                Ok(()) => continue,
                Err(_) => "is too large for this grid",
            },
        };
        return Err(lines.fault(text, format_args!("{text:.20?} {complaint}")));
    }

    let puzzle = KidsGrid::new(level, givens).map_err(|fault| lines.fault(start, fault))?;
    match puzzle.with_theme(theme) {
        Ok(puzzle) => Ok(Record::new(puzzle)),
        Err(fault) => Err(lines.fault(start, fault)),
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn a_line_is_squares_a_rule_or_prose() {
        for (line, count) in [
            ("1 2 . 4", Some(4)),
            ("frog cat . rabbit", Some(4)),
            ("🐸🐱.🐰", Some(4)),
            (",2,,4", Some(4)),
            ("- - - -", Some(4)),
            ("frog cow . rabbit", Some(4)),
            ("------+------", Some(0)),
            ("", Some(0)),
            ("frog cow", None),
            ("Fill in the empty squares", None),
        ] {
            let squares = squares_of_line(line);
            assert_eq!(squares.map(|squares| squares.len()), count, "{line}");
        }
    }
}
