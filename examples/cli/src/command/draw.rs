//! `latin draw`.

use std::fs;
use std::path::PathBuf;

use clap::{Args, ValueEnum};
use latin_puzzles::pack::{Fonts, Pages, PrintError};
use latin_puzzles::render_pdf::{Length, PackError, Picture};
use latin_puzzles::{AnyPuzzle, Kind, Record};

use crate::failure::Failure;
use crate::flags::FontFlags;
use crate::input::Input;
use crate::printing::{print_failure, record_of};
use crate::save::{check_not_input, save};
use crate::terminal::tell;

#[derive(Args, Debug)]
#[expect(clippy::struct_excessive_bools, reason = "each is a flag")]
pub(crate) struct DrawCommand {
    /// Files, puzzles, or - for standard input [default: -]
    #[arg(value_name = "INPUT")]
    inputs: Vec<PathBuf>,

    /// The form of the files
    #[arg(long = "as", value_name = "FORM", default_value = "png")]
    form: Form,

    /// The folder for puzzle-001.png and so on, which is made if it is missing
    #[arg(long, value_name = "DIR")]
    out_dir: PathBuf,

    /// Also draw each answer, as answer-001.png and so on
    #[arg(long)]
    answers: bool,

    /// Read every puzzle as this kind
    #[arg(long)]
    kind: Option<Kind>,

    /// The width of each picture, such as 80mm or 3in [default: about 10mm for each cell]
    #[arg(long, value_name = "LENGTH")]
    width: Option<Length>,

    /// Another width for the answers [default: the same]
    #[arg(long, value_name = "LENGTH", requires = "answers")]
    answer_width: Option<Length>,

    /// The pixels to the inch of a PNG
    #[arg(long, value_name = "N", default_value_t = 300)]
    dpi: u32,

    /// Larger cells, and no text under 18 points
    #[arg(long)]
    large_print: bool,

    /// Thinner outlines
    #[arg(long)]
    ink_saving: bool,

    /// No colour, and no grey text
    #[arg(long)]
    black: bool,

    #[command(flatten)]
    fonts: FontFlags,
}

#[derive(Clone, Copy, Debug, ValueEnum)]
enum Form {
    Png,
    Svg,
    Pdf,
}

impl DrawCommand {
    /// A bad puzzle is reported and keeps its number, so that the files' numbers are those of the input.
    pub(super) fn run(self) -> Result<(), Failure> {
        let fonts = self.fonts.read()?;
        let mut outcome = Ok(());
        for (number, item) in (1..).zip(Input::new(self.inputs.clone(), self.kind)) {
            let Some(record) = record_of(&item) else {
                outcome = Err(Failure::Reported);
                continue;
            };
            if !self.answers
                && let Err(fault) = record.puzzle().solve()
            {
                tell(format_args!("warning: {}", item.locate(fault)));
            }
            match self.draw(record, fonts.as_ref()) {
                Ok(files) => self.save_all(number, files)?,
                Err(PrintError::Pack(PackError::Puzzle { cause, .. })) => {
                    tell(format_args!("error: {}", item.locate(cause)));
                    outcome = Err(Failure::Reported);
                }
                Err(error @ PrintError::Pack(PackError::PictureWidth { .. })) => {
                    tell(format_args!("error: {}", item.locate(error)));
                    outcome = Err(Failure::ReportedUsage);
                }
                Err(error) => return Err(print_failure(error)),
            }
        }
        outcome
    }

    /// The start of each file's name, and its bytes.
    fn draw(
        &self,
        record: &Record<AnyPuzzle>,
        fonts: Option<&Fonts>,
    ) -> Result<Vec<(&'static str, Vec<u8>)>, PrintError> {
        let mut pages = Pages::default();
        pages.large_print = self.large_print;
        pages.ink_saving = self.ink_saving;
        pages.black = self.black;

        let puzzle = record.puzzle().in_alphabet(record.alphabet());
        let picture = pages.picture(&puzzle, self.width, fonts)?;
        let mut files = vec![("puzzle", self.encode(&picture)?)];
        if self.answers {
            let picture = pages.answer_picture(&puzzle, self.answer_width.or(self.width), fonts)?;
            files.push(("answer", self.encode(&picture)?));
        }
        Ok(files)
    }

    fn encode(&self, picture: &Picture) -> Result<Vec<u8>, PackError> {
        match self.form {
            Form::Png => picture.to_png(self.dpi),
            Form::Svg => picture.to_svg().map(String::into_bytes),
            Form::Pdf => picture.to_pdf(),
        }
    }

    fn save_all(&self, number: usize, files: Vec<(&str, Vec<u8>)>) -> Result<(), Failure> {
        let folder = &self.out_dir;
        fs::create_dir_all(folder).map_err(|error| {
            Failure::Usage(format!(
                "there can be no folder {}: {error}",
                folder.display()
            ))
        })?;
        let extension = match self.form {
            Form::Png => "png",
            Form::Svg => "svg",
            Form::Pdf => "pdf",
        };
        for (name, bytes) in files {
            let path = folder.join(format!("{name}-{number:03}.{extension}"));
            for input in &self.inputs {
                check_not_input(&path, input)?;
            }
            save(&path, &bytes)?;
        }
        Ok(())
    }
}
