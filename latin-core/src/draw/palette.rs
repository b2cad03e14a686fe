//! The colours in which a figure is shown.

use alloc::vec::Vec;

use super::Role;

/// Red, green and blue.
type Colour = [u8; 3];

/// A colour for each [`Role`], and one for the paper. The default is [`light`](Self::light).
///
/// ```
/// use latin_core::draw::{Figure, Palette, Role};
///
/// let palette = Palette::dark().with(Role::Answer, [255, 215, 0]);
/// let svg = Figure::new(1.0, 1.0).to_svg_with(&palette);
/// assert!(!svg.contains("#ffffff"));
/// ```
#[derive(Clone, Debug, PartialEq, Eq)]
#[must_use]
pub struct Palette {
    scheme: Scheme,
    /// The caller's own colours, the latest last.
    changes: Vec<(Role, Colour)>,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
enum Scheme {
    Light,
    Dark,
    Grey,
}

impl Palette {
    /// The colours of [`Role::ink`], on white.
    pub const fn light() -> Self {
        Self::new(Scheme::Light)
    }

    /// Light ink and deep grounds, on near black.
    pub const fn dark() -> Self {
        Self::new(Scheme::Dark)
    }

    /// Black and greys on white, as a printer with no colour shows the light palette.
    pub const fn grey() -> Self {
        Self::new(Scheme::Grey)
    }

    const fn new(scheme: Scheme) -> Self {
        Self {
            scheme,
            changes: Vec::new(),
        }
    }

    /// Gives `role` another colour, as red, green and blue.
    pub fn with(mut self, role: Role, colour: [u8; 3]) -> Self {
        self.changes.push((role, colour));
        self
    }

    /// The colour of `role`.
    pub fn colour(&self, role: Role) -> [u8; 3] {
        if let Some(&(_, colour)) = self.changes.iter().rfind(|(changed, _)| *changed == role) {
            return colour;
        }
        match self.scheme {
            Scheme::Light => role.ink().colour,
            Scheme::Dark => dark_colour(role),
            Scheme::Grey => [luma(role.ink().colour); 3],
        }
    }

    /// The colour of the paper.
    pub const fn paper(&self) -> [u8; 3] {
        match self.scheme {
            Scheme::Light | Scheme::Grey => [0xff; 3],
            Scheme::Dark => [0x16, 0x18, 0x1d],
        }
    }
}

impl Default for Palette {
    fn default() -> Self {
        Self::light()
    }
}

const fn dark_colour(role: Role) -> Colour {
    match role {
        Role::GridLine => [0x8a, 0x90, 0x9c], // grey
        Role::BoxLine | Role::Sign | Role::Given | Role::Answer => [0xf0, 0xf2, 0xf5], // near white
        Role::Mark | Role::Badge => [0xe0, 0xe3, 0xe8], // light grey
        Role::Cage | Role::CageLabel => [0xd0, 0xd4, 0xdb], // light grey
        Role::Shading => [0x3a, 0x3d, 0x44],  // charcoal
        Role::Diagonal => [0x66, 0x6b, 0x75], // grey
        Role::Label => [0xa8, 0xae, 0xb8],    // grey
        Role::House => [0x29, 0x2f, 0x3b],    // slate
        Role::Pattern => [0x57, 0x48, 0x10],  // olive
        Role::Pivot => [0x6b, 0x3c, 0x12],    // brown
        Role::Counterpart => [0x4a, 0x37, 0x6e], // purple
        Role::Premise => [0x24, 0x6b, 0xbf],  // blue
        Role::Placement => [0x1c, 0x6e, 0x35], // green
        Role::Removal | Role::Fault => [0xff, 0x9c, 0x94], // light red
        Role::StrongLink | Role::WeakLink => [0x8c, 0xc2, 0xff], // light blue
        Role::Cover => [0x4f, 0xd6, 0xc4],    // teal
    }
}

/// How light a colour looks, by the weights of Rec. 601.
fn luma(colour: Colour) -> u8 {
    let [red, green, blue] = colour.map(u32::from);
    ((299 * red + 587 * green + 114 * blue) / 1000) as u8
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn digits_stand_out_from_every_ground_in_every_palette() {
        let grounds = [Role::House, Role::Pattern, Role::Pivot, Role::Counterpart];
        for palette in [Palette::light(), Palette::dark(), Palette::grey()] {
            let lightness = |role| luma(palette.colour(role));
            for ground in grounds
                .map(lightness)
                .into_iter()
                .chain([luma(palette.paper())])
            {
                for digit in [Role::Given, Role::Mark, Role::Removal] {
                    assert!(
                        lightness(digit).abs_diff(ground) > 100,
                        "{digit:?} in {palette:?}"
                    );
                }
            }
            assert!(lightness(Role::House).abs_diff(lightness(Role::Pattern)) >= 20);
            assert!(lightness(Role::Premise).abs_diff(lightness(Role::Pattern)) >= 20);
        }
    }

    #[test]
    fn the_latest_change_counts() {
        let palette = Palette::dark()
            .with(Role::Sign, [1; 3])
            .with(Role::Sign, [2; 3]);
        assert_eq!(palette.colour(Role::Sign), [2; 3]);
        assert_eq!(
            palette.colour(Role::Mark),
            Palette::dark().colour(Role::Mark)
        );
    }
}
