//! Where each part of a two-phase table is. `docs/twophase.md` lists them.

use core::ops::Range;

use super::Size;
use crate::buffer::ALIGNMENT;
use crate::coord::{
    Classes, CornerLayers, CornerOrder, EdgeOrder, Flips, Slice, SliceOrder, Twists,
};
use crate::table::pruning::Distances;

pub(super) const SLICE_CLASSES: usize = 45;
pub(super) const FLIP_CLASSES: usize = 336;
pub(super) const ORDER_CLASSES: usize = 2768;

indexed_enum! {
    /// The parts in their order: classes, then distances named by their rows and columns.
    pub(super) enum Part {
        SliceClasses,
        FlipClasses,
        CornerClasses,
        EdgeClasses,
        SliceTwists,
        SliceFlips,
        Corners,
        Edges,
        FlipsTwists,
        CornersSlice,
        EdgesSlice,
        EdgesLayers,
        SliceTwistsFlips,
    }
}

impl Part {
    pub const FIRST_DISTANCES: Self = Self::SliceTwists;

    /// The part's bytes, or 0 if a table of `size` lacks it.
    pub const fn len(self, size: Size) -> usize {
        let (tiny, large) = (matches!(size, Size::Tiny), matches!(size, Size::Large));
        let (present, len) = match self {
            Self::SliceClasses => (true, Classes::<Slice>::LEN),
            Self::FlipClasses => (!tiny, Classes::<Flips>::LEN),
            Self::CornerClasses => (!tiny, Classes::<CornerOrder>::LEN),
            Self::EdgeClasses => (!tiny, Classes::<EdgeOrder>::LEN),
            Self::SliceTwists => (true, Distances::<Twists>::len(SLICE_CLASSES)),
            Self::SliceFlips => (true, Distances::<Flips>::len(SLICE_CLASSES)),
            Self::Corners => (tiny, Distances::<CornerOrder>::len(1)),
            Self::Edges => (tiny, Distances::<EdgeOrder>::len(1)),
            Self::FlipsTwists => (!tiny, Distances::<Twists>::len(FLIP_CLASSES)),
            Self::CornersSlice => (!tiny, Distances::<SliceOrder>::len(ORDER_CLASSES)),
            Self::EdgesSlice => (!tiny, Distances::<SliceOrder>::len(ORDER_CLASSES)),
            Self::EdgesLayers => (!tiny, Distances::<CornerLayers>::len(ORDER_CLASSES)),
            Self::SliceTwistsFlips => (large, Distances::<(Twists, Flips)>::len(SLICE_CLASSES)),
        };
        if present { len } else { 0 }
    }

    /// Where the part is in the body. Each starts on a cache line.
    #[inline(never)]
    pub fn range(self, size: Size) -> Range<usize> {
        let start = padded_len(&Self::ALL[..self.index()], size);
        start..start + self.len(size)
    }
}

pub(super) fn padded_len(parts: &[Part], size: Size) -> usize {
    parts.iter().map(|part| part.len(size).next_multiple_of(ALIGNMENT)).sum()
}
