//! The words of one step of every technique, compared with the files in `snapshots/`.
//!
//! Each line of a table holds a technique's id, and a partly solved puzzle in which that technique applies.

use std::fmt::{Debug, Write};
use std::str::FromStr;

use insta::assert_snapshot;
use latin_core::{Puzzle, Scale, Step};
use latin_futoshiki::Futoshiki;
use latin_kids_grid::KidsGrid;
use latin_sudoku::{Sudoku, Variant, VariantSudoku};

pub(crate) const SUDOKU: &str = "\
full-house 123434122143432.
naked-single ..212..41..334..
hidden-single ..212..41..334..
pointing 7.6594.323.96.2.4.4523...9.8634..2795719234689247683516482.9.1329513..8413784.92.
claiming 5842163973194875622675938411357..68979..65.34..6.397.597.35...66.3971.58.516..973
naked-pair .98...25171358249625.9.1738841356972372419865569.2.314137...529.2.1..683.8.2..147
hidden-pair 7983256....3861972162794853.84..27..97.48352.2....7.8..195.82678271.6.956.5279..8
naked-triple 8.....7.6..37..9.827.8.4153148...567965478312327615489531287694.925.387178.1..235
hidden-triple 79651384215.2.4.97..49.75..4851362793617..4589.....1366....17255...7..8.......9.4
x-wing .4.9832.11..2.487383217.4.9614829537253.4.198.8.5316424.13.872532..1.984.784.2316
xy-wing .4.9832.11..2.487383217.4.9614829537253.4.198.8.5316424.13.872.32..1.984.784.231.
naked-quad ....13.28.8..2..1.12.8.....264785931731649285958.3.64731..5......2......84..7..92
hidden-quad .98...25171358249625.9.1738841356972372419865569.2.314137...529.2.1..683.8.2..147
swordfish 83192..6449.1..2832.6384.19.842..9...1283964..6954..2.12879345694.6.8..26.34.2.9.
jellyfish 5842163973194875622675938411357..68979..65.34..6.397.597.35...66.3971.58.516..973
xyz-wing 7843..2...2178.4.39.3.2487.149257638..28917548754361292185.394..97.48..24.69.2.8.
unique-rectangle 14...38.55.3.1874987.45.3.141..8.5.33.51..4.8987534612234861957658..2134791345286
unique-loop 7983256....3861972162794853.846.27.99714835262.69.7.8..195.82678271.6.956.5279..8
bug 8256419733167985247945238161578396424821673956392547819...1526.56..72.3.2...86.5.
skyscraper ..1.928679.6.172457..64.319674931582.1.76.49339..24176163289754859473621..7156938
two-string-kite .98...25171358249625.9.1738841356972372419865569.2.31413....529.2.1..683.8.2..147
turbot-fish ...716.499..42856..4.3591...9427583..85.63...32..84...279.31.......47...4..892.7.
empty-rectangle ...716.499..42856..4.3591...9427583...5.63....2..84...279.31.......47...4..892.7.
w-wing 7.6594.323.96.2.4.4523...9.8634..2795719234689247683516482.9.1329513..8413784.92.
finned-x-wing 3165472..275891364498632571.8.325.4..23...15.54.....32.342.....862..3.1.75..8..23
finned-swordfish 69258437171..2.8.585.71.92..28.5.6.7..527.19..7..4.25.2871.54.954.8.271...14.7582
finned-jellyfish .4..8.2.73.17....58275...43.7.2.8.5.....7.....384.597.7.385.4.9.529..738984..756.
remote-pair ..1.928679.6.172457..64.319674931582.1.76.49339..24176163289754859473621..7156938
simple-colouring 68..13.474719..3..35.847..1927...13651367...4864..175..4..2....29.1.547..3.......
x-chain ..57.41898.....234.9481.57674....958586.7..12.295...6..58..7.41.....6.254.21...9.
xy-chain ..6..8..99...618.78..279.6..6..93..8.8.7.6.9.1.9824.56...6459826289.7.45594.8267.
aic .3.917.5...5382......5643.9152798634.4.135278387246591....5....8236719455...2.1..
als-xz 5..94..2.9642.18.5...6.5....48.23..9.598...42.725941.8835.........45...34..3....7
als-xy-wing 5..94..2.9642.18.5...6.5....48.23..9.598...42.725941.8835.........45...34..3....7
forcing-chain 425...198839..476516798543239...254654.6..9272764598139.4...3716.3.472597.2.9.684
trial 8256419733167985247945238161578396424821673956392547819...1526.56..72.3.2...86.5.
nested-trial 621.397.48742...3.9537..2..735.6..4216942.3.7482.731...97.......4...7...31...2.7.
";

