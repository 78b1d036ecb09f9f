//! The three trees that the depth-first search runs on: the premoves, phase 1 and phase 2.

use core::marker::PhantomData;
use core::num::NonZeroU32;

use crate::Metric;
use crate::coord::Coordinate;
use crate::cube::Pieces;
use crate::moves::{AxialMove, MoveSet};
use crate::solver::dfs::Tree;
use crate::table::twophase::{Phase1, Phase2, Table};

/// A kind of node, and how a table prunes the moves from it.
pub(super) trait Node: Copy {
    fn after(&self, mv: AxialMove) -> Self;

    fn prune(&self, table: &Table<'_>, moves: MoveSet, left: u8, margin: u8) -> MoveSet;
}

impl Node for Phase1 {
    #[inline(always)]
    fn after(&self, mv: AxialMove) -> Self {
        self.apply(mv)
    }

    #[inline(always)]
    fn prune(&self, table: &Table<'_>, moves: MoveSet, left: u8, _: u8) -> MoveSet {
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
    fn prune(&self, table: &Table<'_>, moves: MoveSet, left: u8, margin: u8) -> MoveSet {
        table.prune_phase_2(self, moves, left, margin)
    }
}

/// The moves of a tree, which make canonical sequences.
struct Rules {
    metric: Metric,
    moves: MoveSet,
    /// The moves that a sequence may end with.
    endings: MoveSet,
}

impl Rules {
    /// Those that may follow `last` and fit into `left`. Any that use it up must be endings.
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
}

/// The tree of the phase whose nodes are `N`.
pub(super) struct Phase<'a, N> {
    table: &'a Table<'a>,
    rules: Rules,
    /// Above 0, the search is a [guess](super::rounds#guesses).
    margin: u8,
    node: PhantomData<N>,
}

/// A phase 1 that ended with a move of phase 2 would have been done a move sooner.
#[inline(always)]
pub(super) fn phase_1<'a>(table: &'a Table<'a>, moves: MoveSet) -> Phase<'a, Phase1> {
    let (metric, endings) = (table.spec().metric(), MoveSet::ALL - MoveSet::DOMINO);
    Phase { table, rules: Rules { metric, moves, endings }, margin: 0, node: PhantomData }
}

#[inline(always)]
pub(super) fn phase_2<'a>(table: &'a Table<'a>, moves: MoveSet, margin: u8) -> Phase<'a, Phase2> {
    let (metric, moves) = (table.spec().metric(), moves & MoveSet::DOMINO);
    Phase {
        table,
        rules: Rules { metric, moves, endings: MoveSet::ALL },
        margin,
        node: PhantomData,
    }
}

impl<N: Node> Tree for Phase<'_, N> {
    type Node = N;
    const COUNTS_LEAVES: bool = true;

    #[inline(always)]
    fn moves(&self, last: Option<AxialMove>, left: u8) -> MoveSet {
        self.rules.moves(last, left)
    }

    #[inline(always)]
    fn cost(&self, mv: AxialMove) -> u8 {
        mv.cost(self.rules.metric)
    }

    #[inline(always)]
    fn prune(&self, node: &N, moves: MoveSet, left: u8, lookups: &mut u64) -> MoveSet {
        *lookups += u64::from(moves.len());
        node.prune(self.table, moves, left, self.margin)
    }

    #[inline(always)]
    fn child(&self, node: &N, mv: AxialMove) -> Option<N> {
        Some(node.after(mv))
    }
}

/// Every sequence of premoves or, given a seed, just one that looks random.
pub(super) struct Premoves {
    rules: Rules,
    seed: Option<NonZeroU32>,
}

impl Premoves {
    #[inline(always)]
    pub fn new(metric: Metric, moves: MoveSet, seed: Option<NonZeroU32>) -> Self {
        Self { rules: Rules { metric, moves, endings: MoveSet::ALL }, seed }
    }
}

impl Tree for Premoves {
    type Node = Pieces;
    const COUNTS_LEAVES: bool = true;

    #[inline(always)]
    fn moves(&self, last: Option<AxialMove>, left: u8) -> MoveSet {
        self.rules.moves(last, left)
    }

    #[inline(always)]
    fn cost(&self, mv: AxialMove) -> u8 {
        mv.cost(self.rules.metric)
    }

    #[inline(always)]
    fn prune(&self, _: &Pieces, mut moves: MoveSet, left: u8, lookups: &mut u64) -> MoveSet {
        *lookups += u64::from(moves.len());
        let Some(seed) = self.seed else { return moves };
        // The top bits of a product with an odd number are well mixed, and there are others for
        // each power of it.
        let random = seed.get().wrapping_mul(0x9e37_79b9_u32.wrapping_pow(left.into())) >> 24;
        for _ in 0..(random * moves.len()) >> 8 {
            moves.pop();
        }
        moves.pop().map_or(MoveSet::NONE, MoveSet::from)
    }

    #[inline(always)]
    fn child(&self, pieces: &Pieces, mv: AxialMove) -> Option<Pieces> {
        Some(mv.apply(pieces))
    }
}
