//! `nxopt11` to `nxopt31`.

use core::fmt;
use core::num::NonZeroUsize;

use crate::catalogue::family::{Family, Job, TableList};
use crate::catalogue::{Error, Name, Solver, Tables};
use crate::schedule::Scheduler;
use crate::solver::{Options, Report, SolveError, nxopt};
use crate::table::nxopt::{Spec, Table};

pub(crate) struct Nxopt(pub Spec);

impl fmt::Display for Nxopt {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        self.0.fmt(f)
    }
}

impl Family for Nxopt {
    fn names() -> impl Iterator<Item = Name> {
        Spec::all().map(Name::Nxopt)
    }

    fn summary(&self) -> &'static str {
        "Shortest solutions, as a second opinion on H48"
    }

    fn check(&self, options: &Options) -> Result<(), SolveError> {
        nxopt::check(options)
    }

    fn tables(&self, _: &Options, _: &(impl Tables + ?Sized)) -> TableList {
        [self.0.into()].into()
    }

    fn workspace_len(&self, _: &Solver, workers: NonZeroUsize) -> usize {
        nxopt::Solver::workspace_len(workers)
    }

    fn solve(
        &self,
        job: &mut Job<'_, impl Tables + ?Sized, impl Scheduler>,
    ) -> Result<Report, Error> {
        let table = job.load(self.0.into())?;
        let solver = nxopt::Solver::new(table.open(Table::new)?).with_backend(job.solver.backend);
        Ok(solver.solve(job.cube, job.options, job.workspace, job.scheduler, &mut job.observer)?)
    }
}
