//! The search of one unit: three depth-first searches, one inside the other.
//!
//! ```text
//! for each sequence P of premoves:
//!     for each phase 1, A, of `P cube`:
//!         for each variant P' of P:
//!             for each cost that the unit allows, from the tables' lower bound up:
//!                 for each phase 2, B, of `P' cube A`: yield A B P'
//! ```
//!
//! It must be able to pause after any node, so the loops are the [`Stage`]s of a state machine.
//!
//! A move of phase 2 in front of the premoves makes no difference to phase 1. `R'` is `R2 R`, so
//! the premoves `R U` and `R' U` have the same phases 1, which are found once for both variants.

use super::filter::Filter;
use super::problem::Problem;
use super::rounds::Unit;
use super::trees::{self, Premoves};
use crate::alg::merge;
use crate::coord::Coordinate;
use crate::cube::{Pieces, validity};
use crate::moves::{AxialMove, MoveSet};
use crate::solver::Solution;
use crate::solver::dfs::{Dfs, NodeBudget, Stop};
use crate::table::twophase::{Phase1, Phase2, Table};
use crate::{Metric, Turn};

/// The most moves in each part. No search that reaches these would end in a lifetime.
const PREMOVES: usize = 10;
const PHASE_1: usize = 26;
const PHASE_2: usize = 24;

/// Why [`UnitSearch::run`] returned.
pub(super) enum Event {
    /// A solution and its cost.
    Found(Solution, u8),
    /// Both phases reached their goals, yet the moves do not solve the cube.
    FailedReplay,
    Paused,
    /// The unit is done.
    Idle,
}

/// What the search does next.
#[derive(Clone, Copy, Debug)]
enum Stage {
    Idle,
    Premoves,
    Phase1,
    /// Tries the next of the first premoves that share this phase 1.
    Variant,
    /// Starts a phase 2 of this cost.
    Deepen(u8),
    Phase2(u8),
}

/// The whole state of one worker's search.
#[derive(Clone, Debug)]
pub(super) struct UnitSearch {
    stage: Stage,
    unit: Unit,
    /// The cube and the moves, in the unit's view.
    cube: Pieces,
    moves: MoveSet,
    premoves: Dfs<Pieces, PREMOVES>,
    phase_1: Dfs<Phase1, PHASE_1>,
    /// The cube after the premoves and each prefix of phase 1, brought up to date at its leaves.
    cubes: [Pieces; PHASE_1 + 1],
    /// The other first premoves that share this one's, and those of them left to try.
    sharing: MoveSet,
    variants: MoveSet,
    /// The first premove that goes with `start`.
    variant: Option<AxialMove>,
    start: Phase2,
    phase_2: Dfs<Phase2, PHASE_2>,
}

/// The moves that can replace `mv` as the first premove, itself included.
fn variants(mv: AxialMove, moves: MoveSet, metric: Metric) -> MoveSet {
    let (alike, twos) = (MoveSet::variants_of(mv) & moves, MoveSet::costing_two(metric));
    if twos.contains(mv) { alike & twos } else { alike - twos }
}

impl UnitSearch {
    pub fn new() -> Self {
        Self {
            stage: Stage::Idle,
            unit: Unit::default(),
            cube: Pieces::SOLVED,
            moves: MoveSet::NONE,
            premoves: Dfs::new(Pieces::SOLVED),
            phase_1: Dfs::new(Phase1::default()),
            cubes: [Pieces::SOLVED; PHASE_1 + 1],
            sharing: MoveSet::NONE,
            variant: None,
            variants: MoveSet::NONE,
            start: Phase2::default(),
            phase_2: Dfs::new(Phase2::default()),
        }
    }

    /// Gives up the unit.
    pub fn abandon(&mut self) {
        self.stage = Stage::Idle;
    }

    /// The round of the unit, unless it is done.
    pub fn unfinished_round(&self) -> Option<u8> {
        (!matches!(self.stage, Stage::Idle)).then_some(self.unit.round)
    }

