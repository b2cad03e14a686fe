//! The rows of a researcher's CSV file.
//!
//! The file is taken as a spreadsheet exports it: in UTF-8 or UTF-16, with commas, semicolons or tabs, with any line
//! ending, and perhaps with a title above the header.

use std::io::{self, BufRead, BufReader, Cursor, Read};

use csv::{ByteRecord, ReaderBuilder, Terminator, Trim};
use encoding_rs_io::DecodeReaderBytesBuilder;

const LONGEST_HEADER: u64 = 1 << 20;
const MOST_TITLE_LINES: u64 = 20;
/// How many characters of the columns' names an error quotes.
const LONGEST_LIST_OF_NAMES: usize = 300;
/// Of two that are equally common in the header, the later one is taken.
const DELIMITERS: [u8; 3] = *b"\t;,";
/// What statistics programs write for a value that is missing.
const MISSING_VALUES: [&str; 3] = ["na", "n/a", "nan"];

/// Why a file gives no rows at all.
#[derive(Debug, thiserror::Error)]
pub(super) enum SheetError {
    /// The file can't be read as far as the end of its header.
    #[error(transparent)]
    Unreadable(#[from] io::Error),
    /// The header lacks a column.
    #[error("there is no column {wanted:?}; give {flag} one of {names}")]
    NoColumn {
        /// The name that was asked for.
        wanted: String,
        /// The flag that names this column.
        flag: &'static str,
        /// The names that the header has.
        names: String,
    },
}

/// Why one row is of no use.
#[derive(Debug, thiserror::Error)]
pub(super) enum RowError {
    /// The row can't be read.
    #[error(transparent)]
    Unreadable(#[from] csv::Error),
    /// The row on this line has no outcome.
    #[error("line {0}: the value to predict is missing")]
    NoOutcome(u64),
    /// Its outcome has a character that was lost, so two labels could look alike.
    #[error("line {0}: the value to predict is not in UTF-8; save the file in that encoding")]
    NotText(u64),
}

/// A row that has an outcome.
#[derive(Debug)]
pub(super) struct Row {
    /// The line of the file, from 1.
    pub(super) line: u64,
    /// The text of the puzzle.
    pub(super) puzzle: String,
    /// A time or a label. It is never empty.
    pub(super) outcome: String,
    /// All its fields, as the file has them.
    pub(super) fields: ByteRecord,
}

impl Row {
    /// The text in `column`, which is empty if the value is missing.
    pub(super) fn text(&self, column: usize) -> String {
        text_or_empty(&self.fields, column)
    }
}

/// An iterator over the rows under the header.
pub(super) struct Sheet {
    reader: csv::Reader<Box<dyn Read + Send>>,
    header: ByteRecord,
    puzzle_column: usize,
    outcome_column: usize,
    lines_above_header: u64,
}

impl Sheet {
    /// Reads the header of `file`, and finds the columns with the names `puzzles` and `outcomes`.
    ///
    /// # Errors
    /// The header can't be read, or lacks one of the columns.
    pub(super) fn new(
        file: impl Read + Send + 'static,
        puzzles: &str,
        outcomes: &str,
    ) -> Result<Self, SheetError> {
        let mut text = BufReader::new(DecodeReaderBytesBuilder::new().strip_bom(true).build(file));
        let header = Header::find(&mut text)?;
        let delimiter = header.delimiter();
        let terminator = header.terminator();

        // The header has been taken from the text, so it is put back in front for the CSV reader.
        let text: Box<dyn Read + Send> = Box::new(Cursor::new(header.line).chain(text));
        let mut reader = ReaderBuilder::new()
            .delimiter(delimiter)
            .terminator(terminator)
            .trim(Trim::All)
            .flexible(true)
            .from_reader(text);

        let names = reader.byte_headers().map_err(io::Error::from)?.clone();
        Ok(Self {
            reader,
            puzzle_column: find_column(&names, puzzles, "--puzzles")?,
            outcome_column: find_column(&names, outcomes, "--against")?,
            header: names,
            lines_above_header: header.lines_above,
        })
    }

    /// The names of the columns, as the file has them.
    pub(super) const fn header(&self) -> &ByteRecord {
        &self.header
    }

    /// The place of the column that `flag` asks for.
    pub(super) fn column(&self, name: &str, flag: &'static str) -> Result<usize, SheetError> {
        find_column(&self.header, name, flag)
    }

    /// The next row that is not blank.
    fn read_row(&mut self) -> Result<Option<Row>, RowError> {
        let mut record = ByteRecord::new();
        while record.iter().all(<[u8]>::is_empty) {
            if !self.reader.read_byte_record(&mut record)? {
                return Ok(None);
            }
        }
        let line = self.line_of(&record);
        let puzzle = lossy_text(record.get(self.puzzle_column).unwrap_or_default());
        let outcome = text_or_empty(&record, self.outcome_column);

        if outcome.contains(char::REPLACEMENT_CHARACTER) {
            return Err(RowError::NotText(line));
        }
        if outcome.is_empty() {
            return Err(RowError::NoOutcome(line));
        }
        Ok(Some(Row {
            line,
            puzzle,
            outcome,
            fields: record,
        }))
    }

