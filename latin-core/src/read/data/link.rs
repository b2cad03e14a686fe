//! A link with a puzzle in its path, its query or its fragment.

use alloc::vec::Vec;

use percent_encoding::percent_decode_str;

use super::field::{Content, Field};
use super::{Batch, select};
use crate::read::rule::{Weight, mentions_in};
use crate::read::{Lines, Readable};

/// A link with more parts than this is not searched to its end.
const MOST_PARTS: usize = 64;

/// Reads the links on the first line. None if they hold no puzzle, not even a damaged one.
pub(in crate::read) fn read<P: Readable>(lines: &Lines<'_>, depth: usize) -> Option<Batch> {
    let line = lines.first();
    if !lines.starts_line() {
        return None;
    }
    let (before, _) = line.split_once("://")?;
    // A link after a puzzle is only where it came from.
    if lines
        .read_only::<P>(before)
        .is_some_and(|reading| reading.result.is_ok())
    {
        return None;
    }

    let mut entries = Vec::new();
    let mut end_of_links = 0;
    for after_scheme in line.split("://").skip(1) {
        let address = after_scheme.split(ends_address).next().unwrap_or_default();
        end_of_links = lines.end_of(address);
        let Some(host_length) = address.find(['/', '?', '#']) else {
            continue;
        };
        let parts = address[host_length..]
            .split(['/', '?', '#', '&'])
            .take(MOST_PARTS);
        let fields = parts.map(|part| to_field(lines, part)).collect();
        let mut found = select::puzzles_in::<P>(&Field::unnamed(0, Content::Record(fields)), depth);

        let path = address[host_length..]
            .split(['?', '#'])
            .next()
            .unwrap_or_default();
        let in_path = mentions_in(&path.replace('.', " "), Weight::Definition);
        for entry in &mut found {
            entry.add_evidence(&in_path);
        }
        entries.extend(found);
    }

    let beside = line.split_whitespace().filter(|word| !word.contains("://"));
    let in_remark = mentions_in(&beside.collect::<Vec<_>>().join(" "), Weight::Remark);
    for entry in &mut entries {
        entry.add_evidence(&in_remark);
    }
    let has_puzzle_after = lines
        .read_only::<P>(&line[end_of_links..])
        .is_some_and(|reading| reading.result.is_ok());
    (!entries.is_empty()).then_some(Batch {
        entries,
        length: if has_puzzle_after {
            end_of_links
        } else {
            line.len()
        },
    })
}

fn ends_address(character: char) -> bool {
    character.is_whitespace() || matches!(character, '"' | '<' | '>')
}

fn to_field<'a>(lines: &Lines<'_>, part: &'a str) -> Field<'a> {
    let (name, value) = part.rsplit_once('=').unwrap_or(("", part));
    let text = percent_decode_str(value).decode_utf8_lossy();
    Field::unnamed(lines.offset(value), Content::Text(text)).named(name)
}

#[cfg(test)]
mod tests {
    use crate::read::testing::assert_items;

    #[test]
    fn any_part_may_be_the_puzzle() {
        assert_items(&[
            ("https://example.org/?p=$P $O", "$P | $O"),
            ("https://example.org/$P/play", "$P"),
            ("https://example.org/?s=$A&p=$P#top", "$P"),
            (
                "See https://example.org/?puzzle=$P&current=$U and https://example.org/#$O",
                "$P+$U | $O",
            ),
            ("https://example.org/?p=..21%0A2..4%0A1..3%0A34%2E%2E", "$P"),
            ("$P https://example.org/jigsaw/$A", "$P"),
        ]);
    }

    #[test]
    fn a_variant_in_the_address_is_refused() {
        assert_items(&[
            ("https://example.org/SudokuX.aspx?bd=$P", "!Diagonal"),
            ("https://example.org/?type=killer&p=$P", "!Killer"),
            ("https://killer.example.org/?p=$P", "$P"),
        ]);
    }
}
