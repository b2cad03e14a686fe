//! A rule's own data after the grid: signs, cages or a map of regions.

use alloc::format;
use alloc::vec::Vec;

use super::mention::{Weight, mentions_in};
use super::region_map::rule_of_map;
use super::statement::{
    has_cells_and_rules, is_data, is_pair_of_cells, rule_of_heading, rule_stated_in,
    rule_under_label,
};
use super::{Evidence, Rule, Strength};
use crate::backports::prefix;
use crate::grid::{Candidate, ValueSet};
use crate::read::finding::is_bare;
use crate::read::lines::Shortage;
use crate::read::role::words_of;
use crate::read::{Lines, Readable, Reading, Record};

/// A listing starts within this many lines: blank ones, a border, a heading or a count.
const MOST_LINES_BEFORE: usize = 5;

/// No line of a listing is longer.
const LONGEST_LINE: usize = 4000;

const LONGEST_SENTENCE: usize = 400;

pub(in crate::read) struct Listing {
    pub(in crate::read) evidence: Evidence,
    /// Where it ends in the text.
    pub(in crate::read) end: usize,
}

impl Listing {
    /// The listing that follows `reading`, if that lacks its rule or it only repeats the boxes.
    #[inline]
    pub(in crate::read) fn after<P: Readable>(
        lines: &Lines<'_>,
        reading: &Reading<P>,
    ) -> Option<Self> {
        let puzzle = reading.result.as_ref().ok().map(Record::puzzle);
        let size = puzzle.map(|puzzle| puzzle.clues().size());
        let after = lines.text().get(reading.length..)?;
        if size.is_some_and(|size| is_next_line_a_puzzle(after, size)) {
            return None;
        }

        let search = Search { lines, size };
        let Some(first) = search.block_at::<P>(reading.length) else {
            return Self::of_sentence(after, reading.length);
        };
        let is_of_use =
            |puzzle: &P| puzzle.lacks(first.rule) || matches!(first.rule, Rule::Boxes(..));
        if !puzzle.is_none_or(is_of_use) {
            return None;
        }
        Some(search.listing_from::<P>(&first))
    }

    /// The listing that follows a record or a link that ends at `end`, and has one puzzle of `size`.
    pub(in crate::read) fn after_record<P: Readable>(
        lines: &Lines<'_>,
        end: usize,
        size: usize,
    ) -> Option<Self> {
        let search = Search {
            lines,
            size: Some(size),
        };
        Some(search.listing_from::<P>(&search.block_at::<P>(end)?))
    }

    /// A sentence that speaks of a rule at the start of `after`. It may belong to the next puzzle, so it is not passed.
    fn of_sentence(after: &str, end: usize) -> Option<Self> {
        let near = prefix(after, LONGEST_SENTENCE);
        let mut below = near.lines().skip(1).take(MOST_LINES_BEFORE);
        let sentence = below.find(|line| line.contains(char::is_alphanumeric))?;
        if !sentence.trim_end().ends_with('.') || !sentence.contains(' ') {
            return None;
        }
        let mut evidence = mentions_in(sentence, Weight::Remark).into_iter().next()?;
        evidence.strength = Strength::Likely;
        Some(Self { evidence, end })
    }
}

/// A quick test for the commonest case by far: the next line starts with bare cells, too many of them empty for a map.
#[inline]
fn is_next_line_a_puzzle(after: &str, size: usize) -> bool {
    let Some(start) = after
        .strip_prefix('\n')
        .and_then(|next| next.get(..size * size))
    else {
        return false;
    };
    let zeros = || start.bytes().filter(|&byte| byte == b'0').count();
    is_bare(start) && (start.contains('.') || zeros() > size)
}

/// Lines of a listing with no blank one among them.
struct Block<'a> {
    rule: Rule,
    start: &'a str,
    end: usize,
}

struct Search<'l, 'a> {
    lines: &'l Lines<'a>,
    /// None if the puzzle is damaged.
    size: Option<usize>,
}

