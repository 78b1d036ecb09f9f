//! Where each subtable of a two-phase table is. `docs/twophase.md` lists them.

use core::ops::Range;

use super::Size;
use super::coarse::Coarse;
use super::layered::{CoarseRows, Layered};
use super::perimeter::{Directory, STABILIZERS_LEN};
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
    /// The subtables in their order: first classes and the like, then distances, each named by what it
    /// covers, then the filters of each phase.
    pub(super) enum Subtable {
        SliceClasses,
        TwistClasses,
        CornersSliceClasses,
        EdgesSliceClasses,
        CornersLayersClasses,
        EdgesLayersClasses,
        Stabilizers,
        Directories,
        SliceTwists,
        SliceFlips,
        TwistsFlips,
        CornersSlice,
        EdgesSlice,
        CornersLayers,
        EdgesLayers,
        Filters2,
        Filters1,
        SliceTwistsFlips,
    }
}

/// For each size, where each subtable starts, and then where the body ends.
static STARTS: [[u32; Subtable::ALL.len() + 1]; Size::ALL.len()] = {
    const_array![[0; _]; Size::ALL.len(); |number| {
        let size = Size::ALL[const_find!(|i| Size::ALL[i] as usize == number)];
        let mut start = 0;
        const_array![0; Subtable::ALL.len() + 1; |subtable| {
            if subtable > 0 {
                start += Subtable::ALL[subtable - 1].len(size).next_multiple_of(ALIGNMENT);
            }
            start as u32
        }]
    }]
};

/// The bytes of a subtable in a body of that size, at an offset that is known when compiling.
macro_rules! subtable {
    ($body:expr, $size:ident, $name:ident) => {
        &$body[const {
            use $crate::table::twophase::{Size, layout::Subtable};
            Subtable::$name.range(Size::$size)
        }]
    };
}
pub(super) use subtable;

impl Subtable {
    pub const FIRST_DISTANCES: Self = Self::SliceTwists;

    /// The subtable's bytes, or 0 if a table of `size` lacks it.
    pub const fn len(self, size: Size) -> usize {
        const KIB: usize = 1024;
        match (self, size) {
            (Self::Filters1, Size::Kib256) => 50 * KIB,
            (Self::Filters2, Size::Kib256) => 21 * KIB,
            (Self::Filters1, Size::Mib1) => 560 * KIB,
            (Self::Filters2, Size::Mib1) => 208 * KIB,
            (Self::Filters1, Size::Mib2) => 1024 * KIB,
            (Self::Filters2, Size::Mib2) => 768 * KIB,
            (Self::Filters1, Size::Mib16) => 13_824 * KIB,
            (Self::Filters2, Size::Mib16) => 1792 * KIB,
            (Self::Stabilizers, _) if size.has_filters() => STABILIZERS_LEN,
            (Self::Directories, _) if size.has_filters() => 2 * size_of::<Directory>(),
            (Self::Filters1 | Self::Filters2 | Self::Stabilizers | Self::Directories, _) => 0,
            // The tables of filters have these three as a small one has, and no others.
            (Self::TwistClasses | Self::CornersSliceClasses | Self::CornersSlice, _)
                if size.has_filters() =>
            {
                self.len(Size::Small)
            }
            _ if size.has_filters() => 0,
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
    pub const fn range(self, size: Size) -> Range<usize> {
        let start = STARTS[size as usize][self.index()] as usize;
        start..start + self.len(size)
    }
}

pub(super) const fn body_len(size: Size) -> usize {
    STARTS[size as usize][Subtable::ALL.len()] as usize
}
