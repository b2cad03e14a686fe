//! `latin techniques`.

use std::io::{self, Write};

use clap::Args;
use latin_core::{Level, Technique};
use latin_futoshiki::Futoshiki;
use latin_sudoku::Sudoku;
use serde::Serialize;

use crate::failure::Failure;
use crate::report::{Format, write_json, write_row};
use crate::shared::Kind;

#[derive(Args, Debug)]
pub(crate) struct Techniques {
    /// List only those of sudoku, futoshiki or kids
    #[arg(long)]
    kind: Option<Kind>,

    /// How to write the list
    #[arg(long, value_enum, default_value_t)]
    format: Format,
}

#[derive(Serialize)]
struct Entry {
    kind: Kind,
    id: String,
    level: String,
    description: String,
}

impl Techniques {
    pub(super) fn run(self) -> Result<(), Failure> {
        if self.format == Format::Svg {
            return Err(Failure::usage(
                "a list can't be drawn; choose text, csv or json",
            ));
        }
        let kinds = Kind::ALL
            .into_iter()
            .filter(|&kind| self.kind.is_none_or(|only| only == kind));
        let mut out = io::stdout().lock();
        if self.format == Format::Csv {
            write_row(["kind", "id", "level", "description"], &mut out)?;
        }
        for entry in kinds.flat_map(entries) {
            let Entry {
                kind,
                id,
                level,
                description,
            } = &entry;
            match self.format {
                Format::Json => write_json(&entry, &mut out)?,
                Format::Csv => write_row([kind.name(), id, level, description], &mut out)?,
                _ => writeln!(out, "{kind:9}  {id:17}  {level:10}  {description}")?,
            }
        }
        Ok(out.flush()?)
    }
}

fn entries(kind: Kind) -> Vec<Entry> {
    let entry = |technique: &Technique, level: &str| Entry {
        kind,
        id: technique.id().into(),
        level: if technique.assumes_unique() {
            "on-request"
        } else {
            level
        }
        .into(),
        description: technique.summary().into(),
    };
    let graded = |(technique, level): (&Technique, Level)| entry(technique, level.name());
    match kind {
        Kind::Sudoku => Sudoku::scale().techniques().map(graded).collect(),
        Kind::Futoshiki => Futoshiki::scale().techniques().map(graded).collect(),
        Kind::Kids => Technique::singles()
            .map(|technique| entry(&technique, "1-5"))
            .collect(),
    }
}
