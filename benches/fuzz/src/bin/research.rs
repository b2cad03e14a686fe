//! Scale files, and the CSV files of `latin evaluate`.

#![no_main]

#[path = "../../../../examples/cli/src/command/evaluate/sheet.rs"]
mod sheet;

use std::io::Cursor;

use latin_core::{Budget, ScaleFile};
use latin_futoshiki::Futoshiki;

libfuzzer_sys::fuzz_target!(|bytes: &[u8]| {
    if let Ok(file) = toml::from_slice::<ScaleFile>(bytes)
        && let Ok(scale) = file.build(Futoshiki::scale())
    {
        let puzzle: Futoshiki = "4:0,0L,0,0,0,0U,0,0,0,0,0,0,0,0,0,0,".parse().unwrap();
        drop(
            puzzle
                .solver()
                .scale(&scale)
                .budget(Budget::new(10_000))
                .walkthrough(),
        );
    }
    for row in sheet::Sheet::new(Cursor::new(bytes.to_vec()), "puzzle", "time")
        .into_iter()
        .flatten()
        .flatten()
    {
        assert!(row.line > 0 && !row.outcome.is_empty(), "{}", row.puzzle);
    }
});
