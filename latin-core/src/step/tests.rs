//! The proof checker, shown steps that are right and steps that are wrong.

use alloc::vec::Vec;
use core::ops::ControlFlow;

use rand::RngExt;

use crate::testing::{
    Case, Effects, boxed, candidate, cell, jigsaw, latin, rng, value, values, with_diagonals,
};
use crate::{
    Budget, Candidate, Candidates, Cell, Clues, Finder, Grid, Halt, Premise, Proof, Reason, Sink,
    Step, Technique, ValueSet, View,
};

const XY_WING: &str = "r1c1=12 r1c5=13 r5c1=23";

/// A finder that reports what it is told to, right or wrong.
struct Claim {
    premises: Vec<Premise>,
    effects: Effects,
}

impl Finder for Claim {
    fn find(&self, _: &View<'_>, sink: &mut Sink<'_, '_>) -> ControlFlow<()> {
        let explain = |reason: &mut Reason<'_>| {
            for &premise in &self.premises {
                reason.because(premise);
            }
        };
        match self.effects.placements.first() {
            Some(&placement) => sink.place(placement, explain),
            None => sink.remove(self.effects.removals.iter().copied(), explain),
        }
    }
}

impl Claim {
    /// The claim as a step. It is found on an empty grid, where every candidate is on offer.
    fn into_step(self, size: usize) -> Step {
        let technique = Technique::new("claim", "Claim", "Whatever a test says", self);
        let empty = Case::new(&latin(size), "");
        empty.solver().find(&technique).unwrap().remove(0)
    }
}

/// A step for a grid of up to nine rows. Its premises are cells such as `r1c1`, and values in houses such as `5@r1`.
fn step(premises: &str, effects: &str) -> Step {
    let premise = |word: &str| match word.split_once('@') {
        Some((number, house)) => {
            Premise::Place(house.parse().unwrap(), value(number.parse().unwrap()))
        }
        None => Premise::Cell(cell(word)),
    };
    let claim = Claim {
        premises: premises.split_whitespace().map(premise).collect(),
        effects: Effects::parse(effects),
    };
    claim.into_step(9)
}

fn prove(case: &Case, premises: &str, effects: &str) -> Proof {
    case.candidates()
        .prove(&step(premises, effects), &Budget::default())
}

#[test]
fn a_removal_is_proved_only_if_it_follows() {
    let case = Case::sudoku(XY_WING);
    assert_eq!(prove(&case, "r1c1 r1c5 r5c1", "r5c5-3"), Proof::Proved);
    for wrong in ["r5c5-2", "r5c6-3", "r1c1-1", "r1c5-3"] {
        assert_eq!(
            prove(&case, "r1c1 r1c5 r5c1", wrong),
            Proof::NotProved,
            "{wrong}"
        );
    }
}

#[test]
fn one_wrong_removal_spoils_a_step_wherever_it_stands() {
    let case = Case::sudoku(XY_WING);
    for mixed in ["r4c4,r5c5-3", "r5c5,r6c6-3"] {
        assert_eq!(
            prove(&case, "r1c1 r1c5 r5c1", mixed),
            Proof::NotProved,
            "{mixed}"
        );
    }
}

#[test]
fn a_true_removal_is_not_proved_if_a_premise_is_missing() {
    let case = Case::sudoku(XY_WING);
    for premises in ["r1c5 r5c1", "r1c1 r5c1", "r1c1 r1c5", ""] {
        assert_eq!(
            prove(&case, premises, "r5c5-3"),
            Proof::NotProved,
            "{premises}"
        );
    }
}

#[test]
fn spare_premises_do_no_harm() {
    let premises = "r9c9 r1c1 7@b5 r1c5 r5c1";
    assert_eq!(
        prove(&Case::sudoku(XY_WING), premises, "r5c5-3"),
        Proof::Proved
    );
}

