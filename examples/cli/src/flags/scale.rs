//! The scales that `--scale` can name.

use std::fs::File;
use std::io::{self, Read};

use encoding_rs_io::DecodeReaderBytesBuilder;
use latin_puzzles::study::Ranking;
use latin_puzzles::{OwnScale, ScaleFile};

/// Far more than a scale takes, so that a wrong file is refused at once.
const LARGEST_FILE: u64 = 1 << 20;

/// Reads `standard`, `explainer`, or the TOML file at that path.
pub(crate) fn read_ranking(text: &str) -> Result<Ranking, String> {
    match text {
        "standard" => Ok(Ranking::Standard),
        "explainer" => Ok(Ranking::Explainer),
        path => read_scale(path).map(Ranking::Own),
    }
}

/// Reads the TOML file at `path`.
pub(crate) fn read_scale(path: &str) -> Result<OwnScale, String> {
    if path == "explainer" {
        return Err(
            "that scale only rates whole puzzles, in grade and evaluate; name a TOML file".into(),
        );
    }
    let text = read_text(path).map_err(|fault| fault.to_string())?;
    if text.len() as u64 == LARGEST_FILE {
        return Err("the file is too large to be a scale".into());
    }
    let file: ScaleFile = toml::from_str(&text).map_err(|fault| on_one_line(&fault, &text))?;
    OwnScale::try_from(file).map_err(|fault| fault.to_string())
}

fn read_text(path: &str) -> io::Result<String> {
    let decoded = DecodeReaderBytesBuilder::new()
        .strip_bom(true)
        .build(File::open(path)?);
    io::read_to_string(decoded.take(LARGEST_FILE))
}

fn on_one_line(fault: &toml::de::Error, text: &str) -> String {
    let before = text.bytes().take(fault.span().map_or(0, |span| span.start));
    let line = 1 + before.filter(|&byte| byte == b'\n').count();
    format!(
        "line {line}: {}",
        fault.message().replace(char::is_control, " ")
    )
}
