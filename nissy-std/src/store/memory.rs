//! How much memory there is for tables.

use sysinfo::{MemoryRefreshKind, ProcessRefreshKind, ProcessesToUpdate, System};

/// The machine's memory in bytes, or its container's limit if that is less.
pub(super) fn limit() -> Option<u64> {
    let mut system = System::new().ok()?;
    system.refresh_memory_specifics(MemoryRefreshKind::nothing().with_ram());
    // A container shows its limit at the root of the control groups; a batch scheduler or systemd
    // sets one on the group of the process.
    let own_group = sysinfo::get_current_pid().ok().and_then(|pid| {
        let nothing = ProcessRefreshKind::nothing().without_tasks();
        system.refresh_processes_specifics(ProcessesToUpdate::Some(&[pid]), false, nothing);
        system.process(pid)?.cgroup_limits()
    });
    let groups = [system.cgroup_limits(), own_group].into_iter().flatten();
    let limits = groups.map(|group| group.total_memory).chain([system.total_memory()]);
    limits.filter(|&limit| limit > 0).min()
}
