//! The flags of a pack: which puzzles it holds, and in what order.

use std::iter;

use clap::Args;
use latin_core::{Distinct, GenerateError, Generated, Printable, Puzzle};
use latin_render_pdf::Pack;

use super::paging::Paging;
use super::{Made, Making, Shortfall};
use crate::shared::{AnyGenerator, AnyPuzzle, Kind, OrderError, Preset};

/// A pack is laid out in memory.
pub(crate) const MOST_PUZZLES: usize = 20_000;
pub(crate) const VERSION: &str = concat!("latin ", env!("CARGO_PKG_VERSION"));

#[derive(Args, Debug)]
pub(crate) struct Packing {
    /// Futoshiki for an occasion: first, lesson, care-home, evening, club or substitute. Flags override it
    #[arg(long, value_name = "NAME")]
    preset: Option<Preset>,

    /// easy, medium, hard or expert; for kids, 1 to 5. Several, such as easy,medium,hard, share the count
    #[arg(long, value_delimiter = ',')]
    level: Vec<String>,

    /// Order the puzzles by the effort that they take, least first; new ones within each level
    #[arg(long)]
    by_effort: bool,

    #[command(flatten)]
    pub(crate) making: Making,

    #[command(flatten)]
    paging: Paging,
}

#[derive(Debug, thiserror::Error)]
pub(crate) enum Fault {
    #[error(transparent)]
    Order(#[from] OrderError),
    #[error("this pack can hold {0} to {MOST_PUZZLES} puzzles; change the count")]
    Count(usize),
    #[error(transparent)]
    Shortfall(#[from] Shortfall),
    #[error("{0}")]
    Font(String),
}

/// What a pack of new puzzles is to hold.
pub(crate) struct Plan<'a> {
    packing: &'a Packing,
    kind: Kind,
    generators: Vec<AnyGenerator>,
    pub(crate) count: usize,
}

impl Packing {
    /// Fills in what the flags leave to the preset, and checks the request.
    pub(crate) fn plan(&mut self, kind: Kind) -> Result<Plan<'_>, Fault> {
        if let Some(preset) = self.preset {
            self.making.size.get_or_insert(preset.size);
            self.making.count.get_or_insert(preset.count);
            if self.level.is_empty() && !self.making.has_technique() {
                self.level
                    .extend(preset.levels.iter().copied().map(String::from));
            }
        }
        let levels = self
            .level
            .iter()
            .cloned()
            .map(Some)
            .chain(self.level.is_empty().then_some(None));
        let generators = levels.map(|level| {
            let mut order = self.making.order(kind, level);
            order.is_for_pen = self.making.pen.unwrap_or(order.is_for_expert_futoshiki());
            order.generator()
        });
        let generators = generators.collect::<Result<Vec<_>, _>>()?;
        let parts = generators.len();
        let count = self
            .making
            .count
            .unwrap_or(parts * if kind == Kind::Kids { 6 } else { 4 });
        let is_possible = (parts..=MOST_PUZZLES).contains(&count);
        is_possible
            .then_some(Plan {
                packing: self,
                kind,
                generators,
                count,
            })
            .ok_or(Fault::Count(parts))
    }

    /// Sorts by effort, if that was asked for. A puzzle whose effort is out of budget goes last.
    pub(crate) fn sort<P>(&self, items: &mut [P], puzzle: fn(&P) -> &AnyPuzzle) {
        if self.by_effort {
            items.sort_by_cached_key(|item| puzzle(item).effort().map_or(u64::MAX, f64::to_bits));
        }
    }

    pub(crate) fn lay_out<'a, P: Printable>(
        &self,
        items: &'a [P],
        puzzle: fn(&P) -> &AnyPuzzle,
        footer: &str,
    ) -> Result<Pack<'a>, Fault> {
        let pack = self
            .paging
            .pack(self.preset)
            .map_err(Fault::Font)?
            .footer(footer)
            .puzzles(items);
        let is_worksheet = matches!(items.len(), 4 | 6 | 8)
            && items.iter().all(|it| puzzle(it).kind() == Kind::Kids);
        let fills_a_sheet = is_worksheet && self.paging.is_usual();
        Ok(if fills_a_sheet {
            pack.per_page(items.len()).answers_per_page(items.len())
        } else {
            pack
        })
    }
}

impl Plan<'_> {
    /// The puzzles, and a footer that says how to make them again. `stream` gives a generator's puzzles of `seed`.
    pub(crate) fn make(
        self,
        seed: u64,
        stream: impl Fn(&Making, AnyGenerator) -> Box<dyn Iterator<Item = Made>>,
        mut report: impl FnMut(usize),
    ) -> Result<(Vec<Generated<AnyPuzzle>>, String), Fault> {
        let (
            footer,
            Self {
                packing,
                kind,
                generators,
                count,
            },
        ) = (self.footer(seed), self);
        let nothing_yet: Box<dyn Iterator<Item = Made>> = Box::new(iter::empty());
        let (mut distinct, mut puzzles, parts) = (
            Distinct::new(nothing_yet).fresh_answers(),
            Vec::new(),
            generators.len(),
        );
        for (part, generator) in generators.into_iter().enumerate() {
            distinct = distinct.then(stream(&packing.making, generator));
            let start = puzzles.len();
            for _ in 0..(count + parts - 1 - part) / parts {
                let made = distinct.next().unwrap_or(Err(GenerateError::Exhausted));
                puzzles.push(made.map_err(|cause| Shortfall {
                    made: puzzles.len(),
                    wanted: count,
                    cause,
                })?);
                report(puzzles.len());
            }
            if kind == Kind::Kids {
                puzzles[start..].sort_by(|a, b| a.grade().score().total_cmp(&b.grade().score()));
            }
            packing.sort(&mut puzzles[start..], Generated::puzzle);
        }
        Ok((puzzles, footer))
    }

    fn footer(&self, seed: u64) -> String {
        let Packing {
            making,
            level,
            by_effort,
            ..
        } = self.packing;
        let mut settings = vec![self.kind.to_string()];
        settings.extend(making.size.map(|size| format!("size {size}")));
        settings.extend((!level.is_empty()).then(|| format!("level {}", level.join(","))));
        settings.extend(
            making
                .rare_settings()
                .chain(by_effort.then(|| "by-effort".into())),
        );
        settings.extend([
            format!("count {}", self.count),
            format!("seed {seed}"),
            VERSION.into(),
        ]);
        settings.join(" · ")
    }
}
