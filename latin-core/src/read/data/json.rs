//! JSON, on one line or many, and wherever on a line it starts.
//!
//! Only a value with an object in it is parsed here. A bare array is the same in JSON as in source code, and is left
//! to the kinds.

use alloc::borrow::Cow;
use alloc::collections::BTreeMap;
use alloc::format;
use alloc::string::String;
use alloc::vec::Vec;

use serde_json::value::RawValue;

use super::field::{Content, Field};
use super::{Batch, select};
use crate::backports::prefix;
use crate::read::lines::Shortage;
use crate::read::place::Place;
use crate::read::rule::{Weight, mentions_in};
use crate::read::{Lines, Readable};

/// The longest value that spans lines. A longer one is read by its parts, so that memory stays constant.
const LONGEST_VALUE: usize = 1 << 20;

/// How far into the rest of a line a value may start. The limit keeps a long line of other puzzles quick to read.
const LATEST_START: usize = 300;

/// Values nested deeper than this are taken to be empty.
const DEEPEST: usize = 16;

/// JSON that is damaged or too long.
pub(in crate::read) struct Failure {
    /// The length of the text up to and including its first bracket.
    pub(in crate::read) opening_length: usize,
    pub(in crate::read) bytes_parsed: usize,
    /// What to tell of a puzzle that is found inside it.
    pub(in crate::read) note: Option<String>,
}

/// How many more bytes may be parsed in vain.
///
/// After a failure each inner bracket is tried in turn, which could take quadratic time. So failures are paid for with
/// text that has been passed.
#[derive(Clone, Copy, Debug, Default)]
pub(in crate::read) struct Allowance {
    debt: usize,
}

impl Allowance {
    const MOST_DEBT: usize = 16 * LONGEST_VALUE;

    #[inline]
    pub(in crate::read) const fn is_left(self) -> bool {
        self.debt < Self::MOST_DEBT
    }

    pub(in crate::read) const fn spend(&mut self, bytes: usize) {
        self.debt += bytes;
    }

    #[inline]
    pub(in crate::read) const fn earn(&mut self, bytes_passed: usize) {
        self.debt = self.debt.saturating_sub(bytes_passed.saturating_mul(16));
    }
}

/// Reads the value that starts on the first line, unless a puzzle comes before it.
pub(in crate::read) fn read<P: Readable>(
    lines: &Lines<'_>,
    depth: usize,
) -> Option<Result<Batch, Failure>> {
    let start = find_start(lines)?;
    let text = lines.text();
    let before = &text[..start];
    if before.contains(char::is_alphanumeric)
        && lines
            .read_only::<P>(before)
            .is_some_and(|it| it.result.is_ok())
    {
        return None;
    }

    let end = prefix(text, lines.first().len().max(start + LONGEST_VALUE)).len();
    let window = &text[start..end];
    let fault = match serde_json::Deserializer::from_str(window)
        .into_iter::<&RawValue>()
        .next()?
    {
        Ok(value) => {
            let field = to_field(lines, value, 0);
            let mut entries = select::puzzles_in::<P>(&field, depth);
            let in_label = mentions_in(before, Weight::Remark);
            for entry in &mut entries {
                entry.add_evidence(&in_label);
            }
            return Some(Ok(Batch {
                entries,
                length: lines.end_of(value.get()),
            }));
        }
        Err(fault) => fault,
    };

    let is_too_long = fault.is_eof() && end < text.len();
    if fault.is_eof() && !is_too_long {
        lines.fall_short(Shortage::Certain);
    }
    let line = lines.place(window).line;
    let note = if !is_too_long {
        let faulty = line + fault.line().saturating_sub(1);
        Some(format!(
            "the JSON is damaged at line {faulty}, so its fields were not told apart"
        ))
    } else if window.starts_with('{') {
        Some(format!(
            "the JSON object at line {line} is over 1 MiB long, so each of its parts was read by itself"
        ))
    } else {
        None
    };
    let earlier_lines = window
        .split_inclusive('\n')
        .take(fault.line().saturating_sub(1));
    Some(Err(Failure {
        opening_length: start + 1,
        bytes_parsed: earlier_lines.map(str::len).sum::<usize>() + fault.column(),
        note,
    }))
}

/// Where on the first line an object starts, or a list that starts with one.
fn find_start(lines: &Lines<'_>) -> Option<usize> {
    let line = lines.first();
    let searched = if lines.starts_line() {
        line
    } else {
        prefix(line, LATEST_START)
    };
    let mut brackets = searched.match_indices(['{', '[']).map(|(offset, _)| offset);
    brackets.find(|&offset| leads_to_object(lines, offset))
}

