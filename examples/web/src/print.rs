//! The Print view. Making the puzzles is apart from laying them out, so that a change of the pages keeps the puzzles.

use latin_puzzles::latin_core::Reader;
use latin_puzzles::pack::{Fonts, PackHooks, Pages, Preset, Selection};
use latin_puzzles::render_pdf::Font;
use latin_puzzles::{AnyPuzzle, GenerateError, Halt};
use wasm_bindgen::prelude::wasm_bindgen;

use crate::form::{Form, preset_fields};
use crate::{Fallible, TOO_RARE};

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
    /// How many there are.
    pub count: usize,
}

/// Makes packs from the form's `fields`, which are a list in JSON of pairs of a name and a text.
///
/// A `font` is the bytes of the user's own, or empty. Each error is in words for the user.
#[wasm_bindgen]
#[derive(Debug, Default)]
pub struct Printer {
    /// The last puzzles, with their [recipe](Self::check).
    last: Option<(String, Selection)>,
}

#[wasm_bindgen]
impl Printer {
    /// A printer that has made nothing yet.
    #[wasm_bindgen(constructor)]
    pub fn new() -> Self {
        Self::default()
    }

    /// Each preset's name, with the fields that it sets for `kind`, in JSON.
    ///
    /// # Errors
    /// There is no such kind.
    pub fn presets(kind: &str) -> Result<String, String> {
        in_words(|| {
            let kind = kind.parse()?;
            let presets: Vec<_> = Preset::all()
                .map(|it| (it.name(), preset_fields(it, kind)))
                .collect();
            Ok(serde_json::to_string(&presets)?)
        })
    }

    /// Tries the layout without making the puzzles, and gives their recipe: two forms with one recipe have the same puzzles.
    ///
    /// # Errors
    /// The puzzles can't be asked for, or the pages can't be laid out.
    pub fn check(fields: &str, font: &[u8]) -> Result<String, String> {
        in_words(|| {
            let form = Form::read(fields)?;
            let recipe = recipe(&form)?;
            if form.own_puzzles.is_none() {
                form.plan.check_layout(fonts(font)?.as_ref())?;
            }
            Ok(recipe)
        })
    }

    /// Makes the puzzles, unless they are the last ones again.
    ///
    /// # Errors
    /// They can't be made or read.
    pub fn make(&mut self, fields: &str) -> Result<(), String> {
        in_words(|| self.puzzles_for(&Form::read(fields)?).map(drop))
    }

    /// Lays the puzzles out, after making them if need be.
    ///
    /// # Errors
    /// As for `make`, or the pages can't be laid out.
    pub fn print(&mut self, fields: &str, font: &[u8]) -> Result<Printed, String> {
        in_words(|| {
            let (form, fonts) = (Form::read(fields)?, fonts(font)?);
            let (pages, selection) = (&form.plan.pages, self.puzzles_for(&form)?);
            Ok(Printed {
                pdf: pages.to_pdf(selection, fonts.as_ref())?,
                pages: pages.to_svg(selection, fonts.as_ref())?,
                lines: selection.to_string(),
                count: selection.puzzles().count(),
            })
        })
    }
}

impl Printer {
    fn puzzles_for(&mut self, form: &Form) -> Fallible<&Selection> {
        let recipe = recipe(form)?;
        let selection = match (self.last.take(), &form.own_puzzles) {
            (Some((last, selection)), _) if last == recipe => selection,
            (_, Some(text)) => own_puzzles(text, form)?,
            (_, None) => new_puzzles(form)?,
        };
        Ok(&self.last.insert((recipe, selection)).1)
    }
}

fn in_words<T>(work: impl FnOnce() -> Fallible<T>) -> Result<T, String> {
    work().map_err(|error| error.to_string())
}

/// All of the form that decides the puzzles.
fn recipe(form: &Form) -> Fallible<String> {
    let mut plan = form.plan.clone();
    // The pages can set the count, and a class set deals its puzzles to the sheets. Nothing else of them matters.
    let count = plan.maker()?.count();
    plan.pages = Pages::default();
    let parts = (
        plan,
        count,
        form.plan.pages.sheets,
        form.seed,
        &form.own_puzzles,
    );
    Ok(serde_json::to_string(&parts)?)
}

fn fonts(file: &[u8]) -> Fallible<Option<Fonts>> {
    if file.is_empty() {
        return Ok(None);
    }
    let font = Font::new(file)?;
    Ok(Some(Fonts::new(font.clone(), font)))
}

fn own_puzzles(text: &str, form: &Form) -> Fallible<Selection> {
    let mut selection = Selection::new();
    if form.plan.skip_equivalents {
        selection = selection.skip_equivalents();
    }
    for record in Reader::<AnyPuzzle>::of_text(text) {
        let record = record?;
        selection
            .add_record(&record)
            .map_err(|error| format!("line {}: {error}", record.line()))?;
    }
    if form.plan.by_effort {
        selection.sort_by_effort();
    }
    Ok(selection)
}

fn new_puzzles(form: &Form) -> Fallible<Selection> {
    let maker = form.plan.maker()?;
    report_progress(0, maker.count());
    match maker.make_with_hooks(form.seed, &mut PageHooks) {
        Ok(selection) => Ok(selection),
        Err(shortfall) if shortfall.cause == GenerateError::Halted(Halt::OutOfBudget) => {
            Err(TOO_RARE.into())
        }
        Err(shortfall) => Err(shortfall.into()),
    }
}

/// Moves the page's progress bar.
struct PageHooks;

impl PackHooks for PageHooks {
    fn progress(&mut self, made: usize, wanted: usize) {
        report_progress(made, wanted);
    }
}
