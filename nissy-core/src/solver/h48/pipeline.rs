//! One worker's search: a queue of nodes for each number of moves left, expanded a batch at a time.
//!
//! Each stage is a flat loop without unpredictable branches. A stage that filters writes every item
//! and moves on only past those that it keeps.

use core::hint::select_unpredictable;
use core::ops::ControlFlow;

use bytemuck::{Pod, Zeroable};

use super::lookup::Reader;
use super::node::Node;
use super::order::{self, Scores, UNIT_SEEDS};
use super::probe::{Probe, Sieve};
use super::seed::{Seed, Shape};
use super::word::MAX_LENGTH;
use crate::Turn;
use crate::arch::{Packed, Simd};
use crate::solver::Stats;
use crate::table::h48::{Burst, Encoding, Parts};

/// The nodes in a queue: as many as a `u8` can tell apart.
const BATCH: usize = 256;

/// The look-ups between two chances to stop: about a millisecond.
const POLL_INTERVAL: u64 = 1 << 16;

/// The turns that nodes are weeded by. A third costs about what it saves.
const WEEDING_TURNS: [Turn; 2] = [Turn::U, Turn::R];

/// Room for each move of each node, and for the items that a filter writes without keeping.
type Probes = [Probe; 18 * BATCH + 8];

#[derive(Clone, Copy, Pod, Zeroable)]
#[repr(C)]
struct Level {
    nodes: [Node; BATCH],
    /// The children of the batch that is being expanded.
    survivors: Probes,
}

/// One worker's memory. It needs no initial contents.
#[derive(Clone, Copy, Pod, Zeroable)]
#[repr(C)]
pub(super) struct Workspace {
    levels: [Level; MAX_LENGTH + 1],
    faces: Probes,
    children: Probes,
    burst: Burst,
    scores: Scores,
    ranked: [Seed; 18 * UNIT_SEEDS],
}

/// What all the workers of one iteration are to do.
#[derive(Clone, Copy)]
pub(super) struct Task {
    /// The cube and its inverse.
    pub root: [Packed; 2],
    pub depth: u8,
    pub shape: Shape,
    /// Whether each turn after a seed gets a score of its own.
    pub refines: bool,
}

/// Where a worker's findings go.
pub(super) trait Supervisor {
    fn solution(&self, turns: &[Turn]) -> ControlFlow<()>;
    fn poll(&self) -> ControlFlow<()>;
}

pub(super) struct Pipeline<'a, S, E> {
    reader: Reader<'a, S, E>,
    task: &'a Task,
    supervisor: &'a dyn Supervisor,
    memory: &'a mut Workspace,
    queued: [usize; MAX_LENGTH + 1],
    next_poll: u64,
    pub stats: Stats,
}

impl<'a, S: Simd, E: Encoding> Pipeline<'a, S, E> {
    pub fn new(
        reader: Reader<'a, S, E>,
        task: &'a Task,
        supervisor: &'a dyn Supervisor,
        memory: &'a mut Workspace,
    ) -> Self {
        Self {
            reader,
            task,
            supervisor,
            memory,
            queued: [0; _],
            next_poll: 0,
            stats: Stats::default(),
        }
    }

    /// Searches everything below `seeds`, and scores them.
    pub fn search(&mut self, seeds: &[Seed]) -> ControlFlow<()> {
        const { assert!(UNIT_SEEDS < BATCH && UNIT_SEEDS <= Burst::LEN) };
        self.next_poll = self.stats.lookups + POLL_INTERVAL;
        self.memory.scores.clear(seeds.len());
        self.plant(seeds);
        (1..=self.task.depth).rev().try_for_each(|left| self.expand(left))
    }

    /// The next iteration's seeds that come from `seeds`, which have just been searched.
    pub fn ranked(&mut self, seeds: &[Seed]) -> &[Seed] {
        let (Workspace { scores, ranked, .. }, mut count) = (&mut *self.memory, 0);
        scores.rank(seeds, self.task.refines, |seed| {
            ranked[count] = seed;
            count += 1;
        });
        &ranked[..count]
    }

