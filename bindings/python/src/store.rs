//! The folder of tables with its threads, and random cubes.

use std::num::NonZeroUsize;
use std::path::PathBuf;

use nissy_core::Cause;
use nissy_core::goal::Subset;
use nissy_std::Threads;
use pyo3::prelude::*;

use crate::cube::Cube;
use crate::error::{Error, named};
use crate::job::{Herald, Job, News};
use crate::process::Local;

#[pyclass(module = "nissy._native", frozen)]
#[derive(Debug)]
pub struct Store(pub Local<nissy_std::Store>);

#[pymethods]
impl Store {
    #[new]
    fn new(folder: Option<PathBuf>) -> Result<Self, Error> {
        let store = folder.map(nissy_std::Store::at).map_or_else(nissy_std::Store::open, Ok)?;
        Ok(Self(Local::new(store)))
    }

    /// A store that shares this one's tables.
    fn with_threads(&self, count: NonZeroUsize) -> PyResult<Self> {
        let refused =
            |why| Error::new(Cause::Memory, format!("cannot start {count} threads: {why}"));
        let threads = Threads::new(count).map_err(refused)?;
        Ok(Self(Local::new(self.0.get()?.clone().with_threads(threads))))
    }

    fn folder(&self) -> PyResult<PathBuf> {
        Ok(self.0.get()?.folder().into())
    }

    fn scramble(&self, cube: &Cube) -> PyResult<Job> {
        let (cube, (store, herald)) = (cube.value, Herald::of(self.0.get()?));
        Ok(Job::start(&herald, move |worker, _| {
            let scramble = store.with_control(worker.control.clone()).scramble(&cube)?;
            let _ = worker.tell(News::Scramble(scramble.into()));
            Ok(())
        })?)
    }
}

#[pyclass(module = "nissy._native")]
#[derive(Debug)]
pub struct RandomCubes(nissy_std::RandomCubes);

#[pymethods]
impl RandomCubes {
    #[new]
    fn new(seed: Option<u64>, subset: Option<&str>, moves: Option<&str>) -> Result<Self, Error> {
        let seeded = seed.map(nissy_std::RandomCubes::seeded);
        let cubes = seeded.map_or_else(nissy_std::RandomCubes::new, Ok)?;
        Ok(Self(match (subset, moves) {
            (None, None) => cubes,
            (Some(name), None) => cubes.within(name.parse().map_err(Error::of)?),
            (None, Some(moves)) => cubes.within(Subset::made_by(named("moves", moves)?)),
            _ => return Err(Error::new(Cause::BadOption, "give subset or moves, not both")),
        }))
    }

    fn __iter__(this: PyRef<'_, Self>) -> PyRef<'_, Self> {
        this
    }

    fn __next__(&mut self) -> Cube {
        self.0.draw().into()
    }
}
