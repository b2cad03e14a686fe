//! Prints a Futoshiki lesson that climbs through three levels to `futoshiki.pdf`.

use latin_futoshiki::{Generator, Level};
use latin_render_pdf::Pack;

fn main() -> Result<(), Box<dyn std::error::Error>> {
    let mut puzzles = Vec::new();
    for level in [Level::Easy, Level::Medium, Level::Hard] {
        puzzles.extend(
            Generator::builder(5, level)
                .build()?
                .seeded(1)
                .distinct()
                .batch(2)?,
        );
    }

    let pack = Pack::new()
        .title("Larger and smaller")
        .rules(true)
        .hints(true)
        .name_and_date(true);
    std::fs::write("futoshiki.pdf", pack.puzzles(&puzzles).to_pdf()?)?;
    Ok(())
}
