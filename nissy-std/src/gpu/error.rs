//! What can go wrong with a GPU.

use crate::TableName;
use crate::error::si;

/// Why a GPU cannot search. The message includes the cause.
#[derive(Clone, Debug, PartialEq, Eq, thiserror::Error)]
#[non_exhaustive]
pub enum GpuError {
    /// The system has no GPU, or no driver for it.
    #[error("no GPU was found; it needs a driver for Vulkan, Metal or Direct3D 12")]
    NoAdapter,
    /// The solver, with its options, is not H48.
    #[error("only H48 runs on a GPU: `optimal` with no goal or choice of moves, or an h48 solver")]
    NotH48,
    /// The device's memory has no room for a table, and for the least that its search needs.
    #[error("the table {table} ({}) does not fit in the free memory of {gpu}", si(table.table_len()))]
    #[non_exhaustive]
    NoMemory {
        /// The device's name.
        gpu: String,
        /// The table.
        table: TableName,
    },
    /// A kernel cannot have as many buffers as a table would fill.
    #[error(
        "the table {table} has {}, and a kernel on {gpu} can read {}",
        si(table.table_len()), si(*available)
    )]
    #[non_exhaustive]
    TooLarge {
        /// The device's name.
        gpu: String,
        /// The table.
        table: TableName,
        /// The bytes that its buffers can hold.
        available: u64,
    },
    /// The device was lost, refused the kernels, or gave wrong bounds. It takes no more work.
    #[error("{gpu} has failed: {cause}")]
    #[non_exhaustive]
    Failed {
        /// The device's name.
        gpu: String,
        /// What happened.
        cause: String,
    },
}
