//! The compiled half of the Python package. The half in `python/` gives it keywords, types and documentation.
//!
//! Settings come in as JSON, and a single puzzle's result goes out as the JSON that the `latin` command writes. A
//! batch's results go out as lists, since parsing JSON for each puzzle would take a good part of the time.
//! All work is done without the GIL, under a [`Watch`](watch::Watch) for Ctrl-C.

mod batch;
mod failure;
mod generate;
mod json;
mod parallel;
mod print;
mod read;
mod record;
mod settings;
mod table;
mod task;
mod watch;

#[pyo3::pymodule]
mod _native {
    #[pymodule_export]
    use crate::{
        batch::Batch,
        generate::generate,
        print::to_pdf,
        read::{cells_of_numbers, numbers_of_cells, parse, read},
        record::Record,
        task::{techniques, verify},
    };

    #[pymodule_export]
    const VERSION: &str = env!("CARGO_PKG_VERSION");
}
