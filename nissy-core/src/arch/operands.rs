//! The data that the primitives work on, laid out for byte shuffles.

use bytemuck::{Pod, Zeroable};

use super::portable::EdgeTables;
use crate::cube::Pieces;

/// The 32-bit words in the widest vector.
pub(crate) const LANES: usize = 16;

/// A word for each of as many look-ups.
pub(crate) type Lanes = [u32; LANES];

/// The bit of a word that says to keep it.
pub(crate) const MARK: u32 = 1 << 31;

/// A cube as two 16-byte lanes, with a byte for each slot.
///
/// The piece is in the low half of the byte, where a shuffle looks for its index, and its flip or
/// twist is in the high half. After F, `edges[0]` is 0x19, for FL (9) flipped, and `corners[0]` is
/// 0x14, for UFL (4) twisted clockwise. Spare bytes hold their own index, so that composing leaves
/// them alone.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Pod, Zeroable)]
#[repr(C, align(32))]
pub(crate) struct Packed {
    pub edges: [u8; 16],
    pub corners: [u8; 16],
}

impl Packed {
    pub const SOLVED: Self = Self::new(&Pieces::SOLVED);

    pub const fn new(pieces: &Pieces) -> Self {
        Self {
            edges: const_array![0; 16; |i| if i < 12 { pieces.edges[i] } else { i as u8 }],
            corners: const_array![0; 16; |i| {
                if i < 8 { pieces.corners[i] & 7 | pieces.corners[i] >> 3 << 4 } else { i as u8 }
            }],
        }
    }

    pub fn pieces(&self) -> Pieces {
        Pieces {
            corners: core::array::from_fn(|i| self.corners[i] & 7 | self.corners[i] >> 4 << 3),
            edges: core::array::from_fn(|i| self.edges[i]),
        }
    }

    /// The corners as two little-endian words.
    #[inline(always)]
    pub fn corner_words(&self) -> [u32; 2] {
        [0, 1].map(|half| u32::from_le_bytes(self.corners.as_chunks().0[half]))
    }
}

/// Gives each piece a label, which turns with it, so that some pieces or some twists look alike:
///
/// ```text
/// relabel(cube)[slot] = compose(values, cube)[slot] & kept[the piece in that slot]
/// ```
///
/// The spare edges of `values`, which must be below 32, come through as they are.
#[derive(Clone, Copy, Debug)]
pub(crate) struct Labels {
    pub values: Packed,
    pub kept: Packed,
}

/// Picks 32 bits from the edges of a [`Packed`]. Each edge is first given a label by its piece, and
/// each bit then tests the label in one slot:
///
/// ```text
/// label(edge) = edge ^ relabel[edge & 15]
/// bit i       = (label(edges[slots[i]]) & masks[i] != 0) ^ bit i of inverted
/// ```
///
/// The masks belong to its [`EdgeSelectors`], so that the rest fits one cache line.
#[derive(Clone, Copy, Debug)]
#[repr(C, align(64))]
pub(crate) struct EdgeSelector {
    pub slots: [u8; 32],
    pub relabel: [u8; 16],
    pub inverted: u32,
}

/// Some [`EdgeSelector`]s with the same masks, made ready for every back end.
#[repr(C)]
pub(crate) struct EdgeSelectors<const N: usize> {
    /// First, since an offset would cost that back end an instruction for each selection.
    pub(super) portable: [EdgeTables; N],
    #[allow(dead_code, reason = "only vector back ends read it, and some targets have none")]
    pub(super) selectors: [EdgeSelector; N],
    #[allow(dead_code, reason = "as above")]
    pub(super) masks: [u8; 32],
    /// For each selector, the masked labels that set each bit. It is padded to a selector's size, so
    /// that one offset finds both.
    #[allow(dead_code, reason = "as above")]
    pub(super) expected: [[u8; size_of::<EdgeSelector>()]; N],
}

impl<const N: usize> EdgeSelectors<N> {
    /// Each mask must have one bit, and each slot must be below 12.
    pub const fn new(masks: [u8; 32], selectors: [EdgeSelector; N]) -> Self {
        let portable =
            const_array![EdgeTables::ZERO; N; |i| EdgeTables::new(&masks, &selectors[i])];
        let expected = const_array![[0; 64]; N; |i| const_array![0; 64; |bit| {
            if selectors[i].inverted >> (bit % 32) & 1 == 0 { masks[bit % 32] } else { 0 }
        }]];
        Self { portable, selectors, masks, expected }
    }
}

/// Picks 32 bits from the little-endian bytes of a `u64`.
///
/// Bit i is `bytes[sources[i]] & masks[i] == expected[i]`, with each source below 8.
#[derive(Clone, Copy, Debug, Default)]
#[repr(C, align(32))]
pub(crate) struct Selector {
    pub sources: [u8; 32],
    pub masks: [u8; 32],
    pub expected: [u8; 32],
}
