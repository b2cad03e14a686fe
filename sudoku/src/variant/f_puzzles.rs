//! A link at which a puzzle can be played: that of f-puzzles, whose data SudokuPad opens too.
//!
//! The data is JSON, packed by lz-string into Base64.

use alloc::format;
use alloc::string::{String, ToString};
use alloc::vec::Vec;

use latin_core::{Cell, CellSet, HouseKind, Printable};
use serde_json::{Value as Json, json};

use super::{Variant, VariantSudoku, windows};

/// The grey with which f-puzzles is to shade the windows.
const WINDOW_COLOUR: &str = "#A8A8A8";

impl VariantSudoku {
    /// A link that opens the puzzle on f-puzzles.com, with its name and rules but not its answer.
    ///
    /// A classic Sudoku has one too, by way of `VariantSudoku::from`. This needs the `std` feature.
    pub fn to_f_puzzles_link(&self) -> String {
        let data = lz_str::compress_to_base64(&self.to_f_puzzles_json().to_string());
        format!("https://www.f-puzzles.com/?load={data}")
    }

    fn to_f_puzzles_json(&self) -> Json {
        let size = self.size();
        let cells: Vec<Json> = Cell::all(size)
            .map(|cell| self.cell_as_json(cell))
            .collect();
        let mut puzzle = json!({
            "size": size,
            "title": self.name(),
            "ruleset": self.rules().to_string(),
            "grid": cells.chunks(size).collect::<Vec<_>>(),
        });
        if self.has(Variant::Diagonal) {
            puzzle["diagonal+"] = true.into();
            puzzle["diagonal-"] = true.into();
        }
        if self.has(Variant::Windoku) {
            let region = |window| json!({"cells": names(window)});
            puzzle["extraregion"] = windows().into_iter().map(region).collect();
        }
        if self.has(Variant::Killer) {
            let cages = self.cages();
            let cages =
                cages.map(|it| json!({"cells": names(it.cells), "value": it.sum.to_string()}));
            puzzle["killercage"] = cages.collect();
        }
        puzzle
    }

    fn cell_as_json(&self, cell: Cell) -> Json {
        let mut fields = json!({});
        if let Some(value) = self.givens().get(cell) {
            fields["value"] = value.get().into();
            fields["given"] = true.into();
        }
        if self.has(Variant::Jigsaw) || self.has(Variant::TallBoxes) {
            fields["region"] = self.region_of(cell).into();
        }
        if self.houses(HouseKind::Window).any(|it| it.contains(cell)) {
            fields["c"] = WINDOW_COLOUR.into();
        }
        fields
    }
}

fn names(cells: CellSet) -> Vec<String> {
    cells.iter().map(|cell| cell.to_string()).collect()
}
