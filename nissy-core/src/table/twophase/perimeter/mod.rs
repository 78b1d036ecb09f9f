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

use core::panic::RefUnwindSafe;

use bytemuck::{Pod, Zeroable};

pub(super) use filter::Directory;
pub(super) use generate::{fill, scratch_len};
pub(super) use keys::STABILIZERS_LEN;

use super::Size;
use super::candidates::{Candidates, prune};
use super::heuristic::{Heuristic, Phase1, Phase2, halves_phase_2};
use super::layout::{CornersSlice, Subtable, subtable};
use crate::Metric;
use crate::coord::Coordinate;
use crate::moves::MoveSet;
use filter::Filter;
use keys::Keyed;

/// The start of a body, which is the same in every size: all that a look-up needs before its one read.
pub(super) type Head = [u8; Subtable::FIRST_DISTANCES.range(Size::Kib256).start];

/// Where the body of a table is.
pub(super) trait Source: Sync + RefUnwindSafe {
    fn head(&self) -> &Head;

    /// The bytes at `offset`, or `None` if they cannot be had. Then nothing is pruned.
    fn read<const N: usize>(&self, offset: usize) -> Option<[u8; N]>;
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
    fn read<const N: usize>(&self, offset: usize) -> Option<[u8; N]> {
        (offset <= LEN - N).then(|| self.0[offset..].first_chunk().copied())?
    }
}

#[inline(always)]
fn directory<P: Keyed>(head: &Head) -> &Directory {
    &bytemuck::cast_slice(subtable!(head, Kib256, Directories))[P::PHASE]
}

#[inline(always)]
fn passes(source: &impl Source, filter: Filter, key: u32) -> bool {
    let (offset, bits) = filter.locate(key);
    source.read(offset).is_none_or(|word| u32::from_le_bytes(word) & bits == bits)
}

/// The greater of `known` and the bound that the filters give.
#[inline(always)]
fn bound<P: Keyed>(source: &impl Source, state: P, known: u8) -> u8 {
    let directory = directory::<P>(source.head());
    if directory.within(known).is_none() {
        return known;
    }
    let key = state.key(source.head());
    let rules_out = |&distance: &u8| {
        directory.within(distance).is_some_and(|filter| !passes(source, filter, key))
    };
    (known..directory.len()).rev().find(rules_out).map_or(known, |distance| distance + 1)
}

#[inline(always)]
fn filter_turns<P: Keyed>(
    source: &impl Source,
    from: &P,
    mut turns: Candidates,
    left: u8,
) -> Candidates {
    let head = source.head();
    for (cost, costing) in turns.by_cost() {
        if let Some(filter) = directory::<P>(head).within(left.wrapping_sub(cost)) {
            turns.retain(costing, |turn| passes(source, filter, from.turn(turn).key(head)));
        }
    }
    turns
}

#[inline(always)]
fn corners(source: &impl Source, (corners, (_, slice)): Phase2, metric: Metric) -> u8 {
    let rows = CornersSlice::new(subtable!(source.head(), Kib256, CornersSliceClasses));
    let position = rows.position(corners, slice);
    let start = const { Subtable::CornersSlice.range(Size::Kib256).start };
    let [byte] = source.read(start + position / 2).unwrap_or([0]);
    (byte >> (position % 2 * 4) & 15) << u8::from(halves_phase_2(metric))
}

#[inline(never)]
fn prune_turns_1(source: &impl Source, from: &Phase1, turns: Candidates, left: u8) -> Candidates {
    filter_turns(source, from, turns, left)
}

#[inline(never)]
fn prune_turns_2(
    source: &impl Source,
    from: &Phase2,
    turns: Candidates,
    (metric, left): (Metric, u8),
) -> Candidates {
    let turns = turns.within(left, |turn| corners(source, from.turn(turn), metric));
    filter_turns(source, from, turns, left)
}

impl<S: Source> Heuristic for S {
    fn phase_1(&self, state: Phase1) -> u8 {
        bound(self, state, 0)
    }

    fn prune_1(&self, from: &Phase1, moves: MoveSet, metric: Metric, left: u8) -> MoveSet {
        let twos = MoveSet::costing_two(metric);
        prune(from, moves, twos, |from, turns| Some(prune_turns_1(self, from, turns, left)))
    }

    fn phase_2(&self, state: Phase2, metric: Metric) -> u8 {
        bound(self, state, corners(self, state, metric))
    }

    fn prune_2(&self, from: &Phase2, moves: MoveSet, metric: Metric, left: u8) -> MoveSet {
        let (twos, left) = (MoveSet::costing_two(metric), (metric, left));
        prune(from, moves, twos, |from, turns| Some(prune_turns_2(self, from, turns, left)))
    }
}
