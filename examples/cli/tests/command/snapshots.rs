//! Transcripts of every command in every format, compared with the files in `snapshots/`.
//!
//! After a change that is meant to alter the output, run the tests with `INSTA_UPDATE=always` and read the difference.

use std::fmt::Write;
use std::fs::{self, File};

use insta::assert_snapshot;
use tempfile::TempDir;

use crate::{MEDIUM, SMALL, command};

const FUTOSHIKI: &str = "4:0,0,0,2,0,0,0,0,1,0,0R,3,4,0,0,0,";
const KIDS: &str = "k2:4321..32..14214.";

/// A puzzle of each kind with few cells left, so that its steps are few.
const NEARLY_DONE: [&str; 3] = [
    ".23434122143432.",
    "4:3,4,1,2,2,1,3,4,1,2,0R,0,4,3,2,1,",
    "k1:12343412214343.1",
];

/// A child's grid in numbers, since the outlines of the pictures run to many pages of SVG.
const KIDS_IN_NUMBERS: &str = "k1:12343412214343.1 numbers";

/// A Sudoku that no level finishes, with a unique loop in it, and a Futoshiki whose solve has a needless step.
const HARDER: &str = "\
7983256....3861972162794853.846.27.99714835262.69.7.8..195.82678271.6.956.5279..8
4:0,0L,0,0,0R,0,0RD,0,0,0,0R,0,0,0,0R,0,
";

/// Four puzzles that fail in different ways, and a good one that must still go through.
const BAD: &str = "\
1..............2
11..............
12....3....3....
4:0U,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,
.23434122143432.
";

const SCALE: &str = r#"name = "hidden first"
[[level]]
name = "plain"
techniques = ["hidden-single"]
[[level]]
name = "harder"
techniques = ["naked-single", "hidden-pair"]
"#;

/// Every format but SVG, which is long enough to have transcripts of its own.
const FORMATS: [&str; 5] = ["text", "line", "grid", "csv", "json"];

/// A series of calls in a folder of their own, and all that they wrote.
struct Transcript {
    folder: TempDir,
    text: String,
}

impl Transcript {
    fn new() -> Self {
        Self {
            folder: tempfile::tempdir().unwrap(),
            text: String::new(),
        }
    }

    /// Starts with the file `puzzles.txt`, which holds these puzzles.
    fn with_puzzles(puzzles: &[&str]) -> Self {
        let mut transcript = Self::new();
        transcript.write_file("puzzles.txt", &(puzzles.join("\n") + "\n"));
        transcript
    }

    fn write_file(&mut self, name: &str, text: &str) {
        fs::write(self.folder.path().join(name), text).unwrap();
        self.show_file(name);
    }

    fn show_file(&mut self, name: &str) {
        writeln!(self.text, "$ cat {name}").unwrap();
        match fs::read(self.folder.path().join(name)) {
            Ok(bytes) => self.text += &readable(&bytes),
            Err(_) => self.text += "[no such file]\n",
        }
        self.text.push('\n');
    }

    /// Records a call's output, then its standard error, then its exit status.
    ///
    /// The arguments are split at spaces, and a call that ends in `< FILE` reads that file as its standard input.
    fn run(&mut self, call: &str) {
        let (arguments, input) = match call.split_once(" < ") {
            Some((arguments, input)) => (arguments, Some(input)),
            None => (call, None),
        };
        let mut latin = command(&arguments.split(' ').collect::<Vec<_>>());
        latin.current_dir(self.folder.path());
        if let Some(input) = input {
            latin.stdin(File::open(self.folder.path().join(input)).unwrap());
        }
        let output = latin.output().unwrap();

        writeln!(self.text, "$ latin {call}").unwrap();
        self.text += &readable(&output.stdout);
        for line in readable(&output.stderr).lines() {
            writeln!(self.text, "{}", format!("[stderr] {line}").trim_end()).unwrap();
        }
        writeln!(self.text, "[exit {}]\n", output.status.code().unwrap()).unwrap();
    }

