//! One length after another, for as long as there can be a solution and one is wanted.

use core::ops::{ControlFlow, RangeInclusive};

use super::problem::{Start, longest};
use super::scan::Scanner;
use super::workers::{self, Reporter};
use super::{GoalSolution, Problem};
use crate::arch::Backend;
use crate::goal::{Position, Reach, Unreachable};
use crate::schedule::Scheduler;
use crate::solver::quota::Quota;
use crate::solver::{Observer, Options, Outcome, Report, SolveError, Stats};
use crate::table::perimeter::Table;

/// Deciding whether the goal can be reached takes as long as this many look-ups. A cross is found
/// sooner, so the question waits until a search is about to be longer.
const LOOKUPS_OF_A_CHAIN: u64 = 1 << 17;

/// A bit for each [`Start`].
type Starts = [u64; Start::COUNT / 64];

/// The search of one cube. Its caller brings the table for each length.
pub(crate) struct Listing<'a, 'o> {
    pub problem: &'a Problem,
    options: &'a Options,
    backend: Backend,
    pub quota: Quota<'o, GoalSolution>,
    pub stats: Stats,
    lengths: RangeInclusive<u8>,
    /// Those that can reach the goal, once that is known.
    hopeful: Option<Starts>,
}

impl<'a, 'o> Listing<'a, 'o> {
    pub fn new(
        problem: &'a Problem,
        options: &'a Options,
        backend: Backend,
        observer: &'o mut dyn Observer<GoalSolution>,
    ) -> Self {
        let (quota, stats) = (Quota::new(options, observer), Stats::default());
        let lengths = options.min_length().get()..=longest(options).get();
        Self { problem, options, backend, quota, stats, lengths, hopeful: None }
    }

    /// The next length that is wanted, once the last has been searched. `radius` is that of the table in
    /// use.
    pub fn next_length(&mut self, radius: u8) -> Result<Option<u8>, SolveError> {
        let Some(length) = self.lengths.next() else {
            let _ = self.quota.begin(self.lengths.end() + 1);
            return Ok(None);
        };
        if self.quota.begin(length) == ControlFlow::Break(()) {
            return Ok(None);
        }
        // A table that sees a wider goal lets through more than can be foreseen.
        if self.problem.projection.is_loosened || self.lookups(length, radius) > LOOKUPS_OF_A_CHAIN
        {
            self.check_reach()?;
        }
        Ok(Some(length))
    }

    /// The length that the search is sure to go on to, unless it is stopped.
    pub fn sure_length(&self) -> u8 {
        self.quota.sure_length().min(*self.lengths.end())
    }

    /// Whether the next solution, which no move can be left out of, is all that is wanted.
    pub fn wants_shortest_only(&self) -> bool {
        self.quota.wants_just_one() && self.options.min_length().get() == 0
    }

    /// About how many look-ups `length` takes with a table of `radius`.
    pub fn lookups(&self, length: u8, radius: u8) -> u64 {
        let each = self.problem.tree.sequences_within(length.saturating_sub(radius));
        each.saturating_mul(self.starts().count() as u64)
    }

    pub fn starts(&self) -> impl Iterator<Item = Start> + Clone + use<> {
        let hopeful = self.hopeful;
        self.problem.starts().filter(move |&start| hopeful.is_none_or(|it| has(&it, start)))
    }

    pub fn search(
        &mut self,
        length: u8,
        table: &Table<'_>,
        workspace: &mut [u8],
        scheduler: &impl Scheduler,
    ) -> Result<(), SolveError> {
        let (starts, Self { problem, backend, quota, stats, .. }) = (self.starts(), self);
        let scanner = Scanner { problem, table, backend: *backend, length };
        let reporter = &mut Reporter { quota, stats, length, done: 0, total: 0 };
        Ok(workers::search(scanner, starts, workspace, scheduler, reporter)?)
    }

    pub fn report(mut self) -> Result<Report, SolveError> {
        let is_done = |start| self.problem.last_auf(&self.problem.position(start)).is_some();
        let report = self.quota.report(u8::from(!self.starts().any(is_done)), self.stats);
        if report.outcome == Outcome::NoSolution {
            self.check_reach()?;
            let limit = longest(self.options);
            if report.lower_bound > limit && self.options.max_length().is_none_or(|it| it > limit) {
                return Err(SolveError::TooLong { limit });
            }
        }
        Ok(report)
    }

    /// Drops the starts that cannot reach the goal, and fails if none is left.
    pub fn check_reach(&mut self) -> Result<(), SolveError> {
        if self.hopeful.is_none() {
            self.hopeful = Some(hopeful_starts(self.problem).map_err(SolveError::Unreachable)?);
        }
        Ok(())
    }
}

fn has(starts: &Starts, start: Start) -> bool {
    starts[start.index() / 64] >> (start.index() % 64) & 1 == 1
}

fn hopeful_starts(problem: &Problem) -> Result<Starts, Unreachable> {
    let Problem { pattern, tree, projection, .. } = problem;
    // If U is among the moves, a last free turn of it brings nothing new within reach.
    let aufs = if tree.moves().contains(crate::Turn::U) { 1 } else { problem.aufs() };
    let (mut hopeful, mut obstacle) = ([0; Start::COUNT / 64], None::<Unreachable>);
    for (masks, centres) in pattern.endings(projection.turned) {
        for auf in Position::SOLVED.with_each_auf().take(aufs.into()) {
            let reach = Reach::new(tree.moves(), masks.then(&auf.pieces), centres);
            for start in problem.starts() {
                let position = problem.position(start);
                let mut recoloured =
                    projection.recolourings.iter().map(|by| Position::rotation(by).then(&position));
                if has(&hopeful, start) || recoloured.any(|it| reach.is_possible_from(&it)) {
                    hopeful[start.index() / 64] |= 1 << (start.index() % 64);
                } else if obstacle.is_none() {
                    obstacle = Some(reach.obstacle(&position));
                }
            }
            if problem.starts().all(|start| has(&hopeful, start)) {
                return Ok(hopeful);
            }
        }
    }
    obstacle.filter(|_| hopeful == [0; Start::COUNT / 64]).map_or(Ok(hopeful), Err)
}
