//! Sizes and weights, in points.

use latin_core::Role;

use crate::page::{BLACK, Colour, Type};

const LARGE_PRINT: f32 = 18.0;
/// The least that print-on-demand services take.
const SMALLEST_TEXT: f32 = 7.0;
const THINNEST_LINE: f32 = 0.75;

/// The grey of what a key repeats from its puzzle. It still shows on a photocopy.
const REPEATED: Colour = [128; 3];
const QUIET: Colour = [85; 3];

#[derive(Clone, Copy, Debug, Default)]
pub(crate) struct Style {
    pub(crate) is_large: bool,
    pub(crate) saves_ink: bool,
    pub(crate) is_book: bool,
}

/// Whether a figure is to be written in, or only read.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum Purpose {
    Puzzle,
    Key,
}

impl Style {
    const fn either(self, usual: f32, large: f32) -> f32 {
        if self.is_large { large } else { usual }
    }

    pub(crate) const fn smallest_text(self) -> f32 {
        self.either(SMALLEST_TEXT, LARGE_PRINT)
    }

    pub(crate) const fn title(self) -> Type {
        Type {
            size: self.either(18.0, 24.0),
            is_bold: true,
            colour: BLACK,
        }
    }

    pub(crate) const fn heading(self) -> Type {
        Type {
            size: self.either(13.0, 20.0),
            is_bold: true,
            colour: BLACK,
        }
    }

    pub(crate) const fn body(self) -> Type {
        Type {
            size: self.either(11.0, LARGE_PRINT),
            is_bold: false,
            colour: BLACK,
        }
    }

    pub(crate) const fn caption(self) -> Type {
        Type {
            size: self.either(9.5, LARGE_PRINT),
            is_bold: false,
            colour: self.quiet(),
        }
    }

    pub(crate) const fn footer(self) -> Type {
        Type {
            size: self.either(7.5, LARGE_PRINT),
            is_bold: false,
            colour: self.quiet(),
        }
    }

    const fn quiet(self) -> Colour {
        if self.is_large { BLACK } else { QUIET }
    }

    /// The side of a symbol in a worksheet's key of symbols.
    pub(crate) const fn legend_cell(self) -> f32 {
        self.either(32.0, 40.0)
    }

    /// The least side of a cell: 5 mm to write in, and 4 mm to read.
    pub(crate) const fn smallest_cell(self, purpose: Purpose) -> f32 {
        match purpose {
            Purpose::Puzzle => self.either(14.17, 30.0),
            Purpose::Key => self.either(11.34, 30.0),
        }
    }

    /// The side of a cell, where `room` is the most that fits. Usual print leaves some air around large cells.
    pub(crate) fn cell(self, purpose: Purpose, room: f32) -> f32 {
        let airy = (0.85 * room).max(36.0);
        room.min(match purpose {
            Purpose::Puzzle => self.either(airy.min(72.0), 96.0),
            Purpose::Key => self.either(airy.min(40.0), 60.0),
        })
    }

    pub(crate) const fn rule_width(self) -> f32 {
        if self.saves_ink && !self.is_book {
            THINNEST_LINE / 2.0
        } else {
            THINNEST_LINE
        }
    }

    pub(crate) fn line_width(self, role: Role, cell: f32) -> f32 {
        let (usual, thinning) = (
            role.ink().width * cell,
            if self.saves_ink { 0.5 } else { 1.0 },
        );
        match role {
            Role::GridLine => (usual.clamp(THINNEST_LINE, 1.2) * thinning).max(self.rule_width()),
            Role::BoxLine => (usual.clamp(2.0, 2.8) * thinning).max(2.2 * self.rule_width()),
            _ => usual.max(1.0),
        }
    }
}

impl Purpose {
    pub(crate) const fn colour(self, role: Role) -> Colour {
        match (self, role) {
            (Self::Key, Role::Given | Role::Sign) => REPEATED,
            _ => role.ink().colour,
        }
    }

    pub(crate) const fn is_bold(self, role: Role) -> bool {
        match self {
            Self::Puzzle => role.ink().is_bold,
            Self::Key => matches!(role, Role::Answer),
        }
    }
}
