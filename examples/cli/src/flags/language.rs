//! The flag that chooses the language of steps, hints and pages.

use std::io::ErrorKind;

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

/// Reads the catalogue with this code, or else the one in the file at this path.
pub(crate) fn read_catalogue(code_or_path: &str) -> Result<Catalogue, String> {
    let is_code = Catalogue::codes().any(|code| code.eq_ignore_ascii_case(code_or_path));
    let catalogue = if is_code {
        code_or_path.parse()
    } else {
        Catalogue::new(&read_file(code_or_path)?)
    };
    catalogue.map_err(|error| error.to_string())
}

fn read_file(path: &str) -> Result<String, String> {
    read_text(path, "a catalogue").map_err(|error| {
        if error.kind() != ErrorKind::NotFound {
            return error.to_string();
        }
        let codes: Vec<&str> = Catalogue::codes().collect();
        format!("this is neither a file nor one of {}", codes.join(", "))
    })
}

/// Reads a catalogue, and tells the user if some of the output may stay in English.
fn read_and_check(code_or_path: &str) -> Result<Catalogue, String> {
    let catalogue = read_catalogue(code_or_path)?;
    if !catalogue.faults().is_empty() {
        tell(format_args!(
            "note: some words may stay in English; `latin catalogue --check {code_or_path}` tells why"
        ));
    }
    Ok(catalogue)
}
