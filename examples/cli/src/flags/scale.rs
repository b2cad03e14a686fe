//! The scales that `--scale` can name.

use std::fs::File;
use std::io::{self, Read};
use std::path::Path;

use encoding_rs_io::DecodeReaderBytesBuilder;
use latin_puzzles::{OwnScale, ScaleChoice, ScaleFile};

/// Far more than a scale takes, so that a wrong file is refused at once.
const LARGEST_FILE: u64 = 1 << 20;

/// Reads `standard`, `explainer`, or the TOML file at that path.
pub(crate) fn read_scale_choice(text: &str) -> Result<ScaleChoice, String> {
    match text {
        "standard" => Ok(ScaleChoice::Standard),
        "explainer" => Ok(ScaleChoice::Explainer),
        path => read_scale(path).map(ScaleChoice::Own),
    }
}

/// Reads the TOML file at `path`.
pub(super) fn read_scale(path: &str) -> Result<OwnScale, String> {
    if path == "explainer" {
        return Err(
            "that scale only rates whole puzzles, in grade and evaluate; name a TOML file".into(),
        );
    }
    if path == "standard" && !Path::new(path).exists() {
        return Err("that scale is the default; leave the flag out, or name a TOML file".into());
    }
    let text = read_text(path).map_err(|error| error.to_string())?;
    if text.len() as u64 == LARGEST_FILE {
        return Err("the file is too large to be a scale".into());
    }
    let file: ScaleFile = toml::from_str(&text).map_err(|error| on_one_line(&error, &text))?;
    OwnScale::try_from(file).map_err(|error| error.to_string())
}

/// The start of a file in UTF-8 or UTF-16, up to [`LARGEST_FILE`].
fn read_text(path: &str) -> io::Result<String> {
    let decoded = DecodeReaderBytesBuilder::new()
        .strip_bom(true)
        .build(File::open(path)?);
    io::read_to_string(decoded.take(LARGEST_FILE))
}

/// The parser's own message draws the faulty line over several lines, so this gives the line's number instead.
fn on_one_line(error: &toml::de::Error, text: &str) -> String {
    let offset = error.span().map_or(0, |span| span.start);
    let line = 1 + text
        .bytes()
        .take(offset)
        .filter(|&byte| byte == b'\n')
        .count();
    let cause = error.message().replace(char::is_control, " ");
    format!("line {line}: {cause}")
}
