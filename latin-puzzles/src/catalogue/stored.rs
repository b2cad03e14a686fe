//! A catalogue's form with serde: the code of a shipped one, or else its whole text.

use serde::de::Error;
use serde::{Deserialize, Deserializer, Serialize, Serializer};

use super::catalogue::Catalogue;

#[derive(Serialize, Deserialize)]
#[serde(
    untagged,
    expecting = "a language's code, or an object with a catalogue's text"
)]
enum Stored {
    Code(String),
    Own { text: String },
}

impl Serialize for Catalogue {
    fn serialize<S: Serializer>(&self, serializer: S) -> Result<S::Ok, S::Error> {
        let stored = match self.code() {
            Some(code) => Stored::Code(code.into()),
            None => Stored::Own {
                text: self.to_string(),
            },
        };
        stored.serialize(serializer)
    }
}

impl<'de> Deserialize<'de> for Catalogue {
    fn deserialize<D: Deserializer<'de>>(deserializer: D) -> Result<Self, D::Error> {
        let catalogue = match Stored::deserialize(deserializer)? {
            Stored::Code(code) => code.parse(),
            Stored::Own { text } => Self::new(&text),
        };
        catalogue.map_err(D::Error::custom)
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn a_catalogue_is_stored_by_its_code_or_its_text() {
        for json in [r#""en""#, r#""fr""#, r#"{"text":"language = nl"}"#] {
            let catalogue: Catalogue = serde_json::from_str(json).unwrap();
            assert_eq!(serde_json::to_string(&catalogue).unwrap(), json);
        }
        let error = serde_json::from_str::<Catalogue>(r#""it""#).unwrap_err();
        assert!(error.to_string().starts_with("there is no language"));
    }
}
