//! A named value of JSON, a table or a link.

use alloc::borrow::Cow;
use alloc::string::String;
use alloc::vec::Vec;

use crate::read::role::Role;

/// The cells of the smallest grid. Shorter text is no puzzle.
pub(super) const FEWEST_CELLS: usize = 16;

#[derive(Debug)]
pub(super) struct Field<'a> {
    /// Empty for an item of a list.
    pub(super) name: Cow<'a, str>,
    pub(super) role: Role,
    /// Where the value starts in the text.
    pub(super) offset: usize,
    pub(super) content: Content<'a>,
}

#[derive(Debug)]
pub(super) enum Content<'a> {
    /// A string, a number or a flag as it is written. Null is empty.
    Text(Cow<'a, str>),
    List(Vec<Field<'a>>),
    Record(Vec<Field<'a>>),
}

impl<'a> Content<'a> {
    /// A record of `fields`, or a list if they are only numbered cells, such as `A1`, or rows, such as `row1`.
    pub(super) fn of_members(mut fields: Vec<Field<'a>>) -> Self {
        const FEWEST_ITEMS: usize = 4;
        let count = fields.len();
        let is_cell =
            |field: &Field<'_>| field.text().is_some_and(|text| text.len() <= "10.0".len());
        let is_row = |field: &Field<'_>| {
            let cells = field.list().unwrap_or_default();
            stem_of(&field.name).eq_ignore_ascii_case("row")
                && cells.len() == count
                && cells.iter().all(is_cell)
        };
        let is_numbered = |field: &Field<'_>| field.name.ends_with(|it: char| it.is_ascii_digit());
        let is_list = count >= FEWEST_ITEMS
            && fields.iter().all(is_numbered)
            && (fields.iter().all(is_cell) || fields.iter().all(is_row));
        if !is_list {
            return Self::Record(fields);
        }
        // Keys that were sorted as text have 10 before 2.
        fields.sort_by_cached_key(|field| {
            let letters = field.name.trim_end_matches(|it: char| it.is_ascii_digit());
            (
                letters.len(),
                String::from(letters),
                field.name[letters.len()..].parse::<u32>().ok(),
            )
        });
        Self::List(fields)
    }
}

/// `name` without its number.
fn stem_of(name: &str) -> &str {
    name.trim_end_matches(|it: char| !it.is_alphabetic())
}

impl<'a> Field<'a> {
    pub(super) const fn unnamed(offset: usize, content: Content<'a>) -> Self {
        Self {
            name: Cow::Borrowed(""),
            role: Role::Unknown,
            offset,
            content,
        }
    }

    pub(super) fn named(self, name: impl Into<Cow<'a, str>>) -> Self {
        let name = name.into();
        Self {
            role: Role::of(&name),
            name,
            ..self
        }
    }

    pub(super) fn text(&self) -> Option<&str> {
        match &self.content {
            Content::Text(text) => Some(text.trim()),
            _ => None,
        }
    }

    /// The items of a list, or the fields of a record.
    pub(super) fn children(&self) -> &[Self] {
        match &self.content {
            Content::Text(_) => &[],
            Content::List(children) | Content::Record(children) => children,
        }
    }

    pub(super) const fn is_record(&self) -> bool {
        matches!(self.content, Content::Record(_))
    }

    /// Whether the value says that there is nothing, in any of the ways that programs have.
    pub(super) fn is_nothing(&self) -> bool {
        const NOTHING: [&str; 11] = [
            "", "0", "-", "[]", "{}", "false", "no", "none", "null", "nan", "n/a",
        ];
        match self.text() {
            Some(text) => NOTHING.iter().any(|word| text.eq_ignore_ascii_case(word)),
            None => self.children().iter().all(Self::is_nothing),
        }
    }

    /// Every text within lists of any depth, in order. None if there is a record among them.
    pub(super) fn leaves(&self) -> Option<Vec<&str>> {
        let Content::List(items) = &self.content else {
            return Some(Vec::from([self.text()?]));
        };
        let mut leaves = Vec::new();
        for item in items {
            match item.text() {
                Some(text) => leaves.push(text),
                None => leaves.extend(item.leaves()?),
            }
        }
        Some(leaves)
    }

    /// The leaves, or their characters if the value is one word or has a word for each row.
    pub(super) fn cells(&self) -> Option<Vec<&str>> {
        if let Some(text) = self.text() {
            return Some(
                text.matches(|it: char| it.is_alphanumeric() || it == '.')
                    .collect(),
            );
        }
        let leaves = self.leaves()?;
        let are_rows = leaves.len() > 1 && leaves.iter().all(|leaf| leaf.len() == leaves.len());
        if !are_rows {
            return Some(leaves);
        }
        Some(
            leaves
                .into_iter()
                .flat_map(|row| row.split_inclusive(|_| true))
                .collect(),
        )
    }

    /// The value as text that a kind can read. None if it is a record, or a list of grids or of records.
    pub(super) fn to_text(&self) -> Option<Cow<'_, str>> {
        let items = match &self.content {
            Content::Text(text) => return Some(Cow::Borrowed(text)),
            Content::List(items) => items,
            Content::Record(_) => return None,
        };
        if let Some(texts) = texts_of(items) {
            return Some(Cow::Owned(write_flat_list(&texts)));
        }
        let rows: Vec<Vec<&str>> = items
            .iter()
            .map(|row| texts_of(row.list()?))
            .collect::<Option<_>>()?;
        let are_rows = rows
            .iter()
            .all(|row| row.len() <= FEWEST_CELLS && are_cells(row));
        are_rows.then(|| Cow::Owned(write_rows(rows.iter().map(Vec::as_slice))))
    }

    fn list(&self) -> Option<&[Self]> {
        matches!(self.content, Content::List(_)).then(|| self.children())
    }
}

fn texts_of<'f>(items: &'f [Field<'_>]) -> Option<Vec<&'f str>> {
    items.iter().map(Field::text).collect()
}

/// Whether `texts` are the cells of a grid, rather than its rows or whole puzzles.
fn are_cells(texts: &[&str]) -> bool {
    let is_square = texts.len() >= FEWEST_CELLS && texts.len().isqrt().pow(2) == texts.len();
    let is_short = |text: &&str| text.chars().count() < if is_square { FEWEST_CELLS } else { 4 };
    texts.iter().any(is_short) && !texts.iter().any(|text| text.contains(' '))
}

fn write_flat_list(texts: &[&str]) -> String {
    if !are_cells(texts) {
        return texts.join("\n");
    }
    let size = texts.len().isqrt();
    let width = if size * size == texts.len() {
        size
    } else {
        texts.len()
    };
    write_rows(texts.chunks(width))
}

/// Writes each row on a line in brackets, which every kind reads.
pub(super) fn write_rows<'t>(rows: impl Iterator<Item = &'t [&'t str]>) -> String {
    let mut text = String::new();
    for row in rows {
        text.push('[');
        for (index, cell) in row.iter().enumerate() {
            text.push_str(if index > 0 { "," } else { "" });
            text.push_str(if cell.is_empty() { "." } else { cell });
        }
        text.push_str("]\n");
    }
    text
}
