//! Fills the filters of both phases.
//!
//! A breadth-first search lists the states near the goal, one of each class. The last distance has
//! most of them, so it is never listed: its states go straight into their filter. How fast the list
//! grows tells how deep the filters can go in their room, in any metric.

use core::ops::Range;

use bytemuck::Zeroable;

use super::Head;
use super::filter::{Directory, Filter, MOST_BITS, MOST_FILTERS};
use super::keys::Keyed;
use crate::buffer::{Arena, room_for};
use crate::coord::Coordinate;
use crate::moves::MoveSet;
use crate::schedule::Progress;
use crate::table::spec::proceed;
use crate::table::twophase::layout::Subtable;
use crate::table::twophase::{Phase1, Phase2, Size, Spec};
use crate::table::{GenerateError, Monitor};
use crate::{Metric, Turn};

/// With fewer bits for each key, a filter passes so much that a shallower one is better.
const LEAST_BITS_A_KEY: u64 = 2;

/// The near filters are small, and every solution goes through them all. So their keys get this many
/// times the room.
const NEAR_WEIGHT: u64 = 3;

/// What the deepest filter of phase 1 keeps for each key. What is left over goes to storing near
/// filters by parent.
const AMPLE_BITS_A_KEY: u64 = 7;

/// The words that a state takes in a filter by parent: 14 bits for each of its 18 parents.
const WORDS_BY_PARENT: u64 = 8;

/// The bits that the second deepest filter adds to those of the deepest, in the same words.
const NESTED_BITS: u8 = 3;

/// A state as the list keeps it: the index of each of its three coordinates.
type Packed = [u16; 3];

const fn list_len(size: Size) -> usize {
    let bytes = Subtable::Filters1.len(size);
    if bytes < 2_000_000 { bytes } else { 2_000_000 }
}

const fn set_len(size: Size) -> usize {
    (list_len(size) * 3 / 2).next_power_of_two()
}

pub(in super::super) const fn scratch_len(size: Size) -> usize {
    room_for::<Packed>(list_len(size)) + room_for::<u32>(set_len(size))
}

/// Fills the head and the filters. Progress is counted in the filters' bytes.
pub(in super::super) fn fill(
    spec: Spec,
    body: &mut [u8],
    scratch: &mut [u8],
    monitor: Monitor<'_>,
) -> Result<(), GenerateError> {
    let (size, metric, moves) = (spec.size(), spec.metric(), MoveSet::of(spec.metric()));
    let head: &mut Head = body.first_chunk_mut().expect("a body starts with its head");
    Phase1::fill_classes(head);
    Phase2::fill_classes(head);
    let head = &head.clone();

    let mut arena = Arena::new(scratch, scratch_len(size))?;
    let (list, set) = (arena.take(list_len(size)), arena.take(set_len(size)));
    let [room_1, room_2] = [Subtable::Filters1, Subtable::Filters2].map(|name| name.range(size));
    let total = (room_1.len() + room_2.len()) as u64;
    let mut report = |done: usize| proceed(monitor(Progress::new(done as u64, total)));

    let mut search = Search { head, metric, moves, list, set, shells: heapless::Vec::new() };
    let before = room_1.len();
    let first = search.fill(Phase1::solved(), body, room_1, &mut report)?;
    search.moves = moves & MoveSet::DOMINO;
    let second = search.fill(Phase2::solved(), body, room_2, &mut |done| report(before + done))?;
    body[Subtable::Directories.range(size)].copy_from_slice(bytemuck::bytes_of(&[first, second]));
    Ok(())
}

/// The states at one distance.
struct Shell {
    /// Where they are in the list.
    states: Range<usize>,
    /// The keys of these and of all nearer ones.
    keys_within: u64,
}

struct Search<'a> {
    head: &'a Head,
    metric: Metric,
    moves: MoveSet,
    list: &'a mut [Packed],
    /// The least image of each listed state, in a hash table with linear probing.
    set: &'a mut [u32],
    shells: heapless::Vec<Shell, MOST_FILTERS>,
}

/// No state has this number.
const EMPTY: u32 = u32::MAX;

/// Hears how many bytes' worth of a phase is done.
type Report<'a> = &'a mut dyn FnMut(usize) -> Result<(), GenerateError>;

fn unpack<A: Coordinate, B: Coordinate, C: Coordinate>([a, b, c]: Packed) -> (A, (B, C)) {
    (A::from_index(a.into()), (B::from_index(b.into()), C::from_index(c.into())))
}

fn insert_by_parent(filter: Filter, body: &mut [u8], head: &Head, state: impl Keyed) {
    for turn in Turn::ALL {
        for (key, symmetries) in state.turn(turn.inverse()).images(head) {
            let turn = symmetries.iter().fold(turn, |turn, s| turn.transform(s.symmetry()));
            filter.insert_child(body, key, turn);
        }
    }
}

