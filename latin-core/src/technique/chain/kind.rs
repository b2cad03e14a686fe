//! The kinds of chain that have names, as limits on one search.

use core::ops::RangeInclusive;

use super::strong_link::StrongLink;
use crate::grid::{Geometry, HouseKind, Value};

/// What a chain may be made of. Each kind's technique has a summary that says what it looks like.
#[derive(Clone, Copy, PartialEq, Eq)]
pub(in crate::technique) enum ChainKind {
    Skyscraper,
    TwoStringKite,
    TurbotFish,
    EmptyRectangle,
    WWing,
    RemotePair,
    XChain,
    XyChain,
    Any,
}

impl ChainKind {
    /// Whether all its links are about one value.
    pub(in crate::technique) const fn has_one_value(self) -> bool {
        !matches!(
            self,
            Self::WWing | Self::RemotePair | Self::XyChain | Self::Any
        )
    }

    /// How many strong links a chain of this kind has.
    pub(super) const fn lengths(self) -> RangeInclusive<usize> {
        match self {
            Self::Skyscraper | Self::TwoStringKite | Self::TurbotFish | Self::EmptyRectangle => {
                2..=2
            }
            Self::WWing => 3..=3,
            // With two cells it would be a naked pair.
            Self::RemotePair => 4..=usize::MAX,
            Self::XChain | Self::XyChain | Self::Any => 2..=usize::MAX,
        }
    }

    /// Whether the chain may use `link` at all.
    pub(super) fn admits<const W: usize>(
        self,
        geometry: &Geometry<W>,
        link: &StrongLink<W>,
    ) -> bool {
        let has_group = link.from.is_group || link.to.is_group;
        let is_in_house = link.house.is_some();
        let is_in_line = is_in_line(geometry, link);
        match self {
            Self::Skyscraper | Self::TwoStringKite => is_in_line && !has_group,
            Self::TurbotFish | Self::XChain => is_in_house && !has_group,
            // Only the link in the box may have groups.
            Self::EmptyRectangle => is_in_house && !(is_in_line && has_group),
            Self::WWing => !has_group,
            Self::RemotePair | Self::XyChain => !is_in_house,
            Self::Any => true,
        }
    }

    /// Whether `next` may come straight after `link`.
    pub(super) fn follows<const W: usize>(
        self,
        geometry: &Geometry<W>,
        link: &StrongLink<W>,
        next: &StrongLink<W>,
    ) -> bool {
        // Only a chain of any kind may have a weak link between two values.
        if self != Self::Any && link.to.value != next.from.value {
            return false;
        }
        let is_turbot = link.house != next.house && link.from.first_cell != next.to.first_cell;
        match self {
            Self::Skyscraper => {
                let feet = link.to.cells | next.from.cells;
                let feet_line_up = geometry.common_houses(feet) & geometry.lines != 0;
                is_turbot && are_parallel(geometry, link, next) && feet_line_up
            }
            Self::TwoStringKite => {
                let share_a_start = link.from.first_cell == next.from.first_cell;
                is_turbot && !are_parallel(geometry, link, next) && !share_a_start
            }
            Self::TurbotFish => is_turbot,
            // One link is in a line, and the other in a box.
            Self::EmptyRectangle => is_in_line(geometry, link) != is_in_line(geometry, next),
            // A cell, then a house, then a cell.
            Self::WWing => link.house.is_some() != next.house.is_some(),
            // Both cells have the same pair.
            Self::RemotePair => link.from.value == next.to.value,
            Self::XChain | Self::XyChain | Self::Any => true,
        }
    }

    /// Whether a chain that removes `value` may start with `link`, or end with it backwards.
    pub(super) fn can_start_with<const W: usize>(self, link: &StrongLink<W>, value: Value) -> bool {
        match self {
            Self::Any => true,
            Self::WWing => link.house.is_none() && link.from.value == value,
            _ => link.from.value == value,
        }
    }
}

/// Whether two links in lines are both in rows or both in columns.
fn are_parallel<const W: usize>(
    geometry: &Geometry<W>,
    link: &StrongLink<W>,
    other: &StrongLink<W>,
) -> bool {
    house_kind(geometry, link) == house_kind(geometry, other)
}

fn house_kind<const W: usize>(geometry: &Geometry<W>, link: &StrongLink<W>) -> Option<HouseKind> {
    link.house.map(|house| geometry.name(house).kind())
}

fn is_in_line<const W: usize>(geometry: &Geometry<W>, link: &StrongLink<W>) -> bool {
    link.house
        .is_some_and(|house| geometry.lines & (1 << house) != 0)
}
