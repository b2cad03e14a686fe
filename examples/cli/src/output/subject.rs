//! The puzzle that a report is about.

use std::io::{self, Write};

use latin_puzzles::report::JsonRecord;
use latin_puzzles::{Alphabet, AnyPuzzle, Figure, Grid, Kind, Level, Printable};
use serde::Serialize;

use super::fields::write_json_line;

/// The puzzle that a report is about, and the symbols that it came in.
#[derive(Clone, Copy)]
pub(crate) struct Subject<'a> {
    pub(crate) puzzle: &'a AnyPuzzle,
    pub(crate) alphabet: Alphabet,
}

impl Subject<'_> {
    /// Writes the puzzle's one-line form, and a space.
    #[inline]
    pub(crate) fn start_line(self, out: &mut Vec<u8>) -> io::Result<()> {
        match self.puzzle {
            // A formatter would take a tenth as long as the search of an easy one.
            AnyPuzzle::Sudoku(sudoku) => sudoku.givens().append_to(out),
            other => write!(out, "{other}")?,
        }
        out.push(b' ');
        Ok(())
    }

    /// Draws the puzzle as a grid of text.
    pub(crate) fn draw(self, out: &mut Vec<u8>) -> io::Result<()> {
        writeln!(out, "{:#}", self.puzzle.in_alphabet(self.alphabet))
    }

    /// Draws the puzzle with `entries` written in.
    pub(crate) fn draw_with(self, entries: &Grid, out: &mut Vec<u8>) -> io::Result<()> {
        let filled = self.puzzle.with_entries(entries);
        writeln!(out, "{:#}", filled.in_alphabet(self.alphabet))
    }

    /// Writes a full grid on one line, as bare cells.
    pub(crate) fn write_solution(self, solution: &Grid, out: &mut Vec<u8>) -> io::Result<()> {
        if self.alphabet == Alphabet::Standard || self.puzzle.kind() != Kind::Sudoku {
            return writeln!(out, "{solution}");
        }
        // Only a Sudoku has another alphabet, and the one-line form of a full one is its bare cells.
        let filled = self.puzzle.with_entries(solution);
        writeln!(out, "{}", filled.in_alphabet(self.alphabet))
    }

    pub(crate) fn figure(self, entries: Option<&Grid>) -> Figure {
        self.puzzle.in_alphabet(self.alphabet).figure(entries)
    }

    /// The sentence that gives the puzzle's level.
    pub(crate) fn describe_level(self, name: &str) -> String {
        // A child's grid can miss every level by being too easy, so "beyond" would mislead.
        if self.puzzle.kind() == Kind::Kids && name == Level::Beyond.name() {
            "It fits no level.".into()
        } else {
            format!("Level: {name}.")
        }
    }

    /// Writes the puzzle's JSON record, with `fields` added to it.
    pub(crate) fn write_json(self, fields: &impl Serialize, out: &mut Vec<u8>) -> io::Result<()> {
        write_json_line(&JsonRecord::new(self.puzzle, self.alphabet, fields), out)
    }
}
