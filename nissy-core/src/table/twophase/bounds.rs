//! The heuristics: how each size of table bounds the length of a phase.
//!
//! A subtable holds the exact distance of some of the pieces, so the whole phase takes at least the
//! greatest of those. `prune_1` and `prune_2` keep the turns after which that still fits into `left`.
//! They read the strongest subtable first, and each of the others only for the turns that survive.
//! None is inlined, so that no size pays for setting up another.

use super::candidates::Candidates;
use super::layered::CoarseRows;
use super::layout::{
    CoarseFlips, CoarseTwists, CornersLayers, CornersSlice, EdgesLayers, EdgesSlice, Subtable,
};
use super::{Phase1, Phase2};
use crate::coord::{Classes, Coordinate, Flips, Slice, Symmetric, Twists, UdSymmetry};
use crate::moves::{AxialMove, MoveSet};
use crate::table::pruning::Distances;

/// Gives the bytes of each subtable.
type SubtableBytes<'a, 'f> = &'f dyn Fn(Subtable) -> &'a [u8];

#[inline(always)]
pub(super) fn transform_orientations(
    slice: Slice,
    (twists, flips): (Twists, Flips),
    symmetry: UdSymmetry,
) -> (Twists, Flips) {
    (twists.transform(symmetry), flips.transform_beside(slice, symmetry))
}

/// The slice's class, and the orientations as that class's representative sees them.
#[inline(always)]
fn by_slice(
    slices: &Classes<'_, Slice>,
    (slice, orientations): Phase1,
) -> (usize, (Twists, Flips)) {
    let class = slices.get(slice);
    (class.number, transform_orientations(slice, orientations, class.symmetry))
}

#[derive(Clone, Copy)]
pub(super) struct Tiny<'a> {
    slices: Classes<'a, Slice>,
    slice_twists: CoarseTwists<'a>,
    slice_flips: CoarseFlips<'a>,
    corners_slice: (CornersSlice<'a>, CoarseRows<'a>),
    edges_slice: (EdgesSlice<'a>, CoarseRows<'a>),
}

impl<'a> Tiny<'a> {
    pub fn new(subtable: SubtableBytes<'a, '_>) -> Self {
        let rows = |name| CoarseRows::new(subtable(name));
        Self {
            slices: Classes::new(subtable(Subtable::SliceClasses)),
            slice_twists: CoarseTwists::new(subtable(Subtable::SliceTwists)),
            slice_flips: CoarseFlips::new(subtable(Subtable::SliceFlips)),
            corners_slice: (
                CornersSlice::new(subtable(Subtable::CornersSliceClasses)),
                rows(Subtable::CornersSlice),
            ),
            edges_slice: (
                EdgesSlice::new(subtable(Subtable::EdgesSliceClasses)),
                rows(Subtable::EdgesSlice),
            ),
        }
    }

    #[inline(always)]
    fn twists(&self, slice: Slice, twists: Twists) -> u8 {
        let class = self.slices.get(slice);
        self.slice_twists.get(class.number, twists.transform(class.symmetry).index())
    }

    #[inline(always)]
    fn flips(&self, slice: Slice, flips: Flips) -> u8 {
        let class = self.slices.get(slice);
        self.slice_flips.get(class.number, flips.transform_beside(slice, class.symmetry).index())
    }

    #[inline(always)]
    fn corners(&self, (corners, (_, slice)): Phase2) -> u8 {
        self.corners_slice.0.coarse(&self.corners_slice.1, corners, slice)
    }

    #[inline(always)]
    fn edges(&self, (_, (edges, slice)): Phase2) -> u8 {
        self.edges_slice.0.coarse(&self.edges_slice.1, edges, slice)
    }

    pub fn phase_1(&self, (slice, (twists, flips)): Phase1) -> u8 {
        self.flips(slice, flips).max(self.twists(slice, twists))
    }

    pub fn phase_2(&self, state: Phase2) -> u8 {
        self.corners(state).max(self.edges(state))
    }

    #[inline(never)]
    pub fn prune_1(
        &self,
        &(slice, (twists, flips)): &Phase1,
        turns: Candidates,
        left: u8,
    ) -> Option<Candidates> {
        turns
            .within_coarse(left, |turn| self.flips(slice.turn(turn), flips.turn(turn)))?
            .within_coarse(left, |turn| self.twists(slice.turn(turn), twists.turn(turn)))
    }

    #[inline(never)]
    pub fn prune_2(&self, from: &Phase2, turns: Candidates, left: u8) -> Option<Candidates> {
        turns
            .within_coarse(left, |turn| self.edges(from.turn(turn)))?
            .within_coarse(left, |turn| self.corners(from.turn(turn)))
    }
}

#[derive(Clone, Copy)]
pub(super) struct Small<'a> {
    slices: Classes<'a, Slice>,
    twists: Classes<'a, Twists>,
    slice_twists: Distances<'a, Twists>,
    slice_flips: Distances<'a, Flips>,
    twists_flips: Distances<'a, Flips>,
    corners_slice: (CornersSlice<'a>, Distances<'a, ()>),
    edges_slice: (EdgesSlice<'a>, Distances<'a, ()>),
    corners_layers: (CornersLayers<'a>, Distances<'a, ()>),
    edges_layers: (EdgesLayers<'a>, Distances<'a, ()>),
}

