//! A depth-first search that can pause, for every solver but H48, which has a pipeline of its own.
//!
//! It visits the sequences of one exact cost, in the order of their moves. A solver deepens by
//! starting it again with a greater cost, which makes it IDA*. Written with recursion, it would be:
//!
//! ```text
//! visit(node, last, left):
//!     if left == 0: yield node
//!     for mv in tree.prune(node, tree.moves(last, left), left):
//!         visit(tree.child(node, mv), mv, left - tree.cost(mv))
//! ```
//!
//! Here the stack is an array instead. So [`Dfs::advance`] can return at each leaf, or when its
//! budget of nodes is spent, and the next call goes on from there. The [`Tree`] is lent for one call
//! at a time, so between two calls its solver can change what it refers to.

use super::Stats;
use crate::moves::{AxialMove, MoveSet};

/// What is searched: the nodes, the moves between them, and the heuristic that prunes.
pub(super) trait Tree {
    /// A state of the cube. A tree that prunes by the prefix keeps that here too.
    type Node: Copy;

    /// Whether a leaf takes a node from the budget, as it should if the solver works hard on each.
    const COUNTS_LEAVES: bool = false;

    /// The moves that may follow `last` when `left` is still to be spent. None may cost more.
    fn moves(&self, last: Option<AxialMove>, left: u8) -> MoveSet;

    #[inline(always)]
    fn cost(&self, _: AxialMove) -> u8 {
        1
    }

    /// Those of `moves` that may start a path of cost `left` to the goal. It adds its reads of
    /// tables to `lookups`. Taking all the moves at once lets their cache misses overlap.
    fn prune(&self, node: &Self::Node, moves: MoveSet, left: u8, lookups: &mut u64) -> MoveSet;

    /// The node after a move that survived pruning, or `None` to skip it after all. It is asked
    /// only once the moves before it have been searched.
    fn child(&self, node: &Self::Node, mv: AxialMove) -> Option<Self::Node>;
}

/// Why [`Dfs::advance`] returned.
pub(super) enum Stop<Node> {
    /// It is at the end of a sequence, at this node.
    Leaf(Node),
    /// The budget is spent.
    Paused,
    /// No sequence is left.
    Exhausted,
}

/// The nodes that searches may still expand before they pause, and the work that they have done.
#[derive(Clone, Copy, Debug)]
pub(super) struct NodeBudget {
    granted: u32,
    left: u32,
    pub lookups: u64,
}

impl NodeBudget {
    pub const fn new(nodes: u32) -> Self {
        Self { granted: nodes, left: nodes, lookups: 0 }
    }

    #[inline(always)]
    pub const fn is_spent(&self) -> bool {
        self.left == 0
    }

    /// Takes one node, if there is one.
    #[inline(always)]
    pub const fn spend(&mut self) {
        self.left = self.left.saturating_sub(1);
    }

    /// The work done on this budget.
    pub fn stats(&self) -> Stats {
        Stats { nodes: (self.granted - self.left).into(), lookups: self.lookups, failed_replays: 0 }
    }
}

/// One level of the stack.
#[derive(Clone, Copy, Debug)]
struct Level<Node> {
    node: Node,
    /// The cost that is still to be spent from here.
    left: u8,
    /// The move that the current path takes from here, and those still to try.
    taken: AxialMove,
    untried: MoveSet,
}

/// The state of a search among sequences of at most `DEPTH` moves. It skips any longer ones.
#[derive(Clone, Debug)]
pub(super) struct Dfs<Node, const DEPTH: usize> {
    stack: [Level<Node>; DEPTH],
    depth: usize,
    /// How many moves at the start of the path are as [`Dfs::take_unchanged`] last saw them.
    unchanged: usize,
    /// The root, if the cost is 0 and it is yet to be given as the only leaf.
    root_leaf: Option<Node>,
}

impl<Node: Copy, const DEPTH: usize> Dfs<Node, DEPTH> {
    /// A search that is exhausted. `node` only fills its stack.
    pub fn new(node: Node) -> Self {
        let (taken, untried) = (AxialMove::default(), MoveSet::NONE);
        let stack = [Level { node, left: 0, taken, untried }; DEPTH];
        Self { stack, depth: 0, unchanged: 0, root_leaf: None }
    }

    /// Starts on the sequences from `root` that cost `cost` and begin with one of `first`.
    #[inline(never)]
    pub fn start(
        &mut self,
        tree: &impl Tree<Node = Node>,
        root: Node,
        first: MoveSet,
        cost: u8,
        budget: &mut NodeBudget,
    ) {
        (self.depth, self.unchanged, self.root_leaf) = (0, 0, (cost == 0).then_some(root));
        if cost > 0 {
            self.expand(tree, root, first & tree.moves(None, cost), cost, budget);
        }
    }

    /// Prunes the moves from `node`, and pushes it if any are left.
    #[inline(never)]
    fn expand(
        &mut self,
        tree: &impl Tree<Node = Node>,
        node: Node,
        moves: MoveSet,
        left: u8,
        budget: &mut NodeBudget,
    ) {
        budget.spend();
        if let Some(level) = self.stack.get_mut(self.depth) {
            level.untried = tree.prune(&node, moves, left, &mut budget.lookups);
            (level.node, level.left) = (node, left);
            self.depth += usize::from(!level.untried.is_empty());
        }
    }

    /// Searches on, until the next leaf or the end of `budget`.
    #[inline(never)]
    pub fn advance<T: Tree<Node = Node>>(
        &mut self,
        tree: &T,
        budget: &mut NodeBudget,
    ) -> Stop<Node> {
        if let Some(root) = self.root_leaf.take() {
            return Stop::Leaf(root);
        }
        loop {
            let Some(level) = self.stack.get_mut(self.depth.wrapping_sub(1)) else {
                return Stop::Exhausted;
            };
            if budget.is_spent() {
                return Stop::Paused;
            }
            let Some(mv) = level.untried.pop() else {
                self.depth -= 1;
                continue;
            };
            level.taken = mv;
            self.unchanged = self.unchanged.min(self.depth - 1);
            let Some(child) = tree.child(&level.node, mv) else { continue };
            let left = level.left - tree.cost(mv);
            if left == 0 {
                budget.left -= u32::from(T::COUNTS_LEAVES);
                return Stop::Leaf(child);
            }
            self.expand(tree, child, tree.moves(Some(mv), left), left, budget);
        }
    }

    /// The sequence that leads to the leaf just given. After a pause its last move may be stale.
    pub fn path(&self) -> impl DoubleEndedIterator<Item = AxialMove> + ExactSizeIterator {
        self.stack[..self.depth].iter().map(|level| level.taken)
    }

    /// How many moves at the start of the path are as they were at the last call. A solver that
    /// follows the path with more than the nodes hold need only redo the rest.
    pub fn take_unchanged(&mut self) -> usize {
        core::mem::replace(&mut self.unchanged, self.depth)
    }
}
