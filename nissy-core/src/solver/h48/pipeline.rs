//! One worker's search below some prefixes.
//!
//! A plain depth-first search would wait for memory at every node: each look-up misses the cache,
//! and decides which comes next. This one expands up to 256 nodes of one depth together, so that
//! their look-ups overlap. Nodes wait in a queue for each number of moves left. A queue is expanded
//! as soon as it is full, which bounds the memory and keeps the order nearly depth first.
//!
//! ```text
//! search(prefixes):
//!     queue the node that each prefix leads to                       queue_prefixes
//!     for left from the depth down to 1: expand(left)
//!
//! expand(left):
//!     take all the nodes of queue[left]
//!     if left is 1: try each node's last moves, and return           try_last_moves
//!     drop those with a neighbour whose bound is over left + 1       prune_by_neighbour
//!     list the faces that each may turn                              list_faces
//!     keep the turns after which the inverse's bound is below left   probe_inverses
//!     keep those after which the cube's bound is below left too      probe_cubes
//!     for each turn that is kept:
//!         if queue[left - 1] is full: expand(left - 1)
//!         add the child to it, unless a small table rules it out     queue_children
//! ```
//!
//! Each of those stages is a flat loop. Whether a bound passes cannot be predicted, so none branches
//! on that: it writes every item to its output, and moves on only past those that it keeps.

use core::hint::select_unpredictable;
use core::ops::ControlFlow;

use bytemuck::{Pod, Zeroable};

use super::lookup::TableReader;
use super::node::Node;
use super::order::{self, Scores, UNIT_PREFIXES};
use super::prefix::{Prefix, SplitDepth};
use super::probe::{Probe, ProbeList};
use super::sequence::MAX_LENGTH;
use crate::Turn;
use crate::arch::{Packed, Simd};
use crate::solver::Stats;
use crate::table::h48::{Encoding, LookupBatch, SmallTables};

/// The nodes in a queue: as many as a `u8` can tell apart.
const QUEUE_LEN: usize = 256;

/// The look-ups between two chances to stop: about a millisecond.
const POLL_INTERVAL: u64 = 1 << 16;

/// The neighbours that [`Pipeline::prune_by_neighbour`] tries. A third costs about what it saves.
const NEIGHBOUR_TURNS: [Turn; 2] = [Turn::U, Turn::R];

/// Room for each move of each node, and for the probes that are written but not kept.
type Probes = [Probe; 18 * QUEUE_LEN + 8];

/// The nodes that have one number of moves left.
#[derive(Clone, Copy, Pod, Zeroable)]
#[repr(C)]
struct Queue {
    nodes: [Node; QUEUE_LEN],
    /// Their turns that passed, while those are being queued as children.
    survivors: Probes,
}

/// One worker's memory. It needs no initial contents.
#[derive(Clone, Copy, Pod, Zeroable)]
#[repr(C)]
pub(super) struct Workspace {
    queues: [Queue; MAX_LENGTH + 1],
    faces: Probes,
    children: Probes,
    batch: LookupBatch,
    scores: Scores,
    scored: [Prefix; 18 * UNIT_PREFIXES],
}

/// What all the workers of one iteration are to do.
#[derive(Clone, Copy)]
pub(super) struct Iteration {
    /// The cube and its inverse.
    pub root: [Packed; 2],
    pub depth: u8,
    pub split: SplitDepth,
    /// Whether the next iteration's prefixes are one turn longer, so that each turn after a prefix
    /// needs a score of its own.
    pub lengthens_prefixes: bool,
}

/// Where a worker's findings go.
pub(super) trait Callbacks {
    fn solution(&self, turns: &[Turn]) -> ControlFlow<()>;
    /// A chance to stop, and to report progress.
    fn poll(&self) -> ControlFlow<()>;
}

pub(super) struct Pipeline<'a, S, E> {
    reader: TableReader<'a, S, E>,
    iteration: &'a Iteration,
    callbacks: &'a dyn Callbacks,
    memory: &'a mut Workspace,
    queued: [usize; MAX_LENGTH + 1],
    next_poll: u64,
    pub stats: Stats,
}

impl<'a, S: Simd, E: Encoding> Pipeline<'a, S, E> {
    pub fn new(
        reader: TableReader<'a, S, E>,
        iteration: &'a Iteration,
        callbacks: &'a dyn Callbacks,
        memory: &'a mut Workspace,
    ) -> Self {
        Self {
            reader,
            iteration,
            callbacks,
            memory,
            queued: [0; _],
            next_poll: 0,
            stats: Stats::default(),
        }
    }

