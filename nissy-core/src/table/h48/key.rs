//! The key of a coset: its edges as one number, which says where in a slab to look.
//!
//! Of an edge, a coset knows only its slice (M = 0, S = 1, E = 2) and its flip. The twelfth slot
//! follows from the others, so that is 33 bits. One SIMD step picks 32 of them, the **edge bits**.
//! Their 22 bits of slices are then replaced by a rank below 34,650. For the cube after F:
//!
//! ```text
//!            flips of slots 9 to 0   slices of slots 10 to 0
//! edge bits  1100001001              10 00 00 01 01 01 01 10 00 00 10
//!
//!            rank of the slices      flips of slots 9 to 0   flip of slot 10
//! key        17,844                  1100001001              0
//! ```
//!
//! Smaller tables ignore the low bits of a key. Only the largest needs the lowest, the **last
//! flip**, which is why that is the bit left out of the 32.
//!
//! The key is that of the cube's image under the symmetry in its [`ClassEntry`]. The image is never
//! built: each symmetry has a selector, which reads the image's bits from the cube itself.

use super::coordinate::{ClassEntry, FLIP_BITS, SLICE_PATTERNS, SYMMETRY_INDICES};
use crate::Symmetry;
use crate::arch::{EdgeSelector, EdgeSelectors, Packed, Portable, Simd};
use crate::cube::Pieces;

/// The edges of a coset: the rank of their slice pattern, then eleven flips.
#[derive(Clone, Copy, Debug, PartialEq, Eq, bytemuck::Pod, bytemuck::Zeroable)]
#[repr(transparent)]
pub(crate) struct Key(pub(super) u32);

/// One bit that describes the edge in some slot.
#[derive(Clone, Copy, Debug)]
pub(super) struct EdgeBit {
    pub slot: u8,
    /// [`Self::IN_S`], [`Self::IN_E`] or [`Self::FLIPPED`].
    pub mask: u8,
}

impl EdgeBit {
    pub const IN_S: u8 = 1;
    pub const IN_E: u8 = 2;
    pub const FLIPPED: u8 = 16;

    /// The edge bits, from the lowest.
    pub const ALL: [Self; 32] = const_array![Self::LAST_FLIP; 32; |i| match i {
        0..22 => Self { slot: i as u8 / 2, mask: [Self::IN_S, Self::IN_E][i % 2] },
        _ => Self { slot: i as u8 - 22, mask: Self::FLIPPED },
    }];

    pub const LAST_FLIP: Self = Self { slot: 10, mask: Self::FLIPPED };
}

/// Reads the edge bits of a cube's image under `symmetry`.
///
/// A symmetry moves each edge to another slot, and renames it. Either can change its flip.
const fn selector(symmetry: Symmetry) -> EdgeSelector {
    let images = Pieces::of_symmetry(symmetry).edges;
    let origins = Pieces::of_symmetry(symmetry.inverse()).edges;
    let (mut inverted, mut bit) = (0, 0);
    while bit < 32 {
        let EdgeBit { slot, mask } = EdgeBit::ALL[bit];
        inverted |= ((origins[slot as usize] & mask & EdgeBit::FLIPPED != 0) as u32) << bit;
        bit += 1;
    }
    EdgeSelector {
        slots: const_array![0; 32; |i| origins[EdgeBit::ALL[i].slot as usize] & 15],
        // The XOR cancels the piece, and leaves the slice and the flip of its image.
        relabel: const_array![0; 16; |piece| {
            let image = images[piece % 12];
            piece as u8 ^ (image >> 2 & 3 | image & EdgeBit::FLIPPED)
        }],
        inverted,
    }
}

static SELECTORS: EdgeSelectors<SYMMETRY_INDICES> = EdgeSelectors::new(
    const_array![0; 32; |i| EdgeBit::ALL[i].mask],
    const_array![selector(Symmetry::IDENTITY); SYMMETRY_INDICES; |i| selector(Symmetry::ALL[i % 48])],
);

/// For each symmetry, the slot that the last flip is read from, and a bit for each edge that sets it.
static LAST_FLIPS: [(u8, u32); SYMMETRY_INDICES] = const_array![(0, 0); SYMMETRY_INDICES; |i| {
    let symmetry = Symmetry::ALL[i % 48];
    let images = Pieces::of_symmetry(symmetry).edges;
    let origin = Pieces::of_symmetry(symmetry.inverse()).edges[EdgeBit::LAST_FLIP.slot as usize];
    let (mut flipped, mut piece) = (0, 0);
    while piece < 12 {
        flipped |= 1 << (piece as u8 | !(images[piece] ^ origin) & EdgeBit::FLIPPED);
        piece += 1;
    }
    (origin & 15, flipped)
}];

/// The edge bits of `edges`, after the symmetry of `corners`.
#[inline(always)]
pub(super) fn edge_bits(simd: impl Simd, edges: &[u8; 16], corners: ClassEntry) -> u32 {
    simd.select_edges(edges, &SELECTORS, corners.symmetry_index())
}

