//! The cheapest actions for some moves, by dynamic programming.
//!
//! The moves are merged into one [`AxisTurn`] after another. Going backward from the last, the
//! [steps](super::steps) turn "the cost to finish from each configuration after this turn" into the
//! same before it. The plan then goes forward by the best step for each turn, whose actions a
//! [grid](super::grid) shows: each costs just what it takes off the cost to finish. For a robot whose
//! steps did not all fit into their table, the grid does both jobs, far more slowly.
//!
//! To keep those costs for every turn would take too much of a microcontroller's memory. They are
//! kept for [`KEPT`] turns at a time, and the backward pass is repeated for the next ones.

use core::iter::FusedIterator;

use super::grid::{Direction, Row, UNREACHED};
use super::steps::Step;
use super::{Action, AxisTurn, Configuration, Cost, PlanError, Planner};
use crate::{Move, Symmetry};

const KEPT: usize = 6;

/// The actions of a plan, in order, from [`Planner::plan`]. It works them out as they are asked for.
#[derive(Debug)]
pub struct Plan<'a> {
    planner: Planner<'a>,
    turns: heapless::Vec<AxisTurn, { Plan::MAX_MOVES }>,
    cost: Cost,
    /// How many turns have been begun, and the part of the last of them that is yet to be made.
    begun: usize,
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
        let mut plan = Self { planner, turns, cost: Cost(0), begun: 0, left: AxisTurn::NONE, row };
        let mut held = Symmetry::IDENTITY;
        for mv in moves {
            let (turn, rotation) = AxisTurn::split(mv);
            plan.push(turn.rotate(held))?;
            held = rotation.then(held);
        }
        if !plan.turns.is_empty() {
            plan.pass_backward(0);
            plan.prepare(0);
            plan.cost = plan.cost_before(0, row).map(Cost).ok_or_else(|| {
                let mut faces = plan.turns.iter().flat_map(|turn| turn.faces());
                let face = faces.find(|&face| !plan.planner.faces.contains(face));
                PlanError::CannotTurn(face.expect("a robot can always turn its own faces"))
            })?;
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

    /// Where the costs to finish after the turn with this index are kept.
    fn after(&self, index: usize) -> core::ops::Range<usize> {
        let rows = Row::count(self.planner.robot.states.len());
        index % KEPT * rows..(index % KEPT + 1) * rows
    }

    /// Works out the costs after each turn, from the last back to `first`.
    fn pass_backward(&mut self, first: usize) {
        let last = self.turns.len() - 1;
        let after = self.after(last);
        self.planner.kept[after].fill(0);
        for index in (first + 1..=last).rev() {
            self.prepare(index);
            let before = self.after(index - 1).start;
            for row in Row::all(&self.planner.robot) {
                let cost = self.cost_before(index, row);
                self.planner.kept[before + row.index()] = cost.unwrap_or(UNREACHED);
            }
        }
    }

    /// Fills the grid for a turn, unless the steps will do.
    fn prepare(&mut self, index: usize) {
        let (after, Planner { robot, steps, grid, kept, .. }) =
            (self.after(index), &mut self.planner);
        if !steps.is_complete {
            let way = (self.turns[index].axis(), Direction::Backward);
            grid.fill(robot, way, &|row| kept[after.start + row], UNREACHED);
        }
    }

    /// The cost to finish from `row` before a turn that has been prepared, if the robot can be there
    /// and can finish.
    fn cost_before(&self, index: usize, row: Row) -> Option<u32> {
        if !self.planner.reachable.contains(row) {
            None
        } else if self.planner.steps.is_complete {
            self.best_step(index, row).map(|(_, to_finish)| to_finish)
        } else {
            self.cost_in_grid(row, self.turns[index])
        }
    }

    /// The step that starts the cheapest way to finish from `row` before a turn, and that way's cost.
    fn best_step(&self, index: usize, row: Row) -> Option<(Step, u32)> {
        let (after, mut best) = (&self.planner.kept[self.after(index)], (Step::NONE, UNREACHED));
        for &step in self.planner.steps.making(row, self.turns[index]) {
            if step.cost() >= best.1 {
                break;
            }
            let to_finish = after[step.end_from(row).index()].saturating_add(step.cost());
            if to_finish < best.1 {
                best = (step, to_finish);
            }
        }
        (best.0 != Step::NONE).then_some(best)
    }

    fn cost_in_grid(&self, row: Row, left: AxisTurn) -> Option<u32> {
        let cost = self.planner.grid.cost(row, left.inverse().amounts());
        (cost != UNREACHED).then_some(cost)
    }

    /// Fills the grid for the next turn, if there is one.
    fn begin_turn(&mut self) -> Option<()> {
        let index = self.begun;
        self.left = *self.turns.get(index)?;
        self.begun += 1;
        if index > 0 && index.is_multiple_of(KEPT) {
            self.pass_backward(index);
        }
        if self.planner.steps.is_complete {
            let (step, _) = self.best_step(index, self.row)?;
            let (end, Planner { robot, grid, .. }) = (step.end_from(self.row), &mut self.planner);
            let from_end = |row| if row == end.index() { 0 } else { UNREACHED };
            let way = (self.left.axis(), Direction::Backward);
            grid.fill(robot, way, &from_end, step.cost() + 1);
        }
        self.prepare(index);
        Some(())
    }

    /// Takes an action on a cheapest path through the grid, unless the turn is done.
    fn act(&mut self) -> Option<&'a Action<'a>> {
        let axis = self.turns[..self.begun].last()?.axis();
        let to_finish = self.cost_in_grid(self.row, self.left)?;
        let (action, row, left) = self.planner.robot.actions.iter().find_map(|action| {
            let (row, turn) = self.row.after(action)?;
            let left = self.left.merge(turn.inverse()).filter(|_| turn.is_about(axis))?;
            let cost = action.cost().get() + self.cost_in_grid(row, left)?;
            (cost == to_finish).then_some((action, row, left))
        })?;
        (self.row, self.left) = (row, left);
        Some(action)
    }
}

impl<'a> Iterator for Plan<'a> {
    type Item = &'a Action<'a>;

    fn next(&mut self) -> Option<Self::Item> {
        self.act().or_else(|| {
            self.begin_turn()?;
            self.act()
        })
    }
}

impl FusedIterator for Plan<'_> {}

#[cfg(test)]
mod tests {
    use std::vec;

    use super::*;
    use crate::Turn::{B2, D, F3, L, R, R2, U, U3};
    use crate::buffer::{Block, as_bytes_mut, blocks_for};
    use crate::robot::Robot;

    #[test]
    fn built_in_robots_need_no_grid_for_their_costs_and_it_would_agree() {
        let turns = [R, D, F3, B2, L, R2, D, B2, R, F3, U, D, L, U3, B2];
        for &(name, robot) in Robot::BUILT_IN {
            let mut workspace = vec![Block::ZERO; blocks_for(Planner::workspace_len(&robot))];
            let mut planner = Planner::new(robot, as_bytes_mut(&mut workspace)).unwrap();
            assert!(planner.steps.is_complete, "{name}");
            let faces = planner.faces();
            let turns = || turns.into_iter().filter(|turn| faces.contains(turn.face()));
            let cost = planner.plan(turns()).unwrap().cost();

            planner.steps.is_complete = false;
            let plan = planner.plan(turns()).unwrap();
            assert_eq!(plan.cost(), cost, "{name}");
            assert_eq!(plan.map(|action| action.cost().get()).sum::<u32>(), cost.get(), "{name}");
        }
    }
}
