//! Steps and hints in a child's words.

use alloc::format;
use alloc::string::{String, ToString};
use alloc::vec::Vec;

use latin_core::{
    Candidate, Cell, CellSet, House, HouseKind, Narrator, Premise, Sentence, Step, Technique,
    ValueSet, View,
};

use crate::theme::Theme;

const ORDINALS: [&str; 6] = ["first", "second", "third", "fourth", "fifth", "sixth"];
const BOXES: [&str; 6] = [
    "top left",
    "top right",
    "middle left",
    "middle right",
    "bottom left",
    "bottom right",
];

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
    /// Such as "a frog, a cat and a dog".
    fn each_of(self, values: impl Into<ValueSet>) -> String {
        let mut phrases = Vec::new();
        for value in values.into() {
            let word = self.theme.word(value);
            let starts_with_vowel_sound = matches!(word, "A" | "E" | "F");
            let article = if starts_with_vowel_sound { "an" } else { "a" };
            phrases.push(format!("{article} {word}"));
        }
        match &phrases[..] {
            [rest @ .., last] if !rest.is_empty() => format!("{} and {last}", rest.join(", ")),
            _ => phrases.concat(),
        }
    }

    fn last_square(
        self,
        sentence: &mut Sentence,
        house: House,
        placement: Candidate,
        before: &View<'_>,
    ) {
        sentence
            .say("This {0} already has {1}, so the {2} goes here.")
            .with(kind_name(house))
            .with(self.each_of(held(before, house)))
            .with(self.theme.word(placement.value()));
    }

    /// Accounts for every other symbol: the first of the square's houses that holds it is named.
    fn only_one_fits(self, sentence: &mut Sentence, placement: Candidate, before: &View<'_>) {
        let mut unseen = before.layout().values() - placement.value();
        for house in before.layout().houses_of(placement.cell()) {
            let seen = unseen & held(before, house);
            unseen -= seen;
            if !seen.is_empty() {
                sentence
                    .say("Its {0} already has {1}.")
                    .with(kind_name(house))
                    .with(self.each_of(seen));
            }
        }
        if !unseen.is_empty() {
            sentence
                .say("You have crossed out {0}.")
                .with(self.each_of(unseen));
        }
        sentence
            .say("So the {0} goes here.")
            .with(self.theme.word(placement.value()));
    }

    /// Accounts for every other empty square of `house`.
    fn only_one_place(
        self,
        sentence: &mut Sentence,
        house: House,
        placement: Candidate,
        before: &View<'_>,
    ) {
        let layout = before.layout();
        let value = placement.value();
        sentence
            .say("This {0} still needs {1}.")
            .with(kind_name(house))
            .with(self.each_of(value));

        for other in layout.cells(house) {
            if other == placement.cell() || !before.is_open(other) {
                continue;
            }
            let square = square_in(house, other);
            let holder = layout
                .houses_of(other)
                .find(|&crossing| held(before, crossing).contains(value));
            if let Some(holder) = holder {
                sentence
                    .say("Not {0}: that {1} has one.")
                    .with(square)
                    .with(kind_name(holder));
            } else {
                sentence
                    .say("Not {0}: you have crossed it out there.")
                    .with(square);
            }
        }

        sentence
            .say("So the {0} goes in {1}.")
            .with(self.theme.word(value))
            .with(square_in(house, placement.cell()));
    }
}

impl Narrator for ForChildren {
    fn name(&self, step: &Step) -> &'static str {
        let Some(Move { kind, .. }) = Move::of(step) else {
            return "A harder move";
        };
        match kind {
            MoveKind::LastSquare(_) => "One square left",
            MoveKind::OnlyOneFits => "Only one fits",
            MoveKind::OnlyOnePlace(_) => "Only one place",
        }
    }

    fn explain(&self, step: &Step, before: &View<'_>) -> Sentence {
        let Some(Move { kind, placement }) = Move::of(step) else {
            return step.sentence().clone();
        };
        let mut sentence = self.point(step);
        match kind {
            MoveKind::LastSquare(house) => {
                self.last_square(&mut sentence, house, placement, before);
            }
            MoveKind::OnlyOneFits => self.only_one_fits(&mut sentence, placement, before),
            MoveKind::OnlyOnePlace(house) => {
                self.only_one_place(&mut sentence, house, placement, before);
            }
        }
        sentence
    }

    fn point(&self, step: &Step) -> Sentence {
        let place = match Move::of(step) {
            Some(Move { kind, placement }) => match kind {
                MoveKind::LastSquare(house) | MoveKind::OnlyOnePlace(house) => house_name(house),
                MoveKind::OnlyOneFits => square_name(placement.cell()),
            },
            None => "the whole grid".into(),
        };
        let mut sentence = Sentence::new();
        sentence.say("Look at {0}.").with(place);
        sentence
    }

    fn prompt(&self, step: &Step) -> Sentence {
        let mut sentence = Sentence::new();
        let Some(Move { kind, placement }) = Move::of(step) else {
            sentence.say("This one is tricky. Ask a grown-up to help.");
            return sentence;
        };
        let noun = self.theme.noun();
        let symbol = self.theme.word(placement.value());
        match kind {
            MoveKind::LastSquare(_) => sentence.say("Which {0} is missing?").with(noun),
            MoveKind::OnlyOneFits => sentence
                .say("Only one {0} fits there. Which one?")
                .with(noun),
            MoveKind::OnlyOnePlace(_) => sentence.say("Where can its {0} go?").with(symbol),
        };
        sentence
    }

    fn warn(&self, mistakes: CellSet) -> Sentence {
        let mut sentence = Sentence::new();
        for cell in mistakes {
            sentence.say("Look again at {0}.").with(square_name(cell));
        }
        sentence
    }
}

/// The symbols that are already written in `house`.
fn held(view: &View<'_>, house: House) -> ValueSet {
    view.layout()
        .cells(house)
        .iter()
        .filter_map(|cell| view.entry(cell))
        .collect()
}

fn ordinal(index: usize) -> &'static str {
    ORDINALS.get(index).copied().unwrap_or("last")
}

fn kind_name(house: House) -> String {
    house.kind().to_string()
}

fn house_name(house: House) -> String {
    let which = match house.kind() {
        HouseKind::Box => BOXES.get(house.index()).copied().unwrap_or("last"),
        _ => ordinal(house.index()),
    };
    format!("the {which} {}", house.kind())
}

fn square_name(cell: Cell) -> String {
    format!(
        "the {} square of the {} row",
        ordinal(cell.column()),
        ordinal(cell.row())
    )
}

/// Names `cell` for a child who is looking at `house`.
fn square_in(house: House, cell: Cell) -> String {
    match house.kind() {
        HouseKind::Row => format!("the {} square", ordinal(cell.column())),
        HouseKind::Column => format!("the {} square down", ordinal(cell.row())),
        _ => square_name(cell),
    }
}
