//! Prints a worksheet of animal grids, from easier to harder, to `worksheet.pdf`.

use latin_kids_grid::{Generator, KidsLevel};
use latin_render_pdf::Pack;

fn main() -> Result<(), Box<dyn std::error::Error>> {
    let level = KidsLevel::AnimalRows;
    let mut grids = Generator::builder(level)
        .build()?
        .seeded(7)
        .distinct()
        .fresh_answers()
        .batch(6)?;
    grids.sort_by(|a, b| a.grade().score().total_cmp(&b.grade().score()));

    let pack = Pack::new()
        .title(level.name())
        .footer(level.guidance())
        .name_and_date(true);
    std::fs::write("worksheet.pdf", pack.puzzles(&grids).to_pdf()?)?;
    Ok(())
}
