//! The system's own maps.

use std::fs::File;
use std::io;

use memmap2::MmapOptions;
pub(crate) use memmap2::{Mmap, MmapMut};

/// Maps all of `file` for reading.
#[allow(unsafe_code)]
pub(crate) fn file(file: &File) -> io::Result<Mmap> {
    // SAFETY: a map is sound while nobody writes to its file. This crate never writes to a table
    // that has its name: it renames a new file over it, or unlinks it, and either way the mapped
    // bytes live on. Another program could; no system can prevent that, `Store` tells its users,
    // and the core's views stay within bounds whatever the bytes are.
    let map = unsafe { Mmap::map(file) }?;
    // Only advice: without huge pages a search is slower, and no less right.
    #[cfg(target_os = "linux")]
    let _ = map.advise(memmap2::Advice::HugePage);
    Ok(map)
}

pub(super) fn anonymous(len: usize) -> io::Result<MmapMut> {
    MmapOptions::new().len(len).no_reserve_swap().map_anon()
}