impl Search<'_> {
    fn fill<A: Coordinate, B: Coordinate, C: Coordinate>(
        &mut self,
        goal: (A, (B, C)),
        body: &mut [u8],
        room: Range<usize>,
        report: Report<'_>,
    ) -> Result<Directory, GenerateError>
    where
        (A, (B, C)): Keyed,
    {
        self.list_shells(goal, 8 * room.len() as u64, report)?;
        let (directory, head) = (self.share_out::<(A, (B, C))>(room.clone()), self.head);
        body[room.clone()].fill(0);
        let mut insert = |distance: usize, state: (A, (B, C))| {
            for filter in (distance as u8..).map_while(|distance| directory.within(distance)) {
                if filter.is_by_parent() {
                    insert_by_parent(filter, body, head, state);
                } else {
                    state.keys(head).for_each(|key| filter.insert(body, key));
                }
            }
        };
        let (depth, listed) = (self.shells.len(), self.listed());
        for (distance, shell) in self.shells.iter().enumerate() {
            let outward = self.moves_costing(depth - distance);
            for index in shell.states.clone() {
                if index % 4096 == 0 {
                    report((room.len() as u64 * index as u64 / listed as u64) as usize)?;
                }
                let state = unpack(self.list[index]);
                insert(distance, state);
                outward.into_iter().for_each(|mv| insert(depth, state.apply(mv)));
            }
        }
        Ok(directory)
    }

    fn listed(&self) -> usize {
        self.shells.last().map_or(0, |shell| shell.states.end)
    }

    fn moves_costing(&self, cost: usize) -> MoveSet {
        self.moves.filter(|mv| usize::from(mv.cost(self.metric)) == cost)
    }

    /// The keys that there would be after `more` shells, if they grew as the last one did.
    fn keys_after(&self, more: usize) -> u64 {
        match &self.shells[..] {
            [.., before, last] => (0..more)
                .fold(last.keys_within, |keys, _| keys * last.keys_within / before.keys_within),
            _ => 1,
        }
    }

    /// Lists the shells up to the one before the deepest that fits in `bits`.
    fn list_shells<A: Coordinate, B: Coordinate, C: Coordinate>(
        &mut self,
        goal: (A, (B, C)),
        bits: u64,
        report: Report<'_>,
    ) -> Result<(), GenerateError>
    where
        (A, (B, C)): Keyed,
    {
        self.set.fill(EMPTY);
        self.shells.clear();
        let mut shell = Shell { states: 0..0, keys_within: 0 };
        self.add(goal, &mut shell);
        loop {
            let (end, keys_within) = (shell.states.end, shell.keys_within);
            self.shells.extend([shell]);
            let distance = self.shells.len();
            if distance + 1 == MOST_FILTERS || self.keys_after(2) * LEAST_BITS_A_KEY > bits {
                return Ok(());
            }
            shell = Shell { states: end..end, keys_within };
            for cost in 1..=distance.min(2) {
                let moves = self.moves_costing(cost);
                for index in self.shells[distance - cost].states.clone() {
                    if index % 4096 == 0 {
                        report(0)?;
                    }
                    if shell.states.end + moves.len() as usize > self.list.len() {
                        return Ok(());
                    }
                    let state = unpack(self.list[index]);
                    moves.into_iter().for_each(|mv| self.add(state.apply(mv), &mut shell));
                }
            }
        }
    }

    /// Adds `state` to `shell`, unless its class is listed already.
    fn add<A: Coordinate, B: Coordinate, C: Coordinate>(
        &mut self,
        state: (A, (B, C)),
        shell: &mut Shell,
    ) where
        (A, (B, C)): Keyed,
    {
        let (image, mask) = (state.least_image(self.head), self.set.len() - 1);
        let mut slot = (image.wrapping_mul(0x9e37_79b1) >> (32 - self.set.len().ilog2())) as usize;
        while self.set[slot] != EMPTY {
            if self.set[slot] == image {
                return;
            }
            slot = (slot + 1) & mask;
        }
        self.set[slot] = image;
        let (a, (b, c)) = state;
        self.list[shell.states.end] = [a.index(), b.index(), c.index()].map(|index| index as u16);
        shell.states.end += 1;
        shell.keys_within += state.keys(self.head).count() as u64;
    }

    /// Gives each filter its words, and the number of bits that lets the fewest strangers pass.
    fn share_out<P: Keyed>(&self, room: Range<usize>) -> Directory {
        let (second, mut near) = self.shells.split_last().expect("the goal is listed");
        let (mut directory, mut start) = (Directory::zeroed(), room.start);
        let ample_len = (AMPLE_BITS_A_KEY * self.keys_after(1) / 8) as usize;
        while let [shell, farther @ ..] = near
            && let filter = Filter::by_parent(start, (WORDS_BY_PARENT * shell.keys_within) as usize)
            && P::PHASE == 0
            && filter.end() + ample_len <= room.end
        {
            directory.push(filter);
            (start, near) = (filter.end(), farther);
        }

        let near_keys: u64 = near.iter().map(|shell| shell.keys_within).sum();
        let shares = self.keys_after(1) + second.keys_within + NEAR_WEIGHT * near_keys;
        let words = (room.end - start) as u64 / 4;
        // Keys crowd unevenly into words, so the best number is below Bloom's 0.69 a bit of room.
        let best_bits = |weight: u64, most: u8| {
            let fifths = 3 * 32 * weight * words / shares;
            ((fifths + 2) / 5).clamp(1, most.into()) as u8
        };
        for shell in near {
            let words = (NEAR_WEIGHT * shell.keys_within * words / shares).max(16);
            let filter = Filter::new(start, words as usize, best_bits(NEAR_WEIGHT, 6));
            directory.push(filter);
            start = filter.end();
        }
        let bits = best_bits(1, MOST_BITS - NESTED_BITS);
        let deepest = Filter::new(start, (room.end - start) / 4, bits);
        directory.push(deepest.nested(bits + NESTED_BITS));
        directory.push(deepest);
        directory
    }
}
