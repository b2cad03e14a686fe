//! Steps, grades, hints and walkthroughs, and how they agree with each other.

use alloc::vec::Vec;

use crate::testing::{
    Case, boxed, candidate, carved, cells, full_grid, jigsaw, latin, scale, three_levels, value,
    with_consecutive_neighbours, with_diagonals,
};
use crate::{
    Budget, Candidates, Carver, CellSet, Clues, Ending, Generated, GridError, Halt, Level,
    Position, Proof, Scale, ScaleBuilder, SolveError, Solver, Step, Technique, Walkthrough,
};

fn carver(level: Level) -> Carver {
    Carver::for_level(&scale(), level).unwrap()
}

fn puzzle(level: Level) -> Generated<Clues> {
    let layout = with_diagonals(&boxed(2, 3));
    carved(&carver(level), |seed| full_grid(&layout, seed))
}

/// Puzzles of every level, with diagonals, regions and relations among them.
fn puzzles() -> [Generated<Clues>; 5] {
    let (regions, plain) = (jigsaw(), latin(4));
    let related = |seed| with_consecutive_neighbours(full_grid(&plain, seed));
    [
        puzzle(Level::Easy),
        puzzle(Level::Medium),
        puzzle(Level::Hard),
        carved(&carver(Level::Medium), |seed| full_grid(&regions, seed)),
        carved(&carver(Level::Hard), related),
    ]
}

/// The candidates after `steps`, each of which must be proved where it stands.
#[track_caller]
fn replay(mut candidates: Candidates, steps: &[Step]) -> Candidates {
    for step in steps {
        assert_eq!(
            candidates.prove(step, &Budget::default()),
            Proof::Proved,
            "{step}"
        );
        candidates.apply(step);
    }
    candidates
}

fn every_step(solver: &Solver<'_>) -> Walkthrough {
    solver.steps().unwrap().into()
}

fn singles() -> ScaleBuilder {
    Scale::builder("singles").level("easy", Technique::singles())
}

#[test]
fn proved_steps_lead_to_the_answer_that_search_finds() {
    let scale = scale();
    for made in puzzles() {
        let solver = Solver::new(made.puzzle(), &scale);
        let all = every_step(&solver);
        assert_eq!(all.ending(), Ending::Solved);
        assert_eq!(
            replay(solver.candidates(), all.steps()).entries(),
            made.answer()
        );
        assert_eq!(solver.solve().as_ref(), Ok(made.answer()));
    }
}

#[test]
fn each_step_is_of_the_easiest_technique_that_applies() {
    let (scale, made) = (scale(), puzzle(Level::Hard));
    let solver = Solver::new(made.puzzle(), &scale);
    let mut candidates = solver.candidates();
    for step in solver.steps().unwrap() {
        let position = candidates.to_position();
        let here = solver
            .clone()
            .starting_from(&position)
            .unwrap()
            .trust_marks();
        let applies = |technique: &&Technique| !here.find(technique).unwrap().is_empty();
        let easiest = scale
            .techniques()
            .map(|(technique, _)| technique)
            .find(applies);
        assert_eq!(easiest.map(Technique::id), Some(step.technique()));
        candidates.apply(&step);
    }
}

#[test]
fn a_grade_counts_the_steps_of_the_solve() {
    let scale = three_levels().weight("trial", 10.0).build().unwrap();
    for made in puzzles() {
        let solver = Solver::new(made.puzzle(), &scale);
        let (grade, all) = (solver.grade().unwrap(), every_step(&solver));
        let mut counts = Vec::new();
        for (technique, _) in scale.techniques() {
            let id = technique.id();
            let count = all
                .steps()
                .iter()
                .filter(|step| step.technique() == id)
                .count();
            assert_eq!(grade.count(id), count, "{id}");
            if count > 0 {
                counts.push((id, count));
            }
        }
        assert_eq!(grade.counts().collect::<Vec<_>>(), counts);
        assert_eq!(grade.hardest(), counts.last().map(|&(id, _)| id));
        assert_eq!(grade.level(), made.level());
        assert!(grade.is_complete());

        let score = all.steps().len() + 9 * grade.count("trial");
        assert!((grade.score() - score as f64).abs() < 1e-9);
        let longest = all.steps().iter().map(Step::trial_length).max();
        assert_eq!(Some(grade.longest_trial()), longest);
        assert_eq!(grade.givens(), made.puzzle().givens().count_filled());
        assert_eq!(grade.relations(), made.puzzle().relations().len());
    }
}

