//! JSON to and from the Python half.

use serde::Serialize;
use serde::de::DeserializeOwned;
use serde_json::Value;

use crate::failure::Failure;

/// Reads the arguments of a call. An error names the argument at fault.
pub(crate) fn read<T: DeserializeOwned>(text: &str) -> Result<T, Failure> {
    // The caller never sees the text, so a line and a column in it would only mislead. A `Value` has none.
    let value: Value = serde_json::from_str(text).map_err(Failure::refused)?;
    serde_path_to_error::deserialize(value).map_err(|error| {
        let path = error.path().to_string().replace('-', "_");
        let cause = in_plain_words(&error.inner().to_string());
        match path.as_str() {
            "." => Failure::Refused(cause),
            _ => Failure::Refused(format!("`{path}`: {cause}")),
        }
    })
}

/// Serde says what it expected by the name of a Rust type.
fn in_plain_words(cause: &str) -> String {
    let Some((found, expected)) = cause.rsplit_once(", expected ") else {
        return cause.into();
    };
    let expected = match expected {
        "u32" | "u64" | "usize" => "an int that is not negative",
        "f64" => "a number",
        other => other,
    };
    format!("{found}, expected {expected}")
}

pub(crate) fn write(result: &impl Serialize) -> Result<String, Failure> {
    serde_json::to_string(result).map_err(Failure::refused)
}
