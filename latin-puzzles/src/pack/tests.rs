//! Series, class sets, books and lessons.

use std::collections::HashSet;

use latin_core::Puzzle;

use super::*;
use crate::{AnyPuzzle, Kind};

fn plan(kind: Kind, size: Option<usize>, level: &str, count: usize) -> PackPlan {
    let mut plan = PackPlan::new(kind);
    plan.request.size = size;
    plan.levels = level.split(',').map(String::from).collect();
    plan.count = Some(count);
    plan
}

fn make(plan: &PackPlan) -> Selection {
    plan.maker().unwrap().make(1).unwrap()
}

#[test]
fn a_second_volume_shares_no_puzzle_answer_or_equivalent_while_others_remain() {
    let plan = plan(Kind::Futoshiki, Some(4), "hard", 30);
    let first = make(&plan);
    let mut earlier = Exclusions::new();
    earlier.extend(first.puzzles());
    let second = plan
        .maker()
        .unwrap()
        .excluding(earlier.clone())
        .make(1)
        .unwrap();

    assert!(
        !second
            .puzzles()
            .any(|puzzle| earlier.contains_equivalent(puzzle))
    );
    let both = first.puzzles().chain(second.puzzles());
    let answers: HashSet<_> = both.map(|puzzle| puzzle.solve().unwrap()).collect();
    assert_eq!(answers.len(), 60);
}

#[test]
fn the_sheets_of_a_class_differ_in_their_puzzles_and_not_in_their_work() {
    for (kind, size, levels, count) in [
        (Kind::Kids, None, "2", 6),
        (Kind::Kids, None, "1,3", 4),
        (Kind::Sudoku, Some(9), "easy,medium", 2),
        (Kind::Futoshiki, Some(5), "easy", 4),
    ] {
        let mut plan = plan(kind, size, levels, count);
        plan.pages.sheets = Some(20);
        let selection = make(&plan);
        let puzzles: Vec<&AnyPuzzle> = selection.puzzles().collect();
        assert_eq!(puzzles.iter().collect::<HashSet<_>>().len(), 20 * count);

        let (mut givens, mut efforts) = (Vec::new(), Vec::new());
        for sheet in puzzles.chunks(count) {
            givens.push(
                sheet
                    .iter()
                    .map(|it| it.givens().filled().count())
                    .sum::<usize>(),
            );
            efforts.push(sheet.iter().map(|it| it.effort().unwrap()).sum::<f64>());
        }
        givens.sort_unstable();
        efforts.sort_by(f64::total_cmp);
        assert!(givens[19] - givens[0] <= 2, "{kind} {levels}: {givens:?}");
        assert!(
            efforts[19] / efforts[0] < 1.5,
            "{kind} {levels}: {efforts:?}"
        );
    }
}

#[test]
fn every_preset_serves_every_kind() {
    for preset in Preset::all() {
        for kind in Kind::all() {
            let plan = preset.plan_for(kind);
            assert_eq!(Some(make(&plan).puzzles().count()), plan.count);
            #[cfg(feature = "pdf")]
            plan.check_layout(None).unwrap();
        }
    }
    let care_home: Preset = "care-home".parse().unwrap();
    assert_eq!(care_home.plan_for(Kind::Sudoku).request.size, Some(9));
}

#[test]
fn an_easy_futoshiki_in_a_pack_has_several_signs() {
    for puzzle in make(&plan(Kind::Futoshiki, Some(4), "easy", 100)).puzzles() {
        assert!(puzzle.clues().relations().len() >= 3, "{puzzle}");
    }
}

#[cfg(feature = "pdf")]
mod printing {
    use latin_render_pdf::PackError;

    use super::*;

    fn book(counts: &[usize]) -> BookPlan {
        let mut book = BookPlan::new("Title");
        book.pages.per_page = Some(1);
        for &count in counts {
            let puzzles = ChapterPuzzles::from(plan(Kind::Sudoku, Some(4), "easy", count));
            book.chapters.push(ChapterPlan::new("Opening", puzzles));
        }
        book
    }

    #[test]
    fn a_book_repeats_no_puzzle_and_opens_each_chapter_on_the_right() {
        let plan = book(&[3, 40, 41]);
        let book = plan.make(1).unwrap();
        let puzzles = book.chapters().iter().flat_map(Selection::puzzles);
        assert_eq!(puzzles.collect::<HashSet<_>>().len(), 84);

        let pages = book.to_svg(None).unwrap();
        assert_eq!(
            (pages.len() % 2, pages.len()),
            (0, book.page_count(None).unwrap())
        );
        for chapter in ["Chapter 1", "Chapter 2", "Chapter 3"] {
            let index = pages
                .iter()
                .position(|page| page.contains(chapter))
                .unwrap();
            assert_eq!(index % 2, 0, "{chapter}");
        }
    }

    #[test]
    fn a_layout_is_refused_before_its_puzzles_are_made() {
        let mut crowded = plan(Kind::Sudoku, Some(16), "beyond", 10_000);
        crowded.pages.per_page = Some(12);
        let fault = crowded.check_layout(None).unwrap_err();
        assert!(
            matches!(fault, PrintError::Pack(PackError::TooSmall { .. })),
            "{fault}"
        );

        let mut long = plan(Kind::Sudoku, Some(4), "easy", 13_000);
        long.pages.per_page = Some(1);
        long.pages.walkthroughs = true;
        let fault = long.check_layout(None).unwrap_err();
        assert!(
            matches!(fault, PrintError::Pack(PackError::TooManyPages)),
            "{fault}"
        );

        assert!(matches!(
            book(&[]).check_layout(None),
            Err(BookError::Count)
        ));
        assert!(matches!(
            book(&[1, 0]).check_layout(None),
            Err(BookError::Plan { chapter: 1, .. })
        ));
    }

    #[test]
    fn a_lesson_starts_with_its_rule_and_answers_each_exercise() {
        let mut plan = PackPlan::new(Kind::Sudoku);
        plan.request.technique = Some("x-wing".into());
        let puzzles = make(&plan);
        let lesson = Lesson::new("x-wing", &puzzles, 3).unwrap();
        let pages = lesson.to_svg(&Pages::default(), None).unwrap();
        assert!(pages[0].contains("The rule") && pages[0].contains("Remove"));
        assert_eq!(pages.concat().matches("Remove ").count(), 4);

        let too_few = Lesson::new("x-wing", &puzzles, 4).unwrap_err();
        assert_eq!(
            too_few,
            LessonError::TooFew {
                needed: 5,
                found: 4
            }
        );
        let of_other_kind = Lesson::new("sign-run", &puzzles, 1);
        assert!(matches!(of_other_kind, Err(LessonError::Technique(_))));
    }
}
