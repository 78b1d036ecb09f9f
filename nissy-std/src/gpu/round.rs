//! One round: some units go to the device, and their findings come back.

use bytemuck::Zeroable;
use nissy_core::solver::h48::device::{
    Findings, GENERATIONS, MOST_SCORES, MOST_UNITS, NODE_LEN, Path, Placed, Root, Tally, Unit,
    WORKGROUP, most_paths,
};
use wgpu::BufferUsages;

use super::GpuError;
use super::adapter::{Adapter, LOST};
use super::kernels::Kernels;

/// The step between the numbers of the generations in their buffer. No device asks for more.
const NUMBER_STRIDE: u32 = 256;

/// The most workgroups of one dispatch: a few times what a large GPU runs at once. More would take
/// longer to find out that a generation is small.
const MOST_WORKGROUPS: u32 = 4096;

/// Where the parts of `Output` in `round.wgsl` start, in words.
const TALLIES: usize = 2 * GENERATIONS;
const PATH_COUNT: usize = TALLIES + MOST_UNITS * size_of::<Tally>() / 4;
const PATHS: usize = PATH_COUNT + 1;

const UNITS_LEN: usize = MOST_UNITS * size_of::<Placed>();

fn first_score(queue_len: u32) -> usize {
    PATHS + most_paths(queue_len) as usize * size_of::<Path>() / 4
}

/// A [`Unit`] that can go to another thread.
pub(super) struct Order {
    root: Root,
    prefixes: Vec<[u8; 8]>,
    pub scores: usize,
    generations: u32,
    pub expected_nodes: u32,
}

impl Order {
    /// One that runs both kernels, and gives them nothing to do.
    pub fn empty() -> Self {
        let root = Root::zeroed();
        Self { root, prefixes: Vec::new(), scores: 0, generations: 1, expected_nodes: 0 }
    }
}

impl From<&Unit<'_>> for Order {
    fn from(unit: &Unit<'_>) -> Self {
        Self {
            root: unit.root(),
            prefixes: unit.prefixes().to_vec(),
            scores: unit.scores(),
            generations: unit.generations(),
            expected_nodes: unit.expected_nodes(),
        }
    }
}

/// The [`Findings`] of an order, which are whole unless the tally has overflowed.
pub(super) struct Outcome {
    pub tally: Tally,
    scores: Vec<u32>,
    paths: Vec<Path>,
}

impl Outcome {
    pub fn findings(&self) -> Findings<'_> {
        Findings { tally: self.tally, scores: &self.scores, paths: &self.paths }
    }
}

/// The memory of one round at a time.
pub(super) struct Buffers {
    input: wgpu::Buffer,
    output: wgpu::Buffer,
    mirror: wgpu::Buffer,
    queue: wgpu::Buffer,
    numbers: wgpu::Buffer,
}

impl Buffers {
    /// `None` if there is no memory for them.
    pub fn new(adapter: &Adapter, queue_len: u32) -> Option<Self> {
        let buffer = |len: usize, usage| adapter.buffer(len as u64, usage | BufferUsages::COPY_DST);
        let output_len = 4 * (first_score(queue_len) + MOST_SCORES);
        let numbers = buffer(GENERATIONS * NUMBER_STRIDE as usize, BufferUsages::UNIFORM)?;
        for number in 0..GENERATIONS as u32 {
            adapter.queue.write_buffer(
                &numbers,
                (number * NUMBER_STRIDE).into(),
                &number.to_le_bytes(),
            );
        }
        Some(Self {
            input: buffer(UNITS_LEN + 8 * MOST_SCORES, BufferUsages::STORAGE)?,
            output: buffer(output_len, BufferUsages::STORAGE | BufferUsages::COPY_SRC)?,
            mirror: buffer(output_len, BufferUsages::MAP_READ)?,
            queue: buffer(queue_len as usize * NODE_LEN, BufferUsages::STORAGE)?,
            numbers,
        })
    }
}

/// Runs rounds, one after another.
pub(super) struct Runner {
    buffers: Buffers,
    group: wgpu::BindGroup,
}

impl Runner {
    pub fn new(kernels: &Kernels, buffers: Buffers) -> Self {
        let Buffers { input, output, queue, numbers, .. } = &buffers;
        Self { group: kernels.bind([input, output, queue, numbers]), buffers }
    }

