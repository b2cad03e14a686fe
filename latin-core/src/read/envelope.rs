//! Wrappers that can hold a puzzle of any kind: a CSV column, a JSON field, a link.

use alloc::string::String;
use alloc::vec::Vec;

use super::{Lines, ParseError, Readable, Reading, Record, json};

/// What a column of puzzles may be called, from the surest name down.
const COLUMN_NAMES: [&str; 10] = [
    "puzzle",
    "puzzles",
    "quizzes",
    "quiz",
    "question",
    "mission",
    "sudoku",
    "futoshiki",
    "board",
    "grid",
];

/// What is known of the text around the puzzles.
#[derive(Clone, Copy, Debug, Default)]
pub(super) struct Envelope {
    table: Option<Table>,
    /// Whether the current line has a JSON field of puzzles, which makes the rest of it irrelevant.
    is_json: bool,
}

#[derive(Clone, Copy, Debug)]
struct Table {
    separator: char,
    columns: usize,
    puzzles: usize,
}

impl Envelope {
    /// Reads the puzzle that starts on the first line, in a wrapper or not.
    #[inline]
    pub(super) fn read<P: Readable>(
        &mut self,
        lines: &Lines<'_>,
        starts_line: bool,
    ) -> Option<Reading<P>> {
        let line = lines.first();
        if line.trim_start().starts_with('#') || line.trim_start().starts_with("//") {
            return None;
        }
        let is_marked = starts_line && line.as_bytes().contains(&b':');
        if starts_line {
            self.is_json = is_marked && json::text_field(line, json::PUZZLE).is_some();
        }
        if self.is_json {
            let (field, rest) = json::text_field(line, json::PUZZLE)?;
            let record = inner(lines, field, field).ok_or("the puzzle field holds no puzzle");
            let record = record.and_then(|record| match (record, json::position(rest)?) {
                (Ok(record), Some(position)) => Ok(Ok(record.with_position(position))),
                (record, _) => Ok(record),
            });
            return Some(lines.through(
                field,
                record.unwrap_or_else(|cause| Err(lines.fault(field, cause))),
            ));
        }
        if starts_line && let Some(result) = self.table.and_then(|table| table.read(lines)) {
            return Some(lines.through(line, result));
        }
        let linked = if is_marked { link(lines) } else { None };
        let reading = match linked {
            Some(Ok(record)) => Some(lines.through(line, Ok(record))),
            damaged => P::read(lines).or_else(|| Some(lines.through(line, damaged?))),
        };
        if reading.is_none() && starts_line {
            self.table = Table::of_header(line).or(self.table);
        }
        reading
    }
}

impl Table {
    fn of_header(line: &str) -> Option<Self> {
        [',', ';', '\t', '|']
            .into_iter()
            .filter(|&separator| line.contains(separator))
            .find_map(|separator| {
                let column = |name: &&str| {
                    fields(line, separator).position(|field| field.eq_ignore_ascii_case(name))
                };
                let puzzles = COLUMN_NAMES.iter().find_map(column)?;
                Some(Self {
                    separator,
                    columns: fields(line, separator).count(),
                    puzzles,
                })
            })
    }

    /// None if the line is no row of this table.
    fn read<P: Readable>(self, lines: &Lines<'_>) -> Option<Result<Record<P>, ParseError>> {
        let (line, row) = (lines.first(), || fields(lines.first(), self.separator));
        let field = row().nth(self.puzzles)?;
        inner(lines, field, field).or_else(|| {
            // A spreadsheet pads a title above a grid to the grid's width, which makes it look like a header.
            let is_row = row().count() == self.columns
                && row().any(|field| field.len() > 4 && field.contains(char::is_alphanumeric))
                && (Self::of_header(line).is_none()
                    || row().any(|field| field.parse::<u32>().is_ok()))
                && P::read(lines).is_none();
            is_row.then(|| Err(lines.fault(field, "the puzzle column holds no puzzle")))
        })
    }
}

/// The fields of a CSV line, without their quotes.
fn fields(line: &str, separator: char) -> impl Iterator<Item = &str> {
    let mut is_quoted = false;
    let ends_field = move |letter: char| {
        is_quoted ^= letter == '"';
        letter == separator && !is_quoted
    };
    line.split(ends_field)
        .map(|field| field.trim_matches([' ', '"', '\'', '=']))
}

/// The first puzzle among the parts of a link; failing that, the first damaged one.
fn link<P: Readable>(lines: &Lines<'_>) -> Option<Result<Record<P>, ParseError>> {
    let address = lines
        .first()
        .split_once("://")?
        .1
        .split_whitespace()
        .next()?;
    let parts = address.split(['/', '?', '#', '&', '=']).skip(1).take(64);
    parts
        .filter_map(|part| inner(lines, part, &percent_decoded(part)))
        .min_by_key(Result::is_err)
}

fn percent_decoded(part: &str) -> String {
    let mut pieces = part.split('%');
    let mut bytes: Vec<u8> = pieces.next().unwrap_or_default().into();
    for piece in pieces {
        match piece
            .split_at_checked(2)
            .map(|(code, rest)| (u8::from_str_radix(code, 16), rest))
        {
            Some((Ok(byte @ b' '..), rest)) => bytes.extend([byte].iter().chain(rest.as_bytes())),
            _ => bytes.extend(b"%".iter().chain(piece.as_bytes())),
        }
    }
    String::from_utf8_lossy(&bytes).into()
}

/// Reads `text`, which stands at `slice`, as a line of its own.
fn inner<P: Readable>(
    lines: &Lines<'_>,
    slice: &str,
    text: &str,
) -> Option<Result<Record<P>, ParseError>> {
    P::read(&Lines::new(text, text.len(), lines.place(slice))).map(|reading| reading.result)
}
