//! Shortest paths among a robot's configurations, while it turns the faces of one axis.
//!
//! The grid has a row for each configuration, and a column for each pair of amounts by which the two
//! faces may have turned so far. An action leads from a cell to another row, and if it turns those
//! faces, to another column. Actions that turn other faces are left out. So the paths from column 0
//! to the column of `U2 D` are all the ways to make that: in either order, together, or in quarters.

use super::axis_turn::{AMOUNTS, add};
use super::{Action, AxisTurn, Configuration, Robot, State};
use crate::buffer::{Arena, room_for};
use crate::{Axis, Symmetry};

const POSES: usize = 24;

/// The cost of a cell that no path reaches.
pub(super) const UNREACHED: u32 = u32::MAX;

/// Which way time runs. Backward, a robot undoes its actions, each at its own cost.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(super) enum Direction {
    Forward,
    Backward,
}

/// A [`Configuration`], with its pose as the rotation from the robot's faces to the cube's.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(super) struct Row {
    pub pose: Symmetry,
    pub state: State,
}

impl Row {
    pub const fn count(states: usize) -> usize {
        states * POSES
    }

    /// Every row, in the order of their indices.
    pub fn all(robot: &Robot<'_>) -> impl Iterator<Item = Self> + use<> {
        (0..Self::count(robot.states.len())).map(Self::at)
    }

    #[inline(always)]
    const fn at(index: usize) -> Self {
        Self { pose: Symmetry::ALL[index % POSES], state: State((index / POSES) as u8) }
    }

    #[inline(always)]
    pub const fn index(self) -> usize {
        self.state.index() * POSES + self.pose.index()
    }

    /// Where `action` leads, if it is allowed, and the turns that it makes on the cube.
    #[inline]
    pub fn after(self, action: &Action<'_>) -> Option<(Self, AxisTurn)> {
        let state = action.after(self.state)?;
        Some((Self { pose: action.rotation.then(self.pose), state }, action.turn(self.pose)))
    }

    /// Calls `visit` with each row that `action` leads to, and the turns that it makes on the way.
    #[inline(always)]
    fn follow(
        self,
        action: &Action<'_>,
        direction: Direction,
        mut visit: impl FnMut(Self, AxisTurn),
    ) {
        if direction == Direction::Backward {
            action.for_each_before(self.state, |state| {
                let pose = action.rotation.inverse().then(self.pose);
                visit(Self { pose, state }, action.turn(pose).inverse());
            });
        } else if let Some((next, turn)) = self.after(action) {
            visit(next, turn);
        }
    }
}

impl From<Configuration> for Row {
    fn from(Configuration { pose, state }: Configuration) -> Self {
        Self { pose: Symmetry::rotation(pose), state }
    }
}

impl From<Row> for Configuration {
    fn from(Row { pose, state }: Row) -> Self {
        Self { pose: pose.orientation(), state }
    }
}

/// A set of rows: for each state, a bit for each pose.
#[derive(Clone, Copy, Debug, Default)]
pub(super) struct Rows([u32; Robot::MAX_STATES]);

impl Rows {
    /// Those that any actions lead to from `start`.
    pub fn reachable(robot: &Robot<'_>, start: Row) -> Self {
        let (mut found, mut done) = (Self::default(), Self::default());
        found.insert(start);
        while let Some(row) =
            Row::all(robot).find(|&row| found.contains(row) && !done.contains(row))
        {
            done.insert(row);
            for (next, _) in robot.actions.iter().filter_map(|action| row.after(action)) {
                found.insert(next);
            }
        }
        found
    }

    fn insert(&mut self, row: Row) {
        self.0[row.state.index()] |= 1 << row.pose.index();
    }

    pub fn contains(&self, row: Row) -> bool {
        self.0[row.state.index()] >> row.pose.index() & 1 == 1
    }
}

#[derive(Debug)]
pub(super) struct Grid<'a> {
    costs: &'a mut [[u32; AMOUNTS]],
    /// For each row, a bit for each cell that has got cheaper since its actions were last tried.
    stale: &'a mut [u16],
}

impl<'a> Grid<'a> {
    pub const fn workspace_len(states: usize) -> usize {
        room_for::<[u32; AMOUNTS]>(Row::count(states)) + room_for::<u16>(Row::count(states))
    }

