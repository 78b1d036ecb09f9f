//! The breadth-first search that fills a table.
//!
//! ```text
//! for distance from 1 to top - 1:
//!     copy from each slab the set of keys that have been reached
//!     for each class, on any worker:
//!         for each turn: add the keys that it takes to a reached one, in the class that it leads to
//!         give that distance to the keys that are new
//! ```
//!
//! A worker reads only the copies and writes only its own slab, so a table is the same on any number
//! of threads. Each slab is worked out for its own representative, which avoids the symmetry trap.

use core::num::NonZeroUsize;
use core::ops::ControlFlow;

use super::Spec;
use super::action::Action;
use super::block::Block;
use super::corners::{self, CLASSES, Class, Corners};
use super::edges::Edges;
use crate::Turn;
use crate::arch::{Packed, Portable};
use crate::buffer::{Arena, room_for};
use crate::coord::{Coordinate, UdSymmetry};
use crate::schedule::{Progress, Scheduler};
use crate::table::header::Layout;
use crate::table::recipe::Recipe;
use crate::table::spec::{const_sizes, proceed};
use crate::table::{GenerateError, Monitor, ValueCounts};

const_sizes!(Spec);

impl Spec {
    /// The words of a set of keys, which has a bit for each. One is spare, so that the bits of any
    /// block lie within two.
    const fn set_words(self) -> usize {
        (self.slab_blocks() * Block::ENTRIES).div_ceil(64) + 1
    }

    const fn scratch_room(self, workers: NonZeroUsize) -> usize {
        let fixed = room_for::<Action>(18) + room_for::<Action>(16) + 2 * room_for::<u32>(CLASSES);
        room_for::<u64>(self.set_words().saturating_mul(CLASSES))
            .saturating_add(room_for::<u64>(self.set_words().saturating_mul(workers.get())))
            .saturating_add(fixed)
    }

    /// Roughly how long the search takes over `distance`. Nearly all keys are at the last two.
    fn cost(self, distance: u8) -> u64 {
        1 << (2 * distance.saturating_sub(self.base))
    }
}

impl Recipe for Spec {
    fn layout(self) -> Layout {
        self.header_layout()
    }

    fn scratch_len(self, workers: NonZeroUsize) -> usize {
        self.scratch_room(workers)
    }

    fn fill(
        self,
        body: &mut [u8],
        scratch: &mut [u8],
        scheduler: &impl Scheduler,
        monitor: Monitor<'_>,
    ) -> Result<(), GenerateError> {
        let (edges, words, workers) = (self.edges, self.set_words(), scheduler.workers());
        let mut arena = Arena::new(scratch, self.scratch_len(workers))?;
        let (turns, symmetries) = (arena.take::<Action>(18), arena.take::<Action>(16));
        let (representatives, sizes) = (arena.take::<u32>(CLASSES), arena.take::<u32>(CLASSES));
        let (reached, sets) = (arena.take(words * CLASSES), arena.take(words * workers.get()));

        let (classes, blocks) = body.split_at_mut(Self::PREFACE_LEN);
        let (classes, blocks) =
            (bytemuck::cast_slice_mut(classes), bytemuck::cast_slice_mut(blocks));
        corners::classify(classes, representatives);
        for (action, turn) in turns.iter_mut().zip(Turn::ALL) {
            action.fill(edges, |pieces| pieces.turn(turn));
        }
        for (action, symmetry) in symmetries.iter_mut().zip(UdSymmetry::ALL) {
            action.fill(edges, |pieces| pieces.transform(symmetry.symmetry()));
        }

        let total =
            CLASSES as u64 * (1..self.top()).map(|distance| self.cost(distance)).sum::<u64>();
        let mut crew = Crew { scheduler, monitor, sets, words, done: 0, total };
        crew.each(0, blocks.chunks_mut(self.slab_blocks()), |slab, _| slab.fill(Block::BLANK))?;
        let solved = classes[Corners::solved().index()].number() * self.slab_blocks();
        let key = edges.index(edges.key(Portable, &Packed::SOLVED));
        blocks[solved + key / Block::ENTRIES].reach(1 << (key % Block::ENTRIES), 0, self.base);

        for distance in 1..self.top() {
            let slabs = blocks.chunks(self.slab_blocks());
            let copies = slabs.zip(reached.chunks_mut(words)).zip(&mut *sizes);
            crew.each(0, copies, |((slab, set), size), _| *size = copy_reached(slab, set))?;

            let level = Level { edges, classes, turns, symmetries, reached, sizes };
            let slabs = blocks.chunks_mut(self.slab_blocks()).zip(reached.chunks(words));
            crew.each(
                self.cost(distance),
                slabs.zip(&*representatives),
                |((slab, old), &first), set| {
                    set.copy_from_slice(old);
                    level.extend(Corners::from_index(first as usize), set);
                    record(set, slab, distance, self.base);
                },
            )?;
        }
        Ok(())
    }

