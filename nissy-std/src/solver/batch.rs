//! Many cubes at once, answered in order.

use std::ops::ControlFlow;
use std::sync::{Mutex, PoisonError, mpsc};
use std::{mem, thread};

use nissy_core::Cube;
use nissy_core::schedule::Scheduler;
use nissy_core::solver::{Observer, Options};

use super::answer::{Kept, no_memory_for_solutions};
use super::{Answer, Found, Queue, Solver, Summary, Ticket};
use crate::control::Controls;
use crate::{Error, limits};

/// Receives the results of [`Solver::solve_batch_with`], in the order of the cubes, and can end the
/// batch by returning [`ControlFlow::Break`].
pub trait BatchObserver<T, E = Error>: Send {
    /// Takes the next solution of the cube with this tag.
    fn solution(&mut self, tag: &T, found: &Found) -> ControlFlow<()>;

    /// Hears how that cube's search ended, after all its solutions.
    fn answered(&mut self, tag: T, summary: Result<Summary, E>) -> ControlFlow<()>;
}

impl Solver {
    /// Solves each cube of `cubes`, and gives `answered` the results in the same order, each as
    /// soon as it can. It ends early if `answered` breaks or the control stops it.
    ///
    /// While many cubes wait each has one thread, and threads that fall idle join the searches that
    /// are left. Only a few cubes are read ahead, and never is an answer held back for the next
    /// cube, so `cubes` can be endless, or one side of a conversation.
    ///
    /// `cubes` is read on the caller's thread, so a batch that ends early returns only once a call
    /// of `next` that is under way has. If that may wait for long, make it give up when `answered`
    /// breaks or the control stops.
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
    /// If the system refuses a thread, or the memory for one cube's solutions.
    pub fn solve_batch<T: Send, E: From<Error> + Send>(
        &self,
        cubes: impl IntoIterator<Item = (T, Result<Cube, E>)>,
        options: &Options,
        answered: impl FnMut(T, Result<Answer, E>) -> ControlFlow<()> + Send,
    ) -> Result<(), Error> {
        let control = &self.store.control;
        let mut collect = Collect { kept: Kept::default(), control, answered };
        self.solve_batch_with(cubes, options, &mut collect)?;
        collect.kept.check()
    }

