//! A solver with its options, and the jobs that it does.

use std::ops::ControlFlow;
use std::sync::Arc;
use std::sync::mpsc::Receiver;

use nissy_core::catalogue::Request;
use nissy_core::format::{self, Parser};
use nissy_core::schedule::{self, Scheduler};
use nissy_core::solver::{Observer, Options};
use nissy_core::{Length, Metric};
use nissy_std::{BatchObserver, Found, Summary};
use pyo3::prelude::*;

use crate::cube::{Cube, CubeLike};
use crate::error::{Error, named};
use crate::job::{Herald, Job, News, Worker};
use crate::process::Local;
use crate::records::{Progress, Solution};
use crate::robot::Robot;
use crate::store::Store;

#[pyclass(module = "nissy._native", frozen)]
#[derive(Debug)]
pub struct Solver {
    solver: Local<(nissy_std::Solver, Arc<Herald>)>,
    request: Request,
    /// Those that its target had as a value.
    target_notes: Vec<String>,
    /// Those of its robot.
    states: Arc<[String]>,
    #[pyo3(get)]
    threads: usize,
}

#[pymethods]
impl Solver {
    #[new]
    fn new(
        store: &Store,
        options: Vec<(String, String)>,
        target_notes: Vec<String>,
        robot: Option<&Robot>,
        on_gpu: bool,
    ) -> PyResult<Self> {
        let mut request = Request::new();
        for (key, value) in &options {
            request.set(named("option", key)?, value).map_err(Error::of)?;
        }
        let (store, herald) = Herald::of(store.0.get()?);
        let mut solver = store.solver_for(&request).map_err(Error::of)?;
        if let Some(Robot(robot)) = robot {
            request.name().check_for_robot(&request.options()).map_err(Error::of)?;
            solver = solver.with_robot(robot.clone());
        }
        if on_gpu {
            solver = with_gpu(solver)?;
        }
        Ok(Self {
            solver: Local::new((solver, herald)),
            request,
            target_notes,
            states: robot.map_or(&[][..], |robot| robot.0.states()).into(),
            threads: store.threads().workers().get(),
        })
    }

    /// The cube in the colours of the target, with the notes on both.
    fn read(&self, cube: CubeLike) -> Result<Cube, Error> {
        let (text, mut notes) = match cube {
            CubeLike::Text(text) => (text, Vec::new()),
            CubeLike::Value(cube) => (format::nissy::display(cube.value).to_string(), cube.notes),
        };
        let parsed = Parser::new().parse(&text).map_err(Error::of)?;
        notes.extend(self.request.notes(&parsed).map(|note| note.to_string()));
        notes.extend(self.target_notes.iter().map(|note| format!("target: {note}")));
        Ok(Cube { value: self.request.cube(&parsed), notes })
    }

    fn prepare(&self) -> PyResult<Job> {
        self.start(|solver, options, _, _| solver.prepare(options))
    }

    fn solve(&self, cube: &Cube) -> PyResult<Job> {
        let cube = cube.value;
        self.start(move |solver, options, reporter, _| {
            let summary = solver.solve_with(&cube, options, reporter);
            let _ = reporter.answered((), summary);
            Ok(())
        })
    }

    fn batch(&self) -> PyResult<Job> {
        self.start(|solver, options, reporter, cubes| {
            solver.solve_batch_with(cubes.iter().map(|cube| ((), Ok(cube))), options, reporter)
        })
    }
}

impl Solver {
    fn start(
        &self,
        work: impl FnOnce(
            &nissy_std::Solver,
            &Options,
            &mut Reporter<'_>,
            Receiver<nissy_core::Cube>,
        ) -> Result<(), nissy_std::Error>
        + Send
        + 'static,
    ) -> PyResult<Job> {
        let (solver, herald) = self.solver.get()?;
        let (solver, options, states) =
            (solver.clone(), self.request.options(), self.states.clone());
        Ok(Job::start(herald, move |worker, cubes| {
            let reporter = &mut Reporter { worker, metric: options.metric(), states: &states };
            work(&solver.with_control(worker.control.clone()), &options, reporter, cubes)
        })?)
    }
}

#[cfg(feature = "gpu")]
fn with_gpu(solver: nissy_std::Solver) -> Result<nissy_std::Solver, Error> {
    Ok(solver.with_gpu(nissy_std::gpu::Gpu::open()?))
}

#[cfg(not(feature = "gpu"))]
fn with_gpu(_: nissy_std::Solver) -> Result<nissy_std::Solver, Error> {
    Err(Error::new(nissy_core::Cause::Gpu, "this nissy was built without the feature `gpu`"))
}

/// Turns what a search finds into a job's news.
struct Reporter<'a> {
    worker: &'a Worker,
    metric: Metric,
    states: &'a [String],
}

impl Observer<Found> for Reporter<'_> {
    fn solution(&mut self, found: &Found) -> ControlFlow<()> {
        self.worker.tell(News::Solution(Solution::new(found, self.metric, self.states)))
    }

    fn progress(&mut self, depth: Length, progress: schedule::Progress) -> ControlFlow<()> {
        self.worker.advance(Progress::of_search(depth, progress));
        ControlFlow::Continue(())
    }
}

impl BatchObserver<()> for Reporter<'_> {
    fn solution(&mut self, (): &(), found: &Found) -> ControlFlow<()> {
        Observer::solution(self, found)
    }

    fn answered(&mut self, (): (), summary: Result<Summary, nissy_std::Error>) -> ControlFlow<()> {
        self.worker.tell(match summary {
            Ok(summary) => News::Answer(summary.into()),
            Err(error) => News::Failure(error.into()),
        })
    }
}
