//! A child's grid on the page.

use alloc::boxed::Box;
use alloc::string::{String, ToString};
use alloc::vec::Vec;
use core::error::Error;

use latin_core::draw::{LegendEntry, Topic};
use latin_core::{Figure, Grid, Guide, Panel, Point, Printable, Role, Sentence, Shape, Value};

use crate::level::KidsLevel;
use crate::puzzle::KidsGrid;
use crate::theme::Theme;
use crate::{phrases, words};

/// The side of a picture, in squares.
const PICTURE_SIDE: f32 = 0.78;

/// The grid that the rules page shows with its answer.
const EXAMPLE: &str = "12.4.41221.34.21";

fn symbol(theme: Theme, value: Value, centre: Point) -> Shape {
    match theme.picture(value) {
        Some(picture) => Shape::Fill(picture.path().placed(centre, PICTURE_SIDE)),
        None => Shape::symbol(theme.alphabet(), value, centre),
    }
}

impl KidsGrid {
    /// One symbol by itself, as for a game's button.
    pub fn symbol(&self, value: Value) -> Figure {
        let mut figure = Figure::new(1.0, 1.0);
        figure.add(Role::Given, symbol(self.theme(), value, (0.5, 0.5)));
        figure
    }
}

impl Printable for KidsGrid {
    fn name(&self) -> String {
        Sentence::from(words::name()).to_string()
    }

    fn figure(&self, entries: Option<&Grid>) -> Figure {
        let theme = self.theme();
        let draw = |value, centre| symbol(theme, value, centre);
        Figure::of_grid_with(&self.clues, entries, 0.0, draw).marking_in(theme.alphabet())
    }

    fn key(&self) -> Result<Figure, Box<dyn Error + Send + Sync>> {
        Ok(self.figure(Some(&self.solve()?)))
    }

    fn level_name(&self) -> Option<String> {
        Some(self.sentence(Topic::Level)?.to_string())
    }

    fn legend(&self) -> Option<Figure> {
        let mut legend = Figure::new(self.size() as f32, 1.0);
        for value in self.clues.layout().values() {
            let centre = (value.index() as f32 + 0.5, 0.5);
            legend.add(Role::Given, symbol(self.theme(), value, centre));
        }
        Some(legend)
    }

    fn legend_entries(&self) -> Vec<LegendEntry> {
        let theme = self.theme();
        let symbol = |value| {
            let name = theme
                .picture(value)
                .map(|_| phrases::the_symbol(theme, value).into());
            let shown = self
                .givens()
                .filled()
                .filter(|given| given.value() == value)
                .count();
            LegendEntry::new(self.symbol(value), name, self.size().saturating_sub(shown))
        };
        self.clues.layout().values().iter().map(symbol).collect()
    }

    fn first_hint(&self) -> Option<String> {
        Some(self.sentence(Topic::FirstHint)?.to_string())
    }

    fn sentence(&self, topic: Topic) -> Option<Sentence> {
        match topic {
            Topic::Name => Some(words::name().into()),
            Topic::Level => {
                let grade = self.grade().ok()?;
                KidsLevel::of(&grade).map(|_| grade.level().clause().into())
            }
            Topic::FirstHint => Some(self.solver().hint().ok()?.sentence()),
            Topic::LevelTitle => {
                let level = KidsLevel::fitting(self.size(), self.count_empty())?;
                // A name such as "Animal rows" would be wrong above other symbols.
                (self.theme() == level.theme()).then(|| phrases::level_title(level).into())
            }
            Topic::Instruction if self.level == KidsLevel::BoxedGrid => {
                Some(words::instruction_with_boxes().into())
            }
            Topic::Instruction => Some(words::instruction().into()),
            _ => None,
        }
    }

    fn panels(&self) -> Vec<Panel> {
        self.solver().panels(self)
    }

    fn guide(&self) -> Option<Guide> {
        let noun = || phrases::noun(self.theme());
        let mut rules = Sentence::from(words::rules(noun()));
        if self.level == KidsLevel::BoxedGrid {
            rules.tell(words::rule_of_boxes());
        }
        let tips = [
            words::tip_last_square(noun()),
            words::tip_one_fits(noun()),
            words::tip_one_place(noun()),
            phrases::for_grown_ups(self.level),
        ];
        let example = Self::new(KidsLevel::AnimalRows, EXAMPLE.parse().ok()?).ok()?;
        let example = example.with_theme(self.theme()).ok()?;
        Some(Guide::of_sentences(rules, tips.map(Sentence::from)).with_example(&example))
    }

    fn per_page(&self) -> usize {
        6
    }

    fn keys_per_page(&self) -> usize {
        8
    }
}
