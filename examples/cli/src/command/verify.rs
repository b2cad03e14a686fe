//! `latin verify`.

use std::collections::BTreeMap;
use std::io::{self, Write};
use std::path::PathBuf;

use clap::{Args, ValueEnum};
use latin_puzzles::latin_core::Proof;
use latin_puzzles::report::Verified;
use latin_puzzles::{Alphabet, MoveVerdict, OwnScale, Proposal};
use serde::{Deserialize, Serialize};
use serde_json::value::RawValue;
use serde_json::{Map, Value};

use crate::failure::Failure;
use crate::flags::{BudgetFlag, read_scale};
use crate::json_lines::{self, Line};
use crate::output::{Subject, write_csv_row, write_json_line};
use crate::terminal::tell;
use crate::{parallel, progress};

const CSV_COLUMNS: [&str; 8] = [
    "kind", "size", "puzzle", "line", "verdict", "level", "new", "proof",
];

/// The fields that the command writes itself. A record's others are passed on as they came.
const OWN_FIELDS: [&str; 10] = [
    "kind", "size", "puzzle", "symbols", "verdict", "level", "new", "proof", "error", "line",
];

/// Fields as their text, so that not even a long number changes on its way through.
type OtherFields = BTreeMap<String, Box<RawValue>>;

#[derive(Args, Debug)]
pub(crate) struct VerifyCommand {
    /// Files of JSON records, records, or - for standard input [default: -]
    #[arg(value_name = "INPUT")]
    inputs: Vec<PathBuf>,

    /// Take the levels and techniques from this TOML file
    #[arg(long, value_name = "FILE", value_parser = read_scale)]
    scale: Option<OwnScale>,

    /// How to write the verdicts
    #[arg(long, value_enum, default_value_t)]
    format: VerdictFormat,

    #[command(flatten)]
    budget: BudgetFlag,
}

#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, ValueEnum)]
enum VerdictFormat {
    /// For people
    #[default]
    Text,
    /// The puzzle, the verdict and any level
    Line,
    /// A table with a header
    Csv,
    /// Each record again, with its verdict
    Json,
}

#[derive(Serialize)]
struct Judged {
    #[serde(skip)]
    proposal: Proposal,
    #[serde(flatten)]
    verified: Verified,
    #[serde(flatten)]
    other_fields: OtherFields,
}

#[derive(Serialize)]
struct Refused {
    error: String,
    line: usize,
    #[serde(flatten)]
    other_fields: OtherFields,
}

impl VerifyCommand {
    pub(super) fn run(self) -> Result<(), Failure> {
        let format = self.format;
        let mut out = io::stdout().lock();
        if format == VerdictFormat::Csv {
            write_csv_row(CSV_COLUMNS, &mut out)?;
        }

        // Lines are taken one by one, so that a program that sends a move and waits for the verdict is answered.
        let mut lines = json_lines::read(self.inputs.clone());
        let take_one = move |_| Vec::from_iter(lines.next());
        let judge_each = move |lines: Vec<Line>| -> Vec<_> {
            lines
                .into_iter()
                .map(|line| (self.judge(&line), line))
                .collect()
        };

        let bar = progress::bar_beside_output(None);
        let mut outcome = Ok(());
        for (result, line) in parallel::map_chunks(take_one, judge_each).flatten() {
            bar.inc(1);
            match result {
                Ok(judged) => judged.write(format, line.number, &mut out)?,
                Err(cause) => {
                    bar.suspend(|| tell(format_args!("error: {}", line.locate(&cause))));
                    if format == VerdictFormat::Json {
                        let refused = Refused {
                            error: cause,
                            line: line.number,
                            other_fields: other_fields(&line),
                        };
                        write_json_line(&refused, &mut out)?;
                    }
                    outcome = Err(Failure::Reported);
                }
            }
        }
        out.flush()?;
        outcome
    }

    fn judge(&self, line: &Line) -> Result<Judged, String> {
        let bytes = line.bytes.as_ref().map_err(ToString::to_string)?;
        let record: Map<String, Value> =
            serde_json::from_slice(bytes).map_err(|error| not_a_record(&error))?;
        let proposal = Proposal::deserialize(&record).map_err(|error| error.to_string())?;

        let puzzle = proposal.puzzle();
        let scale = match &self.scale {
            Some(own) => own.scale_for(puzzle),
            None => puzzle.scale(),
        };
        let verified = Verified::of(&proposal, scale, &self.budget.for_solving())
            .map_err(|error| error.to_string())?;

        Ok(Judged {
            proposal,
            verified,
            other_fields: other_fields(line),
        })
    }
}

/// The user's own fields of a line. There are none if it is no record.
fn other_fields(line: &Line) -> OtherFields {
    let Ok(bytes) = &line.bytes else {
        return OtherFields::new();
    };
    let mut fields: OtherFields = serde_json::from_slice(bytes).unwrap_or_default();
    fields.retain(|name, _| !OWN_FIELDS.contains(&name.as_str()));
    fields
}

/// The parser counts lines within the one that it was given, so its own line number would mislead.
fn not_a_record(error: &serde_json::Error) -> String {
    let cause = error
        .to_string()
        .replace(" at line 1 column ", " at column ");
    format!("each line must be one JSON object: {cause}")
}

impl Judged {
    fn write(&self, format: VerdictFormat, line: usize, out: &mut impl Write) -> io::Result<()> {
        let puzzle = self.proposal.puzzle();
        let verdict = self.verified.verdict.name();
        let level = self.verified.level_name();
        match format {
            VerdictFormat::Text => writeln!(out, "Line {line}: {}", self.in_words()),
            VerdictFormat::Line => match level {
                Some(level) => writeln!(out, "{puzzle} {verdict} {level}"),
                None => writeln!(out, "{puzzle} {verdict}"),
            },
            VerdictFormat::Csv => {
                let fields: [&str; CSV_COLUMNS.len()] = [
                    puzzle.kind().name(),
                    &puzzle.size().to_string(),
                    &puzzle.to_string(),
                    &line.to_string(),
                    verdict,
                    level.unwrap_or_default(),
                    &self.verified.new.to_string(),
                    self.verified.proof_name().unwrap_or_default(),
                ];
                write_csv_row(fields, out)
            }
            VerdictFormat::Json => {
                let alphabet = Alphabet::Standard;
                let mut text = Vec::new();
                Subject { puzzle, alphabet }.write_json(self, &mut text)?;
                out.write_all(&text)
            }
        }
    }

    fn in_words(&self) -> String {
        let mut words = match self.verified.verdict {
            MoveVerdict::Wrong => "wrong. The move contradicts the answer.".into(),
            MoveVerdict::Deduced(level) => format!("deduced, at the level {level}."),
            _ => "guessed. The move is true, but the levels' techniques don't reach it from here."
                .into(),
        };
        if !self.verified.new {
            words += " The position shows it already.";
        }
        words += match self.verified.proof {
            Some(Proof::Proved) => " Its premises prove it.",
            Some(Proof::AssumesUnique) => {
                " It rests on the answer being unique, so its premises were not checked."
            }
            Some(_) => " Its premises don't prove it.",
            None => "",
        };
        words
    }
}
