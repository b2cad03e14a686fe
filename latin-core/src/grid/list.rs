//! How a set of cells or of values is written.

use core::fmt::{self, Display, Formatter};

/// Writes `items` with commas between them. Each gets the formatter's flags, such as the `#` that writes `r1c1`.
pub(super) fn write_list(
    items: impl IntoIterator<Item: Display>,
    f: &mut Formatter<'_>,
) -> fmt::Result {
    for (at, item) in items.into_iter().enumerate() {
        if at > 0 {
            f.write_str(", ")?;
        }
        item.fmt(f)?;
    }
    Ok(())
}
