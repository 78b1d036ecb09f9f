//! The canonical sequences of some moves, and a walk through them.
//!
//! The search that other solvers share is over face turns, which all keep the centres in place and fit
//! one small set of bits.

use core::ops::ControlFlow;

use bytemuck::{Pod, Zeroable};

use crate::arch::{Packed, Portable, Simd};
use crate::goal::Position;
use crate::moves::Generator;
use crate::{Amount, Cube, Generators, Layer, Metric, Symmetry};

/// What a half turn of a slice costs in quarter turns.
const DEAREST: usize = 4;

/// Counts stop here, which leaves room to add and multiply them.
const COUNTLESS: u64 = 1 << 48;

/// A position, and how a walk came to it.
#[derive(Clone, Copy, Debug)]
pub(crate) struct Node {
    pub cube: Packed,
    pub centres: Symmetry,
    /// The cost of the moves so far.
    pub spent: u8,
    /// The moves that may follow. A walk takes them out as it tries them.
    pub next: Generators,
    /// The last ten moves, each as its index plus 1 in six bits, the latest lowest.
    pub trail: u64,
}

impl Node {
    pub const fn new(position: &Position, next: Generators) -> Self {
        let (cube, centres) = (Packed::new(&position.pieces), position.centres);
        Self { cube, centres, spent: 0, next, trail: 0 }
    }

    /// The moves of a [`trail`](Self::trail), from the first.
    #[inline(always)]
    pub fn moves_of(trail: u64) -> impl Iterator<Item = Generator> {
        let len = (u64::BITS - trail.leading_zeros()).div_ceil(6);
        (0..len)
            .rev()
            .map(move |back| Generator::at(((trail >> (6 * back) & 63) as u8).wrapping_sub(1)))
    }

    pub fn position(&self) -> Position {
        Position { pieces: self.cube.pieces(), centres: self.centres }
    }
}

/// A sequence of moves, as plain bytes that a workspace can hold.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Pod, Zeroable)]
#[repr(C)]
pub(crate) struct Path {
    /// Each is a move's index plus 1, and then come zeros, so that paths sort as they are listed.
    moves: [u8; Path::CAPACITY],
}

impl Path {
    pub const CAPACITY: usize = 60;
    pub const EMPTY: Self = Self { moves: [0; Self::CAPACITY] };

    pub fn iter(&self) -> impl Iterator<Item = Generator> + Clone {
        self.moves.into_iter().map_while(|code| Some(Generator::at(code.checked_sub(1)?)))
    }

    /// This path, and then as many of `more` as fit.
    pub fn then(mut self, more: impl IntoIterator<Item = Generator>) -> Self {
        let free = self.moves.iter_mut().skip_while(|code| **code != 0);
        free.zip(more).for_each(|(code, mv)| *code = mv.index() as u8 + 1);
        self
    }
}

/// Some moves, with what they cost.
#[derive(Clone, Debug)]
pub(crate) struct Tree {
    costs: [u8; Generator::COUNT],
    /// The moves that cost at most the index.
    affordable: [Generators; DEAREST + 1],
    /// The canonical sequences that cost at most the index.
    within: [u64; Path::CAPACITY + 1],
}

impl Tree {
    const LONGEST_TRAIL: u8 = 10;

    pub fn new(moves: Generators, metric: Metric) -> Self {
        let costs = Generator::MOVES.map(|mv| {
            let is_pair = matches!(mv.layer(), Layer::Slice(_)) && metric != Metric::SliceTurn;
            let is_double = mv.amount() == Amount::Half && metric.counts_quarters();
            (1 + u8::from(is_pair)) * (1 + u8::from(is_double))
        });
        let mut affordable = [Generators::NONE; DEAREST + 1];
        for mv in moves.each() {
            affordable[costs[mv.index()].into()..]
                .iter_mut()
                .for_each(|it| it.0 |= 1 << mv.index());
        }
        Self { costs, affordable, within: count_sequences(moves, &costs) }
    }

    pub const fn moves(&self) -> Generators {
        self.affordable[DEAREST]
    }

    /// How many canonical sequences cost at most `cost`, the empty one too.
    pub fn sequences_within(&self, cost: u8) -> u64 {
        self.within[usize::from(cost).min(Path::CAPACITY)]
    }