    pub fn new(states: usize, arena: &mut Arena<'a>) -> Self {
        Self { costs: arena.take(Row::count(states)), stale: arena.take(Row::count(states)) }
    }

    pub fn reborrow(&mut self) -> Grid<'_> {
        Grid { costs: self.costs, stale: self.stale }
    }

    /// Gives each cell the cost of the cheapest path to it from column 0, where `start` gives the
    /// cost of each row by its index. Cells that would cost `limit` or more are left unreached.
    ///
    /// This is the Bellman-Ford algorithm, which needs no queue.
    pub fn fill(
        &mut self,
        robot: &Robot<'_>,
        way: (Axis, Direction),
        start: &dyn Fn(usize) -> u32,
        limit: u32,
    ) {
        for (index, (costs, stale)) in self.costs.iter_mut().zip(&mut *self.stale).enumerate() {
            *costs = [UNREACHED; AMOUNTS];
            costs[0] = start(index);
            *stale = u16::from(costs[0] != UNREACHED);
        }
        let mut is_settled = false;
        while !core::mem::replace(&mut is_settled, true) {
            for index in 0..self.stale.len() {
                if self.stale[index] != 0 {
                    self.relax(robot, way, Row::at(index), limit);
                    is_settled = false;
                }
            }
        }
    }

    /// Tries every action from the stale cells of `row`.
    #[inline(never)]
    fn relax(&mut self, robot: &Robot<'_>, way: (Axis, Direction), row: Row, limit: u32) {
        let mut stale = core::mem::take(&mut self.stale[row.index()]);
        let (mut sources, mut least) = (heapless::Vec::<_, AMOUNTS>::new(), UNREACHED);
        while stale != 0 {
            let column = stale.trailing_zeros() as usize;
            let cost = self.cost(row, column);
            sources.extend([(column as u8, cost)]);
            (stale, least) = (stale & (stale - 1), least.min(cost));
        }
        let (axis, direction) = way;
        let fits = |action: &&Action<'_>| least + action.cost().get() < limit;
        for action in robot.actions.iter().filter(fits) {
            row.follow(action, direction, |next, turn| {
                if !turn.is_about(axis) {
                    return;
                }
                let (costs, mut cheaper) = (&mut self.costs[next.index()], 0);
                for &(column, so_far) in &sources {
                    let column = add(column.into(), turn.amounts());
                    let cost = so_far + action.cost().get();
                    if cost < costs[column] && cost < limit {
                        costs[column] = cost;
                        cheaper |= 1 << column;
                    }
                }
                self.stale[next.index()] |= cheaper;
            });
        }
    }

    #[inline]
    pub fn cost(&self, row: Row, amounts: usize) -> u32 {
        self.costs[row.index()][amounts]
    }

    /// Whether no cell that is reached costs more than `limit`.
    pub fn is_within(&self, limit: u32) -> bool {
        self.costs.as_flattened().iter().all(|&cost| cost <= limit || cost == UNREACHED)
    }

    /// The cells of a forward fill, but for those that are just a cheaper one followed by rotations
    /// and regrips.
    pub fn ends(&mut self, robot: &Robot<'_>) -> Ends<'_> {
        // No cell is stale in a grid that is filled, so those bits can mark the ones to leave out.
        let followers = &mut *self.stale;
        for row in Row::all(robot) {
            for action in robot.actions {
                let Some((next, turn)) = row.after(action) else { continue };
                let cells = self.costs[row.index()].iter().zip(&self.costs[next.index()]);
                for (column, (&from, &to)) in cells.enumerate().filter(|_| turn.is_none()) {
                    let follows = from.saturating_add(action.cost().get()) == to;
                    followers[next.index()] |= u16::from(follows) << column;
                }
            }
        }
        Ends { costs: self.costs, followers }
    }
}

pub(super) struct Ends<'a> {
    costs: &'a [[u32; AMOUNTS]],
    followers: &'a [u16],
}

impl Ends<'_> {
    /// The rows and costs of those in one column.
    pub fn of(&self, amounts: usize) -> impl Iterator<Item = (Row, u32)> {
        (0..self.costs.len()).filter_map(move |index| {
            let cost = self.costs[index][amounts];
            let is_end = cost != UNREACHED && self.followers[index] >> amounts & 1 == 0;
            is_end.then(|| (Row::at(index), cost))
        })
    }
}
