//! The one-line form that a variant is written in: `sudoku:`, the cells, and each rule after a comma.
//!
//! People type it, so capitals, spaces round its marks, and rules in any order are all taken. The rules
//! may run on over the lines that follow.

use alloc::format;
use alloc::vec::Vec;

use latin_core::{Cell, Grid, Level, Lines, ParseError, Reading, Record};

use super::Outcome;
use crate::puzzle::Sudoku;
use crate::variant::VariantSudoku;

const PREFIX: &str = "sudoku:";

/// The marks that a space may stand beside.
const MARKS: [char; 3] = [',', '+', '='];

/// No grid has fewer cells.
const FEWEST_CELLS: usize = 16;

enum Rule<'a> {
    Boxes(usize, usize),
    Regions(&'a str),
    Diagonals,
    Windows,
    Cage(Vec<Cell>, usize),
}

pub(super) fn read(lines: &Lines<'_>, start: &str) -> Option<Reading<VariantSudoku>> {
    let line = lines.first();
    let untrimmed = &line[after_prefix(start)?..];
    let body = untrimmed.trim_start();
    let (form, rest) = body.split_at(length_of_form(body));
    let (cells, rules) = form.split_once(',').unwrap_or((form, ""));
    let is_like_cells =
        cells.len() >= FEWEST_CELLS && cells.contains(|it: char| it == '.' || it.is_ascii_digit());
    if !is_like_cells {
        return None;
    }

    // In a row of a table, the answer or the level may follow the puzzle.
    let mut on_line = rules.split(',').map(str::trim);
    let mut items: Vec<&str> = on_line
        .by_ref()
        .take_while(|item| !is_remark(item))
        .collect();
    let (remark, mut last) = match after_prefix(rest) {
        Some(next_puzzle) => (&rest[..next_puzzle], form),
        None => (rest, line),
    };
    if remark.trim().is_empty() {
        for further in lines
            .at_hand_after(line)
            .take_while(|it| has_further_rules(it))
        {
            items.pop_if(|item| item.is_empty());
            items.extend(
                further
                    .trim()
                    .trim_start_matches(',')
                    .split(',')
                    .map(str::trim),
            );
            last = further;
        }
    }

    // "Sudoku: CELLS, good luck" is a classic puzzle with a label and a comment.
    let is_label = body.len() < untrimmed.len();
    let may_be_rule = |item: &&str| is_like_rule(item) || (!is_label && is_one_word(item));
    if !items.iter().any(may_be_rule) {
        return None;
    }
    let outcome = match on_line.find(|item| parse_rule(item).is_some()) {
        Some(rule) => Err(lines.fault(rule, "this rule must come before the level or the answer")),
        None => match rule_in(remark) {
            Some(rule) => Err(lines.fault(rule, "this rule needs a comma before it")),
            None => to_record(lines, cells.trim_end(), &items),
        },
    };
    Some(lines.through(last, outcome))
}

/// Whether `line` goes on with the form above it. A lone word such as "Diagonals" counts only in small letters, since it
/// may otherwise be the next puzzle's title.
fn has_further_rules(line: &str) -> bool {
    let is_title = is_one_word(line.trim()) && line.contains(char::is_uppercase);
    let is_of_form = |it: char| it.is_alphanumeric() || it.is_whitespace() || MARKS.contains(&it);
    let mut items = line.split(',').map(str::trim);
    !is_title && line.chars().all(is_of_form) && items.any(|item| parse_rule(item).is_some())
}

/// A rule in the text after the form: its first word, or a later one that can't be prose.
fn rule_in(remark: &str) -> Option<&str> {
    let words = remark
        .split([' ', '\t', ',', ';', '|'])
        .filter(|word| !word.is_empty());
    let is_rule =
        |&(at, word): &(usize, &str)| (at == 0 || word.contains('=')) && parse_rule(word).is_some();
    words.enumerate().find(is_rule).map(|(_, word)| word)
}

fn is_like_rule(item: &str) -> bool {
    parse_rule(item).is_some() || starts_like_cell(item)
}

fn starts_like_cell(item: &str) -> bool {
    matches!(item.as_bytes(), [b'r' | b'R', b'0'..=b'9', ..])
}

/// Such as `antiknight` or `thermo=r1c1`, but not a rating or a date.
fn is_one_word(item: &str) -> bool {
    item.starts_with(char::is_alphabetic) && !item.contains(char::is_whitespace)
}