    pub fn begin(&mut self, problem: &Problem, unit: Unit, budget: &mut NodeBudget) {
        (self.cube, self.moves) = problem.seen(unit.view);
        (self.unit, self.stage) = (unit, Stage::Premoves);
        budget.spend();
        let mut first = MoveSet::NONE;
        if unit.premoves > 0 {
            first = (unit.first - MoveSet::DOMINO)
                .filter(|mv| variants(mv, self.moves, problem.metric).pop() == Some(mv));
        }
        self.premoves.start(
            &self.premove_tree(problem),
            Pieces::SOLVED,
            first,
            unit.premoves,
            budget,
        );
    }

    /// Searches on for a solution that costs less than `limit`, and whose phase 2 `filter` admits.
    pub fn run<F: Filter>(
        &mut self,
        table: &Table<'_>,
        problem: &Problem,
        limit: u8,
        filter: &F,
        budget: &mut NodeBudget,
    ) -> Event {
        let tree_1 = trees::phase_1(table, self.moves);
        let (moves, thorough) = (self.moves, self.unit.thorough);
        let tree_2 = |cost: u8| {
            trees::phase_2(table, moves, if cost > thorough { problem.tuning.margin } else { 0 })
        };
        let spent = self.unit.premoves + self.unit.phase_1;
        // In quarter turns, every solution has the parity of the corners' order.
        let quarters = problem.metric == Metric::QuarterTurn;
        let odd = quarters && validity::is_odd(&self.cube.corners.map(|corner| corner & 7));
        let rounded = |cost: u8| cost + u8::from(quarters && (spent + cost) % 2 != u8::from(odd));
        let (least, most) = (rounded(self.unit.phase_2.0), self.unit.phase_2.1);
        let fits = |cost: u8| cost <= most && spent + cost < limit;
        let longest = most.min(limit.saturating_sub(spent + 1));
        // The variants of a premove differ by half turns about one axis, which are one move.
        let near = longest + 1 + u8::from(problem.metric.counts_quarters());
        let shortest = |start| match table.phase2_bound(start, longest) {
            bound if bound > near => Stage::Phase1,
            bound => Stage::Deepen(rounded(bound).max(least)),
        };
        if !fits(least) {
            self.stage = Stage::Idle;
        }
        loop {
            self.stage = match self.stage {
                Stage::Idle => return Event::Idle,
                Stage::Premoves => {
                    match self.premoves.advance(&self.premove_tree(problem), budget) {
                        Stop::Leaf(premoves) => self.start_phase_1(table, &premoves, budget),
                        Stop::Paused => return Event::Paused,
                        Stop::Exhausted => Stage::Idle,
                    }
                }
                Stage::Phase1 => match self.phase_1.advance(&tree_1, budget) {
                    Stop::Leaf(state) if state == Phase1::default() => {
                        self.end_phase_1();
                        shortest(self.start)
                    }
                    Stop::Leaf(_) => Stage::Phase1,
                    Stop::Paused => return Event::Paused,
                    Stop::Exhausted => Stage::Premoves,
                },
                Stage::Variant => self.next_variant().map_or(Stage::Phase1, shortest),
                Stage::Deepen(cost) | Stage::Phase2(cost) if !fits(cost) => Stage::Variant,
                Stage::Deepen(cost) if !self.is_admitted(filter, cost) => Stage::Variant,
                Stage::Deepen(cost) => {
                    let last = self.phase_1.path().next_back();
                    let first = F::after(last, problem.metric);
                    self.phase_2.start(&tree_2(cost), self.start, first, cost, budget);
                    Stage::Phase2(cost)
                }
                Stage::Phase2(cost) => match self.phase_2.advance(&tree_2(cost), budget) {
                    Stop::Leaf(state) => {
                        if state == Phase2::solved()
                            && let Some(event) = self.replay::<F>(problem, spent + cost)
                        {
                            return event;
                        }
                        Stage::Phase2(cost)
                    }
                    Stop::Paused => return Event::Paused,
                    Stop::Exhausted => Stage::Deepen(rounded(cost + 1)),
                },
            };
        }
    }

