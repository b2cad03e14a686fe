//! A lesson on one technique.

use std::error::Error;

use latin_core::{Figure, Grid, Panel, Printable, Sentence};

/// A rule, a worked position, and exercises with their answers, for [`Pack::lesson`](crate::Pack::lesson).
#[derive(Clone, Debug)]
#[must_use]
pub struct LessonPages {
    pub(crate) name: Sentence,
    pub(crate) rule: Sentence,
    pub(crate) worked: Panel,
    pub(crate) exercises: Vec<Exercise>,
}

/// A position to work on, and the picture and words of its answer.
#[derive(Clone, Debug)]
pub(crate) struct Exercise {
    position: Figure,
    pub(crate) answer: Panel,
}

impl LessonPages {
    /// A lesson on the technique called `name`, which `rule` states and `worked` shows.
    pub const fn new(name: Sentence, rule: Sentence, worked: Panel) -> Self {
        Self {
            name,
            rule,
            worked,
            exercises: Vec::new(),
        }
    }

    /// Adds an exercise. Its `answer` must have one caption, which takes the exercise's number.
    pub fn exercise(mut self, position: Figure, answer: Panel) -> Self {
        self.exercises.push(Exercise { position, answer });
        self
    }
}

/// Exercises share out their pages as puzzles do.
impl Printable for Exercise {
    fn name(&self) -> String {
        String::new()
    }

    fn figure(&self, _: Option<&Grid>) -> Figure {
        self.position.clone()
    }

    fn key(&self) -> Result<Figure, Box<dyn Error + Send + Sync>> {
        Ok(self.answer.figure().clone())
    }
}
