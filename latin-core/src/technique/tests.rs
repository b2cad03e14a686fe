//! What holds for every technique, on every layout and at every width of board.

use alloc::collections::BTreeSet;
use alloc::string::{String, ToString};
use alloc::vec::Vec;
use core::fmt::Write;

use rand::RngExt;

use crate::testing::{
    Case, boxed, full_grid, jigsaw, latin, meter, rng, value, with_consecutive_neighbours,
    with_diagonals,
};
use crate::{
    Budget, Candidate, Cell, Clues, Halt, Part, Scale, SolveError, Step, Technique, ValueSet,
};

/// A position with the relations of `full`, in which each cell has its answer and up to `extras` other candidates.
fn scattered_marks(full: &Clues, extras: usize, seed: u64) -> Case {
    let mut rng = rng(seed);
    let mut case = Case::new(full.layout(), "");
    for &relation in full.relations() {
        case.clues.relate(relation).unwrap();
    }
    for truth in full.givens().filled() {
        let mut marks = ValueSet::from(truth.value());
        for _ in 0..extras {
            marks |= value(rng.random_range(1..=full.size()));
        }
        case.position.set_marks(truth.cell(), marks).unwrap();
    }
    case
}

/// Checks every step of `technique` in `case` against the answer, and says whether there was one.
#[track_caller]
fn finds_only_truths(case: &Case, full: &Clues, technique: &Technique) -> bool {
    let is_true = |it: &Candidate| full.givens().get(it.cell()) == Some(it.value());
    let steps = case.checked_steps(technique);
    for step in &steps {
        assert!(step.placements().iter().all(is_true), "{step}");
        assert!(!step.removals().iter().any(is_true), "{step}");
    }
    !steps.is_empty()
}

#[test]
fn no_technique_contradicts_an_answer_on_any_layout() {
    let mut used = BTreeSet::new();
    for (seed, full) in (1..).zip([
        full_grid(&boxed(2, 3), 1),
        full_grid(&with_diagonals(&boxed(2, 3)), 2),
        full_grid(&jigsaw(), 3),
        with_consecutive_neighbours(full_grid(&latin(5), 4)),
    ]) {
        let case = scattered_marks(&full, 3, seed);
        for technique in Technique::built_in() {
            if !technique.assumes_unique() && finds_only_truths(&case, &full, &technique) {
                used.insert(technique.id());
            }
        }
    }
    assert!(used.len() >= 25, "only these were used: {used:?}");
}

#[test]
fn the_kernels_are_sound_on_wider_boards() {
    for layout in [boxed(2, 5), boxed(4, 4)] {
        let full = full_grid(&layout, 1);
        for technique in [
            Technique::HIDDEN_SINGLE,
            Technique::POINTING,
            Technique::CLAIMING,
            Technique::NAKED_TRIPLE,
            Technique::HIDDEN_TRIPLE,
            Technique::SWORDFISH,
            Technique::FINNED_X_WING,
            Technique::SIMPLE_COLOURING,
            Technique::SKYSCRAPER,
        ] {
            // Positions are drawn until one has an instance.
            let is_used = (0..50)
                .any(|seed| finds_only_truths(&scattered_marks(&full, 2, seed), &full, &technique));
            assert!(is_used, "{technique:?} on {layout:?}");
        }
    }
}

#[test]
fn a_fish_is_found_in_the_far_corner_at_every_width() {
    for size in [8, 11, 16] {
        let (last, largest) = (size - 1, value(size));
        let mut case = Case::new(&latin(size), "");
        for cell in Cell::all(size) {
            if cell.row() >= last - 1 && cell.column() < last - 1 {
                let marks = case.position.marks(cell) - largest;
                case.position.set_marks(cell, marks).unwrap();
            }
        }
        let steps = case.checked_steps(&Technique::X_WING);
        assert_eq!(steps.len(), 1);
        assert_eq!(steps[0].removals().len(), 2 * (size - 2));
    }
}

