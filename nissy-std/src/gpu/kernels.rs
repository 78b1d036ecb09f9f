//! The kernels for one table, compiled and bound to it.

use std::num::NonZeroU32;

use nissy_core::solver::h48::device::{self, CONSTANT_WORDS};
use nissy_core::table::h48::{Spec, Table};
use wgpu::BufferBindingType;

use super::adapter::Adapter;
use super::table::Buffers;

const READ: BufferBindingType = BufferBindingType::Storage { read_only: true };
const WRITE: BufferBindingType = BufferBindingType::Storage { read_only: false };

pub(super) struct Kernels {
    pub adapter: Adapter,
    /// The table as its header describes it.
    pub spec: Spec,
    pub queue_len: u32,
    pub seed: wgpu::ComputePipeline,
    pub expand: wgpu::ComputePipeline,
    module: wgpu::ShaderModule,
    layout: wgpu::PipelineLayout,
    /// Bind groups 0 and 1.
    table: [wgpu::BindGroup; 2],
    /// That of bind group 2.
    round: wgpu::BindGroupLayout,
}

impl Kernels {
    /// `None` if there is no memory for the constants.
    pub fn new(
        adapter: &Adapter,
        table: &Table<'_>,
        buffers: &Buffers,
        queue_len: u32,
    ) -> Option<Self> {
        let (device, spec) = (&adapter.device, table.spec());
        let mut words = vec![0; CONSTANT_WORDS];
        let [of_table, of_search] =
            device::constants(table, words.first_chunk_mut()?).map(|words| {
                let usage = wgpu::BufferUsages::STORAGE | wgpu::BufferUsages::COPY_DST;
                let buffer = adapter.buffer(size_of_val(words) as u64, usage)?;
                adapter.queue.write_buffer(&buffer, 0, bytemuck::cast_slice(words));
                Some(buffer)
            });
        let small = [&buffers.preface, &of_table?, &of_search?];
        let small =
            (group_layout(device, &[READ; 3], None), small.map(wgpu::Buffer::as_entire_binding));
        let each: Vec<_> =
            buffers.slabs.iter().map(wgpu::Buffer::as_entire_buffer_binding).collect();
        let slabs = match buffers.layout.is_array {
            true => (
                group_layout(device, &[READ], NonZeroU32::new(each.len() as u32)),
                vec![wgpu::BindingResource::BufferArray(&each)],
            ),
            false => (
                group_layout(device, &vec![READ; each.len()], None),
                each.iter().cloned().map(wgpu::BindingResource::Buffer).collect(),
            ),
        };
        let round = group_layout(device, &[READ, WRITE, WRITE, BufferBindingType::Uniform], None);
        let layout = device.create_pipeline_layout(&wgpu::PipelineLayoutDescriptor {
            label: None,
            bind_group_layouts: &[&small.0, &slabs.0, &round].map(Some),
            immediate_size: 0,
        });
        let search = device::source(spec, queue_len);
        let source = format!("{}{search}{}", buffers.layout.source(), include_str!("probes.wgsl"));
        let module = device.create_shader_module(wgpu::ShaderModuleDescriptor {
            label: None,
            source: wgpu::ShaderSource::Wgsl(source.into()),
        });
        Some(Self {
            adapter: adapter.clone(),
            spec,
            queue_len,
            seed: pipeline(device, &layout, &module, "seed"),
            expand: pipeline(device, &layout, &module, "expand"),
            table: [group(device, &small.0, small.1), group(device, &slabs.0, slabs.1)],
            module,
            layout,
            round,
        })
    }

    /// Another kernel, which has the same bindings.
    pub fn compile(&self, name: &str) -> wgpu::ComputePipeline {
        pipeline(&self.adapter.device, &self.layout, &self.module, name)
    }

    /// Bind group 2, of the buffers that `round.wgsl` lists.
    pub fn bind(&self, [input, output, queue, numbers]: [&wgpu::Buffer; 4]) -> wgpu::BindGroup {
        let [input, output, queue] = [input, output, queue].map(wgpu::Buffer::as_entire_binding);
        let number =
            wgpu::BufferBinding { buffer: numbers, offset: 0, size: wgpu::BufferSize::new(4) };
        let resources = [input, output, queue, wgpu::BindingResource::Buffer(number)];
        group(&self.adapter.device, &self.round, resources)
    }

    /// A pass that has the table.
    pub fn begin<'e>(&self, encoder: &'e mut wgpu::CommandEncoder) -> wgpu::ComputePass<'e> {
        let mut pass = encoder.begin_compute_pass(&Default::default());
        (0..).zip(&self.table).for_each(|(index, group)| pass.set_bind_group(index, group, &[]));
        pass
    }
}

/// With a `count`, each binding is an array of so many buffers.
fn group_layout(
    device: &wgpu::Device,
    bindings: &[BufferBindingType],
    count: Option<NonZeroU32>,
) -> wgpu::BindGroupLayout {
    let entry = |(binding, &ty)| wgpu::BindGroupLayoutEntry {
        binding,
        visibility: wgpu::ShaderStages::COMPUTE,
        ty: wgpu::BindingType::Buffer {
            ty,
            has_dynamic_offset: ty == BufferBindingType::Uniform,
            min_binding_size: None,
        },
        count,
    };
    let entries = &Vec::from_iter((0..).zip(bindings).map(entry));
    device.create_bind_group_layout(&wgpu::BindGroupLayoutDescriptor { label: None, entries })
}

fn group<'a>(
    device: &wgpu::Device,
    layout: &wgpu::BindGroupLayout,
    resources: impl IntoIterator<Item = wgpu::BindingResource<'a>>,
) -> wgpu::BindGroup {
    let entry = |(binding, resource)| wgpu::BindGroupEntry { binding, resource };
    let entries = &Vec::from_iter((0..).zip(resources).map(entry));
    device.create_bind_group(&wgpu::BindGroupDescriptor { label: None, layout, entries })
}

fn pipeline(
    device: &wgpu::Device,
    layout: &wgpu::PipelineLayout,
    module: &wgpu::ShaderModule,
    name: &str,
) -> wgpu::ComputePipeline {
    device.create_compute_pipeline(&wgpu::ComputePipelineDescriptor {
        label: Some(name),
        layout: Some(layout),
        module,
        entry_point: Some(name),
        // The kernels set each variable of a workgroup before they read it.
        compilation_options: wgpu::PipelineCompilationOptions {
            zero_initialize_workgroup_memory: false,
            ..Default::default()
        },
        cache: None,
    })
}