#[test]
fn a_placement_is_proved_only_if_the_premises_cannot_do_without_it() {
    let case = Case::sudoku("r1c1=7 r1c5=78 3@c9=r4c9");
    assert_eq!(prove(&case, "r1c1", "r1c1=7"), Proof::Proved);
    assert_eq!(prove(&case, "3@c9", "r4c9=3"), Proof::Proved);
    assert_eq!(prove(&case, "r1c1 r1c5", "r1c5=8"), Proof::Proved);
    assert_eq!(prove(&case, "r1c5", "r1c5=8"), Proof::NotProved);
    assert_eq!(prove(&case, "r1c1 r1c5", "r1c5=7"), Proof::NotProved);
    assert_eq!(prove(&case, "3@r4", "r4c9=3"), Proof::NotProved);
    assert_eq!(prove(&case, "", "r1c1=7"), Proof::NotProved);
}

#[test]
fn one_candidate_can_meet_several_premises() {
    let case = Case::sudoku("r1c1=1 1@r1=r1c1");
    assert_eq!(prove(&case, "r1c1 1@r1", "r9c9-5"), Proof::NotProved);
}

#[test]
fn a_premise_that_nothing_meets_proves_nothing() {
    let emptied = Case::sudoku("r1c1=1 r1c2:1");
    assert_eq!(emptied.candidates().values(cell("r1c1")), ValueSet::EMPTY);
    assert_eq!(prove(&emptied, "r1c1", "r4c4-4"), Proof::NotProved);

    let small = Case::new(&latin(4), "");
    for absent in ["r9c9", "9@r1", "1@b1", "r1c1 1@r9"] {
        assert_eq!(
            prove(&small, absent, "r4c4-4"),
            Proof::NotProved,
            "{absent}"
        );
    }
}

#[test]
fn a_step_must_change_only_open_candidates_and_at_least_one() {
    let case = Case::sudoku("r1c1:7 r1c5=1 r1c6=23");
    assert_eq!(prove(&case, "r1c5", "r1c9-1"), Proof::Proved);
    assert_eq!(prove(&case, "r1c5", "r1c69-1"), Proof::NotProved);
    assert_eq!(prove(&case, "r1c1", "r1c1=7"), Proof::NotProved);
    let idle = case
        .candidates()
        .prove(&Step::default(), &Budget::default());
    assert_eq!(idle, Proof::NotProved);
}

#[test]
fn a_step_that_assumes_one_answer_must_still_fit_the_position() {
    let case = Case::sudoku("r12c1,r1c4=12 r2c4=1234");
    let step = &case.checked_steps(&Technique::UNIQUE_RECTANGLE)[0];
    let mut candidates = case.candidates();
    assert_eq!(
        candidates.prove(step, &Budget::new(0)),
        Proof::AssumesUnique
    );
    candidates.apply(step);
    assert_eq!(candidates.prove(step, &Budget::default()), Proof::NotProved);
}

#[test]
fn diagonals_and_regions_are_rules() {
    let proof = |layout, effects| prove(&Case::new(&layout, "r3c3=1"), "r3c3", effects);
    assert_eq!(
        proof(with_diagonals(&latin(5)), "r1c1,r5c1-1"),
        Proof::Proved
    );
    assert_eq!(proof(jigsaw(), "r45c1-1"), Proof::Proved);
    assert_eq!(proof(jigsaw(), "r1c1-1"), Proof::NotProved);
    assert_eq!(proof(latin(5), "r5c1-1"), Proof::NotProved);
}

#[test]
fn a_relation_is_a_rule_in_its_own_direction() {
    let case = Case::sudoku("r1c1*r5c5");
    assert_eq!(prove(&case, "r1c1", "r5c5-13579"), Proof::Proved);
    assert_eq!(prove(&case, "r5c5", "r1c1-56789"), Proof::Proved);
    assert_eq!(prove(&case, "r1c1", "r5c5-6"), Proof::NotProved);
    assert_eq!(prove(&case, "r5c5", "r1c1-3"), Proof::NotProved);
    assert_eq!(prove(&case, "", "r5c5-1"), Proof::NotProved);
}

#[test]
fn a_check_halts_just_when_its_budget_is_too_small() {
    // The check tries an option with three premises left and one with two. Each premise costs the grid's size plus
    // its number of relations.
    let step = step("r1c1 r1c5 r5c1", "r5c5-3");
    let with_a_relation = alloc::format!("{XY_WING} r9c8~r9c9");
    for (facts, work) in [(XY_WING, 5 * 9), (&with_a_relation, 5 * 10)] {
        let candidates = Case::sudoku(facts).candidates();
        assert_eq!(candidates.prove(&step, &Budget::new(work)), Proof::Proved);
        let halted = candidates.prove(&step, &Budget::new(work - 1));
        assert_eq!(halted, Proof::Halted(Halt::OutOfBudget));
    }
}

