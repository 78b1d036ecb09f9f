//! A table in the device's memory, with whole slabs in each of as many buffers as it takes.

use std::fmt::Write;
use std::ops::ControlFlow;

use nissy_core::schedule::{Progress, Scheduler};
use nissy_core::solver::h48::device::{self, PREFACE, SLABS};
use nissy_core::table::Monitor;
use nissy_core::table::h48::Spec;
use wgpu::BufferUsages;

use super::GpuError;
use super::adapter::{Adapter, LOST};
use crate::{Error, Threads};

/// The storage buffers that a kernel has besides the slabs.
const OTHER_BUFFERS: u32 = 6;

/// The bytes that one thread copies at a time.
const PIECE: usize = 16 << 20;

/// More threads than this would only wait for the bus.
const MOST_COPIERS: usize = 8;

/// How the slabs are spread over buffers.
#[derive(Clone, Copy)]
pub(super) struct Layout {
    slab_len: usize,
    slabs_a_buffer: usize,
    /// Whether the buffers are one binding, which a kernel can index.
    pub is_array: bool,
}

impl Layout {
    /// The fewest buffers that `adapter` allows for `spec`.
    pub fn new(adapter: &Adapter, spec: Spec) -> Result<Self, GpuError> {
        let (slab_len, limits) = (device::slab_len(spec), adapter.device.limits());
        let slabs_a_buffer = (adapter.buffer_len / slab_len as u64).min(SLABS as u64) as usize;
        let is_array = adapter.has_buffer_arrays;
        let most_buffers = match is_array {
            true => limits.max_binding_array_elements_per_shader_stage,
            false => limits.max_storage_buffers_per_shader_stage.saturating_sub(OTHER_BUFFERS),
        };
        let most_slabs = u64::from(most_buffers) * slabs_a_buffer as u64;
        if most_slabs < SLABS as u64 {
            let (gpu, available) = (adapter.name().into(), most_slabs * slab_len as u64);
            return Err(GpuError::TooLarge { gpu, table: spec.into(), available });
        }
        Ok(Self { slab_len, slabs_a_buffer, is_array })
    }

    pub fn buffers(self) -> usize {
        SLABS.div_ceil(self.slabs_a_buffer)
    }

    /// The WGSL of bind group 1, and of `slab_word`.
    pub fn source(self) -> String {
        let (count, slabs, words) = (self.buffers(), self.slabs_a_buffer, self.slab_len / 4);
        let (mut source, mut read) = (String::new(), String::new());
        if self.is_array {
            source += "enable wgpu_binding_array;\n@group(1) @binding(0) var<storage> slabs: ";
            let _ = writeln!(source, "binding_array<Slabs, {count}>;");
            read += "return slabs[buffer].words[at];";
        } else {
            read += "switch buffer {";
            for number in 0..count {
                let _ = writeln!(
                    source,
                    "@group(1) @binding({number}) var<storage> slabs_{number}: Slabs;"
                );
                let case = if number == 0 { "default".into() } else { format!("case {number}u") };
                let _ = writeln!(read, "{case}: {{ return slabs_{number}.words[at]; }}");
            }
            read += "}";
        }
        source
            + &format!(
                "struct Slabs {{ words: array<u32> }}
                const SLAB_WORDS = {words}u;
                fn slab_word(slab: u32, word: u32) -> u32 {{
                    let buffer = slab / {slabs}u;
                    let at = slab % {slabs}u * SLAB_WORDS + word;
                    {read}
                }}\n"
            )
    }
}

/// The buffers of one table.
pub(super) struct Buffers {
    pub layout: Layout,
    pub preface: wgpu::Buffer,
    pub slabs: Vec<wgpu::Buffer>,
    /// What the bytes pass through: one for each thread.
    staging: Vec<wgpu::Buffer>,
}

/// What is left of an upload.
struct Upload<'a, 'm, Pieces> {
    pieces: Pieces,
    staging: std::slice::Iter<'a, wgpu::Buffer>,
    monitor: Monitor<'m>,
    sent: u64,
    result: Result<(), Error>,
}

impl Buffers {
    /// `None` if there is no memory for them.
    pub fn new(adapter: &Adapter, layout: Layout, threads: &Threads) -> Option<Self> {
        let storage =
            |len: usize| adapter.buffer(len as u64, BufferUsages::STORAGE | BufferUsages::COPY_DST);
        let slabs = (0..SLABS)
            .step_by(layout.slabs_a_buffer)
            .map(|first| storage(layout.slab_len * layout.slabs_a_buffer.min(SLABS - first)));
        let staging = (0..threads.workers().get().min(MOST_COPIERS)).map(|_| {
            adapter.buffer(PIECE as u64, BufferUsages::MAP_WRITE | BufferUsages::COPY_SRC)
        });
        Some(Self {
            layout,
            preface: storage(PREFACE.len())?,
            slabs: slabs.collect::<Option<_>>()?,
            staging: staging.collect::<Option<_>>()?,
        })
    }

    /// Fills them from the bytes of a table's file.
    pub fn upload(
        &mut self,
        adapter: &Adapter,
        file: &[u8],
        threads: &Threads,
        monitor: Monitor<'_>,
    ) -> Result<(), Error> {
        let slabs = file[PREFACE.end..].chunks(self.layout.slab_len * self.layout.slabs_a_buffer);
        let parts =
            [(&self.preface, &file[PREFACE])].into_iter().chain(self.slabs.iter().zip(slabs));
        let pieces = parts.flat_map(|(buffer, bytes)| {
            (0..).step_by(PIECE).zip(bytes.chunks(PIECE)).map(move |piece| (buffer, piece))
        });
        let staging = std::mem::take(&mut self.staging);
        let mut upload =
            Upload { pieces, staging: staging.iter(), monitor, sent: 0, result: Ok(()) };
        threads.run(&mut upload, &|shared| {
            let Some(staging) = shared.with(|upload| upload.staging.next()) else { return };
            let mut result =
                adapter.run_and_map((staging, PIECE as u64, wgpu::MapMode::Write), |_| ());
            while let Some((target, piece)) =
                shared.with(|upload| upload.next(result, file.len() as u64))
            {
                result = send(adapter, staging, target, piece);
            }
        });
        upload.result
    }
}

impl<'a, Pieces: Iterator<Item = (&'a wgpu::Buffer, (u64, &'a [u8]))>> Upload<'_, '_, Pieces> {
    /// Hears how a thread's last piece went, and gives it another.
    fn next(&mut self, last: Result<(), GpuError>, total: u64) -> Option<Pieces::Item> {
        self.result.as_ref().ok()?;
        self.result = match (self.monitor)(Progress::new(self.sent, total)) {
            ControlFlow::Continue(()) => last.map_err(Error::Gpu),
            ControlFlow::Break(()) => Err(Error::Stopped),
        };
        self.result.as_ref().ok()?;
        self.pieces.next().inspect(|(_, (_, bytes))| self.sent += bytes.len() as u64)
    }
}

/// Copies `bytes` to `offset` in `target`. `staging` is mapped before and after.
fn send(
    adapter: &Adapter,
    staging: &wgpu::Buffer,
    target: &wgpu::Buffer,
    (offset, bytes): (u64, &[u8]),
) -> Result<(), GpuError> {
    let len = bytes.len() as u64;
    staging.get_mapped_range_mut(..len).map_err(|_| adapter.fail(LOST))?.copy_from_slice(bytes);
    staging.unmap();
    adapter.run_and_map((staging, PIECE as u64, wgpu::MapMode::Write), |encoder| {
        encoder.copy_buffer_to_buffer(staging, 0, target, offset, len);
    })
}
