//! The sizes and weights of text, cells and lines, in points.

use latin_core::draw::Palette;
use latin_core::{Role, Shape};

use crate::page::{BLACK, Colour, TextStyle, Weight};

/// The smallest text in large print.
const LARGE_PRINT: f32 = 18.0;
/// The smallest text that print-on-demand services take.
const SMALLEST_TEXT: f32 = 7.0;
/// The thinnest line that they take.
const THINNEST_LINE: f32 = 0.75;

/// The grey of what a key repeats from its puzzle. It still shows on a photocopy.
const REPEATED_GREY: Colour = [128; 3];
/// The lightest grey that print-on-demand services are sure to show: a tenth of full black.
const LIGHTEST_FILL: u8 = 229;
/// The grey of captions and footers.
const CAPTION_GREY: Colour = [85; 3];

/// The options that change how everything in a pack looks.
#[derive(Clone, Copy, Debug, Default)]
#[expect(clippy::struct_excessive_bools, reason = "each is a separate option")]
pub(crate) struct Style {
    /// No colour, and no grey text.
    pub(crate) is_black: bool,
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
        self.black(Weight::Bold, 18.0, 24.0)
    }

    const fn black(self, weight: Weight, usual: f32, large: f32) -> TextStyle {
        TextStyle {
            size: self.usual_or_large(usual, large),
            weight,
            colour: BLACK,
        }
    }

    /// For the title on a book's first page.
    pub(crate) const fn book_title(self) -> TextStyle {
        self.black(Weight::Bold, 32.0, 36.0)
    }

    /// For the subtitle and the author there.
    pub(crate) const fn byline(self) -> TextStyle {
        self.black(Weight::Regular, 14.0, 20.0)
    }

    pub(crate) const fn chapter_title(self) -> TextStyle {
        self.black(Weight::Bold, 24.0, 28.0)
    }

    /// For the number over a book's puzzle.
    pub(crate) const fn puzzle_number(self) -> TextStyle {
        self.black(Weight::Bold, 17.0, 24.0)
    }

    /// For a book's running heads, and its other small print.
    pub(crate) const fn running_head(self) -> TextStyle {
        self.black(Weight::Regular, 8.0, LARGE_PRINT)
    }

    /// For the line that tells a child what to do.
    pub(crate) const fn instruction(self) -> TextStyle {
        self.black(Weight::Regular, 13.0, LARGE_PRINT)
    }

    /// For the heading of a section within a page.
    pub(crate) const fn heading(self) -> TextStyle {
        self.black(Weight::Bold, 13.0, 20.0)
    }

    /// For the line under the title that says what a page holds.
    pub(crate) const fn subtitle(self) -> TextStyle {
        TextStyle {
            weight: Weight::Regular,
            ..self.heading()
        }
    }

    pub(crate) const fn body(self) -> TextStyle {
        self.black(Weight::Regular, 11.0, LARGE_PRINT)
    }

    pub(crate) const fn caption(self) -> TextStyle {
        TextStyle {
            size: self.usual_or_large(9.5, LARGE_PRINT),
            weight: Weight::Regular,
            colour: if self.has_black_text() {
                BLACK
            } else {
                CAPTION_GREY
            },
        }
    }

    pub(crate) const fn footer(self) -> TextStyle {
        TextStyle {
            size: self.usual_or_large(7.5, LARGE_PRINT),
            ..self.caption()
        }
    }

    /// The space between the body of a page and its footer.
    pub(crate) const fn footer_gap(self) -> f32 {
        self.usual_or_large(10.0, 20.0)
    }

    /// How much of that a grid may take, if it would otherwise be too small.
    pub(crate) const fn footer_give(self) -> f32 {
        self.usual_or_large(0.0, 10.0)
    }

    /// Grey text is hard on weak eyes, and a press prints it as dots.
    const fn has_black_text(self) -> bool {
        self.is_large || self.is_black
    }

    /// The colour of a figure's `shape`.
    pub(crate) fn colour(self, purpose: Purpose, role: Role, shape: &Shape) -> Colour {
        let is_repeated = purpose == Purpose::Key && matches!(role, Role::Given | Role::Sign);
        let usual = if is_repeated {
            REPEATED_GREY
        } else {
            role.ink().colour
        };
        let is_grey = usual == [usual[0]; 3];
        let needs_contrast = self.is_large && is_grey;
        let is_inked_black = (self.is_black || needs_contrast) && role != Role::Diagonal;
        match shape {
            // A key still tells its givens by their weight. Pictures have no weight, so they stay grey.
            Shape::Text(..) | Shape::Stroke(_) if is_inked_black => BLACK,
            _ if self.is_black && !is_grey => {
                Palette::grey().colour(role).map(|it| it.min(LIGHTEST_FILL))
            }
            _ => usual,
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
            Purpose::Key => self.usual_or_large(11.34, 29.1),
        }
    }

    pub(crate) const fn largest_cell(self, purpose: Purpose) -> f32 {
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
                // A small key would be all lines.
                let usual = to_scale.clamp((cell / 8.0).min(2.0), 2.8);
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