impl<'a> Small<'a> {
    pub fn new(subtable: SubtableBytes<'a, '_>) -> Self {
        let rows = |name| Distances::new(subtable(name));
        Self {
            slices: Classes::new(subtable(Subtable::SliceClasses)),
            twists: Classes::new(subtable(Subtable::TwistClasses)),
            slice_twists: Distances::new(subtable(Subtable::SliceTwists)),
            slice_flips: Distances::new(subtable(Subtable::SliceFlips)),
            twists_flips: Distances::new(subtable(Subtable::TwistsFlips)),
            corners_slice: (
                CornersSlice::new(subtable(Subtable::CornersSliceClasses)),
                rows(Subtable::CornersSlice),
            ),
            edges_slice: (
                EdgesSlice::new(subtable(Subtable::EdgesSliceClasses)),
                rows(Subtable::EdgesSlice),
            ),
            corners_layers: (
                CornersLayers::new(subtable(Subtable::CornersLayersClasses)),
                rows(Subtable::CornersLayers),
            ),
            edges_layers: (
                EdgesLayers::new(subtable(Subtable::EdgesLayersClasses)),
                rows(Subtable::EdgesLayers),
            ),
        }
    }

    #[inline(always)]
    fn twists_flips(&self, (twists, flips): (Twists, Flips)) -> u8 {
        let class = self.twists.get(twists);
        self.twists_flips.get(class.number, flips.transform(class.symmetry))
    }

    /// The same subtable read from the side, where it sees the flips on the R/L axis.
    #[inline(always)]
    fn side_twists_flips(&self, (slice, orientations): Phase1) -> u8 {
        self.twists_flips(transform_orientations(slice, orientations, UdSymmetry::QUARTER_TURN))
    }

    #[inline(always)]
    fn with_slice(&self, state: Phase1) -> u8 {
        let (row, (twists, flips)) = by_slice(&self.slices, state);
        self.slice_twists.get(row, twists).max(self.slice_flips.get(row, flips))
    }

    #[inline(always)]
    fn corners_layers(&self, (corners, (edges, _)): Phase2) -> u8 {
        self.corners_layers.0.exact(&self.corners_layers.1, corners, edges.layers())
    }

    #[inline(always)]
    fn edges_layers(&self, (corners, (edges, _)): Phase2) -> u8 {
        self.edges_layers.0.exact(&self.edges_layers.1, edges, corners.layers())
    }

    #[inline(always)]
    fn with_slice_order(&self, (corners, (edges, slice)): Phase2) -> u8 {
        let with_corners = self.corners_slice.0.exact(&self.corners_slice.1, corners, slice);
        with_corners.max(self.edges_slice.0.exact(&self.edges_slice.1, edges, slice))
    }

    pub fn phase_1(&self, state: Phase1) -> u8 {
        self.twists_flips(state.1).max(self.side_twists_flips(state)).max(self.with_slice(state))
    }

    pub fn phase_2(&self, state: Phase2) -> u8 {
        self.corners_layers(state).max(self.edges_layers(state)).max(self.with_slice_order(state))
    }

    #[inline(never)]
    pub fn prune_1(&self, from: &Phase1, turns: Candidates, left: u8) -> Candidates {
        turns
            .within(left, |turn| self.twists_flips(from.1.turn(turn)))
            .within(left, |turn| self.side_twists_flips(from.turn(turn)))
            .within(left, |turn| self.with_slice(from.turn(turn)))
    }

    #[inline(never)]
    pub fn prune_2(&self, from: &Phase2, turns: Candidates, left: u8) -> Candidates {
        turns
            .within(left, |turn| self.corners_layers(from.turn(turn)))
            .within(left, |turn| self.edges_layers(from.turn(turn)))
            .within(left, |turn| self.with_slice_order(from.turn(turn)))
    }
}

/// The exact distances of phase 1.
#[derive(Clone, Copy)]
pub(super) struct Exact<'a> {
    slices: Classes<'a, Slice>,
    distances: Distances<'a, (Twists, Flips)>,
}

impl<'a> Exact<'a> {
    pub fn new(subtable: SubtableBytes<'a, '_>) -> Self {
        Self {
            slices: Classes::new(subtable(Subtable::SliceClasses)),
            distances: Distances::new(subtable(Subtable::SliceTwistsFlips)),
        }
    }

    #[inline(always)]
    fn position(&self, state: Phase1) -> usize {
        let (row, column) = by_slice(&self.slices, state);
        Distances::position(row, column)
    }

    #[inline]
    pub fn phase_1(&self, state: Phase1) -> u8 {
        self.distances.at(self.position(state))
    }

    #[inline(never)]
    pub fn prune_1(&self, from: &Phase1, moves: MoveSet, twos: MoveSet, left: u8) -> MoveSet {
        // All positions first, so that the reads, which miss the cache, overlap.
        let mut positions = [0_u32; 64];
        for mv in moves {
            let position = self.position(from.apply(mv));
            self.distances.prefetch(position);
            positions[mv.index()] = position as u32;
        }
        let bound = |mv: AxialMove| self.distances.at(positions[mv.index()] as usize);
        moves.filter(|mv| bound(mv) + u8::from(twos.contains(mv)) < left)
    }
}
