//! The flag that chooses the language of steps, hints and pages.

use std::io::ErrorKind;
use std::path::Path;

use clap::Args;
use latin_puzzles::{Catalogue, Hint, Sentence, Step};

use super::text_file::read_text;
use crate::terminal::tell;

#[derive(Args, Clone, Debug)]
pub(crate) struct LanguageFlag {
    /// en, de, es, fr, or a Fluent file such as `latin catalogue` writes [default: en]
    #[arg(long, value_name = "CODE|FILE", value_parser = read_and_check)]
    language: Option<Catalogue>,
}

impl LanguageFlag {
    pub(crate) fn catalogue(&self) -> Option<&Catalogue> {
        self.language.as_ref()
    }

    pub(crate) fn sentence(&self, sentence: Sentence) -> Sentence {
        match &self.language {
            Some(catalogue) => sentence.in_language(catalogue),
            None => sentence,
        }
    }

    pub(crate) fn hint(&self, hint: Hint) -> Hint {
        match &self.language {
            Some(catalogue) => hint.in_language(catalogue),
            None => hint,
        }
    }

    pub(crate) fn translate(&self, steps: &mut [Step]) {
        if let Some(catalogue) = &self.language {
            for step in steps {
                *step = step.in_language(catalogue);
            }
        }
    }
}

/// Reads the catalogue of this language, or else the one in the file at this path.
pub(crate) fn read_catalogue(code_or_path: &str) -> Result<Catalogue, String> {
    match shipped(code_or_path) {
        Some(catalogue) => Ok(catalogue),
        None => read_file(code_or_path),
    }
}

/// The shipped catalogue that is meant, unless a file is.
fn shipped(code_or_path: &str) -> Option<Catalogue> {
    // A plain code is never a file, so that a call means the same in every folder.
    let is_code = Catalogue::codes().any(|code| code == code_or_path);
    if !is_code && Path::new(code_or_path).is_file() {
        return None;
    }
    code_or_path.parse().ok()
}

fn read_file(path: &str) -> Result<Catalogue, String> {
    match read_text(path, "a catalogue") {
        Ok(text) => Catalogue::new(&text).map_err(|error| error.to_string()),
        Err(error) if error.kind() == ErrorKind::NotFound => {
            let codes: Vec<&str> = Catalogue::codes().collect();
            Err(format!(
                "this is neither a file nor one of {}",
                codes.join(", ")
            ))
        }
        Err(error) => Err(error.to_string()),
    }
}

/// Reads a catalogue, and tells the user if some of the output may stay in English.
pub(crate) fn read_and_check(code_or_path: &str) -> Result<Catalogue, String> {
    // A test shows that the shipped catalogues have no fault.
    if let Some(catalogue) = shipped(code_or_path) {
        return Ok(catalogue);
    }
    let catalogue = read_file(code_or_path)?;
    if !catalogue.faults().is_empty() {
        tell(format_args!(
            "note: some words may stay in English; `latin catalogue --check {code_or_path}` tells why"
        ));
    }
    Ok(catalogue)
}
