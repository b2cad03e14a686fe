//! What stands at the cursor, and whether more text could change that.

use alloc::boxed::Box;
use alloc::format;
use alloc::string::String;

use super::data::{self, Batch, Table, json, link};
use super::lines::Shortage;
use super::rule::Listing;
use super::splitter::{LONGEST_LINE, TOO_LONG};
use super::{Lines, Readable, Reading, plain};

pub(super) enum Finding<P> {
    /// A line with no puzzle.
    Prose,
    /// The line that names the columns of a table.
    Header(Box<Table>),
    /// A puzzle or a fault, as its kind read it.
    Puzzle(Reading<P>),
    /// A JSON value, a row of a table or a link.
    Data(Batch),
    /// The opening bracket of JSON that can't be parsed. What follows is searched like any other text.
    Unparsed(json::Failure),
}

/// What the text before the cursor allows at it.
pub(super) struct Context<'a> {
    pub(super) table: Option<&'a mut Table>,
    pub(super) may_parse_json: bool,
    /// How many fields the text is inside of.
    pub(super) depth: usize,
}

impl<P: Readable> Finding<P> {
    #[inline]
    pub(super) fn at(lines: &Lines<'_>, context: Context<'_>) -> Self {
        let line = lines.first();
        if line == TOO_LONG {
            return Self::Puzzle(lines.through(line, Err(lines.fault(line, too_long()))));
        }
        if !lines.is_first_bare {
            if is_comment(line) {
                return Self::Prose;
            }
            if context.depth < data::DEEPEST_FIELD {
                return Self::in_any_form(lines, context);
            }
        }
        plain::read(lines).map_or(Self::Prose, Self::Puzzle)
    }

    fn in_any_form(lines: &Lines<'_>, context: Context<'_>) -> Self {
        let depth = context.depth;
        if let Some(table) = context.table
            && let Some(row) = table.read_row::<P>(lines, depth)
        {
            return Self::Data(row);
        }
        if context.may_parse_json {
            match json::read::<P>(lines, depth) {
                Some(Ok(value)) => return Self::Data(value),
                Some(Err(failure)) => return Self::Unparsed(failure),
                None => {}
            }
        }
        let damaged_link = match link::read::<P>(lines, depth) {
            Some(link) if link.has_puzzle() => return Self::Data(link),
            damaged => damaged,
        };

        let failed = match plain::read(lines) {
            Some(reading) if reading.result.is_ok() => return Self::Puzzle(reading),
            failed => failed,
        };
        // The names of a column for each cell can look like a damaged puzzle.
        if let Some(table) = Table::of_header(lines)
            && (failed.is_none() || table.has_cell_columns())
        {
            return Self::Header(Box::new(table));
        }
        match failed {
            Some(reading) => Self::Puzzle(reading),
            None => damaged_link.map_or(Self::Prose, Self::Data),
        }
    }

    /// Whether to act on this finding now, though a writer may still send more.
    pub(super) fn is_certain(&self, lines: &Lines<'_>) -> bool {
        match (self, lines.shortage.get()) {
            (_, Shortage::None | Shortage::Unlikely) | (Self::Data(_), Shortage::Possible) => true,
            (Self::Puzzle(reading), Shortage::Possible) => {
                (reading.result.is_ok() || reading.is_whole) && is_closed(lines, reading.length)
            }
            _ => false,
        }
    }

    /// The listing of a rule that follows the puzzle.
    #[inline]
    pub(super) fn listing(&self, lines: &Lines<'_>, is_in_table: bool) -> Option<Listing> {
        match self {
            Self::Puzzle(reading) => Listing::after(lines, reading),
            // What follows a row or a record is mostly another, with rules of its own.
            Self::Data(batch) if !is_in_table && !starts_record(&lines.text()[batch.length..]) => {
                let [entry] = &batch.entries[..] else {
                    return None;
                };
                Listing::after_record::<P>(lines, batch.length, entry.found()?.givens().size())
            }
            _ => None,
        }
    }
}

fn starts_record(text: &str) -> bool {
    text.trim_start().starts_with(['{', '[', ',', ']'])
}

fn too_long() -> String {
    let mebibytes = LONGEST_LINE >> 20;
    format!("the line is over {mebibytes} MiB long; put each puzzle on its own")
}

/// Whether `text` is no more than the digits and dots of one puzzle. Such lines come by the million, so they take a
/// short cut.
#[inline]
pub(super) fn is_bare(text: &str) -> bool {
    const MOST_CELLS: usize = 256;
    // A fold, unlike a search that can stop early, is done many bytes at a time.
    text.len() <= MOST_CELLS
        && text.bytes().fold(true, |is_bare, byte| {
            is_bare & matches!(byte, b'.' | b'0'..=b'9')
        })
}

/// Forums mark a cell with `#`, so that and a digit start a comment only if the line has no bar.
fn is_comment(line: &str) -> bool {
    const SPREADSHEET_ERRORS: [&str; 6] =
        ["#DIV/0!", "#N/A", "#NAME?", "#NUM!", "#REF!", "#VALUE!"];
    let text = line.trim_start();
    if SPREADSHEET_ERRORS
        .iter()
        .any(|error| text.starts_with(error))
    {
        return false;
    }
    match text.strip_prefix('#') {
        Some(rest) => !(rest.starts_with(|it: char| it.is_ascii_digit()) && rest.contains('|')),
        None => text.starts_with("//"),
    }
}

/// Whether the puzzle that ends after `length` bytes has a blank line or a border below it, or a closing bracket.
fn is_closed(lines: &Lines<'_>, length: usize) -> bool {
    let Some(after) = lines.text().get(length..) else {
        return false;
    };
    let is_border = |line: &str| {
        line.contains(['-', '=', '─', '━', '═', ']', '}']) && !line.contains(char::is_alphanumeric)
    };
    let mut later = after.lines();
    let rest_of_line = later.next().unwrap_or_default();
    is_border(rest_of_line) || later.any(|line| line.trim().is_empty() || is_border(line))
}
