//! The forms in which serde stores things. They are promises, so each is written out apart from its type's fields.

mod grade;
mod grid;
mod scale;
mod step;

pub use scale::ScaleFile;

/// Stores a type as another, which is checked on the way back.
macro_rules! stored_as {
    ($type:ty, $form:ty, $write:expr, $read:expr) => {
        impl serde::Serialize for $type {
            fn serialize<S: serde::Serializer>(&self, serializer: S) -> Result<S::Ok, S::Error> {
                let write: fn(&Self) -> $form = $write;
                write(self).serialize(serializer)
            }
        }

        impl<'de> serde::Deserialize<'de> for $type {
            fn deserialize<D: serde::Deserializer<'de>>(deserializer: D) -> Result<Self, D::Error> {
                let read: fn($form) -> Result<Self, _> = $read;
                read(<$form>::deserialize(deserializer)?).map_err(serde::de::Error::custom)
            }
        }
    };
}
use stored_as;

/// Stores a kind of puzzle as its one-line form.
#[doc(hidden)]
#[macro_export]
macro_rules! stored_as_text {
    ($puzzle:ty) => {
        impl serde::Serialize for $puzzle {
            fn serialize<S: serde::Serializer>(&self, serializer: S) -> Result<S::Ok, S::Error> {
                serializer.collect_str(self)
            }
        }

        impl<'de> serde::Deserialize<'de> for $puzzle {
            fn deserialize<D: serde::Deserializer<'de>>(deserializer: D) -> Result<Self, D::Error> {
                alloc::string::String::deserialize(deserializer)?
                    .parse()
                    .map_err(serde::de::Error::custom)
            }
        }
    };
}
