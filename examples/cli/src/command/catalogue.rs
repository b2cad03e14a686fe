//! `latin catalogue`.

use std::io::{self, Write};

use clap::Args;
use latin_puzzles::Catalogue;

use crate::failure::Failure;
use crate::flags::read_catalogue;

#[derive(Args, Debug)]
pub(crate) struct CatalogueCommand {
    /// The catalogue to write: en, de, es or fr [default: en]
    #[arg(long, value_name = "CODE", value_parser = read_catalogue)]
    language: Option<Catalogue>,

    /// List the missing keys, unknown keys and unknown variables of this file instead
    #[arg(long, value_name = "FILE", conflicts_with = "language")]
    check: Option<String>,
}

impl CatalogueCommand {
    pub(super) fn run(self) -> Result<(), Failure> {
        let mut out = io::stdout().lock();
        let Some(path) = self.check else {
            write!(out, "{}", self.language.unwrap_or_else(Catalogue::english))?;
            return Ok(out.flush()?);
        };

        let catalogue =
            read_catalogue(&path).map_err(|cause| Failure::work(format!("{path}: {cause}")))?;
        let faults = catalogue.faults();
        for fault in &faults {
            writeln!(out, "{fault}")?;
        }
        match faults.len() {
            0 => Ok(writeln!(out, "The catalogue has every key, and no other.")?),
            1 => Err(Failure::work(format!("{path} has one fault"))),
            count => Err(Failure::work(format!("{path} has {count} faults"))),
        }
    }
}