    fn run_in_each_format(&mut self, call: &str) {
        for format in FORMATS {
            self.run(&format!("{call} --format {format}"));
        }
    }
}

/// Output as a transcript shows it. A PDF is summed up, the version is masked, and each element inside a one-line
/// drawing gets an indented line of its own.
fn readable(bytes: &[u8]) -> String {
    let text = String::from_utf8_lossy(bytes);
    if text.starts_with("%PDF") {
        return summary_of_pdf(&text);
    }
    text.replace(env!("CARGO_PKG_VERSION"), "[version]")
        .replace("><", ">\n  <")
}

fn summary_of_pdf(pdf: &str) -> String {
    let pages = pdf.matches("/Type/Page").count() - pdf.matches("/Type/Pages").count();
    let (_, from_paper) = pdf.split_once("/MediaBox[").unwrap();
    let (paper, _) = from_paper.split_once(']').unwrap();
    let has_bookmarks = pdf.contains("/Outlines");
    format!("[a PDF; pages: {pages}; paper: {paper}; bookmarks: {has_bookmarks}]\n")
}

#[test]
fn generate_writes_each_kind_in_each_format() {
    let mut transcript = Transcript::new();
    transcript.run_in_each_format("generate sudoku --size 4 --seed 1 --count 2");
    transcript.run_in_each_format("generate futoshiki --size 4 --level medium --seed 1");
    transcript.run_in_each_format("generate kids --level 2 --seed 1");
    assert_snapshot!("generate", transcript.text);
}

#[test]
fn generate_follows_its_flags_and_refuses_wrong_ones() {
    let mut transcript = Transcript::new();
    transcript.write_file("scale.toml", SCALE);
    for flags in [
        "sudoku",
        "futoshiki",
        "kids",
        "sudoku --size 4 --start 1",
        "sudoku --size 4 --count 2 --distinct",
        "sudoku --size 6 --symmetry rotational",
        "sudoku --technique x-wing",
        "sudoku --size 6 --scale scale.toml --level plain",
        "futoshiki --level expert --pen",
        "futoshiki --level expert --max-trial 3",
        "kids --level 3 --theme letters",
        "chess",
        "sudoku --size 5",
        "sudoku --size 4 --level hard",
        "sudoku --level tough",
        "sudoku --technique x-wong",
        "sudoku --theme animals",
        "sudoku --pen",
        "sudoku --scale missing.toml",
        "futoshiki --size 20",
        "kids --level 6",
        "kids --size 9",
    ] {
        transcript.run(&format!("generate {flags} --seed 1 --format line"));
    }
    assert_snapshot!("generate_flags", transcript.text);
}

#[test]
fn solve_writes_each_kind_in_each_format() {
    let mut transcript = Transcript::with_puzzles(&[SMALL, FUTOSHIKI, KIDS]);
    transcript.run_in_each_format("solve puzzles.txt");
    transcript.run(&format!("solve {SMALL}"));
    transcript.run("solve --format line < puzzles.txt");
    assert_snapshot!("solve", transcript.text);
}

#[test]
fn check_gives_each_status_in_each_format() {
    let mut transcript = Transcript::with_puzzles(&[SMALL, FUTOSHIKI, KIDS]);
    transcript.run_in_each_format("check puzzles.txt");
    transcript.write_file("bad.txt", BAD);
    transcript.run_in_each_format("check bad.txt");
    assert_snapshot!("check", transcript.text);
}

#[test]
fn grade_writes_each_kind_in_each_format_and_on_each_scale() {
    let mut transcript = Transcript::with_puzzles(&[SMALL, FUTOSHIKI, KIDS]);
    transcript.run_in_each_format("grade puzzles.txt");
    transcript.run_in_each_format("grade puzzles.txt --effort");
    transcript.run_in_each_format(&format!("grade {MEDIUM} --scale explainer"));
    transcript.run("grade puzzles.txt --scale explainer");
    transcript.write_file("scale.toml", SCALE);
    transcript.run("grade puzzles.txt --scale scale.toml --format csv");
    assert_snapshot!("grade", transcript.text);
}