    #[inline(always)]
    fn is_admitted(&self, filter: &impl Filter, phase_2: u8) -> bool {
        let premoves = self.variant.into_iter().chain(self.premoves.path().skip(1));
        filter.admits(&self.unit, self.phase_1.path(), phase_2, premoves)
    }

    fn premove_tree(&self, problem: &Problem) -> Premoves {
        Premoves::new(problem.metric, self.moves, self.unit.seed)
    }

    fn start_phase_1(
        &mut self,
        table: &Table<'_>,
        premoves: &Pieces,
        budget: &mut NodeBudget,
    ) -> Stage {
        self.cubes[0] = premoves.compose(&self.cube);
        let state = Phase1::of(&self.cubes[0]);
        budget.lookups += 1;
        if !table.admits_phase_1(state, self.unit.phase_1) {
            return Stage::Premoves;
        }
        let first = self.premoves.path().next();
        self.sharing = first.map_or(MoveSet::NONE, |first| {
            variants(first, self.moves, table.spec().metric()) - first.into()
        });
        let first = if first.is_none() { self.unit.first } else { MoveSet::ALL };
        self.phase_1.start(
            &trees::phase_1(table, self.moves),
            state,
            first,
            self.unit.phase_1,
            budget,
        );
        Stage::Phase1
    }

    fn end_phase_1(&mut self) {
        let kept = self.phase_1.take_unchanged();
        for (depth, mv) in self.phase_1.path().enumerate().skip(kept) {
            self.cubes[depth + 1] = mv.apply(&self.cubes[depth]);
        }
        (self.variant, self.variants) = (self.premoves.path().next(), self.sharing);
        self.start = Phase2::of(&self.cubes[self.phase_1.path().len()]);
    }

    /// Moves on to the next variant, if there is one, and returns where its phase 2 starts.
    fn next_variant(&mut self) -> Option<Phase2> {
        let (variant, first) = (self.variants.pop()?, self.premoves.path().next()?);
        let change = first.inverse().apply(&variant.apply(&Pieces::SOLVED));
        self.start = Phase2::of(&change.compose(&self.cubes[self.phase_1.path().len()]));
        self.variant = Some(variant);
        Some(self.start)
    }

    /// The three parts as turns of the cube itself, unless they cancel where the premoves start.
    /// Then they are a shorter solution, which is found as that, so nothing has failed.
    #[inline(never)]
    fn replay<F: Filter>(&self, problem: &Problem, cost: u8) -> Option<Event> {
        let both_phases = || self.phase_1.path().chain(self.phase_2.path());
        if let (Some(last), Some(next)) = (both_phases().next_back(), self.variant)
            && !F::after(Some(last), problem.metric).contains(next)
        {
            return None;
        }
        let (view, mut turns) =
            (self.unit.view, heapless::Vec::<Turn, { Solution::CAPACITY }>::new());
        for mv in both_phases().chain(self.variant).chain(self.premoves.path().skip(1)) {
            let (first, second) = mv.turns();
            for turn in [Some(first), second].into_iter().flatten() {
                let turn = turn.transform(view.rotation.inverse());
                turns.push(if view.inverted { turn.inverse() } else { turn }).ok()?;
            }
        }
        if view.inverted {
            turns.reverse();
        }
        merge::order_parallel(&mut turns);
        let replayed = turns.iter().fold(problem.pieces, |pieces, &turn| pieces.turn(turn));
        if replayed != Pieces::SOLVED {
            return Some(Event::FailedReplay);
        }
        Some(Event::Found(Solution::new(&turns, &[])?, cost))
    }
}
