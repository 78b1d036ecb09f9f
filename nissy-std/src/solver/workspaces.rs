//! The memory that searches work in, kept from one cube to the next.

use std::sync::{Mutex, PoisonError};

use memmap2::MmapMut;

use crate::{Error, map};

/// The workspaces that no search is using, whose pages are already mapped.
#[derive(Debug, Default)]
pub(super) struct Workspaces(Mutex<Vec<(usize, MmapMut)>>);

impl Workspaces {
    pub fn lend<R>(&self, len: usize, search: impl FnOnce(&mut [u8]) -> R) -> Result<R, Error> {
        let spares = || self.0.lock().unwrap_or_else(PoisonError::into_inner);
        let spare = spares().extract_if(.., |(size, _)| *size == len).next();
        let mut workspace = match spare {
            Some((_, workspace)) => workspace,
            None => map::workspace(len).map_err(Error::resources)?,
        };
        let result = search(&mut workspace[..len]);
        spares().push((len, workspace));
        Ok(result)
    }
}
