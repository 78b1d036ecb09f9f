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
//!     if one turn can use up left: try each node's last turns        try_last_turns
//!     drop those with a neighbour whose bound is over left + 1       prune_by_neighbour
//!     list the turns that the inverse's bound allows                 probe_inverses
//!     drop any that are not among the search's moves                 keep_allowed_turns
//!     keep those that the cube's bound allows too                    probe_cubes
//!     for each turn that is kept, and the moves that it leaves:
//!         if their queue is full: expand it
//!         add the child to it, unless a small table rules it out     queue_children
//! ```
//!
//! Each of those stages is a flat loop. Whether a bound passes cannot be predicted, so none branches
//! on that: it writes every item to its output, and moves on only past those that it keeps.
//!
//! All that the metric changes is which queue a half turn leads to. Turns are listed by their cost.

mod probing;
mod restricting;

use core::ops::{ControlFlow, Range};

use bytemuck::{Pod, Zeroable};

use super::iteration::{Cost, Iteration};
use super::lookup::TableReader;
use super::node::{Node, Switching};
use super::order::{self, ScoreIndex, Scores, UNIT_PREFIXES};
use super::prefix::Prefix;
use super::probe::{Probe, ProbeList};
use super::sequence::MAX_LENGTH;
use crate::Turn;
use crate::arch::{LANES, Packed, Simd};
use crate::solver::Stats;
use crate::table::h48::{Encoding, LookupBatch};

/// The nodes in a queue: as many as a `u8` can tell apart.
const QUEUE_LEN: usize = 256;

/// The look-ups between two chances to stop: about a millisecond.
const POLL_INTERVAL: u64 = 1 << 16;

/// The neighbours that [`Pipeline::prune_by_neighbour`] tries. A third costs about what it saves.
const NEIGHBOUR_TURNS: [Turn; 2] = [Turn::U, Turn::R];

/// Room for each turn of each node, and for the probes that are written but not kept.
#[derive(Clone, Copy, Pod, Zeroable)]
#[repr(C)]
struct ProbesByCost([Probe; 18 * QUEUE_LEN + LANES], [Probe; 6 * QUEUE_LEN + LANES]);

impl ProbesByCost {
    fn of(&mut self, cost: Cost) -> &mut [Probe] {
        match cost {
            Cost::One => &mut self.0,
            Cost::Two => &mut self.1,
        }
    }

    fn lists(&mut self) -> [ProbeList<'_>; 2] {
        [ProbeList::new(&mut self.0), ProbeList::new(&mut self.1)]
    }
}

/// The same for the faces of one batch.
type FaceProbes = [Probe; LookupBatch::LEN + LANES];

/// The nodes that have one number of moves left.
#[derive(Clone, Copy, Pod, Zeroable)]
#[repr(C)]
struct Queue {
    nodes: [Node; QUEUE_LEN],
    /// Their turns that passed, while those are being queued as children.
    survivors: ProbesByCost,
}

/// One worker's memory. It needs no initial contents.
#[derive(Clone, Copy, Pod, Zeroable)]
#[repr(C)]
pub(super) struct Workspace {
    queues: [Queue; MAX_LENGTH + 1],
    faces: FaceProbes,
    children: ProbesByCost,
    batch: LookupBatch,
    scores: Scores,
    scored: [Prefix; 18 * UNIT_PREFIXES],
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

    /// The next iteration's prefixes that come from `prefixes`, which have just been searched. A
    /// guess gives none.
    pub fn scored(&mut self, prefixes: &[Prefix]) -> &[Prefix] {
        let Workspace { scores, scored, .. } = &mut *self.memory;
        if self.iteration.guess.is_some() {
            return &[];
        }
        let score = |place, turn| scores.get(place, turn);
        let count = order::prioritise(prefixes, score, self.iteration, scored);
        &scored[..count]
    }

    /// Queues the node of each prefix, if one look-up allows. That is of its inverse, since the cube of
    /// each child is about to be looked up; but a guess is about the cube.
    fn queue_prefixes(&mut self, prefixes: &[Prefix]) {
        let Self { reader, iteration, queued, stats, .. } = self;
        let Iteration { depth, metric, guess, .. } = **iteration;
        // No node waits with 0 moves left, so that queue is spare.
        let Workspace { queues: [spare, queues @ ..], batch, .. } = self.memory;
        let (simd, nodes) = (reader.simd, &mut spare.nodes[..prefixes.len()]);
        simd.run(
            #[inline(always)]
            || {
                for (place, (node, &prefix)) in nodes.iter_mut().zip(prefixes).enumerate() {
                    *node = Node::of_prefix(simd, iteration, prefix);
                    node.score_index = ScoreIndex::of_prefix(place);
                }
            },
        );
        stats.lookups += prefixes.len() as u64;
        let side = |node: &Node| if guess.is_some() { node.cube } else { node.inverse };
        let bounds = reader.bounds_of(batch, nodes, side).as_flattened();
        let gap = guess.map_or(0, |guess| usize::from(guess.gap));
        for ((node, prefix), &bound) in nodes.iter().zip(prefixes).zip(bounds) {
            let left = usize::from(depth - prefix.cost(metric));
            let inverse_bound = if guess.is_some() { 0 } else { bound as u8 };
            queues[left - 1].nodes[queued[left]] = node.with_inverse_bound(inverse_bound);
            queued[left] += usize::from(bound as usize + gap <= left);
        }
    }

