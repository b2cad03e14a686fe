//! Telling which fields of a record are puzzles.
//!
//! Names decide first: if a field is called `puzzle` or the like, no grid under an unknown name is one. Then the grids
//! decide: one that has all the values of another is that one's answer or a player's progress, and one of nothing but
//! flags is a mask.

use alloc::format;
use alloc::vec::Vec;
use core::marker::PhantomData;

use super::field::{Content, FEWEST_CELLS, Field};
use super::{progress, rules};
use crate::read::Readable;
use crate::read::entry::Entry;
use crate::read::last_puzzle::extends;
use crate::read::role::Role;

/// A record with more fields of grids than this is a collection, and its grids are not compared.
const MOST_GRIDS_IN_A_RECORD: usize = 8;

/// The puzzles and faults in `field`, which stands inside `depth` fields of text, in their order.
pub(super) fn puzzles_in<P: Readable>(field: &Field<'_>, depth: usize) -> Vec<Entry> {
    let search = Search::<P> {
        depth: depth + 1,
        kind: PhantomData,
    };
    let mut entries = search.in_field(field);
    entries.sort_by_key(|entry| entry.offset);
    // An answer may also have a record of its own, as a reply in a dialogue does.
    entries.dedup_by(|entry, before| {
        is_full(entry) && !is_full(before) && is_extension(entry, before)
    });
    entries
}

struct Search<P> {
    depth: usize,
    kind: PhantomData<P>,
}

/// A field, and the puzzles and faults in it.
struct Source<'f, 'a> {
    field: &'f Field<'a>,
    entries: Vec<Entry>,
}

impl Source<'_, '_> {
    fn has_puzzle(&self) -> bool {
        self.entries.iter().any(|entry| entry.found().is_some())
    }

    /// Whether it has a puzzle or was meant to. A list of numbers or a short word is more likely other data.
    fn counts(&self) -> bool {
        if self.has_puzzle() {
            return true;
        }
        match self.field.text() {
            Some(text) => {
                (text.len() > 2 * FEWEST_CELLS || is_like_id(text))
                    && self.field.role != Role::Other
            }
            None => self
                .field
                .children()
                .iter()
                .any(|item| item.text().is_none()),
        }
    }
}

impl<P: Readable> Search<P> {
    fn in_field(&self, field: &Field<'_>) -> Vec<Entry> {
        if let Content::Record(fields) = &field.content {
            return self.in_record(fields);
        }
        if let Some(text) = field.to_text() {
            if text.len() < FEWEST_CELLS / 2 {
                return Vec::new();
            }
            return Entry::all_in::<P>(&text, field.offset, self.depth);
        }

        let items = field.children().iter();
        let entries: Vec<Entry> = items.flat_map(|item| self.in_field(item)).collect();
        if entries.is_empty() && count_cell_objects(field) >= FEWEST_CELLS {
            let cause = "this grid has an object for each cell, which can't be read; give it as rows of numbers";
            return Vec::from([Entry::fault(field.offset, cause.into())]);
        }
        entries
    }

    fn in_record(&self, fields: &[Field<'_>]) -> Vec<Entry> {
        let mut sources = self.sources(fields);
        let companions = take_companions(&mut sources);
        if sources
            .iter()
            .any(|source| source.field.role.names_puzzle())
        {
            sources.extend(self.further_records(fields, &sources));
        }

        if let [source] = &mut sources[..]
            && let [entry] = &mut source.entries[..]
        {
            progress::add::<P>(entry, source.field, fields, &companions, self.depth);
        }
        let mut offsets: Vec<usize> = sources.iter().map(|source| source.field.offset).collect();
        offsets.sort_unstable();
        let others: Vec<&Field<'_>> = fields
            .iter()
            .filter(|field| offsets.binary_search(&field.offset).is_err())
            .collect();
        let mut entries: Vec<Entry> = sources
            .into_iter()
            .flat_map(|source| source.entries)
            .collect();

        if !entries.is_empty() {
            let evidence = rules::evidence_in(&others);
            for entry in &mut entries {
                entry.add_evidence(&evidence);
            }
        }
        entries
    }

    /// The fields that hold the record's puzzles, or failing that its faults.
    ///
    /// Each group of roles is searched only if the earlier ones hold nothing. So a damaged puzzle is reported, and
    /// never replaced by its answer.
    fn sources<'f, 'a>(&self, fields: &'f [Field<'a>]) -> Vec<Source<'f, 'a>> {
        for roles in [&[Role::Puzzle, Role::Givens][..], &[Role::Grid]] {
            let mut named = self.with_roles(fields, roles);
            if named.iter().any(Source::has_puzzle) {
                named.retain(Source::counts);
            }
            if !named.is_empty() {
                return named;
            }
        }
        if let Some(fault) = empty_puzzle_field(fields) {
            return Vec::from([fault]);
        }
        for roles in [
            &[Role::Unknown, Role::Progress, Role::Description][..],
            &[Role::Answer, Role::Marks, Role::Editable, Role::Other],
        ] {
            let mut unnamed = self.with_roles(fields, roles);
            unnamed.retain(Source::counts);
            if !unnamed.is_empty() {
                return unnamed;
            }
        }
        Vec::new()
    }

