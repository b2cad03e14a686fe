//! The techniques by name.

use alloc::format;
use alloc::sync::Arc;
use alloc::vec::Vec;
use core::fmt;

use super::chain::{self, ChainKind};
use super::cover::CoverSize;
use super::findings::Flow;
use super::trial::{self, Trial};
use super::{
    Find, Finder, Findings, almost_locked, colouring, finder, finned_fish, fish, intersection,
    prompt, single, subset, uniqueness, wing, words,
};
use crate::board::Board;
use crate::budget::Halt;
use crate::grid::Comparison;
use crate::message::Clause;
use crate::step::{Label, Step};

/// A named way of making progress. It has no difficulty of its own: a [`Scale`](crate::Scale) ranks it.
///
/// Techniques are equal when their ids are.
#[derive(Clone)]
pub struct Technique {
    label: Label,
    summary: &'static str,
    /// What completes "Look for …". It is empty if the technique's hint has no use for it.
    sought: &'static str,
    /// The id of a technique that finds nothing that this one doesn't.
    covered: Option<&'static str>,
    /// The [comparison that it propagates bounds along](Find::bounded_comparison), and the largest size at which it does.
    bounded_comparison: Option<(&'static Comparison, usize)>,
    method: Method,
}

/// The finder that a technique calls.
#[derive(Clone)]
enum Method {
    FullHouse,
    NakedSingle,
    HiddenSingle,
    Pattern(Pattern),
    Custom(Arc<dyn Finder>),
}

/// The core's finders other than the singles. A number is the pattern's size.
#[derive(Clone)]
enum Pattern {
    Pointing,
    Claiming,
    NakedSubset(CoverSize),
    HiddenSubset(CoverSize),
    Fish(CoverSize),
    FinnedFish(usize),
    Wing(usize),
    Colouring,
    Chain(ChainKind),
    ForcingChain,
    AlsXz,
    AlsXyWing,
    UniqueRectangle,
    UniqueLoop,
    Bug,
    Trial(Trial<Technique>),
    NestedTrial(Trial<Technique>),
}

/// Makes a constant of each row of a table: its id, its name, its method and its summary. After the name may stand
/// what a hint calls it.
macro_rules! built_in {
    ($($constant:ident: $id:literal, $name:literal $(or $sought:literal)?, $method:expr, $summary:literal;)*) => {
        impl Technique {
            $(
                #[doc = concat!("`", $id, "`: ", $summary, ".")]
                pub const $constant: Self = Self {
                    label: Label { id: $id, name: $name },
                    summary: $summary,
                    sought: concat!($($sought)?),
                    covered: None,
                    bounded_comparison: None,
                    method: $method,
                };
            )*

            /// The techniques of the core. Later releases may add to them.
            pub fn built_in() -> impl Iterator<Item = Self> {
                [$(Self::$constant),*].into_iter()
            }
        }
    };
}

built_in! {
    FULL_HOUSE: "full-house", "Full house", Method::FullHouse,
        "A row, column or box has one cell left to fill";
    NAKED_SINGLE: "naked-single", "Naked single", Method::NakedSingle,
        "A cell has one candidate left";
    HIDDEN_SINGLE: "hidden-single", "Hidden single", Method::HiddenSingle,
        "A value has one place left in a row, column or box";
    POINTING: "pointing", "Pointing" or "a pointing pattern", Method::Pattern(Pattern::Pointing),
        "A box keeps a value to one line, so the rest of the line loses it";
    CLAIMING: "claiming", "Claiming" or "a claiming pattern", Method::Pattern(Pattern::Claiming),
        "A line keeps a value to one box, so the rest of the box loses it";
    NAKED_PAIR: "naked-pair", "Naked pair" or "a naked pair", Method::Pattern(Pattern::NakedSubset(CoverSize::of(2))),
        "Two cells of a house use up two values";
    HIDDEN_PAIR: "hidden-pair", "Hidden pair" or "a hidden pair", Method::Pattern(Pattern::HiddenSubset(CoverSize::of(2))),
        "Two values use up two cells of a house";
    NAKED_TRIPLE: "naked-triple", "Naked triple" or "a naked triple", Method::Pattern(Pattern::NakedSubset(CoverSize::of(3))),
        "Three cells of a house use up three values";
    HIDDEN_TRIPLE: "hidden-triple", "Hidden triple" or "a hidden triple", Method::Pattern(Pattern::HiddenSubset(CoverSize::of(3))),
        "Three values use up three cells of a house";
    X_WING: "x-wing", "X-Wing" or "an X-Wing", Method::Pattern(Pattern::Fish(CoverSize::of(2))),
        "Two lines keep a value to the same two crossing lines";
    XY_WING: "xy-wing", "XY-Wing" or "an XY-Wing", Method::Pattern(Pattern::Wing(2)),
        "Either value of a cell forces a third value into one of two others";
    NAKED_QUAD: "naked-quad", "Naked quad" or "a naked quad", Method::Pattern(Pattern::NakedSubset(CoverSize::of(4))),
        "Four cells of a house use up four values";
    HIDDEN_QUAD: "hidden-quad", "Hidden quad" or "a hidden quad", Method::Pattern(Pattern::HiddenSubset(CoverSize::of(4))),
        "Four values use up four cells of a house";
    SWORDFISH: "swordfish", "Swordfish" or "a Swordfish", Method::Pattern(Pattern::Fish(CoverSize::of(3))),
        "Three lines keep a value to the same three crossing lines";
    JELLYFISH: "jellyfish", "Jellyfish" or "a Jellyfish", Method::Pattern(Pattern::Fish(CoverSize::of(4))),
        "Four lines keep a value to the same four crossing lines";
    XYZ_WING: "xyz-wing", "XYZ-Wing" or "an XYZ-Wing", Method::Pattern(Pattern::Wing(3)),
        "An XY-Wing whose middle cell may hold the third value itself";
    SKYSCRAPER: "skyscraper", "Skyscraper" or "a skyscraper", Method::Pattern(Pattern::Chain(ChainKind::Skyscraper)),
        "Two parallel lines have two places each for a value, and two of those line up";
    TWO_STRING_KITE: "two-string-kite", "Two-string kite" or "a two-string kite", Method::Pattern(Pattern::Chain(ChainKind::TwoStringKite)),
        "A row and a column have two places each for a value, and two of those share a box";
    TURBOT_FISH: "turbot-fish", "Turbot fish" or "a turbot fish", Method::Pattern(Pattern::Chain(ChainKind::TurbotFish)),
        "Two houses have two places each for a value, and two of those see each other";
    EMPTY_RECTANGLE: "empty-rectangle", "Empty rectangle" or "an empty rectangle", Method::Pattern(Pattern::Chain(ChainKind::EmptyRectangle)),
        "A box keeps a value to one row and one column, and a line with two places for it meets one of them";
    W_WING: "w-wing", "W-Wing" or "a W-Wing", Method::Pattern(Pattern::Chain(ChainKind::WWing)),
        "Two cells share a pair, and a house stops both from taking the same one of its values";
    FINNED_X_WING: "finned-x-wing", "Finned X-Wing" or "a finned X-Wing", Method::Pattern(Pattern::FinnedFish(2)),
        "An X-Wing but for extra places in one box";
    FINNED_SWORDFISH: "finned-swordfish", "Finned Swordfish" or "a finned Swordfish", Method::Pattern(Pattern::FinnedFish(3)),
        "A Swordfish but for extra places in one box";
    FINNED_JELLYFISH: "finned-jellyfish", "Finned Jellyfish" or "a finned Jellyfish", Method::Pattern(Pattern::FinnedFish(4)),
        "A Jellyfish but for extra places in one box";
    REMOTE_PAIR: "remote-pair", "Remote pair" or "a remote pair", Method::Pattern(Pattern::Chain(ChainKind::RemotePair)),
        "Cells with the same two candidates take them in turn along a chain";
    SIMPLE_COLOURING: "simple-colouring", "Simple colouring" or "simple colouring", Method::Pattern(Pattern::Colouring),
        "A value's either-or places fall into two colours, one of which is true";
    X_CHAIN: "x-chain", "X-chain" or "an X-chain", Method::Pattern(Pattern::Chain(ChainKind::XChain)),
        "A chain of either-or places for one value";
    XY_CHAIN: "xy-chain", "XY-chain" or "an XY-chain", Method::Pattern(Pattern::Chain(ChainKind::XyChain)),
        "A chain of cells with two candidates each";
    AIC: "aic", "Alternating inference chain" or "an alternating inference chain", Method::Pattern(Pattern::Chain(ChainKind::Any)),
        "A chain of either-or choices, in cells and in houses";
    ALS_XZ: "als-xz", "ALS-XZ" or "an ALS-XZ", Method::Pattern(Pattern::AlsXz),
        "Two sets of cells have one value to spare each, and can't both take a value that they share";
    ALS_XY_WING: "als-xy-wing", "ALS-XY-Wing" or "an ALS-XY-Wing", Method::Pattern(Pattern::AlsXyWing),
        "Three sets of cells have one value to spare each, and work as an XY-Wing";
    FORCING_CHAIN: "forcing-chain", "Forcing chain" or "a forcing chain", Method::Pattern(Pattern::ForcingChain),
        "Every choice in a cell or house leads by a chain to the same removal";
    TRIAL: "trial", "Trial", Method::Pattern(Pattern::Trial(Trial::OF_SINGLES)),
        "A candidate is pencilled in and followed until a rule breaks";
    NESTED_TRIAL: "nested-trial", "Nested trial", Method::Pattern(Pattern::NestedTrial(Trial::OF_SINGLES)),
        "A trial that needs further trials inside it";
    UNIQUE_RECTANGLE: "unique-rectangle", "Unique rectangle" or "a unique rectangle", Method::Pattern(Pattern::UniqueRectangle),
        "Four cells can't be left with one pair of values, which could swap";
    UNIQUE_LOOP: "unique-loop", "Unique loop" or "a unique loop", Method::Pattern(Pattern::UniqueLoop),
        "A loop of six or more cells can't be left with one pair of values, which could swap";
    BUG: "bug", "Bivalue universal grave" or "a bivalue universal grave", Method::Pattern(Pattern::Bug),
        "The grid can't be left with two candidates in every cell and two places for every value";
}

impl Technique {
    /// A technique of the caller's own: an id for programs, a name for people and a one-line summary.
    pub fn new(
        id: &'static str,
        name: &'static str,
        summary: &'static str,
        finder: impl Finder + 'static,
    ) -> Self {
        Self {
            label: Label { id, name },
            summary,
            sought: "",
            covered: None,
            bounded_comparison: None,
            method: Method::Custom(Arc::new(finder)),
        }
    }