#[test]
fn a_grade_counts_opening_moves_and_counts_rounds_if_asked() {
    // Singles can fill r1c3, r3c1 and r3c3 at once. The other three cells follow in a second round.
    let clues = Clues::new(latin(3), "12. 2.. ...".parse().unwrap()).unwrap();
    let (plain, counting) = (
        singles().build().unwrap(),
        singles().count_rounds().build().unwrap(),
    );
    let grade = Solver::new(&clues, &counting).grade().unwrap();
    assert_eq!(grade.opening_moves(), 3);
    assert_eq!(grade.rounds(), Some(2));
    assert_eq!(Solver::new(&clues, &plain).grade().unwrap().rounds(), None);
}

#[test]
fn a_puzzle_that_the_levels_cannot_finish_is_beyond_them() {
    let made = puzzle(Level::Hard);
    let scale = singles().beyond([Technique::TRIAL]).build().unwrap();
    let solver = Solver::new(made.puzzle(), &scale);
    let grade = solver.grade().unwrap();
    assert_eq!(
        (grade.level(), grade.hardest()),
        (Level::Beyond, Some("trial"))
    );
    assert_eq!(every_step(&solver).ending(), Ending::Solved);

    let limited = solver.levels_only();
    let grade = limited.grade().unwrap();
    assert_eq!((grade.level(), grade.count("trial")), (Level::Beyond, 0));
    assert_eq!(every_step(&limited).ending(), Ending::Stuck);
}

#[test]
fn a_technique_on_request_waits_to_be_asked_for() {
    let made = puzzle(Level::Hard);
    let scale = singles().on_request([Technique::TRIAL]).build().unwrap();
    let solver = Solver::new(made.puzzle(), &scale);
    assert_eq!(every_step(&solver).ending(), Ending::Stuck);
    assert_eq!(every_step(&solver.assume_unique()).ending(), Ending::Solved);
}

#[test]
fn with_several_answers_the_solve_stops_where_the_levels_end() {
    let case = Case::new(&latin(5), "r1c1=12 r1c5=13 r5c1=23");
    let scale = singles().beyond([Technique::XY_WING]).build().unwrap();
    let solver = case.solver().scale(&scale);
    let all = every_step(&solver);
    assert_eq!((all.steps().len(), all.ending()), (0, Ending::Stuck));
    assert!(matches!(solver.grade(), Err(SolveError::Multiple(_))));
}

#[test]
fn a_puzzle_with_no_answer_ends_in_a_contradiction_and_has_no_grade() {
    let case = Case::new(&latin(4), "r1c1:1 r1c2:2 r1c3:3 r2c4:4");
    assert!(matches!(
        every_step(&case.solver()).ending(),
        Ending::Contradiction(_)
    ));
    assert_eq!(case.solver().grade(), Err(SolveError::NoSolution));
}

#[test]
fn a_walkthrough_drops_steps_and_is_still_a_proof() {
    let scale = scale();
    let mut dropped = 0;
    for made in puzzles() {
        let solver = Solver::new(made.puzzle(), &scale);
        let walkthrough = solver.walkthrough().unwrap();
        assert_eq!(walkthrough.ending(), Ending::Solved);
        assert_eq!(
            replay(solver.candidates(), walkthrough.steps()).entries(),
            made.answer()
        );
        dropped += every_step(&solver).steps().len() - walkthrough.steps().len();
    }
    assert!(dropped > 0);
}

