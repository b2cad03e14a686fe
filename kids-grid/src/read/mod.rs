//! Finding a child's grid in text: the one-line form, or rows of digits, letters, names or emoji.

mod square;

use alloc::vec::Vec;
use core::str::FromStr;

use latin_core::{Cell, Grid, Lines, ParseError, Readable, Reader, Reading, Record};

use self::square::{Content, Square, squares};
use crate::level::KidsLevel;
use crate::puzzle::KidsGrid;
use crate::theme::Theme;

type Outcome = Result<Record<KidsGrid>, ParseError>;

/// No Sudoku has this size, so a grid of it needs no pictures or title to be a child's.
const ODD_SIZE: usize = 5;

impl Readable for KidsGrid {
    fn read(lines: &Lines<'_>) -> Option<Reading<Self>> {
        one_line(lines)
            .or_else(|| titled(lines))
            .or_else(|| untitled(lines, |_| true))
    }

    fn recognise(lines: &Lines<'_>) -> Option<Reading<Self>> {
        let is_childs =
            |rows: &Block<'_>| rows.has_pictures() || rows.size == ODD_SIZE && rows.is_square();
        // Lines of Sudoku come by the million, and are longer than any line of digits here.
        let is_plainly_other = |line: &str| {
            line.bytes()
                .take_while(|&it| matches!(it, b'.' | b'0'..=b'9'))
                .nth(36)
                .is_some()
        };
        if is_plainly_other(lines.first()) {
            return None;
        }
        one_line(lines)
            .or_else(|| titled(lines))
            .or_else(|| untitled(lines, is_childs))
    }
}

impl FromStr for KidsGrid {
    type Err = ParseError;

    /// Reads the one puzzle in `text`.
    fn from_str(text: &str) -> Result<Self, ParseError> {
        Ok(Reader::new(text).only()?.into_puzzle())
    }
}

/// `k1:12343412214343.1`, and perhaps a theme.
fn one_line(lines: &Lines<'_>) -> Option<Reading<KidsGrid>> {
    let is_form = |word: &&str| matches!(word.as_bytes(), [b'k' | b'K', b'0'..=b'9', b':', _, ..]);
    let mut words = lines
        .first()
        .split([' ', '\t', ',', ';', '"', '[', ']'])
        .filter(|it| !it.is_empty())
        .take(16);
    let word = words.by_ref().find(is_form)?;
    let theme = words.clone().next().and_then(|next| next.parse().ok());
    let last = if words.any(|word| is_form(&word)) {
        word
    } else {
        lines.first()
    };
    let level = word[1..2].parse().map_err(|fault| lines.fault(word, fault));
    let outcome = level.and_then(|level: KidsLevel| {
        let squares: Vec<Square<'_>> = word[3..].matches(|_| true).map(Square::new).collect();
        let (count, wanted) = (squares.len(), level.size().pow(2));
        if count != wanted {
            return Err(lines.fault(
                word,
                format_args!("level {level} has {wanted} squares, but this has {count}"),
            ));
        }
        let spelled = squares
            .iter()
            .find_map(Square::theme)
            .filter(|&theme| theme != Theme::Numbers);
        assemble(
            lines,
            (level, theme.or(spelled).unwrap_or(level.theme())),
            &squares,
        )
    });
    Some(lines.through(last, outcome))
}

/// Rows below a line such as `Level 2: Animal rows`.
fn titled<'a>(lines: &'a Lines<'a>) -> Option<Reading<KidsGrid>> {
    let title = lines.first().trim_start_matches([' ', '"']);
    title
        .get(.."level".len())
        .filter(|word| word.eq_ignore_ascii_case("level"))?;
    let level = KidsLevel::all()
        .find(|level| title.to_lowercase().contains(&level.name().to_lowercase()))?;
    let rows = Block::gather(
        lines,
        lines.after(title).find(|line| !line.trim().is_empty())?,
    )?;
    Some(lines.through(rows.last, rows.to_puzzle(lines, Some(level))))
}

fn untitled<'a>(
    lines: &'a Lines<'a>,
    is_wanted: impl Fn(&Block<'_>) -> bool,
) -> Option<Reading<KidsGrid>> {
    let rows = Block::gather(lines, lines.first()).filter(is_wanted)?;
    Some(lines.through(rows.last, rows.to_puzzle(lines, None)))
}