    /// Promises that this technique finds all that technique `id` does, which bulk solving can then skip.
    #[must_use]
    pub fn covering(self, id: &'static str) -> Self {
        Self {
            covered: Some(id),
            ..self
        }
    }

    /// Promises that `less` is "the first is smaller", and that this technique propagates bounds along the relations that
    /// make that comparison up to `largest_size`, and does no more. Bulk solving can then leave it to the board.
    #[doc(hidden)]
    #[must_use]
    pub fn propagating_bounds(self, less: &'static Comparison, largest_size: usize) -> Self {
        Self {
            bounded_comparison: Some((less, largest_size)),
            ..self
        }
    }

    /// Full house, naked single and hidden single.
    pub fn singles() -> impl Iterator<Item = Self> {
        [Self::FULL_HOUSE, Self::NAKED_SINGLE, Self::HIDDEN_SINGLE].into_iter()
    }

    /// A [`TRIAL`](Self::TRIAL) that follows `others` as well as singles, and fills at most `longest` cells.
    pub fn trial(others: impl IntoIterator<Item = Self>, longest: Option<usize>) -> Self {
        Self {
            method: Method::Pattern(Pattern::Trial(following(others, longest))),
            ..Self::TRIAL
        }
    }

    /// A [`NESTED_TRIAL`](Self::NESTED_TRIAL) that follows `others` as well as singles.
    pub fn nested_trial(others: impl IntoIterator<Item = Self>) -> Self {
        Self {
            method: Method::Pattern(Pattern::NestedTrial(following(others, None))),
            ..Self::NESTED_TRIAL
        }
    }

