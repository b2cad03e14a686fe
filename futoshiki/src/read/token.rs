//! One character of a drawing that stands for a cell or a sign.

use crate::sign::End;

#[derive(Clone, Copy)]
pub(super) struct Token<'a> {
    pub(super) text: &'a str,
    /// Counted in characters, or in fields if the line comes from a spreadsheet.
    pub(super) column: usize,
    pub(super) meaning: Meaning,
}

impl Token<'_> {
    pub(super) const fn is_sign(&self) -> bool {
        self.meaning.first_end().is_some()
    }

    pub(super) fn is_blank(&self) -> bool {
        self.meaning == Meaning::Blank
    }

    pub(super) fn is_stray(&self) -> bool {
        self.meaning == Meaning::Stray
    }
}

#[derive(Clone, Copy, PartialEq, Eq)]
pub(super) enum Meaning {
    Digit,
    Blank,
    /// A character with no meaning. It is taken for a mistyped cell, so that the error can name it.
    Stray,
    /// A sign like `<`, with this end on the left.
    SidewaysSign(End),
    /// A sign like `^`, with this end at the top.
    UprightSign(End),
}

/// Whether a dash is an empty cell, or only shows that a gap has no sign.
#[derive(Clone, Copy, PartialEq, Eq)]
pub(super) enum Dash {
    Blank,
    Decoration,
}

impl Meaning {
    /// None if `character` is only spacing or decoration.
    pub(super) fn of(character: char, dash: Dash) -> Option<Self> {
        Some(match character {
            '<' | '‹' | '˂' | '〈' | '«' => Self::SidewaysSign(End::Narrow),
            '>' | '›' | '˃' | '〉' | '»' => Self::SidewaysSign(End::Wide),
            '^' | '∧' | '⋀' | '˄' | 'ʌ' | 'Λ' | '︿' => Self::UprightSign(End::Narrow),
            'v' | 'V' | '∨' | '⋁' | '˅' | '﹀' => Self::UprightSign(End::Wide),
            '1'..='9' => Self::Digit,
            '0' | '.' | '_' | '·' | '•' | '*' | '?' | 'x' | 'X' | '□' | '☐' | '▢' | '⬜' => {
                Self::Blank
            }
            '-' if dash == Dash::Blank => Self::Blank,
            ' ' | '\t' | ',' | ';' | '"' | '-' | '=' | '+' | '|' | '[' | ']' | '`' | '─'..='╿' =>
            {
                return None;
            }
            _ => Self::Stray,
        })
    }

    /// The end of a sign that faces the cell on its left or above it. None if this is no sign.
    pub(super) const fn first_end(self) -> Option<End> {
        match self {
            Self::SidewaysSign(end) | Self::UprightSign(end) => Some(end),
            Self::Digit | Self::Blank | Self::Stray => None,
        }
    }
}
