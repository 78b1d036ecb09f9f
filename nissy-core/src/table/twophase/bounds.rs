//! The heuristics of the `tiny`, `small` and `large` tables, which are made of projections.
//!
//! A subtable holds the exact distance of some of the pieces, so the whole phase takes at least the
//! greatest of those. Pruning reads the strongest subtable first, and each of the others only for the
//! turns that survive.
//!
//! Each type here is the body of a table. Its length is a constant, and so is every offset in it.

use bytemuck::{Pod, Zeroable};

use super::Size;
use super::candidates::{Candidates, prune};
use super::heuristic::{Heuristic, Phase1, Phase2, halves_phase_2};
use super::layered::CoarseRows;
use super::layout::{
    CoarseFlips, CoarseTwists, CornersLayers, CornersSlice, EdgesLayers, EdgesSlice, body_len,
    subtable,
};
use crate::Metric;
use crate::coord::{Classes, Coordinate, Flips, Slice, Symmetric, Twists, UdSymmetry};
use crate::moves::{AxialMove, MoveSet};
use crate::table::pruning::Distances;

#[inline(always)]
pub(super) fn transform_orientations(
    slice: Slice,
    (twists, flips): (Twists, Flips),
    symmetry: UdSymmetry,
) -> (Twists, Flips) {
    (twists.transform(symmetry), flips.transform_beside(slice, symmetry))
}

/// The moves that cost 2 and the cost that is left, in the units that phase 2 is stored in.
#[inline(always)]
fn as_stored(metric: Metric, left: u8) -> (MoveSet, u8) {
    let twos = MoveSet::costing_two(metric);
    // Among halves, a cost of 2 differs from a cost of 1 only where an odd amount is left.
    match halves_phase_2(metric) {
        true if left.is_multiple_of(2) => (MoveSet::NONE, left / 2),
        true => (twos, left / 2 + 1),
        false => (twos, left),
    }
}

#[derive(Clone, Copy, Pod, Zeroable)]
#[repr(transparent)]
pub(super) struct Tiny([u8; body_len(Size::Tiny)]);

impl Tiny {
    #[inline(always)]
    fn twists(&self, slice: Slice, twists: Twists) -> u8 {
        let class = Classes::new(subtable!(self.0, Tiny, SliceClasses)).get(slice);
        let column = twists.transform(class.symmetry).index();
        CoarseTwists::new(subtable!(self.0, Tiny, SliceTwists)).get(class.number, column)
    }

    #[inline(always)]
    fn flips(&self, slice: Slice, flips: Flips) -> u8 {
        let class = Classes::new(subtable!(self.0, Tiny, SliceClasses)).get(slice);
        let column = flips.transform_beside(slice, class.symmetry).index();
        CoarseFlips::new(subtable!(self.0, Tiny, SliceFlips)).get(class.number, column)
    }

    #[inline(always)]
    fn corners(&self, (corners, (_, slice)): Phase2) -> u8 {
        let rows = CoarseRows::new(subtable!(self.0, Tiny, CornersSlice));
        CornersSlice::new(subtable!(self.0, Tiny, CornersSliceClasses))
            .coarse(&rows, corners, slice)
    }

    #[inline(always)]
    fn edges(&self, (_, (edges, slice)): Phase2) -> u8 {
        let rows = CoarseRows::new(subtable!(self.0, Tiny, EdgesSlice));
        EdgesSlice::new(subtable!(self.0, Tiny, EdgesSliceClasses)).coarse(&rows, edges, slice)
    }

    #[inline(never)]
    fn prune_turns_1(&self, from: &Phase1, turns: Candidates, left: u8) -> Option<Candidates> {
        let &(slice, (twists, flips)) = from;
        turns
            .within_coarse(left, |turn| self.flips(slice.turn(turn), flips.turn(turn)))?
            .within_coarse(left, |turn| self.twists(slice.turn(turn), twists.turn(turn)))
    }