impl<'a> Search<'_, 'a> {
    /// The listing of `first` and every block that follows it.
    fn listing_from<P: Readable>(&self, first: &Block<'a>) -> Listing {
        let mut end = first.end;
        while let Some(next) = self.block_at::<P>(end) {
            end = next.end;
        }
        let seen = format!("the text from line {}", self.lines.place(first.start).line);
        Listing {
            evidence: Evidence::sure(first.rule, seen),
            end,
        }
    }

    /// The block that comes next after `offset`.
    fn block_at<P: Readable>(&self, offset: usize) -> Option<Block<'a>> {
        let after = &self.lines.text()[offset..];
        let Some(length) = after
            .bytes()
            .take(LONGEST_LINE)
            .position(|byte| byte == b'\n')
        else {
            if after.is_empty() {
                self.lines.fall_short(Shortage::Possible);
            }
            return None;
        };

        let near = self
            .lines
            .from(&after[..length])
            .take(1 + MOST_LINES_BEFORE);
        let mut heading = None;
        for line in near.take_while(|line| may_be_listing(line)) {
            if let Some(map) = self.map_from(line) {
                return Some(map);
            }
            let stated = rule_stated_in(line).or_else(|| rule_under_label(line));
            let is_count = line.trim().parse::<u8>().is_ok();
            if stated.is_some() || (is_data(line) && !is_count) {
                let rule = stated.or(heading).or_else(|| self.rule_of_table(line))?;
                return (!self.starts_puzzle::<P>(line)).then(|| self.block_from::<P>(line, rule));
            }

            // One word may be a heading that we don't know. More are prose.
            match rule_of_heading(line) {
                Some(rule) => heading = Some(rule),
                None if words_of(line).len() > 1 => return None,
                None => {}
            }
        }
        None
    }

    /// The block that runs from `start` up to a blank line, prose or a puzzle.
    fn block_from<P: Readable>(&self, start: &'a str, rule: Rule) -> Block<'a> {
        let belongs = |line: &&'a str| {
            may_be_listing(line)
                && (rule_stated_in(line).is_some()
                    || (is_data(line) && !self.starts_puzzle::<P>(line)))
        };
        let last = self.lines.after(start).take_while(belongs).last();
        Block {
            rule,
            start,
            end: self.lines.end_of(last.unwrap_or(start)),
        }
    }

    fn starts_puzzle<P: Readable>(&self, line: &'a str) -> bool {
        let Some(Ok(record)) = self
            .lines
            .read_from::<P>(line)
            .map(|reading| reading.result)
        else {
            return false;
        };
        let clues = record.puzzle().clues();
        // A table of gaps can pass for a grid, but has two values at most.
        let values: ValueSet = clues.givens().filled().map(Candidate::value).collect();
        let has_rules = !clues.relations().is_empty() || !clues.constraints().is_empty();
        (values.len() > 2 || has_rules) && clues.clashes(clues.givens()).is_empty()
    }

    /// The map of regions or cages that starts on the line `start`: on that line alone, or with a line for each row.
    fn map_from(&self, start: &'a str) -> Option<Block<'a>> {
        let size = self.size?;
        let mut labels = Vec::new();
        let rows = self.lines.from(start);
        for row in rows.take(size) {
            let found = labels_in(row, size);
            let is_whole_map = labels.is_empty() && found.len() == size * size;
            if found.len() != size && !is_whole_map {
                return None;
            }
            labels.extend(found);
            if labels.len() == size * size {
                return Some(Block {
                    rule: rule_of_map(&labels, size)?,
                    start,
                    end: self.lines.end_of(row),
                });
            }
        }
        None
    }

    /// Signs, if the lines from `start` are pairs of cells, or a table with an item for each gap between cells.
    fn rule_of_table(&self, start: &'a str) -> Option<Rule> {
        let table = self.lines.from(start);
        let pairs = table
            .clone()
            .take_while(|line| is_pair_of_cells(line))
            .count();
        let is_all_pairs = pairs >= 2
            && table
                .clone()
                .nth(pairs)
                .is_none_or(|next| !is_like(next, start));
        if is_all_pairs {
            return Some(Rule::Signs);
        }

        let size = self.size?;
        let width = gaps_in(start)?;
        let height = table
            .clone()
            .take_while(|line| gaps_in(line) == Some(width))
            .count();
        let has_sign = table
            .take(height)
            .any(|line| line.contains(['<', '>', '^', 'v']));
        let is_between_columns = width == size - 1 && height >= size;
        let has_row_for_each_gap = height == size - 1;
        let is_padded_table_of_signs = height >= size && has_sign;
        let is_between_rows = width == size && (has_row_for_each_gap || is_padded_table_of_signs);
        (is_between_columns || is_between_rows).then_some(Rule::Signs)
    }
}

