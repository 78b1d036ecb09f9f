//! A cube's coset of H: the class of its corners, and its edges as seen from that class.

use crate::Symmetry;
use crate::arch::{Frame, Packed};
use crate::cube::Pieces;

/// The classes that the 48 symmetries sort the twists and tetrad patterns into.
pub(super) const CLASSES: usize = 3393;

const TWISTS: usize = 2187;

/// The size of the class table. Of the 128 rows only 70, the possible tetrad patterns, are read.
pub(super) const CORNER_INDICES: usize = 128 * TWISTS;

/// The ways to put four edges of each slice in twelve slots.
pub(super) const SLICE_PATTERNS: u32 = 34_650;

/// The number of edge flips that tell cosets apart.
pub(super) const FLIP_BITS: u8 = 11;

/// The tetrads and twists of the corners in slots 1 to 7, below [`CORNER_INDICES`].
#[inline(always)]
pub(super) fn corner_index([first, second]: [u32; 2]) -> u32 {
    // Each product adds up weighted copies of four bytes in its top one. LineWords of 32 bits let the
    // compiler do many cubes at once.
    let twists = |four: u32| (four >> 4 & 0x0303_0303).wrapping_mul(0x1b09_0301) >> 24;
    let tetrads = |four: u32| (four >> 2 & 0x0101_0101).wrapping_mul(0x0804_0201) >> 24;
    let first = first & !0xff;
    (16 * tetrads(first) + tetrads(second)) * TWISTS as u32 + 81 * twists(first) + twists(second)
}

pub(super) fn index_of(cube: &Pieces) -> usize {
    corner_index(Packed::new(cube).corner_words()) as usize
}

/// A corner class, and a symmetry that takes some corners to its representative.
#[derive(Clone, Copy, Debug, PartialEq, Eq, bytemuck::Pod, bytemuck::Zeroable)]
#[repr(transparent)]
pub(super) struct ClassEntry(u32);

pub(super) type ClassTable = [ClassEntry; CORNER_INDICES];

/// Padded to a power of two, so that no byte of a damaged table is out of range.
static FRAMES: [Frame; 64] =
    const_array![Frame::new(Symmetry::IDENTITY); 64; |i| Frame::new(Symmetry::ALL[i % 48])];

/// Stored as two little-endian halves: the class, and the symmetry times 64, plus 1.
impl ClassEntry {
    /// For an index that no corners have.
    const NONE: Self = Self(0);

    fn new(class: usize, symmetry: Symmetry) -> Self {
        Self(((class | (64 * symmetry.index() + 1) << 16) as u32).to_le())
    }

    #[inline(always)]
    pub fn class(self) -> usize {
        u32::from_le(self.0) as usize & 0xffff
    }

    #[inline(always)]
    fn symmetry_index(self) -> usize {
        (u32::from_le(self.0) >> 22) as usize % FRAMES.len()
    }

    pub fn symmetry(self) -> Symmetry {
        Symmetry::ALL[self.symmetry_index() % 48]
    }

    #[inline(always)]
    pub fn frame(self) -> &'static Frame {
        &FRAMES[self.symmetry_index()]
    }
}

/// One cube for each twist and tetrad pattern.
pub(super) fn corner_states() -> impl Iterator<Item = Pieces> {
    let patterns = (0..=u8::MAX).filter(|pattern| pattern.count_ones() == 4);
    patterns.flat_map(|pattern| {
        (0..TWISTS).map(move |mut twists| {
            let (mut cube, mut next_piece, mut total) = (Pieces::SOLVED, [0, 4], 0);
            for (slot, corner) in cube.corners.iter_mut().enumerate() {
                let twist = if slot < 7 { twists % 3 } else { 2 * total % 3 };
                let piece = &mut next_piece[usize::from(pattern >> slot & 1)];
                *corner = *piece | (twist as u8) << 3;
                (*piece, twists, total) = (*piece + 1, twists / 3, total + twist);
            }
            cube
        })
    })
}

