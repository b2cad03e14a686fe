//! Refusing a grid that is an HTML table, whose classes and styles may hold rules.

use latin_core::Lines;

use super::found::Found;

/// The cells of a 4x4.
const FEWEST_CELLS: usize = 16;

pub(super) fn refuse(lines: &Lines<'_>) -> Option<Found> {
    let first = lines.first();
    let start = first.find("<table")?;
    let mut cells = 0;
    for line in lines.from(&first[start..]) {
        for cell in line.split("<td").skip(1) {
            if !is_at_most_a_value(cell) {
                return None;
            }
            cells += 1;
        }
        if line.contains("</table") {
            let cause =
                "this grid is an HTML table, which can't be read; copy it from the page as text";
            let fault = lines.fault(&first[start..], cause);
            return (cells >= FEWEST_CELLS)
                .then(|| Found::Damaged(lines.through(line, Err(fault))));
        }
    }
    None
}

/// Whether the text between the tags of `cell` is too short to be a puzzle or a remark.
fn is_at_most_a_value(cell: &str) -> bool {
    let texts = cell
        .split('<')
        .filter_map(|tag| Some(tag.split_once('>')?.1.trim()));
    texts.into_iter().all(|text| text.len() <= "&nbsp;".len())
}

#[cfg(test)]
mod tests {
    use alloc::format;

    use crate::read::testing::{NINE, assert_read, assert_refused, rows};

    #[test]
    fn a_table_of_cells_is_refused_and_a_table_of_puzzles_is_read() {
        let cells = rows("", |_, cells| {
            format!("<tr><td>{}</td></tr>", cells.join("</td><td>"))
        });
        assert_refused(&[(&format!("<table>\n{cells}\n</table>"), "HTML table")]);
        assert_read(
            NINE,
            &[&format!(
                "<table>\n<tr><td>1</td><td>{NINE}</td></tr>\n</table>"
            )],
        );
    }
}
