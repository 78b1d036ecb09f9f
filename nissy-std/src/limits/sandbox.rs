//! What WebAssembly tells of the machine: nothing.

use std::path::Path;

pub(super) fn memory() -> Option<u64> {
    None
}

pub(super) fn free_memory() -> Option<u64> {
    None
}

pub(crate) fn free_space(_: &Path) -> Option<u64> {
    None
}

pub(crate) fn host_name() -> Option<String> {
    None
}
