//! Shortest solutions to any [goal](crate::goal), with any [moves](crate::Generators), in half turns,
//! quarter turns or slice turns.
//!
//! It meets in the middle. A [table](crate::table::perimeter) knows the cubes within some radius of
//! the goal, and the search tries every sequence from the cube until that much is left. With a radius
//! of 7, the 140 billion sequences of 14 moves in R, U and F take half a million look-ups.
//!
//! ```
//! use core::{num::NonZeroUsize, ops::ControlFlow};
//!
//! use nissy_core::buffer::{Block, as_bytes_mut, blocks_for};
//! use nissy_core::solver::{Collector, Options, general};
//! use nissy_core::{goal::Goal, schedule::Serial, table::TableSpec};
//!
//! let (cube, options) = ("R U R' F".parse()?, Options::new().with_goal(Goal::CROSS));
//! let memory = |bytes| vec![Block::ZERO; blocks_for(bytes)];
//!
//! let spec = general::table(&cube, &options.with_memory(64 << 10))?;
//! let mut table = memory(spec.table_len() as usize);
//! let mut scratch = memory(spec.generate_workspace_len(NonZeroUsize::MIN));
//! let (table, scratch) = (as_bytes_mut(&mut table), as_bytes_mut(&mut scratch));
//! let table = spec.generate(table, scratch, &Serial, &mut |_| ControlFlow::Continue(()))?;
//!
//! let mut found = Collector::<1, general::GoalSolution>::new();
//! general::Solver::new(table)?.solve(&cube, &options, &mut [], &Serial, &mut found)?;
//! assert_eq!(found.solutions()[0].to_string(), "F'");
//! # Ok::<(), Box<dyn std::error::Error>>(())
//! ```
//!
//! The [catalogue](crate::catalogue) moves on to larger tables as a search grows.

mod listing;
mod problem;
mod scan;
mod solution;
mod workers;

use core::num::NonZeroUsize;

pub(crate) use listing::Listing;
pub(crate) use problem::{Problem, Start};
pub use solution::GoalSolution;

use super::{Observer, Options, Report, Setting, SolveError};
use crate::arch::Backend;
use crate::schedule::Scheduler;
use crate::table::TableError;
use crate::table::perimeter::{Spec, Table};
use crate::{Cube, Metric};

/// Checks, without a table, that the solver can honour `options`.
///
/// # Errors
/// With the first option that it cannot.
pub fn check(options: &Options) -> Result<(), SolveError> {
    use Setting::{All, Auf, Goal, Memory, MinLength, Moves, Neutral, Slack, Target};
    let in_half_turns = match options.metric() {
        Metric::QuarterTurn | Metric::SliceTurn => options.with_metric(Metric::HalfTurn),
        _ => *options,
    };
    in_half_turns.allow_only(match options.goal().is_of_stickers() {
        // Stickers are a target already.
        true => &[All, MinLength, Slack, Goal, Moves, Auf, Neutral, Memory],
        false => &[All, MinLength, Slack, Goal, Moves, Auf, Neutral, Memory, Target],
    })?;
    options.allow_up_to(problem::longest(options))
}

/// A table to begin with: the largest that takes a few milliseconds to make, and fits
/// [`Options::with_memory`]. Only for a goal of stickers does it depend on `cube`, and then only on how
/// that is held.
///
/// # Errors
/// If [`check`] fails, or the cube or the target cannot be solved.
pub fn table(cube: &Cube, options: &Options) -> Result<Spec, SolveError> {
    Ok(Problem::new(cube, options)?.first_table())
}

/// Searches with one table.
#[derive(Clone, Copy, Debug)]
pub struct Solver<'a> {
    spec: Spec,
    table: Table<'a>,
}

impl<'a> Solver<'a> {
    /// The solver over the bytes of a [`table`].
    ///
    /// # Errors
    /// If they are no such table.
    pub fn new(table: &'a [u8]) -> Result<Self, TableError> {
        crate::table::Header::parse(table)?;
        let spec = Spec::of_table(table).ok_or(TableError::WrongTable)?;
        Ok(Self { spec, table: Table::new(spec, table)? })
    }

    /// The bytes of workspace that [`solve`](Self::solve) needs: none for one worker, and otherwise about
    /// 66 kB for each. A search takes under 128 KiB of stack.
    pub const fn workspace_len(workers: NonZeroUsize) -> usize {
        workers::room(workers)
    }

    /// Gives `observer` the solutions that `options` ask for, in one order on any number of workers.
    ///
    /// # Errors
    /// As for [`table`], or if the moves cannot reach the goal, the workspace cannot serve, or the table
    /// is for another goal, other moves or another metric.
    pub fn solve(
        &self,
        cube: &Cube,
        options: &Options,
        workspace: &mut [u8],
        scheduler: &impl Scheduler,
        observer: &mut dyn Observer<GoalSolution>,
    ) -> Result<Report, SolveError> {
        let problem = Problem::new(cube, options)?;
        if !problem.is_subject_of(self.spec) {
            return Err(SolveError::Unsupported(Setting::Goal));
        }
        let mut listing = Listing::new(&problem, options, Backend::best(), observer);
        while let Some(length) = listing.next_length(self.table.radius)? {
            listing.search(length, &self.table, workspace, scheduler)?;
        }
        listing.report()
    }
}
