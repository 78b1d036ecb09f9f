//! The time of one search.

use core::ops::ControlFlow;
use core::time::Duration;

use super::Found;
use crate::Length;
use crate::schedule::Progress;
use crate::solver::{Observer, break_if};

/// Tells the time, which this crate cannot. A closure that returns a [`Duration`] is a clock.
///
/// It serves the [timeout](super::Solver::with_timeout) and
/// [`Summary::elapsed`](super::Summary::elapsed), and nothing else depends on it. So with no
/// timeout, `|| Duration::ZERO` will do.
pub trait Clock: Sync {
    /// The time since any fixed moment. To keep a pause or the loading of a table from counting, it
    /// can stand still.
    fn now(&self) -> Duration;
}

impl<F: Fn() -> Duration + Sync> Clock for F {
    fn now(&self) -> Duration {
        self()
    }
}

/// Stands between a solver and the caller's observer, and stops the search at its deadline.
pub(super) struct TimedObserver<'a> {
    observer: &'a mut dyn Observer<Found>,
    clock: &'a dyn Clock,
    start: Duration,
    /// Counted from the start.
    pub deadline: Option<Duration>,
    /// An earlier one, which holds only until there is a solution.
    pub deadline_for_first: Option<Duration>,
    /// Whether the caller's observer has asked to stop.
    pub is_stopped: bool,
    pub found: u64,
}

impl<'a> TimedObserver<'a> {
    pub fn start(
        observer: &'a mut dyn Observer<Found>,
        clock: &'a dyn Clock,
        deadline: Option<Duration>,
    ) -> Self {
        Self {
            observer,
            clock,
            start: clock.now(),
            deadline,
            deadline_for_first: None,
            is_stopped: false,
            found: 0,
        }
    }

    pub fn elapsed(&self) -> Duration {
        self.clock.now().saturating_sub(self.start)
    }
}

impl<S: Clone + Into<Found>> Observer<S> for TimedObserver<'_> {
    fn solution(&mut self, solution: &S) -> ControlFlow<()> {
        self.found += 1;
        self.is_stopped |= self.observer.solution(&solution.clone().into()).is_break();
        break_if(self.is_stopped)
    }

    fn progress(&mut self, depth: Length, progress: Progress) -> ControlFlow<()> {
        self.is_stopped |= self.observer.progress(depth, progress).is_break();
        let deadline = self.deadline_for_first.filter(|_| self.found == 0).or(self.deadline);
        break_if(self.is_stopped || deadline.is_some_and(|end| self.elapsed() >= end))
    }
}