#[test]
fn a_check_can_be_cancelled() {
    let cancelled = Budget::unlimited().cancel_when(|| true);
    let candidates = Case::sudoku(XY_WING).candidates();
    let proof = candidates.prove(&step("r1c1 r1c5 r5c1", "r5c5-3"), &cancelled);
    assert_eq!(proof, Proof::Halted(Halt::Cancelled));
}

#[test]
fn applying_a_placement_fills_the_cell_and_clears_its_peers() {
    let mut candidates = Case::new(&boxed(2, 2), "").candidates();
    candidates.apply(&step("", "r1c1=3"));
    assert_eq!(candidates.entries().get(cell("r1c1")), Some(value(3)));
    assert_eq!(candidates.values(cell("r1c1")), values("3"));
    for peer in ["r1c4", "r4c1", "r2c2"] {
        assert_eq!(candidates.values(cell(peer)), values("124"), "{peer}");
    }
    assert_eq!(candidates.values(cell("r2c3")), values("1234"));

    let position = candidates.to_position();
    assert_eq!(position.entries(), candidates.entries());
    assert_eq!(position.marks(cell("r1c1")), ValueSet::EMPTY);
    assert_eq!(position.marks(cell("r2c2")), values("124"));
}

#[test]
fn applying_passes_over_what_is_off_the_grid_or_in_a_filled_cell() {
    let start = Case::new(&latin(4), "r1c1:3").candidates();
    assert!(start.entries().filled().eq([candidate("r1c1", 3)]));
    for effects in ["r1c1=2", "r2c2=9", "r9c9=1", "r1c5-1"] {
        let mut candidates = start.clone();
        candidates.apply(&step("", effects));
        assert_eq!(candidates, start, "{effects}");
    }
}

/// Whether `premises` can all be met by adding candidates to `grid`, found by trying every choice in turn.
fn can_be_met(start: &Candidates, grid: &Grid, premises: &[Premise]) -> bool {
    let clues: &Clues = start.clues();
    let Some((premise, rest)) = premises.split_first() else {
        return clues.clashes(grid).is_empty();
    };
    let (cells, values) = match *premise {
        Premise::Cell(cell) => (cell.into(), clues.layout().values()),
        Premise::Place(house, value) => (clues.layout().cells(house), value.into()),
    };
    for cell in cells {
        for value in start.values(cell) & values {
            let mut next = grid.clone();
            next.set(cell, Some(value)).unwrap();
            if grid.get(cell).is_none_or(|held| held == value) && can_be_met(start, &next, rest) {
                return true;
            }
        }
    }
    false
}

#[test]
fn the_checker_agrees_with_trying_every_choice() {
    let layout = with_diagonals(&latin(4));
    let facts = "r1c13=12 r2c2=23 r3c14=134 4@r4=r4c12 r1c1~r2c3 r2c2*r4c1";
    let start = Case::new(&layout, facts).candidates();
    let mut premises: Vec<Premise> = Cell::all(4).map(Premise::Cell).collect();
    for house in layout.houses() {
        premises.extend(
            layout
                .values()
                .iter()
                .map(|value| Premise::Place(house, value)),
        );
    }

    let mut rng = rng(1);
    let mut proved = 0;
    for _ in 0..400 {
        let chosen: Vec<Premise> = (0..4)
            .map(|_| premises[rng.random_range(0..premises.len())])
            .collect();
        let at = Cell::new(rng.random_range(0..4), rng.random_range(0..4));
        let removal = Candidate::new(at, start.values(at).last().unwrap());
        let mut assumed = Grid::new(4).unwrap();
        assumed.set(at, Some(removal.value())).unwrap();
        let follows = !can_be_met(&start, &assumed, &chosen);

        let mut effects = Effects::default();
        effects.removals.insert(removal);
        let step = Claim {
            premises: chosen,
            effects,
        }
        .into_step(4);
        let proof = start.prove(&step, &Budget::default());
        assert_eq!(proof == Proof::Proved, follows, "{step:?}");
        proved += usize::from(follows);
    }
    assert!((20..380).contains(&proved), "{proved} claims were true");
}
