//! The page of rules.

use latin_core::{Figure, Guide, Path};

use super::entry::Entry;
use super::frame::Frame;
use crate::error::{PackError, PackPart};
use crate::geometry::{Extent, OVERHANG, Rect};
use crate::page::{BLACK, Mark, Page, Pen};
use crate::style::Purpose;
use crate::typesetter::Typesetter;

const HEADING: &str = "How to play";
const MOST_TIPS_IN_LARGE_PRINT: usize = 3;

/// The room for the arrow between an example and its answer.
const ARROW_GAP: f32 = 44.0;

/// How much of each guide is shown.
#[derive(Clone, Copy)]
struct Detail {
    tips: usize,
    /// The side of an example's cells, if there is room for examples.
    cell: Option<f32>,
}

/// Prints the guide of each kind, with as much detail as fits one page.
pub(super) fn print(entries: &[Entry<'_>], frame: &mut Frame<'_>) -> Result<(), PackError> {
    let guides = guides(entries);
    let Some(most) = guides.iter().map(|(_, guide)| guide.tips().len()).max() else {
        return Ok(());
    };
    let setter = frame.setter;
    let most = if setter.style.is_large {
        most.min(MOST_TIPS_IN_LARGE_PRINT)
    } else {
        most
    };
    let with_examples = (0..=most).rev().flat_map(|tips| {
        [36.0, 18.0].map(|cell| Detail {
            tips,
            cell: Some(cell),
        })
    });
    for detail in with_examples.chain((0..=most).rev().map(|tips| Detail { tips, cell: None })) {
        let (mut page, mut body) = frame.start(Some(HEADING))?;
        for (name, guide) in &guides {
            body.take_top(0.6 * setter.style.body().size);
            if guides.len() > 1 {
                setter.paragraph(
                    &mut page,
                    &mut body,
                    &setter.word(name),
                    setter.style.heading(),
                )?;
            }
            section(&setter, &mut page, &mut body, guide, detail)?;
        }
        if body.height >= 0.0 {
            page.bookmark = Some(setter.word(HEADING));
            frame.finish(page);
            return Ok(());
        }
    }
    Err(PackError::NoRoom(PackPart::Rules))
}

/// The guides with different rules. Only the first of each kind keeps its example and tips.
fn guides(entries: &[Entry<'_>]) -> Vec<(String, Guide)> {
    let mut guides: Vec<(String, Guide)> = Vec::new();
    for alike in entries.chunk_by(|a, b| a.labels == b.labels) {
        let (name, guide) = (alike[0].puzzle.name(), alike[0].puzzle.guide());
        if let Some(guide) =
            guide.filter(|new| guides.iter().all(|(_, old)| old.rules() != new.rules()))
        {
            let is_known = guides.iter().any(|(kind, _)| *kind == name);
            guides.push((
                name,
                if is_known {
                    Guide::new(guide.rules())
                } else {
                    guide
                },
            ));
        }
    }
    guides
}

fn section(
    setter: &Typesetter<'_>,
    page: &mut Page,
    body: &mut Rect,
    guide: &Guide,
    detail: Detail,
) -> Result<(), PackError> {
    let text = setter.style.body();
    setter.paragraph(page, body, &setter.word(guide.rules()), text)?;
    if let Some((figures, cell)) = guide.example().zip(detail.cell) {
        example(setter, page, body, figures, cell)?;
    }
    let tips = &guide.tips()[..detail.tips.min(guide.tips().len())];
    if !tips.is_empty() {
        body.take_top(0.4 * text.size);
        setter.paragraph(page, body, &setter.word("Tips"), text.bold())?;
    }
    for (tip, number) in tips.iter().zip(1..) {
        body.take_top(0.4 * text.size);
        setter.item(page, body, (number, tips.len()), &setter.word(tip))?;
    }
    Ok(())
}

/// Draws a puzzle, an arrow and its answer, unless the page is too narrow for them.
fn example(
    setter: &Typesetter<'_>,
    page: &mut Page,
    body: &mut Rect,
    [before, after]: &[Figure; 2],
    wanted: f32,
) -> Result<(), PackError> {
    let (extent, space) = (Extent::of(after), 1.2 * setter.style.body().size);
    let least = extent.smallest_cell(setter.style, Purpose::Key);
    let cell = wanted
        .max(least)
        .min(((body.width - ARROW_GAP) / 2.0 - OVERHANG) / extent.width);
    if cell < least {
        return Ok(());
    }
    let (width, height) = (extent.width * cell, extent.height * cell);
    let strip = body.take_top(height + 2.0 * space);
    let (centre, top) = (
        (
            strip.left + strip.width / 2.0,
            strip.top + space + height / 2.0,
        ),
        strip.top + space,
    );
    setter.figure(
        page,
        before,
        ((centre.0 - ARROW_GAP / 2.0 - width, top), cell),
        Purpose::Puzzle,
    )?;
    setter.figure(
        page,
        after,
        ((centre.0 + ARROW_GAP / 2.0, top), cell),
        Purpose::Key,
    )?;
    // A solid head, which can't be taken for a sign.
    let head = Path::through([(3.0, -4.0), (11.0, 0.0), (3.0, 4.0)]).placed(centre, 1.0);
    let shaft = Path::through([(-11.0, 0.0), (4.0, 0.0)]).placed(centre, 1.0);
    page.marks.push(Mark::Path(head, BLACK, None));
    page.marks.push(Mark::Path(
        shaft,
        BLACK,
        Some(Pen {
            width: 1.5,
            is_dashed: false,
        }),
    ));
    Ok(())
}
