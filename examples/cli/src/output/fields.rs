//! Lines of JSON and rows of CSV.

use std::fmt::Display;
use std::io::{self, Write};

use serde::Serialize;

/// A CSV writer is made for each row, and its default buffer of 8 KiB would be wasted on one.
const ROW_BUFFER: usize = 256;

pub(crate) fn write_json_line(record: &impl Serialize, out: &mut impl Write) -> io::Result<()> {
    serde_json::to_writer(&mut *out, record)?;
    writeln!(out)
}

/// Writes a CSV row in which no field is a spreadsheet formula.
pub(crate) fn write_csv_row(
    fields: impl IntoIterator<Item: AsRef<[u8]>>,
    out: &mut impl Write,
) -> io::Result<()> {
    // The row goes through memory, since a CSV writer flushes its output when it is dropped.
    let mut writer = csv::WriterBuilder::new()
        .buffer_capacity(ROW_BUFFER)
        .from_writer(Vec::new());
    writer.write_record(
        fields
            .into_iter()
            .map(|field| escape_formula(field.as_ref())),
    )?;
    let row = writer
        .into_inner()
        .map_err(csv::IntoInnerError::into_error)?;
    out.write_all(&row)
}

/// A spreadsheet takes a field for text if it starts with an apostrophe.
fn escape_formula(field: &[u8]) -> Vec<u8> {
    let starts_like_formula = field
        .first()
        .is_some_and(|first| b"=+-@\t\r".contains(first));
    let is_number = || str::from_utf8(field).is_ok_and(|text| text.parse::<f64>().is_ok());
    if starts_like_formula && !is_number() {
        [b"'", field].concat()
    } else {
        field.into()
    }
}

/// The items as one field. Each is written with `{:#}`, which gives a cell as `r4c7`.
pub(crate) fn space_separated(items: impl IntoIterator<Item: Display>) -> String {
    let texts: Vec<String> = items.into_iter().map(|item| format!("{item:#}")).collect();
    texts.join(" ")
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn a_formula_is_written_as_text_and_a_negative_number_as_a_number() {
        let mut out = Vec::new();
        write_csv_row(["=1+1", "-0.5", "@a,b"], &mut out).unwrap();
        assert_eq!(String::from_utf8(out).unwrap(), "'=1+1,-0.5,\"'@a,b\"\n");
    }
}
