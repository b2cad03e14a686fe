//! What an entry of a catalogue refers to.

use std::collections::{BTreeMap, BTreeSet};

use fluent_syntax::ast::{
    Attribute, CallArguments, Expression, InlineExpression, Pattern, PatternElement, VariantKey,
};

/// All that one entry refers to, in any of its variants and attributes.
#[derive(Default)]
pub(super) struct Uses {
    pub(super) variables: BTreeSet<String>,
    /// The keys of messages and terms, and the names of functions.
    pub(super) references: BTreeSet<String>,
    /// Each variable that it selects on, with the name of one of the variants.
    pub(super) variants: BTreeSet<(String, String)>,
    /// Its own attributes, each with its words if those have no gap.
    pub(super) attributes: BTreeMap<String, Option<String>>,
    /// All its words outside braces.
    pub(super) words: String,
    pub(super) longest_number: usize,
}

impl Uses {
    pub(super) fn of(value: Option<&Pattern<&str>>, attributes: &[Attribute<&str>]) -> Self {
        let mut uses = Self::default();
        let of_attributes = attributes.iter().map(|attribute| &attribute.value);
        for pattern in value.into_iter().chain(of_attributes) {
            uses.add_pattern(pattern);
        }
        for attribute in attributes {
            let words = plain_words(&attribute.value).map(String::from);
            uses.attributes.insert(attribute.id.name.into(), words);
        }
        uses
    }

    fn add_pattern(&mut self, pattern: &Pattern<&str>) {
        for element in &pattern.elements {
            match element {
                PatternElement::Placeable { expression } => self.add_expression(expression),
                PatternElement::TextElement { value } => self.words += value,
            }
        }
    }

    fn add_expression(&mut self, expression: &Expression<&str>) {
        match expression {
            Expression::Inline(inline) => self.add_inline(inline),
            Expression::Select { selector, variants } => {
                self.add_inline(selector);
                for variant in variants {
                    self.add_variant(selector, &variant.key);
                    self.add_pattern(&variant.value);
                }
            }
        }
    }

    fn add_variant(&mut self, selector: &InlineExpression<&str>, key: &VariantKey<&str>) {
        match (selector, key) {
            (_, VariantKey::NumberLiteral { value }) => self.add_number(value),
            (InlineExpression::VariableReference { id }, VariantKey::Identifier { name }) => {
                self.variants.insert((id.name.into(), (*name).into()));
            }
            _ => {}
        }
    }

    fn add_inline(&mut self, inline: &InlineExpression<&str>) {
        match inline {
            InlineExpression::StringLiteral { .. } => {}
            InlineExpression::NumberLiteral { value } => self.add_number(value),
            InlineExpression::Placeable { expression } => self.add_expression(expression),
            InlineExpression::VariableReference { id } => {
                self.variables.insert(id.name.into());
            }
            InlineExpression::MessageReference { id, .. } => {
                self.references.insert(id.name.into());
            }
            InlineExpression::TermReference { id, arguments, .. } => {
                self.references.insert(format!("-{}", id.name));
                if let Some(arguments) = arguments {
                    self.add_arguments(arguments);
                }
            }
            InlineExpression::FunctionReference { id, arguments } => {
                self.references.insert(format!("{}()", id.name));
                self.add_arguments(arguments);
            }
        }
    }

    fn add_arguments(&mut self, arguments: &CallArguments<&str>) {
        let named = arguments.named.iter().map(|argument| &argument.value);
        for argument in arguments.positional.iter().chain(named) {
            self.add_inline(argument);
        }
    }

    fn add_number(&mut self, number: &str) {
        self.longest_number = self.longest_number.max(number.len());
    }
}

/// The words of `pattern`, if they are one line with no gap.
pub(super) fn plain_words<'a>(pattern: &Pattern<&'a str>) -> Option<&'a str> {
    match pattern.elements[..] {
        [PatternElement::TextElement { value }] => Some(value),
        _ => None,
    }
}

/// The variables that the message `key` needs: its own, and those of the messages that it refers to.
///
/// A term sees only the arguments that it is given, so its variables don't count.
pub(super) fn variables_of<'a>(
    key: &'a str,
    entries: &'a BTreeMap<String, Uses>,
) -> BTreeSet<&'a str> {
    let mut variables = BTreeSet::new();
    let mut seen = BTreeSet::from([key]);
    let mut pending = vec![key];
    while let Some(key) = pending.pop() {
        let Some(uses) = entries.get(key) else {
            continue;
        };
        variables.extend(uses.variables.iter().map(String::as_str));
        for reference in &uses.references {
            if !is_term(reference) && seen.insert(reference) {
                pending.push(reference);
            }
        }
    }
    variables
}

pub(super) fn is_term(key: &str) -> bool {
    key.starts_with('-')
}
