//! The key and the English words of a sentence.

/// A kind of sentence: a stable key, the names of its arguments, and its English words.
///
/// [`messages!`](crate::messages) declares them, and describes the template.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Message {
    key: &'static str,
    arguments: &'static [&'static str],
    template: &'static str,
    note: &'static str,
}

impl Message {
    #[doc(hidden)]
    pub const fn new(
        key: &'static str,
        arguments: &'static [&'static str],
        template: &'static str,
        note: &'static str,
    ) -> Self {
        Self {
            key,
            arguments,
            template,
            note,
        }
    }

    /// The key by which a catalogue knows it, such as `step-full-house`.
    pub const fn key(&self) -> &'static str {
        self.key
    }

    /// The names of its arguments.
    pub const fn arguments(&self) -> &'static [&'static str] {
        self.arguments
    }

    /// The English words, with a gap for each argument.
    #[doc(hidden)]
    pub const fn template(&self) -> &'static str {
        self.template
    }

    /// What a translator should know of it.
    pub(super) const fn note(&self) -> &'static str {
        self.note
    }
}

/// Declares messages. Each becomes a function that takes its arguments and gives a [`Clause`](crate::Clause), and the
/// constant `MESSAGES` lists them all. A doc comment is a note for translators.
///
/// ```
/// use latin_core::{Cell, Sentence, ValueSet};
///
/// latin_core::messages! {
///     /// Said of cells that a dot joins.
///     odd(cells, values) = "dots-odd": "{cells} {cells:is|are} {values-or}.";
/// }
///
/// let sentence = Sentence::from(odd(Cell::new(0, 0), ValueSet::up_to(3)));
/// assert_eq!(sentence.to_string(), "R1C1 is 1, 2 or 3.");
/// assert_eq!(MESSAGES[0].key(), "dots-odd");
/// ```
///
/// | Gap | Gives |
/// |---|---|
/// | `{cells}` | The argument, with "and" before the last of several |
/// | `{cells-or}` | The same with "or" |
/// | `{cells-ascending}` | The same with `<` between them |
/// | `{cells-count}` | How many they are, or a count in digits |
/// | `{house-kind}` | `row`, `column`, `box`, `diagonal`, `region` or `window` |
/// | `{cells:is\|are}` | The first words for one thing, else the second |
/// | `{cells-count:2=both\|3=all three\|all}` | The words that stand after what the gap gives, or else the last |
#[macro_export]
macro_rules! messages {
    ($(
        $(#[doc = $note:literal])*
        $name:ident($($argument:ident),*) = $key:literal: $template:literal;
    )*) => {
        $(
            $(#[doc = $note])*
            pub(crate) fn $name(
                $($argument: impl Into<$crate::message::Term>),*
            ) -> $crate::message::Clause {
                // The note is left out here, so that only a program that lists the messages carries it.
                const MESSAGE: $crate::message::Message =
                    $crate::message::Message::new($key, &[$(stringify!($argument)),*], $template, "");
                $crate::message::Clause::of(&MESSAGE, [$($argument.into()),*])
            }
        )*

        pub(crate) const MESSAGES: &[$crate::message::Message] = &[$(
            $crate::message::Message::new(
                $key,
                &[$(stringify!($argument)),*],
                $template,
                concat!($($note),*),
            )
        ),*];
    };
}
