//! Running one task on every puzzle of the input.

use std::io::{self, Write};
use std::path::PathBuf;

use clap::Args;
use latin_puzzles::{AnyPuzzle, Kind, Record};
use serde_json::json;

use crate::failure::Failure;
use crate::input::{Input, Item, Unreadable};
use crate::output::{Format, Report, Subject, write_json_line};
use crate::task::Task;
use crate::terminal::tell;
use crate::{parallel, progress};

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

impl Batch {
    pub(crate) fn run(self, task: impl Task) -> Result<(), Failure> {
        let format = self.format;
        let mut input = Input::new(self.inputs, self.kind);
        let mut out = io::stdout().lock();
        let bar = progress::bar_beside_output(None);
        format.write_header(&task.csv_columns(), &mut out)?;

        let chunks = parallel::map_chunks(
            move |size| input.chunk(size),
            move |items| ChunkOutput::of(&task, &items, format),
        );
        let mut status = Status::Success;
        for chunk in chunks {
            let chunk = chunk?;
            out.write_all(&chunk.out)?;
            for message in &chunk.messages {
                bar.suspend(|| tell(message));
            }
            bar.inc(chunk.puzzle_count);
            status = status.max(chunk.status);
        }
        out.flush()?;

        match status {
            Status::Success => Ok(()),
            Status::BadPuzzle => Err(Failure::Reported),
            Status::WrongCall => Err(Failure::ReportedUsage),
        }
    }
}

/// How a batch has gone. A later variant outranks an earlier one.
#[derive(Clone, Copy, PartialEq, Eq, PartialOrd, Ord)]
enum Status {
    Success,
    BadPuzzle,
    /// A flag did not suit a puzzle.
    WrongCall,
}

/// What a chunk of puzzles leaves for standard output and standard error. It is kept until the chunk's turn comes.
struct ChunkOutput {
    format: Format,
    puzzle_count: u64,
    out: Vec<u8>,
    messages: Vec<String>,
    status: Status,
}

impl ChunkOutput {
    fn of(task: &impl Task, items: &[Item], format: Format) -> io::Result<Self> {
        let mut output = Self {
            format,
            puzzle_count: items.len() as u64,
            out: Vec::new(),
            messages: Vec::new(),
            status: Status::Success,
        };
        for item in items {
            match &item.record {
                Ok(record) => output.add_puzzle(task, item, record)?,
                Err(error) => output.add_unreadable(item, error)?,
            }
        }
        Ok(output)
    }

    fn add_puzzle(
        &mut self,
        task: &impl Task,
        item: &Item,
        record: &Record<AnyPuzzle>,
    ) -> io::Result<()> {
        if let Some(note) = record.note() {
            self.messages.push(format!("note: {}", item.locate(note)));
        }
        let subject = Subject {
            puzzle: record.puzzle(),
            alphabet: record.alphabet(),
        };

        match task.run(record, self.format) {
            Ok(report) => {
                let puzzle = report.changed_puzzle().unwrap_or(subject.puzzle);
                self.format
                    .write(Subject { puzzle, ..subject }, &report, &mut self.out)?;
                if let Some(note) = report.note() {
                    self.messages.push(format!("note: {}", item.locate(note)));
                }
                if let Some(error) = report.error() {
                    self.fail(Status::BadPuzzle, &item.locate(error));
                    self.advise(item, record);
                }
            }
            Err(error) => {
                let status = match error.downcast_ref() {
                    Some(Failure::Usage(_)) => Status::WrongCall,
                    _ => Status::BadPuzzle,
                };
                let message = error.to_string();
                self.fail(status, &item.locate(&message));
                self.advise(item, record);
                if self.format == Format::Json {
                    let fields = json!({"error": message, "line": record.line()});
                    subject.write_json(&fields, &mut self.out)?;
                }
            }
        }
        Ok(())
    }

    /// Says what a puzzle that failed may have been meant as.
    fn advise(&mut self, item: &Item, record: &Record<AnyPuzzle>) {
        if let Some(advice) = record.puzzle().advice() {
            self.messages.push(format!("note: {}", item.locate(advice)));
        }
    }

    fn add_unreadable(&mut self, item: &Item, error: &Unreadable) -> io::Result<()> {
        let message = item.locate(error);
        self.fail(Status::BadPuzzle, &message);
        if self.format != Format::Json {
            return Ok(());
        }
        let record = match error {
            Unreadable::Text(error) => {
                json!({"error": error.cause(), "line": error.line(), "column": error.column()})
            }
            Unreadable::File(_) => json!({"error": message, "line": 0}),
        };
        write_json_line(&record, &mut self.out)
    }

    fn fail(&mut self, status: Status, message: &str) {
        self.messages.push(format!("error: {message}"));
        self.status = self.status.max(status);
    }
}
