//! From a book's TOML file, and the files that it names, to a plan that has been checked.

mod advice;
mod keys;
mod source;

use std::path::{Path, PathBuf};

use latin_puzzles::pack::{
    BookError, BookPlan, ChapterPlan, ChapterPuzzles, Exclusions, Fonts, PackPlan,
};
use latin_puzzles::{Catalogue, Kind};

use self::keys::{BookKeys, ChapterKeys};
use self::source::Source;
use super::{OwnPuzzles, read_exclusions};
use crate::failure::Failure;
use crate::flags::{read_and_check, read_fonts, read_scale, read_text};

pub(crate) struct BookFile {
    pub(crate) plan: BookPlan,
    pub(crate) fonts: Option<Fonts>,
    pub(crate) seed: Option<u64>,
    /// The files that were read, which nothing may be saved over.
    pub(crate) inputs: Vec<PathBuf>,
}

impl BookFile {
    /// Reads the file at `path`. The puzzles of `exclude` are left out too, and `adjust` has the last word on the plan.
    pub(crate) fn read(
        path: &Path,
        exclude: &[PathBuf],
        adjust: impl FnOnce(&mut BookPlan),
    ) -> Result<Self, Failure> {
        let text = read_text(path, "a book")
            .map_err(|error| Failure::Usage(format!("{}: {error}", path.display())))?;
        let (source, keys) = Source::parse(path, &text)?;
        let mut reader = Reader {
            source: &source,
            inputs: vec![path.to_owned()],
        };

        let mut plan = reader.plan(&keys, exclude)?;
        adjust(&mut plan);
        let fonts = reader.fonts(&keys)?;
        check(&plan, fonts.as_ref(), &source)?;
        Ok(Self {
            plan,
            fonts,
            seed: keys.seed,
            inputs: reader.inputs,
        })
    }
}

/// Reads the files that a book names.
struct Reader<'a> {
    source: &'a Source<'a>,
    inputs: Vec<PathBuf>,
}

