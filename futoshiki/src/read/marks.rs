//! The cells and signs on one line of a drawing.

use smallvec::SmallVec;

/// More marks than this are no row of a grid, even of one that is too large.
const MOST_MARKS: usize = 40;

/// What ends a field when the drawing comes from a spreadsheet.
const SEPARATORS: [char; 3] = ['\t', ',', ';'];

#[derive(Clone, Copy, PartialEq, Eq)]
pub(super) enum Meaning {
    /// A digit, or a stray character that stands where one should.
    Filled,
    Blank,
    /// `is_first_larger` speaks of the cell on the left, or above.
    Sign {
        is_first_larger: bool,
        is_upright: bool,
    },
}

#[derive(Clone, Copy)]
pub(super) struct Mark<'a> {
    pub(super) text: &'a str,
    pub(super) column: usize,
    pub(super) meaning: Meaning,
}

impl Mark<'_> {
    pub(super) const fn is_sign(&self) -> bool {
        matches!(self.meaning, Meaning::Sign { .. })
    }

    pub(super) fn is_stray(&self) -> bool {
        self.meaning == Meaning::Filled
            && !self
                .text
                .starts_with(|letter: char| letter.is_ascii_digit())
    }
}

/// Whether a dash is an empty cell, or only shows that a gap has no sign.
#[derive(Clone, Copy, PartialEq, Eq)]
pub(super) enum Dash {
    Blank,
    Decoration,
}

pub(super) struct Line<'a> {
    pub(super) text: &'a str,
    pub(super) marks: SmallVec<[Mark<'a>; 17]>,
    /// In characters or in fields, like the columns of the marks.
    pub(super) width: usize,
}

impl<'a> Line<'a> {
    /// None if `text` is prose, or too long for a row.
    pub(super) fn new(text: &'a str, dash: Dash) -> Option<Self> {
        // Lines of Sudoku come by the million, so they are turned away in one look.
        let is_plain = |start: &[u8]| {
            start
                .iter()
                .fold(true, |all, byte| all & matches!(byte, b'.' | b'0'..=b'9'))
        };
        if text.as_bytes().get(..=MOST_MARKS).is_some_and(is_plain) {
            return None;
        }
        let is_fields = text.contains(SEPARATORS);
        let (mut marks, mut column, mut follows_letter) = (SmallVec::new(), 0, false);
        for (at, letter) in text.char_indices() {
            let is_empty_box = letter == '[' && text[at + 1..].trim_start().starts_with(']');
            let meaning = if is_empty_box {
                Some(Meaning::Blank)
            } else {
                meaning(letter, dash)
            };
            let is_stray = meaning == Some(Meaning::Filled) && !letter.is_ascii_digit();
            if is_stray && follows_letter || marks.len() > MOST_MARKS {
                return None;
            }
            follows_letter = is_stray;
            let text = &text[at..at + letter.len_utf8()];
            let centre = column + usize::from(is_empty_box && !is_fields);
            marks.extend(meaning.map(|meaning| Mark {
                text,
                column: centre,
                meaning,
            }));
            column += usize::from(!is_fields || SEPARATORS.contains(&letter));
        }
        Some(Self {
            text,
            marks,
            width: column + usize::from(is_fields),
        })
    }

    pub(super) fn cells(&self) -> impl Iterator<Item = &Mark<'a>> {
        self.marks.iter().filter(|mark| !mark.is_sign())
    }

    pub(super) fn has_cells(&self) -> bool {
        self.cells().next().is_some()
    }

    /// Whether the line is plainly a row of a Futoshiki, even with no others near it.
    pub(super) fn is_signed_row(&self) -> bool {
        let joins = |marks: &[Mark<'_>]| marks.iter().map(Mark::is_sign).eq([false, true, false]);
        self.marks.windows(3).any(joins)
            && self.marks.iter().any(|mark| mark.meaning == Meaning::Blank)
            && !self.marks.iter().any(Mark::is_stray)
    }

    /// A `>` that starts the line is more likely to quote a message.
    pub(super) fn has_sign(&self) -> bool {
        self.marks
            .iter()
            .any(|mark| mark.is_sign() && (mark.text, mark.column) != (">", 0))
    }
}

fn meaning(letter: char, dash: Dash) -> Option<Meaning> {
    let sign = |is_first_larger, is_upright| {
        Some(Meaning::Sign {
            is_first_larger,
            is_upright,
        })
    };
    match letter {
        '<' | '‹' | '˂' | '〈' => sign(false, false),
        '>' | '›' | '˃' | '〉' => sign(true, false),
        '^' | '∧' | '⋀' | '˄' | 'ʌ' | 'Λ' | '︿' => sign(false, true),
        'v' | 'V' | '∨' | '⋁' | '˅' | '﹀' => sign(true, true),
        '0' | '.' | '_' | '·' | '•' | '*' | '?' | 'x' | 'X' | '□' | '☐' | '▢' | '⬜' => {
            Some(Meaning::Blank)
        }
        '-' if dash == Dash::Blank => Some(Meaning::Blank),
        ' ' | '\t' | ',' | ';' | '"' | '-' | '=' | '+' | '|' | '[' | ']' | '`' | '─'..='╿' => {
            None
        }
        _ => Some(Meaning::Filled),
    }
}
