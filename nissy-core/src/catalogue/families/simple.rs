//! `simple`.

use core::fmt;
use core::num::NonZeroUsize;

use crate::catalogue::family::{Family, Job, TableList};
use crate::catalogue::{Error, Name, Solver, Tables};
use crate::schedule::Scheduler;
use crate::solver::{Options, Report, SolveError, simple};

pub(crate) struct Simple;

impl fmt::Display for Simple {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.write_str("simple")
    }
}

impl Family for Simple {
    fn names() -> impl Iterator<Item = Name> {
        [Name::Simple].into_iter()
    }

    fn summary(&self) -> &'static str {
        "Shortest solutions, of up to about 12 moves"
    }

    fn check(&self, options: &Options) -> Result<(), SolveError> {
        simple::check(options)
    }

    fn tables(&self, _: &Options, _: &(impl Tables + ?Sized)) -> TableList {
        TableList::new()
    }

    fn workspace_len(&self, _: &Solver, _: NonZeroUsize) -> usize {
        simple::WORKSPACE_LEN
    }

    fn solve(
        &self,
        job: &mut Job<'_, impl Tables + ?Sized, impl Scheduler>,
    ) -> Result<Report, Error> {
        Ok(simple::solve(job.cube, job.options, job.workspace, &mut job.observer)?)
    }
}
