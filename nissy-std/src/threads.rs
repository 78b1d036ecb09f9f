//! The core's workers, run on a rayon pool.

use std::num::NonZeroUsize;
use std::sync::{Mutex, PoisonError};

use nissy_core::schedule::{Lock, Scheduler, Worker};

/// A pool of threads for generators and solvers.
#[derive(Debug)]
pub struct Threads {
    pool: rayon::ThreadPool,
    count: NonZeroUsize,
}

impl Threads {
    /// Starts `count` threads.
    ///
    /// # Errors
    /// If the system refuses a thread.
    pub fn new(count: NonZeroUsize) -> std::io::Result<Self> {
        let pool = rayon::ThreadPoolBuilder::new().num_threads(count.get());
        let pool = pool.build().map_err(std::io::Error::other)?;
        Ok(Self { pool, count })
    }
}

struct Guarded<'a, S>(Mutex<&'a mut S>);

impl<S> Lock<S> for Guarded<'_, S> {
    fn lock(&self, access: &mut dyn FnMut(&mut S)) {
        access(&mut self.0.lock().unwrap_or_else(PoisonError::into_inner));
    }
}

impl Scheduler for Threads {
    fn workers(&self) -> NonZeroUsize {
        self.count
    }

    fn run<S: Send>(&self, shared: &mut S, worker: Worker<'_, S>) {
        let shared = Guarded(Mutex::new(shared));
        self.pool.in_place_scope(|scope| {
            for _ in 1..self.count.get() {
                scope.spawn(|_| worker(&shared));
            }
            worker(&shared);
        });
    }
}
