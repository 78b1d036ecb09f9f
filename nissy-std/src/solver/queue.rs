//! Where the solutions of a batch wait for their turn, in bounded memory.
//!
//! Searches run side by side, but their results must come out in the order of the cubes. Each cube
//! has a slot in a queue. The slot of the foremost cube is emptied as it fills. The others share an
//! allowance, and once that is spent their searches sleep, and the foremost search gets their
//! threads. It waits only for the caller, so the batch always moves on.

use std::collections::VecDeque;
use std::mem;
use std::num::NonZeroUsize;
use std::ops::ControlFlow;
use std::sync::atomic::{AtomicBool, AtomicU64, AtomicUsize, Ordering::Relaxed};
use std::sync::{Condvar, Mutex, MutexGuard, PoisonError};

use nissy_core::schedule::{Scheduler, Worker};
use nissy_core::solver::Count;

use super::{Found, Summary};
use crate::threads::Seat;
use crate::{Error, Threads};

/// How many cubes a thread may be ahead of the oldest unanswered one. No time is lost at the limit,
/// since idle threads then join the search that holds up the rest.
const WINDOW_PER_THREAD: usize = 64;

/// The solutions that may wait, for each cube of the window. That is about 1 MB a thread.
const SOLUTIONS_PER_CUBE: usize = 256;

/// How a search ended.
type Ending = Result<Summary, Error>;

/// The unanswered cubes of a batch. A lone search has a queue of its own, which stays empty.
#[derive(Debug, Default)]
pub(super) struct Queue {
    /// How many searches can run at once.
    lanes: usize,
    /// Whether a cube may have more solutions than its share of the allowance.
    can_fill: bool,
    state: Mutex<State>,
    /// Wakes the thread that delivers results.
    news: Condvar,
    /// Wakes the searches that sleep.
    room: Condvar,
    // These change under the lock, and searches read them without it.
    answered: AtomicU64,
    abandoned: AtomicBool,
    /// The seats whose searches sleep, or have no lane to run in.
    idle_seats: AtomicUsize,
}

#[derive(Debug, Default)]
struct State {
    slots: VecDeque<Slot>,
    /// The solutions in all the slots.
    held: usize,
    /// The searches that have not ended, whether or not they have begun.
    searches: usize,
    asleep: usize,
}

#[derive(Debug, Default)]
struct Slot {
    solutions: Vec<Found>,
    ending: Option<Ending>,
}

impl Queue {
    /// For cubes that have up to `count` solutions each.
    pub fn new(lanes: NonZeroUsize, count: Count) -> Self {
        let is_few = matches!(count, Count::AtMost(n) if n.get() <= SOLUTIONS_PER_CUBE as u64);
        Self { lanes: lanes.get(), can_fill: !is_few, ..Self::default() }
    }

    /// The most cubes that should be in the queue.
    pub fn window(&self) -> usize {
        WINDOW_PER_THREAD * self.lanes
    }

    /// Adds a slot for a line that is no cube.
    pub fn skip(&self) {
        self.state().slots.push_back(Slot::default());
    }

    /// Adds a slot for a search.
    pub fn join<'a>(&'a self, threads: &'a Threads) -> Ticket<'a> {
        let mut state = self.state();
        let index = self.answered.load(Relaxed) + state.slots.len() as u64;
        state.slots.push_back(Slot::default());
        state.searches += 1;
        self.count_idle_seats(&state);
        Ticket { queue: self, index, seat: threads.seat() }
    }

    /// Waits for more solutions of the foremost cube, or its ending. Breaks once abandoned.
    pub fn take(&self) -> ControlFlow<(), (Vec<Found>, Option<Ending>)> {
        let is_bare = |slot: &Slot| slot.solutions.is_empty() && slot.ending.is_none();
        let must_wait = |state: &mut State| !self.is_abandoned() && is_bare(&state.slots[0]);
        let state = self.news.wait_while(self.state(), must_wait);
        let mut state = state.unwrap_or_else(PoisonError::into_inner);
        if self.is_abandoned() {
            return ControlFlow::Break(());
        }
        let Slot { solutions, ending } = mem::take(&mut state.slots[0]);
        state.held -= solutions.len();
        self.wake_sleepers(&state);
        ControlFlow::Continue((solutions, ending))
    }

