//! The three trees that the depth-first search runs on: the premoves, phase 1 and phase 2.

use crate::Metric;
use crate::coord::Coordinate;
use crate::cube::Pieces;
use crate::moves::{AxialMove, MoveSet};
use crate::solver::dfs::Tree;
use crate::table::twophase::{Phase1, Phase2, Table};

/// A kind of node, and how a table prunes the moves from it.
pub(super) trait Node: Copy {
    fn after(&self, mv: AxialMove) -> Self;

    fn prune(&self, table: &Table<'_>, moves: MoveSet, left: u8) -> MoveSet;
}

/// Premoves, where nothing is pruned.
impl Node for Pieces {
    #[inline(always)]
    fn after(&self, mv: AxialMove) -> Self {
        mv.apply(self)
    }

    #[inline(always)]
    fn prune(&self, _: &Table<'_>, moves: MoveSet, _: u8) -> MoveSet {
        moves
    }
}

impl Node for Phase1 {
    #[inline(always)]
    fn after(&self, mv: AxialMove) -> Self {
        self.apply(mv)
    }

    #[inline(always)]
    fn prune(&self, table: &Table<'_>, moves: MoveSet, left: u8) -> MoveSet {
        // To leave the goal and come back takes five turns or three axial moves: `R L U2 R L`.
        if *self == Self::default() && left < if table.spec().metric().is_axial() { 3 } else { 5 } {
            return MoveSet::NONE;
        }
        table.prune_phase_1(self, moves, left)
    }
}

impl Node for Phase2 {
    #[inline(always)]
    fn after(&self, mv: AxialMove) -> Self {
        self.apply(mv)
    }

    #[inline(always)]
    fn prune(&self, table: &Table<'_>, moves: MoveSet, left: u8) -> MoveSet {
        table.prune_phase_2(self, moves, left)
    }
}

/// The canonical sequences of some moves, from a node of kind `N`.
pub(super) struct Sequences<'a, N> {
    table: &'a Table<'a>,
    metric: Metric,
    moves: MoveSet,
    /// The moves that a sequence may end with.
    endings: MoveSet,
    node: core::marker::PhantomData<N>,
}

impl<'a, N> Sequences<'a, N> {
    #[inline(always)]
    fn new(table: &'a Table<'a>, moves: MoveSet, endings: MoveSet) -> Self {
        let metric = table.spec().metric();
        Self { table, metric, moves, endings, node: core::marker::PhantomData }
    }
}

#[inline(always)]
pub(super) fn premoves<'a>(table: &'a Table<'a>, moves: MoveSet) -> Sequences<'a, Pieces> {
    Sequences::new(table, moves, MoveSet::ALL)
}

/// A phase 1 that ended with a move of phase 2 would have been done a move sooner.
#[inline(always)]
pub(super) fn phase_1<'a>(table: &'a Table<'a>, moves: MoveSet) -> Sequences<'a, Phase1> {
    Sequences::new(table, moves, MoveSet::ALL - MoveSet::DOMINO)
}

#[inline(always)]
pub(super) fn phase_2<'a>(table: &'a Table<'a>, moves: MoveSet) -> Sequences<'a, Phase2> {
    Sequences::new(table, moves & MoveSet::DOMINO, MoveSet::ALL)
}

impl<N: Node> Tree for Sequences<'_, N> {
    type Node = N;
    type Cache = ();
    const COUNTS_LEAVES: bool = true;

    #[inline(always)]
    fn moves(&self, last: Option<AxialMove>, left: u8) -> MoveSet {
        let twos = MoveSet::costing_two(self.metric);
        let fitting = match left {
            1 => (self.moves & self.endings) - twos,
            2 => self.moves - (twos - self.endings),
            _ => self.moves,
        };
        fitting & MoveSet::after(last, self.metric)
    }

    #[inline(always)]
    fn cost(&self, mv: AxialMove) -> u8 {
        mv.cost(self.metric)
    }

    #[inline(always)]
    fn prune(&self, node: &N, moves: MoveSet, left: u8, _: &mut (), lookups: &mut u64) -> MoveSet {
        *lookups += u64::from(moves.len());
        node.prune(self.table, moves, left)
    }

    #[inline(always)]
    fn child(&self, node: &N, _: &(), mv: AxialMove) -> Option<N> {
        Some(node.after(mv))
    }
}
