//! The puzzles of files, arguments and standard input, as one stream.

use std::fs::File;
use std::io::{self, Cursor, IsTerminal, Read};
use std::path::{Path, PathBuf};
use std::sync::Arc;
use std::{fmt, vec};

use latin_puzzles::{AnyPuzzle, Kind, ParseError, Record};

use crate::pipe::Pipe;
use crate::terminal::tell;

pub(crate) const STANDARD_INPUT: &str = "-";

/// The keys that end what is typed at a terminal.
const END_OF_INPUT: &str = if cfg!(windows) {
    "Ctrl-Z and Enter"
} else {
    "Ctrl-D"
};

/// A 4x4 grid has this many cells, so shorter text is no puzzle.
const SHORTEST_PUZZLE: usize = 16;

/// A puzzle has a dot for each empty cell, and a file name seldom has more than this.
const MOST_DOTS_IN_A_NAME: usize = 3;

enum Records {
    /// Of a file or an argument, which never make their reader wait.
    AtHand(Box<dyn Iterator<Item = Result<Record<AnyPuzzle>, ParseError>> + Send>),
    Piped(Pipe),
}

/// One puzzle, or one place where there should have been one.
pub(crate) struct Item {
    source_name: Arc<str>,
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
            Ok(record) => format!("{}, line {}: {remark}", self.source_name, record.line()),
            Err(Unreadable::Text(_)) => format!("{}, {remark}", self.source_name),
            Err(Unreadable::File(_)) => format!("{}: {remark}", self.source_name),
        }
    }
}

/// The items of each argument in turn.
pub(crate) struct Input {
    arguments: vec::IntoIter<PathBuf>,
    kind: Option<Kind>,
    current: Option<Source>,
}

/// An argument that is being read.
struct Source {
    name: Arc<str>,
    records: Records,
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
        }
    }

    /// Up to `size` items. The chunk ends early if more input may be slow to come, so that a program that sends one
    /// puzzle and waits for the result is answered.
    pub(crate) fn chunk(&mut self, size: usize) -> Vec<Item> {
        let mut chunk = Vec::with_capacity(size);
        chunk.extend(self.next());
        if let Some(source) = &mut self.current {
            while chunk.len() < size
                && !source.may_wait()
                && let Some(item) = source.next()
            {
                chunk.push(item);
            }
        }
        chunk
    }

    /// Opens standard input or a file, or else takes the argument itself for a puzzle.
    fn open(&self, argument: &Path) -> io::Result<Source> {
        let text = argument.to_string_lossy();
        if text == STANDARD_INPUT {
            return Ok(self.open_standard_input());
        }
        match File::open(argument) {
            Ok(_) if argument.is_dir() => Err(io::ErrorKind::IsADirectory.into()),
            Ok(file) if argument.is_file() => Ok(self.at_hand(&text, file)),
            Ok(file) => Ok(self.piped(&text, file)),
            Err(error) if argument.exists() || looks_like_file_name(&text) => Err(error),
            Err(_) => Ok(self.at_hand("the argument", Cursor::new(text.into_owned()))),
        }
    }

    fn open_standard_input(&self) -> Source {
        prompt_at_terminal("puzzles");
        self.piped("standard input", io::stdin())
    }

    fn at_hand(&self, name: &str, bytes: impl Read + Send + Sync + 'static) -> Source {
        Source {
            name: name.into(),
            records: Records::AtHand(Box::new(AnyPuzzle::read_all(bytes, self.kind))),
        }
    }

    fn piped(&self, name: &str, bytes: impl Read + Send + Sync + 'static) -> Source {
        Source {
            name: name.into(),
            records: Records::Piped(Pipe::new(bytes, self.kind)),
        }
    }
}

impl Iterator for Input {
    type Item = Item;

    fn next(&mut self) -> Option<Item> {
        loop {
            if let Some(item) = self.current.as_mut().and_then(Source::next) {
                return Some(item);
            }
            self.current = None;
            let argument = self.arguments.next()?;
            match self.open(&argument) {
                Ok(source) => self.current = Some(source),
                Err(error) => {
                    return Some(Item {
                        source_name: argument.to_string_lossy().into(),
                        record: Err(Unreadable::File(error)),
                    });
                }
            }
        }
    }
}

impl Source {
    fn may_wait(&self) -> bool {
        matches!(&self.records, Records::Piped(pipe) if pipe.may_wait())
    }

    fn next(&mut self) -> Option<Item> {
        let record = match &mut self.records {
            Records::AtHand(records) => records.next(),
            Records::Piped(pipe) => pipe.next(),
        };
        Some(Item {
            record: record?.map_err(Unreadable::Text),
            source_name: Arc::clone(&self.name),
        })
    }
}

/// Tells someone at a terminal that the command is waiting for `what`.
pub(crate) fn prompt_at_terminal(what: &str) {
    if io::stdin().is_terminal() {
        tell(format_args!(
            "Type or paste {what}, then press {END_OF_INPUT}."
        ));
    }
}

/// Whether an argument that names no file was meant to, rather than being a puzzle.
fn looks_like_file_name(text: &str) -> bool {
    if is_path_with_extension(text) {
        return true;
    }
    // A drawn grid has several lines, and the one-line forms of Futoshiki and children's grids have a colon.
    if text.contains(['\n', ':']) {
        return false;
    }
    let has_word = text.split(['/', '\\', '.', '-', '_']).any(is_word);
    let has_few_dots = text.matches('.').count() <= MOST_DOTS_IN_A_NAME;
    (has_word && has_few_dots) || text.len() < SHORTEST_PUZZLE
}

/// Whether `text` is like `../../a.txt` or `C:\a.txt`, whose dots and colon could pass for a puzzle's.
fn is_path_with_extension(text: &str) -> bool {
    let Some((path, extension)) = text.rsplit_once('.') else {
        return false;
    };
    // A puzzle's line may end in `.xx`, where each `x` is an empty cell.
    let is_extension = extension.bytes().all(|byte| byte.is_ascii_lowercase())
        && extension.contains(|letter| letter != 'x');
    is_extension && path.contains(['/', '\\']) && !path.contains("://") && !path.contains('\n')
}

/// Whether `part` is a word such as `sudoku` or `csv`. One with an `x` is not, since that can stand for an empty cell.
fn is_word(part: &str) -> bool {
    part.len() > 1
        && part
            .bytes()
            .all(|byte| byte.is_ascii_lowercase() && byte != b'x')
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn a_missing_file_is_told_from_a_puzzle() {
        for name in [
            "a.txt",
            "saved/puzzles-of-2024.txt",
            "1234",
            "../../data/puzzles.txt",
            "C:\\data\\puzzles.txt",
        ] {
            assert!(looks_like_file_name(name), "{name}");
        }
        for puzzle in ["..212..41..334..", "xx212xx41xx334xx", "k1:1234"] {
            assert!(!looks_like_file_name(puzzle), "{puzzle}");
        }
    }
}