    /// Makes the next cube the foremost.
    pub fn advance(&self) {
        let mut state = self.state();
        state.slots.pop_front();
        self.answered.fetch_add(1, Relaxed);
        self.wake_sleepers(&state);
    }

    /// Ends every search, and every wait.
    pub fn abandon(&self) {
        let _state = self.state();
        self.abandoned.store(true, Relaxed);
        self.news.notify_all();
        self.room.notify_all();
    }

    pub fn is_abandoned(&self) -> bool {
        self.abandoned.load(Relaxed)
    }

    fn wake_sleepers(&self, state: &State) {
        if state.asleep > 0 {
            self.room.notify_all();
        }
    }

    fn count_idle_seats(&self, state: &State) {
        self.idle_seats.store(state.asleep + state.searches.saturating_sub(self.lanes), Relaxed);
    }

    fn state(&self) -> MutexGuard<'_, State> {
        self.state.lock().unwrap_or_else(PoisonError::into_inner)
    }
}

/// One cube's place in a queue, and its claim on a thread.
#[derive(Debug)]
pub(super) struct Ticket<'a> {
    queue: &'a Queue,
    /// How many cubes come before this one.
    pub index: u64,
    seat: Seat<'a>,
}

impl<'a> Ticket<'a> {
    /// For a search that has no other beside it, and gives its solutions straight to its observer.
    pub fn lone(queue: &'a Queue, threads: &'a Threads) -> Self {
        Self { queue, index: queue.answered.load(Relaxed), seat: threads.seat() }
    }

    /// Whether all the cubes before this one have been answered.
    pub fn is_foremost(&self) -> bool {
        self.queue.answered.load(Relaxed) == self.index
    }

    pub fn is_abandoned(&self) -> bool {
        self.queue.is_abandoned()
    }

    /// Whether the search should [`wait`](Self::wait) before it goes on.
    pub fn must_wait(&self) -> bool {
        self.queue.can_fill && self.is_full(&self.queue.state())
    }

    /// Sleeps until there is room for another solution.
    pub fn wait(&self) {
        let mut state = self.queue.state();
        state.asleep += 1;
        self.queue.count_idle_seats(&state);
        let state = self.queue.room.wait_while(state, |state| self.is_full(state));
        let mut state = state.unwrap_or_else(PoisonError::into_inner);
        state.asleep -= 1;
        self.queue.count_idle_seats(&state);
    }

    fn is_full(&self, state: &State) -> bool {
        let (held, allowance) = match self.is_foremost() {
            true => (state.slots[0].solutions.len(), WINDOW_PER_THREAD * SOLUTIONS_PER_CUBE),
            false => (state.held, self.queue.window() * SOLUTIONS_PER_CUBE),
        };
        held >= allowance && !self.is_abandoned()
    }

    /// Queues a solution. Returns whether there was memory for it.
    pub fn hold(&self, found: &Found) -> bool {
        let mut state = self.queue.state();
        let solutions = &mut self.slot(&mut state).solutions;
        let has_room = solutions.try_reserve(1).is_ok();
        if has_room {
            solutions.push(found.clone());
            // The first is news. After it, the thread that delivers is known to be on its way.
            if solutions.len() == 1 && self.is_foremost() {
                self.queue.news.notify_one();
            }
            state.held += 1;
        }
        has_room
    }

    pub fn end(self, ending: Ending) {
        let mut state = self.queue.state();
        self.slot(&mut state).ending = Some(ending);
        state.searches -= 1;
        self.queue.count_idle_seats(&state);
        if self.is_foremost() {
            self.queue.news.notify_one();
        }
    }

