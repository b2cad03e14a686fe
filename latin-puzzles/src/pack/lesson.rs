//! A lesson on one technique, from puzzles that use it.

use latin_core::{
    Candidates, Figure, Panel, Position, Printable, ScaleError, SolveError, Step, Technique,
};
use latin_render_pdf::LessonPages;

use super::lesson_rules::rule_of;
use super::pages::Pages;
use super::print::{Fonts, PrintError};
use super::selection::{Member, Selection};
use crate::in_alphabet::InAlphabet;

/// A technique's rule, one worked position, and exercises that start where it is the next step, with their answers.
///
/// ```
/// use latin_puzzles::Kind;
/// use latin_puzzles::pack::{Lesson, PackPlan, Pages};
///
/// let mut plan = PackPlan::new(Kind::Sudoku);
/// plan.request.technique = Some("naked-pair".into());
/// let lesson = Lesson::new("naked-pair", &plan.maker()?.make(1)?, 2)?;
/// assert!(lesson.to_pdf(&Pages::default(), None)?.starts_with(b"%PDF"));
/// # Ok::<(), Box<dyn std::error::Error>>(())
/// ```
#[derive(Clone, Debug)]
pub struct Lesson {
    content: LessonPages,
    puzzles: Selection,
}

/// Why some puzzles make no lesson.
#[derive(Clone, Debug, PartialEq, Eq, thiserror::Error)]
#[non_exhaustive]
pub enum LessonError {
    /// None of the puzzles uses it, and the kind of some has no such technique.
    #[error(transparent)]
    Technique(#[from] ScaleError),
    /// The work on a puzzle was cut short.
    #[error(transparent)]
    Solve(#[from] SolveError),
    /// Too few of the puzzles use the technique.
    #[error(
        "the lesson needs {needed} puzzles that use its technique, and there are {found}; give more, or ask for fewer exercises"
    )]
    #[non_exhaustive]
    TooFew {
        /// One for the worked position, and one for each exercise.
        needed: usize,
        /// How many use it.
        found: usize,
    },
}

impl Lesson {
    /// A lesson on the technique `id`, with this many `exercises`.
    ///
    /// If `puzzles` has more than it needs, it takes those in which the technique can be used in the fewest ways, so that
    /// a pupil's find is likely to be the one in the answers.
    ///
    /// # Errors
    /// There is no such technique, or too few of the puzzles use it.
    pub fn new(id: &str, puzzles: &Selection, exercises: usize) -> Result<Self, LessonError> {
        let mut positions = Vec::new();
        let mut unknown = None;
        for member in puzzles.members() {
            match member.puzzle().scale().technique(id) {
                Ok(technique) => positions.extend(LessonPosition::find(member, technique)?),
                Err(error) => unknown = Some(error),
            }
        }
        if let Some(error) = unknown
            && positions.is_empty()
        {
            return Err(error.into());
        }
        positions.sort_by_key(|position| position.ways);

        let Some([worked, others @ ..]) = positions.get(..=exercises) else {
            return Err(LessonError::TooFew {
                needed: exercises.saturating_add(1),
                found: positions.len(),
            });
        };
        let name = worked.technique.name_clause().into();
        let rule = rule_of(&worked.technique).into();
        let mut content = LessonPages::new(name, rule, worked.answer.clone());
        for exercise in others {
            content = content.exercise(exercise.question.clone(), exercise.answer.clone());
        }
        let used = positions[..=exercises]
            .iter()
            .map(|position| position.member.clone());
        Ok(Self {
            content,
            puzzles: Selection::of_members(used.collect(), vec![format!("lesson on {id}")]),
        })
    }

    /// The puzzles that its positions are from, in their order.
    pub const fn puzzles(&self) -> &Selection {
        &self.puzzles
    }

    /// Prints it on such `pages`, in the caller's `fonts` or else in Noto Sans.
    ///
    /// # Errors
    /// As for [`Pages::to_pdf`].
    pub fn to_pdf(&self, pages: &Pages, fonts: Option<&Fonts>) -> Result<Vec<u8>, PrintError> {
        Ok(pages
            .empty_pack(None, fonts)?
            .lesson(&self.content)
            .to_pdf()?)
    }

    /// The same pages as SVG documents, for a preview.
    ///
    /// # Errors
    /// As for [`Pages::to_pdf`].
    pub fn to_svg(&self, pages: &Pages, fonts: Option<&Fonts>) -> Result<Vec<String>, PrintError> {
        Ok(pages
            .empty_pack(None, fonts)?
            .lesson(&self.content)
            .to_svg()?)
    }
}

/// A position in which the technique is the next step.
struct LessonPosition<'a> {
    member: &'a Member,
    technique: Technique,
    question: Figure,
    answer: Panel,
    /// How many instances of the technique it has.
    ways: usize,
}

impl<'a> LessonPosition<'a> {
    /// None if the solve does without `technique`.
    fn find(member: &'a Member, technique: Technique) -> Result<Option<Self>, SolveError> {
        let puzzle = member.in_alphabet();
        let Some(practice) = puzzle.solver().practice(&technique)? else {
            return Ok(None);
        };
        let Some(step) = practice.hint.steps().first() else {
            return Ok(None);
        };
        let position = &practice.position;
        let solver = puzzle.solver().starting_from(position)?.trust_marks();
        let before = solver.candidates();

        let grid_of = |entries| puzzle.figure(Some(entries)).with_labels();
        let grid = grid_of(position.entries());
        let mut after = before.clone();
        after.apply(step);
        let (question, answer) = if needs_marks(step, &before, puzzle, &technique) {
            (
                grid.clone().with_marks(position),
                grid.with_step(step, &before),
            )
        } else {
            (
                grid,
                grid_of(after.entries()).with_highlights(step, &before),
            )
        };
        Ok(Some(Self {
            member,
            question,
            answer: Panel::of_sentences(answer, [step.sentence().clone()]),
            ways: solver.find(&technique)?.len(),
            technique,
        }))
    }
}

/// Whether the step can't be found from the filled cells alone. If it can, pencil marks would only give it away.
fn needs_marks(
    step: &Step,
    before: &Candidates,
    puzzle: InAlphabet<'_>,
    technique: &Technique,
) -> bool {
    if step.placements().is_empty() {
        return true;
    }
    let unmarked = Position::from(before.entries().clone());
    let Ok(solver) = puzzle.solver().starting_from(&unmarked) else {
        return true;
    };
    let instances = solver.find(technique).unwrap_or_default();
    let fills_same_cell = |other: &Step| other.placements() == step.placements();
    !instances.iter().any(fills_same_cell)
}
