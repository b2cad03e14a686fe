//! Compiles and runs the code in the README and the manual.

#[cfg(doctest)]
#[doc = include_str!("../README.md")]
#[doc = include_str!("../docs/library.md")]
#[doc = include_str!("../docs/variants.md")]
#[doc = include_str!("../docs/explanations.md")]
#[doc = include_str!("../docs/printing.md")]
#[doc = include_str!("../docs/books.md")]
#[doc = include_str!("../docs/research.md")]
struct Manual;
