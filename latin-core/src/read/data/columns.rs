//! The columns of a table, of which many may hold one cell each.

use alloc::string::String;
use alloc::vec::Vec;

use super::field::FEWEST_CELLS;
use crate::grid::MAX_SIZE;
use crate::read::role::{Role, words_of};

/// A puzzle, its answer and a mask may each have a column for every cell.
const MOST_GRIDS_IN_A_ROW: usize = 3;

/// One field of each row.
#[derive(Clone, Debug, PartialEq, Eq)]
pub(super) struct Column {
    pub(super) name: String,
    pub(super) role: Role,
    /// The place in the row of its one value, or of each cell of its grid.
    pub(super) places: Vec<usize>,
}

impl Column {
    /// The columns under `names`, with each run such as `c0` to `c80` made one.
    pub(super) fn all(names: &[&str]) -> Vec<Self> {
        let is_numbered = |place: usize| names[place].contains(|it: char| it.is_ascii_digit());
        let places: Vec<usize> = (0..names.len()).collect();

        let mut columns = Vec::new();
        for run in places.chunk_by(|&a, &b| is_numbered(a) && is_numbered(b)) {
            match cells_in_each_grid(run.len()).filter(|_| are_cell_names(names, run)) {
                Some(area) => {
                    columns.extend(run.chunks(area).map(|grid| Self::of_grid(names, grid)));
                }
                None => columns.extend(
                    run.iter()
                        .map(|&place| Self::new(names[place].into(), Vec::from([place]))),
                ),
            }
        }
        columns
    }

    fn new(name: String, places: Vec<usize>) -> Self {
        Self {
            role: Role::of(&name),
            name,
            places,
        }
    }

    fn of_grid(names: &[&str], places: &[usize]) -> Self {
        let stem = words_of(names[places[0]]);
        let mut places = places.to_vec();
        // Some programs sort the names as text, which puts c10 before c2. Others go column by column.
        let names_column_first = stem
            .first()
            .is_some_and(|word| matches!(word.as_str(), "c" | "col" | "column" | "x"))
            && stem.len() == 2;
        if places.iter().all(|&place| words_of(names[place]) == stem) {
            places.sort_by_cached_key(|&place| {
                let mut numbers = numbers_in(names[place]);
                if names_column_first {
                    numbers.reverse();
                }
                numbers
            });
        }
        Self::new(stem.join("_"), places)
    }

    pub(super) fn is_grid(&self) -> bool {
        self.places.len() > 1
    }
}

/// The area of the fewest grids that have `count` cells in all.
fn cells_in_each_grid(count: usize) -> Option<usize> {
    let is_area = |area: usize| {
        area.isqrt().pow(2) == area && (FEWEST_CELLS..=MAX_SIZE.pow(2)).contains(&area)
    };
    (1..=MOST_GRIDS_IN_A_ROW)
        .filter(|&grids| count.is_multiple_of(grids))
        .map(|grids| count / grids)
        .find(|&area| is_area(area))
}

/// Whether the names at `places` all differ, as a puzzle's cells do not, and are more than the header of a 16x16.
///
/// A cage such as `r1c1+r1c2=3` is no name.
fn are_cell_names(names: &[&str], places: &[usize]) -> bool {
    let mut sorted: Vec<&str> = places.iter().map(|&place| names[place]).collect();
    sorted.sort_unstable();
    let all_differ = sorted.is_sorted_by(|a, b| a < b);
    let has_other_columns = names.iter().filter(|name| !name.is_empty()).count() > places.len();
    let names_cells = numbers_in(sorted[0]).len() == 2 || sorted[0].starts_with("cell");
    let has_cage = sorted.iter().any(|name| name.contains('='));
    all_differ && !has_cage && (places.len() > MAX_SIZE || has_other_columns || names_cells)
}

fn numbers_in(name: &str) -> Vec<u32> {
    let runs = name.split(|it: char| !it.is_ascii_digit());
    runs.filter_map(|digits| digits.parse().ok()).collect()
}

#[cfg(test)]
mod tests {
    use alloc::format;

    use super::*;

    fn columns(names: impl IntoIterator<Item = String>) -> Vec<Column> {
        let names: Vec<String> = names.into_iter().collect();
        Column::all(&names.iter().map(String::as_str).collect::<Vec<_>>())
    }

    #[test]
    fn a_run_of_numbered_names_is_a_grid_or_two() {
        let names = ["p", "solution_"].map(|stem| (0..81).map(move |cell| format!("{stem}{cell}")));
        let found = columns(["id".into()].into_iter().chain(names.into_iter().flatten()));
        let shapes: Vec<_> = found.iter().map(|it| (it.role, it.places.len())).collect();
        assert_eq!(
            shapes,
            [(Role::Other, 1), (Role::Unknown, 81), (Role::Answer, 81)]
        );
    }

    #[test]
    fn names_that_were_sorted_as_text_are_put_in_order() {
        let mut names: Vec<String> = (0..81).map(|cell| format!("c{cell}")).collect();
        names.sort();
        assert_eq!(columns(names)[0].places[..3], [0, 1, 12]);
    }

    #[test]
    fn a_name_may_give_its_column_first() {
        let names = (0..16).map(|cell| format!("x{}y{}", cell / 4, cell % 4));
        assert_eq!(columns(names)[0].places[..3], [0, 4, 8]);
    }

    #[test]
    fn the_cages_of_a_killer_are_no_grid() {
        let cages = (0..25).map(|cell| format!("r{}c{}=1", cell / 5, cell % 5));
        assert_eq!(columns(cages).len(), 25);
    }

    #[test]
    fn sixteen_numbers_may_head_a_16x16() {
        assert_eq!(columns((0..16).map(|column| format!("{column}"))).len(), 16);
        assert_eq!(
            columns((0..16).map(|cell| format!("r{}c{}", cell / 4, cell % 4))).len(),
            1
        );
    }
}
