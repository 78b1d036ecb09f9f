//! How much memory this process may take.
//!
//! There are two sorts of limit. The machine and its control groups limit the pages that are in
//! use, and enforce that by paging or by killing. `ulimit` and the width of a pointer limit what is
//! mapped, used or not, and enforce that by refusing. A refused `malloc` aborts the process, so
//! everything large is mapped through here, where it is refused while small things still fit.

mod cgroup;
#[cfg_attr(target_family = "wasm", path = "sandbox.rs")]
mod machine;

use std::{fmt, fs, io, thread};

pub(crate) use machine::{free_space, host_name};

pub(crate) const HAS_THREADS: bool = cfg!(not(target_family = "wasm"));

/// What is kept free for small allocations.
const HEADROOM: u64 = 1 << 20;

/// The stack that `std` gives a thread.
const STACK: u64 = 2 << 20;

/// What a thread maps for itself once it runs, when a refusal can no longer be reported.
const THREAD_EXTRAS: u64 = 128 << 10;

/// What keeps a table out of memory.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
#[non_exhaustive]
pub enum Limit {
    /// The machine's memory, or the share of it that a container or a job scheduler allows.
    Memory,
    /// What is left of the address space: `ulimit -v`, or 2 GiB in a 32-bit program.
    AddressSpace,
    /// What is left under `ulimit -d`. It counts workspaces and stacks, and not table files.
    Data,
}

impl fmt::Display for Limit {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.write_str(match self {
            Self::Memory => "memory",
            Self::AddressSpace => "address space",
            Self::Data => "memory under `ulimit -d`",
        })
    }
}

/// The machine's memory in bytes, or the least limit of this process's control groups.
pub(crate) fn memory() -> Option<u64> {
    machine::memory().into_iter().chain(cgroup::limit()).filter(|&limit| limit > 0).min()
}

/// How much of that is free just now, or holds only cached files.
pub(crate) fn free_memory() -> Option<u64> {
    let machine = machine::free_memory()?;
    Some(cgroup::free().map_or(machine, |free| free.min(machine)))
}

/// How many more bytes can be mapped, if there is a limit.
pub(crate) fn address_space() -> Option<u64> {
    // No slice, and so no map, can be longer than this.
    let by_pointers = (usize::BITS < 64).then_some(isize::MAX as u64);
    left(ulimit(Limit::AddressSpace).into_iter().chain(by_pointers).min()?, "VmSize:")
}

/// How many more bytes can be mapped for writing, if there is a limit on those in particular.
pub(crate) fn data() -> Option<u64> {
    left(ulimit(Limit::Data)?, "VmData:")
}

/// `limit`, less the headroom and what the kernel lists as used under `field`. Only Linux tells.
fn left(limit: u64, field: &str) -> Option<u64> {
    let used = || -> Option<u64> {
        let status = fs::read_to_string("/proc/self/status").ok()?;
        let size = status.lines().find_map(|line| line.strip_prefix(field))?;
        Some(size.split_whitespace().next()?.parse::<u64>().ok()? << 10)
    };
    Some(limit.saturating_sub(used().unwrap_or(0) + HEADROOM))
}

/// Other systems differ in what they count against these limits, or do not enforce them.
#[cfg(target_os = "linux")]
fn ulimit(limit: Limit) -> Option<u64> {
    use rustix::process::{Resource, getrlimit};

    getrlimit(if limit == Limit::Data { Resource::Data } else { Resource::As }).current
}

#[cfg(not(target_os = "linux"))]
fn ulimit(_: Limit) -> Option<u64> {
    None
}

/// How many more bytes can be mapped for writing, if there is any limit.
pub(crate) fn writable() -> Option<u64> {
    address_space().into_iter().chain(data()).min()
}

/// Fails unless `bytes` more can be mapped for writing.
pub(crate) fn check_writable(bytes: u64) -> io::Result<()> {
    match writable().is_some_and(|left| left < bytes) {
        true => Err(io::ErrorKind::OutOfMemory.into()),
        false => Ok(()),
    }
}

/// A builder for one of `count` threads that start together, if there is room for it.
pub(crate) fn thread(count: usize) -> io::Result<thread::Builder> {
    check_writable(STACK + THREAD_EXTRAS * count as u64)?;
    Ok(thread::Builder::new())
}
