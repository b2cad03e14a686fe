//! Scale files, and the CSV files of `latin evaluate`.

#![no_main]

#[path = "../../../../examples/cli/src/command/evaluate/sheet.rs"]
mod sheet;

use std::hint::black_box;
use std::io::Cursor;

use latin_core::Budget;
use latin_core::extend::ScaleFile;
use latin_futoshiki::Futoshiki;

libfuzzer_sys::fuzz_target!(|bytes: &[u8]| {
    solve_on_scale(bytes);
    read_sheet(bytes);
});

fn solve_on_scale(bytes: &[u8]) {
    if let Ok(file) = toml::from_slice::<ScaleFile>(bytes)
        && let Ok(scale) = file.build(Futoshiki::scale())
    {
        let puzzle: Futoshiki = "4:0,0L,0,0,0,0U,0,0,0,0,0,0,0,0,0,0,".parse().unwrap();
        let solver = puzzle.solver().scale(&scale).budget(Budget::new(10_000));
        black_box(&solver.walkthrough());
    }
}

fn read_sheet(bytes: &[u8]) {
    let Ok(sheet) = sheet::Sheet::new(Cursor::new(bytes.to_vec()), "puzzle", "time") else {
        return;
    };
    let outcomes = sheet.column("time", "--against").unwrap();
    assert!(outcomes < sheet.header().len());
    for row in sheet.flatten() {
        assert!(row.line > 0 && !row.outcome.is_empty(), "{}", row.puzzle);
        assert_eq!(row.text(outcomes), row.outcome);
    }
}
