//! Running one task on every puzzle of the input.

use std::error::Error;
use std::io::{self, Write};
use std::path::PathBuf;

use clap::Args;
use latin_puzzles::{AnyPuzzle, Kind, Record};
use serde_json::json;

use crate::failure::{Failure, tell};
use crate::input::{Input, Item, Unreadable};
use crate::report::{Format, Report, Subject, write_json};
use crate::{parallel, progress};

/// Why a task has nothing to report of a puzzle.
pub(crate) type Fault = Box<dyn Error>;

pub(crate) trait Task: Send + Sync + 'static {
    type Report: Report;

    /// The CSV columns that follow kind, size and puzzle.
    fn columns(&self) -> Vec<&'static str>;

    fn run(&self, record: &Record<AnyPuzzle>) -> Result<Self::Report, Fault>;
}

#[derive(Args, Debug)]
pub(crate) struct Batch {
    /// Files, puzzles, or - for standard input [default: -]
    #[arg(value_name = "INPUT")]
    inputs: Vec<PathBuf>,

    /// Read every puzzle as sudoku, futoshiki or kids [default: detect each]
    #[arg(long)]
    kind: Option<Kind>,

    /// How to write the results
    #[arg(long, value_enum, default_value_t)]
    pub(crate) format: Format,
}

/// What a chunk of puzzles leaves for standard output and standard error.
#[derive(Default)]
struct Printed {
    puzzles: u64,
    out: Vec<u8>,
    messages: Vec<String>,
    has_failed: bool,
    /// Whether a flag did not suit a puzzle.
    is_wrong_call: bool,
}

impl Batch {
    pub(crate) fn run(self, task: impl Task) -> Result<(), Failure> {
        let (mut input, format) = (Input::new(self.inputs, self.kind), self.format);
        let (mut out, bar) = (io::stdout().lock(), progress::bar_beside_output(None));
        format.write_header(&task.columns(), &mut out)?;

        let print = move |items: Vec<Item>| {
            let mut printed = Printed::default();
            items
                .iter()
                .try_for_each(|item| printed.add(&task, item, format))
                .map(|()| printed)
        };
        let (mut has_failed, mut is_wrong_call) = (false, false);
        for printed in parallel::in_order(move |size| input.chunk(size), print) {
            let printed = printed?;
            out.write_all(&printed.out)?;
            for message in &printed.messages {
                bar.suspend(|| tell(message));
            }
            bar.inc(printed.puzzles);
            has_failed |= printed.has_failed;
            is_wrong_call |= printed.is_wrong_call;
        }
        out.flush()?;
        if is_wrong_call {
            return Err(Failure::ReportedUsage);
        }
        if has_failed {
            Err(Failure::Reported)
        } else {
            Ok(())
        }
    }
}

impl Printed {
    fn add(&mut self, task: &impl Task, item: &Item, format: Format) -> io::Result<()> {
        self.puzzles += 1;
        let record = match &item.record {
            Ok(record) => record,
            Err(fault) => return self.add_unreadable(item, fault, format),
        };
        self.messages.extend(
            record
                .note()
                .map(|note| format!("note: {}", item.locate(note))),
        );

        let subject = Subject {
            puzzle: record.puzzle(),
            alphabet: record.alphabet(),
        };
        let fault = match task.run(record) {
            Ok(report) => format
                .write(subject, &report, &mut self.out)
                .map(|()| report.fault())?,
            Err(fault) => {
                self.is_wrong_call |= matches!(fault.downcast_ref(), Some(Failure::Usage(_)));
                let fault = fault.to_string();
                if format == Format::Json {
                    subject.write_json(
                        &json!({"error": fault, "line": record.line()}),
                        &mut self.out,
                    )?;
                }
                Some(fault)
            }
        };
        fault
            .iter()
            .for_each(|fault| self.fail(&item.locate(fault)));
        Ok(())
    }

    fn add_unreadable(
        &mut self,
        item: &Item,
        fault: &Unreadable,
        format: Format,
    ) -> io::Result<()> {
        self.fail(&item.locate(fault));
        let record = match fault {
            Unreadable::Text(fault) => {
                json!({"error": fault.cause(), "line": fault.line(), "column": fault.column()})
            }
            Unreadable::File(_) => json!({"error": item.locate(fault), "line": 0}),
        };
        if format == Format::Json {
            write_json(&record, &mut self.out)
        } else {
            Ok(())
        }
    }

    fn fail(&mut self, message: &str) {
        self.messages.push(format!("error: {message}"));
        self.has_failed = true;
    }
}
