//! Stopping, pausing and resuming from another thread.

use std::ops::ControlFlow;
use std::sync::atomic::{AtomicBool, Ordering::Relaxed};
use std::sync::{Arc, Condvar, Mutex, PoisonError};
use std::time::{Duration, Instant};

use crate::limits;

/// Stops, pauses and resumes searches and work on tables: all those of a
/// [store](crate::Store::with_control), or those of [one call](crate::Solver::with_control). Clones
/// control the same work.
///
/// ```
/// use nissy_core::solver::Options;
/// use nissy_std::{Control, SolverName, Store, Verdict};
///
/// let control = Control::new();
/// let solver = Store::open()?.with_control(control.clone()).solver(SolverName::Simple);
/// let hard = "R U F D L B R2 U2 F2 D2 L2 B2 R' U' F' D' L' B'".parse()?;
/// let search = std::thread::spawn(move || solver.solve(&hard, &Options::new()));
/// control.pause();
/// control.resume();
/// control.stop();
/// assert_eq!(search.join().unwrap()?.summary.verdict, Verdict::Stopped);
/// # Ok::<(), Box<dyn std::error::Error>>(())
/// ```
#[derive(Clone, Debug, Default)]
pub struct Control(Arc<Flags>);

/// The flags are atomic so that searches read them without a lock.
#[derive(Debug, Default)]
struct Flags {
    stopped: AtomicBool,
    paused: AtomicBool,
}

// All controls share these, so that work which one has paused wakes when another stops it.
static CHANGING: Mutex<()> = Mutex::new(());
static CHANGED: Condvar = Condvar::new();

impl Control {
    /// A control that lets work run.
    pub fn new() -> Self {
        Self::default()
    }

    /// Ends all work, paused or not, within milliseconds. Work that starts later ends at once.
    pub fn stop(&self) {
        self.set(&self.0.stopped, true);
    }

    /// Puts all work to sleep. The pause does not count towards a timeout. On WebAssembly it does
    /// nothing, since there is no other thread to end it.
    pub fn pause(&self) {
        self.set(&self.0.paused, limits::HAS_THREADS);
    }

    /// Lets paused work go on from where it was.
    pub fn resume(&self) {
        self.set(&self.0.paused, false);
    }

    /// Whether [`stop`](Self::stop) has been called.
    pub fn is_stopped(&self) -> bool {
        self.0.stopped.load(Relaxed)
    }

    /// Whether it has been [paused](Self::pause), and not resumed since.
    pub fn is_paused(&self) -> bool {
        self.0.paused.load(Relaxed)
    }

    fn set(&self, flag: &AtomicBool, value: bool) {
        let _changing = CHANGING.lock().unwrap_or_else(PoisonError::into_inner);
        flag.store(value, Relaxed);
        CHANGED.notify_all();
    }
}

/// The controls that some work obeys. Either can stop it or pause it.
#[derive(Clone, Debug, Default)]
pub(crate) struct Controls {
    pub of_store: Control,
    pub of_solver: Control,
}

impl Controls {
    pub fn is_stopped(&self) -> bool {
        self.of_store.is_stopped() || self.of_solver.is_stopped()
    }

    /// Sleeps through any pause, and returns how long that took. It breaks once stopped.
    pub fn checkpoint(&self) -> ControlFlow<(), Duration> {
        let is_paused = || self.of_store.is_paused() || self.of_solver.is_paused();
        let asleep = || is_paused() && !self.is_stopped();
        let mut slept = Duration::ZERO;
        if asleep() {
            let start = Instant::now();
            let changing = CHANGING.lock().unwrap_or_else(PoisonError::into_inner);
            drop(CHANGED.wait_while(changing, |()| asleep()));
            slept = start.elapsed();
        }
        if self.is_stopped() { ControlFlow::Break(()) } else { ControlFlow::Continue(slept) }
    }
}
