//! A robot that has been checked, with the memory to plan for it.

use core::fmt;

use super::grid::{Grid, Row, Rows};
use super::{Configuration, Plan, PlanError, Robot, RobotError, State, Steps};
use crate::buffer::{Arena, room_for};
use crate::{FaceSet, Move, Symmetry};

/// Turns solutions into a robot's cheapest actions. The [module](super) has an example.
pub struct Planner<'a> {
    pub(super) robot: Robot<'a>,
    pub(super) start: Configuration,
    pub(super) reachable: Rows,
    pub(super) faces: FaceSet,
    pub(crate) steps: Steps<'a>,
    pub(super) grid: Grid<'a>,
    /// Room for the costs that a [`Plan`] keeps.
    pub(super) kept: &'a mut [u32],
}

impl<'a> Planner<'a> {
    /// The bytes of workspace that [`new`](Self::new) needs: about 3,800 for each state.
    pub const fn workspace_len(robot: &Robot<'_>) -> usize {
        let states = robot.states.len();
        let states = if states > Robot::MAX_STATES { 0 } else { states };
        Grid::workspace_len(states)
            + Steps::workspace_len(states)
            + room_for::<u32>(Plan::kept_len(states))
    }

    /// Checks `robot`, and prepares to plan from the default [`Configuration`].
    ///
    /// # Errors
    /// If the robot is not well formed or turns fewer than five faces, or the workspace cannot serve.
    pub fn new(robot: Robot<'a>, workspace: &'a mut [u8]) -> Result<Self, RobotError> {
        robot.check()?;
        let (states, mut arena) =
            (robot.states.len(), Arena::new(workspace, Self::workspace_len(&robot))?);
        let mut grid = Grid::new(states, &mut arena);
        let steps = Steps::new(&robot, &mut grid, &mut arena)?;
        for state in (0..states as u8).map(State) {
            enough(state, steps.faces(Row { pose: Symmetry::IDENTITY, state }))?;
        }
        let (start, kept) = (Configuration::default(), arena.take(Plan::kept_len(states)));
        let (reachable, faces) = (Rows::default(), FaceSet::ALL);
        let mut planner = Self { robot, start, reachable, faces, steps, grid, kept };
        planner.start_from(start)?;
        Ok(planner)
    }

    /// Sets where plans and searches start from now on.
    ///
    /// # Errors
    /// If the robot has no such state, or turns fewer than five faces from it.
    pub fn start_from(&mut self, start: Configuration) -> Result<(), RobotError> {
        if start.state.index() >= self.robot.states.len() {
            return Err(RobotError::UnknownStart);
        }
        let reachable = Rows::reachable(&self.robot, start.into());
        let rows = Row::all(&self.robot).filter(|&row| reachable.contains(row));
        let faces = rows.fold(FaceSet::ALL, |faces, row| faces.and(self.steps.faces(row)));
        enough(start.state, faces)?;
        (self.start, self.reachable, self.faces) = (start, reachable, faces);
        Ok(())
    }

    /// Where plans and searches start.
    pub const fn start(&self) -> Configuration {
        self.start
    }

    /// The five or six faces that the robot can turn from there, as a solution names them.
    pub const fn faces(&self) -> FaceSet {
        self.faces
    }

    /// The cheapest actions that make `moves`, from the [start](Self::start_from).
    ///
    /// Rotations, wide turns and slices count for what they do to the pieces: the robot holds the cube
    /// as suits it, and may leave it in any pose. Turns that cancel are dropped. The rest are made
    /// axis by axis, with whatever actions add up to them: opposite turns in either order or together,
    /// a half turn as two quarters, a face by a wide turn. No such plan is cheaper.
    ///
    /// # Errors
    /// If the robot cannot make the moves, or they are too many.
    pub fn plan<M: Into<Move>>(
        &mut self,
        moves: impl IntoIterator<Item = M>,
    ) -> Result<Plan<'_>, PlanError> {
        let planner = Planner { grid: self.grid.reborrow(), kept: self.kept, ..*self };
        Plan::new(planner, &mut moves.into_iter().map(Into::into))
    }
}

fn enough(state: State, faces: FaceSet) -> Result<(), RobotError> {
    if faces.iter().count() < 5 { Err(RobotError::TooFewFaces { state, faces }) } else { Ok(()) }
}

impl fmt::Debug for Planner<'_> {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        let Self { robot, start, .. } = self;
        f.debug_struct("Planner")
            .field("robot", robot)
            .field("start", start)
            .finish_non_exhaustive()
    }
}
