//! Where solutions and progress go.

use core::ops::ControlFlow;

use super::Solution;
use crate::Length;
use crate::schedule::Progress;

/// Receives what a search finds, and can stop it by returning [`ControlFlow::Break`].
///
/// A closure that takes a solution is an observer. Calls come from any worker, one at a time, so a
/// call that blocks pauses the whole search.
pub trait Observer<S = Solution>: Send {
    /// Takes a solution, which has been replayed on the cube.
    fn solution(&mut self, solution: &S) -> ControlFlow<()>;

    /// Hears how far the search has come among sequences of length `depth`. On a desktop this is
    /// called at least every few milliseconds.
    fn progress(&mut self, depth: Length, progress: Progress) -> ControlFlow<()> {
        let _ = (depth, progress);
        ControlFlow::Continue(())
    }
}

impl<S, F: FnMut(&S) -> ControlFlow<()> + Send> Observer<S> for F {
    fn solution(&mut self, solution: &S) -> ControlFlow<()> {
        self(solution)
    }
}

/// Gives `observer` the results of a search that has ended, and breaks if it refuses any of them.
/// To say "enough" at the last one is no refusal.
pub(crate) fn report_each<S>(
    observer: &mut dyn Observer<S>,
    solutions: impl IntoIterator<Item = S>,
) -> ControlFlow<()> {
    let mut solutions = solutions.into_iter();
    let has_had_enough = solutions.any(|solution| observer.solution(&solution).is_break());
    break_if(has_had_enough && solutions.next().is_some())
}

pub(crate) const fn break_if(done: bool) -> ControlFlow<()> {
    if done { ControlFlow::Break(()) } else { ControlFlow::Continue(()) }
}

/// Keeps up to `N` solutions, and stops the search at the first one that does not fit.
#[derive(Clone, Debug, PartialEq, Eq, Hash)]
pub struct Collector<const N: usize, S = Solution>(heapless::Vec<S, N>);

impl<const N: usize, S> Collector<N, S> {
    /// An empty collector.
    pub const fn new() -> Self {
        Self(heapless::Vec::new())
    }

    /// The solutions, in the order that they came.
    pub fn solutions(&self) -> &[S] {
        &self.0
    }
}

impl<const N: usize, S> Default for Collector<N, S> {
    fn default() -> Self {
        Self::new()
    }
}

impl<const N: usize, S: Clone + Send> Observer<S> for Collector<N, S> {
    fn solution(&mut self, solution: &S) -> ControlFlow<()> {
        match self.0.push(solution.clone()) {
            Ok(()) => ControlFlow::Continue(()),
            Err(_) => ControlFlow::Break(()),
        }
    }
}