    /// Queues the seeds that the far side lets pass. The near side is about to be looked up for
    /// each of their children.
    fn plant(&mut self, seeds: &[Seed]) {
        let Self { reader, task, queued, stats, .. } = self;
        let Workspace { levels: [spare, levels @ ..], burst, .. } = self.memory;
        let (simd, nodes) = (reader.simd, &mut spare.nodes[..seeds.len()]);
        simd.run(
            #[inline(always)]
            || {
                for (place, (node, &seed)) in nodes.iter_mut().zip(seeds).enumerate() {
                    *node = Node::of_seed(simd, &task.root, seed, task.shape, task.depth);
                    node.account = Scores::account(place);
                }
            },
        );
        stats.lookups += seeds.len() as u64;
        let bounds =
            burst.look_up(simd, reader.encoding, &reader.table, nodes, |node| node.far_cube);
        for ((node, seed), &bound) in nodes.iter().zip(seeds).zip(bounds) {
            let left = usize::from(task.depth - seed.len());
            levels[left - 1].nodes[queued[left]] = node.with_far_bound(bound);
            queued[left] += usize::from(bound as usize <= left);
        }
    }

    /// Empties the queue of nodes with `left` moves to go into the next, and that one whenever it fills.
    fn expand(&mut self, left: u8) -> ControlFlow<()> {
        let mut count = core::mem::take(&mut self.queued[usize::from(left)]);
        if count == 0 {
            return ControlFlow::Continue(());
        }
        self.stats.nodes += count as u64;
        if self.stats.lookups >= self.next_poll {
            self.next_poll = self.stats.lookups + POLL_INTERVAL;
            self.supervisor.poll()?;
        }
        if left == 1 {
            return self.finish(count);
        }
        if left + 1 < self.reader.encoding.top() {
            for turn in WEEDING_TURNS {
                count = self.weed(left, count, turn);
            }
        }
        let faces = self.list_faces(left, count);
        let children = self.probe_far_side(left, faces);
        let survivors = self.probe_near_side(left, children);
        self.stats.lookups += (faces + children) as u64;
        let mut done = 0;
        while done < survivors {
            if self.queued[usize::from(left - 1)] == BATCH {
                self.expand(left - 1)?;
            }
            let end = survivors.min(done + BATCH - self.queued[usize::from(left - 1)]);
            self.spawn(left, done..end);
            done = end;
        }
        ControlFlow::Continue(())
    }

    /// Drops the nodes that are too far from solved to be one move from where `turn` takes their
    /// far side. Most are, once the table can say so, and that spares the look-ups of their faces.
    fn weed(&mut self, left: u8, count: usize, turn: Turn) -> usize {
        let Reader { simd, encoding, table } = self.reader;
        let Workspace { levels, burst, .. } = self.memory;
        let nodes = &mut levels[usize::from(left)].nodes[..count];
        self.stats.lookups += count as u64;
        let bounds = burst.look_up(
            simd,
            encoding,
            &table,
            nodes,
            #[inline(always)]
            |node| node.far_after(simd, turn as u8),
        );
        retain(nodes, |place, _| bounds[place] <= u32::from(left + 1))
    }

    /// Lists the faces that each node may turn.
    fn list_faces(&mut self, left: u8, count: usize) -> usize {
        let Workspace { levels, faces, .. } = self.memory;
        let (nodes, mut faces) = (&levels[usize::from(left)].nodes[..count], Sieve::new(faces));
        self.reader.simd.run(
            #[inline(always)]
            move || {
                for (place, node) in nodes.iter().enumerate() {
                    let probes = Probe::new(place as u8, 0, node.far().bound())
                        .for_faces(node.near().faces());
                    faces = faces.offer(probes, node.near().face_count());
                }
                faces.len()
            },
        )
    }

