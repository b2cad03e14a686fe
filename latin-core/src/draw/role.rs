//! What each shape is for, and one way to show that.

/// What a shape is for. A renderer chooses its colour and weight, or takes those of [`Role::ink`].
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
#[non_exhaustive]
pub enum Role {
    /// A line between cells.
    GridLine,
    /// The edge of a box, or of the grid.
    BoxLine,
    /// A sign between cells.
    Sign,
    /// A value that the puzzle gives.
    Given,
    /// A value that was worked out.
    Answer,
    /// A pencil mark.
    Mark,
    /// The ground of a house that a step starts from.
    House,
    /// The ground of a cell of a pattern.
    Pattern,
    /// The ground of the cell on which a pattern turns.
    Pivot,
    /// The ground of a cell of a pattern's other side, or of a fin.
    Counterpart,
    /// A candidate that a step rests on.
    Premise,
    /// A candidate that a step places.
    Placement,
    /// A candidate that a step removes.
    Removal,
    /// An arrow for "if not this, then that".
    StrongLink,
    /// An arrow for "if this, then not that".
    WeakLink,
    /// The outline of a cell that clashes, is wrong or is in doubt.
    Fault,
    /// The outline of a house that a step acts on.
    Cover,
    /// A frame or a corner that tells a cell's or a candidate's part where colour can't.
    Badge,
    /// The number of a row or column, beside the grid.
    Label,
    /// The ground of a diagonal or a window, which is part of the puzzle.
    Shading,
    /// A line along a diagonal, in a grid that has other shading.
    Diagonal,
    /// The outline of a cage.
    Cage,
    /// The clue in a cage's corner.
    CageLabel,
}

/// The usual look of a [`Role`].
#[derive(Clone, Copy, Debug, PartialEq)]
#[non_exhaustive]
pub struct Ink {
    /// Red, green and blue.
    pub colour: [u8; 3],
    /// The width of a stroke, in cells.
    pub width: f32,
    /// Whether a stroke is dashed.
    pub is_dashed: bool,
    /// Whether text is bold.
    pub is_bold: bool,
}

impl Role {
    /// A name for style sheets, such as `box-line`.
    pub const fn name(self) -> &'static str {
        match self {
            Self::GridLine => "grid-line",
            Self::BoxLine => "box-line",
            Self::Sign => "sign",
            Self::Given => "given",
            Self::Answer => "answer",
            Self::Mark => "mark",
            Self::House => "house",
            Self::Pattern => "pattern",
            Self::Pivot => "pivot",
            Self::Counterpart => "counterpart",
            Self::Premise => "premise",
            Self::Placement => "placement",
            Self::Removal => "removal",
            Self::StrongLink => "strong-link",
            Self::WeakLink => "weak-link",
            Self::Fault => "fault",
            Self::Cover => "cover",
            Self::Badge => "badge",
            Self::Label => "label",
            Self::Shading => "shading",
            Self::Diagonal => "diagonal",
            Self::Cage => "cage",
            Self::CageLabel => "cage-label",
        }
    }

    /// The usual look, which also serves for roles that a renderer has never heard of.
    pub const fn ink(self) -> Ink {
        Ink {
            colour: self.colour(),
            width: self.stroke_width(),
            is_dashed: matches!(self, Self::WeakLink | Self::Cover | Self::Cage),
            is_bold: matches!(self, Self::Given | Self::Removal),
        }
    }

    /// Grounds that can lie on one another differ in lightness too, so that they stay apart in black and white.
    const fn colour(self) -> [u8; 3] {
        match self {
            Self::GridLine
            | Self::BoxLine
            | Self::Sign
            | Self::Given
            | Self::Answer
            | Self::Cage
            | Self::CageLabel => [0, 0, 0],
            Self::Shading => [0xd6, 0xd6, 0xd6],  // light grey
            Self::Diagonal => [0xa0, 0xa0, 0xa0], // grey
            Self::Mark | Self::Badge => [0x40, 0x40, 0x40], // dark grey
            Self::Label => [0x60, 0x60, 0x60],    // grey
            Self::House => [0xe9, 0xee, 0xf6],    // pale grey
            Self::Pattern => [0xff, 0xd9, 0x66],  // yellow
            Self::Pivot => [0xff, 0xc4, 0x8c],    // orange
            Self::Counterpart => [0xd9, 0xc7, 0xf2], // lilac
            Self::Premise => [0x78, 0xb4, 0xf0],  // blue
            Self::Placement => [0xb4, 0xf0, 0xbe], // pale green
            Self::Removal | Self::Fault => [0xc0, 0x10, 0x10], // red
            Self::StrongLink | Self::WeakLink => [0x15, 0x58, 0xb0], // dark blue
            Self::Cover => [0x00, 0x78, 0x6c],    // teal
        }
    }

    const fn stroke_width(self) -> f32 {
        match self {
            Self::GridLine | Self::Cage => 0.018,
            Self::Diagonal => 0.04,
            Self::BoxLine => 0.06,
            Self::Sign => 0.055,
            Self::Removal => 0.025,
            Self::StrongLink | Self::Cover => 0.03,
            Self::WeakLink => 0.022,
            Self::Fault => 0.07,
            // The other roles are usually filled, or are text.
            _ => 0.02,
        }
    }
}
