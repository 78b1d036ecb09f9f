//! Any solver of the core, with its tables, its workspace, threads and a clock.

mod answer;
mod batch;
mod name;
mod optimal;
mod resources;
mod watch;

use std::collections::HashMap;
use std::ops::ControlFlow;
use std::sync::OnceLock;
use std::time::Duration;

use nissy_core::Cube;
use nissy_core::schedule::Scheduler;
use nissy_core::solver::h48::Backend;
use nissy_core::solver::step::{Chain, ChainSolver, Step};
use nissy_core::solver::twophase::Effort;
use nissy_core::solver::{
    Count, Observer, Options, Report, SolveError, h48, simple, step, twophase,
};
use nissy_core::table::{self, TableError};

pub use answer::{Answer, Found, Summary, Verdict};
pub use name::{NameError, SolverName};

use crate::threads::Seat;
use crate::{Error, Store, Table, TableName};
use batch::{Batch, Ticket};
use resources::{Tables, Workspaces};
use watch::Watch;

/// A solver that loads or generates its tables when it first needs them.
///
/// It keeps them, and any failure to get them, for as long as it lives. Threads can share it.
///
/// ```
/// use std::time::Duration;
///
/// use nissy_core::solver::Options;
/// use nissy_std::{Store, Verdict};
///
/// # let folder = tempfile::tempdir()?;
/// let solver = Store::at(folder.path()).solver("twophase-tiny".parse()?);
/// let solver = solver.with_timeout(Duration::from_secs(60));
/// let answer = solver.solve(&"R U F D".parse()?, &Options::new())?;
/// assert_eq!(answer.summary.verdict, Verdict::Solved);
/// assert_eq!(answer.solutions[0].to_string(), "D' F' U' R'");
/// # Ok::<(), Box<dyn std::error::Error>>(())
/// ```
#[derive(Debug)]
pub struct Solver {
    store: Store,
    name: SolverName,
    timeout: Option<Duration>,
    backend: Backend,
    /// The largest H48 table that the store had, and that fits, when `optimal` first looked.
    largest_present: OnceLock<Option<table::h48::Spec>>,
    tables: Tables,
    workspaces: Workspaces,
}

impl Store {
    /// The solver called `name`, on this store's tables and threads.
    pub fn solver(&self, name: SolverName) -> Solver {
        Solver {
            store: self.clone(),
            name,
            timeout: None,
            backend: Backend::best(),
            largest_present: OnceLock::new(),
            tables: Tables::default(),
            workspaces: Workspaces::default(),
        }
    }
}

impl Solver {
    /// Limits the time for each cube, not counting pauses or work on tables. The two-phase solver
    /// and chains go on improving their solutions until then.
    #[must_use]
    pub fn with_timeout(self, timeout: Duration) -> Self {
        Self { timeout: Some(timeout), ..self }
    }

    /// Runs H48 on `backend`, rather than on the best one.
    #[must_use]
    pub fn with_backend(self, backend: Backend) -> Self {
        Self { backend, ..self }
    }

    /// The tables that a search with `options` uses. For `optimal` that is its H48 table.
    pub fn tables(&self, options: &Options) -> Vec<TableName> {
        match &self.name {
            SolverName::Optimal => vec![self.optimal_table().into()],
            SolverName::Simple => Vec::new(),
            SolverName::H48(spec) => vec![(*spec).into()],
            SolverName::TwoPhase(size) => vec![self.two_phase_table(*size, options).into()],
            SolverName::Step(step) => vec![step.table().into()],
            SolverName::Chain(chain) => {
                chain.steps().iter().map(|step| step.table().into()).collect()
            }
        }
    }

    /// Loads or generates those tables now, so that no cube has to wait for them.
    ///
    /// # Errors
    /// If the solver cannot honour `options`, or as for [`Store::load`].
    pub fn prepare(&self, options: &Options) -> Result<(), Error> {
        self.name.check(options)?;
        self.tables(options).into_iter().try_for_each(|name| self.table(name).map(drop))
    }

    /// The solutions of `cube`.
    ///
    /// # Errors
    /// If the cube or the options do not suit the solver, or as for [`Store::load`].
    pub fn solve(&self, cube: &Cube, options: &Options) -> Result<Answer, Error> {
        self.collect(cube, options, &self.lone_ticket(&Batch::default()))
    }

    /// Gives `observer` the solutions of `cube` as they are found, and the search's progress.
    ///
    /// # Errors
    /// As for [`solve`](Self::solve).
    pub fn solve_with(
        &self,
        cube: &Cube,
        options: &Options,
        observer: &mut dyn Observer<Found>,
    ) -> Result<Summary, Error> {
        self.run(cube, options, &self.lone_ticket(&Batch::default()), observer)
    }

    fn lone_ticket<'a>(&'a self, batch: &'a Batch) -> Ticket<'a> {
        Ticket { batch, index: 0, seat: self.store.threads.seat() }
    }

    fn collect(
        &self,
        cube: &Cube,
        options: &Options,
        ticket: &Ticket<'_>,
    ) -> Result<Answer, Error> {
        let mut solutions = Vec::new();
        let summary = self.run(cube, options, ticket, &mut |found: &Found| {
            solutions.push(found.clone());
            ControlFlow::Continue(())
        })?;
        Ok(Answer { solutions, summary })
    }

