//! How `optimal` chooses its table, and shares its time between three solvers.

use std::ops::ControlFlow;
use std::time::Duration;

use nissy_core::schedule::Progress;
use nissy_core::solver::twophase::Effort;
use nissy_core::solver::{Observer, Options, Outcome, Report, Solution};
use nissy_core::table::h48::{Size, Spec};
use nissy_core::{Length, Metric};

use super::watch::{Watch, break_if};
use super::{Job, Solver, SolverName};
use crate::{Error, Event};

/// The size that is generated unasked: it takes seconds.
const DEFAULT_SIZE: Size = Size::H3;

/// How far `simple` searches: for under a millisecond, or a tenth of a second to save a generation.
const SIMPLE_REACH: Length = Length::new(7);
const SIMPLE_REACH_WITHOUT_TABLE: Length = Length::new(11);

/// Once a search has lasted this long, the two-phase solver has a go at each new length, for a
/// share of the time so far. A length costs 13 times the one before, so little can be lost.
const LASTING: Duration = Duration::from_millis(250);
const SHARE_OF_TIME_SO_FAR: u32 = 16;

/// The share of a timeout, at its end, that goes to finding a good solution rather than a proof.
const SHARE_OF_TIMEOUT: u32 = 10;

const ANY_LENGTH: Length = Length::new(u8::MAX);

impl Solver {
    fn largest_present(&self) -> Option<Spec> {
        *self.largest_present.get_or_init(|| {
            let usable = Spec::all().filter(|&spec| self.store.has_usable(spec.into()));
            usable.max_by_key(|&spec| spec.table_len())
        })
    }

    pub(super) fn optimal_table(&self) -> Spec {
        let fits = |&spec: &Spec| self.store.check_memory(spec.into()).is_ok();
        let to_generate = || recommended().filter(|spec| spec.size() <= DEFAULT_SIZE).rfind(fits);
        self.largest_present().or_else(to_generate).unwrap_or(Spec::recommended(Size::H0))
    }

    /// Before a first table is generated, names a larger one that would take at most half of the
    /// memory and half of the free disk.
    pub(super) fn advise(&self) {
        if self.largest_present().is_none()
            && let Some(room) = self.store.memory().min(self.store.free_space())
            && let Some(spec) = recommended().rfind(|&spec| spec.table_len() <= room / 2)
            && spec.size() > DEFAULT_SIZE
        {
            self.store.tell(Event::Advice(spec.into()));
        }
    }
}

fn recommended() -> impl DoubleEndedIterator<Item = Spec> {
    Size::ALL.into_iter().map(Spec::recommended)
}

impl Job<'_> {
    pub(super) fn optimal(self, watch: &mut Watch<'_>) -> Result<(SolverName, Report), Error> {
        let spec = self.solver.optimal_table();
        let at_hand =
            self.solver.largest_present().is_some() || self.solver.tables.is_loaded(spec.into());
        let reach = match self.solver.timeout {
            None if !at_hand => SIMPLE_REACH_WITHOUT_TABLE,
            _ => SIMPLE_REACH,
        };
        let mut trial = Trial { watch, reach, solutions: Vec::new() };
        let mut report = self.simple(&mut trial)?;
        if report.outcome != Outcome::Stopped || trial.watch.is_stopped() {
            let mut solutions = trial.solutions.into_iter();
            if solutions.any(|solution| watch.give(solution).is_break()) && solutions.len() > 0 {
                report.outcome = Outcome::Stopped;
            }
            report.optimal &= watch.found() > 0;
            return Ok((SolverName::Simple, report));
        }

        let table = watch.untimed(|| self.solver.table(spec.into()))?;
        let mut bounded = Bounded { job: self, watch, depth: Length::new(0), best: None };
        let report = self.h48(&table, &mut bounded)?;
        Ok(bounded.conclude(SolverName::H48(spec), report))
    }
}

/// Holds back what `simple` finds, since H48 starts afresh if the answer needs longer sequences.
struct Trial<'a, 'w> {
    watch: &'a mut Watch<'w>,
    reach: Length,
    solutions: Vec<Solution>,
}

impl Observer for Trial<'_, '_> {
    fn solution(&mut self, solution: &Solution) -> ControlFlow<()> {
        self.solutions.push(*solution);
        ControlFlow::Continue(())
    }

    fn progress(&mut self, depth: Length, _: Progress) -> ControlFlow<()> {
        self.watch.checkpoint()?;
        break_if(depth > self.reach)
    }
}

