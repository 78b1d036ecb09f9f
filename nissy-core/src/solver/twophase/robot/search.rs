//! A search for a robot that runs a little at a time.

use super::filter::CostFilter;
use crate::Length;
use crate::robot::Planner;
use crate::solver::twophase::problem::Problem;
use crate::solver::twophase::{Budget, Half, Search, Status};
use crate::solver::{Solution, Stats};
use crate::table::twophase::Table;

/// A search for a robot's cheapest solution, from [`Solver::search_for`](super::super::Solver::search_for).
///
/// It goes by a quick estimate of each solution's cost, which is the cost of a real plan and seldom
/// more than that of the cheapest. [`Planner::plan`] gives the exact cost, and the actions.
#[derive(Clone, Debug)]
pub struct RobotSearch<'a> {
    search: Search<'a>,
    filter: CostFilter<'a>,
    best: Option<Solution>,
}

impl<'a> RobotSearch<'a> {
    // This and the calls around it are not inlined, so that each builds its result in place. Copies
    // of a search would take much of a microcontroller's stack.
    #[inline(never)]
    pub(in super::super) fn new(table: Table<'a>, problem: Problem, planner: &Planner<'a>) -> Self {
        let filter = CostFilter::new(planner, &problem);
        Self { search: unbounded(table, problem), filter, best: None }
    }

    /// As [`Search::step`], but [`Status::Found`] is for a solution that is the cheapest so far, which
    /// may be longer than the last. [`Status::Finished`] means that no cheaper one is likely, and
    /// proves nothing unless none was found.
    pub fn step(&mut self, budget: Budget) -> Status {
        let end = self.stats().nodes + u64::from(budget.0);
        while let left @ 1.. = end - self.stats().nodes {
            let status = self.search.step_through(&self.filter, Budget(left as u32));
            let Status::Found(found) = status else { return status };
            if let Some(solution) = self.keep_if_cheaper(&found) {
                return Status::Found(solution);
            }
        }
        Status::Paused
    }

    /// As [`Search::take_half`].
    #[inline]
    pub const fn take_half(&mut self, half: Half) {
        self.search.take_half(half);
    }

    /// Goes on as if it had itself found `solution`, which must be from the other half of this search.
    /// If that is the cheapest so far, it becomes the [best](Self::best) here too.
    pub fn beat(&mut self, solution: &Solution) {
        self.search.end_detour();
        self.keep_if_cheaper(solution);
    }

    fn keep_if_cheaper(&mut self, found: &Solution) -> Option<Solution> {
        let (solution, cost) = self.filter.judge(found)?;
        (self.best, self.filter.bound) = (Some(solution), Some(cost));
        self.search.lower_limit(self.filter.length_limit());
        self.best
    }

    /// The cheapest solution so far.
    pub const fn best(&self) -> Option<Solution> {
        self.best
    }

    /// The work done so far.
    pub const fn stats(&self) -> Stats {
        self.search.stats()
    }
}

/// With all the slack there is, only the filter sets a limit to the length.
#[inline(never)]
fn unbounded(table: Table<'_>, problem: Problem) -> Search<'_> {
    Search::new(table, problem, Some(Length::new(u8::MAX)))
}