    /// Like [`solve_batch`](Self::solve_batch), but gives `observer` each solution of the oldest
    /// unanswered cube as it is found, so that memory does not grow with the number of solutions.
    ///
    /// The cubes behind that one hold about 1 MB of solutions a thread. Then they wait for their
    /// turn, with their clocks stopped. If the control stops the batch, the foremost cube is still
    /// answered, with [`Verdict::Stopped`](crate::Verdict::Stopped) if it had not finished.
    ///
    /// ```
    /// use std::ops::ControlFlow;
    ///
    /// use nissy_core::solver::{Count, Options};
    /// use nissy_std::{BatchObserver, Error, Found, SolverName, Store, Summary};
    ///
    /// struct Log(Vec<String>);
    ///
    /// impl BatchObserver<&str> for Log {
    ///     fn solution(&mut self, text: &&str, found: &Found) -> ControlFlow<()> {
    ///         self.0.push(format!("{text}: {found}"));
    ///         ControlFlow::Continue(())
    ///     }
    ///
    ///     fn answered(&mut self, _: &str, summary: Result<Summary, Error>) -> ControlFlow<()> {
    ///         if summary.is_ok() { ControlFlow::Continue(()) } else { ControlFlow::Break(()) }
    ///     }
    /// }
    ///
    /// let solver = Store::open()?.solver(SolverName::Simple);
    /// let cubes = [("R U", Ok("R U".parse()?)), ("F2", Ok("F2".parse()?))];
    /// let mut log = Log(Vec::new());
    /// solver.solve_batch_with(cubes, &Options::new().with_count(Count::All), &mut log)?;
    /// assert_eq!(log.0, ["R U: U' R'", "F2: F2"]);
    /// # Ok::<(), Box<dyn std::error::Error>>(())
    /// ```
    ///
    /// # Errors
    /// If the system refuses a thread.
    pub fn solve_batch_with<T: Send, E: From<Error> + Send>(
        &self,
        cubes: impl IntoIterator<Item = (T, Result<Cube, E>)>,
        options: &Options,
        observer: &mut impl BatchObserver<T, E>,
    ) -> Result<(), Error> {
        if !limits::HAS_THREADS {
            let _ = self.solve_in_turn(cubes, options, observer);
            return Ok(());
        }
        // The caller's thread reads cubes, a thread for each lane searches, and one more delivers.
        let (threads, control) = (&self.store.threads, &self.store.control);
        let lanes = self.lanes(options);
        let (queue, lanes) = (&Queue::new(lanes, options.count()), lanes.get());
        let (submit, jobs) = mpsc::channel::<(Cube, Ticket<'_>)>();
        let jobs = Mutex::new(jobs);
        let next_job = || jobs.lock().unwrap_or_else(PoisonError::into_inner).recv().ok();
        let (promise, promised) = mpsc::sync_channel::<(T, Option<E>)>(queue.window());

        let lane = || {
            scopeguard::defer! { if thread::panicking() { queue.abandon() } }
            while let Some((cube, ticket)) = next_job() {
                if !ticket.is_abandoned() {
                    self.search_in_batch(&cube, options, ticket);
                }
            }
        };
        let deliver = move || {
            scopeguard::defer!(queue.abandon());
            let _ = promised.iter().try_for_each(|(tag, error)| {
                let ending = match error {
                    Some(error) => Err(error),
                    None => loop {
                        let (solutions, ending) = queue.take()?;
                        solutions.iter().try_for_each(|found| observer.solution(&tag, found))?;
                        if let Some(ending) = ending {
                            break ending.map_err(E::from);
                        }
                    },
                };
                observer.answered(tag, ending)?;
                queue.advance();
                break_if(control.is_stopped())
            });
        };
        thread::scope(|scope| {
            // Dropping these on the way out is what ends the threads.
            let (submit, promise) = (submit, promise);
            let builder = || limits::thread(lanes + 1).map_err(Error::resources);
            let start_lane = || builder()?.spawn_scoped(scope, lane).map_err(Error::resources);
            // A GPU's many lanes start as their cubes come, so that the first need not wait for them.
            let at_first = lanes.min(threads.workers().get());
            let mut unstarted = at_first..lanes;
            (0..at_first).try_for_each(|_| start_lane().map(drop))?;
            builder()?.spawn_scoped(scope, deliver).map_err(Error::resources)?;
            let mut cubes = cubes.into_iter();
            while !queue.is_abandoned()
                && !control.is_stopped()
                && let Some((tag, cube)) = cubes.next()
            {
                match cube {
                    Ok(cube) => drop(submit.send((cube, queue.join(threads)))),
                    Err(_) => queue.skip(),
                }
                if unstarted.next().is_some() {
                    // If the system refuses it, the others take its cubes.
                    let _ = start_lane();
                }
                if promise.send((tag, cube.err())).is_err() {
                    break;
                }
            }
            Ok(())
        })
    }

    /// The same batch, all on the caller's thread.
    fn solve_in_turn<T: Send, E: From<Error>>(
        &self,
        cubes: impl IntoIterator<Item = (T, Result<Cube, E>)>,
        options: &Options,
        observer: &mut impl BatchObserver<T, E>,
    ) -> ControlFlow<()> {
        let (queue, mut cubes) = (&Queue::default(), cubes.into_iter());
        while !self.store.control.is_stopped()
            && let Some((mut tag, cube)) = cubes.next()
        {
            let mut flow = ControlFlow::Continue(());
            let ending = cube.and_then(|cube| {
                // An observer must be `Send`, which a shared reference to the tag need not be.
                let (tag, flow, observer) = (&mut tag, &mut flow, &mut *observer);
                let pass_on = &mut move |found: &Found| {
                    *flow = break_if(flow.is_break() || observer.solution(tag, found).is_break());
                    *flow
                };
                Ok(self.run(&cube, options, &Ticket::lone(queue, &self.store.threads), pass_on)?)
            });
            flow?;
            observer.answered(tag, ending)?;
            queue.advance();
        }
        ControlFlow::Continue(())
    }

    fn search_in_batch(&self, cube: &Cube, options: &Options, ticket: Ticket<'_>) {
        let mut is_whole = true;
        let ending = self.run(cube, options, &ticket, &mut |found: &Found| {
            is_whole &= ticket.hold(found);
            break_if(!is_whole)
        });
        ticket.end(if is_whole { ending } else { Err(no_memory_for_solutions()) });
    }
}

/// Makes an [`Answer`] of each cube's solutions.
struct Collect<'a, F> {
    kept: Kept,
    control: &'a Controls,
    answered: F,
}

impl<T, E, F> BatchObserver<T, E> for Collect<'_, F>
where
    E: From<Error>,
    F: FnMut(T, Result<Answer, E>) -> ControlFlow<()> + Send,
{
    fn solution(&mut self, _: &T, found: &Found) -> ControlFlow<()> {
        self.kept.solution(found)
    }

    fn answered(&mut self, tag: T, summary: Result<Summary, E>) -> ControlFlow<()> {
        break_if(self.control.is_stopped())?;
        let kept = mem::take(&mut self.kept);
        (self.answered)(tag, summary.and_then(|summary| Ok(kept.into_answer(summary)?)))
    }
}

fn break_if(done: bool) -> ControlFlow<()> {
    if done { ControlFlow::Break(()) } else { ControlFlow::Continue(()) }
}
