//! `latin techniques`.

use std::io::{self, Write};

use clap::Args;
use latin_puzzles::{Kind, TechniqueInfo, Variant};

use crate::failure::Failure;
use crate::flags::LanguageFlag;
use crate::output::{Format, write_csv_row, write_json_line};

#[derive(Args, Debug)]
pub(crate) struct TechniquesCommand {
    /// List only those of sudoku, futoshiki or kids
    #[arg(long)]
    kind: Option<Kind>,

    /// How to write the list
    #[arg(long, value_enum, default_value_t)]
    format: Format,

    #[command(flatten)]
    language: LanguageFlag,
}

impl TechniquesCommand {
    pub(super) fn run(self) -> Result<(), Failure> {
        if self.format == Format::Svg {
            return Err(Failure::usage(
                "a list can't be drawn; choose text, csv or json",
            ));
        }
        let mut out = io::stdout().lock();
        if self.format == Format::Csv {
            write_csv_row(["kind", "id", "level", "description"], &mut out)?;
        }
        let kinds = Kind::all().filter(|&kind| self.kind.is_none_or(|only| only == kind));
        for mut technique in kinds.flat_map(Kind::techniques) {
            technique.description = self.language.sentence(technique.description);
            let description = technique.description.to_string();
            let TechniqueInfo {
                kind, id, level, ..
            } = &technique;
            match self.format {
                Format::Json => write_json_line(&technique, &mut out)?,
                Format::Csv => write_csv_row([kind.name(), id, level, &description], &mut out)?,
                _ => {
                    let owner = technique.variant.map_or(kind.name(), Variant::name);
                    writeln!(out, "{owner:9}  {id:22}  {level:10}  {description}")?;
                }
            }
        }
        Ok(out.flush()?)
    }
}
