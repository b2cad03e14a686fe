//! Parsing a catalogue, within the limits of the Fluent libraries.

use std::collections::BTreeMap;

use fluent_bundle::FluentResource;
use fluent_syntax::ast::Entry;
use fluent_syntax::parser::ErrorKind;
use unic_langid::LanguageIdentifier;

use super::error::CatalogueError;
use super::uses::{Uses, plain_words};

/// The parser recurses at each bracket, so an entry with thousands would overflow the stack.
const MOST_BRACKETS: usize = 200;

/// The plural rules panic on a number of about twenty digits.
const LONGEST_NUMBER: usize = 9;

/// A catalogue's text, and what has been learnt of it.
pub(super) struct Parsed {
    pub(super) resource: FluentResource,
    pub(super) language: LanguageIdentifier,
    /// What each entry refers to, by its key. The key of a term starts with a hyphen.
    pub(super) entries: BTreeMap<String, Uses>,
}

pub(super) fn parse(text: &str) -> Result<Parsed, CatalogueError> {
    let text = text.trim_start_matches('\u{feff}');
    let text = &text.replace("\r\n", "\n").replace('\r', "\n");
    check_lines(text)?;
    let resource = FluentResource::try_new(text.into()).map_err(|(_, errors)| {
        let first = &errors[0];
        syntax_error(text, first.pos.start, cause_of(&first.kind))
    })?;

    let text = resource.source();
    let mut entries = BTreeMap::new();
    for entry in resource.entries() {
        let (name, key, uses) = match entry {
            Entry::Message(message) => {
                let uses = Uses::of(message.value.as_ref(), &message.attributes);
                (message.id.name, message.id.name.to_owned(), uses)
            }
            Entry::Term(term) => {
                let uses = Uses::of(Some(&term.value), &term.attributes);
                (term.id.name, format!("-{}", term.id.name), uses)
            }
            _ => continue,
        };

        // The name is a slice of the text, so their addresses tell where it stands.
        let offset = name.as_ptr().addr() - text.as_ptr().addr();
        if uses.longest_number > LONGEST_NUMBER {
            let cause = format!("{key} has a number of more than {LONGEST_NUMBER} digits");
            return Err(syntax_error(text, offset, cause));
        }
        if entries.insert(key.clone(), uses).is_some() {
            return Err(syntax_error(text, offset, format!("{key} is given twice")));
        }
    }

    let language = language_of(&resource).ok_or(CatalogueError::NoLanguage)?;
    Ok(Parsed {
        resource,
        language,
        entries,
    })
}

/// The parser's own words, but for the mistakes where those don't help a translator.
fn cause_of(mistake: &ErrorKind) -> String {
    match mistake {
        ErrorKind::ExpectedToken('=') => {
            "a key needs \"=\" after it, and a line that goes on from the last must start with spaces".into()
        }
        ErrorKind::ExpectedCharRange { range } if range == "a-zA-Z" => {
            "a name must start with a letter, and a line is indented with spaces, not tabs".into()
        }
        ErrorKind::ExpectedToken('}') => "a \"{\" on or before this line is not closed".into(),
        other => other.to_string(),
    }
}

/// Refuses the text that the parser itself can't cope with.
fn check_lines(text: &str) -> Result<(), CatalogueError> {
    let mut brackets = 0;
    for (line, words) in (1..).zip(text.lines()) {
        if starts_an_entry(words) {
            brackets = 0;
        }
        brackets += words.matches(['{', '(']).count();
        if brackets > MOST_BRACKETS {
            let cause = format!("an entry can have at most {MOST_BRACKETS} opening brackets");
            return Err(CatalogueError::Syntax { line, cause });
        }
        if has_a_split_escape(words) {
            let cause = "\\u needs four hexadecimal digits after it, and \\U needs six".into();
            return Err(CatalogueError::Syntax { line, cause });
        }
    }
    Ok(())
}

/// Whether a Unicode escape breaks off at a letter of several bytes, which the parser would cut in two.
fn has_a_split_escape(line: &str) -> bool {
    let mut escapes = [("\\u", 4), ("\\U", 6)].into_iter();
    escapes.any(|(escape, digits)| {
        line.split(escape).skip(1).any(|rest| {
            let stray = rest.chars().take(digits).find(|it| !it.is_ascii_hexdigit());
            stray.is_some_and(|letter| !letter.is_ascii())
        })
    })
}

/// Whether `line` starts with a key and an equals sign, which can't stand within brackets.
fn starts_an_entry(line: &str) -> bool {
    let is_in_key = |letter: char| letter.is_ascii_alphanumeric() || matches!(letter, '-' | '_');
    let after_key = line.trim_start_matches(is_in_key);
    after_key.len() < line.len() && after_key.trim_start_matches(' ').starts_with('=')
}

fn language_of(resource: &FluentResource) -> Option<LanguageIdentifier> {
    for entry in resource.entries() {
        if let Entry::Message(message) = entry
            && message.id.name == "language"
        {
            return plain_words(message.value.as_ref()?)?.parse().ok();
        }
    }
    None
}

fn syntax_error(text: &str, offset: usize, cause: String) -> CatalogueError {
    let before = text.bytes().take(offset);
    let line = 1 + before.filter(|&byte| byte == b'\n').count();
    CatalogueError::Syntax { line, cause }
}

#[cfg(test)]
mod tests {
    use super::*;

    fn error_after_language(entries: &str) -> String {
        let text = format!("language = de\n{entries}");
        parse(&text).err().unwrap().to_string()
    }

    #[test]
    fn a_mistake_is_named_with_its_line() {
        assert_eq!(
            error_after_language("a = A\nb = { $x -> \n [one] B\n }"),
            "line 5: The select expression must have a default variant"
        );
        assert_eq!(
            error_after_language("a = A\n\na = B"),
            "line 4: a is given twice"
        );
    }

    #[test]
    fn a_slip_in_the_layout_is_given_its_remedy() {
        assert!(error_after_language("a = A\nand more").ends_with("must start with spaces"));
        assert!(error_after_language("a = A\n\tand more").ends_with("not tabs"));
        assert!(error_after_language("a = { $x \nb = B").ends_with("is not closed"));
        assert_eq!(parse("language = de\ra = A\r").unwrap().entries.len(), 2);
    }

    #[test]
    fn what_would_stop_the_libraries_is_refused() {
        assert_eq!(
            error_after_language(&format!("a = {{ {}", "F(\n".repeat(100_000))),
            "line 201: an entry can have at most 200 opening brackets"
        );
        assert_eq!(
            error_after_language("a = { 123456789012345678901234 ->\n *[other] A\n }"),
            "line 2: a has a number of more than 9 digits"
        );
        for escape in ["\\u00é", "\\U0000é", "\\ué"] {
            let error = error_after_language(&format!("a = {{ \"{escape}\" }}"));
            assert!(error.starts_with("line 2: \\u needs four"), "{error}");
        }
    }

    #[test]
    fn the_language_must_be_given() {
        for text in ["", "a = A", "language = Deutsch, bitte"] {
            assert_eq!(parse(text).err(), Some(CatalogueError::NoLanguage));
        }
        let parsed = parse("\u{feff}language = pt-BR\r\n").unwrap();
        assert_eq!(parsed.language.to_string(), "pt-BR");
    }
}
