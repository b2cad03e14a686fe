//! The scales that `--scale` can name.

use std::path::Path;

use latin_puzzles::{OwnScale, ScaleChoice, ScaleFile};

use super::text_file::{on_one_line, read_text};

/// Reads `standard`, `explainer`, or the TOML file at that path.
pub(crate) fn read_scale_choice(text: &str) -> Result<ScaleChoice, String> {
    match text {
        "standard" => Ok(ScaleChoice::Standard),
        "explainer" => Ok(ScaleChoice::Explainer),
        path => read_scale(path).map(ScaleChoice::Own),
    }
}

/// Reads the TOML file at `path`.
pub(crate) fn read_scale(path: &str) -> Result<OwnScale, String> {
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
