//! Many cubes at once, answered in order.

use std::ops::ControlFlow;
use std::sync::atomic::{AtomicBool, AtomicU64, Ordering::Relaxed};
use std::sync::{Mutex, PoisonError, mpsc};
use std::thread;

use nissy_core::Cube;
use nissy_core::schedule::Scheduler;
use nissy_core::solver::Options;

use super::{Answer, Solver};
use crate::Error;
use crate::threads::Seat;

/// How many cubes a thread may be ahead of the oldest unanswered one. That bounds the memory; and no
/// time is lost at the limit, since idle threads then join the search that holds up the rest.
const WINDOW_PER_THREAD: usize = 64;

/// How a batch is getting on, for its searches to see. A lone search is a batch of one.
#[derive(Debug, Default)]
pub(super) struct Batch {
    answered: AtomicU64,
    abandoned: AtomicBool,
}

/// One cube's place in a batch, and its claim on a thread.
#[derive(Debug)]
pub(super) struct Ticket<'a> {
    pub batch: &'a Batch,
    pub index: u64,
    pub seat: Seat<'a>,
}

impl Ticket<'_> {
    /// Whether all the cubes before this one have been answered.
    pub fn is_foremost(&self) -> bool {
        self.batch.answered.load(Relaxed) == self.index
    }

    pub fn is_abandoned(&self) -> bool {
        self.batch.abandoned.load(Relaxed)
    }
}

impl Solver {
    /// Solves each cube of `cubes`, and gives `answered` the results in the same order, each as
    /// soon as it can. It ends early if `answered` breaks or the control stops it.
    ///
    /// While many cubes wait each has one thread, and threads that fall idle join the searches that
    /// are left. Only a few cubes are read ahead, and never is an answer held back for the next
    /// cube, so `cubes` can be endless, or one side of a conversation.
    ///
    /// Each cube comes with a tag, such as its line number. An error in the place of a cube is passed
    /// on in its turn.
    ///
    /// ```
    /// use std::ops::ControlFlow;
    ///
    /// use nissy_core::solver::Options;
    /// use nissy_std::{SolverName, Store};
    ///
    /// type AnyError = Box<dyn std::error::Error + Send + Sync>;
    /// let solver = Store::open()?.solver(SolverName::Optimal);
    /// let cubes = ["R U", "Q", "F2"].map(|text| (text, text.parse().map_err(AnyError::from)));
    /// let mut lines = Vec::new();
    /// solver.solve_batch(cubes, &Options::new(), |text, answer| {
    ///     lines.push(match answer {
    ///         Ok(answer) => format!("{text}: {}", answer.solutions[0]),
    ///         Err(_) => format!("{text}?"),
    ///     });
    ///     ControlFlow::Continue(())
    /// })?;
    /// assert_eq!(lines, ["R U: U' R'", "Q?", "F2: F2"]);
    /// # Ok::<(), AnyError>(())
    /// ```
    ///
    /// # Errors
    /// If the system refuses a thread.
    pub fn solve_batch<T: Send, E: From<Error> + Send>(
        &self,
        cubes: impl IntoIterator<Item = (T, Result<Cube, E>)>,
        options: &Options,
        mut answered: impl FnMut(T, Result<Answer, E>) -> ControlFlow<()> + Send,
    ) -> Result<(), Error> {
        let (threads, control) = (&self.store.threads, &self.store.control);
        let lanes = threads.workers().get();
        let batch = &Batch::default();
        let (submit, jobs) = mpsc::channel::<(Cube, Ticket<'_>, mpsc::SyncSender<_>)>();
        let jobs = Mutex::new(jobs);
        let next_job = || jobs.lock().unwrap_or_else(PoisonError::into_inner).recv().ok();
        let (promise, promised) =
            mpsc::sync_channel::<(T, mpsc::Receiver<_>)>(WINDOW_PER_THREAD * lanes);

        let lane = || {
            while let Some((cube, ticket, reply)) = next_job() {
                if !ticket.is_abandoned() {
                    let answer = self.collect(&cube, options, &ticket);
                    let _ = reply.send(answer.map_err(E::from));
                }
            }
        };
        let deliver = move || {
            scopeguard::defer!(batch.abandoned.store(true, Relaxed));
            let _ = promised.iter().try_for_each(|(tag, reply)| match reply.recv() {
                Ok(answer) if !control.is_stopped() => {
                    answered(tag, answer)?;
                    batch.answered.fetch_add(1, Relaxed);
                    ControlFlow::Continue(())
                }
                _ => ControlFlow::Break(()),
            });
        };
        thread::scope(|scope| {
            // Dropping these on the way out is what ends the threads.
            let (submit, promise) = (submit, promise);
            for _ in 0..lanes {
                thread::Builder::new().spawn_scoped(scope, lane).map_err(Error::resources)?;
            }
            thread::Builder::new().spawn_scoped(scope, deliver).map_err(Error::resources)?;
            for (index, (tag, cube)) in (0..).zip(cubes) {
                let (reply, receipt) = mpsc::sync_channel(1);
                if promise.send((tag, receipt)).is_err() {
                    break;
                }
                match cube {
                    Ok(cube) => {
                        let ticket = Ticket { batch, index, seat: threads.seat() };
                        drop(submit.send((cube, ticket, reply)));
                    }
                    Err(error) => drop(reply.send(Err(error))),
                }
            }
            Ok(())
        })
    }
}
