//! The nxopt optimal solver, after Tomas Rokicki: iterative deepening, pruned by one
//! [table](crate::table::nxopt) that is read on three axes of the cube and three of its inverse.
//!
//! It shares neither a table nor a search with [H48](super::h48), so each is a check on the other.
//!
//! ```no_run
//! use nissy_core::buffer::{self, Block};
//! use nissy_core::schedule::{Scheduler, Serial};
//! use nissy_core::solver::nxopt::Solver;
//! use nissy_core::solver::{Collector, Options};
//! use nissy_core::table::nxopt::Table;
//!
//! # fn solve(table_bytes: &[u8]) -> Result<(), Box<dyn std::error::Error>> {
//! let solver = Solver::new(Table::new(table_bytes)?);
//! let mut blocks = vec![Block::ZERO; buffer::blocks_for(Solver::workspace_len(Serial.workers()))];
//! let workspace = buffer::as_bytes_mut(&mut blocks);
//! let mut found = Collector::<1>::new();
//! solver.solve(&"R U F".parse()?, &Options::new(), workspace, &Serial, &mut found)?;
//! assert_eq!(found.solutions()[0].to_string(), "F' U' R'");
//! # Ok(())
//! # }
//! ```

// To read the code, start at deepening.rs, then node.rs and search.rs.
mod deepening;
mod node;
mod prefix;
mod search;

use core::num::NonZeroUsize;

use super::quota::Quota;
use super::{Observer, Options, Report, Setting, SolveError};
use crate::arch::Backend;
use crate::buffer::{Arena, room_for};
use crate::schedule::Scheduler;
use crate::table::nxopt::Table;
use crate::{Cube, Length};

const MAX_LENGTH: usize = 24;

/// Checks that a [`Solver`] can honour `options`, without a table.
///
/// # Errors
/// If they ask for NISS, variants, another metric or fewer faces, or for a least length over 24.
pub fn check(options: &Options) -> Result<(), SolveError> {
    options.allow_only(&[Setting::All, Setting::MinLength, Setting::Slack, Setting::Target])?;
    options.allow_up_to(Length::new(MAX_LENGTH as u8))
}

/// Finds shortest solutions in the half-turn metric.
///
/// Solutions come shortest first, each once, without moves that cancel, and with U before D, R
/// before L and F before B. Within one length their order depends on the threads.
#[derive(Clone, Copy, Debug)]
pub struct Solver<'a> {
    table: Table<'a>,
    backend: Backend,
}

impl<'a> Solver<'a> {
    /// A solver on the best back end for this processor.
    pub fn new(table: Table<'a>) -> Self {
        Self { table, backend: Backend::best() }
    }

    /// The same solver on another back end.
    #[must_use]
    pub const fn with_backend(self, backend: Backend) -> Self {
        Self { backend, ..self }
    }

    /// The bytes of workspace that [`solve`](Self::solve) needs: about 3 MB a worker, of which a
    /// search touches little.
    pub const fn workspace_len(workers: NonZeroUsize) -> usize {
        room_for::<search::Workspace>(workers.get())
    }

    /// Gives `observer` the solutions that `options` ask for.
    ///
    /// Each length starts with a call of [`Observer::progress`], once all shorter ones are done.
    ///
    /// # Errors
    /// If the cube or the target cannot be solved, the workspace cannot serve, or [`check`] fails.
    pub fn solve(
        &self,
        cube: &Cube,
        options: &Options,
        workspace: &mut [u8],
        scheduler: &impl Scheduler,
        observer: &mut dyn Observer,
    ) -> Result<Report, SolveError> {
        check(options)?;
        let (cube, workers) = (options.problem(cube)?, scheduler.workers());
        let workspaces = Arena::new(workspace, Self::workspace_len(workers))?.take(workers.get());
        let (quota, min_length) = (Quota::new(options, observer), options.min_length().get());
        Ok(deepening::search(self, &cube, min_length, quota, workspaces, scheduler))
    }
}
