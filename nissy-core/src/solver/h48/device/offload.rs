//! One iteration, cut into units that fit a device's queue.
//!
//! The size of a subtree is known only once it has been searched, so each unit is sized by the one
//! before. A unit that overflows counts for nothing, and no node is lost:
//!
//! ```text
//! search(root, prefixes):
//!     while there are prefixes:
//!         if even one is too much: search(its node, each turn that may follow)
//!         else have the device search as many as should fit
//!         if they overflow: try fewer
//! ```

use core::ops::ControlFlow;

use super::{Device, Findings, MOST_SCORES, Root, Unit, Unsearched, most_paths};
use crate::Turn;
use crate::arch::Portable;
use crate::solver::h48::iteration::Iteration;
use crate::solver::h48::node::Node;
use crate::solver::h48::order;
use crate::solver::h48::prefix::{Prefix, SplitDepth};
use crate::solver::h48::reporter::Reporter;
use crate::table::h48::device::cube_words;

/// The most turns in a device's prefixes. The host would take longer to sort those of five turns
/// than the device takes to search them.
pub(in crate::solver::h48) const MAX_HEAD: u8 = 4;

/// An iteration stays on the CPU if the queue has room for this many nodes for each of its look-ups.
const ROOM_A_LOOKUP: u32 = 2048;

/// About how many look-ups a node makes.
const LOOKUPS_A_NODE: f32 = 6.0;

/// About how many times more nodes each further move brings.
const GROWTH: f32 = 13.0;

/// The search of one iteration on a device.
pub(in crate::solver::h48) struct Offload<'a, 'o> {
    device: &'a dyn Device,
    pub reporter: Reporter<'a, 'o>,
    scored: &'a mut [Prefix],
    pub scored_len: usize,
}

/// A node, and how prefixes go on from it.
#[derive(Clone, Copy)]
struct Start {
    node: Node,
    left: u8,
    iteration: Iteration,
    /// Whether those are the iteration's own prefixes, which have scores and count as progress.
    is_root: bool,
}

impl Start {
    fn root(&self) -> Root {
        let Self { node, left, iteration, .. } = self;
        Root {
            cubes: [node.cube, node.inverse].map(|cube| cube_words(&cube.pieces())),
            sides: node.sides_word(),
            left: (*left).into(),
            whole_axes: iteration.split.whole_axes.into(),
            scores_a_prefix: iteration.scores_a_prefix() as u32,
        }
    }

    /// The node of `prefix`, from which single turns go on.
    fn after(mut self, prefix: Prefix) -> Self {
        self.node.make_prefix(Portable, &self.iteration, prefix, &mut self.left);
        let split = SplitDepth::plain(1);
        let iteration = Iteration { split, lengthens_prefixes: false, ..self.iteration };
        Self { iteration, is_root: false, ..self }
    }
}

impl<'a, 'o> Offload<'a, 'o> {
    /// Whether `iteration`, of about `cost` look-ups, is for `device`. One thread finishes a short
    /// one sooner than a round would.
    pub fn suits(device: &dyn Device, iteration: &Iteration, cost: u64) -> bool {
        !iteration.is_restricted() && cost >= u64::from(device.queue_len() / ROOM_A_LOOKUP)
    }

    pub fn new(
        device: &'a dyn Device,
        reporter: Reporter<'a, 'o>,
        scored: &'a mut [Prefix],
    ) -> Self {
        Self { device, reporter, scored, scored_len: 0 }
    }

    /// Searches below `prefixes`, which should take about `cost` look-ups.
    pub fn search(&mut self, prefixes: &[Prefix], cost: u64) {
        let iteration = *self.reporter.iteration;
        let (node, left) = (Node::root(&iteration), iteration.depth);
        let start = Start { node, left, iteration, is_root: true };
        let nodes_each = cost as f32 / LOOKUPS_A_NODE / prefixes.len() as f32;
        let _ = self.search_from(&start, prefixes, nodes_each);
    }

