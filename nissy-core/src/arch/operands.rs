//! The data that the primitives work on, laid out for byte shuffles.

use bytemuck::{Pod, Zeroable};

use crate::Symmetry;
use crate::cube::Pieces;

/// A cube as two 16-byte lanes. Each byte has a piece in its low half and that piece's flip or
/// twist in its high half. Spare bytes hold their own index, so that composing leaves them alone.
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

    /// The corners as two little-endian words.
    #[inline(always)]
    pub fn corner_words(&self) -> [u32; 2] {
        [0, 1].map(|half| u32::from_le_bytes(self.corners.as_chunks().0[half]))
    }
}

/// One bit that describes the edge in some slot.
#[derive(Clone, Copy, Debug)]
pub(crate) struct EdgeBit {
    pub slot: u8,
    /// [`Self::IN_S`], [`Self::IN_E`] or [`Self::FLIPPED`].
    pub mask: u8,
}

impl EdgeBit {
    pub const IN_S: u8 = 1;
    pub const IN_E: u8 = 2;
    pub const FLIPPED: u8 = 16;

    /// The slots that are looked at. What is in the twelfth follows from them.
    pub const SLOTS: [u8; 11] = [0, 1, 2, 3, 4, 5, 6, 7, 8, 9, 10];

    /// Two bits for the slice of the edge in each of `SLOTS`, then the flips of the first ten.
    pub const ALL: [Self; 32] = const_array![Self::LAST_FLIP; 32; |i| match i {
        0..22 => Self { slot: Self::SLOTS[i / 2], mask: [Self::IN_S, Self::IN_E][i % 2] },
        _ => Self { slot: Self::SLOTS[i - 22], mask: Self::FLIPPED },
    }];

    /// The one bit of a coset that does not fit among those 32.
    pub const LAST_FLIP: Self = Self { slot: Self::SLOTS[10], mask: Self::FLIPPED };
}

/// How to read a cube's edges as those of its image under a symmetry.
#[derive(Clone, Copy, Debug)]
#[repr(C, align(64))]
pub(crate) struct Frame {
    /// The slot that each of [`EdgeBit::ALL`] is read from.
    pub(super) sources: [u8; 32],
    /// An edge XOR the entry for its piece is its label: its image's bits under the masks of `EdgeBit`.
    pub(super) relabel: [u8; 16],
    /// The bits that the change of slot inverts.
    pub(super) inverted: u32,
    /// The slot that [`EdgeBit::LAST_FLIP`] is read from, plus 16 if it is inverted.
    last: u8,
    pub(super) symmetry: Symmetry,
}

impl Frame {
    pub const fn new(symmetry: Symmetry) -> Self {
        let images = Pieces::of_symmetry(symmetry).edges;
        let origins = Pieces::of_symmetry(symmetry.inverse()).edges;
        let (mut inverted, mut bit) = (0, 0);
        while bit < 32 {
            let EdgeBit { slot, mask } = EdgeBit::ALL[bit];
            inverted |= ((origins[slot as usize] & mask & EdgeBit::FLIPPED != 0) as u32) << bit;
            bit += 1;
        }
        Self {
            sources: const_array![0; 32; |i| origins[EdgeBit::ALL[i].slot as usize] & 15],
            relabel: const_array![0; 16; |piece| {
                let image = images[piece % 12];
                piece as u8 ^ (image >> 2 & 3 | image & EdgeBit::FLIPPED)
            }],
            inverted,
            last: origins[EdgeBit::LAST_FLIP.slot as usize],
            symmetry,
        }
    }

    #[inline(always)]
    pub(super) const fn label(&self, edge: u8) -> u8 {
        edge ^ self.relabel[edge as usize & 15]
    }

    /// [`EdgeBit::LAST_FLIP`] of `edges`.
    #[inline(always)]
    pub fn last_flip(&self, edges: &[u8; 16]) -> bool {
        (self.label(edges[usize::from(self.last & 15)]) ^ self.last) & EdgeBit::FLIPPED != 0
    }
}

/// 32 tests of the form `bytes[source] & mask == expected`, with `source` below 8.
#[derive(Clone, Copy, Debug, Default)]
#[repr(C, align(32))]
pub(crate) struct Selector {
    pub sources: [u8; 32],
    pub masks: [u8; 32],
    pub expected: [u8; 32],
}
