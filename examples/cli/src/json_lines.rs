//! The lines of files, arguments and standard input that hold one JSON record each.

use std::fs::File;
use std::io::{self, BufRead, BufReader, Cursor, Read};
use std::iter;
use std::path::{Path, PathBuf};
use std::sync::Arc;

use encoding_rs_io::DecodeReaderBytesBuilder;

use crate::input::{STANDARD_INPUT, prompt_at_terminal};

/// A line that is not blank, or the reason why a source has no more.
pub(crate) struct Line {
    source_name: Arc<str>,
    /// From 1. It is 0 if the source could not be opened.
    pub(crate) number: usize,
    pub(crate) bytes: io::Result<Vec<u8>>,
}

impl Line {
    /// `remark`, after the file and line that it is about.
    pub(crate) fn locate(&self, remark: &str) -> String {
        match self.number {
            0 => format!("{}: {remark}", self.source_name),
            number => format!("{}, line {number}: {remark}", self.source_name),
        }
    }
}

type Lines = Box<dyn Iterator<Item = Line> + Send>;

/// The lines of each argument in turn, or of standard input if there is none.
pub(crate) fn read(mut arguments: Vec<PathBuf>) -> impl Iterator<Item = Line> + Send {
    if arguments.is_empty() {
        arguments.push(STANDARD_INPUT.into());
    }
    arguments.into_iter().flat_map(|argument| open(&argument))
}

fn open(argument: &Path) -> Lines {
    let text = argument.to_string_lossy();
    if text == STANDARD_INPUT {
        prompt_at_terminal("records");
        return lines_of("standard input", io::stdin());
    }
    if text.trim_start().starts_with('{') {
        return lines_of("the argument", Cursor::new(text.replace('\n', " ")));
    }
    match File::open(argument) {
        Ok(file) => lines_of(&text, file),
        Err(error) => Box::new(iter::once(Line {
            source_name: text.into(),
            number: 0,
            bytes: Err(error),
        })),
    }
}

fn lines_of(name: &str, bytes: impl Read + Send + 'static) -> Lines {
    let source_name: Arc<str> = name.into();
    let text = DecodeReaderBytesBuilder::new().strip_bom(true).build(bytes);
    let mut lines = (1..).zip(BufReader::new(text).split(b'\n'));
    let mut has_failed = false;
    Box::new(iter::from_fn(move || {
        // A source that has failed would most often fail for ever.
        if has_failed {
            return None;
        }
        let (number, bytes) = lines.find(|(_, bytes)| !is_blank(bytes))?;
        has_failed = bytes.is_err();
        Some(Line {
            source_name: Arc::clone(&source_name),
            number,
            bytes,
        })
    }))
}

fn is_blank(line: &io::Result<Vec<u8>>) -> bool {
    line.as_ref()
        .is_ok_and(|bytes| bytes.trim_ascii().is_empty())
}
