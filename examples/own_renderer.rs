//! A renderer that knows no puzzle: it writes anything `Printable` as PostScript, here to `puzzles.ps`.

use std::io::{self, Write};

use latin_core::Level;
use latin_core::draw::{Path, Printable, Segment, Shape};

/// The side of a cell, in points.
const CELL: f32 = 48.0;

fn write_page(out: &mut impl Write, puzzle: &dyn Printable) -> io::Result<()> {
    // A figure's y runs down the page.
    writeln!(
        out,
        "72 770 translate {CELL} -{CELL} scale 1 setlinecap 1 setlinejoin"
    )?;
    for (role, shape) in puzzle.figure(None).shapes() {
        let ink = role.ink();
        let [red, green, blue] = ink.colour.map(|part| f32::from(part) / 255.0);
        writeln!(
            out,
            "{red} {green} {blue} setrgbcolor {} setlinewidth",
            ink.width
        )?;
        match shape {
            Shape::Stroke(path) => write_path(out, path, "stroke")?,
            Shape::Fill(path) => write_path(out, path, "fill")?,
            Shape::Text((x, y), size, text) => {
                // Text is anchored at its centre, which is half a digit's height above the baseline.
                let baseline = y + 0.36 * size;
                writeln!(out, "/Helvetica [{size} 0 0 -{size} 0 0] selectfont")?;
                writeln!(out, "{x} {baseline} moveto")?;
                writeln!(out, "({text}) dup stringwidth pop -2 div 0 rmoveto show")?;
            }
        }
    }
    writeln!(out, "showpage")
}

fn write_path(out: &mut impl Write, path: &Path, paint: &str) -> io::Result<()> {
    for segment in path.segments() {
        match segment {
            Segment::Move((x, y)) => writeln!(out, "{x} {y} moveto")?,
            Segment::Line((x, y)) => writeln!(out, "{x} {y} lineto")?,
            Segment::Curve((x1, y1), (x2, y2), (x, y)) => {
                writeln!(out, "{x1} {y1} {x2} {y2} {x} {y} curveto")?;
            }
            Segment::Close => writeln!(out, "closepath")?,
        }
    }
    writeln!(out, "{paint}")
}

fn main() -> Result<(), Box<dyn std::error::Error>> {
    let sudoku = latin_sudoku::Generator::builder(9, Level::Easy)
        .build()?
        .seeded(1)
        .get(0)?;
    let futoshiki = latin_futoshiki::Generator::builder(5, Level::Hard)
        .build()?
        .seeded(1)
        .get(0)?;
    let animals: latin_kids_grid::KidsGrid = "k1:12343412214343.1".parse()?;

    let mut out = b"%!PS\n".to_vec();
    for puzzle in [&sudoku as &dyn Printable, &futoshiki, &animals] {
        write_page(&mut out, puzzle)?;
    }
    std::fs::write("puzzles.ps", out)?;
    Ok(())
}
