//! The cosets close to H, as a plain list for each distance and corner class.
//!
//! The lists come from a breadth-first search that **pulls**: it asks what reaches a class's
//! representative, rather than push each coset out to its neighbours. Where a symmetry fixes the
//! corners, pushing would reach only one image of the edges, and leave the others too far.
//!
//! Moves change the corners in the same way whatever the edges are. So one sequence takes every coset
//! of a class to one other class, and a whole list can be carried back by one [`Pullback`]:
//!
//! ```text
//! keys(class, distance):
//!     listed = min(distance, the last level)
//!     for each canonical sequence of (distance - listed) moves:
//!         other, symmetry = the class entry of the representative after the sequence
//!         for each coset in list[listed][other]:
//!             visit its edges, less the symmetry and the sequence
//!
//! list[last + 1][class] = keys(class, last + 1), each once, less list[last] and list[last - 1]
//! ```
//!
//! `keys` also fills the slabs, up to three moves beyond the last level.

use core::num::NonZeroUsize;
use core::ops::ControlFlow;

use super::batch::unrolled;
use super::coordinate::{CLASSES, ClassTable, find_classes, index_of};
use super::encoding::{Encoding, Line};
use super::key::Key;
use super::pullback::{CosetEdges, KEY_BATCH, Pullback};
use crate::arch::{Backend, Simd, WithSimd};
use crate::buffer::{Arena, room_for};
use crate::cube::Pieces;
use crate::moves::MoveSet;
use crate::schedule::{Lock, Scheduler};
use crate::table::GenerateError;
use crate::table::spec::proceed;
use crate::{Face, Metric, Turn};

/// How many cosets the lists have at each distance. They must fill that room exactly.
const fn lengths(metric: Metric) -> &'static [usize] {
    if metric.counts_quarters() {
        &[1, 1, 2, 19, 141, 1044, 9877, 85_019, 754_720, 6_834_503, 61_880_151]
    } else {
        &[1, 1, 4, 34, 333, 3815, 45_382, 548_562, 6_839_723, 85_659_526]
    }
}

/// The words in a set with a bit for each key.
const SET_WORDS: usize = Key::COUNT as usize / 64;

/// Where a class's list starts, and then where its group for each face ends. A turn of that face takes
/// each coset of the group closer to H.
///
/// `[40, 43, 43, 45, 45, 45, 45]` is a list at 40 with three cosets for U and two for R.
type Offsets = [u32; Face::ALL.len() + 1];

/// The cosets at one distance.
#[derive(Clone, Copy)]
struct Level<'a> {
    cosets: &'a [CosetEdges],
    offsets: &'a [Offsets],
}

/// What one sequence of moves reaches of a list, and the way back.
struct Sublist<'a> {
    /// The face that the sequence ends with.
    last: Option<Face>,
    pullback: Pullback,
    /// The list, before and after the groups that are skipped.
    runs: [&'a [CosetEdges]; 2],
}

/// Every coset whose corners are a class's representative, up to some distance.
pub(super) struct CosetLists<'a> {
    pub classes: &'a ClassTable,
    pub representatives: &'a [[u8; 8]],
    metric: Metric,
    levels: heapless::Vec<Level<'a>, { lengths(Metric::QuarterTurn).len() }>,
}

/// What the workers that find one level share.
struct NextLevel<'a, 'm> {
    sets: core::slice::IterMut<'a, [u64; SET_WORDS]>,
    offsets: core::iter::Enumerate<core::slice::IterMut<'a, Offsets>>,
    free: &'a mut [CosetEdges],
    used: u32,
    poll: &'m mut (dyn FnMut() -> ControlFlow<()> + Send),
    flow: ControlFlow<()>,
}

impl<'a> NextLevel<'a, '_> {
    fn next_class(&mut self) -> Option<(usize, &'a mut Offsets)> {
        if self.flow.is_continue() {
            self.flow = (self.poll)();
        }
        self.flow.continue_value().and_then(|()| self.offsets.next())
    }
}

struct FindLists<'a, 'g, 'm>(&'a CosetLists<'a>, &'a dyn Lock<NextLevel<'g, 'm>>);

impl WithSimd for FindLists<'_, '_, '_> {
    type Output = ();

    fn with(self, simd: impl Simd) {
        self.0.find_lists_with(simd, self.1);
    }
}

