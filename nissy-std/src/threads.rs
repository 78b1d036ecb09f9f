//! The core's workers, run on a rayon pool.

use std::num::NonZeroUsize;
use std::sync::atomic::{AtomicUsize, Ordering::Relaxed};
use std::sync::{Arc, Mutex, OnceLock, PoisonError};
use std::{io, panic, thread};

use nissy_core::schedule::{Lock, Scheduler, Worker};
use rayon::{Scope, ThreadBuilder, ThreadPool, ThreadPoolBuildError, ThreadPoolBuilder};

use crate::limits;

/// Threads for generators and solvers. Clones share them.
///
/// ```
/// use nissy_core::schedule::Scheduler;
/// use nissy_std::Threads;
///
/// let mut state = (1..=4, 0);
/// Threads::default().run(&mut state, &|shared| {
///     while let Some(unit) = shared.with(|(units, _)| units.next()) {
///         shared.with(|(_, sum)| *sum += unit);
///     }
/// });
/// assert_eq!(state.1, 10);
/// ```
#[derive(Clone, Debug)]
pub struct Threads(Arc<Pool>);

#[derive(Debug)]
struct Pool {
    count: NonZeroUsize,
    helpers: OnceLock<Result<ThreadPool, ThreadPoolBuildError>>,
    /// The [`Seat`]s that exist.
    seated: AtomicUsize,
    /// The helpers that are at work. A job is never queued behind another, which might be paused.
    helping: AtomicUsize,
}

impl Threads {
    /// Starts `count` threads, of which the caller's is one.
    ///
    /// # Errors
    /// If the system refuses a thread.
    pub fn new(count: NonZeroUsize) -> io::Result<Self> {
        let threads = Self::unstarted(count);
        match threads.helpers() {
            Some(Err(refusal)) => Err(io::Error::other(refusal.to_string())),
            _ => Ok(threads),
        }
    }

    fn unstarted(count: NonZeroUsize) -> Self {
        let (seated, helping) = Default::default();
        Self(Arc::new(Pool { count, helpers: OnceLock::new(), seated, helping }))
    }

    /// The caller works too, so there is one helper fewer than there are threads.
    fn helpers(&self) -> Option<&Result<ThreadPool, ThreadPoolBuildError>> {
        let count = self.0.count.get() - 1;
        let spawn = |helper: ThreadBuilder| limits::thread(count)?.spawn(|| helper.run()).map(drop);
        let start = || ThreadPoolBuilder::new().num_threads(count).spawn_handler(spawn).build();
        (count > 0).then(|| self.0.helpers.get_or_init(start))
    }

    /// Claims a thread for a search that is running or waiting to.
    pub(crate) fn seat(&self) -> Seat<'_> {
        self.0.seated.fetch_add(1, Relaxed);
        Seat(self)
    }

    /// Runs `worker` here, and on as many helpers as there are threads that are neither busy
    /// nor `claimed`.
    fn run_beside<S: Send>(&self, claimed: Claimed<'_>, shared: &mut S, worker: Worker<'_, S>) {
        let unfilled = AtomicUsize::new(self.0.count.get() - 1);
        let team = Team { pool: &self.0, claimed, state: Mutex::new(shared), worker, unfilled };
        let Some(Ok(helpers)) = self.helpers() else { return team.work(None) };
        let lead = || helpers.in_place_scope(|scope| team.work(Some(scope)));
        if rayon::current_thread_index().is_none() {
            return lead();
        }
        // A thread of any rayon pool would run other tasks of that pool while it waited for the
        // helpers. One of those may need a lock that the caller holds, such as that on a table that
        // is being generated. So a plain thread stands in, and the caller sleeps.
        let Ok(builder) = limits::thread(1) else { return team.work(None) };
        thread::scope(|scope| match builder.spawn_scoped(scope, lead) {
            Ok(stand_in) => stand_in.join().unwrap_or_else(|cause| panic::resume_unwind(cause)),
            Err(_) => team.work(None),
        });
    }
}

/// A thread for each processor that this process may use. They start when they are first needed, and
/// if the system then refuses them, the caller works alone.
impl Default for Threads {
    fn default() -> Self {
        Self::unstarted(thread::available_parallelism().unwrap_or(NonZeroUsize::MIN))
    }
}

