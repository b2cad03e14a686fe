//! The rows of a researcher's CSV file.

use std::io::{self, BufRead, BufReader, Cursor, Read};

use csv::{ByteRecord, ReaderBuilder, Terminator, Trim};
use encoding_rs_io::DecodeReaderBytesBuilder;

const LONGEST_HEADER: u64 = 1 << 20;
const MOST_TITLE_LINES: u64 = 20;
const DELIMITERS: [u8; 3] = *b"\t;,";

#[derive(Debug, thiserror::Error)]
pub(super) enum SheetError {
    #[error(transparent)]
    Unreadable(#[from] io::Error),
    #[error("there is no column {wanted:?}; give {flag} one of {names}")]
    NoColumn {
        wanted: String,
        flag: &'static str,
        names: String,
    },
}

pub(super) struct Row {
    pub(super) line: u64,
    pub(super) puzzle: String,
    pub(super) outcome: String,
}

pub(super) struct Sheet {
    reader: csv::Reader<Box<dyn Read + Send>>,
    columns: [usize; 2],
    delimiter: u8,
    /// Lines before the header.
    skipped: u64,
}

impl Sheet {
    pub(super) fn new(
        file: impl Read + Send + 'static,
        puzzles: &str,
        outcomes: &str,
    ) -> Result<Self, SheetError> {
        let mut sheet = Self::start(file)?;
        let header = sheet.reader.byte_headers().map_err(io::Error::from)?;
        let names: Vec<_> = header.iter().map(String::from_utf8_lossy).collect();
        let find = |wanted: &str, flag: &'static str| {
            let exact = names.iter().position(|name| name == wanted);
            exact
                .or_else(|| {
                    names
                        .iter()
                        .position(|name| name.eq_ignore_ascii_case(wanted))
                })
                .ok_or_else(|| {
                    let names: String = names.join(", ").chars().take(300).collect();
                    SheetError::NoColumn {
                        wanted: wanted.into(),
                        flag,
                        names,
                    }
                })
        };
        sheet.columns = [find(puzzles, "--puzzles")?, find(outcomes, "--against")?];
        Ok(sheet)
    }

    /// Decodes the file, and takes the commonest delimiter of its header.
    fn start(file: impl Read + Send + 'static) -> io::Result<Self> {
        let mut text = BufReader::new(DecodeReaderBytesBuilder::new().strip_bom(true).build(file));
        let (mut header, mut skipped) = (Vec::new(), 0);
        while text
            .by_ref()
            .take(LONGEST_HEADER)
            .read_until(b'\n', &mut header)?
            > 0
            && (header.trim_ascii().is_empty() || skipped < MOST_TITLE_LINES && is_title(&header))
        {
            header.clear();
            skipped += 1;
        }
        if header.len() as u64 == LONGEST_HEADER && !header.contains(&b'\r') {
            return Err(io::Error::other(
                "the first line is too long to be a header",
            ));
        }
        let uses = |delimiter: &u8| header.split(|byte| byte == delimiter).count();
        let delimiter = DELIMITERS.into_iter().max_by_key(uses).unwrap_or(b',');
        // Left to itself, the reader counts a line that ends in CRLF too late.
        let ends_in_return = header.trim_ascii_end().contains(&b'\r');
        let terminator = Terminator::Any(if ends_in_return { b'\r' } else { b'\n' });
        let text: Box<dyn Read + Send> = Box::new(Cursor::new(header).chain(text));
        let reader = ReaderBuilder::new()
            .delimiter(delimiter)
            .terminator(terminator)
            .trim(Trim::All)
            .flexible(true)
            .from_reader(text);
        Ok(Self {
            reader,
            columns: [0; 2],
            delimiter,
            skipped,
        })
    }
}

/// Whether `line` is whole, and has too few names to be the header.
fn is_title(line: &[u8]) -> bool {
    let fields = line.split(|byte| DELIMITERS.contains(byte));
    line.ends_with(b"\n")
        && fields
            .filter(|field| !field.trim_ascii().is_empty())
            .count()
            < 2
}

impl Iterator for Sheet {
    type Item = Result<Row, String>;

    fn next(&mut self) -> Option<Self::Item> {
        let mut record = ByteRecord::new();
        while record.iter().all(<[u8]>::is_empty) {
            match self.reader.read_byte_record(&mut record) {
                Ok(true) => {}
                Ok(false) => return None,
                Err(fault) => return Some(Err(fault.to_string())),
            }
        }
        let after = self.reader.position();
        let line = self.skipped
            + record
                .position()
                .map_or(0, csv::Position::line)
                .max(after.line() - 1)
                .max(after.record());
        let [puzzle, mut outcome] = self.columns.map(|column| {
            String::from_utf8_lossy(record.get(column).unwrap_or_default()).into_owned()
        });
        // Where fields are split by semicolons, the decimal mark is a comma.
        if self.delimiter == b';' && outcome.replace(',', ".").parse::<f64>().is_ok() {
            outcome = outcome.replace(',', ".");
        }
        let is_missing = ["", "na", "n/a", "nan"]
            .iter()
            .any(|mark| outcome.eq_ignore_ascii_case(mark));
        Some(if is_missing {
            Err(format!("line {line}: the value to predict is missing"))
        } else {
            Ok(Row {
                line,
                puzzle,
                outcome,
            })
        })
    }
}