#[test]
fn hints_fill_one_cell_at_a_time_until_the_grid_is_full() {
    let scale = scale();
    for made in puzzles() {
        let mut position = Position::from(made.puzzle().givens().clone());
        loop {
            let solver = Solver::new(made.puzzle(), &scale)
                .starting_from(&position)
                .unwrap();
            let hint = solver.hint().unwrap();
            let Some(reveal) = hint.reveal() else {
                break;
            };
            assert!(hint.is_complete() && hint.mistakes().is_empty());
            assert!(hint.place().is_some() && hint.technique().is_some());
            let after = replay(solver.candidates(), hint.steps());
            position.set(reveal.cell(), Some(reveal.value())).unwrap();
            assert_eq!(after.entries(), position.entries());
        }
        assert_eq!(position.entries(), made.answer());
    }
}

/// A puzzle whose answer is `1234 3412 2143 4321`.
fn small_puzzle() -> Clues {
    Clues::new(boxed(2, 2), "1..4 .41. 2..3 .32.".parse().unwrap()).unwrap()
}

#[test]
fn a_hint_points_out_mistakes_before_any_step() {
    let (clues, scale) = (small_puzzle(), scale());
    let mut position = Position::new(4).unwrap();
    position
        .set("r1c2".parse().unwrap(), Some(value(3)))
        .unwrap();
    position
        .set("r2c1".parse().unwrap(), Some(value(3)))
        .unwrap();
    let solver = Solver::new(&clues, &scale)
        .starting_from(&position)
        .unwrap();
    let hint = solver.hint().unwrap();
    assert_eq!(hint.mistakes(), cells("r1c2"));
    assert_eq!(hint.reveal(), Some(candidate("r1c2", 2)));
    assert_eq!(hint.steps(), []);
}

#[test]
fn marks_that_lack_the_answer_are_a_mistake_only_if_trusted() {
    let (clues, scale) = (small_puzzle(), scale());
    let position = Case::new(clues.layout(), "r1c2=34 r1c3=34").position;
    let solver = Solver::new(&clues, &scale)
        .starting_from(&position)
        .unwrap();
    assert_eq!(solver.mistakes(), Ok(CellSet::EMPTY));
    assert_eq!(solver.trust_marks().mistakes(), Ok(cells("r1c2")));
}

#[test]
fn an_entry_over_a_given_is_a_mistake_and_a_clash() {
    let (clues, scale) = (small_puzzle(), scale());
    let mut position = Position::new(4).unwrap();
    position
        .set("r1c1".parse().unwrap(), Some(value(2)))
        .unwrap();
    let solver = Solver::new(&clues, &scale)
        .starting_from(&position)
        .unwrap();
    assert_eq!(solver.mistakes(), Ok(cells("r1c1")));
    assert_eq!(solver.solve(), Err(SolveError::Clash(cells("r1c1"))));
    assert_eq!(solver.steps().err(), Some(SolveError::Clash(cells("r1c1"))));
}

#[test]
fn a_position_of_another_size_is_refused() {
    let (clues, scale, position) = (small_puzzle(), scale(), Position::new(5).unwrap());
    let solver = Solver::new(&clues, &scale).starting_from(&position);
    assert!(matches!(
        solver,
        Err(GridError::SizeMismatch {
            expected: 4,
            found: 5
        })
    ));
}

#[test]
fn every_verb_reports_that_the_budget_ran_out() {
    let (clues, scale) = (small_puzzle(), scale());
    let solver = Solver::new(&clues, &scale).budget(Budget::new(1));
    let halted = Some(SolveError::Halted(Halt::OutOfBudget));
    assert_eq!(solver.solve().err(), halted);
    assert_eq!(solver.grade().err(), halted);
    assert_eq!(solver.hint().err(), halted);
    assert_eq!(solver.next_steps().err(), halted);
    assert_eq!(
        every_step(&solver).ending(),
        Ending::Halted(Halt::OutOfBudget)
    );
    assert_eq!(
        solver.walkthrough().unwrap().ending(),
        Ending::Halted(Halt::OutOfBudget)
    );
}
