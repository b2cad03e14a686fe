//! The areas whose sums are known: one house, or a block of neighbouring rows or columns.

use core::ops::ControlFlow;

use latin_core::{CellSet, House, HouseKind, Layout};

/// Houses of one kind with consecutive numbers, which share no cell.
#[derive(Clone, Copy)]
pub(super) struct Area {
    first: House,
    pub(super) house_count: usize,
    pub(super) cells: CellSet,
}

impl Area {
    /// Visits each house.
    pub(super) fn each_house(
        layout: &Layout,
        mut visit: impl FnMut(Self) -> ControlFlow<()>,
    ) -> ControlFlow<()> {
        layout.houses().try_for_each(|house| {
            visit(Self {
                first: house,
                house_count: 1,
                cells: layout.cells(house),
            })
        })
    }

    /// Visits each block with one of these numbers of lines, in their order.
    pub(super) fn each_block(
        layout: &Layout,
        line_counts: impl Iterator<Item = usize>,
        mut visit: impl FnMut(Self) -> ControlFlow<()>,
    ) -> ControlFlow<()> {
        for house_count in line_counts {
            for kind in [HouseKind::Row, HouseKind::Column] {
                // The block slides along, gaining a line at one edge and losing one at the other.
                let line = |index| layout.cells(House::new(kind, index));
                let mut cells = CellSet::EMPTY;
                for last in 0..layout.size() {
                    cells |= line(last);
                    if let Some(first) = (last + 1).checked_sub(house_count) {
                        visit(Self {
                            first: House::new(kind, first),
                            house_count,
                            cells,
                        })?;
                        cells -= line(first);
                    }
                }
            }
        }
        ControlFlow::Continue(())
    }

    /// Visits each house, and then each block of several lines.
    pub(super) fn each(
        layout: &Layout,
        mut visit: impl FnMut(Self) -> ControlFlow<()>,
    ) -> ControlFlow<()> {
        Self::each_house(layout, &mut visit)?;
        Self::each_block(layout, 2..=layout.size(), visit)
    }

    pub(super) fn houses(self) -> impl Iterator<Item = House> + Clone {
        let (kind, first) = (self.first.kind(), self.first.index());
        (first..first + self.house_count).map(move |index| House::new(kind, index))
    }
}
