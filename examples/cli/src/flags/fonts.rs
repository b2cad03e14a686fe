//! The flags that choose the fonts of pages and pictures.

use std::error::Error;
use std::fs;
use std::path::{Path, PathBuf};

use clap::Args;
use latin_puzzles::pack::Fonts;
use latin_puzzles::render_pdf::Font;

use crate::failure::Failure;

/// Larger than any font, and small enough that a wrong file is refused at once.
const LARGEST_FONT: u64 = 256 << 20;

#[derive(Args, Debug)]
pub(crate) struct FontFlags {
    /// A TrueType or OpenType file to set the text in
    #[arg(long, value_name = "FILE")]
    font: Option<PathBuf>,

    /// Another for headings and givens [default: the same]
    #[arg(long, value_name = "FILE", requires = "font")]
    bold_font: Option<PathBuf>,
}

impl FontFlags {
    /// The user's regular and bold font, if they gave any.
    pub(crate) fn read(&self) -> Result<Option<Fonts>, Failure> {
        let Some(regular) = &self.font else {
            return Ok(None);
        };
        let fonts = read_fonts(regular, self.bold_font.as_deref()).map_err(Failure::Usage)?;
        Ok(Some(fonts))
    }
}

/// Without a `bold` font, the regular one serves for both.
pub(crate) fn read_fonts(regular: &Path, bold: Option<&Path>) -> Result<Fonts, String> {
    let load =
        |path: &Path| read_font(path).map_err(|error| format!("{}: {error}", path.display()));
    Ok(Fonts::new(load(regular)?, load(bold.unwrap_or(regular))?))
}

fn read_font(path: &Path) -> Result<Font, Box<dyn Error>> {
    let metadata = fs::metadata(path)?;
    if !metadata.is_file() || metadata.len() > LARGEST_FONT {
        return Err("this is no font file".into());
    }
    Ok(Font::new(&fs::read(path)?)?)
}
