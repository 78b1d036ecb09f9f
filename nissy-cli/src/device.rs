//! `--device`: where H48 searches.

use clap::ValueEnum;
use nissy_core::table::h48::Spec;
use nissy_std::{Solver, Store};

use crate::exit::Failure;

#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, ValueEnum)]
pub enum Device {
    #[default]
    Cpu,
    Gpu,
}

/// The GPU, which is opened when it is first needed, and keeps its table from command to command.
#[derive(Debug, Default)]
pub struct Gpu(#[cfg(feature = "gpu")] Option<nissy_std::gpu::Gpu>);

/// What `bench` says of a GPU.
pub struct GpuFigures {
    pub name: String,
    pub random_read_ns: f64,
}

#[cfg(feature = "gpu")]
impl Gpu {
    fn open(&mut self) -> Result<&nissy_std::gpu::Gpu, Failure> {
        self.0.take_if(|gpu| gpu.has_failed());
        if let Some(ref gpu) = self.0 {
            return Ok(gpu);
        }
        let gpu = nissy_std::gpu::Gpu::open()?;
        if gpu.is_emulated() {
            let name = gpu.name();
            crate::exit::say(format_args!(
                "note: the only GPU, {name}, is emulated on the CPU; --device cpu is far faster"
            ));
        }
        Ok(self.0.insert(gpu))
    }

    pub fn give_to(&mut self, solver: Solver) -> Result<Solver, Failure> {
        Ok(solver.with_gpu(self.open()?.clone()))
    }

    pub fn figures(&mut self, store: &Store, table: Spec) -> Result<GpuFigures, Failure> {
        let gpu = self.open()?;
        let random_read_ns = gpu.random_read_ns(store, table)?;
        Ok(GpuFigures { name: gpu.name().into(), random_read_ns })
    }
}

#[cfg(not(feature = "gpu"))]
impl Gpu {
    fn missing<T>() -> Result<T, Failure> {
        Err(Failure::usage("--device gpu needs a nissy that was built with `--features gpu`"))
    }

    pub fn give_to(&mut self, _: Solver) -> Result<Solver, Failure> {
        Self::missing()
    }

    pub fn figures(&mut self, _: &Store, _: Spec) -> Result<GpuFigures, Failure> {
        Self::missing()
    }
}