    /// Returns the nodes below the last prefix, or thereabouts. `nodes_each` is a first guess.
    fn search_from(
        &mut self,
        start: &Start,
        mut prefixes: &[Prefix],
        mut nodes_each: f32,
    ) -> ControlFlow<(), f32> {
        let root = start.root();
        // Leave room for the scores of other searches.
        let most_prefixes = MOST_SCORES / 4 / start.iteration.scores_a_prefix();
        let room = self.device.queue_len() as f32;
        while let Some(&first) = prefixes.first() {
            self.reporter.progress()?;
            // With two moves left a prefix fits any queue. A split could then end on a solution,
            // and the kernels look only for those that go on below a prefix.
            let can_split = start.left - first.cost(start.iteration.metric) > 2;
            if nodes_each > room / 2.0 && can_split {
                nodes_each = self.search_in_parts(&start.after(first), nodes_each)?;
                // Scores only order the prefixes, so such a one can do without.
                self.finish(start, &[first], &[0; 18]);
                prefixes = &prefixes[1..];
                continue;
            }
            let len = ((self.unit_nodes() / nodes_each.max(1.0)) as usize).clamp(1, most_prefixes);
            let (some, rest) = prefixes.split_at(len.min(prefixes.len()));
            let expected_nodes = (some.len() as f32 * nodes_each.max(1.0)).min(room) as u32;
            let mut flow = ControlFlow::Continue(());
            let searched =
                self.device.search(&Unit { root, prefixes: some, expected_nodes }, &mut |found| {
                    nodes_each = self.room_taken(&found) / some.len() as f32;
                    flow = self.take(start, some, found);
                });
            flow?;
            match searched {
                Ok(()) => prefixes = rest,
                // They took more than all the room, perhaps far more.
                Err(Unsearched::Overflow) => nodes_each = 2.0 * room / some.len() as f32,
                Err(Unsearched::Lost) => self.reporter.give_up()?,
            }
        }
        ControlFlow::Continue(nodes_each)
    }

    /// Searches below each turn of a node that has about so many `nodes` below it. Returns a better
    /// guess at those.
    fn search_in_parts(&mut self, start: &Start, nodes: f32) -> ControlFlow<(), f32> {
        let faces = start.node.cube_side().faces();
        let turns = Turn::ALL.into_iter().filter(|turn| faces >> turn.face().index() & 1 == 1);
        let prefixes: heapless::Vec<_, 18> = turns.map(|turn| Prefix::new(&[turn], &[])).collect();
        self.reporter.stats.nodes += 1;
        ControlFlow::Continue(GROWTH * self.search_from(start, &prefixes, nodes / GROWTH)?)
    }

    /// The nodes to aim for in the next unit.
    ///
    /// A round is cheap only if it is large, but what a unit searches beyond a solution is wasted. So
    /// searches that share the device each bring a part of a round, and a long search brings more.
    fn unit_nodes(&self) -> f32 {
        let room = self.device.queue_len() as f32;
        let share = room / (8 + 2 * self.device.searches()) as f32;
        (self.reporter.stats.nodes as f32 / 4.0).clamp(share, room / 3.0)
    }

    /// The nodes that a unit took, or if it filled more of the list of solutions than of the queue,
    /// the nodes that would fill as much.
    fn room_taken(&self, found: &Findings<'_>) -> f32 {
        let room = self.device.queue_len();
        let by_paths = found.paths.len() as f32 * (room / most_paths(room)) as f32;
        by_paths.max(found.tally.nodes as f32)
    }

    fn take(&mut self, start: &Start, prefixes: &[Prefix], found: Findings<'_>) -> ControlFlow<()> {
        self.reporter.stats.nodes += u64::from(found.tally.nodes);
        self.reporter.stats.lookups += u64::from(found.tally.lookups);
        for path in found.paths {
            let entries = path.entries.get(..path.len.into());
            let solution =
                prefixes.get(path.prefix as usize).zip(entries).and_then(|(&prefix, entries)| {
                    let Start { node, left, iteration, .. } = start.after(prefix);
                    node.solution_by(entries, left, &iteration)
                });
            match solution {
                Some(turns) => self.reporter.solution(&turns)?,
                None => self.reporter.stats.count_failed_replay(),
            }
        }
        self.finish(start, prefixes, found.scores);
        ControlFlow::Continue(())
    }

    /// Hands in `prefixes`, which have been searched, for the next iteration.
    fn finish(&mut self, start: &Start, prefixes: &[Prefix], scores: &[u32]) {
        if start.is_root {
            let stride = start.iteration.scores_a_prefix();
            let score = |prefix: usize, turn: usize| scores[stride * prefix + turn] as f32;
            let scored = &mut self.scored[self.scored_len..];
            self.scored_len += order::prioritise(prefixes, score, &start.iteration, scored);
            self.reporter.advance(prefixes.len());
        }
    }
}
