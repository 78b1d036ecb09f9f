//! The cheapest actions for some moves, by dynamic programming.
//!
//! The moves are merged into one [`AxisTurn`] after another. Going backward from the last, a
//! [grid](super::grid) turns "the cost to finish from each configuration after this turn" into the
//! same before it. The plan then goes forward, always by an action that costs just what it takes off
//! the cost to finish.
//!
//! To keep those costs for every turn would take too much of a microcontroller's memory. They are
//! kept for [`KEPT`] turns at a time, and the backward pass is repeated for the next ones.

use core::iter::FusedIterator;

use super::grid::{Direction, GREATEST_COST, Row, UNREACHED};
use super::{Action, AxisTurn, Configuration, Cost, PlanError, Planner};
use crate::{Move, Symmetry};

const KEPT: usize = 10;

/// The actions of a plan, in order, from [`Planner::plan`]. It works them out as they are asked for.
#[derive(Debug)]
pub struct Plan<'a> {
    planner: Planner<'a>,
    turns: heapless::Vec<AxisTurn, { Plan::MAX_MOVES }>,
    cost: Cost,
    /// The turn that the grid is filled for, and the part of it that is yet to be made.
    current: usize,
    left: AxisTurn,
    row: Row,
}

impl<'a> Plan<'a> {
    /// The most moves that can be planned. Neighbours about one axis count as one.
    pub const MAX_MOVES: usize = 255;

    pub(super) const fn kept_len(states: usize) -> usize {
        KEPT * Row::count(states)
    }

    pub(super) fn new(
        planner: Planner<'a>,
        moves: &mut dyn Iterator<Item = Move>,
    ) -> Result<Self, PlanError> {
        let (row, turns) = (planner.start.into(), heapless::Vec::new());
        let mut plan =
            Self { planner, turns, cost: Cost(0), current: 0, left: AxisTurn::NONE, row };
        let mut held = Symmetry::IDENTITY;
        for mv in moves {
            let (turn, rotation) = AxisTurn::split(mv);
            plan.push(turn.rotate(held))?;
            held = rotation.then(held);
        }
        if !plan.turns.is_empty() {
            let base = plan.pass_backward()?;
            let rest = plan.cost_to_finish(row, plan.left);
            if rest == UNREACHED {
                let mut faces = plan.turns.iter().flat_map(|turn| turn.faces());
                let face = faces.find(|&face| !plan.planner.faces.contains(face));
                return Err(face.map_or(PlanError::TooDear, PlanError::CannotTurn));
            }
            plan.cost = Cost(base + u32::from(rest));
        }
        Ok(plan)
    }

    /// The cost of the whole plan.
    pub const fn cost(&self) -> Cost {
        self.cost
    }

    /// Where the robot is after the actions so far.
    pub fn configuration(&self) -> Configuration {
        self.row.into()
    }

    fn push(&mut self, mut turn: AxisTurn) -> Result<(), PlanError> {
        if let Some(merged) = self.turns.last().and_then(|last| last.merge(turn)) {
            self.turns.pop();
            turn = merged;
        }
        if turn.is_none() { Ok(()) } else { self.turns.push(turn).or(Err(PlanError::TooLong)) }
    }

    /// Where the costs to finish after that turn are kept.
    fn kept_for(&self, turn: usize) -> core::ops::Range<usize> {
        let rows = self.planner.kept.len() / KEPT;
        turn % KEPT * rows..(turn % KEPT + 1) * rows
    }

    /// Fills the grid for that turn, with none of it made yet.
    fn begin(&mut self, turn: usize) {
        let kept = self.kept_for(turn);
        let Planner { robot, grid, kept: costs, .. } = &mut self.planner;
        let costs = &costs[kept];
        self.left = self.turns[turn];
        grid.fill(robot, (self.left.axis(), Direction::Backward), &|row| costs[row]);
    }

    fn cost_to_finish(&self, row: Row, left: AxisTurn) -> u16 {
        self.planner.grid.cost(row, left.inverse().amounts())
    }

    /// Goes from the last turn back to the current one. So that costs stay small, those after each
    /// turn are counted from the least of them. It returns all that it has taken off.
    fn pass_backward(&mut self) -> Result<u32, PlanError> {
        let mut base = 0;
        for turn in (self.current..self.turns.len()).rev() {
            let (kept, is_last) = (self.kept_for(turn), turn + 1 == self.turns.len());
            for row in Row::all(&self.planner.robot) {
                self.planner.kept[kept.start + row.index()] = match is_last {
                    _ if !self.planner.reachable.contains(row) => UNREACHED,
                    true => 0,
                    false => self.cost_to_finish(row, self.left),
                };
            }
            let costs = &mut self.planner.kept[kept];
            let least = costs.iter().copied().fold(UNREACHED, u16::min);
            costs.iter_mut().filter(|cost| **cost != UNREACHED).for_each(|cost| *cost -= least);
            base += u32::from(least);
            self.begin(turn);
            if !self.planner.grid.is_within(GREATEST_COST) {
                return Err(PlanError::TooDear);
            }
        }
        Ok(base)
    }

    fn is_turn_done(&self) -> bool {
        let after = self.planner.kept[self.kept_for(self.current).start + self.row.index()];
        self.left.is_none() && self.cost_to_finish(self.row, self.left) == after
    }
}

impl<'a> Iterator for Plan<'a> {
    type Item = &'a Action<'a>;

    fn next(&mut self) -> Option<Self::Item> {
        let mut axis = self.turns.get(self.current)?.axis();
        if self.is_turn_done() {
            self.current += 1;
            axis = self.turns.get(self.current)?.axis();
            if self.current.is_multiple_of(KEPT) {
                self.pass_backward().ok()?;
            } else {
                self.begin(self.current);
            }
        }
        let to_finish = u32::from(self.cost_to_finish(self.row, self.left));
        let (action, row, left) = self.planner.robot.actions.iter().find_map(|action| {
            let (row, turn) = self.row.after(action)?;
            let left = self.left.merge(turn.inverse())?;
            let cost = action.cost().get() + u32::from(self.cost_to_finish(row, left));
            ((turn.is_none() || turn.axis() == axis) && cost == to_finish)
                .then_some((action, row, left))
        })?;
        (self.row, self.left) = (row, left);
        Some(action)
    }
}

impl FusedIterator for Plan<'_> {}
