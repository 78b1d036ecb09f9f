//! How a search went.

use core::time::Duration;

use super::Name;
use crate::Length;
use crate::solver::Stats;

/// How a search ended.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub enum Verdict {
    /// It gave what was asked for. The two-phase solver and chains use a timeout to improve their
    /// solutions, so for them that includes having one when the time ran out.
    Solved,
    /// There is no solution within the bounds. A chain, which does not try everything, has only
    /// found none.
    NoSolution,
    /// The time ran out first. There may be some solutions.
    TimedOut,
    /// The observer stopped it. There may be some solutions.
    Stopped,
}

/// The result of a search, apart from its solutions.
#[derive(Clone, Debug, PartialEq, Eq, Hash)]
#[non_exhaustive]
#[cfg_attr(feature = "serde", derive(serde::Serialize, serde::Deserialize))]
pub struct Summary {
    /// The solver that answered. `optimal` and plain `twophase` give the one that they chose.
    pub solver: Name,
    /// How the search ended.
    pub verdict: Verdict,
    /// How many solutions it gave.
    pub found: u64,
    /// Whether it proved that no solution is shorter than its first.
    pub optimal: bool,
    /// It proved that no solution is shorter than this, however it ended.
    pub lower_bound: Length,
    /// The work that it did.
    pub stats: Stats,
    /// The time that it took, by the caller's clock.
    pub elapsed: Duration,
}

words!(Verdict, "solved, none, timeout or stopped", {
    Solved => "solved",
    NoSolution => "none",
    TimedOut => "timeout",
    Stopped => "stopped",
});
