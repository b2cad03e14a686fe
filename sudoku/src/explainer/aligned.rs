//! Aligned exclusion: two or three cells can't take values that would empty a cell that sees them all.

use core::array;

use once_cell::race::OnceBox;

use super::marks::{Marks, are_rivals};
use super::set::{Set, ones};

type Cells = Set<2>;

fn peers() -> &'static [Cells; 81] {
    static PEERS: OnceBox<[Cells; 81]> = OnceBox::new();
    PEERS.get_or_init(|| {
        array::from_fn(|a| (0..81).filter(|b| are_rivals(9 * a, 9 * b)).collect()).into()
    })
}

/// Reports the marks that no way of filling `size` aligned cells has.
pub(super) fn find(marks: &Marks, size: usize, found: &mut dyn FnMut(usize)) {
    let small = (0..81)
        .filter(|&cell| (2..=size).contains(&(marks.0[cell].count_ones() as usize)))
        .collect();
    Search {
        marks,
        peers: peers(),
        small,
        size,
    }
    .extend([0; 3], 0, small, found);
}

struct Search<'a> {
    marks: &'a Marks,
    peers: &'static [Cells; 81],
    /// The cells with so few values that the aligned ones could take them all.
    small: Cells,
    size: usize,
}

impl Search<'_> {
    /// `watchers` are the small cells that see each of the first `count` of `cells`.
    fn extend(
        &self,
        mut cells: [usize; 3],
        count: usize,
        watchers: Cells,
        found: &mut dyn FnMut(usize),
    ) {
        if count == self.size {
            return self.exclude(&cells[..count], watchers, found);
        }
        let start = count.checked_sub(1).map_or(0, |last| cells[last] + 1);
        for cell in (start..81).filter(|&cell| self.marks.0[cell] != 0) {
            let mut watchers = watchers;
            watchers &= &self.peers[cell];
            if watchers.has_several() {
                cells[count] = cell;
                self.extend(cells, count + 1, watchers, found);
            }
        }
    }

    fn exclude(&self, cells: &[usize], watchers: Cells, found: &mut dyn FnMut(usize)) {
        let values = |cell: usize| self.marks.0[cell];
        let held = cells.iter().fold(0, |held, &cell| held | values(cell));
        let (mut at_risk, mut count) = ([0; 20], 0);
        for watcher in watchers.iter() {
            at_risk[count] = values(watcher);
            count += usize::from(values(watcher) & !held == 0);
        }
        // The Explainer tries a triple only if one of its cells is small and sees another.
        let is_anchor =
            |&a: &usize| self.small.contains(a) && cells.iter().any(|&b| self.peers[a].contains(b));
        if count == 0 || cells.len() == 3 && !cells.iter().any(is_anchor) {
            return;
        }
        let mut possible = [0; 3];
        self.fill(cells, &at_risk[..count], [0; 3], 0, &mut possible);
        for (&cell, possible) in cells.iter().zip(possible) {
            ones(values(cell) & !possible).for_each(|value| found(9 * cell + value));
        }
    }

    /// Adds to `possible` each way of filling the cells from `next` on that leaves every cell at risk a value.
    fn fill(
        &self,
        cells: &[usize],
        at_risk: &[u16],
        mut chosen: [u16; 3],
        next: usize,
        possible: &mut [u16; 3],
    ) {
        let (cell, used) = (cells[next], chosen[0] | chosen[1] | chosen[2]);
        let seen = (0..next)
            .filter(|&at| self.peers[cell].contains(cells[at]))
            .map(|at| chosen[at]);
        let emptying = at_risk
            .iter()
            .map(|values| values & !used)
            .filter(|left| left.is_power_of_two());
        let free = seen
            .chain(emptying)
            .fold(self.marks.0[cell], |free, taken| free & !taken);
        if next + 1 < cells.len() {
            for value in ones(free) {
                chosen[next] = 1 << value;
                self.fill(cells, at_risk, chosen, next + 1, possible);
            }
        } else if free != 0 {
            chosen[next] = free;
            possible
                .iter_mut()
                .zip(chosen)
                .for_each(|(possible, chosen)| *possible |= chosen);
        }
    }
}
