//! The memory that a caller lends to generators and solvers.
//!
//! Every buffer is a byte slice whose size a `const fn` gives. It must start at a multiple of
//! [`ALIGNMENT`], which a slice of [`Block`]s does:
//!
//! ```
//! use nissy_core::buffer::{self, Block};
//!
//! let mut blocks = vec![Block::ZERO; buffer::blocks_for(1000)];
//! assert!(buffer::as_bytes_mut(&mut blocks).len() >= 1000);
//! ```

use core::fmt;

use bytemuck::{Pod, Zeroable};

/// The alignment that is enough for every buffer: one cache line.
pub const ALIGNMENT: usize = 64;

/// [`ALIGNMENT`] bytes, so aligned.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash, Pod, Zeroable)]
#[repr(C, align(64))]
pub struct Block([u8; ALIGNMENT]);

impl Block {
    /// A block of zeros.
    pub const ZERO: Self = Self([0; ALIGNMENT]);
}

impl Default for Block {
    fn default() -> Self {
        Self::ZERO
    }
}

/// The number of blocks that hold `bytes` bytes.
pub const fn blocks_for(bytes: usize) -> usize {
    bytes.div_ceil(ALIGNMENT)
}

/// The bytes of `blocks`.
pub fn as_bytes(blocks: &[Block]) -> &[u8] {
    bytemuck::cast_slice(blocks)
}

/// The same, to write to.
pub fn as_bytes_mut(blocks: &mut [Block]) -> &mut [u8] {
    bytemuck::cast_slice_mut(blocks)
}

/// A buffer that cannot serve.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
#[non_exhaustive]
#[cfg_attr(feature = "defmt", derive(defmt::Format))]
pub enum BufferError {
    /// It has too few bytes.
    TooSmall {
        /// The bytes that it must have.
        needed: u64,
        /// The bytes that it has.
        given: u64,
    },
    /// It starts at the wrong address.
    Misaligned {
        /// What its address must be a multiple of.
        alignment: usize,
    },
}

impl fmt::Display for BufferError {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        match self {
            Self::TooSmall { needed, given } => {
                write!(f, "the buffer has {given} bytes, and needs {needed}")
            }
            Self::Misaligned { alignment } => {
                write!(f, "the buffer must start at a multiple of {alignment} bytes")
            }
        }
    }
}

impl core::error::Error for BufferError {}

/// Checks that `bytes` has room for `needed` bytes and starts at a multiple of `alignment`.
pub(crate) fn check(bytes: &[u8], needed: u64, alignment: usize) -> Result<(), BufferError> {
    let given = bytes.len() as u64;
    if given < needed {
        Err(BufferError::TooSmall { needed, given })
    } else if needed > 0 && !bytes.as_ptr().addr().is_multiple_of(alignment) {
        Err(BufferError::Misaligned { alignment })
    } else {
        Ok(())
    }
}

/// The bytes that an [`Arena`] spends on `count` values of `T`, or else more than any slice has.
pub(crate) const fn room_for<T>(count: usize) -> usize {
    blocks_for(count.saturating_mul(size_of::<T>())).saturating_mul(ALIGNMENT)
}

/// Cuts a caller's buffer into typed slices, whose contents are whatever the buffer held.
pub(crate) struct Arena<'a>(&'a mut [u8]);

impl<'a> Arena<'a> {
    /// `needed` is the sum of [`room_for`] over all that will be taken.
    pub fn new(bytes: &'a mut [u8], needed: usize) -> Result<Self, BufferError> {
        check(bytes, needed as u64, ALIGNMENT)?;
        Ok(Self(bytes))
    }

    pub fn take<T: Pod>(&mut self, count: usize) -> &'a mut [T] {
        let (taken, rest) = core::mem::take(&mut self.0).split_at_mut(room_for::<T>(count));
        self.0 = rest;
        bytemuck::cast_slice_mut(&mut taken[..count * size_of::<T>()])
    }

    pub fn take_one<T: Pod>(&mut self) -> &'a mut T {
        &mut self.take(1)[0]
    }
}
