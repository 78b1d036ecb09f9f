//! What can go wrong.

use std::io;
use std::path::{Path, PathBuf};
use std::sync::Arc;

use bytesize::ByteSize;
use nissy_core::solver::SolveError;
use nissy_core::table::TableError;
use nissy_core::{Cause, catalogue};

use crate::{Limit, TableName};

/// Why there is no table, or no search. The message includes the cause.
#[derive(Clone, Debug, thiserror::Error)]
#[non_exhaustive]
pub enum Error {
    /// The cube or the options do not suit the solver.
    #[error(transparent)]
    Solve(#[from] SolveError),
    /// The search cannot be trusted, as when a solution fails its replay.
    #[error(transparent)]
    Search(catalogue::Error),
    /// The user has no cache folder, and `NISSY_TABLES` is not set.
    #[error("there is no cache folder for tables; name one in NISSY_TABLES")]
    NoFolder,
    /// There is no such table file.
    #[error("there is no table {}", path.display())]
    #[non_exhaustive]
    Missing {
        /// The table.
        table: TableName,
        /// Where it would be.
        path: PathBuf,
    },
    /// A file is not the table that its name says. It has been left as it is.
    #[error("{} cannot be used: {cause}", path.display())]
    #[non_exhaustive]
    Unsound {
        /// The table.
        table: TableName,
        /// The file.
        path: PathBuf,
        /// What is wrong with it.
        cause: TableError,
    },
    /// A table, or its generator, is too large for the memory that this process may take.
    #[error(
        "the table {table} needs {} of {limit}{}, and there is {}",
        si(*needed), if *to_generate { " to be generated" } else { "" }, si(*available)
    )]
    #[non_exhaustive]
    NoMemory {
        /// The table.
        table: TableName,
        /// The bytes that it needs.
        needed: u64,
        /// The bytes that there are.
        available: u64,
        /// What there is too little of.
        limit: Limit,
        /// Whether only its generation needs that much, so that a copy from elsewhere would serve.
        to_generate: bool,
    },
    /// A table is too large for the disk.
    #[error(
        "the table {table} needs {} of disk, and {} has {} free",
        si(table.table_len()), folder.display(), si(*available)
    )]
    #[non_exhaustive]
    NoSpace {
        /// The table.
        table: TableName,
        /// The store's folder.
        folder: PathBuf,
        /// The free bytes there.
        available: u64,
    },
    /// A file cannot be read.
    #[error("cannot read {}: {cause}", path.display())]
    #[non_exhaustive]
    Read {
        /// The file.
        path: PathBuf,
        /// What the system said.
        cause: Arc<io::Error>,
    },
    /// A file or a folder cannot be made or changed.
    #[error("cannot write {}: {cause}", path.display())]
    #[non_exhaustive]
    Write {
        /// The file or the folder.
        path: PathBuf,
        /// What the system said.
        cause: Arc<io::Error>,
    },
    /// The system refused threads, or memory for a workspace.
    #[error("out of memory or threads: {0}")]
    Resources(Arc<io::Error>),
    /// The GPU cannot search.
    #[cfg(feature = "gpu")]
    #[error(transparent)]
    Gpu(#[from] crate::gpu::GpuError),
    /// The [`Control`](crate::Control) stopped the work on a table.
    #[error("stopped")]
    Stopped,
    /// The system has no random numbers to give.
    #[error("no randomness ({0})")]
    NoRandomness(Arc<io::Error>),
}

impl From<&Error> for Cause {
    fn from(error: &Error) -> Self {
        match *error {
            Error::Solve(why) => why.into(),
            Error::Search(why) => why.into(),
            Error::Missing { .. } => Self::NoTable,
            Error::Unsound { .. } => Self::BadTable,
            Error::NoMemory { .. } | Error::Resources(_) => Self::Memory,
            Error::NoFolder | Error::NoSpace { .. } | Error::Read { .. } | Error::Write { .. } => {
                Self::File
            }
            #[cfg(feature = "gpu")]
            Error::Gpu(_) => Self::Gpu,
            Error::Stopped => Self::Stopped,
            Error::NoRandomness(_) => Self::File,
        }
    }
}

pub(crate) fn si(bytes: u64) -> bytesize::Display {
    ByteSize(bytes).display().si()
}

impl Error {
    pub(crate) fn reading(path: &Path) -> impl Fn(io::Error) -> Self {
        |cause| Self::Read { path: path.to_owned(), cause: cause.into() }
    }

    pub(crate) fn writing(path: &Path) -> impl Fn(io::Error) -> Self {
        |cause| Self::Write { path: path.to_owned(), cause: cause.into() }
    }

    pub(crate) fn resources(cause: io::Error) -> Self {
        Self::Resources(cause.into())
    }
}
