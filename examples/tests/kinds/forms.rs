//! A position of any kind and size is read back from every documented form, with no kind given.

use std::fmt::Write;

use latin_core::{Cell, Position, Reader, Value, ValueSet};
use latin_puzzles::{AnyPuzzle, Kind, Request};
use proptest::prelude::*;
use proptest::sample::select;
use serde_json::json;

use crate::sample::config;

#[derive(Debug)]
struct Game {
    puzzle: AnyPuzzle,
    /// Some right entries, and every candidate of the other cells.
    position: Position,
}

fn game() -> impl Strategy<Value = Game> {
    let mut requests = Vec::new();
    for kind in Kind::all() {
        for size in kind.sizes() {
            for level in kind
                .levels()
                .into_iter()
                .take(if kind == Kind::Kids { 5 } else { 1 })
            {
                let mut request = Request::new(kind);
                (request.size, request.level) = (Some(size), Some(level));
                requests.extend(request.generator());
            }
        }
    }
    (select(requests), any::<u64>()).prop_map(|(generator, seed)| {
        let made = generator.seeded(seed).get(0).unwrap();
        let (answer, puzzle) = (made.answer().clone(), made.into_puzzle());
        let candidates = puzzle.solver().candidates().to_position();
        let mut position = Position::from(puzzle.givens().clone());
        let empty = Cell::all(puzzle.size()).filter(|&cell| puzzle.givens().get(cell).is_none());
        for (index, cell) in empty.enumerate() {
            // In a grid of pencil marks, a lone mark would look like a given.
            if index % 7 == 6 || candidates.marks(cell).len() < 2 {
                position.set(cell, answer.get(cell)).unwrap();
            } else {
                position.set_marks(cell, candidates.marks(cell)).unwrap();
            }
        }
        Game { puzzle, position }
    })
}

fn symbol(value: Value) -> String {
    latin_core::Alphabet::Standard.symbol(value).into()
}

fn bits(marks: ValueSet) -> usize {
    marks.iter().map(|value| 1 << value.index()).sum()
}

impl Game {
    fn given(&self, cell: Cell) -> Option<Value> {
        self.puzzle.givens().get(cell)
    }

    fn number(&self, cell: Cell) -> usize {
        self.given(cell).map_or(0, Value::get)
    }

    /// A line for each row, from its number from 0 and its cells with `gap` between them.
    fn rows(
        &self,
        write_cell: impl Fn(Cell) -> String,
        gap: &str,
        write_row: impl Fn(usize, &str) -> String,
    ) -> String {
        let size = self.puzzle.size();
        let cells: Vec<String> = Cell::all(size).map(write_cell).collect();
        let rows = cells
            .chunks(size)
            .enumerate()
            .map(|(row, cells)| write_row(row, &cells.join(gap)));
        rows.collect::<Vec<_>>().join("\n")
    }

    fn plain_rows(&self, write_cell: impl Fn(Cell) -> String, gap: &str) -> String {
        self.rows(write_cell, gap, |_, row| row.into())
    }

    fn forms_of_any_kind(&self) -> Vec<String> {
        let (puzzle, answer) = (&self.puzzle, self.puzzle.solve().unwrap());
        let encoded = puzzle
            .to_string()
            .bytes()
            .fold(String::new(), |text, byte| format!("{text}%{byte:02X}"));
        vec![
            format!("{puzzle}"),
            format!("{puzzle:#}"),
            format!("2031-05-04\n{puzzle}\n{answer}"),
            format!(
                "No. 12\n\n{puzzle:#}\n\nAnswer:\n{:#}",
                puzzle.with_entries(&answer)
            ),
            json!({"answer": answer, "question": format!("Fill this grid:\n{puzzle:#}")})
                .to_string(),
            format!("id;grid\n1;\"{puzzle:#}\""),
            format!("https://example.org/play?p={encoded}&day=3"),
        ]
    }

    fn forms_of_any_position(&self) -> Vec<String> {
        let mut record = serde_json::to_value(&self.position).unwrap();
        let marks = record["marks"].to_string().replace('"', "\"\"");
        record["puzzle"] = json!(self.puzzle);
        vec![
            format!("{record}"),
            format!("{:#}", json!([record])),
            format!(
                "marks,puzzle,entries\n\"{marks}\",\"{}\",{}",
                self.puzzle,
                self.position.entries()
            ),
        ]
    }

    fn forms_of_sudoku(&self) -> Vec<String> {
        let size = self.puzzle.size();
        let number = |cell| self.number(cell).to_string();
        let or_blank =
            |blank: &'static str| move |cell| self.given(cell).map_or(blank.into(), symbol);
        let names = |stem: &str, count: usize, gap: &str| {
            (0..count)
                .map(|it| format!("{stem}{it}"))
                .collect::<Vec<_>>()
                .join(gap)
        };
        let flat = self.plain_rows(number, ",").replace('\n', ",");
        let height = (1..=size.isqrt())
            .rfind(|&rows| size.is_multiple_of(rows))
            .unwrap();
        let packed = |write: fn(usize) -> String| {
            Cell::all(size)
                .map(|cell| write(self.number(cell)))
                .collect::<String>()
        };
        vec![
            self.plain_rows(or_blank("."), ""),
            self.plain_rows(or_blank(""), ";"),
            self.rows(number, " ", |row, cells| {
                format!("Row {}: {cells}", row + 1)
            }),
            self.plain_rows(|cell| format!("{}.0", self.number(cell)), " "),
            format!("[{flat}]"),
            format!("{{\"board\": [{flat}]}}"),
            format!(
                "int grid[][] = {{\n{}\n}};",
                self.rows(number, ", ", |row, cells| format!(
                    "  {{{cells}}}, // row {row}"
                ))
            ),
            format!(
                ",{}\n{}",
                names("", size, ","),
                self.rows(number, ",", |row, cells| format!("{row},{cells}"))
            ),
            format!(
                "| {} |\n|{}\n{}",
                names("C", size, " | "),
                "---|".repeat(size),
                self.rows(or_blank(" "), " | ", |_, cells| format!("| {cells} |"))
            ),
            format!("id,{}\n7,{flat}", names("cell_", size * size, ",")),
            format!(
                "{height}x{}:{}",
                size / height,
                packed(|it| if it == 0 {
                    "a".into()
                } else {
                    format!("{it}_")
                })
            ),
            format!(
                "https://puzz.link/p?sudoku/{size}/{size}/{}",
                packed(|it| match it {
                    0 => "g".into(),
                    16 => "-10".into(),
                    _ => format!("{it:x}"),
                })
            ),
        ]
    }

