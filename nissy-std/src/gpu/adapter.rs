//! An open device, whose failures come back as errors.

use std::sync::{Arc, Mutex, OnceLock, PoisonError, mpsc};

use super::{GpuError, Work};

/// The features that let a kernel pick a buffer by its number.
const BUFFER_ARRAYS: wgpu::Features = wgpu::Features::BUFFER_BINDING_ARRAY
    .union(wgpu::Features::STORAGE_RESOURCE_BINDING_ARRAY)
    .union(wgpu::Features::SAMPLED_TEXTURE_AND_STORAGE_BUFFER_ARRAY_NON_UNIFORM_INDEXING);

#[derive(Clone)]
pub(super) struct Adapter {
    pub device: wgpu::Device,
    pub queue: wgpu::Queue,
    /// The most bytes to put in one buffer.
    pub buffer_len: u64,
    pub has_buffer_arrays: bool,
    state: Arc<State>,
}

struct State {
    info: wgpu::AdapterInfo,
    /// The cause of its first failure.
    failure: OnceLock<String>,
    work: Mutex<Work>,
    submitting: Mutex<()>,
}

impl Adapter {
    pub fn open() -> Result<Self, GpuError> {
        let instance = wgpu::Instance::new(wgpu::InstanceDescriptor {
            flags: wgpu::InstanceFlags::empty(),
            // Some drivers would go on in the host's memory, where a search crawls.
            memory_budget_thresholds: wgpu::MemoryBudgetThresholds {
                for_resource_creation: Some(100),
                for_device_loss: None,
            },
            ..wgpu::InstanceDescriptor::new_without_display_handle()
        });
        let wanted = wgpu::RequestAdapterOptions {
            power_preference: wgpu::PowerPreference::HighPerformance,
            ..Default::default()
        };
        let adapter = pollster::block_on(instance.request_adapter(&wanted))
            .map_err(|_| GpuError::NoAdapter)?;
        let (info, limits) = (adapter.get_info(), adapter.limits());
        let has_buffer_arrays = adapter.features().contains(BUFFER_ARRAYS);
        let limit = limits.max_storage_buffer_binding_size.min(limits.max_buffer_size);
        // Where buffers are plenty, a power of two: an H100 reads 7.8 GB nearly three times as fast
        // from buffers of 1 GiB as from those of its limit, which is 4 bytes short of 2 GiB.
        let buffer_len = if has_buffer_arrays { 1 << limit.ilog2() } else { limit };
        let (device, queue) = pollster::block_on(adapter.request_device(&wgpu::DeviceDescriptor {
            required_features: if has_buffer_arrays { BUFFER_ARRAYS } else { Default::default() },
            required_limits: limits,
            ..Default::default()
        }))
        .map_err(|why| GpuError::Failed { gpu: info.name.clone(), cause: sentence(&why) })?;

        let (failure, work, submitting) = Default::default();
        let state = Arc::new(State { info, failure, work, submitting });
        let (on_error, on_loss) = (Arc::clone(&state), Arc::clone(&state));
        device.on_uncaptured_error(Arc::new(move |error| {
            on_error.failure.get_or_init(|| sentence(&error));
        }));
        device.set_device_lost_callback(move |_, _| {
            on_loss.failure.get_or_init(|| LOST.into());
        });
        Ok(Self { device, queue, buffer_len, has_buffer_arrays, state })
    }

    pub fn name(&self) -> &str {
        &self.state.info.name
    }

    pub fn kind(&self) -> wgpu::DeviceType {
        self.state.info.device_type
    }

    pub fn work(&self) -> Work {
        *self.state.work.lock().unwrap_or_else(PoisonError::into_inner)
    }

    pub fn count(&self, add: impl FnOnce(&mut Work)) {
        add(&mut self.state.work.lock().unwrap_or_else(PoisonError::into_inner));
    }

    /// Ends the use of the device. An earlier cause comes before this one.
    pub fn fail(&self, cause: &str) -> GpuError {
        let cause = self.state.failure.get_or_init(|| cause.into()).clone();
        GpuError::Failed { gpu: self.name().into(), cause }
    }

    /// An error once anything has gone wrong, since a command may then have been dropped.
    pub fn check(&self) -> Result<(), GpuError> {
        self.state.failure.get().map_or(Ok(()), |cause| Err(self.fail(cause)))
    }

    /// `None` if there is no memory for it.
    pub fn buffer(&self, size: u64, usage: wgpu::BufferUsages) -> Option<wgpu::Buffer> {
        let scope = self.device.push_error_scope(wgpu::ErrorFilter::OutOfMemory);
        let descriptor =
            wgpu::BufferDescriptor { label: None, size, usage, mapped_at_creation: false };
        let buffer = self.device.create_buffer(&descriptor);
        pollster::block_on(scope.pop()).is_none().then_some(buffer)
    }

    /// Runs the commands that `record` gives, and then maps the first `len` bytes of `buffer`.
    pub fn run_and_map(
        &self,
        (buffer, len, mode): (&wgpu::Buffer, u64, wgpu::MapMode),
        record: impl FnOnce(&mut wgpu::CommandEncoder),
    ) -> Result<(), GpuError> {
        self.check()?;
        let mut encoder = self.device.create_command_encoder(&Default::default());
        record(&mut encoder);
        // `Device::poll` panics if the device is lost while it waits. The layer below it gives an
        // error, but tells only the number of the latest submission, so none may come in between.
        let (Some(device), Some(queue)) = (self.device.as_core(), self.queue.as_core()) else {
            return Err(self.fail("its driver is not a native one"));
        };
        let commands = encoder.finish();
        let submission_index = {
            let _alone = self.state.submitting.lock();
            self.queue.submit([commands]);
            queue.on_submitted_work_done(Box::new(|| ()))
        };
        let (mapped, is_mapped) = mpsc::channel();
        buffer.map_async(mode, ..len, move |result| mapped.send(result.is_ok()).unwrap_or(()));
        self.check()?;
        match device.poll(wgpu::wgt::PollType::Wait { submission_index, timeout: None }) {
            // Another thread's wait may be the one that makes the call.
            Ok(_) if is_mapped.recv() == Ok(true) => self.check(),
            _ => Err(self.fail(LOST)),
        }
    }

    /// Runs the commands that `record` gives, and lends `read` the first `len` bytes of `source`
    /// after them. They pass through `mirror`.
    pub fn run_and_read<R>(
        &self,
        (source, mirror, len): (&wgpu::Buffer, &wgpu::Buffer, u64),
        record: impl FnOnce(&mut wgpu::CommandEncoder),
        read: impl FnOnce(&[u32]) -> R,
    ) -> Result<R, GpuError> {
        self.run_and_map((mirror, len, wgpu::MapMode::Read), |encoder| {
            record(encoder);
            encoder.copy_buffer_to_buffer(source, 0, mirror, 0, len);
        })?;
        let bytes = mirror.get_mapped_range(..len).map_err(|_| self.fail(LOST))?;
        let result = read(bytemuck::cast_slice(&bytes));
        drop(bytes);
        mirror.unmap();
        Ok(result)
    }
}

/// A message of wgpu's, which may have many lines, as a part of one.
fn sentence(error: &dyn std::error::Error) -> String {
    Vec::from_iter(error.to_string().trim_end_matches(['.', '\n']).split_whitespace()).join(" ")
}

pub(super) const LOST: &str = "the device was lost";