    #[inline(never)]
    fn prune_turns_2(&self, from: &Phase2, turns: Candidates, left: u8) -> Option<Candidates> {
        turns
            .within_coarse(left, |turn| self.edges(from.turn(turn)))?
            .within_coarse(left, |turn| self.corners(from.turn(turn)))
    }
}

impl Heuristic for Tiny {
    fn phase_1(&self, (slice, (twists, flips)): Phase1, _: u8) -> u8 {
        self.flips(slice, flips).max(self.twists(slice, twists))
    }

    fn prune_1(&self, from: &Phase1, moves: MoveSet, metric: Metric, left: u8) -> MoveSet {
        let twos = MoveSet::costing_two(metric);
        prune(from, moves, twos, |from, turns| self.prune_turns_1(from, turns, left))
    }

    fn phase_2(&self, state: Phase2, metric: Metric, _: u8) -> u8 {
        self.corners(state).max(self.edges(state)) << u8::from(halves_phase_2(metric))
    }

    fn prune_2(&self, from: &Phase2, moves: MoveSet, metric: Metric, left: u8, _: u8) -> MoveSet {
        let (twos, left) = as_stored(metric, left);
        prune(from, moves, twos, |from, turns| self.prune_turns_2(from, turns, left))
    }
}

#[derive(Clone, Copy, Pod, Zeroable)]
#[repr(transparent)]
pub(super) struct Small([u8; body_len(Size::Small)]);

impl Small {
    /// The slice's class, and the orientations as that class's representative sees them.
    #[inline(always)]
    fn by_slice(&self, (slice, orientations): Phase1) -> (usize, (Twists, Flips)) {
        let class = Classes::new(subtable!(self.0, Small, SliceClasses)).get(slice);
        (class.number, transform_orientations(slice, orientations, class.symmetry))
    }

    #[inline(always)]
    fn twists_flips(&self, (twists, flips): (Twists, Flips)) -> u8 {
        let class = Classes::new(subtable!(self.0, Small, TwistClasses)).get(twists);
        let distances = Distances::new(subtable!(self.0, Small, TwistsFlips));
        distances.get(class.number, flips.transform(class.symmetry))
    }

    /// The same subtable read from the side, where it sees the flips on the R/L axis.
    #[inline(always)]
    fn side_twists_flips(&self, (slice, orientations): Phase1) -> u8 {
        self.twists_flips(transform_orientations(slice, orientations, UdSymmetry::QUARTER_TURN))
    }

    #[inline(always)]
    fn with_slice(&self, state: Phase1) -> u8 {
        let (row, (twists, flips)) = self.by_slice(state);
        let twists = Distances::new(subtable!(self.0, Small, SliceTwists)).get(row, twists);
        twists.max(Distances::new(subtable!(self.0, Small, SliceFlips)).get(row, flips))
    }

    #[inline(always)]
    fn corners_layers(&self, (corners, (edges, _)): Phase2) -> u8 {
        let rows = CornersLayers::new(subtable!(self.0, Small, CornersLayersClasses));
        rows.exact(subtable!(self.0, Small, CornersLayers), corners, edges.layers())
    }

    #[inline(always)]
    fn edges_layers(&self, (corners, (edges, _)): Phase2) -> u8 {
        let rows = EdgesLayers::new(subtable!(self.0, Small, EdgesLayersClasses));
        rows.exact(subtable!(self.0, Small, EdgesLayers), edges, corners.layers())
    }

    #[inline(always)]
    fn with_slice_order(&self, (corners, (edges, slice)): Phase2) -> u8 {
        let rows = CornersSlice::new(subtable!(self.0, Small, CornersSliceClasses));
        let with_corners = rows.exact(subtable!(self.0, Small, CornersSlice), corners, slice);
        let rows = EdgesSlice::new(subtable!(self.0, Small, EdgesSliceClasses));
        with_corners.max(rows.exact(subtable!(self.0, Small, EdgesSlice), edges, slice))
    }