    /// Searches everything below `prefixes`, and scores them.
    pub fn search(&mut self, prefixes: &[Prefix]) -> ControlFlow<()> {
        const { assert!(UNIT_PREFIXES < QUEUE_LEN && UNIT_PREFIXES <= LookupBatch::LEN) };
        self.next_poll = self.stats.lookups + POLL_INTERVAL;
        self.memory.scores.clear(prefixes.len());
        self.queue_prefixes(prefixes);
        (1..=self.iteration.depth).rev().try_for_each(|left| self.expand(left))
    }

    /// The next iteration's prefixes that come from `prefixes`, which have just been searched.
    pub fn scored(&mut self, prefixes: &[Prefix]) -> &[Prefix] {
        let (Workspace { scores, scored, .. }, mut count) = (&mut *self.memory, 0);
        scores.prioritise(prefixes, self.iteration.lengthens_prefixes, |prefix| {
            scored[count] = prefix;
            count += 1;
        });
        &scored[..count]
    }

    /// Queues the node of each prefix, if the bound of its inverse allows. The cube is not looked up,
    /// since each of its children is about to be.
    fn queue_prefixes(&mut self, prefixes: &[Prefix]) {
        let Self { reader, iteration, queued, stats, .. } = self;
        let Iteration { ref root, depth, split, .. } = **iteration;
        // No node waits with 0 moves left, so that queue is spare.
        let Workspace { queues: [spare, queues @ ..], batch, .. } = self.memory;
        let (simd, nodes) = (reader.simd, &mut spare.nodes[..prefixes.len()]);
        simd.run(
            #[inline(always)]
            || {
                for (place, (node, &prefix)) in nodes.iter_mut().zip(prefixes).enumerate() {
                    *node = Node::of_prefix(simd, root, prefix, split, depth);
                    node.score_index = Scores::first_index(place);
                }
            },
        );
        stats.lookups += prefixes.len() as u64;
        let bounds =
            batch.look_up(simd, reader.encoding, &reader.table, nodes, |node| node.inverse);
        for ((node, prefix), &bound) in nodes.iter().zip(prefixes).zip(bounds) {
            let left = usize::from(depth - prefix.len());
            queues[left - 1].nodes[queued[left]] = node.with_inverse_bound(bound);
            queued[left] += usize::from(bound as usize <= left);
        }
    }

    /// Turns the nodes with `left` moves to go into their children, in the next queue down. That queue
    /// is expanded in turn whenever it fills.
    fn expand(&mut self, left: u8) -> ControlFlow<()> {
        let mut count = core::mem::take(&mut self.queued[usize::from(left)]);
        if count == 0 {
            return ControlFlow::Continue(());
        }
        self.stats.nodes += count as u64;
        if self.stats.lookups >= self.next_poll {
            self.next_poll = self.stats.lookups + POLL_INTERVAL;
            self.callbacks.poll()?;
        }
        if left == 1 {
            return self.try_last_moves(count);
        }
        if left + 1 < self.reader.encoding.top() {
            for turn in NEIGHBOUR_TURNS {
                count = self.prune_by_neighbour(left, count, turn);
            }
        }
        let faces = self.list_faces(left, count);
        let children = self.probe_inverses(left, faces);
        let survivors = self.probe_cubes(left, children);
        self.stats.lookups += (faces + children) as u64;
        let mut done = 0;
        while done < survivors {
            if self.queued[usize::from(left - 1)] == QUEUE_LEN {
                self.expand(left - 1)?;
            }
            let end = survivors.min(done + QUEUE_LEN - self.queued[usize::from(left - 1)]);
            self.queue_children(left, done..end);
            done = end;
        }
        ControlFlow::Continue(())
    }

    /// Drops each node whose inverse, after `turn`, has a bound over `left + 1`. That neighbour is only
    /// one move from the node, so the node needs more than `left`. Deep in the tree most nodes fail so,
    /// and one look-up then spares one for each face.
    fn prune_by_neighbour(&mut self, left: u8, count: usize, turn: Turn) -> usize {
        let TableReader { simd, encoding, table } = self.reader;
        let Workspace { queues, batch, .. } = self.memory;
        let nodes = &mut queues[usize::from(left)].nodes[..count];
        self.stats.lookups += count as u64;
        let bounds = batch.look_up(
            simd,
            encoding,
            &table,
            nodes,
            #[inline(always)]
            |node| node.inverse_after(simd, turn as u8),
        );
        retain(nodes, |place, _| bounds[place] <= u32::from(left + 1))
    }