    /// How many moves early the children of a node with `left` to go must reach H. A guess keeps to
    /// its gap until the inverse's bound can take over.
    fn gap(&self, left: u8) -> u8 {
        let guess = self.iteration.guess.filter(|_| left >= self.reader.encoding.top());
        guess.map_or(0, |guess| guess.gap)
    }

    /// Turns the nodes with `left` moves to go into their children, in the queues below. Those are
    /// expanded in turn whenever they fill.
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
        if left <= self.iteration.half() as u8 {
            self.try_last_turns(left, count)?;
        }
        if left == 1 {
            return ControlFlow::Continue(());
        }
        if left + 1 < self.reader.encoding.top() {
            for turn in NEIGHBOUR_TURNS {
                count = self.prune_by_neighbour(left, count, turn);
            }
        }
        let (gap, is_restricted) = (self.gap(left), self.iteration.is_restricted());
        if is_restricted {
            self.keep_allowed_faces(left, count);
        }
        let mut listed = match gap {
            0 => self.probe_inverses(left, count),
            _ => self.probe_faces(left, count),
        };
        if is_restricted {
            listed = self.keep_allowed_turns(listed);
        }
        let [ones, twos] = listed;
        let survivors = [(Cost::One, ones), (Cost::Two, twos)].map(|(cost, count)| {
            (cost, self.probe_cubes(left, cost, count, left - cost as u8 - gap))
        });
        for (cost, survivors) in survivors {
            let below = left - cost as u8;
            let has_twins = gap > self.gap(below) && self.iteration.split.head > 0;
            for twins in [false, true].into_iter().take(1 + usize::from(has_twins)) {
                let mut done = 0;
                while done < survivors {
                    if self.queued[usize::from(below)] == QUEUE_LEN {
                        self.expand(below)?;
                    }
                    let end = survivors.min(done + QUEUE_LEN - self.queued[usize::from(below)]);
                    self.queue_children(left, cost, done..end, twins);
                    done = end;
                }
            }
        }
        ControlFlow::Continue(())
    }

    /// Makes nodes of some survivors, or their `twins`, and adds them to the scores of their prefixes.
    fn queue_children(&mut self, left: u8, cost: Cost, range: Range<usize>, twins: bool) {
        let TableReader { simd, encoding, table } = self.reader;
        let Iteration { depth, metric, split, lengthens_prefixes, .. } = *self.iteration;
        let below = left - cost as u8;
        let switching = &match self.gap(left) {
            0 => Switching::new(self.iteration.no_halves(below)),
            _ => Switching::NEVER,
        };
        let Workspace { queues, scores, .. } = self.memory;
        let (lower, upper) = queues.split_at_mut(left.into());
        let (Queue { nodes, survivors }, queued) =
            (&mut upper[0], &mut self.queued[usize::from(below)]);
        let (nodes, survivors) = (&*nodes, &survivors.of(cost)[range]);
        let children = &mut lower[usize::from(below)].nodes[*queued..][..survivors.len()];
        let free = &mut *children;
        simd.run(
            #[inline(always)]
            move || {
                assert!((1..=MAX_LENGTH).contains(&left.into()), "so the loop need not check");
                for (child, probe) in free.iter_mut().zip(survivors) {
                    child.become_child(simd, (&nodes[probe.node()], left), probe, switching);
                }
                if twins {
                    free.iter_mut().for_each(|child| child.become_twin(simd, depth, metric));
                }
            },
        );
        if lengthens_prefixes && left + self.iteration.half() as u8 * split.head >= depth {
            for (child, probe) in children.iter_mut().zip(survivors) {
                child.score_index = child.score_index.after(probe.turn());
            }
        }
        let weights = order::Weights::new(encoding.top(), below, metric);
        for (child, probe) in children.iter().zip(survivors) {
            scores.add(child.score_index, weights.of(probe));
        }
        *queued += if below <= table.small.reach() {
            retain(children, |_, child| table.small.may_solve_in(&child.cube, below))
        } else {
            children.len()
        };
    }

    /// Reports the nodes that one more turn, which costs `left`, solves.
    fn try_last_turns(&mut self, left: u8, count: usize) -> ControlFlow<()> {
        let (simd, callbacks) = (self.reader.simd, self.callbacks);
        let Iteration { depth, metric, moves, .. } = *self.iteration;
        let nodes = &self.memory.queues[usize::from(left)].nodes[..count];
        // No look-ups are made here, so count the nodes towards the next poll.
        self.next_poll = self.next_poll.saturating_sub(count as u64);
        simd.run(
            #[inline(always)]
            || {
                for node in nodes {
                    // The last turn joins the two ends, and must be in canonical order with both.
                    let faces = node.cube_side().faces() & node.inverse_side().faces();
                    for turn in Turn::ALL {
                        if faces >> turn.face().index() & 1 == 1
                            && turn.cost(metric) == left
                            && node.cube_after(simd, turn as u8) == Packed::SOLVED
                            && moves.contains(turn)
                        {
                            callbacks.solution(&node.solution(turn, depth, metric))?;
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
