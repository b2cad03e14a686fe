//! Taking a template apart into words and gaps.

use core::iter;

pub(super) enum Piece<'a> {
    Words(&'a str),
    /// The text between two braces.
    Gap(&'a str),
}

/// The pieces of `template` in order. A brace that is not closed counts as words.
pub(super) fn pieces(template: &str) -> impl Iterator<Item = Piece<'_>> {
    let mut rest = template;
    iter::from_fn(move || {
        if let Some(inside) = rest.strip_prefix('{')
            && let Some((gap, after)) = inside.split_once('}')
        {
            rest = after;
            return Some(Piece::Gap(gap));
        }
        let first_letter = rest.chars().next()?.len_utf8();
        let next_brace = rest[first_letter..].find('{');
        let (words, after) = rest.split_at(next_brace.map_or(rest.len(), |at| first_letter + at));
        rest = after;
        Some(Piece::Words(words))
    })
}

/// A gap of a [`Message`](super::Message), such as `cells-count:2=both|all`.
pub(super) struct Gap<'a> {
    /// The argument with its form, which is also the name of the variable in Fluent.
    pub(super) variable: &'a str,
    pub(super) argument: &'a str,
    /// What is wanted of the argument, such as `count`. It is empty for the argument itself.
    pub(super) form: &'a str,
    pub(super) choice: Choice<'a>,
}

/// How a gap picks between words.
pub(super) enum Choice<'a> {
    None,
    ByNumber { singular: &'a str, plural: &'a str },
    ByCase(Cases<'a>),
}

/// As in `2=both|3=all three|all`.
#[derive(Clone, Copy)]
pub(super) struct Cases<'a> {
    named: &'a str,
    pub(super) otherwise: &'a str,
}

impl<'a> Gap<'a> {
    pub(super) fn new(gap: &'a str) -> Self {
        let (variable, options) = gap.split_once(':').unwrap_or((gap, ""));
        let (argument, form) = variable.split_once('-').unwrap_or((variable, ""));
        let choice = match options.rsplit_once('|') {
            None => Choice::None,
            Some((named, otherwise)) if named.contains('=') => {
                Choice::ByCase(Cases { named, otherwise })
            }
            Some((singular, plural)) => Choice::ByNumber { singular, plural },
        };
        Self {
            variable,
            argument,
            form,
            choice,
        }
    }
}

impl<'a> Cases<'a> {
    /// Each case but the last, with its words.
    pub(super) fn named(self) -> impl Iterator<Item = (&'a str, &'a str)> {
        self.named.split('|').filter_map(|it| it.split_once('='))
    }

    pub(super) fn words_for(self, wanted: &str) -> &'a str {
        match self.named().find(|&(case, _)| case == wanted) {
            Some((_, words)) => words,
            None => self.otherwise,
        }
    }
}
