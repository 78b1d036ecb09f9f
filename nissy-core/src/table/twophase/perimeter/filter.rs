//! Bloom filters that answer with one read.
//!
//! A key picks one word of 32 bits and a pattern of a few bits. To insert the key sets those bits,
//! and a key may be in the set only if they are all set.
//!
//! The pattern of `k + 1` bits contains that of `k`, so two filters can be nested in the same words:
//! the states within 7 moves set two bits, say, and the few within 6 set three more.
//!
//! # By parent
//!
//! Near the goal, a node has a dozen children to look up, and one or two pass. Where there is room,
//! a filter is instead stored under the keys of its states' 18 parents. Then one read serves a whole
//! node: the key picks a word and three rotations of it, and turn `t` passes if each has bit `t`.

use bytemuck::{Pod, Zeroable};

use crate::Turn;

/// The most bits in a pattern.
pub(super) const MOST_BITS: u8 = 8;

/// The most filters of a phase.
pub(super) const MOST_FILTERS: usize = 16;

/// Odd numbers, so that the top bits of a product with one depend on the whole key.
const WORD_FACTOR: u32 = 0x9e37_79b1;
const PATTERN_FACTOR: u32 = 0x85eb_ca6b;

/// For each number of bits from 1 up, 64 patterns. Rotation makes 2,048 of them.
static PATTERNS: [[u32; 64]; MOST_BITS as usize] = const_array![[0; 64]; MOST_BITS as usize; |row| {
    const_array![0; 64; |column| {
        let (mut pattern, mut random) = (0_u32, 2 * column as u32 + 1);
        while pattern.count_ones() as usize <= row {
            random = random.wrapping_mul(WORD_FACTOR);
            pattern |= 1 << (random >> 27);
        }
        pattern
    }]
}];

/// Where a filter is, and how it is read.
///
/// It has `scale << (24 - shift)` words. With a `scale` of one byte, a hash of 24 bits is spread over
/// them without the long multiplication that small processors lack.
#[derive(Clone, Copy, Debug, Pod, Zeroable)]
#[repr(C)]
pub(super) struct Filter {
    /// The offset of its first word in the body, little-endian.
    start: [u8; 4],
    scale: u8,
    shift: u8,
    /// The bits that a key sets, or 0 in a filter that is [by parent](self#by-parent).
    bits: u8,
    reserved: u8,
}

impl Filter {
    /// The largest filter that fits in `words`, which is less by under 1%.
    pub fn new(start: usize, words: usize, bits: u8) -> Self {
        let exponent = words.ilog2().saturating_sub(7);
        let (scale, shift) = ((words >> exponent) as u8, 24 - exponent as u8);
        Self { start: (start as u32).to_le_bytes(), scale, shift, bits, reserved: 0 }
    }

    pub fn by_parent(start: usize, words: usize) -> Self {
        Self::new(start, words, 0)
    }

    #[inline(always)]
    pub fn is_by_parent(self) -> bool {
        self.bits == 0
    }

    /// A filter in the same words, for a subset of the keys, which set `bits` each.
    pub fn nested(self, bits: u8) -> Self {
        Self { bits, ..self }
    }

    /// The offset just after its last word.
    pub fn end(self) -> usize {
        u32::from_le_bytes(self.start) as usize
            + ((4 * usize::from(self.scale)) << (24 - self.shift))
    }

    /// The offset of the key's word in the body.
    #[inline(always)]
    pub fn offset(self, key: u32) -> usize {
        let hash = key.wrapping_mul(WORD_FACTOR) >> 8;
        let word = (hash * u32::from(self.scale)).wrapping_shr(self.shift.into());
        u32::from_le_bytes(self.start).wrapping_add(word << 2) as usize
    }

    /// The offset of the key's word, and its bits.
    #[inline(always)]
    pub fn locate(self, key: u32) -> (usize, u32) {
        let pick = key.wrapping_mul(PATTERN_FACTOR);
        let patterns = &PATTERNS[usize::from(self.bits.wrapping_sub(1) % MOST_BITS)];
        (self.offset(key), patterns[(pick >> 26) as usize].rotate_right(pick >> 21))
    }

    /// A bit for each turn that the `word` of a parent's `key` passes.
    #[inline(always)]
    pub fn turns_in(word: u32, key: u32) -> u32 {
        let [first, second, third] = rotations(key).map(|places| word.rotate_right(places));
        first & second & third & ((1 << Turn::ALL.len()) - 1)
    }

    pub fn insert(self, body: &mut [u8], key: u32) {
        let (offset, bits) = self.locate(key);
        set_bits(body, offset, bits);
    }

    /// Inserts the state that `turn` makes of the parent with that `key`.
    pub fn insert_child(self, body: &mut [u8], key: u32, turn: Turn) {
        for places in rotations(key) {
            set_bits(body, self.offset(key), (1_u32 << turn.index()).rotate_left(places));
        }
    }
}

/// Three different numbers of places, modulo 32.
#[inline(always)]
fn rotations(key: u32) -> [u32; 3] {
    let pick = key.wrapping_mul(PATTERN_FACTOR);
    let first = pick >> 27;
    [first, first + (pick >> 23 & 7) + 4, first + (pick >> 19 & 15) + 13]
}

fn set_bits(body: &mut [u8], offset: usize, bits: u32) {
    let word = body[offset..].first_chunk_mut().expect("a filter lies within the body");
    *word = (u32::from_le_bytes(*word) | bits).to_le_bytes();
}

/// The filters of one phase. Number `n` holds the states within `n` moves of its goal.
#[derive(Clone, Copy, Debug, Pod, Zeroable)]
#[repr(C)]
pub(in super::super) struct Directory {
    filters: [Filter; MOST_FILTERS],
    len: u8,
    reserved: [u8; 7],
}

impl Directory {
    pub(super) fn push(&mut self, filter: Filter) {
        self.filters[usize::from(self.len)] = filter;
        self.len += 1;
    }

    #[inline(always)]
    pub(super) fn len(&self) -> u8 {
        self.len.min(MOST_FILTERS as u8)
    }

    #[inline(always)]
    pub(super) fn within(&self, distance: u8) -> Option<Filter> {
        self.filters[..self.len().into()].get(usize::from(distance)).copied()
    }
}
