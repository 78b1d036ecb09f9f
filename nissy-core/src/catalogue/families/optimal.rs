//! `optimal`: three solvers that share the work.
//!
//! 1. `simple` settles an easy cube before any table is touched.
//! 2. H48 exhausts one length after another, which raises the lower bound.
//! 3. Before each long length, two-phase looks briefly for a solution that short. Nothing shorter
//!    exists, so one that it finds is optimal, and H48 is spared the dearest length of all.
//!
//! Those attempts are measured in look-ups, so on one thread the answer does not depend on the
//! machine. The clock comes in only with a timeout, whose last tenth goes to two-phase if H48 has
//! found nothing.
//!
//! Other goals, other moves and the slice metric go to the general solver.

use core::fmt;
use core::num::NonZeroUsize;
use core::ops::ControlFlow;

use super::{General, Simple, TwoPhase, handover};
use crate::buffer::room_for;
use crate::catalogue::clock::TimedObserver;
use crate::catalogue::family::{Family, Job, TableList};
use crate::catalogue::{Error, Name, Solver, Tables};
use crate::schedule::{Progress, Scheduler};
use crate::solver::twophase::{self, Effort};
use crate::solver::{Observer, Options, Outcome, Report, Solution, SolveError, Stats};
use crate::solver::{break_if, h48, report_each, simple};
use crate::table::h48::{Size, Spec};
use crate::{Cube, Length, Metric, table};

/// The size that is generated unasked: it takes seconds.
const DEFAULT_SIZE: Size = Size::H3;

/// How far `simple` searches: for under a millisecond, or a tenth of a second to save a generation.
const SIMPLE_REACH: Length = Length::new(7);
const fn simple_reach_without_table(metric: Metric) -> Length {
    Length::new(if metric.counts_quarters() { 13 } else { 11 })
}

/// Two-phase makes attempts once H48 has made this many look-ups, which take a desktop's core about
/// a quarter of a second.
const LONG_SEARCH: u64 = 1 << 23;

/// An attempt lasts for H48's look-ups so far, divided by this. The next length would cost at least
/// 13 times as many, so little can be lost.
const SHARE_OF_LOOKUPS: u64 = 16;

/// The timeout, divided by this, goes to finding a good solution rather than a proof.
const SHARE_OF_TIMEOUT: u32 = 10;

const ANY_LENGTH: Length = Length::new(u8::MAX);

/// The start of the workspace, where two-phase keeps its one solution while H48 uses the rest.
const TWO_PHASE_ROOM: usize = room_for::<u8>(twophase::Solver::workspace_len(&Options::new()));

pub(crate) struct Optimal;

impl fmt::Display for Optimal {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.write_str("optimal")
    }
}

impl Family for Optimal {
    fn names() -> impl Iterator<Item = Name> {
        [Name::Optimal].into_iter()
    }

    fn summary(&self) -> &'static str {
        "Shortest solutions, with the best table at hand"
    }

    fn check(&self, options: &Options) -> Result<(), SolveError> {
        if options.is_general() { General.check(options) } else { h48::check(options) }
    }

    fn tables(&self, options: &Options, available: &(impl Tables + ?Sized)) -> TableList {
        if options.is_general() {
            return General.tables(options, available);
        }
        let metric = options.metric();
        let at_hand = largest_at_hand(metric, available);
        [at_hand.unwrap_or_else(|| table_to_generate(metric, available)).into()].into()
    }

    fn optional_tables(&self, options: &Options, available: &(impl Tables + ?Sized)) -> TableList {
        let table = TwoPhase(None).table(options.metric(), available).into();
        [table].into_iter().filter(|_| !options.is_general()).collect()
    }

    fn workspace_len(&self, solver: &Solver, workers: NonZeroUsize) -> usize {
        if solver.options.is_general() {
            return handover::workspace_len(&solver.options, workers);
        }
        h48::Solver::workspace_len(workers)
            .max(simple::WORKSPACE_LEN)
            .saturating_add(TWO_PHASE_ROOM)
    }

    fn solve(
        &self,
        job: &mut Job<'_, impl Tables + ?Sized, impl Scheduler>,
    ) -> Result<Report, Error> {
        if job.options.is_general() {
            return handover::solve(job);
        }
        if let Some(report) = try_simple(job, SIMPLE_REACH)? {
            return Ok(report);
        }
        let metric = job.options.metric();
        let at_hand = largest_at_hand(metric, job.tables);
        if at_hand.is_none()
            && job.solver.timeout.is_none()
            && let Some(report) = try_simple(job, simple_reach_without_table(metric))?
        {
            return Ok(report);
        }
        search(job, at_hand.unwrap_or_else(|| table_to_generate(metric, job.tables)))
    }
}