#[test]
fn steps_writes_each_kind_in_each_format() {
    let mut transcript = Transcript::with_puzzles(&NEARLY_DONE);
    transcript.run_in_each_format("steps puzzles.txt");
    transcript.run(&format!("steps {FUTOSHIKI}"));
    transcript.write_file("harder.txt", HARDER);
    transcript.run("steps harder.txt --format line");
    for flag in ["--all", "--levels-only", "--assume-unique"] {
        transcript.run(&format!("steps harder.txt {flag} --format line"));
    }
    transcript.write_file("scale.toml", SCALE);
    transcript.run("steps puzzles.txt --scale scale.toml");
    assert_snapshot!("steps", transcript.text);
}

#[test]
fn hint_writes_steps_and_mistakes_in_each_format() {
    let mut transcript = Transcript::with_puzzles(&[SMALL, FUTOSHIKI, KIDS]);
    transcript.run_in_each_format("hint puzzles.txt");
    transcript.run_in_each_format(&format!("hint {SMALL} --entries 3.212..41..334.."));
    for entries in ["4.212..41..334..", "4321213412433412", "4.21"] {
        transcript.run(&format!("hint {SMALL} --entries {entries}"));
    }
    assert_snapshot!("hint", transcript.text);
}

#[test]
fn find_writes_each_kind_in_each_format() {
    let mut transcript = Transcript::with_puzzles(&NEARLY_DONE);
    transcript.run_in_each_format("find puzzles.txt --technique naked-single");
    transcript.run(&format!("find {FUTOSHIKI} --technique sign-neighbour"));
    transcript.run(&format!("find {SMALL} --technique jellyfish"));
    transcript.run(&format!("find {SMALL} --technique sign-run"));
    transcript.run(&format!("find {SMALL} --technique x-wong"));
    assert_snapshot!("find", transcript.text);
}

#[test]
fn convert_writes_each_kind_in_each_format() {
    let mut transcript = Transcript::with_puzzles(&[SMALL, FUTOSHIKI, KIDS]);
    transcript.run_in_each_format("convert puzzles.txt");
    transcript.write_file("rows.txt", "1 2 . 4\n3 4 1 2\n2 1 4 3\n4 3 2 1\n");
    transcript.run("convert rows.txt --format line");
    transcript.run("convert rows.txt --format line --kind kids");
    assert_snapshot!("convert", transcript.text);
}

#[test]
fn techniques_are_listed_in_each_format() {
    let mut transcript = Transcript::new();
    transcript.run("techniques");
    transcript.run_in_each_format("techniques --kind kids");
    transcript.run("techniques --kind kids --format svg");
    assert_snapshot!("techniques", transcript.text);
}

#[test]
fn each_command_draws_its_results_as_svg() {
    let [sudoku, futoshiki, _] = NEARLY_DONE;
    let mut transcript = Transcript::with_puzzles(&[futoshiki, KIDS_IN_NUMBERS]);
    for call in [
        "generate sudoku --size 4 --seed 1".to_string(),
        "convert puzzles.txt".to_string(),
        format!("solve {FUTOSHIKI}"),
        "check 11..............".to_string(),
        format!("grade {FUTOSHIKI}"),
        format!("steps {sudoku}"),
        format!("hint {SMALL} --entries 3.212..41..334.."),
        format!("hint {futoshiki}"),
        "find 123434122143432. --technique full-house".to_string(),
    ] {
        transcript.run(&format!("{call} --format svg"));
    }
    assert_snapshot!("svg", transcript.text);
}

