//! Innies and outies: where an area and the cages over it fail to match.
//!
//! ```text
//!     +-------+-------+-------+---+     In the top row, take off the three cages that lie inside.
//!     | a   a | b   b | c   c | d |     The cell d is left over: an innie.
//!     +-------+-------+-------+   |
//!                             | e |     Take off the cage de too, and e sticks out: an outie.
//!                             +---+
//! ```
//!
//! Each cage that crosses the area's border may be taken off or not. Whichever are, the innies less the outies come to
//! the area's sum less those cages' sums. The step tells the checker which were taken, and the checker redoes the sum.

use core::cmp::Ordering;

use latin_core::extend::{Reason, View};
use latin_core::{CellSet, Part, Term, Value};
use smallvec::SmallVec;

use super::area::Area;
use super::open_cage::OpenCage;
use super::words;

/// A Killer with cages of two cells has about this many.
const USUAL_CAGES: usize = 42;

/// Each crossing cage leaves a cell over or sticks out, and no technique follows more cells than this.
pub(super) const MOST_CELLS: usize = 4;

/// The open cages of one position, which share no cell.
pub(super) struct Cages<'a> {
    view: &'a View<'a>,
    open: CellSet,
    list: SmallVec<[OpenCage; USUAL_CAGES]>,
}

/// The cages that cross the border of an area.
pub(super) struct Border<'a> {
    all: &'a Cages<'a>,
    area: Area,
    /// The area's open cells that are in no cage which lies wholly inside.
    left_over: CellSet,
    crossing: SmallVec<[&'a OpenCage; MOST_CELLS]>,
}

/// What does not cancel out when the cages inside an area, and some that cross its border, are taken off it.
#[derive(Clone, Copy)]
pub(super) struct Overhang<'a> {
    all: &'a Cages<'a>,
    area: Area,
    pub(super) innies: CellSet,
    pub(super) outies: CellSet,
}

impl<'a> Cages<'a> {
    pub(super) fn of(view: &'a View<'a>) -> Self {
        let mut cages = SmallVec::new();
        let mut caged = CellSet::EMPTY;
        // A Killer's cages never overlap, but a caller may use its scale on constraints that do.
        for cage in OpenCage::all(view) {
            if (caged & cage.open).is_empty() {
                caged |= cage.open;
                cages.push(cage);
            }
        }
        let open = view.open();
        Self {
            view,
            open,
            list: cages,
        }
    }

    /// The work of finding one border.
    pub(super) fn work(&self) -> usize {
        self.list.len() / 2
    }

    /// The border of `area`, unless more than `most` cages cross it.
    pub(super) fn border(&'a self, area: Area, most: usize) -> Option<Border<'a>> {
        let mut left_over = area.cells & self.open;
        let mut crossing = SmallVec::new();
        for cage in &self.list {
            let inside = cage.open & area.cells;
            if inside == cage.open {
                left_over -= inside;
            } else if !inside.is_empty() {
                if crossing.len() == most {
                    return None;
                }
                crossing.push(cage);
            }
        }
        Some(Border {
            all: self,
            area,
            left_over,
            crossing,
        })
    }
}

impl<'a> Border<'a> {
    /// The overhang for each choice of crossing cages to take off. The first takes none, and the last takes them all.
    pub(super) fn overhangs(&self) -> impl Iterator<Item = Overhang<'a>> {
        (0..1_usize << self.crossing.len()).map(|choice| {
            let mut taken = CellSet::EMPTY;
            for (at, cage) in self.crossing.iter().enumerate() {
                if choice & (1 << at) != 0 {
                    taken |= cage.open;
                }
            }
            Overhang {
                all: self.all,
                area: self.area,
                innies: self.left_over - taken,
                outies: taken - self.area.cells,
            }
        })
    }
}

impl Overhang<'_> {
    pub(super) fn cells(&self) -> CellSet {
        self.innies | self.outies
    }

    /// Whether it has both innies and outies.
    pub(super) fn is_mixed(&self) -> bool {
        !self.innies.is_empty() && !self.outies.is_empty()
    }

    /// The sum of the innies, less that of the outies.
    pub(super) fn difference(&self) -> isize {
        let taken_off: usize = self.taken().map(|cage| cage.rest).sum();
        (self.total().cast_signed() - self.filled_sum().cast_signed()) - taken_off.cast_signed()
    }

    /// The cages that are taken off: those that reach into the area, and have no innie.
    fn taken(&self) -> impl Iterator<Item = &OpenCage> + Clone {
        let covered = self.area.cells - self.innies;
        let cages = self.all.list.iter();
        cages.filter(move |cage| !(cage.open & covered).is_empty())
    }

    /// The sum of all the area's values.
    fn total(&self) -> usize {
        let size = self.all.view.layout().size();
        self.area.house_count * size * (size + 1) / 2
    }

    fn filled_sum(&self) -> usize {
        let filled = (self.area.cells - self.all.open).iter();
        let entries = filled.filter_map(|cell| self.all.view.entry(cell));
        entries.map(Value::get).sum()
    }

    /// Gives the proof of the equation, and tells it as far as the sum of the cages.
    pub(super) fn explain(&self, reason: &mut Reason<'_>) {
        let taken = self.taken().map(|cage| cage.cage.cells);
        let in_taken = taken.clone().fold(CellSet::EMPTY, |all, cells| all | cells);
        // Filled cells are in the checker's equation too, unless they cancel out.
        for cell in (self.area.cells - in_taken) | (in_taken - self.area.cells) {
            reason.because(cell);
        }
        reason.subtract(self.area.houses(), taken);
        reason.houses(Part::Base, self.area.houses());
        reason.cells(Part::Pattern, self.innies);
        reason.cells(Part::Counterpart, self.outies);

        let houses: Term = self.area.houses().collect();
        let (total, so_far) = (self.total(), self.filled_sum());
        reason.tell(if so_far == 0 {
            words::total(houses, total)
        } else {
            words::total_so_far(houses, total, so_far, total - so_far)
        });

        let count = self.taken().count();
        let sums = words::addition(self.taken());
        if self.is_mixed() {
            let crossing = self
                .taken()
                .filter(|it| !(it.open & self.outies).is_empty());
            let anchors = crossing.filter_map(|cage| (cage.open & self.area.cells).first());
            reason.tell(words::cages_with(anchors.collect::<CellSet>(), sums));
        } else if !self.outies.is_empty() {
            reason.tell(words::cages_over(count, sums));
        } else if count > 0 {
            reason.tell(words::cages_inside(count, sums));
        }
    }

    /// Says what the equation comes to. In an impossible position, a sum below nothing is told as nothing.
    pub(super) fn tell_result(&self, reason: &mut Reason<'_>) {
        let (innies, outies, difference) = (self.innies, self.outies, self.difference());
        let amount = difference.unsigned_abs();
        let result = if outies.is_empty() {
            words::innies(innies, difference.max(0).unsigned_abs())
        } else if innies.is_empty() {
            words::outies(outies, difference.min(0).unsigned_abs())
        } else {
            match difference.cmp(&0) {
                Ordering::Greater => words::innies_more(innies, outies, amount),
                Ordering::Less => words::innies_less(innies, outies, amount),
                Ordering::Equal => words::innies_equal(innies, outies),
            }
        };
        reason.tell(result);
    }
}
