//! What can go wrong with a table.

use core::fmt;

use super::Header;
use crate::buffer::BufferError;

/// Why some bytes are not the table that was wanted.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
#[non_exhaustive]
#[cfg_attr(feature = "defmt", derive(defmt::Format))]
pub enum TableError {
    /// They do not start like a table.
    Foreign,
    /// They are in a format that only a later release reads.
    Newer {
        /// The format version in their header.
        version: u32,
    },
    /// The header fails its own checksum.
    DamagedHeader,
    /// They hold some other table.
    WrongTable,
    /// There are too few or too many.
    WrongLength {
        /// The size of the table.
        expected: u64,
        /// The number of bytes.
        found: u64,
    },
    /// They start at the wrong address.
    Misaligned {
        /// What the address must be a multiple of.
        alignment: usize,
    },
    /// The contents fail their checksum.
    Checksum,
    /// The contents do not match the value counts in the header.
    Counts,
}

impl fmt::Display for TableError {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        match *self {
            Self::Foreign => f.write_str("it is not a nissy table"),
            Self::Newer { version } => write!(
                f,
                "it is in format {version}, and this release reads up to format {}",
                Header::VERSION
            ),
            Self::DamagedHeader => f.write_str("its header is damaged"),
            Self::WrongTable => f.write_str("it holds a different table"),
            Self::WrongLength { expected, found } => {
                write!(f, "it has {found} bytes instead of {expected}")
            }
            Self::Misaligned { alignment } => BufferError::Misaligned { alignment }.fmt(f),
            Self::Checksum => f.write_str("its contents are damaged (wrong checksum)"),
            Self::Counts => f.write_str("its contents are damaged (wrong value counts)"),
        }
    }
}

impl core::error::Error for TableError {}

/// Why a table was not generated.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
#[non_exhaustive]
#[cfg_attr(feature = "defmt", derive(defmt::Format))]
pub enum GenerateError {
    /// The table's buffer or the workspace cannot serve.
    Buffer(BufferError),
    /// The monitor or the sink stopped it.
    Stopped,
}

impl From<BufferError> for GenerateError {
    fn from(error: BufferError) -> Self {
        Self::Buffer(error)
    }
}

impl fmt::Display for GenerateError {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        match self {
            Self::Buffer(why) => why.fmt(f),
            Self::Stopped => f.write_str("generation was stopped"),
        }
    }
}

impl core::error::Error for GenerateError {}
