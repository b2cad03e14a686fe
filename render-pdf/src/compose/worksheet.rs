//! What a worksheet has above its grids: lines for a name and a date, what to do, and a legend of its symbols.

use latin_core::draw::Topic;
use latin_core::{Clause, Figure, Path};

use super::caption::LABEL_SEPARATOR;
use super::extent::Extent;
use super::numbered_puzzle::NumberedPuzzle;
use super::pager::Draft;
use crate::error::{PackError, PackPart};
use crate::page::{Page, Pen};
use crate::rect::Rect;
use crate::style::Purpose;
use crate::typesetter::{Align, Typesetter};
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

/// The full name of the level that all of `puzzles` have, if they have one with such a name.
pub(super) fn level_title(
    setter: &Typesetter<'_>,
    puzzles: &[NumberedPuzzle<'_>],
) -> Option<String> {
    let first = puzzles.first()?;
    // A page with fewer levels than the whole pack must not need more room, so a mixed one has a title too.
    let is_mixed = puzzles.iter().any(|puzzle| puzzle.level != first.level);
    let title = puzzles
        .iter()
        .find_map(|it| it.printable.sentence(Topic::LevelTitle))?;
    Some(if is_mixed {
        setter.wording.replaceable(words::puzzles())
    } else {
        setter.wording.replaceable(title)
    })
}

/// One symbol of a legend with its name, or a whole legend that has no names.
#[derive(PartialEq)]
struct Entry {
    figure: Figure,
    name: String,
}

/// The puzzles of a page that have one instruction.
struct InstructionGroup {
    instruction: String,
    levels: Vec<String>,
    legends: Vec<Vec<Entry>>,
}

/// Adds each line that says what to do with `puzzles`, with their different legends. Most puzzles have neither.
pub(super) fn add_instruction_and_legends(
    setter: &Typesetter<'_>,
    draft: &mut Draft,
    puzzles: &[NumberedPuzzle<'_>],
) -> Result<(), PackError> {
    let groups = instruction_groups(setter, puzzles);
    for group in &groups {
        let mut line = group.instruction.clone();
        if groups.len() > 1 && !group.levels.is_empty() {
            line = [group.levels.join(", "), line].join(LABEL_SEPARATOR);
        }
        let Draft { page, body } = draft;
        setter.paragraph_at(page, body, Align::Centre, &line, setter.style.instruction())?;
        for legend in &group.legends {
            add_legend(setter, draft, legend)?;
        }
    }
    Ok(())
}

fn instruction_groups(
    setter: &Typesetter<'_>,
    puzzles: &[NumberedPuzzle<'_>],
) -> Vec<InstructionGroup> {
    let mut groups: Vec<InstructionGroup> = Vec::new();
    for puzzle in puzzles.iter().filter(|puzzle| puzzle.has_legend) {
        let sentence = puzzle.printable.sentence(Topic::Instruction);
        let instruction = setter.wording.replaceable(sentence.unwrap_or_default());
        let known = groups
            .iter()
            .position(|group| group.instruction == instruction);
        let index = if let Some(index) = known {
            index
        } else {
            groups.push(InstructionGroup {
                instruction,
                levels: Vec::new(),
                legends: Vec::new(),
            });
            groups.len() - 1
        };

        let group = &mut groups[index];
        let legend = legend_of(setter, puzzle);
        if !group.legends.contains(&legend) {
            group.legends.push(legend);
        }
        if let Some(level) = &puzzle.level
            && !group.levels.contains(level)
        {
            group.levels.push(level.clone());
        }
    }
    groups
}

fn legend_of(setter: &Typesetter<'_>, puzzle: &NumberedPuzzle<'_>) -> Vec<Entry> {
    let mut entries = Vec::new();
    for symbol in puzzle.printable.legend_entries() {
        entries.push(Entry {
            figure: symbol.figure,
            name: setter.wording.replaceable(symbol.name.unwrap_or_default()),
        });
    }
    if entries.is_empty() {
        let name = String::new();
        entries.extend(
            puzzle
                .printable
                .legend()
                .map(|figure| Entry { figure, name }),
        );
    }
    entries
}

/// Sets `entries` in one centred row, each with its name beside it. The names are left out if they don't fit.
fn add_legend(
    setter: &Typesetter<'_>,
    draft: &mut Draft,
    entries: &[Entry],
) -> Result<(), PackError> {
    /// The space under the row and that between a symbol and its name, in points.
    const PADDING: f32 = 4.0;
    const NAME_GAP: f32 = 2.0;

    let Draft { page, body } = draft;
    let style = setter.style.body();
    let strip = body.take_top(setter.style.legend_cell() + PADDING);

    let cells_across: f32 = entries.iter().map(|it| it.figure.width()).sum();
    let cells_down = entries
        .iter()
        .map(|it| it.figure.height())
        .fold(1.0, f32::max);
    let cell = (setter.style.legend_cell() / cells_down).min(strip.width / cells_across.max(1.0));

    let mut name_widths = Vec::new();
    for entry in entries {
        let gaps = if entry.name.is_empty() {
            0.0
        } else {
            NAME_GAP + style.size
        };
        name_widths.push(setter.width(&entry.name, style)? + gaps);
    }
    let has_names = cells_across * cell + name_widths.iter().sum::<f32>() <= strip.width;
    if !has_names {
        name_widths.fill(0.0);
    }

    let width = cells_across * cell + name_widths.iter().sum::<f32>();
    let mut left = strip.left + (strip.width - width) / 2.0;
    for (entry, name_width) in entries.iter().zip(name_widths) {
        // A legend is only read, so it may be as small as a key, though it is inked like the puzzles.
        if cell < Extent::of(&entry.figure).smallest_cell(setter.style, Purpose::Key) {
            return Err(PackError::NoRoom(PackPart::Puzzles));
        }
        setter.figure(
            page,
            &entry.figure,
            (left, strip.top),
            cell,
            Purpose::Puzzle,
        )?;
        left += entry.figure.width() * cell;
        if has_names {
            let top = strip.top + (cell - style.leading()) / 2.0;
            setter.line(page, (left + NAME_GAP, top), &entry.name, style)?;
        }
        left += name_width;
    }
    Ok(())
}