    /// The line of `record`, which has just been read.
    ///
    /// The CSV reader offers three counts. Each falls short in some file, so the largest is taken.
    fn line_of(&self, record: &ByteRecord) -> u64 {
        // This is where reading began, which is before any empty lines above the record.
        let at_start = record.position().map_or(0, csv::Position::line);
        // This is one too few for a last line with no line feed.
        let before_end = self.reader.position().line() - 1;
        // Both of those count line feeds, which a file with bare carriage returns does not have.
        let records_read = self.reader.position().record();

        self.lines_above_header + at_start.max(before_end).max(records_read)
    }
}

impl Iterator for Sheet {
    type Item = Result<Row, RowError>;

    fn next(&mut self) -> Option<Self::Item> {
        self.read_row().transpose()
    }
}

/// The line that names the columns.
struct Header {
    /// The bytes up to the first line feed. With bare carriage returns, they include rows too.
    line: Vec<u8>,
    lines_above: u64,
}

impl Header {
    /// Reads past blank lines and titles.
    fn find(text: &mut impl BufRead) -> io::Result<Self> {
        let mut line = Vec::new();
        let mut lines_above = 0;
        while text
            .by_ref()
            .take(LONGEST_HEADER)
            .read_until(b'\n', &mut line)?
            > 0
        {
            let is_blank = line.trim_ascii().is_empty();
            let may_be_title = lines_above < MOST_TITLE_LINES;
            if !(is_blank || (may_be_title && is_title(&line))) {
                break;
            }
            line.clear();
            lines_above += 1;
        }

        if line.len() as u64 == LONGEST_HEADER && !line.contains(&b'\r') {
            return Err(io::Error::other(
                "the first line is too long to be a header",
            ));
        }
        Ok(Self { line, lines_above })
    }

    /// The commonest delimiter.
    fn delimiter(&self) -> u8 {
        let field_count = |delimiter: &u8| self.line.split(|byte| byte == delimiter).count();
        DELIMITERS
            .into_iter()
            .max_by_key(field_count)
            .unwrap_or(b',')
    }

    /// The one byte that ends a row.
    ///
    /// By default the CSV reader ends a row at the CR of a CRLF, and then counts that line too late.
    fn terminator(&self) -> Terminator {
        let has_bare_returns = self.line.trim_ascii_end().contains(&b'\r');
        Terminator::Any(if has_bare_returns { b'\r' } else { b'\n' })
    }
}

/// Whether `line` is whole, and has too few names to be the header.
fn is_title(line: &[u8]) -> bool {
    let fields = line.split(|byte| DELIMITERS.contains(byte));
    let names = fields.filter(|field| !field.trim_ascii().is_empty());
    line.ends_with(b"\n") && names.count() < 2
}

/// The place of `wanted` in `header`. Another letter case will do if there is no exact match.
fn find_column(header: &ByteRecord, wanted: &str, flag: &'static str) -> Result<usize, SheetError> {
    let names: Vec<String> = header.iter().map(lossy_text).collect();
    if let Some(column) = names.iter().position(|name| name == wanted) {
        return Ok(column);
    }
    if let Some(column) = names
        .iter()
        .position(|name| name.eq_ignore_ascii_case(wanted))
    {
        return Ok(column);
    }
    Err(SheetError::NoColumn {
        wanted: wanted.into(),
        flag,
        names: names
            .join(", ")
            .chars()
            .take(LONGEST_LIST_OF_NAMES)
            .collect(),
    })
}

fn text_or_empty(record: &ByteRecord, column: usize) -> String {
    let text = lossy_text(record.get(column).unwrap_or_default());
    if MISSING_VALUES
        .iter()
        .any(|mark| text.eq_ignore_ascii_case(mark))
    {
        String::new()
    } else {
        text
    }
}

fn lossy_text(field: &[u8]) -> String {
    String::from_utf8_lossy(field).into_owned()
}

#[cfg(test)]
mod tests {
    use super::*;

    fn lines_of_rows(text: &'static str) -> Vec<u64> {
        let sheet = Sheet::new(text.as_bytes(), "puzzle", "time").unwrap();
        sheet.map(|row| row.unwrap().line).collect()
    }

    #[test]
    fn rows_know_their_lines_whatever_ends_a_line() {
        assert_eq!(lines_of_rows("puzzle,time\na,1\n\nb,2\nc,3"), [2, 4, 5]);
        assert_eq!(
            lines_of_rows("Title\r\npuzzle,time\r\na,1\r\nb,2\r\n"),
            [3, 4]
        );
        assert_eq!(lines_of_rows("puzzle,time\ra,1\rb,2\r"), [2, 3]);
    }
}
