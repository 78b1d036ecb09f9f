//! Memory maps, on huge pages where the system has them.

use std::fs::File;
use std::io;

use bytesize::ByteSize;
use memmap2::{Mmap, MmapMut, MmapOptions};

use crate::limits;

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

/// `len` zero bytes, aligned for any buffer. They take memory only once they are touched.
pub(crate) fn zeroed(len: usize) -> io::Result<MmapMut> {
    let map = || MmapOptions::new().len(len).no_reserve_swap().map_anon();
    let map = limits::check_writable(len as u64).and_then(|()| map()).map_err(|cause| {
        let size = ByteSize(len as u64).display().si();
        io::Error::new(cause.kind(), format!("a workspace of {size} was refused"))
    })?;
    #[cfg(target_os = "linux")]
    let _ = map.advise(memmap2::Advice::HugePage);
    Ok(map)
}

/// At least `len` such bytes: if that is many, whole huge pages, which Linux then aligns.
pub(crate) fn workspace(len: usize) -> io::Result<MmapMut> {
    const HUGE_PAGE: usize = 2 << 20;
    let rounded = len.checked_next_multiple_of(HUGE_PAGE).filter(|_| len >= HUGE_PAGE / 8);
    zeroed(rounded.unwrap_or(len))
}

/// The share of the resident part of `map` that is on huge pages, if the system tells.
pub(crate) fn huge_page_share(map: &Mmap) -> Option<f64> {
    huge_share_in(&std::fs::read_to_string("/proc/self/smaps").ok()?, map.as_ptr().addr())
}

fn huge_share_in(smaps: &str, address: usize) -> Option<f64> {
    let heading = format!("{address:08x}-");
    let fields = smaps.lines().skip_while(|line| !line.starts_with(&heading));
    let size = |name: &str| -> Option<f64> {
        let value = fields.clone().find_map(|line| line.strip_prefix(name))?;
        value.split_whitespace().next()?.parse().ok()
    };
    let huge: f64 =
        ["AnonHugePages:", "ShmemPmdMapped:", "FilePmdMapped:"].into_iter().filter_map(size).sum();
    size("Rss:").filter(|&resident| resident > 0.0).map(|resident| huge / resident)
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn the_share_of_huge_pages_is_that_of_the_right_map() {
        let smaps = "7f0000000000-7f0000800000 r--s\nRss: 8192 kB\nFilePmdMapped: 8192 kB\n\
                     7f0001000000-7f0001800000 r--s\nRss: 8192 kB\nFilePmdMapped: 2048 kB\n";
        assert_eq!(huge_share_in(smaps, 0x7f00_0100_0000), Some(0.25));
        assert_eq!(huge_share_in(smaps, 0x7f00_0200_0000), None);
    }
}
