//! One worker's search: a queue of nodes for each number of moves left, expanded a batch at a time.
//!
//! Each stage is a flat loop without unpredictable branches. A stage that filters writes every item
//! and moves on only past those that it keeps.

use core::ops::ControlFlow;

use bytemuck::{Pod, Zeroable};

use super::lookup::{Reader, Stages};
use super::node::{Node, TurnIndex};
use super::order::{self, Scores, UNIT_SEEDS};
use super::seed::{Seed, Shape};
use super::word::MAX_LENGTH;
use crate::Turn;
use crate::arch::{Packed, Simd};
use crate::solver::Stats;
use crate::table::h48::Encoding;

/// The nodes in a queue: as many as a `u8` can tell apart.
const BATCH: usize = 256;

/// The look-ups between two chances to stop: about a millisecond.
const POLL_INTERVAL: u64 = 1 << 16;

/// A move to try on a queued node, with the bounds of the child as they become known.
#[derive(Clone, Copy, Pod, Zeroable)]
#[repr(C, align(4))]
struct Probe {
    node: u8,
    turn: TurnIndex,
    near_bound: u8,
    far_bound: u8,
}

/// Room for each move of each node, and for the items that a filter writes without keeping.
type Probes = [Probe; 18 * BATCH + 8];

/// For each set of faces, their clockwise turns.
static FIRST_TURNS: [[Probe; 8]; 64] = {
    const NONE: Probe = Probe { node: 0, turn: 0, near_bound: 0, far_bound: 0 };
    const_array![[NONE; 8]; 64; |faces| {
        let mut rest = faces;
        const_array![NONE; 8; |_i| {
            let turn = 3 * (rest.trailing_zeros() % 8) as u8;
            rest &= rest.wrapping_sub(1);
            Probe { turn, ..NONE }
        }]
    }]
};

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
    stages: Stages,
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
        const { assert!(UNIT_SEEDS <= BATCH) };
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

    /// Queues the seeds that the table lets pass.
    fn plant(&mut self, seeds: &[Seed]) {
        let (reader, task, queued) = (self.reader, self.task, &mut self.queued);
        let Workspace { levels: [spare, levels @ ..], faces: probes, stages, .. } = self.memory;
        self.stats.lookups += seeds.len() as u64;
        reader.simd.run(
            #[inline(always)]
            || {
                for (place, (node, &seed)) in spare.nodes.iter_mut().zip(seeds).enumerate() {
                    *node = Node::of_seed(reader.simd, &task.root, seed, task.shape, task.depth);
                    node.account = Scores::account(place);
                    probes[place] = Probe { node: place as u8, ..Probe::zeroed() };
                }
                // The near side is about to be looked up for each child, and needs no bound of its own.
                let far_cube = |probe: Probe| spare.nodes[usize::from(probe.node)].far_cube;
                reader.look_up(stages, &probes[..seeds.len()], far_cube, (), |(), probe, bound| {
                    let left = usize::from(task.depth - seeds[usize::from(probe.node)].len());
                    let node = &mut levels[left - 1].nodes[queued[left]];
                    *node = spare.nodes[usize::from(probe.node)];
                    node.far.bound = bound;
                    queued[left] += usize::from(usize::from(bound) <= left);
                });
            },
        );
    }

    /// Empties the queue of nodes with `left` moves to go into the next, and that one whenever it fills.
    fn expand(&mut self, left: u8) -> ControlFlow<()> {
        let count = core::mem::take(&mut self.queued[usize::from(left)]);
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

    /// Lists the faces that each node may turn.
    fn list_faces(&mut self, left: u8, count: usize) -> usize {
        let Workspace { levels, faces, .. } = self.memory;
        let nodes = &levels[usize::from(left)].nodes[..count];
        self.reader.simd.run(
            #[inline(always)]
            || {
                let mut kept = 0;
                for (place, node) in nodes.iter().enumerate() {
                    let of_node =
                        Probe { node: place as u8, far_bound: node.far.bound, ..Probe::zeroed() };
                    let turns = FIRST_TURNS[usize::from(node.near.faces & 63)];
                    faces[kept..kept + 8].copy_from_slice(&turns.map(|turn| turn.with(of_node)));
                    kept += usize::from(node.near.face_count());
                }
                kept
            },
        )
    }

    /// Lists the moves that the far side lets pass, with one look-up a face: there both quarter
    /// turns lead to the same coset, and the half turn stays in the parent's.
    fn probe_far_side(&mut self, left: u8, count: usize) -> usize {
        let reader = self.reader;
        let Workspace { levels, faces, children, stages, .. } = self.memory;
        let nodes = &levels[usize::from(left)].nodes;
        reader.simd.run(
            #[inline(always)]
            move || {
                let cube =
                    |face: Probe| nodes[usize::from(face.node)].far_after(reader.simd, face.turn);
                reader.look_up(stages, &faces[..count], cube, 0, move |mut kept, face, bound| {
                    let room = &mut children[kept..kept + 3];
                    // The half turn is one move from the quarter turns.
                    let half_passes = (face.far_bound < left) & (bound <= left);
                    room[0] = face.plus_turns(1);
                    let quarter = face.with_far_bound(bound);
                    room[usize::from(half_passes)] = quarter;
                    room[usize::from(half_passes) + 1] = quarter.plus_turns(2);
                    kept += usize::from(half_passes) + 2 * usize::from(bound < left);
                    kept
                })
            },
        )
    }

    /// Keeps the moves that the near side lets pass too.
    fn probe_near_side(&mut self, left: u8, count: usize) -> usize {
        let reader = self.reader;
        let Workspace { levels, children, stages, .. } = self.memory;
        let Level { nodes, survivors } = &mut levels[usize::from(left)];
        reader.simd.run(
            #[inline(always)]
            move || {
                let cube = |child: Probe| {
                    nodes[usize::from(child.node)].near_after(reader.simd, child.turn)
                };
                reader.look_up(stages, &children[..count], cube, 0, move |kept, child, bound| {
                    survivors[kept] = child.with(Probe { near_bound: bound, ..Probe::zeroed() });
                    kept + usize::from(bound < left)
                })
            },
        )
    }

    /// Queues some survivors, and adds them to the scores of their seeds.
    fn spawn(&mut self, left: u8, range: core::ops::Range<usize>) {
        let Reader { simd, encoding, .. } = self.reader;
        let Workspace { levels, scores, .. } = self.memory;
        let (below, above) = levels.split_at_mut(left.into());
        let (Level { nodes, survivors }, queued) =
            (&above[0], &mut self.queued[usize::from(left - 1)]);
        let free = &mut below[usize::from(left - 1)].nodes[*queued..];
        *queued += range.len();
        let below_seeds = self.task.refines && left == self.task.depth - self.task.shape.head;
        let weights = order::Weights::new(encoding.top(), left - 1);
        simd.run(
            #[inline(always)]
            move || {
                for (child, probe) in free.iter_mut().zip(&survivors[range]) {
                    let (parent, bounds) =
                        (&nodes[usize::from(probe.node)], [probe.near_bound, probe.far_bound]);
                    child.become_child(simd, parent, probe.turn, bounds, left - 1);
                    child.account = parent.account + u16::from(probe.turn) * u16::from(below_seeds);
                    scores.add(child.account, weights.of(bounds));
                }
            },
        );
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
                    let faces = node.near.faces & node.far.faces;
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

/// Changes to a probe as one word, which compile to an instruction or two.
impl Probe {
    /// The union of two probes that set different fields.
    #[inline(always)]
    fn with(self, other: Self) -> Self {
        bytemuck::cast(bytemuck::cast::<_, u32>(self) | bytemuck::cast::<_, u32>(other))
    }

    #[inline(always)]
    fn plus_turns(self, turn: u8) -> Self {
        let step = Self { turn, ..Self::zeroed() };
        bytemuck::cast(bytemuck::cast::<_, u32>(self).wrapping_add(bytemuck::cast(step)))
    }

    #[inline(always)]
    fn with_far_bound(self, far_bound: u8) -> Self {
        let others = bytemuck::cast::<_, u32>(Self { far_bound: 0, ..bytemuck::cast(u32::MAX) });
        let cleared: Self = bytemuck::cast(bytemuck::cast::<_, u32>(self) & others);
        cleared.with(Self { far_bound, ..Self::zeroed() })
    }
}