impl<'a> CosetLists<'a> {
    /// The lengths of the levels up to `depth`, or of all that are ever listed.
    const fn lengths_up_to(metric: Metric, depth: u8) -> &'static [usize] {
        match lengths(metric).split_at_checked(depth as usize + 1) {
            Some((lengths, _)) => lengths,
            None => lengths(metric),
        }
    }

    pub const fn room(metric: Metric, depth: u8, workers: NonZeroUsize) -> usize {
        let lengths = Self::lengths_up_to(metric, depth);
        let mut room = room_for::<ClassTable>(1)
            + room_for::<[u8; 8]>(CLASSES)
            + room_for::<[u64; SET_WORDS]>(Self::set_count(workers));
        let mut distance = 0;
        while distance < lengths.len() {
            room = room.saturating_add(
                room_for::<CosetEdges>(lengths[distance]) + room_for::<Offsets>(CLASSES),
            );
            distance += 1;
        }
        room
    }

    /// Each worker needs a set of 9 MB, and listing is a small part of the work.
    const fn set_count(workers: NonZeroUsize) -> usize {
        if workers.get() < 16 { workers.get() } else { 16 }
    }

    pub fn new(
        metric: Metric,
        depth: u8,
        arena: &mut Arena<'a>,
        scheduler: &impl Scheduler,
        poll: &mut (dyn FnMut() -> ControlFlow<()> + Send),
    ) -> Result<Self, GenerateError> {
        let (classes, representatives) = (arena.take_one::<ClassTable>(), arena.take(CLASSES));
        find_classes(classes, representatives);
        let sets = arena.take::<[u64; SET_WORDS]>(Self::set_count(scheduler.workers()));
        sets.as_flattened_mut().fill(0);
        let mut lists = Self { classes, representatives, metric, levels: heapless::Vec::new() };
        for &length in Self::lengths_up_to(metric, depth) {
            let (cosets, offsets) = (arena.take(length), arena.take::<Offsets>(CLASSES));
            if lists.levels.is_empty() {
                let home = lists.classes[index_of(&Pieces::SOLVED)];
                offsets.fill(Offsets::default());
                cosets[0] = CosetEdges::new(&Pieces::SOLVED.edges);
                offsets[home.class()][1..].fill(1);
            } else {
                let mut level = NextLevel {
                    sets: sets.iter_mut(),
                    offsets: offsets.iter_mut().enumerate(),
                    free: cosets,
                    used: 0,
                    poll,
                    flow: ControlFlow::Continue(()),
                };
                scheduler.run(&mut level, &|shared| lists.find_lists(shared));
                proceed(level.flow)?;
                assert!(level.free.is_empty(), "a level has its published size");
            }
            lists.levels.extend([Level { cosets, offsets }]);
        }
        Ok(lists)
    }

    /// One worker: finds the lists of the next level, a class at a time.
    fn find_lists(&self, shared: &dyn Lock<NextLevel<'_, '_>>) {
        Backend::best().run(FindLists(self, shared));
    }

    fn find_lists_with(&self, simd: impl Simd, shared: &dyn Lock<NextLevel<'_, '_>>) {
        let last = self.levels.len() as u8 - 1;
        let Some(set) = shared.with(|level| level.sets.next()) else { return };
        while let Some((class, offsets)) = shared.with(NextLevel::next_class) {
            let toggle_known = |set: &mut [u64; SET_WORDS]| {
                for distance in last.saturating_sub(1)..=last {
                    self.for_each_key(simd, class, distance, |key| {
                        set[key.0 as usize / 64] ^= 1 << (key.0 % 64);
                    });
                }
            };
            // A list's place depends on its length, so first count the new keys. The known ones are in
            // the set only for that time, and `write_list` leaves it empty for the next class.
            toggle_known(set);
            let mut count = 0;
            self.for_each_key(simd, class, last + 1, |key| {
                let word = &mut set[key.0 as usize / 64];
                count += (!*word >> (key.0 % 64) & 1) as u32;
                *word |= 1 << (key.0 % 64);
            });
            toggle_known(set);
            let list = shared.with(|level| {
                offsets.fill(level.used);
                level.used += count;
                level.free.split_off_mut(..count as usize)
            });
            let list = list.expect("a level has its published size");
            self.write_list(simd, class, set, list, offsets);
        }
    }

    /// Moves the keys in `set`, each one move beyond the last level, to `list`. A key has too little to
    /// map on, so its edges are found again, and go in the group of the first face that reaches them.
    fn write_list(
        &self,
        simd: impl Simd,
        class: usize,
        set: &mut [u64; SET_WORDS],
        list: &mut [CosetEdges],
        offsets: &mut Offsets,
    ) {
        let end = offsets[0] + list.len() as u32;
        let mut free = list.iter_mut();
        self.for_each_sublist(class, self.levels.len() as u8, &mut |sublist| {
            let to_edges = sublist.pullback.to_edges();
            sublist.pullback.to_keys().map(
                simd,
                sublist.runs,
                true,
                #[inline(always)]
                |cosets, keys| {
                    for (&edges, key) in cosets.iter().zip(keys) {
                        let (bits, bit) = (&mut set[key.0 as usize / 64], 1 << (key.0 % 64));
                        if *bits & bit != 0
                            && let Some(place) = free.next()
                        {
                            *bits ^= bit;
                            *place = to_edges.map(simd, edges);
                        }
                    }
                },
            );
            offsets[sublist.last.map_or(0, Face::index) + 1..].fill(end - free.len() as u32);
        });
    }

    /// Visits every key of `class` at `distance`. Beyond the last level, it repeats keys and visits
    /// some closer ones too.
    pub fn for_each_key(
        &self,
        simd: impl Simd,
        class: usize,
        distance: u8,
        mut visit: impl FnMut(Key),
    ) {
        self.for_each_sublist(class, distance, &mut |sublist| {
            sublist.pullback.to_keys().map(
                simd,
                sublist.runs,
                true,
                #[inline(always)]
                |_, keys| keys.iter().copied().for_each(&mut visit),
            );
        });
    }

    /// Records those keys in `slab`. Nearly all of a table's time is spent here.
    pub fn mark(
        &self,
        simd: impl Simd,
        encoding: impl Encoding,
        class: usize,
        distance: u8,
        slab: &mut [Line],
    ) {
        const { assert!(KEY_BATCH <= super::LookupBatch::LEN) };
        let mut bits = [0; KEY_BATCH];
        self.for_each_sublist(class, distance, &mut |sublist| {
            sublist.pullback.to_keys().map(
                simd,
                sublist.runs,
                encoding.uses_last_flip(),
                #[inline(always)]
                |_, keys| {
                    // Copies, which the stores to the slab cannot force out of registers.
                    let (encoding, distance, slab, bits) =
                        (encoding, distance, &mut *slab, &mut bits);
                    for (bit, &key) in bits.iter_mut().zip(keys) {
                        *bit = encoding.locate(key);
                    }
                    if distance == encoding.top() - 1 {
                        unrolled(
                            keys.len(),
                            #[inline(always)]
                            |i| encoding.mark_farthest(slab, bits[i]),
                        );
                    } else {
                        bits.iter()
                            .zip(keys)
                            .for_each(|(&bit, &key)| encoding.mark(slab, bit, key, distance));
                    }
                },
            );
        });
        simd.run(
            #[inline(always)]
            || encoding.finish_distance(slab, distance),
        );
    }

    /// Visits the listed cosets that each sequence leads to from `class`. The sequences are as long as
    /// `distance` is beyond the last level.
    fn for_each_sublist(&self, class: usize, distance: u8, visit: &mut dyn FnMut(&Sublist<'_>)) {
        let listed = usize::from(distance).min(self.levels.len() - 1);
        let representative = Pieces { corners: self.representatives[class], ..Pieces::SOLVED };
        let Level { cosets, offsets } = self.levels[listed];
        for_each_sequence(self.metric, distance - listed as u8, &mut |moves, last| {
            let entry = self.classes[index_of(&representative.compose(moves))];
            let offsets = offsets[entry.class()].map(|place| place as usize);
            // The way to H is this sequence, and then a turn of the group's face. If that face cannot
            // follow `last`, as U cannot follow U or D, another sequence or a lesser distance gives
            // the same keys. Skipping those groups saves a quarter of the work. In quarter turns
            // U can follow U, so none is skipped.
            let may_skip = listed > 0 && self.metric == Metric::HalfTurn;
            let skipped = last.filter(|_| may_skip).map_or(0..0, |last| {
                let face = entry.symmetry().face(last);
                match last.opposite().may_follow(last) {
                    true => face.index()..face.index() + 1,
                    false => 2 * face.axis().index()..2 * face.axis().index() + 2,
                }
            });
            let [start, .., end] = offsets;
            if start < end {
                let pullback = Pullback::new(&moves.inverse(), entry.symmetry());
                let runs =
                    [&cosets[start..offsets[skipped.start]], &cosets[offsets[skipped.end]..end]];
                visit(&Sublist { last, pullback, runs });
            }
        });
    }
}

type SequenceVisitor<'a> = &'a mut dyn FnMut(&Pieces, Option<Face>);

/// Visits the cube that each canonical sequence of `length` in `metric` makes, and its last face.
pub(super) fn for_each_sequence(metric: Metric, length: u8, visit: SequenceVisitor<'_>) {
    fn extend(
        cube: &Pieces,
        last: Option<Turn>,
        metric: Metric,
        left: u8,
        visit: SequenceVisitor<'_>,
    ) {
        if left == 0 {
            return visit(cube, last.map(Turn::face));
        }
        for turn in MoveSet::turns_after(last.map(Into::into)).turns() {
            if let Some(left) = left.checked_sub(turn.cost(metric)) {
                extend(&cube.turn(turn), Some(turn), metric, left, visit);
            }
        }
    }
    extend(&Pieces::SOLVED, None, metric, length, visit);
}