    /// The id, such as `x-wing`.
    pub const fn id(&self) -> &'static str {
        self.label.id
    }

    /// The name for people, such as `X-Wing`.
    pub const fn name(&self) -> &'static str {
        self.label.name
    }

    /// What it does, in a line.
    pub const fn summary(&self) -> &'static str {
        self.summary
    }

    /// The name as a phrase that can be translated. Its key is the id.
    pub fn name_clause(&self) -> Clause {
        Clause::plain(Some(self.id().into()), self.name().into())
    }

    /// The summary as a phrase that can be translated. Its key is the id with `-summary` added.
    pub fn summary_clause(&self) -> Clause {
        let key = format!("{}-summary", self.id());
        Clause::plain(Some(key.into()), self.summary.into())
    }

    /// What a hint calls it, such as "an X-Wing", if it has such words.
    #[doc(hidden)]
    pub fn sought_clause(&self) -> Option<Clause> {
        let key = format!("{}-sought", self.id());
        (!self.sought.is_empty()).then(|| Clause::plain(Some(key.into()), self.sought.into()))
    }

    /// What to look for, to find `step` of this technique in its grid.
    pub(crate) fn prompt(&self, step: &Step) -> Clause {
        let about_the_grid = match &self.method {
            Method::FullHouse => Some(words::prompt_full_house()),
            Method::NakedSingle => Some(words::prompt_naked_single()),
            Method::HiddenSingle => prompt::hidden_single(step),
            Method::Pattern(Pattern::Trial(_) | Pattern::NestedTrial(_)) => prompt::trial(step),
            Method::Pattern(pattern) => {
                self.sought_clause().and_then(|it| pattern.prompt(it, step))
            }
            Method::Custom(finder) => finder.prompt(step),
        };
        about_the_grid
            .unwrap_or_else(|| words::prompt_summary(step.name_clause(), self.summary_clause()))
    }

    /// Whether its steps are right only for a puzzle with one answer. The solver proves that first.
    ///
    /// A trial assumes it if a technique that it follows does.
    pub const fn assumes_unique(&self) -> bool {
        match &self.method {
            Method::Pattern(Pattern::UniqueRectangle | Pattern::UniqueLoop | Pattern::Bug) => true,
            Method::Pattern(Pattern::Trial(trial) | Pattern::NestedTrial(trial)) => {
                trial.assumes_unique
            }
            _ => false,
        }
    }

    /// The same trial, filling at most `longest` cells. Any other technique stays as it is.
    pub(crate) fn capped(&self, longest: usize) -> Self {
        let mut capped = self.clone();
        if let Method::Pattern(Pattern::Trial(trial)) = &mut capped.method {
            trial.longest = Some(longest);
        }
        capped
    }

    /// The same technique, for a board on which the singles and `earlier` find nothing. A subset or a fish then skips
    /// what their complements have done. Each relies only on earlier ones, so no two leave a pattern to each other.
    pub(crate) fn after_singles_and(&self, earlier: &[Self]) -> Self {
        let mut technique = self.clone();
        let (size, complements) = match &mut technique.method {
            Method::Pattern(Pattern::NakedSubset(size)) => (
                size,
                [Self::HIDDEN_PAIR, Self::HIDDEN_TRIPLE, Self::HIDDEN_QUAD],
            ),
            Method::Pattern(Pattern::HiddenSubset(size)) => (
                size,
                [Self::NAKED_PAIR, Self::NAKED_TRIPLE, Self::NAKED_QUAD],
            ),
            Method::Pattern(Pattern::Fish(size)) => {
                (size, [Self::X_WING, Self::SWORDFISH, Self::JELLYFISH])
            }
            _ => return technique,
        };
        let is_earlier = |complement: &&Self| {
            earlier
                .iter()
                .any(|it| it == *complement && !it.is_custom())
        };
        // A single is a complement of one row.
        size.complements_used_up = 1 + complements.iter().take_while(is_earlier).count();
        technique
    }

    fn covers(&self, other: &Self) -> bool {
        self.covered == Some(other.id()) && self != other
    }

    pub(crate) const fn is_single(&self) -> bool {
        matches!(
            self.method,
            Method::FullHouse | Method::NakedSingle | Method::HiddenSingle
        )
    }

    pub(crate) const fn is_trial(&self) -> bool {
        matches!(
            self.method,
            Method::Pattern(Pattern::Trial(_) | Pattern::NestedTrial(_))
        )
    }

    pub(crate) const fn is_custom(&self) -> bool {
        matches!(self.method, Method::Custom(_))
    }
}

