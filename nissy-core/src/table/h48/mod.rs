//! The tables of the [H48 solver](crate::solver::h48): lower bounds on a cube's distance from the
//! subgroup H, in which every piece is oriented and in its own tetrad or slice.
//!
//! ```
//! use nissy_core::table::TableSpec;
//! use nissy_core::table::h48::{Size, Spec};
//!
//! let spec: Spec = "h48h3".parse()?;
//! assert_eq!(spec, Spec::recommended(Size::H3));
//! assert!((245_000_000..255_000_000).contains(&spec.table_len()));
//! # Ok::<(), Box<dyn std::error::Error>>(())
//! ```

// To read the code, start at coordinate.rs and key.rs. Reading a table is then batch.rs and
// encoding/, and making one is generate.rs, lists.rs and pullback.rs.
mod backward;
mod batch;
mod coordinate;
pub(crate) mod device;
mod dispatch;
mod encoding;
mod generate;
mod key;
mod lists;
mod pullback;
mod small;
mod spec;
#[cfg(test)]
mod tests;
mod view;

pub(crate) use batch::LookupBatch;
pub(crate) use dispatch::{Kernel, dispatch};
pub(crate) use encoding::Encoding;
pub(crate) use small::SmallTables;
pub use spec::{Size, Spec};
pub use view::Table;
