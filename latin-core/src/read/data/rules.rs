//! What the other fields of a record say of its puzzle's rules.

use alloc::format;
use alloc::vec::Vec;

use super::field::{FEWEST_CELLS, Field};
use super::json;
use crate::read::Rule;
use crate::read::role::{Role, words_of};
use crate::read::rule::{
    Evidence, Weight, are_neighbours, is_sign_string, mention_in, rule_of_map,
};

/// So much is enough to refuse any puzzle that lacks a rule.
const MOST_EVIDENCE: usize = 8;

/// Words that add nothing to the rules of the puzzle's own kind. The `x` is that of `9x9`.
const PLAIN_WORDS: [&str; 19] = [
    "classic", "standard", "normal", "regular", "plain", "vanilla", "default", "none", "sudoku",
    "x", "row", "rows", "column", "columns", "col", "box", "boxes", "block", "blocks",
];

pub(super) fn evidence_in(fields: &[&Field<'_>]) -> Vec<Evidence> {
    let mut all = Vec::new();
    gather(fields, &mut all);
    all.sort_by_key(|evidence| !evidence.is_sure);
    all.truncate(MOST_EVIDENCE);
    all
}

fn gather(fields: &[&Field<'_>], all: &mut Vec<Evidence>) {
    all.extend(box_shape(fields));
    for field in fields {
        let is_of_no_rule = matches!(field.role, Role::Other | Role::Answer | Role::Progress);
        if is_of_no_rule || field.is_nothing() {
            continue;
        }
        if let Some(evidence) = evidence_of(field) {
            all.push(evidence);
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

fn box_shape(fields: &[&Field<'_>]) -> Option<Evidence> {
    let find = |role: Role| fields.iter().find(|field| field.role == role);
    let (height, width) = (find(Role::BoxHeight)?, find(Role::BoxWidth)?);
    let rule = Rule::Boxes(height.text()?.parse().ok()?, width.text()?.parse().ok()?);
    Some(Evidence::sure(rule, format!("the field {:?}", height.name)))
}

fn evidence_of(field: &Field<'_>) -> Option<Evidence> {
    // A table holds a list as text.
    let parsed = field
        .text()
        .filter(|text| text.starts_with(['[', '{']))
        .and_then(json::parse);
    let value = parsed.as_ref().unwrap_or(field);
    let sure = |rule| {
        Some(Evidence::sure(
            rule,
            format!("the field {:.40?}", field.name),
        ))
    };
    let mention = |weight| {
        let texts = value.leaves()?.into_iter();
        texts
            .filter_map(|text| mention_in(text, weight))
            .min_by_key(|evidence| !evidence.is_sure)
    };

    if lists_signs(value) {
        return sure(Rule::Signs);
    }
    match field.role {
        Role::Listing(_) if value.is_nothing() => None,
        Role::Listing(rule) if is_data(value) => sure(rule_of_cells(value).unwrap_or(rule)),
        Role::Listing(rule) if is_set(value) => sure(rule),
        Role::Variant | Role::Description if matches!(value.text(), Some("x" | "X")) => {
            sure(Rule::Diagonals)
        }
        Role::Listing(_) | Role::Description => mention(Weight::Definition),
        Role::Variant if is_plain(value) => None,
        Role::Variant => mention(Weight::Definition).or_else(|| sure(Rule::Other)),
        _ => {
            // A field may be named for its variant, as in `"diagonal": true`.
            let named = || mention_in(&words_of(&field.name).join(" "), Weight::Definition);
            if (is_set(value) || is_data(value))
                && let Some(evidence) = named()
            {
                return sure(evidence.rule);
            }
            let is_map = |rule: &Rule| matches!(rule, Rule::Regions | Rule::Boxes(..));
            rule_of_cells(value)
                .filter(is_map)
                .map_or_else(|| mention(Weight::Remark), sure)
        }
    }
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
        (Some(text), _) => has_numbers(text) && text.parse::<u16>().is_err(),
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
    let labels = value
        .cells()
        .filter(|labels| labels.len() >= FEWEST_CELLS)?;
    rule_of_map(&labels, labels.len().isqrt())
}

/// Whether `value` has signs in it, or is a list of pairs of neighbouring cells, whatever its name is.
fn lists_signs(value: &Field<'_>) -> bool {
    if let Some(text) = value.text() {
        return is_sign_string(text);
    }
    let is_pair = |item: &Field<'_>| are_neighbours(&numbers_in(item));
    let is_list_of_pairs =
        !value.is_record() && value.children().len() > 1 && value.children().iter().all(is_pair);
    is_list_of_pairs || has_sign(value)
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
        ]);
    }

    #[test]
    fn a_field_that_adds_nothing_is_passed_over() {
        assert_items(&[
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
        ]);
    }
}
