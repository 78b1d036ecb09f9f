//! The heuristic of the tables that are named by their flash, from `256k` to `16m`.
//!
//! A projection knows a little about every state. But a search spends nearly all its time on states
//! that it should prune, and about those it needs one bit: is this within `n` moves of the goal? Few
//! states are. Phase 1 has 2.2 billion, and up to symmetry only 825,000 of them are within 7 moves.
//!
//! So for each `n` up to some depth, the table has a Bloom [filter] of the states within `n` moves:
//! the goal's perimeter. A state that is not in it is pruned. One that is in it by chance costs one
//! more node, since its children must pass the filter for `n - 1`.
//!
//! ```text
//! prune(node, left):
//!     if left - 1 is beyond the depth: keep every move
//!     keep the moves whose child's key is in filter[left - 1]
//! ```
//!
//! Phase 2 first reads one projection, the corners with the slice's order. It is cheaper than a
//! [key](keys), and prunes beyond the depth too.

mod filter;
mod generate;
mod keys;
#[cfg(test)]
mod tests;

use core::panic::RefUnwindSafe;

use bytemuck::{Pod, Zeroable};

pub(super) use filter::Directory;
pub(super) use generate::{fill, scratch_len};
pub(super) use keys::STABILIZERS_LEN;

use super::Size;
use super::candidates::{Candidates, prune, staged};
use super::heuristic::{Heuristic, Phase1, Phase2, halves_phase_2};
use super::layout::{CornersSlice, Subtable, subtable};
use crate::Metric;
use crate::arch::{Portable, Simd};
use crate::coord::Coordinate;
use crate::moves::MoveSet;
use filter::Filter;
use keys::Keyed;

/// The start of a body, which is the same in every size: all that a look-up needs before its one read.
pub(super) type Head = [u8; Subtable::FIRST_DISTANCES.range(Size::Kib256).start];

/// Where the body of a table is.
pub(super) trait Source: Sync + RefUnwindSafe {
    fn head(&self) -> &Head;

    /// The bytes at `offset`, or else `harmless`: a value that prunes nothing.
    fn read<const N: usize>(&self, offset: usize, harmless: [u8; N]) -> [u8; N];

    /// Says that `offset` will soon be read.
    #[inline(always)]
    fn prefetch(&self, offset: usize) {
        let _ = offset;
    }
}

/// A body that is in memory, or mapped into it.
#[derive(Clone, Copy, Pod, Zeroable)]
#[repr(transparent)]
pub(super) struct Mapped<const LEN: usize>([u8; LEN]);

impl<const LEN: usize> Source for Mapped<LEN> {
    #[inline(always)]
    fn head(&self) -> &Head {
        self.0.first_chunk().expect("a body starts with its head")
    }

    #[inline(always)]
    fn read<const N: usize>(&self, offset: usize, harmless: [u8; N]) -> [u8; N] {
        // Only a damaged table points past its end.
        *self.0[offset.min(LEN - N)..].first_chunk().unwrap_or(&harmless)
    }

    #[inline(always)]
    fn prefetch(&self, offset: usize) {
        Portable.prefetch(self.0.as_ptr().wrapping_add(offset));
    }
}

#[inline(always)]
fn directory<P: Keyed>(head: &Head) -> &Directory {
    &bytemuck::cast_slice(subtable!(head, Kib256, Directories))[P::PHASE]
}

#[inline(always)]
fn word(source: &impl Source, offset: usize) -> u32 {
    u32::from_le_bytes(source.read(offset, [u8::MAX; 4]))
}

/// The greater of `known` and the bound that the filters give, or else any bound beyond `most`.
#[inline(always)]
fn bound<P: Keyed>(source: &impl Source, state: P, known: u8, most: u8) -> u8 {
    let directory = directory::<P>(source.head());
    let distances = known..directory.len().min(most.saturating_add(1));
    if distances.is_empty() {
        return known;
    }
    let key = state.key(source.head());
    let rules_out = |&distance: &u8| {
        directory.within(distance).filter(|filter| !filter.is_by_parent()).is_some_and(|filter| {
            let (offset, bits) = filter.locate(key);
            word(source, offset) & bits != bits
        })
    };
    distances.rev().find(rules_out).map_or(known, |distance| distance + 1)
}