    fn slot<'s>(&self, state: &'s mut State) -> &'s mut Slot {
        &mut state.slots[(self.index - self.queue.answered.load(Relaxed)) as usize]
    }
}

impl Scheduler for Ticket<'_> {
    fn workers(&self) -> NonZeroUsize {
        self.seat.workers()
    }

    fn run<S: Send>(&self, shared: &mut S, worker: Worker<'_, S>) {
        // Helpers would sleep with a search that waits for its turn, so such a search gets none.
        let busy = |seated: usize| match self.queue.can_fill && !self.is_foremost() {
            true => self.workers().get(),
            false => seated.saturating_sub(self.queue.idle_seats.load(Relaxed)).max(1),
        };
        self.seat.run_counting(&busy, shared, worker);
    }
}

#[cfg(test)]
mod tests {
    use std::sync::OnceLock;
    use std::thread;
    use std::time::{Duration, Instant};

    use nissy_core::Cube;
    use nissy_core::solver::Options;

    use super::*;
    use crate::{SolverName, Store};

    /// How many threads work at once on a job of `ticket`.
    fn threads_of(ticket: &Ticket<'_>) -> usize {
        let (caller, has_recruited) = (thread::current().id(), OnceLock::new());
        let mut workers = 0;
        ticket.run(&mut workers, &|shared| {
            shared.with(|workers| *workers += 1);
            if thread::current().id() == caller {
                has_recruited.set(()).unwrap();
            }
            // A helper that left early would be replaced, and the two would both be counted.
            has_recruited.wait();
        });
        workers
    }

    /// Spends the whole allowance.
    fn fill(ticket: &Ticket<'_>) {
        let solver = Store::at("unused").solver(SolverName::Simple);
        let found = solver.solve(&Cube::SOLVED, &Options::new()).unwrap().solutions.remove(0);
        (0..ticket.queue.window() * SOLUTIONS_PER_CUBE).for_each(|_| assert!(ticket.hold(&found)));
    }

    fn await_sleeper(queue: &Queue) {
        while queue.state().asleep == 0 {
            thread::yield_now();
        }
    }

    #[test]
    fn a_search_that_sleeps_leaves_its_thread_to_the_foremost() {
        let threads = Threads::new(NonZeroUsize::new(3).unwrap()).unwrap();
        let queue = Queue::new(threads.workers(), Count::All);
        let (foremost, second) = (queue.join(&threads), queue.join(&threads));
        assert_eq!(threads_of(&second), 1);
        let _others = [(); 5].map(|()| queue.join(&threads));
        assert_eq!(threads_of(&foremost), 1);

        fill(&second);
        assert!(second.must_wait() && !foremost.must_wait());
        thread::scope(|scope| {
            scopeguard::defer!(queue.abandon());
            scope.spawn(|| second.wait());
            await_sleeper(&queue);
            assert_eq!(threads_of(&foremost), 2);
        });
    }

    #[test]
    fn the_clock_of_a_search_stands_still_while_it_sleeps() {
        const NAP: Duration = Duration::from_millis(50);
        let store = Store::at("unused");
        let (solver, cube) = (store.solver(SolverName::Simple), "R".parse().unwrap());
        let queue = Queue::new(NonZeroUsize::MIN, Count::All);
        let (_foremost, second) = (queue.join(store.threads()), queue.join(store.threads()));
        fill(&second);
        let (on_its_clock, in_all) = thread::scope(|scope| {
            let search = scope.spawn(|| {
                let (start, ignore) = (Instant::now(), &mut |_: &Found| ControlFlow::Continue(()));
                (
                    solver.run(&cube, &Options::new(), &second, ignore).unwrap().elapsed,
                    start.elapsed(),
                )
            });
            await_sleeper(&queue);
            thread::sleep(NAP);
            queue.advance();
            let _ = queue.take();
            search.join().unwrap()
        });
        assert!(on_its_clock + NAP <= in_all, "{on_its_clock:?} of {in_all:?}");
    }
}
