//! The scales that `--scale` can name.

use std::path::Path;

use latin_puzzles::{OwnScale, ScaleChoice, ScaleFile};

use super::text_file::read_text;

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
    let text = read_text(path, "a scale").map_err(|error| error.to_string())?;
    let file: ScaleFile = toml::from_str(&text).map_err(|error| on_one_line(&error, &text))?;
    OwnScale::try_from(file).map_err(|error| error.to_string())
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