/// Those of `techniques` that no other covers, which are all that bulk solving needs to run.
pub(crate) fn uncovered(techniques: &[Technique]) -> Vec<Technique> {
    let mut uncovered = Vec::new();
    for technique in techniques {
        if !techniques.iter().any(|other| other.covers(technique)) {
            uncovered.push(technique.clone());
        }
    }
    uncovered
}

/// The settings of a trial that follows `techniques` as well as singles.
fn following(
    techniques: impl IntoIterator<Item = Technique>,
    longest: Option<usize>,
) -> Trial<Technique> {
    let mut others: Vec<Technique> = techniques.into_iter().collect();
    others.retain(|other| !other.is_single());
    Trial {
        longest,
        assumes_unique: others.iter().any(Technique::assumes_unique),
        uncovered: Some(uncovered(&others).into()),
        others: Some(others.into()),
    }
}

impl Find for Technique {
    const SINGLES: [Self; 2] = [Self::NAKED_SINGLE, Self::HIDDEN_SINGLE];

    fn label_of_inner_trial(is_nested: bool) -> Label {
        if is_nested {
            Self::NESTED_TRIAL.label
        } else {
            Self::TRIAL.label
        }
    }

    #[inline]
    fn is_trial(&self) -> bool {
        Self::is_trial(self)
    }

