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
//!     keep the turns after which the inverse's bound allows          probe_inverses
//!     keep those after which the cube's bound allows too             probe_cubes
//!     for each turn that is kept, and the moves that it leaves:
//!         if their queue is full: expand it
//!         add the child to it, unless a small table rules it out     queue_children
//! ```
//!
//! Each of those stages is a flat loop. Whether a bound passes cannot be predicted, so none branches
//! on that: it writes every item to its output, and moves on only past those that it keeps.
//!
//! Quarter turns and half turns have separate lists, and all that the metric changes is which queue
//! a half turn leads to.

use core::ops::{ControlFlow, Range};

use bytemuck::{Pod, Zeroable};

use super::guess::Guess;
use super::lookup::TableReader;
use super::node::Node;
use super::order::{self, ScoreIndex, Scores, UNIT_PREFIXES};
use super::prefix::{Prefix, SplitDepth};
use super::probe::{Probe, ProbeList};
use super::sequence::MAX_LENGTH;
use crate::arch::{LANES, Packed, Simd};
use crate::solver::Stats;
use crate::table::h48::{Encoding, LookupBatch};
use crate::{Metric, Turn};

/// The nodes in a queue: as many as a `u8` can tell apart.
const QUEUE_LEN: usize = 256;

/// The look-ups between two chances to stop: about a millisecond.
const POLL_INTERVAL: u64 = 1 << 16;

/// The neighbours that [`Pipeline::prune_by_neighbour`] tries. A third costs about what it saves.
const NEIGHBOUR_TURNS: [Turn; 2] = [Turn::U, Turn::R];

/// Room for each quarter turn of each node, and for the probes that are written but not kept.
type Probes = [Probe; 12 * QUEUE_LEN + LANES];

/// The turns that share a list.
#[derive(Clone, Copy)]
enum Turns {
    Quarters,
    Halves,
}

/// The nodes that have one number of moves left.
#[derive(Clone, Copy, Pod, Zeroable)]
#[repr(C)]
struct Queue {
    nodes: [Node; QUEUE_LEN],
    /// Their turns that passed, while those are being queued as children.
    survivors: [Probes; 2],
}

/// One worker's memory. It needs no initial contents.
#[derive(Clone, Copy, Pod, Zeroable)]
#[repr(C)]
pub(super) struct Workspace {
    queues: [Queue; MAX_LENGTH + 1],
    /// The probes of the batch.
    faces: [Probe; LookupBatch::LEN + LANES],
    children: [Probes; 2],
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
    pub metric: Metric,
    pub split: SplitDepth,
    /// Whether the next iteration's prefixes are one turn longer, so that each turn after a prefix
    /// needs a score of its own.
    pub lengthens_prefixes: bool,
    /// If it is not a full search.
    pub guess: Option<Guess>,
}

impl Iteration {
    /// A half turn leaves the other side's bound as it is. With `left` moves to go, this is the least
    /// such bound that rules them out.
    fn no_halves(&self, left: u8) -> u8 {
        left + 1 - self.cost(Turns::Halves)
    }

