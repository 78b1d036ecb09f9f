//! A whole solve, with its units spread over a scheduler's workers.
//!
//! It goes through the [rounds](super::rounds) until the [`Effort`] is satisfied. On a random cube
//! that is all. Where too few solutions come, it lowers its aim, step by step:
//!
//! 1. If the aim of 20 moves was its own choice, it makes do with more.
//! 2. It takes the detour, and then goes back to the rounds.
//!
//! Every budget is in nodes, so on one thread the answer never depends on the machine.

use super::Effort;
use super::best::{Record, Shortest};
use super::filter::Unfiltered;
use super::problem::Problem;
use super::rounds::{Rounds, Unit};
use super::tuning::DETOUR_UNIT_NODES;
use super::unit::{Event, UnitSearch};
use crate::schedule::{Lock, Scheduler};
use crate::solver::dfs::NodeBudget;
use crate::solver::{Observer, Options, Report, Stats, report_each};
use crate::table::twophase::{Size, Table};
use crate::{FaceSet, Length, Metric};

/// Well under a millisecond's worth.
pub(super) const NODES_BETWEEN_VISITS: u32 = 1024;

/// The nodes after which a quick solve makes do with what it has within a slack: a few seconds.
const SLACK_NODES: u64 = 10_000_000;

/// The nodes in which it improves on solutions that are not good, before it looks only for good ones.
const NODES_FOR_SECOND_BEST: u64 = 800_000;

/// Every cube can be solved in this many half turns.
const GODS_NUMBER: u8 = 20;

/// A point in the search: the start of a round or a count of nodes, whichever comes first.
///
/// The round is meant for random cubes. The nodes are for those whose rounds are far larger.
#[derive(Clone, Copy)]
struct Deadline {
    round: u8,
    nodes: u64,
}

impl Deadline {
    const NOW: Self = Self { round: 0, nodes: 0 };
    const NEVER: Self = Self { round: u8::MAX, nodes: u64::MAX };
}

/// What one run of the workers looks for, and when it ends.
#[derive(Clone, Copy)]
struct Aim {
    /// Solutions are wanted if they cost less than this.
    limit: u8,
    /// It ends here if it has all the solutions that were asked for, and they cost less than `good`.
    with_good: Deadline,
    good: u8,
    /// It ends here if it has [enough](Shared::has_enough).
    with_enough: Deadline,
    /// It gives up on a solution after this many nodes for each.
    patience: u64,
}

struct Shared<'a> {
    rounds: Rounds,
    best: Shortest<'a>,
    observer: &'a mut dyn Observer,
    aim: Aim,
    slack: Option<Length>,
    /// The first round in which a worker gave up a unit, since the last restart.
    abandoned: u8,
    /// The rounds before this one were finished before the last restart.
    proved: u8,
    /// Whether this run has run out of patience. A solution that comes just then does not undo it.
    gave_up: bool,
    /// Whether one solution will do for all its symmetric images.
    skips_images: bool,
    stopped: bool,
    stats: Stats,
    max_lookups: u64,
}