/// Those of `turns` whose child is in `filter`.
#[inline(always)]
fn children_in<P: Keyed>(source: &impl Source, filter: Filter, from: &P, turns: u32) -> u32 {
    let locate = |turn| {
        let (offset, bits) = filter.locate(from.turn(turn).key(source.head()));
        source.prefetch(offset);
        (offset, bits)
    };
    staged(turns, locate, |(offset, bits)| word(source, offset) & bits == bits)
}

/// The turns whose child is in a filter that is [by parent](filter#by-parent).
#[inline(always)]
fn children_by_parent(source: &impl Source, filter: Filter, from: &Phase1) -> u32 {
    let class = from.class(source.head());
    let key = from.key(source.head());
    let images = Filter::turns_in(word(source, filter.offset(key)), key);
    let turns = MoveSet::from_words(images, 0).turns().map(|turn| class.symmetry.undo(turn));
    turns.fold(0, |turns, turn| turns | 1 << turn.index())
}

#[inline(always)]
fn corners_position(source: &impl Source, (corners, (_, slice)): Phase2) -> usize {
    let rows = CornersSlice::new(subtable!(source.head(), Kib256, CornersSliceClasses));
    rows.position(corners, slice)
}

/// The distance of the corners and the slice's order, as it is stored.
#[inline(always)]
fn corners(source: &impl Source, position: usize) -> u8 {
    let start = const { Subtable::CornersSlice.range(Size::Kib256).start };
    let [byte] = source.read(start + position / 2, [0]);
    byte >> (position % 2 * 4) & 15
}

#[inline(never)]
fn prune_turns_1(source: &impl Source, from: &Phase1, turns: Candidates, left: u8) -> Candidates {
    turns.by_cost(left, |turns, left| match directory::<Phase1>(source.head()).within(left) {
        Some(filter) if filter.is_by_parent() => turns & children_by_parent(source, filter, from),
        Some(filter) => children_in(source, filter, from, turns),
        None => turns,
    })
}

#[inline(never)]
fn prune_turns_2(
    source: &impl Source,
    from: &Phase2,
    turns: Candidates,
    (metric, left, margin): (Metric, u8, u8),
) -> Candidates {
    turns.by_cost(left, |turns, left| {
        let directory = directory::<Phase2>(source.head());
        let margin = if left + 1 >= directory.len() { margin } else { 0 };
        let most = left.saturating_sub(margin) >> u8::from(halves_phase_2(metric));
        let locate = |turn| corners_position(source, from.turn(turn));
        let turns = staged(turns, locate, |position| corners(source, position) <= most);
        directory.within(left).map_or(turns, |filter| children_in(source, filter, from, turns))
    })
}

impl<S: Source> Heuristic for S {
    fn phase_1(&self, state: Phase1, most: u8) -> u8 {
        bound(self, state, 0, most)
    }

    fn prune_1(&self, from: &Phase1, moves: MoveSet, metric: Metric, left: u8) -> MoveSet {
        let twos = MoveSet::costing_two(metric);
        prune(from, moves, twos, |from, turns| Some(prune_turns_1(self, from, turns, left)))
    }

    fn phase_2(&self, state: Phase2, metric: Metric, most: u8) -> u8 {
        let corners = corners(self, corners_position(self, state));
        bound(self, state, corners << u8::from(halves_phase_2(metric)), most)
    }

    fn prune_2(
        &self,
        from: &Phase2,
        moves: MoveSet,
        metric: Metric,
        left: u8,
        margin: u8,
    ) -> MoveSet {
        let (twos, limits) = (MoveSet::costing_two(metric), (metric, left, margin));
        prune(from, moves, twos, |from, turns| Some(prune_turns_2(self, from, turns, limits)))
    }
}
