//! Filling the filters, by making every canonical sequence from every seed.
//!
//! The moves include their inverses, so a cube that is `n` from a seed is `n` from the goal. A move that
//! changes nothing that the goal sees is in no shortest sequence, so nothing is tried after it.
//!
//! Workers make keys on their own, and set their bits a batch at a time under the lock. Bits are only
//! ever set, so the order does not matter.

use core::num::NonZeroUsize;
use core::ops::ControlFlow;

use super::filter::{Directory, PREAMBLE};
use super::seeds::MOST_SEEDS;
use super::{Key, Node, Prefixes, Projection, Sizes, Spec, Tree, Walk};
use crate::arch::{Backend, Portable, Simd, WithSimd};
use crate::buffer::{Arena, room_for};
use crate::cube::Pieces;
use crate::goal::{Kind, Position};
use crate::moves::Generator;
use crate::schedule::{Lock, Progress, Scheduler, Serial};
use crate::table::header::Layout;
use crate::table::recipe::Recipe;
use crate::table::spec::proceed;
use crate::table::{GenerateError, Monitor, ValueCounts};

/// How far ahead of its turn a key's word is fetched.
const AHEAD: usize = 32;

/// Fewer keys than this are made sooner than a thread is started.
const WORTH_THREADS: u64 = 1 << 21;

/// Long enough for the lock to be seldom taken, but no longer than a small table needs.
const fn batch_len(spec: Spec) -> usize {
    if spec.words < 1 << 14 { 256 } else { 1 << 14 }
}

pub(super) const fn scratch_len(spec: Spec, workers: NonZeroUsize) -> usize {
    room_for::<Key>(batch_len(spec).saturating_mul(workers.get()))
        .saturating_add(2 * room_for::<[u8; 12]>(MOST_SEEDS))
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
        let subject = &self.subject;
        let tree = &Tree::new(subject.moves, subject.metric);
        let projection = &Projection::new(subject, &subject.pattern());
        let sizes = Sizes { subject, tree, projection };
        let directory = &sizes.directory(self);
        let (preamble, words) = body.split_at_mut(PREAMBLE);
        preamble[..Self::STORED_LEN].copy_from_slice(&self.to_bytes());
        preamble[Self::STORED_LEN..].copy_from_slice(bytemuck::bytes_of(directory));
        words.fill(0);

        let mut arena = Arena::new(scratch, self.scratch_room(scheduler.workers()))?;
        let seeds = &mut seeds(projection, &mut arena);
        let batches = arena.take::<Key>(batch_len(self) * scheduler.workers().get());
        let prefixes = Prefixes::new(tree, self.radius, self.radius);
        let mut shared = Shared {
            words: bytemuck::cast_slice_mut(words),
            batches: batches.chunks_mut(batch_len(self)),
            total: sizes.work(prefixes.cost()),
            seeds,
            seed: Node::new(&Position::SOLVED, tree.moves()),
            prefixes,
            done: 0,
            monitor,
            flow: ControlFlow::Continue(()),
        };
        let filler = Filler { tree, projection, directory, radius: self.radius };
        match sizes.work(self.radius) < WORTH_THREADS {
            true => Serial.run(&mut shared, &|shared| filler.work(shared)),
            false => scheduler.run(&mut shared, &|shared| filler.work(shared)),
        }
        proceed(shared.flow)
    }

    /// The values are the bits of the filters.
    fn count(self, offset: u64, piece: &[u8]) -> ValueCounts {
        let words = piece
            [(PREAMBLE as u64).saturating_sub(offset).min(piece.len() as u64) as usize..]
            .as_chunks()
            .0;
        let ones: u64 =
            words.iter().map(|&word| u64::from(u64::from_ne_bytes(word).count_ones())).sum();
        let mut counts = ValueCounts::default();
        (counts.0[0], counts.0[1]) = (64 * words.len() as u64 - ones, ones);
        counts
    }
}

/// Every arrangement of the corners that meets the goal, with every one of the edges.
fn seeds<'a>(
    projection: &'a Projection,
    arena: &mut Arena<'a>,
) -> impl Iterator<Item = Position> + Send + use<'a> {
    let [corners, edges] = Kind::BOTH.map(|kind| {
        let (list, mut len) = (arena.take::<[u8; 12]>(MOST_SEEDS), 0);
        projection.classes[kind as usize].seeds(&mut |values| {
            list[len][..values.len()].copy_from_slice(values);
            len += 1;
        });
        &list[..len]
    });
    let pairs = corners.iter().flat_map(move |corners| {
        edges
            .iter()
            .map(|&edges| Pieces { corners: core::array::from_fn(|slot| corners[slot]), edges })
    });
    pairs.flat_map(|pieces| projection.seeds_like(pieces))
}

