//! CSV with a header.
//!
//! A title such as "Sudoku, easy" looks like a header too. So a line below one is taken for a row only if it fits, and
//! is otherwise left to the kinds.

use alloc::borrow::Cow;
use alloc::format;
use alloc::string::String;
use alloc::vec;
use alloc::vec::Vec;
use core::ops::Range;

use csv_core::{ReadFieldResult, ReaderBuilder};

use super::columns::Column;
use super::field::{Content, Field};
use super::{Batch, select};
use crate::backports::prefix;
use crate::read::entry::Entry;
use crate::read::lines::Shortage;
use crate::read::role::{Role, words_of};
use crate::read::rule::has_cells_and_rules;
use crate::read::{Lines, Readable, plain};

const DELIMITERS: [u8; 4] = *b",;\t|";

const LONGEST_HEADER: usize = 1 << 16;

/// How far a row may run on past its first line, within quotes.
const LONGEST_RUN_ON: usize = 1 << 16;

const MOST_WORDS_IN_A_NAME: usize = 2;

#[derive(Debug)]
pub(in crate::read) struct Table {
    delimiter: u8,
    /// Building a parser takes far longer than a row does, so this one is kept.
    parser: csv_core::Reader,
    columns: Vec<Column>,
    /// How many values a row has.
    width: usize,
}

impl Clone for Table {
    /// A cloned `csv_core::Reader` lacks part of its automaton, so the copy gets a new one.
    fn clone(&self) -> Self {
        Self {
            parser: parser_for(self.delimiter),
            columns: self.columns.clone(),
            ..*self
        }
    }
}

fn parser_for(delimiter: u8) -> csv_core::Reader {
    ReaderBuilder::new().delimiter(delimiter).build()
}

impl Table {
    /// The table whose header is the first line, if that names a column of puzzles or one for each cell.
    pub(in crate::read) fn of_header(lines: &Lines<'_>) -> Option<Self> {
        let line = lines.first();
        if !lines.starts_line() || line.len() > LONGEST_HEADER {
            return None;
        }
        let count = |delimiter: &u8| line.bytes().filter(|byte| byte == delimiter).count();
        let delimiter = DELIMITERS
            .into_iter()
            .rev()
            .max_by_key(count)
            .filter(|it| count(it) > 0)?;
        if !line.contains(char::is_alphanumeric) {
            return None;
        }

        let mut parser = parser_for(delimiter);
        let header = Row::parse(&mut parser, &lines.text()[..=line.len()])?;
        let names: Vec<&str> = (0..header.values.len())
            .map(|place| header.value(place))
            .collect();
        let columns = Column::all(&names);
        let holds_puzzles = |column: &Column| {
            let is_telling =
                column.role.names_puzzle() || matches!(column.role, Role::Mask | Role::Editable);
            column.is_grid() || (is_telling && words_of(&column.name).len() <= MOST_WORDS_IN_A_NAME)
        };
        columns.iter().any(holds_puzzles).then_some(Self {
            delimiter,
            parser,
            columns,
            width: names.len(),
        })
    }

    pub(in crate::read) fn has_cell_columns(&self) -> bool {
        self.columns.iter().any(Column::is_grid)
    }

    /// None if the first line is no row of this table.
    pub(in crate::read) fn read_row<P: Readable>(
        &mut self,
        lines: &Lines<'_>,
        depth: usize,
    ) -> Option<Batch> {
        let line = lines.first();
        let may_be_row = line.as_bytes().contains(&self.delimiter) || line.starts_with('"');
        if !lines.starts_line() || !may_be_row {
            return None;
        }
        let text = lines.text();
        let end = prefix(text, line.len() + LONGEST_RUN_ON).len();
        let Some(row) = Row::parse(&mut self.parser, &text[..end]) else {
            if end == text.len() {
                lines.fall_short(Shortage::Certain);
            }
            return None;
        };
        // A stray quote must not swallow the rows below it.
        if text[..row.length]
            .lines()
            .skip(1)
            .any(|later| plain::is_puzzle::<P>(lines, later))
        {
            return None;
        }
        let fits = row.values.len() == self.width;
        if !fits
            && (row.length > line.len() || self.has_cell_columns() || !self.is_just_ragged(&row))
        {
            return None;
        }

        // The commas of a variant that is not in quotes are its own.
        if row.values.len() > self.width && has_cells_and_rules(line) {
            return None;
        }

        if fits && self.has_cell_columns() && !row.unquoted.contains(char::is_alphanumeric) {
            // A row with nothing in it only parts the others.
            return Some(Batch {
                entries: Vec::new(),
                length: row.length,
            });
        }

        let record = self.to_record(&row);
        let mut batch = Batch {
            entries: select::puzzles_in::<P>(&record, depth),
            length: row.length,
        };
        if batch.has_puzzle() {
            return Some(batch);
        }
        let has_fault = !batch.entries.is_empty();
        let is_row = self.has_cell_columns() || is_row_of_data(lines, &row);
        if !is_row || !(fits || has_fault) {
            return None;
        }
        if !has_fault {
            let column = record
                .children()
                .iter()
                .find(|field| field.role.names_puzzle())?;
            let cause = format!("the {} column holds no puzzle", column.name);
            batch.entries.push(Entry::fault(column.offset, cause));
        }
        // The line may be a puzzle that follows the table, with as many commas by chance.
        let is_puzzle = !self.has_cell_columns()
            && P::read(lines).is_some_and(|reading| reading.result.is_ok());
        (!is_puzzle).then_some(batch)
    }

