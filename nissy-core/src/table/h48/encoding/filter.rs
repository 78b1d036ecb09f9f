//! Nested Bloom filters, with a level of their own for each line.

use core::hint::select_unpredictable;

use super::{Encoding, Key, LINE_BITS, Line, LineWords, write_bits};
use crate::table::ValueCounts;

/// The bits of a line that follow its first byte.
pub(crate) const CELLS: u32 = LINE_BITS - 8;

/// A line with more cells set than this does better with a lower top.
const MOST_SET_CELLS: u32 = 310;

/// Each line has a byte with its least distance and its top, and then 504 cells that three Bloom
/// filters share.
///
/// Keys are spread over the cells in order. A key that is nearer than the line's top sets its own
/// cell; one that is two nearer also sets some cells of a companion word, and one that is three
/// nearer, some more. So most bits go to the top level, which decides how much of the tree is
/// searched. Lines differ widely in how many near keys they hold, and one that would be too full to
/// rule much out takes a lower top instead.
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

/// The cells of its companion word that a key sets if it is two, and three, nearer than the top.
#[inline(always)]
fn extra_cells(key: Key) -> [u32; 2] {
    let hash = hash(key);
    let cell = |nth: u32| 1_u32 << (hash >> (5 * nth) & 31);
    let two = cell(0) | cell(1) | cell(2);
    [two, two | cell(3) | cell(4)]
}

#[inline(always)]
fn set_cells(line: &Line) -> u32 {
    let words = line.as_chunks().0.iter().map(|&word| u64::from_le_bytes(word));
    words.map(u64::count_ones).sum::<u32>() - line[0].count_ones()
}

/// A line with nothing nearer than `top`.
fn empty_line(top: u8) -> Line {
    const_array![0; 64; |i| if i == 0 { top << 4 | top.saturating_sub(1) } else { 0 }]
}

impl Filter {
    pub fn new(flips: u8, base: u8) -> Self {
        let lines = super::lines_of_size(flips);
        let scale = ((lines as u64 * u64::from(CELLS)) << 32) / u64::from(Key::COUNT);
        Self { base, lines, scale: scale.try_into().expect("there are more keys than cells") }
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
        cell + 8 * (cell / CELLS + 1)
    }

    #[inline(always)]
    fn companion(self, _: u32, key: Key) -> u32 {
        // Any word but the first.
        1 + (((hash(key) >> 25) * 15) >> 7)
    }

    #[inline(always)]
    fn decode(self, words: LineWords, bit: u32, key: Key) -> u32 {
        let (least, top) = (words.first & 15, words.first >> 4 & 15);
        let [two, three] = extra_cells(key);
        let is_one_nearer = words.own >> (bit % 32) & 1;
        let companion = words.companion & is_one_nearer.wrapping_neg();
        let bound = top.wrapping_sub(is_one_nearer + u32::from(companion & two == two));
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
