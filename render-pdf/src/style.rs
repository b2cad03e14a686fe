//! The sizes and weights of text, cells and lines, in points.

use latin_core::Role;

use crate::page::{BLACK, Colour, TextStyle, Weight};

/// The smallest text in large print.
const LARGE_PRINT: f32 = 18.0;
/// The smallest text that print-on-demand services take.
const SMALLEST_TEXT: f32 = 7.0;
/// The thinnest line that they take.
const THINNEST_LINE: f32 = 0.75;

/// The grey of what a key repeats from its puzzle. It still shows on a photocopy.
const REPEATED_GREY: Colour = [128; 3];
/// The grey of captions and footers.
const CAPTION_GREY: Colour = [85; 3];

/// The options that change how everything in a pack looks.
#[derive(Clone, Copy, Debug, Default)]
pub(crate) struct Style {
    pub(crate) is_large: bool,
    pub(crate) saves_ink: bool,
    pub(crate) is_book: bool,
}

impl Style {
    const fn usual_or_large(self, usual: f32, large: f32) -> f32 {
        if self.is_large { large } else { usual }
    }

    pub(crate) const fn smallest_text(self) -> f32 {
        self.usual_or_large(SMALLEST_TEXT, LARGE_PRINT)
    }

    pub(crate) const fn title(self) -> TextStyle {
        TextStyle {
            size: self.usual_or_large(18.0, 24.0),
            weight: Weight::Bold,
            colour: BLACK,
        }
    }

    /// For the heading of a section within a page.
    pub(crate) const fn heading(self) -> TextStyle {
        TextStyle {
            size: self.usual_or_large(13.0, 20.0),
            weight: Weight::Bold,
            colour: BLACK,
        }
    }

    /// For the line under the title that says what a page holds.
    pub(crate) const fn subtitle(self) -> TextStyle {
        TextStyle {
            weight: Weight::Regular,
            ..self.heading()
        }
    }

    pub(crate) const fn body(self) -> TextStyle {
        TextStyle {
            size: self.usual_or_large(11.0, LARGE_PRINT),
            weight: Weight::Regular,
            colour: BLACK,
        }
    }

    pub(crate) const fn caption(self) -> TextStyle {
        TextStyle {
            size: self.usual_or_large(9.5, LARGE_PRINT),
            weight: Weight::Regular,
            colour: if self.is_large { BLACK } else { CAPTION_GREY },
        }
    }

    pub(crate) const fn footer(self) -> TextStyle {
        TextStyle {
            size: self.usual_or_large(7.5, LARGE_PRINT),
            ..self.caption()
        }
    }

    /// The side of a symbol in a worksheet's legend.
    pub(crate) const fn legend_cell(self) -> f32 {
        self.usual_or_large(32.0, 40.0)
    }

    /// The least side of a cell. In usual print that is 5 mm to write in, and 4 mm to read.
    pub(crate) const fn smallest_cell(self, purpose: Purpose) -> f32 {
        match purpose {
            Purpose::Puzzle => self.usual_or_large(14.17, 30.0),
            Purpose::Key => self.usual_or_large(11.34, 30.0),
        }
    }

    const fn largest_cell(self, purpose: Purpose) -> f32 {
        match purpose {
            Purpose::Puzzle => self.usual_or_large(72.0, 96.0),
            Purpose::Key => self.usual_or_large(40.0, 60.0),
        }
    }

    /// The side of a cell, where `room` is the most that fits.
    pub(crate) fn cell(self, purpose: Purpose, room: f32) -> f32 {
        /// Usual print fills only this share of the room, to leave white space around a grid.
        const FILLED_SHARE: f32 = 0.85;
        /// No cell is made smaller than this for the sake of white space.
        const AMPLE_CELL: f32 = 36.0;

        let cell = room.min(self.largest_cell(purpose));
        if self.is_large {
            cell
        } else {
            cell.min((FILLED_SHARE * room).max(AMPLE_CELL))
        }
    }

    /// The width of the thinnest line, such as one to write a name on.
    pub(crate) const fn thinnest_line(self) -> f32 {
        if self.saves_ink && !self.is_book {
            THINNEST_LINE / 2.0
        } else {
            THINNEST_LINE
        }
    }

    /// The width of a stroke, in a figure whose cells have the side `cell`.
    pub(crate) fn line_width(self, role: Role, cell: f32) -> f32 {
        /// A box line is at least this many times the thinnest line, so that it stands out however it is thinned.
        const BOX_CONTRAST: f32 = 2.2;

        let to_scale = role.ink().width * cell;
        let thinning = if self.saves_ink { 0.5 } else { 1.0 };
        match role {
            Role::GridLine => {
                let usual = to_scale.clamp(THINNEST_LINE, 1.2);
                (usual * thinning).max(self.thinnest_line())
            }
            Role::BoxLine => {
                let usual = to_scale.clamp(2.0, 2.8);
                (usual * thinning).max(BOX_CONTRAST * self.thinnest_line())
            }
            Role::Cage => self.thinnest_line(),
            _ => to_scale.max(1.0),
        }
    }
}

/// Whether a figure is to be written in, or only read. A key plays down the clues and stresses the answers.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum Purpose {
    Puzzle,
    Key,
}

impl Purpose {
    pub(crate) const fn colour(self, role: Role) -> Colour {
        match (self, role) {
            (Self::Key, Role::Given | Role::Sign) => REPEATED_GREY,
            _ => role.ink().colour,
        }
    }

    pub(crate) const fn weight(self, role: Role) -> Weight {
        let is_bold = match self {
            Self::Puzzle => role.ink().is_bold,
            Self::Key => matches!(role, Role::Answer),
        };
        if is_bold {
            Weight::Bold
        } else {
            Weight::Regular
        }
    }
}