    fn count(self, offset: u64, piece: &[u8]) -> ValueCounts {
        let preface = (Self::PREFACE_LEN as u64).saturating_sub(offset) as usize;
        let mut counts = ValueCounts::default();
        for block in bytemuck::cast_slice::<_, Block>(piece.get(preface..).unwrap_or(&[])) {
            counts.0.iter_mut().zip(block.counts()).for_each(|(sum, n)| *sum += u64::from(n));
        }
        counts
    }
}

/// The workers, each with a set of keys to work in.
struct Crew<'a, 'm, S> {
    scheduler: &'a S,
    monitor: Monitor<'m>,
    sets: &'a mut [u64],
    words: usize,
    done: u64,
    total: u64,
}

impl<S: Scheduler> Crew<'_, '_, S> {
    /// Does `work` on every unit, each of which adds `cost` to the progress.
    fn each<U: Send>(
        &mut self,
        cost: u64,
        mut units: impl Iterator<Item = U> + Send,
        work: impl Fn(U, &mut [u64]) + Sync,
    ) -> Result<(), GenerateError> {
        let mut flow = ControlFlow::Continue(());
        let next_unit = || {
            flow.continue_value()?;
            let unit = units.next()?;
            flow = (self.monitor)(Progress::new(self.done, self.total));
            self.done += cost;
            Some(unit)
        };
        self.scheduler.run(&mut (self.sets.chunks_mut(self.words), next_unit), &|shared| {
            let Some(set) = shared.with(|(sets, _)| sets.next()) else { return };
            while let Some(unit) = shared.with(|(_, next_unit)| next_unit()) {
                work(unit, set);
            }
        });
        proceed(flow)
    }
}

/// Makes `set` the keys that `slab` has a distance for, and counts them.
fn copy_reached(slab: &[Block], set: &mut [u64]) -> u32 {
    set.fill(0);
    let mut size = 0;
    for (block, first) in slab.iter().zip((0..).step_by(Block::ENTRIES)) {
        if block.reached() != 0 {
            let bits = u128::from(block.reached()) << (first % 64);
            set[first / 64] |= bits as u64;
            set[first / 64 + 1] |= (bits >> 64) as u64;
            size += block.reached().count_ones();
        }
    }
    size
}

/// Gives `distance` to the keys of `set` that have none in `slab`.
fn record(set: &[u64], slab: &mut [Block], distance: u8, base: u8) {
    for (block, first) in slab.iter_mut().zip((0..).step_by(Block::ENTRIES)) {
        let bits = u128::from(set[first / 64]) | u128::from(set[first / 64 + 1]) << 64;
        if bits != 0 {
            block.reach((bits >> (first % 64)) as u64, distance, base);
        }
    }
}

/// All that the workers read while they look for the next distance.
struct Level<'a> {
    edges: Edges,
    classes: &'a [Class],
    turns: &'a [Action],
    symmetries: &'a [Action],
    /// For each class, the set of the keys that are nearer.
    reached: &'a [u64],
    /// How many those are.
    sizes: &'a [u32],
}

impl Level<'_> {
    /// Adds to `set` the keys that, with `corners`, are one turn from a reached cube.
    fn extend(&self, corners: Corners, set: &mut [u64]) {
        for turn in Turn::ALL {
            let class = self.classes[corners.turn(turn).index()];
            if self.sizes[class.number()] > 0 {
                let reached = &self.reached[class.number() * set.len()..][..set.len()];
                let symmetry = &self.symmetries[class.symmetry().inverse().index()];
                self.add_images(reached, [symmetry, &self.turns[turn.inverse().index()]], set);
            }
        }
    }

    /// Adds to `set` what two actions, one after the other, make of each key in `reached`.
    fn add_images(&self, reached: &[u64], [first, second]: [&Action; 2], set: &mut [u64]) {
        // Keys that differ only in their flips are a run of bits, which may be less than a word.
        let (edges, width) = (self.edges, self.edges.flips().min(64));
        for (mut word, start) in reached.iter().copied().zip((0..).step_by(64)) {
            while word != 0 {
                let offset = word.trailing_zeros() as usize & !(width - 1);
                let mut run = word >> offset & u64::MAX >> (64 - width);
                word ^= run << offset;
                let key = edges.key_at(start + offset);
                let (halfway, first) = first.at(key);
                let (image, second) = second.at(halfway);
                while run != 0 {
                    let flips = second(first(key.flips + run.trailing_zeros() as usize));
                    let index = edges.index(image) + flips;
                    set[index / 64] |= 1 << (index % 64);
                    run &= run - 1;
                }
            }
        }
    }
}
