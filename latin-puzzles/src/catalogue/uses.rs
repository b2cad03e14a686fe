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
    pub(super) longest_number: usize,
}

impl Uses {
    pub(super) fn of(value: Option<&Pattern<&str>>, attributes: &[Attribute<&str>]) -> Self {
        let mut uses = Self::default();
        let of_attributes = attributes.iter().map(|attribute| &attribute.value);
        for pattern in value.into_iter().chain(of_attributes) {
            uses.add_pattern(pattern);
        }
        uses
    }

    fn add_pattern(&mut self, pattern: &Pattern<&str>) {
        for element in &pattern.elements {
            if let PatternElement::Placeable { expression } = element {
                self.add_expression(expression);
            }
        }
    }

    fn add_expression(&mut self, expression: &Expression<&str>) {
        match expression {
            Expression::Inline(inline) => self.add_inline(inline),
            Expression::Select { selector, variants } => {
                self.add_inline(selector);
                for variant in variants {
                    if let VariantKey::NumberLiteral { value } = variant.key {
                        self.add_number(value);
                    }
                    self.add_pattern(&variant.value);
                }
            }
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