    fn with_roles<'f, 'a>(&self, fields: &'f [Field<'a>], roles: &[Role]) -> Vec<Source<'f, 'a>> {
        let mut sources = Vec::new();
        for field in fields {
            if !roles.contains(&field.role) || progress::is_mask(field) {
                continue;
            }
            let mut source = Source {
                field,
                entries: self.in_field(field),
            };
            if source.has_puzzle()
                && matches!(field.name.as_ref(), "columns" | "cols" | "boxes" | "blocks")
            {
                let cause = format!(
                    "this grid is listed by its {}; give it row by row",
                    field.name
                );
                source.entries = Vec::from([Entry::fault(field.offset, cause)]);
            }
            if !source.entries.is_empty() {
                sources.push(source);
            }
        }
        sources
    }

    /// The records beside a named puzzle that have a field called `puzzle` too, as the next day's may.
    fn further_records<'f, 'a>(
        &self,
        fields: &'f [Field<'a>],
        found: &[Source<'_, '_>],
    ) -> Vec<Source<'f, 'a>> {
        let repeats_one = |entry: &Entry| {
            let earlier = found
                .iter()
                .flat_map(|source| &source.entries)
                .take(MOST_GRIDS_IN_A_RECORD);
            earlier
                .into_iter()
                .any(|earlier| is_extension(entry, earlier))
        };
        let mut sources = Vec::new();
        for field in fields {
            if field.role == Role::Unknown && has_puzzle_field(field) {
                let mut entries = self.in_field(field);
                entries.retain(|entry| !repeats_one(entry));
                sources.extend((!entries.is_empty()).then_some(Source { field, entries }));
            }
        }
        sources
    }
}

/// Whether `text` starts as the game IDs and seeds of Simon Tatham's puzzles do.
fn is_like_id(text: &str) -> bool {
    text.split_once([':', '#']).is_some_and(|(settings, _)| {
        settings.starts_with(char::is_numeric)
            && settings.chars().all(char::is_alphanumeric)
            && settings.parse::<u8>().is_err()
    })
}

/// The fault of a field that is called just `puzzle`, and has other words in it.
fn empty_puzzle_field<'f, 'a>(fields: &'f [Field<'a>]) -> Option<Source<'f, 'a>> {
    let is_text = |field: &Field<'_>| {
        field
            .text()
            .is_some_and(|text| text.parse::<u32>().is_err())
    };
    let field = fields
        .iter()
        .find(|field| field.name.eq_ignore_ascii_case("puzzle") && is_text(field))?;
    let cause = format!("the {} field holds no puzzle", field.name);
    Some(Source {
        field,
        entries: Vec::from([Entry::fault(field.offset, cause)]),
    })
}

fn has_puzzle_field(field: &Field<'_>) -> bool {
    field
        .children()
        .iter()
        .any(|child| child.role == Role::Puzzle || has_puzzle_field(child))
}

/// Takes out each source whose grids all extend those of another, and gives the first grid of each.
fn take_companions(sources: &mut Vec<Source<'_, '_>>) -> Vec<Entry> {
    let mut companions = Vec::new();
    let is_collection = sources.len() > MOST_GRIDS_IN_A_RECORD
        || sources
            .iter()
            .any(|source| source.field.name.parse::<u32>().is_ok());
    if is_collection {
        return companions;
    }
    // From the last, so that of two equal grids the first stays.
    for index in (0..sources.len()).rev() {
        let entries = &sources[index].entries;
        let goes_with = |other: &Source<'_, '_>| {
            entries.len() == other.entries.len()
                && entries
                    .iter()
                    .zip(&other.entries)
                    .all(|(entry, base)| is_extension(entry, base))
        };
        if sources
            .iter()
            .enumerate()
            .any(|(place, other)| place != index && goes_with(other))
        {
            companions.extend(sources.remove(index).entries.into_iter().next());
        }
    }
    companions
}

