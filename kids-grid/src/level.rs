//! The five levels.

use alloc::boxed::Box;
use core::fmt;
use core::ops::RangeInclusive;
use core::str::FromStr;

use latin_core::{Clause, Grade, Layout, NameError};
use once_cell::race::OnceBox;

use crate::phrases;
use crate::theme::Theme;

/// The shape of the boxes, which only [`KidsLevel::BoxedGrid`] has.
pub(crate) const BOX_ROWS: usize = 2;
pub(crate) const BOX_COLUMNS: usize = 3;

/// A level, which sets the grid, its usual symbols and how many squares are empty.
///
/// It is shown as its number, and as `Level 2: Animal rows` with `{:#}`.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Hash)]
#[non_exhaustive]
pub enum KidsLevel {
    /// Level 1: 4x4 animals, with 1 square empty.
    OneToFind = 1,
    /// Level 2: 4x4 animals, with 5 to 7 empty.
    AnimalRows,
    /// Level 3: 4x4 shapes, with 9 or 10 empty.
    ShapeDetective,
    /// Level 4: 5x5 numbers, with 14 to 16 empty.
    NumberGrid,
    /// Level 5: 6x6 numbers in boxes of 2 rows by 3 columns, with 22 to 24 empty.
    BoxedGrid,
}

impl KidsLevel {
    /// The levels, from the easiest up.
    pub fn all() -> impl DoubleEndedIterator<Item = Self> + Clone {
        [
            Self::OneToFind,
            Self::AnimalRows,
            Self::ShapeDetective,
            Self::NumberGrid,
            Self::BoxedGrid,
        ]
        .into_iter()
    }

    /// The level that a grade gives; none if the grid fits no level.
    pub fn of(grade: &Grade) -> Option<Self> {
        grade.level().name().parse().ok()
    }

    /// The number, from 1 to 5.
    pub const fn number(self) -> usize {
        self as usize
    }

    /// The name, such as `Animal rows`.
    pub const fn name(self) -> &'static str {
        match self {
            Self::OneToFind => "One to find",
            Self::AnimalRows => "Animal rows",
            Self::ShapeDetective => "Shape detective",
            Self::NumberGrid => "Number grid",
            Self::BoxedGrid => "Boxed grid",
        }
    }

    /// A line for a parent or teacher on whom it suits.
    pub const fn guidance(self) -> &'static str {
        match self {
            Self::OneToFind => {
                "Ages 6 to 8, for a first day: one look along a row finds the answer."
            }
            Self::AnimalRows => {
                "Ages 6 to 8, once level 1 is easy: each answer helps with the next."
            }
            Self::ShapeDetective => {
                "Ages 6 to 8, with a pencil and a parent: most squares start empty."
            }
            Self::NumberGrid => {
                "Ages 6 to 8, with a pencil and a parent: a bigger grid, of five symbols."
            }
            Self::BoxedGrid => {
                "Ages 6 to 8, with a pencil and a parent: the boxes add a third rule."
            }
        }
    }

    /// The number with the name, as in `Level 2: Animal rows`, in a form that can be translated.
    pub fn title_clause(self) -> Clause {
        phrases::level_title(self)
    }

    /// The [`guidance`](Self::guidance), in a form that can be translated.
    pub fn guidance_clause(self) -> Clause {
        let (_, guidance) = phrases::name_and_guidance(self);
        guidance
    }

    /// The number of rows.
    pub const fn size(self) -> usize {
        match self {
            Self::OneToFind | Self::AnimalRows | Self::ShapeDetective => 4,
            Self::NumberGrid => 5,
            Self::BoxedGrid => 6,
        }
    }

    /// How many squares start empty.
    pub const fn empty_squares(self) -> RangeInclusive<usize> {
        match self {
            Self::OneToFind => 1..=1,
            Self::AnimalRows => 5..=7,
            Self::ShapeDetective => 9..=10,
            Self::NumberGrid => 14..=16,
            Self::BoxedGrid => 22..=24,
        }
    }

    /// The usual symbols.
    pub const fn theme(self) -> Theme {
        match self {
            Self::OneToFind | Self::AnimalRows => Theme::Animals,
            Self::ShapeDetective => Theme::Shapes,
            Self::NumberGrid | Self::BoxedGrid => Theme::Numbers,
        }
    }

    /// The level of a grid of `size` rows with `empty` squares.
    pub(crate) fn fitting(size: usize, empty: usize) -> Option<Self> {
        Self::all().find(|level| level.size() == size && level.empty_squares().contains(&empty))
    }

    pub(crate) fn layout(self) -> &'static Layout {
        /// One for each size, from the smallest up.
        static LAYOUTS: [OnceBox<Layout>; 3] = [const { OnceBox::new() }; 3];
        LAYOUTS[self.size() - Self::OneToFind.size()].get_or_init(|| {
            let mut layout = Layout::builder(self.size());
            if self == Self::BoxedGrid {
                layout = layout.boxes(BOX_ROWS, BOX_COLUMNS);
            }
            Box::new(layout.build().expect("each level's boxes tile its grid"))
        })
    }
}

impl fmt::Display for KidsLevel {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        if f.alternate() {
            write!(f, "Level {}: {}", self.number(), self.name())
        } else {
            self.number().fmt(f)
        }
    }
}

impl FromStr for KidsLevel {
    type Err = NameError;

    /// Reads the number.
    fn from_str(text: &str) -> Result<Self, NameError> {
        let found = Self::all().find(|level| text.parse() == Ok(level.number()));
        found.ok_or_else(|| NameError::new(text, "a children's level: 1, 2, 3, 4 or 5"))
    }
}