/// Whether nothing but opening brackets lead from `offset` to a quoted name and a colon.
fn leads_to_object(lines: &Lines<'_>, offset: usize) -> bool {
    const LONGEST_OPENING: usize = 200;
    let text = &lines.text()[offset..];
    let opening = prefix(text, LONGEST_OPENING);

    let rest = opening.trim_start_matches(|it: char| it == '[' || it.is_whitespace());
    let inside = rest.strip_prefix('{').map(str::trim_start);
    if inside.unwrap_or(rest).is_empty() && opening.len() == text.len() {
        lines.fall_short(Shortage::Possible);
    }
    let after_name = inside.and_then(|inside| inside.strip_prefix('"')?.split_once('"'));
    let Some((_, after_name)) = after_name else {
        return false;
    };
    // The text may end before the colon.
    after_name.trim_start().starts_with(':')
        || (after_name.trim().is_empty() && opening.len() == text.len())
}

/// The value that `text` is, for a field that holds JSON of its own.
pub(super) fn parse(text: &str) -> Option<Field<'_>> {
    let value = serde_json::from_str(text).ok()?;
    Some(to_field(&Lines::of(text, Place::START), value, 0))
}

/// The values are taken raw, as slices of the text, so that each field knows its place.
fn to_field<'a>(lines: &Lines<'_>, value: &'a RawValue, nesting: usize) -> Field<'a> {
    let text = value.get();
    let offset = lines.offset(text);
    let child = |value| to_field(lines, value, nesting + 1);

    let content = match text.as_bytes().first() {
        Some(b'[' | b'{') if nesting > DEEPEST => Content::List(Vec::new()),
        Some(b'[') => {
            let items: Vec<&RawValue> = serde_json::from_str(text).unwrap_or_default();
            Content::List(items.into_iter().map(child).collect())
        }
        Some(b'{') => {
            let members: BTreeMap<String, &RawValue> =
                serde_json::from_str(text).unwrap_or_default();
            let mut fields: Vec<Field<'_>> = members
                .into_iter()
                .map(|(name, value)| child(value).named(name))
                .collect();
            fields.sort_by_key(|field| field.offset);
            Content::of_members(fields)
        }
        Some(b'"') => return Field::unnamed(offset + 1, Content::Text(unquoted(text))),
        _ if text == "null" => Content::Text(Cow::Borrowed("")),
        _ => Content::Text(Cow::Borrowed(text)),
    };
    Field::unnamed(offset, content)
}

fn unquoted(string: &str) -> Cow<'_, str> {
    // Only a string with no escape can be borrowed, and one with half a surrogate pair can't be unescaped.
    serde_json::from_str(string)
        .map(Cow::Borrowed)
        .or_else(|_| serde_json::from_str(string).map(Cow::Owned))
        .unwrap_or(Cow::Borrowed(string))
}

#[cfg(test)]
mod tests {
    use crate::read::testing::assert_items;

    #[test]
    fn a_value_is_found_however_it_is_laid_out() {
        assert_items(&[
            (r#"Killer Sudoku: {"puzzle": "$P"}"#, "!Killer"),
            ("{\"puzzle\":\"$P\"}\n{\"puzzle\":\"$O\"}", "$P | $O"),
            (
                "[\n  {\n    \"puzzle\": \"$P\"\n  },\n  {\"puzzle\": \"$O\"}\n]",
                "$P | $O",
            ),
            (r#"<script>data = {"a": {"puzzle": "$P"}};</script>"#, "$P"),
            (
                r#"{"puzzle": "\u002e.21\n2..4\n1..3\n34..", "title": "a \"{\" b"}"#,
                "$P",
            ),
            (r#"$P {"puzzle": "$O"}"#, "$P | $O"),
        ]);
    }

    #[test]
    fn damaged_json_is_searched_as_text() {
        assert_items(&[
            ("{\"a\": 1,,}\n{\"puzzle\": \"$P\"}\n$O", "$P? | $O"),
            (
                "{\"puzzle\": \"$P\", \"time\": NaN}\n{\"puzzle\": \"$O\"}",
                "$P? | $O",
            ),
            ("{\n\"puzzle\": \"$P\",\n\"entries\": \"$U\",\n}", "$P?"),
            (
                r#"[{"puzzle": "$P", "entries": "$U"}, {"puzzle": "1.."#,
                "$P+$U?",
            ),
        ]);
    }

    #[test]
    fn a_fault_has_its_place() {
        assert_items(&[(
            "{\n  \"puzzle\": \"..212..41..334.\"\n}",
            "!line 2, column 14",
        )]);
    }

    #[test]
    fn brackets_that_never_close_take_linear_time() {
        assert_items(&[(&"{\"a\":".repeat(100_000), "!no puzzle")]);
    }
}
