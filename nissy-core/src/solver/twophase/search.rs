//! A search that runs a little at a time, for a main loop that has other things to do.

use super::filter::{Filter, Unfiltered};
use super::problem::Problem;
use super::rounds::Rounds;
use super::tuning::DETOUR_UNIT_NODES;
use super::unit::{Event, UnitSearch};
use crate::Length;
use crate::solver::dfs::NodeBudget;
use crate::solver::{Solution, Stats};
use crate::table::twophase::Table;

/// An amount of work.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Hash)]
pub struct Budget(pub(super) u32);

impl Budget {
    /// The work of expanding `nodes` positions, and at least one. `docs/embedded.md` gives the
    /// instructions that each takes.
    pub const fn nodes(nodes: u32) -> Self {
        Self(if nodes == 0 { 1 } else { nodes })
    }
}

/// Why a step returned.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub enum Status {
    /// It found this solution, and has replayed it on the cube.
    Found(Solution),
    /// The budget ran out. That says nothing of whether more solutions exist.
    Paused,
    /// Nothing is left to search: the best solution is optimal, or there is none within the bounds.
    /// That is no proof if [`Search::stats`] counts a failed [replay](crate::solver#replays). After
    /// [`Search::take_half`] or [`Search::beat`], it speaks only for what was left to this search.
    Finished,
}

/// The part of a search that one of two cores takes.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub enum Half {
    /// One half.
    First,
    /// The other.
    Second,
}

/// A search in progress, from [`Solver::search`](super::Solver::search).
///
/// Each solution that it finds is shorter than the one before. With a
/// [slack](crate::solver::Options::with_slack) it instead gives every one that it meets within that
/// much of the shortest so far, some more than once.
#[derive(Clone, Debug)]
pub struct Search<'a> {
    table: Table<'a>,
    problem: Problem,
    rounds: Rounds,
    unit: UnitSearch,
    /// While it has no solution: the nodes until it drops its unit for one of the
    /// [detour](super::rounds#the-detour).
    patience: Option<u32>,
    half: Option<Half>,
    slack: Option<Length>,
    limit: u8,
    best: Option<(Solution, u8)>,
    stats: Stats,
}

impl<'a> Search<'a> {
    #[inline]
    pub(super) fn new(table: Table<'a>, problem: Problem, slack: Option<Length>) -> Self {
        let (rounds, unit) = (Rounds::new(&problem), UnitSearch::new());
        let (limit, stats, tuning) = (problem.limit, Stats::default(), problem.tuning);
        let patience = tuning.detour_fits(limit).then_some(tuning.patience);
        Self { table, problem, rounds, unit, patience, half: None, slack, limit, best: None, stats }
    }

    /// Leaves the other half of the search to another core, which makes a search of its own for the
    /// same cube, options and table.
    ///
    /// They share no memory but the table. Each should hear of the other's solutions through
    /// [`beat`](Self::beat). The shorter of their best ones is optimal once both have finished.
    #[inline]
    pub const fn take_half(&mut self, half: Half) {
        self.half = Some(half);
    }

    /// Goes on as if it had itself found a solution of that length, but for [`best`](Self::best).
    pub fn beat(&mut self, length: Length) {
        self.end_detour();
        let beyond = self.slack.map_or(0, |slack| slack.get().saturating_add(1));
        self.lower_limit(length.get().saturating_add(beyond));
    }

    /// Searches until the next solution, the end of `budget`, or the end of the search.
    pub fn step(&mut self, budget: Budget) -> Status {
        self.step_through(&Unfiltered, budget)
    }

    /// As [`step`](Self::step), with only the phases 2 that `filter` admits.
    #[inline(always)]
    pub(super) fn step_through(&mut self, filter: &impl Filter, budget: Budget) -> Status {
        let mut left = budget.0;
        loop {
            if self.patience == Some(0) {
                self.patience = Some(DETOUR_UNIT_NODES);
                self.rounds.start_detour();
                self.unit.abandon();
            }
            let mut budget = NodeBudget::new(left.min(self.patience.unwrap_or(left)));
            let status = self.run(filter, &mut budget);
            let done = budget.stats();
            self.stats += done;
            left -= done.nodes as u32;
            if let Some(nodes) = &mut self.patience {
                *nodes -= done.nodes as u32;
            }
            if left == 0 || !matches!(status, Status::Paused) {
                return status;
            }
        }
    }

    fn run(&mut self, filter: &impl Filter, budget: &mut NodeBudget) -> Status {
        loop {
            match self.unit.run(&self.table, &self.problem, self.limit, filter, budget) {
                Event::Found(solution, cost) => return self.record(solution, cost),
                Event::FailedReplay => self.stats.count_failed_replay(),
                Event::Paused => return Status::Paused,
                Event::Idle if budget.is_spent() => return Status::Paused,
                Event::Idle => match self.rounds.next(&self.problem, self.limit) {
                    Some(unit) if self.half.is_some_and(|half| half != unit.half()) => {}
                    Some(unit) => self.unit.begin(&self.problem, unit, budget),
                    None => return Status::Finished,
                },
            }
        }
    }

    pub(super) fn end_detour(&mut self) {
        self.patience = None;
        if self.rounds.is_on_detour() {
            self.rounds.restart(self.rounds.round());
            self.unit.abandon();
        }
    }

    fn record(&mut self, solution: Solution, cost: u8) -> Status {
        self.beat(Length::new(cost));
        if self.best.is_none_or(|(_, best)| cost < best) {
            self.best = Some((solution, cost));
        }
        Status::Found(solution)
    }

    /// From now on, solutions are wanted only if they are shorter than `limit`.
    pub(super) fn lower_limit(&mut self, limit: u8) {
        self.limit = self.limit.min(limit);
    }

    /// The shortest solution so far.
    pub fn best(&self) -> Option<Solution> {
        self.best.map(|(solution, _)| solution)
    }

    /// The work done so far.
    pub const fn stats(&self) -> Stats {
        self.stats
    }

    /// Ranks the solutions by a machine's own `cost`, such as the time that it takes to make them.
    /// Give the search a [slack](crate::solver::Options::with_slack), so that there are many.
    pub fn ranked_by<C: Ord, F: FnMut(&Solution) -> C>(self, cost: F) -> Ranking<'a, C, F> {
        Ranking { search: self, cost, best: None }
    }
}

/// A search that keeps the solution of least cost, from [`Search::ranked_by`].
#[derive(Clone, Debug)]
pub struct Ranking<'a, C, F> {
    search: Search<'a>,
    cost: F,
    best: Option<(Solution, C)>,
}

impl<C: Ord, F: FnMut(&Solution) -> C> Ranking<'_, C, F> {
    /// As [`Search::step`], but [`Status::Found`] is only for a solution that is the cheapest so
    /// far, and [`Status::Finished`] means that all within the slack have been ranked.
    pub fn step(&mut self, budget: Budget) -> Status {
        let end = self.search.stats.nodes + u64::from(budget.0);
        while let left @ 1.. = end - self.search.stats.nodes {
            let status = self.search.step(Budget(left as u32));
            let Status::Found(solution) = status else { return status };
            let cost = (self.cost)(&solution);
            if self.best.as_ref().is_none_or(|(_, least)| cost < *least) {
                self.best = Some((solution, cost));
                return status;
            }
        }
        Status::Paused
    }

    /// The cheapest solution so far, and its cost.
    pub fn best(&self) -> Option<(Solution, &C)> {
        self.best.as_ref().map(|(solution, cost)| (*solution, cost))
    }

    /// The work done so far.
    pub const fn stats(&self) -> Stats {
        self.search.stats
    }
}
