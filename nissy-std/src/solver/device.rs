//! Where a solver's H48 searches run: on the threads, or on a GPU if it was given one.

use std::num::NonZeroUsize;

use nissy_core::schedule::{Scheduler, Worker};
use nissy_core::solver::Options;
use nissy_core::solver::h48::device::Device;

use super::{Solver, Ticket};
use crate::Error;

/// All that one search may work on.
pub(super) struct Processors<'a> {
    pub ticket: &'a Ticket<'a>,
    pub device: Option<&'a dyn Device>,
}

impl Scheduler for Processors<'_> {
    fn workers(&self) -> NonZeroUsize {
        self.ticket.workers()
    }

    fn run<S: Send>(&self, shared: &mut S, worker: Worker<'_, S>) {
        self.ticket.run(shared, worker);
    }

    fn device(&self) -> Option<&dyn Device> {
        self.device
    }
}

#[cfg(not(feature = "gpu"))]
impl Solver {
    pub(super) fn with_device<R>(
        &self,
        _: &Options,
        search: impl FnOnce(Option<&dyn Device>) -> R,
    ) -> Result<R, Error> {
        Ok(search(None))
    }

    pub(super) fn lanes(&self, _: &Options) -> NonZeroUsize {
        self.store.threads.workers()
    }
}

#[cfg(feature = "gpu")]
impl Solver {
    /// Runs H48 on `gpu`. The solver must be `optimal` or one of H48's, and its table is copied to the
    /// device before its first search.
    ///
    /// The solutions are those of the CPU, though within one length they come in another order. In a
    /// batch, up to 64 cubes share the device. Their clocks run meanwhile, so with a timeout only as
    /// many do as the store has threads.
    #[must_use]
    pub fn with_gpu(self, gpu: crate::gpu::Gpu) -> Self {
        let workspaces = super::Workspaces::new(crate::map::sparse).into();
        Self { gpu: Some(crate::gpu::Tables::new(gpu).into()), workspaces, ..self }
    }

    /// Lends `search` the device, if there is one, with the table for `options` on it.
    pub(super) fn with_device<R>(
        &self,
        options: &Options,
        search: impl FnOnce(Option<&dyn Device>) -> R,
    ) -> Result<R, Error> {
        let Some(tables) = &self.gpu else { return Ok(search(None)) };
        let spec = match self.tables(options)[..] {
            [crate::TableName::H48(spec)] if self.is_h48() => spec,
            _ => return Err(crate::gpu::GpuError::NotH48.into()),
        };
        let device = tables.search(&self.store, spec, || self.tables.get(spec.into()))?;
        let result = search(Some(&device));
        device.finish().map(|()| result)
    }

    /// Some steps have an H48 table too, but search it in an order that a device does not keep.
    fn is_h48(&self) -> bool {
        use nissy_core::catalogue::Name;
        matches!(self.name, Name::Optimal | Name::H48(_))
    }

    /// How many cubes of a batch are searched at once. On a GPU their threads mostly wait.
    pub(super) fn lanes(&self, options: &Options) -> NonZeroUsize {
        /// The address space of a lane's stack, workspace and `malloc` arena, twice over.
        const LANE: u64 = 160 << 20;
        let threads = self.store.threads.workers();
        if self.gpu.is_none() || self.timeout.is_some() {
            return threads;
        }
        // The table may yet have to be mapped, once for the host and once by the driver.
        let table: u64 = self.tables(options).iter().map(|table| table.table_len()).sum();
        let room = crate::limits::writable().unwrap_or(u64::MAX).saturating_sub(2 * table) / LANE;
        let lanes = room.min(nissy_core::solver::h48::device::MOST_UNITS as u64);
        NonZeroUsize::new(lanes as usize).unwrap_or(NonZeroUsize::MIN)
    }
}
