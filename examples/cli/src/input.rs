//! The puzzles of files, arguments and standard input, as one stream.

use std::fs::File;
use std::io::{self, Cursor, IsTerminal, Read};
use std::path::{Path, PathBuf};
use std::sync::Arc;
use std::sync::atomic::{AtomicBool, Ordering};
use std::{fmt, vec};

use latin_puzzles::{AnyPuzzle, Kind, ParseError, Record};

use crate::failure::tell;

const STANDARD_INPUT: &str = "-";

/// The keys that end what is typed at a terminal.
const END_OF_INPUT: &str = if cfg!(windows) {
    "Ctrl-Z and Enter"
} else {
    "Ctrl-D"
};

type Records = Box<dyn Iterator<Item = Result<Record<AnyPuzzle>, ParseError>> + Send>;

/// One puzzle, or one place where there should have been one.
pub(crate) struct Item {
    pub(crate) source: Arc<str>,
    pub(crate) record: Result<Record<AnyPuzzle>, Unreadable>,
}

#[derive(Debug, thiserror::Error)]
pub(crate) enum Unreadable {
    #[error(transparent)]
    Text(#[from] ParseError),
    #[error(transparent)]
    File(#[from] io::Error),
}

impl Item {
    /// `remark`, after the file and line that it is about.
    pub(crate) fn locate(&self, remark: impl fmt::Display) -> String {
        match &self.record {
            Ok(record) => format!("{}, line {}: {remark}", self.source, record.line()),
            Err(Unreadable::Text(_)) => format!("{}, {remark}", self.source),
            Err(Unreadable::File(_)) => format!("{}: {remark}", self.source),
        }
    }
}

pub(crate) struct Input {
    arguments: vec::IntoIter<PathBuf>,
    kind: Option<Kind>,
    current: Option<(Arc<str>, Records)>,
    trickles: Arc<AtomicBool>,
}

impl Input {
    pub(crate) fn new(mut arguments: Vec<PathBuf>, kind: Option<Kind>) -> Self {
        if arguments.is_empty() {
            arguments.push(STANDARD_INPUT.into());
        }
        Self {
            arguments: arguments.into_iter(),
            kind,
            current: None,
            trickles: Arc::default(),
        }
    }

    /// Up to `size` items. Whoever sends one puzzle and waits is answered at once.
    pub(crate) fn chunk(&mut self, size: usize) -> Vec<Item> {
        let mut chunk = Vec::with_capacity(size);
        while let Some(item) = self.next() {
            chunk.push(item);
            if chunk.len() == size || self.trickles.load(Ordering::Relaxed) {
                break;
            }
        }
        chunk
    }

    /// The name of the source, and its puzzles.
    fn open(&self, argument: &Path) -> (Arc<str>, io::Result<Records>) {
        let text = argument.to_string_lossy();
        if text == STANDARD_INPUT {
            if io::stdin().is_terminal() {
                tell(format_args!(
                    "Type or paste puzzles, then press {END_OF_INPUT}."
                ));
            }
            let pipe = Pipe {
                trickles: Arc::clone(&self.trickles),
            };
            return ("standard input".into(), Ok(self.read(pipe)));
        }
        match File::open(argument) {
            Ok(_) if argument.is_dir() => (text.into(), Err(io::ErrorKind::IsADirectory.into())),
            Ok(file) => (text.into(), Ok(self.read(file))),
            Err(fault) if is_file_name(&text) => (text.into(), Err(fault)),
            Err(_) => (
                "the argument".into(),
                Ok(self.read(Cursor::new(text.into_owned()))),
            ),
        }
    }

    fn read(&self, source: impl Read + Send + Sync + 'static) -> Records {
        Box::new(AnyPuzzle::read_all(source, self.kind))
    }
}

impl Iterator for Input {
    type Item = Item;

    fn next(&mut self) -> Option<Item> {
        loop {
            if let Some((source, records)) = &mut self.current
                && let Some(record) = records.next()
            {
                return Some(Item {
                    source: Arc::clone(source),
                    record: record.map_err(Unreadable::Text),
                });
            }
            self.current = None;
            self.trickles.store(false, Ordering::Relaxed);
            let argument = self.arguments.next()?;
            match self.open(&argument) {
                (source, Ok(records)) => self.current = Some((source, records)),
                (source, Err(fault)) => {
                    return Some(Item {
                        source,
                        record: Err(fault.into()),
                    });
                }
            }
        }
    }
}

/// Whether an argument that names no file was meant to: it ends like a name, or is too short for a puzzle.
fn is_file_name(text: &str) -> bool {
    let is_word = |part: &str| {
        part.len() > 1
            && part
                .bytes()
                .all(|byte| byte.is_ascii_lowercase() && byte != b'x')
    };
    let has_word =
        text.split(['/', '\\', '.', '-', '_']).any(is_word) && text.matches('.').count() < 4;
    !text.contains(['\n', ':']) && (has_word || text.len() < 16)
}

/// Standard input, which notes when little comes at a time.
struct Pipe {
    trickles: Arc<AtomicBool>,
}

impl Read for Pipe {
    fn read(&mut self, buffer: &mut [u8]) -> io::Result<usize> {
        let length = io::stdin().read(buffer)?;
        self.trickles.store(length < 4096, Ordering::Relaxed);
        Ok(length)
    }
}