    /// Where to cut the sequences that cost `cost`, so that what follows each prefix takes a fraction
    /// of a millisecond, and fits a [`Node::trail`].
    pub fn prefix_cost(&self, cost: u8) -> u8 {
        let is_short = |&rest: &u8| self.sequences_within(rest) <= 1 << 17;
        cost.saturating_sub((0..=Self::LONGEST_TRAIL).rfind(is_short).unwrap_or(0))
    }

    #[inline(always)]
    pub fn child(&self, simd: impl Simd, node: &Node, mv: Generator) -> Node {
        static MOVES: [Packed; Generator::COUNT] = const_array![Packed::SOLVED; Generator::COUNT; |i| {
            Packed::new(&Position::of(&Cube::of_move(Generator::MOVES[i])).pieces)
        }];
        // Padded, so that a masked index needs no bounds check.
        static CENTRES: [[Symmetry; 64]; 32] = const_array![[Symmetry::IDENTITY; 64]; 32; |before| {
            const_array![Symmetry::IDENTITY; 64; |i| {
                let turn = Cube::of_move(Generator::MOVES[i % Generator::COUNT]).orientation();
                Symmetry::rotation(turn).then(Symmetry::ALL[before])
            }]
        }];
        Node {
            cube: simd.compose(&node.cube, &MOVES[mv.index()]),
            centres: CENTRES[node.centres.index() % 32][mv.index()],
            spent: node.spent + self.costs[mv.index()],
            next: mv.successors(),
            trail: node.trail << 6 | (mv.index() as u64 + 1),
        }
    }

    /// The end of `path`, with no trail.
    pub fn follow(&self, root: &Node, path: &Path) -> Node {
        Node { trail: 0, ..path.iter().fold(*root, |node, mv| self.child(Portable, &node, mv)) }
    }
}

fn count_sequences(moves: Generators, costs: &[u8; Generator::COUNT]) -> [u64; Path::CAPACITY + 1] {
    // For the last few costs: the sequences, by the layer that they end with, or with none.
    const LAYERS: usize = Generator::COUNT / 3;
    let mut recent = [[0; LAYERS + 1]; DEAREST + 1];
    recent[0][LAYERS] = 1;
    let mut within = [COUNTLESS; Path::CAPACITY + 1];
    within[0] = 1;
    for cost in 1..within.len() {
        recent.rotate_right(1);
        recent[0] = [0; LAYERS + 1];
        let totals = recent.map(|counts| counts.iter().sum::<u64>());
        for mv in moves.each() {
            let (back, layer) = (usize::from(costs[mv.index()]), mv.index() / 3);
            let barred: u64 = recent[back][layer..(layer + 1).next_multiple_of(5)].iter().sum();
            recent[0][layer] += totals[back] - barred;
        }
        match within[cost - 1] + recent[0].iter().sum::<u64>() {
            count @ ..COUNTLESS => within[cost] = count,
            _ => break,
        }
    }
    within
}

/// A depth-first walk. It gives each child of the node that it is at, and goes down to those that it
/// is told to [`enter`](Self::enter).
pub(crate) struct Walk {
    /// What a sequence may cost, at most [`Path::CAPACITY`].
    pub limit: u8,
    depth: usize,
    stack: [Node; Path::CAPACITY + 1],
}

impl Walk {
    pub const fn new(limit: u8) -> Self {
        let idle = Node::new(&Position::SOLVED, Generators::NONE);
        Self { limit, depth: 0, stack: [idle; Path::CAPACITY + 1] }
    }

    #[inline(always)]
    pub fn start(&mut self, tree: &Tree, root: &Node) {
        self.depth = 0;
        self.put(tree, root);
    }

    /// Goes down to `child`, which has just been given.
    #[inline(always)]
    pub fn enter(&mut self, tree: &Tree, child: &Node) {
        self.depth += 1;
        self.put(tree, child);
    }

    #[inline(always)]
    fn put(&mut self, tree: &Tree, node: &Node) {
        let left = usize::from(self.limit.saturating_sub(node.spent));
        self.stack[self.depth] =
            Node { next: node.next.and(tree.affordable[left.min(DEAREST)]), ..*node };
    }

