//! The Print view.

use latin_puzzles::latin_core::Reader;
use latin_puzzles::pack::{Fonts, PackHooks, Selection};
use latin_puzzles::render_pdf::Font;
use latin_puzzles::{AnyPuzzle, GenerateError, Halt};
use wasm_bindgen::prelude::wasm_bindgen;

use crate::Fallible;
use crate::form::Form;

#[wasm_bindgen]
extern "C" {
    /// `page/worker.js` defines it.
    #[wasm_bindgen(js_name = reportProgress)]
    fn report_progress(made: usize, wanted: usize);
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

/// Makes the pack that the form asks for, set in `font` unless that is empty.
///
/// `fields` is JSON: a list of pairs of a field's name and its text.
///
/// # Errors
/// What went wrong, in words for the user.
#[wasm_bindgen]
pub fn print(fields: &str, font: &[u8]) -> Result<Printed, String> {
    print_form(fields, font).map_err(|error| error.to_string())
}

fn print_form(fields: &str, font: &[u8]) -> Fallible<Printed> {
    let form = Form::read(serde_json::from_str(fields)?)?;
    let selection = match &form.own_puzzles {
        Some(text) => own_puzzles(text, form.plan.by_effort)?,
        None => new_puzzles(&form)?,
    };
    let mut fonts = None;
    if !font.is_empty() {
        let font = Font::new(font)?;
        fonts = Some(Fonts::new(font.clone(), font));
    }
    let pages = &form.plan.pages;
    Ok(Printed {
        pdf: pages.to_pdf(&selection, fonts.as_ref())?,
        pages: pages.to_svg(&selection, fonts.as_ref())?,
        lines: selection.to_string(),
    })
}

fn own_puzzles(text: &str, by_effort: bool) -> Fallible<Selection> {
    let mut selection = Selection::new();
    for record in Reader::<AnyPuzzle>::of_text(text) {
        let record = record?;
        selection
            .add(&record)
            .map_err(|error| format!("line {}: {error}", record.line()))?;
    }
    if by_effort {
        selection.sort_by_effort();
    }
    Ok(selection)
}

fn new_puzzles(form: &Form) -> Fallible<Selection> {
    let seed = form.seed.ok_or("give a seed, or press New puzzles")?;
    let maker = form.plan.maker()?;
    maker
        .make_with_hooks(seed, &mut PageHooks)
        .map_err(|shortfall| {
            if shortfall.cause == GenerateError::Halted(Halt::OutOfBudget) {
                format!("{shortfall}; such puzzles are rare or impossible, so ask for others")
                    .into()
            } else {
                shortfall.into()
            }
        })
}

/// Moves the page's progress bar.
struct PageHooks;

impl PackHooks for PageHooks {
    fn progress(&mut self, made: usize, wanted: usize) {
        report_progress(made, wanted);
    }
}
