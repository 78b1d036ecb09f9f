//! Sharing one length among threads, and still listing in one order.
//!
//! The prefixes are taken a *round* at a time. Workers scan them side by side, and note the few
//! solutions of each. Then one thread reports those in order. A prefix that has more solutions than its
//! note holds is scanned again at that point, so any number of them fit in a small workspace.

use core::num::NonZeroUsize;
use core::ops::ControlFlow;

use bytemuck::{Pod, Zeroable};

use super::GoalSolution;
use super::problem::Start;
use super::scan::{Receiver, Scanner};
use crate::arch::Portable;
use crate::buffer::{Arena, BufferError, room_for};
use crate::schedule::{Lock, Progress, Scheduler};
use crate::solver::quota::Quota;
use crate::solver::{Stats, break_if};
use crate::table::perimeter::{Path, Prefixes};

/// Enough for the wait at the end of a round to be a hundredth of it.
const UNITS_PER_WORKER: usize = 64;

const SOLUTIONS_PER_UNIT: usize = 16;

/// Fewer look-ups than this are made sooner than a thread is woken.
const WORTH_THREADS: u64 = 1 << 17;

/// A prefix, and what a worker found after it.
#[derive(Clone, Copy, Pod, Zeroable)]
#[repr(C)]
struct Unit {
    start: Start,
    prefix: Path,
    /// More than `paths` holds if the unit is still to be scanned.
    found: u8,
    paths: [Path; SOLUTIONS_PER_UNIT],
}

const fn units(workers: NonZeroUsize) -> usize {
    if workers.get() == 1 { 0 } else { UNITS_PER_WORKER.saturating_mul(workers.get()) }
}

pub(super) const fn room(workers: NonZeroUsize) -> usize {
    room_for::<Unit>(units(workers))
}

/// Passes one length's solutions and progress to the quota.
pub(super) struct Reporter<'a, 'o> {
    pub quota: &'a mut Quota<'o, GoalSolution>,
    pub stats: &'a mut Stats,
    pub length: u8,
    pub done: u64,
    pub total: u64,
}

impl Receiver for Reporter<'_, '_> {
    fn solution(&mut self, _: &Path, solution: &GoalSolution) -> ControlFlow<()> {
        self.quota.solution(solution, self.length)
    }

    fn pause(&mut self) -> ControlFlow<()> {
        self.quota.progress(self.length, Progress::new(self.done, self.total))
    }
}

/// Reports every solution of the scanner's length from `starts`, or as many as are wanted.
pub(super) fn search(
    scanner: Scanner<'_>,
    mut starts: impl Iterator<Item = Start> + Clone,
    workspace: &mut [u8],
    scheduler: &impl Scheduler,
    reporter: &mut Reporter<'_, '_>,
) -> Result<(), BufferError> {
    let (tree, horizon) =
        (&scanner.problem.tree, scanner.length.saturating_sub(scanner.table.radius));
    let mut prefixes = Prefixes::new(tree, horizon, scanner.length);
    let searches = starts.clone().count() as u64;
    reporter.total = searches.saturating_mul(tree.sequences_within(prefixes.cost()));
    let mut start = Start::zeroed();
    let mut todo = core::iter::from_fn(|| {
        loop {
            if let Some(prefix) = prefixes.next(tree, |_, node| scanner.is_dead_end(Portable, node))
            {
                return Some(Unit { start, prefix, found: u8::MAX, ..Unit::zeroed() });
            }
            start = starts.next()?;
            scanner.root(start).inspect(|root| prefixes.start(tree, root));
        }
    });
    let count = units(scheduler.workers());
    if count == 0 || searches.saturating_mul(tree.sequences_within(horizon)) < WORTH_THREADS {
        let _ = todo.try_for_each(|unit| report(scanner, &unit, reporter));
        return Ok(());
    }
    let round = Arena::new(workspace, room(scheduler.workers()))?.take::<Unit>(count);
    loop {
        let len = round.iter_mut().zip(&mut todo).map(|(place, unit)| *place = unit).count();
        let units = &mut round[..len];
        scheduler.run(&mut Round { units, next: 0, reporter }, &|shared| work(scanner, shared));
        if len == 0 || units.iter().try_for_each(|unit| report(scanner, unit, reporter)).is_break()
        {
            return Ok(());
        }
    }
}

fn report(scanner: Scanner<'_>, unit: &Unit, reporter: &mut Reporter<'_, '_>) -> ControlFlow<()> {
    let Some(paths) = unit.paths.get(..unit.found.into()) else {
        reporter.pause()?;
        let mut stats = Stats::default();
        let flow = scanner.scan(unit.start, &unit.prefix, &mut stats, reporter);
        *reporter.stats += stats;
        reporter.done += 1;
        return flow;
    };
    let judge = |path| scanner.problem.judge(unit.start, path, scanner.length);
    paths.iter().filter_map(judge).try_for_each(|it| reporter.quota.solution(&it, scanner.length))
}

struct Round<'r, 'a, 'o> {
    units: &'r mut [Unit],
    next: usize,
    reporter: &'r mut Reporter<'a, 'o>,
}

fn work(scanner: Scanner<'_>, shared: &dyn Lock<Round<'_, '_, '_>>) {
    let take = |round: &mut Round<'_, '_, '_>| {
        let (place, unit) = (round.next, *round.units.get(round.next)?);
        round.next += 1;
        round.reporter.pause().continue_value()?;
        Some((place, unit, round.reporter.quota.wants_just_one()))
    };
    while let Some((place, unit, wants_just_one)) = shared.with(take) {
        let mut notes = Notes { unit: Unit { found: 0, ..unit }, wants_just_one, shared };
        let mut stats = Stats::default();
        let flow = scanner.scan(unit.start, &unit.prefix, &mut stats, &mut notes);
        shared.with(|round| {
            *round.reporter.stats += stats;
            round.reporter.done += u64::from(flow.is_continue());
            round.units[place] = notes.unit;
            if wants_just_one && notes.unit.found > 0 {
                round.next = round.units.len();
            }
        });
    }
}

struct Notes<'s, 'r, 'a, 'o> {
    unit: Unit,
    wants_just_one: bool,
    shared: &'s dyn Lock<Round<'r, 'a, 'o>>,
}

impl Receiver for Notes<'_, '_, '_, '_> {
    fn solution(&mut self, path: &Path, _: &GoalSolution) -> ControlFlow<()> {
        let place = self.unit.paths.get_mut(usize::from(self.unit.found));
        self.unit.found += 1;
        break_if(place.map(|place| *place = *path).is_none() || self.wants_just_one)
    }

    fn pause(&mut self) -> ControlFlow<()> {
        self.shared.with(|round| round.reporter.pause())
    }
}
