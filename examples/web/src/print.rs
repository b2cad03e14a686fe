//! The Print view. Its form's fields are the flags of `latin pack`.

use std::collections::HashSet;

use clap::Parser;
use latin_core::{Generate, Generated, Printable, Puzzle};
use latin_render_pdf::Font;
use wasm_bindgen::prelude::wasm_bindgen;

use crate::Outcome;
use crate::flags::{Packing, VERSION};
use crate::shared::{AnyPuzzle, Kind};

#[wasm_bindgen]
extern "C" {
    #[wasm_bindgen(js_name = reportProgress)]
    fn report_progress(made: usize, wanted: usize);
}

#[derive(Parser)]
#[command(no_binary_name = true)]
struct Form {
    #[arg(long)]
    kind: Kind,
    /// The user's own puzzles, in place of new ones.
    #[arg(long)]
    from: Option<String>,
    #[command(flatten)]
    packing: Packing,
}

/// A finished pack.
#[wasm_bindgen(getter_with_clone)]
#[derive(Debug)]
pub struct Printed {
    /// The PDF file.
    pub pdf: Vec<u8>,
    /// Each page as SVG.
    pub pages: Vec<String>,
    /// The puzzles, one a line.
    pub lines: String,
}

/// Makes the pack that `flags` ask for, set in `font` unless that is empty.
///
/// # Errors
/// What went wrong, in words for the user.
#[wasm_bindgen]
pub fn print(flags: Vec<String>, font: &[u8]) -> Result<Printed, String> {
    let form = Form::try_parse_from(flags).map_err(|fault| {
        fault
            .to_string()
            .lines()
            .next()
            .unwrap_or_default()
            .trim_start_matches("error: ")
            .to_owned()
    })?;
    form.print(font).map_err(|fault| fault.to_string())
}

impl Form {
    fn print(mut self, font: &[u8]) -> Outcome<Printed> {
        if let Some(text) = &self.from {
            let (mut puzzles, mut seen) = (Vec::new(), HashSet::new());
            for record in AnyPuzzle::read_all(text.as_bytes(), None) {
                let record = record?;
                record
                    .puzzle()
                    .solve()
                    .map_err(|fault| format!("line {}: {fault}", record.line()))?;
                if seen.insert(record.puzzle().to_string()) {
                    puzzles.push(record.into_puzzle());
                }
            }
            self.packing.sort(&mut puzzles, |puzzle| puzzle);
            return self.finish(&puzzles, |puzzle| puzzle, VERSION, font);
        }
        let seed = self
            .packing
            .making
            .seed
            .ok_or("give a seed, or press New puzzles")?;
        let plan = self.packing.plan(self.kind)?;
        let wanted = plan.count;
        let (puzzles, footer) = plan.make(
            seed,
            |making, generator| {
                Box::new(
                    (making.start..=u64::MAX).map(move |index| generator.seeded(seed).get(index)),
                )
            },
            |made| report_progress(made, wanted),
        )?;
        self.finish(&puzzles, Generated::puzzle, &footer, font)
    }

    fn finish<P: Printable>(
        &self,
        items: &[P],
        puzzle: fn(&P) -> &AnyPuzzle,
        footer: &str,
        font: &[u8],
    ) -> Outcome<Printed> {
        let mut pack = self.packing.lay_out(items, puzzle, footer)?;
        if !font.is_empty() {
            let font = Font::new(font)?;
            pack = pack.fonts(font.clone(), font);
        }
        Ok(Printed {
            pdf: pack.to_pdf()?,
            pages: pack.to_svg()?,
            lines: AnyPuzzle::list(items.iter().map(puzzle), footer),
        })
    }
}
