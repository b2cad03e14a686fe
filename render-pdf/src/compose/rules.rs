//! The rules, with a section for each kind of puzzle. They run on to further pages rather than leave a tip out.

use latin_core::message::Argument;
use latin_core::{Figure, Guide, Lattice, Path, Point, Sentence};

use super::extent::{Extent, OVERHANG};
use super::flow::Flow;
use super::numbered_puzzle::{NumberedPuzzle, kind_of};
use super::pager::{Draft, Pager};
use crate::error::{PackError, PackPart};
use crate::page::{BLACK, Page, Pen};
use crate::style::Purpose;
use crate::typesetter::Typesetter;
use crate::words;

/// The side of an example's cells: where the section then fits the page, and where it does not.
const LARGE_EXAMPLE_CELL: f32 = 36.0;
const SMALL_EXAMPLE_CELL: f32 = 18.0;
/// The room for the arrow between an example and its answer.
const ARROW_GAP: f32 = 44.0;

/// The spaces above a section, above a paragraph, and on each side of an example, as shares of the font size.
const SECTION_GAP: f32 = 0.6;
const PARAGRAPH_GAP: f32 = 0.4;
const EXAMPLE_GAP: f32 = 0.9;

/// What is said of one kind of puzzle.
#[derive(Clone)]
pub(super) struct Section {
    kind: Sentence,
    rules: Vec<Rule>,
    example: Option<Example>,
    tips: Vec<Sentence>,
}

/// The rules for some of a kind's puzzles, and the labels of the first of those.
#[derive(Clone)]
struct Rule {
    sentence: Sentence,
    size: Option<String>,
    level: Option<String>,
}

#[derive(Clone)]
struct Example {
    before_and_after: [Figure; 2],
    /// Its size, if that is smaller than the rules speak of.
    smaller_size: Option<usize>,
}

