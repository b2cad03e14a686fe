//! A caller's font, and the lengths and paper sizes that the renderer reads.

#![no_main]

use latin_render_pdf::{Font, Length, Pack, Paper};
use latin_sudoku::Sudoku;

libfuzzer_sys::fuzz_target!(|bytes: &[u8]| {
    let (puzzle, text): (Sudoku, _) = (
        "..212..41..334..".parse().unwrap(),
        String::from_utf8_lossy(bytes),
    );
    let pack = Pack::new().title("1").answers(false).puzzle(&puzzle);
    if let Ok(font) = Font::new(bytes) {
        drop(pack.fonts(font.clone(), font).to_pdf());
    } else if let Ok(paper) = text.parse::<Paper>() {
        drop(pack.paper(paper).to_pdf());
    } else if let Ok(margin) = text.parse::<Length>() {
        drop(pack.margin(margin).to_pdf());
    }
});
