//! How work is spread over threads, which this crate cannot start.
//!
//! Generators and solvers split their work into independent units. Each worker takes the next unit
//! from a shared state, does it alone, and comes back. A [`Scheduler`] only decides how many workers
//! run and guards that state, so serial and parallel runs share one algorithm.
//!
//! ```
//! use nissy_core::schedule::{Scheduler, Serial};
//!
//! let mut state = (1..=4, 0);
//! Serial.run(&mut state, &|shared| {
//!     while let Some(unit) = shared.with(|(units, _)| units.next()) {
//!         let square = unit * unit;
//!         shared.with(|(_, sum)| *sum += square);
//!     }
//! });
//! assert_eq!(state.1, 30);
//! ```

use core::cell::RefCell;
use core::num::NonZeroUsize;

/// Guards the state that workers share.
pub trait Lock<S> {
    /// Calls `access` exactly once, while no other worker has the state.
    fn lock(&self, access: &mut dyn FnMut(&mut S));
}

impl<S> dyn Lock<S> + '_ {
    /// The result of `access` on the shared state.
    ///
    /// # Panics
    /// Calls must not nest: that panics or deadlocks, as it would with a mutex.
    pub fn with<R>(&self, access: impl FnOnce(&mut S) -> R) -> R {
        let (mut access, mut result) = (Some(access), None);
        self.lock(&mut |state| result = access.take().map(|access| access(state)));
        result.expect("a lock calls its argument once")
    }
}

/// A loop that does units of work until none is left.
pub type Worker<'a, S> = &'a (dyn Fn(&dyn Lock<S>) + Sync);

/// Runs workers.
pub trait Scheduler {
    /// The most workers that one call of [`run`](Self::run) starts.
    fn workers(&self) -> NonZeroUsize;

    /// Calls `worker` between once and [`workers`](Self::workers) times, and returns when all those
    /// calls have. They may overlap, or start late: workers never wait for each other.
    fn run<S: Send>(&self, shared: &mut S, worker: Worker<'_, S>);

    /// What H48 searches on in the workers' place. It is only for `nissy-std` to implement.
    #[doc(hidden)]
    fn device(&self) -> Option<&dyn crate::solver::h48::device::Device> {
        None
    }
}

/// Does all the work on the calling thread.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Hash)]
pub struct Serial;

struct Unshared<'a, S>(RefCell<&'a mut S>);

impl<S> Lock<S> for Unshared<'_, S> {
    fn lock(&self, access: &mut dyn FnMut(&mut S)) {
        access(&mut self.0.borrow_mut());
    }
}

impl Scheduler for Serial {
    fn workers(&self) -> NonZeroUsize {
        NonZeroUsize::MIN
    }

    fn run<S: Send>(&self, shared: &mut S, worker: Worker<'_, S>) {
        worker(&Unshared(RefCell::new(shared)));
    }
}

/// How far a job has come, in units of roughly equal cost.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Hash)]
pub struct Progress {
    done: u64,
    total: u64,
}

impl Progress {
    /// `done` units of `total`, for work that is reported as this crate's is.
    pub fn new(done: u64, total: u64) -> Self {
        Self { done: done.min(total), total }
    }

    /// The units that are finished.
    pub const fn done(self) -> u64 {
        self.done
    }

    /// All the units, or 0 if their number is unknown.
    pub const fn total(self) -> u64 {
        self.total
    }
}