struct Block<'a> {
    size: usize,
    rows: Vec<Vec<Square<'a>>>,
    last: &'a str,
}

impl<'a> Block<'a> {
    /// Takes one line that holds a whole grid, or as many rows as most of the first three have squares.
    fn gather(lines: &Lines<'a>, first: &'a str) -> Option<Self> {
        let start = squares(first)?;
        if let Some(size) = KidsLevel::all()
            .map(KidsLevel::size)
            .find(|size| size * size == start.len())
        {
            return Some(Self {
                size,
                rows: start.chunks(size).map(<[_]>::to_vec).collect(),
                last: first,
            });
        }
        (3..=7).contains(&start.len()).then_some(())?;
        let mut grid = Self {
            size: start.len(),
            rows: alloc::vec![start],
            last: first,
        };
        let later = lines
            .after(first)
            .take(24)
            .map_while(|line| Some((line, squares(line)?)));
        for (line, row) in later.filter(|(_, row)| !row.is_empty()) {
            grid.rows.push(row);
            grid.last = line;
            if let [_, second, third] = &grid.rows[..]
                && second.len() == third.len()
            {
                grid.size = second.len();
            }
            if grid.rows.len() >= grid.size {
                break;
            }
        }
        // A lone row of pictures is a worksheet's key, and so is one that the rows below don't match.
        let is_grid = grid.rows.len() > 1 && grid.rows[0].len().abs_diff(grid.size) <= 1;
        (is_grid && KidsLevel::all().any(|level| level.size() == grid.size)).then_some(grid)
    }

    fn has_pictures(&self) -> bool {
        self.rows
            .iter()
            .flatten()
            .filter_map(Square::theme)
            .any(Theme::has_pictures)
    }

    fn is_square(&self) -> bool {
        self.rows.len() == self.size && self.rows.iter().all(|row| row.len() == self.size)
    }

    fn to_puzzle(&self, lines: &Lines<'_>, titled: Option<KidsLevel>) -> Outcome {
        let size = titled.map_or(self.size, KidsLevel::size);
        if let Some((row, number)) = self.rows.iter().zip(1..).find(|(row, _)| row.len() != size) {
            let cause = format_args!(
                "row {number} has {} squares, not {size}; mark empty ones with a dot",
                row.len()
            );
            return Err(lines.fault(row[0].text, cause));
        }
        if self.rows.len() < size {
            return Err(lines.fault(
                self.last,
                format_args!("the grid ends after row {} of {size}", self.rows.len()),
            ));
        }
        let squares = self.rows.concat();
        let theme = squares.iter().find_map(Square::theme);
        let empty = squares
            .iter()
            .filter(|square| square.content == Content::Empty)
            .count();
        let of_size = KidsLevel::all().filter(|level| level.size() == size);
        let nearest = of_size.min_by_key(|level| {
            let range = level.empty_squares();
            empty.abs_diff(empty.clamp(*range.start(), *range.end()))
        });
        let level = titled.or(nearest).unwrap_or(KidsLevel::OneToFind);
        assemble(lines, (level, theme.unwrap_or(level.theme())), &squares)
    }
}

fn assemble(
    lines: &Lines<'_>,
    (level, theme): (KidsLevel, Theme),
    squares: &[Square<'_>],
) -> Outcome {
    let (size, start) = (level.size(), lines.first());
    let spelled = squares.iter().find_map(Square::theme);
    let mut givens = Grid::new(size).map_err(|fault| lines.fault(start, fault))?;
    for (cell, &Square { text, content }) in Cell::all(size).zip(squares) {
        let fault = |cause: &str| lines.fault(text, format_args!("{text:.20?} {cause}"));
        match content {
            Content::Empty => {}
            Content::Unknown => {
                return Err(fault(
                    "is no symbol; use digits, letters, or the pictures' names or emoji",
                ));
            }
            Content::Symbol(theme, _) if Some(theme) != spelled => {
                return Err(fault("is not of the same set as the symbols before it"));
            }
            Content::Symbol(_, value) => {
                givens
                    .set(cell, Some(value))
                    .map_err(|_| fault("is too large for this grid"))?;
            }
        }
    }
    let puzzle = KidsGrid::new(level, givens).map_err(|fault| lines.fault(start, fault))?;
    Ok(Record::new(
        puzzle
            .with_theme(theme)
            .map_err(|fault| lines.fault(start, fault))?,
    ))
}
