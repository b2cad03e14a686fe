//! What a command says of one puzzle, in each format.

use std::fmt::Display;
use std::io::{self, Write};

use clap::ValueEnum;
use latin_puzzles::report::Line;
use latin_puzzles::{Alphabet, AnyPuzzle, Figure, Grid, Kind, Level};
use serde::Serialize;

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

/// The puzzle that a report is about, and the symbols that it came in.
#[derive(Clone, Copy)]
pub(crate) struct Subject<'a> {
    pub(crate) puzzle: &'a AnyPuzzle,
    pub(crate) alphabet: Alphabet,
}

/// A command's result. Its serialised fields are what it adds to a JSON record.
pub(crate) trait Report: Serialize {
    fn line(&self, subject: Subject<'_>, out: &mut Vec<u8>) -> io::Result<()>;

    /// The fields that follow kind, size and puzzle, for each row.
    fn rows(&self) -> Vec<Vec<String>>;

    fn text(&self, subject: Subject<'_>, out: &mut Vec<u8>) -> io::Result<()> {
        self.grid(subject, out)
    }

    fn grid(&self, subject: Subject<'_>, out: &mut Vec<u8>) -> io::Result<()> {
        subject.draw(out)
    }

    fn figures(&self, subject: Subject<'_>) -> Vec<Figure> {
        vec![subject.figure(None)]
    }

    /// What makes the run fail, although there is something to report.
    fn fault(&self) -> Option<String> {
        None
    }
}

impl Subject<'_> {
    pub(crate) fn draw(self, out: &mut Vec<u8>) -> io::Result<()> {
        writeln!(out, "{:#}", self.puzzle.in_alphabet(self.alphabet))
    }

    /// Draws the puzzle with `entries` written in.
    pub(crate) fn draw_with(self, entries: &Grid, out: &mut Vec<u8>) -> io::Result<()> {
        let filled = self.puzzle.with_entries(entries);
        writeln!(out, "{:#}", filled.in_alphabet(self.alphabet))
    }

    pub(crate) fn figure(self, entries: Option<&Grid>) -> Figure {
        self.puzzle.printable_in(self.alphabet).figure(entries)
    }

    /// A child's grid can miss every level by being too easy, which "beyond" would hide.
    pub(crate) fn level(self, name: &str) -> String {
        if self.puzzle.kind() == Kind::Kids && name == Level::Beyond.name() {
            "It fits no level.".into()
        } else {
            format!("Level: {name}.")
        }
    }

    pub(crate) fn write_json(self, fields: &impl Serialize, out: &mut Vec<u8>) -> io::Result<()> {
        write_json(&Line::new(self.puzzle, self.alphabet, fields), out)
    }
}

impl Format {
    pub(crate) fn write_header(self, columns: &[&str], out: &mut impl Write) -> io::Result<()> {
        match self {
            Self::Csv => write_row(["kind", "size", "puzzle"].iter().chain(columns), out),
            _ => Ok(()),
        }
    }

    pub(crate) fn write(
        self,
        subject: Subject<'_>,
        report: &impl Report,
        out: &mut Vec<u8>,
    ) -> io::Result<()> {
        match self {
            Self::Text => report.text(subject, out).and_then(|()| writeln!(out)),
            Self::Grid => report.grid(subject, out).and_then(|()| writeln!(out)),
            Self::Line => report.line(subject, out),
            Self::Json => subject.write_json(report, out),
            Self::Csv => {
                let puzzle = subject.puzzle;
                let start = [
                    puzzle.kind().to_string(),
                    puzzle.size().to_string(),
                    puzzle.to_string(),
                ];
                report
                    .rows()
                    .iter()
                    .try_for_each(|row| write_row(start.iter().chain(row), out))
            }
            Self::Svg => report
                .figures(subject)
                .iter()
                .try_for_each(|figure| writeln!(out, "{}", figure.to_svg().replace('\n', ""))),
        }
    }
}

pub(crate) fn write_json(record: &impl Serialize, out: &mut impl Write) -> io::Result<()> {
    serde_json::to_writer(&mut *out, record)?;
    writeln!(out)
}

/// Writes a CSV row in which no field is a spreadsheet formula.
pub(crate) fn write_row(
    fields: impl IntoIterator<Item: AsRef<str>>,
    out: &mut impl Write,
) -> io::Result<()> {
    let mut writer = csv::WriterBuilder::new()
        .buffer_capacity(256)
        .from_writer(Vec::new());
    writer.write_record(fields.into_iter().map(|field| {
        let field = field.as_ref();
        let is_formula =
            field.starts_with(['=', '+', '-', '@', '\t', '\r']) && field.parse::<f64>().is_err();
        format!("{}{field}", if is_formula { "'" } else { "" })
    }))?;
    out.write_all(
        &writer
            .into_inner()
            .map_err(csv::IntoInnerError::into_error)?,
    )
}

/// The items, with a space between them.
pub(crate) fn spaced(items: impl IntoIterator<Item: Display>) -> String {
    items
        .into_iter()
        .map(|item| format!("{item:#}"))
        .collect::<Vec<_>>()
        .join(" ")
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn a_formula_is_written_as_text_and_a_negative_number_as_a_number() {
        let mut out = Vec::new();
        write_row(["=1+1", "-0.5", "@a,b"], &mut out).unwrap();
        assert_eq!(String::from_utf8(out).unwrap(), "'=1+1,-0.5,\"'@a,b\"\n");
    }
}