    fn forms_of_sudoku_position(&self) -> Vec<String> {
        let entry = |cell| self.position.entries().get(cell);
        let marks = |cell| {
            self.position
                .marks(cell)
                .iter()
                .map(symbol)
                .collect::<String>()
        };
        let pencilled = |cell| match (self.given(cell), entry(cell)) {
            (Some(given), _) => symbol(given),
            (None, Some(entry)) => format!("u{}", symbol(entry)),
            (None, None) => marks(cell),
        };
        let dotted = |value: Option<Value>| value.map_or(".".into(), symbol);
        let mut forms = vec![
            self.plain_rows(pencilled, " "),
            self.rows(
                |cell| format!("{:<17}", pencilled(cell)),
                "",
                |_, cells| format!("| {cells}|"),
            ),
            format!(
                "[Puzzle]\n{}\n[State]\n{}\n[PencilMarks]\n{}",
                self.plain_rows(|cell| dotted(self.given(cell)), ""),
                self.plain_rows(|cell| dotted(entry(cell)), ""),
                self.plain_rows(marks, ","),
            ),
        ];
        if self.puzzle.size() == 9 {
            let mut data = String::new();
            for cell in Cell::all(9) {
                let (value, is_open) = (
                    entry(cell).map_or(0, Value::get),
                    self.given(cell).is_none(),
                );
                write!(
                    data,
                    "{value}|{}|{}|",
                    bits(self.position.marks(cell)),
                    u8::from(is_open)
                )
                .unwrap();
            }
            forms.push(format!(
                "<opensudoku><game data=\"version: 3&#10;{data}\"/></opensudoku>"
            ));
        }
        forms
    }

    /// The grid with its signs listed below it.
    fn form_of_futoshiki(&self, puzzle: &latin_futoshiki::Futoshiki) -> String {
        let mut text = format!(
            "Futoshiki\n{}\nSigns:",
            self.plain_rows(|cell| self.number(cell).to_string(), " ")
        );
        for sign in puzzle.signs() {
            write!(text, "\n{} < {}", sign.smaller(), sign.larger()).unwrap();
        }
        text
    }

    /// Each cell's entry or given, and its marks.
    fn shown(&self, position: &Position) -> Vec<(Option<Value>, ValueSet)> {
        let cells = Cell::all(position.size());
        cells
            .map(|cell| {
                (
                    self.given(cell).or(position.entries().get(cell)),
                    position.marks(cell),
                )
            })
            .collect()
    }
}

proptest! {
    #![proptest_config(config(200))]

    #[test]
    fn every_form_is_read_back(game in game()) {
        let (mut forms, mut with_position) = (game.forms_of_any_kind(), game.forms_of_any_position());
        match &game.puzzle {
            AnyPuzzle::Sudoku(_) => {
                forms.extend(game.forms_of_sudoku());
                with_position.extend(game.forms_of_sudoku_position());
            }
            AnyPuzzle::Futoshiki(puzzle) => forms.push(game.form_of_futoshiki(puzzle)),
            _ => {}
        }

        for text in forms.iter().chain(&with_position) {
            let record = Reader::<AnyPuzzle>::new(text).only();
            prop_assert_eq!(record.as_ref().map(latin_core::Record::puzzle), Ok(&game.puzzle), "\n{}", text);
            if with_position.contains(text) {
                let read = record.unwrap().position().map(|it| game.shown(it));
                prop_assert_eq!(read, Some(game.shown(&game.position)), "\n{}", text);
            }
        }
    }
}

#[test]
fn a_failed_guess_costs_no_puzzle() {
    const ID: &str = "4:0,0,0,0,0,0,0,0D,2,0,0,3L,3,0,0,1,";
    let drawn = format!("{:#}", ID.parse::<AnyPuzzle>().unwrap());
    let answer = format!("{:#}", {
        let puzzle: AnyPuzzle = ID.parse().unwrap();
        puzzle.with_entries(&puzzle.solve().unwrap())
    });
    for (text, count) in [
        (format!("2031-05-04\n{ID}\n{ID}\n{ID}"), 3),
        (format!("1001\n{ID}\n1002\n{ID}"), 2),
        (format!("2031\n{drawn}"), 1),
        (format!("Puzzle: {drawn}\n\nAnswer: {answer}"), 1),
    ] {
        let read: Vec<_> = Reader::<AnyPuzzle>::new(&text)
            .map(|it| it.map(|it| it.puzzle().to_string()))
            .collect();
        assert_eq!(read, vec![Ok(ID.to_string()); count], "\n{text}");
    }
}
