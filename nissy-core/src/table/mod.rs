//! Pruning tables: their header, their generators, and checked views of their bytes.

mod error;
mod header;
mod spec;

pub mod h48;
pub(crate) mod pruning;
pub mod step;
pub mod twophase;

pub use error::{GenerateError, TableError};
pub use header::{Header, ValueCounts};
pub use spec::{Monitor, Sink, TableSpec};
