//! The ways to pack lower bounds on the distances of one corner class into its slab.
//!
//! A slab is an array of cache lines, and all that is known about a key is in one of them, so a
//! look-up misses the cache there once. Nearly all cosets lie within a few distances, so each
//! encoding spends its bits just above a **base**, and says only "the **top** or more" of the rest.
//! Bits are numbered from the lowest of the first byte.

mod exact;
mod filter;
mod two_bit;

pub(super) use exact::Exact;
pub(super) use filter::{CELLS, Filter};
pub(super) use two_bit::TwoBit;

use super::key::Key;
use crate::table::ValueCounts;

/// One cache line.
pub(crate) type Line = [u8; 64];

pub(super) const LINE_BITS: u32 = 512;

/// The three 32-bit words of a line that a bound is decoded from.
#[derive(Clone, Copy)]
pub(crate) struct LineWords {
    pub first: u32,
    /// The one that holds the key's entry.
    pub own: u32,
    /// The one that [`Encoding::companion`] names.
    pub companion: u32,
}

/// The little-endian word of `line` at `index` modulo 16.
#[inline(always)]
pub(super) fn word(line: &Line, index: u32) -> u32 {
    u32::from_le_bytes(line.as_chunks().0[index as usize % 16])
}

/// How a slab is written and read.
pub(crate) trait Encoding: Copy + Send + Sync + 'static {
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

    /// Which other word of its line the bound of `key`, located at `bit`, depends on.
    fn companion(self, bit: u32, key: Key) -> u32;

    /// A lower bound on the distance of `key`. It is below 16 whatever the words are, and has no
    /// branches, so that it can be vectorised.
    fn decode(self, words: LineWords, bit: u32, key: Key) -> u32;

    /// The same, straight from the line.
    fn read(self, line: &Line, bit: u32, key: Key) -> u8 {
        let [first, own, companion] =
            [0, bit / 32, self.companion(bit, key)].map(|index| word(line, index));
        self.decode(LineWords { first, own, companion }, bit, key) as u8
    }

    /// A line on which nothing is recorded.
    fn blank(self) -> Line;

    /// Records that `key`, located at `bit`, is within `distance` moves. Greater distances must come first.
    fn mark(self, slab: &mut [Line], bit: u32, key: Key, distance: u8);

    /// The same for `base + 2` moves, which is the first distance and most of the keys.
    fn mark_farthest(self, slab: &mut [Line], bit: u32);

    /// Called once all the keys within `distance` moves have been marked.
    #[inline(always)]
    fn finish_distance(self, _slab: &mut [Line], _distance: u8) {}

    /// Counts the values in some lines of a slab, which start at its line `first`.
    fn count(self, first: usize, lines: &[Line]) -> ValueCounts;
}

/// Code that is compiled once for each encoding.
pub(crate) trait WithEncoding {
    type Output;

    fn with(self, encoding: impl Encoding) -> Self::Output;
}

/// Replaces the `width` bits of `slab` at `bit`, which lie within one word.
#[inline(always)]
fn write_bits(slab: &mut [Line], bit: u32, width: u32, value: u8) {
    let word = &mut slab.as_flattened_mut().as_chunks_mut().0[bit as usize / 32];
    let others = u32::from_le_bytes(*word) & !(((1 << width) - 1) << (bit % 32));
    *word = (others | u32::from(value) << (bit % 32)).to_le_bytes();
}

/// The lines in a slab of `hX`: room for 2 bits an entry, and a minimum for each 62.
pub(super) const fn lines_of_size(flips: u8) -> usize {
    140 << flips
}
