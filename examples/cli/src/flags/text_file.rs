//! Reading a small file of settings that a flag names.

use std::fs::File;
use std::io::{self, ErrorKind, Read};

use encoding_rs_io::DecodeReaderBytesBuilder;

/// Far more than a scale or a catalogue takes, so that a wrong file is refused at once.
const LARGEST_FILE: u64 = 1 << 20;

/// The text of a file in UTF-8 or UTF-16. `what` says what it is meant to be, as in "a scale".
pub(super) fn read_text(path: &str, what: &str) -> io::Result<String> {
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
