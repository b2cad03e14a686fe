//! Telling whether one line states a sign or a cage, or announces a list of them.

use smallvec::SmallVec;

use super::mention::{Weight, mentions_in};
use super::{Evidence, Rule};
use crate::backports::prefix;
use crate::read::role::{Role, words_of};

const MOST_WORDS_IN_A_HEADING: usize = 3;

/// No statement, or line of them, is longer.
const LONGEST_LINE: usize = 2000;

/// The gaps in two rows of the smallest grid.
const SHORTEST_SIGN_STRING: usize = 6;

/// The rule that `line` states in full, such as `r1c1 > r1c2` or `15: A1 A2`.
pub(in crate::read) fn rule_stated_in(line: &str) -> Option<Rule> {
    if line.len() > LONGEST_LINE {
        return None;
    }
    if line.split_whitespace().any(is_sign_string) {
        return Some(Rule::Signs);
    }
    let tokens = tokens(line);
    let count_of = |word: &str| {
        line.as_bytes()
            .windows(word.len())
            .filter(|it| it.eq_ignore_ascii_case(word.as_bytes()))
            .count()
    };
    if tokens.contains(&Token::Sign) && count_of("row ") == 2 && count_of("col") == 2 {
        return Some(Rule::Signs);
    }
    for window in tokens.windows(3) {
        match window {
            [Token::Cell, Token::Sign, Token::Cell] => return Some(Rule::Signs),
            [Token::Cell, Token::Plus, Token::Cell] => return Some(Rule::Cages),
            _ => {}
        }
    }
    let (&[Token::Number, ref cells @ ..] | &[ref cells @ .., Token::Number]) = &tokens[..] else {
        return None;
    };
    (cells.len() >= 2 && cells.iter().all(|&token| token == Token::Cell)).then_some(Rule::Cages)
}

/// Whether `text` has a form such as `sudoku:CELLS,r1c1+r1c2=3`, sound or damaged. Those rules are for its own cells.
pub(in crate::read) fn has_cells_and_rules(text: &str) -> bool {
    const FEWEST_CELLS: usize = 16;

    let is_cell = |it: char| it == '.' || it.is_ascii_alphanumeric();
    text.split(':').skip(1).any(|after_label| {
        after_label
            .split_once([',', '\n'])
            .is_some_and(|(cells, rules)| {
                cells.trim().len() >= FEWEST_CELLS
                    && cells.trim().chars().all(is_cell)
                    && rules.trim_start().starts_with(char::is_alphabetic)
            })
    })
}

/// Whether `word` has a character for each gap between cells, as `--<---->-` does. An arrow is no such word.
pub(in crate::read) fn is_sign_string(word: &str) -> bool {
    let word = word.trim_matches(['"', '\'', ',']);
    let is_gap = |it: char| matches!(it, '<' | '>' | '^' | 'v' | '-' | '.' | '_' | '0');
    let inside = word.trim_start_matches('<').trim_end_matches('>');
    word.len() >= SHORTEST_SIGN_STRING
        && word.chars().all(is_gap)
        && inside.trim_start_matches('>').contains(['<', '>'])
}

/// Whether `line` has nothing but two cells, as `B3;A3` and `2 3 1 3` do.
pub(super) fn is_pair_of_cells(line: &str) -> bool {
    if line.len() > LONGEST_LINE {
        return false;
    }
    let mut tokens = tokens(line);
    tokens.retain(|token| *token != Token::Sign);
    if tokens[..] == [Token::Cell; 2] {
        return true;
    }
    let numbers = line.split(|it: char| !it.is_ascii_digit());
    let numbers: SmallVec<[usize; 4]> = numbers.filter_map(|digits| digits.parse().ok()).collect();
    tokens[..] == [Token::Number; 4] && are_neighbours(&numbers)
}

/// Whether these are the rows and columns of two cells that share a side.
pub(in crate::read) fn are_neighbours(numbers: &[usize]) -> bool {
    let &[row, column, other_row, other_column] = numbers else {
        return false;
    };
    matches!(
        (row.abs_diff(other_row), column.abs_diff(other_column)),
        (0, 1) | (1, 0)
    )
}

/// Whether `line` has numbers or signs, and no word.
pub(super) fn is_data(line: &str) -> bool {
    let has_word = line
        .split(|it: char| !it.is_alphabetic())
        .any(|word| word.len() > 2);
    line.contains(|it: char| it.is_ascii_digit() || matches!(it, '<' | '>' | '^')) && !has_word
}

/// The rule that a short line such as `Cages:` or `# Horizontal` announces.
pub(super) fn rule_of_heading(line: &str) -> Option<Rule> {
    match Role::of(line) {
        Role::Listing(rule) if words_of(line).len() <= MOST_WORDS_IN_A_HEADING => Some(rule),
        _ => None,
    }
}

