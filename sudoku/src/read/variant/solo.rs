//! The further parts of a game ID of Solo, which follow its givens after commas.
//!
//! A Jigsaw has the walls of its regions. A Killer then has the walls of its cages, and their sums, written as givens are.
//! Walls are listed for the gaps between columns, row by row, then for those between rows, column by column, and one more
//! wall closes the list. `_` is a wall, `a` to `y` are 1 to 25 open gaps and then a wall, and `z` is a run with no wall.

use alloc::format;
use alloc::vec::Vec;

use latin_core::{Cell, Grid, Lines, ParseError, Record, size_with_article};

use super::{Outcome, add_cages, pieces};
use crate::read::solo::{GameId, cells_of};
use crate::variant::VariantSudoku;

pub(in crate::read) fn read(lines: &Lines<'_>, id: &GameId<'_>) -> Outcome {
    let size = id.size();
    let mut parts = id.body.split(',');
    let mut next_part = |name: &str| {
        let missing = || {
            lines.fault(
                id.body,
                format!("this ID of Solo lacks its {name}; was it cut short?"),
            )
        };
        parts.next().ok_or_else(missing)
    };

    let givens = next_part("givens")?;
    let mut houses = VariantSudoku::builder(size);
    houses = if id.letters.contains('j') {
        houses.regions(walled_pieces(lines, next_part("regions")?, size)?)
    } else {
        houses.boxes(id.shape.0, id.shape.1)
    };
    if id.letters.contains('x') {
        houses = houses.diagonals();
    }
    let empty = houses
        .build()
        .map_err(|fault| lines.fault(id.settings, fault))?;

    let numbers = numbers_of(lines, givens, size)?;
    let numbers: Vec<u8> = numbers.into_iter().map(Option::unwrap_or_default).collect();
    let grid = Grid::from_numbers(&numbers).map_err(|fault| lines.fault(givens, fault))?;
    let mut puzzle = empty.with_entries(&grid);

    if id.letters.contains('k') {
        let cages = walled_pieces(lines, next_part("cages")?, size)?;
        let text = next_part("sums")?;
        let sums = numbers_of(lines, text, size)?;
        let sums: Vec<_> = sums.into_iter().map(|sum| sum.map(usize::from)).collect();
        add_cages(&mut puzzle, &cages, &sums, lines, text)?;
    }
    Ok(Record::new(puzzle))
}

/// Each cell's number, if it has one.
fn numbers_of(lines: &Lines<'_>, part: &str, size: usize) -> Result<Vec<Option<u8>>, ParseError> {
    let mut numbers = Vec::new();
    for text in cells_of(lines, part, size)? {
        numbers.push(match text.parse() {
            Ok(number) => Some(number),
            Err(_) if text.is_empty() => None,
            Err(_) => {
                return Err(lines.fault(text, format!("{text:.20?} is no value or sum of Solo")));
            }
        });
    }
    Ok(numbers)
}

/// The piece that each cell is in, where `part` lists the walls between pieces.
fn walled_pieces(lines: &Lines<'_>, part: &str, size: usize) -> Result<Vec<usize>, ParseError> {
    let gaps_each_way = size * (size - 1);
    let Some(walls) = walls(part, 2 * gaps_each_way) else {
        let cause = format!(
            "these walls of Solo don't fit {a_size} grid",
            a_size = size_with_article(size)
        );
        return Err(lines.fault(part, cause));
    };
    let are_joined = |cell: Cell, later: Cell| {
        let gap = if later.row() == cell.row() {
            cell.row() * (size - 1) + cell.column()
        } else {
            gaps_each_way + cell.column() * (size - 1) + cell.row()
        };
        !walls[gap]
    };
    Ok(pieces(size, are_joined))
}

/// For each of `count` gaps, whether it has a wall.
fn walls(part: &str, count: usize) -> Option<Vec<bool>> {
    let mut walls = Vec::new();
    for letter in part.bytes() {
        let open = match letter {
            b'_' => 0,
            b'a'..=b'z' if walls.len() <= count => usize::from(letter - b'a') + 1,
            _ => return None,
        };
        walls.resize(walls.len() + open, false);
        if letter != b'z' {
            walls.push(true);
        }
    }
    (walls.pop() == Some(true) && walls.len() == count).then_some(walls)
}
