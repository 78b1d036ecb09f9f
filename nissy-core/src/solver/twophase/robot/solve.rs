//! A whole solve for a robot, with its units spread over a scheduler's workers.
//!
//! Here each candidate is planned, so solutions are ranked by their exact costs.

use super::filter::CostFilter;
use crate::Length;
use crate::robot::Planner;
use crate::schedule::{Lock, Scheduler};
use crate::solver::dfs::NodeBudget;
use crate::solver::twophase::Effort;
use crate::solver::twophase::best::{Cheapest, RobotRecord};
use crate::solver::twophase::problem::Problem;
use crate::solver::twophase::rounds::{Rounds, Unit};
use crate::solver::twophase::solve::{NODES_BETWEEN_VISITS, improving_nodes};
use crate::solver::twophase::tuning::DETOUR_UNIT_NODES;
use crate::solver::twophase::unit::{Event, UnitSearch};
use crate::solver::{Observer, Outcome, Report, Solution, Stats, report_each};
use crate::table::twophase::Table;

struct Shared<'a, 'p> {
    rounds: Rounds,
    planner: &'a mut Planner<'p>,
    filter: CostFilter<'p>,
    best: Cheapest<'a>,
    observer: &'a mut dyn Observer,
    /// It ends after this many nodes, if it has as many solutions as were asked for.
    enough_nodes: u64,
    stopped: bool,
    stats: Stats,
}

/// What a worker is to do until its next visit.
struct Orders<'p> {
    /// A unit to begin, in the place of any that it has.
    unit: Option<Unit>,
    filter: CostFilter<'p>,
    limit: u8,
}

impl<'p> Shared<'_, 'p> {
    fn record(&mut self, found: &Solution) {
        if let Some((solution, _)) = self.filter.judge(found)
            && let Ok(plan) = self.planner.plan(solution.turns().iter().copied())
        {
            self.best.insert(&solution, plan.cost().get());
            self.filter.bound = self.best.cost_to_beat();
            // To leave the detour sooner would only start it again, with the same solutions.
            if self.rounds.is_on_detour() && self.filter.bound.is_some() {
                self.rounds.restart(self.rounds.round());
            }
        }
    }

    /// Takes in what a worker did, and tells the observer.
    fn visit(&mut self, problem: &Problem, event: &Event, done: Stats) {
        self.stats += done;
        match event {
            Event::Found(solution, _) => self.record(solution),
            Event::FailedReplay => self.stats.count_failed_replay(),
            Event::Paused | Event::Idle => {}
        }
        let patience = u64::from(problem.tuning.patience) * (1 + self.best.len() as u64);
        let is_stuck = self.filter.bound.is_none() && self.stats.nodes >= patience;
        if is_stuck && problem.tuning.detour_fits(problem.limit) {
            self.rounds.start_detour();
        }
        let (round, progress) = (Length::new(self.rounds.round()), self.rounds.progress(problem));
        self.stopped = self.stopped || self.observer.progress(round, progress).is_break();
    }

    /// Orders for a worker whose unit, unless it is done, is or is not on the detour.
    fn orders(&mut self, problem: &Problem, on_detour: Option<bool>) -> Option<Orders<'p>> {
        if self.stopped || self.filter.bound.is_some() && self.stats.nodes >= self.enough_nodes {
            return None;
        }
        let limit = problem.limit.min(self.filter.length_limit());
        let goes_on = on_detour == Some(self.rounds.is_on_detour());
        let unit = if goes_on { None } else { Some(self.rounds.next(problem, limit)?) };
        Some(Orders { unit, filter: self.filter, limit })
    }
}

fn work(table: &Table<'_>, problem: &Problem, shared: &dyn Lock<Shared<'_, '_>>) {
    let mut search = UnitSearch::new();
    let (mut event, mut done) = (Event::Idle, Stats::default());
    let (mut on_detour, mut nodes) = (false, 0);
    while let Some(Orders { unit, filter, limit }) = shared.with(|shared| {
        shared.visit(problem, &event, done);
        shared.orders(problem, search.unfinished_round().map(|_| on_detour))
    }) {
        let mut budget = NodeBudget::new(NODES_BETWEEN_VISITS);
        if let Some(unit) = unit {
            search.begin(problem, unit, &mut budget);
            (on_detour, nodes) = (unit.seed.is_some(), 0);
        }
        event = search.run(table, problem, limit, &filter, &mut budget);
        done = budget.stats();
        nodes += done.nodes;
        if on_detour && nodes >= DETOUR_UNIT_NODES.into() {
            search.abandon();
        }
    }
}

pub(in super::super) fn solve(
    (table, effort): (&Table<'_>, Effort),
    (problem, planner): (&Problem, &mut Planner<'_>),
    records: &mut [RobotRecord],
    scheduler: &impl Scheduler,
    observer: &mut dyn Observer,
) -> Report {
    let mut shared = Shared {
        rounds: Rounds::new(problem),
        filter: CostFilter::new(planner, problem),
        planner,
        best: Cheapest::new(records),
        observer,
        enough_nodes: match effort {
            Effort::Quick => improving_nodes(table.spec().size()),
            Effort::Optimal => u64::MAX,
        },
        stopped: false,
        stats: Stats::default(),
    };
    scheduler.run(&mut shared, &|shared| work(table, problem, shared));
    let Shared { best, observer, mut stopped, stats, .. } = shared;
    stopped |= report_each(observer, best.iter().map(|(solution, _)| solution)).is_break();
    Report::new(Outcome::of(stopped, best.len() > 0), false, stats)
}
