//! One line of a sentence, and the terms that fill its gaps. The two share a file since each can hold the other.
//!
//! `argument.rs` reads a clause's terms, and `english.rs` writes it out.

use alloc::borrow::Cow;
use alloc::boxed::Box;
use alloc::string::String;
use alloc::vec::Vec;

use smallvec::SmallVec;

use super::declaration::Message;
use super::{Language, Sentence};
use crate::grid::{Candidate, Cell, CellSet, House, Value, ValueSet};

/// One line of a [`Sentence`], or a phrase within one: words, and the terms that fill their gaps.
#[derive(Clone, Debug)]
pub struct Clause {
    pub(super) words: Words,
    pub(super) terms: Vec<Term>,
    depth: u8,
}

#[derive(Clone, Debug)]
pub(super) enum Words {
    /// A template with numbered gaps. It has no key, and so stays as it is in every language.
    Numbered(&'static str),
    Message(&'static Message),
    Finished(Box<Finished>),
}

/// Text that has no gaps left, with what it takes to word it anew.
#[derive(Clone, Debug)]
pub(super) struct Finished {
    key: Option<Cow<'static, str>>,
    /// The names of the clause's terms.
    names: Vec<String>,
    pub(super) text: Cow<'static, str>,
}

impl Clause {
    #[doc(hidden)]
    pub fn of<const N: usize>(message: &'static Message, terms: [Term; N]) -> Self {
        Self::new(Words::Message(message), terms.into())
    }

    /// Plain `text`, which a catalogue knows by `key` if it has one.
    pub(crate) fn plain(key: Option<Cow<'static, str>>, text: Cow<'static, str>) -> Self {
        Self::finished(key, text, Vec::new())
    }

    /// `text`, which was made from the message `key` and these terms.
    pub(crate) fn finished(
        key: Option<Cow<'static, str>>,
        text: Cow<'static, str>,
        named_terms: Vec<(String, Term)>,
    ) -> Self {
        let (names, terms) = named_terms.into_iter().unzip();
        let finished = Finished { key, names, text };
        Self::new(Words::Finished(Box::new(finished)), terms)
    }

    pub(super) const fn new(words: Words, terms: Vec<Term>) -> Self {
        Self {
            words,
            terms,
            depth: 0,
        }
    }

    /// Gives the next term of a template with numbered gaps.
    pub fn with(&mut self, term: impl Into<Term>) -> &mut Self {
        self.terms.push(term.into());
        self
    }

    /// Makes the clause one of a list of moves.
    pub fn indent(&mut self) -> &mut Self {
        self.depth = self.depth.saturating_add(1);
        self
    }

    /// The key of its message. Words that were given as plain text or by `say` have none.
    pub fn key(&self) -> Option<&str> {
        match &self.words {
            Words::Numbered(_) => None,
            Words::Message(message) => Some(message.key()),
            Words::Finished(finished) => finished.key.as_deref(),
        }
    }

    /// The clause by itself in `language`, such as the name of a level for a menu.
    pub fn in_language(&self, language: &dyn Language) -> Sentence {
        Sentence::from(self.clone()).in_language(language)
    }

    /// Its message, unless its words are finished text, as they are once it has been stored or translated.
    #[doc(hidden)]
    pub const fn message(&self) -> Option<&'static Message> {
        match self.words {
            Words::Message(message) => Some(message),
            _ => None,
        }
    }

    /// How many chains or trials it is a move within.
    pub const fn depth(&self) -> usize {
        self.depth as usize
    }

    pub(crate) fn at_depth(mut self, depth: usize) -> Self {
        self.depth = depth.try_into().unwrap_or(u8::MAX);
        self
    }

    /// The terms that have names, which are those of a message.
    pub(super) fn named_terms(&self) -> impl Iterator<Item = (&str, &Term)> {
        let terms = self.terms.iter().enumerate();
        terms.map_while(|(at, term)| Some((self.name_at(at)?, term)))
    }

    fn name_at(&self, at: usize) -> Option<&str> {
        match &self.words {
            Words::Numbered(_) => None,
            Words::Message(message) => message.arguments().get(at).copied(),
            Words::Finished(finished) => finished.names.get(at).map(String::as_str),
        }
    }
}

impl From<String> for Clause {
    /// Plain text, which stays as it is in every language.
    fn from(text: String) -> Self {
        Self::plain(None, text.into())
    }
}

/// What fills a gap: one or several cells, houses, values or phrases, a count, or plain words.
#[derive(Clone, Debug)]
pub struct Term(pub(super) Filling);

/// An [`Argument`](super::Argument) as it is kept. The usual ones need no allocation, since a trial builds many.
#[derive(Clone, Debug)]
pub(super) enum Filling {
    Cells(SmallVec<[Cell; 8]>),
    Houses(SmallVec<[House; 8]>),
    Values(SmallVec<[Value; 16]>),
    Removals(SmallVec<[Candidate; 5]>),
    Count(usize),
    Phrases(Vec<Clause>),
    Text(Cow<'static, str>),
}

impl Term {
    /// "7 from R1C1 and R1C2, and 3 from R5C5".
    pub(crate) fn removals(removals: &[Candidate]) -> Self {
        Self(Filling::Removals(removals.into()))
    }

    /// How many things it names. For a count, that is the count itself.
    pub(super) fn count(&self) -> usize {
        match &self.0 {
            Filling::Cells(cells) => cells.len(),
            Filling::Houses(houses) => houses.len(),
            Filling::Values(values) => values.len(),
            Filling::Removals(removals) => removals.len(),
            Filling::Count(count) => *count,
            Filling::Phrases(phrases) => phrases.len(),
            Filling::Text(_) => 1,
        }
    }
}

/// Makes a term of one item, of its usual collection, and of any iterator of such items.
macro_rules! items_are_terms {
    ($($item:ty, $several:ty => $filling:ident;)*) => {$(
        impl From<$item> for Term {
            fn from(item: $item) -> Self {
                Self::from_iter([item])
            }
        }

        impl From<$several> for Term {
            fn from(items: $several) -> Self {
                items.into_iter().collect()
            }
        }

        impl FromIterator<$item> for Term {
            fn from_iter<I: IntoIterator<Item = $item>>(items: I) -> Self {
                Self(Filling::$filling(items.into_iter().collect()))
            }
        }
    )*};
}

items_are_terms! {
    Cell, CellSet => Cells;
    House, Vec<House> => Houses;
    Value, ValueSet => Values;
    Clause, Vec<Clause> => Phrases;
}

impl From<usize> for Term {
    fn from(count: usize) -> Self {
        Self(Filling::Count(count))
    }
}

impl From<&'static str> for Term {
    fn from(words: &'static str) -> Self {
        Self(Filling::Text(words.into()))
    }
}

impl From<String> for Term {
    fn from(words: String) -> Self {
        Self(Filling::Text(words.into()))
    }
}
