//! What a solver keeps from one cube to the next.

use std::collections::HashMap;
use std::sync::{Arc, Mutex, OnceLock, PoisonError};

use memmap2::MmapMut;
use nissy_core::solver::{Report, SolveError};

use crate::{Error, Table, TableName, map};

/// The tables that have been asked for. Failures are kept too, or each thread of a batch would
/// verify a damaged table again.
#[derive(Debug, Default)]
pub(super) struct Tables(Mutex<HashMap<TableName, Arc<Slot>>>);

/// Each table has its own, so that no search waits for a table that it does not need.
type Slot = OnceLock<Result<Table, Error>>;

impl Tables {
    fn slot(&self, name: TableName) -> Arc<Slot> {
        self.0.lock().unwrap_or_else(PoisonError::into_inner).entry(name).or_default().clone()
    }

    pub fn get_or_load(
        &self,
        name: TableName,
        load: impl FnOnce() -> Result<Table, Error>,
    ) -> Result<Table, Error> {
        self.slot(name).get_or_init(load).clone()
    }

    pub fn is_loaded(&self, name: TableName) -> bool {
        self.slot(name).get().is_some_and(Result::is_ok)
    }
}

/// The workspaces that no search is using, whose pages are already mapped.
#[derive(Debug, Default)]
pub(super) struct Workspaces(Mutex<Vec<(usize, MmapMut)>>);

impl Workspaces {
    pub fn lend(
        &self,
        len: usize,
        search: impl FnOnce(&mut [u8]) -> Result<Report, SolveError>,
    ) -> Result<Report, Error> {
        let spares = || self.0.lock().unwrap_or_else(PoisonError::into_inner);
        let spare = spares().extract_if(.., |(size, _)| *size == len).next();
        let mut workspace = match spare {
            Some((_, workspace)) => workspace,
            None => map::workspace(len).map_err(Error::resources)?,
        };
        let report = search(&mut workspace[..len]);
        spares().push((len, workspace));
        Ok(report?)
    }
}
