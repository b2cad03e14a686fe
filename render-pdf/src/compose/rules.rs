//! The page of rules, which has a section for each different set of rules in the pack.

use latin_core::{Figure, Guide, Path, Point, Sentence};

use super::extent::{Extent, OVERHANG};
use super::numbered_puzzle::{NumberedPuzzle, kind_of};
use super::pager::{Draft, Pager};
use crate::error::{PackError, PackPart};
use crate::page::{BLACK, Page, Pen};
use crate::style::Purpose;
use crate::typesetter::Typesetter;
use crate::words;

const MOST_TIPS_IN_LARGE_PRINT: usize = 3;

/// The sides that are tried for an example's cells.
const EXAMPLE_CELLS: [f32; 2] = [36.0, 18.0];
/// The room for the arrow between an example and its answer.
const ARROW_GAP: f32 = 44.0;

/// The spaces above a section, above a tip, and on each side of an example, as shares of the font size.
const SECTION_GAP: f32 = 0.6;
const TIP_GAP: f32 = 0.4;
const EXAMPLE_GAP: f32 = 1.2;

struct Section {
    /// The name of the kind of puzzle.
    kind: Sentence,
    guide: Guide,
}

/// How much of each guide is shown.
#[derive(Clone, Copy)]
struct Detail {
    most_tips: usize,
    /// The side of an example's cells, if examples are shown.
    example_cell: Option<f32>,
}

impl Detail {
    /// Every amount of detail, from the best down. Examples shrink first, then tips go, and only then the examples.
    fn by_preference(tip_count: usize) -> Vec<Self> {
        let mut details = Vec::new();
        for most_tips in (0..=tip_count).rev() {
            for cell in EXAMPLE_CELLS {
                details.push(Self {
                    most_tips,
                    example_cell: Some(cell),
                });
            }
        }
        for most_tips in (0..=tip_count).rev() {
            details.push(Self {
                most_tips,
                example_cell: None,
            });
        }
        details
    }
}

/// Prints the guides with as much detail as fits one page. There is no page if no puzzle has a guide.
pub(super) fn print(
    puzzles: &[NumberedPuzzle<'_>],
    pager: &mut Pager<'_>,
) -> Result<(), PackError> {
    let setter = pager.setter;
    let sections = sections(puzzles);

    let tip_counts = sections.iter().map(|section| section.guide.tips().len());
    let Some(mut tip_count) = tip_counts.max() else {
        return Ok(());
    };
    if setter.style.is_large {
        tip_count = tip_count.min(MOST_TIPS_IN_LARGE_PRINT);
    }

    let subtitle = setter.wording.replaceable(words::how_to_play());
    for detail in Detail::by_preference(tip_count) {
        let mut draft = pager.start_page(Some(&subtitle))?;
        add_sections(&setter, &mut draft, &sections, detail)?;

        let fits = draft.body.height >= 0.0;
        if fits {
            draft.page.bookmark = Some(subtitle);
            pager.finish_page(draft.page);
            return Ok(());
        }
    }
    Err(PackError::NoRoom(PackPart::Rules))
}

/// A section for each different set of rules. Only the first of each kind of puzzle keeps its example and tips.
fn sections(puzzles: &[NumberedPuzzle<'_>]) -> Vec<Section> {
    let mut sections: Vec<Section> = Vec::new();

    // Making a guide solves its example, so of neighbours with the same kind, size and level only the first is asked.
    for alike in puzzles.chunk_by(|a, b| a.labels == b.labels) {
        let printable = alike[0].printable;
        let Some(mut guide) = printable.guide() else {
            continue;
        };
        if sections
            .iter()
            .any(|old| old.guide.rules() == guide.rules())
        {
            continue;
        }

        let kind = kind_of(printable);
        if sections.iter().any(|old| old.kind == kind) {
            guide = Guide::of_sentences(guide.rule_sentence().clone(), []);
        }
        sections.push(Section { kind, guide });
    }
    sections
}

fn add_sections(
    setter: &Typesetter<'_>,
    draft: &mut Draft,
    sections: &[Section],
    detail: Detail,
) -> Result<(), PackError> {
    let style = setter.style.body();
    for Section { kind, guide } in sections {
        let Draft { page, body } = draft;
        body.take_top(SECTION_GAP * style.size);
        if sections.len() > 1 {
            let heading = setter.wording.replaceable(kind.clone());
            setter.paragraph(page, body, &heading, setter.style.heading())?;
        }
        let rules = setter.wording.replaceable(guide.rule_sentence().clone());
        setter.paragraph(page, body, &rules, style)?;

        if let Some(example) = guide.example()
            && let Some(cell) = detail.example_cell
        {
            add_example(setter, draft, example, cell)?;
        }

        let tip_count = guide.tips().len().min(detail.most_tips);
        add_tips(setter, draft, &guide.tip_sentences()[..tip_count])?;
    }
    Ok(())
}

fn add_tips(
    setter: &Typesetter<'_>,
    draft: &mut Draft,
    tips: &[Sentence],
) -> Result<(), PackError> {
    if tips.is_empty() {
        return Ok(());
    }
    let Draft { page, body } = draft;
    let style = setter.style.body();

    body.take_top(TIP_GAP * style.size);
    let heading = setter.wording.replaceable(words::tips());
    setter.paragraph(page, body, &heading, style.emphasised())?;
    for (number, tip) in (1..).zip(tips) {
        body.take_top(TIP_GAP * style.size);
        let text = setter.wording.replaceable(tip.clone());
        setter.list_item(page, body, number, tips.len(), &text)?;
    }
    Ok(())
}

/// Draws a puzzle, an arrow and its key, unless the page is too narrow for them.
fn add_example(
    setter: &Typesetter<'_>,
    draft: &mut Draft,
    [puzzle, key]: &[Figure; 2],
    wanted_cell: f32,
) -> Result<(), PackError> {
    let Draft { page, body } = draft;

    let extent = Extent::of(key);
    let smallest = extent.smallest_cell(setter.style, Purpose::Key);
    let largest = ((body.width - ARROW_GAP) / 2.0 - OVERHANG) / extent.width;
    if largest < smallest {
        return Ok(());
    }
    let cell = wanted_cell.max(smallest).min(largest);
    let (width, height) = (extent.width * cell, extent.height * cell);

    let gap = EXAMPLE_GAP * setter.style.body().size;
    let strip = body.take_top(height + 2.0 * gap);
    let middle = strip.left + strip.width / 2.0;
    let top = strip.top + gap;

    let puzzle_left = middle - ARROW_GAP / 2.0 - width;
    let key_left = middle + ARROW_GAP / 2.0;
    setter.figure(page, puzzle, (puzzle_left, top), cell, Purpose::Puzzle)?;
    setter.figure(page, key, (key_left, top), cell, Purpose::Key)?;
    add_arrow(page, (middle, top + height / 2.0));
    Ok(())
}

/// Draws an arrow to the right. Its head is solid, so that it can't be taken for a sign.
fn add_arrow(page: &mut Page, centre: Point) {
    let head = Path::through([(3.0, -4.0), (11.0, 0.0), (3.0, 4.0)]);
    let shaft = Path::through([(-11.0, 0.0), (4.0, 0.0)]);
    page.fill(head.placed(centre, 1.0), BLACK);
    page.stroke(shaft.placed(centre, 1.0), Pen::solid_black(1.5));
}
