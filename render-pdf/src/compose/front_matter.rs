//! A book's first pages: its title, its copyright and its contents.

use latin_core::{Clause, Figure, Path};

use super::extent::Extent;
use super::flow::Flow;
use super::pager::{Draft, Pager};
use crate::error::{PackError, PackPart};
use crate::page::{Page, Pen, TextStyle};
use crate::rect::Rect;
use crate::style::Purpose;
use crate::typesetter::{Align, Typesetter};
use crate::wording::normalised;

/// The share of a page's height that is left white above the title of the book, and above that of a part of it.
const TITLE_SINK: f32 = 0.16;
const PART_SINK: f32 = 0.06;

/// The width of the grid on the title page, as a share of the page's.
const ORNAMENT_SHARE: f32 = 0.42;

/// One line of the contents.
pub(super) struct Listing {
    pub(super) title: String,
    /// What is said of it in a second line, if anything.
    pub(super) summary: String,
    pub(super) page: usize,
}

/// Prints the title and the subtitle, a small `ornament` if it can be read, and the author at the foot.
pub(super) fn print_title_page(
    title: &str,
    ornament: &Figure,
    pager: &mut Pager<'_>,
) -> Result<(), PackError> {
    let (setter, imprint) = (pager.setter, &pager.settings.imprint);
    let Draft { mut page, mut body } = pager.start_bare_page()?;
    let (title_style, second_style) = (setter.style.book_title(), setter.style.byline());
    let gap = second_style.size;

    body.take_top(TITLE_SINK * body.height);
    setter.paragraph_at(&mut page, &mut body, Align::Centre, title, title_style)?;
    body.take_top(gap / 2.0);
    setter.paragraph_at(
        &mut page,
        &mut body,
        Align::Centre,
        &normalised(&imprint.subtitle),
        second_style,
    )?;

    let author = normalised(&imprint.author);
    let author_height =
        setter.wrap(&author, second_style, body.width)?.len() as f32 * second_style.leading();
    body.take_bottom(2.0 * gap);
    let mut foot = body.take_bottom(author_height);
    setter.paragraph_at(&mut page, &mut foot, Align::Centre, &author, second_style)?;
    if body.height < 0.0 {
        return Err(PackError::NoRoom(PackPart::Title));
    }

    let extent = Extent::of(ornament);
    let least = extent.smallest_cell(setter.style, Purpose::Key);
    let cell = (ORNAMENT_SHARE * body.width / extent.width).max(least);
    let (width, height) = (extent.width * cell, extent.height * cell);
    if width + 2.0 * gap <= body.width && height + 4.0 * gap <= body.height {
        let origin = (
            body.left + (body.width - width) / 2.0,
            body.top + (body.height - height) / 2.0,
        );
        setter.figure(&mut page, ornament, origin, cell, Purpose::Puzzle)?;
    }
    pager.finish_page(page);
    Ok(())
}

/// Prints the title, the author and the caller's notice at the foot of the page. The notice keeps its line breaks.
pub(super) fn print_copyright_page(title: &str, pager: &mut Pager<'_>) -> Result<(), PackError> {
    let (setter, imprint) = (pager.setter, &pager.settings.imprint);
    let Draft { mut page, mut body } = pager.start_bare_page()?;
    let style = setter.style.running_head();

    let mut lines: Vec<(String, TextStyle)> = Vec::new();
    let heading = [
        (title, style.emphasised()),
        (&imprint.author, style),
        ("", style),
    ];
    let notice = imprint.copyright.trim().lines().map(|line| (line, style));
    for (text, style) in heading.into_iter().chain(notice) {
        let mut wrapped = setter.wrap(&normalised(text), style, body.width)?;
        if wrapped.is_empty() {
            wrapped.push(String::new());
        }
        lines.extend(wrapped.into_iter().map(|line| (line, style)));
    }

    let mut area = body.take_bottom(lines.len() as f32 * style.leading());
    if body.height < 0.0 {
        return Err(PackError::NoRoom(PackPart::Copyright));
    }
    for (line, style) in lines {
        setter.aligned(
            &mut page,
            area.take_top(style.leading()),
            Align::Left,
            &line,
            style,
        )?;
    }
    pager.finish_page(page);
    Ok(())
}

/// A part of the book that only lists others with their pages, as the contents do.
pub(super) fn print_listings(
    heading: Clause,
    listings: &[Listing],
    pager: &mut Pager<'_>,
) -> Result<(), PackError> {
    let setter = pager.setter;
    let heading = setter.wording.replaceable(heading);
    let mut flow = open_part(None, heading, pager)?;
    for listing in listings {
        flow.add(|draft| add_listing(&setter, draft, listing))?;
    }
    flow.finish();
    Ok(())
}

/// Starts a part of the book on a right-hand page, with its `title` over a rule. A `label` stands above the title.
pub(super) fn open_part<'p, 'a>(
    label: Option<&str>,
    title: String,
    pager: &'p mut Pager<'a>,
) -> Result<Flow<'p, 'a>, PackError> {
    let setter = pager.setter;
    pager.skip_to_right_hand();
    let mut draft = pager.start_opening_page()?;
    let Draft { page, body } = &mut draft;
    let text = setter.style.body();

    body.take_top(PART_SINK * body.height);
    setter.paragraph(page, body, label.unwrap_or_default(), text)?;
    setter.paragraph(page, body, &title, setter.style.chapter_title())?;
    let strip = body.take_top(text.size);
    add_rule(page, strip, setter.style.thinnest_line());
    if body.height < 0.0 {
        return Err(PackError::NoRoom(PackPart::Title));
    }

    let mut flow = Flow::on(draft, pager, title, PackPart::Title);
    flow.bookmark();
    Ok(flow)
}

/// Rules a line across `strip`, a third of the way down. Its round ends stay inside.
fn add_rule(page: &mut Page, strip: Rect, width: f32) {
    let y = strip.top + strip.height / 3.0;
    let ends = [(strip.left + width, y), (strip.right() - width, y)];
    page.stroke(Path::through(ends), Pen::solid_black(width));
}

/// Sets the title, with dots that lead from its last line to the page number, and the summary under it.
fn add_listing(
    setter: &Typesetter<'_>,
    draft: &mut Draft,
    listing: &Listing,
) -> Result<(), PackError> {
    const LEADER: &str = " .";

    let Draft { page, body } = draft;
    let style = setter.style.body();
    let number_room = setter.width(" 0000", style)?;
    body.take_top(0.8 * style.size);

    let lines = setter.wrap(&listing.title, style.emphasised(), body.width - number_room)?;
    let mut last_line = *body;
    for line in &lines {
        last_line = body.take_top(style.leading());
        let width = setter.line(page, last_line.top_left(), line, style.emphasised())?;
        last_line.take_left(width);
    }
    setter.aligned(
        page,
        last_line,
        Align::Right,
        &listing.page.to_string(),
        style,
    )?;

    // The dots end at the same place in every line, so they stand in columns.
    last_line.width -= number_room;
    let dot_width = setter.width(LEADER, style)?.max(1.0);
    let mut dots = String::new();
    while (dots.len() / LEADER.len() + 1) as f32 * dot_width <= last_line.width {
        dots += LEADER;
    }
    setter.aligned(page, last_line, Align::Right, &dots, style)?;
    setter.paragraph(page, body, &listing.summary, setter.style.caption())
}
