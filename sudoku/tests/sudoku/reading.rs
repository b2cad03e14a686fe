//! Random puzzles in random styles are read back, and damage is reported.

use latin_core::Alphabet;
use latin_sudoku::{Generator, Level, Reader, Sudoku};
use proptest::prelude::*;
use proptest::sample::select;
use proptest::test_runner::RngSeed;

const LINE: &str =
    "..8....1.74..698....6.2...................589.3.7....25....46......1...4..75.81..";

#[derive(Clone, Debug)]
struct Style {
    empty: &'static str,
    between: &'static str,
    edge: &'static str,
    rule: &'static str,
    line_end: &'static str,
    title: &'static str,
    is_wide: bool,
    is_utf16: bool,
}

fn style() -> impl Strategy<Value = Style> {
    let separators = prop_oneof![
        (
            select(&["", " ", "  "][..]),
            select(&["", "|", " | ", " │ "][..])
        ),
        (select(&[",", ", ", ";", "\t"][..]), Just("")),
    ];
    let empty = select(&["0", ".", "-", "_", "*", "?", "x", "X"][..]);
    let rule = select(
        &[
            "",
            "------+-------+------",
            "├───────┼───────┤",
            "*-----------*",
        ][..],
    );
    let line_end = select(&["\n", "\r\n", "\r", " \n\t"][..]);
    let title = select(&["", "Sudoku no. 12, 3 May 2025\n", "# hard\n\n", "\u{feff}"][..]);
    (empty, separators, rule, line_end, title, any::<[bool; 2]>()).prop_map(
        |(empty, (between, edge), rule, line_end, title, [is_wide, is_utf16])| Style {
            empty,
            between,
            edge,
            rule,
            line_end,
            title,
            is_wide,
            is_utf16,
        },
    )
}

fn written(puzzle: &Sudoku, style: &Style) -> Vec<u8> {
    let (size, line) = (puzzle.size(), puzzle.to_string());
    let tall = (1..=size.isqrt())
        .rfind(|&rows| size.is_multiple_of(rows))
        .unwrap();
    let symbol = |symbol: char| match symbol {
        '.' => style.empty.into(),
        '1'..='9' if style.is_wide => char::from_u32(symbol as u32 + 0xfee0).unwrap().to_string(),
        _ => symbol.to_string(),
    };
    let symbols: Vec<String> = line.chars().map(symbol).collect();
    let mut text = String::from(style.title);
    for (row, symbols) in symbols.chunks(size).enumerate() {
        if row % tall == 0 && !style.rule.is_empty() {
            text.extend([style.rule, style.line_end]);
        }
        let boxes: Vec<String> = symbols
            .chunks(size / tall)
            .map(|cells| cells.join(style.between))
            .collect();
        text.extend([
            &boxes.join(if style.edge.is_empty() {
                style.between
            } else {
                style.edge
            }),
            style.line_end,
        ]);
    }
    if style.is_utf16 {
        format!("\u{feff}{text}")
            .encode_utf16()
            .flat_map(u16::to_le_bytes)
            .collect()
    } else {
        text.into()
    }
}

fn puzzle() -> impl Strategy<Value = Sudoku> {
    (select(Sudoku::sizes().collect::<Vec<_>>()), any::<u64>()).prop_map(|(size, seed)| {
        Generator::builder(size, Level::Easy)
            .build()
            .unwrap()
            .seeded(seed)
            .get(0)
            .unwrap()
            .into_puzzle()
    })
}

proptest! {
    #![proptest_config(ProptestConfig { rng_seed: RngSeed::Fixed(1), failure_persistence: None, ..ProptestConfig::with_cases(600) })]

    #[test]
    fn any_style_is_read_back(puzzle in puzzle(), style in style()) {
        let text = written(&puzzle, &style);
        let read = Reader::<Sudoku>::new(&text).only().map(latin_sudoku::Record::into_puzzle);
        prop_assert_eq!(read, Ok(puzzle.clone()), "\n{}", String::from_utf8_lossy(&written(&puzzle, &Style { is_utf16: false, ..style })));
    }
}

#[test]
fn each_alphabet_is_detected() {
    let puzzle = Generator::builder(16, Level::Easy)
        .build()
        .unwrap()
        .seeded(1)
        .get(0)
        .unwrap()
        .into_puzzle();
    for alphabet in [
        Alphabet::Standard,
        Alphabet::Hexadecimal,
        Alphabet::Numbers,
        Alphabet::Letters,
    ] {
        for text in [
            format!("{}", puzzle.in_alphabet(alphabet)),
            format!("{:#}", puzzle.in_alphabet(alphabet)),
        ] {
            let record = Reader::<Sudoku>::new(&text).only().unwrap();
            assert_eq!(
                (record.puzzle(), record.alphabet()),
                (&puzzle, alphabet),
                "{text}"
            );
        }
    }
}

#[test]
fn a_damaged_puzzle_is_reported_and_the_rest_go_on() {
    let text = format!("{LINE}\n{}\n{LINE} rated 4.4\n", &LINE[1..]);
    let results: Vec<_> = Reader::<Sudoku>::new(&text)
        .map(|it| it.map(|it| it.line()).map_err(|it| it.line()))
        .collect();
    assert_eq!(results, [Ok(1), Err(2), Ok(3)]);
}

#[test]
fn a_short_row_does_not_borrow_from_the_next() {
    let mut rows: Vec<String> = (0..9).map(|row| LINE[9 * row..][..9].into()).collect();
    let moved = rows[4].pop().unwrap();
    rows[5].insert(0, moved);
    assert_eq!(rows.join("\n").parse::<Sudoku>().unwrap_err().line(), 5);
}

#[test]
fn a_drawn_grid_of_letters_alone_is_read_back() {
    let clashing: Sudoku = "A".repeat(100).parse().unwrap();
    assert_eq!(format!("{clashing:#}").parse(), Ok(clashing));
}

#[test]
fn quoting_numbering_and_a_question_mark_change_nothing() {
    let rows = || (0..9).map(|row| &LINE[9 * row..][..9]);
    let spaced = |row: &str| row.chars().flat_map(|cell| [' ', cell]).collect::<String>();
    for text in [
        format!("Can anyone help with {LINE}? Thanks"),
        rows()
            .map(|row| format!("> {row}"))
            .collect::<Vec<_>>()
            .join("\n"),
        rows()
            .zip(1..)
            .map(|(row, number)| format!("{number}.{}", spaced(row)))
            .collect::<Vec<_>>()
            .join("\n"),
    ] {
        assert_eq!(text.parse::<Sudoku>().unwrap().to_string(), LINE, "{text}");
    }
    assert!(format!("{LINE}.").parse::<Sudoku>().is_err());
}

#[test]
fn a_word_in_a_spreadsheet_or_a_column_of_puzzles_is_reported() {
    let fault = ",,2,1\n2,,unknown,4\n1,,,3\n3,4,,"
        .parse::<Sudoku>()
        .unwrap_err();
    assert!(fault.cause().contains("R2C3"), "{fault}");

    let table = format!("kind,size,puzzle\nsudoku,9,missing\nsudoku,9,{LINE}\n");
    assert_eq!(
        Reader::<Sudoku>::new(&table)
            .map(|it| it.is_ok())
            .collect::<Vec<_>>(),
        [false, true]
    );
}
