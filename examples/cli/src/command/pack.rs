//! `latin pack`.

use std::collections::HashSet;
use std::fmt::Write;
use std::path::PathBuf;

use clap::Args;
use latin_core::{Distinct, GenerateError, Generated, Printable, Puzzle};
use latin_render_pdf::PackError;

use super::making::{Made, Making, shortfall};
use super::paging::Paging;
use crate::failure::{Failure, tell};
use crate::input::Input;
use crate::progress;
use crate::save::{check_folder, save};
use crate::shared::{AnyPuzzle, Kind, Preset};

/// A pack is laid out in memory.
const MOST_PUZZLES: usize = 20_000;
const VERSION: &str = concat!("latin ", env!("CARGO_PKG_VERSION"));

#[derive(Args, Debug)]
pub(crate) struct Pack {
    /// sudoku, futoshiki or kids
    #[arg(required_unless_present_any = ["from", "preset", "read_as"])]
    kind: Option<Kind>,

    /// The PDF to write, or - for standard output
    #[arg(short, long, value_name = "FILE")]
    output: PathBuf,

    /// Print these puzzles instead of new ones
    #[arg(long, value_name = "INPUT", num_args = 1.., conflicts_with_all = ["level", "Making"])]
    from: Vec<PathBuf>,

    /// With --from: read every puzzle as this kind
    #[arg(long = "kind", value_name = "KIND", requires = "from", conflicts_with = "kind")]
    read_as: Option<Kind>,

    /// Also save the puzzles as text, for --from
    #[arg(long, value_name = "FILE")]
    save: Option<PathBuf>,

    /// Futoshiki for an occasion: first, lesson, care-home, evening, club or substitute. Flags override it
    #[arg(long, value_name = "NAME")]
    preset: Option<Preset>,

    /// easy, medium, hard or expert; for kids, 1 to 5. Several, such as easy,medium,hard, share the count
    #[arg(long, value_delimiter = ',')]
    level: Vec<String>,

    /// Order the puzzles by the effort that they take, least first; within each level for new ones
    #[arg(long)]
    by_effort: bool,

    #[command(flatten)]
    making: Making,

    #[command(flatten)]
    paging: Paging,
}

impl Pack {
    pub(super) fn run(mut self) -> Result<(), Failure> {
        [&self.output].into_iter().chain(&self.save).try_for_each(|path| check_folder(path))?;
        if self.save.as_ref() == Some(&self.output) {
            return Err(Failure::usage("--save and --output name the same file"));
        }
        if !self.from.is_empty() {
            let mut puzzles = self.read()?;
            if self.by_effort {
                sort_by_effort(&mut puzzles, |puzzle| puzzle);
            }
            return self.print(&puzzles, |puzzle| puzzle, VERSION);
        }
        if let Some(preset) = self.preset {
            self.making.size.get_or_insert(preset.size);
            self.making.count.get_or_insert(preset.count);
            if self.level.is_empty() && !self.making.has_technique() {
                self.level.extend(preset.levels.iter().copied().map(String::from));
            }
        }
        let (puzzles, footer) = self.make(self.kind.unwrap_or(Kind::Futoshiki))?;
        self.print(&puzzles, Generated::puzzle, &footer)
    }

