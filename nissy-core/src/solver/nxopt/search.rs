//! One worker's search, depth first over batches of nodes.
//!
//! Each look-up misses the cache, so the search never waits for one alone. Nodes wait in a queue for
//! each number of moves left, until they have a batch of children between them. The batch then goes
//! through five rounds, one for each bound. A round prefetches all its entries before it reads any,
//! and passes on only the children that survive.

use core::ops::ControlFlow;

use bytemuck::{Pod, Zeroable};

use super::MAX_LENGTH;
use super::node::{Candidate, FAR, NEAR, Node, Probe};
use crate::Turn;
use crate::arch::Simd;
use crate::solver::Stats;
use crate::table::nxopt::{Lookups, Table};

const BATCH: usize = Lookups::CAPACITY;

/// A batch takes a node's children all or none, so one that has more than this is full.
const FULL: usize = BATCH - Turn::ALL.len();

/// A queue is added to only while it is not full, and then a batch at most.
const QUEUE: usize = 2 * BATCH;

/// About a millisecond's work.
const BATCHES_BETWEEN_POLLS: u32 = 128;

/// How a search reaches the other workers and the observer. Either call can stop it.
pub(super) trait Callbacks {
    fn solution(&self, turns: &[Turn]) -> ControlFlow<()>;
    fn poll(&self) -> ControlFlow<()>;
}

/// One worker's memory. Nothing is read before it has been written.
#[derive(Clone, Copy, Pod, Zeroable)]
#[repr(C)]
pub(super) struct Workspace {
    batch: Batch,
    /// For each number of moves left.
    queues: [[Node; QUEUE]; MAX_LENGTH + 1],
}

/// Candidates, and one look-up for each.
#[derive(Clone, Copy, Pod, Zeroable)]
#[repr(C)]
struct Batch {
    lookups: Lookups,
    candidates: [Candidate; BATCH],
}

/// How much a queue holds.
#[derive(Clone, Copy, Default)]
struct Backlog {
    nodes: usize,
    children: usize,
}

pub(super) struct Search<'a, S> {
    simd: S,
    table: Table<'a>,
    length: u8,
    callbacks: &'a dyn Callbacks,
    workspace: &'a mut Workspace,
    backlogs: [Backlog; MAX_LENGTH + 1],
    stats: Stats,
}

impl<'a, S: Simd> Search<'a, S> {
    pub fn new(
        simd: S,
        table: Table<'a>,
        length: u8,
        callbacks: &'a dyn Callbacks,
        workspace: &'a mut Workspace,
    ) -> Self {
        let (backlogs, stats) = Default::default();
        Self { simd, table, length, callbacks, workspace, backlogs, stats }
    }

    pub fn stats(&self) -> Stats {
        self.stats
    }

    /// Reports every way to solve `root` in `left` moves.
    pub fn below(&mut self, root: Node, left: u8) -> ControlFlow<()> {
        self.stats.lookups += 6;
        self.workspace.queues[usize::from(left)][0] = root;
        self.backlogs[usize::from(left)] = Backlog { nodes: 1, children: root.untried() };
        let mut batches = 0;
        while let Some(left) = self.next_queue() {
            if left == 1 {
                self.finish()?;
            } else {
                self.expand(left);
            }
            batches = (batches + 1) % BATCHES_BETWEEN_POLLS;
            if batches == 0 {
                self.callbacks.poll()?;
            }
        }
        ControlFlow::Continue(())
    }

    /// The deepest queue that is full, or else the shallowest that has any node.
    fn next_queue(&self) -> Option<usize> {
        let full = self.backlogs.iter().position(|backlog| backlog.children > FULL);
        full.or_else(|| self.backlogs.iter().rposition(|backlog| backlog.nodes > 0))
    }

    /// Tries the last move of the nodes that have one left.
    fn finish(&mut self) -> ControlFlow<()> {
        let nodes = &self.workspace.queues[1][..core::mem::take(&mut self.backlogs[1]).nodes];
        self.stats.nodes += nodes.len() as u64;
        let mut solutions = nodes.iter().filter_map(|node| node.finish(self.simd));
        solutions.try_for_each(|turns| self.callbacks.solution(&turns[..self.length.into()]))
    }

    /// Takes a batch of children from the nodes with `moves` left, and queues those that survive.
    fn expand(&mut self, moves: usize) {
        let Self { simd, table, workspace: Workspace { batch, queues }, backlogs, stats, .. } =
            self;
        let [children, parents] = queues.get_disjoint_mut([moves - 1, moves]).expect("two queues");
        let (simd, left) = (*simd, moves as u8 - 1);
        simd.run(
            #[inline(always)]
            || {
                let (mut len, backlog) = (0, &mut backlogs[moves]);
                while len <= FULL && backlog.nodes > 0 {
                    backlog.nodes -= 1;
                    stats.nodes += 1;
                    for candidate in parents[backlog.nodes].candidates(backlog.nodes, left) {
                        batch.candidates[len % BATCH] = candidate;
                        len += 1;
                    }
                }
                backlog.children -= len;

                // A loop would not be unrolled, and a round is only fast with a constant probe.
                macro_rules! rounds {
                    ($(($side:expr, $nth_axis:expr)),*) => {$(
                        stats.lookups += len as u64;
                        let probe = Probe { side: $side, nth_axis: $nth_axis };
                        len = batch.round(simd, table, parents, len, probe, left);
                    )*};
                }
                rounds!((FAR, 1), (FAR, 2), (NEAR, 0), (NEAR, 1), (NEAR, 2));

                let backlog = &mut backlogs[moves - 1];
                let places = &mut children[backlog.nodes..][..len];
                for (candidate, child) in batch.candidates.iter().zip(places) {
                    parents[usize::from(candidate.parent) % QUEUE]
                        .bear(simd, candidate, left, child);
                    backlog.children += child.untried();
                }
                backlog.nodes += len;
            },
        );
    }
}

impl Batch {
    /// Looks up one bound of the first `len` candidates, moves the survivors to the front, and counts
    /// them.
    #[inline(always)]
    fn round(
        &mut self,
        simd: impl Simd,
        table: &Table<'_>,
        parents: &[Node; QUEUE],
        len: usize,
        probe: Probe,
        left: u8,
    ) -> usize {
        let (len, table) = (len.min(BATCH), *table);
        for at in 0..len {
            let candidate = &self.candidates[at];
            let parent = &parents[usize::from(candidate.parent) % QUEUE];
            self.lookups.set(at, candidate.view(simd, parent, probe));
        }
        self.lookups.fetch(simd, &table, len);
        let mut survivors = 0;
        for at in 0..len {
            let mut candidate = self.candidates[at];
            let survives = candidate.admit(probe, self.lookups.bound(&table, at), left);
            self.candidates[survivors % BATCH] = candidate;
            survivors += usize::from(survives);
        }
        survivors
    }
}
