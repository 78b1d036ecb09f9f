//! The tables of the [steps](crate::solver::step).
//!
//! ```
//! use nissy_core::solver::step::Step;
//! use nissy_core::table::TableSpec;
//!
//! let spec = "drud-eofb".parse::<Step>()?.table();
//! assert_eq!(spec.to_string(), "step-dr-eo");
//! assert!(spec.table_len() < 100_000);
//! # Ok::<(), Box<dyn std::error::Error>>(())
//! ```

// This is what the tables are made of. Each is declared beside its step, in `solver/step/steps/`.

mod file;
mod part;
mod spec;

#[cfg(test)]
pub(crate) use file::Parts;
pub(crate) use file::{AnyTable, Checked, LargeTwoPhase, Optimal, Table};
pub(crate) use part::{ClassesOf, OneRow, Part};
#[cfg(test)]
pub(crate) use part::{Node, PartView, Row, Rows};
pub use spec::Spec;
pub(super) use spec::{H48, TWO_PHASE};
