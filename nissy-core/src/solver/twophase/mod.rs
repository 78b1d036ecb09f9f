//! Kociemba's two-phase algorithm: about 20 moves for any cube at once, and fewer given time.
//!
//! It searches in any [`Metric`](crate::Metric), on five or six faces, with a
//! [table](crate::table::twophase) small enough for a microcontroller's flash.
//!
//! ```
//! use nissy_core::solver::Options;
//! use nissy_core::solver::twophase::{Budget, Solver, Status};
//! use nissy_core::table::twophase::Table;
//!
//! # let mut memory = vec![0; Table::MEMORY_LEN];
//! # let table = Table::generate(&mut memory)?;
//! let solver = Solver::new(table);
//! let mut search = solver.search(&"R U F".parse()?, &Options::new())?;
//! while search.step(Budget::nodes(1000)) != Status::Finished {
//!     // Serve the motors and the watchdog, and leave the loop when time is up.
//! }
//! assert_eq!(search.best().unwrap().to_string(), "F' U' R'");
//! # Ok::<(), Box<dyn std::error::Error>>(())
//! ```

mod best;
mod filter;
mod problem;
mod robot;
mod rounds;
mod search;
mod solve;
#[cfg(test)]
mod tests;
mod trees;
mod tuning;
mod unit;

pub use robot::RobotSearch;
pub use search::{Budget, Half, Ranking, Search, Status};

use super::{Collector, Count, Observer, Options, Report, Setting, Solution, SolveError};
use crate::Cube;
use crate::buffer::{Arena, Block, as_bytes_mut, room_for};
use crate::robot::Planner;
use crate::schedule::{Scheduler, Serial};
use crate::table::twophase::Table;
use best::{Record, RobotRecord};
use problem::Problem;

/// Checks, without a table, that a solver in the options' metric could honour them.
///
/// # Errors
/// With the first setting that it could not.
pub fn check(options: &Options) -> Result<(), SolveError> {
    if options.faces().iter().count() < 5 {
        return Err(SolveError::Unsupported(Setting::Faces));
    }
    if options.metric() == crate::Metric::SliceTurn {
        return Err(SolveError::Unsupported(Setting::Metric));
    }
    options.allow_only(&[Setting::Slack, Setting::Target, Setting::Metric, Setting::Faces])
}

/// As [`check`], for a robot, which has no use for a slack over the shortest length.
pub(crate) fn check_for_robot(options: &Options) -> Result<(), SolveError> {
    options.allow_only(&[Setting::Target, Setting::Metric, Setting::Faces])?;
    check(options)
}

/// How many solutions there must be room for.
const fn wanted(options: &Options) -> usize {
    match options.count() {
        Count::AtMost(count) if count.get() <= usize::MAX as u64 => count.get() as usize,
        Count::AtMost(_) => usize::MAX,
        Count::All => 0,
    }
}

/// When [`Solver::solve`] stops of its own accord.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Hash)]
#[non_exhaustive]
pub enum Effort {
    /// As soon as it has enough solutions within the greatest length, after an instant spent on
    /// making short ones optimal.
    ///
    /// With no greatest length, it aims for 20 in the half-turn metric on six faces. On a few cubes,
    /// such as the superflip with a small table, that would take too long, and it gives the best that
    /// a fixed number of nodes bring. A greatest length of 20 insists. With other moves it improves
    /// its solutions for a moment. With a slack it makes do with fewer solutions than were asked
    /// for, if a few seconds bring no more.
    #[default]
    Quick,
    /// Once it has proved its solutions the shortest. For a random cube that would take days, so
    /// this is for an observer that stops the search when time is up.
    Optimal,
}

/// The two-phase solver.
///
/// It takes a greatest length, a slack, a target, any five or six faces, and the metric of its
/// table, which the options must name. It finds no solution longer than 40.
#[derive(Clone, Copy, Debug)]
pub struct Solver<'a> {
    table: Table<'a>,
    effort: Effort,
}

impl<'a> Solver<'a> {
    /// A solver that reads `table`.
    pub const fn new(table: Table<'a>) -> Self {
        Self { table, effort: Effort::Quick }
    }

    /// Sets when [`solve`](Self::solve) stops.
    #[must_use]
    pub const fn with_effort(self, effort: Effort) -> Self {
        Self { effort, ..self }
    }