/// The rule of a line such as `cages = [[15, 0, 1]]`, `diagonal: true` or `Rules: digits in a cage add up`.
pub(super) fn rule_under_label(line: &str) -> Option<Rule> {
    let (label, value) = line
        .split_once([':', '='])
        .or_else(|| line.trim().split_once(' '))?;
    if words_of(label).len() > MOST_WORDS_IN_A_HEADING {
        return None;
    }
    let is_count = value.trim().parse::<u8>().is_ok();
    let evidence = match Role::of(label) {
        Role::Listing(rule) => return (is_data(value) && !is_count).then_some(rule),
        // A variant's name is more often the title of the next puzzle, but rules are given under their own.
        Role::Description if label.to_lowercase().contains("rule") => {
            mentions_in(value, Weight::Definition).into_iter().next()
        }
        _ if value.trim().eq_ignore_ascii_case("true") => {
            mentions_in(label, Weight::Definition).into_iter().next()
        }
        _ => None,
    };
    evidence
        .filter(Evidence::is_sure)
        .map(|evidence| evidence.rule)
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
enum Token {
    /// `r1c2`, `A2`, `x12`, `(1, 2)` or `grid[1][2]`.
    Cell,
    Number,
    /// `<`, `>`, or `than` as in "greater than".
    Sign,
    Plus,
    Word,
}

fn tokens(line: &str) -> SmallVec<[Token; 16]> {
    /// Words that add nothing to a statement.
    const FILLERS: [&str; 9] = [
        "cell", "cells", "is", "greater", "larger", "less", "smaller", "sum", "cage",
    ];

    let mut tokens = SmallVec::new();
    let mut rest = line;
    while let Some(first) = rest.chars().next() {
        let mut length = first.len_utf8();
        if let Some(pair) = bracketed_pair(rest) {
            length = pair.len();
            tokens.push(Token::Cell);
        } else if first.is_alphanumeric() {
            length = rest
                .find(|it: char| !it.is_alphanumeric())
                .unwrap_or(rest.len());
            let word = &rest[..length];
            let is_array = rest[length..].starts_with('[');
            if !is_array
                && !FILLERS
                    .iter()
                    .any(|filler| word.eq_ignore_ascii_case(filler))
            {
                tokens.push(token_of_word(word));
            }
        } else if rest.starts_with("->") || rest.starts_with("=>") || rest.starts_with("<>") {
            // A solver's notes write "leads to" and "is not" so.
            length = 2;
            tokens.push(Token::Word);
        } else if matches!(first, '<' | '>') {
            tokens.push(Token::Sign);
        } else if first == '+' {
            tokens.push(Token::Plus);
        }
        rest = &rest[length..];
    }
    tokens
}

fn token_of_word(word: &str) -> Token {
    match word.as_bytes() {
        [b'r' | b'R', b'0'..=b'9', b'c' | b'C', b'0'..=b'9']
        | [b'x' | b'X', b'0'..=b'9', b'0'..=b'9']
        | [b'A'..=b'I' | b'a'..=b'i', b'1'..=b'9'] => Token::Cell,
        b"than" => Token::Sign,
        digits if digits.iter().all(u8::is_ascii_digit) => Token::Number,
        _ => Token::Word,
    }
}

/// The `(1, 2)`, `[1, 2]` or `[1][2]` that `text` starts with.
fn bracketed_pair(text: &str) -> Option<&str> {
    const LONGEST: usize = "(10, 10)".len();
    if let [b'[', b'0'..=b'9', b']', b'[', b'0'..=b'9', b']', ..] = text.as_bytes() {
        return text.get(.."[1][2]".len());
    }
    let inside = text.strip_prefix(['(', '['])?;
    let end = prefix(inside, LONGEST).find([')', ']'])?;
    let (row, column) = inside[..end].split_once(',')?;
    let is_number = |digits: &str| digits.trim().parse::<u8>().is_ok();
    (is_number(row) && is_number(column)).then(|| &text[..end + 2])
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn signs_and_cages_are_told_from_rows_and_from_a_solvers_notes() {
        for (line, rule) in [
            ("(1,3) > (2,3)", Some(Rule::Signs)),
            ("- r1c1<r1c2, r2c2>r2c3", Some(Rule::Signs)),
            ("Cell (0, 1) is less than cell (0, 2)", Some(Rule::Signs)),
            ("grid[0][0] > grid[0][1]", Some(Rule::Signs)),
            ("Row 1, Col 1 > Row 1, Col 2", Some(Rule::Signs)),
            ("x24 > x34", Some(Rule::Signs)),
            ("--<------>--", Some(Rule::Signs)),
            ("r1c1+r1c2=15", Some(Rule::Cages)),
            ("r1c1 r1c2 15", Some(Rule::Cages)),
            ("15: A1 A2", Some(Rule::Cages)),
            ("15 = [0, 0], [0, 1]", Some(Rule::Cages)),
            ("2 < 3   .   .", None),
            ("r1c1=5 => r2c2<>5", None),
            ("r1c1 -> r2c2", None),
            ("<-------- here", None),
            (">>>>>>> main", None),
        ] {
            assert_eq!(rule_stated_in(line), rule, "{line}");
        }
    }

    #[test]
    fn a_pair_of_numbered_cells_must_be_neighbours() {
        for (line, is_pair) in [
            ("B3;A3", true),
            ("2 3 1 3", true),
            ("0,1,<,0,2", true),
            ("((0, 0), (0, 1))", true),
            ("1 2 3 4", false),
            ("2 3 1", false),
            ("from A1 to A2", false),
        ] {
            assert_eq!(is_pair_of_cells(line), is_pair, "{line}");
        }
    }
}
