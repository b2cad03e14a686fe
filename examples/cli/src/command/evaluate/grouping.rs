//! The groups within which the outcomes are normalised.

use clap::Args;

use super::sheet::{Row, Sheet, SheetError};

#[derive(Args, Debug)]
#[group(multiple = false)]
pub(super) struct GroupFlags {
    /// Divide each time by the mean of the rows that have the same value in this column
    #[arg(long, value_name = "COLUMN")]
    group: Option<String>,

    /// Divide each time by the mean of the rows whose date in this column has the same year
    #[arg(long, value_name = "COLUMN")]
    group_by_year: Option<String>,
}

/// How to tell a row's group, and the column that tells it.
#[derive(Clone, Copy)]
pub(super) enum Grouping {
    ByValue(usize),
    ByYear(usize),
}

impl GroupFlags {
    /// What the outcomes of `column` are, once they are normalised.
    pub(super) fn describe(&self, column: &str) -> String {
        if self.group.is_some() {
            format!("{column} / mean of the group")
        } else if self.group_by_year.is_some() {
            format!("{column} / mean of the year")
        } else {
            column.into()
        }
    }

    pub(super) fn in_sheet(&self, sheet: &Sheet) -> Result<Option<Grouping>, SheetError> {
        if let Some(name) = &self.group {
            return Ok(Some(Grouping::ByValue(sheet.column(name, "--group")?)));
        }
        if let Some(name) = &self.group_by_year {
            return Ok(Some(Grouping::ByYear(
                sheet.column(name, "--group-by-year")?,
            )));
        }
        Ok(None)
    }
}

impl Grouping {
    /// The name of the group that `row` is in, or why it has none.
    pub(super) fn group_of(self, row: &Row) -> Result<String, String> {
        let (Self::ByValue(column) | Self::ByYear(column)) = self;
        let text = row.text(column);
        if text.is_empty() {
            return Err("the row has no group".into());
        }
        if text.contains(char::REPLACEMENT_CHARACTER) {
            return Err("the group is not in UTF-8; save the file in that encoding".into());
        }
        match self {
            Self::ByValue(_) => Ok(text),
            Self::ByYear(_) => match year_in(&text) {
                Some(year) => Ok(year.into()),
                None => Err(format!("{text:.40?} has no year of four digits")),
            },
        }
    }
}

/// Whatever order a date is written in, its year is its only number of four digits, or starts one such as `20060301`.
fn year_in(date: &str) -> Option<&str> {
    let is_compact = date.len() == 8 && date.bytes().all(|byte| byte.is_ascii_digit());
    if is_compact && matches!(&date[..2], "19" | "20") && &date[4..6] <= "12" {
        return Some(&date[..4]);
    }
    let mut numbers = date.split(|letter: char| !letter.is_ascii_digit());
    numbers.find(|digits| digits.len() == 4)
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn the_year_is_found_wherever_it_stands() {
        for date in [
            "2006-03-01",
            "1.3.2006",
            "3/1/2006 10:30",
            "1 March 2006",
            "2006",
            "20060301",
        ] {
            assert_eq!(year_in(date), Some("2006"), "{date}");
        }
        assert_eq!(year_in("1/3/06"), None);
    }
}