    fn cost(&self, turns: Turns) -> u8 {
        match turns {
            Turns::Quarters => 1,
            Turns::Halves => Turn::U2.cost(self.metric),
        }
    }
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
        let Workspace { scores, scored, .. } = &mut *self.memory;
        if self.iteration.guess.is_some() {
            return &[];
        }
        let count = scores.prioritise(prefixes, self.iteration, scored);
        &scored[..count]
    }

    /// Queues the node of each prefix, if the bound of its inverse allows. The cube is not looked up,
    /// since each of its children is about to be.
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
        if left <= self.iteration.cost(Turns::Halves) {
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
        let gap = self.gap(left);
        let [quarters, halves] = match gap {
            0 => self.probe_inverses(left, count),
            _ => self.probe_faces(left, count),
        };
        let survivors =
            [(Turns::Quarters, quarters), (Turns::Halves, halves)].map(|(turns, count)| {
                (
                    turns,
                    self.probe_cubes(left, turns, count, left - self.iteration.cost(turns) - gap),
                )
            });
        for (turns, survivors) in survivors {
            let below = left - self.iteration.cost(turns);
            self.queue_all(left, turns, survivors, false)?;
            if gap > self.gap(below) && self.iteration.split.head > 0 {
                self.queue_all(left, turns, survivors, true)?;
            }
        }
        ControlFlow::Continue(())
    }

    /// Queues the first `count` survivors, or their twins, and expands their queue whenever it fills.
    fn queue_all(&mut self, left: u8, turns: Turns, count: usize, twins: bool) -> ControlFlow<()> {
        let (below, mut done) = (left - self.iteration.cost(turns), 0);
        while done < count {
            if self.queued[usize::from(below)] == QUEUE_LEN {
                self.expand(below)?;
            }
            let end = count.min(done + QUEUE_LEN - self.queued[usize::from(below)]);
            self.queue_children(left, turns, done..end, twins);
            done = end;
        }
        ControlFlow::Continue(())
    }

    /// Drops each node whose inverse, after `turn`, has a bound over `left + 1`. That neighbour is only
    /// one move from the node, so the node needs more than `left`. Deep in the tree most nodes fail so,
    /// and one look-up then spares one for each face.
    fn prune_by_neighbour(&mut self, left: u8, count: usize, turn: Turn) -> usize {
        let (simd, Workspace { queues, batch, .. }) = (self.reader.simd, &mut *self.memory);
        let nodes = &mut queues[usize::from(left)].nodes[..count];
        self.stats.lookups += count as u64;
        let bounds = self.reader.bounds_of(
            batch,
            nodes,
            #[inline(always)]
            |node| node.inverse_after(simd, turn as u8),
        );
        retain(nodes, |place, _| bounds.as_flattened()[place] <= u32::from(left + 1))
    }

    /// Lists the turns that the bound of the inverse lets pass, with one look-up a face.
    ///
    /// To the inverse a turn is a premove, and a half turn as a premove leaves its coset of H as it is.
    /// So R and R' lead to the same coset, and R2 keeps the parent's, whose bound is known.
    fn probe_inverses(&mut self, left: u8, count: usize) -> [usize; 2] {
        let Workspace { queues, faces: probes, children, batch, .. } = self.memory;
        let (simd, nodes) = (self.reader.simd, &queues[usize::from(left)].nodes[..count]);
        let after_half = u32::from(left - self.iteration.cost(Turns::Halves));
        let after_quarter = u32::from(left - 1);
        let (mut lists, mut done) = (children.each_mut().map(ProbeList::new), 0);
        while done < count {
            let (faces, cubes, listed);
            (faces, cubes) = (&mut *probes, &mut *batch);
            (done, listed) = simd.run(
                #[inline(always)]
                move || list_faces(simd, nodes, done, faces, cubes),
            );
            self.stats.lookups += listed as u64;
            let faces = probes.as_chunks().0.iter().zip(self.reader.bounds(batch, listed));
            lists = simd.run(
                #[inline(always)]
                move || {
                    let [mut quarters, mut halves] = lists;
                    for faces in faces {
                        for turns in [0, 2] {
                            quarters.push_passing(simd, faces, |face, bound| {
                                face.plus_turns(turns)
                                    .with_inverse_bound(bound)
                                    .only_if(bound <= after_quarter)
                            });
                        }
                        halves.push_passing(simd, faces, |face, bound| {
                            // R2 is one move from R, so it also fails if R fails by more than one.
                            let passes =
                                (face.inverse_bound() <= after_half) & (bound <= after_half + 1);
                            face.plus_turns(1).only_if(passes)
                        });
                    }
                    [quarters, halves]
                },
            );
        }
        let [quarters, halves] = lists.map(ProbeList::finish);
        // A half turn that leaves no moves has been tried as a last turn.
        [quarters, if after_half == 0 { 0 } else { halves }]
    }

    /// Lists the turns of a guess that may pass, with one look-up a face. R2 and R' are near R, so they
    /// fail if it fails by much.
    fn probe_faces(&mut self, left: u8, count: usize) -> [usize; 2] {
        let Workspace { queues, children: [faces, _], .. } = self.memory;
        let mut faces = ProbeList::new(faces);
        for (place, node) in queues[usize::from(left)].nodes[..count].iter().enumerate() {
            let side = node.cube_side();
            for &turn in &side.turns()[..side.face_count()] {
                faces.push(Probe::new(place as u8, turn as u8, 0));
            }
        }
        let (faces, half) = (faces.finish(), self.iteration.cost(Turns::Halves));
        let limit = left - 1 - self.gap(left);
        let faces = self.probe_cubes(left, Turns::Quarters, faces, limit + half);
        let Workspace { queues, children, .. } = self.memory;
        let [mut quarters, mut halves] = children.each_mut().map(ProbeList::new);
        for face in &queues[usize::from(left)].survivors[0][..faces] {
            let (turn, bound) =
                (Probe::new(face.node() as u8, face.turn(), 0), face.cube_bound() as u8);
            quarters.push(turn.only_if(bound <= limit));
            quarters.push(turn.plus_turns(2));
            halves.push(turn.plus_turns(1).only_if(bound + half <= limit + 2));
        }
        [quarters.finish(), halves.finish()]
    }

    /// Keeps the turns after which the bound of the cube is within `limit`.
    fn probe_cubes(&mut self, left: u8, turns: Turns, count: usize, limit: u8) -> usize {
        let Workspace { queues, children, batch, .. } = self.memory;
        let Queue { nodes, survivors } = &mut queues[usize::from(left)];
        let (simd, nodes) = (self.reader.simd, &*nodes);
        let mut survivors = ProbeList::new(&mut survivors[turns as usize]);
        let (children, mut count) = (&mut children[turns as usize], count);
        if limit >= self.reader.encoding.top()
            && self.iteration.guess.is_none()
            && crate::table::h48::X.load(core::sync::atomic::Ordering::Relaxed) != 8
        {
            // No bound can fail. It could only be a reason to switch sides, and there is none where
            // the inverse's bound already rules out the half turns.
            let no_halves = u32::from(self.iteration.no_halves(limit));
            let mut kept = 0;
            for place in 0..count {
                let child = children[place];
                survivors.push(child.only_if(child.inverse_bound() >= no_halves));
                children[kept] = child;
                kept += usize::from(child.inverse_bound() < no_halves);
            }
            children[kept..][..LANES].fill(Probe::zeroed());
            count = kept;
        }
        self.stats.lookups += count as u64;
        for start in (0..count).step_by(LookupBatch::LEN) {
            let bounds = self.reader.bounds_of(
                batch,
                &children[start..count.min(start + LookupBatch::LEN)],
                #[inline(always)]
                move |child| nodes[child.node()].cube_after(simd, child.turn()),
            );
            let children = children[start..].as_chunks().0.iter().zip(bounds);
            survivors = simd.run(
                #[inline(always)]
                move || {
                    let mut survivors = survivors;
                    for children in children {
                        survivors.push_passing(simd, children, |child, bound| {
                            child.with_cube_bound(bound).only_if(bound <= limit.into())
                        });
                    }
                    survivors
                },
            );
        }
        survivors.finish()
    }

    /// Makes nodes of some survivors, and adds them to the scores of their prefixes.
    fn queue_children(&mut self, left: u8, turns: Turns, range: Range<usize>, twins: bool) {
        let may_switch = self.gap(left) == 0;
        let TableReader { simd, encoding, table } = self.reader;
        let Workspace { queues, scores, .. } = self.memory;
        let Iteration { depth, metric, split, lengthens_prefixes, .. } = *self.iteration;
        let (below, half) = (left - self.iteration.cost(turns), self.iteration.cost(Turns::Halves));
        let (lower, upper) = queues.split_at_mut(left.into());
        let (Queue { nodes, survivors }, queued) =
            (&upper[0], &mut self.queued[usize::from(below)]);
        let survivors = &survivors[turns as usize][range];
        let children = &mut lower[usize::from(below)].nodes[*queued..][..survivors.len()];
        let splits_scores = lengthens_prefixes && left + half * split.head >= depth;
        let weights = &order::Weights::new(encoding.top(), below);
        let no_halves = if may_switch { self.iteration.no_halves(below) } else { u8::MAX };
        let free = &mut *children;
        simd.run(
            #[inline(always)]
            move || {
                for (child, &probe) in free.iter_mut().zip(survivors) {
                    let parent = &nodes[probe.node()];
                    child.become_child(simd, (parent, left), probe, no_halves);
                    let mut index = parent.score_index;
                    if splits_scores {
                        index = index.after(probe.turn());
                        child.score_index = index;
                    }
                    scores.add(index, weights.of(probe));
                }
            },
        );
        if twins {
            simd.run(
                #[inline(always)]
                || children.iter_mut().for_each(|child| child.to_twin(simd, depth, metric)),
            );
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
        let Iteration { depth, metric, .. } = *self.iteration;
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

/// Fills `batch` with the inverses of the children of `nodes`, from `first` on, by one turn of each
/// face. Returns the next node, and how many `probes` there are.
#[inline(always)]
fn list_faces(
    simd: impl Simd,
    nodes: &[Node],
    first: usize,
    probes: &mut [Probe; LookupBatch::LEN + LANES],
    batch: &mut LookupBatch,
) -> (usize, usize) {
    let (mut place, mut count) = (first, 0);
    while count <= LookupBatch::LEN - 6
        && let Some(node) = nodes.get(place)
    {
        let side = node.cube_side();
        let probe = Probe::new(place as u8, 0, node.inverse_side().bound());
        probes[count..][..8].copy_from_slice(&probe.for_turns(side.turns()));
        // Whether there are four or five cannot be predicted. Six are rare, or else usual.
        for nth in 0..5 {
            batch.put(count + nth, &node.inverse_after_nth(simd, nth));
        }
        if side.face_count() == 6 {
            batch.put(count + 5, &node.inverse_after_nth(simd, 5));
        }
        (place, count) = (place + 1, count + side.face_count());
    }
    probes[count..][..LANES].fill(Probe::zeroed());
    (place, count)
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
