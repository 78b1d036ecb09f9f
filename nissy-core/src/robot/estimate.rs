//! The cost of a sequence, quickly enough for a search to ask at every node.
//!
//! An exact plan weighs every configuration after every move. But a move leaves a robot in one of
//! only a few good ones, so this is a beam search that follows the [`WIDTH`] cheapest. Its steps
//! come from a table, which is small because only the state and the robot's own frame matter: for
//! each state and each turn in that frame, the cheapest ways to make it, as a rotation of the cube
//! and a next state.
//!
//! An estimate is the cost of a real plan, so it is never below that of the cheapest.

use bytemuck::{Pod, Zeroable};

use super::axis_turn::AMOUNTS;
use super::grid::{Direction, GREATEST_COST, Grid, Row, UNREACHED};
use super::{AxisTurn, Configuration, Robot, RobotError, State};
use crate::buffer::{Arena, room_for};
use crate::{Amount, Axis, Face, FaceSet, Symmetry, Turn};

const WIDTH: usize = 6;

/// A cost, a state and a pose, in 22, 5 and 5 bits. So the cheaper of two is the lesser.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Pod, Zeroable)]
#[repr(transparent)]
struct Entry(u32);

impl Entry {
    const NONE: Self = Self(u32::MAX);

    #[inline(always)]
    const fn new(cost: u32, row: Row) -> Self {
        Self(cost << 10 | (row.state.index() << 5 | row.pose.index()) as u32)
    }

    #[inline(always)]
    const fn cost(self) -> u32 {
        self.0 >> 10
    }

    #[inline(always)]
    const fn row(self) -> Row {
        Row { pose: Symmetry::ALL[self.0 as usize & 31], state: State((self.0 >> 5) as u8 & 31) }
    }

    #[inline(always)]
    const fn has_row_of(self, other: Self) -> bool {
        (self.0 ^ other.0) << 22 == 0
    }
}

/// The cheapest configurations after some moves, in order, each with its cost.
#[derive(Clone, Copy, Debug, Pod, Zeroable)]
#[repr(transparent)]
struct Beam([Entry; WIDTH]);

impl Beam {
    const EMPTY: Self = Self([Entry::NONE; WIDTH]);

    /// Puts `entry` in its place, unless the beam is full of cheaper ones or has a cheaper way there.
    #[inline(always)]
    fn insert(&mut self, entry: Entry) {
        let mut carried = entry;
        for slot in &mut self.0 {
            let is_repeat = slot.has_row_of(entry);
            (*slot, carried) = (carried.min(*slot), carried.max(*slot));
            if is_repeat {
                break;
            }
        }
    }
}

/// The steps from one state: by the robot's axis, then by the amounts, which are never none.
type Steps = [[Beam; AMOUNTS - 1]; 3];

/// The steps from each state of a robot.
#[derive(Clone, Copy, Debug)]
pub(crate) struct Estimator<'a>(&'a [Steps]);

impl<'a> Estimator<'a> {
    pub(super) const fn workspace_len(states: usize) -> usize {
        room_for::<Steps>(states)
    }

    pub(super) fn new(
        robot: &Robot<'_>,
        grid: &mut Grid<'_>,
        arena: &mut Arena<'a>,
    ) -> Result<Self, RobotError> {
        let table = arena.take::<Steps>(robot.states.len());
        for (state, steps) in (0..=u8::MAX).map(State).zip(&mut *table) {
            let start = Row { pose: Symmetry::IDENTITY, state }.index();
            for (axis, steps) in Axis::ALL.into_iter().zip(steps) {
                let start = |row| if row == start { 0 } else { UNREACHED };
                grid.fill(robot, (axis, Direction::Forward), &start);
                // A plan adds two such costs in one cell.
                if !grid.is_within(GREATEST_COST / 2) {
                    return Err(RobotError::TooDear);
                }
                steps.fill(Beam::EMPTY);
                grid.for_each_end(robot, |row, amounts, cost| {
                    if let Some(beam) = steps.get_mut(amounts.wrapping_sub(1)) {
                        beam.insert(Entry::new(cost.into(), row));
                    }
                });
            }
        }
        Ok(Self(table))
    }

    /// The ways from `row` to make `turn`, which must turn something.
    #[inline(always)]
    fn steps(&self, row: Row, turn: AxisTurn) -> &Beam {
        let turn = turn.rotate(row.pose.inverse());
        &self.0[row.state.index()][turn.axis().index()][turn.amounts() - 1]
    }

    /// The faces of the cube to which the robot can next give a quarter turn from `row`.
    pub(super) fn faces(&self, row: Row) -> FaceSet {
        let quarter = |face| AxisTurn::of(Turn::new(face, Amount::Clockwise));
        let can_turn = |&face: &Face| self.steps(row, quarter(face)).0[0] != Entry::NONE;
        Face::ALL.into_iter().filter(can_turn).collect()
    }

    /// The cost of at most 64 `turns`, of faces that the robot can turn.
    pub fn estimate(&self, start: Configuration, turns: &mut dyn Iterator<Item = AxisTurn>) -> u32 {
        let (mut beam, mut pending) = (Beam::EMPTY, AxisTurn::NONE);
        beam.insert(Entry::new(0, start.into()));
        for turn in turns {
            // Opposite turns are one step, so that the robot may choose their order.
            pending = pending.merge(turn).unwrap_or_else(|| {
                self.advance(&mut beam, pending);
                turn
            });
        }
        if !pending.is_none() {
            self.advance(&mut beam, pending);
        }
        beam.0[0].cost()
    }

    fn advance(&self, beam: &mut Beam, turn: AxisTurn) {
        let entries = core::mem::replace(beam, Beam::EMPTY).0;
        for entry in entries.into_iter().take_while(|&entry| entry != Entry::NONE) {
            let from = entry.row();
            for step in &self.steps(from, turn).0 {
                let cost = entry.cost() + step.cost();
                if cost >= beam.0[WIDTH - 1].cost() {
                    break;
                }
                let Row { pose, state } = step.row();
                beam.insert(Entry::new(cost, Row { pose: pose.then(from.pose), state }));
            }
        }
    }
}
