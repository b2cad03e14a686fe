//! Whole numbers that a program has written with a decimal point.

use latin_core::{Alphabet, Value};

/// The digits of `number`, if it is a value or 0.
pub(super) fn decimal(number: usize) -> Option<&'static str> {
    if number == 0 {
        return Some("0");
    }
    Some(Alphabet::Numbers.symbol(Value::new(number)?))
}

/// `cell` without the fraction of `5.0` or the exponent of `1.200e+01`. Any other text stays as it is.
///
/// `5.` stays too, since it may be two cells.
pub(super) fn whole(cell: &str) -> &str {
    let Some((digits, rest)) = cell.split_once('.') else {
        return cell
            .strip_suffix("E+00")
            .or(cell.strip_suffix("e+00"))
            .unwrap_or(cell);
    };
    let is_number = !digits.is_empty() && digits.len() <= 2 && digits.parse::<i8>().is_ok();
    if !is_number || rest.is_empty() {
        return cell;
    }
    let (fraction, exponent) = rest.split_once(['e', 'E']).unwrap_or((rest, "+00"));
    let is_zero = |text: &str| text.bytes().all(|byte| byte == b'0');
    match (exponent, fraction.split_at_checked(1)) {
        ("+00", _) if is_zero(fraction) => digits,
        ("+01", Some((units, rest))) if digits == "1" && is_zero(rest) => units
            .parse()
            .ok()
            .and_then(|units: usize| decimal(10 + units))
            .unwrap_or(cell),
        _ => cell,
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn only_a_whole_number_loses_its_fraction() {
        for (cell, expected) in [
            ("5.0", "5"),
            ("-1.00", "-1"),
            ("3.000000e+00", "3"),
            ("1.200e+01", "12"),
            ("4E+00", "4"),
            ("2.5", "2.5"),
            ("1.250e+01", "1.250e+01"),
            ("5.", "5."),
            ("..0", "..0"),
        ] {
            assert_eq!(whole(cell), expected);
        }
    }
}
