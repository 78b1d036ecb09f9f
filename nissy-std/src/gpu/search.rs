//! A table that is ready on the device, as the core's searches see it.

use std::sync::atomic::{AtomicBool, AtomicU32, Ordering::Relaxed};
use std::sync::{Arc, Mutex, MutexGuard, PoisonError};
use std::{fmt, iter};

use nissy_core::solver::h48::device::{Device, Findings, Unit, Unsearched};
use nissy_core::table::h48::{self, Spec};

use super::feeders::{FEEDERS, Feeders};
use super::kernels::Kernels;
use super::round::{Order, Runner};
use super::{Gpu, GpuError, probes, round, table};
use crate::slots::Slots;
use crate::{Error, Store, Table, Task};

/// A queue that is longer is halved until it fits.
const SHORT_QUEUE: u32 = 1 << 19;

/// A table on the device, with all that its searches need.
pub(crate) struct Loaded {
    /// The table and the length of queue that were asked for.
    pub(super) asked: (Spec, u32),
    pub(super) kernels: Arc<Kernels>,
    /// One of the feeders', for a probe to borrow.
    runner: Arc<Mutex<Runner>>,
    feeders: Feeders,
    searches: AtomicU32,
}

impl Loaded {
    pub(super) fn new(
        &Gpu { ref adapter, queue_len: wanted, .. }: &Gpu,
        store: &Store,
        name: Spec,
        bytes: impl FnOnce() -> Result<Table, Error>,
    ) -> Result<Self, Error> {
        let no_memory = || {
            let (gpu, table) = (adapter.name().into(), name.into());
            adapter.check().err().unwrap_or(GpuError::NoMemory { gpu, table })
        };
        adapter.check()?;
        let layout = table::Layout::new(adapter, name)?;
        let buffers = table::Buffers::new(adapter, layout, &store.threads);
        let mut buffers = buffers.ok_or_else(no_memory)?;
        // The table matters more to the speed, so the queues make do with what it leaves.
        let mut lens =
            iter::successors(Some(wanted), |&len| (len > SHORT_QUEUE).then_some(len / 2));
        let rounds = lens.find_map(|len| {
            let rounds = (0..FEEDERS).map(|_| round::Buffers::new(adapter, len));
            Some((len, rounds.collect::<Option<Vec<_>>>()?))
        });
        let (queue_len, rounds) = rounds.ok_or_else(no_memory)?;

        let bytes = bytes()?;
        let unsound = |cause| Error::Unsound { table: bytes.name(), path: store.path(name), cause };
        let view = h48::Table::new(&bytes).map_err(unsound)?;
        store.perform(Task::Upload, bytes.name(), |monitor| {
            buffers.upload(adapter, &bytes, &store.threads, monitor)
        })?;
        let kernels =
            Arc::new(Kernels::new(adapter, &view, &buffers, queue_len).ok_or_else(no_memory)?);
        let runners = Vec::from_iter(rounds.into_iter().map(|round| Runner::new(&kernels, round)));
        probes::check_bounds(&kernels, &runners[0], &view)?;
        // A driver may compile a kernel or clear a buffer at its first use, which no search should pay for.
        runners.iter().try_for_each(|runner| runner.run(&kernels, &[&Order::empty()]).map(drop))?;

        let runners =
            Vec::from_iter(runners.into_iter().map(|runner| Arc::new(Mutex::new(runner))));
        let feeders = Feeders::start(&kernels, &runners)?;
        Ok(Self {
            asked: (name, wanted),
            kernels,
            runner: runners[0].clone(),
            feeders,
            searches: AtomicU32::new(0),
        })
    }

    pub(super) fn runner(&self) -> MutexGuard<'_, Runner> {
        self.runner.lock().unwrap_or_else(PoisonError::into_inner)
    }
}

/// The tables that one solver has put on a GPU, and its failures to.
pub(crate) struct Tables {
    gpu: Gpu,
    loaded: Slots<Spec, Arc<Loaded>>,
}

impl Tables {
    pub fn new(gpu: Gpu) -> Self {
        Self { gpu, loaded: Slots::default() }
    }

    /// Starts a search with the table `spec`, of which `bytes` gives the file.
    pub fn search(
        &self,
        store: &Store,
        spec: Spec,
        bytes: impl FnOnce() -> Result<Table, Error>,
    ) -> Result<Search, Error> {
        let load = || self.gpu.load(store, spec, bytes);
        let loaded = self.loaded.get_or_load(spec, &store.control, load)?;
        loaded.kernels.adapter.check()?;
        loaded.searches.fetch_add(1, Relaxed);
        Ok(Search { loaded, is_lost: AtomicBool::new(false) })
    }
}

impl fmt::Debug for Tables {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        self.gpu.fmt(f)
    }
}

/// One cube's use of the device.
pub(crate) struct Search {
    loaded: Arc<Loaded>,
    is_lost: AtomicBool,
}

impl Search {
    /// An error if the device failed this search.
    pub fn finish(self) -> Result<(), Error> {
        match self.is_lost() {
            true => Err(self.loaded.kernels.adapter.fail(super::adapter::LOST).into()),
            false => Ok(()),
        }
    }
}

impl Drop for Search {
    fn drop(&mut self) {
        self.loaded.searches.fetch_sub(1, Relaxed);
    }
}

impl Device for Search {
    fn spec(&self) -> Spec {
        self.loaded.kernels.spec
    }

    fn queue_len(&self) -> u32 {
        self.loaded.kernels.queue_len
    }

    fn searches(&self) -> u32 {
        self.loaded.searches.load(Relaxed)
    }

    fn search(
        &self,
        unit: &Unit<'_>,
        take: &mut dyn FnMut(Findings<'_>),
    ) -> Result<(), Unsearched> {
        let Some(outcome) = self.loaded.feeders.search(unit.into()) else {
            self.is_lost.store(true, Relaxed);
            return Err(Unsearched::Lost);
        };
        if outcome.tally.has_overflowed() {
            return Err(Unsearched::Overflow);
        }
        take(outcome.findings());
        Ok(())
    }

    fn is_lost(&self) -> bool {
        self.is_lost.load(Relaxed)
    }
}
