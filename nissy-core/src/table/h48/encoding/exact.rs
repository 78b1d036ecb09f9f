//! Four bits an entry, without flips.
//!
//! The entry of a slice pattern is at 4 x its rank. So rank 300 is at bit 1200, the low half of byte
//! 22 of line 2, and a byte 0xa9 there gives 9 for rank 300 and 10 for rank 301.

use super::{Encoding, Key, Line, LineWords, write_bits};
use crate::table::ValueCounts;
use crate::table::h48::coordinate::{FLIP_BITS, SLICE_PATTERNS};

/// The exact distance of each slice pattern. Those beyond `base + 2` are found by a
/// [backward search](crate::table::h48::backward).
#[derive(Clone, Copy, Debug)]
pub(crate) struct Exact;

impl Exact {
    pub const BASE: u8 = 8;
    pub const LINES: usize = SLICE_PATTERNS.div_ceil(128) as usize;
}

impl Encoding for Exact {
    #[inline(always)]
    fn base(self) -> u8 {
        Self::BASE
    }

    #[inline(always)]
    fn lines(self) -> usize {
        Self::LINES
    }

    #[inline(always)]
    fn locate(self, key: Key) -> u32 {
        4 * (key.0 >> FLIP_BITS)
    }

    #[inline(always)]
    fn companion(self, _: u32, _: Key) -> u32 {
        0
    }

    #[inline(always)]
    fn decode(self, words: LineWords, bit: u32, _: Key) -> u32 {
        words.own >> (bit % 32) & 15
    }

    fn blank(self) -> Line {
        [0x11 * self.top(); 64]
    }

    #[inline(always)]
    fn mark_farthest(self, slab: &mut [Line], bit: u32) {
        write_bits(slab, bit, 4, Self::BASE + 2);
    }

    #[inline(always)]
    fn mark(self, slab: &mut [Line], bit: u32, _: Key, distance: u8) {
        write_bits(slab, bit, 4, distance);
    }

    fn count(self, first: usize, lines: &[Line]) -> ValueCounts {
        let mut counts = ValueCounts::default();
        let left = (SLICE_PATTERNS as usize / 2).saturating_sub(first * size_of::<Line>());
        for &pair in lines.as_flattened().iter().take(left) {
            counts.0[usize::from(pair & 15)] += 1;
            counts.0[usize::from(pair >> 4)] += 1;
        }
        counts
    }
}