    #[inline(always)]
    pub fn next(&mut self, simd: impl Simd, tree: &Tree) -> Option<Node> {
        loop {
            let node = &mut self.stack[self.depth];
            match node.next.pop() {
                Some(mv) => return Some(tree.child(simd, node, mv)),
                None => self.depth = self.depth.checked_sub(1)?,
            }
        }
    }

    /// As [`next`](Self::next), but the children that have spent `horizon` go to `leaf` instead, in a
    /// tighter loop. It also returns, with nothing, whenever it has finished a node.
    #[inline(always)]
    pub fn next_short_of(
        &mut self,
        simd: impl Simd,
        tree: &Tree,
        horizon: u8,
        mut leaf: impl FnMut(&Node),
    ) -> ControlFlow<(), Option<Node>> {
        let node = &mut self.stack[self.depth];
        let Node { cube, centres, spent, mut next, trail } = *node;
        while let Some(mv) = next.pop() {
            let child = tree.child(simd, &Node { cube, centres, spent, next, trail }, mv);
            if child.spent < horizon {
                node.next = next;
                return ControlFlow::Continue(Some(child));
            }
            leaf(&child);
        }
        self.depth =
            self.depth.checked_sub(1).map_or(ControlFlow::Break(()), ControlFlow::Continue)?;
        ControlFlow::Continue(None)
    }

    /// The node whose child has just been given.
    #[inline(always)]
    pub fn parent(&self) -> &Node {
        &self.stack[self.depth]
    }

    /// The moves from the root to `child`, which has just been given.
    pub fn moves_to<'a>(&'a self, child: &'a Node) -> impl Iterator<Item = Generator> {
        let nodes = self.stack[1..=self.depth].iter().chain([child]);
        nodes.map(|node| Generator::at((node.trail & 63) as u8 - 1))
    }
}

/// Cuts a tree into units of work: the sequences that reach some cost with their last move.
pub(crate) struct Prefixes {
    walk: Walk,
    cost: u8,
    /// Whether the empty prefix is the only one, and is still to come.
    has_root: bool,
}

impl Prefixes {
    /// There are none until it is [started](Self::start).
    pub fn new(tree: &Tree, cost: u8, limit: u8) -> Self {
        Self { walk: Walk::new(limit), cost: tree.prefix_cost(cost), has_root: false }
    }

    /// The least that a prefix costs.
    pub const fn cost(&self) -> u8 {
        self.cost
    }

    pub fn start(&mut self, tree: &Tree, root: &Node) {
        self.has_root = self.cost == 0;
        if !self.has_root {
            self.walk.start(tree, root);
        }
    }

    /// The next prefix that has no node, after its parent, that `is_dead_end`.
    pub fn next(
        &mut self,
        tree: &Tree,
        is_dead_end: impl Fn(&Node, &Node) -> bool,
    ) -> Option<Path> {
        if core::mem::take(&mut self.has_root) {
            return Some(Path::EMPTY);
        }
        loop {
            let child = self.walk.next(Portable, tree)?;
            match child.spent >= self.cost {
                _ if is_dead_end(self.walk.parent(), &child) => {}
                true => return Some(Path::EMPTY.then(self.walk.moves_to(&child))),
                false => self.walk.enter(tree, &child),
            }
        }
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn the_counts_are_those_of_a_walk() {
        assert_eq!(Tree::new(Generators::FACES, Metric::HalfTurn).sequences_within(4), 46_756);
        for moves in ["R U F2", "R L M r U", "M2 E S2 u", "R"] {
            for metric in [Metric::HalfTurn, Metric::QuarterTurn, Metric::SliceTurn] {
                let (tree, mut walk) = (Tree::new(moves.parse().unwrap(), metric), Walk::new(5));
                walk.start(&tree, &Node::new(&Position::SOLVED, tree.moves()));
                let mut count = 1;
                while let Some(child) = walk.next(Portable, &tree) {
                    walk.enter(&tree, &child);
                    count += 1;
                }
                assert_eq!(tree.sequences_within(5), count, "{moves} {metric}");
            }
        }
    }
}
