//! A table of the ways in which a robot can make each turn.
//!
//! A step is the cheapest way to make an [`AxisTurn`] and end in one configuration. It leaves out
//! the rotations and regrips that might follow, which are the start of the next step. Few are left:
//! a flipper has 4 to 8 for most turns. And the table is small, because only the state and the
//! robot's own frame matter: a step is a cost, a next state and a rotation of the cube.

use bytemuck::{Pod, Zeroable};

use super::axis_turn::AMOUNTS;
use super::grid::{Direction, Grid, Row, UNREACHED};
use super::{AxisTurn, Robot, RobotError, State};
use crate::buffer::{Arena, room_for};
use crate::{Amount, Axis, Face, FaceSet, Symmetry, Turn};

/// The lists of one state: by the robot's axis, then by the amounts, which are never none.
const LISTS: usize = 3 * (AMOUNTS - 1);

/// The steps that there is room for in the mean list, and in any.
const MEAN_ROOM: usize = 8;
const LEAST_ROOM: usize = 4;

/// A cost, a state and a pose, in 22, 5 and 5 bits. So the cheaper of two is the lesser.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Pod, Zeroable)]
#[repr(transparent)]
pub(super) struct Step(u32);

impl Step {
    /// It is dearer than any other.
    pub const NONE: Self = Self(u32::MAX);

    /// Of one turn, so that 64 of them still fit.
    pub const MAX_COST: u32 = 65_535;

    #[inline(always)]
    pub const fn new(cost: u32, end: Row) -> Self {
        Self(cost << 10 | (end.state.index() << 5 | end.pose.index()) as u32)
    }

    #[inline(always)]
    pub const fn cost(self) -> u32 {
        self.0 >> 10
    }

    #[inline(always)]
    pub const fn end(self) -> Row {
        Row { pose: Symmetry::ALL[self.0 as usize & 31], state: State((self.0 >> 5) as u8 & 31) }
    }

    /// Where it ends if it starts in the pose of `start`.
    #[inline(always)]
    pub const fn end_from(self, start: Row) -> Row {
        Row { pose: self.end().pose.then(start.pose), ..self.end() }
    }

    /// Takes its place in `list`, which is in order, unless that is full of cheaper steps or has a
    /// cheaper one with the same end.
    #[inline(always)]
    pub fn insert_into(self, list: &mut [Self]) {
        let mut carried = self;
        for slot in list {
            let has_same_end = (slot.0 ^ self.0) << 22 == 0;
            (*slot, carried) = (carried.min(*slot), carried.max(*slot));
            if has_same_end {
                break;
            }
        }
    }
}

#[derive(Clone, Copy, Debug)]
pub(crate) struct Steps<'a> {
    /// Where each list starts, and then where the last one ends.
    starts: &'a [u16],
    steps: &'a [Step],
    /// If not, some lists had room only for their cheapest steps.
    pub(super) is_complete: bool,
}

impl<'a> Steps<'a> {
    pub(super) const fn workspace_len(states: usize) -> usize {
        room_for::<u16>(states * LISTS + 1) + room_for::<Step>(states * LISTS * MEAN_ROOM)
    }

    pub(super) fn new(
        robot: &Robot<'_>,
        grid: &mut Grid<'_>,
        arena: &mut Arena<'a>,
    ) -> Result<Self, RobotError> {
        let lists = robot.states.len() * LISTS;
        let (starts, steps) = (arena.take::<u16>(lists + 1), arena.take::<Step>(lists * MEAN_ROOM));
        let (mut list, mut len, mut is_complete) = (0, 0, true);
        for state in (0..robot.states.len() as u8).map(State) {
            let start = Row { pose: Symmetry::IDENTITY, state }.index();
            for axis in Axis::ALL {
                let start = |row| if row == start { 0 } else { UNREACHED };
                grid.fill(robot, (axis, Direction::Forward), &start, UNREACHED);
                if !grid.is_within(Step::MAX_COST) {
                    return Err(RobotError::TooDear);
                }
                let ends = grid.ends(robot);
                for amounts in 1..AMOUNTS {
                    let room = steps.len() - len - (lists - list - 1) * LEAST_ROOM;
                    let count = ends.of(amounts).count();
                    let kept = &mut steps[len..][..count.min(room)];
                    kept.fill(Step::NONE);
                    for (end, cost) in ends.of(amounts) {
                        Step::new(cost, end).insert_into(kept);
                    }
                    is_complete &= count <= room;
                    starts[list] = len as u16;
                    (list, len) = (list + 1, len + kept.len());
                }
            }
        }
        starts[lists] = len as u16;
        Ok(Self { starts, steps, is_complete })
    }

    /// The steps from `row` that make `turn`, which must turn something, cheapest first.
    #[inline(always)]
    pub(super) fn making(&self, row: Row, turn: AxisTurn) -> &'a [Step] {
        let turn = turn.rotate(row.pose.inverse());
        let list = row.state.index() * LISTS + turn.axis().index() * (AMOUNTS - 1) + turn.amounts();
        &self.steps[self.starts[list - 1].into()..self.starts[list].into()]
    }

    /// The faces of the cube to which the robot can next give a quarter turn from `row`.
    pub(super) fn faces(&self, row: Row) -> FaceSet {
        let quarter = |face| AxisTurn::of(Turn::new(face, Amount::Clockwise));
        Face::ALL.into_iter().filter(|&face| !self.making(row, quarter(face)).is_empty()).collect()
    }
}
