//! A whole solve, with its units spread over a scheduler's workers.

use super::Effort;
use super::explorer::{Event, Explorer};
use super::plan::{Plan, Problem};
use super::shortlist::{Record, Shortlist};
use crate::schedule::{Lock, Scheduler};
use crate::solver::dfs::NodeBudget;
use crate::solver::{Observer, Options, Report, Stats, report_each};
use crate::table::twophase::Table;
use crate::{FaceSet, Length, Metric};

/// The nodes between a worker's visits to the shared state: well under a millisecond's worth.
const SHIFT: u32 = 1024;

/// Every cube can be solved in this many half turns.
const GODS_NUMBER: u8 = 20;

struct Shared<'a> {
    plan: Plan,
    shortlist: Shortlist<'a>,
    observer: &'a mut dyn Observer,
    /// Solutions are wanted if they cost less than this.
    limit: u8,
    /// The same, leaving out of account what a full shortlist has to beat.
    listed_below: u8,
    slack: u8,
    /// The round from which a full shortlist ends the search.
    settle_round: u8,
    /// The round from which any solution does. Within a slack there may never be enough.
    last_round: u8,
    /// The first round in which a worker gave up a unit.
    abandoned: u8,
    stopped: bool,
    stats: Stats,
    max_lookups: u64,
}

impl Shared<'_> {
    /// Takes in what a worker did, and tells whether it should go on.
    fn visit(&mut self, problem: &Problem, event: &Event) -> bool {
        if let Event::Found(solution, cost) = event {
            self.shortlist.insert(solution, *cost);
            let beyond_slack = cost.saturating_add(self.slack).saturating_add(1);
            self.listed_below = self.listed_below.min(beyond_slack);
            self.limit = self.listed_below.min(self.shortlist.cost_to_beat().unwrap_or(u8::MAX));
        }
        if !self.stopped && !self.is_settled() {
            let (round, progress) = (Length::new(self.plan.round()), self.plan.progress(problem));
            self.stopped = self.stats.lookups >= self.max_lookups
                || self.observer.progress(round, progress).is_break();
        }
        !self.stopped && !self.is_settled()
    }

    fn is_settled(&self) -> bool {
        self.plan.round() >= self.settle_round
            && self.shortlist.cost_to_beat().is_some_and(|cost| cost < self.listed_below)
            || self.plan.round() >= self.last_round && self.shortlist.least_cost().is_some()
    }
}

fn work(table: &Table<'_>, problem: &Problem, shared: &dyn Lock<Shared<'_>>) {
    let mut explorer = Explorer::new();
    let (mut event, mut done) = (Event::Idle, Stats::default());
    while let Some((unit, limit)) = shared.with(|shared| {
        shared.stats += done;
        let go_on = shared.visit(problem, &event);
        if go_on && matches!(event, Event::Idle) {
            return Some((Some(shared.plan.next(problem, shared.limit)?), shared.limit));
        }
        // An easy round is finished even so, which makes short solutions optimal on any schedule.
        let round = explorer.unfinished_round()?;
        if go_on || (!shared.stopped && round < shared.settle_round) {
            return Some((None, shared.limit));
        }
        shared.abandoned = shared.abandoned.min(round);
        None
    }) {
        let mut budget = NodeBudget::new(SHIFT);
        if let Some(unit) = unit {
            explorer.begin(table, problem, unit, &mut budget);
        }
        event = explorer.explore(table, problem, limit, &mut budget);
        done = budget.stats();
    }
}

pub(super) fn solve(
    (table, effort, max_lookups): (&Table<'_>, Effort, u64),
    (problem, options): (&Problem, &Options),
    records: &mut [Record],
    scheduler: &impl Scheduler,
    observer: &mut dyn Observer,
) -> Report {
    let usual = options.metric() == Metric::HalfTurn && options.faces() == FaceSet::ALL;
    let busy_round = problem.tuning.busy_round;
    let (limit, settle_round) = match (effort, options.max_length()) {
        (Effort::Optimal, _) => (problem.limit, u8::MAX),
        (Effort::Quick, Some(_)) => (problem.limit, busy_round),
        (Effort::Quick, None) if usual => (GODS_NUMBER + 1, busy_round),
        (Effort::Quick, None) => (problem.limit, busy_round + 3),
    };
    let last_round = match (effort, options.slack()) {
        (Effort::Quick, Some(_)) => problem.tuning.long_round + 2,
        _ => u8::MAX,
    };
    let mut shared = Shared {
        plan: Plan::new(problem),
        shortlist: Shortlist::new(records),
        observer,
        limit,
        listed_below: limit,
        slack: options.slack().map_or(u8::MAX, Length::get),
        settle_round,
        last_round,
        abandoned: u8::MAX,
        stopped: false,
        stats: Stats::default(),
        max_lookups,
    };
    scheduler.run(&mut shared, &|shared| work(table, problem, shared));

    let Shared { shortlist, observer, listed_below, plan, abandoned, mut stopped, stats, .. } =
        shared;
    let listed = shortlist.iter().take_while(|(_, cost)| *cost < listed_below);
    stopped |= report_each(observer, listed.map(|(solution, _)| solution)).is_break();
    Report::proving(stopped, plan.round().min(abandoned), shortlist.least_cost(), stats)
}
