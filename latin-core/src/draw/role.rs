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
    /// The ground of a house that matters.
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
        self.look().0
    }

    /// The usual look, which also serves for roles that a renderer has never heard of.
    pub const fn ink(self) -> Ink {
        let (_, rgb, width) = self.look();
        let [_, red, green, blue] = rgb.to_be_bytes();
        Ink {
            colour: [red, green, blue],
            width,
            is_dashed: matches!(self, Self::WeakLink),
            is_bold: matches!(self, Self::Given),
        }
    }

    #[expect(
        clippy::unreadable_literal,
        reason = "colours are written as on the web"
    )]
    const fn look(self) -> (&'static str, u32, f32) {
        match self {
            Self::GridLine => ("grid-line", 0x000000, 0.018),
            Self::BoxLine => ("box-line", 0x000000, 0.06),
            Self::Sign => ("sign", 0x000000, 0.055),
            Self::Given => ("given", 0x000000, 0.02),
            Self::Answer => ("answer", 0x000000, 0.02),
            Self::Mark => ("mark", 0x404040, 0.02),
            Self::House => ("house", 0xedf1f7, 0.02),
            Self::Pattern => ("pattern", 0xfff2bf, 0.02),
            Self::Pivot => ("pivot", 0xffd9a0, 0.02),
            Self::Counterpart => ("counterpart", 0xe6d9f7, 0.02),
            Self::Premise => ("premise", 0x9ccaf5, 0.02),
            Self::Placement => ("placement", 0x8fdc9b, 0.02),
            Self::Removal => ("removal", 0xd01c1c, 0.025),
            Self::StrongLink => ("strong-link", 0x1558b0, 0.03),
            Self::WeakLink => ("weak-link", 0x1558b0, 0.022),
            Self::Fault => ("fault", 0xd01c1c, 0.07),
        }
    }
}
