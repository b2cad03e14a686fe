//! A grid that names each cell's region or cage, rather than its value.

use super::Rule;
use crate::grid::MAX_SIZE;

/// The rule that `labels` map out, one for each cell of a grid of `size`. None if they are more like values.
///
/// No two neighbours hold the same value, whereas most cells have a neighbour in their own region.
pub(in crate::read) fn rule_of_map<T: Eq>(labels: &[T], size: usize) -> Option<Rule> {
    if size > MAX_SIZE || labels.len() != size * size {
        return None;
    }
    let across = labels
        .chunks(size)
        .flat_map(|row| row.windows(2))
        .filter(|pair| pair[0] == pair[1]);
    let down = labels
        .iter()
        .zip(&labels[size..])
        .filter(|(upper, lower)| upper == lower);
    if 3 * (across.count() + down.count()) < labels.len() {
        return None;
    }

    let area_of = |label: &T| labels.iter().filter(|&other| other == label).count();
    let mut areas = labels.iter().map(area_of);
    // Only a puzzle's empty cells outnumber a row.
    if areas.clone().any(|area| area > size) {
        return None;
    }
    if areas.any(|area| area < size) {
        return Some(Rule::Cages);
    }
    Some(box_shape(labels, size).unwrap_or(Rule::Regions))
}

/// The boxes, if each of the `size` regions is one.
fn box_shape<T: Eq>(labels: &[T], size: usize) -> Option<Rule> {
    let columns = labels[..size]
        .iter()
        .take_while(|&label| *label == labels[0])
        .count();
    let rows = size / columns;
    let corner_of =
        |cell: usize| cell / size / rows * rows * size + cell % size / columns * columns;
    let is_boxed = rows * columns == size
        && (0..labels.len()).all(|cell| labels[cell] == labels[corner_of(cell)]);
    is_boxed.then_some(Rule::Boxes(rows, columns))
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn a_map_shows_boxes_regions_or_cages() {
        for (labels, rule) in [
            ("1122112233443344", Some(Rule::Boxes(2, 2))),
            (
                "aabbccaabbccaabbccddeeffddeeffddeeff",
                Some(Rule::Boxes(3, 2)),
            ),
            ("1112312233423444", Some(Rule::Regions)),
            ("aabbcddecffegghh", Some(Rule::Cages)),
            ("1234341221434321", None),
            ("0000001000200000", None),
        ] {
            let size = labels.len().isqrt();
            assert_eq!(rule_of_map(labels.as_bytes(), size), rule, "{labels}");
        }
    }
}
