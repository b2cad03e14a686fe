//! The values of `--format`.

use std::io::{self, Write};

use clap::ValueEnum;

use super::fields::write_csv_row;
use super::report::Report;
use super::subject::Subject;

#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, ValueEnum)]
pub(crate) enum Format {
    /// For people
    #[default]
    Text,
    /// One line a puzzle
    Line,
    /// Drawn grids
    Grid,
    /// A table with a header
    Csv,
    /// One object a line
    Json,
    /// One picture a line
    Svg,
}

impl Format {
    /// Writes what comes before the first report. `columns` are the CSV columns that follow kind, size and puzzle.
    pub(crate) fn write_header(self, columns: &[&str], out: &mut impl Write) -> io::Result<()> {
        if self == Self::Csv {
            write_csv_row(["kind", "size", "puzzle"].iter().chain(columns), out)?;
        }
        Ok(())
    }

    pub(crate) fn write(
        self,
        subject: Subject<'_>,
        report: &impl Report,
        out: &mut Vec<u8>,
    ) -> io::Result<()> {
        match self {
            Self::Text => {
                report.write_text(subject, out)?;
                writeln!(out)?;
            }
            Self::Grid => {
                report.write_grid(subject, out)?;
                writeln!(out)?;
            }
            Self::Line => report.write_line(subject, out)?,
            Self::Json => subject.write_json(report, out)?,
            Self::Csv => {
                let puzzle = subject.puzzle;
                let first_fields = [
                    puzzle.kind().to_string(),
                    puzzle.size().to_string(),
                    puzzle.to_string(),
                ];
                for row in report.csv_rows() {
                    write_csv_row(first_fields.iter().chain(&row), out)?;
                }
            }
            Self::Svg => {
                for figure in report.figures(subject) {
                    writeln!(out, "{}", figure.to_svg().replace('\n', ""))?;
                }
            }
        }
        Ok(())
    }
}
