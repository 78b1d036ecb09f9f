//! `h48h0` to `h48h11`, and their other encodings.

use core::fmt;
use core::num::NonZeroUsize;

use crate::Metric;
use crate::catalogue::family::{Family, Job, TableList};
use crate::catalogue::{Error, Name, NameError, Solver, Tables};
use crate::schedule::Scheduler;
use crate::solver::{Options, Report, Setting, SolveError, h48};
use crate::table::h48::{Spec, Table};

pub(crate) struct H48(pub Spec);

impl H48 {
    /// The name gives the size and the encoding, and the options give the metric.
    fn table(&self, metric: Metric) -> Result<Spec, SolveError> {
        self.0.for_metric(metric).ok_or(SolveError::Unsupported(Setting::Metric))
    }
}

impl fmt::Display for H48 {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        self.table(Metric::HalfTurn).unwrap_or(self.0).fmt(f)
    }
}

impl Family for H48 {
    fn names() -> impl Iterator<Item = Name> {
        Spec::all().map(Name::H48)
    }

    /// Some tables have a second name, which is not listed.
    fn parse(text: &str) -> Option<Result<Name, NameError>> {
        let mut name = heapless::String::<16>::try_from(text.trim()).ok()?;
        name.make_ascii_lowercase();
        let spec = name.parse().ok().filter(|spec: &Spec| spec.metric() == Metric::HalfTurn)?;
        Some(Ok(Name::H48(spec)))
    }

    fn summary(&self) -> &'static str {
        match self.0 {
            Spec::EXACT => "Shortest solutions, from exact distances",
            spec if spec.for_metric(Metric::QuarterTurn).is_some() => {
                "Shortest solutions; a larger table is faster"
            }
            _ => "Shortest solutions, from 2 bits an entry",
        }
    }

    fn check(&self, options: &Options) -> Result<(), SolveError> {
        h48::check(options)?;
        self.table(options.metric()).map(drop)
    }

    fn tables(&self, options: &Options, _: &(impl Tables + ?Sized)) -> TableList {
        [self.table(options.metric()).unwrap_or(self.0).into()].into()
    }

    fn workspace_len(&self, _: &Solver, workers: NonZeroUsize) -> usize {
        h48::Solver::workspace_len(workers)
    }

    fn solve(
        &self,
        job: &mut Job<'_, impl Tables + ?Sized, impl Scheduler>,
    ) -> Result<Report, Error> {
        let table = job.load(self.table(job.options.metric())?.into())?;
        let solver = h48::Solver::new(table.open(Table::new)?).with_backend(job.solver.backend);
        Ok(solver.solve(job.cube, job.options, job.workspace, job.scheduler, &mut job.observer)?)
    }
}
