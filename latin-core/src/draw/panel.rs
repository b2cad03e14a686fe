//! A picture with captions.
//!
//! The panels of a solve are made in `illustrate/panels.rs`, and their legend in `illustrate/legend.rs`.

use alloc::string::{String, ToString};
use alloc::vec::Vec;

use super::Figure;
use crate::message::{Clause, Sentence};

/// One picture of a solve, with the steps that it shows in words.
#[derive(Clone, Debug, PartialEq)]
pub struct Panel {
    figure: Figure,
    sentences: Vec<Sentence>,
    /// The text of each sentence. It is kept since `captions` lends it.
    captions: Vec<String>,
}

impl Panel {
    /// A picture with a caption for each of its steps.
    pub fn new(figure: Figure, captions: impl IntoIterator<Item = String>) -> Self {
        let sentences = captions.into_iter().map(|text| Clause::from(text).into());
        Self::of_sentences(figure, sentences)
    }

    /// The same, with captions that can be translated.
    pub fn of_sentences(figure: Figure, sentences: impl IntoIterator<Item = Sentence>) -> Self {
        let sentences: Vec<Sentence> = sentences.into_iter().collect();
        Self {
            figure,
            captions: sentences.iter().map(ToString::to_string).collect(),
            sentences,
        }
    }

    /// The picture.
    pub const fn figure(&self) -> &Figure {
        &self.figure
    }

    /// The steps in words.
    pub fn captions(&self) -> &[String] {
        &self.captions
    }

    /// The sentences that the captions are the text of.
    pub fn sentences(&self) -> &[Sentence] {
        &self.sentences
    }
}