pub(crate) const FUTOSHIKI: &str = "\
full-house 4:3,4,1,2,2,1,3,4,1,2,0R,0,4,3,2,1,
naked-single 4:0,0,0,2,0,0,0,0,1,0,0R,3,4,0,0,0,
hidden-single 4:0,0,0,2,0,0,0,0,1,0,0R,3,4,0,0,0,
sign-neighbour 5:4,2,1,0,0D,2,5,3U,1,4L,5,3,4,2R,1,1,4UD,2,0D,0D,3,1,5,4,2,
sign-run 8:7,6,8,5,1,4RL,3D,2,6,7RL,4D,3,5L,8,2,1,1,5D,3D,7,2,6D,8D,4U,2U,3L,1,8,4,5DL,7R,6,8D,4U,7,2,6L,3R,1,5,0D,1,2,6L,8R,7R,0R,3,0,8UR,6D,1,3L,2D,0L,7L,3,2,5R,4,7,1,6U,8U,
naked-pair 8:0,2,5D,0L,8L,0,1,0D,3,8,4,1,5,6UL,7L,2,7R,6D,8,2U,4,1,3L,5U,1,5D,7,3U,6L,8D,2,4,0U,3R,2D,0D,1,7D,4U,0U,2,4U,1,0,7,0,8D,0,0,1,3,0D,2,0,6DL,0,8R,7R,6U,4R,3UR,2,5,1,
hidden-pair 8:0,2,5D,0L,8L,0,1,0D,3,8,4,1,5,6UL,7L,2,7R,6D,8,2U,4,1,3L,5U,1,5D,7,3U,6L,8D,2,4,0U,3R,2D,0D,1,7D,4U,0U,2,4U,1,0,7,0,8D,0,0,1,3,0D,2,0,6DL,0,8R,7R,6U,4R,3UR,2,5,1,
naked-triple 9:9,2,8D,0,0RL,3,1,0R,0,0,6U,7RL,0,8,0,0L,0,9,7D,9D,5D,8,1,2L,0U,3,0L,0D,3,4RL,2,0,8L,9,0R,1,0D,0,6L,1,9D,7R,0R,0,8,0,8,2,3L,0R,0,0U,9R,7,0U,1,9R,7R,3,6D,8URL,0,2,8URD,7D,3D,9D,0D,0R,2R,1,0D,0R,0,1,0,2,9R,7U,8,3,
hidden-triple 8:0,0,0,6,1,0D,0,7D,2D,4L,7,8,5,3R,1,6D,1,6U,8,3,4L,7R,0,0,7,0,1,5D,6L,0,0,8,0,8L,0U,4,7UR,0UR,0U,1,0,1,4U,7,3D,0,0D,0,3,7R,5U,1,2,8,6,4,4U,5L,6RL,2U,8,1,7,3,
trial 5:0RD,1,5R,0,4,0,3D,4,5,0,0,2,0,4D,5L,5R,4,0,0D,0,4,5,0U,1,0,
naked-quad 9:9,2,8D,0,0RL,3,1,0R,0,0,6U,7RL,0,8,0,0L,0,9,7D,9D,5D,8,1,2L,0U,3,0L,0D,3,4RL,2,0,8L,9,0R,1,0D,0,6L,1,9D,7R,0R,0,8,0,8,2,3L,0R,0,0U,9R,7,0U,1,9R,7R,3,6D,8URL,0,2,8URD,7D,3D,9D,0D,0R,2R,1,0D,0R,0,1,0,2,9R,7U,8,3,
hidden-quad 9:0,0,0RL,0,9RD,8D,0,0,1,0U,9,8UD,0,0L,0R,0UR,0,5,8U,3,0D,9,0,4,5L,0,0U,9U,0U,2,7,8L,1,6R,0R,3D,0RD,0U,9R,8UD,4D,0,1,3,2,5D,7,1,6R,3R,2,8,9,4U,0,8U,0,0,0,0D,7L,0,9D,1,2L,4DL,5UDL,0,3,9,0,8,0,1,3L,0,5,9,0,8U,0,
x-wing 5:0,0L,5RL,0,1,5R,1,4D,0,0U,1,5,2D,0,0UD,0,0L,1,5U,0,4,2,3L,1,5,
swordfish 9:9,2,8D,0,0RL,3,1,0R,0,0,6U,7RL,0,8,1,0L,0,9,7D,9D,5D,8,1,2L,0U,3,0L,0D,3,4RL,2,0,8L,9,0R,1,0D,0,6L,1,9D,7R,0R,0,8,1,8,2,3L,0R,0,0U,9R,7,4U,1,9R,7R,3,6D,8URL,5,2,8URD,7D,3D,9D,0D,0R,2R,1,0D,0R,0,1,0,2,9R,7U,8,3,
jellyfish 6:0,1,0,2,0D,0,5R,4,0L,0U,1,2,6U,5,0D,0R,2R,1,1,0D,2D,0U,0L,0,0R,2R,1,0R,0,0,2,0U,5,1,0R,0,
xyz-wing 9:9,2,8D,0,0RL,3,1,0R,0,0,6U,7RL,0,8,0,0L,0,9,7D,9D,5D,8,1,2L,0U,3,0L,0D,3,4RL,2,0,8L,9,0R,1,0D,0,6L,1,9D,7R,0R,0,8,0,8,2,3L,0R,0,0U,9R,7,0U,1,9R,7R,3,6D,8URL,0,2,8URD,7D,3D,9D,0D,0R,2R,1,0D,0R,0,1,0,2,9R,7U,8,3,
als-xz 5:0,0L,5RL,0,1,5R,1,4D,0,0U,1,5,2D,0,0UD,0,0L,1,5U,0,4,2,3L,1,5,
als-xy-wing 5:0,0L,5RL,0,1,5R,1,4D,0,0U,1,5,2D,0,0UD,0,0L,1,5U,0,4,2,3L,1,5,
aic 6:1,0RL,0,0R,0,0,6,0R,0,0R,1,0,2R,1,0,0U,6,0U,4UD,6RL,5U,1,3,2,3R,2,6,0U,0,1,5,0R,1,0U,2,0L,
forcing-chain 5:0R,3D,0,0,0DL,0R,2,5,0,1,1,5,4D,2,3L,2R,1,3,0,0U,0UR,4,0,0,0,
nested-trial 5:0,0,0L,0D,0,0,0,0,0,0U,0,0,4L,0,0,0,0,0,0D,0U,0,1,0,0R,0,
";

