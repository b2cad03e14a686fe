//! The record of one step.

use alloc::borrow::Cow;
use alloc::boxed::Box;
use alloc::string::{String, ToString};
use alloc::vec::Vec;
use core::fmt;

use smallvec::SmallVec;

use super::eureka::Eureka;
use super::{Link, Part, Premise, Subject, Subtraction, words};
use crate::grid::{Alphabet, Candidate, Cell, CellSet, House, ValueSet};
use crate::message::{Clause, Language, Sentence};

/// What a step says of its technique: the id for programs, and the name for people.
#[derive(Clone, Copy, Default)]
pub(crate) struct Label {
    pub(crate) id: &'static str,
    pub(crate) name: &'static str,
}

/// One deduction: what it places or removes, the premises that prove it, and its explanation.
///
/// It is shown as its technique's name and its [`Sentence`]. [`Candidates::prove`](super::Candidates::prove)
/// checks it.
#[derive(Clone, Debug, Default)]
pub struct Step {
    pub(crate) technique: Cow<'static, str>,
    pub(crate) name: Cow<'static, str>,
    /// The key by which a catalogue knows the name. That of a technique's own name is its id.
    pub(crate) name_key: Option<Cow<'static, str>>,
    pub(crate) placements: SmallVec<[Candidate; 1]>,
    pub(crate) removals: SmallVec<[Candidate; 5]>,
    pub(crate) premises: SmallVec<[Premise; 4]>,
    /// Cells among the premises, each with the widest set of values that the proof would still hold
    /// for. See [`Reason::within`](super::Reason::within).
    pub(crate) bounds: SmallVec<[(Cell, ValueSet); 2]>,
    /// Sums that the proof may use besides the rules. Few steps have any.
    pub(crate) subtraction: Option<Box<Subtraction>>,
    pub(crate) parts: SmallVec<[(Part, Subject); 4]>,
    pub(crate) links: Vec<Link>,
    pub(crate) moves: Vec<Self>,
    pub(crate) assumes_unique: bool,
    pub(crate) sentence: Sentence,
}

impl Step {
    /// A step of the technique `label` that has no reason yet.
    pub(crate) fn new(label: Label, placements: &[Candidate], removals: &[Candidate]) -> Self {
        let mut removals = SmallVec::from_slice(removals);
        removals.sort_unstable();
        removals.dedup();
        Self {
            technique: label.id.into(),
            name: label.name.into(),
            name_key: Some(label.id.into()),
            placements: SmallVec::from_slice(placements),
            removals,
            ..Self::default()
        }
    }

    /// The id of the technique, such as `x-wing`.
    pub fn technique(&self) -> &str {
        &self.technique
    }

    /// The technique's name for people, such as `X-Wing`.
    pub fn name(&self) -> &str {
        &self.name
    }

    /// The cells that the step fills.
    pub fn placements(&self) -> &[Candidate] {
        &self.placements
    }

    /// The candidates that it removes, other than by filling a cell.
    pub fn removals(&self) -> &[Candidate] {
        &self.removals
    }

    /// The facts that prove it.
    pub fn premises(&self) -> &[Premise] {
        &self.premises
    }

    /// Whether it is right only because the puzzle has one answer.
    pub const fn assumes_unique(&self) -> bool {
        self.assumes_unique
    }

    /// The explanation, without the technique's name.
    pub const fn sentence(&self) -> &Sentence {
        &self.sentence
    }

    /// The technique's name and then the explanation, as one sentence.
    ///
    /// In another language it has that language's punctuation between the two, where `{}` always has a colon.
    pub fn caption(&self) -> Sentence {
        let mut caption = Sentence::from(words::heading(self.name_clause()));
        for clause in self.sentence.clauses() {
            caption.tell(clause.clone());
        }
        caption.in_alphabet(self.sentence.alphabet)
    }

    /// The step with its name, its sentence and its moves in `language`. All else stays as it is.
    #[must_use]
    pub fn in_language(&self, language: &dyn Language) -> Self {
        let mut step = self.clone();
        step.translate(language);
        step
    }

    /// The step with the values in its sentence, and in those of its moves, shown as `alphabet` does.
    #[must_use]
    pub fn in_alphabet(&self, alphabet: Alphabet) -> Self {
        let mut step = self.clone();
        step.set_alphabet(alphabet);
        step
    }

