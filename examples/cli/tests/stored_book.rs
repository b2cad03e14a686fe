//! A book file that a user has stored must still print. It is outside this package, which therefore ships without this test.

use std::fs;
use std::process::Command;

use latin_puzzles::AnyPuzzle;

#[test]
fn a_book_file_with_every_key_is_printed() {
    let folder = tempfile::tempdir().unwrap();
    let book = concat!(
        env!("CARGO_MANIFEST_DIR"),
        "/../tests/fixtures/book/book.toml"
    );
    let output = Command::new(env!("CARGO_BIN_EXE_latin"))
        .args(["book", book, "--save=saved.txt", "--output=book.pdf"])
        .current_dir(&folder)
        .output()
        .unwrap();
    let errors = String::from_utf8_lossy(&output.stderr);
    assert!(
        output.status.success() && !errors.contains("warning"),
        "{errors}"
    );

    let saved = fs::File::open(folder.path().join("saved.txt")).unwrap();
    let puzzles: Vec<AnyPuzzle> = AnyPuzzle::read_all(saved, None)
        .map(|record| record.unwrap().puzzle().clone())
        .collect();
    let [easy, medium, trials, own_scale, shapes, sent_in] = &puzzles[..] else {
        panic!("{puzzles:?}");
    };
    for (puzzle, level) in [(easy, "easy"), (medium, "medium")] {
        assert!(puzzle.size() == 6 && puzzle.to_string().ends_with(",diagonals"));
        assert_eq!(puzzle.grade().unwrap().level().name(), level);
    }
    assert_eq!(trials.grade().unwrap().hardest(), Some("trial"));
    assert_eq!(own_scale.givens().filled().count(), 40);
    assert!(shapes.to_string().ends_with(" shapes"));
    assert_eq!(sent_in.to_string(), "..212..41..334..");
}
