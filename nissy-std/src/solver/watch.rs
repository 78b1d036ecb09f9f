//! The clock and the control of one search.

use std::ops::ControlFlow;
use std::time::{Duration, Instant};

use nissy_core::Length;
use nissy_core::schedule::Progress;
use nissy_core::solver::{Observer, Outcome, Report};

use super::{Found, SolverName, Summary, Ticket, Verdict};
use crate::{Event, Store};

/// Stands between a solver of the core and the caller's observer, and ends the search when it must.
pub(super) struct Watch<'a> {
    observer: &'a mut dyn Observer<Found>,
    store: &'a Store,
    ticket: &'a Ticket<'a>,
    timeout: Option<Duration>,
    /// Moved on by any time that does not count.
    start: Instant,
    stopped: bool,
    found: u64,
}

impl<'a> Watch<'a> {
    pub fn start(
        observer: &'a mut dyn Observer<Found>,
        store: &'a Store,
        ticket: &'a Ticket<'a>,
        timeout: Option<Duration>,
    ) -> Self {
        let start = Instant::now();
        Self { observer, store, ticket, timeout, start, stopped: false, found: 0 }
    }

    pub fn elapsed(&self) -> Duration {
        self.start.elapsed()
    }

    /// Whether the search has ended for a reason other than time.
    pub fn is_stopped(&self) -> bool {
        self.stopped
    }

    pub fn found(&self) -> u64 {
        self.found
    }

    /// Does `work` with the clock stopped.
    pub fn untimed<R>(&mut self, work: impl FnOnce() -> R) -> R {
        let before = Instant::now();
        let result = work();
        self.start += before.elapsed();
        result
    }

    /// Sleeps through any pause, and breaks if the search has been stopped.
    pub fn checkpoint(&mut self) -> ControlFlow<()> {
        match self.store.control.checkpoint() {
            ControlFlow::Continue(slept) => self.start += slept,
            ControlFlow::Break(()) => self.stopped = true,
        }
        self.stopped |= self.ticket.is_abandoned();
        break_if(self.stopped)
    }

    /// `improves` tells whether the solver that was asked for uses up a timeout by design.
    pub fn summary(&self, solver: SolverName, report: Report, improves: bool) -> Summary {
        let verdict = match report.outcome {
            Outcome::Found => Verdict::Solved,
            Outcome::NoSolution => Verdict::NoSolution,
            Outcome::Stopped if self.stopped => Verdict::Stopped,
            Outcome::Stopped if self.found > 0 && improves => Verdict::Solved,
            Outcome::Stopped => Verdict::TimedOut,
        };
        let Report { optimal, stats, .. } = report;
        Summary { solver, verdict, found: self.found, optimal, stats, elapsed: self.elapsed() }
    }

    pub fn give(&mut self, found: impl Into<Found>) -> ControlFlow<()> {
        self.found += 1;
        self.stopped |= self.observer.solution(&found.into()).is_break();
        self.checkpoint()
    }

    pub fn advance(&mut self, depth: Length, progress: Progress) -> ControlFlow<()> {
        if self.ticket.is_foremost() {
            self.store.tell(Event::Searching { cube: self.ticket.index, depth, progress });
        }
        self.stopped |= self.observer.progress(depth, progress).is_break();
        self.checkpoint()?;
        break_if(self.timeout.is_some_and(|timeout| self.elapsed() >= timeout))
    }
}

impl<S: Clone + Into<Found>> Observer<S> for Watch<'_> {
    fn solution(&mut self, solution: &S) -> ControlFlow<()> {
        self.give(solution.clone())
    }

    fn progress(&mut self, depth: Length, progress: Progress) -> ControlFlow<()> {
        self.advance(depth, progress)
    }
}

pub(super) fn break_if(done: bool) -> ControlFlow<()> {
    if done { ControlFlow::Break(()) } else { ControlFlow::Continue(()) }
}
