//! H48 on a graphics processor, through `wgpu`.
//!
//! ```no_run
//! use nissy_core::solver::Options;
//! use nissy_std::{Store, gpu::Gpu};
//!
//! let solver = Store::open()?.solver("h48h7".parse()?).with_gpu(Gpu::open()?);
//! let cube = "R U F' D2 L B' U2 R' F D L2 B U' R2 F' L D'".parse()?;
//! println!("{}", solver.solve(&cube, &Options::new())?.solutions[0]);
//! # Ok::<(), Box<dyn std::error::Error>>(())
//! ```
//!
//! One cube keeps a large GPU busy only if it is a hard one. [Batches](crate::Solver::solve_batch)
//! do, and so do searches from many threads: they all share its rounds.

// The search and its kernels are the core's. Here, table.rs copies a table to the device,
// kernels.rs compiles, round.rs runs some units, and feeders.rs gathers those from the searches.
mod adapter;
mod error;
mod feeders;
mod kernels;
mod probes;
mod round;
mod search;
mod table;
#[cfg(test)]
mod tests;

use std::fmt;
use std::sync::{Arc, Mutex, PoisonError};

use nissy_core::solver::h48::device::{NODE_LEN, QUEUE_LENS};
use nissy_core::table::h48::Spec;

pub use error::GpuError;
pub use feeders::Work;
pub(crate) use search::Tables;

use crate::{Error, Store, Table};
use adapter::Adapter;
use search::Loaded;

/// A graphics processor. Clones share it, and the table that it last loaded.
#[derive(Clone)]
pub struct Gpu {
    adapter: Adapter,
    queue_len: u32,
    last: Arc<Mutex<Option<Arc<Loaded>>>>,
}

impl Gpu {
    /// The most powerful one. If there is none but the system emulates one, that
    /// [is taken](Self::is_emulated).
    ///
    /// # Errors
    /// If there is none, or it cannot run compute shaders.
    pub fn open() -> Result<Self, Error> {
        let adapter = Adapter::open()?;
        let gpu = Self { queue_len: 0, adapter, last: Arc::default() };
        let memory = match gpu.adapter.kind() {
            wgpu::DeviceType::DiscreteGpu => u64::MAX,
            wgpu::DeviceType::Cpu => 12 << 20,
            _ => 96 << 20,
        };
        Ok(gpu.with_queue_memory(memory))
    }

    /// Gives each of the two queues of nodes about so many bytes, within what the device and the
    /// search allow: from 3 kB to 805 MB.
    ///
    /// A card with memory of its own gets the most by default, or what its table leaves. Less makes
    /// shorter rounds, and never changes which solutions there are.
    #[must_use]
    pub fn with_queue_memory(self, bytes: u64) -> Self {
        let nodes = bytes.min(self.adapter.buffer_len) / NODE_LEN as u64;
        let queue_len = nodes.clamp((*QUEUE_LENS.start()).into(), (*QUEUE_LENS.end()).into());
        Self { queue_len: queue_len as u32, ..self }
    }

    /// What its driver calls it.
    pub fn name(&self) -> &str {
        self.adapter.name()
    }

    /// Whether it is a program on the CPU, such as lavapipe. That is far slower than the CPU's own search.
    pub fn is_emulated(&self) -> bool {
        self.adapter.kind() == wgpu::DeviceType::Cpu
    }

    /// Whether it has given [`GpuError::Failed`]. It then takes no more work, but can be opened anew.
    pub fn has_failed(&self) -> bool {
        self.adapter.check().is_err()
    }

    /// What it has done so far.
    pub fn work(&self) -> Work {
        self.adapter.work()
    }

    /// The nanoseconds that it takes for each of many reads of random lines of the table `spec`. That
    /// is the floor under the time of a look-up.
    ///
    /// # Errors
    /// If the table cannot be had from `store`, or the device cannot take it.
    pub fn random_read_ns(&self, store: &Store, spec: Spec) -> Result<f64, Error> {
        let loaded = self.load(store, spec, || store.load(spec))?;
        Ok(probes::random_read_ns(&loaded.kernels, &loaded.runner())?)
    }

    /// Puts the table `spec` on the device, unless it is there. `bytes` is called only once there is
    /// room, since it may have to generate them.
    fn load(
        &self,
        store: &Store,
        spec: Spec,
        bytes: impl FnOnce() -> Result<Table, Error>,
    ) -> Result<Arc<Loaded>, Error> {
        let mut last = self.last.lock().unwrap_or_else(PoisonError::into_inner);
        // Any other table goes first, to make room.
        last.take_if(|last| last.asked != (spec, self.queue_len));
        match &*last {
            Some(loaded) => Ok(Arc::clone(loaded)),
            None => Ok(Arc::clone(last.insert(Loaded::new(self, store, spec, bytes)?.into()))),
        }
    }
}

impl fmt::Debug for Gpu {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.debug_struct("Gpu").field("name", &self.name()).finish_non_exhaustive()
    }
}
