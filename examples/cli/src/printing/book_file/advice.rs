//! The parser's messages, for an author who has never met TOML.

use super::keys::BookKeys;

/// `message`, which is about this `line`, with the remedy for a common slip.
pub(super) fn in_plain_words(message: &str, line: &str) -> String {
    let line = line.trim();
    let key = line.split('=').next().unwrap_or_default().trim();

    if let Some((fault, _list_of_keys)) = message.split_once(", expected one of")
        && fault.contains("unknown field")
    {
        if toml::from_str::<BookKeys>(line).is_ok() {
            return format!(
                "{fault} in a chapter; it is the whole book's, so move it above the first [[chapter]]"
            );
        }
        if key.contains('_') {
            return format!(
                "{fault}; keys have hyphens, as in {}",
                key.replace('_', "-")
            );
        }
        return message.to_owned();
    }

    let remedy = if line == "[chapter]" {
        "; write [[chapter]], with two pairs of brackets"
    } else if line.contains(['“', '”', '„']) && !line.contains('"') {
        "; put text in straight quotes"
    } else if line.contains('\\') {
        "; write / in place of \\ in a file's name"
    } else if ["margin", "gutter"].contains(&key) && !line.contains('"') {
        r#"; write it with its unit, as in "0.5in""#
    } else {
        ""
    };
    let whole_number = "a whole number, with no quotes";
    message
        .replace("usize", whole_number)
        .replace("u64", whole_number)
        + remedy
}
