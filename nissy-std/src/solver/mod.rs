//! Any solver of the core's [`catalogue`], with table files, a workspace, threads and a clock.

mod answer;
mod batch;
mod device;
mod name;
mod observer;
mod queue;
mod tables;
mod usage;
mod workspaces;

use std::sync::Arc;
use std::time::Duration;

use nissy_core::Cube;
use nissy_core::catalogue::{self, Request, RequestError};
use nissy_core::schedule::Scheduler;
use nissy_core::solver::h48::Backend;
use nissy_core::solver::{Observer, Options, SolveError};

pub use answer::{Answer, Found, Summary, Verdict};
pub use batch::BatchObserver;
pub use name::{NameError, SolverName};

use crate::robot::Robot;
use crate::{Control, Error, Store, TableName, map};
use answer::Kept;
use device::Processors;
use observer::{Controlled, Stopwatch};
use queue::{Queue, Ticket};
use tables::{Cache, Untimed};
use usage::Usage;
use workspaces::Workspaces;

/// A solver that loads or generates its tables when it first needs them.
///
/// It keeps them, and any failure to get them but a stop, for as long as it lives. Clones are cheap,
/// and share them. Threads can share it, those of your own rayon pool too.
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
#[derive(Clone, Debug)]
pub struct Solver {
    store: Store,
    name: catalogue::Name,
    timeout: Option<Duration>,
    backend: Backend,
    robot: Option<Arc<Robot>>,
    #[cfg(feature = "gpu")]
    gpu: Option<Arc<crate::gpu::Tables>>,
    tables: Cache,
    workspaces: Arc<Workspaces>,
}

impl Store {
    /// The solver called `name`, on this store's tables and threads.
    pub fn solver(&self, name: SolverName) -> Solver {
        let name = catalogue::Name::from(&name);
        Solver {
            store: self.clone(),
            tables: Cache::new(self.clone(), name.clone()),
            name,
            timeout: None,
            backend: Backend::best(),
            robot: None,
            #[cfg(feature = "gpu")]
            gpu: None,
            workspaces: Arc::new(Workspaces::new(map::workspace)),
        }
    }

    /// The solver that `request` asks for, with its timeout. Solve with the request's
    /// [options](Request::options).
    ///
    /// # Errors
    /// As for [`Request::solver`].
    pub fn solver_for(&self, request: &Request) -> Result<Solver, RequestError> {
        request.solver()?;
        Ok(Solver { timeout: request.timeout(), ..self.solver(request.name().clone().into()) })
    }
}

impl Solver {
    /// Limits the time for each cube, not counting pauses or work on tables. The two-phase solver
    /// and chains go on improving their solutions until then.
    #[must_use]
    pub fn with_timeout(self, timeout: Duration) -> Self {
        Self { timeout: Some(timeout), ..self }
    }

    /// Lets `control` stop, pause and resume this solver's work, as the store's control still can.
    /// Given to a clone, it controls one call and leaves all others alone.
    ///
    /// That includes any table that the call generates or waits for. If it is stopped then, it gives
    /// [`Error::Stopped`], and the next call that needs the table generates it. While it is paused,
    /// other calls that need the table wait.
    ///
    /// ```
    /// use nissy_core::solver::Options;
    /// use nissy_std::{Control, SolverName, Store, Verdict};
    ///
    /// let (solver, control) = (Store::open()?.solver(SolverName::Simple), Control::new());
    /// let hard = "R U F D L B R2 U2 F2 D2 L2 B2 R' U' F' D' L' B'".parse()?;
    /// let call = solver.clone().with_control(control.clone());
    /// let search = std::thread::spawn(move || call.solve(&hard, &Options::new()));
    /// control.stop();
    /// assert_eq!(search.join().unwrap()?.summary.verdict, Verdict::Stopped);
    /// assert_eq!(solver.solve(&"R".parse()?, &Options::new())?.summary.verdict, Verdict::Solved);
    /// # Ok::<(), Box<dyn std::error::Error>>(())
    /// ```
    #[must_use]
    pub fn with_control(mut self, control: Control) -> Self {
        self.store.control.of_solver = control;
        self.tables.store = self.store.clone();
        self
    }