/// The last flip of `edges`, after the symmetry of `corners`.
#[inline(always)]
pub(super) fn last_flip(edges: &[u8; 16], corners: ClassEntry) -> bool {
    let (slot, flipped) = LAST_FLIPS[corners.symmetry_index()];
    flipped >> (edges[usize::from(slot & 15)] & 31) & 1 == 1
}

/// How many of six slots, at two bits a slot, hold each value. No edge has the value 3.
const fn slice_counts(half: usize) -> [usize; 4] {
    let (mut counts, mut slot) = ([0; 4], 0);
    while slot < 6 {
        counts[half >> (2 * slot) & 3] += 1;
        slot += 1;
    }
    counts
}

/// The XOR of the slices in six slots. Both halves of a pattern have the same, so that of the first
/// half stands in for the twelfth slot.
const fn slice_xor(half: usize) -> usize {
    let counts = slice_counts(half);
    (counts[1] % 2) ^ (counts[2] % 2 * 2)
}

/// Slice patterns are ranked by their first six slots, and then by their last six. So a rank is the
/// sum of two table entries. The usual way, through the slots that one slice leaves free, needs
/// `pext`, which many processors lack or run slowly.
struct Ranks {
    /// By the first six slots: how many patterns start with a lesser half.
    first: [u16; 4096],
    /// By the next five slots and [`slice_xor`]: how many lesser halves have the same edges.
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

/// What the six slots of `half` add to a rank if they come first, and if they come last.
pub(super) fn half_ranks(half: usize) -> [u16; 2] {
    [RANKS.first[half], RANKS.second[half & 0x3ff | slice_xor(half) << 10]]
}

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

    /// The key of the edges of `cube` after the symmetry of `corners`. Its last flip is left at 0
    /// unless `with_last_flip`.
    pub(super) fn of(cube: &Pieces, corners: ClassEntry, with_last_flip: bool) -> Self {
        let edges = Packed::new(cube).edges;
        let bits = edge_bits(Portable, &edges, corners);
        Self::join(rank(rank_indices(bits)), bits)
            .with_last_flip(with_last_flip && last_flip(&edges, corners))
    }

    #[inline(always)]
    fn join(rank: u32, bits: u32) -> Self {
        Self(rank << FLIP_BITS | bits >> 22 << 1)
    }

    /// The keys for many edge bits, with their last flips at 0. The table reads have a loop of their own,
    /// so that the other two can be vectorised, and it does not become gathers.
    #[inline(always)]
    pub(super) fn fill(keys: &mut [Self], bits: &[u32]) {
        for (key, &bits) in keys.iter_mut().zip(bits) {
            key.0 = rank_indices(bits);
        }
        Portable.run(|| keys.iter_mut().for_each(|key| key.0 = rank(key.0)));
        for (key, &bits) in keys.iter_mut().zip(bits) {
            *key = Self::join(key.0, bits);
        }
    }

    #[inline(always)]
    pub(super) fn with_last_flip(self, flipped: bool) -> Self {
        Self(self.0 | u32::from(flipped))
    }
}

#[cfg(test)]
mod tests {
    use rand_pcg::rand_core::{RngCore, SeedableRng};

    use super::*;
    use crate::{Cube, Turn};

    #[test]
    fn the_example_is_true() {
        let (cube, corners) = (Pieces::of_turn(Turn::F), ClassEntry::new(0, Symmetry::IDENTITY));
        let bits = edge_bits(Portable, &Packed::new(cube).edges, corners);
        assert_eq!(bits, 0b11_0000_1001 << 22 | 0b10_00_00_01_01_01_01_10_00_00_10);
        assert_eq!(Key::of(cube, corners, true), Key(17844 << 11 | 0b11_0000_1001 << 1));
    }

    #[test]
    fn reads_the_edges_of_each_image() {
        let mut rng = rand_pcg::Pcg64::seed_from_u64(48);
        for _ in 0..200 {
            let cube = Cube::random(|| rng.next_u64()).pieces;
            let edges = Packed::new(&cube).edges;
            for symmetry in Symmetry::ALL {
                let image = cube.transform(symmetry);
                let is_set = |bit: EdgeBit| {
                    let edge = image.edges[usize::from(bit.slot)];
                    match bit.mask {
                        EdgeBit::IN_S => (4..8).contains(&(edge & 15)),
                        EdgeBit::IN_E => (8..12).contains(&(edge & 15)),
                        _ => edge >= 16,
                    }
                };
                let corners = ClassEntry::new(0, symmetry);
                let bits = edge_bits(Portable, &edges, corners);
                assert_eq!(core::array::from_fn(|i| bits >> i & 1 == 1), EdgeBit::ALL.map(is_set));
                assert_eq!(last_flip(&edges, corners), is_set(EdgeBit::LAST_FLIP));
            }
        }
    }
}
