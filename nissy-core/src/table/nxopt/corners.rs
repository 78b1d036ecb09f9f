//! The corners' coordinate: their twists, and which four belong to the U layer.
//!
//! The 16 symmetries that keep the U/D axis sort its 153,090 values into 9930 classes.

use bytemuck::{Pod, Zeroable};

use super::ranking::{FOUR_OF_EIGHT, bit_of_each, weighted_sum};
use crate::arch::{Packed, Simd};
use crate::coord::{Coordinate, CornerLayers, Symmetric, Twists, UdSymmetry};
use crate::cube::Pieces;

pub(super) const CLASSES: usize = 9930;

pub(super) type Corners = (Twists, CornerLayers);

/// What to compose before and after a cube's edges to transform them by each symmetry.
static SYMMETRIES: [[Packed; 2]; 16] = const_array![[Packed::SOLVED; 2]; 16; |i| {
    let images = Pieces::of_symmetry(UdSymmetry::ALL[i].symmetry());
    [Packed::new(&images), Packed::new(&images.inverse())]
}];

/// The [index](Coordinate::index) of the [`Corners`] of `cube`.
#[inline(always)]
pub(super) fn index_of(cube: &Packed) -> usize {
    let [corners, _] = bytemuck::cast::<_, [[u8; 8]; 2]>(cube.corners).map(u64::from_le_bytes);
    let twists = corners >> 4 & 0x0303_0303_0303_0303;
    let twists = weighted_sum(twists as u32, [0, 1, 3, 9])
        + weighted_sum((twists >> 32) as u32, [1, 3, 9, 27]) * 27;
    twists * CornerLayers::COUNT + usize::from(FOUR_OF_EIGHT.ranks[bit_of_each(corners, 1)])
}

/// A class, and a symmetry that takes some corners to its representative. It is stored as 16 times
/// the one plus the other, little-endian.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Pod, Zeroable)]
#[repr(C, align(4))]
pub(super) struct Class([u8; 4]);

impl Class {
    /// In a damaged table it may be [`CLASSES`] or more.
    #[inline(always)]
    pub fn number(self) -> usize {
        (u32::from_le_bytes(self.0) >> 4) as usize
    }

    #[inline(always)]
    pub fn symmetry(self) -> UdSymmetry {
        UdSymmetry::from_bits(self.0[0].into())
    }

    /// A cube with the edges that the symmetry makes of those of `cube`.
    #[inline(always)]
    pub fn transform_edges(self, simd: impl Simd, cube: &Packed) -> Packed {
        let [before, after] = &SYMMETRIES[self.symmetry().index()];
        simd.compose(&simd.compose(before, cube), after)
    }
}

/// Finds the class of every value, and the index of each class's first, which represents it.
pub(super) fn classify(classes: &mut [Class], representatives: &mut [u32]) {
    const UNSORTED: Class = Class([u8::MAX; 4]);
    classes.fill(UNSORTED);
    let mut number = 0;
    for index in 0..Corners::COUNT {
        if classes[index] == UNSORTED {
            // Backwards, so that the representative is left with the identity.
            for symmetry in UdSymmetry::ALL.into_iter().rev() {
                let class = (number << 4 | symmetry.inverse().index()) as u32;
                let image = Corners::from_index(index).transform(symmetry);
                classes[image.index()] = Class(class.to_le_bytes());
            }
            representatives[number] = index as u32;
            number += 1;
        }
    }
}