/// Where the first `sudoku:` of `text` ends.
fn after_prefix(text: &str) -> Option<usize> {
    text.match_indices(':')
        .map(|(colon, _)| colon + 1)
        .find(|&end| {
            let word = end
                .checked_sub(PREFIX.len())
                .and_then(|start| text.get(start..end));
            word.is_some_and(|word| word.eq_ignore_ascii_case(PREFIX))
        })
}

/// The form ends at a quote or a bracket, or at a space that is beside none of its marks. A full stop after a rule is
/// left off.
fn length_of_form(body: &str) -> usize {
    let ends_form = |&(at, character): &(usize, char)| match character {
        '"' | '\'' | '`' | ')' | ']' | '}' | '<' | '|' | '\t' => true,
        // Of a run of spaces, the first decides.
        ' ' if body[..at].ends_with(' ') => false,
        ' ' => !body[..at].ends_with(MARKS) && !body[at..].trim_start().starts_with(MARKS),
        _ => false,
    };
    let end = body
        .char_indices()
        .find(ends_form)
        .map_or(body.len(), |(at, _)| at);
    match &body[..end] {
        form if form.contains(',') => form.trim_end_matches('.').len(),
        bare_cells => bare_cells.len(),
    }
}

fn is_remark(item: &str) -> bool {
    let mut levels = Sudoku::scale().levels().chain([Level::Beyond]);
    let is_answer = item.len() >= FEWEST_CELLS && item.parse::<Grid>().is_ok();
    is_answer || levels.any(|level| level.name().eq_ignore_ascii_case(item))
}

fn to_record(lines: &Lines<'_>, cells: &str, items: &[&str]) -> Outcome {
    let givens: Grid = cells.parse().map_err(|fault| lines.fault(cells, fault))?;
    let mut houses = VariantSudoku::builder(givens.size());
    let mut tiling = None;
    let mut cages = Vec::new();
    for &item in items {
        let rule = parse_rule(item).ok_or_else(|| unknown_rule(lines, item))?;
        let is_tiling = matches!(rule, Rule::Boxes(..) | Rule::Regions(_));
        if is_tiling && tiling.replace(item).is_some() {
            return Err(lines.fault(item, "boxes or regions are given twice"));
        }
        houses = match rule {
            Rule::Boxes(rows, columns) => houses.boxes(rows, columns),
            Rule::Regions(map) => houses.regions(map.chars()),
            Rule::Diagonals => houses.diagonals(),
            Rule::Windows => houses.windows(),
            Rule::Cage(cells, sum) => {
                cages.push((item, cells, sum));
                houses
            }
        };
    }

    let empty = houses
        .build()
        .map_err(|fault| lines.fault(tiling.unwrap_or(cells), fault))?;
    let mut puzzle = empty.with_entries(&givens);
    for (item, cells, sum) in cages {
        puzzle
            .add_cage(cells, sum)
            .map_err(|fault| lines.fault(item, fault))?;
    }
    Ok(Record::new(puzzle))
}

fn parse_rule(item: &str) -> Option<Rule<'_>> {
    let (name, value) = item.split_once('=').unwrap_or((item, ""));
    let (name, value) = (name.trim().to_ascii_lowercase(), value.trim());
    match (name.as_str(), value) {
        ("diagonals", "") => Some(Rule::Diagonals),
        ("windows", "") => Some(Rule::Windows),
        ("regions", map) if !map.is_empty() => Some(Rule::Regions(map)),
        ("boxes", shape) => {
            let (rows, columns) = shape.split_once(['x', 'X', '×'])?;
            Some(Rule::Boxes(rows.parse().ok()?, columns.parse().ok()?))
        }
        (cells, sum) => {
            let cells = cells.split('+').map(|cell| cell.trim().parse().ok());
            Some(Rule::Cage(cells.collect::<Option<_>>()?, sum.parse().ok()?))
        }
    }
}

fn unknown_rule(lines: &Lines<'_>, item: &str) -> ParseError {
    let cause = if item.is_empty() {
        "a rule is missing after this comma; was the text cut short?".into()
    } else if starts_like_cell(item) {
        format!(
            "{item:.60?} is no cage; write one as r1c1+r1c2=3, and break a line only at a comma"
        )
    } else {
        format!(
            "the rule {item:.40?} is not known; the rules are boxes=3x2, regions=MAP, diagonals, windows, \
             and cages such as r1c1+r1c2=3"
        )
    };
    lines.fault(item, cause)
}
