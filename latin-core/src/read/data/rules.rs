//! What the other fields of a record say of its puzzle's rules.

use alloc::format;
use alloc::string::String;
use alloc::vec;
use alloc::vec::Vec;

use super::field::{FEWEST_CELLS, Field};
use super::json;
use crate::read::Rule;
use crate::read::role::{Role, words_of};
use crate::read::rule::{
    Evidence, Strength, Weight, are_neighbours, is_sign_string, mentions_in, rule_of_map,
};

/// So much is enough to refuse any puzzle that lacks a rule.
const MOST_EVIDENCE: usize = 8;

/// "Normal sudoku rules apply." is shorter. Longer words may state a rule that has no name.
const LONGEST_PLAIN_RULES: usize = 40;

/// Words that add nothing to the rules of the puzzle's own kind. The `x` is that of `9x9`.
const PLAIN_WORDS: [&str; 19] = [
    "classic", "standard", "normal", "regular", "plain", "vanilla", "default", "none", "sudoku",
    "x", "row", "rows", "column", "columns", "col", "box", "boxes", "block", "blocks",
];

pub(super) fn evidence_in(fields: &[&Field<'_>]) -> Vec<Evidence> {
    let mut all = Vec::new();
    gather(fields, &mut all);
    let (sure, unsure): (Vec<_>, Vec<_>) = all.into_iter().partition(Evidence::is_sure);
    sure.into_iter().chain(unsure).take(MOST_EVIDENCE).collect()
}

fn gather(fields: &[&Field<'_>], all: &mut Vec<Evidence>) {
    all.extend(box_shape(fields));
    for field in fields {
        if matches!(field.role, Role::Other | Role::Answer) || field.is_nothing() {
            continue;
        }
        let found = evidence_of(field);
        if !found.is_empty() {
            all.extend(found);
        } else if field.is_record()
            && !field
                .children()
                .iter()
                .any(|child| child.role.names_puzzle())
        {
            // Such as `"meta": {"variant": "killer"}`.
            gather(&field.children().iter().collect::<Vec<_>>(), all);
        }
    }
}

/// From two fields such as `box_rows` and `box_cols`.
fn box_shape(fields: &[&Field<'_>]) -> Option<Evidence> {
    let find = |role: Role| fields.iter().find(|field| field.role == role);
    let (height, width) = (find(Role::BoxHeight)?, find(Role::BoxWidth)?);
    Some(Evidence::sure(boxes_of(height, width)?, seen_in(height)))
}

/// From a record such as `"box": {"rows": 3, "cols": 2}`.
fn box_shape_in(record: &Field<'_>) -> Option<Rule> {
    let sides = record.children();
    let find = |role| {
        sides
            .iter()
            .find(|side| Role::of(&format!("{} {}", record.name, side.name)) == role)
    };
    if !record.is_record() || sides.len() != 2 {
        return None;
    }
    boxes_of(find(Role::BoxHeight)?, find(Role::BoxWidth)?)
}

/// From a field such as `"box_size": [3, 2]` or `"3x2"`. The height comes first more often than not.
fn box_sides(field: &Field<'_>, value: &Field<'_>) -> Option<Rule> {
    let (height, width) = match (value.text(), value.children()) {
        (Some(text), _) => text.split_once(['x', '×'])?,
        (None, [height, width]) if !value.is_record() => (height.text()?, width.text()?),
        (None, _) => return None,
    };
    let boxes = Rule::Boxes(height.trim().parse().ok()?, width.trim().parse().ok()?);
    let is_box = |word: &String| ["box", "block", "subgrid"].contains(&word.as_str());
    words_of(&field.name).iter().any(is_box).then_some(boxes)
}

fn boxes_of(height: &Field<'_>, width: &Field<'_>) -> Option<Rule> {
    Some(Rule::Boxes(
        height.text()?.parse().ok()?,
        width.text()?.parse().ok()?,
    ))
}

fn seen_in(field: &Field<'_>) -> String {
    format!("the field {:.40?}", field.name)
}

fn evidence_of(field: &Field<'_>) -> Vec<Evidence> {
    // A table holds a list as text.
    let parsed = field
        .text()
        .filter(|text| text.starts_with(['[', '{']))
        .and_then(json::parse);
    let value = parsed.as_ref().unwrap_or(field);
    if value.is_nothing() {
        return Vec::new();
    }
    if let Some(boxes) = box_sides(field, value) {
        return vec![Evidence::new(boxes, seen_in(field), Strength::Likely)];
    }
    if let Some(rule) = rule_in_data(field, value) {
        return vec![Evidence::sure(rule, seen_in(field))];
    }

    let is_prose = value
        .text()
        .is_some_and(|text| text.len() > LONGEST_PLAIN_RULES);
    // The second is how strongly the field shows some unknown rule, if it names none.
    let (weight, if_nameless) = match field.role {
        Role::Variant if is_plain(value) => return Vec::new(),
        Role::Variant => (Weight::Definition, Some(Strength::Sure)),
        Role::Listing(_) | Role::Description => {
            (Weight::Definition, is_prose.then_some(Strength::Faint))
        }
        _ => (Weight::Remark, None),
    };
    let texts = value.leaves().into_iter().flatten();
    let mut found: Vec<Evidence> = texts.flat_map(|text| mentions_in(text, weight)).collect();
    if found.is_empty() {
        found.extend(
            if_nameless.map(|strength| Evidence::new(Rule::Other, seen_in(field), strength)),
        );
    }
    found
}

/// The rule that `value` lists or switches on, by its own shape or by the name of its `field`.
fn rule_in_data(field: &Field<'_>, value: &Field<'_>) -> Option<Rule> {
    if lists_signs(value) {
        return Some(Rule::Signs);
    }
    let is_given = is_set(value) || is_data(value);
    match field.role {
        Role::Listing(rule) if is_given => rule_of_cells(value)
            .or_else(|| box_shape_in(value))
            .or(Some(rule)),
        Role::Variant | Role::Description => {
            matches!(value.text(), Some("x" | "X")).then_some(Rule::Diagonals)
        }
        Role::Listing(_) => None,
        _ => {
            let is_map = |rule: &Rule| matches!(rule, Rule::Regions | Rule::Boxes(..));
            let by_name = || is_given.then(|| rule_named_by(&field.name))?;
            by_name()
                .or_else(|| rule_of_cells(value).filter(is_map))
                .or_else(|| box_shape_in(value))
        }
    }
}

/// The rule of a field that is named for its variant, as `diagonal` and `isX` are.
fn rule_named_by(name: &str) -> Option<Rule> {
    let words = words_of(name).join(" ");
    if words == "is x" {
        return Some(Rule::Diagonals);
    }
    mentions_in(&words, Weight::Definition)
        .first()
        .map(|evidence| evidence.rule)
}

fn is_set(flag: &Field<'_>) -> bool {
    flag.text().is_some_and(|text| {
        ["true", "1", "yes"]
            .iter()
            .any(|word| text.eq_ignore_ascii_case(word))
    })
}

/// Whether `value` is more than a count or a description.
fn is_data(value: &Field<'_>) -> bool {
    let is_long_word = |word: &str| word.len() > 4;
    let has_numbers = |text: &str| {
        text.contains(|it: char| it.is_ascii_digit())
            && words_of(text)
                .iter()
                .filter(|word| is_long_word(word))
                .count()
                < 2
    };
    match (value.text(), value.leaves()) {
        (Some(text), _) => {
            has_numbers(text)
                && (text.len() >= FEWEST_CELLS
                    || text.contains([' ', ',', ';', ':', '+', '<', '>']))
        }
        (None, Some(leaves)) => leaves.into_iter().any(has_numbers),
        (None, None) => true,
    }
}

/// Whether every word of `value` names a rule that the puzzle has anyway.
fn is_plain(value: &Field<'_>) -> bool {
    let is_plain_text = |text: &str| {
        words_of(text)
            .iter()
            .all(|word| PLAIN_WORDS.contains(&word.as_str()))
    };
    value
        .leaves()
        .is_some_and(|leaves| leaves.into_iter().all(is_plain_text))
}

/// The rule of a value with a label for each cell.
fn rule_of_cells(value: &Field<'_>) -> Option<Rule> {
    // Most texts are turned away here, before they are cut up.
    if value
        .text()
        .is_some_and(|text| text.len() < FEWEST_CELLS || text.contains('.'))
    {
        return None;
    }
    if let Some(labels) = labels_of_lists(value) {
        return rule_of_map(&labels, value.children().len());
    }
    let labels = value
        .cells()
        .filter(|labels| labels.len() >= FEWEST_CELLS)?;
    rule_of_map(&labels, labels.len().isqrt())
}

/// The place of the list that has each cell, if `value` has a list of the cells' numbers for each region.
fn labels_of_lists(value: &Field<'_>) -> Option<Vec<usize>> {
    let size = value.children().len();
    let mut cells = Vec::new();
    for (label, list) in value.children().iter().enumerate() {
        let numbers = numbers_in(list);
        if numbers.len() != size {
            return None;
        }
        cells.extend(numbers.into_iter().map(|cell| (cell, label)));
    }
    cells.sort_unstable();
    let has_each_once = cells.windows(2).all(|pair| pair[1].0 - pair[0].0 == 1);
    (cells.len() >= FEWEST_CELLS && has_each_once)
        .then(|| cells.into_iter().map(|(_, label)| label).collect())
}

/// Whether `value` has a row for each row of gaps between cells, with a small number for each gap.
fn is_table_of_gaps(value: &Field<'_>) -> bool {
    const FEWEST_ROWS: usize = 3;
    let rows = value.children();
    let is_gap = |gap: &Field<'_>| matches!(gap.text(), Some("" | "0" | "1" | "-1" | "2"));
    let is_row = |row: &Field<'_>| {
        row.children().len().abs_diff(rows.len()) == 1 && row.children().iter().all(is_gap)
    };
    rows.len() >= FEWEST_ROWS && rows.iter().all(is_row)
}

/// Whether `value` has signs in it, or is a list of pairs of neighbouring cells, whatever its name is.
fn lists_signs(value: &Field<'_>) -> bool {
    if let Some(text) = value.text() {
        return is_sign_string(text);
    }
    let is_pair = |item: &Field<'_>| are_neighbours(&numbers_in(item));
    let is_list_of_pairs =
        !value.is_record() && value.children().len() > 1 && value.children().iter().all(is_pair);
    is_list_of_pairs || has_sign(value) || is_table_of_gaps(value)
}

fn numbers_in(value: &Field<'_>) -> Vec<usize> {
    match value.text() {
        Some(text) => text.parse().into_iter().collect(),
        None => value.children().iter().flat_map(numbers_in).collect(),
    }
}

fn has_sign(value: &Field<'_>) -> bool {
    matches!(value.text(), Some("<" | ">")) || value.children().iter().any(has_sign)
}

#[cfg(test)]
mod tests {
    use crate::read::testing::assert_items;

    #[test]
    fn a_field_with_a_rule_is_named() {
        assert_items(&[
            (
                r#"{"puzzle": "$P", "state": {"variant": "killer"}}"#,
                "!Killer",
            ),
            (
                r#"{"puzzle": "$P", "box": {"rows": 4, "cols": 1}}"#,
                "!4 rows",
            ),
            (
                r#"{"puzzle": "$P", "h": [[0,0,1],[0,0,0],[0,0,0],[0,0,0]]}"#,
                "!signs",
            ),
            (
                r#"{"puzzle": "$P", "x": [[0,1,2,5],[3,6,7,11],[4,8,9,12],[10,13,14,15]]}"#,
                "!Jigsaw",
            ),
            (
                r#"{"puzzle": "$I", "rules": "Normal rules apply. Digits on a green line differ by two."}"#,
                "!further rule",
            ),
            (
                r#"{"puzzle": "$P", "cages": [{"sum": 7, "cells": [0, 1]}]}"#,
                r#"!"cages" shows"#,
            ),
            (
                r#"{"type": "killer", "all": [{"puzzle": "$P"}, {"puzzle": "$O"}]}"#,
                "!killer | !killer",
            ),
            (
                r#"{"puzzle": "$P", "meta": {"isDiagonal": true}}"#,
                "!Diagonal",
            ),
            (
                r#"{"puzzle": "$P", "variant": "whispers"}"#,
                "!further rule",
            ),
            (
                r#"{"puzzle": "$P", "rules": "Digits in a cage add up."}"#,
                "!cage",
            ),
            (
                r#"{"puzzle": "$P", "x": [[0, 0, 0, 1], [1, 1, 2, 1]]}"#,
                "!signs",
            ),
            (r#"{"puzzle": "$P", "x": [["", "<"]]}"#, "!signs"),
            (r#"{"puzzle": "$P", "map": "1112312233423444"}"#, "!Jigsaw"),
            (
                r#"{"puzzle": "$P", "box_rows": 4, "box_cols": 1}"#,
                "!4 rows by 1",
            ),
            (r#"{"puzzle": "$I", "difficulty": "killer"}"#, "!suggests"),
            (r#"{"puzzle": "$I", "box_size": [4, 1]}"#, "!4 rows by 1"),
            (r#"{"puzzle": "$I", "blockShape": "4x1"}"#, "!4 rows by 1"),
        ]);
    }

    #[test]
    fn a_field_that_adds_nothing_is_passed_over() {
        assert_items(&[
            (
                r#"{"puzzle": "$P", "region": "eu-west-1", "rules": "Put each digit once in each row, column and box."}"#,
                "$P",
            ),
            (
                r#"{"puzzle": "$P", "cages": [], "diagonal": false, "regions": 4, "variant": "Classic 4x4"}"#,
                "$P",
            ),
            (
                r#"{"puzzle": "$P", "regions": [0,0,1,1,0,0,1,1,2,2,3,3,2,2,3,3], "box_rows": 2, "box_cols": 2}"#,
                "$P",
            ),
            (
                r#"{"puzzle": "$P", "constraints": ["Each row holds the digits 1-4 exactly once"], "type": "daily"}"#,
                "$P",
            ),
            (r#"{"puzzle": "$P", "difficulty": "killer"}"#, "$P?"),
            (r#"{"puzzle": "$I", "box": [2, 2], "size": "4x1"}"#, "$I"),
        ]);
    }
}