    /// Prepares a search that the caller runs step by step, for as long as it likes. The options'
    /// count plays no part.
    ///
    /// # Errors
    /// If the cube cannot be solved, or an option cannot be honoured.
    #[inline]
    pub fn search(&self, cube: &Cube, options: &Options) -> Result<Search<'a>, SolveError> {
        let problem = Problem::new(self.table.spec(), cube, options)?;
        Ok(Search::new(self.table, problem, options.slack()))
    }

    /// As [`search`](Self::search), for the solution that costs the planner's robot least from its
    /// [start](Planner::start_from). It turns only faces that the robot can, and takes no slack.
    ///
    /// # Errors
    /// If the cube cannot be solved, or an option cannot be honoured.
    #[inline(never)]
    pub fn search_for(
        &self,
        planner: &Planner<'a>,
        cube: &Cube,
        options: &Options,
    ) -> Result<RobotSearch<'a>, SolveError> {
        Ok(RobotSearch::new(self.table, self.problem_for(planner, cube, options)?, planner))
    }

    fn problem_for(
        &self,
        planner: &Planner<'_>,
        cube: &Cube,
        options: &Options,
    ) -> Result<Problem, SolveError> {
        check_for_robot(options)?;
        let options = options.with_faces(options.faces().and(planner.faces()));
        Ok(Problem::new(self.table.spec(), cube, &options)?.for_robot())
    }

    /// The bytes of workspace that [`solve`](Self::solve) needs: 64 for each solution.
    pub const fn workspace_len(options: &Options) -> usize {
        wanted(options).saturating_mul(size_of::<Record>())
    }

    /// The bytes of workspace that [`solve_for`](Self::solve_for) needs.
    pub(crate) const fn workspace_len_for_robot(options: &Options) -> usize {
        room_for::<RobotRecord>(wanted(options))
    }

    /// Searches with the solver's [`Effort`], then gives `observer` the shortest different
    /// solutions that it found, shortest first.
    ///
    /// It does so even if [`Observer::progress`] stopped the search, which is how to set a time
    /// limit. With several workers, which solutions it finds depends on their timing.
    ///
    /// # Errors
    /// If the cube cannot be solved, an option cannot be honoured, or the workspace cannot serve.
    pub fn solve(
        &self,
        cube: &Cube,
        options: &Options,
        workspace: &mut [u8],
        scheduler: &impl Scheduler,
        observer: &mut dyn Observer,
    ) -> Result<Report, SolveError> {
        self.solve_within(u64::MAX, cube, options, workspace, scheduler, observer)
    }

    /// The first solution that [`solve`](Self::solve) gives on one thread, with no workspace and no
    /// observer. The options' count plays no part. There is always one, unless they set a greatest
    /// length or the table is damaged.
    ///
    /// # Errors
    /// If the cube cannot be solved, or an option cannot be honoured.
    pub fn solve_one(
        &self,
        cube: &Cube,
        options: &Options,
    ) -> Result<Option<Solution>, SolveError> {
        let options = options.with_count(Count::default());
        let (mut workspace, mut found) = ([Block::ZERO], Collector::<1>::new());
        self.solve(cube, &options, as_bytes_mut(&mut workspace), &Serial, &mut found)?;
        Ok(found.solutions().first().copied())
    }

    /// As [`solve`](Self::solve), but it gives the solutions that cost the planner's robot least,
    /// cheapest first. [`Effort::Quick`] is a fixed number of nodes, and nothing is proved.
    pub(crate) fn solve_for(
        &self,
        planner: &mut Planner<'_>,
        cube: &Cube,
        options: &Options,
        workspace: &mut [u8],
        scheduler: &impl Scheduler,
        observer: &mut dyn Observer,
    ) -> Result<Report, SolveError> {
        let problem = self.problem_for(planner, cube, options)?;
        let needed = Self::workspace_len_for_robot(options);
        let records = Arena::new(workspace, needed)?.take(wanted(options));
        Ok(robot::solve(
            (&self.table, self.effort),
            (&problem, planner),
            records,
            scheduler,
            observer,
        ))
    }

    /// As [`solve`](Self::solve), but it is stopped once it has made `max_lookups` look-ups.
    pub(crate) fn solve_within(
        &self,
        max_lookups: u64,
        cube: &Cube,
        options: &Options,
        workspace: &mut [u8],
        scheduler: &impl Scheduler,
        observer: &mut dyn Observer,
    ) -> Result<Report, SolveError> {
        let problem = Problem::new(self.table.spec(), cube, options)?;
        let needed = Self::workspace_len(options);
        let records = Arena::new(workspace, needed)?.take(needed / size_of::<Record>());
        Ok(solve::solve(
            (&self.table, self.effort, max_lookups),
            (&problem, options),
            records,
            scheduler,
            observer,
        ))
    }
}