impl Reader<'_> {
    fn plan(&mut self, keys: &BookKeys, exclude: &[PathBuf]) -> Result<BookPlan, Failure> {
        let Some(title) = keys.title.as_ref().filter(|it| !it.trim().is_empty()) else {
            let cause = r#"the book has no title; start the file with title = "...""#;
            return Err(self.source.fault(None, &[], cause));
        };
        if keys.chapter.is_empty() {
            let cause = "the book has no chapter; add one under the line [[chapter]]";
            return Err(self.source.fault(None, &[], cause));
        }
        let mut plan = keys.plan(title);
        plan.pages.language = self.language(keys)?;

        let excluded = self.find_all(None, "exclude", &keys.exclude)?;
        self.inputs.extend_from_slice(exclude);
        plan.exclusions = read_exclusions(&[&excluded[..], exclude].concat())?;

        let mut taken = plan.exclusions.clone();
        for (index, chapter) in keys.chapter.iter().enumerate() {
            plan.chapters
                .push(self.chapter(index, chapter, &mut taken)?);
        }
        Ok(plan)
    }

    /// `taken` has the puzzles that are excluded or in earlier chapters, and gains this chapter's own.
    fn chapter(
        &mut self,
        index: usize,
        keys: &ChapterKeys,
        taken: &mut Exclusions,
    ) -> Result<ChapterPlan, Failure> {
        let Some(title) = keys.title.as_ref().filter(|it| !it.trim().is_empty()) else {
            let cause = r#"this chapter has no title; add title = "...""#;
            return Err(self.source.fault(Some(index), &[], cause));
        };
        let puzzles = if keys.from.is_empty() {
            self.new_puzzles(index, keys)?
        } else {
            self.own_puzzles(index, keys, taken)?
        };
        let mut chapter = ChapterPlan::new(title, puzzles);
        chapter.introduction.clone_from(&keys.introduction);
        chapter.per_page = keys.per_page;
        chapter.answers_per_page = keys.answers_per_page;
        Ok(chapter)
    }

    fn new_puzzles(&mut self, index: usize, keys: &ChapterKeys) -> Result<ChapterPuzzles, Failure> {
        let Some(kind) = keys.kind else {
            let cause = r#"this chapter has no puzzles; add kind = "sudoku", or from = "FILE""#;
            return Err(self.source.fault(Some(index), &[], cause));
        };
        let mut plan = keys.plan(kind);
        if let Some(name) = &keys.scale {
            let path = self.find(Some(index), "scale", name)?;
            let fault = |cause| {
                self.source.fault(
                    Some(index),
                    &["scale"],
                    format_args!("{}: {cause}", path.display()),
                )
            };
            plan.request.scale = Some(read_scale(&path.to_string_lossy()).map_err(fault)?);
        }
        if let Err(cause) = plan.maker() {
            return Err(self
                .source
                .request_fault(index, plan.request.scale.as_ref(), cause));
        }
        Ok(plan.into())
    }

    fn own_puzzles(
        &mut self,
        index: usize,
        keys: &ChapterKeys,
        taken: &mut Exclusions,
    ) -> Result<ChapterPuzzles, Failure> {
        for key in self.source.keys_of(index) {
            if !ChapterKeys::FOR_OWN_PUZZLES.contains(&key.as_str()) {
                let cause =
                    format!("{key} is for new puzzles, and this chapter takes its own from a file");
                return Err(self.source.fault(Some(index), &[&key], cause));
            }
        }
        let own = OwnPuzzles {
            files: &self.find_all(Some(index), "from", &keys.from)?,
            kind: keys.kind,
            skips_equivalents: keys.skip_equivalents,
            exclusions: taken,
        };
        let mut selection = own.read()?;
        if keys.by_effort {
            selection.sort_by_effort();
        }
        taken.extend(selection.puzzles());
        Ok(ChapterPuzzles::Own(selection))
    }

    fn language(&mut self, keys: &BookKeys) -> Result<Option<Catalogue>, Failure> {
        let Some(name) = &keys.language else {
            return Ok(None);
        };
        let file = self.source.beside(name);
        let catalogue = if file.is_file() && !Catalogue::codes().any(|code| code == name) {
            self.inputs.push(file.clone());
            read_and_check(&file.to_string_lossy())
        } else {
            read_and_check(name)
        };
        catalogue
            .map(Some)
            .map_err(|cause| self.source.fault(None, &["language"], cause))
    }

    fn fonts(&mut self, keys: &BookKeys) -> Result<Option<Fonts>, Failure> {
        let bold = match &keys.bold_font {
            Some(name) => Some(self.find(None, "bold-font", name)?),
            None => None,
        };
        let Some(name) = &keys.font else {
            if bold.is_some() {
                let cause = "a bold-font needs a font";
                return Err(self.source.fault(None, &["bold-font"], cause));
            }
            return Ok(None);
        };
        let regular = self.find(None, "font", name)?;
        match read_fonts(&regular, bold.as_deref()) {
            Ok(fonts) => Ok(Some(fonts)),
            Err(cause) => Err(self.source.fault(None, &["font"], cause)),
        }
    }

    fn find_all(
        &mut self,
        chapter: Option<usize>,
        key: &str,
        names: &[PathBuf],
    ) -> Result<Vec<PathBuf>, Failure> {
        names
            .iter()
            .map(|name| self.find(chapter, key, name))
            .collect()
    }

    /// The path of the file that `key` names.
    fn find(&mut self, chapter: Option<usize>, key: &str, name: &Path) -> Result<PathBuf, Failure> {
        let path = self.source.beside(name);
        if !path.is_file() {
            let cause = format!("there is no file {}", path.display());
            return Err(self.source.fault(chapter, &[key], cause));
        }
        self.inputs.push(path.clone());
        Ok(path)
    }
}

fn check(plan: &BookPlan, fonts: Option<&Fonts>, source: &Source<'_>) -> Result<(), Failure> {
    match plan.check_layout(fonts) {
        Ok(()) => Ok(()),
        Err(BookError::Print(error)) => {
            let chapter = chapter_at_fault(plan, fonts, &error.to_string());
            Err(source.layout_fault(chapter, &error))
        }
        Err(error) => Err(source.fault(None, &[], error)),
    }
}

/// The first chapter that would give `message` in a book of its own. None if a plain chapter gives it too.
fn chapter_at_fault(plan: &BookPlan, fonts: Option<&Fonts>, message: &str) -> Option<usize> {
    let mut trial = plan.clone();
    let mut fails_alone = |chapter: &ChapterPlan| {
        trial.chapters = vec![chapter.clone()];
        trial
            .check_layout(fonts)
            .is_err_and(|error| error.to_string() == message)
    };
    let plain = PackPlan::new(Kind::Sudoku);
    if fails_alone(&ChapterPlan::new("1", plain)) {
        return None;
    }
    plan.chapters.iter().position(fails_alone)
}