fn is_full(entry: &Entry) -> bool {
    entry
        .found()
        .is_some_and(|found| !found.givens().as_slice().contains(&None))
}

/// Whether `entry` is the puzzle `base`, perhaps with more cells filled.
fn is_extension(entry: &Entry, base: &Entry) -> bool {
    let is_full = is_full(entry);
    let (Some(entry), Some(base)) = (entry.found(), base.found()) else {
        return false;
    };
    if base.has_relations() {
        // Two puzzles with the same givens can differ in their signs.
        return extends(entry.givens(), base.givens()) && (is_full || !entry.has_relations());
    }
    extends(entry.givens(), base.givens())
        && base.givens().count_filled() > 0
        && !entry.has_relations()
}

/// How many records with a cell's value there are in lists of any depth.
fn count_cell_objects(field: &Field<'_>) -> usize {
    const NAMES: [&str; 6] = ["value", "val", "v", "digit", "number", "num"];
    if field.is_record() {
        return usize::from(
            field
                .children()
                .iter()
                .any(|child| NAMES.contains(&child.name.as_ref())),
        );
    }
    field.children().iter().map(count_cell_objects).sum()
}

#[cfg(test)]
mod tests {
    use crate::read::testing::assert_items;

    #[test]
    fn names_tell_the_puzzle() {
        assert_items(&[
            (r#"{"solution": "$A", "id": "$O", "puzzle": "$P"}"#, "$P"),
            (r#"{"grid": "$O", "quiz": "$P"}"#, "$P"),
            (
                r#"{"puzzles": ["$P", "$O"], "solutions": ["$A"]}"#,
                "$P | $O",
            ),
            (
                r#"{"puzzle": {"0": "$P", "1": "$P"}, "solution": {"0": "$A", "1": "$A"}}"#,
                "$P | $P",
            ),
            (
                r#"{"puzzle": "$P", "next": {"puzzle": "$O"}, "history": [{"board": "$U"}]}"#,
                "$P | $O",
            ),
            (r#"{"solution": "$A"}"#, "$A"),
            (r#"[{"content": "$P"}, {"content": "$A"}]"#, "$P"),
        ]);
    }

    #[test]
    fn grids_tell_it_where_names_do_not() {
        assert_items(&[
            (
                r#"{"columns": [[0,2,1,3],[0,0,0,4],[2,0,0,0],[1,4,3,0]]}"#,
                "!by its columns",
            ),
            (
                r#"{"row1": [0,0,2,1], "row2": [2,0,0,4], "row3": [1,0,0,3], "row4": [3,4,0,0]}"#,
                "$P",
            ),
            (
                r#"[{"0":0,"1":0,"2":2,"3":1}, {"0":2,"1":0,"2":0,"3":4}, {"0":1,"1":0,"2":0,"3":3}, {"0":3,"1":4,"2":0,"3":0}]"#,
                "$P",
            ),
            (r#"{"b": "$A", "a": "$P"}"#, "$P"),
            (r#"{"b": "$U", "a": "$P"}"#, "$P+$U"),
            (r#"{"easy": "$P", "hard": "$O"}"#, "$P | $O"),
            (r#"{"a": "0011100110011100", "b": "$P"}"#, "$P"),
            (
                r#"{"a": [[0,0,2,1],[2,0,0,4],[1,0,0,3],[3,4,null,""]], "hints": [1,2,3,4,5,6,7,8,9]}"#,
                "$P",
            ),
            (r#"{"a": [0,0,2,1,2,0,0,4,1,0,0,3,3,4,0,0]}"#, "$P"),
            (r#"{"a": ["..21", "2..4", "1..3", "34.."]}"#, "$P"),
        ]);
    }

    #[test]
    fn a_missing_puzzle_is_never_replaced_by_its_answer() {
        assert_items(&[
            (
                r#"{"puzzle": "..212..41..334.", "solution": "$A"}"#,
                "!15 cells",
            ),
            (
                r#"{"puzzle": "missing", "solution": "$A"}"#,
                "!holds no puzzle",
            ),
            ("{\"made\": \"today\"}\n{\"puzzle\": \"$P\"}", "$P"),
        ]);
    }

    #[test]
    fn an_object_for_each_cell_is_refused() {
        let cells = [r#"{"value": 1}"#; 16].join(",");
        assert_items(&[(&alloc::format!("[{cells}]"), "!an object for each cell")]);
    }
}
