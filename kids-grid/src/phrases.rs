//! The phrases by which a child knows symbols and places.

use alloc::vec::Vec;

use latin_core::{Cell, Clause, House, HouseKind, Value, ValueSet};

use crate::level::KidsLevel;
use crate::picture::Picture;
use crate::theme::Theme;
use crate::words;

/// Such as "a frog", "a cat" and "a dog".
pub(crate) fn each_of(theme: Theme, values: impl Into<ValueSet>) -> Vec<Clause> {
    let one = |value| match theme.picture(value) {
        Some(Picture::Frog) => words::a_frog(),
        Some(Picture::Cat) => words::a_cat(),
        Some(Picture::Dog) => words::a_dog(),
        Some(Picture::Rabbit) => words::a_rabbit(),
        Some(Picture::Star) => words::a_star(),
        Some(Picture::Moon) => words::a_moon(),
        Some(Picture::Heart) => words::a_heart(),
        Some(Picture::Sun) => words::a_sun(),
        None => words::a_symbol(value),
    };
    values.into().iter().map(one).collect()
}

/// Such as "the frog".
pub(crate) fn the_symbol(theme: Theme, value: Value) -> Clause {
    match theme.picture(value) {
        Some(Picture::Frog) => words::the_frog(),
        Some(Picture::Cat) => words::the_cat(),
        Some(Picture::Dog) => words::the_dog(),
        Some(Picture::Rabbit) => words::the_rabbit(),
        Some(Picture::Star) => words::the_star(),
        Some(Picture::Moon) => words::the_moon(),
        Some(Picture::Heart) => words::the_heart(),
        Some(Picture::Sun) => words::the_sun(),
        None => words::the_symbol(value),
    }
}

/// What one symbol is, such as "animal".
pub(crate) fn noun(theme: Theme) -> Clause {
    match theme {
        Theme::Numbers => words::noun_number(),
        Theme::Letters => words::noun_letter(),
        Theme::Animals => words::noun_animal(),
        Theme::Shapes => words::noun_shape(),
    }
}

/// "row", "column" or "box", which are all that a child's grid has.
pub(crate) fn kind(kind: HouseKind) -> Clause {
    match kind {
        HouseKind::Row => words::kind_row(),
        HouseKind::Column => words::kind_column(),
        _ => words::kind_box(),
    }
}

pub(crate) fn house(house: House) -> Clause {
    match house.kind() {
        HouseKind::Row => words::the_row(ordinal(house.index())),
        HouseKind::Column => words::the_column(ordinal(house.index())),
        _ => words::the_box(house.index() + 1),
    }
}

pub(crate) fn square(cell: Cell) -> Clause {
    words::square(ordinal(cell.row()), ordinal(cell.column()))
}

/// Names `cell` for a child who is looking at `house`.
pub(crate) fn square_in(house: House, cell: Cell) -> Clause {
    match house.kind() {
        HouseKind::Row => words::square_in_row(ordinal(cell.column())),
        HouseKind::Column => words::square_in_column(ordinal(cell.row())),
        _ => square(cell),
    }
}

fn ordinal(index: usize) -> Clause {
    words::ordinal(index + 1)
}

/// A level's number, its name, and whom it suits.
pub(crate) fn for_grown_ups(level: KidsLevel) -> Clause {
    let (name, guidance) = name_and_guidance(level);
    words::for_grown_ups(level.number(), name, guidance)
}

/// Such as "Level 2: Animal rows".
pub(crate) fn level_title(level: KidsLevel) -> Clause {
    let (name, _) = name_and_guidance(level);
    words::level_title(level.number(), name)
}

pub(crate) fn name_and_guidance(level: KidsLevel) -> (Clause, Clause) {
    match level {
        KidsLevel::OneToFind => (words::level_1(), words::guidance_1()),
        KidsLevel::AnimalRows => (words::level_2(), words::guidance_2()),
        KidsLevel::ShapeDetective => (words::level_3(), words::guidance_3()),
        KidsLevel::NumberGrid => (words::level_4(), words::guidance_4()),
        KidsLevel::BoxedGrid => (words::level_5(), words::guidance_5()),
    }
}

#[cfg(test)]
mod tests {
    use alloc::format;

    use latin_core::Sentence;

    use super::*;

    // A level's `name` and `guidance` are constant functions, and so have these words a second time.
    #[test]
    fn a_page_says_of_each_level_what_the_level_says() {
        for level in KidsLevel::all() {
            assert_eq!(
                format!("{}", Sentence::from(for_grown_ups(level))),
                format!("For grown-ups. {level:#}. {}", level.guidance())
            );
        }
    }
}
