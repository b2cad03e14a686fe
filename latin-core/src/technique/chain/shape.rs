//! The shapes by which chains are named, as limits on one search.

use core::ops::RangeInclusive;

use super::graph::Strong;
use crate::board::Board;
use crate::grid::{HouseKind, Value};

#[derive(Clone, Copy, PartialEq, Eq)]
pub(in crate::technique) enum Shape {
    Skyscraper,
    Kite,
    Turbot,
    EmptyRectangle,
    WWing,
    RemotePair,
    OneValue,
    TwoValueCells,
    Any,
}

impl Shape {
    /// How many strong links a chain of this shape has.
    pub(super) const fn lengths(self) -> RangeInclusive<usize> {
        match self {
            Self::Skyscraper | Self::Kite | Self::Turbot | Self::EmptyRectangle => 2..=2,
            Self::WWing => 3..=3,
            Self::RemotePair => 4..=usize::MAX,
            Self::OneValue | Self::TwoValueCells | Self::Any => 2..=usize::MAX,
        }
    }

    /// Whether the chain may use `link` at all.
    pub(super) fn admits<const W: usize>(self, board: &Board<'_, W>, link: &Strong<W>) -> bool {
        let plain = !(link.from.is_group || link.to.is_group);
        match self {
            Self::Skyscraper | Self::Kite => plain && is_line(board, link),
            Self::Turbot | Self::OneValue => plain && link.house.is_some(),
            Self::EmptyRectangle => link.house.is_some() && (plain || !is_line(board, link)),
            Self::WWing => plain,
            Self::RemotePair | Self::TwoValueCells => link.house.is_none(),
            Self::Any => true,
        }
    }

    /// Whether `next` may come straight after `link`.
    pub(super) fn follows<const W: usize>(
        self,
        board: &Board<'_, W>,
        link: &Strong<W>,
        next: &Strong<W>,
    ) -> bool {
        let same_value = link.to.value == next.from.value;
        let kinds = (kind(board, link), kind(board, next));
        let joints = link.to.cells | next.from.cells;
        let apart = link.house != next.house && link.from.cell != next.to.cell;
        match self {
            Self::Skyscraper => {
                let lined_up = board.geometry().common_houses(joints) & board.geometry().lines != 0;
                same_value && apart && kinds.0 == kinds.1 && lined_up
            }
            Self::Kite => {
                same_value && apart && kinds.0 != kinds.1 && link.from.cell != next.from.cell
            }
            Self::Turbot => same_value && apart,
            Self::EmptyRectangle => same_value && is_line(board, link) != is_line(board, next),
            Self::WWing => same_value && link.house.is_some() != next.house.is_some(),
            Self::RemotePair => same_value && link.from.value == next.to.value,
            Self::OneValue | Self::TwoValueCells => same_value,
            Self::Any => true,
        }
    }

    /// Whether a chain that removes `value` may start with `link`, or end with it backwards.
    pub(super) fn starts<const W: usize>(self, link: &Strong<W>, value: Value) -> bool {
        match self {
            Self::Any => true,
            Self::WWing => link.house.is_none() && link.from.value == value,
            _ => link.from.value == value,
        }
    }
}

fn kind<const W: usize>(board: &Board<'_, W>, link: &Strong<W>) -> Option<HouseKind> {
    link.house.map(|house| board.geometry().name(house).kind())
}

fn is_line<const W: usize>(board: &Board<'_, W>, link: &Strong<W>) -> bool {
    link.house
        .is_some_and(|house| board.geometry().lines >> house & 1 == 1)
}