    #[inline(never)]
    fn prune_turns_1(&self, from: &Phase1, turns: Candidates, left: u8) -> Candidates {
        turns
            .within(left, |turn| self.twists_flips(from.1.turn(turn)))
            .within(left, |turn| self.side_twists_flips(from.turn(turn)))
            .within(left, |turn| self.with_slice(from.turn(turn)))
    }

    #[inline(never)]
    fn prune_turns_2(&self, from: &Phase2, turns: Candidates, left: u8) -> Candidates {
        turns
            .within(left, |turn| self.corners_layers(from.turn(turn)))
            .within(left, |turn| self.edges_layers(from.turn(turn)))
            .within(left, |turn| self.with_slice_order(from.turn(turn)))
    }
}

impl Heuristic for Small {
    fn phase_1(&self, state: Phase1, _: u8) -> u8 {
        self.twists_flips(state.1).max(self.side_twists_flips(state)).max(self.with_slice(state))
    }

    fn prune_1(&self, from: &Phase1, moves: MoveSet, metric: Metric, left: u8) -> MoveSet {
        let twos = MoveSet::costing_two(metric);
        prune(from, moves, twos, |from, turns| Some(self.prune_turns_1(from, turns, left)))
    }

    fn phase_2(&self, state: Phase2, metric: Metric, most: u8) -> u8 {
        let (corners, halved) = (self.corners_layers(state), u8::from(halves_phase_2(metric)));
        if corners << halved > most {
            return corners << halved;
        }
        corners.max(self.edges_layers(state)).max(self.with_slice_order(state)) << halved
    }

    fn prune_2(&self, from: &Phase2, moves: MoveSet, metric: Metric, left: u8, _: u8) -> MoveSet {
        let (twos, left) = as_stored(metric, left);
        prune(from, moves, twos, |from, turns| Some(self.prune_turns_2(from, turns, left)))
    }
}

/// A small table, and then the exact distances of phase 1.
#[derive(Clone, Copy, Pod, Zeroable)]
#[repr(C)]
pub(super) struct Large {
    small: Small,
    exact: [u8; body_len(Size::Large) - body_len(Size::Small)],
}

/// With this much left or less, the small subtables are nearly exact, and stay in the cache.
const NEAR: u8 = 5;

impl Large {
    #[inline(always)]
    fn distances(&self) -> Distances<'_, (Twists, Flips)> {
        Distances::new(&self.exact)
    }

    #[inline(always)]
    fn position(&self, state: Phase1) -> usize {
        let (row, column) = self.small.by_slice(state);
        Distances::position(row, column)
    }
}

impl Heuristic for Large {
    fn phase_1(&self, state: Phase1, _: u8) -> u8 {
        self.distances().at(self.position(state))
    }

    fn prune_1(&self, from: &Phase1, moves: MoveSet, metric: Metric, left: u8) -> MoveSet {
        if left <= NEAR {
            return self.small.prune_1(from, moves, metric, left);
        }
        // All positions first, so that the reads, which miss the cache, overlap.
        let mut positions = [0_u32; 64];
        for mv in moves {
            let position = self.position(from.apply(mv));
            self.distances().prefetch(position);
            positions[mv.index()] = position as u32;
        }
        let twos = MoveSet::costing_two(metric);
        let bound = |mv: AxialMove| self.distances().at(positions[mv.index()] as usize);
        moves.filter(|mv| bound(mv) + u8::from(twos.contains(mv)) < left)
    }

    fn phase_2(&self, state: Phase2, metric: Metric, most: u8) -> u8 {
        self.small.phase_2(state, metric, most)
    }

    fn prune_2(&self, from: &Phase2, moves: MoveSet, metric: Metric, left: u8, _: u8) -> MoveSet {
        self.small.prune_2(from, moves, metric, left, 0)
    }
}
