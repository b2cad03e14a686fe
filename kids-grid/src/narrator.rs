//! Steps and hints in a child's words.

use alloc::vec;
use alloc::vec::Vec;

use latin_core::message::Message;
use latin_core::{
    Candidate, CellSet, Clause, House, HouseKind, Narrator, Premise, Sentence, Step, Technique,
    ValueSet, View,
};

use crate::phrases::{self, each_of, the_symbol};
use crate::theme::Theme;
use crate::words;

/// Speaks of a grid by the names of its symbols.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub(crate) struct ForChildren {
    pub(crate) theme: Theme,
}

/// A single, as a child knows it.
struct Move {
    kind: MoveKind,
    placement: Candidate,
}

#[derive(Clone, Copy)]
enum MoveKind {
    /// A full house.
    LastSquare(House),
    /// A naked single.
    OnlyOneFits,
    /// A hidden single.
    OnlyOnePlace(House),
}

impl Move {
    /// None for a technique of another scale, which keeps its own words.
    fn of(step: &Step) -> Option<Self> {
        let is = |technique: Technique| step.technique() == technique.id();
        let kind = match *step.premises() {
            [Premise::Place(house, _)] if is(Technique::FULL_HOUSE) => MoveKind::LastSquare(house),
            [Premise::Place(house, _)] if is(Technique::HIDDEN_SINGLE) => {
                MoveKind::OnlyOnePlace(house)
            }
            _ if is(Technique::NAKED_SINGLE) => MoveKind::OnlyOneFits,
            _ => return None,
        };
        let placement = *step.placements().first()?;
        Some(Self { kind, placement })
    }
}

impl ForChildren {
    fn last_square(self, house: House, placement: Candidate, before: &View<'_>) -> Vec<Clause> {
        let symbols = each_of(self.theme, held(before, house));
        vec![
            words::already_has(phrases::kind(house.kind()), symbols),
            self.goes_in(house, placement),
        ]
    }

    /// Accounts for every other symbol: the first of the square's houses that holds it is named.
    fn only_one_fits(self, placement: Candidate, before: &View<'_>) -> Vec<Clause> {
        let mut clauses = Vec::new();
        let mut unseen = before.layout().values() - placement.value();
        for house in before.layout().houses_of(placement.cell()) {
            let seen = unseen & held(before, house);
            unseen -= seen;
            if !seen.is_empty() {
                let kind = phrases::kind(house.kind());
                clauses.push(words::its_house_has(kind, each_of(self.theme, seen)));
            }
        }
        if !unseen.is_empty() {
            clauses.push(words::crossed_out(each_of(self.theme, unseen)));
        }
        clauses.push(words::goes_in_that_square(the_symbol(
            self.theme,
            placement.value(),
        )));
        clauses
    }

    /// Accounts for all the other empty squares of `house` in one sentence, since a list of them loses a child.
    fn only_one_place(self, house: House, placement: Candidate, before: &View<'_>) -> Vec<Clause> {
        let value = placement.value();
        let needed = || each_of(self.theme, value);
        let mut clauses = vec![words::still_needs(phrases::kind(house.kind()), needed())];
        match blocking_kinds(before, house, placement) {
            Some(kinds) if kinds.is_empty() => return self.last_square(house, placement, before),
            Some(kinds) => {
                let kinds: Vec<Clause> = kinds.into_iter().map(phrases::kind).collect();
                clauses.push(words::blocked(needed(), kinds));
            }
            None => clauses.push(words::crossed_out_elsewhere(the_symbol(self.theme, value))),
        }
        clauses.push(self.goes_in(house, placement));
        clauses
    }

    fn goes_in(self, house: House, placement: Candidate) -> Clause {
        let symbol = the_symbol(self.theme, placement.value());
        words::goes_in(symbol, phrases::square_in(house, placement.cell()))
    }

    fn sentence(self, clauses: impl IntoIterator<Item = Clause>) -> Sentence {
        Sentence::from_iter(clauses).in_alphabet(self.theme.alphabet())
    }
}

impl Narrator for ForChildren {
    fn name(&self, step: &Step) -> &'static str {
        name(step).message().map_or("", Message::template)
    }

    fn name_clause(&self, step: &Step) -> Option<Clause> {
        Some(name(step))
    }

    fn explain(&self, step: &Step, before: &View<'_>) -> Sentence {
        let Some(Move { kind, placement }) = Move::of(step) else {
            return step.sentence().clone();
        };
        let reasons = match kind {
            MoveKind::LastSquare(house) => self.last_square(house, placement, before),
            MoveKind::OnlyOneFits => self.only_one_fits(placement, before),
            MoveKind::OnlyOnePlace(house) => self.only_one_place(house, placement, before),
        };
        self.sentence([where_to_look(step)].into_iter().chain(reasons))
    }

    fn point(&self, step: &Step) -> Sentence {
        self.sentence([where_to_look(step)])
    }

    fn prompt(&self, step: &Step) -> Sentence {
        let Some(Move { kind, placement }) = Move::of(step) else {
            return self.sentence([words::ask_for_help()]);
        };
        self.sentence([match kind {
            MoveKind::LastSquare(_) => words::which_is_missing(phrases::noun(self.theme)),
            MoveKind::OnlyOneFits => words::which_fits(phrases::noun(self.theme)),
            MoveKind::OnlyOnePlace(_) => {
                words::where_can_it_go(the_symbol(self.theme, placement.value()))
            }
        }])
    }

    fn warn(&self, mistakes: CellSet) -> Sentence {
        self.sentence(mistakes.iter().map(phrases::square).map(words::look_again))
    }
}

fn name(step: &Step) -> Clause {
    match Move::of(step).map(|it| it.kind) {
        Some(MoveKind::LastSquare(_)) => words::one_square_left(),
        Some(MoveKind::OnlyOneFits) => words::only_one_fits(),
        Some(MoveKind::OnlyOnePlace(_)) => words::only_one_place(),
        None => words::harder_move(),
    }
}

fn where_to_look(step: &Step) -> Clause {
    let Some(Move { kind, placement }) = Move::of(step) else {
        return words::look_at(words::whole_grid());
    };
    words::look_at(match kind {
        MoveKind::LastSquare(house) | MoveKind::OnlyOnePlace(house) => phrases::house(house),
        MoveKind::OnlyOneFits => phrases::square(placement.cell()),
    })
}

/// The kinds of house that keep the symbol of `placement` from the other empty squares of `house`.
///
/// None if it is kept from one of them only by the child's own marks.
fn blocking_kinds(view: &View<'_>, house: House, placement: Candidate) -> Option<Vec<HouseKind>> {
    let layout = view.layout();
    let others = (layout.cells(house) & view.open()) - placement.cell();
    let holds_it = |crossing: &House| held(view, *crossing).contains(placement.value());

    let mut kinds = Vec::new();
    for other in others {
        kinds.push(layout.houses_of(other).find(holds_it)?.kind());
    }
    kinds.sort_unstable();
    kinds.dedup();
    Some(kinds)
}

/// The symbols that are already written in `house`.
fn held(view: &View<'_>, house: House) -> ValueSet {
    view.layout()
        .cells(house)
        .iter()
        .filter_map(|cell| view.entry(cell))
        .collect()
}