struct Shared<'a> {
    words: &'a mut [u64],
    batches: core::slice::ChunksMut<'a, Key>,
    seeds: &'a mut (dyn Iterator<Item = Position> + Send),
    seed: Node,
    prefixes: Prefixes,
    done: u64,
    total: u64,
    monitor: Monitor<'a>,
    flow: ControlFlow<()>,
}

/// A node, and all that follows it up to a cost.
struct Unit {
    root: Node,
    limit: u8,
}

#[derive(Clone, Copy)]
struct Filler<'a> {
    tree: &'a Tree,
    projection: &'a Projection,
    directory: &'a Directory,
    radius: u8,
}

impl Filler<'_> {
    fn work(self, shared: &dyn Lock<Shared<'_>>) {
        let Some(batch) = shared.with(|shared| shared.batches.next()) else { return };
        let mut worker = Worker { filler: self, shared, batch, len: 0 };
        let mut walk = Walk::new(self.radius);
        while let Some(unit) = shared.with(|shared| self.next_unit(shared)) {
            Backend::best().run((&mut worker, &mut walk, unit));
        }
        worker.flush(worker.len);
    }

    /// For each seed: what is too near to have a prefix, and then each prefix.
    fn next_unit(&self, shared: &mut Shared<'_>) -> Option<Unit> {
        if shared.flow.is_continue() {
            shared.flow = (shared.monitor)(Progress::new(shared.done, shared.total));
        }
        shared.flow.continue_value()?;
        shared.done += 1;
        let is_idle = |parent: &Node, child: &Node| self.is_idle(Portable, parent, child);
        if let Some(prefix) = shared.prefixes.next(self.tree, is_idle) {
            return Some(Unit {
                root: self.tree.follow(&shared.seed, &prefix),
                limit: self.radius,
            });
        }
        shared.seed = Node::new(&shared.seeds.next()?, self.tree.moves());
        shared.prefixes.start(self.tree, &shared.seed);
        Some(Unit { root: shared.seed, limit: shared.prefixes.cost().saturating_sub(1) })
    }

    #[inline(always)]
    fn is_idle(&self, simd: impl Simd, parent: &Node, child: &Node) -> bool {
        self.projection.image(simd, parent) == self.projection.image(simd, child)
    }
}

struct Worker<'w, 'a> {
    filler: Filler<'w>,
    shared: &'w dyn Lock<Shared<'a>>,
    batch: &'w mut [Key],
    len: usize,
}

impl WithSimd for (&mut Worker<'_, '_>, &mut Walk, Unit) {
    type Output = ();

    fn with(self, simd: impl Simd) {
        let (worker, walk, Unit { root, limit }) = self;
        let filler @ Filler { tree, projection, .. } = worker.filler;
        walk.limit = limit;
        simd.run(
            #[inline(always)]
            || {
                let mut len = worker.len;
                let key = |node: &Node| projection.key(simd, node).with_distance(node.spent);
                let mut inner = Some(root);
                walk.start(tree, &root);
                loop {
                    if let Some(node) = inner {
                        worker.batch[len] = key(&node);
                        len += 1;
                    }
                    // There must be room for all the children of one node.
                    if len + Generator::COUNT >= worker.batch.len() {
                        worker.flush(core::mem::take(&mut len));
                    }
                    let batch = &mut *worker.batch;
                    let step = walk.next_short_of(
                        simd,
                        tree,
                        limit,
                        #[inline(always)]
                        |leaf| {
                            batch[len] = key(leaf);
                            len += 1;
                        },
                    );
                    let ControlFlow::Continue(child) = step else { break };
                    inner = child.filter(|child| !filler.is_idle(simd, walk.parent(), child));
                    inner.inspect(|child| walk.enter(tree, child));
                }
                worker.len = len;
            },
        );
    }
}

impl Worker<'_, '_> {
    #[inline(never)]
    fn flush(&self, len: usize) {
        let Filler { directory, radius, .. } = self.filler;
        let keys = &self.batch[..len];
        self.shared.with(|Shared { words, .. }| {
            for (place, &key) in keys.iter().enumerate() {
                if let Some(&later) = keys.get(place + AHEAD) {
                    for distance in later.distance().max(radius.saturating_sub(1))..=radius {
                        Portable.prefetch(
                            words.as_ptr().wrapping_add(directory.word(later, distance)).cast(),
                        );
                    }
                }
                for distance in key.distance()..=radius {
                    words[directory.word(key, distance)] |= key.bits();
                }
            }
        });
    }
}