pub(super) fn largest_at_hand(metric: Metric, available: &(impl Tables + ?Sized)) -> Option<Spec> {
    Spec::all()
        .filter_map(|spec| spec.for_metric(metric))
        .filter(|&spec| available.is_at_hand(spec.into()))
        .max_by_key(|spec| spec.table_len())
}

pub(super) fn table_to_generate(metric: Metric, available: &(impl Tables + ?Sized)) -> Spec {
    let of_size = if metric.counts_quarters() { Spec::quarter_turn } else { Spec::recommended };
    let modest = Size::ALL.into_iter().filter(|&size| size <= DEFAULT_SIZE).map(of_size);
    let mut fitting = modest.filter(|&spec| available.has_room_for(spec.into()));
    fitting.next_back().unwrap_or(of_size(Size::H0))
}

/// Answers with `simple`, unless that would take sequences longer than `reach`. It takes a moment,
/// so the timeout does not cut it short.
fn try_simple(
    job: &mut Job<'_, impl Tables + ?Sized, impl Scheduler>,
    reach: Length,
) -> Result<Option<Report>, Error> {
    job.answered_by = Name::Simple;
    job.observer.deadline = None;
    // H48 would start afresh, so nothing is reported until it is known not to be needed.
    let mut trial = HeldBack { reach, ..HeldBack::new(&mut job.observer, Length::new(0)) };
    let report = simple::solve(job.cube, job.options, job.workspace, &mut trial)?;
    let HeldBack { first, found, .. } = trial;
    Ok(match report.outcome {
        Outcome::Stopped if !job.observer.is_stopped => None,
        // There is nowhere to keep many solutions, and they are quickly found again.
        Outcome::Found if found > 1 => Some(Simple.solve(job)?),
        _ => {
            let _ = report_each(&mut job.observer, first);
            Some(report)
        }
    })
}

/// Runs H48 on the table `spec`, with two-phase's attempts.
fn search(
    job: &mut Job<'_, impl Tables + ?Sized, impl Scheduler>,
    spec: Spec,
) -> Result<Report, Error> {
    job.answered_by = Name::H48(spec.for_metric(Metric::HalfTurn).unwrap_or(spec));
    let table = job.load(spec.into())?;
    let Job { solver: Solver { timeout, backend, .. }, cube, options, tables, scheduler, .. } =
        *job;
    let h48 = h48::Solver::new(table.open(table::h48::Table::new)?).with_backend(*backend);
    let (room, workspace) = job.workspace.split_at_mut(TWO_PHASE_ROOM);
    let mut two_phase = Attempts { cube, options, tables, scheduler, room, found: Ok(None) };
    // One solution settles the question only if one is all that was asked for.
    let wants_one = options.count() == Options::new().count() && options.min_length().get() == 0;

    let (observer, device) = (&mut job.observer, scheduler.device());
    observer.deadline = *timeout;
    observer.deadline_for_first = timeout.map(|timeout| timeout - timeout / SHARE_OF_TIMEOUT);
    let before_length = &mut |length, so_far: Stats, observer: &mut dyn Observer| {
        // A device searches the next length in less time than an attempt would take.
        if !wants_one || so_far.lookups < LONG_SEARCH || device.is_some() {
            return ControlFlow::Continue(());
        }
        let (share, observer) =
            (so_far.lookups / SHARE_OF_LOOKUPS, HeldBack::new(observer, length));
        two_phase.attempt(Effort::Quick, length, share, observer)
    };
    let report =
        h48.solve_interleaved(cube, options, workspace, scheduler, observer, before_length)?;
    let is_lost = device.is_some_and(|device| device.is_lost());
    if report.outcome != Outcome::Stopped || observer.found > 0 || is_lost {
        return Ok(report);
    }
    two_phase.fall_back(observer, report.lower_bound.max(options.min_length()));

    let length_of = |solution: &Solution| solution.length(options.metric());
    let bounds = options.min_length()..=options.max_length().unwrap_or(ANY_LENGTH);
    let found = two_phase.found?.filter(|(solution, _)| bounds.contains(&length_of(solution)));
    let Some((solution, size)) = found.filter(|_| !observer.is_stopped) else { return Ok(report) };
    let _ = report_each(observer, [solution]);
    if wants_one && length_of(&solution) == report.lower_bound {
        return Ok(Report { outcome: Outcome::Found, optimal: true, ..report });
    }
    job.answered_by = Name::TwoPhase(Some(size));
    Ok(report)
}

