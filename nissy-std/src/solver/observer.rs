//! The clock and the control of one search.

use std::io;
use std::ops::ControlFlow;
use std::sync::atomic::{AtomicU64, Ordering::Relaxed};
use std::time::{Duration, Instant};

use nissy_core::Length;
use nissy_core::catalogue::{self, Clock};
use nissy_core::schedule::Progress;
use nissy_core::solver::Observer;

use super::{Found, Ticket, Usage};
use crate::robot::Robot;
use crate::{Error, Event, Store};

/// The system's clock, less the time that does not count towards a timeout.
#[derive(Debug)]
pub(super) struct Stopwatch {
    start: Instant,
    untimed_nanos: AtomicU64,
}

impl Stopwatch {
    pub fn start() -> Result<Self, Error> {
        // There, to ask for the time panics.
        if cfg!(target_os = "unknown") {
            let cause = "this target has no system to give those, or a clock";
            return Err(Error::resources(io::Error::new(io::ErrorKind::Unsupported, cause)));
        }
        Ok(Self { start: Instant::now(), untimed_nanos: AtomicU64::new(0) })
    }

    /// Leaves out `time`, which has just passed.
    pub fn discount(&self, time: Duration) {
        self.untimed_nanos.fetch_add(time.as_nanos() as u64, Relaxed);
    }

    /// Does `work` with the clock stopped.
    pub fn untimed<R>(&self, work: impl FnOnce() -> R) -> R {
        let before = Instant::now();
        let result = work();
        self.discount(before.elapsed());
        result
    }
}

impl Clock for Stopwatch {
    fn now(&self) -> Duration {
        self.start.elapsed().saturating_sub(Duration::from_nanos(self.untimed_nanos.load(Relaxed)))
    }
}

/// Passes a search's news to the caller's observer and the store's listener, and lets the store's
/// control pause and stop it.
pub(super) struct Controlled<'a> {
    pub observer: &'a mut dyn Observer<Found>,
    pub robot: Option<&'a Robot>,
    pub store: &'a Store,
    pub ticket: &'a Ticket<'a>,
    pub stopwatch: &'a Stopwatch,
    pub usage: &'a Usage,
}

impl Controlled<'_> {
    /// Sleeps through any pause, and breaks if the search has been stopped.
    fn checkpoint(&self) -> ControlFlow<()> {
        self.stopwatch.discount(self.store.control.checkpoint()?);
        if self.ticket.is_abandoned() { ControlFlow::Break(()) } else { ControlFlow::Continue(()) }
    }
}

impl Observer<catalogue::Found> for Controlled<'_> {
    fn solution(&mut self, found: &catalogue::Found) -> ControlFlow<()> {
        let solution = found.solution();
        self.observer.solution(&match self.robot {
            Some(robot) => {
                let plan = robot.plan(solution.turns().iter().copied());
                Found::Planned(*solution, plan.expect("the search ranked it by this plan"))
            }
            None => found.clone().into(),
        })?;
        if self.ticket.must_wait() {
            self.stopwatch.untimed(|| self.ticket.wait());
        }
        self.checkpoint()
    }

    fn progress(&mut self, depth: Length, progress: Progress) -> ControlFlow<()> {
        if self.ticket.is_foremost() {
            self.store.tell(Event::Searching { cube: self.ticket.index, depth, progress });
        }
        self.observer.progress(depth, progress)?;
        self.usage.report(self.stopwatch);
        self.checkpoint()
    }
}
