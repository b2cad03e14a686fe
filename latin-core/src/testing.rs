//! What the unit tests share: layouts, positions written as text, and a harness for techniques.
//!
//! A position is a list of facts about an otherwise empty grid. Cells are written as the forums write them, so that
//! `r12c4,r5c5` is three cells.
//!
//! | Fact | Meaning |
//! |---|---|
//! | `r1c15=12` | These cells have only the candidates 1 and 2. |
//! | `5@r1=r1c27` | In row 1, the value 5 has only these places. |
//! | `r1c1:5` | This cell is given as 5. |
//! | `r1c1~r1c2` | These two cells hold consecutive values. |
//! | `r1c1*r1c2` | The second cell holds twice the value of the first. |
//!
//! What a step does is written as `r1c1=5` for a placement, and as `r1c23-45` for removals.

use alloc::collections::BTreeSet;
use alloc::string::{String, ToString};
use alloc::sync::Arc;
use alloc::vec::Vec;

use fearless_simd::Level as InstructionSet;
use rand::rngs::Xoshiro256PlusPlus;
use rand_core::SeedableRng;

use crate::extend::Constraint;
use crate::grid::{AnyGeometry, Geometry};
use crate::{
    Budget, Candidate, Candidates, Carver, Cell, CellSet, Clues, Comparison, Generated, Grid, Halt,
    HouseKind, Layout, LayoutBuilder, Meter, Position, Proof, Relation, Scale, ScaleBuilder,
    Search, Solver, Step, Technique, Value, ValueSet,
};

/// A relation that reads the same from either end.
pub(crate) static CONSECUTIVE: Comparison =
    Comparison::new("next to", |a, b| a.get().abs_diff(b.get()) == 1);

/// A relation in which the order of the cells matters.
pub(crate) static HALF: Comparison = Comparison::new("half of", |a, b| 2 * a.get() == b.get());

pub(crate) fn rng(seed: u64) -> Xoshiro256PlusPlus {
    Xoshiro256PlusPlus::seed_from_u64(seed)
}

pub(crate) fn meter() -> Meter {
    Budget::default().meter()
}

/// Rows and columns alone.
pub(crate) fn latin(size: usize) -> Layout {
    Layout::builder(size).build().unwrap()
}

/// Rows, columns, and boxes of `rows` by `columns` cells.
pub(crate) fn boxed(rows: usize, columns: usize) -> Layout {
    let builder = Layout::builder(rows * columns).boxes(rows, columns);
    builder.build().unwrap()
}

/// The houses of `layout`, and the two long diagonals.
pub(crate) fn with_diagonals(layout: &Layout) -> Layout {
    let size = layout.size();
    let falling = (0..size).map(|row| Cell::new(row, row));
    let rising = (0..size).map(|row| Cell::new(row, size - 1 - row));
    Isometry::IDENTITY
        .houses(layout)
        .house(HouseKind::Diagonal, falling)
        .house(HouseKind::Diagonal, rising)
        .build()
        .unwrap()
}

/// A 5x5 grid with these regions:
///
/// ```text
/// 1 1 1 2 2
/// 1 1 2 2 2
/// 3 3 3 4 4
/// 3 5 5 4 4
/// 3 5 5 5 4
/// ```
pub(crate) fn jigsaw() -> Layout {
    let mut builder = Layout::builder(5);
    for region in [
        "r1c123,r2c12",
        "r1c45,r2c345",
        "r3c123,r45c1",
        "r34c45,r5c5",
        "r4c23,r5c234",
    ] {
        builder = builder.house(HouseKind::Region, cells(region));
    }
    builder.build().unwrap()
}

fn digits(text: &str) -> impl Iterator<Item = usize> {
    text.chars()
        .map(|digit| digit.to_digit(10).unwrap() as usize)
}

pub(crate) fn cell(text: &str) -> Cell {
    text.parse().unwrap()
}

/// The cells of a text such as `r12c4,r5c5`.
pub(crate) fn cells(text: &str) -> CellSet {
    let mut cells = CellSet::EMPTY;
    for block in text.split(',') {
        let (rows, columns) = block.trim_start_matches('r').split_once('c').unwrap();
        for row in digits(rows) {
            for column in digits(columns) {
                cells |= Cell::new(row - 1, column - 1);
            }
        }
    }
    cells
}

pub(crate) fn value(number: usize) -> Value {
    Value::new(number).unwrap()
}

