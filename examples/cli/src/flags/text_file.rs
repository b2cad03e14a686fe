//! Reading a small file of settings that a flag or a command names.

use std::fs::File;
use std::io::{self, ErrorKind, Read};
use std::path::Path;

use encoding_rs_io::DecodeReaderBytesBuilder;

/// Far more than a scale or a catalogue takes, so that a wrong file is refused at once.
const LARGEST_FILE: u64 = 1 << 20;

/// The text of a file in UTF-8 or UTF-16. `what` says what it is meant to be, as in "a scale".
pub(crate) fn read_text(path: impl AsRef<Path>, what: &str) -> io::Result<String> {
    let decoded = DecodeReaderBytesBuilder::new()
        .strip_bom(true)
        .build(File::open(path)?);
    let text = io::read_to_string(decoded.take(LARGEST_FILE)).map_err(|error| {
        if error.kind() == ErrorKind::InvalidData {
            io::Error::other("the file is not in UTF-8 or UTF-16; save it as UTF-8")
        } else {
            error
        }
    })?;
    if text.len() as u64 == LARGEST_FILE {
        return Err(io::Error::other(format!(
            "the file is too large to be {what}"
        )));
    }
    Ok(text)
}

/// The parser's own message draws the faulty line over several lines, so this gives the line's number instead.
pub(crate) fn on_one_line(error: &toml::de::Error, text: &str) -> String {
    let offset = error.span().map_or(0, |span| span.start);
    let cause = error.message().replace(char::is_control, " ");
    format!("line {}: {cause}", line_at(offset, text))
}

/// The number of the line that holds the byte at `offset`.
pub(crate) fn line_at(offset: usize, text: &str) -> usize {
    let before = text.bytes().take(offset);
    before.filter(|&byte| byte == b'\n').count() + 1
}