/// The three moves with pictures, and again on a larger grid with numbers.
pub(crate) const KIDS: &str = "\
full-house k1:12343412214343.1
naked-single k2:4321..32..14214.
hidden-single k2:4321..32..14214.
full-house k5:.34261612534425613163425346152251346
naked-single k5:...26.6..534..5.....3.25....5.2..3..
hidden-single k5:...26.6..534..5.....3.25....5.2..3..
";

/// The techniques that variants add, and then some others, which speak of a variant's houses and cages.
pub(crate) const VARIANTS: &str = "\
cage-combination sudoku:....................................,r1c1+r2c1+r2c2+r3c2=14,r1c2+r1c3+r1c4=12,r1c5+r2c5=8,r1c6+r2c6=5,r2c3+r2c4=5,r3c1+r4c1=5,r3c3+r3c4=10,r3c5+r4c3+r4c4+r4c5=15,r3c6+r4c6=7,r4c2+r5c1+r5c2+r6c1=16,r5c3+r5c4+r6c4=6,r5c5+r5c6+r6c5+r6c6=18,r6c2+r6c3=5
rule-of-45 sudoku:....................................,r1c1+r2c1+r2c2+r3c2=14,r1c2+r1c3+r1c4=12,r1c5+r2c5=8,r1c6+r2c6=5,r2c3+r2c4=5,r3c1+r4c1=5,r3c3+r3c4=10,r3c5+r4c3+r4c4+r4c5=15,r3c6+r4c6=7,r4c2+r5c1+r5c2+r6c1=16,r5c3+r5c4+r6c4=6,r5c5+r5c6+r6c5+r6c6=18,r6c2+r6c3=5
rule-of-45 sudoku:....46........................2.....,r1c1+r1c2+r1c3=10,r1c4+r2c4+r3c4+r3c5=15,r1c5+r1c6=10,r2c1+r3c1+r4c1+r5c1=16,r2c2+r3c2+r4c2+r4c3=14,r2c3+r3c3=6,r2c5+r2c6=5,r3c6+r4c6=6,r4c4+r4c5=6,r5c2+r6c2=6,r5c3+r6c3=9,r5c4+r6c4+r6c5=13,r5c5+r5c6+r6c6=8,r6c1=2
cage-candidates sudoku:......................63...13....25.,r1c1+r2c1+r3c1+r4c1=12,r1c2+r1c3+r2c2+r3c2=14,r1c4+r2c4=9,r1c5+r1c6=6,r2c3+r3c3=9,r2c5+r2c6=6,r3c4+r4c4=9,r3c5+r3c6=3,r4c2+r4c3=7,r4c5+r4c6=9,r5c1+r6c1=9,r5c2+r5c3=8,r5c4+r5c5+r6c4+r6c5=11,r5c6+r6c6=10,r6c2+r6c3=4
rule-of-45-wide sudoku:....................................,r1c1+r1c2+r2c1+r2c2+r3c1=20,r1c3+r1c4+r1c5+r1c6=10,r2c3+r2c4+r3c2+r3c3+r3c4=18,r2c5+r2c6+r3c5=12,r3c6+r4c6+r5c6+r6c6=16,r4c1+r4c2+r4c3=9,r4c4+r4c5+r5c3+r5c4=15,r5c1+r6c1=7,r5c2+r6c2=9,r5c5+r6c5=5,r6c3+r6c4=5
cage-locked sudoku:..1...............1.....2...........,r1c1+r1c2+r2c1+r3c1=18,r1c3+r1c4+r1c5+r1c6=13,r2c2+r3c2+r4c2+r4c3=16,r2c3+r3c3=6,r2c4+r3c4+r3c5=6,r2c5+r2c6+r3c6+r4c6=15,r4c1+r5c1=3,r4c4+r5c4=6,r4c5+r5c5+r6c4+r6c5=15,r5c2+r5c3+r6c1+r6c2+r6c3=19,r5c6+r6c6=9
hidden-cage sudoku:....................................,r1c1+r1c2=6,r1c3+r1c4+r2c4=11,r1c5+r1c6+r2c5=10,r2c1+r3c1+r4c1+r4c2=15,r2c2+r2c3+r3c2+r3c3=18,r2c6+r3c6=3,r3c4+r3c5=5,r4c3+r5c3=5,r4c4+r4c5+r5c4+r6c3+r6c4=17,r4c6+r5c6=9,r5c1+r6c1=7,r5c2+r6c2=7,r5c5+r6c5+r6c6=13
hidden-cage sudoku:5.....3.....6351..1425....6.....3...,r1c1=5,r1c2+r2c2=8,r1c3+r2c3+r3c2+r3c3=13,r1c4+r2c4+r2c5+r2c6=14,r1c5+r1c6=7,r2c1+r3c1=9,r3c4+r4c4=6,r3c5+r3c6+r4c5+r4c6=15,r4c1+r4c2+r4c3+r5c3=13,r5c1+r6c1=6,r5c2+r6c2=6,r5c4+r5c5=7,r5c6+r6c6=7,r6c3+r6c4+r6c5=10
cage-conflict sudoku:........................1...........,r1c1+r1c2+r2c2+r2c3=11,r1c3+r1c4+r1c5=11,r1c6+r2c5+r2c6+r3c5+r3c6=20,r2c1+r3c1+r4c1+r5c1=14,r2c4+r3c4=7,r3c2+r3c3+r4c2=8,r4c3+r5c2+r5c3=12,r4c4+r5c4=8,r4c5+r5c5=7,r4c6+r5c6=7,r6c1+r6c2+r6c3+r6c4+r6c5+r6c6=21
innie-outie-difference sudoku:.....1.....4........................,r1c1+r1c2+r2c1=13,r1c3+r1c4=7,r1c5+r2c2+r2c3+r2c4+r2c5=17,r1c6+r2c6=5,r3c1+r3c2+r3c3+r3c4+r3c5+r3c6=21,r4c1+r4c2+r5c1=13,r4c3+r5c3+r6c3=10,r4c4+r5c4=6,r4c5+r4c6+r5c5+r5c6+r6c6=20,r5c2+r6c1+r6c2=7,r6c4+r6c5=7
innie-outie-difference sudoku:........................1...........,r1c1+r1c2+r2c2+r2c3=11,r1c3+r1c4+r1c5=11,r1c6+r2c5+r2c6+r3c5+r3c6=20,r2c1+r3c1+r4c1+r5c1=14,r2c4+r3c4=7,r3c2+r3c3+r4c2=8,r4c3+r5c2+r5c3=12,r4c4+r5c4=8,r4c5+r5c5=7,r4c6+r5c6=7,r6c1+r6c2+r6c3+r6c4+r6c5+r6c6=21
law-of-leftovers sudoku:1...2..15..2...2.12.14...2.1....2.13,regions=111112333312443322444422555566556666
trial sudoku:425...1632..6...........2..........2,r1c1+r2c1+r3c1=11,r1c2+r2c2=8,r1c3+r2c3+r2c4=10,r1c4+r1c5+r1c6=10,r2c5+r2c6=9,r3c2+r4c2=7,r3c3+r3c4+r4c3+r4c4=11,r3c5+r3c6+r4c5=12,r4c1+r5c1+r6c1=10,r4c6+r5c6=7,r5c2+r5c3+r5c4=10,r5c5+r6c4+r6c5=12,r6c2+r6c3=7,r6c6=2
hidden-single sudoku:1.3.4...3.14.1..,regions=1122311234423344
hidden-single sudoku:31.2..1.132.....,diagonals
naked-single sudoku:............4..5166..3245..24.2.46..,r1c1+r2c1=4,r1c2+r2c2+r3c2=9,r1c3+r1c4+r2c3+r3c3=14,r1c5+r1c6+r2c6=11,r2c4+r2c5+r3c5+r4c5=12,r3c1=4,r3c4+r4c4+r5c4=10,r3c6+r4c6=10,r4c1+r5c1+r6c1=13,r4c2+r4c3=6,r5c2+r5c3+r6c2=10,r5c5+r5c6+r6c5+r6c6=13,r6c3+r6c4=10
";