pub(crate) fn values(text: &str) -> ValueSet {
    digits(text).map(value).collect()
}

pub(crate) fn candidate(at: &str, number: usize) -> Candidate {
    Candidate::new(cell(at), value(number))
}

/// A scale with singles, then simple patterns, then trials.
pub(crate) fn scale() -> Scale {
    three_levels().build().unwrap()
}

/// The levels of [`scale`], for a test to add to.
pub(crate) fn three_levels() -> ScaleBuilder {
    let patterns = [
        Technique::POINTING,
        Technique::CLAIMING,
        Technique::NAKED_PAIR,
        Technique::HIDDEN_PAIR,
    ];
    Scale::builder("three levels")
        .level("easy", Technique::singles())
        .level("medium", patterns)
        .level("hard", [Technique::TRIAL])
}

/// A random answer, as clues that give every cell.
pub(crate) fn full_grid(layout: &Layout, seed: u64) -> Clues {
    let answer = layout.random_grid(&mut rng(seed), &mut meter()).unwrap();
    Clues::new(layout.clone(), answer).unwrap()
}

/// Relates each two neighbours whose givens are consecutive.
pub(crate) fn with_consecutive_neighbours(mut clues: Clues) -> Clues {
    let givens = clues.givens().clone();
    for given in givens.filled() {
        let at = given.cell();
        let right = Cell::new(at.row(), at.column() + 1);
        let below = Cell::new(at.row() + 1, at.column());
        for neighbour in [right, below] {
            let relation = Relation::new(at, neighbour, &CONSECUTIVE);
            if let Some(other) = givens.get(neighbour)
                && relation.allows(given.value(), other)
            {
                clues.relate(relation).unwrap();
            }
        }
    }
    clues
}

/// The first puzzle that `carver` makes, of the full grids that `full` gives for one seed after another.
pub(crate) fn carved(carver: &Carver, full: impl Fn(u64) -> Clues) -> Generated<Clues> {
    for seed in 0..2000 {
        let made = carver.carve(&full(seed), &mut rng(seed), &mut meter());
        if let Some(made) = made.unwrap() {
            return made;
        }
    }
    panic!("{carver:?} made no puzzle");
}

/// One of the eight symmetries of the square.
#[derive(Clone, Copy, Debug)]
struct Isometry {
    flips_rows: bool,
    flips_columns: bool,
    transposes: bool,
}

impl Isometry {
    const IDENTITY: Self = Self::numbered(0);

    const fn numbered(number: u8) -> Self {
        Self {
            flips_rows: number & 1 != 0,
            flips_columns: number & 2 != 0,
            transposes: number & 4 != 0,
        }
    }

    fn all() -> impl Iterator<Item = Self> {
        (0..8).map(Self::numbered)
    }

    fn cell(self, cell: Cell, size: usize) -> Cell {
        let (mut row, mut column) = (cell.row(), cell.column());
        if self.flips_rows {
            row = size - 1 - row;
        }
        if self.flips_columns {
            column = size - 1 - column;
        }
        if self.transposes {
            Cell::new(column, row)
        } else {
            Cell::new(row, column)
        }
    }

    fn houses(self, layout: &Layout) -> LayoutBuilder {
        let size = layout.size();
        let mut builder = Layout::builder(size);
        for house in layout.houses() {
            if !matches!(house.kind(), HouseKind::Row | HouseKind::Column) {
                let members = layout.cells(house).iter();
                builder = builder.house(house.kind(), members.map(|cell| self.cell(cell, size)));
            }
        }
        builder
    }
}

/// What a step does.
#[derive(Clone, Debug, Default, PartialEq, Eq, PartialOrd, Ord)]
pub(crate) struct Effects {
    pub(crate) placements: BTreeSet<Candidate>,
    pub(crate) removals: BTreeSet<Candidate>,
}

impl Effects {
    /// The effects of a text such as `r1c1=5` or `r1c23-45 r2c2-4`.
    pub(crate) fn parse(text: &str) -> Self {
        Self::parse_moved(text, |cell| cell)
    }

    fn parse_moved(text: &str, image: impl Fn(Cell) -> Cell) -> Self {
        let mut effects = Self::default();
        for word in text.split_whitespace() {
            let (at, digits) = word.split_once(['=', '-']).unwrap();
            let list = if word.contains('=') {
                &mut effects.placements
            } else {
                &mut effects.removals
            };
            for cell in cells(at) {
                for value in values(digits) {
                    list.insert(Candidate::new(image(cell), value));
                }
            }
        }
        effects
    }