    fn run(
        &self,
        cube: &Cube,
        options: &Options,
        ticket: &Ticket<'_>,
        observer: &mut dyn Observer<Found>,
    ) -> Result<Summary, Error> {
        // The solvers check these too, but by then a table might have been generated for nothing.
        self.name.check(options)?;
        cube.check().map_err(SolveError::Unsolvable)?;

        let job = Job { solver: self, cube, options, seat: &ticket.seat };
        let mut watch = Watch::start(observer, &self.store, ticket, self.timeout);
        let watch = &mut watch;
        let (name, report) = match &self.name {
            SolverName::Optimal => job.optimal(watch)?,
            SolverName::Simple => (SolverName::Simple, job.simple(watch)?),
            SolverName::H48(spec) => {
                let table = watch.untimed(|| self.table((*spec).into()))?;
                (self.name.clone(), job.h48(&table, watch)?)
            }
            SolverName::TwoPhase(size) => {
                let spec = self.two_phase_table(*size, options);
                let table = watch.untimed(|| self.table(spec.into()))?;
                let effort = if self.timeout.is_some() { Effort::Optimal } else { Effort::Quick };
                (SolverName::TwoPhase(Some(spec.size())), job.two_phase(&table, effort, watch)?)
            }
            SolverName::Step(step) => (self.name.clone(), job.step(*step, watch)?),
            SolverName::Chain(chain) => (self.name.clone(), job.chain(chain, watch)?),
        };
        let improves = matches!(self.name, SolverName::TwoPhase(_) | SolverName::Chain(_));
        Ok(watch.summary(name, report, improves))
    }

    fn table(&self, name: TableName) -> Result<Table, Error> {
        self.tables.get_or_load(name, || {
            if self.name == SolverName::Optimal && matches!(name, TableName::H48(_)) {
                self.advise();
            }
            self.store.load(name)
        })
    }

    fn two_phase_table(
        &self,
        size: Option<table::twophase::Size>,
        options: &Options,
    ) -> table::twophase::Spec {
        use table::twophase::Size::{Large, Small};

        let spec = |size| table::twophase::Spec::new(size, options.metric());
        let at_hand = || if self.store.has_usable(spec(Large).into()) { Large } else { Small };
        spec(size.unwrap_or_else(at_hand))
    }
}

/// One cube on its way through a solver of the core.
#[derive(Clone, Copy)]
struct Job<'a> {
    solver: &'a Solver,
    cube: &'a Cube,
    options: &'a Options,
    seat: &'a Seat<'a>,
}

impl Job<'_> {
    fn simple(self, observer: &mut dyn Observer) -> Result<Report, Error> {
        self.solver.workspaces.lend(simple::WORKSPACE_LEN, |workspace| {
            simple::solve(self.cube, self.options, workspace, observer)
        })
    }

    fn h48(self, table: &Table, observer: &mut dyn Observer) -> Result<Report, Error> {
        let solver = h48::Solver::new(self.view(table, table::h48::Table::new(table))?);
        let solver = solver.with_backend(self.solver.backend);
        self.solver.workspaces.lend(h48::Solver::workspace_len(self.seat.workers()), |workspace| {
            solver.solve(self.cube, self.options, workspace, self.seat, observer)
        })
    }

    fn two_phase(
        self,
        table: &Table,
        effort: Effort,
        observer: &mut dyn Observer,
    ) -> Result<Report, Error> {
        let view = self.view(table, table::twophase::Table::new(table))?;
        let solver = twophase::Solver::new(view).with_effort(effort);
        self.solver.workspaces.lend(twophase::Solver::workspace_len(self.options), |workspace| {
            solver.solve(self.cube, self.options, workspace, self.seat, observer)
        })
    }

    fn step(self, step: Step, watch: &mut Watch<'_>) -> Result<Report, Error> {
        step.check_cube(self.cube, self.options)?;
        let table = watch.untimed(|| self.solver.table(step.table().into()))?;
        let solver = self.view(&table, step::Solver::new(step, &table))?;
        self.solver.workspaces.lend(step::Solver::WORKSPACE_LEN, |workspace| {
            solver.solve(self.cube, self.options, workspace, watch)
        })
    }

    fn chain(self, chain: &Chain, watch: &mut Watch<'_>) -> Result<Report, Error> {
        chain.check_cube(self.cube, self.options)?;
        let load = |&step: &Step| Ok((step, self.solver.table(step.table().into())?));
        let tables: Result<HashMap<_, _>, Error> =
            watch.untimed(|| chain.steps().iter().map(load).collect());
        let tables = tables?;
        for (&step, table) in &tables {
            self.view(table, step::Solver::new(step, table))?;
        }
        let first = &tables[&chain.steps()[0]];
        let solver = self.view(first, ChainSolver::new(chain, |step| &tables[&step]))?;
        let workspace_len = ChainSolver::workspace_len(self.chain_candidates());
        self.solver.workspaces.lend(workspace_len, |workspace| {
            solver.solve(self.cube, self.options, workspace, watch)
        })
    }

    /// How many candidates a chain may carry from step to step. It widens towards that number, so
    /// with a timeout there should be more than it has time for.
    fn chain_candidates(self) -> usize {
        const LEAST: u128 = 1 << 10;
        const PER_MILLISECOND: u128 = 64;
        let for_time = self.solver.timeout.map_or(0, |time| time.as_millis() * PER_MILLISECOND);
        let for_count = match self.options.count() {
            Count::AtMost(count) => count.get().into(),
            Count::All => 0,
        };
        for_time.max(for_count).max(LEAST).try_into().unwrap_or(usize::MAX)
    }

    /// A view of a loaded table fails only if some other program has since written into its file.
    fn view<V>(self, table: &Table, view: Result<V, TableError>) -> Result<V, Error> {
        let table = table.name();
        view.map_err(|cause| Error::Unsound { table, path: self.solver.store.path(table), cause })
    }
}