/// A job gets every helper that is idle, however many searches are waiting.
impl Scheduler for Threads {
    fn workers(&self) -> NonZeroUsize {
        self.0.count
    }

    fn run<S: Send>(&self, shared: &mut S, worker: Worker<'_, S>) {
        self.run_beside(&|| 1, shared, worker);
    }
}

/// A claim on one thread. As a scheduler it adds the threads that nobody has claimed, whenever they
/// fall idle: so a batch gives each cube one thread while many wait, and pools them on the last.
#[derive(Debug)]
pub(crate) struct Seat<'a>(&'a Threads);

impl Seat<'_> {
    /// Like [`Scheduler::run`], where `busy` tells how many threads so many seats really take.
    pub fn run_counting<S: Send>(
        &self,
        busy: &(dyn Fn(usize) -> usize + Sync),
        shared: &mut S,
        worker: Worker<'_, S>,
    ) {
        self.0.run_beside(&|| busy(self.0.0.seated.load(Relaxed)), shared, worker);
    }
}

impl Drop for Seat<'_> {
    fn drop(&mut self) {
        self.0.0.seated.fetch_sub(1, Relaxed);
    }
}

impl Scheduler for Seat<'_> {
    fn workers(&self) -> NonZeroUsize {
        self.0.workers()
    }

    fn run<S: Send>(&self, shared: &mut S, worker: Worker<'_, S>) {
        self.run_counting(&|seated| seated, shared, worker);
    }
}

/// Tells how many threads are taken, not counting helpers.
type Claimed<'a> = &'a (dyn Fn() -> usize + Sync);

/// The workers of one call of [`Scheduler::run`].
struct Team<'a, S> {
    pool: &'a Pool,
    claimed: Claimed<'a>,
    state: Mutex<&'a mut S>,
    worker: Worker<'a, S>,
    /// How many more helpers may start.
    unfilled: AtomicUsize,
}

impl<S: Send> Team<'_, S> {
    fn work<'s>(&'s self, scope: Option<&Scope<'s>>) {
        (self.worker)(&Member { team: self, scope });
    }

    fn recruit<'s>(&'s self, scope: &Scope<'s>) {
        let Pool { count, helping, .. } = self.pool;
        let one_more = |busy| (busy + (self.claimed)() < count.get()).then_some(busy + 1);
        while self.unfilled.load(Relaxed) > 0
            && helping.fetch_update(Relaxed, Relaxed, one_more).is_ok()
        {
            self.unfilled.fetch_sub(1, Relaxed);
            scope.spawn(move |_| {
                scopeguard::defer! { helping.fetch_sub(1, Relaxed); }
                self.work(None);
            });
        }
    }
}

/// One worker's way to the shared state. The first worker has the scope, and looks for idle threads
/// each time that it comes back for work.
struct Member<'m, 's, 'a, S> {
    team: &'s Team<'a, S>,
    scope: Option<&'m Scope<'s>>,
}

impl<S: Send> Lock<S> for Member<'_, '_, '_, S> {
    fn lock(&self, access: &mut dyn FnMut(&mut S)) {
        if let Some(scope) = self.scope {
            self.team.recruit(scope);
        }
        access(&mut self.team.state.lock().unwrap_or_else(PoisonError::into_inner));
    }
}

#[cfg(test)]
mod tests {
    use std::collections::HashSet;

    use super::*;

    fn two_threads() -> Threads {
        Threads::new(NonZeroUsize::new(2).unwrap()).unwrap()
    }

    #[test]
    fn a_search_stays_on_its_thread_while_another_waits() {
        let threads = two_threads();
        let (seat, _waiting) = (threads.seat(), threads.seat());
        let mut workers = 0;
        seat.run(&mut workers, &|shared| shared.with(|workers| *workers += 1));
        assert_eq!(workers, 1);
    }

    #[test]
    fn a_thread_that_falls_idle_joins_a_run_that_has_begun_and_only_once() {
        let threads = two_threads();
        let seat = threads.seat();
        let mut state = (Some(threads.seat()), HashSet::new(), 0);
        seat.run(&mut state, &|shared| {
            shared.with(|(other_search, workers, calls)| {
                *other_search = None;
                workers.insert(thread::current().id());
                *calls += 1;
            });
            (0..1000).for_each(|_| shared.with(|_| thread::yield_now()));
        });
        assert_eq!((state.1.len(), state.2), (2, 2));
    }
}