    pub(crate) fn of(step: &Step) -> Self {
        Self {
            placements: step.placements().iter().copied().collect(),
            removals: step.removals().iter().copied().collect(),
        }
    }
}

/// A search that vouches for one answer, so that deadly patterns can be shown on an otherwise empty grid.
struct ClaimsOneAnswer;

impl Search for ClaimsOneAnswer {
    fn count(
        &self,
        givens: &Grid,
        _limit: u64,
        answers: &mut [Option<Grid>],
        _meter: &mut Meter,
    ) -> Result<u64, Halt> {
        if let Some(first) = answers.first_mut() {
            *first = Some(givens.clone());
        }
        Ok(1)
    }
}

/// A puzzle, with pencil marks that are to be trusted.
#[derive(Clone, Debug)]
pub(crate) struct Case {
    pub(crate) clues: Clues,
    pub(crate) position: Position,
    scale: Scale,
}

impl Case {
    /// The position that `facts` describe on a 9x9 grid with boxes.
    pub(crate) fn sudoku(facts: &str) -> Self {
        Self::new(&boxed(3, 3), facts)
    }

    /// The position that `facts` describe on `layout`.
    pub(crate) fn new(layout: &Layout, facts: &str) -> Self {
        let clues = Clues::new(layout.clone(), Grid::new(layout.size()).unwrap()).unwrap();
        let mut case = Self {
            position: Candidates::new(&clues).to_position(),
            clues,
            scale: scale(),
        };
        for fact in facts.split_whitespace() {
            case.add(fact);
        }
        case
    }

    fn add(&mut self, fact: &str) {
        if let Some((at, digit)) = fact.split_once(':') {
            self.clues.set(cell(at), values(digit).single()).unwrap();
        } else if let Some((first, second)) = fact.split_once('~') {
            let relation = Relation::new(cell(first), cell(second), &CONSECUTIVE);
            self.clues.relate(relation).unwrap();
        } else if let Some((first, second)) = fact.split_once('*') {
            let relation = Relation::new(cell(first), cell(second), &HALF);
            self.clues.relate(relation).unwrap();
        } else if let Some((digits, rest)) = fact.split_once('@') {
            let (house, places) = rest.split_once('=').unwrap();
            for cell in self.clues.layout().cells(house.parse().unwrap()) - cells(places) {
                let marks = self.position.marks(cell) - values(digits);
                self.position.set_marks(cell, marks).unwrap();
            }
        } else {
            let (at, digits) = fact.split_once('=').unwrap();
            for cell in cells(at) {
                self.position.set_marks(cell, values(digits)).unwrap();
            }
        }
    }