fn has_inner_trial(step: &Step) -> bool {
    step.moves().iter().any(|it| it.technique() == "trial")
}

/// The name and the words of one instance of each technique in `table`.
fn wording<P: Puzzle + FromStr<Err: Debug>>(table: &str, scale: &Scale) -> String {
    let mut text = String::new();
    for line in table.lines() {
        let (id, puzzle) = line.split_once(' ').unwrap();
        let puzzle: P = puzzle.parse().unwrap();
        let steps = puzzle.solver().find(&scale.technique(id).unwrap()).unwrap();
        // An instance of a nested trial need not nest, so one that does is preferred.
        let nested = steps.iter().find(|step| has_inner_trial(step));
        let Some(step) = nested.or(steps.first()) else {
            panic!("the technique does not apply: {line}");
        };

        writeln!(text, "[{id}] {}", step.name()).unwrap();
        let on_one_line = step.sentence().to_string();
        writeln!(text, "{on_one_line}").unwrap();
        let on_several_lines = format!("{:#}", step.sentence());
        if on_several_lines != on_one_line {
            writeln!(text, "On several lines:\n{on_several_lines}").unwrap();
        }
        if let Some(chain) = step.eureka() {
            writeln!(text, "In Eureka notation: {chain}").unwrap();
        }
        text.push('\n');
    }
    text
}

