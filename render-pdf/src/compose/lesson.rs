//! A lesson: the rule and a worked position, then the exercises, and then their answers.

use std::slice;

use latin_core::{Clause, Panel};

use super::extent::{Extent, OVERHANG};
use super::flow::Flow;
use super::grid_area::Look;
use super::grid_pages::GridPages;
use super::numbered_puzzle::NumberedPuzzle;
use super::pager::{Draft, Pager};
use super::{legend, panel_flow};
use crate::error::{PackError, PackPart};
use crate::lesson::LessonPages;
use crate::page::Page;
use crate::rect::Rect;
use crate::settings::Settings;
use crate::style::Purpose;
use crate::typesetter::Typesetter;
use crate::wording::normalised;
use crate::words;

/// The space between the parts of the first page, as a share of the font size.
const PART_GAP: f32 = 0.9;

/// The worked position leaves room for this many lines of its explanation and its legend, if it can.
const LINES_UNDER_PICTURE: f32 = 14.0;

/// The greatest side of its cells.
const LARGEST_CELL: f32 = 56.0;

pub(super) fn compose(
    lesson: &LessonPages,
    settings: &Settings,
    setter: Typesetter<'_>,
    deliver: &mut dyn FnMut(Page),
) -> Result<String, PackError> {
    let title = match &settings.title {
        Some(title) => normalised(title),
        None => setter.wording.replaceable(lesson.name.clone()),
    };
    let mut pager = Pager::with_headline(settings, setter, &title, deliver)?;

    let mut exercises = Vec::new();
    for (number, exercise) in (1..).zip(&lesson.exercises) {
        let mut exercise = NumberedPuzzle::new(exercise, number, settings, &setter)?;
        exercise.size = None;
        exercises.push(exercise);
    }
    let task = setter.wording.replaceable(words::exercises());
    let exercise_pages = GridPages::of_puzzles(&exercises, Look::Sheet, Some(&task), &pager)?;

    print_worked(lesson, &mut pager)?;
    exercise_pages.print(&mut pager, &[])?;
    if settings.contents.answers && !exercises.is_empty() {
        print_answers(lesson, &mut pager)?;
    }
    Ok(title)
}

fn print_worked(lesson: &LessonPages, pager: &mut Pager<'_>) -> Result<(), PackError> {
    let setter = pager.setter;
    let style = setter.style.body();
    let mut flow = Flow::start(
        pager,
        setter.wording.replaceable(words::the_rule()),
        PackPart::Lesson,
    )?;
    flow.bookmark();
    let empty_body = flow.draft.body;
    flow.add_prose(&setter.wording.replaceable(lesson.rule.clone()), style)?;

    let (figure, least) = panel_flow::readable_picture(&setter, &lesson.worked, |extent| {
        let mut room = empty_body;
        room.take_top(heading_height(&setter));
        extent.largest_cell(room)
    })
    .ok_or(PackError::NoRoom(PackPart::Lesson))?;
    flow.add(|draft| {
        add_heading(&setter, draft, words::worked_example())?;
        let Draft { page, body } = draft;
        let room = Rect {
            height: body.height - LINES_UNDER_PICTURE * style.leading(),
            ..*body
        };
        let cell = Extent::of(&figure)
            .largest_cell(room)
            .min(LARGEST_CELL)
            .max(least);
        let strip = body.take_top(figure.height() * cell + 2.0 * OVERHANG);
        let left = strip.left + (strip.width - figure.width() * cell) / 2.0;
        setter.figure(
            page,
            &figure,
            (left, strip.top + OVERHANG),
            cell,
            Purpose::Puzzle,
        )
    })?;

    flow.draft.body.take_top(PART_GAP * style.size);
    panel_flow::add_caption(&mut flow, &lesson.worked)?;
    flow.add(|draft| legend::add_with_notes(&setter, draft, slice::from_ref(&lesson.worked)))?;
    flow.finish();
    Ok(())
}

fn heading_height(setter: &Typesetter<'_>) -> f32 {
    PART_GAP * setter.style.body().size + setter.style.subtitle().leading()
}

fn add_heading(
    setter: &Typesetter<'_>,
    draft: &mut Draft,
    heading: Clause,
) -> Result<(), PackError> {
    let Draft { page, body } = draft;
    body.take_top(PART_GAP * setter.style.body().size);
    let heading = setter.wording.replaceable(heading);
    setter.paragraph(page, body, &heading, setter.style.subtitle())
}

fn print_answers(lesson: &LessonPages, pager: &mut Pager<'_>) -> Result<(), PackError> {
    let setter = pager.setter;
    let answers: Vec<Panel> = lesson
        .exercises
        .iter()
        .map(|it| it.answer.clone())
        .collect();
    let mut flow = Flow::start(
        pager,
        setter.wording.replaceable(words::answers()),
        PackPart::Lesson,
    )?;
    flow.bookmark();
    let empty_body = flow.draft.body;
    flow.add_prose(
        &setter.wording.replaceable(words::one_answer_shown()),
        setter.style.caption(),
    )?;
    panel_flow::add(&mut flow, empty_body, &answers)?;
    flow.finish();
    Ok(())
}
