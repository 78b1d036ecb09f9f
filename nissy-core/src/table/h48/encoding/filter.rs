//! Nested Bloom filters.

use core::hint::select_unpredictable;

use super::{Encoding, Key, LINE_BITS, Line, read_bits, write_bits};
use crate::table::ValueCounts;

/// The bits of a line that follow its minimum.
pub(crate) const CELLS: u32 = LINE_BITS - 4;

/// Lines of a 4-bit minimum and 508 cells, which three Bloom filters share.
///
/// Keys are spread over the cells in order. A key within `base + 2` moves sets its own cell; one
/// within `base + 1` also sets two more cells of the line; and one within `base`, two more again.
/// So nearly every bit goes to the top level, which decides how much of the tree is searched.
#[derive(Clone, Copy, Debug)]
pub(crate) struct Filter {
    base: u8,
    lines: usize,
    /// Cells for each key, times 2^32.
    scale: u64,
}

/// The cells that a key sets beside its own: bits of one word of its line.
struct Extras {
    word: usize,
    hash: u64,
}

impl Extras {
    #[inline(always)]
    fn of(key: Key) -> Self {
        let hash = u64::from(key.0).wrapping_mul(0x9e37_79b9_7f4a_7c15);
        // Word 0 is left out, for it holds the minimum.
        Self { word: 1 + (((hash >> 56) * 7) >> 8) as usize, hash }
    }

    #[inline(always)]
    fn bit(&self, nth: u32) -> u32 {
        (self.hash >> (50 - 6 * nth)) as u32 % 64
    }
}

impl Filter {
    pub fn new(flips: u8, base: u8) -> Self {
        let lines = super::lines_of_size(flips);
        Self {
            base,
            lines,
            scale: ((lines as u64 * u64::from(CELLS)) << 32) / u64::from(Key::COUNT),
        }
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
        let cell = ((u64::from(key.0) * self.scale) >> 32) as u32;
        cell + 4 * (cell / CELLS + 1)
    }

    #[inline(always)]
    fn read(self, line: &Line, bit: u32, key: Key) -> u8 {
        let extras = Extras::of(key);
        let word = u64::from_le_bytes(line.as_chunks().0[extras.word]);
        let within_two = read_bits(line, bit, 1);
        let within_one = within_two & (word >> extras.bit(0) & word >> extras.bit(1)) as u8;
        let within_base = within_one & (word >> extras.bit(2) & word >> extras.bit(3)) as u8;
        let bound = self.top() - within_two - within_one;
        select_unpredictable(within_base == 1, line[0] & 15, bound)
    }

    fn blank(self) -> Line {
        const_array![0; 64; |i| if i == 0 { self.base + 1 } else { 0 }]
    }

    #[inline(always)]
    fn mark(self, slab: &mut [Line], key: Key, distance: u8) {
        let bit = self.locate(key);
        write_bits(slab, bit, 1, 1);
        if distance > self.base + 1 {
            return;
        }
        let (line, extras) = (bit - bit % LINE_BITS, Extras::of(key));
        for nth in 0..if distance > self.base { 2 } else { 4 } {
            write_bits(slab, line + 64 * extras.word as u32 + extras.bit(nth), 1, 1);
        }
        write_bits(slab, line, 4, distance);
    }

    #[inline(always)]
    fn count(self, _: usize, lines: &[Line]) -> ValueCounts {
        let mut set = 0;
        for line in lines {
            let words = line.as_chunks().0.iter().map(|&word| u64::from_le_bytes(word));
            set += u64::from(words.map(u64::count_ones).sum::<u32>() - (line[0] & 15).count_ones());
        }
        let mut counts = ValueCounts::default();
        (counts.0[0], counts.0[1]) = (lines.len() as u64 * u64::from(CELLS) - set, set);
        counts
    }
}
