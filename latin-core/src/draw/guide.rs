//! What a page of rules says of a kind of puzzle. `Guide::with_example` is in `printable.rs`.

use alloc::string::{String, ToString};
use alloc::vec::Vec;

use super::Figure;
use crate::message::{Clause, Sentence};

/// The rules of a kind of puzzle, a small worked example, and tips from the most useful down.
#[derive(Clone, Debug, PartialEq)]
#[must_use]
pub struct Guide {
    rule_sentence: Sentence,
    tip_sentences: Vec<Sentence>,
    pub(super) example: Option<[Figure; 2]>,
    // These two are the text of the sentences. It is kept since `rules` and `tips` lend it.
    rules: String,
    tips: Vec<String>,
}

impl Guide {
    /// A guide that gives these rules.
    pub fn new(rules: impl Into<String>) -> Self {
        Self::of_sentences(Clause::from(rules.into()).into(), [])
    }

    /// A guide whose rules and tips can be translated.
    pub fn of_sentences(rules: Sentence, tips: impl IntoIterator<Item = Sentence>) -> Self {
        let tip_sentences: Vec<Sentence> = tips.into_iter().collect();
        Self {
            rules: rules.to_string(),
            tips: tip_sentences.iter().map(ToString::to_string).collect(),
            rule_sentence: rules,
            tip_sentences,
            example: None,
        }
    }

    /// Adds tips.
    pub fn with_tips<S: Into<String>>(mut self, tips: impl IntoIterator<Item = S>) -> Self {
        for tip in tips {
            let tip: String = tip.into();
            self.tip_sentences.push(Clause::from(tip.clone()).into());
            self.tips.push(tip);
        }
        self
    }

    /// The rules.
    pub fn rules(&self) -> &str {
        &self.rules
    }

    /// The sentence that the rules are the text of.
    pub const fn rule_sentence(&self) -> &Sentence {
        &self.rule_sentence
    }

    /// The example, before and after.
    pub const fn example(&self) -> Option<&[Figure; 2]> {
        self.example.as_ref()
    }

    /// The tips.
    pub fn tips(&self) -> &[String] {
        &self.tips
    }

    /// The sentences that the tips are the text of.
    pub fn tip_sentences(&self) -> &[Sentence] {
        &self.tip_sentences
    }
}