    #[inline]
    fn bounded_comparison(&self, size: usize) -> Option<&'static Comparison> {
        let (less, largest_size) = self.bounded_comparison?;
        (size <= largest_size).then_some(less)
    }

    #[inline]
    fn find<const W: usize>(
        &self,
        board: &mut Board<'_, W>,
        findings: &mut Findings<'_>,
    ) -> Result<(), Halt> {
        findings.label = self.label;
        // A finder breaks off both when no more is wanted and when it is halted. The findings know
        // which it was.
        let _: Flow = match &self.method {
            Method::FullHouse => single::full_house(board, findings),
            Method::NakedSingle => single::naked(board, findings),
            Method::HiddenSingle => single::hidden(board, findings),
            Method::Custom(custom) => finder::find(custom.as_ref(), board, findings),
            Method::Pattern(pattern) => pattern.find(board, findings),
        };
        findings.halted()
    }
}

impl Pattern {
    fn prompt(&self, sought: Clause, step: &Step) -> Option<Clause> {
        match self {
            Self::Pointing | Self::Claiming => prompt::locked(sought, step),
            Self::NakedSubset(_) | Self::HiddenSubset(_) => prompt::subset(sought, step),
            Self::Fish(_) | Self::FinnedFish(_) => prompt::fish(sought, step),
            Self::Colouring => prompt::one_value(sought, step),
            Self::Chain(kind) if kind.has_one_value() => prompt::one_value(sought, step),
            _ => prompt::by_effect(sought, step),
        }
    }

    /// Kept out of line, so that a single does not pay for the others' stack.
    #[inline(never)]
    fn find<const W: usize>(&self, board: &Board<'_, W>, findings: &mut Findings<'_>) -> Flow {
        match self {
            Self::Pointing => intersection::pointing(board, findings),
            Self::Claiming => intersection::claiming(board, findings),
            Self::NakedSubset(size) => subset::naked(board, *size, findings),
            Self::HiddenSubset(size) => subset::hidden(board, *size, findings),
            Self::Fish(size) => fish::find(board, *size, findings),
            Self::FinnedFish(size) => finned_fish::find(board, *size, findings),
            Self::Wing(size) => wing::find(board, *size, findings),
            Self::Colouring => colouring::find(board, findings),
            Self::Chain(kind) => chain::alternating(board, *kind, findings),
            Self::ForcingChain => chain::forcing(board, findings),
            Self::AlsXz => almost_locked::xz(board, findings),
            Self::AlsXyWing => almost_locked::xy_wing(board, findings),
            Self::UniqueRectangle => uniqueness::rectangle(board, findings),
            Self::UniqueLoop => uniqueness::long_loop(board, findings),
            Self::Bug => uniqueness::grave(board, findings),
            Self::Trial(trial) => trial::flat(board, trial, findings),
            Self::NestedTrial(trial) => trial::nested(board, trial, findings),
        }
    }
}

impl PartialEq for Technique {
    fn eq(&self, other: &Self) -> bool {
        self.id() == other.id()
    }
}

impl Eq for Technique {}

impl fmt::Debug for Technique {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.write_str(self.id())
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn a_technique_has_its_words() {
        let technique = Technique::X_WING;
        assert_eq!((technique.id(), technique.name()), ("x-wing", "X-Wing"));
        assert_ne!(technique.summary(), Technique::XY_WING.summary());
    }

    #[test]
    fn bulk_solving_skips_a_technique_that_another_covers() {
        let wider = Technique::NAKED_TRIPLE.covering("naked-pair");
        let kept = uncovered(&[Technique::NAKED_PAIR, wider, Technique::X_WING]);
        assert!(
            kept.iter()
                .map(Technique::id)
                .eq(["naked-triple", "x-wing"])
        );
    }

    #[test]
    fn a_trial_assumes_what_it_follows() {
        let deadly = || [Technique::UNIQUE_RECTANGLE];
        assert!(Technique::trial(deadly(), None).assumes_unique());
        assert!(Technique::nested_trial(deadly()).assumes_unique());
        assert!(!Technique::trial([Technique::X_WING], None).assumes_unique());
    }

    #[test]
    fn singles_and_trials_are_told_from_other_techniques() {
        let ids = |test: fn(&Technique) -> bool| -> Vec<&str> {
            Technique::built_in()
                .filter(test)
                .map(|technique| technique.id())
                .collect()
        };
        assert_eq!(
            ids(Technique::is_single),
            ["full-house", "naked-single", "hidden-single"]
        );
        assert_eq!(ids(Technique::is_trial), ["trial", "nested-trial"]);
    }
}