#[test]
fn every_technique_has_a_sample() {
    let killer = Variant::scale_for([Variant::Killer]);
    let kids: KidsGrid = "k1:12343412214343.1".parse().unwrap();
    for (table, scale) in [
        ([SUDOKU, VARIANTS].concat(), killer),
        (FUTOSHIKI.into(), Futoshiki::scale()),
        (KIDS.into(), kids.scale()),
    ] {
        for (technique, _level) in scale.techniques() {
            let start = format!("{} ", technique.id());
            assert!(
                table.lines().any(|line| line.starts_with(&start)),
                "{start}"
            );
        }
    }
}

#[test]
fn every_technique_of_a_variant_keeps_its_wording() {
    let scale = Variant::scale_for([Variant::Killer]);
    assert_snapshot!("variants", wording::<VariantSudoku>(VARIANTS, scale));
}

#[test]
fn every_sudoku_technique_keeps_its_wording() {
    assert_snapshot!("sudoku", wording::<Sudoku>(SUDOKU, Sudoku::scale()));
}

#[test]
fn every_futoshiki_technique_keeps_its_wording() {
    let text = wording::<Futoshiki>(FUTOSHIKI, Futoshiki::scale());
    assert_snapshot!("futoshiki", text);
}

#[test]
fn the_childrens_three_moves_keep_their_wording() {
    let grid: KidsGrid = "k1:12343412214343.1".parse().unwrap();
    assert_snapshot!("kids", wording::<KidsGrid>(KIDS, grid.scale()));
}