    /// Runs H48 and nxopt on `backend`, rather than on the best one.
    #[must_use]
    pub fn with_backend(self, backend: Backend) -> Self {
        Self { backend, ..self }
    }

    /// Looks for the solutions that cost `robot` least, and gives each as [`Found::Planned`], cheapest
    /// first. Only the two-phase solver can, and it then proves nothing.
    #[must_use]
    pub fn with_robot(self, robot: Robot) -> Self {
        Self { robot: Some(Arc::new(robot)), ..self }
    }

    /// The tables that a search with `options` uses. For `optimal` that is its H48 table.
    pub fn tables(&self, options: &Options) -> Vec<TableName> {
        self.name.tables(options, &self.tables).map(TableName::from).collect()
    }

    /// Loads or generates those tables now, so that no cube has to wait for them.
    ///
    /// # Errors
    /// If the solver cannot honour `options`, or as for [`Store::load`].
    pub fn prepare(&self, options: &Options) -> Result<(), Error> {
        match &self.robot {
            Some(robot) => {
                let faces = options.faces().iter().filter(|&face| robot.faces().contains(face));
                self.name.check_for_robot(&options.with_faces(faces.collect()))?;
            }
            None => self.name.check(options)?,
        }
        self.with_device(options, |_| ())?;
        self.name
            .tables(options, &self.tables)
            .try_for_each(|table| self.tables.get(table).map(drop))
    }

    /// The solutions of `cube`.
    ///
    /// # Errors
    /// If the cube or the options do not suit the solver, or as for [`Store::load`].
    pub fn solve(&self, cube: &Cube, options: &Options) -> Result<Answer, Error> {
        let mut kept = Kept::default();
        let summary = self.solve_with(cube, options, &mut kept)?;
        kept.into_answer(summary)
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
        self.run(cube, options, &Ticket::lone(&Queue::default(), &self.store.threads), observer)
    }

    fn run(
        &self,
        cube: &Cube,
        options: &Options,
        ticket: &Ticket<'_>,
        observer: &mut dyn Observer<Found>,
    ) -> Result<Summary, Error> {
        let mut solver =
            catalogue::Solver::new(self.name.clone(), *options)?.with_backend(self.backend);
        if let Some(timeout) = self.timeout {
            solver = solver.with_timeout(timeout);
        }
        // A cube that is refused should not wait for a table to be copied to a device.
        cube.check().map_err(SolveError::Unsolvable)?;
        self.with_device(options, |device| {
            self.run_on(solver, cube, &Processors { ticket, device }, observer)
        })?
    }

    fn run_on(
        &self,
        solver: catalogue::Solver,
        cube: &Cube,
        processors: &Processors<'_>,
        observer: &mut dyn Observer<Found>,
    ) -> Result<Summary, Error> {
        let (stopwatch, ticket) = (&Stopwatch::start()?, processors.ticket);
        let usage = &if processors.device.is_some() { Usage::slight() } else { Usage::default() };
        let tables = &Untimed { cache: &self.tables, solver: &solver, stopwatch, usage };
        let (robot, store) = (self.robot.as_deref(), &self.store);
        let observer = &mut Controlled { observer, robot, store, ticket, stopwatch, usage };
        let summary = match robot {
            Some(robot) => robot.lend(|robot, start| {
                let solver = solver.for_robot(robot, start)?;
                self.workspaces.lend(solver.workspace_len(ticket.workers()), |workspace| {
                    solver.solve(cube, tables, workspace, processors, stopwatch, observer)
                })
            }),
            None => self.workspaces.lend(solver.workspace_len(ticket.workers()), |workspace| {
                solver.solve(cube, tables, workspace, processors, stopwatch, observer)
            }),
        }?;
        summary.map(Summary::from).map_err(|error| self.explain(error))
    }

    /// The core's `error`, with what only the store knows.
    fn explain(&self, error: catalogue::Error) -> Error {
        match error {
            catalogue::Error::Solve(why) => why.into(),
            catalogue::Error::NoTable(table) => {
                self.tables.failure(table).unwrap_or(Error::Search(error))
            }
            // It was sound when it was loaded, so some other program has since written into it.
            catalogue::Error::BadTable(table, cause) => {
                Error::Unsound { table: table.into(), path: self.store.path(table), cause }
            }
            other => Error::Search(other),
        }
    }
}
