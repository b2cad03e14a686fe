//! What a worksheet has above its grids: lines for a name and a date, and a legend of its symbols.

use latin_core::{Clause, Figure, Path};

use super::extent::Extent;
use super::numbered_puzzle::NumberedPuzzle;
use super::pager::Draft;
use crate::error::{PackError, PackPart};
use crate::page::{Page, Pen};
use crate::rect::Rect;
use crate::style::Purpose;
use crate::typesetter::Typesetter;
use crate::words;

/// Adds lines to write a name and a date on.
pub(super) fn add_name_and_date(
    setter: &Typesetter<'_>,
    draft: &mut Draft,
) -> Result<(), PackError> {
    /// The space above and below the words together, and the part of it that is above them.
    const PADDING: f32 = 16.0;
    const PADDING_ABOVE: f32 = 6.0;
    /// The share of the page's width that is for the name.
    const NAME_SHARE: f32 = 0.58;

    let style = setter.style.body();
    let mut strip = draft.body.take_top(style.leading() + PADDING);
    strip.take_top(PADDING_ABOVE);

    let name = strip.take_left(NAME_SHARE * strip.width);
    strip.take_left(style.size);
    add_field(setter, &mut draft.page, name, words::name())?;
    add_field(setter, &mut draft.page, strip, words::date())
}

/// Sets `label`, and rules a line across the rest of `field`.
fn add_field(
    setter: &Typesetter<'_>,
    page: &mut Page,
    field: Rect,
    label: Clause,
) -> Result<(), PackError> {
    const LABEL_GAP: f32 = 5.0;
    /// Room for the round end of the line, which would otherwise reach into the margin.
    const END_GAP: f32 = 1.0;
    const BELOW_BASELINE: f32 = 1.5;

    let style = setter.style.body();
    let label_width = setter.line(
        page,
        field.top_left(),
        &setter.wording.replaceable(label),
        style,
    )?;

    let start = field.left + label_width + LABEL_GAP;
    let end = field.right() - END_GAP;
    if start >= end {
        return Err(PackError::NoRoom(PackPart::Puzzles));
    }
    let y = style.baseline(field.top) + BELOW_BASELINE;
    let pen = Pen::solid_black(setter.style.thinnest_line());
    page.stroke(Path::through([(start, y), (end, y)]), pen);
    Ok(())
}

/// Adds each different legend of `puzzles`, side by side and centred. It takes the same room if they have none.
pub(super) fn add_legends(
    setter: &Typesetter<'_>,
    draft: &mut Draft,
    puzzles: &[NumberedPuzzle<'_>],
) -> Result<(), PackError> {
    /// The space under the legends, in points.
    const PADDING: f32 = 4.0;
    /// The space between two legends, in cells.
    const GAP: f32 = 1.0;

    let strip = draft.body.take_top(setter.style.legend_cell() + PADDING);
    let legends = distinct_legends(puzzles);

    let widths = legends.iter().map(|legend| legend.width() + GAP);
    let cells_across = widths.sum::<f32>() - GAP;
    let cells_down = legends.iter().map(Figure::height).fold(1.0, f32::max);
    let cell_by_width = strip.width / cells_across.max(1.0);
    let cell_by_height = setter.style.legend_cell() / cells_down;
    let cell = cell_by_height.min(cell_by_width);

    let mut left = strip.left + (strip.width - cells_across * cell) / 2.0;
    for legend in &legends {
        // A legend is only read, so it may be as small as a key, though it is inked like the puzzles.
        if cell < Extent::of(legend).smallest_cell(setter.style, Purpose::Key) {
            return Err(PackError::NoRoom(PackPart::Puzzles));
        }
        let origin = (left, strip.top);
        setter.figure(&mut draft.page, legend, origin, cell, Purpose::Puzzle)?;
        left += (legend.width() + GAP) * cell;
    }
    Ok(())
}

fn distinct_legends(puzzles: &[NumberedPuzzle<'_>]) -> Vec<Figure> {
    let mut legends = Vec::new();
    for puzzle in puzzles {
        if let Some(legend) = puzzle.printable.legend()
            && !legends.contains(&legend)
        {
            legends.push(legend);
        }
    }
    legends
}