    pub(crate) fn solver(&self) -> Solver<'_> {
        let solver = Solver::new(&self.clues, &self.scale);
        solver.starting_from(&self.position).unwrap().trust_marks()
    }

    pub(crate) fn candidates(&self) -> Candidates {
        self.solver().candidates()
    }

    /// Asserts that `technique` finds just the `expected` steps, each given as its number of premises and its effects.
    #[track_caller]
    pub(crate) fn assert_finds(&self, technique: &Technique, expected: &[(usize, &str)]) {
        let size = self.clues.size();
        for isometry in Isometry::all() {
            let mut wanted = BTreeSet::new();
            for &(premises, effects) in expected {
                let effects = Effects::parse_moved(effects, |cell| isometry.cell(cell, size));
                wanted.insert((premises, effects));
            }
            let mut found = BTreeSet::new();
            for step in self.moved(isometry).checked_steps(technique) {
                found.insert((step.premises().len(), Effects::of(&step)));
            }
            assert_eq!(found, wanted, "{technique:?} under {isometry:?}");
        }
    }

    /// Asserts that `technique` finds nothing, however the grid is turned.
    #[track_caller]
    pub(crate) fn assert_misses(&self, technique: &Technique) {
        self.assert_finds(technique, &[]);
    }

    /// The steps of `technique`. Each is proved, and the list agrees with a sweep and with a solve's first step.
    #[track_caller]
    pub(crate) fn checked_steps(&self, technique: &Technique) -> Vec<Step> {
        let solver = self.solver().search_with(&ClaimsOneAnswer);
        let steps = solver.find(technique).unwrap();

        let start = self.candidates();
        let mut end = start.clone();
        let proof = if technique.assumes_unique() {
            Proof::AssumesUnique
        } else {
            Proof::Proved
        };
        for step in &steps {
            assert_eq!(step.technique(), technique.id());
            assert_eq!(start.prove(step, &Budget::default()), proof, "{step}");
            end.apply(step);
        }

        let mut pad = solver.scratchpad().unwrap();
        let has_swept = pad.sweep(technique, &mut meter()).unwrap();
        assert_eq!(has_swept, !steps.is_empty(), "a sweep of {technique:?}");
        for cell in Cell::all(self.clues.size()) {
            let swept = pad.view().values(cell);
            assert_eq!(swept, end.values(cell), "{cell} after {technique:?}");
        }

        let alone = Scale::builder("alone").level("easy", [technique.clone()]);
        let alone = alone.build().unwrap();
        if let Some(first) = solver.scale(&alone).steps().unwrap().next() {
            assert_eq!(start.prove(&first, &Budget::default()), proof, "{first}");
            let is_listed = |step| Effects::of(step) == Effects::of(&first);
            assert!(steps.iter().any(is_listed), "not listed: {first}");
        } else if *technique != Technique::NESTED_TRIAL {
            // A nested trial is excused because a solve tries it only on the cells and houses with the fewest options.
            assert!(steps.is_empty(), "a solve by {technique:?} takes no step");
        }
        steps
    }

    fn moved(&self, isometry: Isometry) -> Self {
        let size = self.clues.size();
        let image = |cell| isometry.cell(cell, size);
        let layout = isometry.houses(self.clues.layout()).build().unwrap();
        let mut moved = Self::new(&layout, "");
        for cell in Cell::all(size) {
            let (given, marks) = (self.clues.givens().get(cell), self.position.marks(cell));
            moved.clues.set(image(cell), given).unwrap();
            moved.position.set_marks(image(cell), marks).unwrap();
        }
        for relation in self.clues.relations() {
            let (first, second) = relation.cells();
            let is_half = relation.is(&HALF);
            let comparison = if is_half { &HALF } else { &CONSECUTIVE };
            let relation = Relation::new(image(first), image(second), comparison);
            moved.clues.relate(relation).unwrap();
        }
        moved
    }
}

/// Different values with a sum.
#[derive(Debug)]
struct Cage(CellSet, usize);

impl Constraint for Cage {
    fn cells(&self) -> CellSet {
        self.0
    }

    fn label(&self) -> String {
        self.1.to_string()
    }

    fn allows(&self, entries: &[Option<Value>]) -> bool {
        let so_far: usize = entries.iter().flatten().map(|value| value.get()).sum();
        if entries.contains(&None) {
            so_far < self.1
        } else {
            so_far == self.1
        }
    }

    fn is_all_different(&self) -> bool {
        true
    }

    fn sum(&self) -> Option<usize> {
        Some(self.1)
    }
}

/// An empty grid with cages, each given by its cells' names and its sum.
pub(crate) fn caged(layout: &Layout, cages: &[(&str, usize)]) -> Clues {
    let cage = |&(names, sum): &(&str, usize)| Arc::new(Cage(cells(names), sum)) as _;
    let mut clues = Clues::blank(layout.clone());
    clues
        .set_constraints(cages.iter().map(cage).collect())
        .unwrap();
    clues
}

/// The geometry of a classic 9x9 with its vector code switched off, and then on each instruction set of this machine.
pub(crate) fn nine_by_nine_geometries() -> (Geometry<2>, Vec<Geometry<2>>) {
    let layout = boxed(3, 3);
    let AnyGeometry::Middle(geometry) = layout.geometry() else {
        panic!("81 cells take two words");
    };
    assert!(geometry.is_nine_by_nine);
    let best = geometry.instruction_set;
    let mut sets = Vec::from([InstructionSet::fallback(), InstructionSet::baseline(), best]);
    #[cfg(target_arch = "x86_64")]
    {
        sets.extend(best.as_sse4_2().map(InstructionSet::Sse4_2));
        sets.extend(best.as_avx2().map(InstructionSet::Avx2));
    }

    let mut in_vectors = Vec::new();
    for set in sets {
        let mut with_set = Geometry::clone(geometry);
        with_set.instruction_set = set;
        in_vectors.push(with_set);
    }
    let mut general = Geometry::clone(geometry);
    general.is_nine_by_nine = false;
    (general, in_vectors)
}
