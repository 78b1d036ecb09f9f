//! Where each subtable of a two-phase table is. `docs/twophase.md` lists them.

use core::ops::Range;

use super::Size;
use super::coarse::Coarse;
use super::layered::{CoarseRows, Layered};
use crate::buffer::ALIGNMENT;
use crate::coord::{
    Classes, Coordinate, CornerLayers, EdgeLayers, Flips, Slice, SliceOrder, Twists,
};
use crate::table::pruning::Distances;

pub(super) const SLICE_CLASSES: usize = 45;
pub(super) const TWIST_CLASSES: usize = 324;

pub(super) type CoarseTwists<'a> = Coarse<'a, { Twists::COUNT }, 5>;
pub(super) type CoarseFlips<'a> = Coarse<'a, { Flips::COUNT }, 4>;
pub(super) type CornersSlice<'a> = Layered<'a, false, SliceOrder>;
pub(super) type EdgesSlice<'a> = Layered<'a, true, SliceOrder>;
pub(super) type CornersLayers<'a> = Layered<'a, false, EdgeLayers>;
pub(super) type EdgesLayers<'a> = Layered<'a, true, CornerLayers>;

indexed_enum! {
    /// The subtables in their order: first classes, then distances, each named by what it covers.
    pub(super) enum Subtable {
        SliceClasses,
        TwistClasses,
        CornersSliceClasses,
        EdgesSliceClasses,
        CornersLayersClasses,
        EdgesLayersClasses,
        SliceTwists,
        SliceFlips,
        TwistsFlips,
        CornersSlice,
        EdgesSlice,
        CornersLayers,
        EdgesLayers,
        SliceTwistsFlips,
    }
}

/// For each size, where each subtable starts, and then where the body ends.
static STARTS: [[u32; Subtable::ALL.len() + 1]; 3] = const_array![[0; _]; 3; |size| {
    let mut start = 0;
    const_array![0; Subtable::ALL.len() + 1; |subtable| {
        if subtable > 0 {
            start += Subtable::ALL[subtable - 1].len(Size::ALL[size]).next_multiple_of(ALIGNMENT);
        }
        start as u32
    }]
}];

impl Subtable {
    pub const FIRST_DISTANCES: Self = Self::SliceTwists;

    /// The subtable's bytes, or 0 if a table of `size` lacks it.
    pub const fn len(self, size: Size) -> usize {
        match (self, size) {
            (Self::SliceClasses, _) => Classes::<Slice>::LEN,
            (Self::CornersSliceClasses, _) => CornersSlice::CLASSES_LEN,
            (Self::EdgesSliceClasses, _) => EdgesSlice::CLASSES_LEN,
            (Self::SliceTwists, Size::Tiny) => CoarseTwists::len(SLICE_CLASSES),
            (Self::SliceFlips, Size::Tiny) => CoarseFlips::len(SLICE_CLASSES),
            (Self::CornersSlice, Size::Tiny) => CoarseRows::len(180),
            (Self::EdgesSlice, Size::Tiny) => CoarseRows::len(184),
            (_, Size::Tiny) | (Self::SliceTwistsFlips, Size::Small) => 0,
            (Self::TwistClasses, _) => Classes::<Twists>::LEN,
            (Self::CornersLayersClasses, _) => CornersLayers::CLASSES_LEN,
            (Self::EdgesLayersClasses, _) => EdgesLayers::CLASSES_LEN,
            (Self::SliceTwists, _) => Distances::<Twists>::len(SLICE_CLASSES),
            (Self::SliceFlips, _) => Distances::<Flips>::len(SLICE_CLASSES),
            (Self::TwistsFlips, _) => Distances::<Flips>::len(TWIST_CLASSES),
            (Self::CornersSlice, _) => CornersSlice::len(180),
            (Self::EdgesSlice, _) => EdgesSlice::len(184),
            (Self::CornersLayers, _) => CornersLayers::len(428),
            (Self::EdgesLayers, _) => EdgesLayers::len(428),
            (Self::SliceTwistsFlips, _) => Distances::<(Twists, Flips)>::len(SLICE_CLASSES),
        }
    }

    /// Where the subtable is in the body. Each starts on a cache line.
    #[inline(never)]
    pub const fn range(self, size: Size) -> Range<usize> {
        let start = STARTS[size as usize][self.index()] as usize;
        start..start + self.len(size)
    }
}

pub(super) const fn body_len(size: Size) -> usize {
    STARTS[size as usize][Subtable::ALL.len()] as usize
}
