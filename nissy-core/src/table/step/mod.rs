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

mod coords;
mod guide;
mod pair;
pub(crate) mod parts;
mod spec;

pub(crate) use guide::{AnyGuide, Guide, Measure, with_guide};
pub use spec::Spec;

#[cfg(test)]
mod tests;