/// Follows an H48 search, and ends it once a two-phase solution is as short as any that is left.
struct Bounded<'a, 'w> {
    job: Job<'a>,
    watch: &'a mut Watch<'w>,
    /// The length that H48 is trying. All shorter ones are exhausted.
    depth: Length,
    /// The shortest two-phase solution so far, and the solver that gave it.
    best: Option<(Solution, SolverName)>,
}

impl Observer for Bounded<'_, '_> {
    fn solution(&mut self, solution: &Solution) -> ControlFlow<()> {
        self.watch.give(*solution)
    }

    fn progress(&mut self, depth: Length, progress: Progress) -> ControlFlow<()> {
        self.watch.advance(depth, progress)?;
        let elapsed = self.watch.elapsed();
        let handover = self.job.solver.timeout.map(|timeout| timeout - timeout / SHARE_OF_TIMEOUT);
        if depth > self.depth {
            self.depth = depth;
            if elapsed >= LASTING && self.wants_one() && !self.is_proven() {
                let until = elapsed + elapsed / SHARE_OF_TIME_SO_FAR;
                self.improve(Some(handover.map_or(until, |handover| until.min(handover))));
            }
        }
        let is_late = self.watch.found() == 0 && handover.is_some_and(|time| elapsed >= time);
        break_if(is_late || self.is_proven() || self.watch.is_stopped())
    }
}

impl Bounded<'_, '_> {
    fn wants_one(&self) -> bool {
        let (options, plain) = (self.job.options, Options::new());
        options.count() == plain.count() && options.min_length() == plain.min_length()
    }

    fn best_length(&self) -> Option<Length> {
        self.best.as_ref().map(|(solution, _)| solution.length(Metric::HalfTurn))
    }

    fn is_proven(&self) -> bool {
        self.wants_one() && self.best_length().is_some_and(|length| length <= self.depth)
    }

    /// Runs the two-phase solver until the clock shows `until`, or else to its first solution, which
    /// takes a moment. It is only a help, so if it fails the search goes on without it.
    fn improve(&mut self, until: Option<Duration>) {
        let Job { solver, options, .. } = self.job;
        let options = Options::new().with_target(options.target()).with_max_length(ANY_LENGTH);
        let effort = if until.is_some() { Effort::Optimal } else { Effort::Quick };
        let spec = solver.two_phase_table(None, &options);
        let found = self.watch.untimed(|| solver.table(spec.into())).and_then(|table| {
            let mut sprint = Sprint { watch: self.watch, until, found: None };
            let job = Job { options: &options, ..self.job };
            job.two_phase(&table, effort, &mut sprint)?;
            Ok(sprint.found)
        });
        match found {
            Ok(Some(solution))
                if self
                    .best_length()
                    .is_none_or(|best| solution.length(Metric::HalfTurn) < best) =>
            {
                self.best = Some((solution, SolverName::TwoPhase(Some(spec.size()))));
            }
            Ok(_) | Err(Error::Stopped) => {}
            Err(error) => solver.store.tell(Event::Bypassed(&error)),
        }
    }

    /// If H48 was cut short with nothing to show, gives the two-phase solution in its place.
    fn conclude(mut self, h48: SolverName, report: Report) -> (SolverName, Report) {
        if report.outcome != Outcome::Stopped || self.watch.found() > 0 || self.watch.is_stopped() {
            return (h48, report);
        }
        if let Some(timeout) = self.job.solver.timeout.filter(|_| !self.is_proven()) {
            self.improve(Some(timeout));
            if self.best.is_none() {
                self.improve(None);
            }
        }
        let options = self.job.options;
        let bounds = options.min_length()..=options.max_length().unwrap_or(ANY_LENGTH);
        let within = self.best_length().is_some_and(|length| bounds.contains(&length));
        let proven = self.is_proven();
        let Some((solution, two_phase)) = self.best.filter(|_| within) else {
            return (h48, report);
        };
        let _ = self.watch.give(solution);
        match proven {
            true => (h48, Report::new(Outcome::Found, true, report.stats)),
            false => (two_phase, report),
        }
    }
}

/// Stops the two-phase solver at a time on the search's clock, and keeps what it then gives.
struct Sprint<'a, 'w> {
    watch: &'a mut Watch<'w>,
    until: Option<Duration>,
    found: Option<Solution>,
}

impl Observer for Sprint<'_, '_> {
    fn solution(&mut self, solution: &Solution) -> ControlFlow<()> {
        self.found = Some(*solution);
        ControlFlow::Continue(())
    }

    fn progress(&mut self, _: Length, _: Progress) -> ControlFlow<()> {
        self.watch.checkpoint()?;
        break_if(self.until.is_some_and(|until| self.watch.elapsed() >= until))
    }
}