/// Prints the rules of a pack. There is no page if no puzzle has a guide.
pub(super) fn print(
    puzzles: &[NumberedPuzzle<'_>],
    pager: &mut Pager<'_>,
) -> Result<(), PackError> {
    let sections = sections(puzzles, &mut Vec::new());
    if sections.is_empty() {
        return Ok(());
    }
    let heading = pager.setter.wording.replaceable(words::how_to_play());
    let mut flow = Flow::start(pager, heading, PackPart::Rules)?;
    flow.bookmark();
    for section in &sections {
        let heading = (sections.len() > 1).then_some(&section.kind);
        section.add(&mut flow, heading)?;
    }
    flow.finish();
    Ok(())
}

/// What there is to say of `puzzles` that has not been `said`. That is added to it.
pub(super) fn sections(puzzles: &[NumberedPuzzle<'_>], said: &mut Vec<Section>) -> Vec<Section> {
    let mut new = Vec::new();
    // Making a guide solves its example, so only the first puzzle of each kind, size and level is asked.
    let mut asked = Vec::new();
    for puzzle in puzzles {
        if asked.contains(&puzzle.labels()) {
            continue;
        }
        asked.push(puzzle.labels());
        let Some(guide) = puzzle.printable.guide() else {
            continue;
        };
        let mut addition = Section::of(&guide, puzzle);
        for earlier in said.iter() {
            if earlier.kind == addition.kind {
                addition.leave_out(earlier);
            }
        }
        said.push(addition.clone());
        addition.add_to(&mut new);
    }
    new
}

impl Section {
    fn of(guide: &Guide, puzzle: &NumberedPuzzle<'_>) -> Self {
        let size_of = |figure: &Figure| figure.lattice().map(Lattice::size);
        let own_size = size_of(&puzzle.printable.figure(None));
        let example = guide.example().map(|figures| Example {
            smaller_size: size_of(&figures[0]).filter(|&size| Some(size) < own_size),
            before_and_after: figures.clone(),
        });
        let rule = Rule {
            sentence: guide.rule_sentence().clone(),
            size: puzzle.size.clone(),
            level: puzzle.level.clone(),
        };
        Self {
            kind: kind_of(puzzle.printable),
            rules: vec![rule],
            example,
            tips: guide.tip_sentences().to_vec(),
        }
    }

    /// The name of its kind of puzzle.
    pub(super) const fn kind(&self) -> &Sentence {
        &self.kind
    }

    /// Whether it has more than tips.
    pub(super) const fn has_rules(&self) -> bool {
        !self.rules.is_empty()
    }

    /// Drops what an `earlier` section of the same kind has said.
    fn leave_out(&mut self, earlier: &Self) {
        self.example = None;
        self.rules.retain(|rule| {
            earlier
                .rules
                .iter()
                .all(|old| old.sentence != rule.sentence)
        });
        self.tips
            .retain(|tip| !earlier.tips.iter().any(|old| is_same_tip(old, tip)));
    }

    /// Adds what it says to the section of its kind among `sections`, or else as a new one.
    fn add_to(self, sections: &mut Vec<Self>) {
        if let Some(section) = sections.iter_mut().find(|it| it.kind == self.kind) {
            section.rules.extend(self.rules);
            section.tips.extend(self.tips);
        } else if self.has_rules() || !self.tips.is_empty() {
            sections.push(self);
        }
    }

    /// Sets the section: on this page if it fits with a large or a small example, and else running on.
    pub(super) fn add(
        &self,
        flow: &mut Flow<'_, '_>,
        heading: Option<&Sentence>,
    ) -> Result<(), PackError> {
        let setter = flow.setter();
        for cell in [LARGE_EXAMPLE_CELL, SMALL_EXAMPLE_CELL] {
            let whole = |draft: &mut Draft| {
                self.add_rules(&setter, draft, heading)?;
                self.add_example(&setter, draft, cell)?;
                (0..self.tips.len()).try_for_each(|index| self.add_tip(&setter, draft, index))
            };
            if flow.add_if_it_fits(whole)? {
                return Ok(());
            }
        }

        flow.add(|draft| self.add_rules(&setter, draft, heading))?;
        flow.add(|draft| self.add_example(&setter, draft, SMALL_EXAMPLE_CELL))?;
        for index in 0..self.tips.len() {
            flow.add(|draft| self.add_tip(&setter, draft, index))?;
        }
        Ok(())
    }

    fn add_rules(
        &self,
        setter: &Typesetter<'_>,
        draft: &mut Draft,
        heading: Option<&Sentence>,
    ) -> Result<(), PackError> {
        let Draft { page, body } = draft;
        let style = setter.style.body();
        body.take_top(SECTION_GAP * style.size);
        if let Some(heading) = heading {
            let heading = setter.wording.replaceable(heading.clone());
            setter.paragraph(page, body, &heading, setter.style.heading())?;
        }

        // Where a kind has several rules, each says which puzzles it is for.
        let is_size_shared =
            |rule: &Rule| self.rules.iter().filter(|it| it.size == rule.size).count() > 1;
        let goes_by_level = self.rules.iter().any(is_size_shared);
        for rule in &self.rules {
            let label = if goes_by_level {
                &rule.level
            } else {
                &rule.size
            };
            if let (Some(label), 2..) = (label, self.rules.len()) {
                body.take_top(PARAGRAPH_GAP * style.size);
                setter.paragraph(page, body, label, style.emphasised())?;
            }
            let text = setter.wording.replaceable(rule.sentence.clone());
            setter.paragraph(page, body, &text, style)?;
        }
        Ok(())
    }

    /// The first tip brings their heading with it.
    fn add_tip(
        &self,
        setter: &Typesetter<'_>,
        draft: &mut Draft,
        index: usize,
    ) -> Result<(), PackError> {
        let Draft { page, body } = draft;
        let style = setter.style.body();
        if index == 0 {
            body.take_top(PARAGRAPH_GAP * style.size);
            let heading = setter.wording.replaceable(words::tips());
            setter.paragraph(page, body, &heading, style.emphasised())?;
        }
        body.take_top(PARAGRAPH_GAP * style.size);
        let text = setter.wording.replaceable(self.tips[index].clone());
        setter.list_item(page, body, index + 1, self.tips.len(), &text)
    }

    /// Draws a puzzle, an arrow and its key, unless the page is too narrow for them.
    fn add_example(
        &self,
        setter: &Typesetter<'_>,
        draft: &mut Draft,
        wanted_cell: f32,
    ) -> Result<(), PackError> {
        let Draft { page, body } = draft;
        let Some(example) = &self.example else {
            return Ok(());
        };
        let [puzzle, key] = &example.before_and_after;

        let extent = Extent::of(key);
        let smallest = extent.smallest_cell(setter.style, Purpose::Key);
        let largest = ((body.width - ARROW_GAP) / 2.0 - OVERHANG) / extent.width;
        if largest < smallest {
            return Ok(());
        }
        let cell = wanted_cell.max(smallest).min(largest);
        let (width, height) = (extent.width * cell, extent.height * cell);

        let style = setter.style.body();
        if let Some(size) = example.smaller_size {
            body.take_top(PARAGRAPH_GAP * style.size);
            let text = setter.wording.replaceable(words::small_example(size));
            setter.paragraph(page, body, &text, style)?;
        }
        let gap = EXAMPLE_GAP * style.size;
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
}

/// Whether two tips differ at most in what they call the symbols, as one about animals and one about shapes do.
fn is_same_tip(first: &Sentence, second: &Sentence) -> bool {
    let gist = |tip: &Sentence| {
        let clause = tip.clauses().first()?;
        let numbers = clause
            .arguments()
            .filter_map(|(_, argument)| match argument {
                Argument::Count(count) => Some(count),
                _ => None,
            });
        Some((clause.key()?.to_owned(), numbers.collect::<Vec<_>>()))
    };
    first == second || gist(first).is_some_and(|it| Some(it) == gist(second))
}

/// Draws an arrow to the right. Its head is solid, so that it can't be taken for a sign.
fn add_arrow(page: &mut Page, centre: Point) {
    let head = Path::through([(3.0, -4.0), (11.0, 0.0), (3.0, 4.0)]);
    let shaft = Path::through([(-11.0, 0.0), (4.0, 0.0)]);
    page.fill(head.placed(centre, 1.0), BLACK);
    page.stroke(shaft.placed(centre, 1.0), Pen::solid_black(1.5));
}
