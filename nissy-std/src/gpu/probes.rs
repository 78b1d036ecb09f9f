//! Trying the device out: whether it reads a table rightly, and how fast it can.

use std::hash::{BuildHasher, BuildHasherDefault, DefaultHasher};
use std::time::{Duration, Instant};

use nissy_core::Cube;
use nissy_core::solver::h48::device::{WORKGROUP, words_of};
use nissy_core::table::h48::Table;

use super::GpuError;
use super::kernels::Kernels;
use super::round::Runner;

/// Enough to meet every buffer and every symmetry many times.
const CUBES: u32 = 4096;

/// How long a timed run must last, so that its start and its end hardly count.
const LONG_RUN: Duration = Duration::from_millis(20);

/// Compares the device's bounds of some cubes with the CPU's.
///
/// A replay catches a wrong solution, but not a bound that is too high, which would hide the shortest
/// one. A faulty driver or copy would give such bounds.
pub(super) fn check_bounds(
    kernels: &Kernels,
    runner: &Runner,
    table: &Table<'_>,
) -> Result<(), GpuError> {
    let mut random = (0_u64..).map(|n| BuildHasherDefault::<DefaultHasher>::new().hash_one(n));
    let cubes = Vec::from_iter((0..CUBES).map(|_| Cube::random(|| random.next().unwrap_or(0))));
    let input = Vec::from_iter(cubes.iter().flat_map(|cube| words_of(cube).into_iter().chain([0])));
    let kernel = (&kernels.compile("bounds"), CUBES / WORKGROUP);
    let bounds = runner.probe(kernels, kernel, &input, cubes.len())?;
    match cubes.iter().map(|cube| u32::from(table.lower_bound(cube).get())).eq(bounds) {
        true => Ok(()),
        false => Err(kernels.adapter.fail("it reads the table differently from the CPU")),
    }
}

/// The best of several long runs.
pub(super) fn random_read_ns(kernels: &Kernels, runner: &Runner) -> Result<f64, GpuError> {
    const MOST_GROUPS: u32 = u16::MAX as u32;
    let kernel = &kernels.compile("random_reads");
    let (mut groups, mut best, mut long_runs, mut seed) = (16, f64::INFINITY, 0, 0);
    while long_runs < 4 {
        let (start, reads) = (Instant::now(), 64 * WORKGROUP * groups);
        runner.probe(kernels, (kernel, groups), &[seed, 0], 1)?;
        let time = start.elapsed();
        best = best.min(time.as_secs_f64() * 1e9 / f64::from(reads));
        seed += reads;
        if time >= LONG_RUN || groups == MOST_GROUPS {
            long_runs += 1;
        } else {
            groups = (2 * groups).min(MOST_GROUPS);
        }
    }
    Ok(best)
}
