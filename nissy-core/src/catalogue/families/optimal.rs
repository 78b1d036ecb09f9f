//! `optimal`: three solvers that take turns.
//!
//! 1. `simple` settles an easy cube before any table is touched.
//! 2. H48 exhausts one length after another, which raises the lower bound.
//! 3. Before each long length, two-phase looks briefly for a solution that short. Nothing shorter
//!    exists, so one that it finds is optimal, and H48 is spared the dearest length of all.
//!
//! The turns are measured in look-ups, so on one thread the answer does not depend on the machine.
//! The clock comes in only with a timeout, whose last tenth goes to two-phase if H48 has nothing.

use core::fmt;
use core::num::NonZeroUsize;
use core::ops::ControlFlow;

use super::{Simple, TwoPhase};
use crate::buffer::room_for;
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
const SIMPLE_REACH_WITHOUT_TABLE: Length = Length::new(11);

/// Two-phase has a turn once H48 has made this many look-ups: about a quarter of a second's worth.
const LONG_SEARCH: u64 = 1 << 23;

/// Its turn lasts for H48's look-ups so far, divided by this. The next length would cost 13 times
/// as many, so little can be lost.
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
        h48::check(options)
    }

    fn tables(&self, _: &Options, available: &(impl Tables + ?Sized)) -> TableList {
        [largest_at_hand(available).unwrap_or_else(|| table_to_generate(available)).into()].into()
    }

    fn optional_tables(&self, available: &(impl Tables + ?Sized)) -> TableList {
        [two_phase_table(available).into()].into()
    }

    fn workspace_len(&self, _: &Solver, workers: NonZeroUsize) -> usize {
        h48::Solver::workspace_len(workers)
            .max(simple::WORKSPACE_LEN)
            .saturating_add(TWO_PHASE_ROOM)
    }

    fn solve(
        &self,
        job: &mut Job<'_, impl Tables + ?Sized, impl Scheduler>,
    ) -> Result<Report, Error> {
        if let Some(report) = try_simple(job, SIMPLE_REACH)? {
            return Ok(report);
        }
        let at_hand = largest_at_hand(job.tables);
        if at_hand.is_none()
            && job.solver.timeout.is_none()
            && let Some(report) = try_simple(job, SIMPLE_REACH_WITHOUT_TABLE)?
        {
            return Ok(report);
        }
        search(job, at_hand.unwrap_or_else(|| table_to_generate(job.tables)))
    }
}

fn largest_at_hand(available: &(impl Tables + ?Sized)) -> Option<Spec> {
    Spec::all()
        .filter(|&spec| available.is_at_hand(spec.into()))
        .max_by_key(|spec| spec.table_len())
}

fn table_to_generate(available: &(impl Tables + ?Sized)) -> Spec {
    let modest = Size::ALL.into_iter().filter(|&size| size <= DEFAULT_SIZE).map(Spec::recommended);
    let mut fitting = modest.filter(|&spec| available.has_room_for(spec.into()));
    fitting.next_back().unwrap_or(Spec::recommended(Size::H0))
}

fn two_phase_table(available: &(impl Tables + ?Sized)) -> table::twophase::Spec {
    TwoPhase(None).table(Metric::HalfTurn, available)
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

/// Runs H48 on the table `spec`, with two-phase's turns.
fn search(
    job: &mut Job<'_, impl Tables + ?Sized, impl Scheduler>,
    spec: Spec,
) -> Result<Report, Error> {
    job.answered_by = Name::H48(spec);
    let table = job.load(spec.into())?;
    let Job { solver: Solver { timeout, backend, .. }, cube, options, tables, scheduler, .. } =
        *job;
    let h48 = h48::Solver::new(table.open(table::h48::Table::new)?).with_backend(*backend);
    let (room, workspace) = job.workspace.split_at_mut(TWO_PHASE_ROOM);
    let mut helper = Helper { cube, options, tables, scheduler, room, best: None };
    // One solution settles the question only if one is all that was asked for.
    let wants_one = options.count() == Options::new().count() && options.min_length().get() == 0;

    let (observer, mut helped) = (&mut job.observer, Ok(()));
    observer.deadline = timeout.map(|timeout| timeout - timeout / SHARE_OF_TIMEOUT);
    let before_length = &mut |length, so_far: Stats, observer: &mut dyn Observer| {
        if !wants_one || so_far.lookups < LONG_SEARCH {
            return ControlFlow::Continue(());
        }
        let mut turn = HeldBack::new(observer, length);
        helped = helper.search(Effort::Quick, length, so_far.lookups / SHARE_OF_LOOKUPS, &mut turn);
        break_if(helped.is_err() || helper.best.is_some() || turn.was_stopped)
    };
    let report =
        h48.solve_by_turns(cube, options, workspace, scheduler, observer, before_length)?;
    helped?;
    let was_cut_short = report.outcome == Outcome::Stopped && observer.found == 0;

    // First for the rest of the time; and then, if need be, for as long as one solution takes.
    for (effort, deadline) in [(Effort::Optimal, *timeout), (Effort::Quick, None)] {
        if was_cut_short && helper.best.is_none() && !observer.is_stopped {
            observer.deadline = deadline;
            helper.search(
                effort,
                ANY_LENGTH,
                u64::MAX,
                &mut HeldBack::new(observer, report.lower_bound),
            )?;
        }
    }

    let length_of = |solution: &Solution| solution.length(Metric::HalfTurn);
    let bounds = options.min_length()..=options.max_length().unwrap_or(ANY_LENGTH);
    let best = helper.best.filter(|(solution, _)| bounds.contains(&length_of(solution)));
    let Some((solution, size)) = best.filter(|_| !observer.is_stopped) else { return Ok(report) };
    let _ = report_each(observer, [solution]);
    if wants_one && length_of(&solution) == report.lower_bound {
        return Ok(Report { outcome: Outcome::Found, optimal: true, ..report });
    }
    job.answered_by = Name::TwoPhase(Some(size));
    Ok(report)
}

/// The two-phase solver, as H48's helper.
struct Helper<'a, T: ?Sized, S> {
    cube: &'a Cube,
    options: &'a Options,
    tables: &'a T,
    scheduler: &'a S,
    room: &'a mut [u8],
    /// What it found, and with which table.
    best: Option<(Solution, table::twophase::Size)>,
}

impl<T: Tables + ?Sized, S: Scheduler> Helper<'_, T, S> {
    /// Looks for a solution within `max_length`. Without its table it finds none.
    fn search(
        &mut self,
        effort: Effort,
        max_length: Length,
        max_lookups: u64,
        observer: &mut HeldBack<'_>,
    ) -> Result<(), Error> {
        let spec = two_phase_table(self.tables);
        let Some(bytes) = self.tables.load(spec.into()) else { return Ok(()) };
        let table = table::twophase::Table::new(&bytes);
        let solver = twophase::Solver::new(table.map_err(|why| Error::BadTable(spec.into(), why))?);
        let options = Options::new().with_target(self.options.target()).with_max_length(max_length);
        let Self { cube, room, scheduler, .. } = self;
        let report = solver.with_effort(effort).solve_within(
            max_lookups,
            cube,
            &options,
            room,
            *scheduler,
            observer,
        )?;
        if report.stats.failed_replays > 0 {
            return Err(Error::FailedReplay);
        }
        self.best = observer.first.map(|solution| (solution, spec.size()));
        Ok(())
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