    /// Whether the row has only left out values at its end, or added a few.
    fn is_just_ragged(&self, row: &Row) -> bool {
        const MOST_EXTRA_VALUES: usize = 8;
        row.values.len() <= self.width + MOST_EXTRA_VALUES
    }

    fn to_record<'a>(&'a self, row: &'a Row) -> Field<'a> {
        let value = |place: usize| {
            let offset = row.values.get(place).map_or(0, |value| value.offset);
            Field::unnamed(offset, Content::Text(Cow::Borrowed(row.value(place))))
        };
        let to_field = |column: &'a Column| {
            let mut field = value(column.places[0]);
            if column.is_grid() {
                field.content = Content::List(column.places.iter().copied().map(value).collect());
            }
            Field {
                name: Cow::Borrowed(&column.name),
                role: column.role,
                ..field
            }
        };
        Field::unnamed(
            0,
            Content::Record(self.columns.iter().map(to_field).collect()),
        )
    }
}

/// Whether `row` is neither a second header nor a row of a grid.
///
/// A spreadsheet pads a title above a grid to the grid's width, which makes the title look like its header.
fn is_row_of_data(lines: &Lines<'_>, row: &Row) -> bool {
    const LONGEST_CELL: usize = 4;
    let mut values = (0..row.values.len()).map(|place| row.value(place));
    let has_number = values.clone().any(|value| value.parse::<u32>().is_ok());
    let has_long_value =
        values.any(|value| value.len() > LONGEST_CELL && value.contains(char::is_alphanumeric));
    has_long_value && (has_number || Table::of_header(lines).is_none())
}

struct Row {
    /// The values end to end, without their quotes.
    unquoted: String,
    values: Vec<Value>,
    /// How much text the row takes up, without its last line feed.
    length: usize,
}

struct Value {
    /// Where it starts in the text.
    offset: usize,
    /// Where it is among the unquoted values.
    range: Range<usize>,
}

impl Row {
    /// The row that `text` starts with. None if a quote in it is never closed.
    fn parse(parser: &mut csv_core::Reader, text: &str) -> Option<Self> {
        const FIRST_CAPACITY: usize = 512;
        parser.reset();
        let mut unquoted = vec![0; FIRST_CAPACITY];
        let mut values = Vec::new();
        let (mut read, mut written) = (0, 0);
        let (mut offset, mut start) = (0, 0);
        loop {
            let input = text
                .as_bytes()
                .get(read..)
                .filter(|input| !input.is_empty())?;
            let (result, bytes_read, bytes_written) =
                parser.read_field(input, &mut unquoted[written..]);
            read += bytes_read;
            written += bytes_written;
            match result {
                ReadFieldResult::OutputFull => unquoted.resize(2 * unquoted.len(), 0),
                ReadFieldResult::InputEmpty | ReadFieldResult::End => return None,
                ReadFieldResult::Field { record_end } => {
                    values.push(Value {
                        offset: offset + usize::from(text[offset..].starts_with('"')),
                        range: start..written,
                    });
                    (offset, start) = (read, written);
                    if record_end {
                        break;
                    }
                }
            }
        }
        unquoted.truncate(written);
        Some(Self {
            unquoted: String::from_utf8(unquoted).ok()?,
            values,
            length: read - 1,
        })
    }

    /// The value at `place`, without what spreadsheets put round a long number to keep it as text.
    fn value(&self, place: usize) -> &str {
        let text = self
            .values
            .get(place)
            .map_or("", |value| &self.unquoted[value.range.clone()]);
        if text.contains('\n') {
            text
        } else {
            text.trim_matches([' ', '"', '\'', '='])
        }
    }
}

#[cfg(test)]
mod tests {
    use crate::read::testing::assert_items;

    #[test]
    fn columns_mean_what_fields_do() {
        assert_items(&[
            ("puzzle,id\n#VALUE!,1\n# $O,2\n$P,3", "!line 2 | $P"),
            (
                "id,puzzle,comment\n1,$P,\"oops\n2,$O,fine\n3,$P,\"ok\"",
                "$P | $O | $P",
            ),
            ("id,puzzle,solution\n1,$P,$A\n2,=\"$O\",", "$P | $O"),
            ("solution;quiz;\n$A;'$P", "$P"),
            ("initial\tcurrent\n$P\t$U", "$P+$U"),
            (
                "puzzle,entries,marks\n$P,$U,\"{\"\"r1c2\"\": [3]}\"\n$P,,",
                "$P+$U*1 | $P",
            ),
            (
                "name,puzzle\n\"a, \"\"b\"\"\nc\",\"..21\n2..4\n1..3\n34..\"\nd,$O",
                "$P | $O",
            ),
            ("puzzle,cages\n$P,[]\n$P,\"[[7, 0, 1]]\"", "$P | !cages"),
            ("puzzle,solution\n..212..41..334.,$A,", "!15 cells"),
            ("id,puzzle\n1,missing\n2,$P", "!line 2, column 3 | $P"),
        ]);
    }

    #[test]
    fn each_cell_may_have_a_column() {
        assert_items(&[(
            "id,c0,c1,c2,c3,c4,c5,c6,c7,c8,c9,c10,c11,c12,c13,c14,c15\n7,,,2,1,2,,,4,1,,,3,3,4,,\n,,,,,,,,,,,,,,,,",
            "$P",
        )]);
    }

    #[test]
    fn a_title_with_commas_is_no_header() {
        assert_items(&[
            ("Sudoku,,,\n0,0,2,1\n2,0,0,4\n1,0,0,3\n3,4,0,0", "$P"),
            ("Sudoku, easy\n\"Quoted\n$P", "$P"),
        ]);
    }
}
