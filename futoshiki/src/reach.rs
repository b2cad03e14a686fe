//! Which techniques a Futoshiki can have as its hardest step, so that a hopeless request is refused at once.

use alloc::format;
use alloc::string::String;

use latin_core::{GenerateError, Level, Scale, Technique, size_with_article};

/// Why the technique or level `id` of the standard scale is never the hardest at `size`. None if it can be.
pub(crate) fn obstacle(id: &str, size: usize) -> Option<String> {
    match id {
        "full-house" | "naked-single" | "hidden-single" => Some(format!(
            "{id} is never a Futoshiki's hardest step, since reading a sign ranks above it; try sign-neighbour"
        )),
        // Each of these shows that a candidate leads by singles and signs to a contradiction, as a trial does.
        "x-wing" | "xyz-wing" | "aic" | "forcing-chain" => Some(format!(
            "a Futoshiki never needs {id}, since a trial is tried first and removes all that it can; try trial"
        )),
        "hidden-pair" => too_small(id, size, 5),
        "naked-triple" => too_small(id, size, 6),
        "hidden-triple" => too_small(id, size, 7),
        "naked-quad" | "jellyfish" => too_small(id, size, 8),
        "hidden-quad" => too_small(id, size, 9),
        "nested-trial" => too_rare(id, size, 6),
        "swordfish" | "als-xy-wing" => too_rare(id, size, 7),
        "als-xz" => too_rare(id, size, 9),
        "beyond" if size < 6 => Some(format!(
            "no {size}x{size} Futoshiki is known to be beyond Expert; try size 6"
        )),
        _ => None,
    }
}

/// Below size `smallest`, the cells or lines that the pattern leaves out form a complementary pattern, which makes
/// the same removals and is tried earlier.
fn too_small(id: &str, size: usize, smallest: usize) -> Option<String> {
    if size >= smallest {
        return None;
    }
    Some(format!(
        "{a_size} Futoshiki never needs {id}, since an easier pattern does the same; try size {smallest}",
        a_size = size_with_article(size)
    ))
}

/// Nothing rules these out below `smallest`, but searches as long as a whole default budget found no such puzzle.
fn too_rare(id: &str, size: usize, smallest: usize) -> Option<String> {
    if size >= smallest {
        return None;
    }
    Some(format!(
        "no {size}x{size} Futoshiki is known to have {id} as its hardest step; try size {smallest}"
    ))
}

/// Refuses a number of givens that leaves no sign to be needed, or an Easy puzzle with nothing to start from.
pub(crate) fn check_givens(givens: usize, size: usize, is_easy: bool) -> Result<(), GenerateError> {
    if givens == 0 && is_easy {
        let cause = "an easy Futoshiki needs a number to start from; try medium";
        return Err(GenerateError::Impossible(cause.into()));
    }
    // Two Latin squares differ in at least four cells.
    let most = size * size - 4;
    if givens > most {
        return Err(GenerateError::Impossible(format!(
            "{a_size} Futoshiki with more than {most} numbers needs no sign; ask for fewer",
            a_size = size_with_article(size)
        )));
    }
    Ok(())
}

/// Refuses more signs than there are places for.
pub(crate) fn check_signs(signs: usize, size: usize) -> Result<(), GenerateError> {
    let places = 2 * size * (size - 1);
    if signs > places {
        let cause = format!(
            "{a_size} Futoshiki has room for {places} signs, and needs far fewer",
            a_size = size_with_article(size)
        );
        return Err(GenerateError::Impossible(cause));
    }
    Ok(())
}

/// Whether a technique of `scale` can use a sign, up to `level` or to the `hardest` technique if one was asked for.
pub(crate) fn can_read_signs(scale: &Scale, level: Level, hardest: Option<&str>) -> bool {
    for (technique, its_level) in scale.techniques() {
        if its_level <= level && may_read_signs(technique) {
            return true;
        }
        if Some(technique.id()) == hardest {
            break;
        }
    }
    false
}

/// Of the core's techniques only a few follow relations. Any technique from outside the core is assumed to.
fn may_read_signs(technique: &Technique) -> bool {
    let follow_relations = [
        Technique::AIC,
        Technique::FORCING_CHAIN,
        Technique::TRIAL,
        Technique::NESTED_TRIAL,
    ];
    let is_built_in = Technique::built_in().any(|built_in| built_in == *technique);
    !is_built_in || follow_relations.contains(technique)
}