/// Fills the class table, and notes the corners of each class's representative.
pub(super) fn find_classes(table: &mut ClassTable, representatives: &mut [[u8; 8]]) {
    table.fill(ClassEntry::NONE);
    let mut classes = 0;
    for cube in corner_states() {
        if table[index_of(&cube)] != ClassEntry::NONE {
            continue;
        }
        for symmetry in Symmetry::ALL {
            let entry = &mut table[index_of(&cube.transform(symmetry.inverse()))];
            if *entry == ClassEntry::NONE {
                *entry = ClassEntry::new(classes, symmetry);
            }
        }
        representatives[classes] = cube.corners;
        classes += 1;
    }
    debug_assert_eq!(classes, CLASSES);
}

/// The edges of a coset: the rank of their slice pattern, then eleven flips.
#[derive(Clone, Copy, Debug, PartialEq, Eq, bytemuck::Pod, bytemuck::Zeroable)]
#[repr(transparent)]
pub(crate) struct Key(pub(super) u32);

/// How many of six slots, at two bits a slot, hold an edge of each slice; or, last, no edge.
const fn slice_counts(half: usize) -> [usize; 4] {
    let (mut counts, mut slot) = ([0; 4], 0);
    while slot < 6 {
        counts[half >> (2 * slot) & 3] += 1;
        slot += 1;
    }
    counts
}

/// The XOR of six slots. Over all twelve it is zero, which gives the slot that is not looked at.
const fn slice_xor(half: usize) -> usize {
    let counts = slice_counts(half);
    (counts[1] % 2) ^ (counts[2] % 2 * 2)
}

/// A pattern's rank is the sum of one entry of each table. Unlike the usual way, through the slots
/// that one slice leaves free, that needs no `pext`, which many processors lack or run slowly.
struct Ranks {
    /// By the first six slots: how many patterns come before.
    first: [u16; 4096],
    /// By the next five slots and the XOR of the first six: the rank among halves with the same slices.
    second: [u16; 4096],
}

static RANKS: Ranks = {
    const FACTORIAL: [u32; 5] = [1, 1, 2, 6, 24];
    let mut ranks = Ranks { first: [0; 4096], second: [0; 4096] };
    let (mut before, mut seen, mut half) = (0, [[0; 5]; 5], 0);
    while half < 4096 {
        if let [m @ 0..=4, s @ 0..=4, e @ 0..=4, 0] = slice_counts(half) {
            ranks.first[half] = before as u16;
            before += 720 / (FACTORIAL[4 - m] * FACTORIAL[4 - s] * FACTORIAL[4 - e]);
            ranks.second[half & 0x3ff | slice_xor(half) << 10] = seen[s][e];
            seen[s][e] += 1;
        }
        half += 1;
    }
    assert!(before == SLICE_PATTERNS);
    ranks
};

/// The indices of both tables of [`RANKS`], in the lowest and the highest twelve bits.
#[inline(always)]
fn rank_indices(bits: u32) -> u32 {
    let folded = bits ^ bits >> 6;
    let xor = folded ^ folded >> 2 ^ folded >> 4;
    bits & 0xfff | (bits >> 12 & 0x3ff) << 20 | xor << 30
}

#[inline(always)]
fn rank(indices: u32) -> u32 {
    u32::from(RANKS.first[indices as usize & 0xfff])
        + u32::from(RANKS.second[indices as usize >> 20])
}

impl Key {
    /// The number of keys.
    pub(super) const COUNT: u32 = SLICE_PATTERNS << FLIP_BITS;

    /// The key of edges with these [`EdgeBit`](crate::arch::EdgeBit)s, less its last flip.
    #[inline(always)]
    pub(super) fn new(bits: u32) -> Self {
        Self::join(rank(rank_indices(bits)), bits)
    }

    #[inline(always)]
    fn join(rank: u32, bits: u32) -> Self {
        Self(rank << FLIP_BITS | bits >> 22 << 1)
    }

    /// [`new`](Self::new) for many: a loop of table reads between two that can be vectorised.
    #[inline(always)]
    pub(super) fn fill(keys: &mut [Self], bits: &[u32]) {
        for (key, &bits) in keys.iter_mut().zip(bits) {
            key.0 = rank_indices(bits);
        }
        for key in keys.iter_mut() {
            key.0 = rank(key.0);
        }
        for (key, &bits) in keys.iter_mut().zip(bits) {
            *key = Self::join(key.0, bits);
        }
    }

    #[inline(always)]
    pub(super) fn with_last_flip(self, flipped: bool) -> Self {
        Self(self.0 | u32::from(flipped))
    }
}