#[test]
fn every_finder_stops_when_the_budget_is_out() {
    // Each single has something to find here, and every other finder pays before it looks.
    let case = Case::new(&boxed(2, 2), "r1c1:1 r1c2:2 r1c3:3 r3c1=23 r4c4=12");
    let solver = case.solver().budget(Budget::new(0));
    for technique in Technique::built_in() {
        let halted = Err(SolveError::Halted(Halt::OutOfBudget));
        assert_eq!(solver.find(&technique), halted, "{technique:?}");
    }
}

#[test]
fn only_deadly_patterns_assume_a_unique_answer() {
    let assuming = Technique::built_in().filter(Technique::assumes_unique);
    let ids: Vec<&str> = assuming.map(|technique| technique.id()).collect();
    assert_eq!(ids, ["unique-rectangle", "unique-loop", "bug"]);
}

/// More than three steps of any technique cost here.
const MOST_WORK: u64 = 1 << 26;

/// What one technique does in some positions, added up.
#[derive(Default)]
struct Totals {
    steps: usize,
    premises: usize,
    effects: usize,
    /// The cells and links that a front end would draw.
    drawn: usize,
    letters: usize,
    work: u64,
}

impl Totals {
    /// Adds the steps and the work of each way to use `technique`: to list, to sweep and to solve.
    fn add_case(&mut self, case: &Case, technique: &Technique) {
        let mut spent = meter();
        let scratchpad = || case.solver().scratchpad().unwrap();
        self.add_steps(&scratchpad().find(technique, &mut spent).unwrap());
        scratchpad().sweep(technique, &mut spent).unwrap();

        let alone = Scale::builder("alone").level("easy", [technique.clone()]);
        let alone = alone.build().unwrap();
        let first_steps = |budget: Budget| -> Vec<Step> {
            let solver = case.solver().scale(&alone).budget(budget);
            solver.steps().into_iter().flatten().take(3).collect()
        };
        let first = first_steps(Budget::default());
        self.add_steps(&first);

        // A solve keeps its meter to itself, so its work is the least budget that is enough.
        let (mut too_little, mut enough) = (0, MOST_WORK);
        while too_little + 1 < enough {
            let middle = u64::midpoint(too_little, enough);
            if first_steps(Budget::new(middle)).len() == first.len() {
                enough = middle;
            } else {
                too_little = middle;
            }
        }
        self.work += enough + meter().remaining() - spent.remaining();
    }

    fn add_steps(&mut self, steps: &[Step]) {
        for step in steps {
            let parts = [Part::Pattern, Part::Pivot, Part::Counterpart, Part::Fin];
            self.steps += 1 + step.moves().len();
            self.premises += step.premises().len();
            self.effects += step.placements().len() + step.removals().len();
            self.drawn += step.links().len()
                + parts
                    .iter()
                    .map(|&part| step.cells(part).len())
                    .sum::<usize>();
            self.letters += step.to_string().len();
        }
    }
}

/// A proof shows that a step is sound, but not that none was missed, that the briefest was chosen, or what the search
/// cost. The work decides whether a budget suffices, which must be the same on every machine.
#[test]
fn what_each_finder_finds_and_spends_is_pinned() {
    let cases = [
        scattered_marks(&full_grid(&boxed(2, 3), 1), 3, 1),
        scattered_marks(&full_grid(&boxed(2, 3), 2), 6, 2),
        scattered_marks(&full_grid(&jigsaw(), 3), 3, 3),
        scattered_marks(&with_consecutive_neighbours(full_grid(&latin(5), 4)), 5, 4),
        scattered_marks(&full_grid(&boxed(3, 3), 5), 2, 5),
        scattered_marks(&full_grid(&boxed(3, 3), 6), 4, 6),
    ];
    let mut table = String::from("technique steps premises effects drawn letters work\n");
    for technique in Technique::built_in().filter(|it| !it.assumes_unique()) {
        let mut totals = Totals::default();
        for case in &cases {
            totals.add_case(case, &technique);
        }
        let Totals {
            steps,
            premises,
            effects,
            drawn,
            letters,
            work,
        } = totals;
        writeln!(
            table,
            "{} {steps} {premises} {effects} {drawn} {letters} {work}",
            technique.id()
        )
        .unwrap();
    }
    assert!(
        table == include_str!("pinned.txt"),
        "pinned.txt should now be:\n{table}"
    );
}