    /// Lists the moves that the far side lets pass, with one look-up a face: there both quarter
    /// turns lead to the same coset, and the half turn stays in the parent's.
    fn probe_far_side(&mut self, left: u8, count: usize) -> usize {
        let Workspace { levels, faces, children, burst, .. } = self.memory;
        let (simd, nodes, left) =
            (self.reader.simd, &levels[usize::from(left)].nodes, u32::from(left));
        let children = self.reader.look_up(
            burst,
            &faces[..count],
            #[inline(always)]
            move |face| nodes[face.node()].far_after(simd, face.turn()),
            Sieve::new(children),
            #[inline(always)]
            move |children, face, bound| {
                // The half turn is one move from the quarter turns.
                let half_passes = (face.far_bound() < left) & (bound <= left);
                let quarters_pass = bound < left;
                let (quarter, half) = (face.with_far_bound(bound), face.plus_turns(1));
                let probes = [
                    select_unpredictable(quarters_pass, quarter, half),
                    quarter.plus_turns(2),
                    half,
                ];
                children.offer(probes, 2 * usize::from(quarters_pass) + usize::from(half_passes))
            },
        );
        children.len()
    }

    /// Keeps the moves that the near side lets pass too.
    fn probe_near_side(&mut self, left: u8, count: usize) -> usize {
        let Workspace { levels, children, burst, .. } = self.memory;
        let Level { nodes, survivors } = &mut levels[usize::from(left)];
        let (simd, nodes, left) = (self.reader.simd, &*nodes, u32::from(left));
        let survivors = self.reader.look_up(
            burst,
            &children[..count],
            #[inline(always)]
            move |child| nodes[child.node()].near_after(simd, child.turn()),
            Sieve::new(survivors),
            #[inline(always)]
            move |survivors, child, bound| {
                survivors.offer([child.with_near_bound(bound)], (bound < left).into())
            },
        );
        survivors.len()
    }

    /// Queues some survivors, and adds them to the scores of their seeds.
    fn spawn(&mut self, left: u8, range: core::ops::Range<usize>) {
        let Reader { simd, encoding, table } = self.reader;
        let Workspace { levels, scores, .. } = self.memory;
        let (below, above) = levels.split_at_mut(left.into());
        let (Level { nodes, survivors }, queued) =
            (&above[0], &mut self.queued[usize::from(left - 1)]);
        let (survivors, free) =
            (&survivors[range], &mut below[usize::from(left - 1)].nodes[*queued..]);
        let children = &mut *free;
        simd.run(
            #[inline(always)]
            move || {
                for (child, &probe) in children.iter_mut().zip(survivors) {
                    child.become_child(simd, &nodes[probe.node()], probe, left - 1);
                }
            },
        );
        let below_seeds = self.task.refines && left == self.task.depth - self.task.shape.head;
        let weights = order::Weights::new(encoding.top(), left - 1);
        for (child, &probe) in free.iter_mut().zip(survivors) {
            if below_seeds {
                child.account += u16::from(probe.turn());
            }
            scores.add(child.account, weights.of(probe));
        }
        let children = &mut free[..survivors.len()];
        *queued += if left - 1 <= Parts::REACH {
            retain(children, |_, child| table.parts.allow(&child.near_cube, left - 1))
        } else {
            children.len()
        };
    }

    /// Reports the nodes that one more move solves.
    fn finish(&mut self, count: usize) -> ControlFlow<()> {
        let (simd, depth, supervisor) = (self.reader.simd, self.task.depth, self.supervisor);
        let nodes = &self.memory.levels[1].nodes[..count];
        // No look-ups are made here, so count the nodes towards the next poll.
        self.next_poll = self.next_poll.saturating_sub(count as u64);
        simd.run(
            #[inline(always)]
            || {
                for node in nodes {
                    // The last move joins the two ends, and must be in canonical order with both.
                    let faces = node.near().faces() & node.far().faces();
                    for turn in (0..18).filter(|turn| faces >> (turn / 3) & 1 == 1) {
                        if node.near_after(simd, turn) == Packed::SOLVED {
                            supervisor.solution(&node.solution(turn, depth))?;
                        }
                    }
                }
                ControlFlow::Continue(())
            },
        )
    }
}

/// Moves the nodes that `keep` wants to the front, and counts them.
fn retain(nodes: &mut [Node], keep: impl Fn(usize, &Node) -> bool) -> usize {
    let mut kept = 0;
    for place in 0..nodes.len() {
        nodes[kept] = nodes[place];
        kept += usize::from(keep(place, &nodes[place]));
    }
    kept
}
