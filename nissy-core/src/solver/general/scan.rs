//! One thread's search of the sequences that follow a prefix.
//!
//! ```text
//! scan(node):                              follow(node):
//!     for child in children(node):             if left(node) == 0: judge it
//!         if left(child) > radius:             for child in children(node):
//!             scan(child)                          if the table has child within left(child):
//!         else if the table has it:                    follow(child)
//!             follow(child)
//! ```
//!
//! Nearly all the time goes to the look-ups of `scan`, which miss the cache. So they wait in a batch while
//! their words are fetched, and are then tested in order, which is the order of their moves.

use core::ops::ControlFlow;

use bytemuck::Zeroable;

use super::problem::Start;
use super::{GoalSolution, Problem};
use crate::arch::{Backend, Packed, Portable, Simd, WithSimd};
use crate::moves::Generator;
use crate::solver::Stats;
use crate::table::perimeter::{Key, Node, Path, Table, Walk};

const BATCH: usize = 128;

/// A look-up on its way through the stages of a batch.
#[derive(Clone, Copy, Zeroable)]
struct Lookup {
    image: Packed,
    left: u8,
    trail: u64,
    key: Key,
    word: usize,
}

/// `follow` can be long where the table sees a wider goal than the true one.
const NODES_BETWEEN_PAUSES: u64 = 1 << 12;

/// Takes what a scan finds, and can end it.
pub(super) trait Receiver {
    fn solution(&mut self, path: &Path, solution: &GoalSolution) -> ControlFlow<()>;
    fn pause(&mut self) -> ControlFlow<()>;
}

/// The search of one length.
#[derive(Clone, Copy)]
pub(super) struct Scanner<'a> {
    pub problem: &'a Problem,
    pub table: &'a Table<'a>,
    pub backend: Backend,
    pub length: u8,
}

impl Scanner<'_> {
    /// Gives `receiver` the solutions from `start` that begin with `prefix`.
    pub fn scan(
        self,
        start: Start,
        prefix: &Path,
        stats: &mut Stats,
        receiver: &mut dyn Receiver,
    ) -> ControlFlow<()> {
        let walk = Walk::new(self.length);
        self.backend.run(Scan { scanner: self, start, prefix, stats, receiver, walk })
    }

    /// Whether no solution goes on from `node`, because it is at the goal already.
    #[inline(always)]
    pub fn is_dead_end(&self, simd: impl Simd, node: &Node) -> bool {
        self.problem.stops_at_goal()
            && node.spent < self.length
            && self.table.may_be_within(self.problem.projection.key(simd, node), 0)
            && self.is_at_goal(node)
    }

    #[cold]
    fn is_at_goal(&self, node: &Node) -> bool {
        self.problem.last_auf(&node.position()).is_some()
    }

    /// The node of `start`, unless the search stops where it starts.
    pub fn root(&self, start: Start) -> Option<Node> {
        Some(self.problem.root(start)).filter(|root| !self.is_dead_end(Portable, root))
    }
}

struct Scan<'a> {
    scanner: Scanner<'a>,
    start: Start,
    prefix: &'a Path,
    stats: &'a mut Stats,
    receiver: &'a mut dyn Receiver,
    /// For `follow`.
    walk: Walk,
}

impl WithSimd for Scan<'_> {
    type Output = ControlFlow<()>;

    fn with(mut self, simd: impl Simd) -> ControlFlow<()> {
        let scanner @ Scanner { problem, table, length, .. } = self.scanner;
        let Problem { tree, projection, .. } = problem;
        let root = tree.follow(&problem.root(self.start), self.prefix);
        let horizon = length.saturating_sub(table.radius);
        if root.spent >= horizon {
            self.stats.lookups += 1;
            let is_near = table.may_be_within(projection.key(simd, &root), length - root.spent);
            return if is_near { self.follow(simd, &root, 0) } else { ControlFlow::Continue(()) };
        }
        let mut walk = Walk::new(length);
        let mut batch = [Lookup::zeroed(); BATCH + Generator::COUNT];
        let (mut entered, mut lookups) = (1, 0);
        let flow = simd.run(
            #[inline(always)]
            || {
                let mut len = 0;
                walk.start(tree, &root);
                loop {
                    let step = walk.next_short_of(
                        simd,
                        tree,
                        horizon,
                        #[inline(always)]
                        |leaf| {
                            let lookup = &mut batch[len];
                            lookup.image = projection.image(simd, leaf);
                            (lookup.left, lookup.trail) = (length - leaf.spent, leaf.trail);
                            len += 1;
                        },
                    );
                    if let ControlFlow::Continue(Some(child)) = step
                        && !scanner.is_dead_end(simd, &child)
                    {
                        walk.enter(tree, &child);
                        entered += 1;
                    }
                    if len >= BATCH || step.is_break() {
                        lookups += len;
                        self.look_up(simd, &root, &mut batch[..core::mem::take(&mut len)])?;
                    }
                    if step.is_break() {
                        return ControlFlow::Continue(());
                    }
                }
            },
        );
        self.stats.nodes += entered;
        self.stats.lookups += lookups as u64;
        flow
    }
}

impl Scan<'_> {
    /// Each stage is a short loop of its own, which lets the processor overlap many turns of it.
    #[inline(always)]
    fn look_up(&mut self, simd: impl Simd, root: &Node, batch: &mut [Lookup]) -> ControlFlow<()> {
        let table = self.scanner.table;
        for lookup in &mut *batch {
            lookup.key = Key::of(&lookup.image);
            lookup.word = table.request(simd, lookup.key, lookup.left);
        }
        for lookup in batch {
            if table.has_in(lookup.word, lookup.key) {
                self.follow(simd, root, lookup.trail)?;
            }
        }
        ControlFlow::Continue(())
    }

    /// Finds the ways to the goal from the node that is `trail` from `root`, which the table has.
    #[inline(never)]
    fn follow(&mut self, simd: impl Simd, root: &Node, trail: u64) -> ControlFlow<()> {
        let Self { scanner, start, prefix, stats, receiver, walk } = self;
        let Scanner { problem, table, length, .. } = *scanner;
        let Problem { tree, projection, .. } = problem;
        let path = || prefix.then(Node::moves_of(trail));
        let judge = |path: Path, receiver: &mut dyn Receiver| {
            let solution = problem.judge(*start, &path, length);
            solution.map_or(ControlFlow::Continue(()), |it| receiver.solution(&path, &it))
        };
        simd.run(
            #[inline(always)]
            || {
                let mut near = *root;
                for mv in Node::moves_of(trail) {
                    near = tree.child(simd, &near, mv);
                }
                if near.spent == length {
                    return judge(path(), *receiver);
                }
                if scanner.is_dead_end(simd, &near) {
                    return ControlFlow::Continue(());
                }
                walk.start(tree, &near);
                while let Some(child) = walk.next(simd, tree) {
                    stats.lookups += 1;
                    if !table.may_be_within(projection.key(simd, &child), length - child.spent) {
                        continue;
                    }
                    if child.spent == length {
                        judge(path().then(walk.moves_to(&child)), *receiver)?;
                    } else if !scanner.is_dead_end(simd, &child) {
                        walk.enter(tree, &child);
                        stats.nodes += 1;
                        if stats.nodes % NODES_BETWEEN_PAUSES == 0 {
                            receiver.pause()?;
                        }
                    }
                }
                ControlFlow::Continue(())
            },
        )
    }
}
