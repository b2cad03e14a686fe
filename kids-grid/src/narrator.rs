//! Steps and hints in a child's words.

use alloc::format;
use alloc::string::String;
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
pub(crate) struct ForChildren(pub(crate) Theme);

#[derive(Clone, Copy)]
enum Move {
    LastSquare(House),
    OnlyOneFits,
    OnlyOnePlace(House),
}

impl Move {
    /// None for a technique of another scale, which keeps its own words.
    fn of(step: &Step) -> Option<(Self, Candidate)> {
        let is = |technique: Technique| step.technique() == technique.id();
        let kind = match *step.premises() {
            [Premise::Place(house, _)] if is(Technique::FULL_HOUSE) => Self::LastSquare(house),
            [Premise::Place(house, _)] if is(Technique::HIDDEN_SINGLE) => Self::OnlyOnePlace(house),
            _ if is(Technique::NAKED_SINGLE) => Self::OnlyOneFits,
            _ => return None,
        };
        Some((kind, *step.placements().first()?))
    }
}

impl ForChildren {
    /// Such as "a frog, a cat and a dog".
    fn each_of(self, values: impl Into<ValueSet>) -> String {
        let article = |word| {
            if matches!(word, "A" | "E" | "F") {
                "an"
            } else {
                "a"
            }
        };
        let words = values.into().iter().map(|value| self.0.word(value));
        let words: Vec<String> = words
            .map(|word| format!("{} {word}", article(word)))
            .collect();
        match &words[..] {
            [rest @ .., last] if !rest.is_empty() => format!("{} and {last}", rest.join(", ")),
            _ => words.concat(),
        }
    }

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
            .with(self.0.word(placement.value()));
    }

    fn only_one_place(
        self,
        sentence: &mut Sentence,
        house: House,
        placement: Candidate,
        before: &View<'_>,
    ) {
        let (cell, value, layout) = (placement.cell(), placement.value(), before.layout());
        sentence
            .say("This {0} still needs {1}.")
            .with(kind_name(house))
            .with(self.each_of(value));
        for other in layout
            .cells(house)
            .iter()
            .filter(|&other| other != cell && before.is_open(other))
        {
            let square = square_in(house, other);
            match layout
                .houses_of(other)
                .find(|&crossing| held(before, crossing).contains(value))
            {
                Some(crossing) => sentence
                    .say("Not {0}: that {1} has one.")
                    .with(square)
                    .with(kind_name(crossing)),
                None => sentence
                    .say("Not {0}: you have crossed it out there.")
                    .with(square),
            };
        }
        sentence
            .say("So the {0} goes in {1}.")
            .with(self.0.word(value))
            .with(square_in(house, cell));
    }
}

impl Narrator for ForChildren {
    fn name(&self, step: &Step) -> &'static str {
        match Move::of(step) {
            Some((Move::LastSquare(_), _)) => "One square left",
            Some((Move::OnlyOneFits, _)) => "Only one fits",
            Some((Move::OnlyOnePlace(_), _)) => "Only one place",
            None => "A harder move",
        }
    }

    fn explain(&self, step: &Step, before: &View<'_>) -> Sentence {
        let Some((kind, placement)) = Move::of(step) else {
            return step.sentence().clone();
        };
        let mut sentence = self.point(step);
        match kind {
            Move::LastSquare(house) => {
                let clause = sentence.say("This {0} already has {1}, so the {2} goes here.");
                clause
                    .with(kind_name(house))
                    .with(self.each_of(held(before, house)));
                clause.with(self.0.word(placement.value()));
            }
            Move::OnlyOneFits => self.only_one_fits(&mut sentence, placement, before),
            Move::OnlyOnePlace(house) => {
                self.only_one_place(&mut sentence, house, placement, before);
            }
        }
        sentence
    }

    fn point(&self, step: &Step) -> Sentence {
        let place = match Move::of(step) {
            Some((Move::LastSquare(house) | Move::OnlyOnePlace(house), _)) => house_name(house),
            Some((Move::OnlyOneFits, placement)) => square_name(placement.cell()),
            None => "the whole grid".into(),
        };
        let mut sentence = Sentence::new();
        sentence.say("Look at {0}.").with(place);
        sentence
    }

    fn prompt(&self, step: &Step) -> Sentence {
        let mut sentence = Sentence::new();
        match Move::of(step) {
            Some((Move::LastSquare(_), _)) => {
                sentence.say("Which {0} is missing?").with(self.0.noun())
            }
            Some((Move::OnlyOneFits, _)) => sentence
                .say("Only one {0} fits there. Which one?")
                .with(self.0.noun()),
            Some((Move::OnlyOnePlace(_), placement)) => sentence
                .say("Where can its {0} go?")
                .with(self.0.word(placement.value())),
            None => sentence.say("This one is tricky. Ask a grown-up to help."),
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
    format!("{}", house.kind())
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