    /// Searches `orders`, whose scores and prefixes must fit a round.
    pub fn run(&self, kernels: &Kernels, orders: &[&Order]) -> Result<Vec<Outcome>, GpuError> {
        let (placed, scores) = self.place(&kernels.adapter, orders);
        let most = |of: fn(&Order) -> u32| orders.iter().map(|order| of(order)).max().unwrap_or(0);
        let generations = most(|order| order.generations);
        let first_score = first_score(kernels.queue_len);
        self.run_kernels(
            kernels,
            first_score + scores,
            |pass| {
                pass.set_pipeline(&kernels.seed);
                let groups = most(|order| order.prefixes.len() as u32).div_ceil(WORKGROUP).max(1);
                pass.dispatch_workgroups(groups, orders.len() as u32, 1);
                pass.set_pipeline(&kernels.expand);
                let groups = (kernels.queue_len / WORKGROUP / 16).clamp(1, MOST_WORKGROUPS);
                for number in 0..generations {
                    pass.set_bind_group(2, &self.group, &[number * NUMBER_STRIDE]);
                    pass.dispatch_workgroups(groups, 1, 1);
                }
            },
            |words| {
                let tallies: &[Tally] = bytemuck::cast_slice(&words[TALLIES..PATH_COUNT]);
                let paths: &[Path] = bytemuck::cast_slice(&words[PATHS..first_score]);
                // The device finds them in any order.
                let mut paths = paths[..paths.len().min(words[PATH_COUNT] as usize)].to_vec();
                paths.sort_unstable();
                let outcome = |(unit, order): (usize, &&Order)| Outcome {
                    tally: tallies[unit],
                    scores: words[first_score + placed[unit].first_score as usize..]
                        [..order.scores]
                        .to_vec(),
                    paths: paths.iter().filter(|path| path.unit() == unit).copied().collect(),
                };
                orders.iter().enumerate().map(outcome).collect()
            },
        )
    }

    /// Writes `orders` to the input, and counts their scores.
    fn place(&self, adapter: &Adapter, orders: &[&Order]) -> ([Placed; MOST_UNITS], usize) {
        let (mut placed, mut prefixes, mut scores) = ([Placed::zeroed(); MOST_UNITS], 0, 0);
        for (placed, order) in placed.iter_mut().zip(orders) {
            *placed = Placed {
                root: order.root,
                first_prefix: prefixes as u32,
                prefixes: order.prefixes.len() as u32,
                first_score: scores as u32,
            };
            (prefixes, scores) = (prefixes + order.prefixes.len(), scores + order.scores);
        }
        let parts = orders.iter().map(|order| order.prefixes.as_flattened());
        let len = wgpu::BufferSize::new((UNITS_LEN + 8 * prefixes) as u64);
        // Without a view the device has failed, which the run then reports.
        if let Some(mut view) =
            len.and_then(|len| adapter.queue.write_buffer_with(&self.buffers.input, 0, len))
        {
            let mut at = 0;
            for part in [bytemuck::cast_slice(&placed)].into_iter().chain(parts) {
                view.slice(at..at + part.len()).copy_from_slice(part);
                at += part.len();
            }
        } else {
            adapter.fail(LOST);
        }
        (placed, scores)
    }

    /// Clears so many words of the output, makes the dispatches of `record`, and reads those words.
    fn run_kernels<R>(
        &self,
        kernels: &Kernels,
        words: usize,
        record: impl FnOnce(&mut wgpu::ComputePass<'_>),
        read: impl FnOnce(&[u32]) -> R,
    ) -> Result<R, GpuError> {
        let (Buffers { output, mirror, .. }, len) = (&self.buffers, 4 * words as u64);
        let record = |encoder: &mut wgpu::CommandEncoder| {
            encoder.clear_buffer(output, 0, Some(len));
            let mut pass = kernels.begin(encoder);
            pass.set_bind_group(2, &self.group, &[0]);
            record(&mut pass);
        };
        kernels.adapter.run_and_read((output, mirror, len), record, read)
    }

    /// Runs `groups` workgroups of a kernel of `probes.wgsl`, with `input` in the prefixes' place.
    /// Returns the first `results` words in the scores' place.
    pub fn probe(
        &self,
        kernels: &Kernels,
        (kernel, groups): (&wgpu::ComputePipeline, u32),
        input: &[u32],
        results: usize,
    ) -> Result<Vec<u32>, GpuError> {
        let Adapter { queue, .. } = &kernels.adapter;
        queue.write_buffer(&self.buffers.input, UNITS_LEN as u64, bytemuck::cast_slice(input));
        let first = first_score(kernels.queue_len);
        let dispatch = |pass: &mut wgpu::ComputePass<'_>| {
            pass.set_pipeline(kernel);
            pass.dispatch_workgroups(groups, 1, 1);
        };
        self.run_kernels(kernels, first + results, dispatch, |words| words[first..].to_vec())
    }
}