#[test]
fn bad_input_is_reported_and_the_rest_goes_through() {
    let mut transcript = Transcript::new();
    transcript.write_file("bad.txt", BAD);
    transcript.run_in_each_format("solve bad.txt");
    for call in [
        "grade",
        "steps",
        "hint",
        "find --technique full-house",
        "convert",
    ] {
        transcript.run(&format!("{call} bad.txt --format line"));
    }
    transcript.write_file("short.txt", "..21\n2..4\n1.3\n34..\n");
    transcript.run("solve short.txt");
    transcript.run("solve < short.txt");
    transcript.write_file("empty.txt", "");
    transcript.run("solve empty.txt");
    transcript.run("solve missing.txt --format json");
    transcript.run(&format!("solve {SMALL} --kind futoshiki"));
    transcript.run(&format!("solve {SMALL} --format pdf"));
    transcript.run(&format!("solve {SMALL} --budget 0"));
    assert_snapshot!("bad_input", transcript.text);
}

#[test]
fn evaluate_writes_its_tables_in_each_format() {
    let mut transcript = Transcript::new();
    transcript.write_file(
        "times.csv",
        &format!(
            "puzzle,seconds,label\n\
             .23434122143432.,5,easy\n\
             {SMALL},30,easy\n\
             .2.4..32...11.23,45,medium\n\
             {MEDIUM},400,medium\n"
        ),
    );
    for format in ["text", "csv", "json"] {
        transcript.run(&format!(
            "evaluate times.csv --against seconds --resamples 20 --format {format}"
        ));
    }
    transcript.run("evaluate times.csv --against label --resamples 20 --metrics metrics.csv");
    transcript.show_file("metrics.csv");
    transcript.run("evaluate times.csv --against age");
    transcript.run("evaluate times.csv --against seconds --puzzles grid");
    transcript.run("evaluate missing.csv --against seconds");
    assert_snapshot!("evaluate", transcript.text);
}

#[test]
fn pack_prints_and_saves_each_kind() {
    let mut transcript = Transcript::with_puzzles(&[SMALL, FUTOSHIKI, KIDS, SMALL]);
    for flags in [
        "sudoku --size 4 --count 2 --seed 1",
        "futoshiki --size 4 --level easy,medium --count 4 --by-effort --seed 1 --paper letter",
        "kids --level 2 --count 2 --seed 1 --no-answers --no-bookmarks",
        "--preset first --seed 1",
        "--preset first --seed 1 --rules=false --count 1",
        "--from puzzles.txt --hints --walkthroughs",
    ] {
        transcript.run(&format!("pack {flags} --save saved.txt -o pack.pdf"));
        transcript.show_file("saved.txt");
        transcript.show_file("pack.pdf");
    }
    transcript.run("pack --from saved.txt --paper 6x9in --book -o -");
    transcript.run(&format!("pack --from {SMALL} -o pack.png"));
    assert_snapshot!("pack", transcript.text);
}

#[test]
fn pack_explains_what_it_refuses_and_writes_nothing() {
    let mut transcript = Transcript::with_puzzles(&[MEDIUM]);
    transcript.write_file("bad.txt", BAD);
    for flags in [
        "--from bad.txt --save saved.txt",
        "--from missing.txt",
        "--from puzzles.txt --count 2",
        "--from puzzles.txt --save pack.pdf",
        "--from puzzles.txt --save puzzles.txt",
        "--from puzzles.txt --save missing/saved.txt",
        "--from puzzles.txt --save .",
        "--from puzzles.txt --per-page 3",
        "--from puzzles.txt --per-page 8 --paper a5 --save saved.txt",
        "--from puzzles.txt --paper napkin",
        "--from puzzles.txt --margin 9in",
        "--from puzzles.txt --title 数独",
        "--from puzzles.txt --word Answers",
        "--from puzzles.txt --font puzzles.txt",
        "--preset party",
        "sudoku --count 0 --seed 1",
        "sudoku --size 4 --level hard --seed 1",
    ] {
        transcript.run(&format!("pack {flags} -o pack.pdf"));
    }
    transcript.show_file("pack.pdf");
    transcript.show_file("saved.txt");
    assert_snapshot!("pack_errors", transcript.text);
}