impl Shared<'_> {
    /// Solutions are listed if they cost less than this.
    fn listed_below(&self) -> u8 {
        let within_slack = self.best.least_cost().zip(self.slack);
        let most = within_slack.map_or(u8::MAX, |(least, slack)| least.saturating_add(slack.get()));
        self.aim.limit.min(most.saturating_add(1))
    }

    /// More solutions are of use if they cost less than this.
    fn limit(&self) -> u8 {
        let to_beat = match self.best.cost_to_beat() {
            Some(cost) if self.stats.nodes >= NODES_FOR_SECOND_BEST => cost.min(self.aim.good),
            Some(cost) => cost,
            None => u8::MAX,
        };
        self.listed_below().min(to_beat)
    }

    fn has_all_below(&self, cost: u8) -> bool {
        self.best.cost_to_beat().is_some_and(|longest| longest < cost.min(self.listed_below()))
    }

    /// Whether it has all the solutions that were asked for. Within a slack there may not be so many,
    /// and one is enough.
    fn has_enough(&self) -> bool {
        if self.slack.is_some() { self.best.len() > 0 } else { self.has_all_below(u8::MAX) }
    }

    fn is_out_of_patience(&self) -> bool {
        let allowed = self.aim.patience.saturating_mul(1 + self.best.len() as u64);
        !self.has_enough() && self.stats.nodes >= allowed
    }

    /// Whether the run is over for a worker in `round`.
    fn is_over(&self, round: u8) -> bool {
        let is_past = |end: Deadline| round >= end.round || self.stats.nodes >= end.nodes;
        self.stopped
            || self.has_all_below(self.aim.good) && is_past(self.aim.with_good)
            || self.has_enough() && is_past(self.aim.with_enough)
            || self.gave_up
    }

    /// Takes in what a worker did, and tells the observer.
    fn visit(&mut self, problem: &Problem, event: &Event, done: Stats) {
        self.stats += done;
        match event {
            Event::Found(solution, cost) => self.best.insert(solution, *cost),
            Event::FailedReplay => self.stats.count_failed_replay(),
            Event::Paused | Event::Idle => {}
        }
        self.gave_up |= self.is_out_of_patience();
        if !self.is_over(self.rounds.round()) {
            let round = self.proved.max(self.rounds.round());
            let progress = self.rounds.progress(problem);
            self.stopped = self.stats.lookups >= self.max_lookups
                || self.observer.progress(Length::new(round), progress).is_break();
        }
    }

    fn next_unit(&mut self, problem: &Problem) -> Option<Unit> {
        let limit = self.limit();
        let is_repeat = |unit: &Unit| {
            let mut first = unit.first;
            self.skips_images
                && first.len() == 1
                && first.pop().is_some_and(|mv| problem.is_repeated_start(unit.view, mv.turn()))
        };
        core::iter::from_fn(|| self.rounds.next(problem, limit)).find(|unit| !is_repeat(unit))
    }

    /// Has the workers search until `aim` ends the run, or no unit is left.
    fn run(&mut self, table: &Table<'_>, problem: &Problem, aim: Aim, scheduler: &impl Scheduler) {
        (self.aim, self.gave_up) = (aim, false);
        scheduler.run(self, &|shared| work(table, problem, shared));
    }

    /// Every round before this one has been searched to its end.
    fn finished_rounds(&self) -> u8 {
        self.proved.max(self.rounds.round().min(self.abandoned))
    }

    fn restart(&mut self, round: u8) {
        (self.proved, self.abandoned) = (self.finished_rounds(), u8::MAX);
        self.rounds.restart(round);
    }

    fn has_given_up(&self) -> bool {
        self.gave_up && !self.stopped
    }
}

fn work(table: &Table<'_>, problem: &Problem, shared: &dyn Lock<Shared<'_>>) {
    let mut search = UnitSearch::new();
    let (mut event, mut done) = (Event::Idle, Stats::default());
    let mut nodes_left = u64::MAX;
    while let Some((unit, limit)) = shared.with(|shared| {
        shared.visit(problem, &event, done);
        let limit = shared.limit();
        match search.unfinished_round() {
            None if shared.is_over(shared.rounds.round()) => None,
            None => Some((Some(shared.next_unit(problem)?), limit)),
            // A worker goes by its own round, so short solutions are optimal on any schedule.
            Some(round) if shared.is_over(round) => {
                shared.abandoned = shared.abandoned.min(round);
                None
            }
            Some(_) => Some((None, limit)),
        }
    }) {
        let mut budget = NodeBudget::new(NODES_BETWEEN_VISITS);
        if let Some(unit) = unit {
            search.begin(problem, unit, &mut budget);
            nodes_left = if unit.seed.is_some() { DETOUR_UNIT_NODES.into() } else { u64::MAX };
        }
        event = search.run(table, problem, limit, &Unfiltered, &mut budget);
        done = budget.stats();
        nodes_left = nodes_left.saturating_sub(done.nodes);
        if nodes_left == 0 {
            search.abandon();
        }
    }
}

