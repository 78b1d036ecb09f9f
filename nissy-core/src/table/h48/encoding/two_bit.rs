//! Two bits an entry, over a base.
//!
//! Keys that differ only in their low flips share an entry, which holds the least of their distances.
//! Each 16 bytes are a group: a minimum in 4 bits, and then 62 codes.
//!
//! | Code | Distance |
//! |---|---|
//! | 0 | At most the base. It reads as the group's minimum |
//! | 1, 2 | `base + 1`, `base + 2` |
//! | 3 | At least `base + 3` |
//!
//! With base 8, a group whose first entries are at 7, 10, 11 and 9 starts with these bytes:
//!
//! ```text
//! byte 0   10 00 0111      code 2, code 0, the minimum 7
//! byte 1   .. .. 01 11     code 1, code 3
//! ```

use core::hint::select_unpredictable;

use super::{Encoding, Key, Line, LineWords, write_bits};
use crate::table::ValueCounts;
use crate::table::h48::coordinate::{FLIP_BITS, SLICE_PATTERNS};

const GROUP_BITS: u32 = 128;
const GROUP_ENTRIES: u32 = 62;

#[derive(Clone, Copy, Debug)]
pub(crate) struct TwoBit {
    /// How many of the flips of a key tell entries apart.
    pub flips: u8,
    pub base: u8,
}

impl Encoding for TwoBit {
    #[inline(always)]
    fn base(self) -> u8 {
        self.base
    }

    #[inline(always)]
    fn lines(self) -> usize {
        super::lines_of_size(self.flips)
    }

    #[inline(always)]
    fn uses_last_flip(self) -> bool {
        self.flips == FLIP_BITS
    }

    #[inline(always)]
    fn locate(self, key: Key) -> u32 {
        let entry = key.0 >> (FLIP_BITS - self.flips);
        2 * entry + 4 * (entry / GROUP_ENTRIES + 1)
    }

    #[inline(always)]
    fn companion(self, bit: u32, _: Key) -> u32 {
        bit / GROUP_BITS * (GROUP_BITS / 32)
    }

    #[inline(always)]
    fn decode(self, words: LineWords, bit: u32, _: Key) -> u32 {
        let code = words.own >> (bit % 32) & 3;
        select_unpredictable(code == 0, words.companion & 15, u32::from(self.base) + code)
    }

    fn blank(self) -> Line {
        [u8::MAX; 64]
    }

    #[inline(always)]
    fn mark_farthest(self, slab: &mut [Line], bit: u32) {
        // From code 3 to code 2.
        write_bits(slab, bit, 1, 0);
    }

    #[inline(always)]
    fn mark(self, slab: &mut [Line], bit: u32, _: Key, distance: u8) {
        write_bits(slab, bit, 2, distance.saturating_sub(self.base));
        if distance <= self.base {
            write_bits(slab, bit - bit % GROUP_BITS, 4, distance);
        }
    }

    #[inline(always)]
    fn count(self, first: usize, lines: &[Line]) -> ValueCounts {
        const LOW_BITS: u128 = u128::MAX / 3;
        let mut counts = ValueCounts::default();
        let mut left =
            (SLICE_PATTERNS << self.flips).saturating_sub(first as u32 * 4 * GROUP_ENTRIES);
        for &group in lines.as_flattened().as_chunks().0 {
            // The last groups of a slab are padding.
            let entries = left.min(GROUP_ENTRIES);
            left -= entries;
            let codes = u128::from_le_bytes(group) >> 4 & ((1 << (2 * entries)) - 1);
            let (low, high) = (codes & LOW_BITS, codes >> 1 & LOW_BITS);
            let (low, high, both) =
                (low.count_ones(), high.count_ones(), (low & high).count_ones());
            let group = [entries + both - low - high, low - both, high - both, both];
            counts.0.iter_mut().zip(group).for_each(|(sum, count)| *sum += u64::from(count));
        }
        counts
    }
}