/// A two-phase solution, and the size of the table that gave it.
type Credited = (Solution, table::twophase::Size);

/// The two-phase solver's attempts on one cube. The first that succeeds or fails is the last.
struct Attempts<'a, T: ?Sized, S> {
    cube: &'a Cube,
    options: &'a Options,
    tables: &'a T,
    scheduler: &'a S,
    room: &'a mut [u8],
    found: Result<Option<Credited>, Error>,
}

impl<T: Tables + ?Sized, S: Scheduler> Attempts<'_, T, S> {
    /// Finds some solution after H48 has given up: the best in the rest of the time, or else the
    /// first, however long that takes.
    fn fall_back(&mut self, observer: &mut TimedObserver<'_>, depth: Length) {
        observer.deadline_for_first = None;
        for effort in [Effort::Optimal, Effort::Quick] {
            if self.found == Ok(None) && !observer.is_stopped {
                let _ = self.attempt(effort, ANY_LENGTH, u64::MAX, HeldBack::new(observer, depth));
            }
            observer.deadline = None;
        }
    }

    /// Looks for a solution within `max_length`, and breaks if H48 need not go on.
    fn attempt(
        &mut self,
        effort: Effort,
        max_length: Length,
        max_lookups: u64,
        mut observer: HeldBack<'_>,
    ) -> ControlFlow<()> {
        self.found = self.search(effort, max_length, max_lookups, &mut observer);
        break_if(self.found != Ok(None) || observer.was_stopped)
    }

    /// Without its table, it finds nothing.
    fn search(
        &mut self,
        effort: Effort,
        max_length: Length,
        max_lookups: u64,
        observer: &mut HeldBack<'_>,
    ) -> Result<Option<Credited>, Error> {
        let Self { cube, options, tables, scheduler, .. } = *self;
        let spec = TwoPhase(None).table(options.metric(), tables);
        let Some(bytes) = tables.load(spec.into()) else { return Ok(None) };
        let table =
            table::twophase::Table::new(&bytes).map_err(|why| Error::BadTable(spec.into(), why))?;
        let solver = twophase::Solver::new(table).with_effort(effort);
        let options = Options::new()
            .with_metric(options.metric())
            .with_target(options.target())
            .with_max_length(max_length);
        let report =
            solver.solve_within(max_lookups, cube, &options, self.room, scheduler, observer)?;
        if report.stats.failed_replays > 0 {
            return Err(Error::FailedReplay);
        }
        Ok(observer.first.map(|solution| (solution, spec.size())))
    }
}

/// Follows a search on the side, and keeps its first solution to itself. The caller's observer hears
/// only that the work goes on at `depth`, which is its chance to pause or stop it.
struct HeldBack<'a> {
    observer: &'a mut dyn Observer,
    depth: Length,
    /// The search is stopped when it goes deeper than this.
    reach: Length,
    first: Option<Solution>,
    found: u64,
    /// Whether `observer` stopped it.
    was_stopped: bool,
}

impl<'a> HeldBack<'a> {
    fn new(observer: &'a mut dyn Observer, depth: Length) -> Self {
        Self { observer, depth, reach: ANY_LENGTH, first: None, found: 0, was_stopped: false }
    }
}

impl Observer for HeldBack<'_> {
    fn solution(&mut self, solution: &Solution) -> ControlFlow<()> {
        self.first.get_or_insert(*solution);
        self.found += 1;
        ControlFlow::Continue(())
    }

    fn progress(&mut self, depth: Length, _: Progress) -> ControlFlow<()> {
        self.was_stopped |= self.observer.progress(self.depth, Progress::default()).is_break();
        break_if(self.was_stopped || depth > self.reach)
    }
}
