//! The memory that searches work in, kept from one cube to the next.

use std::io;
use std::sync::{Mutex, PoisonError};

use crate::Error;
use crate::map::MmapMut;

#[derive(Debug)]
pub(super) struct Workspaces {
    map: fn(usize) -> io::Result<MmapMut>,
    /// Those that no search is using, whose pages are already mapped.
    spares: Mutex<Vec<(usize, MmapMut)>>,
}

impl Workspaces {
    pub fn new(map: fn(usize) -> io::Result<MmapMut>) -> Self {
        Self { map, spares: Mutex::default() }
    }

    pub fn lend<R>(&self, len: usize, search: impl FnOnce(&mut [u8]) -> R) -> Result<R, Error> {
        let spares = || self.spares.lock().unwrap_or_else(PoisonError::into_inner);
        let spare = spares().extract_if(.., |(size, _)| *size == len).next();
        let mut workspace = match spare {
            Some((_, workspace)) => workspace,
            None => (self.map)(len).map_err(Error::resources)?,
        };
        let result = search(&mut workspace[..len]);
        spares().push((len, workspace));
        Ok(result)
    }
}
