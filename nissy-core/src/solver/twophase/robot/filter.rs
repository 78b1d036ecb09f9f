//! Rules out the phases 2 that are unlikely to beat a robot's best solution.

use super::odds::{Odds, SCALE};
use crate::alg::merge;
use crate::moves::{AxialMove, MoveSet};
use crate::robot::{AxisTurn, Configuration, Planner, Steps};
use crate::solver::Solution;
use crate::solver::twophase::filter::Filter;
use crate::solver::twophase::problem::{Problem, TOO_LONG};
use crate::solver::twophase::rounds::Unit;
use crate::{Metric, Turn};

/// The widths of the beams for parts of solutions, and for whole ones.
pub(super) const NARROW: usize = 3;
const WIDE: usize = 12;

/// How far below their mean the moves of a phase 2 may have to come, in deviations of one move.
/// Ten moves vary by about three of those.
const LUCK_IN_PHASE_2: u32 = 5;

/// The same for a whole solution, which is the best of very many.
const LUCK_IN_ALL: u32 = 14;

#[derive(Clone, Copy, Debug)]
pub(super) struct CostFilter<'a> {
    steps: Steps<'a>,
    start: Configuration,
    any_move: Odds,
    phase_2_move: Odds,
    /// A shorter phase 2 takes less time to search than to weigh.
    long_phase_2: u8,
    /// The cost to beat, once there is one.
    pub bound: Option<u32>,
}

impl<'a> CostFilter<'a> {
    pub fn new(planner: &Planner<'a>, problem: &Problem) -> Self {
        let (steps, start, view) = (planner.steps, planner.start(), problem.views()[0]);
        let (seen, moves) = (start.rotate(view.rotation), problem.seen(view).1);
        let odds = |moves| Odds::sample(&steps, seen, moves, problem.metric);
        let (any_move, phase_2_move) = (odds(moves), odds(moves & MoveSet::DOMINO));
        let long_phase_2 = problem.tuning.usual_phase_2 - 1;
        Self { steps, start, any_move, phase_2_move, long_phase_2, bound: None }
    }

    /// What the search found and its estimated cost, if that beats the bound.
    pub fn judge(&self, found: &Solution) -> Option<(Solution, u32)> {
        // Where the parts meet in either order, turns may merge.
        let mut turns = [Turn::U; Solution::CAPACITY];
        let len =
            found.turns().iter().try_fold(0, |len, &turn| merge::push(&mut turns, len, turn))?;
        let turns = &mut turns[..len];
        merge::order_parallel(turns);
        let cost =
            self.steps.estimate::<WIDE>(self.start, &mut turns.iter().copied().map(AxisTurn::of));
        Solution::new(turns, &[]).zip(self.bound.is_none_or(|bound| cost < bound).then_some(cost))
    }

    /// A length from which on no solution is likely to beat the bound.
    pub fn length_limit(&self) -> u8 {
        let Odds { mean, deviation } = self.any_move.average(self.phase_2_move);
        let length = self
            .bound
            .map_or(u32::MAX, |bound| (SCALE * bound + LUCK_IN_ALL * deviation) / mean + 1);
        length.min(TOO_LONG.into()) as u8
    }
}

impl Filter for CostFilter<'_> {
    /// Either of two opposite faces may come first. A phase 1 that ends with `L` then goes on with
    /// `R2` at once, which in canonical order would be a longer phase 1, in a later round.
    fn after(last: Option<AxialMove>, metric: Metric) -> MoveSet {
        let opposite = last.filter(|_| !metric.is_axial()).map_or(MoveSet::NONE, |last| {
            MoveSet::TURNS.filter_turns(|turn: Turn| turn.face() == last.turn().face().opposite())
        });
        MoveSet::after(last, metric) | opposite
    }

    fn admits(
        &self,
        unit: &Unit,
        phase_1: impl Iterator<Item = AxialMove>,
        length: u8,
        premoves: impl Iterator<Item = AxialMove>,
    ) -> bool {
        let Some(bound) = self.bound.filter(|_| length >= self.long_phase_2) else { return true };
        // What the robot makes before phase 2, and after it. In an inverted view it makes the moves
        // backward, from the last premove.
        let mut before: heapless::Vec<_, { TOO_LONG as usize }> =
            phase_1.map(AxisTurn::from).collect();
        let mut after = premoves.map(AxisTurn::from).collect();
        if unit.view.inverted {
            core::mem::swap(&mut before, &mut after);
            for part in [&mut before, &mut after] {
                part.reverse();
                part.iter_mut().for_each(|turn| *turn = turn.inverse());
            }
        }
        // Where phase 2 will leave the robot is not known, so its start stands in for that.
        let start = self.start.rotate(unit.view.rotation);
        let cost =
            |turns: &[AxisTurn]| self.steps.estimate::<NARROW>(start, &mut turns.iter().copied());
        let Odds { mean, deviation } = self.phase_2_move;
        let likely = SCALE * (cost(&before) + cost(&after)) + u32::from(length) * mean;
        likely < SCALE * bound + LUCK_IN_PHASE_2 * deviation
    }
}
