//! A solver that looks for what a robot can make most cheaply.

use core::num::NonZeroUsize;

use super::families::with_family;
use super::family::Family;
use super::{Clock, Error, Found, Name, Solver, Summary, Tables};
use crate::Cube;
use crate::buffer::{self, ALIGNMENT};
use crate::robot::{Configuration, Planner, Robot};
use crate::schedule::Scheduler;
use crate::solver::{Observer, SolveError};

/// A [`Solver`] that ranks solutions by a robot's cost, from [`Solver::for_robot`]. It needs the same
/// tables. A [`Planner`] turns its solutions into actions.
#[derive(Clone, Copy, Debug)]
pub struct RobotSolver<'a> {
    solver: &'a Solver,
    robot: Robot<'a>,
    start: Configuration,
}

impl Solver {
    /// This solver, looking for the solutions that cost `robot` least from `start`.
    ///
    /// # Errors
    /// Unless it is `twophase`, or if it has a slack.
    pub fn for_robot<'a>(
        &'a self,
        robot: Robot<'a>,
        start: Configuration,
    ) -> Result<RobotSolver<'a>, SolveError> {
        self.name.check_for_robot(&self.options)?;
        Ok(RobotSolver { solver: self, robot, start })
    }
}

impl RobotSolver<'_> {
    /// The bytes of workspace that [`solve`](Self::solve) needs with that many workers.
    pub fn workspace_len(&self, workers: NonZeroUsize) -> usize {
        let Self { solver, robot, .. } = self;
        with_family!(&solver.name, |family| family.workspace_len_for_robot(solver, workers))
            .saturating_add(Planner::workspace_len(robot))
    }

    /// As [`Solver::solve`], but the solutions come cheapest first, and none is proved the best.
    ///
    /// # Errors
    /// As for that, or if [`Planner::new`] refuses the robot or [`Planner::start_from`] its start.
    pub fn solve(
        &self,
        cube: &Cube,
        tables: &(impl Tables + ?Sized),
        workspace: &mut [u8],
        scheduler: &impl Scheduler,
        clock: &dyn Clock,
        observer: &mut dyn Observer<Found>,
    ) -> Result<Summary, Error> {
        cube.check().map_err(SolveError::Unsolvable)?;
        let needed = self.workspace_len(scheduler.workers());
        buffer::check(workspace, needed as u64, ALIGNMENT).map_err(SolveError::Workspace)?;
        let (memory, workspace) = workspace.split_at_mut(Planner::workspace_len(&self.robot));
        let mut planner = Planner::new(self.robot, memory).map_err(Error::Robot)?;
        planner.start_from(self.start).map_err(Error::Robot)?;
        let job = self.solver.job(cube, tables, workspace, scheduler, clock, observer);
        with_family!(&self.solver.name, |family| {
            job.run(&family, |family, job| family.solve_for_robot(&mut planner, job))
        })
    }
}
