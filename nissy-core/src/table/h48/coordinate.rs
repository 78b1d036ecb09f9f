//! A cube's coset of H is its corners' twists and tetrads, and its edges' slices and flips.
//!
//! Symmetric cubes are equally far from H, so only one arrangement of the corners in each symmetry
//! class, its representative, has a slab. To look a cube up, the class table gives its class and the
//! symmetry that takes its corners to the representative. Its edges, after that symmetry, give the
//! [key](super::key) into the slab.

use crate::Symmetry;
use crate::arch::Packed;
use crate::cube::Pieces;

/// The classes that the 48 symmetries sort the twists and tetrad patterns into.
pub(super) const CLASSES: usize = 3393;

pub(super) const TWISTS: usize = 2187;

/// The size of the class table. Of the 128 rows only 70, the possible tetrad patterns, are read.
pub(super) const CORNER_INDICES: usize = 128 * TWISTS;

/// The ways to put four edges of each slice in twelve slots.
pub(super) const SLICE_PATTERNS: u32 = 34_650;

/// The number of edge flips that tell cosets apart.
pub(super) const FLIP_BITS: u8 = 11;

/// Where the class table has these corners, which are the bytes of a [`Packed`].
///
/// Slot 0 follows from the others. The tetrads of slots 1 to 7 are a number in base 2, and their
/// twists one in base 3. After F those are 0100101 and 0102020, so the index is 37 x 2187 + 303.
#[inline(always)]
pub(super) fn corner_index([first, second]: [u32; 2]) -> u32 {
    // Each product adds up weighted copies of four bytes in its top one. Words of 32 bits let the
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
///
/// It is two little-endian halves: the class, and 64 x the symmetry + 1. So class 1234 with symmetry
/// 5 is the bytes `d2 04 41 01`. The 64 is the size of a symmetry's edge selector, and the 1 tells
/// every entry from [`NONE`](Self::NONE).
#[derive(Clone, Copy, Debug, PartialEq, Eq, bytemuck::Pod, bytemuck::Zeroable)]
#[repr(transparent)]
pub(super) struct ClassEntry(u32);

pub(super) type ClassTable = [ClassEntry; CORNER_INDICES];

/// The 48 symmetries, padded to a power of two so that no byte of a damaged table is out of range.
pub(super) const SYMMETRY_INDICES: usize = 64;

impl ClassEntry {
    /// For an index that no corners have.
    const NONE: Self = Self(0);

    pub fn new(class: usize, symmetry: Symmetry) -> Self {
        Self(((class | (64 * symmetry.index() + 1) << 16) as u32).to_le())
    }

    #[inline(always)]
    pub fn class(self) -> usize {
        u32::from_le(self.0) as usize & 0xffff
    }

    /// Below [`SYMMETRY_INDICES`].
    #[inline(always)]
    pub fn symmetry_index(self) -> usize {
        (u32::from_le(self.0) >> 22) as usize % SYMMETRY_INDICES
    }

    pub fn symmetry(self) -> Symmetry {
        Symmetry::ALL[self.symmetry_index() % 48]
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

#[cfg(test)]
mod tests {
    use super::*;
    use crate::Turn;

    #[test]
    fn the_examples_are_true() {
        assert_eq!(index_of(Pieces::of_turn(Turn::F)), 37 * 2187 + 303);
        let entry = ClassEntry::new(1234, Symmetry::ALL[5]);
        assert_eq!(bytemuck::bytes_of(&entry), [0xd2, 0x04, 0x41, 0x01]);
    }
}
