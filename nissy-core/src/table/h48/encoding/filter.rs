//! Three nested Bloom filters in each line.
//!
//! What the search mostly asks is whether a cube is closer than the table's top, so nearly all the
//! bits go to that. A line has one byte for its own top and its least distance, and then 504 one-bit
//! **cells**. Keys are spread over the cells in order, and one that is closer than the top sets its
//! cell. The few that are closer still also set cells in a **companion** word of the line, as a hash
//! chooses. A cell that another key has set can only lower a bound, so every bound is safe.
//!
//! ```text
//! bound(key):
//!     if its own cell is clear:            top
//!     else if its 5 extra cells are set:   the line's least distance
//!     else if the first 3 of them are:     top - 2
//!     else:                                top - 1
//! ```
//!
//! Lines differ widely in how many close keys they hold, and a full one would rule out nothing. So
//! a line that the keys at `top - 1` crowd is cleared, and starts again with its top one lower.
//!
//! In `h48h3`, with about 126 keys a cell, key 36,546,066 has bit 411 of line 576. Its companion is
//! word 11, in which its extra cells are bits 14, 16 and 19, and then 29 and 13. At distance 9 it
//! sets bit 411 and the first three, and the line's first byte is 0xb9: top 11, least distance 9.

use core::hint::select_unpredictable;

use super::{Encoding, Key, LINE_BITS, Line, LineWords, write_bits};
use crate::arch;
use crate::table::ValueCounts;

/// The bits of a line that follow its first byte.
pub(crate) const CELLS: u32 = LINE_BITS - 8;

/// A line with more cells set than this does better with a lower top.
const MOST_SET_CELLS: u32 = 310;

#[derive(Clone, Copy, Debug)]
pub(crate) struct Filter {
    base: u8,
    lines: usize,
    /// Cells for each key, times 2^32.
    scale: u32,
}

#[inline(always)]
fn hash(key: Key) -> u32 {
    let mixed = key.0.wrapping_mul(0x9e37_79b1);
    (mixed ^ mixed >> 15).wrapping_mul(0x85eb_ca6b)
}

/// The cells of its companion word that a key sets if it is two below the top, and three or more.
#[inline(always)]
fn extra_cells(key: Key) -> [u32; 2] {
    let hash = hash(key);
    let cell = |nth: u32| arch::bit(hash >> (5 * nth) & 31);
    let two = cell(0) | cell(1) | cell(2);
    [two, two | cell(3) | cell(4)]
}

#[inline(always)]
fn set_cells(line: &Line) -> u32 {
    let words = line.as_chunks().0.iter().map(|&word| u64::from_le_bytes(word));
    words.map(u64::count_ones).sum::<u32>() - line[0].count_ones()
}

/// A line with no cell set. The keys at `top - 1` will not write its least distance, so that is
/// already theirs.
fn empty_line(top: u8) -> Line {
    const_array![0; 64; |i| if i == 0 { top << 4 | top.saturating_sub(1) } else { 0 }]
}

impl Filter {
    pub fn new(flips: u8, base: u8) -> Self {
        let lines = super::lines_of_size(flips);
        let scale = ((lines as u64 * u64::from(CELLS)) << 32) / u64::from(Key::COUNT);
        Self { base, lines, scale: scale.try_into().expect("there are more keys than cells") }
    }

    pub fn scale(self) -> u32 {
        self.scale
    }
}

impl Encoding for Filter {
    #[inline(always)]
    fn base(self) -> u8 {
        self.base
    }

    #[inline(always)]
    fn lines(self) -> usize {
        self.lines
    }

    #[inline(always)]
    fn locate(self, key: Key) -> u32 {
        let cell = ((u64::from(key.0) * u64::from(self.scale)) >> 32) as u32;
        // Skip the first byte of this line, and of each one before.
        cell + 8 * (cell / CELLS + 1)
    }

    #[inline(always)]
    fn companion(self, _: u32, key: Key) -> u32 {
        // From 1 to 15: the first word holds the line's top.
        1 + (((hash(key) >> 25) * 15) >> 7)
    }

    #[inline(always)]
    fn decode(self, words: LineWords, bit: u32, key: Key) -> u32 {
        let (least, top) = (words.first & 15, words.first >> 4 & 15);
        let [two, three] = extra_cells(key);
        let is_below_top = arch::bit_of(words.own, bit % 32);
        // The extra cells count only if the key's own is set.
        let companion = words.companion & is_below_top.wrapping_neg();
        let bound = top.wrapping_sub(is_below_top + u32::from(companion & two == two)) & 15;
        select_unpredictable(companion & three == three, least, bound.max(least))
    }

    fn blank(self) -> Line {
        empty_line(self.top())
    }

    #[inline(always)]
    fn mark_farthest(self, slab: &mut [Line], bit: u32) {
        write_bits(slab, bit, 1, 1);
    }

    #[inline(always)]
    fn mark(self, slab: &mut [Line], bit: u32, key: Key, distance: u8) {
        self.mark_farthest(slab, bit);
        let line = &mut slab[(bit / LINE_BITS) as usize];
        let (top, [two, three]) = (line[0] >> 4, extra_cells(key));
        line[0] = top << 4 | distance;
        let cells =
            select_unpredictable(top - distance > 2, three, two * u32::from(top - distance == 2));
        let companion = &mut line.as_chunks_mut().0[self.companion(bit, key) as usize % 16];
        *companion = (u32::from_le_bytes(*companion) | cells).to_le_bytes();
    }

    #[inline(always)]
    fn finish_distance(self, slab: &mut [Line], distance: u8) {
        for line in slab {
            if line[0] >> 4 == distance + 1 && set_cells(line) > MOST_SET_CELLS {
                *line = empty_line(distance);
            }
        }
    }

    #[inline(always)]
    fn count(self, _: usize, lines: &[Line]) -> ValueCounts {
        let mut counts = ValueCounts::default();
        for line in lines {
            let set = set_cells(line);
            counts.0[0] += u64::from(CELLS - set);
            counts.0[1] += u64::from(set);
        }
        counts
    }
}
