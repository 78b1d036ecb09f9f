//! The ways to pack lower bounds on the distances of one corner class into its slab.

mod exact;
mod filter;
mod two_bit;

pub(super) use exact::Exact;
pub(super) use filter::{CELLS, Filter};
pub(super) use two_bit::TwoBit;

use super::coordinate::Key;
use crate::table::ValueCounts;

/// One cache line. All that is known about a key is in one.
pub(crate) type Line = [u8; 64];

pub(super) const LINE_BITS: u32 = 512;

/// How a slab is written and read.
pub(crate) trait Encoding: Copy + Send + Sync {
    /// Distances up to `base + 2` are recorded.
    fn base(self) -> u8;

    /// The bound of a key that nothing was recorded for.
    #[inline(always)]
    fn top(self) -> u8 {
        self.base() + 3
    }

    /// The size of a slab.
    fn lines(self) -> usize;

    /// Whether keys need their last flip. If not, it must be left out.
    #[inline(always)]
    fn uses_last_flip(self) -> bool {
        false
    }

    /// The bit of the slab at which `key`'s entry starts.
    fn locate(self, key: Key) -> u32;

    /// A lower bound on the distance of `key`, given where it is located and that line.
    fn read(self, line: &Line, bit: u32, key: Key) -> u8;

    /// A line on which nothing is recorded.
    fn blank(self) -> Line;

    /// Records that `key` is within `distance` moves. Greater distances must come first.
    fn mark(self, slab: &mut [Line], key: Key, distance: u8);

    /// Counts the values in some lines of a slab, which start at its line `first`.
    fn count(self, first: usize, lines: &[Line]) -> ValueCounts;
}

/// Work that can be done with any encoding.
pub(crate) trait WithEncoding {
    type Output;

    fn with(self, encoding: impl Encoding) -> Self::Output;
}

/// Replaces the `width` bits of `slab` at `bit`, which lie within one byte.
#[inline(always)]
fn write_bits(slab: &mut [Line], bit: u32, width: u32, value: u8) {
    let byte = &mut slab.as_flattened_mut()[bit as usize / 8];
    *byte = *byte & !(((1 << width) - 1) << (bit % 8)) | value << (bit % 8);
}

/// The `width` bits of `line` at `bit` of the slab, which lie within one byte.
#[inline(always)]
fn read_bits(line: &Line, bit: u32, width: u32) -> u8 {
    (u32::from(line[(bit % LINE_BITS / 8) as usize]) >> (bit % 8) & ((1 << width) - 1)) as u8
}

/// The lines in a slab of `hX`: room for 2 bits an entry, and a minimum for each 62.
pub(super) const fn lines_of_size(flips: u8) -> usize {
    140 << flips
}
