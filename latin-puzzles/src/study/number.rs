//! A number or a time, as people and spreadsheets write it.

/// A value, and the form that it was written in.
#[derive(Clone, Copy, Debug, PartialEq)]
pub(super) struct Number {
    /// A time is in seconds.
    pub(super) value: f64,
    pub(super) form: Form,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(super) enum Form {
    Whole,
    /// With this decimal mark.
    Decimal(char),
    /// With this mark before its last three digits, as in `1.210`. It is taken for a decimal mark, but may as well
    /// set off the thousands.
    DecimalOrThousands(char),
    /// `2:05` or `00:02:05`.
    Time,
}

impl Number {
    pub(super) fn parse(text: &str) -> Option<Self> {
        if text.contains(':') {
            return Some(Self {
                value: seconds(text)?,
                form: Form::Time,
            });
        }
        let form = match text.chars().find(|it| matches!(it, '.' | ',')) {
            Some(mark) if could_have_thousands(text, mark) => Form::DecimalOrThousands(mark),
            Some(mark) => Form::Decimal(mark),
            None => Form::Whole,
        };
        Some(Self {
            value: decimal(text)?,
            form,
        })
    }

    /// Whether the `forms` of its column leave it open if this number has decimals or thousands.
    ///
    /// Another number may show what the mark means. If all are written alike it doesn't matter, since no correlation
    /// depends on the unit.
    pub(super) fn is_ambiguous_among(self, forms: &[Form]) -> bool {
        let Form::DecimalOrThousands(mark) = self.form else {
            return false;
        };
        !forms.contains(&Form::Decimal(mark)) && forms.iter().any(|&form| form != self.form)
    }
}

fn decimal(text: &str) -> Option<f64> {
    let number: f64 = text.replace(',', ".").parse().ok()?;
    number.is_finite().then_some(number)
}

fn could_have_thousands(text: &str, mark: char) -> bool {
    let is_digits = |part: &str| part.bytes().all(|byte| byte.is_ascii_digit());
    text.split_once(mark).is_some_and(|(head, tail)| {
        (1..=3).contains(&head.len())
            && !head.starts_with('0')
            && tail.len() == 3
            && is_digits(head)
            && is_digits(tail)
    })
}

/// Minutes and seconds, or hours, minutes and seconds.
fn seconds(time: &str) -> Option<f64> {
    let whole = |part: &str| part.parse::<u32>().ok().map(f64::from);
    let below_sixty = |part: &str| {
        let has_two_digits = part.split(['.', ',']).next()?.len() == 2;
        decimal(part).filter(|number| has_two_digits && (0.0..60.0).contains(number))
    };
    match time.split(':').collect::<Vec<_>>()[..] {
        [minutes, seconds] => Some(60.0 * whole(minutes)? + below_sixty(seconds)?),
        [hours, minutes, seconds] => {
            Some(3600.0 * whole(hours)? + 60.0 * below_sixty(minutes)? + below_sixty(seconds)?)
        }
        _ => None,
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn each_form_has_its_value() {
        for (text, expected) in [
            ("125", Some((125.0, Form::Whole))),
            ("2,5", Some((2.5, Form::Decimal(',')))),
            ("0.125", Some((0.125, Form::Decimal('.')))),
            ("1.250", Some((1.25, Form::DecimalOrThousands('.')))),
            ("2:05", Some((125.0, Form::Time))),
            ("00:02:05.5", Some((125.5, Form::Time))),
            ("75:00", Some((4500.0, Form::Time))),
            ("2:5", None),
            ("2:75", None),
            ("1,210.5", None),
            ("inf", None),
        ] {
            assert_eq!(
                Number::parse(text).map(|it| (it.value, it.form)),
                expected,
                "{text}"
            );
        }
    }
}
