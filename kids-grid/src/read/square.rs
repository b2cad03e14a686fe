//! The squares on one line of text.

use alloc::vec::Vec;

use latin_core::Value;

use crate::theme::Theme;

const FIELD_ENDS: [char; 3] = ['\t', ',', ';'];
const DECORATION: [char; 7] = [' ', '|', '"', '\'', '[', ']', '│'];

/// More than the squares of the largest grid, so that a line of them is taken whole.
const LONGEST_LINE: usize = 400;

#[derive(Clone, Copy, PartialEq, Eq)]
pub(super) enum Content {
    Empty,
    Symbol(Theme, Value),
    Unknown,
}

#[derive(Clone, Copy)]
pub(super) struct Square<'a> {
    pub(super) text: &'a str,
    pub(super) content: Content,
}

impl<'a> Square<'a> {
    pub(super) fn new(text: &'a str) -> Self {
        Self {
            text,
            content: content(text),
        }
    }

    pub(super) fn theme(&self) -> Option<Theme> {
        if let Content::Symbol(theme, _) = self.content {
            Some(theme)
        } else {
            None
        }
    }

    pub(super) fn is_known(&self) -> bool {
        self.content != Content::Unknown
    }
}

fn content(text: &str) -> Content {
    let symbol = |theme, number| Value::new(number).map(|value| Content::Symbol(theme, value));
    let found = match *text.as_bytes() {
        [] | [b'.' | b'0' | b'_' | b'-' | b'?' | b'*' | b'x' | b'X'] => Some(Content::Empty),
        [digit @ b'1'..=b'9'] => symbol(Theme::Numbers, (digit - b'0').into()),
        [letter @ (b'A'..=b'F' | b'a'..=b'f')] => symbol(
            Theme::Letters,
            (letter.to_ascii_lowercase() - b'a' + 1).into(),
        ),
        _ if ["·", "□", "⬜", "◻", "❓", "❔"].contains(&text) => Some(Content::Empty),
        _ => Theme::all().find_map(|theme| {
            let mut pictures = (1..).map_while(|number| theme.picture(Value::new(number)?));
            symbol(
                theme,
                1 + pictures.position(|picture| picture.is_spelled(text))?,
            )
        }),
    };
    found.unwrap_or(Content::Unknown)
}

/// The squares of `line`: empty if it is blank or a rule, and none if it is prose.
pub(super) fn squares(line: &str) -> Option<Vec<Square<'_>>> {
    if line.len() > LONGEST_LINE {
        return None;
    }
    let is_rule = |letter| matches!(letter, '-' | '=' | '+' | '|' | ':' | ' ' | '─'..='╿');
    if line.chars().all(is_rule) && !line.trim_start().starts_with("- ") {
        return Some(Vec::new());
    }
    let fields = line
        .split(FIELD_ENDS)
        .map(|field| field.trim_matches(DECORATION));
    let is_table =
        (4..=6).contains(&fields.clone().count()) && !fields.clone().any(|it| it.contains(' '));
    let mut squares = Vec::new();
    for word in fields
        .flat_map(|field| field.split(DECORATION))
        .filter(|word| is_table || !word.is_empty())
    {
        let is_name = word
            .bytes()
            .filter(u8::is_ascii_lowercase)
            .any(|letter| letter != b'x');
        if word.is_empty() || is_name || content(word) != Content::Unknown {
            squares.push(Square::new(word));
        } else {
            squares.extend(word.matches(|_| true).map(Square::new));
        }
    }
    let unknown = squares.iter().filter(|square| !square.is_known()).count();
    (unknown == 0 || unknown == 1 && squares.len() > 3).then_some(squares)
}
