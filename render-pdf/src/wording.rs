//! Putting sentences into the pack's language, with the caller's replacements.

use std::borrow::Cow;
use std::cell::RefCell;
use std::collections::{BTreeMap, BTreeSet};

use latin_core::Sentence;
use latin_core::message::Language;
use unicode_normalization::UnicodeNormalization;

/// Ties two words together, as French ties a question mark to its sentence.
pub(crate) const NO_BREAK_SPACE: char = '\u{a0}';

/// A caller's word, and what is printed in its place.
#[derive(Clone)]
pub(crate) struct Replacement {
    pub(crate) word: String,
    pub(crate) text: String,
}

/// One line of a sentence as a terminal shows it.
pub(crate) struct Paragraph {
    pub(crate) leading_spaces: usize,
    pub(crate) text: String,
}

/// Gives the text of everything that one printing of a pack says.
pub(crate) struct Wording<'a> {
    language: Option<&'a dyn Language>,
    /// By the word in lower case.
    replacements: &'a BTreeMap<String, Replacement>,
    /// The words that have been replaced so far, in lower case.
    used: RefCell<BTreeSet<String>>,
}

impl<'a> Wording<'a> {
    pub(crate) fn new(
        language: Option<&'a dyn Language>,
        replacements: &'a BTreeMap<String, Replacement>,
    ) -> Self {
        Self {
            language,
            replacements,
            used: RefCell::default(),
        }
    }

    /// `sentence` in the pack's language, ready to be set.
    pub(crate) fn translated(&self, sentence: &Sentence) -> String {
        normalised(&self.in_language(sentence).to_string())
    }

    /// The same in paragraphs, with one for each move of a chain or a trial.
    pub(crate) fn paragraphs(&self, sentence: &Sentence) -> Vec<Paragraph> {
        let mut paragraphs = Vec::new();
        for line in format!("{:#}", self.in_language(sentence)).lines() {
            paragraphs.push(Paragraph {
                leading_spaces: line.len() - line.trim_start_matches(' ').len(),
                text: normalised(line),
            });
        }
        paragraphs
    }

    fn in_language<'s>(&self, sentence: &'s Sentence) -> Cow<'s, Sentence> {
        match self.language {
            Some(language) => Cow::Owned(sentence.in_language(language)),
            None => Cow::Borrowed(sentence),
        }
    }

    /// The translation of words that the caller may replace, by their English or by their translation.
    pub(crate) fn replaceable(&self, words: impl Into<Sentence>) -> String {
        let sentence = words.into();
        let translated = self.translated(&sentence);
        for word in [sentence.to_string(), translated.clone()] {
            let word = word.to_lowercase();
            if let Some(replacement) = self.replacements.get(&word) {
                self.used.borrow_mut().insert(word);
                return normalised(&replacement.text);
            }
        }
        translated
    }

    /// The caller's words that have not come up so far.
    pub(crate) fn unused(&self) -> Vec<String> {
        let used = self.used.borrow();
        let unused = self
            .replacements
            .iter()
            .filter(|(word, _)| !used.contains(*word));
        unused
            .map(|(_, replacement)| replacement.word.clone())
            .collect()
    }
}

/// `text` with one space between words and none at its ends, and with each accent joined to its letter.
///
/// Text is not shaped, so an accent is only printed well where the font has it and its letter as one character.
pub(crate) fn normalised(text: &str) -> String {
    let words = text.split(|letter: char| letter.is_whitespace() && letter != NO_BREAK_SPACE);
    let words: Vec<&str> = words.filter(|word| !word.is_empty()).collect();
    words.join(" ").trim().nfc().collect()
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn only_a_no_break_space_between_words_is_kept() {
        assert_eq!(
            normalised("\u{a0} Ou\u{300}\t\n va-t-il\u{a0}? "),
            "Où va-t-il\u{a0}?"
        );
    }

    #[test]
    fn each_move_is_a_paragraph() {
        let replacements = BTreeMap::new();
        let trial = Sentence::from("Suppose.\n  A move.\nSo.");
        let paragraphs = Wording::new(None, &replacements).paragraphs(&trial);
        let paragraphs = paragraphs.iter().map(|it| (it.leading_spaces, &*it.text));
        assert!(paragraphs.eq([(0, "Suppose."), (2, "A move."), (0, "So.")]));
    }

    #[test]
    fn a_replacement_is_unused_until_its_word_comes_up() {
        let replacement = Replacement {
            word: "ANSWERS".into(),
            text: "Key".into(),
        };
        let replacements = BTreeMap::from([("answers".into(), replacement)]);
        let wording = Wording::new(None, &replacements);
        assert_eq!(wording.replaceable("Hints"), "Hints");
        assert_eq!(wording.unused(), ["ANSWERS"]);
        assert_eq!(wording.replaceable("Answers"), "Key");
        assert!(wording.unused().is_empty());
    }
}