    /// The cells that play `part`.
    pub fn cells(&self, part: Part) -> CellSet {
        let mut cells = CellSet::EMPTY;
        for &(played, subject) in &self.parts {
            if played == part
                && let Subject::Cell(cell) = subject
            {
                cells |= cell;
            }
        }
        cells
    }

    /// The houses that play `part`.
    pub fn houses(&self, part: Part) -> impl Iterator<Item = House> + Clone {
        self.houses_with_parts()
            .filter(move |&(played, _)| played == part)
            .map(|(_, house)| house)
    }

    /// A chain's links in order. A forcing chain lists one branch after another.
    pub fn links(&self) -> &[Link] {
        &self.links
    }

    /// What a trial's assumption leads to, in order.
    pub fn moves(&self) -> &[Self] {
        &self.moves
    }

    /// The number of cells that a trial fills before a rule breaks.
    pub fn trial_length(&self) -> usize {
        self.moves
            .iter()
            .map(|step| step.placements.len() + step.trial_length())
            .sum()
    }

    /// A chain in the forums' Eureka notation: `(1=2)r1c1-(2)r1c5=(2)r4c5 => r4c1<>1`.
    pub fn eureka(&self) -> Option<String> {
        if self.links.is_empty() {
            return None;
        }
        Some(Eureka::new(&self.links, &self.removals, self.sentence.alphabet).to_string())
    }

    /// Every candidate that it removes or places.
    pub(crate) fn changes(&self) -> impl Iterator<Item = Candidate> {
        self.removals.iter().chain(&self.placements).copied()
    }

    /// The name, as a phrase that can be translated.
    pub(crate) fn name_clause(&self) -> Clause {
        Clause::plain(self.name_key.clone(), self.name.clone())
    }

    /// Takes its name from `name`. Any arguments go into the English text, and are not kept.
    pub(crate) fn set_name(&mut self, name: &Clause) {
        if let Some(message) = name.message()
            && message.arguments().is_empty()
        {
            self.name = message.template().into();
            self.name_key = Some(message.key().into());
        } else {
            self.name = name.in_notation(&Alphabet::Standard).to_string().into();
            self.name_key = name.key().map(|key| String::from(key).into());
        }
    }

    fn translate(&mut self, language: &dyn Language) {
        let name = Sentence::from(self.name_clause()).in_language(language);
        self.name = name.to_string().into();
        self.sentence = self.sentence.in_language(language);
        for inner in &mut self.moves {
            inner.translate(language);
        }
    }

    /// Shows the values in its words, and in those of its moves, as `alphabet` does.
    pub(crate) fn set_alphabet(&mut self, alphabet: Alphabet) {
        self.sentence.alphabet = alphabet;
        for inner in &mut self.moves {
            inner.set_alphabet(alphabet);
        }
    }

    /// The cells that play a part, in the order in which they were named.
    pub(crate) fn cells_with_parts(&self) -> impl Iterator<Item = (Part, Cell)> + Clone {
        self.parts
            .iter()
            .filter_map(|&(part, subject)| match subject {
                Subject::Cell(cell) => Some((part, cell)),
                Subject::House(_) => None,
            })
    }

    /// The houses that play a part, in the order in which they were named.
    pub(crate) fn houses_with_parts(&self) -> impl Iterator<Item = (Part, House)> + Clone {
        self.parts
            .iter()
            .filter_map(|&(part, subject)| match subject {
                Subject::House(house) => Some((part, house)),
                Subject::Cell(_) => None,
            })
    }
}

// A step must equal itself after it is stored and loaded. That drops its bounds, and lists all its
// cells before its houses, so the comparison can't be derived.
impl PartialEq for Step {
    fn eq(&self, other: &Self) -> bool {
        self.technique == other.technique
            && self.name == other.name
            && self.assumes_unique == other.assumes_unique
            && self.placements == other.placements
            && self.removals == other.removals
            && self.premises == other.premises
            && self.subtraction == other.subtraction
            && self.cells_with_parts().eq(other.cells_with_parts())
            && self.houses_with_parts().eq(other.houses_with_parts())
            && self.links == other.links
            && self.moves == other.moves
            && self.sentence == other.sentence
    }
}

impl Eq for Step {}

impl fmt::Display for Step {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        write!(f, "{}: ", self.name)?;
        self.sentence.fmt(f)
    }
}