    /// Lists the faces that each node may turn.
    fn list_faces(&mut self, left: u8, count: usize) -> usize {
        let Workspace { queues, faces, .. } = self.memory;
        let (nodes, mut faces) = (&queues[usize::from(left)].nodes[..count], ProbeList::new(faces));
        self.reader.simd.run(
            #[inline(always)]
            move || {
                for (place, node) in nodes.iter().enumerate() {
                    let probes = Probe::new(place as u8, 0, node.inverse_side().bound())
                        .for_faces(node.cube_side().faces());
                    faces = faces.push_first(probes, node.cube_side().face_count());
                }
                faces.len()
            },
        )
    }

    /// Lists the turns that the bound of the inverse lets pass, with one look-up a face.
    ///
    /// To the inverse a turn is a premove, and a half turn as a premove leaves its coset of H as it is.
    /// So R and R' lead to the same coset, and R2 keeps the parent's, whose bound is known.
    fn probe_inverses(&mut self, left: u8, count: usize) -> usize {
        let Workspace { queues, faces, children, batch, .. } = self.memory;
        let (simd, nodes, left) =
            (self.reader.simd, &queues[usize::from(left)].nodes, u32::from(left));
        let children = self.reader.look_up(
            batch,
            &faces[..count],
            #[inline(always)]
            move |face| nodes[face.node()].inverse_after(simd, face.turn()),
            ProbeList::new(children),
            #[inline(always)]
            move |children, face, bound| {
                // R2 is one move from R, so it also fails if R fails by more than one.
                let half_passes = (face.inverse_bound() < left) & (bound <= left);
                let quarters_pass = bound < left;
                let (quarter, half) = (face.with_inverse_bound(bound), face.plus_turns(1));
                let probes = [
                    select_unpredictable(quarters_pass, quarter, half),
                    quarter.plus_turns(2),
                    half,
                ];
                children
                    .push_first(probes, 2 * usize::from(quarters_pass) + usize::from(half_passes))
            },
        );
        children.len()
    }

    /// Keeps the turns that the bound of the cube lets pass too.
    fn probe_cubes(&mut self, left: u8, count: usize) -> usize {
        let Workspace { queues, children, batch, .. } = self.memory;
        let Queue { nodes, survivors } = &mut queues[usize::from(left)];
        let (simd, nodes, left) = (self.reader.simd, &*nodes, u32::from(left));
        let survivors = self.reader.look_up(
            batch,
            &children[..count],
            #[inline(always)]
            move |child| nodes[child.node()].cube_after(simd, child.turn()),
            ProbeList::new(survivors),
            #[inline(always)]
            move |survivors, child, bound| {
                survivors.push_first([child.with_cube_bound(bound)], (bound < left).into())
            },
        );
        survivors.len()
    }

    /// Makes nodes of some survivors, and adds them to the scores of their prefixes.
    fn queue_children(&mut self, left: u8, range: core::ops::Range<usize>) {
        let TableReader { simd, encoding, table } = self.reader;
        let Workspace { queues, scores, .. } = self.memory;
        let (below, above) = queues.split_at_mut(left.into());
        let (Queue { nodes, survivors }, queued) =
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
        let below_prefixes = self.iteration.lengthens_prefixes
            && left == self.iteration.depth - self.iteration.split.head;
        let weights = order::Weights::new(encoding.top(), left - 1);
        for (child, &probe) in free.iter_mut().zip(survivors) {
            if below_prefixes {
                child.score_index += u16::from(probe.turn());
            }
            scores.add(child.score_index, weights.of(probe));
        }
        let children = &mut free[..survivors.len()];
        *queued += if left - 1 <= SmallTables::MAX_DISTANCE {
            retain(children, |_, child| table.small.may_solve_in(&child.cube, left - 1))
        } else {
            children.len()
        };
    }

    /// Reports the nodes that one more move solves.
    fn try_last_moves(&mut self, count: usize) -> ControlFlow<()> {
        let (simd, depth, callbacks) = (self.reader.simd, self.iteration.depth, self.callbacks);
        let nodes = &self.memory.queues[1].nodes[..count];
        // No look-ups are made here, so count the nodes towards the next poll.
        self.next_poll = self.next_poll.saturating_sub(count as u64);
        simd.run(
            #[inline(always)]
            || {
                for node in nodes {
                    // The last move joins the two ends, and must be in canonical order with both.
                    let faces = node.cube_side().faces() & node.inverse_side().faces();
                    for turn in (0..18).filter(|turn| faces >> (turn / 3) & 1 == 1) {
                        if node.cube_after(simd, turn) == Packed::SOLVED {
                            callbacks.solution(&node.solution(turn, depth))?;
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
