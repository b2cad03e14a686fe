//! A Killer's cages, by merging them while the level's techniques still finish.
//!
//! Merging two cages loses one sum, as removing a given loses one value. Every cell starts as a cage of its own, and
//! the joints between neighbouring cells are gone through in a random order, three times:
//!
//! 1. Two lone cells are joined, which lays dominoes.
//! 2. A cell that is still alone is folded into a neighbour.
//! 3. Any two cages are joined, until there are few enough for the level and the easier techniques fail.
//!
//! Most early joins do no harm, so they are tested in batches. A batch doubles after it passes, and halves after it
//! fails. A join that fails alone is given up.

use alloc::vec::Vec;

use latin_core::extend::{Carver, Meter};
use latin_core::rand_core::Rng;
use latin_core::{Cell, CellSet, Clues, Generated, Grid, Halt, Level, Puzzle, Symmetry, ValueSet};
use rand::seq::SliceRandom;

use crate::variant::{Cage, VariantSudoku};

/// The work of setting up one test, for each cage.
const WORK_PER_CAGE: usize = 50;

/// Two cells that share a side.
type Joint = (Cell, Cell);

/// What the cages of a level are like.
#[derive(Clone, Copy)]
struct CageLimits {
    /// Merging goes on at least until they are this few.
    most_cages: usize,
    largest_cage: usize,
    most_lone_cells: usize,
}

impl CageLimits {
    fn of(level: Level, size: usize) -> Self {
        // The numbers are those of a 9x9. Other sizes have as many for their area.
        let (cages, largest_cage, lone_cells) = match level {
            Level::Easy => (38, 4, 8),
            Level::Medium => (32, 4, 2),
            Level::Hard => (29, 5, 2),
            _ => (27, 6, 2),
        };
        let for_area = |count: usize| (count * size * size).div_ceil(81);
        Self {
            most_cages: for_area(cages),
            largest_cage,
            most_lone_cells: for_area(lone_cells),
        }
    }
}

/// Which cages may be joined in one pass over the joints.
#[derive(Clone, Copy)]
enum Pass {
    /// Two cages of one cell each.
    Dominoes,
    /// A cage of one cell, and any other.
    LoneCells,
    Any,
}

impl Pass {
    /// Whether it may join two cages with these numbers of cells.
    const fn allows(self, one: usize, other: usize) -> bool {
        match self {
            Self::Dominoes => one == 1 && other == 1,
            Self::LoneCells => one == 1 || other == 1,
            Self::Any => true,
        }
    }
}

/// A cage in the making, with the values that the answer has there.
#[derive(Clone, Copy)]
struct Group {
    cells: CellSet,
    values: ValueSet,
}

pub(super) struct CageMerger<'a> {
    /// It has the cages that were tested last.
    puzzle: VariantSudoku,
    /// The cages that are known to leave a puzzle which the level's techniques finish.
    groups: Vec<Group>,
    carver: &'a Carver,
    symmetry: Symmetry,
    limits: CageLimits,
}

impl<'a> CageMerger<'a> {
    pub(super) fn new(
        empty: VariantSudoku,
        answer: &Grid,
        carver: &'a Carver,
        symmetry: Symmetry,
    ) -> Self {
        let groups = answer.filled().map(|entry| Group {
            cells: entry.cell().into(),
            values: entry.value().into(),
        });
        Self {
            puzzle: empty,
            groups: groups.collect(),
            carver,
            symmetry,
            limits: CageLimits::of(carver.level(), answer.size()),
        }
    }

    /// None if too many cells stay alone, or the puzzle stays too easy.
    pub(super) fn merge(
        mut self,
        rng: &mut dyn Rng,
        meter: &mut Meter,
    ) -> Result<Option<Generated<Clues>>, Halt> {
        let mut joints = joints(self.puzzle.size());
        let most_cages = self.limits.most_cages;
        joints.shuffle(rng);
        self.join_down_to(0, Pass::Dominoes, &joints, meter)?;
        joints.shuffle(rng);
        self.join_down_to(most_cages, Pass::LoneCells, &joints, meter)?;
        let lone_cells = self.groups.iter().filter(|it| it.values.len() == 1);
        if lone_cells.count() > self.limits.most_lone_cells {
            return Ok(None);
        }

        joints.shuffle(rng);
        let mut untried = &joints[..];
        let mut wanted = most_cages;
        loop {
            untried = self.join_down_to(wanted, Pass::Any, untried, meter)?;
            self.puzzle.set_cages(cages(&self.groups));
            let made = self.carver.accept(self.puzzle.clues(), meter)?;
            if made.is_some() || untried.is_empty() {
                return Ok(made);
            }
            wanted = self.groups.len() - 1;
        }
    }

