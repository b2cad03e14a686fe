//! A new puzzle, with what its maker knows of it.

use alloc::boxed::Box;
use alloc::format;
use alloc::string::String;
use alloc::vec::Vec;
use core::error::Error;

use super::grading::Grading;
use crate::draw::{Figure, Guide, LegendEntry, Panel, Printable, Topic};
use crate::grid::Grid;
use crate::message::Sentence;
use crate::scale::Level;
use crate::solver::Grade;

/// A new puzzle with its answer and grade, and its place in a seeded stream.
#[derive(Clone, Debug, PartialEq)]
pub struct Generated<P> {
    pub(super) puzzle: P,
    pub(super) answer: Grid,
    pub(super) grading: Grading,
    pub(super) origin: Option<Origin>,
}

/// A place in a seeded stream.
#[derive(Clone, Copy, Debug, PartialEq)]
pub(super) struct Origin {
    pub(super) seed: u64,
    pub(super) index: u64,
}

impl<P> Generated<P> {
    pub(crate) const fn graded(puzzle: P, answer: Grid, grade: Grade) -> Self {
        Self {
            puzzle,
            answer,
            grading: Grading::Done(grade),
            origin: None,
        }
    }

    /// The same puzzle, as number `index` of the stream of `seed`.
    pub(crate) fn at(self, seed: u64, index: u64) -> Self {
        Self {
            origin: Some(Origin { seed, index }),
            ..self
        }
    }

    /// The puzzle.
    pub const fn puzzle(&self) -> &P {
        &self.puzzle
    }

    /// The puzzle alone.
    pub fn into_puzzle(self) -> P {
        self.puzzle
    }

    /// Its one answer.
    pub const fn answer(&self) -> &Grid {
        &self.answer
    }

    /// Its grade on the generator's scale. The first call may solve the puzzle, on what the
    /// generator's budget had left.
    pub fn grade(&self) -> &Grade {
        self.grading.grade()
    }

    /// The level of its grade, which is known without working that out.
    pub const fn level(&self) -> Level {
        self.grading.level()
    }

    /// The seed, if it came from a seeded stream.
    pub fn seed(&self) -> Option<u64> {
        self.origin.map(|origin| origin.seed)
    }

    /// Its place in that stream, from 0.
    pub fn index(&self) -> Option<u64> {
        self.origin.map(|origin| origin.index)
    }

    /// The same puzzle with its grade on another scale.
    #[must_use]
    pub fn regraded(self, grade: Grade) -> Self {
        Self {
            grading: Grading::Done(grade),
            ..self
        }
    }

    /// The same puzzle as another type.
    pub fn map<Q>(self, convert: impl FnOnce(P) -> Q) -> Generated<Q> {
        Generated {
            puzzle: convert(self.puzzle),
            answer: self.answer,
            grading: self.grading,
            origin: self.origin,
        }
    }
}

impl<P: Printable> Printable for Generated<P> {
    fn name(&self) -> String {
        self.puzzle.name()
    }

    fn figure(&self, entries: Option<&Grid>) -> Figure {
        self.puzzle.figure(entries)
    }

    fn key(&self) -> Result<Figure, Box<dyn Error + Send + Sync>> {
        Ok(self.figure(Some(&self.answer)))
    }

    fn compact_key(&self) -> Result<Figure, Box<dyn Error + Send + Sync>> {
        self.puzzle.compact_key()
    }

    fn legend_entries(&self) -> Vec<LegendEntry> {
        self.puzzle.legend_entries()
    }

    fn level_name(&self) -> Option<String> {
        Some(format!("{:#}", self.level()))
    }

    fn legend(&self) -> Option<Figure> {
        self.puzzle.legend()
    }

    fn first_hint(&self) -> Option<String> {
        self.puzzle.first_hint()
    }

    fn sentence(&self, topic: Topic) -> Option<Sentence> {
        match topic {
            Topic::Level => Some(self.level().clause().into()),
            _ => self.puzzle.sentence(topic),
        }
    }

    fn panels(&self) -> Vec<Panel> {
        self.puzzle.panels()
    }

    fn guide(&self) -> Option<Guide> {
        self.puzzle.guide()
    }

    fn per_page(&self) -> usize {
        self.puzzle.per_page()
    }

    fn keys_per_page(&self) -> usize {
        self.puzzle.keys_per_page()
    }
}
