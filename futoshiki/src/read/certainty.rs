/// Whether the caller has said that the text holds a Futoshiki.
#[derive(Clone, Copy, PartialEq, Eq)]
pub(super) enum Certainty {
    Known,
    /// The text may hold any kind of puzzle, so it must show that it is a Futoshiki, as by a sign or a title.
    InDoubt,
}
