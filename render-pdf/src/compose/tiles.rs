//! A page of tiles to cut out: for each puzzle, the symbols that its empty squares need.

use latin_core::{Figure, Path};

use super::caption::LABEL_SEPARATOR;
use super::extent::OVERHANG;
use super::flow::Flow;
use super::numbered_puzzle::NumberedPuzzle;
use super::pager::{Draft, Pager};
use crate::error::{PackError, PackPart};
use crate::page::Pen;
use crate::style::Purpose;
use crate::typesetter::Typesetter;
use crate::words;

/// The side of a tile, as a share of the square that it is stuck in. The rest allows for a child's scissors.
const TILE_SHARE: f32 = 0.92;

/// The space above each puzzle's tiles, and above each further row of them, in points.
const PUZZLE_GAP: f32 = 14.0;
const ROW_GAP: f32 = 4.0;

/// Prints the tiles for a page of `puzzles`, whose squares have the sides `cells`. There may be none.
pub(super) fn print(
    puzzles: &[NumberedPuzzle<'_>],
    cells: &[f32],
    pager: &mut Pager<'_>,
) -> Result<(), PackError> {
    let setter = pager.setter;
    let Some(first) = puzzles.iter().find(|puzzle| puzzle.has_symbols) else {
        return Ok(());
    };
    let mut heading = setter.wording.replaceable(words::tiles());
    if let Some(sheet) = first.sheet {
        heading = [setter.wording.replaceable(words::sheet(sheet)), heading].join(LABEL_SEPARATOR);
    }

    let mut flow = Flow::start(pager, heading, PackPart::Puzzles)?;
    let task = setter.wording.replaceable(words::cut_out());
    flow.add(|Draft { page, body }| setter.paragraph(page, body, &task, setter.style.body()))?;
    for (puzzle, cell) in puzzles.iter().zip(cells) {
        let mut tiles = Vec::new();
        for symbol in puzzle.printable.legend_entries() {
            tiles.extend(vec![symbol.figure; symbol.missing]);
        }
        if !tiles.is_empty() {
            flow.add(|draft| add_tiles(&setter, draft, puzzle.number, &tiles, TILE_SHARE * cell))?;
        }
    }
    flow.finish();
    Ok(())
}

/// Sets the puzzle's `number`, and under it the `tiles` in strips, so that one cut serves two of them.
fn add_tiles(
    setter: &Typesetter<'_>,
    draft: &mut Draft,
    number: usize,
    tiles: &[Figure],
    side: f32,
) -> Result<(), PackError> {
    let Draft { page, body } = draft;
    body.take_top(PUZZLE_GAP);
    let label = setter.wording.replaceable(words::puzzle(number));
    setter.paragraph(page, body, &label, setter.style.caption().emphasised())?;

    let pen = Pen {
        is_dashed: true,
        ..Pen::solid_black(setter.style.thinnest_line())
    };
    let fits = |count: &usize| *count as f32 * side <= body.width - 2.0 * OVERHANG;
    let across = (1..=tiles.len()).rfind(fits).unwrap_or(1);
    for row in tiles.chunks(across) {
        body.take_top(ROW_GAP);
        let strip = body.take_top(side + OVERHANG);
        let (left, top, bottom) = (strip.left + OVERHANG, strip.top, strip.top + side);
        let right = left + row.len() as f32 * side;
        let corners = [
            (left, top),
            (right, top),
            (right, bottom),
            (left, bottom),
            (left, top),
        ];
        page.stroke(Path::through(corners), pen);
        for (index, tile) in row.iter().enumerate() {
            let x = left + index as f32 * side;
            if index > 0 {
                page.stroke(Path::through([(x, top), (x, bottom)]), pen);
            }
            setter.figure(page, tile, (x, top), side, Purpose::Puzzle)?;
        }
    }
    Ok(())
}