    /// The puzzles, and a footer that says how to make them again.
    fn make(&self, kind: Kind) -> Result<(Vec<Generated<AnyPuzzle>>, String), Failure> {
        let levels = self.level.iter().cloned().map(Some).chain(self.level.is_empty().then_some(None));
        let generators = levels.map(|level| self.making.order(kind, level).generator());
        let generators = generators.collect::<Result<Vec<_>, _>>()?;
        let parts = generators.len();
        let count = self.making.count.unwrap_or(parts * if kind == Kind::Kids { 6 } else { 4 });
        if !(parts..=MOST_PUZZLES).contains(&count) {
            return Err(Failure::Usage(format!(
                "this pack can hold {parts} to {MOST_PUZZLES} puzzles; change --count"
            )));
        }

        let (seed, bar) = (self.making.seed()?, progress::bar(Some(count as u64)));
        let nothing_yet: Box<dyn Iterator<Item = Made>> = Box::new(std::iter::empty());
        let (mut stream, mut puzzles) = (Distinct::new(nothing_yet).fresh_answers(), Vec::new());
        for (part, generator) in generators.into_iter().enumerate() {
            stream = stream.then(Box::new(self.making.stream(generator, seed, usize::MAX)));
            let start = puzzles.len();
            for _ in 0..(count + parts - 1 - part) / parts {
                let made = stream.next().unwrap_or(Err(GenerateError::Exhausted));
                puzzles.push(made.map_err(|cause| shortfall(puzzles.len(), count, &cause))?);
                bar.inc(1);
            }
            if self.by_effort {
                sort_by_effort(&mut puzzles[start..], Generated::puzzle);
            } else if kind == Kind::Kids {
                puzzles[start..].sort_by(|a, b| a.grade().score().total_cmp(&b.grade().score()));
            }
        }

        let mut settings = vec![kind.to_string()];
        settings.extend(self.making.size.map(|size| format!("size {size}")));
        settings.extend((!self.level.is_empty()).then(|| format!("level {}", self.level.join(","))));
        settings.extend(self.making.rare_settings());
        settings.extend(self.by_effort.then(|| "by-effort".into()));
        settings.extend([format!("count {count}"), format!("seed {seed}"), VERSION.into()]);
        Ok((puzzles, settings.join(" · ")))
    }

    /// The user's puzzles without repeats. One bad puzzle stops the pack, after all of them are reported.
    fn read(&self) -> Result<Vec<AnyPuzzle>, Failure> {
        let (mut puzzles, mut seen, mut faults) = (Vec::new(), HashSet::new(), 0);
        for item in Input::new(self.from.clone(), self.kind.or(self.read_as)) {
            let proper = item.record.as_ref().map_err(ToString::to_string).and_then(|record| {
                record.note().iter().for_each(|note| tell(format_args!("note: {}", item.locate(note))));
                record.puzzle().solve().map(|_| record.puzzle()).map_err(|fault| fault.to_string())
            });
            match proper {
                Ok(puzzle) if seen.insert(puzzle.clone()) => puzzles.push(puzzle.clone()),
                Ok(_) => {
                    tell(format_args!("note: {}", item.locate("this repeats a puzzle, and is left out")));
                }
                Err(fault) => {
                    tell(format_args!("error: {}", item.locate(fault)));
                    faults += 1;
                }
            }
            if puzzles.len() > MOST_PUZZLES {
                return Err(Failure::Work(format!(
                    "a pack can hold {MOST_PUZZLES} puzzles; split the input"
                )));
            }
        }
        if faults > 0 {
            Err(Failure::work("nothing was printed; mend or remove the bad puzzles"))
        } else {
            Ok(puzzles)
        }
    }

    fn print<P: Printable>(
        &self,
        items: &[P],
        puzzle: fn(&P) -> &AnyPuzzle,
        footer: &str,
    ) -> Result<(), Failure> {
        let mut pack = self.paging.pack(self.preset)?.footer(footer).puzzles(items);
        let is_worksheet =
            matches!(items.len(), 4 | 6 | 8) && items.iter().all(|it| puzzle(it).kind() == Kind::Kids);
        if is_worksheet && self.paging.is_usual() {
            pack = pack.per_page(items.len()).answers_per_page(items.len());
        }
        let pdf = pack.to_pdf().map_err(|fault| match fault {
            PackError::Puzzle { .. } | PackError::Write(_) => Failure::work(fault),
            _ => Failure::usage(fault),
        })?;
        if let Some(path) = &self.save {
            let mut text = format!("# {footer}\n");
            for puzzle in items.iter().map(puzzle) {
                let _ = match puzzle {
                    AnyPuzzle::Kids(grid) => writeln!(text, "{grid} {}", grid.theme()),
                    _ => writeln!(text, "{puzzle}"),
                };
            }
            save(path, text.as_bytes())?;
        }
        save(&self.output, &pdf)
    }
}

/// A puzzle whose effort is out of budget goes last.
fn sort_by_effort<P>(items: &mut [P], puzzle: fn(&P) -> &AnyPuzzle) {
    items.sort_by_cached_key(|item| puzzle(item).effort().map_or(u64::MAX, f64::to_bits));
}
