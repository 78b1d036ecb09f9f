//! What the system tells of the machine.

use std::path::Path;

use sysinfo::{MemoryRefreshKind, System};

pub(super) fn memory() -> Option<u64> {
    system().map(|system| system.total_memory())
}

pub(super) fn free_memory() -> Option<u64> {
    system().map(|system| system.available_memory())
}

/// The free bytes on the disk that has `folder`.
pub(crate) fn free_space(folder: &Path) -> Option<u64> {
    fs4::available_space(folder).ok()
}

pub(crate) fn host_name() -> Option<String> {
    System::host_name().ok()
}

fn system() -> Option<System> {
    let mut system = System::new().ok()?;
    system.refresh_memory_specifics(MemoryRefreshKind::nothing().with_ram());
    Some(system)
}