/// The nodes that a quick solve may spend on improving its solutions: about half a second's worth on
/// a desktop, which is more than random cubes need.
pub(super) fn improving_nodes(size: Size) -> u64 {
    if size == Size::Tiny { 3_000_000 } else { 800_000 }
}

/// The nodes that a quick solve spends on reaching 20 moves.
fn gods_number_nodes(problem: &Problem, size: Size) -> u64 {
    match problem.symmetries {
        // Like a random cube, it is sure to have many such solutions, so one is worth a minute.
        // To be its own mirror image or inverse changes little.
        1 | 2 => 300_000_000,
        // The superflip gets about two seconds, which is enough only with a large table.
        96 if size == Size::Large => 9_500_000,
        96 => 6_000_000,
        _ => 2_600_000,
    }
}

pub(super) fn solve(
    (table, effort, max_lookups): (&Table<'_>, Effort, u64),
    (problem, options): (&Problem, &Options),
    records: &mut [Record],
    scheduler: &impl Scheduler,
    observer: &mut dyn Observer,
) -> Report {
    let (size, tuning, is_quick) = (table.spec().size(), problem.tuning, effort == Effort::Quick);
    let is_usual = options.metric() == Metric::HalfTurn && options.faces() == FaceSet::ALL;
    let mut aim = Aim {
        limit: problem.limit,
        with_good: Deadline::NEVER,
        good: u8::MAX,
        with_enough: Deadline::NEVER,
        patience: if tuning.detour_fits(problem.limit) { tuning.patience.into() } else { u64::MAX },
    };
    if is_quick {
        let more_rounds = if is_usual || options.max_length().is_some() { 0 } else { 3 };
        let nodes = improving_nodes(size);
        aim.with_good = Deadline { round: tuning.busy_round + more_rounds, nodes };
        if options.slack().is_some() {
            aim.with_enough = Deadline { round: tuning.long_round + 2, nodes: SLACK_NODES };
        }
    }
    let skips_images = is_usual && problem.symmetries > 1 && records.len() == 1;
    let mut shared = Shared {
        rounds: Rounds::new(problem),
        best: Shortest::new(records),
        observer,
        aim,
        slack: options.slack(),
        abandoned: u8::MAX,
        proved: 0,
        gave_up: false,
        skips_images,
        stopped: false,
        stats: Stats::default(),
        max_lookups,
    };

    let mut is_done = false;
    if is_quick && is_usual && options.max_length().is_none() {
        let mut nodes = gods_number_nodes(problem, size);
        // Where 20 is all but certain, it saves time to ignore longer solutions.
        if problem.symmetries == 1 || options.slack().is_some() {
            let aim = Aim { limit: GODS_NUMBER + 1, patience: nodes, ..aim };
            shared.run(table, problem, aim, scheduler);
            is_done = !shared.has_given_up();
            nodes = shared.stats.nodes + improving_nodes(size);
            shared.restart(0);
        }
        aim.good = GODS_NUMBER + 1;
        aim.with_enough.nodes = nodes;
        aim.patience = nodes;
    }
    if !is_done {
        shared.run(table, problem, aim, scheduler);
    }
    if shared.has_given_up() {
        aim.patience = u64::MAX;
        // Its solutions are long, so they get all the nodes for improving, whatever the round.
        aim.with_good.round = u8::MAX;
        shared.rounds.start_detour();
        shared.run(table, problem, Aim { with_enough: Deadline::NOW, ..aim }, scheduler);
        shared.restart(shared.finished_rounds());
        shared.run(table, problem, aim, scheduler);
    }

    let (listed_below, finished_rounds) = (shared.listed_below(), shared.finished_rounds());
    let Shared { best, observer, mut stopped, stats, .. } = shared;
    let listed = best.iter().take_while(|(_, cost)| *cost < listed_below);
    stopped |= report_each(observer, listed.map(|(solution, _)| solution)).is_break();
    Report::proving(stopped, finished_rounds, best.least_cost(), stats)
}