fn may_be_listing(line: &str) -> bool {
    line.len() <= LONGEST_LINE && !has_cells_and_rules(line)
}

/// Whether `line` is as long as `other`, and so may be another row of one grid.
fn is_like(line: &str, other: &str) -> bool {
    line.trim().len() == other.trim().len() && is_data(line)
}

/// The labels on a line of a map: its words, or else its characters. None of them is a dot.
fn labels_in(line: &str, size: usize) -> Vec<&str> {
    if line.len() > LONGEST_LINE || line.contains(['.', '_', '-']) {
        return Vec::new();
    }
    // A label such as `regions:` may stand before the map.
    let map = line.rsplit([':', '=']).next().unwrap_or(line);
    let words: Vec<&str> = map
        .split(|it: char| !it.is_alphanumeric())
        .filter(|word| !word.is_empty())
        .collect();
    if words.len() == size || words.len() == size * size {
        return words;
    }
    map.matches(char::is_alphanumeric).collect()
}

/// How many items `line` has, if each is a way to write a sign or the lack of one.
fn gaps_in(line: &str) -> Option<usize> {
    const GAPS: [&str; 11] = ["0", "1", "-1", "2", "<", ">", "^", "v", "-", ".", "_"];
    let items = line
        .split([' ', '\t', ',', ';', '[', ']', '"', '\''])
        .filter(|item| !item.is_empty());
    items
        .clone()
        .all(|item| GAPS.contains(&item))
        .then(|| items.count())
}

#[cfg(test)]
mod tests {
    use crate::read::testing::assert_items;

    #[test]
    fn a_listing_is_refused_with_its_grid() {
        assert_items(&[
            ("{\"puzzle\": \"$P\"}\ncages:\n7: r1c1 r1c2", "!Killer"),
            (
                "$P\nCages:\n7 0 1\n3 2 3\n\n$O",
                "!line 3 shows a Killer | $O",
            ),
            ("$P\nr1c1 > r1c2\nr2c1 < r2c2\n$O", "!signs | $O"),
            ("$P\n2\n1 1 1 2\n2 1 3 1\n$O", "!signs | $O"),
            (
                "$P\n\n0 0 1\n0 0 0\n-1 0 0\n0 0 0\n\n0 0 0 0\n0 1 0 0\n0 0 0 0",
                "!signs",
            ),
            ("$P 1112312233423444\n$O", "!Jigsaw | $O"),
            ("$P\naaab\ncabb\nccdb\ncddd", "!Jigsaw"),
            ("$P\ncage 7 0 1\ncage 3 2 3", "!Killer"),
            ("$I\nBoth diagonals hold 1 to 4 too.", "!suggests"),
            ("$P\ndiagonal: true", "!Diagonal"),
        ]);
    }

    #[test]
    fn other_text_below_a_grid_is_no_listing() {
        assert_items(&[
            ("$P\nConstraints:\nEach row holds 1 to 4 once.", "$P"),
            ("$P\nr1c1=4 => r1c2=3", "$P"),
            ("$P\n1 0 0 4\n0 4 0 0\n0 0 4 0\n4 0 0 2", "$P | $O"),
            ("$P\n1122112233443344", "$P"),
        ]);
    }
}