    /// Tries the joints of `untried` in turn until there are just `wanted` cages, and returns those that it did not reach.
    fn join_down_to<'j>(
        &mut self,
        wanted: usize,
        pass: Pass,
        mut untried: &'j [Joint],
        meter: &mut Meter,
    ) -> Result<&'j [Joint], Halt> {
        let mut batch = self.groups.len() / 4;
        while self.groups.len() > wanted && !untried.is_empty() {
            let mut groups = self.groups.clone();
            let mut joints = untried.iter();
            let mut joined = 0;
            while joined < batch.max(1)
                && groups.len() > wanted
                && let Some(&joint) = joints.next()
            {
                if self.join_with_image(&mut groups, joint, pass) {
                    joined += 1;
                }
            }

            if joined == 0 || self.is_finished_with(&groups, meter)? {
                self.groups = groups;
                untried = joints.as_slice();
                batch = 2 * joined;
            } else {
                if joined == 1 {
                    untried = joints.as_slice();
                }
                batch = joined / 2;
            }
        }
        Ok(untried)
    }

    /// Makes `joint` and its image under the symmetry, if both are allowed.
    fn join_with_image(&self, groups: &mut Vec<Group>, joint: Joint, pass: Pass) -> bool {
        if self.symmetry == Symmetry::None {
            return self.join(groups, joint, pass);
        }
        let image = |cell| self.symmetry.image(cell, self.puzzle.size());
        let image = (image(joint.0), image(joint.1));
        let mut joined = groups.clone();
        // The first join may have made the second too. If not, the second may add to the cage that the first made.
        let is_made = self.join(&mut joined, joint, pass)
            && (group_of(&joined, image.0) == group_of(&joined, image.1)
                || self.join(&mut joined, image, Pass::Any));
        if is_made {
            *groups = joined;
        }
        is_made
    }

    /// Makes one cage of the two at `joint`, unless that would be too large or repeat a value.
    fn join(&self, groups: &mut Vec<Group>, joint: Joint, pass: Pass) -> bool {
        let (Some(kept), Some(dropped)) = (group_of(groups, joint.0), group_of(groups, joint.1))
        else {
            return false;
        };
        let (one, other) = (groups[kept].values, groups[dropped].values);
        let is_allowed = (one & other).is_empty()
            && pass.allows(one.len(), other.len())
            && one.len() + other.len() <= self.limits.largest_cage;
        if is_allowed {
            groups[kept] = Group {
                cells: groups[kept].cells | groups[dropped].cells,
                values: one | other,
            };
            groups.swap_remove(dropped);
        }
        is_allowed
    }

    fn is_finished_with(&mut self, groups: &[Group], meter: &mut Meter) -> Result<bool, Halt> {
        meter.spend(WORK_PER_CAGE * groups.len())?;
        self.puzzle.set_cages(cages(groups));
        self.carver.finishes(self.puzzle.clues(), meter)
    }
}

fn group_of(groups: &[Group], cell: Cell) -> Option<usize> {
    groups.iter().position(|group| group.cells.contains(cell))
}

fn cages(groups: &[Group]) -> Vec<Cage> {
    let cage = |group: &Group| Cage {
        cells: group.cells,
        sum: group.values.iter().map(latin_core::Value::get).sum(),
    };
    groups.iter().map(cage).collect()
}

fn joints(size: usize) -> Vec<Joint> {
    let mut joints = Vec::new();
    for cell in Cell::all(size) {
        let (row, column) = (cell.row(), cell.column());
        for neighbour in [Cell::new(row, column + 1), Cell::new(row + 1, column)] {
            if neighbour.index(size).is_some() {
                joints.push((cell, neighbour));
            }
        }
    }
    joints
}
