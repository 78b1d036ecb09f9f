//! Memory maps, on huge pages where the system has them.

#[cfg_attr(target_family = "wasm", path = "heap.rs")]
mod pages;
#[cfg(target_os = "linux")]
mod replace;

use std::fs::File;
use std::io::{self, BufRead, BufReader};
use std::ops::Range;

use bytesize::ByteSize;

use crate::limits;
pub(crate) use pages::{Mmap, MmapMut, file};
#[cfg(target_os = "linux")]
pub(crate) use replace::replace;

pub(crate) const HUGE_PAGE: usize = 2 << 20;

/// `len` zero bytes, aligned for any buffer. They take memory only once they are touched.
pub(crate) fn zeroed(len: usize) -> io::Result<MmapMut> {
    let map = limits::check_writable(len as u64).and_then(|()| pages::anonymous(len)).map_err(
        |cause| {
            let size = ByteSize(len as u64).display().si();
            io::Error::new(cause.kind(), format!("a workspace of {size} was refused"))
        },
    )?;
    #[cfg(target_os = "linux")]
    let _ = map.advise(memmap2::Advice::HugePage);
    Ok(map)
}

/// At least `len` such bytes: if that is many, whole huge pages, which Linux then aligns.
pub(crate) fn workspace(len: usize) -> io::Result<MmapMut> {
    let rounded = len.checked_next_multiple_of(HUGE_PAGE).filter(|_| len >= HUGE_PAGE / 8);
    zeroed(rounded.unwrap_or(len))
}

/// `len` such bytes, of which few will be touched. Huge pages would take memory for the others too.
#[cfg(feature = "gpu")]
pub(crate) fn sparse(len: usize) -> io::Result<MmapMut> {
    let map = zeroed(len)?;
    #[cfg(target_os = "linux")]
    let _ = map.advise(memmap2::Advice::NoHugePage);
    Ok(map)
}

/// Only Linux can move pages.
#[cfg(not(target_os = "linux"))]
pub(crate) fn replace(
    _: &Mmap,
    _: Range<usize>,
    _: impl FnOnce(&[u8]) -> bool,
) -> io::Result<bool> {
    Err(io::ErrorKind::Unsupported.into())
}

/// The share of the resident part of `bytes`, which are whole maps, that is on huge pages, if the
/// system tells.
pub(crate) fn huge_page_share(bytes: &[u8]) -> Option<f64> {
    // The kernel counts each map's pages as it is read, so those beyond are left unread.
    let smaps = BufReader::new(File::open("/proc/self/smaps").ok()?).split(b'\n');
    let lines = smaps.map_while(|line| Some(String::from_utf8_lossy(&line.ok()?).into_owned()));
    huge_share_in(lines, bytes.as_ptr().addr()..bytes.as_ptr().addr() + bytes.len())
}

fn huge_share_in(smaps: impl Iterator<Item = String>, addresses: Range<usize>) -> Option<f64> {
    let (mut is_within, mut resident, mut huge) = (false, 0.0, 0.0);
    for line in smaps {
        // A heading such as `7f0000000000-7f0000800000 r--s`, or a field such as `Rss: 8192 kB`.
        let mut words = line.split_whitespace();
        let (first, size) = (words.next()?, words.next().and_then(|size| size.parse::<f64>().ok()));
        match first {
            "Rss:" if is_within => resident += size?,
            "AnonHugePages:" | "ShmemPmdMapped:" | "FilePmdMapped:" if is_within => huge += size?,
            _ => {
                let Some((start, end)) = first.split_once('-') else { continue };
                if usize::from_str_radix(start, 16).ok()? >= addresses.end {
                    break;
                }
                is_within = usize::from_str_radix(end, 16).ok()? > addresses.start;
            }
        }
    }
    (resident > 0.0).then(|| huge / resident)
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn the_share_of_huge_pages_is_that_of_the_right_maps() {
        let smaps = "1000000-1800000 r--s\nRss: 8192 kB\nFilePmdMapped: 8192 kB\n\
                     2000000-2800000 r--s\nRss: 8192 kB\nFilePmdMapped: 2048 kB\n\
                     2800000-3000000 r--p\nRss: 8192 kB\nAnonHugePages: 6144 kB\n";
        let share = |addresses| huge_share_in(smaps.lines().map(String::from), addresses);
        assert_eq!(share(0x200_0000..0x280_0000), Some(0.25));
        assert_eq!(share(0x200_0000..0x2ff_ff00), Some(0.5));
        assert_eq!(share(0x400_0000..0x480_0000), None);
    }
}
