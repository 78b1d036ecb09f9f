//! The H48 optimal solver: iterative deepening on a cube and its inverse, pruned by one large
//! [table](crate::table::h48).
//!
//! ```no_run
//! use nissy_core::buffer::{self, Block};
//! use nissy_core::schedule::{Scheduler, Serial};
//! use nissy_core::solver::h48::Solver;
//! use nissy_core::solver::{Collector, Options};
//! use nissy_core::table::h48::Table;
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

// To read the code, start at deepening.rs and workers.rs, then node.rs and pipeline/.
mod deepening;
#[doc(hidden)]
pub mod device;
mod guess;
mod in_order;
mod iteration;
mod lookup;
mod node;
mod order;
mod pipeline;
mod prefix;
mod probe;
mod reporter;
mod sequence;
mod stabilizer;
#[cfg(test)]
mod tests;
mod workers;

use core::num::NonZeroUsize;
use core::ops::ControlFlow;

pub use crate::arch::Backend;
pub(crate) use in_order::{InOrder, Visitor};

use super::quota::Quota;
use super::{Observer, Options, Report, Setting, SolveError, Stats};
use crate::moves::MoveSet;
use crate::schedule::Scheduler;
use crate::table::h48::Table;
use crate::{Cube, Length};

/// Takes the length that is next, the work so far and the search's observer, while no worker runs.
/// It can stop the search.
type BeforeLength<'a> = &'a mut dyn FnMut(Length, Stats, &mut dyn Observer) -> ControlFlow<()>;

/// Checks that a [`Solver`] can honour `options`, given a table of their metric.
///
/// # Errors
/// If they ask for NISS, variants, an axial metric or fewer faces, or for a least length over 24, or
/// 26 in quarter turns.
pub fn check(options: &Options) -> Result<(), SolveError> {
    options.allow_only_optimal()?;
    options.allow_up_to(Length::new(sequence::max_length(options.metric())))
}

/// Finds shortest solutions, in the [metric of its table](crate::table::h48::Spec::metric).
///
/// Solutions come shortest first, each once, without moves that cancel, and with U before D, R
/// before L and F before B. Within one length their order depends on the threads. A search takes
/// under 64 KiB of stack.
#[derive(Clone, Copy, Debug)]
pub struct Solver<'a> {
    table: Table<'a>,
    backend: Backend,
    moves: MoveSet,
}

impl<'a> Solver<'a> {
    /// A solver on the best back end for this processor.
    pub fn new(table: Table<'a>) -> Self {
        Self { table, backend: Backend::best(), moves: MoveSet::TURNS }
    }

    /// The same solver on another back end.
    #[must_use]
    pub const fn with_backend(self, backend: Backend) -> Self {
        Self { backend, ..self }
    }

    /// The same solver with only `moves`, less any whose inverse is not among them: a move may be
    /// made on either side. Its solutions are the shortest canonical sequences of those.
    ///
    /// The caller must see that the moves can solve the cube, or the search goes through every length.
    pub(crate) fn with_moves(self, moves: MoveSet) -> Self {
        Self { moves: moves.filter_turns(|turn| moves.contains(turn.inverse())), ..self }
    }

    /// The back end in use.
    pub const fn backend(&self) -> Backend {
        self.backend
    }

    /// The bytes of workspace that [`solve`](Self::solve) needs: about 9 MB, and 1.4 MB a worker.
    /// Short searches touch little of it.
    pub const fn workspace_len(workers: NonZeroUsize) -> usize {
        deepening::room(workers)
    }

    /// Gives `observer` the solutions that `options` ask for.
    ///
    /// Each length starts with a call of [`Observer::progress`], once all shorter ones are done.
    ///
    /// # Errors
    /// If the cube or the target cannot be solved, the workspace cannot serve, the table is of
    /// another metric than the options, or [`check`] fails.
    pub fn solve(
        &self,
        cube: &Cube,
        options: &Options,
        workspace: &mut [u8],
        scheduler: &impl Scheduler,
        observer: &mut dyn Observer,
    ) -> Result<Report, SolveError> {
        let go_on: BeforeLength<'_> = &mut |_, _, _| ControlFlow::Continue(());
        self.solve_interleaved(cube, options, workspace, scheduler, observer, go_on)
    }

    /// As [`solve`](Self::solve), but with other work before each length.
    pub(crate) fn solve_interleaved(
        &self,
        cube: &Cube,
        options: &Options,
        workspace: &mut [u8],
        scheduler: &impl Scheduler,
        observer: &mut dyn Observer,
        before_length: BeforeLength<'_>,
    ) -> Result<Report, SolveError> {
        check(options)?;
        if options.metric() != self.table.spec().metric() {
            return Err(SolveError::Unsupported(Setting::Metric));
        }
        let cube = options.problem(cube)?;
        options.allow_up_to_for(&cube, sequence::max_length(options.metric()))?;
        let quota = Quota::new(options, observer);
        let min_length = options.min_length().get();
        deepening::search(self, &cube, min_length, quota, workspace, scheduler, before_length)
    }

    /// Reads `count` random lines of the table, prefetched in batches, and returns a sum of their
    /// bytes. The time that this takes is the floor under as many look-ups.
    pub fn read_at_random(&self, count: u64) -> u64 {
        lookup::read_at_random(&self.table, count)
    }
}
